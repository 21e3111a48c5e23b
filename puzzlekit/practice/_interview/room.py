"""The interview on screen: the brief, the questions, each stage, and the rubric."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from puzzlekit.judge.exercise import fold
from puzzlekit.judge.interview_script import COSTS, LETTERS, TECHNIQUES, Question, Script
from puzzlekit.practice import _progress
from puzzlekit.practice._interview import rubric
from puzzlekit.practice._interview.parts import Screen, Section, Widgets, code, paragraph, row, text
from puzzlekit.practice._interview.round import OTHER, Round, Work

FINISH = "Finish, and show my rubric"
REPEAT = "You have seen every problem, so this is the one that you met longest ago."
HALF = {"flex": "1 1 18em", "min_width": "0"}


class Room(Screen):
    """It holds one round at a time, from `deal()`. `sheet` is the rubric, once that is over."""

    def __init__(self, deal: Callable[[], Round], again: str) -> None:
        super().__init__(lambda: self.round.timer)
        self._deal, self._again = deal, again
        self.round, self.sheet = deal(), widgets.HTML()
        self._head, self._asking, self._foot = Section(), Section(), Section()
        self._stages: list[Section] = []

    def start(self) -> None:
        """Start the clock. The problem is drawn afresh, since it may have been seen meanwhile."""
        if self.round.is_over:
            raise ValueError("the round is over")
        dealt = self._deal()
        if not self.round.timer.began and dealt.script is not self.round.script:
            self.round = dealt
        self.round.timer.start()

    def finish(self) -> None:
        """End the round. It goes into the reader's progress if they had started its clock."""
        sitting = self.round
        if sitting.is_over:
            return
        sitting.timer.stop()
        note = "The clock was never started, so this round is not in your progress."
        if sitting.timer.began:
            results = rubric.summary(sitting)
            note = _progress.keep_round(sitting.script.name, sitting.timer.used, results)
        self.sheet.value = _sheet(sitting) + paragraph(note or "This round is in your progress.")

    def sit_another(self) -> None:
        self.round, self.sheet.value = self._deal(), ""

    def _redraw(self) -> None:
        now = self.round
        phase = now, bool(now.timer.began), now.is_over
        asking = now.written is None, now.covered is None
        self._head.show(phase, self._opening)
        self._asking.show((*phase, *asking, len(now.asked)), self._questions)
        self._stages += [Section() for _ in now.works[len(self._stages) :]]
        for section, work in zip(self._stages, now.works):
            state = work.is_open, work.awaits_plan, work.hints, id(work.report)
            section.show((*phase, *asking, *state), partial(self._stage, work))
        self._foot.show((*phase, now.follow_up), self._closing)
        stages = self._stages[: len(now.works)]
        sections = [self._head, self._asking, *stages, self._notice, self._foot]
        self.children = [self._clock, *sections, self.sheet]

    def _opening(self) -> Widgets:
        now = self.round
        repeat = [text(REPEAT)] if now.is_repeat else []
        if now.timer.began or now.is_over:
            return [*repeat, text(f"“{now.script.brief}”", "b")]
        ready = text("The interviewer is ready. You hear the problem when the clock starts.")
        return [*repeat, ready, self.button("Start the clock", self.start)]

    def _questions(self) -> Widgets:
        now = self.round
        if not now.timer.is_running:
            return []
        if now.written is None:
            box = widgets.Textarea(rows=5, placeholder="Your questions", layout={"width": "98%"})
            prompt = text("What do you need to know? Write your questions, one to a line.")
            return [prompt, box, self.button("Ask", lambda: now.write(box.value))]
        if now.covered is None:
            return self._ticking()
        return [self._answer(question) for question in now.script.questions]

    def _ticking(self) -> Widgets:
        now = self.round
        layout = {"width": "auto", "height": "auto"}
        boxes = {
            question: widgets.Checkbox(description=question.text, indent=False, layout=layout)
            for question in now.script.questions
        }

        def tick() -> None:
            now.tick([question for question, box in boxes.items() if box.value])

        yours = [text("Your questions", "b"), *map(text, now.written or ())]
        theirs = [text("Tick each that yours covered, in any words", "b"), *boxes.values()]
        columns = [widgets.VBox(yours, layout=HALF), widgets.VBox(theirs, layout=HALF)]
        both = widgets.HBox(columns, layout={"flex_flow": "row wrap"}).add_class("pk-ticks")
        return [both, self.button("Hear the answers", tick)]

    def _answer(self, question: Question) -> widgets.Widget:
        if question in self.round.asked:
            return text(f"{question.text} “{question.answer}”")
        ask = self.button("Ask it now", partial(self.round.ask, question))
        return row(text(question.text), ask)

    def _stage(self, work: Work) -> Widgets:
        now = self.round
        if not (now.timer.is_running and work.is_open and now.covered is not None):
            return []
        says = text(f"“{work.stage.says}”", "b")
        if work.awaits_plan:
            return [says, *self._planning(work)]
        plan = [text(f"Your plan: {work.technique}; {work.cost}.")] if work.technique else []
        if work.report and work.has_passed_on_the_clock:
            verdict = "Right, but too slow." if work.report.too_slow else "Passed."
            return [says, *plan, text(verdict)]
        hints = work.exercise.hints
        taken = [text(f"Hint: {hint}") for hint in hints[: work.hints]]
        more = self.button("Take a hint", partial(now.take_hint, work))
        more.disabled = work.hints == len(hints)
        return [says, *plan, widgets.HTML(code(_stub(work))), *taken, more]

    def _planning(self, work: Work) -> Widgets:
        technique, cost = _menu("Technique", *TECHNIQUES), _menu("Time", *COSTS)
        commit = self.button("Commit", lambda: self.round.commit(work, technique.value, cost.value))
        prompt = text(f"Before you code this, commit to a plan. {LETTERS}")
        return [prompt, row(technique, cost, commit)]

    def _closing(self) -> Widgets:
        now = self.round
        if now.is_over:
            return [self.button(self._again, self.sit_another)]
        if not now.timer.began:
            return []
        onwards = [self.button("Hear the follow-up", now.hear_follow_up)] if now.follow_up else []
        return [row(*onwards, self.button(FINISH, self.finish))]


