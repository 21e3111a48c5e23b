"""How the time to load a reader's progress grows with the number of attempts."""

import os
import random
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from puzzlekit import practice
from puzzlekit.practice._progress.file import Attempt, to_line

FEW, MANY, TARGET = 2_000, 20_000, 12


def write_history(path, count):
    """Twenty attempts a day, each with a source as long as its model answer."""
    rng, start = random.Random(0), datetime(2020, 1, 1, tzinfo=UTC)
    answers = [(each.name, each.answer) for each in practice.exercises()]
    with path.open("wb") as file:
        for n in range(count):
            name, source = rng.choice(answers)
            when = start + timedelta(days=n / 20)
            file.write(to_line(Attempt(name, when, rng.random() < 0.5, source=source)) + b"\n")


def load(path, count):
    """The processor's seconds to read the file, schedule every review and make the page."""
    with patch.dict(os.environ, PUZZLEKIT_PROGRESS=str(path)):
        start = time.process_time()
        loaded = practice.progress()
        page = loaded._repr_html_()
        seconds = time.process_time() - start
    assert len(loaded.attempts) == count and loaded.due[0] in page
    return seconds


def progress():
    with tempfile.TemporaryDirectory() as folder:
        paths = {count: Path(folder, f"{count}.jsonl") for count in (FEW, MANY)}
        for count, path in paths.items():
            write_history(path, count)
        rounds = [[load(path, count) for count, path in paths.items()] for _ in range(5)]
    few, many = map(min, zip(*rounds))
    verdict = "ok" if many / few <= TARGET else "SHORT"
    print(
        f"progress   {MANY:,} attempts in {many * 1e3:.0f} ms, {FEW:,} in {few * 1e3:.0f} ms: ",
        end="",
    )
    print(f"{many / few:.1f}× (target at most {TARGET}×) {verdict}")
