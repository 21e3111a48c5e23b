"""The history of each variable, and the rules that say whether it is a table or a collection."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from puzzlekit.grid import Cell

from ..record.snapshots import UNORDERED, Rows, Snapshot, is_int, is_pair
from ..record.steps import BOARD, Recording
from .locate_cells import CellFormat, Observation, positions_in


@dataclass(eq=False)
class Variable:
    """Everything that one name held during the call."""

    name: str
    is_independent: bool  # false for an alias of another variable, or for a row of a table
    history: list[tuple[int, Snapshot]] = field(default_factory=list)  # each change, with its step
    lookups: list[Observation] = field(default_factory=list)  # each use of an index or a key
    rebound: set[int] = field(default_factory=set)  # the steps at which it became a new object
    is_written: bool = False  # by index or key
    is_helpers_local: bool = False  # was it first seen in an inner call, and not as an argument?
    is_board: bool = False
    layer_of: str = ""  # the name of the dict that this is a layer of
    cell_format: CellFormat | None = None  # how its entries hold cells, if they do
    is_located: bool = False  # is it known where those cells lie on the board?

    @cached_property
    def states(self) -> list[Snapshot]:
        return [state for _, state in self.history]

    @cached_property
    def largest(self) -> Snapshot:
        return max(reversed(self.states), key=len)

    @cached_property
    def changes(self) -> list[tuple[int, set[Any], set[Any]]]:
        """Each change as its step, the entries that were added, and those that were removed."""
        sets = ((n, set(state.entries)) for n, state in self.history)
        return [(n, new - old, old - new) for (_, old), (n, new) in pairwise([(0, set()), *sets])]

    @cached_property
    def shrinks_at(self) -> set[int]:
        return {n for (_, old), (n, new) in pairwise(self.history) if len(new) < len(old)}

    @cached_property
    def is_constant(self) -> bool:
        return not any(added or removed for _, added, removed in self.changes[1:])

    @property
    def is_dict(self) -> bool:
        return self.largest.kind is dict

    @property
    def is_ordered(self) -> bool:
        return self.largest.kind not in UNORDERED

    @cached_property
    def is_flat(self) -> bool:
        """Does it take one index, like `[0, 1, 1]` or `{0: 1}`?"""
        return not self.largest.is_grid and not any(map(is_pair, self.largest.keys[:1]))

    @cached_property
    def is_table(self) -> bool:
        """`[[0, 1], [2, 2]]` could be a table or two cells. How the code uses it decides."""
        state, only_grows = self.largest, not self.shrinks_at
        if not state.rows or self.is_board or self.is_dict:
            return bool(state.rows)
        keeps_length = len({len(x) for x in self.states if x}) == 1
        if not state.is_grid:  # A flat list: `dp = [0] * n` is a table, and a stack is not.
            return keeps_length or (self.is_written and only_grows)
        row = state[0]
        if not isinstance(row, (Snapshot, str)):  # Tuples: `(d, r, c)` is too short for a row.
            return keeps_length and len(row) > 3 and not any(map(is_pair, row))
        if self.is_written or (self.lookups and only_grows):  # Indexed, as in `dp[r][c]`.
            return True
        has_words = isinstance(row, str) or any(isinstance(x, str) and len(x) > 1 for x in row)
        if len(row) <= 3 or has_words:  # Rows that may be entries: `[r, c]`, `[r, c, d]`, "cat".
            return keeps_length and len(row) != 2
        return only_grows  # Wide rows, as when a table is built by `rows.append(row)`.

    @cached_property
    def shape(self) -> Cell:
        """The smallest shape that every state of this table fits in."""
        tables = [x.rows for x in self.states if x.kind is not dict and x.rows]
        sizes = {(len(rows), len(rows[0])) for rows in tables}
        sizes |= {(r + 1, c + 1) for state in self.states for r, c in state.by_cell}
        return max(r for r, _ in sizes), max(c for _, c in sizes)

    @cached_property
    def is_collection(self) -> bool:
        """A tuple such as `(d, r, c)` is one value. It is a collection only if it is a path."""
        if self.largest.kind is tuple:
            return len(self.largest) > 2 and all(is_pair(x) for state in self.states for x in state)
        return not self.is_table or self.is_dict

    @cached_property
    def may_hold_cells(self) -> bool:
        """Do most entries have a pair? The rows of a triangle, `[[3, 4], [6, 5, 7]]`, do not."""
        sample = self.largest.entries[:20]
        with_pair = [entry for entry in sample if any(positions_in(entry))]
        is_ragged = len({len(entry) for entry in with_pair if all(map(is_int, entry))}) > 1
        return self.is_collection and not is_ragged and len(with_pair) > len(sample) / 2

    @cached_property
    def is_directions(self) -> bool:
        """Is it a constant list of short moves, such as `[(0, 1), (-1, 2)]`? Those are no cells."""
        moves = self.largest.entries
        if self.is_board or not all(map(is_pair, moves)) or not self.is_constant:
            return False
        numbers = {number for move in moves for number in move}
        is_right_or_down = set(moves) <= {(0, 1), (1, 0), (1, 1)}
        return numbers <= {-2, -1, 0, 1, 2} and (is_right_or_down or min(numbers) < 0)

    @cached_property
    def is_temporary(self) -> bool:
        """Does a helper make a new one in each call, like `result` in a `neighbours` function?"""
        edits = len(self.history) - len(self.rebound)
        return self.is_helpers_local and edits <= (0 if self.is_table else len(self.rebound))

    def is_copy_of(self, board: Rows) -> bool:
        """Did it start as the board, with or without a border? A board of all 0s proves nothing."""
        first = next((x.rows for x in self.states if x.rows and len(x) >= len(board)), ())
        is_varied = len({x for row in board for x in row}) > 1
        return is_varied and board in (first, tuple(row[1:-1] for row in first[1:-1]))

    @cached_property
    def observations(self) -> list[Observation]:
        """Each entry that is added or removed, and each key or index that is used."""
        changes = self.changes if self.is_collection else []
        moved = [Observation(x, n, self.name) for n, new, old in changes for x in new | old]
        return moved + self.lookups

    def cells(self, entries: Iterable[Any]) -> tuple[Cell, ...]:
        return self.cell_format.cells(entries) if self.cell_format else ()


def variables_of(recording: Recording) -> dict[str, Variable]:
    variables: dict[str, Variable] = {}
    for n, step in enumerate(recording.steps):
        call = step.stack[-1]
        for name, state in step.variables.items():
            if name not in variables:
                variables[name] = Variable(name, name in recording.independent)
                is_local = name in call.code.co_varnames + call.code.co_cellvars
                is_own_local = is_local and name not in call.given
                variables[name].is_helpers_local = len(step.stack) > 1 and is_own_local
            variable = variables[name]
            if not variable.history or state is not variable.history[-1][1]:
                variable.history.append((n, state))
                variable.rebound |= {n} if name in step.rebound else set()
            variable.is_board |= n == 0 and state is step.variables.get(BOARD)
        for (name, cell), _, inputs, tags in step.accesses:
            if name in variables:
                variables[name].lookups.append(Observation(cell, n + 1, name, tags))
                variables[name].is_written |= inputs is not None
    variables.pop(BOARD, None)
    # Inside a method of `sets`, `self.parent` is only an alias of `sets.parent`.
    attributes = [x for x in variables.values() if "." in x.name and not x.name.startswith("self.")]
    for x in variables.values():
        if x.name.startswith("self.") and any(x.states[-1] is y.states[-1] for y in attributes):
            x.is_independent = False
    return variables
