import pytest

from puzzlekit.words import Board, Game, Puzzle, find


def cat_game():
    game = Game("cat")
    game.start(Puzzle("cat", Board.parse("CAT/.T."), ((0, 0), (0, 1), (0, 2))))
    return game


def swipe(game, first, *rest):
    game.press(first)
    for cell in rest:
        game.drag(cell)


@pytest.mark.parametrize("last", [(0, 2), (1, 1)])
def test_any_path_that_spells_the_word_wins_whatever_the_case(last):
    game = cat_game()
    swipe(game, (0, 0), (0, 1), last)
    game.release()
    game.click((0, 0))
    assert game.won and game.path == [(0, 0), (0, 1), last]


def test_dragging_back_undoes_and_blanks_and_jumps_are_ignored():
    game = cat_game()
    swipe(game, (0, 2), (0, 1), (1, 1), (0, 1), (1, 0), (0, 2), (0, 0))
    assert game.path == [(0, 2)]


def test_a_wrong_swipe_is_cleared():
    game = cat_game()
    swipe(game, (0, 2), (0, 1))
    game.release()
    assert game.path == [] and "TA is not the word" in game.message


@pytest.mark.parametrize(
    ("click", "path"),
    [((0, 1), [(0, 0)]), ((0, 0), [(0, 0)]), ((1, 0), [(0, 0), (0, 1)])],
)
def test_clicks_on_the_path_go_back_and_a_blank_does_nothing(click, path):
    game = cat_game()
    for cell in (0, 0), (0, 1), click:
        game.click(cell)
    assert game.path == path


def test_hints_reveal_a_letter_at_a_time_and_the_answer_is_not_a_win():
    game = Game("stack")
    game.hint()
    game.hint()
    assert game.message == "It starts with ST."
    game.show_answer()
    assert game.over and not game.won and tuple(game.path) == game.puzzle.path


def test_no_word_repeats_until_the_deck_is_spent():
    game, seen = Game(seed=0), []
    while game.puzzle.word not in seen:
        assert game.clue and game.puzzle.word.lower() not in game.clue.lower().split()
        seen.append(game.puzzle.word)
        game.next_word(size=4 + len(seen) % 3)
    assert len(seen) == len(game._entries) >= 100 and "VOCABULARY" in seen


@pytest.mark.parametrize(
    ("word", "cells"),
    [("画蛇添足", 4), ("Cafe\u0301", 4), ("क्षति", 2), ("👩‍💻🇫🇷", 2), ("Straße", 6), ("a b", 2)],
)
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_any_script_plays_one_letter_a_cell(word, cells, difficulty):
    game = Game(word, difficulty=difficulty, seed=0)
    assert len(game.board.items()) == (cells if difficulty == "easy" else 25)
    for cell in find(game.board, game.puzzle.word):
        game.click(cell)
    assert game.won and len(game.path) == cells


def test_long_words_are_named_and_the_rest_are_played():
    game = Game(["cat", "elephant"], size=2)
    assert game.puzzle.word == "CAT" and "elephant" in game.notice


@pytest.mark.parametrize(
    "change", [{"size": 1}, {"size": 101}, {"difficulty": "cruel"}, {"deck": []}, {"deck": [3]}]
)
def test_a_refused_setting_leaves_the_game_alone(change):
    game = cat_game()
    game.click((0, 0))
    with pytest.raises((ValueError, TypeError)):
        game.next_word(**change)
    assert (game.size, game.puzzle.word, game.path) == (5, "cat", [(0, 0)])


def one_pass(game):
    """The word and clue of each round, from this one to the last of the pass."""
    rounds = [(game.puzzle.word, game.clue)]
    while game.number < game.total:
        game.next_word()
        rounds.append((game.puzzle.word, game.clue))
    return sorted(rounds)


def test_a_word_is_played_under_each_of_its_clues_but_a_repeated_row_only_once():
    game = Game([("bank", "for money"), ("Bank", "of a river"), ("bank", "for money"), "cat"])
    assert one_pass(game) == [("BANK", "for money"), ("BANK", "of a river"), ("CAT", "")]


def test_a_new_deck_begins_a_new_pass_even_with_the_same_words():
    game = Game(list("abcde"), seed=0)
    game.next_word()
    game.next_word(list("abcde"))
    assert [word for word, _ in one_pass(game)] == list("ABCDE")


def test_a_change_of_setting_does_not_use_up_the_word():
    game = Game(["cat", "dog"], seed=0)
    word = game.puzzle.word
    game.change(size=3, difficulty="easy")
    assert (game.puzzle.word, game.number, len(game.board.items())) == (word, 1, 3)
    game.show_answer()
    game.change(size=4)
    assert game.puzzle.word != word and game.number == 2


def test_a_word_that_no_longer_fits_comes_again_on_a_larger_board():
    game = Game(["cat", "elephant"], seed=0)
    assert game.puzzle.word == "ELEPHANT"
    game.change(size=2)
    assert (game.puzzle.word, game.number, game.total) == ("CAT", 1, 1)
    game.next_word(size=3)
    assert (game.puzzle.word, game.number, game.total) == ("ELEPHANT", 2, 2)
