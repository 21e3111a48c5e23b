import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlekit.words import generate
from puzzlekit.words.letters import letters
from tests import oracles


@given(st.integers(1, 8), st.integers(1, 8), st.integers(0, 20), st.integers(), st.booleans())
def test_any_word_that_fits_is_laid(rows, cols, spare, seed, fill):
    word = ("a*./" * 16)[: max(1, rows * cols - spare)]
    puzzle = generate(word, rows, cols, seed=seed, fill=fill)
    assert puzzle.board.shape == (rows, cols)
    assert oracles.spells(puzzle.board.rows, word, puzzle.path)
    assert len(puzzle.board.items()) == (rows * cols if fill else len(word))


@pytest.mark.parametrize("shape", [(7, 7), (30, 30), (99, 99), (100, 100), (1, 100), (99, 1)])
def test_full_boards_are_laid_without_stalling(shape):
    word = "".join(random.Random(0).choices("abc", k=shape[0] * shape[1]))
    puzzle = generate(word, *shape, seed=0)
    assert oracles.spells(puzzle.board.rows, word, puzzle.path)


def test_full_boards_stay_varied():
    assert len({generate("a" * 9, 3, 3, seed=seed).path for seed in range(600)}) == 40
    assert len({generate("a" * 25, seed=seed).path[0] for seed in range(150)}) == 13


@pytest.mark.parametrize(
    "word", ["cat", "CAT", "café", "кот", "ΓΆΤΑ", "画蛇添足", "고양이", "क्षति", "ცხენი"]
)
def test_decoys_come_from_the_words_own_script(word):
    def style(letter):
        return unicodedata.name(letter[0]).split()[0], letter.isupper()

    shown = {letter for _, letter in generate(word, seed=0).board.items()}
    assert {style(x) for x in shown} == {style(x) for x in letters(word)}
    assert len(shown) > 10


def test_a_seed_replays_a_puzzle_and_leaves_global_random_alone():
    state = random.getstate()
    assert generate("stack", seed=1) == generate("stack", seed=1) != generate("stack")
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("args", "words"), [([""], "empty"), (["a" * 26], "too long"), (["a", 101], "rows")]
)
def test_impossible_requests_are_refused(args, words):
    with pytest.raises(ValueError, match=words):
        generate(*args)
