"""After a failure: find its smallest input, whether that fails by hand too, and the mistake."""

import inspect
import random
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from puzzlekit import runner
from puzzlekit.judge import Args, Fault, inputs, source_text, verdicts
from puzzlekit.judge.verdicts import JudgedCall
from puzzlekit.practice._check.checker import LONG_CALL, ONE_CALL, QUICK_CALL, Checker, Failed

NAMING = 400_000  # steps
EVIDENCE = 100  # generated inputs on which, as on the traps, a mistake must agree with the reader
ALIKE = 4  # two step counts are alike if neither is more than this many times the other
EARLIER_CALLS = 60  # to try, in search of the one that spoils a later call


class Diagnosis(NamedTuple):
    args: Args
    fault: Fault
    call: JudgedCall | None = None  # None for a fault that no single call shows
    mistake: str = ""
    earlier: Args | None = None  # the call that must come first, if the function keeps state
    caveat: str = ""  # why the call may go differently by hand


def diagnose(checker: Checker, failure: Failed) -> Diagnosis:
    if failure.finding:
        args, text, known, _ = failure.finding
        return Diagnosis(args, Fault(text), mistake=describe(known) if known else "")
    first = failure.call
    assert first and first.fault
    kept, suspects = checker.state.changed(), checker.state.suspects()
    as_left = checker.state.snapshot()
    if not first.outcome.stopped and not checker.failure(first.args, ONE_CALL):
        return _after_another_call(checker, first, kept)
    smallest = first if first.outcome.stopped else checker.shrunk(first, LONG_CALL)
    assert smallest.fault
    caveat, mistake = _caveat(checker, smallest), _mistake(checker, first, smallest)
    if kept:  # put back what our own experiments changed, unless the call needs the first state
        checker.state.restore(as_left)
        is_lasting = smallest.outcome.stopped or checker.attempt(smallest.args, ONE_CALL).fault
        checker.state.restore(as_left if is_lasting else None)
    if suspects:
        caveat = caveat or (
            f"It also changes {', '.join(suspects)}, so state is kept between calls. Unless each "
            "call sets that afresh, an earlier one may be the cause."
        )
    return Diagnosis(smallest.args, smallest.fault, smallest, mistake, caveat=caveat)


