"""Five minutes of short statements: which technique, and why?"""

import base64
import random
from functools import partial
from typing import Any

import ipywidgets as widgets

from puzzlekit.exercises.drills.cards import CARDS
from puzzlekit.exercises.kit.card import Card
from puzzlekit.judge.exercise import fold
from puzzlekit.judge.interview_script import TECHNIQUES
from puzzlekit.practice._interview.parts import Screen, Section, Timer, Widgets, row, text

MINUTES = 5
ON_PAPER = 6  # cards, for a page with no kernel
QUESTION = "Which technique, and why?"


def drill() -> "Drill":
    """A five-minute drill in choosing a technique. It shows itself, and writes nothing.

    >>> drill()
    <Drill: which technique, and why?>
    """
    return Drill()


class Drill(Screen):
    """The cards come in a random order, and none comes again until all have come."""

    def __init__(self) -> None:
        self._timer = Timer(MINUTES)
        super().__init__(lambda: self._timer)
        self._pack: list[Card] = []
        self._card: Card | None = None
        self._answers: dict[Card, tuple[str, str]] = {}  # the technique chosen, and why
        self._section = Section()
        self.children = [self._clock, self._section, self._notice]
        self.refresh()

    def __repr__(self) -> str:
        return f"<Drill: {QUESTION.lower()}>"

    def _start(self) -> None:
        self._timer, self._answers = Timer(MINUTES), {}
        self._timer.start()
        self._pack = self._pack or random.Random().sample(CARDS, len(CARDS))
        self._next()

    def _next(self) -> None:
        if self._pack and self._timer.used < MINUTES:
            self._card = self._pack.pop()
        else:
            self._card = None
            self._timer.stop()

    def _redraw(self) -> None:
        self._section.show((self._card, len(self._answers)), self._build)

    def _build(self) -> Widgets:
        if self._card is None:
            return self._summary() if self._answers else self._opening()
        statement = text(self._card.statement, "b")
        is_answered = self._card in self._answers
        return [statement, *(self._back if is_answered else self._front)(self._card)]

    def _opening(self) -> Widgets:
        rules = f"You have {MINUTES} minutes, and one short problem at a time. {QUESTION}"
        return [text(rules), self.button("Start the drill", self._start)]

    def _front(self, card: Card) -> Widgets:
        why = widgets.Text(placeholder="Type why, or say it aloud", layout={"width": "98%"})

        def choose(technique: str) -> None:
            self._answers.setdefault(card, (technique, why.value.strip()))

        choices = [self.button(each, partial(choose, each)) for each in TECHNIQUES]
        return [text(f"{QUESTION} Give your reason first."), why, row(*choices)]

    def _back(self, card: Card) -> Widgets:
        chosen, why = self._answers[card]
        yours = [text(f"Your reason: {why}")] if why else []
        layout = {"max_width": "100%", "align_self": "flex-start"}
        picture = widgets.Image(value=card.picture()._repr_png_(), layout=layout)
        lines = [text(_verdict(card, chosen), "b"), *yours, text(card.reason), text(_trap(card))]
        return [*lines, picture, self.button("Next", self._next)]

    def _summary(self) -> Widgets:
        answers = self._answers.items()
        missed = [card for card, (chosen, _) in answers if chosen not in card.techniques]
        score = f"{len(answers) - len(missed)} of {len(answers)}"
        lines = [text(f"The drill is over. Your choice matched on {score}.", "b")]
        lines += [text(f"{card.statement} Use {card.techniques[0]}.") for card in missed]
        return [*lines, self.button("Drill again", self._start)]

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return super()._repr_mimebundle_(**options) | {"text/markdown": _on_paper()}


def _verdict(card: Card, chosen: str) -> str:
    usual = card.techniques[0]
    if chosen == usual:
        return f"✓ Yes: {usual}."
    if chosen in card.techniques:
        return f"✓ You chose {chosen}, which can be made to work. The usual choice is {usual}."
    return f"You chose {chosen}. The usual choice is {usual}."


def _trap(card: Card) -> str:
    return f"Tempting: {card.tempting} It fails on this board. {card.given}".strip()


def _on_paper() -> str:
    """A sample of the cards as Markdown, with their answers folded."""
    sample = random.Random(0).sample(CARDS, ON_PAPER)
    parts = [f"{QUESTION} Here are {ON_PAPER} of the {len(CARDS)}. Run this cell for the drill."]
    for card in sample:
        picture = card.picture()
        data = base64.b64encode(picture._repr_png_()).decode()
        captions = "; ".join(each.caption for each in picture)
        image = f'<img alt="{captions}" src="data:image/png;base64,{data}">'
        answer = f"Use **{card.techniques[0]}**. {card.reason}\n\n{_trap(card)}\n\n{image}"
        parts.append(fold(card.statement, answer))
    return "\n\n".join(parts)
