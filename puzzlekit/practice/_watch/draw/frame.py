"""The whole picture of one step: a caption, tables, strips of cards, the call tree and a legend."""

from collections.abc import Sequence
from contextlib import suppress
from textwrap import wrap
from typing import Any

from puzzlekit.show import squares, strip, theme, tree, values
from puzzlekit.show.canvas import Canvas, Pen, flow
from puzzlekit.show.squares import Key, legend

from ..analyse.locate_cells import CellFormat, Position
from ..analyse.variables import Variable
from .captions import Captions
from .marks import BoardMarks
from .selection import RETURNED, Selection
from .tables import READ, TITLE, WRITTEN, TableView

MAX_WIDTH, MIN_WIDTH, MAX_HEIGHT, MARGIN, GAP, CAPTION = 680, 440, 440, 8, 16, 64  # pixels
TREE_WIDTH, TREE_LEVELS, STRIP_WIDTH = 300, 7, 300
THIN_BORDER = 0.36  # of a cell: room to mark a call that is just outside the board


class FramePainter:
    """Lays out all the parts once, so that nothing moves from one picture to the next."""

    def __init__(self, selection: Selection, last_caption: str, is_tiles: bool) -> None:
        self._selection, analysis = selection, selection.analysis
        self.captions = Captions(selection, last_caption)
        self._table_names = {x.name for x in selection.tables}
        self._views = [TableView(x, analysis.shape_of(x), analysis.shape) for x in selection.tables]
        if not analysis.board and (analysis.call_formats or selection.queue or selection.sets):
            self._views.insert(0, TableView(None, analysis.shape, analysis.shape))
        for view in self._views:
            view.is_tiles = is_tiles and (view.table in analysis.copies or view.name == RETURNED)
        self._board = next((x for x in self._views if x.table is analysis.board), None)
        self._marks = BoardMarks(selection, self._board) if self._board else None
        if self._board and self._marks and self._marks.needs_border():
            self._board.border = 1 if is_tiles else THIN_BORDER
            for view in self._views:
                view.drop = self._board.border - view.border
        self._lay_out(*self._fit_tables())

    def _fit_tables(self) -> tuple[int, int]:
        """The largest cell size, and the tables' width. Leave room for the tree, if possible."""
        beside_tree = [(MAX_WIDTH - TREE_WIDTH, 26)] if self._selection.has_tree else []
        for width, smallest in [*beside_tree, (MAX_WIDTH, 4)]:
            for cell_size in range(46, smallest - 1, -1):
                corners, extent = flow([view.size(cell_size) for view in self._views], width, GAP)
                is_one_row = not any(corner.imag for corner in corners)
                fits = extent.real <= width and extent.imag <= MAX_HEIGHT
                if fits and (is_one_row or cell_size <= 34):
                    return cell_size, width
        return 4, MAX_WIDTH

    def _lay_out(self, cell_size: int, tables_width: int) -> None:
        """The tree goes beside the tables if it fits. The strips go wherever there is room."""
        self._cell_size, sizes = cell_size, [view.size(cell_size) for view in self._views]
        self._corners, extent = flow(sizes, tables_width, GAP)
        left, bottom = int(extent.real + GAP) if sizes else 0, int(extent.imag)
        strips_height, spare = len(self._selection.strips) * strip.HEIGHT, MAX_WIDTH - left
        self._width, self._strips_at, self._strip_width = max(left - GAP, MIN_WIDTH), 0j, 0
        if self._selection.has_tree:
            is_beside = spare >= TREE_WIDTH - GAP
            room = spare if is_beside else MAX_WIDTH
            width, height = self._selection.tree.size(room, TREE_LEVELS)
            self._tree_at = complex(left, 0) if is_beside else complex(0, bottom + MARGIN)
            self._tree_size = max(width, MIN_WIDTH - int(self._tree_at.real), 200), height
            self._width = max(self._width, int(self._tree_at.real) + self._tree_size[0])
            if is_beside and strips_height and left >= 180:
                self._strips_at, self._strip_width = complex(0, bottom + MARGIN), left - GAP
            bottom = max(bottom, int(self._tree_at.imag) + TITLE + height)
        elif strips_height and spare >= STRIP_WIDTH and sizes:
            self._strips_at, self._strip_width = complex(left, 0), STRIP_WIDTH
            self._width = max(self._width, left + STRIP_WIDTH)
        if not self._strip_width:
            self._strips_at, self._strip_width = complex(0, bottom + MARGIN), self._width
        self._legend = legend(self._legend_keys(), self._width)
        self._legend_top = max(bottom, self._strips_at.imag + strips_height) + MARGIN

    def _legend_keys(self) -> list[Key]:
        selection, keys = self._selection, self._marks.legend_keys() if self._marks else []
        writes = [x for x in selection.analysis.writes if x.location.name in self._table_names]
        inputs = {x.name for write in writes for x in write.inputs or () if x != write.location}
        if any(len(x.history) > len(x.rebound) for x in selection.tables):
            keys.append(Key("just written", WRITTEN))
        if inputs & self._table_names:
            keys.append(Key("used for the new value", READ))
        if selection.only_reads and any(x.lookups for x in selection.tables):
            keys.append(Key("being read", READ))
        return keys + selection.tree.legend_keys() * selection.has_tree

    def draw(self, n: int, marks_next_line: bool = False) -> Canvas:
        """Picture n. The next line's cells are marked only where the source code is shown too."""
        body = Canvas()
        for view, corner in zip(self._views, self._corners):
            body.place(self._table(view, n, marks_next_line), corner)
        for i, variable in enumerate(self._selection.strips):
            body.place(self._strip(variable, n), self._strips_at + i * strip.HEIGHT * 1j)
        if self._selection.has_tree:
            stack = self._selection.steps[n].stack if n < self._selection.end else ()
            width, height = self._tree_size
            drawn = self._selection.tree.draw(n, stack, width, height // tree.LEVEL, least=width)
            body.place(drawn, self._tree_at)
        body.place(self._legend, self._legend_top * 1j)
        canvas = Canvas(self._width + 2 * MARGIN, CAPTION + self._legend_top + self._legend.height)
        canvas.place(self._caption(n), MARGIN)
        canvas.place(body, complex(MARGIN, CAPTION))
        return canvas

    def _caption(self, n: int) -> Canvas:
        """The caption has a progress bar under it, which shows when a GIF skips some steps."""
        canvas, width, (text, code) = Canvas(), self._width, self.captions.caption(n)
        code_lines = wrap(code, int(width / 6.3), max_lines=2)
        text_lines = wrap(text, width // 7, max_lines=3 - len(code_lines))
        lines = [(x, 14, theme.INK) for x in text_lines]
        lines += [(x, 12, theme.MUTED) for x in code_lines]
        for i, (line, size, colour) in enumerate(lines):
            canvas.text(line, [(13 + 17 * i) * 1j], size, width, colour, left=True)
        for share, colour in (1, theme.EMPTY), (n / self._selection.end, theme.BLUE):
            canvas.line([59j, 59j + share * width], Pen("none", colour, 2))
        return canvas

    def _table(self, view: TableView, n: int, marks_next_line: bool) -> Canvas:
        selection, state = self._selection, self._selection.state(view.name, n)
        if view.table and state is None:
            is_result = view.table.history[0][0] == selection.end
            return Canvas() if is_result else view.draw(None, self._cell_size)
        marks = self._marks if view is self._board else None
        cells = view.squares(state, self._cell_size, marks.walls(state) if marks else ())
        if marks:
            marks.draw(cells, n, state)
        for step in selection.steps[n : n + 1]:
            view.mark_last_write(cells, selection.steps[max(n - 1, 0)], step, self._table_names)
            if marks_next_line or selection.only_reads:
                view.mark_next_line(cells, step, outlined=selection.only_reads)
        return view.draw(cells, self._cell_size)

    def _strip(self, variable: Variable, n: int) -> Canvas:
        if (state := self._selection.state(variable.name, n)) is None:
            return Canvas()
        entries: Sequence[Any] = state.entries
        title = variable.name
        if state.kind is dict:
            entries = [((values.label(key),), value) for key, value in zip(state.keys, state)]
        elif variable.name in self._selection.analysis.recording.heaps:
            with suppress(TypeError):
                entries, title = sorted(entries), f"{title}, smallest first"
        elif not variable.is_ordered:
            entries = sorted(entries, key=lambda x: (0, x) if type(x) is int else (1, repr(x)))
        if variable.cell_format and state.kind is not dict:
            entries = [_cell_first(entry, variable.cell_format) for entry in entries]
        pen = squares.FRONTIER if variable is self._selection.queue else strip.PLAIN
        return strip.strip(title, entries, self._strip_width, pen._replace(dashes=()))


def _cell_first(entry: Any, cell_format: CellFormat) -> Any:
    """Rearrange an entry for its card: `(d, r, c)` becomes `((r, c), d)`."""
    pair = cell_format.pair(entry)
    return (pair, *_other_values(entry, cell_format.position)) if pair else entry


def _other_values(entry: tuple, position: Position) -> list[Any]:
    i, inner = position[0], position[1:]
    if i < 0:
        return [f"last of {len(entry)}"]
    after = [*_other_values(entry[i], inner), *entry[i + 1 :]] if inner else entry[i + 2 :]
    others = *entry[:i], *after
    return [f"[{len(x)}]" if isinstance(x, tuple) and len(x) > 2 else x for x in others]
