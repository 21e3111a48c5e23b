"""The shape of the course. nbval checks that the notebooks run, and give their stored outputs."""

import re
from pathlib import Path

import nbformat
import pytest

from puzzlekit import practice

ROOT = Path(__file__).parents[1]
PATHS = sorted((ROOT / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def sources(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def checked(path):
    return set(re.findall(r'\.check\("(\w+)"', "\n".join(sources(path, "code"))))


@each_notebook
def test_a_lesson_is_short_enough_to_read(path):
    assert 900 <= len(" ".join(sources(path, "markdown")).split()) <= 3_000
    assert max(len(code.splitlines()) for code in sources(path, "code")) <= 35
    assert path.stat().st_size <= 600_000


@each_notebook
def test_a_lesson_has_all_its_parts(path):
    prose = sources(path, "markdown")
    assert "minutes" in prose[0] and len(checked(path)) >= 2
    assert "**Predict:**" in "".join(prose) and "_game(" in "".join(sources(path, "code"))
    for part in "## In the interview", "Follow-up", "Related problems", ".ipynb":
        assert part in prose[-1]


@each_notebook
def test_a_lesson_reads_without_a_kernel_and_skips_no_validation(path):
    notebook = nbformat.read(path, 4)
    assert "widgets" not in notebook.metadata and "nbval" not in nbformat.writes(notebook).lower()
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        data = output.get("data", {})
        assert output.output_type != "error" and output.get("name") != "stderr"
        assert not any("widget" in kind for kind in data)
        if data.get("text/plain", "").startswith("<"):
            assert {"image/png", "text/html", "text/markdown"} & set(data)


def test_an_exercise_is_set_in_the_lesson_that_it_names():
    for exercise in practice.exercises():
        if exercise.lesson:
            assert exercise.name in checked(ROOT / "notebooks" / f"{exercise.lesson}.ipynb")


def test_every_source_file_that_a_lesson_names_exists():
    root = Path(__file__).parents[1]
    text = "".join(path.read_text(encoding="utf-8") for path in root.glob("notebooks/*.ipynb"))
    named = re.findall(r"puzzlekit/[\w/]+\.py", text)
    assert named and [name for name in named if not (root / name).is_file()] == []
