import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings

from puzzlekit.link import Board, Rules, deal, solve, unlock
from puzzlekit.link.deal import arrange
from tests import oracles
from tests.link.strategies import paired_boards

ALL_RULES = [Rules(*r) for r in product([True, False], [1, 2, None], [True, False])]


@settings(max_examples=400)
@given(paired_boards(side=7, turns=(1, 2, 2, 3, None)))
def test_unlock_keeps_cells_and_tiles_and_can_be_cleared(board):
    after, order = arrange(board, random.Random(1))
    assert after == unlock(board, seed=1)
    assert dict(after.items()).keys() == dict(board.items()).keys()
    assert Counter(dict(after.items()).values()) == Counter(dict(board.items()).values())
    assert oracles.clears(after.rows, order, board.rules)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_default_deal_can_be_cleared(rules):
    for seed, shape in enumerate([(1, 1), (1, 7), (6, 1), (2, 2), (3, 3), (4, 5), (5, 5)] * 3):
        board = deal(*shape, kinds=20, seed=seed, rules=rules)
        assert oracles.clears(board.rows, solve(board, seconds=None), rules)


@pytest.mark.parametrize("rules", [Rules(), Rules(border=False, gravity=True)], ids=str)
def test_a_large_arrangement_replays_against_the_oracle(rules):
    board, order = arrange(deal(20, 20, 100, solvable=False, seed=0, rules=rules), random.Random(0))
    assert oracles.clears(board.rows, order, rules)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_solvable_deals_look_shuffled(rules):
    def equal_neighbours(solvable):
        boards = [deal(seed=seed, solvable=solvable, rules=rules).rows for seed in range(15)]
        lines = [line for rows in boards for line in (*rows, *zip(*rows))]
        return sum(a == b for line in lines for a, b in zip(line, line[1:]))

    assert equal_neighbours(True) <= 1.3 * equal_neighbours(False)


def test_the_plain_shuffle_is_uniform():
    seen = Counter(deal(2, 3, copies=2, seed=seed, solvable=False) for seed in range(9_000))
    assert len(seen) == 90
    assert sum((n - 100) ** 2 / 100 for n in seen.values()) < 136  # chi-square, 89 df, p = 0.001


def test_copies_set_the_kinds_and_an_odd_board_has_an_empty_centre():
    board = deal(5, 5, copies=4, seed=0)
    assert board[2, 2] == 0
    assert Counter(x for _, x in board.items()) == dict.fromkeys(range(1, 7), 4)


def test_a_seed_replays_a_deal_and_leaves_global_random_alone():
    state = random.getstate()
    assert deal(seed=3) == deal(seed=3) != deal(seed=4) != deal()
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: unlock(Board.parse("1.2")), "odd"),
        (lambda: unlock(Board.parse("11", Rules(max_turns=0))), "max_turns=0"),
        (lambda: deal(rules=Rules(max_turns=0)), "max_turns=0"),
        (lambda: deal(3, 4, copies=3), "even"),
        (lambda: deal(2, 5, copies=4), "divide"),
        (lambda: deal(kinds=0), "kinds"),
        (lambda: deal(10**9, 2), "rows"),
    ],
)
def test_impossible_requests_are_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()
