"""An exercise's inputs: random ones, small changes to a given one, and smaller ones."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from puzzlekit.judge.arg_types import Args, BoardSoFar, CannotCut, GridArg, SideArg, rows_of
from puzzlekit.judge.exercise import Exercise
from puzzlekit.judge.verdicts import exercise_code

RUNS = (20, 1_000), (42, 200)  # (most cells, how many inputs)
LARGER = 2  # a random board may have this many more rows and columns than an example

Cut = tuple[int, int]  # (0, i) removes row i, and (1, i) removes column i


def is_valid(exercise: Exercise, args: Args) -> bool:
    if not exercise.valid:
        return True
    with exercise_code("valid", args):
        return bool(exercise.valid(*exercise.copy(args)))


def shape_of(exercise: Exercise, args: Args) -> tuple[int, int] | None:
    """The rows and columns of this input's board, if it has a board."""
    sides = {}
    for arg_type, value in zip(exercise.argument_types, args):
        if isinstance(arg_type, GridArg):
            return len(value), len(value[0]) if len(value) else 0
        if isinstance(arg_type, SideArg):
            sides[arg_type.axis] = value
    return (sides[0], sides[1]) if len(sides) == 2 else None


def size_of(exercise: Exercise, args: Args) -> int:
    """The cells of this input's board or, with no board, its largest number or length."""
    if shape := shape_of(exercise, args):
        return shape[0] * shape[1]
    return max((x if type(x) is int else len(x) if hasattr(x, "__len__") else 0) for x in args)


def runs_of(exercise: Exercise) -> Sequence[tuple[int, int]]:
    """How many random inputs of each size to try. Small ones go first, and need less shrinking."""
    if exercise.runs is not None:
        return exercise.runs
    if exercise.generate:
        return RUNS
    largest = max((rows + LARGER) * (cols + LARGER) for rows, cols in _example_shapes(exercise))
    return [(min(9, largest), 200), (min(20, largest), 200), (largest, 200)]


def random_inputs(exercise: Exercise, most: int) -> Iterator[Args]:
    """Endless random inputs of about `most` cells at most. Some may not be valid."""
    rng = Random(most)
    if not exercise.generate:
        longest = max(map(max, _example_shapes(exercise))) + LARGER
        while True:
            yield _random_input(exercise, rng, _random_shape(rng, most, longest))
    wants_a_size = len(inspect.signature(exercise.generate).parameters) > 1
    while True:
        with exercise_code("generate"):
            made = exercise.generate(rng, most) if wants_a_size else exercise.generate(rng)
            is_usual = isinstance(made, tuple) and len(made) == len(exercise.parameters)
            args = made if is_usual else exercise.as_arguments(made)
        yield args


def _example_shapes(exercise: Exercise) -> list[tuple[int, int]]:
    return [shape_of(exercise, args) or (1, 1) for args in exercise.examples]


