"""Protect the kernel while a reader's code runs: from `exit()`, `input()`, Ctrl-C and overlap."""

import builtins
import random
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any, NoReturn

from IPython import get_ipython

from puzzlekit import browser
from puzzlekit.runner.limits import memory_ceiling

_LOCK = threading.RLock()
_is_guarded = False  # only the holder of the lock touches these two
on_interrupt: Callable[[FrameType | None], None] | None = None  # set during a traced call


class Unsupported(Exception):
    """The reader's code did something that an answer cannot. The text completes "It ..."."""


@contextmanager
def guarded() -> Iterator[None]:
    """A block in which to run a reader's code. Blocks may nest, and an inner one costs little.

    It holds a lock, because JupyterLab may run a widget's callback on another thread during a
    check. Two runs that overlapped would each put back the other's `sys.stdout` and `random` state.
    """
    global _is_guarded
    with _LOCK:
        if _is_guarded:
            yield
            return
        if browser.IN_BROWSER:
            browser.limit_recursion()
        with memory_ceiling(), _replacements():
            _is_guarded = True
            try:
                yield
            finally:
                _is_guarded = False


@contextmanager
def seeded(seed: int | str) -> Iterator[None]:
    """Seed the global `random`, which is the one that readers use, and restore it afterwards."""
    with guarded():
        state = random.getstate()
        random.seed(seed)
        try:
            yield
        finally:
            random.setstate(state)


def _replacements() -> ExitStack:
    """Replace `input`, IPython's `exit` and the handler of Ctrl-C, until the stack is closed."""
    undo = ExitStack()
    undo.callback(setattr, builtins, "input", builtins.input)
    builtins.input = _refuse_input
    shell: Any = get_ipython()
    if hasattr(shell, "ask_exit"):
        undo.callback(setattr, shell, "ask_exit", shell.ask_exit)
        shell.ask_exit = sys.exit
    if threading.current_thread() is threading.main_thread():
        undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, _interrupt))
    return undo


def _refuse_input(prompt: Any = "") -> NoReturn:
    raise Unsupported("called input() instead of using its arguments")


def _interrupt(number: int, frame: FrameType | None) -> None:
    if not on_interrupt:
        raise KeyboardInterrupt
    on_interrupt(frame)
