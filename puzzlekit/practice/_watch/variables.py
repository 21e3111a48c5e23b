"""All that each name held, and whether that is a table or a collection."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice._watch import placing
from puzzlekit.practice._watch.frozen import Frozen, Rows, is_int, is_pair
from puzzlekit.practice._watch.placing import Placing
from puzzlekit.practice._watch.records import BOARD, Recording
from puzzlekit.practice._watch.settling import Sighting


@dataclass(eq=False)
class Variable:
    """All that one name held."""

    name: str
    is_own: bool  # is it more than a second name for another variable, or a row of one?
    history: list[tuple[int, Frozen]] = field(default_factory=list)  # each change, with its step
    uses: list[tuple[int, Any]] = field(default_factory=list)  # a step, and a cell used there
    lookups: list[Sighting] = field(default_factory=list)  # those by two numbers or a tuple
    rebound: set[int] = field(default_factory=set)  # the changes that are to another object
    is_written: bool = False  # by index or key
    is_helpers: bool = False  # is it first met in an inner call, and not as an argument?
    is_board: bool = False
    whole: str = ""  # the dict that it is a layer of
    placing: Placing | None = None  # where its entries' cells are, if it has any
    is_settled: bool = False  # do we know how they lie on the board?

    @cached_property
    def states(self) -> list[Frozen]:
        return [state for _, state in self.history]

    @cached_property
    def fullest(self) -> Frozen:
        return max(reversed(self.states), key=len)

    @cached_property
    def shrinks(self) -> bool:
        return any(len(new) < len(old) for old, new in pairwise(self.states))

    @cached_property
    def is_drained(self) -> bool:
        """Are entries taken out of it, as opposed to its name being given to a shorter list?"""
        changes = pairwise(self.history)
        return any(len(new) < len(old) and n not in self.rebound for (_, old), (n, new) in changes)

    @cached_property
    def is_keyed(self) -> bool:
        return self.fullest.kind is dict

    @cached_property
    def is_ordered(self) -> bool:
        return self.fullest.kind not in (set, frozenset, dict)

    @cached_property
    def is_table(self) -> bool:
        """`[[0, 1], [2, 2]]` may be a table or two cells, so we go by how the code treats it."""
        state = self.fullest
        if not state.rows:
            return False
        if self.is_board or state.kind is dict:
            return True
        is_steady = len({len(state) for state in self.states if state}) == 1
        if not state.is_grid:
            return is_steady or (self.is_written and not self.shrinks)
        if not isinstance(state[0], (Frozen, str)):  # its rows are tuples
            return is_steady and len(state[0]) > 3 and not any(map(is_pair, state[0]))
        if self.is_written or (self.uses and not self.shrinks):
            return True
        is_narrow = len(state[0]) <= 3 or isinstance(state[0], str)
        if is_narrow or any(isinstance(x, str) and len(x) > 1 for x in state[0]):
            return is_steady and len(state[0]) != 2
        return not self.shrinks

    @cached_property
    def shape(self) -> Cell:
        """The least shape that every state of this table fits in."""
        corners = [
            (len(x.rows), len(x.rows[0])) for x in self.states if x.kind is not dict and x.rows
        ]
        keyed = {cell for state in self.states for cell in state.by_cell}
        corners += [(r + 1, c + 1) for r, c in keyed]
        return max(r for r, _ in corners), max(c for _, c in corners)

    @cached_property
    def is_flat(self) -> bool:
        return not self.fullest.is_grid and not any(map(is_pair, self.fullest.keys[:1]))

    @cached_property
    def moves(self) -> list[tuple[int, set[Any], set[Any]]]:
        """Each change as a step, the entries that came, and those that went."""
        sets = ((n, set(state.entries)) for n, state in self.history)
        return [(n, new - old, old - new) for (_, old), (n, new) in pairwise([(0, set()), *sets])]

    @cached_property
    def is_collection(self) -> bool:
        """A tuple is one thing, such as a cell or a queue's entry, unless it is a run of cells."""
        state = self.fullest
        if state.kind is tuple:
            return len(state) > 2 and all(is_pair(x) for state in self.states for x in state)
        return not self.is_table or state.kind is dict

    @cached_property
    def may_hold_cells(self) -> bool:
        sample = self.fullest.entries[:20]
        holding = [entry for entry in sample if any(placing.slots_in(entry))]
        is_ragged = len({len(entry) for entry in holding if all(map(is_int, entry))}) > 1
        return self.is_collection and not is_ragged and len(holding) > len(sample) / 2

    @cached_property
    def is_constant(self) -> bool:
        return not any(came or went for _, came, went in self.moves[1:])

    @cached_property
    def is_compass(self) -> bool:
        """Is it just a list of short steps, such as (0, 1) and (-1, 2), that never changes?"""
        steps = self.fullest.entries
        if self.is_board or not all(map(is_pair, steps)) or not self.is_constant:
            return False
        numbers = {number for step in steps for number in step}
        is_forward = set(steps) <= {(0, 1), (1, 0), (1, 1)}
        return numbers <= {-2, -1, 0, 1, 2} and (is_forward or min(numbers) < 0)

    @cached_property
    def is_scratch(self) -> bool:
        """Does a helper make it afresh in each call, as it might a list of neighbours?"""
        changes = len(self.history) - len(self.rebound)
        return self.is_helpers and changes <= (0 if self.is_table else len(self.rebound))

    def is_copy_of(self, board: Rows) -> bool:
        """A table of one value could be anything, and so is not taken for a copy."""
        if len({x for row in board for x in row}) < 2:
            return False
        first = next((x.rows for x in self.states if x.rows and len(x) >= len(board)), ())
        return board in (first, tuple(row[1:-1] for row in first[1:-1]))

    @cached_property
    def sightings(self) -> list[Sighting]:
        """Each entry that comes or goes, and each key or index that is used."""
        moves = self.moves if self.is_collection else []
        return [
            Sighting(x, n, self.name) for n, came, went in moves for x in came | went
        ] + self.lookups

    def cells(self, entries: Iterable[Any]) -> tuple[Cell, ...]:
        return self.placing.cells(entries) if self.placing else ()


def variables_of(recording: Recording) -> dict[str, Variable]:
    variables: dict[str, Variable] = {}
    for n, step in enumerate(recording.steps):
        for name, state in step.variables.items():
            if name not in variables:
                variables[name] = Variable(name, name in recording.named)
                is_local = name in step.stack[-1].code.co_varnames + step.stack[-1].code.co_cellvars
                is_given = name in step.stack[-1].given
                variables[name].is_helpers = len(step.stack) > 1 and is_local and not is_given
            variable = variables[name]
            if not variable.history or state is not variable.history[-1][1]:
                variable.history.append((n, state))
                variable.rebound |= {n} if name in step.rebound else set()
            variable.is_board |= n == 0 and state is step.variables.get(BOARD)
        for use in step.uses:
            if used := variables.get(use.place.name):
                used.uses.append((n, use.place.cell))
                used.lookups.append(Sighting(use.place.cell, n + 1, used.name, use.tags))
                used.is_written |= use.origins is not None
    variables.pop(BOARD, None)
    for name in [name for name in variables if name.startswith("self.")]:
        last = variables[name].states[-1]
        outside = [x for x in variables.values() if not x.name.startswith("self.")]
        variables[name].is_own &= not any(x.states[-1] is last and "." in x.name for x in outside)
    return variables
