"""Where the reader stands with one exercise, and the blank cell in which to write it again."""

import textwrap
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from puzzlekit import exercises
from puzzlekit.judge import Exercise
from puzzlekit.practice._progress import schedule
from puzzlekit.practice._progress.records import Attempt

COMMENT = textwrap.TextWrapper(width=88, break_on_hyphens=False)


@dataclass(frozen=True)
class Standing:
    """An exercise of the course, and the attempts at it, oldest first."""

    exercise: Exercise
    attempts: list[Attempt]

    @cached_property
    def passes(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.passed]

    @property
    def is_slow(self) -> bool:
        """Is the latest right answer too slow?"""
        return bool(self.passes) and self.passes[-1].too_slow

    @cached_property
    def review(self) -> date | None:
        """The day of the next review, once it is solved."""
        return schedule.next_review(self.attempts)


def blank_cell(exercise: Exercise, today: date) -> str:
    """The statement and an example as comments, then the stub, and the line that submits it."""
    name, statement = exercise.name, exercise.statement
    paragraphs = [COMMENT.fill(" ".join(each.split())) for each in statement.split("\n\n")]
    text = "\n\n".join([*paragraphs, exercise.worked_example().replace("\n# ", "\n  -> ")])
    lines = [f"# {line}".rstrip() for line in text.splitlines()]
    for other in exercises.listed():  # a statement may say to use another exercise's function
        if other.function != exercise.function and f"`{other.function}(" in statement:
            lines += ["", f'{other.function} = practice.exercise("{other.name}").model']
    submit = f'practice.submit("{name}", {exercise.function}, review="{today}")'
    return "\n".join([*lines, "", exercise.stub, "", submit])
