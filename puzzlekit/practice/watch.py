"""Watch an unchanged function walk the board."""

import html
import inspect
import linecache
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from types import FrameType
from typing import Any

import ipywidgets as widgets

from puzzlekit import tracing
from puzzlekit.grid import whole
from puzzlekit.play.referee import brief
from puzzlekit.practice import insight
from puzzlekit.practice.recorder import MAX_STEPS, Call, Recorder, Step
from puzzlekit.show import Picture, animate, look
from puzzlekit.show.movie import Movie, stepper
from puzzlekit.show.picture import Easel, Row, png

BUDGET, SECONDS = 3_000_000, 5
MOVIE_FRAMES, STORED_FRAMES, SOURCE_LINES = 300, 60, 26
KEY = "Heavy edge: current. Blue: path. Dashed: frontier. Crossed: left behind. ? read, ✎ written."


def watch(function: Callable[..., Any], *args: Any) -> "Trace":
    """Run `function` on copies of `args`, and record each line. The trace shows itself.

    >>> trace = watch(lambda grid: grid[0][1], [[5, 7]])
    >>> trace.result, trace.steps[0].reads
    (7, [(0, 1)])
    """
    tracing.check_function(function)
    recorder = Recorder(args)
    with tracing.seeded(repr(args)):
        outcome = tracing.run(function, recorder.args, BUDGET, recorder.observe, SECONDS)
    recorder.stop()
    ending = outcome.problem or f"returned {brief(outcome.result)}"
    message = f"{getattr(function, '__name__', 'The function')} {ending}."
    if recorder.capped:
        message += f" The trace is capped at its first {MAX_STEPS:,} steps."
    return Trace(outcome, recorder.steps, message)


def count_calls(name: str, function: Callable[..., Any], *args: Any, cap: int = 100_000) -> int:
    """How often `function(*args)` calls a Python function called `name`. It stops at `cap`.

    A generator counts each time that it is resumed.

    >>> def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
    >>> count_calls("fib", fib, 5), count_calls("fib", fib, 99, cap=1000)
    (15, 1000)
    """
    tracing.check_function(function)
    cap, calls, previous = whole("cap", cap, 1), 0, sys.gettrace()

    class Enough(BaseException): ...

    def on_call(frame: FrameType, event: str, arg: Any) -> None:
        nonlocal calls
        if frame.f_code.co_name == name and (calls := calls + 1) == cap:
            raise Enough

    sys.settrace(on_call)
    try:
        function(*args)
    except Enough:
        pass
    finally:
        sys.settrace(previous)
    return calls


