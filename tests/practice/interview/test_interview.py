import random
import re

import pytest

from puzzlekit import practice
from puzzlekit.exercises.interviews import office_exits
from puzzlekit.grid import neighbours
from puzzlekit.judge import interview_script, verdicts
from puzzlekit.practice._check import Report
from puzzlekit.practice._interview import rubric
from puzzlekit.practice._interview.round import Round
from tests import answers
from tests.practice.right import exist_with_marks
from tests.practice.screens import find, press, shown

SCRIPTS = [each.script for each in practice.exercises() if each.script]
UNSEEN = [each.script for each in practice.exercises() if each.script and not each.lesson]
TECHNIQUE = re.compile(
    "(?<![a-z])(bfs|dfs|breadth|depth|flood|dijkstra|memo|table|backtrack|queue|heap)", re.I
)


def on_screen(problem=None):
    interviewer = practice.interview(problem)
    interviewer._repr_mimebundle_()
    return interviewer, interviewer._room


def commit(room, technique, cost):
    find(room, "Technique").value, find(room, "Time").value = technique, cost
    press(room, "Commit")


def remarks(technique, cost, lines=(100, 400, 1_600), too_slow=False):
    """The rubric of a pass that ran these lines, on boards of side 6, 12 and 24."""
    sitting = Round(office_exits.SCRIPT)
    sitting.timer.start()
    work = sitting.current
    sitting.commit(work, technique, cost)
    growth = tuple(zip((6, 12, 24), lines, (100, 400, 1_600)))
    work.note(Report(True, "", too_slow=too_slow, growth=growth), 5)
    return "\n".join(rubric.on_stage(sitting, work))


def test_the_rubric_counts_only_the_stages_that_passed():
    room = practice.interview("words")
    assert room.check("lay_word", answers.lay_word)
    assert not room.check("word_search", lambda board, word: True)
    button, sheet = room.rubric().children
    assert sheet.value == ""
    button.click()
    assert "✓ Passed lay_word" in sheet.value and "✗ Not passed: word_search" in sheet.value
    assert sheet.value.count("Never asked") == 5


def test_unknown_names_list_the_known_ones():
    with pytest.raises(ValueError, match="words, link"):
        practice.interview("chess")
    with pytest.raises(ValueError, match="deal, can_link"):
        practice.interview("link").check("shuffle", answers.shuffle)


def test_a_marker_that_clashes_with_a_letter_fails_the_interview_but_not_the_exercise():
    report = practice.interview("words").check("word_search", exist_with_marks)
    assert report.counterexample == ([["a", "b"]], "ab#")
    assert practice.check("word_search", exist_with_marks)


def test_a_word_layer_that_stalls_on_a_full_board_fails():
    def lay_word(word, rows, cols):
        def extend(path):
            if len(path) == len(word):
                return path
            around = [cell for cell in neighbours(path[-1], rows, cols) if cell not in path]
            random.shuffle(around)
            return next(filter(None, (extend([*path, cell]) for cell in around)), None)

        starts = ([(r, c)] for r in range(rows) for c in range(cols))
        fits = 0 < len(word) <= rows * cols
        return next(filter(None, map(extend, starts))) if fits else None

    report = practice.interview("words").check("lay_word", lay_word)
    assert "did not finish" in report.message and report.counterexample[1:] == (7, 7)


def test_an_untouched_run_keeps_nothing_and_uses_up_no_problem():
    mock, _ = on_screen()
    assert "Not checked" in mock.check(lambda plan: 0).message
    press(on_screen("words")[0].rubric(), "Finish, and show my rubric")
    assert practice.progress().attempts == practice.progress().rounds == []


def test_every_problem_is_drawn_once_and_then_the_least_recent_which_says_so():
    _, room = on_screen()
    for expected in UNSEEN:
        press(room, "Start the clock")
        assert expected.brief in shown(room) and "seen every problem" not in shown(room)
        press(room, "Finish, and show my rubric")
        press(room, "Sit another problem")
    assert [each.exercise for each in practice.progress().rounds] == [s.name for s in UNSEEN]
    press(room, "Start the clock")
    assert UNSEEN[0].brief in shown(room) and "seen every problem" in shown(room)


def test_a_problem_that_is_met_elsewhere_before_the_start_is_not_set():
    _, room = on_screen()
    practice.submit(UNSEEN[0].name, lambda plan: -1)
    press(room, "Start the clock")
    assert UNSEEN[1].brief in shown(room)


