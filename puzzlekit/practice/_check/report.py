"""A verdict in words and pictures."""

import base64
import html
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from traceback import walk_stack
from typing import Any

from puzzlekit import runner
from puzzlekit.judge import Args, Exercise, arg_types, inputs, source_text, verdicts
from puzzlekit.judge.verdicts import JudgedCall
from puzzlekit.practice._check.diagnosis import Diagnosis
from puzzlekit.practice._check.drawing import picture_of
from puzzlekit.practice._check.checker import Checker
from puzzlekit.practice.catalogue import LEETCODE_NAMES
from puzzlekit.runner import Outcome, brief
from puzzlekit.show import theme
from puzzlekit.show.values import counted

HANDFUL = 30  # calls: a pass on fewer says so


@dataclass(frozen=True, repr=False)
class Report:
    """The verdict. `counterexample` holds the arguments on which the function failed.

    With no pass and no counterexample there is no verdict, and the message says why.
    """

    passed: bool
    message: str
    counterexample: Args | None = None
    too_slow: bool = False
    mistake: str = ""  # the known mistake that it matches, if there is one
    growth: tuple[
        tuple[int, int | None, int], ...
    ] = ()  # n, your lines if it finished, the model's
    _colour: str = field(default=theme.MUTED, compare=False)
    _picture: Any = field(default=None, compare=False)

    @property
    def has_verdict(self) -> bool:
        return self.passed or self.counterexample is not None

    def with_note(self, note: str) -> "Report":
        return replace(self, message=f"{self.message}\n{note}")

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        style = "white-space: pre-wrap; word-break: normal; overflow-wrap: anywhere"
        text = f'<pre style="{style}">{html.escape(self.message)}</pre>'
        if self._picture:
            data = base64.b64encode(self._picture._repr_png_()).decode()
            text += f'<img alt="The input that failed" src="data:image/png;base64,{data}">'
        return (
            f'<div style="border-left: 4px solid {self._colour}; padding-left: 10px">{text}</div>'
        )


def not_attempted(exercise: Exercise) -> Report:
    return Report(False, f"{exercise.name}: not attempted yet. Write it, and run this cell again.")


def bad_exercise(exercise: Exercise, error: Exception) -> Report:
    fault = f"The exercise is at fault, and not your function: {error}"
    return Report(False, f"{exercise.name}: no verdict. {fault}.")


def failed(checker: Checker, found: Diagnosis) -> Report:
    exercise, name, listed = (
        checker.exercise,
        _name(checker.function),
        source_text.arguments(found.args),
    )
    shown = name or "your_function"
    call = f"{shown}({listed})"
    if found.earlier is not None:
        call = (
            f"First {shown}({source_text.arguments(found.earlier)}), which is right.\nThen {call}"
        )
    lines = [f"{exercise.name}: failed. {call}", f"{found.fault.text}."]
    if found.earlier is not None:
        lines.append(f"On its own the second call is right too, so {found.mistake}.")
    elif found.mistake:
        lines.append(f"That matches a known mistake: {found.mistake}.")
    elif found.call:
        lines.append(_hint(exercise, found.call))
    lines.append(found.caveat)
    if found.earlier is None:
        naming = "" if name else ", give your function a name, and then"
        lines.append(f"To see it run{naming}: practice.watch({shown}, {listed})")
    if found.call and found.call.outcome.printed:
        lines.append(f"It printed:\n{found.call.outcome.printed}")
    message, picture = "\n".join(filter(None, lines)), picture_of(exercise, found)
    return Report(False, message, found.args, False, found.mistake, (), theme.RED, picture)


def _hint(exercise: Exercise, made: JudgedCall) -> str:
    """Advice on a slip that is not particular to the problem."""
    error = made.outcome.error
    provided = {*LEETCODE_NAMES, *" ".join(LEETCODE_NAMES.values()).split()}
    if isinstance(error, NameError) and error.name in provided:
        return "LeetCode provides that name. Import it, or run practice.leetcode_imports()."
    if made.outcome.problem:
        return ""
    is_untouched = verdicts.same(made.after, made.args)
    if exercise.answers_in == "argument" and is_untouched and made.outcome.result is not None:
        return (
            f"Change {exercise.parameters[exercise.output_position]} in place: what you return is ignored."
        )
    if not exercise.statement and verdicts.same(made.answer, made.expected, any_order=True):
        return "Only the order differs. If any will do, make the Exercise with any_order=True."
    return ""


def _name(function: Callable[..., Any]) -> str:
    """An expression that gives this function in the reader's cell, or "" if there is none."""
    frames = (frame for frame, _ in walk_stack(sys._getframe()))
    caller = next((f for f in frames if not runner.is_library(f.f_code.co_filename)), None)
    names = {**caller.f_globals, **caller.f_locals} if caller else {}
    own = getattr(function, "__name__", "")

    def variable(value: Any, usual: str = "") -> str:
        if usual.isidentifier() and names.get(usual, value) is value:
            return usual
        return next((k for k, x in names.items() if x is value and not k.startswith("_")), "")

    if not inspect.ismethod(function):
        holder = getattr(function, "__qualname__", "").removesuffix(f".{own}").rpartition(".")[2]
        is_static = getattr(names.get(holder), own, None) is function
        return f"{holder}.{own}" if is_static else variable(function, own)
    instance, owner = function.__self__, type(function.__self__)
    if inspect.isclass(instance):
        return f"{variable(instance, instance.__name__)}.{own}"
    if named := variable(instance):
        return f"{named}.{own}"
    with suppress(TypeError):
        inspect.signature(owner).bind()
        if named := variable(owner, owner.__name__):
            return f"{named}().{own}"
    return ""


