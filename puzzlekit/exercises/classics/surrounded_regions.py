"""`surrounded_regions(board)` captures, in place, every region that is closed in. Each cell is the
letter `"X"` or `"O"`, and a region is a group of O's that are joined by their sides. A region with
a cell on the edge of the board is safe. Every other turns to X's. The board is at most 200×200.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows, versions
from puzzlekit.exercises.kit.boards import cells_with, filled, in_every_view, parse, within_limits
from puzzlekit.exercises.kit.islands import FLOOD_SIZES, flood
from puzzlekit.exercises.kit.random_boards import SMALL_RUNS, random_terrain
from puzzlekit.grid import KING_STEPS, STEPS, Cell, Steps, cells_of, neighbours_in
from puzzlekit.judge import arg_types
from puzzlekit.search import components

SOME_SIDES = [sides for n in (2, 3) for sides in combinations(STEPS, n)]


def surrounded_regions(board: list[list[str]]) -> None:
    rows, cols = len(board), len(board[0])
    safe = set()
    for r in range(rows):
        for c in range(cols):
            on_edge = r in (0, rows - 1) or c in (0, cols - 1)
            if on_edge and board[r][c] == "O":
                safe.add((r, c))
    stack = list(safe)
    while stack:
        r, c = stack.pop()
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            inside = 0 <= nr < rows and 0 <= nc < cols
            if inside and board[nr][nc] == "O" and (nr, nc) not in safe:
                safe.add((nr, nc))
                stack.append((nr, nc))
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in safe:
                board[r][c] = "X"


def edge(board: Rows, sides: Steps = STEPS) -> set[Cell]:
    """The cells from which a step to one of these sides leaves the board."""
    cells = set(cells_of(board))
    return {cell for cell in cells if len(neighbours_in(cell, cells, sides)) < len(sides)}


def capture(board: Rows, groups: Iterable[set[Cell]], exits: set[Cell]) -> None:
    for group in groups:
        if group.isdisjoint(exits):
            for r, c in group:
                board[r][c] = "X"


def by_merging(board: Rows) -> None:
    capture(board, components(cells_with(board, "O")), edge(board))


@versions(sides=SOME_SIDES)
def misses_a_side(board: Rows, sides: Steps = ((-1, 0), (0, -1))) -> None:
    """the flood starts from only some of the four edges"""
    capture(board, components(cells_with(board, "O")), edge(board, sides))


def saves_only_the_edge(board: Rows) -> None:
    """only the O's on the edge are kept, and not those that are joined to them"""
    capture(board, [{cell} for cell in cells_with(board, "O")], edge(board))


def escapes_at_corners(board: Rows) -> None:
    """O's that touch only at a corner are joined"""
    capture(board, components(cells_with(board, "O"), KING_STEPS), edge(board))


def captures_lone_cells(board: Rows) -> None:
    """an O is captured only if all its four neighbours are X, so a larger region survives"""
    lone = [region for region in components(cells_with(board, "O")) if len(region) == 1]
    capture(board, lone, edge(board))


def marks_too_late(board: Rows) -> None:
    """a cell is not marked before its neighbours are visited, so two call each other for ever"""
    for cell in edge(board).intersection(cells_with(board, "O")):
        flood(board, cell, "O")
    surrounded_regions(board)


def traps() -> Iterator[Args]:
    small = "X O OO OX/XO XXX/XOX/XXX XOX/XOX/XXX OXX/XOX/XXX OOO/OOO/OOO XXXX/XOOX/XXXX"
    narrow = "XXXX/XOOO/XXXX XXXOX/XOXOX/XXXXX XXXX/XOOX/XOOX/XXXX XXXXX/XOOOX/XOXOX/XXXOX"
    nested = "OOOOO/OXXXO/OXOXO/OXXXO/OOOOO XXXXXXX/OOOOOOX/XXXXXOX/XOOOXOX/XOXXXOX/XOOOOOX/XXXXXXX"
    return in_every_view(f"{small} {narrow} {nested}", str)


def generate(rng: Random, most: int) -> Args:
    """Noise in a frame of X's that has a few gaps. With many, nearly every O would be safe."""
    inner = random_terrain(rng, most * 2 // 3, "O", "X")
    width = len(inner[0]) + 2
    board = [["X"] * width, *(["X", *row, "X"] for row in inner), ["X"] * width]
    for r, c in rng.sample(sorted(edge(board)), rng.choice([1, 1, 2, 3, 8])):
        board[r][c] = "O"
    return (board,)


def lake(n: int) -> Args:
    """O's in a frame of X's, whose only gap is the last cell that a scan would meet."""
    inner = [["X", *row, "X"] for row in filled(n - 2, n - 2, "O")]
    return ([["X"] * n, *inner, ["X"] * (n - 2) + ["O", "X"]],)


EXERCISE = Exercise(
    surrounded_regions,
    examples=[(parse("XXXXX/XOXOO/XOXOX/XXOXX"),)],
    valid=lambda board: within_limits(board, 200, ("X", "O")),
    traps=traps,
    generate=generate,
    runs=SMALL_RUNS,
    kinds={"board": arg_types.GridArg(["X", "O"])},
    output="argument",
    growth=Growth("an n×n board with one large, safe region", FLOOD_SIZES, lake),
    mistakes=[
        misses_a_side,
        saves_only_the_edge,
        escapes_at_corners,
        captures_lone_cells,
        marks_too_late,
    ],
    oracle=by_merging,
    number=130,
    title="Surrounded Regions",
    level="medium",
    technique="flood fill",
    lesson="09_flood_fill",
    place=4,
    hints=[
        "It is easier to find the O's that are safe than those that are captured.",
        "An O is safe if a flood from an O on the edge reaches it. There are four edges.",
        "Flood from all the edge's O's, and mark what you reach. Then go over the board once more, "
        "and capture every O that has no mark.",
    ],
    complexity="O(RC) time and space, on R rows and C columns.",
)
