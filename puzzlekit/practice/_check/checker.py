"""Call a function on an exercise's inputs, until a call fails or the steps are used up.

Every limit here is in steps, so that a verdict does not depend on the speed of the machine.
"""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from puzzlekit.judge import Args, Exercise, Finding, Growth, inputs, verdicts
from puzzlekit.judge.own_problem import SharedProperty, Variety, shared_properties
from puzzlekit.judge.verdicts import JudgedCall, NoReference, exercise_code
from puzzlekit.practice._check.state import State
from puzzlekit.runner import Outcome

# The steps that one call may take.
ONE_CALL, LONG_CALL, QUICK_CALL = 2_000_000, 300_000, 10_000
# The steps that one stage of a check may take.
TRAPS, FIRST_RUN, LATER_RUN, SAMPLE, SHRINKING = 1_000_000, 800_000, 300_000, 400_000, 600_000
SHORT_RUN, LAST_RESORT = 120_000, 15_000_000
HANDFUL = 30  # calls
LARGE = 100  # cells: on a smaller input, recursion that is too deep for a browser is endless
TRIES = 12  # for each input that is wanted, since some are repeats or are not valid
SLOWER, NOTICEABLE = 12, 100_000  # "too slow" is this many times the model's lines, and this many


@dataclass
class Failed(Exception):
    """A `call` that failed or, if only many calls together show the fault, an audit's `finding`."""

    call: JudgedCall | None
    finding: Finding | None = None


