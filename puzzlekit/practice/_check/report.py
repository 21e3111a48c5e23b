"""A verdict in words and pictures."""

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from textwrap import shorten
from traceback import walk_stack
from typing import Any

from puzzlekit import runner
from puzzlekit.exercises.kit.boards import filled
from puzzlekit.grid import MAX_SIDE, Cell, Shape
from puzzlekit.judge import Args, Exercise, inputs, source_text, verdicts
from puzzlekit.judge.arg_types import CellArg, IndexArg, ListArg
from puzzlekit.judge.infer_arg_types import is_grid
from puzzlekit.judge.own_problem import fewest_to_rule_out
from puzzlekit.judge.verdicts import JudgedCall
from puzzlekit.practice._check.checker import HANDFUL, Checker
from puzzlekit.practice._check.diagnosis import Diagnosis
from puzzlekit.practice.catalogue import LEETCODE_NAMES
from puzzlekit.runner import Outcome, brief
from puzzlekit.show import Picture, theme
from puzzlekit.show.templates import render
from puzzlekit.show.values import counted

GrowthRow = tuple[int, int | None, int]  # n, the reader's lines if it finished, the model's lines

NOT_A_MISTAKE = "That is not a mistake in your code."


@dataclass(frozen=True, repr=False)
class Report:
    """The verdict. `counterexample` holds the arguments on which the function failed.

    With no pass and no counterexample there is no verdict, and the message says why.
    """

    passed: bool
    message: str
    counterexample: Args | None = None
    too_slow: bool = False
    mistake: str = ""  # the known mistake, or slow method, that the function is most likely to be
    growth: tuple[GrowthRow, ...] = ()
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
        parts = {"text": self.message, "colour": self._colour, "picture": self._picture}
        return render("practice/_check/report.html", **parts)


def without_verdict(exercise: Exercise, function: Callable[..., Any], *lines: str) -> Report:
    return Report(False, f"{_title(exercise, function)}: " + "\n".join(lines))


def _title(exercise: Exercise, function: Callable[..., Any]) -> str:
    """What was judged: the answer to one of our exercises, or else the reader's function."""
    return exercise.name if exercise.is_in_the_course else _name(function) or "your_function"


def failed(checker: Checker, found: Diagnosis) -> Report:
    exercise, name = checker.exercise, _name(checker.function)
    shown, listed = name or "your_function", source_text.arguments(found.args)
    call = f"{shown}({listed})"
    if found.earlier is not None:
        earlier = f"{shown}({source_text.arguments(found.earlier)})"
        call = f"First {earlier}, which is right.\nThen {call}"
    is_sure = exercise.has_constraints or found.earlier is not None
    verdict = "failed" if is_sure else "differs from the reference"
    lines = [f"{_title(exercise, checker.function)}: {verdict}. {call}", f"{found.fault.text}."]
    if found.earlier is not None:
        lines.append(f"On its own the second call is right too, so {found.mistake}.")
    elif found.mistake:
        lines.append(f"The likely mistake, judging by your answers: {found.mistake}.")
    elif found.call:
        lines.append(_hint(exercise, found.call))
    lines.append(found.caveat)
    if not is_sure:
        lines += _advice_on_constraints(checker, found.args)
    if found.earlier is None:
        naming = "" if name else ", give your function a name, and then"
        lines.append(f"To see it run{naming}: practice.watch({shown}, {listed})")
    if found.call and found.call.outcome.printed:
        lines.append(f"It printed:\n{found.call.outcome.printed}")
    message, picture = "\n".join(filter(None, lines)), _picture_of(exercise, found)
    colour = theme.RED if is_sure else theme.ORANGE
    return Report(False, message, found.args, False, found.mistake, (), colour, picture)


def _picture_of(exercise: Exercise, found: Diagnosis) -> Any:
    """The judge's picture, or the exercise's, or else the board with both answers."""
    if found.fault.picture:
        return found.fault.picture
    shape = inputs.shape_of(exercise, found.args)
    if shape and max(shape) > MAX_SIDE:
        return None
    if exercise.draw:
        with verdicts.exercise_code("draw", found.args):
            return exercise.draw(*exercise.copy(found.args))
    with suppress(ValueError):  # it is empty, or not a rectangle
        return _with_both_answers(exercise, found, shape) if shape else None


