"""Each step of a trace agrees with a plain tracer that copies everything and guesses nothing."""

import copy
import random
import sys
from collections import namedtuple

import numpy as np
import pytest

from puzzlekit import practice
from tests.practice.watch import programs
from tests.practice.watch.programs import RUNS, watched

Event = namedtuple("Event", "place variables arguments used")
# Where each program keeps a cell in an entry or among its arguments, if not in the first two.
CELL = {
    "bfs_with_a_ring": lambda x: (x[0] - 1, x[1] - 1),
    "break_walls": lambda x: x[:2] if len(x) == 3 else x[1][:2],
    "count_paths": lambda x: x[1:3],
    "dijkstra": lambda x: x[-2:],
    "exist": lambda x: (x[1], x[0]),
    "islands_in_numpy": lambda x: x[0],
    "stack_of_trails": lambda x: x[-1] if isinstance(x[-1], tuple) else x,
    "swim_by_x_and_y": lambda x: (x[1] if isinstance(x[1], tuple) else x)[::-1],
}
SMALL = [name for name in RUNS if name != "sudoku"]


def plainly_traced(function, args):
    """The result and the events of a call, on a board whose rows report what is used."""
    events, stack = [], []

    class Row(list):
        def __getitem__(self, c):
            cols = range(len(self))[c]
            events[-1].used.update((self.r, c) for c in (cols if type(c) is slice else [cols]))
            return super().__getitem__(c)

        def __iter__(self):
            for c in range(len(self)):
                yield self[c]

        def __deepcopy__(self, memo):
            return list.copy(self)

    def variables():
        found = {}
        for frame, _ in stack:
            for name, x in frame.f_locals.items():
                found[name] = x
                found |= {f"{name}.{k}": y for k, y in getattr(x, "__dict__", {}).items()}
        kinds = "list", "tuple", "set", "dict", "deque", "defaultdict", "ndarray", "Row"
        return {k: copy.deepcopy(x) for k, x in found.items() if type(x).__name__ in kinds}

    def tracer(frame, event, arg):
        code = frame.f_code
        if code.co_filename != programs.__file__ or code.co_name.endswith(("comp>", "expr>")):
            return None
        if event == "call":
            names = [x for x in code.co_varnames[: code.co_argcount] if x != "self"]
            stack.append((frame, (code.co_name, [frame.f_locals[x] for x in names])))
        elif event != "exception":
            place = frame.f_lineno, len(stack), event == "return"
            events.append(Event(place, variables(), [call for _, call in stack], set()))
        if event == "return":
            stack.pop()
        return tracer

    args, previous = list(copy.deepcopy(args)), sys.gettrace()
    if isinstance(args[0], list) and isinstance(args[0][0], list):
        args[0] = [Row(row) for row in args[0]]
        for r, row in enumerate(args[0]):
            row.r = r
    sys.settrace(tracer)
    try:
        copy.deepcopy(function)(*args)
    finally:
        sys.settrace(previous)
    return events


def paired(steps, events):
    """From Python 3.12 on, a comprehension adds events, which belong to the step before."""
    places = [(step.line, len(step.stack), step.returned is not None) for step in steps]
    merged = []
    for event in events:
        if places[len(merged) :][:1] == [event.place]:
            merged.append(event)
        else:
            merged[-1].used.update(event.used)
    return zip(steps, merged, strict=True)


def as_rows(value, like):
    if isinstance(value, dict):
        return [[value.get((r, c)) for c in range(len(like[0]))] for r in range(len(like))]
    rows = value.tolist() if isinstance(value, np.ndarray) else value
    return [list(row) for row in rows] if isinstance(rows[0], (list, str)) else [list(rows)]


def varied(args, seed):
    """The same arguments, with the board's cells dealt afresh, apart from the first."""
    board, *rest = args
    if not seed or not isinstance(board, list) or isinstance(board[0], str):
        return args
    cells, dice = [x for row in board for x in row], random.Random(seed)
    rows = [dice.choices(cells, k=len(row)) for row in board]
    rows[0][0] = board[0][0]
    return rows, *rest


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", SMALL)
def test_every_step_agrees_with_an_independent_tracer(name, seed):
    function, args = RUNS[name][0], varied(RUNS[name][1], seed)
    untouched, cell_of = copy.deepcopy(args), CELL.get(name, lambda x: x[:2])
    trace = practice.watch(copy.deepcopy(function), *args)
    assert args == untouched and "capped" not in trace.message
    assert trace.result == copy.deepcopy(function)(*copy.deepcopy(args))
    recursive = {code.co_name for code in trace._facts.walkers}
    for step, event in paired(trace.steps, plainly_traced(function, args)):
        for variable, rows in step.tables.items():
            if variable in event.variables:
                assert [*map(list, rows)] == as_rows(event.variables[variable], rows)
        for variable, cells in step.cells.items():
            if variable in event.variables and trace._facts.variables[variable].is_settled:
                assert sorted(cells) == sorted(tuple(cell_of(x)) for x in event.variables[variable])
        calls = [given for called, given in event.arguments if called in recursive]
        assert list(step.path) == [tuple(cell_of(x)) for x in calls if x[-1] != ""]
        assert set(step.reads) <= event.used or isinstance(args[0][0], str)


@pytest.mark.parametrize("name", ["sink", "bfs_table", "dijkstra", "rising_memo", "exist", "gates"])
def test_no_read_by_index_or_by_loop_is_missed(name):
    trace = watched(name)
    for step, event in paired(trace.steps, plainly_traced(*RUNS[name])):
        assert set(step.reads) == event.used


@pytest.mark.parametrize(
    ("name", "tables", "collections", "has_path"),
    [
        ("sink", "grid", "", True),
        ("islands_on_a_copy", "grid land", "stack", False),
        ("islands_in_numpy", "grid a", "", True),
        ("islands_as_a_set", "grid", "land", True),
        ("union_find", "grid sets.parent", "", False),
        ("bfs_table", "maze dist", "q", False),
        ("bfs_route", "maze came_from", "frontier route", False),
        ("bfs_diagonals", "grid", "queue seen", False),
        ("rot_by_levels", "grid", "fresh rotten", False),
        ("gates", "rooms", "q", False),
        ("bfs_with_a_ring", "maze", "known todo", False),
        ("dijkstra", "cost best", "heap", False),
        ("swim_by_x_and_y", "depth", "done pending.queue", False),
        ("break_walls", "grid", "q seen", False),
        ("two_oceans", "heights", "atlantic pacific", True),
        ("rising_memo", "matrix memo", "", True),
        ("cheapest_cached", "grid cost", "", True),
        ("paths_cached", "ways", "", True),
        ("paths_plain", "", "", True),
        ("paths_table", "dp", "", False),
        ("cheapest_in_one_row", "grid row", "", False),
        ("cheapest_with_a_margin", "grid dp", "", False),
        ("queens", "board returned[0]", "", False),
        ("exist", "board self.used", "", True),
        ("stack_of_trails", "g", "todo trail", False),
        ("knights_tour", "", "tour", True),
        ("count_paths", "", "", True),
    ],
)
def test_what_matters_is_drawn_with_no_help(name, tables, collections, has_path):
    trace = watched(name)
    story = trace._story
    on_board = sorted(x.name for x in [*story.sets, story.queue] if x)
    assert ([x.name for x in story.tables], on_board) == (tables.split(), collections.split())
    assert any(step.path for step in trace.steps) == has_path
    middle, end = (trace._scene.image(n) for n in (story.stops[len(story.stops) // 2], story.end))
    assert middle.size == end.size and middle != end
