"""Source code to show: a model answer that stands alone, a stub, and the arguments of a call."""

import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

from puzzlekit import runner


def standing_alone(function: Callable[..., Any]) -> str:
    """The function's source, after the imports, constants and helpers that it uses."""
    imports: set[str] = set()
    constants: dict[str, str] = {}
    functions: dict[Callable[..., Any], str] = {}
    entered = set()

    def add(function: Callable[..., Any]) -> None:
        entered.add(function)
        plain = inspect.unwrap(function)
        for code in runner.code_objects(plain.__code__):
            for name in code.co_names:
                if name in plain.__globals__:
                    add_global(name, plain.__globals__[name], plain.__module__)
        functions[function] = textwrap.dedent(inspect.getsource(function))

    def add_global(name: str, value: Any, module: str) -> None:
        home = getattr(value, "__module__", None) or ""
        if inspect.ismodule(value):
            imports.add(f"import {name}")
        elif not callable(value):
            constants[name] = f"{name} = {literal(value)}"
        elif home != module and not home.startswith("puzzlekit.exercises"):
            imports.add(f"from {home.lstrip('_')} import {name}")  # heapq's are in _heapq
        elif value not in entered:
            add(value)

    add(function)
    plain_first = sorted(imports, key=lambda line: (line.startswith("from"), line))
    parts = ["\n".join(plain_first), "\n".join(constants.values()), *functions.values()]
    return "\n\n".join(part.rstrip() for part in parts if part) + "\n"


def stub(name: str, signature: inspect.Signature, count: int) -> str:
    """A definition with the first `count` of these parameters, and `...` for its body."""
    shorter = signature.replace(parameters=list(signature.parameters.values())[:count])
    return f"def {name}{shorter}:\n    ...\n"


def arguments(args: Sequence[Any]) -> str:
    return ", ".join(map(literal, args))


def literal(value: Any) -> str:
    """Source that gives the value back.

    >>> literal([[1, float("inf")], ["inf"]])
    "[[1, float('inf')], ['inf']]"
    """
    if type(value).__name__ == "ndarray":
        return f"np.array({literal(value.tolist())})"
    quoted_or_infinite = r"""('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|\b(inf|nan)\b"""
    return re.sub(quoted_or_infinite, lambda found: found[1] or f"float('{found[2]}')", repr(value))