def test_an_interviewer_that_is_on_screen_is_given_again():
    assert practice.interview("link") is not practice.interview("link")
    assert on_screen("link")[0] is practice.interview("link")


def test_code_waits_for_a_plan_and_a_plan_needs_both_its_parts():
    mock, room = on_screen()
    press(room, "Start the clock")
    press(room, "Ask")
    press(room, "Commit")
    assert "choose both" in shown(room) and "your plan first" in mock.check(lambda plan: 0).message
    commit(room, interview_script.BFS, "O(RC)")
    assert mock.check(lambda plan: 0).counterexample
    assert [each.interview for each in practice.progress().attempts] == [True]


def test_questions_that_were_never_compared_are_not_called_missed():
    _, room = on_screen()
    press(room, "Start the clock")
    find(room, placeholder="Your questions").value = "Are there several exits?"
    press(room, "Ask")
    press(room, "Finish, and show my rubric")
    assert "Never asked" not in shown(room) and "Not compared" in shown(room)


def test_a_pass_before_the_clock_started_is_not_kept_as_a_pass_of_the_round():
    sitting = Round(office_exits.SCRIPT)
    sitting.current.note(Report(True, ""), None)
    assert rubric.summary(sitting)["stages passed"] == "0 of 2"
    sitting.current.note(Report(True, ""), 3)
    assert rubric.summary(sitting)["stages passed"] == "1 of 2"


def test_another_right_technique_is_allowed_with_its_own_time():
    assert "✓ You chose Dijkstra" in remarks(interview_script.DIJKSTRA, "O(RC log RC)")
    assert "✓ You said O(RC log RC)" in remarks(interview_script.DIJKSTRA, "O(RC log RC)")
    assert "✓ You" not in remarks(interview_script.BACKTRACKING, "exponential")


def test_growth_can_contradict_a_time_but_never_proves_it():
    assert "cannot prove it" in remarks(interview_script.BFS, "O(RC)")
    assert "faster than you said" in remarks(interview_script.BFS, "O(RC)", (100, 800, 6_400))
    assert "faster than you said" not in remarks(
        interview_script.BFS, "O((RC)²)", (100, 800, 6_400)
    )
    stopped = remarks(interview_script.BFS, "O(RC)", (100, None, None), too_slow=True)
    assert "too slow" in stopped and "did not finish" in stopped and "grew" not in stopped


@pytest.mark.parametrize("each", UNSEEN, ids=lambda each: each.name)
def test_an_unseen_problem_has_a_follow_up_and_never_names_its_technique(each):
    assert [stage.follow_up for stage in each.stages] == [False, True]
    mock, room = on_screen(each.name)
    stubs = [practice.exercise(stage.exercise).stub for stage in each.stages]
    still = mock._repr_mimebundle_()["text/markdown"]
    assert each.brief in still
    assert not TECHNIQUE.search(" ".join([still, repr(mock), shown(room), *stubs]))


@pytest.mark.parametrize("each", SCRIPTS, ids=lambda each: each.name)
def test_a_model_answer_grows_no_faster_than_its_plan_says(each):
    sitting = Round(each)
    sitting.timer.start()
    for work in (work for work in sitting.works if work.stage.plan):
        exercise, ways = work.exercise, work.stage.plan.ways
        assert set(ways) <= set(interview_script.TECHNIQUES) and set(ways.values()) <= {
            *interview_script.COSTS,
            "",
        }
        sitting.commit(work, *next(iter(ways.items())))
        growth = []
        for n in exercise.growth.sizes:
            made = verdicts.call(exercise, exercise.model, exercise.growth.make(n), 10**6)
            growth.append((n, made.outcome.lines, made.outcome.lines))
        work.is_open = True
        work.note(Report(True, "", growth=tuple(growth)), 1)
        lines = "\n".join(rubric.on_stage(sitting, work))
        assert "Measured" in lines and "✗" not in lines, lines


@pytest.mark.parametrize("name", ["office_exits", "ski_run", "floor_planks"])
def test_an_answer_that_ignores_the_stated_size_is_right_but_too_slow(name):
    report = practice.check(name, practice.exercise(name).oracle)
    assert report.passed and report.too_slow, report.message


def test_the_table_of_exercises_names_no_unseen_problem_or_follow_up():
    table = practice.exercises()._repr_markdown_()
    unseen = [stage.exercise for script in UNSEEN for stage in script.stages]
    assert "count_islands" in table and f"Another {len(unseen)} are kept back" in table
    assert [name for name in unseen if name in table] == []
