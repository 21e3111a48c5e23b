import random

import pytest

from puzzlekit.link import Board, Game, Rules, deal, is_deadlocked, moves, solve
from puzzlekit.link.game import dealt_game


def played(text, *cells, rules=Rules()):
    game = Game(Board.parse(text, rules), seed=0)
    for cell in cells:
        game.click(cell)
    return game


@pytest.mark.parametrize(
    ("clicks", "text", "selected"),
    [
        ([4], "1122.", None),  # an empty cell
        ([0, 4], "1122.", (0, 0)),
        ([0, 0], "1122.", None),  # the same tile again
        ([0, 2], "1122.", (0, 2)),  # a failed match
        ([0, 1, 1], "..22.", None),  # a removed tile
        ([0, 1, 2], "..22.", (0, 2)),
        ([0, 1, 2, 3, 0], ".....", None),  # after the end
    ],
)
def test_each_click_does_the_sensible_thing(clicks, text, selected):
    game = played("1122.", *((0, c) for c in clicks))
    assert (str(game.board), game.selected, game.won) == (text, selected, text == ".....")


def test_a_deadlock_is_announced_and_unlocked_and_undo_goes_back_through_it():
    game = played("112/121", (0, 0), (1, 0))
    assert "Deadlock" in game.message and solve(game.board)
    game.undo()
    assert (game.board, game.moves_made) == (Board.parse("112/121"), 0)


def test_undo_goes_back_through_gravity():
    rules = Rules(gravity=True)
    game = played("3/1/2/1", (1, 0), (3, 0), rules=rules)
    assert str(game.board) == ".\n.\n3\n2" and "cannot be unlocked" in game.message
    game.undo()
    game.undo()
    assert game.board == Board.parse("3/1/2/1", rules)


def test_restart_resets_the_board_the_count_and_the_clock():
    game = played("11", (0, 0), (0, 1))
    assert game.moves_made == 1 and game.seconds == game.seconds > 0
    game.restart()
    assert (str(game.board), game.moves_made, game.seconds) == ("11", 0, 0)


def test_a_refused_pair_says_why():
    assert "needs 3 turns" in played("122/331", (0, 0), (1, 2)).message
    assert "no line gets past" in played("1221", (0, 0), (0, 3), rules=Rules(False)).message
    assert "different kinds" in played("1221", (0, 0), (0, 1)).message


@pytest.mark.parametrize("rules", [Rules(), Rules(False), Rules(gravity=True)], ids=str)
def test_a_hint_never_loses_a_board_that_can_be_won(rules):
    rng = random.Random(0)
    for seed in range(15):
        game = Game(deal(4, 6, copies=4, seed=seed, rules=rules), seed=seed)
        while not game.won:
            winnable, move = solve(game.board) is not None, game.hint(seconds=None)
            assert ("safe" in game.message) == winnable
            assert not winnable or solve(game.board.remove(*move)) is not None
            for cell in rng.choice([move, *moves(game.board)]):
                game.click(cell)
            assert not is_deadlocked(game.board)


def test_a_hint_admits_when_it_could_not_tell():
    game = Game(deal(seed=0))
    assert game.can_win(seconds=0) is None
    assert game.hint(seconds=0) in moves(game.board) and "could not tell in time" in game.message


def test_a_deadlock_stays_announced_until_the_next_move():
    game = played("112/121", (0, 0), (1, 0))
    move, other = solve(game.board)
    for action in lambda: game.click(move[0]), lambda: game.click(other[0]), game.hint:
        action()
        assert game.message.count("Deadlock") == 1
    for cell in move:
        game.click(cell)
    assert "Deadlock" not in game.message


@pytest.mark.parametrize("gravity", [False, True])
def test_a_winnable_position_stays_known_through_undo_and_restart(gravity):
    game = dealt_game((8, 18), 25, Rules(max_turns=1, gravity=gravity), seed=3)
    for _ in range(3):
        for cell in game.hint(seconds=0):
            game.click(cell)
    for go_back in game.undo, game.restart:
        go_back()
        assert game.can_win(seconds=0) is True
    while not game.won:
        move = game.hint(seconds=0)
        assert "safe" in game.message
        for cell in move:
            game.click(cell)


def test_a_win_shows_that_the_positions_before_it_were_winnable_but_not_across_an_unlock():
    game = played("1122", (0, 0), (0, 1), (0, 2), (0, 3))
    game.restart()
    assert game.can_win(seconds=0) is True
    game = played("12./21./.33", (2, 1), (2, 2), rules=Rules(border=False))
    assert game.can_win(seconds=0) is True
    game.undo()
    assert game.can_win() is False


@pytest.mark.parametrize("rules", [Rules(False), Rules(False, 1, True)], ids=str)
def test_what_is_known_is_true_and_is_never_forgotten(rules):
    rng = random.Random(0)
    for seed in range(12):
        game, known = Game(deal(4, 4, 3, seed=seed, solvable=False, rules=rules), seed=seed), set()
        for _ in range(60):
            step = rng.choice([game.undo, game.undo, game.can_win, game.restart, *[None] * 8])
            if step or game.won:
                (step or game.undo)()
            else:
                for cell in rng.choice(list(moves(game.board))):
                    game.click(cell)
            assert game.is_known_winnable or game.board not in known
            if game.is_known_winnable and not game.won:
                known.add(game.board)
                assert solve(game.board.remove(*game.hint(seconds=0))) is not None
