"""Find an order that clears a board, or prove that there is none.

This is the search of 07_solving, with its memo, safe moves and restarts. Without gravity, a removal
never breaks a line, and that allows two more kinds of pruning. A pair that led to a loss is not
tried again in the same branch: it is "banned". After each ban, a quick test may prove a loss.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations, islice

from puzzlekit.grid import check_board, deadline
from puzzlekit.link.board import Board
from puzzlekit.link.deadlock import Move
from puzzlekit.link.mutable_board import MutableBoard, Pair, Tile

MEMO_BYTES = 100_000_000


def solve(board: Board, *, seconds: float | None = 10) -> list[Move] | None:
    """Moves that clear the board, or None if none do. Raises TimeoutError if it is still unsure.

    >>> solve(Board.parse("12/21")) is None
    True
    """
    tick, rng = deadline(seconds), random.Random(0)
    of_kind = defaultdict(list)
    for tile, (_, kind) in enumerate(check_board(board, Board).items()):
        of_kind[kind].append(tile)
    groups = list(of_kind.values())
    if any(len(group) % 2 for group in groups):
        return None
    dead: set[int] = set()
    failures = 8.0
    while True:  # one bad early move can waste hours, so restart, allowing more dead ends each time
        rng.shuffle(groups)
        for group in groups:
            rng.shuffle(group)
        search = _Search(board, groups, dead, tick)
        if search.decides(int(failures)):
            return None if search.position.cell_of else list(search.position.taken.values())
        failures *= 1.1  # slowly: many short searches find more solutions than a few long ones


class _Search:
    """One depth-first search. A group is the tiles of one kind; `dead` is the memo of losses."""

    def __init__(
        self, board: Board, groups: list[list[Tile]], dead: set[int], tick: Callable[[], None]
    ) -> None:
        self.position, self.groups, self.dead, self.tick = MutableBoard(board), groups, dead, tick
        self.banned: set[Pair] = set()

    def decides(self, failures: int) -> bool:
        """Search. True if it finds a win, or proves a loss, within this many dead ends."""
        stack = [self._branches()]  # a generator for each position, in place of recursion
        while stack and self.position.cell_of and failures:
            if next(stack[-1], False):
                stack.append(self._branches())
            else:
                stack.pop()
                failures -= 1
        is_cleared, is_dead = not self.position.cell_of, not stack
        return is_cleared or is_dead

    def _branches(self) -> Iterator[bool]:
        """Make each move in turn and yield. When the generator is resumed, that move has lost."""
        position, prune = self.position, not self.position.rules.gravity
        key, start, bans = position.key, len(position.taken), []
        if key in self.dead:
            return
        while prune and sum(self._clear_kind(group) for group in self.groups):
            pass
        if not position.cell_of:
            yield True  # cleared by safe moves: stop here, before they are undone
        for a, b in self._moves():
            position.take(a, b)
            yield True
            position.undo(len(position.taken) - 1)
            if prune:  # a win that took this pair later could have taken it now
                bans.append((a, b))
                self.banned.add((a, b))
                if self._is_hopeless():
                    break
        self.banned.difference_update(bans)
        position.undo(start)
        key_bytes = 100 + len(position.home) // 7  # a set's entry, and a bit for each tile
        if len(self.dead) * key_bytes > MEMO_BYTES:
            self.dead.clear()
        self.dead.add(key)

    def _left(self, group: list[Tile]) -> list[Tile]:
        return [tile for tile in group if tile in self.position.cell_of]

    def _moves(self) -> Iterator[Pair]:
        """The legal pairs: first those with at most two turns, which are quick to find."""
        links = self.position.links
        yield from (pair for pair in self._pairs() if links(*pair, quick=True))
        if self.position.quick_turns != self.position.rules.max_turns:
            yield from (p for p in self._pairs() if not links(*p, quick=True) and links(*p))

    def _pairs(self) -> Iterator[Pair]:
        """The equal pairs. The first one rotates, so we do not always start at blocked tiles."""
        turn = len(self.position.taken)
        for k in _rotation(len(self.groups), turn):
            left = self._left(self.groups[k])
            for i in _rotation(len(left), turn):
                for b in left[i + 1 :]:
                    self.tick()
                    if (left[i], b) not in self.banned:
                        yield left[i], b

    def _clear_kind(self, group: list[Tile]) -> bool:
        """Take the last two or four of a kind, if all can be removed now. That is always safe."""
        left = list(islice((t for t in group if t in self.position.cell_of), 5))
        start = len(self.position.taken)
        for a, b in combinations(left if len(left) <= 4 else [], 2):
            self.tick()
            if self.position.links(a, b):
                self.position.take(a, b)
                if not (rest := self._left(left)):
                    return True
                if self.position.links(rest[0], rest[1]):
                    self.position.take(*rest)
                    return True
                self.position.undo(start)
        return False

    def _is_hopeless(self) -> bool:
        """Play an easier game: remove a tile alone if it links to any cell that held its kind.

        If some tile cannot be removed even in that game, the real game is lost.
        """
        obstacles, cell = self.position.obstacles, self.position.cell_of
        turns = self.position.rules.max_turns
        waiting, gone = [(a, left) for left in map(self._left, self.groups) for a in left], []
        while waiting:
            stuck = []
            for a, left in waiting:
                self.tick()
                partners = (b for b in left if self._may_pair(a, b, left))
                if any(obstacles.line(cell[a], cell[b], turns) for b in partners):
                    obstacles.flip(cell[a])
                    gone.append(a)
                else:
                    stuck.append((a, left))
            if len(stuck) == len(waiting):
                break
            waiting = stuck
        for a in gone:
            obstacles.flip(cell[a])
        return bool(waiting)

    def _may_pair(self, a: Tile, b: Tile, left: list[Tile]) -> bool:
        """With four tiles left, a ban on one pair is a ban on the other two as well."""
        if a == b or (a, b) in self.banned or (b, a) in self.banned:
            return False
        return len(left) != 4 or tuple(t for t in left if t != a and t != b) not in self.banned


def _rotation(n: int, start: int) -> Iterator[int]:
    """All of range(n), but beginning at `start` and wrapping round."""
    return (i % n for i in range(start, start + n))
