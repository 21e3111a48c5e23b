"""Steps and calls are recorded as they happen, and the reader's objects are left alone."""

import random
from dataclasses import dataclass

import pytest

from puzzlekit import link, practice, words
from puzzlekit.practice._watch.record import recorder
from tests import answers
from tests.practice.watch.seen import captions


def test_rows_that_are_one_list_stay_one_list():
    def mark(grid):
        grid[0][0] = 1
        return grid[1][0]

    trace = practice.watch(mark, [[0] * 2] * 2)
    assert trace.result == 1 and trace.steps[0].writes == [(0, 0), (1, 0)]


def test_a_long_list_of_cells_is_not_taken_for_a_board():
    trace = practice.watch(lambda cells, grid: grid[0][1], [(1, 2)] * 150, [[5, 7]])
    assert trace.result == 7 and trace.steps[0].reads == [(0, 1)]


def test_a_flat_list_is_one_row_and_the_global_random_state_is_kept():
    state, trace = random.getstate(), practice.watch(answers.shuffle, [1, 2, 3, 4])
    assert sorted(trace.steps[-1].board[0]) == [1, 2, 3, 4] and random.getstate() == state
    assert any((0, 3) in step.writes for step in trace.steps)


@pytest.mark.parametrize("board", [words.Board(["ab"]), link.Board([[1, 2]])])
def test_boards_of_the_package_are_watched_too(board):
    trace = practice.watch(lambda b: b[0, 1], board)
    assert (trace.result, trace.steps[0].reads) == (board[0, 1], [(0, 1)])


def test_a_call_that_raises_is_not_said_to_return():
    def down(n):
        return down(n - 1) if n else 1 / 0

    trace = practice.watch(down, 2)
    assert not any(step.returned for step in trace.steps)
    assert any("down(0) ends with an exception" in caption for caption in captions(trace))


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


def test_calls_are_kept_in_order_with_their_arguments_as_they_were():
    def fill(cells, n):
        cells.append(n)
        return n and fill(cells, n - 1) + n

    calls = [(x.name, x.args, x.result, x.depth) for x in practice.watch(fill, [], 2).calls]
    assert calls == [("fill", ([], 2), 3, 0), ("fill", ([2], 1), 1, 1), ("fill", ([2, 1], 0), 0, 2)]


def test_a_large_variable_caps_the_trace_by_work_and_not_by_the_clock(monkeypatch):
    def fill(grid):
        memo = dict.fromkeys(range(5_000), 0)
        for n in range(1_000):
            memo[n] = 1

    monkeypatch.setattr(recorder, "thread_time", lambda: 0)
    first, second = (practice.watch(fill, [[0]]) for _ in range(2))
    assert first.message == second.message and "returned None. The trace is capped" in first.message
