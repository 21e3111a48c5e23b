"""A board with marks on it, drawn by matplotlib."""

import io
import textwrap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.patches import BoxStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image

from puzzlekit.grid import Cell, Grid, rectangle
from puzzlekit.show import look, values
from puzzlekit.show.glyphs import outline

TEXT, LEADING, GAP = 14, 20, 8  # pixels
SQUARE = BoxStyle.Round(0.1)(-0.36, -0.36, 0.72, 0.72, 1)
CROSS = Path([(-1, -1), (1, 1), (-1, 1), (1, -1)], [Path.MOVETO, Path.LINETO] * 2)


@dataclass(frozen=True, repr=False)
class Picture:
    """A board and what to mark on it. As a cell's last value, it shows itself.

    `board` is a Board of either game, or plain rows of letters or kinds. Marks may lie on the ring
    just outside it. `a | b` puts two pictures side by side.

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
        if strays := _outside(self, margin=1):
            raise ValueError(f"cell {strays[0]} is off the {len(rows)}×{len(rows[0])} board")

    def __or__(self, other: "Picture") -> "Row":
        return Row([self]) | other

    def __repr__(self) -> str:
        return f"<Picture: {self.caption or f'{len(self.board)}×{len(self.board[0])}'}>"

    def _repr_png_(self) -> bytes:
        return Row([self])._repr_png_()


class Row(tuple[Picture, ...]):
    """Pictures side by side."""

    def __or__(self, other: Picture) -> "Row":
        return Row([*self, other]) if isinstance(other, Picture) else NotImplemented

    def __repr__(self) -> str:
        return " | ".join(map(repr, self))

    def _repr_png_(self) -> bytes:
        return png(Easel([self]).image(0))


def png(image: Image.Image, quick: bool = False) -> bytes:
    """A small file, to keep in a notebook; or a `quick` one, to show and throw away."""
    buffer = io.BytesIO()
    if quick:
        image.save(buffer, "png", compress_level=1)
    else:
        image.quantize(256, Image.Quantize.MAXCOVERAGE).save(buffer, "png")
    return buffer.getvalue()


class Easel:
    """A figure with room for the largest of some frames. Its units are pixels, y downwards."""

    def __init__(self, frames: Sequence[Row]) -> None:
        self.frames = frames
        pictures = [picture for frame in frames for picture in frame]
        self.ring = int(any(map(_outside, pictures)))
        rows = max(len(picture.board) for picture in pictures) + 2 * self.ring
        cols = max(len(picture.board[0]) for picture in pictures) + 2 * self.ring
        across = max(map(len, frames))
        self.cell = max(9, min(46, 600 // rows, 780 // (cols * across)))
        caption = max(len(picture.caption) for picture in pictures)
        self.panel = max(cols * self.cell, min(8 * caption, 440, 720 // across)) + 2 * GAP
        self.top = GAP + rows * self.cell
        lines = max(len(self._wrap(picture.caption)) for picture in pictures)
        width, height = across * self.panel, self.top + lines * LEADING + GAP
        self.figure = Figure((width / 72 + 1e-6, height / 72 + 1e-6), 72, facecolor=look.PAPER)
        self.canvas = FigureCanvasAgg(self.figure)
        self.pixels = Affine2D().scale(1 / width, -1 / height).translate(0, 1)

    def image(self, n: int) -> Image.Image:
        self.draw(n)
        self.canvas.draw()
        size = self.canvas.get_width_height()
        return Image.frombytes("RGBA", size, bytes(self.canvas.buffer_rgba())).convert("RGB")

    def draw(self, n: int) -> list[PathCollection]:
        """Put frame n on the figure, as one collection of shapes."""
        self._shapes: list[tuple] = []
        for i, picture in enumerate(self.frames[n]):
            middle = (i + 0.5) * self.panel
            self._left = middle - (len(picture.board[0]) - 1) / 2 * self.cell
            self._draw_board(picture)
            for j, line in enumerate(self._wrap(picture.caption)):
                self._text(line, middle, self.top + (j + 0.7) * LEADING, TEXT, self.panel - GAP)
        paths, faces, edges, widths, styles = zip(*self._shapes)
        shapes = PathCollection(
            paths, facecolors=faces, edgecolors=edges, linewidths=widths, linestyles=[*styles]
        )
        shapes.set(transform=self.pixels + self.figure.transFigure, capstyle="round", snap=False)
        self.figure.artists = [shapes]
        shapes.set_figure(self.figure)
        return [shapes]

    def _wrap(self, caption: str) -> list[str]:
        width = int(self.panel / 7.6)
        return [line for part in caption.splitlines() for line in textwrap.wrap(part, width)][:6]

    def _xy(self, cell: Cell) -> tuple[float, float]:
        return self._left + cell[1] * self.cell, GAP + (cell[0] + self.ring + 0.5) * self.cell

    def _add(self, path: Path, x: float, y: float, size: float, *style: Any) -> None:
        """`style` is the face colour, edge colour, edge width and line style."""
        self._shapes.append(
            (_placed(path, x, y, size), *style, *("none", "none", 0, "-")[len(style) :])
        )

    def _text(self, text: str, x: float, y: float, size: float, room: float) -> None:
        path, width = outline(text)
        size = min(size, room / max(width, 0.01))
        self._add(path, x - width * size / 2, y + 0.35 * size, size, look.INK)

    def _line(self, cells: Sequence[Cell], colour: str, style: Any, end_gap: float) -> None:
        """Join the cells' centres, but stop short at each end, to leave the tiles readable."""
        points = [complex(*self._xy(cell)) for cell in cells]
        for end, next_to in (0, 1), (-1, -2):
            if len(points) > 1 and (towards := points[next_to] - points[end]):
                points[end] += towards / abs(towards) * end_gap * self.cell
        if len(points) > 1:
            line = Path([(point.real, point.imag) for point in points])
            self._shapes.append((line, "none", colour, max(2, self.cell / 12), style))

    def _draw_board(self, p: Picture) -> None:
        size = self.cell
        held = {(r, c): x for r, row in enumerate(p.board) for c, x in enumerate(row)}
        styles: dict[Cell, tuple] = {
            cell: (_colour(x), look.EDGE, 1) if x else (look.EMPTY,) for cell, x in held.items()
        }
        numbers, inks = p.style == "numbers", dict.fromkeys(p.walls, look.PAPER)
        if numbers:
            scale = values.scale_of(x for cell, x in held.items() if cell not in inks)
            styles = {cell: (values.shade(x, scale)[0], look.EDGE, 1) for cell, x in held.items()}
        marks: list[tuple[Collection[Cell], tuple]] = [
            (p.shaded, (look.SHADED, look.EDGE, 1)),
            (p.abandoned, (look.ABANDONED, look.EDGE, 1)),
            (p.frontier, (look.FRONTIER, look.GREEN, 2, (0, (1.5, 2)))),
            (p.path, (look.SKY, look.BLUE, 1.5)),
            ([p.current] if p.current else [], (look.CURRENT, look.INK, 3)),
        ]
        for cells, style in marks:
            styles |= dict.fromkeys(cells, style)
        for cell, style in (dict.fromkeys(p.walls, (look.WALL,)) | styles).items():
            tint = _colour(held[cell]) if _is_kind(held.get(cell)) and not numbers else style[0]
            tint = look.WALL if cell in inks else tint
            self._add(SQUARE, *self._xy(cell), size, tint, *style[1:])
            if style[0] == look.ABANDONED:
                x, y = self._xy(cell)
                self._add(CROSS, x + size * 0.3, y - size * 0.3, size / 14, "none", look.MUTED, 1.5)
        for step in zip(p.path, p.path[1:]):
            self._line(step, look.BLUE, "-", 0.33 if numbers or any(map(held.get, step)) else 0)
        for ray in p.rays:
            self._line(ray, look.BLUE, (0, (1, 1.8)), 0)
        for line in p.lines:
            self._line(line, look.RED, "-", 0.33 if line and held.get(line[-1]) else 0)
        for cell, value in held.items():
            x, y = self._xy(cell)
            if cell in inks:
                continue
            if numbers:
                self._text(values.label(value), x, y, size * 0.42, size * 0.78)
                continue
            text = look.face(value)[0] if _is_kind(value) else str(value)
            if value:
                self._text(text, x, y, size * 0.5, size * 0.7)
            if _is_kind(value) and text != str(value) and size >= 36:
                self._text(str(value), x - size * 0.3, y - size * 0.3, size * 0.25, size * 0.26)
        for cell, note in p.notes.items():
            x, y = self._xy(cell)
            full = held.get(cell) or (numbers and held.get(cell, "") != "")
            shift, part, room = (size * 0.29, 0.26, 0.3) if full else (0, 0.38, 0.8)
            self._text(str(note), x + shift, y + shift, size * part, size * room)


@lru_cache(maxsize=8192)  # most shapes stay put from one frame to the next
def _placed(path: Path, x: float, y: float, size: float) -> Path:
    return Path(np.asarray(path.vertices) * (size, -size) + (x, y), path.codes)


def _is_kind(value: object) -> bool:
    return type(value) is int and value > 0


def _colour(value: Any) -> str:
    return look.face(value)[1] if _is_kind(value) else look.TILE


def _outside(p: Picture, margin: int = 0) -> list[Cell]:
    """The marked cells that lie more than `margin` cells outside the board."""
    cells = [*p.path, *p.frontier, *p.abandoned, *p.shaded, *p.walls, *p.notes, p.current or (0, 0)]
    cells += [cell for line in (*p.lines, *p.rays) for cell in line]
    rows, cols = len(p.board) + margin, len(p.board[0]) + margin
    return [(r, c) for r, c in cells if not (-margin <= r < rows and -margin <= c < cols)]
