"""One sitting of one script: what was asked, planned and passed, and when."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from puzzlekit import exercises
from puzzlekit.judge import Exercise
from puzzlekit.judge.interview_script import COSTS, TECHNIQUES, Question, Script, Stage
from puzzlekit.practice import _progress
from puzzlekit.practice._check import Report
from puzzlekit.practice._interview.parts import Timer

OTHER = "something else"


@dataclass(eq=False)
class Work:
    """The reader's work on one stage. `report` is their best so far, and came at `minute`."""

    stage: Stage
    is_open: bool
    technique: str = ""
    cost: str = ""
    hints: int = 0
    checks: int = 0  # those made while the clock ran
    report: Report | None = None
    minute: float | None = None

    @cached_property
    def exercise(self) -> Exercise:
        """The exercise, on the interviewer's terms."""
        exercise = exercises.find(self.stage.exercise)
        return replace(exercise, **exercise.in_interview)

    @property
    def awaits_plan(self) -> bool:
        return bool(self.stage.plan and not self.technique and not self.checks)

    @property
    def has_passed_on_the_clock(self) -> bool:
        """A saved answer passes on Run All, before the round begins. That does not count here."""
        return bool(self.report) and self.minute is not None

    def note(self, report: Report, minute: float | None) -> None:
        """Keep this report, unless one as good has passed on the clock already."""
        self.checks += minute is not None
        if not self.report or _merit(report, minute) > _merit(self.report, self.minute):
            self.report, self.minute = report, minute


def _merit(report: Report, minute: float | None) -> tuple[bool, ...]:
    return report.passed, minute is not None, not report.too_slow


@dataclass(eq=False)
class Round:
    """The steps come in order: `start`, `write`, `tick`, then `commit` and `check` for each stage.

    A step out of order raises ValueError. `is_repeat` says that no unseen problem was left.
    """

    script: Script
    is_repeat: bool = False
    written: list[str] | None = None  # the reader's own questions
    covered: set[Question] | None = None  # those of the script's that they ticked
    prompted: set[Question] = field(default_factory=set)  # asked only after seeing the list

    def __post_init__(self) -> None:
        self.timer = Timer(self.script.minutes)
        self.works = [Work(stage, not stage.follow_up) for stage in self.script.stages]

    @property
    def is_over(self) -> bool:
        return bool(self.timer.ended)

    @property
    def asked(self) -> set[Question]:
        return (self.covered or set()) | self.prompted

    @property
    def passes(self) -> int:
        return sum(bool(work.report) for work in self.works)

    @property
    def current(self) -> Work:
        """The first open stage that has not passed, or else the last that is open."""
        opened = [work for work in self.works if work.is_open]
        return next((work for work in opened if not work.report), opened[-1])

    @property
    def follow_up(self) -> Work | None:
        """The next hidden stage, once every open one has passed."""
        hidden = (work for work in self.works if not work.is_open)
        return next(hidden, None) if self.current.report else None

    def write(self, questions: str) -> None:
        """Take the reader's questions, one to a line. With none, there is nothing to tick."""
        self._insist(self.written is None, "your questions are in already")
        self.written = [line.strip() for line in questions.splitlines() if line.strip()]
        if not self.written:
            self.covered = set()

    def tick(self, covered: Collection[Question]) -> None:
        """Take the reader's word for which of the script's questions theirs had covered."""
        self._insist(self.written is not None, "write your own questions first")
        self._insist(self.covered is None, "your ticks are in already")
        self.covered = set(covered)

    def ask(self, question: Question) -> None:
        self._insist(self.covered is not None, "write and tick your own questions first")
        self.prompted |= {question} - self.asked

    def commit(self, work: Work, technique: str, cost: str) -> None:
        self._insist(work.awaits_plan, "a plan is made once, and before the code")
        is_chosen = technique in (*TECHNIQUES, OTHER) and cost in (*COSTS, OTHER)
        self._insist(is_chosen, "choose both a technique and a time")
        work.technique, work.cost = technique, cost

    def take_hint(self, work: Work) -> None:
        self._insist(work.hints < len(work.exercise.hints), "there are no more hints")
        work.hints += 1

    def hear_follow_up(self) -> None:
        work = self.follow_up
        self._insist(work is not None, "no follow-up is due")
        assert work
        work.is_open = True

    def check(self, work: Work, function: Callable[..., Any]) -> Report:
        """The verdict. It counts in the round unless that is over."""
        minute = self.timer.used if self.timer.is_running else None
        report = _progress.keep_attempt(work.exercise, function, interview=self.timer.is_running)
        if not report.has_verdict:  # as for a stub
            return report
        if self.is_over:
            return report.with_note("The round is over, so this does not change its rubric.")
        work.is_open = True
        work.note(report, minute)
        if report and self.follow_up:
            return report.with_note("The interviewer has a follow-up for you, above.")
        return report

    def _insist(self, condition: bool, otherwise: str) -> None:
        if self.is_over:
            raise ValueError("the round is over")
        if not self.timer.is_running:
            raise ValueError("start the clock first")
        if not condition:
            raise ValueError(otherwise)
