from functools import partial

import pytest

from puzzlekit import play
from tests.play.gestures import click, spin


def test_what_the_readers_layer_prints_shows_in_the_game():
    panel = play.word_game("a", lay_word=lambda word, *_: print(word) or [(0, 0)])
    assert panel._view.state["notice"] == "Your lay_word printed:\nA\n"


@pytest.mark.parametrize(
    ("data", "advice"), [("画蛇添足".encode("gbk"), "Encoding menu"), (b"a" * 26, "larger size")]
)
def test_a_refused_upload_says_which_control_to_use(data, advice):
    panel = play.word_game()
    for content in b"cat", data:
        panel._act(partial(panel._receive, content, 0, True, len(content)))
    assert advice in panel._view.state["notice"] and "Loaded" not in panel._view.state["message"]


def test_the_readers_layer_lays_the_board():
    panel = play.word_game("cat", lay_word=lambda word, rows, cols: [(4, 2), (4, 3), (4, 4)])
    assert click(panel, (4, 2), (4, 3), (4, 4))["message"] == "You found CAT!"


@pytest.mark.parametrize(
    ("layer", "notice"),
    [
        (lambda *_: [(0, 0), (1, 1), (1, 2)], "jumped from (0, 0) to (1, 1)"),
        (lambda *_: [(0, 0), (0, 1), (0, 0)], "used (0, 0) twice"),
        (lambda *_: [(0, 0), (0, -1), (0, -2)], "off the 5×5 board"),
        (spin, "step budget"),
    ],
)
def test_a_wrong_layer_is_explained_and_the_word_is_still_playable(layer, notice):
    panel = play.word_game("cat", lay_word=layer)
    state = click(panel, *panel._game.puzzle.path)
    assert notice in state["notice"] and state["message"] == "You found CAT!"


def test_a_size_that_fits_no_word_springs_back():
    panel = play.word_game("vocabulary")
    board = panel.board
    panel._size.value = 3
    assert "vocabulary" in panel._view.state["notice"]
    assert (panel.board, panel._size.value) == (board, 5)
