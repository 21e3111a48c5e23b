"""The path and the collections of a search are found, in any style of code."""

from collections import deque
from heapq import heappop, heappush

import numpy as np
import pytest

from puzzlekit import practice
from tests import answers
from tests.practice.watch import programs
from tests.practice.watch.programs import RUNS, STEPS, cheapest, digits, letters, marks_in_the_board
from tests.practice.watch.seen import Drawing, longest_path


def growing_list(g, w):
    def go(trail):
        y, x = trail[-1]
        if not (0 <= y < len(g) and 0 <= x < len(g[0])) or trail.count((y, x)) > 1:
            return False
        if g[y][x] != w[len(trail) - 1]:
            return False
        return len(trail) == len(w) or any(go([*trail, (y + dy, x + dx)]) for dy, dx in STEPS)

    return go([(0, 0)])


def one_call_late(g, w):
    def go(y, x, k):
        if k == len(w):
            return True
        if not (0 <= y < len(g) and 0 <= x < len(g[0])) or g[y][x] != w[k]:
            return False
        g[y][x] = "#"
        found = any(go(y + dy, x + dx, k + 1) for dy, dx in STEPS)
        g[y][x] = w[k]
        return found

    return any(go(y, x, 0) for y in range(len(g)) for x in range(len(g[0])))


def padded_in_place(g, w):
    for row in g:
        row.insert(0, None)
        row.append(None)
    g.insert(0, [None] * len(g[0]))
    g.append([None] * len(g[0]))
    return marks_in_the_board(g, w)


class Solution:
    def exist(self, board, word):
        self.b, self.on = board, [[False] * len(board[0]) for _ in board]
        return self.at((0, 0), word)

    def at(self, p, rest):
        y, x = p
        if not (0 <= y < len(self.b) and 0 <= x < len(self.b[0])) or self.on[y][x]:
            return False
        if self.b[y][x] != rest[0]:
            return False
        self.on[y][x] = True
        if len(rest) == 1 or any(self.at((y + dy, x + dx), rest[1:]) for dy, dx in STEPS):
            return True
        self.on[y][x] = False
        return False


@pytest.mark.parametrize(
    "exist",
    [
        answers.exist,
        marks_in_the_board,
        growing_list,
        one_call_late,
        padded_in_place,
        Solution().exist,
    ],
)
def test_the_path_is_the_cells_on_the_stack_in_any_style(exist):
    board = [list("abx"), list("bxx"), list("cdx")]
    trace = practice.watch(exist, board, "abcd")
    paths = {step.path for step in trace.steps}
    assert trace.result is True and board == [list("abx"), list("bxx"), list("cdx")]
    assert max(paths, key=len)[:3] == ((0, 0), (1, 0), (2, 0)) and max(map(len, paths)) == 4
    assert ((0, 0), (1, 0), (2, 0), (2, 1)) in paths and ((0, 0), (0, 1)) in paths
    assert any(step.reads == [(2, 1)] for step in trace.steps)


def flood(take, put, start, border=0):
    def search(maze):
        if border:
            edge = [1] * (len(maze[0]) + 2)
            maze = [edge, *([1, *row, 1] for row in maze), edge]
        todo, known = start([(0, border, border)]), {(border, border)}
        while todo:
            d, y, x = take(todo)
            for dy, dx in STEPS:
                p, q = y + dy, x + dx
                if (
                    0 <= p < len(maze)
                    and 0 <= q < len(maze[0])
                    and not maze[p][q]
                    and (p, q) not in known
                ):
                    known.add((p, q))
                    put(todo, (d + 1, p, q))
        return len(known)

    return search