def _with_both_answers(exercise: Exercise, found: Diagnosis, shape: Shape) -> Any:
    board = inputs.board_of(exercise, found.args, shape).rows or filled(*shape, "")
    made, marked = found.call, _cells(exercise, found.args)
    if not made or made.outcome.problem or exercise.judge:
        return Picture(board, "The input", frontier=marked, style="numbers")
    yours, right = verdicts.plain(made.answer), verdicts.plain(made.expected)
    label = "Right" if exercise.has_constraints else "Reference"
    if not all(is_grid(x) and (len(x), len(x[0])) == shape for x in (yours, right)):
        caption = f"Yours: {brief(made.answer):.60}\n{label}: {brief(made.expected):.60}"
        return Picture(board, caption, frontier=marked, style="numbers")
    wrong = [(r, c) for r in range(shape[0]) for c in range(shape[1]) if yours[r][c] != right[r][c]]
    return (
        Picture(board, "The input", frontier=marked, style="numbers")
        | Picture(yours, "Yours", current=wrong[0] if wrong else None, style="numbers")
        | Picture(right, label, current=wrong[0] if wrong else None, style="numbers")
    )


def _cells(exercise: Exercise, args: Args) -> list[Cell]:
    """The cells that the arguments name."""
    cells, indexes = [], {}
    for arg_type, value in zip(exercise.argument_types, args):
        if isinstance(arg_type, CellArg) and value is not None:
            cells.append(value)
        elif isinstance(arg_type, ListArg) and isinstance(arg_type.item, CellArg):
            cells += filter(None, value)
        elif isinstance(arg_type, IndexArg):
            indexes[arg_type.axes] = value
            if (0,) in indexes and (1,) in indexes:
                cells.append((indexes.pop((0,)), indexes.pop((1,))))
    return cells


def _advice_on_constraints(checker: Checker, args: Args) -> list[str]:
    """We do not know whether the problem allows this input, so we say how to settle that."""
    conclusion = "If the problem allows this input, one of the two functions is wrong."
    if not (broken := checker.broken_by(args)):
        return [conclusion, "If the problem does not allow it, pass a valid= function to Exercise."]
    needed = fewest_to_rule_out([broken, *checker.unlike], checker.shared)
    test = " and ".join(each.source for each in needed)
    return [
        f"In your examples, {' and '.join(x.words for x in needed)}. This input is not like that.",
        conclusion,
        "If the problem does not allow it, add this line to the Exercise:",
        f"    valid=lambda {', '.join(checker.exercise.parameters)}: {test},",
        "Delete any condition that the problem does not promise." if len(needed) > 1 else "",
    ]


def _hint(exercise: Exercise, made: JudgedCall) -> str:
    """Advice on a slip that can happen in any problem."""
    error = made.outcome.error
    provided = {*LEETCODE_NAMES, *" ".join(LEETCODE_NAMES.values()).split()}
    if isinstance(error, NameError) and error.name in provided:
        return "LeetCode provides that name. Import it, or run practice.leetcode_imports()."
    if made.outcome.problem:
        return ""
    is_untouched = verdicts.same(made.after, made.args)
    if exercise.answers_in == "argument" and is_untouched and made.outcome.result is not None:
        name = exercise.parameters[exercise.output_position]
        return f"Change {name} in place: what you return is ignored."
    if not exercise.is_in_the_course and verdicts.same(made.answer, made.expected, any_order=True):
        return "Only the order differs. If any order is right, give the Exercise any_order=True."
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
    exercise, count = checker.exercise, counted(len(checker.passes), "call")
    obstacles = [*_skipped_inputs(checker), *_refused_inputs(checker)]
    is_handful, is_own = len(checker.passes) < HANDFUL, not exercise.is_in_the_course
    if obstacles and is_handful:
        opening = f"no verdict, since only {count} could be judged."
        return without_verdict(exercise, checker.function, opening, *obstacles)
    coverage = [*_ranges_tried(checker), *_variety(checker)] if is_own else []
    if is_own and not (checker.variety.is_enough() or exercise.audit):
        advice = "Add an example with a different answer, or make the inputs with generate=."
        opening = f"no verdict. It was right on {count}, but the right answers hardly varied."
        return without_verdict(exercise, checker.function, opening, *obstacles, *coverage, advice)
    notes = [*obstacles, *_remarks(checker)]
    if is_own and is_handful:
        notes.append("That is only a handful. Give larger or more varied examples, or generate=.")
    if slow_method:
        notes.insert(0, f"The likely cause, judging by the step counts: {slow_method}.")
    title = _title(exercise, checker.function)
    opening = f"{title}: passed {count}."
    if checker.slow:
        opening = f"{title}: right on {count}, but too slow. {checker.slow}."
    message = "\n".join([opening, *notes, *_growth_table(checker), *coverage])
    growth = tuple((n, _lines(yours), model.lines) for n, yours, model in checker.growth)
    colour = theme.ORANGE if checker.slow or notes else theme.GREEN
    return Report(True, message, None, bool(checker.slow), slow_method, growth, colour)


