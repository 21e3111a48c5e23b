"""Code that is easy to draw wrongly, and runs that are easy to get wrong."""

import gc
import heapq
import json
from collections import deque, namedtuple
from dataclasses import dataclass
from functools import cache

import ipywidgets
import numpy as np
import pytest

from puzzlekit import link, practice, show
from puzzlekit.practice._watch import recorder
from puzzlekit.practice._watch.memos import Unseen
from puzzlekit.show import stepper
from tests.practice.watch.programs import RUNS, STEPS, Solution, digits, letters, watched


def captions(trace):
    return trace.animation().captions


def longest_path(trace):
    return max((step.path for step in trace.steps), key=len)


def test_heights_are_numbers_and_only_lianliankan_has_tiles():
    def is_tiles(*args, **options):
        return practice.watch(lambda grid, *_: 0, *args, **options)._scene.panels[0].is_tiles

    assert not is_tiles(digits("12/21")) and not is_tiles(digits("12/21"), (0, 0), (1, 1))
    assert is_tiles(link.Board.parse("12/21")) and is_tiles(digits("120/002/001"), (0, 0), (2, 2))
    assert is_tiles(digits("12/21"), style="tiles")


def test_walls_are_the_cells_that_the_search_never_enters():
    walls = {name: watched(name)._scene.marks.wall for name in ("bfs_table", "gates", "bfs_route")}
    assert walls == {"bfs_table": 1, "gates": -1, "bfs_route": "#"}
    assert watched("sink")._scene.marks.wall is watched("break_walls")._scene.marks.wall is None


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


@pytest.mark.parametrize(("name", "table"), [("paths_table", "dp"), ("paths_cached", "ways")])
def test_a_written_cell_knows_which_cells_were_read_for_it(name, table):
    uses = [use for step in watched(name).steps for use in step.uses]
    [origins] = [x.origins for x in uses if x.place == (table, (2, 2)) and x.origins is not None]
    assert origins == {(table, (1, 2)), (table, (2, 1))}


def test_queens_are_seen_on_a_local_board():
    boards = {step.tables.get("board") for step in watched("queens").steps}
    assert tuple(map(tuple, [".Q..", "...Q", "Q...", "..Q."])) in boards


def test_two_sets_are_kept_apart_by_name():
    trace = watched("two_oceans")
    pacific, atlantic = (set(trace.steps[-1].cells[name]) for name in ("pacific", "atlantic"))
    assert pacific != atlantic and pacific & atlantic == set(map(tuple, trace.result))
    assert not trace._scene.marks.is_route and len(trace._scene.marks.returned) == 6


def test_a_returned_route_is_joined_up():
    trace = watched("bfs_route")
    assert trace._scene.marks.is_route and list(trace._scene.marks.returned) == trace.result


@pytest.mark.parametrize(
    "run", [(RUNS["rising_memo"][0], [[1, 2, 3]]), (RUNS["count_paths"][0], 2, 2, 3)]
)
def test_a_number_that_is_returned_leaves_no_stale_path(run):
    trace = practice.watch(*run)
    for step in trace.steps:
        assert len(step.path) == sum(call.name in ("longest", "count") for call in step.stack)
    assert len(longest_path(trace)) == 3


def test_a_call_after_the_last_letter_is_not_on_the_path():
    def exist(board, word):
        word = word[::-1]

        def dfs(r, c, i):
            if i == len(word):
                return True
            if not (0 <= r < 2 and 0 <= c < 2) or board[r][c] != word[i]:
                return False
            return any(dfs(r + dr, c + dc, i + 1) for dr, dc in STEPS[::-1])

        return any(dfs(r, c, 0) for r in range(2) for c in range(2))

    trace = practice.watch(exist, letters("up/xy"), "up")
    assert trace.result and len(longest_path(trace)) == 2
    assert ((0, 1), (0, 0)) in {step.path for step in trace.steps}


def test_a_queue_of_cells_that_touch_is_no_path():
    trace = practice.watch(RUNS["bfs_diagonals"][0], digits("00/10"))
    assert ((0, 1), (1, 1)) in {step.cells.get("queue") for step in trace.steps}
    assert not longest_path(trace) and [x.name for x in trace._story.strips] == ["queue"]


