"""A program that was written for a release still works.

Each text file beside this one was made from that release. A line is a public signature, a public
attribute, or an equation that held, such as the board that a seed gave. Never edit those lines.
"""

import inspect
from pathlib import Path

import pytest

from puzzlekit import link, play, practice, show, words

LINES = [
    pytest.param(line, id=f"{path.stem}-{line:.50}")
    for path in sorted(Path(__file__).parent.glob("*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def corner(grid):
    return grid[0][0]


@pytest.fixture(scope="module")
def names():
    """The five modules, and one object of each kind that they return."""
    trace = practice.watch(corner, [[1]])
    return {
        "link": link, "play": play, "practice": practice, "show": show, "words": words,
        "link_board": link.Board([[1, 1]]), "link_game": link.Game(link.Board([[1, 1]])),
        "word_board": words.Board(["a"]), "word_game": words.Game("a"),
        "puzzle": words.generate("a"), "link_panel": play.link_game(),
        "word_panel": play.word_game(), "maze": play.maze_game(), "islands": play.island_game(),
        "exercise": practice.exercise("can_link"), "report": practice.check("spells", corner),
        "trace": trace, "step": trace.steps[0], "progress": practice.progress(),
        "interview": practice.interview("words"), "picture": show.Picture(["a"]),
        "animation": show.animate([show.Picture(["a"])]),
    }  # fmt: skip


def assert_compatible(old, new):
    """Every call that suited the old signature means the same under the new one."""
    parameters = old.parameters.values()
    positional = [p.name for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD]
    named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    new.bind(**{p.name: None for p in named})
    new.bind(**{p.name: None for p in named if p.default is p.empty})
    bound = new.bind_partial(*positional).arguments
    assert list(bound) == positional or len(positional) == 1  # `exercise` has two names for one
    for p in named:
        assert p.default in (p.empty, ..., new.parameters[p.name].default), p.name
    assert {p.kind for p in parameters} - {p.kind for p in named} <= {
        p.kind for p in new.parameters.values()
    }


@pytest.mark.parametrize("line", LINES)
def test_what_a_release_offered_is_still_there(line, names):
    name, bracket, parameters = line.partition("(")
    if " == " in line:
        assert eval(line, dict(names))
    elif bracket:
        exec(f"def released({parameters}: pass", scope := dict(names))
        assert_compatible(
            inspect.signature(scope["released"]), inspect.signature(eval(name, names))
        )
    else:
        owner, attribute = name.split(".")
        assert hasattr(names[owner], attribute)


@pytest.mark.parametrize(
    "new",
    [lambda a, c, d=1: 0, lambda b, a, d=1: 0, lambda a, b, d=2: 0, lambda a, b, d: 0],
    ids=["renamed", "swapped", "another default", "no default"],
)
def test_a_changed_signature_is_noticed(new):
    with pytest.raises((TypeError, AssertionError)):
        assert_compatible(inspect.signature(lambda a, b, d=1: 0), inspect.signature(new))
