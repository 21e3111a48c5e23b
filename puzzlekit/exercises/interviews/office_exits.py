"""`office_exits(plan)` returns how many steps the worst-placed desk is from its nearest exit. `D`
is a desk, `E` an exit, `#` a wall and `.` floor. A step goes up, down, left or right, and never
onto a wall or a desk. The answer is `None` if some desk has no way out, and 0 if there are no
desks.
"""

from collections import deque
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth
from puzzlekit.exercises.kit.boards import WALL, as_strings, cell_values, cells_with, map_picture
from puzzlekit.exercises.kit.distances import relaxed_distances
from puzzlekit.exercises.kit.random_boards import weighted_board
from puzzlekit.grid import KING_STEPS, STEPS, Cell, Steps
from puzzlekit.judge import arg_types
from puzzlekit.judge.interview_script import (
    BFS,
    DIJKSTRA,
    RICHER_BFS,
    Plan,
    Question,
    Script,
    Stage,
)


def office_exits(plan: list[str]) -> int | None:
    at = {(r, c): x for r, row in enumerate(plan) for c, x in enumerate(row) if x != "#"}
    steps = {cell: 0 for cell in at if at[cell] == "E"}
    queue = deque(steps)
    while queue:
        r, c = queue.popleft()
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if near in at and near not in steps:
                steps[near] = steps[r, c] + 1
                if at[near] != "D":  # a route may end at a desk, but not go on through it
                    queue.append(near)
    desks = [cell for cell in at if at[cell] == "D"]
    if any(desk not in steps for desk in desks):
        return None
    return max((steps[desk] for desk in desks), default=0)


def walks(
    plan: list[str], exits: list[Cell], steps: Steps = STEPS, solid: str = "D"
) -> list[int | None]:
    """For each desk, the number of steps to the nearest of these exits."""
    floor = cell_values(plan, without=WALL + solid)
    from_each_desk = [relaxed_distances([desk], floor, steps) for desk in cells_with(plan, "D")]
    return [min((dist[x] for x in exits if x in dist), default=None) for dist in from_each_desk]


def worst(lengths: list) -> int | None:
    return None if None in lengths else max(lengths, default=0)


def desk_by_desk(plan: list[str]) -> int | None:
    return worst(walks(plan, cells_with(plan, "E")))


def one_exit(plan: list[str]) -> int | None:
    """only the first exit is used, but there may be several"""
    return worst(walks(plan, cells_with(plan, "E")[:1]))


def climbs_over_desks(plan: list[str]) -> int | None:
    """a route passes through another desk"""
    return worst(walks(plan, cells_with(plan, "E"), solid=""))


def cuts_corners(plan: list[str]) -> int | None:
    """a step may be diagonal"""
    return worst(walks(plan, cells_with(plan, "E"), KING_STEPS))


def forgets_the_trapped(plan: list[str]) -> int | None:
    """a desk with no way out is left out, but it makes the answer None"""
    return max(filter(None, walks(plan, cells_with(plan, "E"))), default=0)


def generate(rng: Random, most: int) -> Args:
    planted = rng.choice(["", "ED", "EED", "EEED"])
    return (as_strings(weighted_board(rng, most, {".": 12, "#": 2, "D": 2}, planted)),)


def open_plan(n: int) -> Args:
    """Desks in rows, with the exits all along the top."""
    top, desks = ("E.." * n)[:n], ("D." * n)[:n]
    return ([top, *(desks if r % 2 else "." * n for r in range(1, n))],)


SCRIPT = Script(
    "office_exits",
    minutes=30,
    brief="We are moving to a new floor, and the fire officer wants to know how bad it would be "
    "to get out. Can you give her a number?",
    questions=[
        Question(
            "Which number: the average walk, or the worst?",
            "The worst. Count the steps from the desk that has the furthest to go.",
            "It is the thing to compute, and the brief did not say.",
        ),
        Question(
            "Can there be more than one exit?",
            "Yes. Everybody makes for their nearest.",
            "The search then starts from all the exits at once.",
        ),
        Question(
            "How do people move, and what is in their way?",
            "Up, down, left or right. They cannot cross a wall, or anyone else's desk.",
            "A desk is a place to reach, and also an obstacle.",
        ),
        Question(
            "What if somebody cannot get out, or the floor is empty?",
            "If anyone is trapped, return None. With no desks, return 0.",
            "A desk that the search never reaches is easy to overlook.",
        ),
        Question(
            "How large is a floor?",
            "Some 25 cells each way, with well over a hundred desks.",
            "A search from every desk is too slow.",
        ),
    ],
    stages=[
        Stage(
            "office_exits",
            "The plan is a list of strings. D is a desk, E an exit, # a wall, and a dot is floor.",
            Plan(
                {BFS: "O(RC)", DIJKSTRA: "O(RC log RC)"},
                "Every step costs the same, and one search from all the exits serves every desk.",
            ),
        ),
        Stage(
            "office_locked",
            "She says that any one exit may turn out to be locked. People will know which, and "
            "can walk over its cell. What is the worst case now? K is the number of exits.",
            Plan(
                {RICHER_BFS: "O(RC)", BFS: "O(RC · K)", DIJKSTRA: ""},
                "A desk now needs its second nearest exit. Search once for each exit, or let a "
                "state be (cell, exit) and admit two exits to a cell.",
                k=lambda plan: len(cells_with(plan, "E")),
            ),
            follow_up=True,
        ),
    ],
)

EXERCISE = Exercise(
    office_exits,
    examples=[(["E..", "##.", "D.."],)],
    generate=generate,
    runs=[(16, 400), (42, 150)],
    kinds={"plan": arg_types.GridArg(".#DE", form=as_strings)},
    growth=Growth("an n×n office", (6, 12, 24), open_plan),
    mistakes=[one_exit, climbs_over_desks, cuts_corners, forgets_the_trapped],
    oracle=desk_by_desk,
    draw=map_picture,
    technique="shortest paths",
    place=1,
    hints=[
        "There are many desks. Could you search from the other end?",
        "Put every exit in the queue at distance 0, and spread out in rings.",
        "Give a desk its distance, but do not queue it. Afterwards, look for a desk with none.",
    ],
    complexity="O(RC) time and space, on R rows and C columns.",
    script=SCRIPT,
)