def _skipped_inputs(checker: Checker) -> list[str]:
    lines, others = [], [pair for pair in checker.skipped if not pair[1].browser_limit]
    if deep := len(checker.skipped) - len(others):
        cause = "This browser's limit on recursion"
        lines.append(f"{cause} left {counted(deep, 'large input')} unchecked. {NOT_A_MISTAKE}")
    for stopped, verb in (False, "raised an error"), (True, "was too slow"):
        if cases := [pair for pair in others if pair[1].stopped == stopped]:
            args, outcome = min(cases, key=lambda pair: len(repr(pair[0])))
            skipped = f"on {len(cases):,} of the inputs, which were skipped"
            call = f"{checker.exercise.function}({source_text.arguments(args):.400})"
            lines.append(f"The reference {verb} {skipped}. {call} {outcome.problem}.")
    return lines


def _refused_inputs(checker: Checker) -> list[str]:
    if checker.refused <= 9 * len(checker.passes) or len(checker.passes) >= 10 * HANDFUL:
        return []
    advice = "To try more, add examples, or make valid inputs yourself with generate=."
    return [f"`valid` refused {counted(checker.refused, 'input')}. {advice}"]


def _remarks(checker: Checker) -> list[str]:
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
                notes.append(f"It changed {name}, which it should only read: {change}.")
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
    if any(outcome and outcome.browser_limit for outcome in yours):
        rows.append(f"Too deep: it reached this browser's limit on recursion. {NOT_A_MISTAKE}")
    elif any(outcome and outcome.too_deep for outcome in yours):
        rows.append("Too deep: it reached Python's limit on recursion. Use a stack to go deeper.")
    what = checker.exercise.growth.what
    return [f"Steps for {what}. A step is one line run, not counting lines in libraries.", *rows]


def _lines(outcome: Outcome | None) -> int | None:
    return max(outcome.lines, 1) if outcome and not outcome.problem else None


def _entry(outcome: Outcome | None) -> str:
    if count := _lines(outcome):
        return f"{count:,}"
    return "too deep" if outcome and outcome.too_deep else "too many"


def _row(label: str, entries: list[str], trend: str = "") -> str:
    return f"  {label:13}{''.join(f'{entry:>10}' for entry in entries)}   {trend}".rstrip()


def _ranges_tried(checker: Checker) -> list[str]:
    exercise, tried = checker.exercise, [made.args for made in checker.passes]
    ranges = []
    if shapes := list(filter(None, (inputs.shape_of(exercise, args) for args in tried))):
        shapes.sort(key=lambda shape: (shape[0] * shape[1], min(shape)))
        ranges.append("boards from {}×{} to {}×{}".format(*shapes[0], *shapes[-1]))
    for name, values in zip(exercise.parameters, zip(*tried)):
        if all(type(value) is int for value in values):
            ranges.append(f"{name} from {min(values)} to {max(values)}")
    return [f"Tried: {'; '.join(ranges)}."] if ranges else []


def _variety(checker: Checker) -> list[str]:
    answers = checker.variety.answers
    return [
        f"Apart from the examples, the inputs had {counted(len(answers), 'distinct answer')}. "
        f"The most common was {shorten(answer, 60)}, for {count:,} of {answers.total():,} inputs."
        for answer, count in answers.most_common(1)
    ]
