"""The two kinds of record, and the line of JSON that holds one."""

import json
from dataclasses import asdict, dataclass, field, fields
from datetime import datetime
from typing import Any, get_origin

VERSION = 1


@dataclass(frozen=True)
class Attempt:
    """An answer and its verdict. `when` is on the reader's own clock, with its offset from UTC."""

    exercise: str
    when: datetime
    passed: bool
    too_slow: bool = False
    mistake: str = ""
    review: str = ""  # the label of the blank stub that it was written in, if it was
    interview: bool = False
    source: str = ""


@dataclass(frozen=True)
class Round:
    """A finished interview round. `results` maps a few words to a text, a number or a bool."""

    exercise: str
    when: datetime
    minutes: float
    results: dict[str, Any] = field(default_factory=dict)


Record = Attempt | Round
KINDS: dict[str, type[Record]] = {"attempt": Attempt, "round": Round}


class Newer(Exception):
    """The line was written by a later version of the format."""


def to_line(record: Record) -> str:
    """The record as JSON, in ASCII, so that no editor's choice of encoding can spoil it."""
    heading = {"version": VERSION, "kind": type(record).__name__.lower()}
    return json.dumps(heading | asdict(record) | {"when": record.when.isoformat()})


def from_line(line: str) -> Record:
    """The record on this line. It raises Newer, or ValueError if the line is damaged."""
    try:
        stored = json.loads(line)
        if stored["version"] > VERSION:
            raise Newer
        kind = KINDS[stored["kind"]]
        stored["when"] = datetime.fromisoformat(stored["when"])
        known = [each for each in fields(kind) if each.name in stored]
        for each in known:
            wanted: Any = (int, float) if each.type is float else get_origin(each.type) or each.type
            if not isinstance(stored[each.name], wanted):
                raise ValueError(f"{each.name} has the wrong type")
        return kind(**{each.name: stored[each.name] for each in known})
    except (KeyError, TypeError) as error:
        raise ValueError("the line is not a record") from error
