"""What holds for every file in puzzlekit/exercises. A new one is tested with no edit here."""

import inspect
import random
from dataclasses import replace
from itertools import islice

import pytest

from puzzlekit import practice, runner
from puzzlekit.judge import inputs, verdicts
from puzzlekit.practice._check.diagnosis import describe

EXERCISES = practice.exercises()
SLOW_METHODS = [(exercise, slow) for exercise in EXERCISES for slow in exercise.slow_methods]
each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each.name)
MISTAKES = [(exercise, mistake) for exercise in EXERCISES for mistake in exercise.mistakes]


@each_exercise
def test_the_model_answer_stands_alone_and_passes_with_no_remark(exercise):
    names = {}
    exec(exercise.answer, names)
    report = practice.check(exercise.name, names[exercise.function])
    assert report.passed and not report.too_slow, report.message
    assert report.message.splitlines()[1].startswith("Steps for"), report.message
    assert all(yours for _, yours, _ in report.growth), report.message


@each_exercise
def test_the_model_agrees_with_an_independently_written_answer(exercise):
    assert exercise.oracle and exercise.oracle is not exercise.model
    runs = inputs.runs_of(exercise)[:1]
    drawn = [args for most, _ in runs for args in islice(inputs.random_inputs(exercise, most), 300)]
    tried = 0
    with runner.seeded(0):
        for args in *exercise.examples, *exercise.traps(), *drawn:
            if inputs.is_valid(exercise, args):
                fault = verdicts.attempt(exercise, exercise.oracle, args, 10**7).fault
                assert not fault, f"on {args} the oracle {fault.text}"
                tried += 1
    assert tried > len(exercise.examples)


@pytest.mark.parametrize(
    ("exercise", "mistake"), MISTAKES, ids=[f"{each.name}-{m.__name__}" for each, m in MISTAKES]
)
def test_a_listed_mistake_is_caught_and_named_on_a_valid_input(exercise, mistake):
    report = practice.check(exercise, mistake)
    assert not report.passed and report.mistake == describe(mistake), report.message
    assert inspect.getdoc(mistake) and report.mistake in report.message
    assert inputs.is_valid(exercise, report.counterexample)
    assert "<img" in report._repr_html_() or exercise.audit or not exercise.statement


@pytest.mark.parametrize(
    ("exercise", "slow"), SLOW_METHODS, ids=[f"{e.name}-{m.__name__}" for e, m in SLOW_METHODS]
)
def test_a_listed_slow_method_is_right_and_is_given_its_cause(exercise, slow):
    most, _ = inputs.runs_of(exercise)[0]
    report = practice.check(replace(exercise, traps=tuple, runs=[(most, 30)]), slow)
    assert report.passed and report.too_slow and report.mistake == describe(slow), report.message


@each_exercise
def test_an_exercise_has_all_its_parts(exercise):
    assert f"`{exercise.function}(" in exercise.statement
    assert len(set(exercise.hints)) == 3
    assert exercise.technique and exercise.complexity and exercise.growth and exercise.mistakes
    assert bool(exercise.number) == bool(exercise.url)
    assert "puzzlekit" not in exercise.answer
    assert len(inspect.getsource(exercise.model).splitlines()) <= 25, "a whiteboard's worth"
    assert exercise.worked_example() in exercise._repr_markdown_()
    assert all(inputs.is_valid(exercise, args) for args in exercise.examples)


@each_exercise
def test_showing_an_exercise_leaves_the_readers_random_numbers_alone(exercise):
    before = random.getstate()
    replace(exercise)._repr_markdown_()  # a copy, which has worked nothing out yet
    assert random.getstate() == before


@each_exercise
def test_a_stub_runs_and_is_not_attempted_yet(exercise):
    names = {}
    exec(exercise.stub, names)
    assert "not attempted yet" in practice.check(exercise, names[exercise.function]).message


def test_an_exercise_is_found_by_the_keyword_of_either_release():
    can_link = practice.exercise("can_link")
    assert practice.exercise(name="can_link") is practice.exercise(key="can_link") is can_link
    for arguments in {}, {"key": "can_link", "name": "deal"}:
        with pytest.raises(TypeError, match="one exercise name or LeetCode number"):
            practice.exercise(**arguments)


def test_lesson_11_sets_its_exercises_from_the_easiest_to_the_hardest():
    numbers = [each.number for each in EXERCISES if each.lesson == "11_memos_and_tables"]
    assert [n for n in numbers if n != 221] == [62, 64, 329]


def test_a_number_serves_wherever_a_name_does():
    numbered = [exercise for exercise in EXERCISES if exercise.number]
    assert numbered and all(practice.exercise(each.number) is each for each in numbered)
    assert "[79. Word Search](https://leetcode.com/problems/word-search/)" in (
        EXERCISES._repr_markdown_()
    )


@pytest.mark.parametrize("name", ["star_count", "ski_run", "count_islands"])
@pytest.mark.parametrize("shape", [(1, 1), (1, None), (None, 1)])
def test_a_single_cell_row_and_column_are_tried(name, shape):
    exercise = practice.exercise(name)

    def slips_when_thin(grid, *rest):
        sides = len(grid), len(grid[0])
        is_thin = all((side == 1) == bool(wanted) for side, wanted in zip(sides, shape))
        return -7 if is_thin else exercise.model(grid, *rest)

    assert practice.check(exercise, slips_when_thin).counterexample
