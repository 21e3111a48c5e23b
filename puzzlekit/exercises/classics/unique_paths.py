"""`unique_paths(m, n)` returns the number of routes from the top left of a grid to the bottom
right, if each step goes right or down. The grid has `m` rows and `n` columns, each from 1 to 100,
and the answer is at most 2,000,000,000.
"""

import math
from collections.abc import Iterator
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, versions
from puzzlekit.exercises.kit.boards import filled, sizes
from puzzlekit.show import Picture


def unique_paths(m: int, n: int) -> int:
    ways = [[0] * n for _ in range(m)]  # how many routes reach each cell
    for r in range(m):
        for c in range(n):
            if r == 0 or c == 0:
                ways[r][c] = 1
            else:
                ways[r][c] = ways[r - 1][c] + ways[r][c - 1]
    return ways[m - 1][n - 1]


def by_choosing(m: int, n: int) -> int:
    """A route is a choice of which of its steps go down."""
    return math.comb(m + n - 2, m - 1)


def takes_a_step_too_many(m: int, n: int) -> int:
    """there are `m` steps down and `n` right, but crossing `m` rows takes only `m - 1`"""
    return by_choosing(m + 1, n + 1)


def starts_from_nothing(m: int, n: int) -> int:
    """no cell is ever given its first route, so every sum is 0"""
    return 0


def swaps_the_sides(m: int, n: int) -> int:
    """the table has `n` rows of `m`, and is then used as `m` rows of `n`"""
    ways = filled(n, m, by_choosing(m, n))
    return ways[m - 1][n - 1]


def runs_off_the_grid(m: int, n: int) -> int:
    """the recursion stops only at the goal, so a route that leaves the grid never ends"""
    if m == n == 1:
        return 1
    return runs_off_the_grid(m - 1, n) + runs_off_the_grid(m, n - 1)


@versions(order=(tuple, reversed, sorted))
def rounds_down(m: int, n: int, order: type = tuple) -> int:
    """the formula is worked out with `/`, and a float such as 104.99999 is then cut to 104"""
    short, long = order((m, n))
    product = 1.0
    for i in range(1, short):
        product *= (long - 1 + i) / i
    return int(product)


def valid(m: int, n: int) -> bool:
    return 1 <= m <= 100 and 1 <= n <= 100 and by_choosing(m, n) <= 2 * 10**9


def traps() -> Iterator[Args]:
    yield from sizes(7, 7)
    yield from [(1, 100), (100, 1), (2, 100), (100, 2)]


def generate(rng: Random, most: int) -> Args:
    m = rng.randint(1, 17)
    n = rng.choice([n for n in range(1, most // m + 1) if valid(m, n)])
    return rng.choice([(m, n), (n, m)])


def draw(m: int, n: int) -> Picture:
    ways = [[by_choosing(r + 1, c + 1) for c in range(n)] for r in range(m)]
    return Picture(ways, "The routes to each cell", current=(m - 1, n - 1), style="numbers")


EXERCISE = Exercise(
    unique_paths,
    examples=[(3, 4)],
    valid=valid,
    traps=traps,
    generate=generate,
    runs=[(60, 100), (500, 150)],
    growth=Growth("an n×n grid", (4, 8, 16), lambda n: (n, n)),
    mistakes=[
        takes_a_step_too_many,
        starts_from_nothing,
        swaps_the_sides,
        runs_off_the_grid,
        rounds_down,
    ],
    oracle=by_choosing,
    draw=draw,
    number=62,
    title="Unique Paths",
    level="medium",
    technique="memos and tables",
    lesson="11_memos_and_tables",
    place=1,
    hints=[
        "Where can a route have been, one step before it reaches a cell?",
        "The routes to a cell are those to the cell above, plus those to the cell on its left. "
        "Plain recursion works out the same cells again and again.",
        "Fill a table row by row. Each cell of the top row and the left column has one route.",
    ],
    complexity="O(mn) time and space, or O(n) space if you keep only one row. The answer is also "
    "`math.comb(m + n - 2, m - 1)`: choose which of the steps go down.",
)
