"""Reads and writes are found by following the instructions."""

import pytest

from puzzlekit import practice
from tests.practice.watch.programs import digits, letters, watched
from tests.practice.watch.seen import Drawing


def test_reads_are_seen_with_no_source_and_only_if_they_happen():
    scope = {}
    exec("def f(g): return g[0][-1] or g[1][0] or g[1][1]", scope)
    trace = practice.watch(scope["f"], digits("10/30"))
    assert trace.steps[0].reads == [(0, 1), (1, 0)]
    assert "Read g[0][1], g[1][0]." in Drawing(trace).frame(0).texts


@pytest.mark.parametrize(("name", "table"), [("paths_table", "dp"), ("paths_cached", "ways")])
def test_a_written_cell_knows_which_cells_were_read_for_it(name, table):
    accesses = [x for step in watched(name).steps for x in step.accesses]
    [inputs] = [
        x.inputs for x in accesses if x.location == (table, (2, 2)) and x.inputs is not None
    ]
    assert inputs == {(table, (1, 2)), (table, (2, 1))}


@pytest.mark.parametrize("constant", ["-1", "None", "True", "False", "''", "0", "()"])
def test_a_constant_does_not_end_the_recording(constant, written):
    """Python 3.15 loads some of these with an instruction of their own."""
    source = f"""
def largest(grid):
    best = {constant}
    for r in range(2):
        for c in range(2):
            best = grid[r][c]
    return best
"""
    trace = practice.watch(written(source, "largest"), digits("12/34"))
    assert trace.message == "largest returned 4." and len(trace.steps) == 16
    assert [x for step in trace.steps for x in step.reads] == [(0, 0), (0, 1), (1, 0), (1, 1)]


@pytest.mark.parametrize("grid", [["ab", "cd"], letters("ab/cd")], ids=["strings", "lists"])
@pytest.mark.parametrize(
    "expression",
    [
        "[x for r, row in enumerate(g) for x in row]",
        "[x for row in g for x in row]",
        "[[x for x in row] for row in g]",
        "{(r, c): x for r, row in enumerate(g) for c, x in enumerate(row)}",
        "{x for row in g for x in row}",
        "sum(x == 'a' for row in g for x in row)",
        "all(x for r, row in enumerate(g) for x in row)",
        "[g[r][c] for r in range(2) for c in range(2)]",
    ],
)
def test_a_comprehension_reads_every_cell(expression, grid):
    trace = practice.watch(eval(f"lambda g: {expression}"), grid)
    assert trace.steps[0].reads == [(0, 0), (0, 1), (1, 0), (1, 1)] and len(trace.steps) == 2
