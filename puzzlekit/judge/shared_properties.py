"""What all of an exercise's examples have in common, such as a square board.

A property may be a constraint of the problem, or it may hold by chance. So no input is ruled out
for breaking one. They serve to choose a counterexample that is like the examples, and to suggest
a `valid=`.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from puzzlekit.judge.arg_types import Args, ArgType, GridArg, ListArg, rows_of
from puzzlekit.judge.exercise import Exercise

LARGE_SIDE = 8  # one example this large, such as a Sudoku, is enough to suggest a fixed size

# Each property in words, and as a Python expression. {0} is the argument's name.
SORTED_GRID = {
    "the rows of {0} are sorted": "all(list(row) == sorted(row) for row in {0})",
    "the columns of {0} are sorted": "all(list(col) == sorted(col) for col in zip(*{0}))",
    "the rows of {0} decrease": "all(list(row)[::-1] == sorted(row) for row in {0})",
    "the columns of {0} decrease": "all(list(col)[::-1] == sorted(col) for col in zip(*{0}))",
    "{0} is sorted, row after row": "(flat := [x for row in {0} for x in row]) == sorted(flat)",
}


class SharedProperty(NamedTuple):
    """`test` runs `source`, so the line that we suggest is the very line that we tested."""

    words: str
    source: str
    test: Callable[[Any], bool]
    position: int  # of the argument

    def holds(self, args: Args) -> bool:
        with suppress(IndexError, TypeError, ValueError):  # a trap may be an empty grid
            return self.test(args[self.position])
        return False


def shared_properties(exercise: Exercise) -> list[SharedProperty]:
    """The properties that hold in every example.

    >>> [each.words for each in shared_properties(Exercise(len, [[[1, 0], [0, 1]]]))]
    ['obj is square', 'obj has nothing above 1']
    """
    shared = []
    columns = zip(exercise.parameters, exercise.argument_types, zip(*exercise.examples))
    for position, (name, arg_type, values) in enumerate(columns):
        for words, source in _candidates(arg_type, values):
            test = eval(f"lambda argument: {source.format('argument')}", {})
            candidate = SharedProperty(words.format(name), source.format(name), test, position)
            if all(map(candidate.holds, exercise.examples)):
                shared.append(candidate)
    return shared


def _candidates(arg_type: ArgType, values: Sequence[Any]) -> Iterator[tuple[str, str]]:
    """The properties that this argument might have. Those that rule out the most come last."""
    if isinstance(arg_type, ListArg):
        if all(type(item) is int for value in values for item in value):
            yield "{0} is sorted", "list({0}) == sorted({0})"
        yield "{0} has no repeats", "len(set(map(repr, {0}))) == len({0})"
    if isinstance(arg_type, GridArg):
        yield "{0} is square", "len({0}) == len({0}[0])"
        yield "{0} has no repeats", "len(set().union(*{0})) == len({0}) * len({0}[0])"
        cells = [x for grid in values for row in rows_of(grid) for x in row]
        if all(type(x) is int for x in cells):
            yield from SORTED_GRID.items()
            yield "{0} has no 0", "all(0 not in row for row in {0})"
            yield f"{{0}} has nothing above {max(cells)}", f"max(map(max, {{0}})) <= {max(cells)}"
        rows, cols = len(values[0]), len(values[0][0])
        if len(values) > 1 or min(rows, cols) >= LARGE_SIDE:
            yield f"{{0}} is {rows}×{cols}", f"(len({{0}}), len({{0}}[0])) == {rows, cols}"


def fewest_to_rule_out(
    broken: Sequence[frozenset[SharedProperty]], shared: Sequence[SharedProperty]
) -> list[SharedProperty]:
    """Enough of the properties to rule out some inputs, given the set that each input breaks."""
    needed = list(shared)
    for candidate in reversed(shared):  # drop the strictest first
        rest = [each for each in needed if each != candidate]
        if all(properties.intersection(rest) for properties in broken):
            needed = rest
    return needed
