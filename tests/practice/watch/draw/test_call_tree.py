"""The picture of the recursion tree."""

import io

from PIL import Image

from puzzlekit import practice
from tests.practice.watch.programs import (
    RUNS,
)


def test_a_large_tree_folds_to_fit_a_page():
    tree = practice.watch(RUNS["paths_plain"][0], 6, 6).tree()
    assert repr(tree) == "<Tree: 503 calls>"
    assert 500 < Image.open(io.BytesIO(tree._repr_png_())).width <= 920