def test_a_knight_gets_a_frame_for_each_call():
    trace = watched("knights_tour")
    said = "\n".join(captions(trace))
    assert all(f"visit{call.args}" in said for call in trace.calls[1:])
    assert list(longest_path(trace)) == trace.result


def test_x_and_y_land_on_the_cells_that_are_read():
    trace = practice.watch(Solution, letters("abc/xxd"), "abcd")
    assert ((0, 0), (0, 1), (0, 2), (1, 2)) in {step.path for step in trace.steps}


def test_a_set_that_is_shifted_by_a_ring_lands_on_the_cells_that_are_read():
    def land(grid):
        seen = set()
        for r, c in [(r, c) for r in range(2) for c in range(3)]:
            if grid[r][c]:
                seen.add((r + 1, c + 1))

    cells = practice.watch(land, digits("110/011")).steps[-1].cells
    assert set(cells["seen"]) == {(0, 0), (0, 1), (1, 1), (1, 2)}


def test_directions_and_unrelated_variables_put_no_mark_on_the_board():
    def total(grid):
        directions, jumps = [(0, 1), (1, 0), (1, 1)], [[1, 2], [-1, 2]]
        scratch, squares = [[0, 0], [0, 0]], []
        for n in range(2):
            scratch[n][1] = len(directions + jumps)
            squares.append((1 - n, n * n))
        return grid[0][0]

    trace = practice.watch(total, digits("12/34"))
    assert not trace._story.sets and not trace._story.queue and not trace._facts.entered
    assert set(trace.steps[-1].cells) == {"squares"}
    assert [x.name for x in trace._story.strips] == ["squares"]


def test_a_caption_gives_the_line_that_returned_and_no_verdict():
    said = captions(watched("sink"))
    assert any(x.startswith("dfs(2, 0) returns.\nif r < 0 or c < 0") for x in said)
    assert "at(0, 3, 'd') returns False.\nif not (0 <= y" in "".join(captions(watched("exist")))
    assert not any("False" in x or "Nothing" in x for x in said)


def test_a_caption_does_not_pick_one_statement_from_a_line_of_several():
    def squeezed(grid):
        todo = [(0, 0), (0, 1)]
        grid[0][0] = 7; best = 0  # noqa: E702  # fmt: skip
        if todo.pop(): best = 1  # noqa: E701  # fmt: skip
        return best

    said = "\n".join(captions(practice.watch(squeezed, digits("12/34"))))
    assert "becomes 7.\ngrid[0][0] = 7; best = 0" in said
    assert "from todo.\nif todo.pop(): best = 1" in said


def test_a_change_on_the_last_line_is_captioned_with_that_line():
    def fill(grid, c=0):
        if c < 1:
            fill(grid, c + 1)
        grid[0][c] = 9

    said = captions(practice.watch(fill, digits("12/34")))
    assert any(x.startswith("grid[0][1] becomes 9.") and x.endswith("grid[0][c] = 9") for x in said)


def cheapest(cost, start, end):
    heap, dist = [(0, start)], {start: 0}
    while heap:
        paid, (r, c) = heapq.heappop(heap)
        if (r, c) == end:
            return paid
        for dr, dc in STEPS:
            p = (r + dr, c + dc)
            if 0 <= p[0] < len(cost) and 0 <= p[1] < len(cost[0]) and p not in dist:
                dist[p] = paid + cost[p[0]][p[1]]
                heapq.heappush(heap, (dist[p], p))


def test_a_cell_that_is_packed_before_it_is_used_as_an_index_is_still_placed():
    trace = practice.watch(cheapest, digits("1231/2332/4115"), (0, 0), (2, 3))
    assert trace._story.queue.name == "heap"
    assert ((0, 1), (1, 0)) in {step.cells.get("heap") for step in trace.steps}


def test_costs_that_happen_to_come_in_pairs_are_no_tiles():
    board, ends = digits("132/231"), ((0, 0), (1, 2))
    assert not practice.watch(cheapest, board, *ends)._is_tiles
    assert practice.watch(practice.exercise("can_link").model, board, *ends)._is_tiles


