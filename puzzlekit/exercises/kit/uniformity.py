"""For an audit of a function whose answers are random.

A test here fails a fair function less than once in a billion, and the runs are seeded.
"""

from collections.abc import Callable
from math import log, sqrt

from puzzlekit.judge.arg_types import Args
from puzzlekit.judge.verdicts import JudgedCall

Sample = Callable[[Args, int], list[JudgedCall]]  # up to so many calls on these arguments
SURPRISE = log(1e9)


def is_uneven(counts: list[int]) -> bool:
    """A chi-square test of equal chances, with Laurent and Massart's bound on the tail."""
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    chi_square = sum((n - expected) ** 2 / expected for n in counts)
    if min(counts) == 0 and expected >= 30:  # one outcome among many that never comes
        return True
    return expected >= 10 and chi_square > freedom + 2 * sqrt(freedom * SURPRISE) + 2 * SURPRISE
