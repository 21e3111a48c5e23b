"""The timer and the widgets that the interview and the drill share."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import anywidget
import ipywidgets as widgets

from puzzlekit.show.stepper import close_parts
from puzzlekit.show.templates import render

Widgets = list[widgets.Widget]


@dataclass
class Timer:
    """A countdown from `minutes`. It uses the wall clock, so it runs on while a laptop sleeps."""

    minutes: int
    began: float | None = None
    ended: float | None = None

    def start(self) -> None:
        self.began = self.began or time.time()

    def stop(self) -> None:
        self.ended = self.ended or time.time()

    @property
    def is_running(self) -> bool:
        return bool(self.began and not self.ended)

    @property
    def minutes_used(self) -> float:
        return ((self.ended or time.time()) - self.began) / 60 if self.began else 0


class Clock(anywidget.AnyWidget):
    """Shows the time that is left on a timer."""

    _esm = Path(__file__).with_name("clock.js").read_text(encoding="utf-8")
    # ipywidgets cuts a checkbox's long label short. Only an AnyWidget can add CSS to fix that.
    _css = ".pk-ticks .widget-checkbox label { white-space: normal; }"

    def __init__(self, timer: Timer) -> None:
        super().__init__()
        self.timer = timer
        self.on_msg(lambda *_: self.show(self.timer))

    def show(self, timer: Timer) -> None:
        self.timer = timer
        seconds = 60 * (timer.minutes - timer.minutes_used)
        self.send({"seconds": seconds, "running": timer.is_running})


class Section(widgets.VBox):
    """A part of a screen. It is rebuilt only when its state changes, so typed text is not lost."""

    _state: Any = None
    children: Any

    def show(self, state: tuple, build: Callable[[], Widgets]) -> None:
        if state != self._state:
            old = widgets.Box(self.children)
            self._state, self.children = state, build()
            close_parts(old)
            old.close()


class TimedScreen(widgets.VBox):
    """A clock with controls under it. A subclass defines `refresh`, which redraws the screen."""

    def __init__(self, timer: Timer) -> None:
        super().__init__(layout={"max_width": "60em"})
        self._clock, self._error = Clock(timer), widgets.VBox()

    def button(self, label: str, action: Callable[[], object]) -> widgets.Button:
        """A button that runs `action` and redraws. It shows any error, which Jupyter would hide."""

        def on_click(_: object) -> None:
            self._error.children = []
            try:
                action()
                self.refresh()
            except Exception as error:
                kind = "" if isinstance(error, ValueError) else f"{type(error).__name__}: "
                self._error.children = [paragraph(f"That did not work: {kind}{error}", "bold")]

        layout = {"width": "max-content", "flex": "none"}
        button = widgets.Button(description=label, layout=layout)
        button.on_click(on_click)
        return button


def paragraph(text: str, style: Literal["plain", "bold", "code"] = "plain") -> widgets.HTML:
    return widgets.HTML(render("practice/_interview/paragraph.html", text=text, style=style))


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})
