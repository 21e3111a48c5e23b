"""An exercise file that was written for release 1.1 still works."""

import sys
from functools import cache

import pytest

from puzzlekit import exercises, practice
from puzzlekit.exercises.kit import kinds

OLD_FILE = '''
"""`perimeter(grid)` returns the length of the coast."""

from puzzlekit.exercises.kit import Exercise, Fault, Finding, Growth, kinds, versions
from puzzlekit.exercises.kit.boards import ORDERS, STEPS, cells_of, filled, views
from puzzlekit.exercises.kit.script import SCAN, Plan, Question, Script, Stage


def perimeter(grid):
    land = {(r, c) for r, c in cells_of(grid) if grid[r][c]}
    return sum((r + dr, c + dc) not in land for r, c in land for dr, dc in STEPS)


@versions(steps=ORDERS)
def four_each(grid, steps=STEPS):
    """shared sides are counted too"""
    return len(steps) * sum(map(sum, grid))


EXERCISE = Exercise(
    perimeter,
    examples=[([[0, 1], [1, 1]],)],
    traps=lambda: [(view,) for view in views([[1, 1, 0]])],
    kinds={"grid": kinds.Grid([0, 1])},
    judge=lambda answer, grid: answer == perimeter(grid) or Fault("measured another coast"),
    audit=lambda sample: None if sample(([[1]],), 1) else Finding((), "was never called"),
    growth=Growth("an n×n island", (2, 4, 8), lambda n: (filled(n, n, 1),)),
    mistakes=[four_each],
    script=Script(
        "coast",
        10,
        "How long is the coast?",
        [Question("Are there lakes?", "Yes.", "A lake has a coast too.")],
        [Stage("perimeter", "1 is land.", Plan({SCAN: "O(RC)"}, "Count the sides."))],
    ),
)
'''


@pytest.fixture
def drop_in(tmp_path, monkeypatch):
    """A function that adds `perimeter.py` to `puzzlekit/exercises/`, for one test."""

    def add(source):
        (tmp_path / "perimeter.py").write_text(source, encoding="utf-8")
        monkeypatch.setattr(exercises, "__path__", [*exercises.__path__, str(tmp_path)])
        monkeypatch.setattr(exercises, "listed", cache(exercises.listed.__wrapped__))
        return practice.exercise("perimeter")

    yield add
    sys.modules.pop("puzzlekit.exercises.perimeter", None)


def test_a_file_with_the_names_of_release_1_1_is_found_and_checked(drop_in):
    exercise = drop_in(OLD_FILE)
    assert exercise in practice.exercises() and exercise.script.name == "coast"
    assert practice.check("perimeter", exercise.model).passed
    report = practice.check("perimeter", exercise.mistakes[0])
    assert "measured another coast" in report.message
    assert report.mistake == "shared sides are counted too"


def test_each_argument_type_keeps_its_name_from_release_1_1():
    for name in "Grid", "Side", "Index", "Cell", "Number", "Word", "Several":
        assert issubclass(getattr(kinds, name), kinds.Kind)
