"""When to write an answer again. FSRS chooses the day, from the attempts alone."""

from datetime import UTC, date, datetime, time

from fsrs import Card, Rating, Scheduler

from puzzlekit.practice._progress.records import Attempt

# With no steps of a few minutes, every interval is a whole number of days, and at least one.
SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def next_review(attempts: list[Attempt]) -> date | None:
    """The day on which the exercise of these attempts is due, or None if it was never passed.

    Each day's attempts are one review. A review with no pass is unfinished, so it stays due.
    """
    days: dict[date, list[Attempt]] = {}
    for attempt in attempts:
        days.setdefault(attempt.when.date(), []).append(attempt)
    card, due = Card(card_id=0), None
    for day, sitting in sorted(days.items()):
        passed = any(attempt.passed for attempt in sitting)
        if passed or due:
            # FSRS counts spans of 24 hours in UTC, so each of the reader's days is a midnight.
            midnight = datetime.combine(day, time(), UTC)
            card, _ = SCHEDULER.review_card(card, rating(sitting), midnight)
            due = card.due.date() if passed else day
    return due


def rating(sitting: list[Attempt]) -> Rating:
    """Good if the day's first attempt was right and fast enough, Hard if a later one was."""
    if sitting[0].is_accepted:
        return Rating.Good
    return Rating.Hard if any(attempt.is_accepted for attempt in sitting) else Rating.Again
