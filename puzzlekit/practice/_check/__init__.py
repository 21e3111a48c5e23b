"""Try a reader's function, and show the smallest input that breaks it.

`checker` runs the inputs and measures the growth. If a call fails, `diagnosis` shrinks the input
and looks for the cause, with the help of `state`. `report` shows the result.
"""

from typing import Any

from puzzlekit import exercises, runner
from puzzlekit.judge import Exercise
from puzzlekit.judge.verdicts import BadExercise
from puzzlekit.practice._check import report
from puzzlekit.practice._check.checker import Checker
from puzzlekit.practice._check.diagnosis import diagnose, slow_method
from puzzlekit.practice._check.report import Report


def check(exercise: Exercise | str | int, function: Any) -> Report:
    """Try `function` on edge cases, traps and generated inputs, each call on its own copy.

    `exercise` is a name, a LeetCode number or an Exercise. `function` may be a `Solution` class.

    >>> check("word_search", lambda board, word: True).counterexample
    ([['a']], 'b')
    """
    exercise, function = exercises.find(exercise), runner.callable_of(function)
    if runner.is_stub(function):
        advice = "Write it, and run this cell again."
        return report.without_verdict(exercise, function, f"not attempted yet. {advice}")
    with runner.seeded(0):
        checker = Checker(exercise, function)
        try:
            if failure := checker.run():
                return report.failed(checker, diagnose(checker, failure))
            return report.passed(checker, slow_method(checker))
        except BadExercise as error:
            reason = f"The exercise is at fault, and not your function: {error}."
            return report.without_verdict(exercise, function, f"no verdict. {reason}")
        except KeyboardInterrupt:
            checker.state.restore()
            raise
