"""A board with marks on it."""

import textwrap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from PIL import Image

from puzzlekit.grid import Cell, Grid, rectangle
from puzzlekit.show import squares, strip, theme, values
from puzzlekit.show.canvas import Canvas, png
from puzzlekit.show.squares import AXIS

TEXT, LEADING, GAP = 14, 20, 8  # pixels


@dataclass(frozen=True, repr=False)
class Picture:
    """A board and what to mark on it. As a cell's last value, it shows itself.

    `board` is a Board of either game, or plain rows of letters or kinds. Marks may lie on the
    border just outside it. `a | b` puts two pictures side by side.

    >>> Picture(["ab", "cd"], "Two letters", path=[(0, 0), (0, 1)])
    <Picture: Two letters>
    """

    board: Any
    caption: str = ""
    _: KW_ONLY
    path: Sequence[Cell] = ()  # blue, and joined in order
    current: Cell | None = None  # orange, with a heavy edge
    frontier: Collection[Cell] = ()  # green, with a dashed edge
    abandoned: Collection[Cell] = ()  # grey, with a cross
    shaded: Collection[Cell] = ()  # darker, as on a chessboard
    lines: Sequence[Sequence[Cell]] = ()  # each is solid red, through its corners
    rays: Sequence[Sequence[Cell]] = ()  # the same, but dashed blue
    notes: Mapping[Cell, object] = field(default_factory=dict)  # a short text on a cell
    walls: Collection[Cell] = ()  # solid and dark
    arrows: Any = ()  # {cell: heading}, or (cell, heading) pairs; a heading is (down, right)
    strips: Mapping[str, Any] = field(default_factory=dict)  # {title: entries}, under the board
    style: str = "tiles"  # or "numbers": each value as it is, shaded by its size

    def __post_init__(self) -> None:
        # Copy now: a search goes on changing its board and its path after we have seen them.
        rows = self.board.rows if isinstance(self.board, Grid) else rectangle(self.board, list)
        vars(self).update(board=rows, notes=dict(self.notes), caption=str(self.caption))
        if self.style not in ("tiles", "numbers"):
            raise ValueError(f'style must be "tiles" or "numbers", not {self.style!r}')
        for name in "path", "frontier", "abandoned", "shaded", "walls":
            vars(self)[name] = tuple(map(tuple, getattr(self, name)))
        for name in "lines", "rays":
            vars(self)[name] = tuple(tuple(map(tuple, line)) for line in getattr(self, name))
        arrows = self.arrows.items() if isinstance(self.arrows, Mapping) else self.arrows
        vars(self)["arrows"] = tuple((tuple(cell), tuple(heading)) for cell, heading in arrows)
        vars(self)["strips"] = {str(title): tuple(x) for title, x in self.strips.items()}
        if strays := _outside(self, margin=1):
            raise ValueError(f"cell {strays[0]} is off the {len(rows)}×{len(rows[0])} board")

    def __or__(self, other: "Picture") -> "PictureRow":
        return PictureRow([self]) | other

    def __repr__(self) -> str:
        return f"<Picture: {self.caption or f'{len(self.board)}×{len(self.board[0])}'}>"

    def _repr_png_(self) -> bytes:
        return PictureRow([self])._repr_png_()


class PictureRow(tuple[Picture, ...]):
    """Pictures side by side."""

    def __or__(self, other: Picture) -> "PictureRow":
        return PictureRow([*self, other]) if isinstance(other, Picture) else NotImplemented

    def __repr__(self) -> str:
        return " | ".join(map(repr, self))

    def _repr_png_(self) -> bytes:
        return png(FrameLayout([self]).image(0))


class FrameLayout:
    """Sizes that leave room for the largest of some frames, so that nothing jumps between them."""

    def __init__(self, frames: Sequence[PictureRow]) -> None:
        self.frames = frames
        pictures = [picture for frame in frames for picture in frame]
        self.ring = int(any(map(_outside, pictures)))
        rows = max(len(picture.board) for picture in pictures) + 2 * self.ring
        cols = max(len(picture.board[0]) for picture in pictures) + 2 * self.ring
        self.across = across = max(map(len, frames))
        self.cell = max(9, min(46, 600 // rows, 780 // (cols * across)))
        strips = max(len(picture.strips) for picture in pictures)
        caption = 440 if strips else 8 * max(len(picture.caption) for picture in pictures)
        self.panel = max(cols * self.cell + 2 * GAP, min(caption, 440, 720 // across)) + 2 * GAP
        self.strips_top = AXIS + rows * self.cell
        self.caption_top = self.strips_top + strips * strip.HEIGHT
        lines = max(len(self._wrap(picture.caption)) for picture in pictures)
        self.height = self.caption_top + lines * LEADING + GAP
        self.scales = [_scale([f[i] for f in frames if i < len(f)]) for i in range(across)]

    def image(self, n: int) -> Image.Image:
        sheet = Canvas(self.across * self.panel, self.height)
        for i, picture in enumerate(self.frames[n]):
            middle = (i + 0.5) * self.panel
            board = self._board(picture, self.scales[i] if picture.style == "numbers" else None)
            sheet.place(board, complex(middle - board.width / 2, AXIS))
            for j, (title, entries) in enumerate(picture.strips.items()):
                cards = strip.strip(title, entries, self.panel - 2 * GAP, squares.FRONTIER)
                top = self.strips_top + j * strip.HEIGHT
                sheet.place(cards, complex(i * self.panel + GAP, top))
            for j, line in enumerate(self._wrap(picture.caption)):
                point = complex(middle, self.caption_top + (j + 0.7) * LEADING)
                sheet.text(line, [point], TEXT, self.panel - GAP)
        return sheet.image()

    def _wrap(self, caption: str) -> list[str]:
        width = int(self.panel / 7.6)
        return [line for part in caption.splitlines() for line in textwrap.wrap(part, width)][:6]

    def _board(self, p: Picture, scale: values.Scale | None) -> Canvas:
        board = squares.Squares(p.board, self.cell, self.ring, scale, p.walls)
        board.mark(p.shaded, squares.SHADED)
        board.mark(p.abandoned, squares.ABANDONED)
        board.mark(p.frontier, squares.FRONTIER)
        board.mark(p.path, squares.PATH)
        board.mark([p.current] if p.current else [], squares.CURRENT)
        board.walk(p.path)
        for ray in p.rays:
            board.join(ray, theme.BLUE, 0, (1, 1.8))
        for line in p.lines:
            board.join(line, theme.RED, 0.33 if line and board.is_full(line[-1]) else 0)
        for cell, heading in p.arrows:
            board.point(cell, heading)
        for cell, note in p.notes.items():
            board.note(cell, str(note))
        sheet = board.sketch()
        sheet.place(board.axes())
        return sheet


def _scale(pictures: list[Picture]) -> values.Scale:
    """One scale for all the frames, so that a number keeps its shade."""
    boards = [picture.board for picture in pictures if picture.style == "numbers"]
    return values.scale_of(x for board in boards for row in board for x in row)


def _outside(p: Picture, margin: int = 0) -> list[Cell]:
    """The marked cells that lie more than `margin` cells outside the board."""
    cells = [*p.path, *p.frontier, *p.abandoned, *p.shaded, *p.walls, *p.notes, p.current or (0, 0)]
    cells += [cell for line in (*p.lines, *p.rays) for cell in line]
    cells += [cell for cell, _ in p.arrows]
    rows, cols = len(p.board) + margin, len(p.board[0]) + margin
    return [(r, c) for r, c in cells if not (-margin <= r < rows and -margin <= c < cols)]
