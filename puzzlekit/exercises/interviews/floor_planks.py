"""`floor_planks(room, planks)` says whether planks of these lengths can cover every `.` of a room.
A plank is one cell wide, and lies along a row or a column. It is used at most once, and is never
cut. Planks may not overlap, stick out, or cover a `#`. Some may be left over.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth
from puzzlekit.exercises.kit.boards import WALL, as_strings, cells_with, map_picture
from puzzlekit.exercises.kit.random_boards import weighted_board
from puzzlekit.grid import Cell
from puzzlekit.judge import arg_types
from puzzlekit.judge.interview_script import BACKTRACKING, TABLE, Plan, Question, Script, Stage
from puzzlekit.show import Picture

Layout = frozenset[frozenset[Cell]]


def floor_planks(room: list[str], planks: list[int]) -> bool:
    left = Counter(planks)

    def cover(bare: set) -> bool:
        if not bare:
            return True
        r, c = min(bare)  # whatever covers the first bare cell must start on it
        for length in left:
            for dr, dc in (0, 1), (1, 0):
                plank = {(r + i * dr, c + i * dc) for i in range(length)}
                if left[length] and plank <= bare:
                    left[length] -= 1
                    if cover(bare - plank):
                        return True
                    left[length] += 1
        return False

    return cover({(r, c) for r, row in enumerate(room) for c, x in enumerate(row) if x == "."})


def layouts(
    room: list[str], planks: list[int], ways: Iterable[Cell] = ((0, 1), (1, 0))
) -> set[Layout]:
    """Every way to cover the floor. Each plank in turn is left out, or is laid anywhere."""
    floor = set(cells_with(room, "."))
    found: set[Layout] = {frozenset()}
    for n, length in enumerate(planks):
        spots = {
            frozenset((r + i * dr, c + i * dc) for i in range(length))
            for r, c in floor
            for dr, dc in ways
        }
        for laid in list(found):
            bare = floor.difference(*laid)
            if len(bare) <= sum(planks[n:]):
                found |= {laid | {spot} for spot in spots if spot <= bare}
    return {laid for laid in found if not floor.difference(*laid)}


def plank_by_plank(room: list[str], planks: list[int]) -> bool:
    return bool(layouts(room, planks))


def along_rows(room: list[str], planks: list[int]) -> bool:
    """planks lie only along rows, but they may lie along columns too"""
    return bool(layouts(room, planks, [(0, 1)]))


def none_left_over(room: list[str], planks: list[int]) -> bool:
    """every plank must be used, but some may be left over"""
    return sum(planks) == "".join(room).count(".") and floor_planks(room, planks)


def endless_stock(room: list[str], planks: list[int]) -> bool:
    """a plank is used more than once"""
    return floor_planks(room, planks * "".join(room).count("."))


def by_area(room: list[str], planks: list[int]) -> bool:
    """enough wood is taken to be enough, but planks cannot be cut"""
    return sum(planks) >= "".join(room).count(".")


def generate(rng: Random, most: int) -> Args:
    """A room, and at most six planks, with about enough wood."""
    room = as_strings(weighted_board(rng, most, {".": 4, WALL: 1}))
    wanted = "".join(room).count(".") + rng.choice([-1, 0, 0, 0, 2, 3])
    planks: list[int] = []
    while sum(planks) < wanted and len(planks) < 6:
        planks.append(rng.choice([1, 2, 2, 2, 3, 3, 4]))
    return room, planks


def awkward_hall(n: int) -> Args:
    """Planks of 2 cannot cover it, since the two missing corners have one chessboard colour."""
    return ["#" + "." * (n - 1), "." * n, "." * n, "." * (n - 1) + "#"], [2] * (2 * n - 1)


def draw(room: list[str], planks: list[int]) -> Picture:
    return map_picture(room, f"Planks: {planks}")


KINDS = {
    "room": arg_types.GridArg("#.", form=as_strings),
    "planks": arg_types.ListArg(item=arg_types.NumberArg(), fewest=0),
}

SCRIPT = Script(
    "floor_planks",
    minutes=35,
    brief="We sell reclaimed floorboards, in odd lots. A customer draws their room, and we should "
    "tell them whether a lot will do it.",
    questions=[
        Question(
            "May a plank be cut?",
            "Never. They are antiques. Nor may they overlap, or stick out.",
            "If they could be cut, you would only have to add up their lengths.",
        ),
        Question(
            "Which way do the planks lie?",
            "Each is one cell wide, and lies along a row or a column. Mix them as you like.",
            "Each plank has two ways to lie, so the rows cannot be solved one by one.",
        ),
        Question(
            "Must every plank be used, and can we get more?",
            "Some may be left over. But each number is one plank, and there are no more.",
            "You must keep count of the stock, and put a plank back when you lift it.",
        ),
        Question(
            "How large are the rooms and the lots?",
            "Two dozen cells, and a dozen planks. Many are often of the same length.",
            "It is small enough to search, if you try each length once, and not each plank.",
        ),
    ],
    stages=[
        Stage(
            "floor_planks",
            "The room is a list of strings: a dot is floor to cover, and # is a pillar, to leave "
            "clear. The lot is a list of lengths. Yes or no?",
            Plan(
                {BACKTRACKING: "exponential", TABLE: "exponential"},
                "What still fits depends on all that has been laid, so lay a plank, go on, and "
                "lift it if that fails. A memo must have the whole floor in its key.",
            ),
        ),
        Stage(
            "floor_patterns",
            "Customers like a choice. How many different patterns could they lay? Planks of the "
            "same length look alike.",
            Plan(
                {BACKTRACKING: "exponential", TABLE: "exponential"},
                "It is the same search, but it adds up its branches, and must reach each pattern "
                "only once.",
            ),
            follow_up=True,
        ),
    ],
)

EXERCISE = Exercise(
    floor_planks,
    examples=[(["...", "#.."], [2, 3])],
    traps=lambda: [(["....", "...#"], [2, 2, 3]), (["..", "..", ".#"], [2, 3])],
    generate=generate,
    runs=[(9, 400), (14, 150)],
    kinds=KINDS,
    growth=Growth("a 4×n room that planks of 2 cannot cover", (2, 4, 6), awkward_hall),
    mistakes=[along_rows, none_left_over, endless_stock, by_area],
    oracle=plank_by_plank,
    draw=draw,
    technique="backtracking",
    place=6,
    hints=[
        "Do not ask where a plank should go. Ask what should cover a cell.",
        "Whatever covers the first bare cell in reading order starts there: across, or down.",
        "Count the planks of each length. Lay one, recurse, and put it back if that fails.",
    ],
    complexity="O((2D)^P) branches for P planks of D different lengths, each O(RC) on R rows and C "
    "columns.",
    script=SCRIPT,
)
