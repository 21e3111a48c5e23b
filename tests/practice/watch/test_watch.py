import random
import sys
from collections import deque
from heapq import heappop, heappush

import pytest
from matplotlib.animation import Animation
from PIL import Image

from puzzlekit import link, practice, words
from puzzlekit.practice._watch.source import details as _details
from tests import answers

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def marks_in_the_board(g, w):
    def go(k, y, x):
        if not (0 <= y < len(g) and 0 <= x < len(g[0])) or g[y][x] != w[k]:
            return False
        g[y][x] = "#"
        if k == len(w) - 1 or any(go(k + 1, y + dy, x + dx) for dy, dx in STEPS):
            return True
        g[y][x] = w[k]
        return False

    return any(go(0, y, x) for y in range(len(g)) for x in range(len(g[0])))


def growing_list(g, w):
    def go(trail):
        y, x = trail[-1]
        if not (0 <= y < len(g) and 0 <= x < len(g[0])) or trail.count((y, x)) > 1:
            return False
        if g[y][x] != w[len(trail) - 1]:
            return False
        return len(trail) == len(w) or any(go([*trail, (y + dy, x + dx)]) for dy, dx in STEPS)

    return go([(0, 0)])


def one_call_late(g, w):
    def go(y, x, k):
        if k == len(w):
            return True
        if not (0 <= y < len(g) and 0 <= x < len(g[0])) or g[y][x] != w[k]:
            return False
        g[y][x] = "#"
        found = any(go(y + dy, x + dx, k + 1) for dy, dx in STEPS)
        g[y][x] = w[k]
        return found

    return any(go(y, x, 0) for y in range(len(g)) for x in range(len(g[0])))


def padded_in_place(g, w):
    for row in g:
        row.insert(0, None)
        row.append(None)
    g.insert(0, [None] * len(g[0]))
    g.append([None] * len(g[0]))
    return marks_in_the_board(g, w)


class Solution:
    def exist(self, board, word):
        self.b, self.on = board, [[False] * len(board[0]) for _ in board]
        return self.at((0, 0), word)

    def at(self, p, rest):
        y, x = p
        if not (0 <= y < len(self.b) and 0 <= x < len(self.b[0])) or self.on[y][x]:
            return False
        if self.b[y][x] != rest[0]:
            return False
        self.on[y][x] = True
        if len(rest) == 1 or any(self.at((y + dy, x + dx), rest[1:]) for dy, dx in STEPS):
            return True
        self.on[y][x] = False
        return False


@pytest.mark.parametrize(
    "exist",
    [
        answers.exist,
        marks_in_the_board,
        growing_list,
        one_call_late,
        padded_in_place,
        Solution().exist,
    ],
)
def test_the_path_is_the_cells_on_the_stack_in_any_style(exist):
    board = [list("abx"), list("bxx"), list("cdx")]
    trace = practice.watch(exist, board, "abcd")
    paths = {step.path for step in trace.steps}
    assert trace.result is True and board == [list("abx"), list("bxx"), list("cdx")]
    assert max(paths, key=len)[:3] == ((0, 0), (1, 0), (2, 0)) and max(map(len, paths)) == 4
    assert ((0, 0), (1, 0), (2, 0), (2, 1)) in paths and ((0, 0), (0, 1)) in paths
    assert any(step.reads == [(2, 1)] for step in trace.steps)


def flood(take, put, start, ring=0):
    def search(maze):
        if ring:
            edge = [1] * (len(maze[0]) + 2)
            maze = [edge, *([1, *row, 1] for row in maze), edge]
        todo, known = start([(0, ring, ring)]), {(ring, ring)}
        while todo:
            d, y, x = take(todo)
            for dy, dx in STEPS:
                p, q = y + dy, x + dx
                if (
                    0 <= p < len(maze)
                    and 0 <= q < len(maze[0])
                    and not maze[p][q]
                    and (p, q) not in known
                ):
                    known.add((p, q))
                    put(todo, (d + 1, p, q))
        return len(known)

    return search


@pytest.mark.parametrize(
    "search",
    [
        flood(deque.popleft, deque.append, deque),
        flood(deque.popleft, deque.append, deque, ring=1),
        flood(list.pop, list.append, list),
        flood(heappop, heappush, list),
    ],
)
def test_a_queue_a_stack_or_a_heap_is_on_the_board_under_its_own_name(search):
    trace = practice.watch(search, [[0, 0, 0], [0, 1, 0], [0, 1, 0]])
    assert any(set(step.cells.get("todo", ())) == {(0, 1), (1, 0)} for step in trace.steps)
    last = trace.steps[-1]
    assert set(last.cells["known"]) == {(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 2)}
    assert not last.cells["todo"] and not any(step.path for step in trace.steps)


