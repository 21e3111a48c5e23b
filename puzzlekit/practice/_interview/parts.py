"""What the interview and the drill share: a timer, its face, and the pieces of a screen."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets

from puzzlekit.show.stepper import close_parts

Widgets = list[widgets.Widget]


@dataclass
class Timer:
    """A countdown from `minutes`. It goes by the wall clock, which runs on if a laptop sleeps."""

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
    def used(self) -> float:
        """The minutes that have gone."""
        return ((self.ended or time.time()) - self.began) / 60 if self.began else 0


class Clock(anywidget.AnyWidget):
    """The face of whichever timer `timer()` gives."""

    _esm = Path(__file__).with_name("clock.js").read_text(encoding="utf-8")
    # A stock checkbox cuts a long label short, and only a widget like this can bring a style sheet.
    _css = ".pk-ticks .widget-checkbox label { white-space: normal; }"

    def __init__(self, timer: Callable[[], Timer]) -> None:
        super().__init__()
        self._timer = timer
        self.on_msg(lambda *_: self.tell())

    def tell(self) -> None:
        timer = self._timer()
        self.send({"seconds": 60 * (timer.minutes - timer.used), "running": timer.is_running})


class Section(widgets.VBox):
    """A part of a screen. It is rebuilt only when its state changes, so nothing typed is lost."""

    _state: Any = None
    children: Any

    def show(self, state: tuple, build: Callable[[], Widgets]) -> None:
        if state != self._state:
            old = widgets.Box(self.children)
            self._state, self.children = state, build()
            close_parts(old)
            old.close()


class Screen(widgets.VBox):
    """Controls under a clock. A subclass gives its `_redraw`."""

    def __init__(self, timer: Callable[[], Timer]) -> None:
        super().__init__(layout={"max_width": "60em"})
        self._clock, self._notice = Clock(timer), widgets.HTML()

    def refresh(self) -> None:
        self._redraw()
        self._clock.tell()

    def _redraw(self) -> None:
        raise NotImplementedError

    def button(self, label: str, action: Callable[[], object]) -> widgets.Button:
        """A button that acts and redraws. An error in it would otherwise be invisible."""

        def act(_: object) -> None:
            self._notice.value = ""
            try:
                action()
                self.refresh()
            except Exception as error:
                cause = "" if isinstance(error, ValueError) else f"{type(error).__name__}: "
                self._notice.value = paragraph(f"That did not work: {cause}{error}", "b")

        layout = {"width": "max-content", "flex": "none"}
        button = widgets.Button(description=label, layout=layout)
        button.on_click(act)
        return button


def paragraph(words: str, tag: str = "span") -> str:
    """HTML for plain text, inside this tag."""
    style = "line-height: 1.5; margin: 4px 0; overflow-wrap: anywhere"
    return f'<p class="mathjax_ignore" style="{style}"><{tag}>{escape(words)}</{tag}></p>'


def code(source: str) -> str:
    style = "line-height: 1.4; margin: 6px 0; padding: 6px; white-space: pre-wrap"
    shade = "background: var(--jp-layout-color2)"
    return f'<pre style="{style}; {shade}">{escape(source.rstrip())}</pre>'


def text(words: str, tag: str = "span") -> widgets.HTML:
    return widgets.HTML(paragraph(words, tag))


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})
