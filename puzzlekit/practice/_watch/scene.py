"""The picture of a moment: a caption, the tables, the strips, the tree of calls and a legend."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PIL import Image

from puzzlekit.practice._watch import panels
from puzzlekit.practice._watch.marks import Marks
from puzzlekit.practice._watch.panels import Panel
from puzzlekit.practice._watch.placing import Slot, pair_at
from puzzlekit.practice._watch.story import RETURNED, Story
from puzzlekit.practice._watch.variables import Variable
from puzzlekit.show import squares, strip, theme, tree, values
from puzzlekit.show.canvas import Canvas, Pen, flow
from puzzlekit.show.legend import Key, legend

WIDEST, NARROWEST, TALLEST, MARGIN, GAP, CAPTION = 680, 440, 440, 8, 16, 64  # pixels
TREE_WIDTH, TREE_LEVELS, STRIP_WIDTH = 300, 7, 300
THIN_RING = 0.36  # of a square: room for a call that has stepped off the board


class Scene:
    """Every part has its place from the start, so nothing jumps as the steps go by."""

    def __init__(self, story: Story, is_tiles: bool) -> None:
        self.story, facts = story, story.facts
        self.panels = [Panel(x, facts.shape_of(x), facts.shape) for x in story.tables]
        self._tables = {x.name for x in story.tables}
        self.main = next((x for x in self.panels if x.table is facts.main), None)
        if not facts.main and (facts.walkers or story.queue or story.sets):
            self.main = Panel(None, facts.shape, facts.shape)
            self.panels.insert(0, self.main)
        for panel in self.panels:
            panel.is_tiles = is_tiles and (panel.table in facts.copies or panel.name == RETURNED)
        self.marks = Marks(story, self.main) if self.main else None
        if self.main and self.marks and self.marks.needs_ring():
            self.main.ring = 1 if is_tiles else THIN_RING
            for panel in self.panels:
                panel.drop = self.main.ring - panel.ring
        self.cell = self._cell_size()
        self._lay_out()

    def _cell_size(self) -> int:
        """The largest that leaves room beside the tables for the tree, unless that is too small."""
        for width, least in [(WIDEST - TREE_WIDTH, 26)] * self.story.has_tree + [(WIDEST, 4)]:
            for cell in range(46, least - 1, -1):
                corners, extent = flow([panel.size(cell) for panel in self.panels], width, GAP)
                is_level = cell <= 34 or not any(corner.imag for corner in corners)
                if extent.real <= width and extent.imag <= TALLEST and is_level:
                    self._tables_width = width
                    return cell
        self._tables_width = WIDEST
        return 4

    def _lay_out(self) -> None:
        """The tree goes beside the tables if it can, and the strips wherever there is room."""
        sizes = [panel.size(self.cell) for panel in self.panels]
        self._corners, tables = flow(sizes, self._tables_width, GAP)
        left, bottom = int(tables.real + GAP) if sizes else 0, int(tables.imag)
        strips, spare = len(self.story.strips) * strip.HEIGHT, WIDEST - left
        self.width, self._strips_at, self._strip_width = max(left - GAP, NARROWEST), 0j, 0
        if self.story.has_tree:
            is_beside = spare >= TREE_WIDTH - GAP
            width, height = self.story.tree.size(spare if is_beside else WIDEST, TREE_LEVELS)
            self._tree_at = complex(left, 0) if is_beside else complex(0, bottom + MARGIN)
            self._tree_size = max(width, NARROWEST - int(self._tree_at.real), 200), height
            self.width = max(self.width, int(self._tree_at.real) + self._tree_size[0])
            if is_beside and strips and left >= 180:
                self._strips_at, self._strip_width = complex(0, bottom + MARGIN), left - GAP
            bottom = max(bottom, int(self._tree_at.imag) + panels.TITLE + height)
        elif strips and spare >= STRIP_WIDTH and sizes:
            self._strips_at, self._strip_width = complex(left, 0), STRIP_WIDTH
            self.width = max(self.width, left + STRIP_WIDTH)
        if not self._strip_width:
            self._strips_at, self._strip_width = complex(0, bottom + MARGIN), self.width
        self._legend = legend(self._keys(), self.width)
        self._legend_top = max(bottom, self._strips_at.imag + strips) + MARGIN
        self.height = CAPTION + self._legend_top + self._legend.height

    def _keys(self) -> list[Key]:
        story, keys = self.story, self.marks.keys() if self.marks else []
        drawn = self._tables
        writes = [x for x in story.facts.writes() if x.place.name in drawn]
        if any(len(x.history) > len(x.rebound) for x in story.tables):
            keys.append(Key("just written", panels.WRITTEN))
        if any(x.name in drawn for use in writes for x in (use.origins or set()) - {use.place}):
            keys.append(Key("read for that write", panels.SOURCE))
        if story.only_reads and any(x.uses for x in story.tables):
            keys.append(Key("being read", panels.SOURCE))
        return keys + story.tree.keys() * story.has_tree

    def image(self, n: int, with_code: bool = True) -> Image.Image:
        """With no code beside it, the picture says nothing of the line that comes next."""
        body = Canvas()
        for panel, corner in zip(self.panels, self._corners):
            body.place(self._panel(panel, n, with_code), corner)
        for i, variable in enumerate(self.story.strips):
            body.place(self._strip(variable, n), self._strips_at + i * strip.HEIGHT * 1j)
        if self.story.has_tree:
            body.place(self._tree(n), self._tree_at)
        body.place(self._legend, self._legend_top * 1j)
        sheet = Canvas(self.width + 2 * MARGIN, self.height)
        sheet.place(self._caption(n), MARGIN)
        sheet.place(body, complex(MARGIN, CAPTION))
        return sheet.image()

    def _caption(self, n: int) -> Canvas:
        """Under it runs a bar of how far we have come, which shows where a GIF leaps ahead."""
        sheet, (said, code) = Canvas(), self.story.caption(n)
        quoted = _wrapped(code, int(self.width / 6.3), 2)
        lines = [(x, 14, theme.INK) for x in _wrapped(said, self.width // 7, 3 - len(quoted))]
        lines += [(x, 12, theme.MUTED) for x in quoted]
        for i, (text, size, colour) in enumerate(lines):
            sheet.text(text, [(13 + 17 * i) * 1j], size, self.width, colour, left=True)
        for share, colour in (1, theme.EMPTY), (n / self.story.end, theme.BLUE):
            sheet.line([59j, 59j + share * self.width], Pen("none", colour, 2))
        return sheet

    def _panel(self, panel: Panel, n: int, with_code: bool) -> Canvas:
        state = self.story.variables(n).get(panel.name)
        if panel.table and state is None:
            is_result = panel.table.history[0][0] == self.story.end
            return Canvas() if is_result else panel.sketch(None, self.cell)
        marks = self.marks if panel is self.main else None
        board = panel.squares(state, self.cell, marks.walls(state) if marks else ())
        if marks:
            marks.draw(board, n, state)
        for step in self.story.steps[n : n + 1]:
            panel.mark_writes(board, self.story.steps[max(n - 1, 0)], step, self._tables)
            if with_code or self.story.only_reads:
                panel.mark_uses(board, step, self.story.only_reads)
        return panel.sketch(board, self.cell)

    def _tree(self, n: int) -> Canvas:
        story, (width, height) = self.story, self._tree_size
        stack = story.steps[n].stack if n < story.end else ()
        drawn = story.tree.sketch(n, stack, width, height // tree.LEVEL)
        is_cut = n == story.end and story.facts.recording.capped
        sheet, title = Canvas(), "the first " * is_cut + story.tree.title
        sheet.text(title, [complex(width / 2, panels.TITLE / 2)], 13, width)
        sheet.place(drawn, complex(round((width - drawn.width) / 2), panels.TITLE))
        return sheet

    def _strip(self, variable: Variable, n: int) -> Canvas:
        state = self.story.variables(n).get(variable.name)
        if state is None:
            return Canvas()
        entries: Sequence[Any] = state.entries
        title = variable.name
        if state.kind is dict:
            entries = [((values.label(key),), value) for key, value in zip(state.keys, state)]
        elif variable.name in self.story.facts.recording.heaps:
            with suppress(TypeError):
                entries, title = sorted(entries), f"{title}, smallest first"
        elif not variable.is_ordered:
            entries = sorted(entries, key=lambda x: (0, x) if type(x) is int else (1, repr(x)))
        if variable.placing and state.kind is not dict:
            entries = [_cell_first(entry, variable.placing.slot) for entry in entries]
        pen = squares.FRONTIER if variable is self.story.queue else strip.PLAIN
        return strip.strip(title, entries, self._strip_width, pen._replace(dashes=()))


def _cell_first(entry: Any, slot: Slot) -> Any:
    """The entry's cell as the code has it, and then what else it carries."""
    pair = pair_at(entry, slot)
    return (pair, *_carried(entry, slot)) if pair else entry


def _carried(entry: tuple, slot: Slot) -> list[Any]:
    i, *inner = slot
    if i < 0:
        return [f"last of {len(entry)}"]
    rest = [*entry[:i], *_carried(entry[i], tuple(inner)), *entry[i + 1 :]] if inner else []
    rest = rest if inner else [*entry[:i], *entry[i + 2 :]]
    return [f"[{len(x)}]" if isinstance(x, tuple) and len(x) > 2 else x for x in rest]


def _wrapped(text: str, width: int, most: int) -> list[str]:
    """A text that is too long loses its middle: of a statement, the end says what is returned."""
    room = width * most - 10 * (most - 1)
    if len(text) > room:
        text = f"{text[: room - 28]} … {text[-25:]}"
    lines = textwrap.wrap(text, width)
    return lines[: most - 1] + [" ".join(lines[most - 1 :])] * (len(lines) >= most)
