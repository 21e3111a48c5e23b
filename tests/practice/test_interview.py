import random

import pytest

from puzzlekit import practice
from puzzlekit.grid import neighbours
from tests import answers
from tests.practice.right import exist_with_marks


def test_the_rubric_counts_only_the_stages_that_passed():
    room = practice.interview("words")
    assert room.check("lay_word", answers.lay_word)
    assert not room.check("word_search", lambda board, word: True)
    button, sheet = room.rubric().children
    assert sheet.value == ""
    button.click()
    assert "✓ Passed lay_word" in sheet.value and "✗ Not passed: word_search" in sheet.value
    assert sheet.value.count("Never asked") == 5


def test_unknown_names_list_the_known_ones():
    with pytest.raises(ValueError, match="words, link"):
        practice.interview("chess")
    with pytest.raises(ValueError, match="deal, can_link"):
        practice.interview("link").check("shuffle", answers.shuffle)


def test_a_marker_that_clashes_with_a_letter_fails_the_interview_but_not_the_exercise():
    report = practice.interview("words").check("word_search", exist_with_marks)
    assert report.counterexample == ([["a", "b"]], "ab#")
    assert practice.check("word_search", exist_with_marks)


def test_a_word_layer_that_stalls_on_a_full_board_fails():
    def lay_word(word, rows, cols):
        def extend(path):
            if len(path) == len(word):
                return path
            around = [cell for cell in neighbours(path[-1], rows, cols) if cell not in path]
            random.shuffle(around)
            return next(filter(None, (extend([*path, cell]) for cell in around)), None)

        starts = ([(r, c)] for r in range(rows) for c in range(cols))
        fits = 0 < len(word) <= rows * cols
        return next(filter(None, map(extend, starts))) if fits else None

    report = practice.interview("words").check("lay_word", lay_word)
    assert "did not finish" in report.message and report.counterexample[1:] == (7, 7)
