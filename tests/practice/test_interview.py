import pytest

from puzzlekit import practice
from puzzlekit.practice.exercises import answers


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
