"""A game of Lianliankan, as the state machine of 05_game_design."""

import random
import time
from dataclasses import dataclass

from puzzlekit.grid import Cell, check_cell, dice
from puzzlekit.link.board import Board, Rules, check_board, find_path, refusal
from puzzlekit.link.deadlock import Move, is_deadlocked, moves
from puzzlekit.link.deal import arrange, deal
from puzzlekit.link.paths import Line
from puzzlekit.link.solve import solve


@dataclass(frozen=True)
class _News:
    """What the last action did, for a view to show."""

    message: str = ""
    line: Line = ()  # joined the pair that went
    refused: Line = ()  # the best line for a pair that did not go
    hint: tuple[Cell, ...] = ()
    deadlock: Board | None = None  # the position that had to be unlocked


class Game:
    """Click two tiles to remove them. A deadlock is unlocked at once.

    >>> game = Game(Board.parse("1111"))
    >>> for col in 0, 1, 2:
    ...     game.click((0, col))
    >>> game.board, game.selected
    (Board.parse('..11'), (0, 2))
    """

    def __init__(self, board: Board, *, seed: int | None = None) -> None:
        self._start, self._seed = check_board(board), dice(seed).getrandbits(64)
        self._plan: tuple[Board, list[Move]] | None = None  # a position and moves that clear it
        self._unsure: tuple[Board, float | None] | None = None  # the solver's last time-out
        self.selected: Cell | None = None
        self.restart()

    @property
    def won(self) -> bool:
        return self.board.tiles_left == 0

    @property
    def moves_made(self) -> int:
        return len(self._history)

    @property
    def message(self) -> str:
        return self._news.message

    @property
    def seconds(self) -> float:
        """The time from the first click to the last, or to now."""
        return (self._ended or time.monotonic()) - self._began if self._began else 0.0

    def restart(self) -> None:
        self._history: list[Board] = []
        self._began = self._ended = 0.0
        self._arrive(self._start, "Click two equal tiles.")

    def undo(self) -> None:
        if self._history:
            self._arrive(self._history.pop(), "Took back the last move.")
        else:
            self._news = _News("There is no move to take back.")

    def click(self, cell: Cell) -> None:
        a, b = self.selected, check_cell(cell, self.board.shape)
        if not self.board[b]:
            return
        self._began = self._began or time.monotonic()
        if a is None or a == b:
            self.selected, self._news = None if a else b, _News()
        elif line := find_path(self.board, a, b):
            after = self.board.remove(a, b)
            self._history.append(self.board)
            self._follow_plan({a, b}, after)
            self._arrive(after, "", line)
        else:
            reason, best = refusal(self.board, a, b)
            self.selected, self._news = b, _News(f"No link: {reason}.", refused=best)

    def can_win(self, seconds: float | None = 2) -> bool | None:
        """Can this position be cleared without an unlock? None if the solver ran out of time."""
        try:
            again = self._unsure == (self.board, seconds)  # then the same search would stall again
            plan = self._known_plan() or solve(self.board, seconds=0 if again else seconds)
        except TimeoutError:
            self._unsure = self.board, seconds
            self._news = _News("The solver could not tell in time whether you can still win.")
            return None
        if plan is None:
            self._news = _News("No order of moves clears this board as it stands.")
            return False
        self._plan = self.board, plan
        self._news = _News("You can still win." if plan else "You have already won.")
        return True

    def hint(self, seconds: float | None = 2) -> Move | None:
        """A move that keeps the board winnable. Failing that a legal one, and a message says so."""
        self.can_win(seconds)
        plan = self._known_plan()
        if move := plan[0] if plan else next(moves(self.board), None):
            note = "The marked pair is safe." if plan else "The marked pair is legal, at least."
            self.selected, self._news = None, _News(f"{self.message} {note}", hint=move)
        return move

    def _known_plan(self) -> list[Move]:
        return self._plan[1] if self._plan and self._plan[0] == self.board else []

    def _follow_plan(self, pair: set[Cell], after: Board) -> None:
        """A plan outlives its own first move. Without gravity, it outlives any of its moves."""
        plan = self._known_plan()
        for move in plan[:1] if after.rules.gravity else plan:
            if set(move) == pair:
                self._plan = after, [other for other in plan if other is not move]
                return

    def _arrive(self, board: Board, message: str, line: Line = ()) -> None:
        deadlock = None
        if not board.tiles_left:
            message = "You cleared the board!"
        elif is_deadlocked(board):
            try:
                self._plan = arrange(board, random.Random(self._seed + board.tiles_left))
                deadlock, board = board, self._plan[0]
                message = "Deadlock: no move was left, so the tiles have been rearranged."
            except ValueError as cause:
                message = f"Deadlock, and it cannot be unlocked: {cause}."
        self.board, self._news = board, _News(message, line, deadlock=deadlock)
        self.selected = None
        self._ended = time.monotonic() if self.won else 0.0


def dealt_game(shape: tuple[int, int], kinds: int, rules: Rules, seed: int) -> Game:
    """A game on the board that `deal` gives for this seed. Its hints use the dealer's own plan."""
    plain = deal(*shape, kinds, seed=seed, solvable=False, rules=rules)
    board, order = arrange(plain, dice(seed))
    game = Game(board, seed=seed)
    game._plan = board, order
    return game
