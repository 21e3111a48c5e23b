"""Every legal move, and whether there is one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from puzzlekit.grid import Cell
from puzzlekit.link.board import Board, check_board

Move = tuple[Cell, Cell]
Lane = int  # a straight run of empty cells; between two tiles that touch, it has no cells


def moves(board: Board) -> Iterator[Move]:
    """Yield each legal move once.

    06_deadlocks tests every equal pair. This sweeps the board instead, and so takes time in
    proportion to the cells and the moves: two tiles link if they can meet in one lane.

    >>> list(moves(Board.parse("121/2..")))
    [((0, 0), (0, 2)), ((0, 1), (1, 0))]
    """
    return _moves(check_board(board))


def is_deadlocked(board: Board) -> bool:
    """True if tiles are left and no move is.

    >>> is_deadlocked(Board.parse("12/21"))
    True
    """
    return next(moves(board), None) is None and board.tiles_left > 0


def _moves(board: Board) -> Iterator[Move]:
    crossing, beside = _lanes(board)
    turns = board.rules.max_turns
    if turns is None:  # lanes that are connected at all count as one
        region: dict[Lane, Lane] = {}
        for lane in list(crossing):
            if lane not in region:
                region |= dict.fromkeys(_spread([lane], len(crossing), crossing), lane)
        beside, turns = [tuple(region.get(lane, lane) for lane in four) for four in beside], 0
    waiting: dict[tuple[Lane, int], list[Cell]] = {}  # earlier tiles, one turn from the lane
    for (b, kind), four in zip(board.items(), beside):
        near = _spread(four, min(turns, 1), crossing)
        far = near if turns == 2 else _spread(four, turns - 1, crossing)
        for a in sorted({a for lane in far for a in waiting.get((lane, kind), ())}):
            yield a, b
        for lane in near:
            waiting.setdefault((lane, kind), []).append(b)


def _spread(lanes: Iterable[Lane], turns: int, crossing: dict[Lane, list[Lane]]) -> set[Lane]:
    """The lanes within so many turns of these."""
    layer = reached = set(lanes)
    while layer and turns > 0:
        layer = {other for lane in layer for other in crossing.get(lane, ())} - reached
        reached |= layer
        turns -= 1
    return reached


def _lanes(board: Board) -> tuple[dict[Lane, list[Lane]], list[tuple[Lane, ...]]]:
    """The lanes that cross each lane, and the four lanes beside each tile, in reading order."""
    ring = (0,) * board.rules.border
    edge = [ring + (0,) * board.shape[1] + ring] * board.rules.border
    rows = edge + [ring + row + ring for row in board.rows] + edge
    # Lanes across count up from 0. Lanes down count down from -1, with a range for each column.
    across, down = 0, [-1 - c * (len(rows) + 1) for c in range(len(rows[0]))]
    crossing: dict[Lane, list[Lane]] = defaultdict(list)
    beside: list[tuple[Lane, ...]] = []
    for row in rows:
        for c, kind in enumerate(row):
            if kind:
                beside.append((across, across + 1, down[c], down[c] - 1))
                across, down[c] = across + 1, down[c] - 1
            else:
                crossing[across].append(down[c])
                crossing[down[c]].append(across)
        across += 1
    return crossing, beside
