"""Run a reader's function under a step budget, so that an endless loop ends.

A step is one line of the reader's code, or one call of a Python function. A single call into C,
such as `time.sleep`, cannot be stopped.
"""

import dis
import io
import linecache
import os
import random
import sys
import sysconfig
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from itertools import islice
from time import monotonic
from traceback import walk_tb
from types import FrameType
from typing import Any

__all__: list[str] = []

MAX_PRINTED = 2_000  # characters
HEADROOM = 100  # calls
# Python 3.11 compiles `while True: pass` to a jump to itself, which gives no line event.
SPIN = bytes([dis.opmap["JUMP_BACKWARD"], 1])
LIBRARIES = (
    "<frozen",
    os.path.dirname(__file__) + os.sep,
    *(sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib")),
)


@dataclass(frozen=True)
class Outcome:
    """How a call ended: with a `result`, or with a `problem` that is told in words."""

    result: Any
    lines: int
    steps: int
    printed: str
    problem: str
    stopped: bool  # by the budget
    too_deep: bool


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        room = MAX_PRINTED - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else text[:room] + "\n… (output cut short)")
        return len(text)


class _Stop(BaseException):
    """Ends the reader's call. Python drops a tracer that raises, which matters if a bare `except:`
    swallows this. But that frees it, and so runs `__del__`, where we can start to trace again.
    """

    def __init__(self, resume: Callable[[FrameType | None], None]) -> None:
        self.resume = resume

    def __del__(self) -> None:
        self.resume(sys._getframe().f_back)


def _is_too_deep() -> bool:
    """A RecursionError inside the tracer would drop it too, so we must stop a little before one."""
    limit = sys.getrecursionlimit()
    try:
        sys.setrecursionlimit(limit - HEADROOM)  # refused if we are deeper than that already
    except RecursionError:
        return True
    sys.setrecursionlimit(limit)
    return False


def run(
    function: Callable[..., Any],
    args: Sequence[Any],
    budget: int,
    observe: Callable[[FrameType, str, Any], None] | None = None,
    seconds: float = 1.5,
) -> Outcome:
    """Call `function(*args)` for at most `budget` steps, and keep what it prints.

    `seconds` is a backstop, for a loop whose steps get ever slower. `observe(frame, event, arg)`
    hears the events of the reader's code, as for `sys.settrace`. Any other tracer is put back.

    >>> run(sorted, ["cab"], budget=100).result
    ['a', 'b', 'c']
    """
    home = getattr(getattr(function, "__code__", None), "co_filename", None)
    lines = calls = 0
    running, stopped, too_deep = True, False, False
    printed, end = _Printed(), monotonic() + seconds

    def is_readers(frame: FrameType) -> bool:
        name = frame.f_code.co_filename
        return name == home or not name.startswith(LIBRARIES)

    def on_call(frame: FrameType, event: str, arg: Any) -> Any:
        nonlocal calls, too_deep
        calls += 1
        if calls % 8 == 0 and running and _is_too_deep():
            too_deep = True
            raise _Stop(resume)
        if is_readers(frame):
            frame.f_trace_opcodes = SPIN in frame.f_code.co_code
            return on_event(frame, event, arg)
        return None

    def on_event(frame: FrameType, event: str, arg: Any) -> Any:
        nonlocal lines, stopped
        if event == "opcode":
            if not frame.f_code.co_code.startswith(SPIN, frame.f_lasti):
                return on_event
            event = "line"
        if event == "line" and running:
            lines += 1
            stopped = not too_deep and (lines + calls > budget or monotonic() > end)
            if stopped or too_deep:
                raise _Stop(resume)
        if observe and running and not (stopped or too_deep):
            observe(frame, event, arg)
        return on_event

    def resume(frame: FrameType | None) -> None:
        if running and frame:
            frame.f_trace = on_event
            sys.settrace(on_call)

    previous, result, error, where = sys.gettrace(), None, None, ""
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            sys.settrace(on_call)
            try:
                result = function(*args)
                if isinstance(result, Iterator):  # a generator has done none of its work yet
                    result = list(islice(result, budget))
            finally:
                running = False
                sys.settrace(previous)
    except KeyboardInterrupt:
        raise
    except BaseException as raised:
        own = [(frame, n) for frame, n in walk_tb(raised.__traceback__) if is_readers(frame)]
        error, where = raised, _where(*own[-1]) if own else ""
    if stopped:
        limits = f"the step budget or {seconds} s"
        result, problem = None, f"did not finish within {limits}, and was stopped{where}"
    elif too_deep:
        result, problem = None, f"recursed as deep as Python allows (RecursionError){where}"
    else:
        problem = f"raised {type(error).__name__}: {error!s:.300}{where}" if error else ""
    return Outcome(result, lines, lines + calls, printed.getvalue(), problem, stopped, too_deep)


@contextmanager
def seeded(seed: int | str) -> Iterator[None]:
    """Seed the global `random`, which is the one that readers use, and restore it afterwards."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)


def check_function(function: Any) -> None:
    if not callable(function):
        examples = "as in exist or Solution().exist"
        raise TypeError(f"expected a function by its name, {examples}, not {function!r:.40}")


def is_stub(function: Callable[..., Any]) -> bool:
    """Is the body no more than a docstring, `...`, `pass` or `raise NotImplementedError`?"""
    check_function(function)
    if not (code := getattr(function, "__code__", None)):
        return False
    work = [op for op in dis.get_instructions(code) if op.opname not in ("RESUME", "NOP")]
    return work[0].argval == "NotImplementedError" or all(op.argval is None for op in work)


def _where(frame: FrameType, number: int | None) -> str:
    source = linecache.getline(frame.f_code.co_filename, number or 0).strip()
    return f" at line {number} of {frame.f_code.co_name}" + (source and f": {source}")
