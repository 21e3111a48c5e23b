"""Print the figures of docs/performance.md. Name sections to run only those."""

import random
import resource
import sys
import time
import timeit
import tracemalloc
from collections import Counter
from contextlib import suppress

from puzzlekit import link, words
from tests.benchmarks import textbook
from tests.benchmarks.checking import checking
from tests.benchmarks.drawing import drawing
from tests.benchmarks.first_game import first_game
from tests.benchmarks.progress import progress
from tests.benchmarks.watching import watching


def seconds(work, repeat=5):
    return min(
        timeit.repeat(work, "gc.enable()", number=1, repeat=repeat, globals={"gc": timeit.gc})
    )


def peak_mb(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def half_cleared(side, kinds=25):
    board, rng = link.deal(side, side, kinds, seed=0), random.Random(0)
    while board.tiles_left > side * side // 2:
        board = board.remove(*rng.choice(list(link.moves(board))))
    return board


def race(name, target, ours, theirs):
    assert ours() == theirs()
    rounds = [(seconds(ours), seconds(theirs, 1)) for _ in range(7)]  # in turn, to share any noise
    fast, slow = map(min, zip(*rounds))
    verdict = "ok" if slow / fast >= target else "SHORT"
    print(f"{name:10} {fast * 1e3:7.2f} ms against {slow * 1e3:7.1f} ms: ", end="")
    print(f"{slow / fast:6.0f}× (target {target}×) {verdict}")


def ratios():
    board, rng = half_cleared(30), random.Random(0)
    grid = board.tolist()
    pairs = textbook.equal_pairs(grid)
    race(
        "find_path", 20,
        lambda: [link.find_path(board, a, b) is not None for a, b in pairs],
        lambda: [textbook.can_link(grid, a, b) for a, b in pairs],
    )  # fmt: skip
    race("moves", 50, lambda: set(link.moves(link.Board(grid))), lambda: set(textbook.moves(grid)))
    # There are enough of each letter, so that counting them does not settle it.
    uniform, word = [list(row) for row in ["baaaaa", *["aaaaaa"] * 4, "aaaaab"]], "aaaaaaaaaabba"
    race(
        "find", 100,
        lambda: words.find(words.Board(uniform), word) is not None,
        lambda: textbook.exist(uniform, word),
    )  # fmt: skip
    letters = [rng.choices("abcdefgh", k=12) for _ in range(12)]
    wanted = set()
    while len(wanted) < 3000:
        wanted.add("".join(rng.choices("abcdefgh", k=rng.randint(3, 10))))
    wanted = rng.sample(sorted(wanted), len(wanted))
    race(
        "find_all", 40,
        lambda: list(words.find_all(words.Board(letters), wanted)),
        lambda: [word for word in wanted if textbook.exist(letters, word)],
    )  # fmt: skip


def play_through(rules, turn_times=None):
    game, rng = link.Game(link.deal(30, 30, seed=0, rules=rules), seed=0), random.Random(0)
    while game.board.tiles_left:
        board = game.board
        a, b = rng.choice(list(link.moves(board)))
        if turn_times is not None:
            turn_times.append(seconds(lambda: link.is_deadlocked(board.remove(a, b)), 3))  # noqa: B023
        game.click(a)
        game.click(b)


def game():
    for rules in link.Rules(), link.Rules(border=False, gravity=True):
        times = []
        play_through(rules, times)
        deal = seconds(lambda: link.deal(30, 30, seed=0, rules=rules))  # noqa: B023
        memory = peak_mb(lambda: play_through(rules))  # noqa: B023
        print(f"30×30, {rules}: deal {deal * 1e3:.0f} ms, worst turn", end=" ")
        print(f"{max(times) * 1e3:.1f} ms, whole game {memory:.1f} MB")
    slowest = max(seconds(lambda: words.generate("a" * 900, 30, 30, seed=s), 1) for s in range(20))  # noqa: B023
    print(f"30×30, a full word: {slowest * 1e3:.0f} ms, the slowest of 20 seeds")


def growth():
    def jobs(side):
        half = half_cleared(side, kinds=side * side // 16)
        return {
            "deal": lambda: link.deal(side, side, seed=0),
            "unlock": lambda: link.unlock(half, seed=0),
            "moves": lambda: list(link.moves(half)),
            "generate": lambda: words.generate("a" * side * side, side, side, seed=0),
        }

    small, large = jobs(20), jobs(64)
    print("From 20×20 to 64×64, which is 10.2 times the cells:")
    for name in small:
        times, memory = ([f(small[name]), f(large[name])] for f in (seconds, peak_mb))
        print(f"{name:10} time {times[1] / times[0]:4.1f}× (to {times[1] * 1e3:.0f} ms),", end=" ")
        print(f"memory {memory[1] / memory[0]:4.1f}× (to {memory[1]:.1f} MB)")


def solver():
    verdicts, start = Counter(), time.perf_counter()
    for seed in range(200):
        try:
            order = link.solve(link.deal(8, 18, copies=4, seed=seed, solvable=False), seconds=2)
            verdicts["cleared" if order else "proved dead"] += 1
        except TimeoutError:
            verdicts["undecided"] += 1
    print(
        f"200 plain 8×18 deals, 2 s each: {dict(verdicts)}, in {time.perf_counter() - start:.0f} s"
    )


def memo():
    """A dead corner beside 30 easy pairs. Gravity turns off the pruning, so only the memo grows."""
    easy = list(range(3, 33))
    board = link.Board([[1, 2, *easy], [2, 1, *easy]], link.Rules(gravity=True))
    with suppress(TimeoutError):
        link.solve(board, seconds=300)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # in kB, on Linux
    print(f"300 s of solve on a hopeless board: {peak / 1e3:.0f} MB for the whole process")


IN_ORDER = ratios, game, growth, solver, checking, watching, progress, drawing, first_game, memo
SECTIONS = {section.__name__: section for section in IN_ORDER}
for name in sys.argv[1:] or list(SECTIONS)[:-1]:  # memo is slow, and needs a process to itself
    SECTIONS[name]()
