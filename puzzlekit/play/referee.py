"""Run the reader's function beside the rules, and say in words where the two disagree."""

from collections.abc import Callable, Sequence
from typing import Any

from puzzlekit import link, tracing
from puzzlekit.grid import Cell, check_cell, neighbours
from puzzlekit.tracing import brief

BUDGET = 1_000_000  # steps: a fraction of a second, and ample for one move on 30×30


def consult(function: Callable[..., Any], *args: Any) -> tracing.Outcome:
    return tracing.run(function, args, BUDGET)


def printout(name: str, outcome: tracing.Outcome) -> str:
    return f"Your {name} printed:\n{outcome.printed.rstrip()}\n" if outcome.printed else ""


def path_fault(path: Any, length: int, shape: tuple[int, int]) -> str:
    """Why `path` is not `length` different cells, each beside the last. Empty if it is."""
    if not isinstance(path, Sequence) or isinstance(path, str):
        return f"returned {brief(path)}, not a list of cells"
    try:
        cells = [check_cell(cell, shape) for cell in path]
    except (TypeError, ValueError) as error:
        return f"returned a bad path: {error}"
    for i, cell in enumerate(cells):
        if cell in cells[:i]:
            return f"used {cell} twice"
        if i and cell not in neighbours(cells[i - 1], *shape):
            return f"jumped from {cells[i - 1]} to {cell}, which do not share a side"
    return "" if len(cells) == length else f"returned {len(cells)} cells for {length} letters"


def click_fault(board: link.Board, selected: Cell | None, cell: Cell, grid: Any, got: Any) -> str:
    """What is wrong with the `grid` and the selection `got` that a click handler left."""
    after, expected = board, (None if cell == selected else cell) if board[cell] else selected
    if selected and link.find_path(board, selected, cell):
        after, expected = board.remove(selected, cell), None
    if grid != after.tolist():
        should = "stay as it was" if after == board else f"lose just {selected} and {cell}"
        return f"left the grid wrong: it should {should}"
    if (tuple(got) if isinstance(got, list) else got) != expected:
        return f"returned {brief(got)}, but the selection should be {expected}"
    return ""


def dispute(
    name: str, function: Callable[..., Any], board: link.Board, a: Cell | None, b: Cell
) -> tuple[str, str]:
    """Try "can_link" or "on_click" on a click: what it got wrong, and what it printed."""
    if name == "can_link" and a is None:
        return "", ""
    outcome = consult(function, grid := board.tolist(), a, b)
    answer, fault = outcome.result, outcome.problem
    if not fault and name == "on_click":
        fault = click_fault(board, a, b, grid, answer)
    elif not fault and a and bool(answer) != bool(link.find_path(board, a, b)):
        fault = f"returned {brief(answer)}, but they do{' not' if answer else ''} link"
    return fault, printout(name, outcome)
