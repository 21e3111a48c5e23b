"""The progress file. Lines are only ever added to it, so no earlier one can be lost."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock
from IPython import get_ipython

from puzzlekit.practice._progress.records import Attempt, Newer, Record, Round, from_line, to_line

NAME = "puzzlekit-progress.jsonl"
PATIENCE = 5  # seconds to wait for another kernel
NOT_UTF_8 = b"\x00\xfe\xff"  # no record has these bytes, and they are all that UTF-16 adds to one


@dataclass
class Contents:
    """The records in the order in which they were added, and the numbers of the skipped lines."""

    attempts: list[Attempt] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)
    newer: list[int] = field(default_factory=list)


def location() -> Path:
    """The file's path. A kernel starts beside its notebook, wherever it has moved since."""
    shell = get_ipython()
    folder = Path(shell.starting_dir if shell else Path.cwd())
    return folder / os.path.expanduser(os.environ.get("PUZZLEKIT_PROGRESS") or NAME)


def read(path: Path) -> Contents:
    """All that can be read. A missing file is an empty one."""
    found, data = Contents(), b""
    with suppress(FileNotFoundError):
        data = path.read_bytes()
    for number, line in enumerate(data.translate(None, NOT_UTF_8).splitlines(), 1):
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


def lock(path: Path) -> FileLock:
    """The right to add to the file. The system takes it back from a process that is killed."""
    return FileLock(f"{path}.lock", timeout=PATIENCE)


def append(path: Path, record: Record) -> None:
    """Add a line. If a kill or an editor left the last one without its end, give it one first."""
    line = to_line(record) + b"\n"
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        is_ended = file.read(1) in (b"", b"\n")
        file.write(line if is_ended else b"\n" + line)
        file.flush()
        os.fsync(file.fileno())
