"""`drone_timetable(city, battery, wait)` returns the fewest minutes in which a drone can fly from
`S` to `G`, or `None` if it cannot. It starts with `battery` units of charge. A move goes up, down,
left or right, never onto a `#`, and takes a minute and a unit. On a `C` it may stop for `wait`
minutes, to fill the battery. It may arrive anywhere with no charge left, and may cross a cell more
than once.
"""

import heapq
from random import Random

from puzzlekit.exercises.interviews import drone_delivery as instant
from puzzlekit.exercises.kit import Args, Exercise, Growth
from puzzlekit.exercises.kit.boards import WALL, cell_values, cells_with
from puzzlekit.grid import neighbours_in
from puzzlekit.judge import arg_types
from puzzlekit.search import bellman_ford


def drone_timetable(city: list[str], battery: int, wait: int) -> int | None:
    at = {(r, c): x for r, row in enumerate(city) for c, x in enumerate(row) if x != "#"}
    heap = [(0, cell, battery) for cell in at if at[cell] == "S"]
    done = set()
    while heap:
        minutes, (r, c), charge = heapq.heappop(heap)
        if at[r, c] == "G":
            return minutes
        if (r, c, charge) in done:
            continue
        done.add((r, c, charge))
        if at[r, c] == "C":
            heapq.heappush(heap, (minutes + wait, (r, c), battery))
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if near in at and charge > 0:
                heapq.heappush(heap, (minutes + 1, near, charge - 1))
    return None


def never_waits(city: list[str], battery: int, wait: int) -> int | None:
    """charging takes no time"""
    return instant.drone_delivery(city, battery)


def always_stops(city: list[str], battery: int, wait: int) -> int | None:
    """the drone stops on every pad that it crosses, but it may fly over"""
    sky, pads = cell_values(city, without=WALL), cells_with(city, "C")

    def moves(state: tuple) -> list[tuple]:
        cell, charge = state
        near = neighbours_in(cell, sky) if charge else []
        return [((x, battery), 1 + wait) if x in pads else ((x, charge - 1), 1) for x in near]

    dist = bellman_ford({(cell, battery): 0 for cell in cells_with(city, "S")}, moves).dist
    goals = cells_with(city, "G")
    return min((cost for (cell, _), cost in dist.items() if cell in goals), default=None)


def traps() -> list[Args]:
    """In the first, the short way needs two stops, and the long way only one."""
    two_ways = ["SC......CG", ".########.", ".....C...."]
    return [(two_ways, 7, 9), *((*args, 2) for args in instant.traps())]


def generate(rng: Random, most: int) -> Args:
    return *instant.generate(rng, most), rng.choice([1, 2, 5, 9])


EXERCISE = Exercise(
    drone_timetable,
    examples=[(["S.C.G"], 2, 5)],
    valid=instant.valid,
    traps=traps,
    generate=generate,
    runs=[(16, 400), (42, 300)],
    kinds=instant.KINDS | {"wait": arg_types.NumberArg()},
    growth=Growth(
        "an n×n city, with a battery of 6", (6, 12, 18), lambda n: (instant.across_town(n), 6, 3)
    ),
    mistakes=[never_waits, always_stops],
    oracle=instant.by_hops,
    draw=lambda city, battery, wait: instant.draw(city, battery),
    level="hard",
    technique="shortest paths",
    place=7,
    hints=[
        "Does your queue still hand you the states in order of time?",
        "Charging is a move of its own, from (cell, charge) to (cell, full). It costs `wait`.",
        "Use a heap, and settle a state when it comes off, not when it goes on.",
    ],
    complexity="O(RCK log RCK) time for a battery of K on R rows and C columns, and O(RCK) space.",
)
