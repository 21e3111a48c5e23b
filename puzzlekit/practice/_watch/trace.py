"""Watch an unchanged function at work."""

import copy
import html
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from types import FrameType
from typing import Any

from PIL.Image import Image

from puzzlekit import link, runner
from puzzlekit.grid import whole
from puzzlekit.practice._watch import calltree, source
from puzzlekit.practice._watch.facts import Facts
from puzzlekit.practice._watch.frozen import is_pair
from puzzlekit.practice._watch.recorder import Recorder
from puzzlekit.practice._watch.scene import Scene
from puzzlekit.practice._watch.story import Story
from puzzlekit.show import Picture, animate
from puzzlekit.show.canvas import Still
from puzzlekit.show.movie import Movie
from puzzlekit.show.stepper import Steppable, Stepper

BUDGET, SECONDS = 3_000_000, 5
MOVIE_FRAMES, STORED_FRAMES, FEWEST_FRAMES, FRAME_MS = 300, 48, 16, 900
STORED_LENGTH = 170_000  # characters of base64
NOTES = "The lit line runs next: ? marks a cell that it reads, and ✎ one that it writes."


def watch(
    function: Any, *args: Any, show: Iterable[str] | None = None, style: str | None = None
) -> "Trace":
    """Run `function` on copies of `args`, and record each line. The trace shows itself.

    `show` names the variables to draw. `style` is "numbers" or "tiles", as for a `Picture`.

    >>> trace = watch(lambda grid: grid[0][1], [[5, 7]])
    >>> trace.result, trace.steps[0].reads, trace.steps[0].tables
    (7, [(0, 1)], {'grid': ((5, 7),)})
    """
    function, names = runner.callable_of(function), _names(show)
    if style not in (None, "numbers", "tiles"):
        raise ValueError(f'style must be "numbers" or "tiles", not {style!r}')
    copies = copy.deepcopy(args)
    recorder = Recorder(function, copies)
    rows = recorder.board.rows
    with runner.seeded(repr(args)):
        outcome = runner.run(function, copies, BUDGET, recorder.observe, SECONDS)
    recording = recorder.finish(outcome.result)
    ending = outcome.problem or f"returned {runner.brief(outcome.result)}"
    message = f"{getattr(function, '__name__', 'The function')} {ending}."
    if recording.capped:
        message += f" The trace is capped at its first {len(recording.steps):,} steps."
    facts = Facts(recording)
    is_tiles = style == "tiles" if style else _is_lianliankan(rows, args, facts)
    return Trace(outcome, facts, message, names, is_tiles)


def _names(show: Any) -> list[str] | None:
    if show is None or isinstance(show, str):
        return None if show is None else [show]
    names = list(show) if isinstance(show, Iterable) else [show]
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f'show takes the names of variables, as in show=["dist"], not {show!r:.40}')
    return names


def _is_lianliankan(rows: tuple[tuple[Any, ...], ...], args: tuple[Any, ...], facts: Facts) -> bool:
    """Is it that game's Board, or several kinds in pairs, with two like tiles to link?"""
    if any(isinstance(arg, link.Board) for arg in args):
        return True
    if facts.has_amounts:
        return False
    held = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}
    kinds = Counter(x for x in held.values() if x != 0)
    are_pairs = all(type(x) is int and x > 0 and count % 2 == 0 for x, count in kinds.items())
    ends = [held.get(arg) for arg in args if is_pair(arg)]
    are_alike = len(ends) == 2 and ends[0] == ends[1] and ends[0] in kinds
    has_gaps = kinds.total() < len(held)
    return are_pairs and are_alike and len(kinds) >= (2 if has_gaps else 3)


def count_calls(name: str, function: Callable[..., Any], *args: Any, cap: int = 100_000) -> int:
    """How often `function(*args)` calls a Python function called `name`. It stops at `cap`.

    A generator counts each time that it is resumed.

    >>> def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
    >>> count_calls("fib", fib, 5), count_calls("fib", fib, 99, cap=1000)
    (15, 1000)
    """
    runner.check_function(function)
    cap, calls = whole("cap", cap, 1), 0

    class Enough(BaseException): ...

    def on_call(frame: FrameType, event: str, arg: Any) -> None:
        nonlocal calls
        if frame.f_code.co_name == name and (calls := calls + 1) == cap:
            raise Enough

    with runner.guarded():
        previous = sys.gettrace()
        sys.settrace(on_call)
        try:
            function(*args)
        except Enough:
            pass
        finally:
            sys.settrace(previous)
    return calls


