"""The picture of a counterexample."""

from contextlib import suppress
from typing import Any

from puzzlekit.exercises.kit.boards import filled
from puzzlekit.grid import MAX_SIDE, Cell
from puzzlekit.judge import Args, Exercise, inputs, verdicts
from puzzlekit.judge.arg_types import CellArg, IndexArg, ListArg
from puzzlekit.judge.infer_arg_types import is_grid
from puzzlekit.practice._check.diagnosis import Diagnosis
from puzzlekit.runner import brief
from puzzlekit.show import Picture


def picture_of(exercise: Exercise, found: Diagnosis) -> Any:
    """The judge's picture, or the exercise's, or else the board with both answers."""
    if found.fault.picture:
        return found.fault.picture
    if max(inputs.shape_of(exercise, found.args) or [0]) > MAX_SIDE:
        return None
    if exercise.draw:
        with verdicts.exercise_code("draw", found.args):
            return exercise.draw(*exercise.copy(found.args))
    with suppress(ValueError):  # it is empty, or not a rectangle
        return _with_both_answers(exercise, found)


def _with_both_answers(exercise: Exercise, found: Diagnosis) -> Any:
    shape = inputs.shape_of(exercise, found.args)
    if not shape:
        return None
    board = inputs.board_of(exercise, found.args, shape).rows or filled(*shape, "")
    made, marked = found.call, _cells(exercise, found.args)
    if not made or made.outcome.problem or exercise.judge:
        return Picture(board, "The input", frontier=marked, style="numbers")
    yours, right = verdicts.plain(made.answer), verdicts.plain(made.expected)
    label = "Right" if exercise.has_constraints else "Reference"
    if not all(is_grid(x) and (len(x), len(x[0])) == shape for x in (yours, right)):
        caption = f"Yours: {brief(made.answer):.60}\n{label}: {brief(made.expected):.60}"
        return Picture(board, caption, frontier=marked, style="numbers")
    wrong = [(r, c) for r in range(shape[0]) for c in range(shape[1]) if yours[r][c] != right[r][c]]
    return (
        Picture(board, "The input", frontier=marked, style="numbers")
        | Picture(yours, "Yours", current=wrong[0] if wrong else None, style="numbers")
        | Picture(right, label, current=wrong[0] if wrong else None, style="numbers")
    )


def _cells(exercise: Exercise, args: Args) -> list[Cell]:
    """The cells that the arguments name."""
    cells, indexes = [], {}
    for arg_type, value in zip(exercise.argument_types, args):
        if isinstance(arg_type, CellArg) and value is not None:
            cells.append(value)
        elif isinstance(arg_type, ListArg) and isinstance(arg_type.item, CellArg):
            cells += filter(None, value)
        elif isinstance(arg_type, IndexArg):
            indexes[arg_type.axes] = value
            if (0,) in indexes and (1,) in indexes:
                cells.append((indexes.pop((0,)), indexes.pop((1,))))
    return cells