class Trace:
    """The `result` of a call, its `steps`, and a `message` that says how it ended."""

    def __init__(self, outcome: tracing.Outcome, steps: list[Step], message: str) -> None:
        self.result, self.steps, self.message = outcome.result, steps, message
        self._printed = outcome.printed

    def __repr__(self) -> str:
        return f"<Trace: {self.message}>"

    def animation(self) -> Movie:
        """A matplotlib animation, with a frame for each step that changes the picture."""
        return self._movie(MOVIE_FRAMES)

    @cached_property
    def _marks(self) -> list[insight.Marks]:
        return list(insight.marks(self.steps))

    def _picture(self, n: int) -> Picture:
        step = self.steps[n]
        notes = dict.fromkeys(step.reads, "?") | dict.fromkeys(step.writes, "✎")
        return Picture(step.board, **self._marks[n]._asdict(), notes=notes)

    def _movie(self, most: int) -> Movie:
        frames = [replace(self._picture(0), caption="Start.")] if self.steps else []
        for n in range(1, len(self.steps)):
            if len(frames) == most:
                return animate([*frames, replace(frames[-1], caption=f"And so on. {self.message}")])
            if news := _news(self.steps[n - 1 : n + 1], *self._marks[n - 1 : n + 1]):
                frames.append(replace(self._picture(n), caption=news))
        last = self._picture(-1) if self.steps else Picture([[None]])
        return animate([*frames, replace(last, caption=self.message)])

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        heading = f"<b>{html.escape(self.message)}</b>"
        stored = {"text/plain": repr(self), "text/html": f"<p>{heading}</p>"}
        if not self.steps:
            return stored
        cells = sum(map(len, self.steps[0].board))  # a large board is slow to draw
        stored["text/html"] += self._movie(min(STORED_FRAMES, 2 + 20_000 // cells))._html()
        picture, details = widgets.Image(layout={"max_width": "100%"}), widgets.HTML()
        details.layout = {"flex": "1 1 24em", "min_width": "0"}
        around = {cell for m in self._marks for cell in (*m.path, *m.frontier, m.current) if cell}
        easel = Easel([Row([Picture(self.steps[0].board, frontier=around)])])  # room for them all

        def paint(n: int) -> None:
            easel.frames = [Row([self._picture(n)])]
            picture.value, details.value = png(easel.image(0), quick=True), _details(self.steps[n])

        printed = f"<pre>{html.escape(self._printed)}</pre>" if self._printed else ""
        body = widgets.HBox(
            [picture, details], layout={"flex_flow": "row wrap", "align_items": "flex-start"}
        )
        view = [
            widgets.HTML(heading),
            stepper(len(self.steps), paint, 500),
            body,
            widgets.HTML(KEY + printed),
        ]
        return widgets.VBox(view)._repr_mimebundle_() | stored


def _news(steps: list[Step], before: insight.Marks, now: insight.Marks) -> str:
    """What has changed from the first step to the second, in words. Empty if nothing has."""
    old, new = steps
    if changed := insight.changed(old.board, new.board):
        return " ".join(f"Cell {r, c} becomes {brief(new.board[r][c])}." for r, c in changed[:2])
    if len(now.path) < len(before.path):
        return f"Back to {now.current}." if now.path else "Nothing came of that start."
    if now.path != before.path:
        return f"Try {now.current}, as cell {len(now.path)} of the path."
    if added := sorted(now.frontier - before.frontier):
        return f"Add {added[0]} to the frontier."
    if now.current in before.frontier - now.frontier:
        return f"Take {now.current} from the frontier."
    return f"Look at {now.current}." if now.current != before.current else ""


def _details(step: Step) -> str:
    """The source with this line lit, then the locals and the stack, as HTML."""
    code = step.stack[-1].code
    source, start, end = linecache.getlines(code.co_filename), step.line, step.line
    for outer in {call.code for call in step.stack if call.code.co_filename == code.co_filename}:
        first = outer.co_firstlineno
        last = first + len(inspect.getblock(source[first - 1 :])) - 1 if source else first
        if first <= step.line <= last:
            start, end = min(start, first), max(end, last)
    start = max(start, min(step.line - SOURCE_LINES // 2, end - SOURCE_LINES + 1))
    lit = f'<mark style="display: block; background: {look.CURRENT}; color: {look.INK}">{{}}</mark>'
    listing = "".join(
        (lit if n == step.line else "{}").format(html.escape(f"{n:3} {line.rstrip()}\n"))
        for n, line in enumerate(source[start - 1 : min(end, start + SOURCE_LINES - 1)], start)
    )
    calls = [_signature(call) for call in step.stack[-6:]]
    facts = {
        "Returns": step.returned,
        "Locals": ",  ".join(f"{name} = {value}" for name, value in step.locals.items()),
        "Stack": " › ".join([f"({len(step.stack) - 6} more)"] * (len(step.stack) > 6) + calls),
    }
    style = 'style="margin: 4px 0; line-height: 1.35; font-size: 12px; white-space: pre-wrap"'
    rest = (
        f"<pre {style}><b>{k}</b> {html.escape(text)}</pre>" for k, text in facts.items() if text
    )
    return f"<pre {style}>{listing or f'Line {step.line}'}</pre>{''.join(rest)}"


def _signature(call: Call) -> str:
    return f"{call.code.co_name}({', '.join(map(brief, call.arguments.values()))})"