def test_a_cell_taken_from_the_queue_is_current_though_it_waits_there_again():
    def search(maze):
        todo, known = deque([(0, 0, 0)]), set()
        while todo:
            y, x, heading = todo.popleft()
            if (y, x) == (1, 1):
                return heading
            for k, (dy, dx) in enumerate(STEPS[:2]):
                if y + dy < 3 and x + dx < 3 and not maze[y + dy][x + dx]:
                    known.add((y + dy, x + dx))
                    todo.append((y + dy, x + dx, k))

    trace = practice.watch(search, [[0] * 3 for _ in range(3)])
    assert trace._scene.marks.last_taken(len(trace.steps) - 1) == ((1, 1),)


def test_rows_that_are_one_list_stay_one_list():
    def mark(grid):
        grid[0][0] = 1
        return grid[1][0]

    trace = practice.watch(mark, [[0] * 2] * 2)
    assert trace.result == 1 and trace.steps[0].writes == [(0, 0), (1, 0)]


def test_a_long_list_of_cells_is_not_taken_for_a_board():
    trace = practice.watch(lambda cells, grid: grid[0][1], [(1, 2)] * 150, [[5, 7]])
    assert trace.result == 7 and trace.steps[0].reads == [(0, 1)]


def test_an_error_names_the_readers_own_type():
    def mark(board):
        board[0][0] = "#"

    assert "'str' object does not support" in practice.watch(mark, ["ab", "cd"]).message


def test_a_function_with_no_board_walks_a_blank_one():
    trace = practice.watch(answers.lay_word, "stack", 2, 3)
    assert tuple(trace.result) in {step.path for step in trace.steps}


def test_a_flat_list_is_one_row_and_the_global_random_state_is_kept():
    state, trace = random.getstate(), practice.watch(answers.shuffle, [1, 2, 3, 4])
    assert sorted(trace.steps[-1].board[0]) == [1, 2, 3, 4] and random.getstate() == state
    assert any((0, 3) in step.writes for step in trace.steps)


@pytest.mark.parametrize("board", [words.Board(["ab"]), link.Board([[1, 2]])])
def test_boards_of_the_package_are_watched_too(board):
    trace = practice.watch(lambda b: b[0, 1], board)
    assert (trace.result, trace.steps[0].reads) == (board[0, 1], [(0, 1)])


def test_a_step_holds_the_line_the_stack_and_the_small_locals():
    trace = practice.watch(marks_in_the_board, [list("<b")], "<b")
    step = next(step for step in trace.steps if step.writes == [(0, 1)])
    assert step.locals == {"k": "1", "y": "0", "x": "1", "w": "'<b'"}
    text = _details(step)
    assert "marks_in_the_board(&#x27;&lt;b&#x27;) › go(0, 0, 0) › go(1, 0, 1)" in text
    assert "g[y][x] = &quot;#&quot;" in text.split("<mark")[1].split("</mark")[0]


def test_an_endless_loop_gives_a_capped_trace_and_the_tracer_is_put_back():
    def spin(grid):
        while True:
            grid[0][0] += 1

    def tracer(*_):
        return None

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        trace = practice.watch(spin, [[0]])
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(before)
    assert "did not finish" in trace.message and "capped" in trace.message
    assert len(trace.steps) == 3_000 and trace.animation().captions[-1] == trace.message


def test_a_long_run_still_gives_its_result():
    trace = practice.watch(answers.count_paths, 3, 3, 9)
    assert trace.result == 40 and "capped" in trace.message


def test_an_exception_ends_the_trace_with_its_reason():
    trace = practice.watch(lambda grid: int(grid[0][0]), [["<"]])
    assert "ValueError" in trace.message and trace.steps[0].reads == [(0, 0)]
    assert "&lt;" in trace._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize(
    "args", [(), (3,), ([],), ([[1], [2, 3]],), ({"a": 1},), ([[[1]]],), ([-1, 0],)]
)
def test_any_arguments_can_be_shown(args):
    assert "<img" in practice.watch(lambda *a: len(a), *args)._repr_mimebundle_()["text/html"]


def test_captions_say_what_happens():
    captions = practice.watch(marks_in_the_board, [list("ab")], "ab").animation().captions
    assert [caption.splitlines()[0] for caption in captions[1:4]] == [
        "Call go(0, 0, 0).",
        "g[0][0] becomes '#'.",
        "Call go(1, 0, 1).",
    ]


def test_the_animation_saves_as_a_gif(tmp_path):
    animation = practice.watch(answers.exist, [list("ab")], "ab").animation()
    animation.save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert isinstance(animation, Animation) and gif.n_frames > 2