def test_cells_that_follow_on_by_moves_that_the_search_never_made_are_no_route():
    def reached(grid, order):
        seen, queue = {(0, 0)}, deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            for y, x in (r + 1, c), (r, c + 1):
                if y < 2 and x < 3 and grid[y][x] and (y, x) not in seen:
                    seen.add((y, x))
                    queue.append((y, x))
        return [(r, c) for r, c in zip(order, (0, 1, 2))]

    grid = digits("125/431")
    assert practice.watch(reached, grid, [1, 1, 1])._scene.marks.is_route
    assert not practice.watch(reached, grid, [1, 1, 0])._scene.marks.is_route


def test_land_is_no_wall_even_if_no_call_on_it_goes_further():
    def specks(grid):
        def sink(r, c):
            grid[r][c] = 0
            for y, x in (r + 1, c), (r, c + 1):
                if y < 3 and x < 3 and grid[y][x]:
                    sink(y, x)

        for r in range(3):
            for c in range(3):
                if grid[r][c]:
                    sink(r, c)

    def beside_another(walls, grid):
        def sink(r, c):
            grid[r][c] = 0
            found = walls[r][c]
            for y, x in (r + 1, c), (r, c + 1), (r, c - 1):
                if y < 3 and 0 <= x < 3 and grid[y][x]:
                    found &= sink(y, x)
            return found

        return sum(sink(r, c) for r in range(3) for c in range(3) if grid[r][c])

    assert practice.watch(specks, digits("101/010/100"))._scene.marks.wall is None
    trace = practice.watch(beside_another, digits("110/011/000"), digits("100/001/110"))
    assert trace._scene.marks.wall is None


def test_a_call_that_raises_is_not_said_to_return():
    def down(n):
        return down(n - 1) if n else 1 / 0

    trace = practice.watch(down, 2)
    assert not any(step.returned for step in trace.steps)
    assert any("down(0) ends with an exception" in caption for caption in captions(trace))


Pair = namedtuple("Pair", "left right")
SHARED = [[1, 2]]


def reverse_a_row(grid):
    grid[0].reverse()
    return grid[1][0]


def write_one_read_other(a, b):
    a[0][0] = 9
    return b[0][0], a is b


@pytest.mark.parametrize(
    ("function", "args", "result"),
    [
        (reverse_a_row, ([[1, 2]] * 2,), 2),
        (write_one_read_other, (SHARED, SHARED), (9, True)),
        (lambda grid: grid[1].right, ([Pair(1, 2), Pair(3, 4)],), 4),
        (lambda grid: (type(grid[0]), json.dumps(grid)), ([[1]],), (list, "[[1]]")),
        (lambda words, grid: len(words), (["word"] * 500, [[1]]), 500),
        (lambda numbers: sum(numbers), (list(range(50_000)),), 1_249_975_000),
        (lambda rows: len(rows), ([[0, 1, 2]] * 150,), 150),
        (lambda grid: grid.sum(), (np.ones((2, 2, 2)),), 8),
    ],
)
def test_the_result_is_what_plain_python_gives(function, args, result):
    before = repr(args)
    trace = practice.watch(function, *args)
    assert trace.result == result and repr(args) == before and "capped" not in trace.message
    assert trace._scene.image(len(trace.steps)).width > 400


def test_watching_runs_none_of_the_readers_methods():
    heard = []

    class Loud(list):
        def __getitem__(self, i):
            heard.append(i)
            return super().__getitem__(i)

    @dataclass
    class Box:
        rows: list

        @property
        def first(self):
            heard.append("first")
            return self.rows[0]

    def peek():
        box = Box([Loud([1, 2])])
        return box.first[1]

    assert practice.watch(peek).result == 2 and heard == ["first", 1]


