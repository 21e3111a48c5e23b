"""A set of cells as one int, so that all its cells can take a step at once.

Cell (r, c) is bit `r * width + c`. Then `|` is union, `&` is intersection, and `.bit_count()` is
size. A shift by 1 moves each cell one column, and a shift by `width` one row. The width is one more
than the board's, so a cell that steps off the side lands in a spare column, not in the next row.
"""

from collections.abc import Iterator

from puzzlekit.grid import Cell

Cells = int


def only(cell: Cell, width: int) -> Cells:
    return 1 << (cell[0] * width + cell[1])


def around(cells: Cells, width: int) -> Cells:
    """The neighbours of any of these cells, perhaps with some that are off the board."""
    return (cells << 1) | (cells >> 1) | (cells << width) | (cells >> width)


def each(cells: Cells) -> Iterator[Cells]:
    """Yield each cell as a set of one.

    >>> [bin(cell) for cell in each(0b1010)]
    ['0b10', '0b1000']
    """
    while cells:
        lowest = cells & -cells  # negating an int flips every bit above its lowest 1
        yield lowest
        cells ^= lowest
