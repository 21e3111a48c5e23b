"""Call a function on one input of an exercise, and judge its answer."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import numpy as np

from puzzlekit import runner
from puzzlekit.judge import source_text
from puzzlekit.judge.arg_types import Args
from puzzlekit.judge.exercise import Exercise, Fault, Function
from puzzlekit.runner import brief

MAX_NESTING = 20
SCALARS = frozenset([int, float, bool, str, type(None)])


class BadExercise(Exception):
    """The exercise's own code failed, so there can be no verdict."""


class NoReference(Exception):
    """The model gave no answer to compare with. The exception holds its Outcome."""


class JudgedCall(NamedTuple):
    """One call. `after` holds the arguments after the call, and `answer` is what is judged."""

    args: Args
    after: Args
    outcome: runner.Outcome
    answer: Any
    fault: Fault | None = None
    expected: Any = None  # the model's answer, if it was needed
    model_steps: int = 0


def call(exercise: Exercise, function: Function, args: Args, budget: int) -> JudgedCall:
    """Call the function on its own copy of the arguments. Nothing is judged."""
    after = exercise.copy(args)
    outcome = runner.run(runner.fresh(function), after, budget)
    return JudgedCall(args, after, outcome, answer_of(exercise, outcome.result, after))


def attempt(exercise: Exercise, function: Function, args: Args, budget: int) -> JudgedCall:
    """A call, with its `fault` if it has one. Raises NoReference or BadExercise."""
    expected, model_steps = (None, 0) if exercise.judge else reference(exercise, args)
    made = call(exercise, function, args, budget)
    fault: Fault | None
    if made.outcome.problem:
        if exercise.judge:
            reference(exercise, args)  # the model may fail on this input too
        fault = Fault(made.outcome.problem)
    elif exercise.judge:
        fault = _judged(exercise, made)
    elif same(made.answer, expected, exercise.any_order):
        fault = None
    else:
        should = "it should become" if exercise.answers_in == "argument" else "the answer is"
        right = f"{should} {brief(expected)}"
        if not exercise.has_constraints:  # on an input outside the problem, neither is right
            right = f"the reference {gave(exercise, expected)}"
        fault = Fault(f"{gave(exercise, made.answer)}, but {right}")
    return JudgedCall(*made[:4], fault, expected, model_steps)


def reference(exercise: Exercise, args: Args) -> tuple[Any, int]:
    """The model's answer, and its steps. The package's models always finish, so are not counted."""
    if exercise.has_our_model:
        with exercise_code("model", args):
            result = exercise.model(*(after := exercise.copy(args)))
        return answer_of(exercise, result, after), 0
    made = call(exercise, exercise.model, args, exercise.reference_budget)
    if made.outcome.problem:
        raise NoReference(made.outcome)
    return made.answer, made.outcome.steps


def answer_of(exercise: Exercise, result: Any, after: Args) -> Any:
    """The part of a call that is judged: its result, the argument that it changed, or both."""
    if exercise.answers_in == "result":
        return result
    left = after[exercise.output_position]
    return left if exercise.answers_in == "argument" else (result, left)


def gave(exercise: Exercise, answer: Any) -> str:
    """An answer in words: "returned 3", or "left grid as [[0]]"."""
    if exercise.answers_in == "result":
        return f"returned {brief(answer)}"
    name = exercise.parameters[exercise.output_position]
    if exercise.answers_in == "argument":
        return f"left {name} as {brief(answer)}"
    return f"returned {brief(answer[0])} and left {name} as {brief(answer[1])}"


def _judged(exercise: Exercise, made: JudgedCall) -> Fault | None:
    """The judge's verdict. We trust a rejection only if the judge accepts the model's answer."""
    given = gave(exercise, made.answer)
    try:
        verdict = _ask_the_judge(exercise, made.answer, made.args)
    except BadExercise:
        expected, _ = reference(exercise, made.args)
        if _form(plain(made.answer)) <= _form(plain(expected)):  # a judge should handle this form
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
    with exercise_code("judge", args):
        verdict = exercise.judge(answer, *exercise.copy(args))
        if verdict is None:
            raise TypeError("it returned None, and not True, False or a reason")
        return verdict if isinstance(verdict, (str, Fault)) else bool(verdict)


def _form(value: Any) -> set:
    """The types at each depth of a plain value."""
    if not isinstance(value, list):
        return {type(value)}
    return {list} | {(list, inner) for item in value[:30] for inner in _form(item)}


@contextmanager
def exercise_code(part: str, args: Args | None = None) -> Iterator[None]:
    """An exception in this block is the fault of that `part` of the exercise, not of the reader."""
    try:
        yield
    except BadExercise:
        raise
    except Exception as error:
        where = "" if args is None else f" on ({source_text.arguments(args):.300})"
        raise BadExercise(f"its {part} raised {type(error).__name__}{where}: {error}") from error


def plain(value: Any, outer: tuple[int, ...] = ()) -> Any:
    """The value with lists for all its sequences and sets, and Python's numbers for NumPy's.

    `outer` holds the ids of the lists around it, since a list may hold itself.

    >>> plain([(0, 1), {2}])
    [[0, 1], [2]]
    """
    items = _one_level_plain(value)
    if not isinstance(items, list) or SCALARS.issuperset(map(type, items)):
        return items
    if id(value) in outer or len(outer) > MAX_NESTING:
        return ...
    return [plain(item, (*outer, id(value))) for item in items]


def _one_level_plain(value: Any) -> Any:
    if hasattr(type(value), "tolist"):
        return list(value) if type(value) is np.ndarray and value.ndim > 1 else value.tolist()
    return list(value) if isinstance(value, (list, tuple, deque, set, frozenset)) else value


def same(got: Any, expected: Any, any_order: bool = False) -> bool:
    """Do two answers agree? A list counts as a tuple, and any true value counts as True."""
    with suppress(ValueError, RecursionError):  # arrays do not compare like this
        if type(got) is type(expected) and (got == expected) is True:
            return True
    try:
        unordered = any_order or any(isinstance(x, (set, frozenset)) for x in (got, expected))
        got, expected = _one_level_plain(got), _one_level_plain(expected)
        if isinstance(expected, bool):
            return bool(got) == expected
        if unordered and _are_equally_long_lists(got, expected):
            got, expected = sorted(plain(got), key=repr), sorted(plain(expected), key=repr)
        return _close(got, expected)
    except (TypeError, ValueError, ArithmeticError, RecursionError):  # they cannot be compared
        return False


def _close(a: Any, b: Any) -> bool:
    """It stops at the first difference, so a huge wrong answer costs little."""
    a, b = _one_level_plain(a), _one_level_plain(b)
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_close(a[key], b[key]) for key in a)
    if _are_equally_long_lists(a, b):
        return all(map(_close, a, b))
    return a == b or (isinstance(b, float) and math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-12))


def _are_equally_long_lists(a: Any, b: Any) -> bool:
    return isinstance(a, list) and isinstance(b, list) and len(a) == len(b)
