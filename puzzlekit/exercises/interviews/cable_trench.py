"""`cable_trench(ground, house)` returns the least cost of a trench from the cell `house` to any
cell of the bottom row. A trench goes up, down, left or right, and pays for all its cells, the first
and the last too. A cost may be 0. -1 is rock, which cannot be dug, and the house is never on it.
The answer is `None` if there is no way.
"""

import heapq
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows
from puzzlekit.exercises.kit.boards import cell_values, map_picture
from puzzlekit.exercises.kit.random_boards import weighted_board
from puzzlekit.grid import STEPS, Cell, Steps, cells_of
from puzzlekit.judge import arg_types
from puzzlekit.judge.interview_script import DIJKSTRA, Plan, Question, Script, Stage
from puzzlekit.search import bellman_ford, grid_moves
from puzzlekit.show import Picture

ROCK = -1


def cable_trench(ground: list[list[int]], house: tuple) -> int | None:
    rows, cols = len(ground), len(ground[0])
    heap, seen = [(ground[house[0]][house[1]], house)], {house}
    while heap:
        cost, (r, c) = heapq.heappop(heap)
        if r == rows - 1:
            return cost
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and ground[nr][nc] >= 0 and (nr, nc) not in seen:
                seen.add((nr, nc))  # a cell costs the same from any side, so the first way is best
                heapq.heappush(heap, (cost + ground[nr][nc], (nr, nc)))
    return None


def trench(ground: Rows, house: Cell, steps: Steps = STEPS) -> list[Cell]:
    """The cells of a cheapest trench, or [] if there is no trench."""
    prices = cell_values(ground, without=[ROCK])
    tree = bellman_ford({house: prices[house]}, grid_moves(prices, steps))
    ends = [(cost, cell) for cell, cost in tree.dist.items() if cell[0] == len(ground) - 1]
    return tree.route_to(min(ends)[1]) if ends else []


def by_relaxing(ground: Rows, house: Cell, steps: Steps = STEPS) -> int | None:
    cells = trench(ground, house, steps)
    return sum(ground[r][c] for r, c in cells) if cells else None


def never_up(ground: Rows, house: Cell) -> int | None:
    """the trench never goes up, away from the street"""
    return by_relaxing(ground, house, [(0, 1), (1, 0), (0, -1)])


def house_is_free(ground: Rows, house: Cell) -> int | None:
    """the house's own cell is not paid for"""
    cost = cable_trench(ground, house)
    return cost and cost - ground[house[0]][house[1]]


def digs_rock(ground: Rows, house: Cell) -> int | None:
    """rock is dug through"""
    return cable_trench([[max(x, 0) for x in row] for row in ground], house)


def plot(rng: Random, most: int, houses: int) -> Args:
    """Some ground, and houses that tend to be far from the street."""
    ground = weighted_board(rng, most, {ROCK: 2, 0: 1, 1: 4, 2: 1, 5: 1, 9: 2})
    cells = [min(rng.choices(cells_of(ground), k=2)) for _ in range(houses)]
    for r, c in cells:
        ground[r][c] = abs(ground[r][c])
    return ground, *cells


def traps() -> list[Args]:
    over_the_rock = [[1, 1, 1], [1, ROCK, 1], [9, ROCK, 1]]
    mirrored = [row[::-1] for row in over_the_rock]
    return [(over_the_rock, (1, 0)), (mirrored, (1, 2))]


def field(n: int) -> Rows:
    return [[1 + (r * r + 3 * c) % 5 for c in range(n)] for r in range(n)]


def valid(ground: Rows, *houses: Cell) -> bool:
    return all(ground[r][c] != ROCK for r, c in houses)


def draw(ground: Rows, *houses: Cell) -> Picture:
    return map_picture(ground, "A house is green, and rock is dark", ROCK, frontier=houses)


PRICES = arg_types.GridArg([1, 0, ROCK, 9])

SCRIPT = Script(
    "cable_trench",
    minutes=35,
    brief="We lay fibre to people's houses, and the digging is what costs us. Sales want to quote "
    "a price from the survey of the garden.",
    questions=[
        Question(
            "Where must the cable get to?",
            "The street. That is the bottom row, and any cell of it will do.",
            "There are many goals, and the search can stop at the first that it settles.",
        ),
        Question(
            "Which ways may the trench run?",
            "Up, down, left and right, if that is cheaper. Not diagonally.",
            "It may lead away from the street, so no table can be filled row by row.",
        ),
        Question(
            "Which cells do we pay for?",
            "All of them, the house's and the last one too.",
            "The search starts at the house's cost, and not at 0.",
        ),
        Question(
            "Can a cost be zero, or negative?",
            "0 is an old duct, and is free. -1 is not a cost: it is rock, and we cannot dig it.",
            "Taken for a cost, -1 would attract the trench, and break the search.",
        ),
        Question(
            "What if it cannot be done?",
            "Return None.",
            "Rock may shut the house in, and 0 is a real price.",
        ),
    ],
    stages=[
        Stage(
            "cable_trench",
            "The survey is rows of numbers: what it costs to dig each cell. The house is a "
            "(row, column).",
            Plan(
                {DIJKSTRA: "O(RC log RC)"},
                "Steps differ in cost, none is negative, and a route may go in any direction.",
            ),
        ),
        Stage(
            "cable_two_houses",
            "The neighbours want it too. Connect both houses to the street. Two cables can share "
            "a trench, and we pay for a cell only once.",
            Plan(
                {DIJKSTRA: "O(RC log RC)"},
                "Shared trenches meet at one cell. Search from each house and from the street, "
                "and try every cell as that one; or keep the two apart.",
            ),
            follow_up=True,
        ),
    ],
)

EXERCISE = Exercise(
    cable_trench,
    examples=[([[1, 2], [9, 1], [9, 3]], (0, 0))],
    valid=valid,
    traps=traps,
    generate=lambda rng, most: plot(rng, most, 1),
    runs=[(16, 400), (42, 200)],
    kinds={"ground": PRICES, "house": arg_types.CellArg()},
    growth=Growth("an n×n garden", (6, 15, 30), lambda n: (field(n), (0, 0))),
    mistakes=[never_up, house_is_free, digs_rock],
    oracle=by_relaxing,
    draw=draw,
    technique="shortest paths",
    place=4,
    hints=[
        "The trench with the fewest cells need not be the cheapest.",
        "Always extend the cheapest trench that you have so far. A heap will tell you which.",
        "Begin with the house's own cost. Stop when a cell of the bottom row comes off it.",
    ],
    complexity="O(RC log RC) time on R rows and C columns, and O(RC) space.",
    script=SCRIPT,
)
