"""A board that changes in place, for the dealer and the solver."""

from puzzlekit.grid import Cell
from puzzlekit.link.board import Board
from puzzlekit.link.deadlock import Move
from puzzlekit.link.paths import Obstacles

Tile = int  # a tile's number, in reading order; it keeps that number when it falls
Pair = tuple[Tile, Tile]


class MutableBoard:
    """Tiles that can be taken off and put back, without making a new Board each time."""

    def __init__(self, board: Board) -> None:
        self.rules, self.height = board.rules, board.shape[0]
        self.quick_turns = 2 if self.rules.max_turns is None else min(self.rules.max_turns, 2)
        self.home = [cell for cell, _ in board.items()]  # where each tile started
        self.cell_of = dict(enumerate(self.home))  # where each tile that is left stands now
        self.tile_at = {cell: tile for tile, cell in self.cell_of.items()}
        self.taken: dict[Pair, Move] = {}  # in order, with the cells where each pair stood
        self.key = 0  # a bit for each tile taken; it identifies the position, even with gravity
        self.obstacles = Obstacles(board.shape, self.home, board.rules.border)
        self._columns: list[list[Tile]] = [[] for _ in range(board.shape[1])]
        for tile, (_, c) in enumerate(self.home):
            self._columns[c].append(tile)

    def links(self, a: Tile, b: Tile, quick: bool = False) -> bool:
        """Does a line join them? `quick` skips the slow search past two turns."""
        turns = self.quick_turns if quick else self.rules.max_turns
        return self.obstacles.line(self.cell_of[a], self.cell_of[b], turns) is not None

    def take(self, a: Tile, b: Tile) -> None:
        self.taken[a, b] = self.cell_of[a], self.cell_of[b]
        self._flip(a, b)

    def undo(self, keep: int) -> None:
        """Put pairs back, the latest first, until only `keep` pairs are off the board."""
        while len(self.taken) > keep:
            pair, _ = self.taken.popitem()
            self._flip(*pair)

    def _flip(self, a: Tile, b: Tile) -> None:
        """Take this pair off, or put it back if it is off."""
        old_key = self.key
        self.key ^= (1 << a) | (1 << b)
        places = {tile: None if tile in self.cell_of else self.home[tile] for tile in (a, b)}
        if self.rules.gravity and not self.key:  # a board may start with tiles in the air
            places = dict(enumerate(self.home))
        elif self.rules.gravity:  # so the first move makes tiles fall in every column
            for c in {self.home[a][1], self.home[b][1]} if old_key else range(len(self._columns)):
                left = [tile for tile in self._columns[c] if not (self.key >> tile) & 1]
                places |= {tile: (r, c) for r, tile in enumerate(left, self.height - len(left))}
        self._move(places)

    def _move(self, places: dict[Tile, Cell | None]) -> None:
        """Take all these tiles off before we put any down, since one may move to another's cell."""
        moving = [tile for tile in places if places[tile] != self.cell_of.get(tile)]
        for tile in moving:
            if cell := self.cell_of.pop(tile, None):
                del self.tile_at[cell]
                self.obstacles.flip(cell)
        for tile in moving:
            if cell := places[tile]:
                self.cell_of[tile], self.tile_at[cell] = cell, tile
                self.obstacles.flip(cell)
