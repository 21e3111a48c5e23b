"""`watch` records the same steps on every version of Python. transcript.py explains the format."""

import pytest

from tests.practice.watch.transcript import CALLS, FOLDER, transcript

ADVICE = "If the change is meant, run: python -m tests.practice.watch.transcript"


@pytest.mark.parametrize("name", CALLS)
def test_watch_records_what_the_transcript_says(name):
    path = FOLDER / f"{name}.txt"
    assert path.exists(), f"{name} has no transcript. {ADVICE}"
    assert transcript(name).splitlines() == path.read_text("utf-8").splitlines(), ADVICE


def test_every_transcript_has_a_program():
    assert {f"{x.parent.name}/{x.stem}" for x in FOLDER.glob("*/*.txt")} <= set(CALLS), ADVICE
