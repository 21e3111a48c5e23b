from hypothesis import strategies as st

from puzzlekit.link import Board, Rules


def rules(turns=(0, 1, 2, 2, 2, 3, 4, None)):
    return st.builds(Rules, st.booleans(), st.sampled_from(turns), st.booleans())


@st.composite
def boards(draw, side=6):
    rows, cols = draw(st.integers(1, side)), draw(st.integers(1, side))
    kinds = [0] * draw(st.integers(1, 6)) + [1, 2, 3]
    rng = draw(st.randoms(use_true_random=True))
    return Board([rng.choices(kinds, k=cols) for _ in range(rows)], draw(rules()))


@st.composite
def paired_boards(draw, side=4, turns=(0, 1, 2, 2, 2, 3, None)):
    """Boards with an even number of each kind."""
    rows, cols = draw(st.integers(1, side)), draw(st.integers(2, side))
    rng = draw(st.randoms(use_true_random=True))
    pairs = max(1, rows * cols // 2 - rng.choice([0, 0, 1, 3]))
    kinds = rng.randint(1, 6)
    tiles = [1 + i % kinds for i in range(pairs)] * 2 + [0] * (rows * cols - 2 * pairs)
    rng.shuffle(tiles)
    return Board([tiles[r * cols : (r + 1) * cols] for r in range(rows)], draw(rules(turns)))