def _after_another_call(checker: Checker, first: JudgedCall, kept: list[str]) -> Diagnosis:
    """The call is right on its own. Look for one earlier call that is enough to spoil it."""
    assert first.fault
    passes = [made.args for made in checker.passes]
    suspects = passes[: EARLIER_CALLS // 2] + passes[: -EARLIER_CALLS // 2 : -1]
    held = f" in {', '.join(kept)}" if kept else ""
    for earlier in checker.within(ONE_CALL, suspects if kept else []):
        if checker.failure(earlier, LONG_CALL):
            continue
        if (second := checker.attempt(first.args, LONG_CALL)).fault:
            checker.state.restore()
            mistake = f"state is kept between calls{held}; set that afresh when a call begins"
            return Diagnosis(second.args, second.fault, second, mistake, earlier)
    checker.state.restore()
    caveat = (
        "That call was right when it was made again, so it may not fail by hand. Either state is "
        f"kept between calls{held}, or the answer depends on the clock or on unseeded chance."
    )
    return Diagnosis(first.args, first.fault, first, caveat=caveat)


def _caveat(checker: Checker, smallest: JudgedCall) -> str:
    """Make the call as the reader would type it, and say why it goes differently, if it does."""
    if smallest.outcome.stopped:
        return ""
    checker.state.restore()
    random.seed(repr(smallest.args))
    before = random.getstate()
    try:
        typed = eval(
            f"({source_text.arguments(smallest.args)},)", {}
        )  # equal constants are one object
    except (NameError, SyntaxError):
        typed = checker.exercise.copy(smallest.args)
    outcome = runner.run(runner.fresh(checker.function), typed, ONE_CALL)
    if random.getstate() != before:
        return "It uses `random`, so by hand it may go differently. `watch` repeats this very run."
    by_hand = verdicts.answer_of(checker.exercise, outcome.result, typed)
    if verdicts.same(by_hand, smallest.answer) or outcome.problem:
        return ""
    checker.state.restore()
    again = verdicts.call(checker.exercise, checker.function, smallest.args, ONE_CALL)
    if not verdicts.same(again.answer, smallest.answer):  # it holds things that never compare equal
        return ""
    return (
        "Typed by hand, this call may come out right. It fails when equal values are different "
        "objects: look for `is` where `==` is meant."
    )


def _mistake(checker: Checker, first: JudgedCall, smallest: JudgedCall) -> str:
    """The one known mistake that gives the reader's answer on every input tried, if any."""
    evidence, further = [smallest, first], _further_calls(checker, first)

    def fits(mistake: Callable[..., Any]) -> bool:
        for i, made in enumerate(evidence):
            if not _agrees(checker, mistake, made):
                evidence.insert(0, evidence.pop(i))  # it may well rule out the next suspect too
                return False
        for made in further:
            if not _agrees(checker, mistake, made):
                evidence.insert(0, made)
                return False
            evidence.append(made)
        return True

    names = {describe(m) for m in checker.exercise.mistakes if any(map(fits, _versions(m)))}
    return names.pop() if len(names) == 1 else ""


def slow_method(checker: Checker) -> str:
    """The one known slow method whose step counts are like the reader's at every size, if any."""
    measured = [(n, yours) for n, yours, _ in checker.growth if yours]
    if not (checker.slow and checker.exercise.growth and measured) or measured[0][1].problem:
        return ""
    make = checker.exercise.growth.make

    def is_alike(method: Callable[..., Any], n: int, yours: runner.Outcome) -> bool:
        budget = yours.steps if yours.stopped else ALIKE * yours.steps
        theirs = verdicts.call(checker.exercise, method, make(n), budget).outcome
        return ALIKE * theirs.steps >= yours.steps and (yours.stopped or not theirs.stopped)

    methods = checker.exercise.slow_methods
    alike = [method for method in methods if all(is_alike(method, *row) for row in measured)]
    return describe(alike[0]) if len(alike) == 1 else ""


def _further_calls(checker: Checker, first: JudgedCall) -> Iterator[JudgedCall]:
    """More of the reader's calls, not judged. The traps go first, as they part the mistakes."""
    runs = inputs.runs_of(checker.exercise)
    candidates = inputs.drawn(checker.exercise, max(20, runs[0][0])) if runs else iter(())
    generated = checker.new_inputs(candidates, EVIDENCE)
    budget = QUICK_CALL if first.outcome.stopped else LONG_CALL
    for args in checker.within(NAMING, chain(checker.fixed_inputs(), generated)):
        checker.state.restore()
        random.seed(repr(args))
        made = verdicts.call(checker.exercise, checker.function, args, budget)
        checker.steps += budget if made.outcome.stopped else made.outcome.steps
        yield made


def _agrees(checker: Checker, mistake: Callable[..., Any], made: JudgedCall) -> bool:
    """Does the mistake end as the reader's call did: with its answer, or with its trouble?"""
    random.seed(repr(made.args))
    budget = QUICK_CALL if made.outcome.stopped else LONG_CALL
    other = verdicts.call(checker.exercise, mistake, made.args, budget)
    if _trouble(other) != _trouble(made):
        return False
    if made.outcome.problem:
        return True
    return verdicts.same(made.answer, other.answer, checker.exercise.any_order)


def _trouble(made: JudgedCall) -> tuple:
    return made.outcome.stopped, made.outcome.too_deep, type(made.outcome.error)


def _versions(mistake: Callable[..., Any]) -> list[Callable[..., Any]]:
    return getattr(mistake, "versions", [mistake])


def describe(mistake: Callable[..., Any]) -> str:
    """A mistake's name in words, which is its docstring."""
    return " ".join((inspect.getdoc(mistake) or mistake.__name__).split())
