"""The package was meant to be small, so it grows no further."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "puzzlekit"
CEILING = 14_230  # lines


def is_content(path):
    """Is this the file of one problem, or a part of the drill's cards?"""
    if PACKAGE / "exercises" not in path.parents or path.parent.name == "kit":
        return False
    return path.name != "__init__.py" or path.parent.name == "drills"


def machinery():
    code = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".css")]
    return [x for x in code if not is_content(x) and ".ipynb_checkpoints" not in x.parts]


def test_the_machinery_stays_under_its_ceiling():
    lines = sum(len(path.read_text(encoding="utf-8").splitlines()) for path in machinery())
    assert 0 < lines <= CEILING
