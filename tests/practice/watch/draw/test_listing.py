"""The source code and the variables beside the picture."""

from puzzlekit import practice
from puzzlekit.practice._watch.draw.listing import side_panel
from tests.practice.watch.programs import marks_in_the_board


def test_a_step_holds_the_line_the_stack_and_the_small_locals():
    trace = practice.watch(marks_in_the_board, [list("<b")], "<b")
    step = next(step for step in trace.steps if step.writes == [(0, 1)])
    assert step.locals == {"k": "1", "y": "0", "x": "1", "w": "'<b'"}
    text = side_panel(step, [], [], "")
    assert "marks_in_the_board(&#39;&lt;b&#39;) › go(0, 0, 0) › go(1, 0, 1)" in text
    assert "g[y][x] = &#34;#&#34;" in text.split("<mark")[1].split("</mark")[0]
