import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlekit.words import Board, count_paths, find, find_all, generate
from tests import oracles


def assert_found_rightly(board, word, found):
    for path in find(board, word), find_all(board, [word]).get(word):
        assert (path is not None) == found, (board, word)
        assert path is None or oracles.spells(board.rows, word, path)


@settings(max_examples=600)
@given(st.integers(1, 4), st.integers(1, 4), st.randoms(use_true_random=True))
def test_searches_agree_with_the_oracle(rows, cols, rng):
    alphabet = rng.choice(["a", "aaaab", "aab", "abc"])
    board = Board([rng.choices([*alphabet * 3, None], k=cols) for _ in range(rows)])
    words = ["".join(rng.choices(alphabet, k=rng.randint(1, rows * cols))) for _ in range(6)]
    expected = {word for word in words if oracles.spellings(board.rows, word)}
    assert find_all(board, words).keys() == expected
    for word in words:
        assert_found_rightly(board, word, word in expected)


@pytest.mark.parametrize(
    ("text", "word", "found"),
    [
        ("abe/bcd", "abcdeb", True),
        ("CAA/AAA/BCD", "BAA", True),
        ("FRDR/EADF", "RFEADFRD", True),
        ("aaxx/aayy", "aaaa", True),
        ("aaxx/aayy", "aaaaa", False),
        ("ab", "AB", False),
        ("a.b", "a.b", False),
    ],
)
def test_known_faults(text, word, found):
    assert_found_rightly(Board.parse(text), word, found)


def test_a_word_that_extends_another_is_found_too():
    assert list(find_all(Board.parse("oabn/otae/ahkr/aflv"), ["oa", "oaa"])) == ["oa", "oaa"]


def test_results_are_keyed_by_the_words_as_given():
    assert list(find_all(Board(["é"]), iter(["é", "e\u0301", "é"]))) == ["é", "e\u0301"]


def a_board(side, **others):
    """All a's, but for the cells named as in b=[(0, 0)]."""
    letter = {cell: x for x, cells in others.items() for cell in cells}
    return Board([[letter.get((r, c), "a") for c in range(side)] for r in range(side)])


@pytest.mark.parametrize(
    ("board", "word", "found"),
    [
        (a_board(8), "a" * 30 + "b", False),
        (a_board(8, b=[(0, 0), (7, 7)]), "a" * 20 + "bb" + "a" * 20, False),
        (a_board(8, b=[(0, 0), (7, 7)]), "b" + "a" * 40 + "b", False),  # by parity
        (a_board(8, b=[(0, 0), (7, 7)]), "b" + "a" * 61 + "b", True),
        (a_board(9, b=[(0, 3), (4, 1)]), "a" * 78, False),  # too few of one colour
        (a_board(9, b=[(r, 4) for r in range(9)]), "a" * 37, False),  # two rooms
        (a_board(9, b=[(r, 4) for r in range(9)]), "a" * 36 + "b" + "a" * 36, True),
        (a_board(8, b=[(0, 1), (0, 6), (7, 1), (7, 6)]), "a" * 60, False),  # four dead ends
        (a_board(12, b=[(5, 5)]), "a" * 70 + "b" + "a" * 70, True),
        (a_board(100), "a" * 10_000, True),
    ],
    ids=lambda x: str(x)[:12],
)
def test_near_uniform_boards_do_not_stall(board, word, found):
    assert_found_rightly(board, word, found)


@pytest.mark.parametrize("alphabet", ["abcd", "abcdefghijklmnopqrstuvwxyz"])
def test_a_word_of_1600_letters_is_found_again(alphabet):
    word = "".join(random.Random(0).choices(alphabet, k=1600))
    assert_found_rightly(generate(word, 40, 40, seed=0).board, word, True)


def test_outside_cases(cases):
    for case in cases("words"):
        assert_found_rightly(Board(case["board"]), case["word"], case["found"])
    for case in cases("word_lists"):
        assert find_all(Board(case["board"]), case["words"]).keys() == set(case["found"])


def test_counts_match_oeis_a096969_a145157_and_a001411():
    assert [count_paths(n, n, n * n) for n in range(1, 6)] == [1, 8, 40, 552, 8648]
    assert [count_paths(n, n, n * n, (0, 0)) for n in range(1, 6)] == [1, 2, 8, 52, 824]
    walks = [count_paths(17, 17, steps + 1, (8, 8)) for steps in range(9)]
    assert walks == [1, 4, 12, 36, 100, 284, 780, 2172, 5916]


@given(st.integers(1, 3), st.integers(1, 4), st.integers(1, 13))
def test_counts_agree_with_the_oracle(rows, cols, length):
    paths = oracles.spellings(["a" * cols] * rows, "a" * length)
    assert count_paths(rows, cols, length) == len(paths)


@pytest.mark.parametrize(
    "search",
    [
        lambda seconds: find(a_board(5), "a" * 20, seconds=seconds),
        lambda seconds: find_all(a_board(5), ["a" * 20], seconds=seconds),
        lambda seconds: count_paths(3, 3, 9, seconds=seconds),
    ],
)
def test_seconds_limits_a_search(search):
    assert search(None)
    with pytest.raises(TimeoutError):
        search(0)
    with pytest.raises(ValueError, match="seconds"):
        search(-1)


def test_bad_arguments_name_their_cause():
    with pytest.raises(ValueError, match="empty"):
        find(a_board(2), "")
    with pytest.raises(TypeError, match="list of words"):
        find_all(a_board(2), "aa")
    with pytest.raises(TypeError, match="words.Board"):
        find(["aa"], "aa")
