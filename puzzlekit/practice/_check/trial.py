"""Run a function on an exercise's inputs, until one fails or the steps are spent.

Every limit here is in steps, so that a verdict does not depend on the speed of the machine.
"""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from puzzlekit.judge import Args, Exercise, Finding, inputs, verdicts
from puzzlekit.judge.verdicts import Blame, JudgedCall, NoReference
from puzzlekit.practice._check.state import State
from puzzlekit.runner import Outcome

ONE_CALL, LONG_CALL, QUICK_CALL = 2_000_000, 300_000, 10_000
TRAPS, FIRST_RUN, LATER_RUN, SAMPLE, SHRINKING = 1_000_000, 800_000, 300_000, 400_000, 600_000
DRAWS = 12  # for each input that is wanted, since some are repeats or not valid
SLOWER, NOTICEABLE = 12, 100_000  # "far slower" is this many times the model's lines, and this many


@dataclass
class Failed(Exception):
    """A call that failed or, if many calls show a fault together, the audit's `finding`."""

    attempt: JudgedCall | None
    finding: Finding | None = None


class Trial:
    def __init__(self, exercise: Exercise, function: Callable[..., Any]) -> None:
        self.exercise, self.function, self.state = exercise, function, State(function)
        self.steps = 0
        self.passes: list[JudgedCall] = []
        self.drawn = self.refused = 0  # generated inputs, and how many of them were not valid
        self.unanswered: list[tuple[Args, Outcome]] = []  # by the reference
        self.too_large = float("inf")  # for the reference: a size that is not worth trying
        self.slow = ""  # why the function counts as too slow, if it does
        self.growth: list[tuple[int, Outcome | None, Outcome]] = []  # n, the reader, the model
        self._tried: set[str] = set()

    def run(self) -> None:
        """Raise Failed, or leave the record of a pass."""
        exercise = self.exercise
        self._try_each(self.fixed_inputs(), TRAPS)
        for i, (most, count) in enumerate(inputs.runs_of(exercise)):
            self._try_each(self.generated(most, count), LATER_RUN if i else FIRST_RUN)
        if exercise.audit:
            finding = exercise.audit(self._sample)
            if finding and not finding.slow:
                raise Failed(None, finding)
            if finding:
                self.slow = finding.text
                return
        if exercise.growth:
            self._measure_growth()
        else:
            self._compare_totals()

    def fixed_inputs(self) -> Iterator[Args]:
        """The traps, the bait for constants in the reader's code, the examples and their rows."""
        exercise = self.exercise
        constants = self.state.constants if exercise.bait else []
        baited = (args for x in constants if exercise.bait for args in exercise.bait(x))
        with Blame("traps"):
            yield from filter(self._is_valid, chain(exercise.traps(), baited))
        for args in exercise.examples:
            if not self._is_valid(args):
                raise verdicts.BadExercise(f"`valid` refuses its own example {args!r:.300}")
            yield args
        if verdicts.is_ours(
            exercise
        ):  # a reader's `generate` may keep to limits that we cannot see
            yield from inputs.thin(exercise, exercise.examples[0])

    def generated(self, most: int, count: int) -> Iterator[Args]:
        """Up to `count` valid inputs that have not been tried."""
        fresh = repeats = 0
        for args in islice(inputs.drawn(self.exercise, most), count * DRAWS):
            self.drawn += 1
            if repr(args) in self._tried:
                repeats += 1
            elif not self._is_valid(args):
                self.refused += 1
            else:
                fresh += 1
                yield args
            if count in (fresh, repeats):
                return

    def _is_valid(self, args: Args) -> bool:
        return inputs.is_valid(self.exercise, args)

    def within(self, steps: int, items: Iterable[Any]) -> Iterator[Any]:
        """The items, until so many more steps have been spent."""
        end = self.steps + steps
        for item in items:
            if self.steps > end:
                return
            yield item

    def attempt(self, args: Args, budget: int, reseed: bool = True) -> JudgedCall:
        """One judged call. It raises NoReference if the model cannot answer."""
        if reseed:  # as `watch` does, so that a failure can be watched
            random.seed(repr(args))
        try:
            made = verdicts.attempt(self.exercise, self.function, args, budget)
        except NoReference as trouble:
            self.steps += trouble.outcome.steps
            raise
        # A call that ran out of time or memory has cost far more than its steps say.
        self.steps += (budget if made.outcome.stopped else made.outcome.steps) + made.model_steps
        return made

    def _try_each(self, each: Iterable[Args], steps: int) -> None:
        for args in self.within(steps, each):
            key = repr(args)
            if key not in self._tried and inputs.size_of(self.exercise, args) < self.too_large:
                self._tried.add(key)
                self._try(args)

    def _try(self, args: Args) -> None:
        try:
            made = self.attempt(args, LONG_CALL if self.slow else ONE_CALL)
        except NoReference as trouble:
            self.unanswered.append((args, trouble.outcome))
            if sum(outcome.stopped for _, outcome in self.unanswered) > 2:
                self.too_large = min(self.too_large, inputs.size_of(self.exercise, args))
            return
        if not made.fault:
            self.passes.append(made)
        elif not made.outcome.stopped:
            raise Failed(made)
        elif not self.slow:
            self._stuck_or_slow(made)

    def _stuck_or_slow(self, stopped: JudgedCall) -> None:
        """An endless loop fails. But if a smaller input only needs longer, the code is slow."""
        least = self.shrunk(self.failure(stopped.args, QUICK_CALL) or stopped, QUICK_CALL)
        if least.args is stopped.args:
            raise Failed(least)
        if again := self.failure(least.args, ONE_CALL):
            raise Failed(least if again.outcome.stopped else again)
        if self.exercise.must_finish:
            raise Failed(stopped)
        self.slow = (
            f"It {stopped.outcome.problem}\non {stopped.args!r:.400}, so that answer is unchecked. "
            "Smaller inputs do finish, so it looks slow and not stuck"
        )

    def failure(self, args: Args, budget: int) -> JudgedCall | None:
        """The call, if it fails when it is made from the state that the reader handed over."""
        self.state.restore()
        try:
            made = self.attempt(args, budget)
        except NoReference:
            return None
        return made if made.fault else None

    def shrunk(self, first: JudgedCall, budget: int) -> JudgedCall:
        """Take any smaller input that fails in the same way, until there is none."""
        best, end, tried = first, self.steps + SHRINKING, {repr(first.args)}
        while True:
            for args in self.within(end - self.steps, inputs.smaller(self.exercise, best.args)):
                if repr(args) in tried:
                    continue
                tried.add(repr(args))
                failure = self.failure(args, budget)
                if failure and failure.outcome.stopped == first.outcome.stopped:
                    best = failure
                    break
            else:
                return best

    def _sample(self, args: Args, runs: int) -> list[JudgedCall]:
        """Many calls on one input, for an audit. There are fewer if they take many steps."""
        sample = []
        for _ in self.within(SAMPLE, range(runs)):
            made = self.attempt(args, ONE_CALL, reseed=False)
            if made.outcome.stopped or made.outcome.too_deep:  # the growth table will say so
                break
            if made.fault:
                raise Failed(made)
            sample.append(made)
        self.passes += sample
        return sample

    def _measure_growth(self) -> None:
        """Count both functions' lines on ever larger inputs. These answers are judged too."""
        assert self.exercise.growth
        for n in self.exercise.growth.sizes:
            args = self.exercise.growth.make(n)
            random.seed(repr(args))
            model = verdicts.call(self.exercise, self.exercise.model, args, ONE_CALL).outcome
            self.state.clear_caches()
            if any(yours is None or yours.stopped for _, yours, _ in self.growth):
                self.growth.append((n, None, model))
                continue
            made = self.attempt(args, max(LONG_CALL, 2 * SLOWER * model.steps))
            self.growth.append((n, made.outcome, model))
            if made.fault and not (made.outcome.stopped or made.outcome.too_deep):
                raise Failed(made)
            if made.outcome.stopped or _is_far_slower(made.outcome.lines, model.lines):
                over = "over " if made.outcome.stopped else ""
                counts = f"{over}{made.outcome.lines:,} steps, and the model answer {model.lines:,}"
                self.slow = f"For n = {n} in the table below, it takes {counts}"

    def _compare_totals(self) -> None:
        yours = sum(made.outcome.steps for made in self.passes)
        model = sum(made.model_steps for made in self.passes)
        if model and _is_far_slower(yours, model):
            self.slow = f"In all it took {yours:,} steps, and the reference {model:,}"


def _is_far_slower(yours: int, model: int) -> bool:
    return yours >= max(SLOWER * model, NOTICEABLE)
