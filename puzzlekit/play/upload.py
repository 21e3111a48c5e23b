"""The Upload button, and the preview of a file that comes before it replaces the game."""

import math
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from puzzlekit.play.panel import HERE
from puzzlekit.show.templates import render
from puzzlekit.show.values import counted
from puzzlekit.words.game import TooLong
from puzzlekit.words.wordlist import load
from puzzlekit.words.wordlist.columns import layout
from puzzlekit.words.wordlist.entries import Entries, collect, read_rows, refuse_prose
from puzzlekit.words.wordlist.fields import SAMPLE, FieldRow, Unclear

PAGE = 100  # rows
MAX_COLUMNS = 50
SEPARATORS = {
    "\t": "Tab", ",": "Comma", ";": "Semicolon", "|": "Bar", ":": "Colon", " - ": "Dash",
    "=": "Equals sign", " ": "Space", "\n": "None: whole lines",
}  # fmt: skip
ADVICE = {  # by the setting that would settle it
    "encoding": "If it is text, try each Encoding until the words look right.",
    "separator": "To play it as a list, choose a Separator.",
}


class Preview:
    """A file, and the player's choices of how to read it. A choice of None is left to the rules."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name, self.data = name, data
        self.encoding: str | None = None
        self.separator: str | None = None
        self.separators = dict(SEPARATORS)
        self.read()

    def read(self) -> None:
        """Find the rows and columns afresh. If the file is unclear, `problem` says what to do."""
        self.rows: list[FieldRow] = []
        self.problem, self.page, self.pages = "", 1, 1
        try:
            self.table = load.open_table(self.data, self.encoding, self.separator)
            self.columns = layout(self.table)
            if self.separator is None:
                refuse_prose(self.table, self.columns)
        except Unclear as error:
            self.problem = f"This is not ready to play: {error.cause}. {ADVICE[error.setting]}"
            if sign := error.suggestion:
                self.separators.setdefault(sign, f"The sign {sign.strip()}")
        else:
            self.rows = self.table.rows
            self.pages = math.ceil(len(self.rows) / PAGE)
            self.unticked = {row.line for row in self.rows[: self.columns.start]}

    def choose(self, menu: str, value: Any) -> None:
        """Take a menu's value. If Word or Clue is given the other's column, the two swap."""
        if menu in ("Encoding", "Separator"):
            setattr(self, menu.lower(), value)
            self.read()
            return
        word, clue = self.columns.word, self.columns.clue
        if menu == "Word":
            word, clue = value, (word if value == clue else clue)
        elif value != word:
            clue = value
        else:
            word, clue = (int(word == 0) if clue is None else clue), value
        self.columns = self.columns._replace(word=word, clue=clue, is_chosen=True)
        self.problem = ""

    def tick(self, line: int, value: bool) -> None:
        self.unticked = self.unticked - {line} if value else self.unticked | {line}
        self.problem = ""

    def turn_to(self, value: int) -> None:
        self.page = min(max(value, 1), self.pages)

    def entries(self) -> Entries:
        rows = [row for row in self.rows if row.line not in self.unticked]
        return collect(self.table, self.columns, rows)

    def state(self) -> dict[str, Any]:
        """What to draw. A menu is its label, its (value, text) options, and its value."""
        automatic = (None, "Automatic")
        menus: list[tuple[str, list, Any]] = [
            ("Encoding", [automatic, *load.ENCODINGS.items()], self.encoding),
            ("Separator", [automatic, *self.separators.items()], self.separator),
        ]
        state = {"title": self.name, "problem": self.problem, "menus": menus, "rows": []}
        if not self.rows:
            return state
        columns = self._column_options()
        clues = [(None, "None"), *columns] if len(columns) > 1 else [(None, "None")]
        menus[:0] = [("Word", columns, self.columns.word), ("Clue", clues, self.columns.clue)]
        count = counted(len(self.rows) - len(self.unticked), "row")
        page = {"page": self.page, "pages": self.pages, "rows": self._rows_on_page()}
        return state | page | {"title": f"{self.name}: {count} to play"}

    def _column_options(self) -> list[tuple[int, str]]:
        """Each column, named by its heading or else by its first field."""
        rows = self.rows[self.columns.titles :][:SAMPLE]
        width = min(max(len(row.fields) for row in rows), MAX_COLUMNS)
        firsts = (next((row.field(c) for row in rows if row.field(c)), "") for c in range(width))
        return [(c, f"{c + 1}: {first:.20}") for c, first in enumerate(firsts)]

    def _rows_on_page(self) -> list[dict[str, Any]]:
        first = (self.page - 1) * PAGE
        rows = self.rows[first : first + PAGE]
        ticked = [row for row in rows if row.line not in self.unticked]
        entries = iter(read_rows(self.table, self.columns, ticked))
        shown = []
        for i, row in enumerate(rows, first):
            if row.line in self.unticked:
                [(word, clue)] = read_rows(self.table, self.columns, [row])
                word = word or row.text
            else:
                word, clue = next(entries)
            note = "" if word else "no word, so it is skipped"
            if i < self.columns.start:
                note = "looks like a title" if i < self.columns.titles else "looks like a header"
            text = [f"{word:.60}", f"{clue:.120}", note]
            shown.append({"line": row.line, "ticked": row.line not in self.unticked, "text": text})
        return shown


class Upload(anywidget.AnyWidget):
    """`act` runs each step for the game, which shows any error; `load` starts a game on a deck."""

    _esm = (HERE / "upload.js").read_text(encoding="utf-8")
    _css = (HERE / "upload.css").read_text(encoding="utf-8")
    limit = traitlets.Int(load.MAX_BYTES).tag(sync=True)
    state = traitlets.Dict().tag(sync=True)  # empty while there is nothing to preview

    def __init__(
        self, act: Callable[[Callable[[], object]], None], load: Callable[[Entries], None]
    ) -> None:
        super().__init__()
        self._load, self._received = load, b""
        self._preview: Preview | None = None
        self.on_msg(lambda _, message, data: act(lambda: self._step(data, **message)))

    def _step(self, buffers: list[bytes], step: str, **details: Any) -> None:
        try:
            if step == "receive":
                self._receive(buffers[0], **details)
            elif step == "cancel":
                self._preview = None
            elif preview := self._preview:
                steps: dict[str, Callable[..., None]] = {
                    "choose": preview.choose,
                    "tick": preview.tick,
                    "turn": preview.turn_to,
                    "play": lambda: self._play(preview),
                }
                steps[step](**details)
        finally:
            state = self._preview.state() if self._preview else {}
            self.state = state and state | {"html": render("play/upload.html", **state)}

    def _receive(self, piece: bytes, name: str, start: int, last: bool, size: int) -> None:
        self._preview = None
        load.check_size(size)
        self._received = self._received[:start] + bytes(piece)
        if last:
            data, self._received = self._received, b""
            self._preview = Preview(name, data)

    def _play(self, preview: Preview) -> None:
        try:
            self._load(preview.entries())
        except TooLong:
            preview.problem = (
                "Every word is too long for this board. "
                "Choose a larger Size, or another Word column or Separator."
            )
        else:
            self._preview = None
