from itertools import product

import pytest
from hypothesis import given, settings

from puzzlekit.link import Board, Rules, find_path, is_deadlocked, moves
from tests import oracles
from tests.link.strategies import boards


@settings(max_examples=400)
@given(boards(side=7))
def test_lines_have_the_fewest_turns_then_the_least_length(board):
    cells = [cell for cell, _ in board.items()][:14]
    for a, b in product(cells, cells):
        line = find_path(board, a, b)
        cost = line and oracles.line_cost(board.rows, line, board.rules.border)
        assert cost == oracles.best_line(board.rows, a, b, board.rules)
        assert line is None or (line[0], line[-1]) == (a, b)


@settings(max_examples=400)
@given(boards())
def test_moves_and_deadlock_agree_with_the_oracle(board):
    expected = oracles.moves(board.rows, board.rules)
    assert sorted(moves(board)) == expected
    assert is_deadlocked(board) == (not expected and any(map(any, board.rows)))


def test_outside_cases(cases):
    for case in cases("links"):
        board = Board(case["grid"], Rules(case["border"], case["max_turns"]))
        line = find_path(board, case["a"], case["b"])
        assert (line is not None) == case["connects"], case
        assert case["segments"] is None or len(line) - 1 == case["segments"], case


def test_a_cell_may_be_entered_again_on_another_heading():
    rows = Board.parse("12./..2/..1").rows
    for _ in range(4):
        rows = tuple(zip(*rows[::-1]))
        for view in rows, rows[::-1]:
            board = Board(view, Rules(border=False))
            assert len(find_path(board, *(cell for cell, x in board.items() if x == 1))) == 3


@pytest.mark.parametrize("pair", [((0, 0), (0, 0)), ((0, 0), (0, 1)), ((1, 0), (1, 1))])
def test_one_tile_twice_unequal_tiles_and_empty_cells_do_not_link(pair):
    assert find_path(Board.parse("12/.."), *pair) is None


@pytest.mark.parametrize(("text", "count"), [("4321/5141/3521", 3), ("12/21", 0), ("..", 0)])
def test_every_copy_of_a_kind_is_tried(text, count):
    assert len(list(moves(Board.parse(text)))) == count


def test_an_empty_board_is_won_not_deadlocked():
    assert is_deadlocked(Board.parse("12/21")) and not is_deadlocked(Board.parse("../.."))
