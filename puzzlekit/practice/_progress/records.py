"""The two kinds of record, and the line of JSON that holds one."""

import json
from dataclasses import asdict, dataclass, field, fields
from datetime import datetime
from typing import Any, get_origin

VERSION = 1
YEARS = range(1900, 9000)  # which leaves room to schedule a review


@dataclass(frozen=True)
class Attempt:
    """An answer and its verdict. `when` is on the reader's own clock, with its offset from UTC."""

    exercise: str
    when: datetime
    passed: bool
    too_slow: bool = False
    mistake: str = ""
    review: str = ""  # a label for the sitting, if the answer was written afresh
    interview: bool = False
    own: bool = False  # the problem is the reader's, and not one of the course
    source: str = ""

    @property
    def is_accepted(self) -> bool:
        """Is it both right and fast enough?"""
        return self.passed and not self.too_slow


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
    """The line is in a later version of the format."""


def to_line(record: Record) -> bytes:
    """The record as JSON, in ASCII, so that no editor's choice of encoding can spoil it."""
    heading = {"version": VERSION, "kind": type(record).__name__.lower()}
    return json.dumps(heading | asdict(record) | {"when": record.when.isoformat()}).encode()


def from_line(line: bytes) -> Record:
    """The record on this line. It raises Newer, or ValueError if the line is damaged."""
    try:
        stored = json.loads(line)
        if stored["version"] > VERSION:
            raise Newer
        kind = KINDS[stored["kind"]]
        stored["when"] = datetime.fromisoformat(stored["when"])
        if stored["when"].year not in YEARS:
            raise ValueError("the date is not a real one")
        known = [each for each in fields(kind) if each.name in stored]
        return kind(**{each.name: _typed(stored[each.name], each.type) for each in known})
    except (KeyError, TypeError) as error:
        raise ValueError("the line is not a record") from error


def _typed(value: Any, annotation: Any) -> Any:
    """The value, if it has this type. JSON does not tell 3 from 3.0."""
    wanted = (int, float) if annotation is float else get_origin(annotation) or annotation
    if not isinstance(value, wanted):
        raise TypeError(f"{value!r} is not of the type {annotation}")
    return value