def test_reads_are_seen_with_no_source_and_only_if_they_happen():
    scope = {}
    exec("def f(g): return g[0][-1] or g[1][0] or g[1][1]", scope)
    trace = practice.watch(scope["f"], digits("10/30"))
    assert trace.steps[0].reads == [(0, 1), (1, 0)]
    assert trace._story.caption(0) == ("Read g[0][1], g[1][0].", "")


def test_a_sudoku_gives_its_first_steps_and_then_its_end():
    trace = watched("sudoku")
    end = trace._story.variables(len(trace.steps))["board"]
    assert trace.result is True and "capped" in trace.message
    assert "." in trace.steps[-1].board[8] and "".join(end[8]) == "345286179"


def test_calls_are_kept_in_order_with_their_arguments_as_they_were():
    def fill(cells, n):
        cells.append(n)
        return n and fill(cells, n - 1) + n

    calls = [(x.name, x.args, x.result, x.depth) for x in practice.watch(fill, [], 2).calls]
    assert calls == [("fill", ([], 2), 3, 0), ("fill", ([2], 1), 1, 1), ("fill", ([2, 1], 0), 0, 2)]


def test_the_tree_tells_a_remembered_answer_from_a_worked_one():
    def recalled(name):
        return [call.args for call in watched(name)._story.tree.calls if call.memo]

    assert recalled("paths_cached") == [(1, 2), (1, 1)]
    assert recalled("rising_memo")[:2] == [(0, 1), (0, 0)]
    assert not recalled("paths_plain") and not recalled("sink") and not recalled("exist")


def test_a_memo_is_known_by_its_answer_when_other_arguments_differ():
    def ways(n, depth, memo):
        if n not in memo:
            memo[n] = n if n < 2 else ways(n - 1, depth + 1, memo) + ways(n - 2, depth + 1, memo)
        return memo[n]

    assert [x.args[0] for x in practice.watch(ways, 4, 0, {}).calls if x.memo] == [1, 2]


