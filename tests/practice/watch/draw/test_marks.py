"""The marks on the board state only what is true."""

from collections import deque

import pytest

from puzzlekit import practice
from puzzlekit.show.squares import CURRENT
from tests.practice.watch.programs import RUNS, STEPS, digits, watched, watched_model
from tests.practice.watch.seen import Drawing, last_frame, walls


def any_wall(trace):
    return any(table.walls for table in Drawing(trace).frame(0).tables)


def test_walls_are_the_cells_that_the_search_never_enters():
    found = {name: walls(watched(name)) for name in ("bfs_table", "gates", "bfs_route")}
    assert found == {"bfs_table": {1}, "gates": {-1}, "bfs_route": {"#"}}
    assert not any_wall(watched("sink")) and not any_wall(watched("break_walls"))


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

    assert not any_wall(practice.watch(specks, digits("101/010/100")))
    trace = practice.watch(beside_another, digits("110/011/000"), digits("100/001/110"))
    assert not any_wall(trace)


def test_a_hash_is_a_wall_with_no_search_and_the_legend_allows_for_new_walls():
    def legend(trace):
        return Drawing(trace).legend

    assert legend(practice.watch(lambda maze: maze[0][1], [".#", ".."])) == [
        "is # in the input",
        "being read",
    ]
    assert legend(practice.watch(lambda board: board[0][1], ["OX", "OO"])) == ["being read"]
    assert {"is X in the input", "in stack"} <= set(legend(watched_model(130)))


def test_two_sets_are_kept_apart_by_name():
    trace = watched("two_oceans")
    drawing = Drawing(trace)
    pacific, atlantic = (set(trace.steps[-1].cells[name]) for name in ("pacific", "atlantic"))
    assert pacific != atlantic and pacific & atlantic == set(map(tuple, trace.result))
    assert "in the result" in drawing.legend and not drawing.frame(-1).route


def test_a_returned_route_is_joined_up():
    trace = watched("bfs_route")
    assert last_frame(trace).route == trace.result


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
    assert last_frame(practice.watch(reached, grid, [1, 1, 1])).route
    assert not last_frame(practice.watch(reached, grid, [1, 1, 0])).route


def test_a_cell_taken_from_the_queue_is_current_though_it_waits_there_again():
    def search(maze):
        todo, known = deque([(0, 0, 0)]), set()
        while todo:
            y, x, heading = todo.popleft()
            if (y, x) == (1, 1):
                return heading
            for k, (dy, dx) in enumerate(STEPS[:2]):
                if y + dy < 3 and x + dx < 3 and not maze[y + dy][x + dx]:
                    known.add((y + dy, x + dx))
                    todo.append((y + dy, x + dx, k))

    trace = practice.watch(search, [[0] * 3 for _ in range(3)])
    assert Drawing(trace).marked(-2, CURRENT) == [(1, 1)]


@pytest.mark.parametrize("heights", ["1/0", "01", "10/01"])
@pytest.mark.parametrize("function", [RUNS["rising_memo"][0], practice.exercise(329).model])
def test_a_height_of_1_is_no_wall(function, heights):
    assert not any_wall(practice.watch(function, digits(heights)))


def test_a_wall_that_is_a_guess_shows_its_value():
    def texts(wall):
        maze = [[0, wall, 0], [0, 0, 0]]
        return Drawing(practice.watch(RUNS["bfs_table"][0], maze, show=["q"])).frame(0).texts

    assert "−1" in texts(-1) and "X" in texts("X") and "#" not in texts("#")


def test_the_legend_has_plain_words_when_visited_cells_get_the_value_of_a_wall():
    def clear_path(grid):
        queue = deque([(0, 0, 1)])
        grid[0][0] = 1
        while queue:
            r, c, length = queue.popleft()
            for y, x in (r + 1, c), (r, c + 1), (r + 1, c + 1):
                if y < 3 and x < 3 and grid[y][x] == 0:
                    grid[y][x] = 1
                    queue.append((y, x, length + 1))

    drawing = Drawing(practice.watch(clear_path, digits("000/110/110")))
    assert {"is 1 in the input", "changed earlier"} <= set(drawing.legend)
    assert drawing.frame(-1).tables[0].walls == {(1, 0), (1, 1), (2, 0), (2, 1)}


def test_the_cell_taken_from_a_stack_is_not_marked_after_its_loop_has_ended():
    def bridge(grid):
        stack, island = [(0, 0)], {(0, 0)}
        while stack:
            r, c = stack.pop()
            for y, x in (r + 1, c), (r, c + 1):
                if y < 3 and x < 3 and grid[y][x] and (y, x) not in island:
                    island.add((y, x))
                    stack.append((y, x))
        queue = deque(sorted(island))
        while queue:
            r, c = queue.popleft()
            for y, x in (r + 1, c), (r, c + 1):
                if y < 3 and x < 3 and not grid[y][x] and (y, x) not in island:
                    island.add((y, x))
                    queue.append((y, x))

    drawing = Drawing(practice.watch(bridge, digits("110/000/001")))
    current = [drawing.marked(n, CURRENT) for n in range(len(drawing.captions))]
    start = next(n for n, text in enumerate(drawing.captions) if "queue" in text)
    assert [(0, 1)] in current[:start] and not any(current[start:])
