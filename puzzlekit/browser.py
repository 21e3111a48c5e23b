"""All that differs when Python runs in a browser, as Pyodide. docs/browser.md is the manual."""

import gc
import io
import site
import sys
import time
from contextlib import suppress
from importlib import import_module, invalidate_caches
from importlib.machinery import PathFinder
from traceback import walk_stack
from types import FrameType
from typing import Any
from zipfile import ZipFile

IN_BROWSER = sys.platform == "emscripten"
SLOWDOWN = 3  # a limit on time is this many times longer here
ON_DEMAND = {"PIL": "pillow", "dateutil": "python-dateutil", "fontTools": "fonttools"}
for _name in "contourpy", "cycler", "kiwisolver", "matplotlib", "numpy", "packaging", "pyparsing":
    ON_DEMAND[_name] = _name  # each module that pictures need, and its package in Pyodide
# Bytes of C stack. Chromium kills Python at about 320,000 in a cell, and at 160,000 in a widget's
# callback. A call through `@cache` or a generator takes about 450, and a plain call takes none.
CELL_STACK, CALLBACK_STACK = 240_000, 130_000
PYTHONS_MARGIN, TRACERS_MARGIN = 16_384, 20_000  # each stops this far from the end of the stack
MAX_CALLS = 2_000  # freeing a much longer traceback kills Python too
CALLS_LEFT = 8  # the index of `py_recursion_remaining` among the words of a PyThreadState

if IN_BROWSER:
    pyodide, ffi = import_module("pyodide_js"), import_module("pyodide.ffi")
    wasm = pyodide._module


def adapt() -> None:
    """Prepare Pyodide for the rest of the package. Importing puzzlekit calls this."""
    time.thread_time = lambda: time.monotonic() / SLOWDOWN  # Pyodide has no threads
    sys.meta_path.append(Downloader)
    limit_recursion()
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, MAX_CALLS))
    sys.setrecursionlimit(1000)  # as in an installed Python
    if shell := import_module("IPython").get_ipython():
        shell.events.register("pre_run_cell", lambda _: limit_recursion())


class Downloader:
    """Downloads a package when it is first imported. Pyodide's own loader needs an `await`."""

    @staticmethod
    def find_spec(module: str, *_: Any) -> Any:
        name = ON_DEMAND.get(module)
        if not name or hasattr(pyodide.loadedPackages, name):
            return None
        request = import_module("js").XMLHttpRequest.new()
        file = getattr(pyodide.lockfile.packages, name).file_name
        request.open("GET", pyodide.lockfileBaseUrl + file, False)
        request.responseType = "arraybuffer"
        with suppress(ffi.JsException):  # with no connection, the status is 0
            request.send()
        if request.status != 200:
            raise ImportError(f"{name} did not download: check your connection, and restart Python")
        ZipFile(io.BytesIO(request.response.to_bytes())).extractall(site.getsitepackages()[0])
        setattr(pyodide.loadedPackages, name, "default channel")
        invalidate_caches()
        return PathFinder.find_spec(module)


def _stack_size() -> int:
    return CELL_STACK if ffi.can_run_sync() else CALLBACK_STACK  # only a cell has its own stack


def limit_recursion() -> None:
    """Make Python raise RecursionError at its limit, and before the browser's stack is full."""
    state, size = wasm._PyThreadState_Get(), _stack_size() + PYTHONS_MARGIN
    start = wasm._emscripten_stack_get_base() - size
    wasm._PyUnstable_ThreadState_SetStackProtection(state, start, size)
    # Pyodide starts every cell with 1,000 calls left, whatever the limit is.
    depth = len(list(walk_stack(sys._getframe())))
    wasm.HEAP32[state // 4 + CALLS_LEFT] = sys.getrecursionlimit() - depth


def free(objects: list | dict, with_cycles: bool) -> None:
    """Clear `objects` without recursion. `with_cycles` also runs the garbage collector.

    Freeing a long chain, as `path = (cell, path)` builds, by recursion would kill Pyodide. Python
    uses a loop instead when its stack is almost full, so we tell it that the stack is almost full.
    """
    state, here = wasm._PyThreadState_Get(), wasm._emscripten_stack_get_current()
    room = PYTHONS_MARGIN + 10_000  # bytes
    wasm._PyUnstable_ThreadState_SetStackProtection(state, here - room, room)
    objects.clear()
    wasm.__PyTrash_thread_destroy_chain(state)
    if with_cycles:
        gc.collect()
        wasm.__PyTrash_thread_destroy_chain(state)
    limit_recursion()


def never_free_chains(frame: FrameType) -> None:
    """An endless loop may leave a long chain on `self` or in a global. `free` cannot reach it."""
    attributes = getattr(frame.f_locals.get("self"), "__dict__", {})
    for value in *attributes.values(), *frame.f_globals.values():
        if sys.getsizeof(value) < 4_000:  # bytes. Keeping a long queue would waste memory
            wasm._Py_IncRef(id(value))


def is_too_deep() -> bool:
    """Are we near a limit on recursion that an installed Python does not have?"""
    used = wasm._emscripten_stack_get_base() - wasm._emscripten_stack_get_current()
    with suppress(ValueError):  # there are fewer frames than this
        return bool(sys._getframe(MAX_CALLS - 200))
    return used > _stack_size() - TRACERS_MARGIN
