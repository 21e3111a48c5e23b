"""Statistical tests, for the exercises whose answers are random.

Each test fails a fair function less than once in a billion, and the runs are seeded.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, count, permutations
from math import log, sqrt
from operator import eq, lt
from typing import Any

from puzzlekit.practice.exercises.cases import Args
from puzzlekit.practice.exercises.judges import Answer

Sample = Callable[[Args, int], list[Answer]]  # the answers from so many runs on these arguments
Unfair = Iterator[tuple[Args, str, str]]  # the arguments, the evidence, and the mistake if known
SURPRISE = log(1e9)


def shuffle(sample: Sample) -> Unfair:
    """Count every order of a short list. Of a long one, count places and take averages."""
    short = ([1, 2, 3], 8_000), ([1, 2], 500), ([1, 2, 3, 4], 3_500), ([1, 2, 3, 4, 5], 3_700)
    for items, runs in *short, ([1, 1, 2], 300):
        yield from _uneven_orders(items, sample((items,), runs))
    for n, runs in (8, 2_000), (20, 1_000), (200, 100):
        items = list(range(1, n + 1))
        orders = [answer.first for answer in sample((items,), runs)]
        for evidence in chain(_uneven_places(n, orders), _odd_averages(n, orders)):
            yield (items,), f"is biased: in {len(orders):,} runs, {evidence}", ""


def _uneven_orders(items: list[int], answers: list[Answer]) -> Unfair:
    seen = Counter(dict.fromkeys(permutations(items), 0))
    seen.update(tuple(answer.first) for answer in answers)
    if _is_lumpy(list(seen.values())):
        (common, most), *_, (rare, least) = seen.most_common()
        evidence = (
            f"is biased: in {len(answers):,} runs it left {list(common)} {most:,} times and "
            f"{list(rare)} {least:,} times, but each should come about "
            f"{len(answers) // len(seen):,} times"
        )
        yield (items,), evidence, _shuffle_mistake(answers, seen) if items == [1, 2, 3] else ""


def _uneven_places(n: int, orders: list[list[int]]) -> Iterator[str]:
    for place in range(n if len(orders) >= 30 * n else 0):
        landed = Counter(order[place] for order in orders)
        if _is_lumpy([landed[item] for item in range(1, n + 1)]):
            item = max(range(1, n + 1), key=lambda item: abs(landed[item] - len(orders) / n))
            fair = len(orders) // n
            yield f"{item} ended at index {place} {landed[item]} times, not about {fair}"


def _odd_averages(n: int, orders: list[list[int]]) -> Iterator[str]:
    figures: list[tuple[str, Callable[[Any], int], float, float]] = [  # with mean and variance
        ("number of items left in place", lambda p: sum(map(eq, p, count(1))), 1, 1),
        ("number of steps up", lambda p: sum(map(lt, p, p[1:])), (n - 1) / 2, (n + 1) / 12),
        ("index of the 1", lambda p: p.index(1), (n - 1) / 2, (n * n - 1) / 12),
        ("last item", lambda p: p[-1], (n + 1) / 2, (n * n - 1) / 12),
    ]
    for what, measure, mean, variance in figures if len(orders) >= 50 else []:
        average = sum(map(measure, orders)) / len(orders)
        if abs(average - mean) > 8 * sqrt(variance / len(orders)):
            yield f"the {what} averaged {average:.2f}, but a fair shuffle gives {mean:.2f}"


def _shuffle_mistake(answers: list[Answer], seen: Counter) -> str:
    """The mistake, if what became of [1, 2, 3] is the mark of a known one."""
    outcomes = set(+seen)
    returns_one = any(isinstance(a.result, list) and a.result != [1, 2, 3] for a in answers)
    if outcomes == {(1, 2, 3)} and returns_one:
        return "the shuffled list is a new one, but the caller's must change in place"
    if outcomes == {(2, 3, 1), (3, 1, 2)}:
        return "an item is never allowed to stay where it is"
    # Swapping each item with any of the three has 27 runs, shared 4 or 5 to an order.
    shares = sorted(27 * n / len(answers) for n in seen.values())
    if all(abs(got - share) < 0.4 for got, share in zip(shares, [4, 4, 4, 5, 5, 5])):
        return "each item is swapped with any of the n, and n! does not divide those n^n runs"
    return ""


def deal(sample: Sample) -> Unfair:
    for args in (2, 2, 9), (2, 4, 9):
        flat = [[x for row in answer.result for x in row] for answer in sample(args, 3_000)]
        twins = Counter(tiles.index(tiles[0], 1) for tiles in flat if tiles.count(tiles[0]) == 2)
        counts = [twins[i] for i in range(1, args[0] * args[1])]
        if twins and _is_lumpy(counts):
            evidence = f"the first tile's twin landed on the other cells {counts} times"
            yield args, f"is not well shuffled: {evidence}, and those should be about equal", ""
    boards = [{x for row in answer.result for x in row} for answer in sample((4, 4, 3), 100)]
    if unused := {1, 2, 3}.difference(*boards):
        yield (4, 4, 3), f"never used kind {min(unused)}, in {len(boards)} runs", ""
    elif all(len(kinds) == 1 for kinds in boards):
        yield (4, 4, 3), "uses only one kind on each board", ""


def _is_lumpy(counts: list[int]) -> bool:
    """A chi-square test of equal chances, with Laurent and Massart's bound on the tail."""
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    chi_square = sum((n - expected) ** 2 / expected for n in counts)
    if min(counts) == 0 and expected >= 30:  # one outcome among many that never comes
        return True
    return expected >= 10 and chi_square > freedom + 2 * sqrt(freedom * SURPRISE) + 2 * SURPRISE
