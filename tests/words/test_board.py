import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlekit.words import Board
from puzzlekit.words.letters import letters

AWKWARD = [None, *"./\\ \t\n\r*{}e\u0301\ufeff\u200d\x85🇫🇷가ष؀", "/\u0301", "\r\n", "क्", "👩‍💻"]
cells = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=3).map(lambda s: letters(s)[0])


@settings(max_examples=500)
@given(st.integers(1, 3), st.lists(cells, min_size=3, max_size=9))
def test_every_board_survives_its_text_form(cols, cells):
    board = Board([cells[i : i + cols] for i in range(0, len(cells) - cols + 1, cols)])
    assert Board.parse(str(board)) == eval(repr(board)) == board


@pytest.mark.parametrize("text", ["ab/c.", "\r\n  ab \r\n\tc.\r\n", "a b / c .", "\ufeffab\rc."])
def test_pasted_text_is_read(text):
    assert Board.parse(text) == Board(["ab", ["c", None]])


@pytest.mark.parametrize(
    ("text", "cells"), [("क्षति", 2), ("cafe\u0301", 4), ("画蛇添足", 4), ("👩‍💻🇫🇷👍🏽", 3)]
)
def test_a_letter_is_a_grapheme_cluster(text, cells):
    assert Board([text]).shape == (1, cells)


def test_a_board_is_an_immutable_value():
    assert {Board(["ab"]): 1}[Board([["a", "b"]])] == 1
    with pytest.raises(AttributeError):
        Board(["ab"]).shape = (2, 1)


def test_letters_are_normalised():
    assert Board([["e\u0301"]]) == Board(["é"])


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Board.parse(""), ValueError, "empty"),
        (lambda: Board.parse("ab/cd/e"), ValueError, "row 2 .* ragged"),
        (lambda: Board.parse(r"a\b"), ValueError, "backslash"),
        (lambda: Board.parse(r"\{110000}"), ValueError, "backslash"),
        (lambda: Board.parse(None), TypeError, "text"),
        (lambda: Board(["a" * 101]), ValueError, "100"),
        (lambda: Board([["ab"]]), ValueError, "one letter"),
        (lambda: Board([[1]]), TypeError, "one letter"),
        (lambda: Board(["a"])[0, -1], ValueError, "off the"),
    ],
)
def test_bad_input_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_looping_over_a_board_says_what_to_use_instead():
    with pytest.raises(TypeError, match=r"board\.rows"):
        list(Board.parse("ab/cd"))
