"""Readers keep their files, so the sample is never edited. A new version adds one of its own."""

from datetime import date
from pathlib import Path

from puzzlekit import practice
from puzzlekit.practice._progress.file import to_line

SAMPLE = Path(__file__).with_name("version_1.jsonl")


def test_a_file_of_version_1_is_read_in_full_and_written_alike(monkeypatch):
    monkeypatch.setenv("PUZZLEKIT_PROGRESS", str(SAMPLE))
    progress = practice.progress(date(2030, 1, 2))
    assert progress.solved == ["deal", "word_search", "best_run"]
    assert (progress.due, progress.notes) == (["word_search"], [])
    failed, slow, own, _ = progress.attempts
    assert failed.source == "def exist(board, word):\n    return True  # é\n"
    records = failed, slow, *progress.rounds, own
    assert list(map(to_line, records)) == SAMPLE.read_bytes().splitlines()[:4]
