"""A mock interview: a vague brief, your own questions, a plan, code, and a rubric."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from puzzlekit import exercises, runner
from puzzlekit.judge.exercise import fold
from puzzlekit.judge.interview_script import Script
from puzzlekit.practice import _progress
from puzzlekit.practice._check import Report
from puzzlekit.practice._interview.room import FINISH, Room, on_paper
from puzzlekit.practice._interview.round import Round
from puzzlekit.show.values import counted

_on_screen: dict[tuple[str | None, Path], "Interview"] = {}  # by problem and progress file


def interview(problem: str | None = None) -> "Interview":
    """An interviewer, with a problem that you have not seen, or with the one that you name.

    It shows itself, and has `check` and `rubric`. Once it has been shown, the same call gives
    the same interviewer, so running its cell again loses nothing.

    >>> interview("link")
    <Interview: 0 questions asked, 0 of 3 stages passed>
    """
    names = list(_scripts())
    if problem is not None and problem not in names:
        raise ValueError(f"there is no interview {problem!r:.40}; choose from {', '.join(names)}")
    return _on_screen.get((problem, _progress.location())) or Interview(problem)


def _scripts() -> dict[str, Script]:
    return {each.script.name: each.script for each in exercises.listed() if each.script}


def _deal(problem: str | None) -> Round:
    """A round of this problem; or of the first that is unseen; or of the one seen longest ago."""
    if problem:
        return Round(_scripts()[problem])
    progress = _progress.progress()
    records = [(each.exercise, each.when) for each in progress.attempts]
    records += [(each.exercise, each.when) for each in progress.rounds]

    def last_met(script: Script) -> float:
        names = {script.name, *(stage.exercise for stage in script.stages)}
        return max((when.timestamp() for name, when in records if name in names), default=0)

    pool = [each.script for each in exercises.listed() if each.script and not each.lesson]
    script = min(pool, key=last_met)
    return Round(script, is_repeat=bool(last_met(script)))


class Interview:
    def __init__(self, problem: str | None) -> None:
        self._problem = problem
        again = "Sit this round again" if problem else "Sit another problem"
        self._room = Room(partial(_deal, problem), again)

    def __repr__(self) -> str:
        now = self._room.round
        questions = f"{counted(len(now.asked), 'question')} asked"
        return f"<Interview: {questions}, {now.passes} of {len(now.works)} stages passed>"

    def check(self, stage: Any, function: Callable[..., Any] | None = None) -> Report:
        """Submit on the interviewer's terms: `check(function)`, or `check(stage, function)`.

        The first is for the stage in hand, and waits until you have committed to a plan.
        """
        now = self._room.round
        if function is None and not isinstance(stage, str):
            work, function = now.current, runner.callable_of(stage)
            if not now.timer.began:
                return Report(False, "Not checked: start the interviewer's clock first.")
            if work.awaits_plan and not now.is_over:
                return Report(False, "Not checked: give the interviewer your plan first.")
        else:
            works = {work.stage.exercise: work for work in now.works}
            if stage not in list(works):
                names = ", ".join(works)
                raise ValueError(f"there is no stage {stage!r:.40}; choose from {names}")
            work, function = works[stage], runner.callable_of(function)
        report = now.check(work, function)
        self._room.refresh()
        return report

    def rubric(self) -> widgets.Widget:
        """The Finish button and the rubric, to show again under a round's last cell."""
        room = self._room
        return _Rubric([room.button(FINISH, room.finish), room.sheet], room.round.script)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        _on_screen[self._problem, _progress.location()] = self
        self._room.refresh()
        still = {"text/plain": repr(self), "text/markdown": on_paper(self._room.round.script)}
        return self._room._repr_mimebundle_(**options) | still


class _Rubric(widgets.VBox):
    """With no kernel, a notebook shows why each question mattered."""

    def __init__(self, children: list[widgets.Widget], script: Script) -> None:
        super().__init__(children, layout={"max_width": "60em"})
        self._script = script

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        reasons = "\n".join(f"- *{each.text}* {each.why}" for each in self._script.questions)
        folded = fold("Why the questions matter", reasons)
        still = {"text/plain": "<Rubric>", "text/markdown": folded}
        return super()._repr_mimebundle_(**options) | still
