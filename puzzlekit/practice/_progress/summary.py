"""The progress file, read back: what is solved, what is due, and what comes next."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from puzzlekit import exercises
from puzzlekit.judge import Exercise
from puzzlekit.practice._progress import file, page
from puzzlekit.practice._progress.records import Attempt, FinishedRound
from puzzlekit.practice._progress.standing import Standing, blank_cell
from puzzlekit.show.values import counted


def progress(today: date | None = None) -> "Progress":
    """Your progress, with the reviews that are due by `today`. It shows as the practice page.

    >>> progress()
    <Progress: 0 solved, 0 due, 0 attempts>
    """
    if isinstance(today, datetime):
        today = today.date()
    if today is not None and not isinstance(today, date):
        raise TypeError(f"today must be a datetime.date or None, not {today!r:.40}")
    path = file.location()
    try:
        found = file.read(path)
    except OSError as error:
        found, notes = file.SavedProgress(), [f"Your progress could not be read: {error}"]
    else:
        notes = [f"In {path}, {note}" for note in _skipped(found)]
    return Progress(today or date.today(), found.attempts, found.rounds, notes)


@dataclass(frozen=True, repr=False)
class Progress:
    """`attempts` and `rounds` are oldest first. `notes` tell of anything that was left out."""

    today: date
    attempts: list[Attempt]
    rounds: list[FinishedRound]
    notes: list[str]

    @cached_property
    def by_name(self) -> dict[str, list[Attempt]]:
        """The attempts at each problem."""
        groups: dict[str, list[Attempt]] = {}
        for attempt in self.attempts:
            groups.setdefault(attempt.exercise, []).append(attempt)
        return groups

    @cached_property
    def seen(self) -> set[str]:
        """The names of the problems of which there is an attempt or a round."""
        return {*self.by_name, *(each.exercise for each in self.rounds)}

    @cached_property
    def course(self) -> list[Standing]:
        """The exercises in course order, without the interview's problems that are still unseen."""
        met = [each for each in exercises.listed() if each.lesson or each.name in self.seen]
        return [Standing(each, self.by_name.get(each.name, [])) for each in met]

    @property
    def solved(self) -> list[str]:
        """The names of the exercises that have been passed, and then of your own problems."""
        ours = [each.exercise.name for each in self.course if each.passes]
        own = [each.exercise for each in self.attempts if each.own and each.passed]
        return list(dict.fromkeys(ours + own))

    @property
    def due(self) -> list[str]:
        """The names of the exercises to write again, the longest overdue first."""
        reviews = {each.exercise.name: each.review for each in self.course if each.review}
        due = [name for name, day in reviews.items() if day <= self.today]
        return sorted(due, key=reviews.__getitem__)

    @property
    def unfinished(self) -> list[Standing]:
        """The exercises that have been met and never passed, in course order."""
        return [each for each in self.course if each.exercise.name in self.seen and not each.passes]

    @property
    def ahead(self) -> list[Standing]:
        """The exercises not yet met: from the lesson that you are in, and then any skipped."""
        begun = [each for each in self.course if each.attempts and each.exercise.lesson]
        in_lessons = [each for each in begun if not each.attempts[0].interview]
        newest = max(in_lessons, key=lambda each: each.attempts[0].when, default=None)
        lesson = newest.exercise.lesson if newest else ""
        fresh = [each for each in self.course if each.exercise.name not in self.seen]
        return sorted(fresh, key=lambda each: each.exercise.lesson < lesson)

    def stub(self, exercise: Exercise | str | int) -> str:
        """The text of the cell that the page's button makes, for front ends where it does not."""
        return blank_cell(exercises.find(exercise), self.today)

    def __repr__(self) -> str:
        count = counted(len(self.attempts), "attempt")
        summary = f"<Progress: {len(self.solved)} solved, {len(self.due)} due, {count}>"
        return "\n".join([summary, *self.notes])

    def _repr_html_(self) -> str:
        return page.html(self)


def _skipped(found: file.SavedProgress) -> list[str]:
    """A sentence for each kind of line that does not count."""
    notes, stays = [], "Nothing has been deleted."
    if found.damaged_lines:
        notes.append(f"{_lines(found.damaged_lines)} damaged, and skipped. {stays}")
    if found.newer_lines:
        newer = f"{_lines(found.newer_lines)} from a newer version of puzzlekit, and skipped."
        notes.append(f"{newer} Upgrade to read the whole file. {stays}")
    known = {each.name for each in exercises.listed()}
    if unknown := {each.exercise for each in found.attempts if not each.own} - known:
        names = ", ".join(sorted(unknown))
        notes.append(
            f"attempts at exercises that this version lacks do not count: {names}. {stays}"
        )
    return notes


def _lines(numbers: list[int]) -> str:
    """The subject of a sentence about these lines.

    >>> _lines([4]), _lines([4, 5, 9])
    ('line 4 is', '3 lines, starting with line 4, are')
    """
    first = f"line {numbers[0]}"
    return (
        f"{first} is"
        if len(numbers) == 1
        else f"{len(numbers):,} lines, starting with {first}, are"
    )
