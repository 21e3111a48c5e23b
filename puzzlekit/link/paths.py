"""The geometry of lines between tiles, whatever their kinds."""

import copy
from collections.abc import Iterable, Iterator

from puzzlekit.grid import Cell

Line = tuple[Cell, ...]  # (a, corner, ..., b)
PAD = 2  # row or column i is bit i + PAD, which leaves room for the ring and a wall beyond it


class Obstacles:
    """Where a line cannot go: a bit mask for each row and column, as in 04_two_turn_paths.

    Unlike the lesson's, the masks include a wall, so no ray needs a bounds check.
    """

    def __init__(self, shape: tuple[int, int], tiles: Iterable[Cell], border: bool) -> None:
        height, width = shape
        walls = [1 << PAD - 1 - border | 1 << PAD + side + border for side in (width, height)]
        self.rows, self.cols = [walls[0]] * (height + 2 * PAD), [walls[1]] * (width + 2 * PAD)
        for cell in tiles:
            self.flip(cell)

    def flip(self, cell: Cell) -> None:
        """Put a tile on an empty cell, or take one off."""
        r, c = cell[0] + PAD, cell[1] + PAD
        self.rows[r] ^= 1 << c
        self.cols[c] ^= 1 << r

    def without(self, a: Cell, b: Cell) -> "Obstacles":
        after = copy.copy(self)
        after.rows, after.cols = self.rows.copy(), self.cols.copy()
        after.flip(a)
        after.flip(b)
        return after

    def stops(self, cell: Cell, axis: int) -> tuple[int, int]:
        """The nearest obstacle on each side: their rows for axis 0, or their columns for axis 1."""
        mask = (self.rows if axis else self.cols)[cell[1 - axis] + PAD]
        ray = _ray(mask, cell[axis] + PAD)
        return (ray & -ray).bit_length() - 2 - PAD, ray.bit_length() - PAD

    def exposed(self) -> Iterator[Cell]:
        """Yield the tiles that have an empty cell beside them, or are in the top or bottom row."""
        edges = self.rows[0]  # no tile is ever in this row, so it shows just the walls
        for r in range(PAD, len(self.rows) - PAD):
            row = self.rows[r]
            enclosed = row << 1 & row >> 1 & self.rows[r - 1] & self.rows[r + 1]
            tiles = row & ~enclosed & ~edges
            while tiles:
                yield r - PAD, (tiles & -tiles).bit_length() - 1 - PAD
                tiles &= tiles - 1

    def line(self, a: Cell, b: Cell, max_turns: int | None) -> Line | None:
        """The shortest of the lines from a to b that have the fewest turns, or None."""
        (ra, ca), (rb, cb), best = a, b, None
        if ra != rb and (c := _crossing(self.rows, ra, ca, rb, cb)) is not None:
            best = tuple(dict.fromkeys([a, (ra, c), (rb, c), b]))
        if ca != cb and (r := _crossing(self.cols, ca, ra, cb, rb)) is not None:
            other = tuple(dict.fromkeys([a, (r, ca), (r, cb), b]))
            best = min(best, other, key=cost) if best else other
        if best:
            return best if max_turns is None or len(best) - 2 <= max_turns else None
        return self._winding_line(a, b, max_turns) if max_turns is None or max_turns > 2 else None

    def _winding_line(self, a: Cell, b: Cell, max_turns: int | None) -> Line | None:
        """Breadth-first search by turns. A state is a cell and the axis on which we leave it."""
        # Each state keeps its shortest way there: (length, corner, the way to the corner before).
        layer: dict[tuple[Cell, int], tuple] = {(a, axis): (0, a, ()) for axis in (0, 1)}
        seen, turns = set(layer), 0
        while layer and (max_turns is None or turns <= max_turns):
            reached: dict[tuple[Cell, int], tuple] = {}
            for (cell, axis), way in layer.items():
                low, high = self.stops(cell, axis)
                for i in range(low, high + 1):
                    end = (cell[0], i) if axis else (i, cell[1])
                    state, length = (end, 1 - axis), way[0] + abs(i - cell[axis])
                    fresh = (low < i < high or end == b) and i != cell[axis] and state not in seen
                    if fresh and (state not in reached or length < reached[state][0]):
                        reached[state] = (length, end, way)
            if arrivals := [reached[b, axis] for axis in (0, 1) if (b, axis) in reached]:
                way, corners = min(arrivals, key=lambda way: way[0]), []
                while way:
                    _, corner, way = way
                    corners.append(corner)
                return tuple(reversed(corners))
            seen.update(reached)
            layer, turns = reached, turns + 1
        return None


def _ray(mask: int, i: int) -> int:
    """Bit i, and the run of clear bits on each side of it."""
    above = mask & -(2 << i)
    return (above & -above) - (1 << (mask & (1 << i) - 1).bit_length())


def _crossing(masks: list[int], ra: int, ca: int, rb: int, cb: int) -> int | None:
    """The best column for a segment that joins the rays along rows ra and rb, or None.

    Given the columns' masks and swapped coordinates, it finds the best row instead.
    """
    ra, ca, rb, cb = ra + PAD, ca + PAD, rb + PAD, cb + PAD
    clear = _ray(masks[ra], ca) & _ray(masks[rb], cb)
    if not clear:
        return None
    for mask in masks[ra + 1 : rb] if ra < rb else masks[rb + 1 : ra]:
        if not (clear := clear & ~mask):
            return None
    # A tile's own column saves a turn. Otherwise, the nearer the middle, the shorter the line.
    if own := clear & (1 << ca | 1 << cb):
        return own.bit_length() - 1 - PAD
    middle = (ca + cb) // 2
    right, left = clear & -(2 << middle), clear & (2 << middle) - 1
    nearest = [bits.bit_length() - 1 for bits in (left, right & -right) if bits]
    return min(nearest, key=lambda c: abs(c - ca) + abs(c - cb)) - PAD


def cost(line: Line) -> tuple[int, int]:
    """Fewer corners come first, and then less length."""
    return len(line), sum(abs(p[0] - q[0]) + abs(p[1] - q[1]) for p, q in zip(line, line[1:]))
