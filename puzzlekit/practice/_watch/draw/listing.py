"""The reader's source code: a statement for a caption, and the listing beside the picture."""

import ast
import inspect
import linecache
import sys
from collections import Counter
from contextlib import suppress
from functools import lru_cache, partial
from types import CodeType

from puzzlekit.runner import brief
from puzzlekit.show.templates import render

from ..record.steps import Step

MAX_LINES, MAX_CALLS = 24, 6


@lru_cache(maxsize=16)
def _nodes(source: str) -> list[ast.AST]:
    with suppress(SyntaxError, ValueError):
        return list(ast.walk(ast.parse(source)))
    return []


def enclosing_loop(code: CodeType, line: int) -> range:
    """The lines of the innermost loop round this line. If none is found, all lines from here on."""
    nodes = _nodes("".join(linecache.getlines(code.co_filename)))
    loops = [x for x in nodes if isinstance(x, (ast.For, ast.While))]
    spans = [range(x.lineno, (x.end_lineno or 0) + 1) for x in loops]
    spans = [x for x in spans if line in x and x.start >= code.co_firstlineno]
    return min(spans, key=len, default=range(line, sys.maxsize))


def statement(code: CodeType, line: int) -> str:
    """The statement on this line, as one line. A line with several statements is given whole."""
    lines = linecache.getlines(code.co_filename)
    return _statements("".join(lines)).get(line) or "".join(lines[line - 1 : line]).strip()


@lru_cache(maxsize=16)
def _statements(source: str) -> dict[int, str]:
    """The simple statement on each line. A `return` comes with the `if` that leads to it."""
    lines, found = source.encode().splitlines(), dict[int, str]()

    def text(node: ast.stmt | ast.expr) -> str:
        if node.lineno != node.end_lineno:
            return ast.unparse(node)
        return lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()

    statements = [node for node in _nodes(source) if isinstance(node, ast.stmt)]
    starts = Counter(node.lineno for node in statements)
    if_of = {node: x for x in statements if isinstance(x, ast.If) for node in x.body}
    for node in statements:
        if starts[node.lineno] == 1 and not hasattr(node, "body"):
            quote = text(node)
            if isinstance(node, ast.Return) and (parent := if_of.get(node)):
                quote = f"if {text(parent.test)}: {'' if node is parent.body[0] else '… '}{quote}"
            found |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), quote)
    return found


def side_panel(step: Step | None, drawn: list[str], left_out: list[str], printed: str) -> str:
    """The HTML beside the picture: the source, the locals that are not drawn, and the stack."""
    page = partial(render, "practice/_watch/draw/listing.html", left_out=left_out, printed=printed)
    if not step:
        return page(step=None)
    calls = step.stack[-MAX_CALLS:]
    stack = [f"{x.name}({', '.join(map(brief, x.arguments.values()))})" for x in calls]
    if hidden := len(step.stack) - len(stack):
        stack.insert(0, f"({hidden} more)")
    values = [f"{name} = {x}" for name, x in step.locals.items() if name not in drawn]
    facts = {"Returns": step.returned, "Locals": ",  ".join(values), "Stack": " › ".join(stack)}
    code, line = step.previous_line or (step.stack[-1].code, 0)
    just_ran = line if code.co_filename == step.stack[-1].code.co_filename else 0
    return page(step=step, lines=_lines_around(step), just_ran=just_ran, facts=facts)


def _lines_around(step: Step) -> list[tuple[int, str]]:
    """The numbered lines of the outermost function that has this step's line, or a part of them."""
    file = step.stack[-1].code.co_filename
    source, start, end = linecache.getlines(file), step.line, step.line
    for outer in {call.code for call in step.stack if call.code.co_filename == file}:
        first = outer.co_firstlineno
        last = first + len(inspect.getblock(source[first - 1 :])) - 1 if source else first
        if first <= step.line <= last:
            start, end = min(start, first), max(end, last)
    start = max(start, min(step.line - MAX_LINES // 2, end - MAX_LINES + 1))
    return list(enumerate(source[start - 1 : end][:MAX_LINES], start))
