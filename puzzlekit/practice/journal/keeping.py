"""Check an answer, and keep it if it is the reader's own new work."""

import inspect
from dataclasses import replace
from datetime import datetime
from typing import Any

from puzzlekit import exercises, tracing
from puzzlekit.exercises.kit import Exercise
from puzzlekit.practice.checker import Report, check
from puzzlekit.practice.journal import file
from puzzlekit.practice.journal.records import Attempt, Round


def submit(exercise: Exercise | str | int, function: Any, *, review: str = "") -> Report:
    """As `check`, and the attempt is kept in the progress file if it is new work of your own."""
    return keep_attempt(exercise, function, review=review)


def keep_attempt(
    exercise: Exercise | str | int, function: Any, *, review: str = "", interview: bool = False
) -> Report:
    """`check`'s report, with a note if the attempt could not be saved.

    `interview` marks an answer given in an interview. `review` is any label for this sitting,
    such as the time at which a round began: the same source counts once under each label.
    """
    exercise = exercises.find(exercise)
    report = check(exercise, function)
    if not report.passed and report.counterexample is None:
        return report
    try:
        source = inspect.getsource(tracing.callable_of(function))
    except (OSError, TypeError):
        source = ""
    verdict = report.passed, report.too_slow, report.mistake
    attempt = Attempt(exercise.name, _now(), *verdict, review, interview, source)
    try:
        earlier = file.read(file.location()).attempts
        if (exercise.name, review, source) not in [
            (a.exercise, a.review, a.source) for a in earlier
        ]:
            file.append(file.location(), attempt)
    except OSError as error:
        return replace(report, message=f"{report.message}\n{_not_saved(error)}")
    return report


def keep_round(exercise: str, minutes: float, results: dict[str, Any]) -> str:
    """Record an interview round that ends now. It returns "", or a note that it was not saved.

    The practice page shows `results` as they are, so use a few plain words for each key, and a
    short text, a number or a bool for its value: {"passed": True, "questions asked": "3 of 4"}.
    """
    try:
        file.append(file.location(), Round(exercise, _now(), round(minutes, 1), results))
    except OSError as error:
        return _not_saved(error)
    return ""


def seen() -> set[str]:
    """The names of the problems of which this reader has an attempt or a round."""
    try:
        found = file.read(file.location())
    except OSError:
        return set()
    return {each.exercise for each in found.attempts} | {each.exercise for each in found.rounds}


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _not_saved(error: OSError) -> str:
    return f"This was not saved in {file.location()}: {error.strerror}."
