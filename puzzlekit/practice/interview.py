"""A mock interview: a vague brief, questions to choose from, a clock, stages and a rubric."""

import time
import tomllib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from puzzlekit import exercises
from puzzlekit.exercises.kit.exercise import fold
from puzzlekit.practice.checker import Report, check

HERE = Path(__file__).parent
SCRIPTS = tomllib.loads((HERE / "interviews.toml").read_text(encoding="utf-8"))


def interview(problem: str) -> "Interview":
    """An interviewer for "words" or "link". It shows itself, and has `check` and `rubric`.

    >>> interview("link")
    <Interview: 0 questions asked, 0 of 3 stages passed>
    """
    if problem not in list(SCRIPTS):
        raise ValueError(f"there is no interview {problem!r:.40}; choose from {', '.join(SCRIPTS)}")
    return Interview(**SCRIPTS[problem])


class _Clock(anywidget.AnyWidget):
    _esm = (HERE / "clock.js").read_text(encoding="utf-8")
    seconds = traitlets.Float().tag(sync=True)
    running = traitlets.Bool().tag(sync=True)


class _Screen(widgets.VBox):
    """A widget that a notebook with no kernel shows as Markdown."""

    def __init__(self, children: list[widgets.Widget], title: str, markdown: str) -> None:
        super().__init__(children)
        self._stored = {"text/plain": title, "text/markdown": markdown}

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return super()._repr_mimebundle_(**options) | self._stored


class Interview:
    def __init__(
        self, minutes: int, brief: str, stages: list[str], questions: list[list[str]]
    ) -> None:
        self._minutes, self._brief = minutes, brief
        self._stages, self._questions = stages, questions
        self._asked: set[str] = set()
        self._passed: dict[str, float] = {}  # minutes on the clock
        self._began: float | None = None
        self._clock = _Clock(seconds=60 * minutes)

    def __repr__(self) -> str:
        stages = f"{len(self._passed)} of {len(self._stages)} stages passed"
        return f"<Interview: {len(self._asked)} questions asked, {stages}>"

    def check(self, stage: str, function: Callable[..., Any]) -> Report:
        """`practice.check` on the interviewer's terms. It notes when a stage first passes."""
        if stage not in self._stages:
            raise ValueError(
                f"there is no stage {stage!r:.40}; choose from {', '.join(self._stages)}"
            )
        exercise = exercises.find(stage)
        if report := check(replace(exercise, **exercise.in_interview), function):
            self._passed.setdefault(stage, self._elapsed())
        return report

    def rubric(self) -> widgets.Widget:
        """A button that stops the clock, and shows what you asked, missed and passed."""
        sheet, button = widgets.HTML(), _button("Finish, and show my rubric")

        def finish(_: object) -> None:
            if self._clock.running:
                self._clock.seconds = 60 * (self._minutes - self._elapsed())
                self._clock.running = False
            sheet.value = "<br>".join(map(escape, self._verdicts()))

        button.on_click(finish)
        needed = "\n".join(f"- *{q}* {why}" for q, _, why in self._questions if why)
        return _Screen([button, sheet], "<Rubric>", fold("The questions that mattered", needed))

    def _verdicts(self) -> list[str]:
        lines = []
        for question, answer, why in self._questions:
            if why:
                missed = f"✗ Never asked: {question} ({answer}) {why}"
                lines.append(f"✓ Asked: {question}" if question in self._asked else missed)
            elif question in self._asked:
                lines.append(f"– Asked, but it changes nothing in the design: {question}")
        for stage in self._stages:
            at = self._passed.get(stage)
            timing = f" at {at:.0f} of {self._minutes} minutes" if at else ", with no clock running"
            lines.append(f"✗ Not passed: {stage}" if at is None else f"✓ Passed {stage}{timing}")
        return lines

    def _elapsed(self) -> float:
        return 0 if self._began is None else (time.monotonic() - self._began) / 60

    def _start(self, button: widgets.Button) -> None:
        self._began = self._began or time.monotonic()
        self._clock.running = button.disabled = True

    def _ask(self, question: str, answer: str, reply: widgets.HTML, _: object) -> None:
        self._asked.add(question)
        reply.value = f"“{escape(answer)}”"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        rows = [widgets.HTML(f"<b>“{escape(self._brief)}”</b>")]
        for question, answer, _ in self._questions:
            button, reply = _button(question), widgets.HTML()
            button.on_click(partial(self._ask, question, answer, reply))
            rows.append(widgets.HBox([button, reply], layout={"flex_flow": "row wrap"}))
        start = _button("Start the clock")
        start.on_click(self._start)
        folded = "\n\n".join(fold(question, answer) for question, answer, _ in self._questions)
        markdown = f"**“{self._brief}”**\n\n{folded}\n\nAllow yourself {self._minutes} minutes."
        screen = _Screen([*rows, widgets.HBox([start, self._clock])], repr(self), markdown)
        return screen._repr_mimebundle_(**options)


def _button(text: str) -> widgets.Button:
    return widgets.Button(description=text, layout={"width": "max-content", "max_width": "100%"})
