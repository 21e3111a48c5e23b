"""What calls remember: the results under `@cache`, and answers that come from a table."""

from enum import Enum
from functools import cache
from types import CodeType
from typing import Any

from puzzlekit.practice._watch import frozen, shadow
from puzzlekit.practice._watch.records import Call, Place

CACHED = type(cache(len))
MOST_MISSED = 100  # hits in one step


class Unseen(Enum):
    """A hit in a cache enters no function, so we know only the arguments that we can work out."""

    ARGUMENT = "?"

    def __repr__(self) -> str:
        return self.value

    __str__ = __repr__


class Memos:
    def __init__(self) -> None:
        self._caches: dict[CodeType, tuple[Any, dict[Any, Any]]] = {}
        self._hits: dict[CodeType, int] = {}  # how many we have told of
        self._writers: dict[Place, Call] = {}
        self._consulted: dict[Call, list[tuple[Place, Call, Any]]] = {}

    def note_cache(self, function: Any) -> None:
        """A cache hides what it holds, so we keep the results that we see go into it."""
        code = code_of(function) if type(function) is CACHED else None
        if code and self._caches.get(code, [None])[0] is not function:
            self._caches[code] = function, {}
            self._hits[code] = function.cache_info().hits

    def note_hit(self, code: CodeType) -> None:
        self._hits[code] = min(self._hits[code] + 1, self._caches[code][0].cache_info().hits)

    def missed_hits(self) -> list[CodeType]:
        """A cache counts its hits, and so gives away those that we missed, as in `f(*cell)`."""
        told = self._hits
        self._hits = {code: cached.cache_info().hits for code, (cached, _) in self._caches.items()}
        return [code for code in told for _ in range(self._hits[code] - told[code])[:MOST_MISSED]]

    def tables(self) -> dict[str, dict[Any, Any]]:
        return {code.co_name: results for code, (_, results) in self._caches.items()}

    def results_of(self, code: CodeType) -> dict[Any, Any] | None:
        return self._caches[code][1] if code in self._caches else None

    def written(self, place: Place, call: Call) -> None:
        self._writers[place] = call

    def read(self, place: Place, call: Call, held: Any) -> None:
        if (writer := self._writers.get(place)) and writer.code is call.code:
            self._consulted.setdefault(call, []).append((place, writer, held))

    def memo_of(self, call: Call) -> str:
        """Where an earlier call left this one's answer, or a note that the same call was made."""
        consulted = self._consulted.pop(call, [])
        if call.returned is None or any(child.code is call.code for child in call.children):
            return ""
        for place, earlier, held in consulted:
            is_answer = type(held) in (int, float) and held == call.returned
            is_repeat = is_answer or _values(earlier) == _values(call)
            if earlier.ending and earlier.returned == call.returned and is_repeat:
                return place.name
        return ""


def _values(call: Call) -> list[Any]:
    return [x for x in call.given.values() if not isinstance(x, frozen.Frozen)]


def code_of(function: Any) -> CodeType | None:
    plain = function.__wrapped__ if type(function) is CACHED else function
    return plain.__code__ if type(plain) is type(code_of) else None


def key_of(args: list[Any]) -> Any:
    """The key under which a cached call's result is shown, or UNKNOWN."""
    key = args[0] if len(args) == 1 else tuple(args)
    return key if shadow.is_plain(key) else shadow.UNKNOWN