@pytest.mark.parametrize(
    "search",
    [
        flood(deque.popleft, deque.append, deque),
        flood(deque.popleft, deque.append, deque, border=1),
        flood(list.pop, list.append, list),
        flood(heappop, heappush, list),
    ],
)
def test_a_queue_a_stack_or_a_heap_is_on_the_board_under_its_own_name(search):
    trace = practice.watch(search, [[0, 0, 0], [0, 1, 0], [0, 1, 0]])
    assert any(set(step.cells.get("todo", ())) == {(0, 1), (1, 0)} for step in trace.steps)
    last = trace.steps[-1]
    assert set(last.cells["known"]) == {(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 2)}
    assert not last.cells["todo"] and not any(step.path for step in trace.steps)


def test_a_function_with_no_board_walks_a_blank_one():
    trace = practice.watch(answers.lay_word, "stack", 2, 3)
    assert tuple(trace.result) in {step.path for step in trace.steps}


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
    assert not longest_path(trace) and Drawing(trace).frame(2).strips == ["queue"]


def test_x_and_y_land_on_the_cells_that_are_read():
    trace = practice.watch(programs.Solution, letters("abc/xxd"), "abcd")
    assert ((0, 0), (0, 1), (0, 2), (1, 2)) in {step.path for step in trace.steps}


def test_a_set_that_is_shifted_by_a_border_lands_on_the_cells_that_are_read():
    def land(grid):
        seen = set()
        for r, c in [(r, c) for r in range(2) for c in range(3)]:
            if grid[r][c]:
                seen.add((r + 1, c + 1))

    cells = practice.watch(land, digits("110/011")).steps[-1].cells
    assert set(cells["seen"]) == {(0, 0), (0, 1), (1, 1), (1, 2)}


def test_a_cell_that_is_packed_before_it_is_used_as_an_index_is_still_placed():
    trace = practice.watch(cheapest, digits("1231/2332/4115"), (0, 0), (2, 3))
    assert "in heap" in Drawing(trace).legend
    assert ((0, 1), (1, 0)) in {step.cells.get("heap") for step in trace.steps}


def test_a_cell_in_a_numpy_array_is_on_the_path():
    def walk(grid):
        def go(cell, fuel):
            if not (cell[0] < 2 and cell[1] < 3 and grid[cell[0]][cell[1]]):
                return False
            return fuel == 0 or any(go(cell + move, fuel - 1) for move in np.array(STEPS[:2]))

        return go(np.array((0, 0)), 3)

    trace = practice.watch(walk, digits("110/011"))
    assert trace.result and longest_path(trace) == ((0, 0), (0, 1), (1, 1), (1, 2))


@pytest.mark.parametrize("index", ["grid[r][c]", "grid[cell[0]][cell[1]]", "array[tuple(cell)]"])
@pytest.mark.parametrize("move", ["cell + step", "np.array((r + step[0], c + step[1]))"])
def test_a_numpy_cell_is_followed_however_it_is_indexed_and_moved(index, move, written):
    source = f"""
def walk(grid):
    array = np.array(grid)
    def go(cell, fuel):
        r, c = cell
        if r < 2 and c < 3 and {index} and fuel:
            for step in (0, 1), (1, 0):
                go({move}, fuel - 1)
    go(np.array((0, 0)), 3)
"""
    trace = practice.watch(written(source, "walk", np=np), digits("110/011"))
    assert ((0, 0), (0, 1), (1, 1), (1, 2)) in {step.path for step in trace.steps}


def test_a_queue_that_indexes_only_a_second_table_is_on_the_board():
    def flood(grid):
        is_open = [[False] * 3 for _ in range(3)]
        for r in range(3):
            for c in range(3):
                is_open[r][c] = grid[r][c] == 0
        queue = deque([(0, 0, 0)])
        while queue:
            d, r, c = queue.popleft()
            for y, x in (r + 1, c), (r, c + 1):
                if y < 3 and x < 3 and is_open[y][x]:
                    is_open[y][x] = False
                    queue.append((d + 1, y, x))

    trace = practice.watch(flood, digits("000/010/000"))
    assert ((1, 0), (0, 1)) in {step.cells.get("queue") for step in trace.steps}
