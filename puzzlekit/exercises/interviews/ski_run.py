"""`ski_run(slope)` returns the best score of a run from any cell of the top row to any of the
bottom row. Each move goes down one row, and at most one column to either side. A run scores every
cell that it is on, and a score may be negative. `None` is a tree, which a run must avoid. The
answer is `None` if there is no run.
"""

from collections.abc import Iterator
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows
from puzzlekit.exercises.kit.boards import cell_values, map_picture
from puzzlekit.exercises.kit.random_boards import weighted_board
from puzzlekit.grid import Cell, neighbours_in
from puzzlekit.judge import arg_types
from puzzlekit.judge.interview_script import TABLE, Plan, Question, Script, Stage
from puzzlekit.show import Picture

DOWNHILL = (1, -1), (1, 0), (1, 1)


def ski_run(slope: list[list]) -> int | None:
    best = {c: x for c, x in enumerate(slope[0]) if x is not None}  # for a run that ends there
    for row in slope[1:]:
        above, best = best, {}
        for c, x in enumerate(row):
            ways = [above[k] for k in (c - 1, c, c + 1) if k in above]
            if ways and x is not None:
                best[c] = max(ways) + x
    return max(best.values(), default=None)


def runs(slope: Rows, steps: tuple[Cell, ...] = DOWNHILL) -> Iterator[list[Cell]]:
    """Every run from the top to the bottom."""
    snow = cell_values(slope, without=[None])
    waiting = [[(0, c)] for c, x in enumerate(slope[0]) if x is not None]
    while waiting:
        run = waiting.pop()
        if len(run) == len(slope):
            yield run
        waiting += [[*run, cell] for cell in neighbours_in(run[-1], snow, steps)]


def score(slope: Rows, run: list[Cell]) -> int:
    return sum(slope[r][c] for r, c in run)


def by_every_run(slope: Rows) -> int | None:
    return max((score(slope, run) for run in runs(slope)), default=None)


def from_the_corner(slope: Rows) -> int | None:
    """a run always starts at the top left, but it may start anywhere in the top row"""
    return max((score(slope, run) for run in runs(slope) if run[0] == (0, 0)), default=None)


def straight_down(slope: Rows) -> int | None:
    """a run never moves to the side"""
    return max((score(slope, run) for run in runs(slope, ((1, 0),))), default=None)


def through_trees(slope: Rows) -> int | None:
    """a tree is taken for a cell that scores 0"""
    return ski_run([[x or 0 for x in row] for row in slope])


def never_negative(slope: Rows) -> int | None:
    """the best score starts at 0, but every run may score less"""
    best = ski_run(slope)
    return best and max(best, 0)


def generate(rng: Random, most: int) -> Args:
    return (weighted_board(rng, most, {None: 2, -7: 1, -2: 1, 0: 1, 1: 2, 3: 2, 4: 1, 9: 1}),)


def mountain(n: int) -> Rows:
    return [[(3 * r + 5 * c) % 7 - 2 for c in range(n)] for r in range(n)]


def draw(slope: Rows) -> Picture:
    return map_picture(slope, "A dark cell is a tree", wall=None)


SCORES = arg_types.GridArg([0, 1, -1, None])

SCRIPT = Script(
    "ski_run",
    minutes=30,
    brief="In our skiing game you pick up points on the way down. At the end we want to show the "
    "player what a perfect run would have scored.",
    questions=[
        Question(
            "Where does a run start and end?",
            "Anywhere in the top row, and anywhere in the bottom row. Both cells score.",
            "Every cell of the top row is a start, and the answer is the best of the bottom row.",
        ),
        Question(
            "How can the skier move?",
            "One row down each time: straight, or one column to the left or the right.",
            "No run can come back to a cell, so a cell's best score is settled by the row above.",
        ),
        Question(
            "Can a cell cost points?",
            "Yes, ice does. Even a perfect run may score less than nothing.",
            "0 will not do for 'no run yet', or as the first value of the best.",
        ),
        Question(
            "Are there obstacles, and may there be no way down?",
            "A cell that holds None is a tree. If the trees leave no way down, return None.",
            "A cell behind the trees has no score, however much it holds.",
        ),
        Question(
            "How large is a slope?",
            "Some 30 cells each way.",
            "That is far too many runs to try them all.",
        ),
    ],
    stages=[
        Stage(
            "ski_run",
            "The slope is rows of cells, from the top down. A number is the points on that cell.",
            Plan(
                {TABLE: "O(RC)"},
                "Moves only go down, and the rest of a run does not depend on how it got here.",
            ),
        ),
        Stage(
            "ski_knees",
            "On the hard level your knees give out. A run may make at most K moves to the side, "
            "and I will pass you K as swerves.",
            Plan(
                {TABLE: "O(RC · K)"},
                "The rest of a run now depends on the swerves used, so they go into the key.",
                k=lambda slope, swerves: swerves,
            ),
            follow_up=True,
        ),
    ],
)

EXERCISE = Exercise(
    ski_run,
    examples=[([[3, 1], [5, 2], [4, 1]],)],
    generate=generate,
    runs=[(12, 400), (24, 150)],
    kinds={"slope": SCORES},
    growth=Growth("an n×n slope", (6, 15, 30), lambda n: (mountain(n),)),
    mistakes=[from_the_corner, straight_down, through_trees, never_negative],
    oracle=by_every_run,
    draw=draw,
    technique="memos and tables",
    place=3,
    hints=[
        "Two runs reach the same cell. Is there any reason to keep the worse one?",
        "The best score at a cell is its own, plus the best of the three cells above it.",
        "Go row by row. Leave out a tree, and any cell with nothing above it to come from.",
    ],
    complexity="O(RC) time on R rows and C columns, and O(C) space.",
    script=SCRIPT,
)
