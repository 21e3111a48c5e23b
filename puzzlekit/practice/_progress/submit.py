"""Check an answer, and keep it if it is the reader's own new work."""

import inspect
from datetime import datetime
from typing import Any

from puzzlekit import exercises, runner
from puzzlekit.judge import Exercise, verdicts
from puzzlekit.practice._check import Report, check
from puzzlekit.practice._progress import answer_source, file
from puzzlekit.practice._progress.records import Attempt, FinishedRound, Record

NOT_YOURS = "That is a library's function, so it is not added to your progress."
THE_MODEL = (
    "That is the model answer, word for word, so it is not added to your progress. "
    "Hide it, and write it in your own way."
)


def submit(exercise: Exercise | str | int, function: Any, *, review: str = "") -> Report:
    """As `check`, and the attempt is added to your progress if it is new work of your own.

    An answer that has been kept already is not new, unless it was written again from a blank stub.
    `review` says so: it is a label for that sitting, and the practice page puts the date there.
    """
    return keep_attempt(exercise, function, review=str(review or ""))


def keep_attempt(
    exercise: Exercise | str | int, function: Any, *, review: str = "", interview: bool = False
) -> Report:
    """`check`'s report, with a note if the attempt is not the reader's or could not be saved.

    `interview` marks an answer given in an interview. `review` is any label for this sitting,
    such as the time at which a round began: the same source counts once under each label.
    """
    exercise, function = exercises.find(exercise), runner.callable_of(function)
    report = check(exercise, function)
    if not report.has_verdict:
        return report
    source = answer_source.source_of(function)
    if _is_model(function, exercise):
        note = THE_MODEL
    elif not source:
        note = NOT_YOURS
    else:
        own = not verdicts.is_ours(exercise)
        name = _own_name(exercise) if own else exercise.name
        verdict = report.passed, report.too_slow, report.mistake
        note = _keep(Attempt(name, _now(), *verdict, review, interview, own, source))
    return report.with_note(note) if note else report


def keep_round(exercise: str, minutes: float, results: dict[str, Any]) -> str:
    """Record an interview round that ends now. It returns "", or a note that it was not saved.

    The practice page shows `results` as they are, so use a few plain words for each key, and a
    short text, a number or a bool for its value: {"passed": True, "questions asked": "3 of 4"}.
    """
    return _keep(FinishedRound(exercise, _now(), round(minutes, 1), results))


def _keep(record: Record) -> str:
    """Add the record, unless it is a repeat. The result is "", or the reason why that failed."""
    try:
        path = file.location()
        with file.lock(path):
            if isinstance(record, FinishedRound) or _is_new(record, file.read(path).attempts):
                file.append(path, record)
    except (OSError, NotImplementedError) as error:  # some file systems have no locks
        advice = "The variable PUZZLEKIT_PROGRESS can name another file."
        return f"This was not saved in your progress: {error}\n{advice}"
    return ""


def _is_new(attempt: Attempt, kept: list[Attempt]) -> bool:
    """Has it a definition, or a better verdict, than each earlier attempt that it might repeat?

    So a saved answer is not new if a helper has gone missing, as one may after a restart. It is
    new if it failed for want of an import, and now passes.
    """
    rivals = {
        each.source
        for each in kept
        if each.exercise == attempt.exercise
        and attempt.review in ("", each.review)
        and (each.passed, each.is_accepted) >= (attempt.passed, attempt.is_accepted)
    }
    code = answer_source.essence(attempt.source)
    return not any(code <= answer_source.essence(source) for source in rivals)


def _is_model(function: Any, exercise: Exercise) -> bool:
    """Is it the model's function, or a copy of its text?"""
    given, model = inspect.unwrap(function), inspect.unwrap(exercise.model)
    if inspect.isfunction(given) and inspect.isfunction(model):
        texts = answer_source.definition(given), answer_source.definition(model)
        return answer_source.essence(texts[0]) == answer_source.essence(texts[1])
    return getattr(given, "__func__", given) is getattr(model, "__func__", model)


def _own_name(exercise: Exercise) -> str:
    """A name for the reader's own problem that cannot be taken for one of the course."""
    is_taken = any(each.name == exercise.name for each in exercises.listed())
    return f"{exercise.name} (your own)" if is_taken else exercise.name


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
