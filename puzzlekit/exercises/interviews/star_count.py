"""`star_count(photo)` returns how many stars a photo shows. A pixel is lit if its brightness is 5
or more. A star is a patch of two or more lit pixels, joined by their sides or their corners. A
patch that touches the edge of the photo does not count.
"""

from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows
from puzzlekit.exercises.kit.boards import filled
from puzzlekit.exercises.kit.random_boards import weighted_board
from puzzlekit.grid import KING_STEPS, STEPS, Cell, Steps, cells_of
from puzzlekit.judge import arg_types
from puzzlekit.judge.interview_script import BFS, FLOOD, Plan, Question, Script, Stage
from puzzlekit.search import components


def star_count(photo: list[list[int]]) -> int:
    rows, cols = len(photo), len(photo[0])
    lit = {(r, c) for r in range(rows) for c in range(cols) if photo[r][c] >= 5}
    stars = 0
    while lit:
        patch = [lit.pop()]
        for r, c in patch:  # the list grows as we go along it
            for dr, dc in KING_STEPS:
                if (r + dr, c + dc) in lit:
                    lit.remove((r + dr, c + dc))
                    patch.append((r + dr, c + dc))
        is_whole = all(0 < r < rows - 1 and 0 < c < cols - 1 for r, c in patch)
        stars += is_whole and len(patch) > 1
    return stars


def patches(photo: Rows, steps: Steps = KING_STEPS, least: int = 5) -> list[set[Cell]]:
    """The patches of lit pixels."""
    lit = [(r, c) for r, c in cells_of(photo) if photo[r][c] >= least]
    return components(lit, steps)


def inner(photo: Rows, found: list[set[Cell]], smallest: int = 2) -> int:
    """How many of these patches are large enough, and clear of the edge."""
    middle = {(r, c) for r in range(1, len(photo) - 1) for c in range(1, len(photo[0]) - 1)}
    return sum(len(patch) >= smallest and patch <= middle for patch in found)


def by_merging(photo: Rows) -> int:
    return inner(photo, patches(photo))


def any_glow(photo: Rows) -> int:
    """any brightness above 0 is taken for lit, but it must be 5 or more"""
    return inner(photo, patches(photo, least=1))


def sides_only(photo: Rows) -> int:
    """pixels that touch at a corner are kept apart"""
    return inner(photo, patches(photo, STEPS))


def counts_noise(photo: Rows) -> int:
    """a lone pixel is counted, but it is noise"""
    return inner(photo, patches(photo), smallest=1)


def counts_the_edge(photo: Rows) -> int:
    """a patch that touches the edge is counted"""
    return sum(len(patch) > 1 for patch in patches(photo))


def generate(rng: Random, most: int) -> Args:
    """A sky in a dark frame, which is sometimes spoilt."""
    sky = weighted_board(rng, most, {0: 8, 4: 2, 5: 2, 9: 2})
    dark = [0] * (len(sky[0]) + 2)
    photo = [dark[:], *([0, *row, 0] for row in sky), dark[:]]
    for r, c in rng.sample(cells_of(photo), rng.choice([0, 1, 3])):
        photo[r][c] = 7
    return (photo,)


def full_moon(n: int) -> Args:
    return ([[0] * n, *([0, *row, 0] for row in filled(n - 2, n - 2, 9)), [0] * n],)


BRIGHTNESS = arg_types.GridArg([0, 9, 5, 4])

SCRIPT = Script(
    "star_count",
    minutes=25,
    brief="People send our astronomy app their photos of the night sky. We would like to tell "
    "them how many stars they caught.",
    questions=[
        Question(
            "How bright must a pixel be, to be part of a star?",
            "5 or more. Anything less is the glow of the town.",
            "Without a threshold, the whole sky may be one star.",
        ),
        Question(
            "When do two pixels belong to the same star?",
            "When they touch, even at a corner.",
            "A pixel has eight neighbours here, and not four.",
        ),
        Question(
            "Is there noise, or a smallest size for a star?",
            "A lit pixel all on its own is noise. Two or more make a star.",
            "You need each patch's size, and not only their number.",
        ),
        Question(
            "What about a star at the edge of the photo?",
            "It could be a street lamp. Leave out any patch that touches the edge.",
            "You must still finish such a patch, or the rest of it is counted as a star.",
        ),
    ],
    stages=[
        Stage(
            "star_count",
            "A photo is rows of pixels, each with a brightness from 0 to 9.",
            Plan(
                {FLOOD: "O(RC)", BFS: "O(RC)"},
                "Only what is joined to what matters, so each pixel is visited once, in any order.",
            ),
        ),
        Stage(
            "star_panorama",
            "Now the photos are panoramas that go all the way round: the last column touches the "
            "first. The top and the bottom are still edges.",
            Plan(
                {FLOOD: "O(RC)", BFS: "O(RC)"},
                "Only the neighbours change: take the column modulo the width.",
            ),
            follow_up=True,
        ),
    ],
)

EXERCISE = Exercise(
    star_count,
    examples=[([[0, 0, 0, 0], [0, 9, 8, 0], [0, 0, 0, 0]],)],
    generate=generate,
    runs=[(9, 300), (25, 200)],
    kinds={"photo": BRIGHTNESS},
    growth=Growth("an n×n photo of the moon", (8, 14, 24), full_moon),
    mistakes=[any_glow, sides_only, counts_noise, counts_the_edge],
    oracle=by_merging,
    technique="flood fill",
    place=2,
    hints=[
        "Find one whole patch at a time, and only then decide whether it is a star.",
        "From a lit pixel that you have not seen, collect all that it is joined to, eight ways.",
        "Do not stop early at the edge. Finish the patch, or its remains look like another.",
    ],
    complexity="O(RC) time and space, on R rows and C columns.",
    script=SCRIPT,
)
