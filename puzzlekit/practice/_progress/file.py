"""Read the progress file, and add lines to it. No line is ever changed or removed."""

import os
import re
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

from IPython import get_ipython

from puzzlekit import browser
from puzzlekit.practice._progress import records
from puzzlekit.practice._progress.records import Attempt, FinishedRound, Record

NAME = "puzzlekit-progress.jsonl"
LOCK_SECONDS = 5  # how long to wait while another kernel writes
UTF_16_BYTES = b"\x00\xfe\xff"  # deleting these bytes turns ASCII saved as UTF-16 back into ASCII
# If a file with no final newline is joined to another file, one line holds two records.
BETWEEN_RECORDS = re.compile(rb'(?<=\})(?=\{"version")')


@dataclass
class SavedProgress:
    """The records, oldest first, and the numbers of the lines that could not be read."""

    attempts: list[Attempt] = field(default_factory=list)
    rounds: list[FinishedRound] = field(default_factory=list)
    damaged_lines: list[int] = field(default_factory=list)
    newer_lines: list[int] = field(default_factory=list)


def location() -> Path:
    """The file's path: in the folder where the kernel started, even after a `%cd`."""
    shell = get_ipython()
    folder = Path(shell.starting_dir if shell else Path.cwd())
    return folder / os.path.expanduser(os.environ.get("PUZZLEKIT_PROGRESS") or NAME)


def read(path: Path) -> SavedProgress:
    """All that can be read from the file. A missing file counts as an empty file."""
    data = b""
    with suppress(FileNotFoundError):
        data = path.read_bytes()
    return parse(data)


def parse(data: bytes) -> SavedProgress:
    """The records in order of time, each only once, so that two files can be joined end to end."""
    saved = SavedProgress()
    distinct: dict[str, Record] = {}
    for number, line in enumerate(data.translate(None, UTF_16_BYTES).splitlines(), 1):
        try:
            for text in filter(bytes.strip, BETWEEN_RECORDS.split(line)):
                record = records.from_line(text)
                distinct[repr(record)] = record
        except records.NewerFormat:
            saved.newer_lines.append(number)
        except ValueError:
            saved.damaged_lines.append(number)
    for record in sorted(distinct.values(), key=lambda record: record.when):
        if isinstance(record, Attempt):
            saved.attempts.append(record)
        else:
            saved.rounds.append(record)
    return saved


def lock(path: Path) -> AbstractContextManager:
    """A lock to hold while adding to the file. The system releases it if the process is killed."""
    if browser.IN_BROWSER:  # there, the page merges what two tabs write
        return nullcontext()
    from filelock import FileLock

    return FileLock(f"{path}.lock", timeout=LOCK_SECONDS)


def append(path: Path, record: Record) -> None:
    """Add a line. If a crash or an editor left the last line with no newline, add that first."""
    line = records.to_line(record) + b"\n"
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        has_newline = file.read(1) in (b"", b"\n")
        file.write(line if has_newline else b"\n" + line)
        file.flush()
        os.fsync(file.fileno())
