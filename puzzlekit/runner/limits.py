"""The limits that steps cannot measure: depth, memory and processor time."""

import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, thread_time

import psutil

MAX_DEPTH = 10_000  # calls: with a higher limit, recursion through `@cache` overflows the C stack
HEADROOM = 100  # calls
MAX_MEMORY = 200_000_000  # bytes that one call may add
CEILING = 1_500_000_000  # bytes: the same for a single call into C, where the system can refuse it
PATIENCE = 20  # a call that only sleeps is stopped after this many times its seconds

_LOCK = threading.RLock()
_guards = 0  # how many blocks of `guarded` are open; only the lock's holder touches it


@contextmanager
def guarded() -> Iterator[None]:
    """Hold the lock that traced runs share, with a ceiling on memory. Blocks may nest.

    JupyterLab may run a widget's callback on another thread, in the middle of a check. Two runs
    that overlapped would each put back the other's `sys.stdout`, and its `random` state.
    """
    global _guards
    with _LOCK:
        _guards += 1
        try:
            if _guards == 1:
                with _memory_ceiling():
                    yield
            else:
                yield
        finally:
            _guards -= 1


@contextmanager
def _memory_ceiling() -> Iterator[None]:
    """Make `list(permutations(cells))` raise MemoryError. Only Linux enforces such a limit."""
    if sys.platform != "linux":
        yield
        return
    process = psutil.Process()
    soft, hard = process.rlimit(psutil.RLIMIT_DATA)
    ours = process.memory_info().data + CEILING
    lowest = ours if soft == psutil.RLIM_INFINITY else min(soft, ours)
    process.rlimit(psutil.RLIMIT_DATA, (lowest, hard))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_DATA, (soft, hard))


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


def is_too_deep() -> bool:
    """Are we near the limit? A RecursionError inside the tracer would switch the tracer off."""
    limit = sys.getrecursionlimit()
    try:
        sys.setrecursionlimit(max(min(limit, MAX_DEPTH) - HEADROOM, 1))  # refused if we are deeper
    except RecursionError:
        return True
    sys.setrecursionlimit(limit)
    return False


class Meter:
    """The time and memory that one call has used. Processor time does not depend on the load."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._time_up = thread_time() + seconds
        self._patience_up = monotonic() + PATIENCE * seconds
        self._memory_up = 0

    def exceeded(self) -> str:
        """The limit that has been passed: "memory", "time", or "" for neither."""
        memory = psutil.Process().memory_info().rss
        self._memory_up = self._memory_up or memory + MAX_MEMORY  # most calls end before a reading
        if memory > self._memory_up:
            return "memory"
        if thread_time() > self._time_up or monotonic() > self._patience_up:
            return "time"
        return ""
