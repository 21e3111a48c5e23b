"""The two kinds of record in the progress file, and how each is written as a line of JSON."""

import json
from dataclasses import asdict, dataclass, field, fields
from datetime import date, datetime
from typing import Any, get_origin

VERSION = 1
YEARS = range(1900, 9000)  # a later year could put a review beyond Python's last date


@dataclass(frozen=True)
class Attempt:
    """An answer and its verdict. `when` is the reader's local time, with its offset from UTC."""

    exercise: str
    when: datetime
    passed: bool
    too_slow: bool = False
    mistake: str = ""
    review: str = ""  # the label of the review, if the answer was written from a blank stub
    interview: bool = False  # an interview's clock was running
    own: bool = False  # the problem is the reader's own, and is not in the course
    source: str = ""

    @property
    def day(self) -> date:
        return self.when.date()

    @property
    def is_accepted(self) -> bool:
        """Is the answer both right and fast enough?"""
        return self.passed and not self.too_slow

    def is_in_the_future(self, today: date) -> bool:
        """Was the computer's clock wrong? One day ahead is allowed, for a change of time zone."""
        return (self.day - max(today, date.today())).days > 1


@dataclass(frozen=True)
class FinishedRound:
    """A round of a mock interview. `results` maps a short label to a text, a number or a bool."""

    exercise: str
    when: datetime
    minutes: float
    results: dict[str, Any] = field(default_factory=dict)


Record = Attempt | FinishedRound
KINDS: dict[str, type[Record]] = {"attempt": Attempt, "round": FinishedRound}


class NewerFormat(Exception):
    """The line was written in a later version of the format."""


def to_line(record: Record) -> bytes:
    """The record as JSON. It is ASCII, so it survives an editor that changes the encoding."""
    kind = "attempt" if isinstance(record, Attempt) else "round"
    values = asdict(record) | {"when": record.when.isoformat()}
    return json.dumps({"version": VERSION, "kind": kind} | values).encode()


def from_line(line: bytes) -> Record:
    """The record on this line. It raises NewerFormat, or ValueError if the line is damaged."""
    try:
        stored = json.loads(line)
        if stored["version"] > VERSION:
            raise NewerFormat
        kind = KINDS[stored["kind"]]
        stored["when"] = _parse_time(stored["when"])
        known = [each for each in fields(kind) if each.name in stored]
        return kind(**{each.name: _check_type(stored[each.name], each.type) for each in known})
    except (KeyError, TypeError, OSError) as error:  # Windows has no local time before 1970
        raise ValueError("the line is not a record") from error


def _parse_time(text: str) -> datetime:
    """A time with an offset from UTC. A time that was typed with no offset is local time."""
    when = datetime.fromisoformat(text)
    if when.year not in YEARS:
        raise ValueError("the year is out of range")
    return when if when.tzinfo else when.astimezone()


def _check_type(value: Any, annotation: Any) -> Any:
    """The value, if it has this type. An int passes as a float, since JSON has one number type."""
    wanted = (int, float) if annotation is float else get_origin(annotation) or annotation
    if not isinstance(value, wanted):
        raise TypeError(f"{value!r} is not of the type {annotation}")
    return value
