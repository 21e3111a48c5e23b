"""All that differs when Python runs in a browser, as Pyodide. docs/browser.md is the manual."""

import io
import site
import sys
import time
from contextlib import suppress
from importlib import import_module, invalidate_caches
from importlib.machinery import PathFinder
from typing import Any
from zipfile import ZipFile

IN_BROWSER = sys.platform == "emscripten"
SLOWDOWN = 3  # a limit on time is this many times longer here
ON_DEMAND = {  # Pyodide's packages that pictures need, by the module that each provides
    "PIL": "pillow", "contourpy": "contourpy", "cycler": "cycler", "dateutil": "python-dateutil",
    "fontTools": "fonttools", "kiwisolver": "kiwisolver", "matplotlib": "matplotlib",
    "numpy": "numpy", "packaging": "packaging", "pyparsing": "pyparsing",
}  # fmt: skip
# Bytes of C stack. Chromium kills Python at about 320,000 in a cell, and at 160,000 in a widget's
# callback. A call through `@cache` or a generator takes about 450, and a plain call takes none.
CELL_STACK, CALLBACK_STACK = 240_000, 130_000
PYTHONS_MARGIN = 16_384  # Python raises RecursionError this far from the end of its stack
TRACERS_MARGIN = 20_000
NO_FONT = "Pictures in the browser have no font for some of these letters. Games show them all."

pyodide: Any = import_module("pyodide_js") if IN_BROWSER else None


def adapt() -> None:
    """Prepare Pyodide for the rest of the package. Importing puzzlekit calls this."""
    time.thread_time = lambda: time.monotonic() / SLOWDOWN  # Pyodide has no threads
    sys.meta_path.append(Downloader)
    limit_stack()
    if shell := import_module("IPython").get_ipython():
        shell.events.register("pre_run_cell", lambda _: limit_stack())


def would_download(module: str) -> bool:
    """Would importing this module start a download?"""
    name = ON_DEMAND.get(module)
    return IN_BROWSER and name is not None and not hasattr(pyodide.loadedPackages, name)


class Downloader:
    """Downloads a package when it is first imported. Pyodide's own loader needs an `await`."""

    @staticmethod
    def find_spec(module: str, *_: Any) -> Any:
        if not would_download(module):
            return None
        name = ON_DEMAND[module]
        request = import_module("js").XMLHttpRequest.new()
        file = getattr(pyodide.lockfile.packages, name).file_name
        request.open("GET", pyodide.lockfileBaseUrl + file, False)
        request.responseType = "arraybuffer"
        with suppress(import_module("pyodide.ffi").JsException):  # no connection: the status is 0
            request.send()
        if request.status != 200:
            raise ImportError(f"{name} could not be downloaded: check your connection, and restart")
        ZipFile(io.BytesIO(request.response.to_bytes())).extractall(site.getsitepackages()[0])
        setattr(pyodide.loadedPackages, name, "default channel")
        invalidate_caches()
        return PathFinder.find_spec(module)


def _stack_size() -> int:
    in_cell = import_module("pyodide.ffi").can_run_sync()  # only a cell gets a stack of its own
    return CELL_STACK if in_cell else CALLBACK_STACK


def limit_stack() -> None:
    """Make Python raise RecursionError before the browser's own stack is full."""
    if not IN_BROWSER:
        return
    wasm, size = pyodide._module, _stack_size() + PYTHONS_MARGIN
    start = wasm._emscripten_stack_get_base() - size
    wasm._PyUnstable_ThreadState_SetStackProtection(wasm._PyThreadState_Get(), start, size)


def is_stack_nearly_full() -> bool:
    if not IN_BROWSER:
        return False
    wasm = pyodide._module
    used = wasm._emscripten_stack_get_base() - wasm._emscripten_stack_get_current()
    return used > _stack_size() - TRACERS_MARGIN


def memory() -> int:
    """The bytes that Python holds. This number never falls."""
    return pyodide._module.HEAPU8.length
