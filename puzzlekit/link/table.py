"""A board that changes in place, for the dealer and the solver."""

from collections.abc import Iterable

from puzzlekit.grid import Cell
from puzzlekit.link.board import Board
from puzzlekit.link.deadlock import Move
from puzzlekit.link.paths import Obstacles

Tile = int  # a tile's number, in reading order; it keeps that number when it falls


class Table:
    """Tiles that can be taken off and put back, without making a new Board each time."""

    def __init__(self, board: Board) -> None:
        self.rules, self.height = board.rules, board.shape[0]
        self.plain_turns = 2 if self.rules.max_turns is None else min(self.rules.max_turns, 2)
        self.home = [cell for cell, _ in board.items()]
        self.cell = dict(enumerate(self.home))  # only the tiles that are left
        self.tile = {cell: tile for tile, cell in self.cell.items()}
        self.key = 0  # a bit for each tile taken: that fixes the position, even with gravity
        self.obstacles = Obstacles(board.shape, self.home, board.rules.border)
        self._columns: list[list[Tile]] = [[] for _ in range(board.shape[1])]
        for tile, (_, c) in enumerate(self.home):
            self._columns[c].append(tile)

    def links(self, a: Tile, b: Tile, winding: bool = True) -> bool:
        """Does a line join them? Without `winding`, skip the slow search past two turns."""
        turns = self.rules.max_turns if winding else self.plain_turns
        return self.obstacles.line(self.cell[a], self.cell[b], turns) is not None

    def take(self, a: Tile, b: Tile) -> Move:
        """Remove a pair, and give the cells where it stood."""
        move, first = (self.cell[a], self.cell[b]), not self.key
        self.key |= 1 << a | 1 << b
        self._update([a, b], first)
        return move

    def put_back(self, tiles: list[Tile]) -> None:
        for tile in tiles:
            self.key ^= 1 << tile
        self._update(tiles, not self.key)

    def _update(self, tiles: list[Tile], everywhere: bool) -> None:
        """Bring the cells into line with the key. The first move settles every column."""
        if not self.rules.gravity:
            return self._place(tiles, {t: self.home[t] for t in tiles if not self.key >> t & 1})
        gone = {t for t in tiles if self.key >> t & 1}
        for c in range(len(self._columns)) if everywhere else {self.home[t][1] for t in tiles}:
            left = [t for t in self._columns[c] if (t in self.cell or t in tiles) and t not in gone]
            fallen = [(r, c) for r in range(self.height - len(left), self.height)]
            places = dict(zip(left, fallen if self.key else [self.home[t] for t in left]))
            moved = [t for t in self._columns[c] if self.cell.get(t) != places.get(t)]
            self._place(moved, {t: places[t] for t in moved if t in places})

    def _place(self, lifted: Iterable[Tile], places: dict[Tile, Cell]) -> None:
        for tile in lifted:
            if cell := self.cell.pop(tile, None):
                del self.tile[cell]
                self.obstacles.flip(cell)
        for tile, cell in places.items():
            self.cell[tile], self.tile[cell] = cell, tile
            self.obstacles.flip(cell)
