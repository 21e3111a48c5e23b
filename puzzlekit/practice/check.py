"""Try a reader's function, and show the smallest input that breaks it."""

import base64
import html
import inspect
import marshal
import random
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from puzzlekit import tracing
from puzzlekit.practice import catalogue
from puzzlekit.practice.exercises.cases import Args
from puzzlekit.practice.exercises.judges import Answer, Fault
from puzzlekit.practice.exercises.plans import PLANS, Plan
from puzzlekit.practice.shrink import is_grid, smaller
from puzzlekit.show import Picture, look
from puzzlekit.tracing import brief

# These limits are in steps, so that a report does not depend on the speed of the machine.
ONE_CALL, LONG_CALL, QUICK_CALL = 2_000_000, 300_000, 10_000
TRAPS, SMALL_INPUTS, LARGE_INPUTS = 2_000_000, 1_200_000, 400_000
SAMPLE, SHRINKING, NAMING = 400_000, 600_000, 600_000

SLOW = 0.01  # seconds to shuffle a dozen items: far more than any polynomial method needs


@dataclass(frozen=True, repr=False)
class Report:
    """The verdict. `counterexample` holds the arguments on which the function failed."""

    passed: bool
    message: str
    counterexample: Args | None = None
    _picture: Any = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        colour = look.GREEN if self.passed else look.RED if self.counterexample else look.MUTED
        text = f'<pre style="white-space: pre-wrap">{html.escape(self.message)}</pre>'
        if self._picture:
            data = base64.b64encode(self._picture._repr_png_()).decode()
            text += f'<img alt="The input that failed" src="data:image/png;base64,{data}">'
        return f'<div style="border-left: 4px solid {colour}; padding-left: 10px">{text}</div>'


def check(exercise: str, function: Callable[..., Any]) -> Report:
    """Try `function` on edge cases, traps and generated inputs, each call on its own copy.

    >>> check("word_search", lambda board, word: True).counterexample
    ([['a']], 'b')
    """
    return check_with(exercise, function, extra=[])


def check_with(exercise: str, function: Callable[..., Any], extra: Iterable[Args]) -> Report:
    """`check`, with some `extra` traps that go beyond the exercise's statement."""
    task = catalogue.exercise(exercise)
    if tracing.is_stub(function):
        return Report(False, f"{exercise}: not attempted yet. Write it, and run this cell again.")
    names = function.__code__.co_varnames if inspect.isfunction(function) else ()
    if inspect.isclass(function) or names[:1] == ("self",):
        raise TypeError(f"pass the method of an instance, as in Solution().{task.function}")
    trial = _Trial(PLANS[exercise], function)
    with tracing.seeded(0):
        try:
            calls, growth = trial.run(extra), trial.growth(task._model)
        except _Failed as failure:
            return trial.report(exercise, failure)
    return Report(True, f"{exercise}: passed {calls:,} calls.\n{growth}")


@dataclass
class _Failed(Exception):
    arguments: Args
    fault: Fault
    outcome: tracing.Outcome | None = None  # None for a bias, which no single call shows
    mistake: str = ""


