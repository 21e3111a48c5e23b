"""Each variable is a table, a collection of cells, or neither."""

import pytest

from puzzlekit import practice
from tests.practice.watch.programs import digits, watched
from tests.practice.watch.seen import Drawing, captions, last_frame, longest_path


@pytest.mark.parametrize(
    ("name", "table", "finished"),
    [
        ("paths_table", "dp", ((1, 1, 1, 1), (1, 2, 3, 4), (1, 3, 6, 10))),
        ("paths_cached", "ways", ((None, 1, 1, 1), (1, 2, 3, 4), (1, 3, 6, 10))),
        ("rising_memo", "memo", ((1, 1, 2), (2, 2, 1), (3, 4, 2))),
        ("islands_in_numpy", "a", ((2, 2, 0, 0, 3), (2, 0, 0, 3, 3), (0, 0, 4, 0, 0))),
        ("islands_on_a_copy", "land", ((0,) * 5,) * 3),
    ],
)
def test_a_table_fills_in_under_its_own_name(name, table, finished):
    states = [step.tables[table] for step in watched(name).steps if table in step.tables]
    assert states[-1] == finished and len(set(states)) >= 7


def test_queens_are_seen_on_a_local_board():
    boards = {step.tables.get("board") for step in watched("queens").steps}
    assert tuple(map(tuple, [".Q..", "...Q", "Q...", "..Q."])) in boards


def test_directions_and_unrelated_variables_put_no_mark_on_the_board():
    def total(grid):
        directions, jumps = [(0, 1), (1, 0), (1, 1)], [[1, 2], [-1, 2]]
        scratch, squares = [[0, 0], [0, 0]], []
        for n in range(2):
            scratch[n][1] = len(directions + jumps)
            squares.append((1 - n, n * n))
        return grid[0][0]

    trace = practice.watch(total, digits("12/34"))
    drawing = Drawing(trace)
    assert drawing.legend == ["just written"] and not drawing.frame(-1).tables[0].pens
    assert set(trace.steps[-1].cells) == {"squares"}
    assert drawing.frame(-1).strips == ["squares"]


def test_a_list_of_columns_is_no_cell_of_the_list_of_answers():
    def orders(n):
        def place(cols):
            if len(cols) == n:
                result.append(cols)
            for c in range(n):
                if all(abs(c - x) not in (0, len(cols) - r) for r, x in enumerate(cols)):
                    place(cols + [c])

        result = []
        place([])
        return [["." * c + "Q" + "." * (n - c - 1) for c in cols] for cols in result]

    trace = practice.watch(orders, 4)
    end = last_frame(trace)
    assert {"result", "returned[0]"} <= set(end.texts) and len(end.tables) == 2
    assert not longest_path(trace)


def test_the_rows_of_a_triangle_are_not_cells():
    def add_up(rows):
        rows[1][0] += rows[2][1]

    trace = practice.watch(add_up, [[2], [3, 4], [6, 5, 7], [4, 1, 8, 3]])
    assert not last_frame(trace).tables and not trace.steps[-1].cells


def test_a_dict_keyed_by_state_is_a_table_for_each_layer():
    def costs(grid):
        cost = {}
        for r, c in (0, 0), (0, 1), (1, 1):
            cost[r, c, 0] = grid[r][c]
            cost[r, c, 1] = 2 * cost[r, c, 0]

    trace = practice.watch(costs, digits("12/34"), show=["cost"])
    end = last_frame(trace)
    assert {"cost[r, c, 0]", "cost[r, c, 1]"} <= set(end.texts) and len(end.tables) == 2
    assert trace.steps[-1].tables["cost[r, c, 1]"] == ((2, 4), (None, 8))
    assert "cost[0, 1, 1] becomes 4." in " ".join(captions(trace))