def _random_shape(rng: Random, most: int, longest: int) -> tuple[int, int]:
    if rng.random() < 0.1:  # a long, narrow board
        longest = most
    rows = rng.randint(1, min(most, longest))
    widest = min(most // rows, longest)
    cols = rng.choice([min(rows, widest), widest, rng.randint(1, widest)])
    return (rows, cols) if rng.random() < 0.5 else (cols, rows)


def _random_input(exercise: Exercise, rng: Random, shape: tuple[int, int]) -> Args:
    """The grids are made first, since other arguments may be read from the first grid."""
    types = exercise.argument_types
    axes = {each.axis for each in types if isinstance(each, SideArg)}
    if len(axes) == 1 and all(rows == cols for rows, cols in _example_shapes(exercise)):
        shape = min(shape), min(shape)  # one number gives both sides
    empty = BoardSoFar(shape)
    grids = [each.make(rng, empty) if isinstance(each, GridArg) else None for each in types]
    board = board_of(exercise, grids, shape)
    return tuple(each.make(rng, board) if x is None else x for each, x in zip(types, grids))


def board_of(exercise: Exercise, args: Sequence[Any], shape: tuple[int, int]) -> BoardSoFar:
    grids = (x for each, x in zip(exercise.argument_types, args) if isinstance(each, GridArg))
    return BoardSoFar(shape, next(map(rows_of, grids), None))


def changed(exercise: Exercise, args: Args, rng: Random) -> Args:
    """The input after one small random change. It may not be valid, and it may be the same."""
    shape = shape_of(exercise, args) or (1, 1)
    if rng.random() < 0.1:
        axes = rng.choice([[0], [1], [0, 1]])
        cuts = [(axis, rng.randrange(shape[axis])) for axis in axes if shape[axis] > 1]
        return next(_cut(exercise, args, [cuts]), args)
    types = exercise.argument_types[: len(args)]
    weights = [3 if isinstance(each, GridArg) else 1 for each in types]
    (i,) = rng.choices(range(len(types)), weights)
    return _replaced(args, i, types[i].change(args[i], rng, board_of(exercise, args, shape)))


def smaller(exercise: Exercise, args: Args, is_wanted: Callable[[Args], bool]) -> Iterator[Args]:
    """The valid inputs that lack a row or a column of this one, or have one simpler argument.

    Where no single step is allowed, as on a board that must be square, two are taken at once.
    """

    def allowed(candidates: Iterable[Args]) -> Iterator[Args]:
        return (x for x in _valid(exercise, candidates) if repr(x) != repr(args) and is_wanted(x))

    def single_or_double(single: Iterable[Args], double: Iterable[Args]) -> Iterator[Args]:
        found = False
        for candidate in allowed(single):
            found = True
            yield candidate
        if not found:
            yield from allowed(double)

    rows, cols = shape_of(exercise, args) or (1, 1)
    row_cuts = [(0, r) for r in range(rows) if rows > 1]
    col_cuts = [(1, c) for c in range(cols) if cols > 1]
    singles = _cut(exercise, args, zip(row_cuts + col_cuts))
    yield from single_or_double(singles, _cut(exercise, args, product(row_cuts, col_cuts)))
    types = enumerate(exercise.argument_types[: len(args)])
    for i, arg_type in sorted(types, key=lambda pair: isinstance(pair[1], GridArg)):  # grids last
        simpler = [_replaced(args, i, value) for value in arg_type.simpler(args[i])]
        if simpler and isinstance(arg_type, GridArg):
            pairs = (_replaced(args, i, grid) for grid in arg_type.without_a_pair(args[i]))
            yield from single_or_double(simpler, pairs)
        else:
            yield from allowed(simpler)


def single_cells_and_lines(exercise: Exercise, args: Args) -> Iterator[Args]:
    """This input cut down to each single cell, row and column, where that is valid."""
    rows, cols = shape_of(exercise, args) or (0, 0)
    to_a_row = [[(0, i) for i in reversed(range(rows)) if i != r] for r in range(rows)]
    to_a_col = [[(1, i) for i in reversed(range(cols)) if i != c] for c in range(cols)]
    to_a_cell = [row + col for row, col in product(to_a_row, to_a_col)]
    return _valid(exercise, _cut(exercise, args, to_a_cell + to_a_row + to_a_col))


def _valid(exercise: Exercise, candidates: Iterable[Args]) -> Iterator[Args]:
    for candidate in candidates:
        repaired = exercise.mend(*candidate) if exercise.mend else candidate
        if is_valid(exercise, repaired):
            yield repaired


def _cut(exercise: Exercise, args: Args, plans: Iterable[Sequence[Cut]]) -> Iterator[Args]:
    """The input after each plan of cuts. A plan that removes a needed cell is left out."""
    for plan in plans:
        with suppress(CannotCut):
            after = args
            for axis, i in plan:
                pairs = list(zip(exercise.argument_types, after))
                after = (*[each.cut(x, axis, i) for each, x in pairs], *after[len(pairs) :])
            yield after


def _replaced(args: Args, i: int, value: Any) -> Args:
    return *args[:i], value, *args[i + 1 :]
