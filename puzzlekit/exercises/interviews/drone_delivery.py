"""`drone_delivery(city, battery)` returns the fewest minutes in which a drone can fly from `S` to
`G`, or `None` if it cannot. It starts with `battery` units of charge. A move goes up, down, left or
right, never onto a `#`, and takes a minute and a unit. Arriving on a `C` fills the battery at once.
It may arrive anywhere with no charge left, and may cross a cell more than once.
"""

from collections import deque
from collections.abc import Iterator
from functools import cache
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, versions
from puzzlekit.exercises.kit.boards import (
    ORDERS,
    WALL,
    as_strings,
    cell_values,
    cells_with,
    map_picture,
    parse,
    views,
)
from puzzlekit.exercises.kit.distances import relaxed_distances
from puzzlekit.exercises.kit.random_boards import weighted_board
from puzzlekit.grid import STEPS, Cell, neighbours_in
from puzzlekit.judge import arg_types
from puzzlekit.judge.interview_script import DIJKSTRA, RICHER_BFS, Plan, Question, Script, Stage
from puzzlekit.search import bellman_ford
from puzzlekit.show import Picture


def drone_delivery(city: list[str], battery: int) -> int | None:
    at = {(r, c): x for r, row in enumerate(city) for c, x in enumerate(row) if x != "#"}
    minutes = {(cell, battery): 0 for cell in at if at[cell] == "S"}  # by (cell, charge)
    queue = deque(minutes)
    while queue:
        (r, c), charge = state = queue.popleft()
        if at[r, c] == "G":
            return minutes[state]
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if near in at and charge > 0:
                after = near, battery if at[near] == "C" else charge - 1
                if after not in minutes:
                    minutes[after] = minutes[state] + 1
                    queue.append(after)
    return None


def by_hops(city: list[str], battery: int, wait: int = 0) -> int | None:
    """A flight as hops from one charger to another, each within the battery's range."""
    (start,), (goal,) = cells_with(city, "S"), cells_with(city, "G")

    def hops(stop: Cell) -> list[tuple[Cell, int]]:
        dist = relaxed_distances([stop], cell_values(city, without=WALL))
        ends = [x for x in cells_with(city, "C", "G") if x in dist and dist[x] <= battery]
        return [(end, dist[end] + wait * (end != goal)) for end in ends]

    return bellman_ford({start: 0}, cache(hops)).dist.get(goal)


def never_charges(city: list[str], battery: int) -> int | None:
    """the chargers are not used"""
    return drone_delivery([row.replace("C", ".") for row in city], battery)


def keeps_a_reserve(city: list[str], battery: int) -> int | None:
    """the drone may not arrive with no charge left, but that is allowed"""
    return drone_delivery(city, battery - 1)


@versions(steps=ORDERS)
def each_cell_once(city: list[str], battery: int, steps: tuple = STEPS) -> int | None:
    """a cell is marked as seen whatever the charge, but a later arrival may have more"""
    sky, seen = cell_values(city, without=WALL), set(cells_with(city, "S"))
    queue = deque((cell, battery, 0) for cell in seen)
    while queue:
        cell, charge, minutes = queue.popleft()
        if city[cell[0]][cell[1]] == "G":
            return minutes
        for r, c in neighbours_in(cell, sky, steps):
            if charge > 0 and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), battery if city[r][c] == "C" else charge - 1, minutes + 1))
    return None


def traps() -> Iterator[Args]:
    """The charger is up a blind alley, so the drone must come back over a cell."""
    return ((as_strings(view), 3) for view in views(parse("S...G/##C##")))


def generate(rng: Random, most: int) -> Args:
    city = weighted_board(rng, most, {".": 8, "#": 2, "C": 2}, "SG")
    return as_strings(city), rng.randint(1, 4)


def valid(city: list[str], *numbers: int) -> bool:
    return "".join(city).count("S") == "".join(city).count("G") == 1


def across_town(n: int) -> list[str]:
    """From corner to corner, with a charger on every third cell of every third row."""
    city = [["." if r % 3 or c % 3 else "C" for c in range(n)] for r in range(n)]
    city[0][0], city[-1][-1] = "S", "G"
    return as_strings(city)


def draw(city: list[str], battery: int) -> Picture:
    return map_picture(city, f"Battery: {battery}")


KINDS = {"city": arg_types.GridArg(".#C", form=as_strings), "battery": arg_types.NumberArg()}

SCRIPT = Script(
    "drone_delivery",
    minutes=35,
    brief="We deliver medicines by drone. The app should say how soon one can be there.",
    questions=[
        Question(
            "How does it move, and how fast?",
            "One cell a minute: up, down, left or right. A # is a tower, and it must go round.",
            "Every move takes the same time.",
        ),
        Question(
            "How does the battery run down?",
            "It starts full, and a move takes one unit. To arrive with none left is fine.",
            "Where the drone can go next depends on its charge, as well as its cell.",
        ),
        Question(
            "Can it recharge on the way?",
            "Yes. A C is a charging pad, and arriving there fills the battery at once.",
            "A later arrival at a cell may be the better one, if it has more charge.",
        ),
        Question(
            "May it cross the same cell twice?",
            "Of course.",
            "A pad may be up a blind alley, so one visited set of cells loses routes.",
        ),
        Question(
            "What if it cannot get there?",
            "Return None, and we will send a bicycle.",
            "The search must end when the states run out, though the drone could circle for ever.",
        ),
    ],
    stages=[
        Stage(
            "drone_delivery",
            "The city is a list of strings. S is our depot, and G is the customer. You also get "
            "the size of the battery, K.",
            Plan(
                {RICHER_BFS: "O(RC · K)", DIJKSTRA: ""},
                "Every move costs a minute, and a state is (cell, charge).",
                k=lambda city, battery: battery,
            ),
        ),
        Stage(
            "drone_timetable",
            "It turns out that charging is not instant. To fill up on a pad takes wait minutes, "
            "however much is left. The drone may also fly over a pad without stopping.",
            Plan(
                {DIJKSTRA: "O(RC · K log RCK)", RICHER_BFS: ""},
                "The states are the same, but the moves now differ in cost. A queue serves only "
                "if the wait is spelt out, minute by minute.",
                k=lambda city, battery, wait: battery,
            ),
            follow_up=True,
        ),
    ],
)

EXERCISE = Exercise(
    drone_delivery,
    examples=[(["S..", "..G"], 5)],
    valid=valid,
    traps=traps,
    generate=generate,
    runs=[(16, 500), (42, 250)],
    kinds=KINDS,
    growth=Growth("an n×n city, with a battery of 6", (6, 12, 21), lambda n: (across_town(n), 6)),
    mistakes=[never_charges, keeps_a_reserve, each_cell_once],
    oracle=by_hops,
    draw=draw,
    level="hard",
    technique="shortest paths",
    place=7,
    hints=[
        "Two flights reach the same cell. Is the earlier one always the better?",
        "Not if the later has more charge. So what must a state hold?",
        "Spread out in rings over (cell, charge), and mark those pairs as seen.",
    ],
    complexity="O(RC · K) time and space, for a battery of K on R rows and C columns.",
    script=SCRIPT,
)