class Checker:
    """Checks one function against one exercise, and keeps the record of what happened."""

    def __init__(self, exercise: Exercise, function: Callable[..., Any]) -> None:
        self.exercise, self.function, self.state = exercise, function, State(function)
        self.steps = 0
        self.passes: list[JudgedCall] = []
        self.variety = Variety(exercise)
        self.refused = 0  # inputs that were not valid
        self.skipped: list[tuple[Args, Outcome]] = []  # and the outcome that says why
        self.slow = ""  # why the function counts as too slow, if it does
        self.growth: list[tuple[int, Outcome | None, Outcome]] = []  # n, the reader, the model
        self.shared = [] if exercise.has_constraints else shared_properties(exercise)
        # Failures on inputs that are unlike the examples, by the properties that they break.
        self.unlike: dict[frozenset[SharedProperty], Failed] = {}
        self._tried: set[str] = set()

    def run(self) -> Failed | None:
        """The failure that is most like the examples, or None if every call passed."""
        try:
            self._try_each(self.fixed_inputs(), TRAPS)
            if self.exercise.generate or self.exercise.runs is not None:
                self._try_random_inputs(self.exercise, FIRST_RUN, LATER_RUN)
            else:
                self._vary_the_examples()
            if self.unlike:
                return self.unlike[min(self.unlike, key=len)]
            finding = self.exercise.audit(self._sample) if self.exercise.audit else None
            if finding and not finding.slow:
                return Failed(None, finding)
            if finding:
                self.slow = finding.text
            elif self.exercise.growth:
                self._measure_growth(self.exercise.growth)
            else:
                self._compare_totals()
        except Failed as failure:
            return failure
        return None

    def fixed_inputs(self) -> Iterator[Args]:
        """The traps, the inputs that hold the reader's constants, and the examples."""
        exercise = self.exercise
        with exercise_code("traps"):
            with_constants = map(exercise.bait, self.state.constants) if exercise.bait else ()
            for args in chain(exercise.traps(), chain.from_iterable(with_constants)):
                if inputs.is_valid(exercise, args):
                    yield args
        for args in exercise.examples:
            if not inputs.is_valid(exercise, args):
                raise verdicts.BadExercise(f"`valid` refuses its own example {args!r:.300}")
            yield args
        if exercise.is_in_the_course:  # a reader's `generate` may keep limits that we cannot see
            yield from inputs.single_cells_and_lines(exercise, exercise.examples[0])

    def _vary_the_examples(self) -> None:
        """Start near the examples, and go further step by step."""
        exercise = self.exercise
        self._try_changes(exercise, 300, max(SHORT_RUN, 8 * self.steps))
        self._try_random_inputs(exercise, SHORT_RUN, SHORT_RUN)
        if wider := self.variety.with_more_values():
            self._try_random_inputs(wider, SHORT_RUN, SHORT_RUN)
        self._try_changes(wider or exercise, 2_000, FIRST_RUN)
        if len(self.passes) < HANDFUL:  # a slow reference has used up the steps
            self._try_changes(exercise, 2 * HANDFUL, LAST_RESORT)

    def _try_changes(self, exercise: Exercise, count: int, steps: int) -> None:
        self._try_each(self.new_inputs(self.variety.changes(exercise), count), steps)

    def _try_random_inputs(self, exercise: Exercise, first: int, later: int) -> None:
        for i, (most, count) in enumerate(inputs.runs_of(exercise)):
            candidates = inputs.random_inputs(exercise, most)
            self._try_each(self.new_inputs(candidates, count), later if i else first)

    def new_inputs(self, candidates: Iterator[Args], count: int) -> Iterator[Args]:
        """Up to `count` of the candidates that are valid and have not been tried."""
        new = repeats = 0
        for args in islice(candidates, count * TRIES):
            if repr(args) in self._tried:
                repeats += 1
            elif not inputs.is_valid(self.exercise, args):
                self.refused += 1
            else:
                new += 1
                yield args
            if count in (new, repeats):
                return

    def broken_by(self, args: Args) -> frozenset[SharedProperty]:
        """The properties that every example has, and this input lacks."""
        return frozenset(each for each in self.shared if not each.holds(args))

    def within(self, steps: int, items: Iterable[Any]) -> Iterator[Any]:
        """The items, until so many more steps have been used."""
        end = self.steps + steps
        for item in items:
            if self.steps > end:
                return
            yield item

    def attempt(self, args: Args, budget: int, reseed: bool = True) -> JudgedCall:
        """One judged call. It raises NoReference if the model cannot answer."""
        if reseed:  # `watch` uses the same seed, so that a failure can be watched
            random.seed(repr(args))
        try:
            made = verdicts.attempt(self.exercise, self.function, args, budget)
        except NoReference as error:
            self.steps += error.args[0].steps
            raise
        # A call that ran out of time or memory has cost far more than its steps say.
        self.steps += (budget if made.outcome.stopped else made.outcome.steps) + made.model_steps
        return made

    def _try_each(self, each: Iterable[Args], steps: int) -> None:
        """A failure on an input that is unlike the examples waits, in case a better one comes."""
        for args in self.within(steps, each):
            key, broken = repr(args), self.broken_by(args)
            is_new = key not in self._tried
            self._tried.add(key)
            if is_new and not any(earlier <= broken for earlier in self.unlike):
                try:
                    self._try(args)
                except Failed as failure:
                    if not broken:
                        raise
                    self.unlike[broken] = failure
                    self.variety.start_again()

    def _try(self, args: Args) -> None:
        try:
            made = self.attempt(args, LONG_CALL if self.slow else ONE_CALL)
        except NoReference as error:
            self.skipped.append((args, error.args[0]))
            return
        if not made.fault:
            self.passes.append(made)
            self.variety.add(made)
        elif made.outcome.browser_limit and inputs.size_of(self.exercise, args) >= LARGE:
            self.skipped.append((args, made.outcome))
        elif not made.outcome.stopped:
            raise Failed(made)
        elif not self.slow:
            self._stuck_or_slow(made)

    def _stuck_or_slow(self, stopped: JudgedCall) -> None:
        """An endless loop fails. But if a smaller input only needs more steps, the code is slow."""
        smallest = self.shrunk(self.failure(stopped.args, QUICK_CALL) or stopped, QUICK_CALL)
        if smallest.args is stopped.args:
            raise Failed(smallest)
        if again := self.failure(smallest.args, ONE_CALL):
            raise Failed(smallest if again.outcome.stopped else again)
        if self.exercise.must_finish:
            raise Failed(stopped)
        self.slow = (
            f"It {stopped.outcome.problem}\non {stopped.args!r:.400}, so that answer is unchecked. "
            "Smaller inputs do finish, so it looks slow and not stuck"
        )

    def failure(self, args: Args, budget: int) -> JudgedCall | None:
        """The call, if it fails when the function's state is as it was before the check."""
        self.state.restore()
        try:
            made = self.attempt(args, budget)
        except NoReference:
            return None
        return made if made.fault else None

    def shrunk(self, first: JudgedCall, budget: int) -> JudgedCall:
        """Move to any smaller input that fails in the same way, until there is none.

        An input that is like the examples stays like them.
        """
        best, end, tried = first, self.steps + SHRINKING, {repr(first.args)}

        def is_as_like(args: Args) -> bool:
            return self.broken_by(args) <= self.broken_by(best.args)

        while True:
            candidates = inputs.smaller(self.exercise, best.args, is_as_like)
            for args in self.within(end - self.steps, candidates):
                if repr(args) in tried:
                    continue
                tried.add(repr(args))
                failure = self.failure(args, budget)
                if failure and self._ending(failure) == self._ending(first):
                    best = failure
                    break
            else:
                return best

    def _ending(self, made: JudgedCall) -> tuple:
        """With unknown constraints, a new exception may only mean that the input is too small."""
        return made.outcome.stopped, self.exercise.has_constraints or type(made.outcome.error)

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

    def _measure_growth(self, growth: Growth) -> None:
        """Count both functions' lines on larger and larger inputs, and judge these answers too."""
        for n in growth.sizes:
            args = growth.make(n)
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
            if made.outcome.stopped or _is_too_slow(made.outcome.lines, model.lines):
                over = "over " if made.outcome.stopped else ""
                counts = f"{over}{made.outcome.lines:,} steps, and the model answer {model.lines:,}"
                self.slow = f"For n = {n} in the table below, it takes {counts}"

    def _compare_totals(self) -> None:
        yours = sum(made.outcome.steps for made in self.passes)
        model = sum(made.model_steps for made in self.passes)
        if model and _is_too_slow(yours, model):
            self.slow = f"In all it took {yours:,} steps, and the reference {model:,}"


def _is_too_slow(yours: int, model: int) -> bool:
    return yours >= max(SLOWER * model, NOTICEABLE)
