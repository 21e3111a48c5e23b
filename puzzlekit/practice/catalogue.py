"""The exercises, as a reader looks them up."""

import sys

from puzzlekit import exercises as content
from puzzlekit.judge import Exercise

# What LeetCode has imported before a solution runs, as far as grid problems use it.
LEETCODE_NAMES = {
    "typing": "Any Callable DefaultDict Deque Dict Iterable List Optional Set Tuple Union",
    "collections": "Counter OrderedDict defaultdict deque",
    "functools": "cache lru_cache reduce",
    "heapq": "heapify heappop heappush",
    "itertools": "accumulate chain combinations pairwise permutations product",
    "math": "ceil comb factorial floor gcd inf sqrt",
    "bisect": "bisect_left bisect_right",
    "copy": "deepcopy",
    "string": "",
    "sys": "",
}


def exercise(key: Exercise | str | int) -> Exercise:
    """The exercise with this name or LeetCode number. It shows with its hints and answer folded.

    >>> exercise("word_search")
    <Exercise: word_search (medium)>
    """
    return content.find(key)


def exercises() -> "Catalogue":
    """Every exercise, in course order. It shows as a table of those that a lesson sets."""
    return Catalogue(content.listed())


class Catalogue(list[Exercise]):
    def __repr__(self) -> str:
        return f"<{len(self)} exercises>"

    def _repr_markdown_(self) -> str:
        rows = ["| Exercise | Level | Technique | LeetCode | Lesson |", "|:--" * 5 + "|"]
        taught = [each for each in self if each.lesson]
        for each in taught:
            number = f"[{each.number}. {each.title}]({each.url})" if each.url else ""
            lesson = f"[{int(each.lesson[:2])}]({each.lesson}.ipynb)"
            columns = f"`{each.name}`", each.level, each.technique, number, lesson
            rows.append(f"| {' | '.join(columns)} |")
        if unseen := len(self) - len(taught):  # even a name would give a follow-up away
            rows.append(f"\nAnother {unseen} are kept back for `practice.interview()`.")
        return "\n".join(rows)


def leetcode_imports() -> None:
    """Give the caller `List`, `deque`, `heapq` and the other names that LeetCode provides.

    A solution can then be pasted as it is. A name that is in use already is left alone.
    """
    namespace = sys._getframe(1).f_globals
    for module_name, names in LEETCODE_NAMES.items():
        module = __import__(module_name)
        namespace.setdefault(module_name, module)
        for name in names.split():
            namespace.setdefault(name, getattr(module, name))
