"""The tree of calls as it stands at a step, folded until it fits."""

import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from types import CodeType
from typing import Any

from puzzlekit.practice._watch.frozen import SCALARS, Frozen, Opaque, is_int, thaw
from puzzlekit.practice._watch.records import Call
from puzzlekit.runner import brief
from puzzlekit.show import squares, theme, tree, values
from puzzlekit.show.canvas import Canvas, Pen, Still, shortened, text_width
from puzzlekit.show.legend import Key, legend
from puzzlekit.show.tree import Node

DONE = Pen(theme.PAPER, theme.EDGE, 1)
RECALLED = Pen(theme.SHADES[2], theme.VIOLET, 1.5, (2, 2))
MOST_OPEN, STILL_WIDTH, STILL_LEVELS = 80, 900, 12


class CallTree:
    """The outermost call, and below it the calls of these functions, with any helpers left out."""

    def __init__(self, root: Call, codes: Collection[CodeType]) -> None:
        self.root, self.calls = root, [root]
        self.children: dict[Call, list[Call]] = defaultdict(list)
        self.parent: dict[Call, Call] = {}
        todo = [(child, root) for child in reversed(root.children)]
        while todo:
            call, parent = todo.pop()
            if call.code in codes or call.memo:
                self.calls.append(call)
                self.children[parent].append(call)
                self.parent[call], parent = parent, call
            todo += [(child, parent) for child in reversed(call.children)]
        self._below = dict.fromkeys(self.calls, 0)
        for call in reversed(self.calls[1:]):
            self._below[self.parent[call]] += self._below[call] + 1
        self._telling = _telling_arguments(self.calls)
        functions = list(dict.fromkeys(call.code for call in self.calls[1:])) or [root.code]
        self._is_one_function = len(functions) == 1
        heads = [f"{x.co_name}({', '.join(self._telling[x])})" for x in functions]
        self.title = "calls of " + ", ".join(heads[:3])
        self._texts = {call: (self._top(call), _result(call)) for call in self.calls}
        texts = {text for call in self.calls[1:] for text in self._texts[call]}
        widest = sorted(texts, key=lambda text: (len(text), text))[-6:]
        self._card = min(max([30, *(round(text_width(x, 11)) + 7 for x in widest)]), 110)

    def signature(self, call: Call) -> str:
        """The call as one would write it, with only the arguments that tell it from the rest."""
        given = [brief(thaw(call.given[name])) for name in self._names(call)]
        return f"{call.name}({', '.join(shortened(text, 24) for text in given)})"

    def _names(self, call: Call) -> list[str]:
        return [name for name in self._telling[call.code] if name in call.given]

    def _top(self, call: Call) -> str:
        given = shortened(",".join(_label(call.given[name]) for name in self._names(call)), 18)
        is_plain = self._is_one_function and (
            call is not self.root or call.code is self.calls[-1].code
        )
        return given if is_plain and given else f"{call.name}({given})"

    def size(self, width: int, levels: int) -> tuple[int, int]:
        """The room that the whole tree needs, if that is less than so wide and so deep."""
        if whole := self._whole(0, width, levels):
            _, across, levels = tree.span(whole)
            width = round(across * (self._card + tree.SPACE))
        else:
            levels = min(levels, 1 + max(map(self._level, self.calls[:300])))
        return width, levels * tree.LEVEL + 4

    def sketch(self, n: int, stack: Collection[Call], width: int, levels: int) -> Canvas:
        """The tree at step n. If it will all fit, each call keeps its place from first to last."""
        live = [call for call in stack if call in self._below] or [self.root]
        root = self._whole(n, width, levels, stack) or self._folded(n, live, stack, width, levels)
        return tree.draw(root, self._card)

    def still(self, is_cut: bool) -> Still:
        """The finished tree, with room for more of it than there is beside a board."""
        drawn = self.sketch(sys.maxsize, (), STILL_WIDTH, STILL_LEVELS)
        width = max(round(drawn.width), 360)
        keys = legend(self.keys(), width)
        sheet = Canvas(width + 16, 28 + drawn.height + keys.height)
        sheet.text("the first " * is_cut + self.title, [complex(sheet.width / 2, 14)], 13, width)
        sheet.place(drawn, complex(round((sheet.width - drawn.width) / 2), 28))
        sheet.place(keys, complex(8, 28 + drawn.height))
        return Still(sheet, f"Tree: {values.counted(len(self.calls), 'call')}")

    def keys(self) -> list[Key]:
        memos = dict.fromkeys(call.memo for call in self.calls if call.memo)
        return [Key(f"answered from {' or '.join(memos)}", RECALLED)] if memos else []

    def _level(self, call: Call) -> int:
        level = 0
        while call is not self.root and level < 50:
            call, level = self.parent[call], level + 1
        return level

    def _fits(self, root: Node, width: int, levels: int) -> bool:
        _, across, deep = tree.span(root)
        return across * (self._card + tree.SPACE) <= width + 1 and deep <= levels

    def _whole(self, n: int, width: int, levels: int, stack: Collection[Call] = ()) -> Node | None:
        if len(self.calls) > 2 * MOST_OPEN:
            return None
        nodes = {call: self._node(call, n, stack) for call in self.calls}
        for call, node in nodes.items():
            node.children = [nodes[child] for child in self.children[call]]
        return nodes[self.root] if self._fits(nodes[self.root], width, levels) else None

    def _node(self, call: Call, n: int, stack: Collection[Call]) -> Node:
        has_ended = call.end is not None and call.end <= n
        pen = RECALLED if call.memo and has_ended else DONE
        if call in stack:
            innermost = next(x for x in reversed(list(stack)) if x in self._below)
            pen = squares.PATH if call is not innermost else squares.CURRENT
            pen = RECALLED._replace(edge=theme.INK) if call.memo and has_ended else pen
        top, result = self._texts[call]
        return Node(top, result if has_ended else "", pen, hidden=call.start > n)

    def _folded(
        self, n: int, live: list[Call], stack: Collection[Call], width: int, levels: int
    ) -> Node:
        """Show as much of the stack as fits, then unfold the latest calls while there is room."""
        most = max(width // (self._card + tree.SPACE), 2)
        most = min(most, 6) if stack else most

        def build(call: Call, opened: Collection[Call]) -> Node:
            node = self._node(call, n, stack)
            if call not in opened:
                node.folded = self._below[call]
                return node
            made = [child for child in self.children[call] if child.start <= n]
            kept = made if len(made) <= most else made[1 - most :]
            node.children = [build(child, opened) for child in kept]
            if earlier := made[: len(made) - len(kept)]:
                node.children.insert(0, Node(f"+{len(earlier)}", "earlier"))
            return node

        def view(shown: list[Call], unfolded: list[Call]) -> Node:
            top, above = build(shown[0], {*shown, *unfolded}), len(live) - len(shown)
            return Node("⋮", f"{above} more above", children=[top]) if above else top

        shown = live[-levels:]
        while len(shown) > 1 and not self._fits(view(shown, []), width, levels):
            shown = shown[1:]
        order = list(self._unfoldable(shown, n, levels - (len(shown) < len(live))))
        count = bisect_left(
            range(len(order)),
            True,
            key=lambda k: not self._fits(view(shown, order[: k + 1]), width, levels),
        )
        return view(shown, order[:count])

    def _unfoldable(self, shown: list[Call], n: int, levels: int) -> Iterator[Call]:
        """The finished calls under those shown that have room below them, the nearest first."""
        todo = [(call, level) for level, call in enumerate(shown)][::-1]
        for call, level in todo:
            for child in reversed(self.children[call]):
                is_finished = child.start <= n and child not in shown
                if is_finished and self.children[child] and level + 2 < levels:
                    todo.append((child, level + 1))
                    yield child
            if len(todo) > MOST_OPEN:
                return


def _telling_arguments(calls: list[Call]) -> dict[CodeType, list[str]]:
    """For each function, the small arguments that differ between calls, or else the most varied."""
    seen: dict[CodeType, dict[str, set[Any]]] = defaultdict(lambda: defaultdict(set))
    for call in calls:
        for name, value in call.given.items():
            seen[call.code][name].add(value)
    telling: dict[CodeType, list[str]] = defaultdict(list)
    for code, given in seen.items():
        small = [name for name in given if all(map(_is_small, given[name]))]
        legible = [name for name in given if not any(isinstance(x, Opaque) for x in given[name])]
        differ = [name for name in legible if len(given[name]) > 1]
        numbers = [name for name in small if all(map(is_int, given[name]))]
        chosen = [name for name in small if name in differ or name in numbers[:2]]
        if not set(differ) & set(small):
            chosen = sorted(differ, key=lambda name: -len(given[name]))[:1] or small
        telling[code] = chosen
    return telling


def _is_small(value: Any) -> bool:
    if isinstance(value, tuple) and not isinstance(value, Frozen):
        return len(value) <= 3 and all(isinstance(x, SCALARS) for x in value)
    return isinstance(value, SCALARS)


def _label(value: Any) -> str:
    if getattr(value, "is_grid", False) and "," not in (rows := values.label(value)):
        return rows
    if isinstance(value, (bool, tuple, str, Opaque)):
        return "…" if isinstance(value, Opaque) else brief(thaw(value)).replace(", ", ",")
    return values.label(value)


def _result(call: Call) -> str:
    if call.ending != "returns":
        return call.ending
    return "" if call.returned is None else shortened(_label(call.returned), 14)