class _Trial:
    def __init__(self, plan: Plan, function: Callable[..., Any]) -> None:
        self.plan, self.function, self.calls, self.steps = plan, function, 0, 0
        self.explodes = False

    def run(self, extra: Iterable[Args]) -> int:
        """Raise _Failed, or give the number of calls. The inputs of 20 cells or fewer go first."""
        for args in self._within(TRAPS, chain(extra, self.plan.traps())):
            self._attempt(args)
        for i, (most, count) in enumerate(self.plan.runs):
            # The first run is of small boards. A slow function gets fewer steps, but never none.
            spare = max(TRAPS + LARGE_INPUTS - self.steps, LARGE_INPUTS // 4)
            steps = min(LARGE_INPUTS if i else SMALL_INPUTS, spare)
            for args in self._within(steps, self._generated(most, count)):
                self._attempt(args)
        self.explodes = any(self._is_slow(args) for args in self.plan.ramp)
        if self.plan.unfair and (bias := next(self.plan.unfair(self._sample), None)):
            args, evidence, mistake = bias
            raise _Failed(args, Fault(evidence), None, mistake)
        return self.calls

    def growth(self, model: Callable[..., Any]) -> str:
        what, sizes, make = self.plan.growth
        rows = [["n", *map(str, sizes)]]
        for label, function in ("yours", self.function), ("model answer", model):
            counts: list[int] = []
            for n in sizes:  # once the steps are too many, a larger input need not be tried
                counts.append(self._count(function, make(n)) if all(counts) else 0)
            trend = [f"grows {counts[-1] / counts[0]:,.1f}×"] if all(counts) else []
            rows.append([label, *(f"{n:,}" if n else "too many" for n in counts), *trend])
        table = ("  {:13}{:>10}{:>10}{:>10}   {}".format(*row, "").rstrip() for row in rows)
        return "\n".join([f"Steps for {what}. A step is a line run, outside of libraries.", *table])

    def _count(self, function: Callable[..., Any], args: Args) -> int:
        """The lines run, or 0 if they are too many. The reader's answer is judged here too."""
        if function is self.function and self.explodes:
            return 0
        with tracing.seeded(repr(args)):
            outcome = tracing.run(function, own := _copy(args), LONG_CALL)
        if outcome.stopped or outcome.too_deep:
            return 0
        if function is self.function:
            self._judge(args, own, outcome)
        return max(outcome.lines, 1)

    def _is_slow(self, args: Args) -> bool:
        """No budget can stop `list(permutations(items))`, so find that out while it is harmless."""

        def seconds() -> float:
            start = time.thread_time()
            tracing.run(self.function, _copy(args), LONG_CALL)
            return time.thread_time() - start

        return all(seconds() > SLOW for _ in range(3))

    def report(self, exercise: str, failure: _Failed) -> Report:
        if failure.outcome:
            failure = self._shrunk(failure)
        args, name = failure.arguments, getattr(self.function, "__name__", "")
        name, listed = name if name.isidentifier() else "your_function", ", ".join(map(repr, args))
        lines = [f"{exercise}: failed. {name}({listed})", f"{failure.fault.text}."]
        if mistake := failure.mistake or self._mistake(failure):
            lines.append(f"That matches a known mistake: {mistake}.")
        lines.append(f"To see it run: practice.watch({name}, {listed})")
        if failure.outcome and failure.outcome.printed:
            lines.append(f"It printed:\n{failure.outcome.printed}")
        plain = Picture(args[0]) if is_grid(args[0]) else None
        return Report(False, "\n".join(lines), args, failure.fault.picture or plain)

    def _within(self, steps: int, inputs: Iterable[Args]) -> Iterator[Args]:
        """The inputs, until so many more steps have been spent."""
        end = self.steps + steps
        for args in inputs:
            if self.steps > end:
                return
            yield args

    def _generated(self, most: int, count: int) -> Iterator[Args]:
        rng = random.Random(most)
        if self.plan.generate:
            yield from (self.plan.generate(rng, most) for _ in range(count))

    def _attempt(self, args: Args, budget: int = ONE_CALL, reseed: bool = True) -> Answer:
        if reseed:  # as `watch` does, so that a failure can be watched
            random.seed(repr(args))
        outcome = tracing.run(self.function, own := _copy(args), budget)
        self.calls, self.steps = self.calls + 1, self.steps + outcome.steps
        return self._judge(args, own, outcome)

    def _judge(self, args: Args, own: Args, outcome: tracing.Outcome) -> Answer:
        """`own` is the function's copy of the arguments, as it left them."""
        answer = Answer(outcome.result, own[0])
        try:
            fault = Fault(outcome.problem) if outcome.problem else self.plan.judge(answer, *args)
        except (TypeError, ValueError, LookupError, ArithmeticError, RecursionError):
            fault = Fault(f"returned {brief(outcome.result)}, which is not of the form asked for")
        if fault:
            raise _Failed(args, fault, outcome)
        return answer

    def _sample(self, args: Args, runs: int) -> list[Answer]:
        if self.explodes and len(args[0]) >= len(self.plan.ramp[0][0]):
            return []
        return [self._attempt(args, reseed=False) for _ in self._within(SAMPLE, [args] * runs)]

    def _failure(self, args: Args, budget: int) -> _Failed | None:
        try:
            self._attempt(args, budget)
        except _Failed as failure:
            return failure
        return None

    def _shrunk(self, first: _Failed) -> _Failed:
        """Take any smaller input that fails in the same way, until there is none."""
        endless = bool(first.outcome and first.outcome.stopped)
        budget, end = QUICK_CALL if endless else LONG_CALL, self.steps + SHRINKING
        if endless:  # a short run names the loop's line, whatever the machine's speed
            first = self._failure(first.arguments, budget) or first
        best = first
        while True:
            legal = (args for args in smaller(best.arguments) if self.plan.is_legal(*args))
            tries = (self._failure(args, budget) for args in self._within(end - self.steps, legal))
            alike = (f for f in tries if f and f.outcome and f.outcome.stopped == endless)
            if not (better := next(alike, None)):
                break
            best = better
        # If the smaller input finishes on the full budget, then it was only slow.
        only_slow = endless and best is not first and not self._failure(best.arguments, ONE_CALL)
        return first if only_slow else best

    def _mistake(self, failure: _Failed) -> str:
        """The one known mistake that gives all of the reader's answers, if there is just one."""
        if not (self.plan.known and failure.outcome) or failure.outcome.problem:
            return ""
        seen, inputs = [], chain([failure.arguments], self.plan.traps(), self._generated(20, 300))
        for args in self._within(NAMING, inputs):
            outcome = tracing.run(self.function, _copy(args), LONG_CALL)
            self.steps += outcome.steps
            if outcome.problem or not isinstance(outcome.result, int | None):
                return ""
            is_right = not self.plan.judge(Answer(bool(outcome.result), None), *args)
            seen.append((is_right, args, bool(outcome.result)))
        seen.sort(key=lambda item: item[0])  # the wrong answers rule a mistake out soonest
        names: set[str] = set()
        for name, wrong in self.plan.known():
            if name not in names and all(wrong(*args) == answer for _, args, answer in seen):
                names.add(name)
        return names.pop() if len(names) == 1 else ""


def _copy(args: Args) -> Args:
    """A fast, deep copy. Format 2 shares nothing, so code that has `is` for `==` fails on it."""
    return marshal.loads(marshal.dumps(args, 2))
