"""An exercise's inputs: those to try, and those that are one step smaller than a given one."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from puzzlekit.judge import arg_types
from puzzlekit.judge.arg_types import Args, BoardSoFar, Gone, rows_of
from puzzlekit.judge.exercise import Exercise
from puzzlekit.judge.verdicts import Blame

RUNS = (20, 1_000), (42, 200)  # (most cells, how many inputs)
LARGER = 2  # a varied board may have this many more rows and columns than an example


def is_valid(exercise: Exercise, args: Args) -> bool:
    if not exercise.valid:
        return True
    with Blame("valid", args):
        return bool(exercise.valid(*exercise.copy(args)))


def shape_of(exercise: Exercise, args: Args) -> tuple[int, int] | None:
    """The rows and columns of this input's board, if it has one."""
    sides = {}
    for kind, value in zip(exercise.argument_kinds, args):
        if isinstance(kind, arg_types.GridArg):
            return len(value), len(value[0]) if len(value) else 0
        if isinstance(kind, arg_types.SideArg):
            sides[kind.axis] = value
    return (sides[0], sides[1]) if len(sides) == 2 else None


def size_of(exercise: Exercise, args: Args) -> int:
    """The cells of this input's board or, with no board, its largest number or length."""
    if shape := shape_of(exercise, args):
        return shape[0] * shape[1]
    return max((x if type(x) is int else len(x) if hasattr(x, "__len__") else 0) for x in args)


def runs_of(exercise: Exercise) -> Sequence[tuple[int, int]]:
    """How many inputs of each size to try. Small ones go first, so that little needs shrinking."""
    if exercise.runs is not None:
        return exercise.runs
    if exercise.generate:
        return RUNS
    shapes = _example_shapes(exercise)
    largest = max((rows + LARGER) * (cols + LARGER) for rows, cols in shapes)
    small = [(most, count) for most, count in [(4, 40), (9, 250), (20, 600)] if most < largest]
    return [*small, (largest, 1_500 - sum(count for _, count in small))]


def drawn(exercise: Exercise, most: int) -> Iterator[Args]:
    """Random inputs of about `most` cells at most, without end. Some may not be valid."""
    rng = Random(most)
    if not exercise.generate:
        longest = max(map(max, _example_shapes(exercise))) + LARGER
        while True:
            yield _varied(exercise, rng, _shape(rng, most, longest))
    wants_a_size = len(inspect.signature(exercise.generate).parameters) > 1
    while True:
        with Blame("generate"):
            made = exercise.generate(rng, most) if wants_a_size else exercise.generate(rng)
            is_usual = isinstance(made, tuple) and len(made) == len(exercise.parameters)
            args = made if is_usual else exercise.as_arguments(made)
        yield args


def _example_shapes(exercise: Exercise) -> list[tuple[int, int]]:
    return [shape_of(exercise, args) or (1, 1) for args in exercise.examples]


def _shape(rng: Random, most: int, longest: int) -> tuple[int, int]:
    rows = rng.randint(1, min(most, longest))
    widest = min(most // rows, longest)
    cols = rng.choice([min(rows, widest), widest, rng.randint(1, widest)])
    return (rows, cols) if rng.random() < 0.5 else (cols, rows)


def _varied(exercise: Exercise, rng: Random, shape: tuple[int, int]) -> Args:
    """A new input. The grids are made first, since a word is read from the first of them."""
    each = exercise.argument_kinds
    grids = [i for i, kind in enumerate(each) if isinstance(kind, arg_types.GridArg)]
    axes = {kind.axis for kind in each if isinstance(kind, arg_types.SideArg)}
    if len(axes) == 1 and all(rows == cols for rows, cols in _example_shapes(exercise)):
        shape = min(shape), min(shape)  # one number gives both sides
    made = {i: each[i].make(rng, BoardSoFar(shape)) for i in grids}
    board = BoardSoFar(shape, rows_of(made[grids[0]]) if grids else None)
    return tuple(made[i] if i in made else kind.make(rng, board) for i, kind in enumerate(each))


def smaller(exercise: Exercise, args: Args) -> Iterator[Args]:
    """The valid inputs that lack a row or a column of this one, or have one simpler argument.

    Where no single step is valid, as on a board that must be square, two are taken at once.
    """

    def valid(candidates: Iterable[Args]) -> Iterator[Args]:
        return (each for each in _valid(exercise, candidates) if repr(each) != repr(args))

    def single_or_double(single: Iterable[Args], double: Iterable[Args]) -> Iterator[Args]:
        found = False
        for candidate in valid(single):
            found = True
            yield candidate
        if not found:
            yield from valid(double)

    rows, cols = shape_of(exercise, args) or (1, 1)
    row_cuts = [(0, r) for r in range(rows) if rows > 1]
    col_cuts = [(1, c) for c in range(cols) if cols > 1]
    singles = _cut(exercise, args, zip(row_cuts + col_cuts))
    yield from single_or_double(singles, _cut(exercise, args, product(row_cuts, col_cuts)))
    grids_last = sorted(
        enumerate(exercise.argument_kinds), key=lambda x: type(x[1]) is arg_types.GridArg
    )
    for i, kind in grids_last:
        simpler = list(_replaced(args, i, kind.simpler(args[i])))
        if simpler and isinstance(kind, arg_types.GridArg):
            twins = _replaced(args, i, kind.without_twins(args[i]))
            yield from single_or_double(simpler, twins)
        else:
            yield from valid(simpler)


def thin(exercise: Exercise, args: Args) -> Iterator[Args]:
    """This input cut down to each one cell, one row and one column, where that is valid."""
    rows, cols = shape_of(exercise, args) or (0, 0)
    to_a_row = [[(0, i) for i in reversed(range(rows)) if i != r] for r in range(rows)]
    to_a_col = [[(1, i) for i in reversed(range(cols)) if i != c] for c in range(cols)]
    to_a_cell = [row + col for row, col in product(to_a_row, to_a_col)]
    return _valid(exercise, _cut(exercise, args, to_a_cell + to_a_row + to_a_col))


def _valid(exercise: Exercise, candidates: Iterable[Args]) -> Iterator[Args]:
    for candidate in candidates:
        mended = exercise.mend(*candidate) if exercise.mend else candidate
        if is_valid(exercise, mended):
            yield mended


def _cut(exercise: Exercise, args: Args, plans: Iterable[Any]) -> Iterator[Args]:
    """The input after each plan, which is a sequence of cuts (axis, index)."""
    for plan in plans:
        with suppress(Gone):
            after = args
            for axis, i in plan:
                pairs = list(zip(exercise.argument_kinds, after))
                after = (*[kind.cut(x, axis, i) for kind, x in pairs], *after[len(pairs) :])
            yield after


def _replaced(args: Args, i: int, values: Iterable[Any]) -> Iterator[Args]:
    return ((*args[:i], value, *args[i + 1 :]) for value in values)
