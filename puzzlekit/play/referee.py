"""Run the reader's function beside the rules, as the exercise that set it would judge it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from puzzlekit import runner
from puzzlekit.judge import Exercise, inputs, verdicts
from puzzlekit.play.user_function import UserFunction

BUDGET = 1_000_000  # steps: a fraction of a second, and ample for one move on 30×30


class Ruling(NamedTuple):
    answer: Any = None
    fault: str = ""  # completes "Your function ...", if it was wrong
    printed: str = ""  # a paragraph for the player, if it printed anything


def consult(function: Callable[..., Any], *args: Any) -> runner.Outcome:
    return runner.run(runner.fresh(function), args, BUDGET)


def printout(title: str, outcome: runner.Outcome) -> str:
    return f"{title} printed:\n{outcome.printed.rstrip()}\n" if outcome.printed else ""


def rule_on(exercise: Exercise, yours: UserFunction, *args: Any) -> Ruling:
    """The function's answer, and any fault. It is not asked what the exercise would not ask."""
    if not inputs.is_valid(exercise, args):
        return Ruling()
    made = verdicts.attempt(exercise, yours.function, args, BUDGET)
    fault = made.fault.text if made.fault else ""
    return Ruling(made.answer, fault, printout(yours.title(), made.outcome))
