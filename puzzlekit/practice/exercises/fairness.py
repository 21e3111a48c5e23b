"""Statistical tests, for the exercises whose answers are random.

Each test fails a fair function less than once in a billion, and the runs are seeded.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import permutations
from math import factorial, log, sqrt
from operator import lt
from typing import Any

from puzzlekit.practice.exercises.cases import Args
from puzzlekit.practice.exercises.judges import Answer

Sample = Callable[[Args, int], list[Answer]]  # the answers from so many runs on these arguments
Unfair = Iterator[tuple[Args, str, str]]  # the arguments, the evidence, and the mistake if known
SURPRISE = log(1e9)


def shuffle(sample: Sample) -> Unfair:
    for n, runs in (2, 500), (3, 8_000), (4, 3_500), (5, 3_700):
        items = list(range(1, n + 1))
        answers = sample((items,), runs)
        seen = Counter(dict.fromkeys(permutations(items), 0))
        seen.update(tuple(answer.first) for answer in answers)
        if _is_lumpy(list(seen.values())):
            (common, most), *_, (rare, least) = seen.most_common()
            evidence = (
                f"is biased: in {len(answers):,} runs it left {list(common)} {most:,} times and "
                f"{list(rare)} {least:,} times, but each should come about "
                f"{len(answers) // factorial(n):,} times"
            )
            yield (items,), evidence, _shuffle_mistake(items, answers, seen)
    for n, runs in (8, 2_000), (20, 1_000), (200, 100):
        items = list(range(1, n + 1))
        orders = [answer.first for answer in sample((items,), runs)]
        for place in range(n if len(orders) >= 30 * n else 0):
            landed = Counter(dict.fromkeys(items, 0))
            landed.update(order[place] for order in orders)
            if _is_lumpy(list(landed.values())):
                item, least = landed.most_common()[-1]
                evidence = f"in {len(orders):,} runs, {item} ended at index {place} {least} times"
                yield (items,), f"is biased: {evidence}, not about {len(orders) // n}", ""
        figures: list[tuple[str, Callable[[Any], int], float, float]] = [
            ("items stay in place", lambda p: sum(x == i for i, x in enumerate(p, 1)), 1, 1),
            ("items are below the next", _rises, (n - 1) / 2, (n + 1) / 12),
            ("items are before the 1", lambda p: p.index(1), (n - 1) / 2, (n * n - 1) / 12),
            ("is the last item", lambda p: p[-1], (n + 1) / 2, (n * n - 1) / 12),
        ]
        for what, measure, mean, variance in figures:
            average = sum(map(measure, orders)) / len(orders)
            if len(orders) >= 50 and abs(average - mean) > 8 * sqrt(variance / len(orders)):
                yield (items,), f"is biased: on average {average:.2f} {what}, not {mean:.2f}", ""


def _rises(order: list[int]) -> int:
    return sum(map(lt, order, order[1:]))


def _shuffle_mistake(items: list[int], answers: list[Answer], seen: Counter) -> str:
    if seen[tuple(items)] == len(answers):
        copied = any(isinstance(a.result, list) and a.result != items for a in answers)
        return "the shuffled list is a new one, but the caller's must change in place" * copied
    if len(items) == 2 and not seen[1, 2]:
        return "an item is never allowed to stay where it is"
    if len(items) == 3:  # swapping each with any of three has 27 runs, shared 4 or 5 to an order
        shares = sorted(27 * n / len(answers) for n in seen.values())
        if all(abs(got - share) < 0.4 for got, share in zip(shares, [4, 4, 4, 5, 5, 5])):
            return "each item is swapped with any of the n, and n! does not divide those n^n runs"
    return ""


def deal(sample: Sample) -> Unfair:
    for args in (2, 2, 9), (2, 4, 9):
        flat = [[x for row in answer.result for x in row] for answer in sample(args, 3_000)]
        twins = Counter(tiles.index(tiles[0], 1) for tiles in flat if tiles.count(tiles[0]) == 2)
        counts = [twins[i] for i in range(1, args[0] * args[1])]
        if not twins and args == (2, 4, 9) and all(len(set(tiles)) == 1 for tiles in flat):
            yield args, "uses only one kind on each board", ""
        elif twins and _is_lumpy(counts):
            evidence = f"the first tile's twin landed on the other cells {counts} times"
            yield args, f"is not well shuffled: {evidence}, and those should be about equal", ""


def _is_lumpy(counts: list[int]) -> bool:
    """A chi-square test of equal chances, with Laurent and Massart's bound on the tail."""
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    chi_square = sum((n - expected) ** 2 / expected for n in counts)
    if min(counts) == 0 and expected >= 30:  # one outcome among many that never comes
        return True
    return expected >= 10 and chi_square > freedom + 2 * sqrt(freedom * SURPRISE) + 2 * SURPRISE