class Trace(Steppable):
    """The `result` of a call, its `steps` and `calls`, and a `message` that says how it ended."""

    def __init__(
        self,
        outcome: runner.Outcome,
        facts: Facts,
        message: str,
        show: list[str] | None,
        is_tiles: bool,
    ) -> None:
        self.result, self.message, self._printed = outcome.result, message, outcome.printed
        self.steps, self.calls = facts.steps, facts.recording.calls
        self._facts, self._is_tiles = facts, is_tiles
        if self.steps:
            self._story = Story(facts, message, show)

    def __repr__(self) -> str:
        return f"<Trace: {self.message}>"

    def animation(self) -> Movie:
        """A matplotlib animation, with a frame for each step that changes the picture."""
        if not self.steps:
            return animate([Picture([[None]], self.message)])
        moments = _abridged(self._story.stops, MOVIE_FRAMES)
        return self._movie(moments, partial(self._scene.image, with_code=False))

    def tree(self) -> Still:
        """A picture of the recursion tree; or of all the calls, if no function calls itself."""
        if not self.calls:
            raise ValueError(f"there is no tree, since no Python code was run: {self.message}")
        codes = self._facts.recursive or {call.code for call in self.calls}
        return calltree.CallTree(self.calls[0], codes).still(self._facts.recording.capped)

    @cached_property
    def _scene(self) -> Scene:
        return Scene(self._story, self._is_tiles)

    def _movie(self, moments: list[int], image: Callable[[int], Image]) -> Movie:
        captions = ["Start.", *("\n".join(self._story.caption(n)).strip() for n in moments[1:])]
        return Movie(lambda frame: image(moments[frame]), captions, FRAME_MS)

    @cached_property
    def _stored(self) -> str:
        """The GIF that a notebook keeps, as HTML. If it is too large, it gets fewer frames."""
        image = cache(partial(self._scene.image, with_code=False))
        rows, cols = self._facts.shape  # a large board is slow to draw
        most = min(STORED_FRAMES, FEWEST_FRAMES + 5_000 // max(rows * cols, 1))
        moments = _abridged(self._story.stops, most)
        stored = self._movie(moments, image)._html()
        if len(stored) > STORED_LENGTH:
            fewer = max(len(moments) * STORED_LENGTH // len(stored), FEWEST_FRAMES)
            stored = self._movie(_abridged(moments, fewer), image)._html()
        return stored

    @property
    def _heading(self) -> str:
        return f"<b>{html.escape(self.message)}</b>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        stored = {"text/plain": repr(self), "text/html": f"<p>{self._heading}</p>"}
        if not self.steps:
            return stored
        stored["text/html"] += self._stored
        return self._live() | stored

    def _new_stepper(self) -> Stepper:
        story, printed = self._story, self._printed
        drawn = [variable.name for variable in story.drawn]
        notes = NOTES + (f" Not drawn: {', '.join(story.left_out)}." if story.left_out else "")
        footer = f"<small>{html.escape(notes)}</small>"
        footer += f"{source.PRE}<b>Printed</b>\n{html.escape(printed)}</pre>" if printed else ""

        def beside(n: int) -> str:
            is_past = n == story.end and self._facts.recording.capped
            step = story.steps[min(n, story.end - 1)]
            return ("" if is_past else source.details(step, drawn)) + footer

        return Stepper(self._scene.image, story.stops, FRAME_MS * 2 // 3, beside, self._heading)


def _abridged(stops: list[int], most: int) -> list[int]:
    """At most so many: the opening in full, to show the method, then even leaps to the end."""
    if len(stops) <= most:
        return stops
    opening, leaps = stops[: most // 2], most - most // 2
    rest = stops[len(opening) :]
    return opening + [rest[(k + 1) * len(rest) // leaps - 1] for k in range(leaps)]
