"""The progress file. Lines are only ever added to it, so no earlier one can be lost."""

import os
from pathlib import Path
from typing import NamedTuple

from puzzlekit.practice.journal.records import Attempt, Newer, Record, Round, from_line, to_line

NAME = "puzzlekit-progress.jsonl"
FOLDER = Path.cwd()


class Contents(NamedTuple):
    attempts: list[Attempt]
    rounds: list[Round]
    damaged: list[int]  # line numbers
    newer: list[int]


def location() -> Path:
    return FOLDER / Path(os.environ.get("PUZZLEKIT_PROGRESS") or NAME).expanduser()


def read(path: Path) -> Contents:
    """The records, in the order in which they were added, and the lines that were skipped."""
    found = Contents([], [], [], [])
    text = path.read_text("utf-8-sig", errors="replace") if path.exists() else ""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = from_line(line)
        except Newer:
            found.newer.append(number)
        except ValueError:
            found.damaged.append(number)
        else:
            if isinstance(record, Attempt):
                found.attempts.append(record)
            else:
                found.rounds.append(record)
    return found


def append(path: Path, record: Record) -> None:
    is_open = path.exists() and path.read_bytes()[-1:] not in (b"", b"\n")
    with path.open("ab") as file:
        file.write(b"\n" * is_open + to_line(record).encode() + b"\n")
