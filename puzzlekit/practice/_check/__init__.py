"""Try a reader's function, and show the smallest input that breaks it.

`checker` runs the inputs and measures the growth. If a call fails, `diagnosis` shrinks the input
and looks for the cause, with the help of `state`. `report` and `drawing` show the result.
"""

from typing import Any

from puzzlekit import exercises, runner
from puzzlekit.judge import Exercise
from puzzlekit.judge.verdicts import BadExercise
from puzzlekit.practice._check import report
from puzzlekit.practice._check.checker import Checker, Failed
from puzzlekit.practice._check.diagnosis import diagnose, slow_method
from puzzlekit.practice._check.report import Report

__all__ = ["Report", "check"]


def check(exercise: Exercise | str | int, function: Any) -> Report:
    """Try `function` on edge cases, traps and generated inputs, each call on its own copy.

    `exercise` is a name, a LeetCode number or an Exercise. `function` may be a `Solution` class.

    >>> check("word_search", lambda board, word: True).counterexample
    ([['a']], 'b')
    """
    exercise, function = exercises.find(exercise), runner.callable_of(function)
    if runner.is_stub(function):
        return report.not_attempted(exercise, function)
    with runner.seeded(0):
        checker = Checker(exercise, function)
        try:
            return _verdict(checker)
        except BadExercise as error:
            return report.bad_exercise(checker, error)
        except KeyboardInterrupt:
            checker.state.restore()
            raise


def _verdict(checker: Checker) -> Report:
    try:
        checker.run()
    except Failed as failure:
        return report.failed(checker, diagnose(checker, failure))
    return report.passed(checker, slow_method(checker))
