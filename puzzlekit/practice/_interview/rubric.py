"""A round in words. ✓ and ✗ are for what is known, and – for what is only noted."""

from collections.abc import Iterator
from typing import Any

from puzzlekit.judge import inputs
from puzzlekit.judge.interview_script import COSTS, Plan
from puzzlekit.practice._interview.round import OTHER, Round, Work

MARGIN = 2  # growth contradicts a complexity only if it is over this many times what that predicts


def on_questions(sitting: Round) -> Iterator[str]:
    for question in sitting.script.questions:
        if question in sitting.prompted:
            yield f"– Asked once you had seen the list: {question.text} {question.why}"
        elif question in sitting.asked:
            yield f"✓ Asked, by your own tick: {question.text}"
        elif sitting.covered is None and sitting.written:
            yield f"– Not compared with your own: {question.text} ({question.answer})"
        else:
            yield f"✗ Never asked: {question.text} ({question.answer}) {question.why}"


def on_stage(sitting: Round, work: Work) -> Iterator[str]:
    yield _outcome(work, sitting.script.minutes)
    if work.hints:
        yield f"– Hints taken: {work.hints} of {len(work.exercise.hints)}."
    if plan := work.stage.plan:
        yield from _on_plan(work, plan)
        yield from _on_growth(work, plan)


def summary(sitting: Round) -> dict[str, Any]:
    """The few results that go into the reader's progress."""
    planned = [(work, work.stage.plan) for work in sitting.works if work.stage.plan]
    right = sum(work.technique in plan.ways for work, plan in planned)
    passes = sum(work.has_passed_on_the_clock for work in sitting.works)
    return {
        "stages passed": f"{passes} of {len(sitting.works)}",
        "own questions": f"{len(sitting.covered or ())} of {len(sitting.script.questions)}",
        "techniques matched": f"{right} of {len(planned)}",
        "hints": sum(work.hints for work in sitting.works),
    }


def _outcome(work: Work, allowed: int) -> str:
    name = work.stage.exercise
    if not work.is_open:
        return f"✗ Not reached: {name}, the follow-up. “{work.stage.says}”"
    if not work.report:
        return f"✗ Not passed: {name}"
    timing = ", with no clock running"
    if work.minute is not None:
        timing = f" at {work.minute:.0f} of {allowed} minutes"
    if work.report.too_slow:
        return f"✗ Right, but too slow: {name}{timing}"
    if (work.minute or 0) > allowed:
        return f"– Passed {name}, but over time: at {work.minute:.1f} of {allowed} minutes"
    return f"✓ Passed {name}{timing}"


def _on_plan(work: Work, plan: Plan) -> Iterator[str]:
    model, model_cost = next(iter(plan.ways.items()))
    if not work.technique:
        missing = "✗ No plan before the code. " if work.checks else "– "
        yield f"{missing}The model answer uses {model}; its time is {model_cost}. {plan.why}"
        return
    chosen = f"You chose {work.technique}"
    if work.technique == model:
        yield f"✓ {chosen}, as the model answer does. {plan.why}"
    elif work.technique in plan.ways:
        yield f"✓ {chosen}, which works too. The model answer uses {model}. {plan.why}"
    else:
        yield f"– {chosen}, but the model answer uses {model}. {plan.why}"
    way = work.technique if work.technique in plan.ways else model
    if not plan.ways[way]:
        yield f"– You said {work.cost}. The time of {way} here depends on how it is written."
    elif work.cost == plan.ways[way]:
        yield f"✓ You said {work.cost}, which is the time of {way} here."
    else:
        yield f"– You said {work.cost}, but the time of {way} here is {plan.ways[way]}."


def _on_growth(work: Work, plan: Plan) -> Iterator[str]:
    """What the line counts show. They can contradict a complexity, and can never prove one."""
    growth = work.exercise.growth
    if not (work.report and work.report.growth and growth):
        return
    finished = [(n, yours, model) for n, yours, model in work.report.growth if yours]
    if unfinished := [n for n, yours, _ in work.report.growth if not yours]:
        yield f"– Your code did not finish on {growth.what}, for n = {unfinished[0]}."
    if len(finished) < 2:
        return
    (small, yours_small, model_small), *_, (large, yours_large, model_large) = finished
    grew = yours_large / yours_small
    measured = (
        f"Measured on {growth.what}, from n = {small} to {large}: your steps grew {grew:,.1f}×, "
        f"and the model answer's {model_large / model_small:,.1f}×."
    )
    cost = COSTS.get(work.cost or OTHER)
    if not cost:
        yield f"– {measured}"
        return
    before, after = (cost(*_letters(work, plan, growth.make(n))) for n in (small, large))
    predicted = f"{work.cost} predicts about {after / before:,.1f}×"
    if grew > MARGIN * after / before:
        yield f"✗ {measured} {predicted}, so on these inputs your code grows faster than you said."
    else:
        yield f"– {measured} {predicted}. That does not rule it out, and cannot prove it."


def _letters(work: Work, plan: Plan, args: tuple) -> tuple[int, int, int]:
    """The R, C and K of an input."""
    rows, cols = inputs.shape_of(work.exercise, args) or (1, 1)
    return rows, cols, plan.k(*args)
