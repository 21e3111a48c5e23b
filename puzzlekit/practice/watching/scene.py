"""The picture of a moment: a caption, the tables, the tree of calls, a legend and the strips."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PIL import Image

from puzzlekit.practice.watching import calltree, panels
from puzzlekit.practice.watching.marks import Marks
from puzzlekit.practice.watching.panels import Panel
from puzzlekit.practice.watching.placing import pair_at
from puzzlekit.practice.watching.story import Story
from puzzlekit.practice.watching.variables import Variable
from puzzlekit.show import look, squares, strip, tree
from puzzlekit.show.legend import Key, legend
from puzzlekit.show.sketch import Pen, Sketch, flow, text_width

WIDEST, NARROWEST, MARGIN, GAP = 700, 440, 8, 16  # pixels
CAPTION, TALLEST, TREE_WIDTH, TREE_LEVELS, STRIP_WIDTH = 62, 440, 340, 7, 320


class Scene:
    """Every part has its place from the start, so nothing jumps as the steps go by."""

    def __init__(self, story: Story, is_tiles: bool) -> None:
        self.story, facts = story, story.facts
        self.panels = [Panel(x, facts.shape_of(x), facts.shape) for x in story.tables]
        self.main = next((x for x in self.panels if x.table is facts.main), None)
        if not facts.main and (facts.walkers or story.queue or story.sets):
            self.main = Panel(None, facts.shape, facts.shape, "cells")
            self.panels.insert(0, self.main)
        for panel in self.panels:
            panel.is_tiles = is_tiles and panel.table in facts.copies
        self.marks = Marks(story, self.main) if self.main else None
        if self.main and self.marks:
            self.main.ring = self.marks.needs_ring() * (1 if is_tiles else 0.36)
            for panel in self.panels:
                panel.drop = self.main.ring - panel.ring
        self.cell = self._cell_size()
        sizes = [self._room(panel, self.cell) for panel in self.panels]
        spare = WIDEST - int(flow(sizes, WIDEST, GAP)[1].real + GAP if sizes else 0)
        if story.has_tree:
            room = spare if spare >= TREE_WIDTH - 60 else WIDEST
            width, height = story.tree.size(room, TREE_LEVELS)
            sizes.append((min(max(width, 220), room), panels.TITLE + height))
        is_beside = story.strips and not story.has_tree and spare >= STRIP_WIDTH
        if is_beside:
            sizes.append((STRIP_WIDTH, len(story.strips) * strip.HEIGHT))
        self._corners, extent = flow(sizes, WIDEST, GAP)
        self._sizes, self.width = sizes, max(int(extent.real), NARROWEST)
        self._legend = legend(self._keys(), self.width)
        self._legend_top = CAPTION + extent.imag + MARGIN
        self.height = self._legend_top + self._legend.height + MARGIN
        if is_beside:
            self._strips_at, self._strip_width = self._corners[-1] + CAPTION * 1j, STRIP_WIDTH
        else:
            self._strips_at, self._strip_width = (self.height - MARGIN) * 1j, self.width
            self.height += len(story.strips) * strip.HEIGHT

    def _room(self, panel: Panel, cell: int) -> tuple[int, int]:
        width, height = panel.size(cell)
        return max(width, min(round(text_width(panel.title, 13)) + panels.AXIS, 160)), height

    def _cell_size(self) -> int:
        """The largest that leaves room beside the tables for the tree, unless that is too small."""
        for width, least in [(WIDEST - TREE_WIDTH, 30)] * self.story.has_tree + [(WIDEST, 4)]:
            for cell in range(46, least - 1, -1):
                extent = flow([self._room(x, cell) for x in self.panels], width, GAP)[1]
                if extent.real <= width and extent.imag <= TALLEST:
                    return cell
        return 4

    def _keys(self) -> list[Key]:
        story, keys = self.story, self.marks.keys() if self.marks else []
        drawn = {panel.name for panel in self.panels}
        writes = [x for step in story.steps for x in step.uses if x.origins is not None]
        writes = [x for x in writes if x.place.name in drawn]
        if any(len(x.history) > 1 for x in story.tables):
            keys.append(Key("just written", panels.WRITTEN))
        if any(x.name in drawn for use in writes for x in (use.origins or set()) - {use.place}):
            keys.append(Key("read for it", panels.SOURCE))
        if story.has_tree and (memos := [call.memo for call in story.tree.calls if call.memo]):
            keys.append(Key(f"answered from {memos[0]}", calltree.RECALLED))
        return keys

    def image(self, n: int, with_code: bool = True) -> Image.Image:
        """With no code beside it, the picture says nothing of the line that comes next."""
        story, sheet = self.story, Sketch(self.width + 2 * MARGIN, self.height)
        sheet.place(self._caption(n), MARGIN)
        parts = [self._panel(panel, n, with_code) for panel in self.panels]
        parts += [self._tree(n)] if story.has_tree else []
        for part, corner in zip(parts, self._corners):
            sheet.place(part, corner + complex(MARGIN, CAPTION))
        sheet.place(self._legend, complex(MARGIN, self._legend_top))
        for i, variable in enumerate(story.strips):
            sheet.place(self._strip(variable, n), self._strips_at + MARGIN + i * strip.HEIGHT * 1j)
        return sheet.image()

    def _caption(self, n: int) -> Sketch:
        """Under it runs a bar of how far we have come, which shows where a GIF leaps ahead."""
        sheet, (said, code) = Sketch(), self.story.caption(n)
        lines = [(x, 14, look.INK) for x in _wrapped(said, self.width // 7, 1 if code else 3)]
        lines += [(x, 12, look.MUTED) for x in _wrapped(code, int(self.width / 6.3), 2)]
        for i, (text, size, colour) in enumerate(lines):
            sheet.text(text, [(12 + 16.5 * i) * 1j], size, self.width, colour, left=True)
        for share, colour in (1, look.EMPTY), (n / self.story.end, look.BLUE):
            sheet.line([57j, 57j + share * self.width], Pen("none", colour, 2))
        return sheet

    def _panel(self, panel: Panel, n: int, with_code: bool) -> Sketch:
        state = self.story.variables(n).get(panel.name)
        if panel.table and state is None:
            return panel.sketch(None, self.cell)
        marks = self.marks if panel is self.main else None
        board = panel.squares(state, self.cell, marks.walls(state) if marks else ())
        if marks:
            marks.draw(board, n, state)
        for step in self.story.steps[n : n + 1]:
            panel.mark_writes(board, self.story.steps[max(n - 1, 0)], step)
            if with_code or self.story.only_reads:
                panel.mark_uses(board, step)
        return panel.sketch(board, self.cell)

    def _tree(self, n: int) -> Sketch:
        story, (width, height) = self.story, self._sizes[-1]
        stack = story.steps[n].stack if n < story.end else ()
        drawn = story.tree.sketch(n, stack, width, (height - panels.TITLE) // tree.LEVEL)
        is_cut = n == story.end and story.facts.recording.capped
        sheet, title = Sketch(), "the first " * is_cut + story.tree.title
        sheet.text(title, [complex(width / 2, panels.TITLE / 2)], 13, width)
        sheet.place(drawn, complex(round((width - drawn.width) / 2), panels.TITLE))
        return sheet

    def _strip(self, variable: Variable, n: int) -> Sketch:
        state = self.story.variables(n).get(variable.name)
        if state is None:
            return Sketch()
        entries: Sequence[Any] = state.entries
        title = variable.name
        if state.kind is dict:
            entries = [((key,), value) for key, value in zip(state.keys, state)]
        elif variable.name in self.story.facts.recording.heaps:
            with suppress(TypeError):
                entries, title = sorted(entries), f"{title}, smallest first"
        elif not variable.is_ordered:
            entries = sorted(entries, key=lambda x: (0, x) if type(x) is int else (1, repr(x)))
        if variable.placing and state.kind is not dict:
            entries = [_cell_first(entry, variable.placing.slot) for entry in entries]
        pen = squares.FRONTIER if variable is self.story.queue else strip.PLAIN
        return strip.strip(title, entries, self._strip_width, pen._replace(dashes=()))


def _cell_first(entry: Any, slot: tuple[int, ...]) -> Any:
    """The entry's cell as the code has it, and then what else it carries."""
    if not (pair := pair_at(entry, slot)):
        return entry
    i = slot[0]
    if i < 0:
        return pair, f"end of {len(entry)}"
    rest = entry[:i] + entry[i + (2 if len(slot) == 1 else 1) :]
    is_long = [isinstance(x, tuple) and any(isinstance(y, tuple) for y in x) for x in rest]
    return pair, *(f"[{len(x)}]" if long else x for x, long in zip(rest, is_long))


def _wrapped(text: str, width: int, most: int) -> list[str]:
    """A text that is too long loses its middle: of a statement, the end says what is returned."""
    room = width * most - 6 * most + (width // 3 if most == 1 else 0)
    if len(text) > room:
        text = f"{text[: room - 32]} … {text[-29:]}"
    return [text] if most == 1 else textwrap.wrap(text, width)[:most]