@pytest.mark.parametrize("exercise", practice.exercises(), ids=lambda exercise: exercise.name)
def test_each_model_answer_has_a_story(exercise):
    traces = [practice.watch(exercise.model, *args) for args in exercise.examples]
    trace = max(traces, key=lambda trace: len(trace._story.stops))
    stops = trace._story.stops
    assert trace._scene.panels and len(stops) >= 3
    assert trace._scene.image(stops[len(stops) // 2]) != trace._scene.image(stops[0])


def test_a_cache_that_was_warm_is_left_as_it_is():
    @cache
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

    fib(3)
    trace = practice.watch(fib, 5)
    assert trace.steps[-1].tables["fib"] == ((None, None, None, None, 3, 5),)
    assert "fib(3) comes from the cache." in " ".join(captions(trace))


@pytest.mark.parametrize(
    ("start", "smaller", "hits"),
    [
        ("ab", 'x.replace(k, "")', [""]),
        ("ab", "x[: x.index(k)] + x[x.index(k) + 1 :]", [""]),
        (frozenset("ab"), "x - {k}", [frozenset()]),
        ("ab", '"".join([y for y in x if y != k])', [Unseen.ARGUMENT]),
        ("ab", '*[x.replace(k, "")]', [Unseen.ARGUMENT]),
        ("ab", 'x=x.replace(k, "")', [Unseen.ARGUMENT]),
    ],
)
def test_a_hit_in_a_cache_is_in_the_tree_however_its_argument_is_made(start, smaller, hits):
    scope = {"cache": cache}
    exec(f"@cache\ndef f(x):\n    for k in x:\n        f({smaller})", scope)
    trace = practice.watch(scope["f"], start)
    assert [call.args[0] for call in trace._story.tree.calls if call.memo] == hits
    assert repr(trace.tree()) == "<Tree: 5 calls>" and scope["f"].cache_info().hits == 1


def model(number):
    exercise = practice.exercise(number)
    return practice.watch(exercise.model, *exercise.examples[0])


def test_a_dict_keyed_by_state_is_a_table_for_each_layer():
    def costs(grid):
        cost = {}
        for r, c in (0, 0), (0, 1), (1, 1):
            cost[r, c, 0] = grid[r][c]
            cost[r, c, 1] = 2 * cost[r, c, 0]

    trace = practice.watch(costs, digits("12/34"), show=["cost"])
    assert [x.name for x in trace._story.tables] == ["cost[r, c, 0]", "cost[r, c, 1]"]
    assert trace.steps[-1].tables["cost[r, c, 1]"] == ((2, 4), (None, 8))
    assert "cost[0, 1, 1] becomes 4." in " ".join(captions(trace))


def test_a_hash_is_a_wall_with_no_search_and_the_legend_allows_for_new_walls():
    def legend(trace):
        keys = trace._scene.marks.keys()
        return [key.text for key in keys]

    assert legend(practice.watch(lambda maze: maze[0][1], [".#", ".."])) == ["holds #"]
    assert legend(practice.watch(lambda board: board[0][1], ["OX", "OO"])) == []
    assert "X from the start" in legend(model(130)) and "in stack" in legend(model(130))


def test_the_sets_that_keep_count_of_queens_add_no_frames():
    said = captions(model(51))
    assert not any("to columns" in x or "from columns" in x for x in said)
    assert sum("becomes 'Q'" in x for x in said) == 16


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
    assert [x.name for x in trace._story.tables] == ["result", "returned[0]"]
    assert not longest_path(trace)


def test_the_rows_of_a_triangle_are_not_cells():
    def add_up(rows):
        rows[1][0] += rows[2][1]

    trace = practice.watch(add_up, [[2], [3, 4], [6, 5, 7], [4, 1, 8, 3]])
    assert not trace._scene.panels and not trace.steps[-1].cells


def test_a_large_variable_caps_the_trace_by_work_and_not_by_the_clock(monkeypatch):
    def fill(grid):
        memo = dict.fromkeys(range(5_000), 0)
        for n in range(1_000):
            memo[n] = 1

    monkeypatch.setattr(recorder, "thread_time", lambda: 0)
    first, second = (practice.watch(fill, [[0]]) for _ in range(2))
    assert first.message == second.message and "returned None. The trace is capped" in first.message


def test_a_large_tree_folds_to_fit_a_page():
    tree = practice.watch(RUNS["paths_plain"][0], 6, 6).tree()
    assert repr(tree) == "<Tree: 503 calls>" and 500 < tree._sheet.width <= 920
    assert tree._repr_png_().startswith(b"\x89PNG")


def test_show_narrows_the_picture_and_names_its_choices():
    assert [x.name for x in watched("bfs_table", show=["dist"])._story.drawn] == ["dist"]
    assert [x.name for x in watched("bfs_table", show="q")._story.drawn] == ["maze", "q"]
    assert [x.name for x in watched("exist", show=["used"])._story.drawn] == ["self.used"]
    with pytest.raises(ValueError, match="'distance'.*dist, maze, q"):
        watched("bfs_table", show=["distance"])
    with pytest.raises(TypeError, match="names of variables"):
        watched("bfs_table", show=[deque()])


def test_the_stored_gif_is_small_and_ends_with_the_result():
    trace = watched("two_oceans")
    stored = trace._repr_mimebundle_()["text/html"]
    assert stored.startswith(f"<p><b>{trace.message}</b></p><img") and len(stored) < 200_000
    trace.close()


def live_widgets():
    gc.collect()
    return len(ipywidgets.widgets.widget._instances)


@pytest.mark.parametrize(
    "make",
    [
        lambda: practice.watch(reverse_a_row, [[1], [2]]),
        lambda: show.animate([show.Picture(["a"])]),
    ],
)
def test_widgets_level_off_and_close_frees_them_all(make, monkeypatch):
    monkeypatch.setattr(stepper.Steppable, "_shown", [])
    counts, kept = [live_widgets()], make()
    for run in range(4):  # one cell shows the same thing each time, and another makes a new one
        for cell, thing in ("a", kept), ("b", last := make()):
            monkeypatch.setattr(stepper, "_running_cell", lambda x=(cell, str(run)): x)
            thing._repr_mimebundle_()
        counts.append(live_widgets())
    kept.close()
    last.close()
    assert counts[0] < counts[1] == counts[4] and live_widgets() == counts[0]
