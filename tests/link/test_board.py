import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlekit.link import Board, Rules, find_path, moves
from tests import oracles
from tests.link.strategies import boards


@given(st.integers(1, 4), st.lists(st.integers(0, 120), min_size=4, max_size=16))
def test_text_and_repr_round_trip(cols, kinds):
    board = Board([kinds[i : i + cols] for i in range(0, len(kinds) - cols + 1, cols)])
    assert (
        Board.parse(str(board)) == eval(repr(board)) == pickle.loads(pickle.dumps(board)) == board
    )


@pytest.mark.parametrize(
    "text",
    ["12/.3", "  12  \r\n\t.3\r\n\r\n", "\ufeff1 2/0 3", "1\t2\n.\t3", "1, 2\r0, 3", "12/ .3/"],
)
def test_pasted_text_is_read(text):
    assert Board.parse(text).tolist() == [[1, 2], [0, 3]]


def test_boards_are_values_and_the_rules_are_part_of_them():
    board = Board([[1, 1]])
    assert {board: 1}[Board.parse("11")] == 1
    assert board != Board.parse("11", Rules(gravity=True))
    with pytest.raises(AttributeError):
        board.tiles_left = 0


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Board.parse(" \n"), ValueError, "empty"),
        (lambda: Board.parse("12/1/21"), ValueError, "row 1 .* ragged"),
        (lambda: Board.parse("1/12/21"), ValueError, "row 0 .* ragged"),
        (lambda: Board.parse("1x"), ValueError, "'x'"),
        (lambda: Board.parse("1" * 101), ValueError, "100"),
        (lambda: Board([[1]] * 101), ValueError, "100"),
        (lambda: Board([range(10**12)]), ValueError, "100"),
        (lambda: Board([[]]), ValueError, "empty"),
        (lambda: Board([[-1]]), ValueError, "kind"),
        (lambda: Board([[1.0]]), TypeError, "kind"),
        (lambda: Board([1, 1]), TypeError, "row 0"),
        (lambda: Board("12/21"), TypeError, "parse"),
        (lambda: Board([[1]], rules=True), TypeError, "Rules"),
        (lambda: Board([[1]])[-1, 0], ValueError, "off the 1×1 board"),
        (lambda: Board([[1]])[0], TypeError, "row, col"),
        (lambda: Board([[1]])[0.0, 0], TypeError, "whole"),
        (lambda: Rules(max_turns=-1), ValueError, "max_turns"),
        (lambda: Rules(border="no"), TypeError, "border"),
        (lambda: moves([[1, 1]]), TypeError, "link.Board"),
        (lambda: Board.parse("1.").remove((0, 0), (0, 1)), ValueError, r"\(0, 1\) is empty"),
        (lambda: Board.parse("11").remove((0, 0), (0, 0)), ValueError, "same tile"),
        (lambda: Board.parse("12").remove((0, 0), (0, 1)), ValueError, "differ"),
        (lambda: Board.parse("12/21").remove((0, 0), (1, 1)), ValueError, "needs 3 turns"),
    ],
)
def test_bad_input_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


@given(boards())
def test_remove_agrees_with_the_oracle_and_keeps_the_count(board):
    for a, b in moves(board):
        after = board.remove(a, b)
        assert after == Board(oracles.remove(board.rows, a, b, board.rules), board.rules)
        assert after.tiles_left == len(after.items())
        assert all(find_path(after, *move) for move in moves(after))


def test_with_gravity_nothing_falls_until_the_first_removal():
    board = Board.parse("2../.11", Rules(gravity=True))
    assert board[0, 0] == 2
    assert str(board.remove((1, 1), (1, 2))) == "...\n2.."
