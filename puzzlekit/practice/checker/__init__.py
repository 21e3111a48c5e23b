"""Try a reader's function, and show the smallest input that breaks it.

A `trial` runs the inputs and measures the growth. If a call fails, `diagnosis` shrinks it and looks
for its cause, with the help of `state`. `report` puts either result in words.
"""

from typing import Any

from puzzlekit import exercises, tracing
from puzzlekit.exercises.kit import Exercise
from puzzlekit.exercises.kit.judging import BadExercise
from puzzlekit.practice.checker import report
from puzzlekit.practice.checker.diagnosis import diagnose
from puzzlekit.practice.checker.report import Report
from puzzlekit.practice.checker.trial import Failed, Trial

__all__ = ["Report", "check"]


def check(exercise: Exercise | str | int, function: Any) -> Report:
    """Try `function` on edge cases, traps and generated inputs, each call on its own copy.

    `exercise` is a name, a LeetCode number or an Exercise. `function` may be a `Solution` class.

    >>> check("word_search", lambda board, word: True).counterexample
    ([['a']], 'b')
    """
    exercise, function = exercises.find(exercise), tracing.callable_of(function)
    if tracing.is_stub(function):
        return report.not_attempted(exercise)
    with tracing.seeded(0):
        trial = Trial(exercise, function)
        try:
            return _verdict(trial)
        except BadExercise as error:
            return report.bad_exercise(exercise, error)


def _verdict(trial: Trial) -> Report:
    try:
        trial.run()
    except Failed as failure:
        return report.failed(trial, diagnose(trial, failure))
    return report.passed(trial)
