"""Slips that are easy to make in any call."""

from pathlib import Path

import numpy as np
import pytest

from puzzlekit import link, show, words


@pytest.mark.parametrize(
    "make",
    [
        lambda seed: link.deal(4, 4, seed=seed),
        lambda seed: link.unlock(link.Board.parse("12/21"), seed=seed),
        lambda seed: link.Game(link.Board.parse("12/21"), seed=seed).board,
        lambda seed: words.generate("cat", seed=seed),
        lambda seed: words.Game(seed=seed).puzzle,
    ],
)
def test_a_numpy_int_is_the_same_seed_as_a_plain_one(make):
    assert make(np.int64(3)) == make(3)


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (link.Board, "1\t\t2\n2\t\t1", "between two tabs"),
        (words.Board, "C\t\tT\nD\t\tG", "between two tabs"),
        (link.Board, "1,,2\n2,,1", "neither a number nor"),
    ],
)
def test_a_spreadsheets_empty_cell_is_not_silently_dropped(kind, text, cause):
    with pytest.raises(ValueError, match=cause):
        kind.parse(text)


@pytest.mark.parametrize("deck", ["my_words.csv", Path("words")])
def test_a_file_in_place_of_a_deck_points_to_load_deck(deck):
    with pytest.raises(TypeError, match="load_deck"):
        words.Game(deck)


def test_a_dict_of_words_keeps_its_clues():
    assert words.Game({"cat": "a pet"}).clue == "a pet"


def test_the_other_games_board_is_refused_by_name():
    with pytest.raises(TypeError, match=r"link.Board, not Board.parse\('ab'\)"):
        link.is_deadlocked(words.Board(["ab"]))


@pytest.mark.parametrize(
    "marks", [{"path": [(9, 9)]}, {"current": (-2, 0)}, {"notes": {(0, 3): 1}}]
)
def test_a_mark_beyond_the_ring_is_refused(marks):
    with pytest.raises(ValueError, match="off the 1×2 board"):
        show.Picture(["ab"], **marks)