def passed(checker: Checker, slow_method: str) -> Report:
    exercise, calls = checker.exercise, len(checker.passes)
    obstacles = [*_reference_trouble(checker), *_valid_trouble(checker)]
    count = counted(calls, "call")
    if obstacles and calls < HANDFUL:
        opening = f"{exercise.name}: no verdict, since only {count} could be judged."
        return Report(False, "\n".join([opening, *obstacles]))
    notes = [*obstacles, *_habits(checker)]
    if calls < HANDFUL and not verdicts.is_ours(exercise):
        notes.append("That is only a handful. Give larger or more varied examples, or generate=.")
    opening = f"{exercise.name}: passed {count}."
    if checker.slow:
        opening = f"{exercise.name}: right on {count}, but too slow. {checker.slow}."
    if slow_method:
        notes.insert(0, f"The likely cause, judging by the step counts: {slow_method}.")
    message = "\n".join([opening, *notes, *_growth_table(checker), *_coverage(checker)])
    growth = tuple((n, _lines(yours), model.lines) for n, yours, model in checker.growth)
    colour = theme.ORANGE if checker.slow or notes else theme.GREEN
    return Report(True, message, None, bool(checker.slow), slow_method, growth, colour)


def _reference_trouble(checker: Checker) -> list[str]:
    lines = []
    for stopped, verb in (False, "raised an error"), (True, "was too slow"):
        cases = [pair for pair in checker.unanswered if pair[1].stopped == stopped]
        if cases:
            args, outcome = min(cases, key=lambda pair: len(repr(pair[0])))
            skipped = f"on {len(cases):,} of the inputs, which were skipped"
            call = f"{checker.exercise.function}({source_text.arguments(args):.400})"
            lines.append(f"The reference {verb} {skipped}. {call} {outcome.problem}.")
    return lines


def _valid_trouble(checker: Checker) -> list[str]:
    if checker.refused < 0.9 * checker.drawn or not checker.refused:
        return []
    if len(checker.passes) >= 10 * HANDFUL:
        return []
    counts = f"{checker.refused:,} of the {checker.drawn:,} inputs that were made"
    return [f"`valid` refused {counts}. Loosen it, or make valid inputs yourself with generate=."]


def _habits(checker: Checker) -> list[str]:
    """What an interviewer would remark on, though every answer was right."""
    exercise, notes = checker.exercise, []
    silent = (made for made in checker.passes if made.answer is None)
    if (made := next(silent, None)) and _expected(exercise, made) is False:
        call = f"({source_text.arguments(made.args)})"
        notes.append(f"For {call} it returned None, which was taken for False. Return False.")
    changing = (made for made in checker.passes if not verdicts.same(made.after, made.args))
    if exercise.reads_only and (made := next(changing, None)):
        for name, before, after in zip(exercise.parameters, made.args, made.after):
            if not verdicts.same(after, before):
                change = f"from {brief(before)} to {brief(after)}"
                notes.append(
                    f"It changed the argument {name}, which it should only read: {change}."
                )
    return notes


def _expected(exercise: Exercise, made: JudgedCall) -> Any:
    with suppress(verdicts.NoReference):
        return verdicts.reference(exercise, made.args)[0]


def _growth_table(checker: Checker) -> list[str]:
    if not (checker.growth and checker.exercise.growth):
        return []
    sizes, yours, model = zip(*checker.growth)
    rows = [_row("n", [str(n) for n in sizes])]
    for label, outcomes in ("yours", yours), ("model answer", model):
        counts = [_lines(outcome) or 0 for outcome in outcomes]
        trend = f"grows {counts[-1] / counts[0]:,.1f}×" if all(counts) else ""
        rows.append(_row(label, [_entry(outcome) for outcome in outcomes], trend))
    if any(outcome and outcome.too_deep for outcome in yours):
        rows.append(
            "Too deep: it reached Python's limit on recursion. A stack of your own has none."
        )
    what = checker.exercise.growth.what
    return [f"Steps for {what}. A step is a line run, outside of puzzlekit and libraries.", *rows]


def _lines(outcome: Outcome | None) -> int | None:
    return max(outcome.lines, 1) if outcome and not outcome.problem else None


def _entry(outcome: Outcome | None) -> str:
    if count := _lines(outcome):
        return f"{count:,}"
    return "too deep" if outcome and outcome.too_deep else "too many"


def _row(label: str, entries: list[str], trend: str = "") -> str:
    return f"  {label:13}{''.join(f'{entry:>10}' for entry in entries)}   {trend}".rstrip()


def _coverage(checker: Checker) -> list[str]:
    """What was tried, for a problem of the reader's own, whose inputs they have not seen."""
    exercise, each = checker.exercise, [made.args for made in checker.passes]
    if exercise.statement or not each:
        return []
    ranges = []
    if shapes := list(filter(None, (inputs.shape_of(exercise, args) for args in each))):
        shapes.sort(key=lambda shape: shape[0] * shape[1])
        ranges.append("boards from {}×{} to {}×{}".format(*shapes[0], *shapes[-1]))
    for name, kind, values in zip(exercise.parameters, exercise.argument_types, zip(*each)):
        if all(type(value) is int for value in values):
            ranges.append(f"{name} from {min(values)} to {max(values)}")
        elif isinstance(kind, arg_types.ListArg) and kind.distinct and not exercise.generate:
            ranges.append(f"{name} with no repeats, since no example has any")
    return [f"Tried: {'; '.join(ranges)}."] if ranges else []
