"""The reader's source: one statement for a caption, and a listing to go beside the picture."""

import ast
import html
import inspect
import linecache
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from types import CodeType

from puzzlekit.practice._watch.records import Call, Step
from puzzlekit.runner import brief
from puzzlekit.show import theme

SOURCE_LINES, STACK_CALLS = 24, 6
PRE = (
    '<pre style="margin: 4px 0; line-height: 1.35; font-size: 12px; white-space: pre-wrap; '
    'word-break: normal; overflow-wrap: break-word">'
)
# A line that is too long goes on under its own text, and a little further in.
LINE = '<{0} style="display: block; padding-left: {1}ch; text-indent: -{1}ch; {2}">{3}</{0}>'
LIT = "background: {}; color: " + theme.INK


def statement(code: CodeType, line: int) -> str:
    """The statement on this line, as one line. A `return` comes with the `if` that leads to it.

    A line that holds several statements is given whole, since any of them may be the one.
    """
    lines = linecache.getlines(code.co_filename)
    return _statements("".join(lines)).get(line) or "".join(lines[line - 1 : line]).strip()


@lru_cache(maxsize=16)
def _statements(source: str) -> dict[int, str]:
    found: dict[int, str] = {}
    lines = source.encode().splitlines()

    def text(node: ast.stmt | ast.expr) -> str:
        if node.lineno != node.end_lineno:
            return ast.unparse(node)
        return lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()

    with suppress(SyntaxError, ValueError):
        nodes = list(ast.walk(ast.parse(source)))
        starts = Counter(node.lineno for node in nodes if isinstance(node, ast.stmt))
        for parent in nodes:
            for node in ast.iter_child_nodes(parent):
                if not isinstance(node, ast.stmt) or hasattr(node, "body"):
                    continue
                if starts[node.lineno] == 1:
                    said = text(node)
                    if isinstance(node, ast.Return) and isinstance(parent, ast.If):
                        gap = "" if node is parent.body[0] else "… "
                        said = (
                            f"if {text(parent.test)}: {gap}{said}" if node in parent.body else said
                        )
                    found |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), said)
    return found


def details(step: Step, drawn: Collection[str] = ()) -> str:
    """The source with this line lit, then the stack and the locals that are not drawn, as HTML."""
    calls = [_signature(call) for call in step.stack[-STACK_CALLS:]]
    if more := len(step.stack) - len(calls):
        calls.insert(0, f"({more} more)")
    facts = {
        "Returns": step.returned,
        "Locals": ",  ".join(f"{k} = {x}" for k, x in step.locals.items() if k not in drawn),
        "Stack": " › ".join(calls),
    }
    rest = [f"{PRE}<b>{name}</b> {html.escape(x)}</pre>" for name, x in facts.items() if x]
    return f"{PRE}{_listing(step) or f'Line {step.line}'}</pre>{''.join(rest)}"


def _listing(step: Step) -> str:
    """The outermost function round this line. The line that has just run is lit faintly."""
    file = step.stack[-1].code.co_filename
    source, start, end = linecache.getlines(file), step.line, step.line
    for outer in {call.code for call in step.stack if call.code.co_filename == file}:
        first = outer.co_firstlineno
        last = first + len(inspect.getblock(source[first - 1 :])) - 1 if source else first
        if first <= step.line <= last:
            start, end = min(start, first), max(end, last)
    start = max(start, min(step.line - SOURCE_LINES // 2, end - SOURCE_LINES + 1))
    listing = ""
    for n, line in enumerate(source[start - 1 : min(end, start + SOURCE_LINES - 1)], start):
        tag, style = "span", ""
        if n == step.line:
            tag, style = "mark", LIT.format(theme.CURRENT)
        elif step.cause and (step.cause[0].co_filename, step.cause[1]) == (file, n):
            style = LIT.format(theme.EMPTY)
        indent = len(line) - len(line.lstrip(" "))
        listing += LINE.format(tag, indent + 6, style, html.escape(f"{n:3} {line.rstrip()}\n"))
    return listing


def _signature(call: Call) -> str:
    return f"{call.name}({', '.join(map(brief, call.arguments.values()))})"