def _menu(label: str, *options: str) -> Any:
    style, layout = {"description_width": "initial"}, {"width": "max-content"}
    return widgets.Dropdown(
        description=label, options=[*options, OTHER], value=None, style=style, layout=layout
    )


def _stub(work: Work) -> str:
    """A stub and an example. One name serves all unseen problems, so that one cell can too."""
    exercise = work.exercise
    if exercise.lesson:
        return exercise.stub
    source = f"{exercise.stub}\n# " + exercise.worked_example().replace("\n# ", " is ")
    return source.replace(f"{exercise.function}(", "answer(")


def _sheet(sitting: Round) -> str:
    parts = [paragraph("Your questions", "b"), *map(paragraph, rubric.on_questions(sitting))]
    for work in sitting.works:
        outcome, *remarks = rubric.on_stage(sitting, work)
        answer = f"<summary>Model answer</summary>{code(work.exercise.answer)}"
        parts += [paragraph(outcome, "b"), *map(paragraph, remarks), f"<details>{answer}</details>"]
    return "".join(parts)


def on_paper(script: Script) -> str:
    """The round as Markdown, for a page with no kernel. It names no technique."""
    answers = "\n\n".join(fold(question.text, question.answer) for question in script.questions)
    asking = fold("Write down your own questions, and then compare", answers)
    stages = [
        fold("The follow-up", f"“{stage.says}”") if stage.follow_up else f"“{stage.says}”"
        for stage in script.stages
    ]
    problem = "\n\n".join([f"**“{script.brief}”**", asking, *stages])
    opening = (
        "Run this cell to meet the interviewer. "
        f"Open the problem below only to sit it on paper, in {script.minutes} minutes."
    )
    return f"{opening}\n\n{fold('The problem', problem)}"
