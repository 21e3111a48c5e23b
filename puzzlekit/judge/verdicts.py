"""Call a function on one input of an exercise, and judge its answer."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from puzzlekit import runner
from puzzlekit.judge import source_text
from puzzlekit.judge.arg_types import Args
from puzzlekit.judge.exercise import Exercise, Fault
from puzzlekit.runner import brief

REFERENCE_BUDGET = 300_000  # steps
MAX_NESTING = 20


class BadExercise(Exception):
    """The exercise's own code failed, so that there can be no verdict."""


class NoReference(Exception):
    """The model gave no answer to compare with. `outcome` says why."""

    def __init__(self, outcome: runner.Outcome) -> None:
        self.outcome = outcome


class JudgedCall(NamedTuple):
    """One call. `after` holds the arguments as it left them, and `answer` is what counts."""

    args: Args
    after: Args
    outcome: runner.Outcome
    answer: Any
    fault: Fault | None = None
    expected: Any = None  # the model's answer, if it was needed
    model_steps: int = 0


def call(exercise: Exercise, function: Callable[..., Any], args: Args, budget: int) -> JudgedCall:
    """Call the function on its own copy of the arguments. Nothing is judged."""
    after = exercise.copy(args)
    outcome = runner.run(runner.fresh(function), after, budget)
    return JudgedCall(args, after, outcome, answer_of(exercise, outcome.result, after))


def attempt(
    exercise: Exercise, function: Callable[..., Any], args: Args, budget: int
) -> JudgedCall:
    """A call, with its `fault` if it has one. Raises NoReference or BadExercise."""
    expected, model_steps = (None, 0) if exercise.judge else reference(exercise, args)
    made = call(exercise, function, args, budget)
    fault: Fault | None
    if made.outcome.problem:
        if exercise.judge:
            reference(exercise, args)  # the input may be one that the model cannot do either
        fault = Fault(made.outcome.problem)
    elif exercise.judge:
        fault = _judged(exercise, made)
    elif same(made.answer, expected, exercise.any_order):
        fault = None
    else:
        should = "it should become" if exercise.answers_in == "argument" else "the answer is"
        fault = Fault(f"{gave(exercise, made.answer)}, but {should} {brief(expected)}")
    return JudgedCall(*made[:4], fault, expected, model_steps)


def reference(exercise: Exercise, args: Args) -> tuple[Any, int]:
    """The model's answer, and its steps. Our own models are trusted to finish, and not counted."""
    if is_ours(exercise):
        with Blame("model", args):
            result = exercise.model(*(after := exercise.copy(args)))
        return answer_of(exercise, result, after), 0
    made = call(exercise, exercise.model, args, REFERENCE_BUDGET)
    if made.outcome.problem:
        raise NoReference(made.outcome)
    return made.answer, made.outcome.steps


def is_ours(exercise: Exercise) -> bool:
    return (getattr(exercise.model, "__module__", None) or "").startswith("puzzlekit.exercises.")


def answer_of(exercise: Exercise, result: Any, after: Args) -> Any:
    """What counts of a call: its result, the argument that it changed, or both."""
    if exercise.answers_in == "result":
        return result
    left = after[exercise.subject]
    return left if exercise.answers_in == "argument" else (result, left)


def gave(exercise: Exercise, answer: Any) -> str:
    """An answer in words: "returned 3", or "left grid as [[0]]"."""
    if exercise.answers_in == "result":
        return f"returned {brief(answer)}"
    name = exercise.parameters[exercise.subject]
    if exercise.answers_in == "argument":
        return f"left {name} as {brief(answer)}"
    return f"returned {brief(answer[0])} and left {name} as {brief(answer[1])}"


def _judged(exercise: Exercise, made: JudgedCall) -> Fault | None:
    """The judge's word on an answer. It is believed only if it accepts the model's own."""
    given = gave(exercise, made.answer)
    try:
        verdict = _ask_the_judge(exercise, made.answer, made.args)
    except BadExercise:
        expected, _ = reference(exercise, made.args)
        if _form(made.answer) <= _form(expected):  # it should have coped with this
            raise
        verdict = Fault(f"{given}, which is not of the form asked for")
    if verdict is True:
        return None
    expected, _ = reference(exercise, made.args)
    if _ask_the_judge(exercise, expected, made.args) is not True:
        listed = source_text.arguments(made.args)
        raise BadExercise(f"its judge rejects the model's own answer to ({listed})")
    if isinstance(verdict, Fault):
        return verdict
    reason = verdict or f"the judge rejects that; one right answer is {brief(expected)}"
    return Fault(f"{given}, but {reason}")


def _ask_the_judge(exercise: Exercise, answer: Any, args: Args) -> bool | str | Fault:
    assert exercise.judge
    with Blame("judge", args):
        verdict = exercise.judge(answer, *exercise.copy(args))
        if verdict is None:
            raise TypeError("it returned None, and not True, False or a reason")
        return verdict if isinstance(verdict, (str, Fault)) else bool(verdict)


def _form(value: Any) -> set:
    """The types at each depth of a value."""
    value = plain(value)
    if not isinstance(value, list):
        return {type(value)}
    return {list} | {(list, inner) for item in value[:30] for inner in _form(item)}


class Blame(NamedTuple):
    """A `with` block in which an exception is the fault of this `part` of the exercise."""

    part: str
    args: Args | None = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        if isinstance(error, Exception) and not isinstance(error, BadExercise):
            where = "" if self.args is None else f" on ({source_text.arguments(self.args):.300})"
            raise BadExercise(f"its {self.part} raised {kind.__name__}{where}: {error}") from error


def plain(value: Any, depth: int = 0) -> Any:
    """The value with lists for all its sequences and sets, and Python's numbers for NumPy's.

    >>> plain([(0, 1), {2}])
    [[0, 1], [2]]
    """
    if hasattr(type(value), "tolist"):
        value = value.tolist()
    if not isinstance(value, (list, tuple, deque, set, frozenset)):
        return value
    if depth > MAX_NESTING:  # it may hold itself
        return ...
    return [plain(item, depth + 1) for item in value]


def same(got: Any, expected: Any, any_order: bool = False) -> bool:
    """Do two answers agree? A list is as good as a tuple, and anything true as good as True."""
    with suppress(ValueError, RecursionError):  # arrays do not compare like this
        if type(got) is type(expected) and (got == expected) is True:
            return True
    try:
        unordered = any_order or any(isinstance(x, (set, frozenset)) for x in (got, expected))
        got, expected = plain(got), plain(expected)
        if isinstance(expected, bool):
            return bool(got) == expected
        if unordered and isinstance(got, list) and isinstance(expected, list):
            got, expected = sorted(got, key=repr), sorted(expected, key=repr)
        return _close(got, expected)
    except (TypeError, ValueError, ArithmeticError):  # it cannot even be compared
        return False


def _close(a: Any, b: Any) -> bool:
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_close(plain(a[key]), plain(b[key])) for key in a)
    if a == b:
        return True
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_close, a, b))
    return isinstance(b, float) and math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-12)
