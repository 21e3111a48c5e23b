"""The practice page. It is plain HTML, so it reads the same with a kernel or without one."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from html import escape
from typing import TYPE_CHECKING, Any

from puzzlekit import exercises
from puzzlekit.practice._progress.records import Attempt
from puzzlekit.practice._progress.standing import Standing
from puzzlekit.show import theme
from puzzlekit.show.values import counted

if TYPE_CHECKING:
    from puzzlekit.practice._progress.summary import Progress

NEXT, MISTAKES, ROUNDS, ANSWERS = 3, 5, 5, 5  # the most that are shown of each
CELL = "text-align: left; vertical-align: baseline; padding: 4px 12px 4px 6px"
BUTTON = (
    f"cursor: pointer; padding: 2px 10px; border: 1px solid {theme.BLUE}; border-radius: 4px; "
    f"background: {theme.SKY}; color: {theme.INK}; font: inherit; white-space: nowrap"
)


def html(progress: "Progress") -> str:
    sections = {
        "Due for review": _due(progress),
        "Next": _next(progress),
        "Solved, by technique": _techniques(progress),
        "Mistakes that you repeat": _mistakes(progress),
        "Interview rounds": _rounds(progress),
        "Earlier answers": _answers(progress),
    }
    warning = f'<p style="border-left: 4px solid {theme.ORANGE}; padding-left: 10px">'
    parts = [f"{warning}{escape(note)}</p>" for note in progress.notes]
    for title, body in sections.items():
        if body:  # a real heading would be listed in the notebook's table of contents
            parts.append(f'<p style="margin: 14px 0 4px"><b>{title}</b></p>{body}')
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _due(progress: "Progress") -> str:
    """No technique is named here, since choosing one is part of the review."""
    standings = {each.exercise.name: each for each in progress.course}
    rows = []
    for name in progress.due:
        standing = standings[name]
        verdict = "right but too slow" if standing.is_slow else "last passed"
        when = _relative(standing.passes[-1].when.date(), progress.today)
        rows.append([_code(name), f"{verdict} {when}", _button(name, progress)])
    if rows:
        return _table(rows)
    reviews = {name: each.review for name, each in standings.items() if each.review}
    if not reviews:
        return "<p>Nothing yet. An exercise comes back here a day or two after you solve it.</p>"
    soonest = min(reviews.values())
    names = ", ".join(_code(name) for name, day in reviews.items() if day == soonest)
    return f"<p>Nothing today. Due {_relative(soonest, progress.today)}: {names}.</p>"


def _next(progress: "Progress") -> str:
    """What was left unsolved, and what is ahead. One not yet begun needs its lesson, not a stub."""
    rows = []
    for standing in progress.unfinished[:NEXT] + progress.ahead[:NEXT]:
        exercise, tries = standing.exercise, len(standing.attempts)
        place = _lesson(exercise.lesson) if exercise.lesson else "from an interview"
        begun = f"{counted(tries, 'attempt')} so far" if tries else ""
        button = _button(exercise.name, progress) if exercise.name in progress.seen else ""
        rows.append([_code(exercise.name), exercise.level, place, begun, button])
    return _table(rows) or "<p>Every lesson's exercises are solved. Sit an interview.</p>"


def _lesson(name: str) -> str:
    """A link to a lesson.

    >>> _lesson("03_word_search")
    '<a href="03_word_search.ipynb">lesson 3</a>'
    """
    return f'<a href="{name}.ipynb">lesson {int(name[:2])}</a>'


def _techniques(progress: "Progress") -> str:
    groups: dict[str, list[Standing]] = {}
    for standing in progress.course:
        groups.setdefault(standing.exercise.technique, []).append(standing)
    rows = []
    for technique, group in groups.items():
        solved = [each for each in group if each.passes]
        names = [_code(each.exercise.name) + " (too slow)" * each.is_slow for each in solved]
        marks = f'<span style="color: {theme.GREEN}">{"●" * len(solved)}</span>'
        marks += "○" * (len(group) - len(solved))
        count = f"{len(solved)}&nbsp;of&nbsp;{len(group)}"
        rows.append([escape(technique), marks, count, ", ".join(names)])
    course = {each.name for each in exercises.listed()}
    if own := [name for name in progress.solved if name not in course]:
        rows.append(["your own problems", "", str(len(own)), ", ".join(map(_code, own))])
    return _table(rows)


def _mistakes(progress: "Progress") -> str:
    """The known mistakes that were made more than once, the commonest first."""
    counts = Counter(attempt.mistake for attempt in progress.attempts if attempt.mistake)
    rows = []
    for mistake, count in counts.most_common(MISTAKES):
        if count > 1:
            made = [attempt for attempt in progress.attempts if attempt.mistake == mistake]
            names = ", ".join(map(_code, dict.fromkeys(attempt.exercise for attempt in made)))
            last = _relative(made[-1].when.date(), progress.today)
            rows.append([f"{count:,}&nbsp;times", _prose(mistake), names, f"most recently {last}"])
    return _table(rows)


def _rounds(progress: "Progress") -> str:
    rows = []
    for each in reversed(progress.rounds):
        results = "; ".join(f"{key}: {_in_words(value)}" for key, value in each.results.items())
        when = _relative(each.when.date(), progress.today)
        rows.append([when, _code(each.exercise), f"{each.minutes:g}&nbsp;min", escape(results)])
    older = rows[ROUNDS:]
    more = _fold(counted(len(older), "earlier round"), _table(older)) if older else ""
    return _table(rows[:ROUNDS]) + more


def _in_words(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _answers(progress: "Progress") -> str:
    """For each problem, a fold for each of the latest answers, and for the latest right one."""
    standings, folds = {each.exercise.name: each for each in progress.course}, []
    for name, attempts in sorted(progress.by_name.items()):
        shown = attempts[-ANSWERS:]
        if not any(attempt.passed for attempt in shown):
            shown = [attempt for attempt in attempts if attempt.passed][-1:] + shown
        body = "".join(map(_answer, reversed(shown)))
        if older := len(attempts) - len(shown):
            body += f"<p>And {older:,} more, in <code>practice.progress().attempts</code>.</p>"
        summary = f"{_code(name)}, {counted(len(attempts), 'attempt')}"
        if standing := standings.get(name):
            body += f"<p>{_button(name, progress)}</p>"
            summary += f", due {standing.review}" if standing.review else ""
        folds.append(_fold(summary, body))
    count = f"{counted(len(progress.attempts), 'attempt')} at {counted(len(folds), 'problem')}"
    return _fold(count, "".join(folds)) if folds else ""


def _answer(attempt: Attempt) -> str:
    verdict = "passed" if attempt.passed else "failed"
    verdict = "right but too slow" if attempt.too_slow else verdict
    setting = " in an interview" if attempt.interview else ""
    mistake = f": {_prose(attempt.mistake)}" if attempt.mistake else ""
    source = f'<pre style="margin: 6px 0; white-space: pre-wrap">{escape(attempt.source)}</pre>'
    return _fold(f"{attempt.when:%Y-%m-%d %H:%M}, {verdict}{setting}{mistake}", source)


def _button(name: str, progress: "Progress") -> str:
    """JupyterLab runs the commands that a button names. A kernel cannot add a cell on a click."""
    commands = ["notebook:insert-cell-below", "notebook:replace-selection"]
    arguments = json.dumps({"commands": commands, "args": {"text": progress.stub(name)}})
    return (
        f'<button style="{BUTTON}" data-commandlinker-command="apputils:run-all-enabled" '
        f'data-commandlinker-args="{escape(arguments)}">Blank stub</button>'
    )


def _table(rows: Iterable[list[str]]) -> str:
    lines = ["".join(f'<td style="{CELL}">{entry}</td>' for entry in row) for row in rows]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return (
        body and f'<table style="margin: 0; table-layout: auto; font-size: inherit">{body}</table>'
    )


def _fold(summary: str, body: str) -> str:
    summary = f'<summary style="cursor: pointer">{summary}</summary>'
    return f'<details>{summary}<div style="margin-left: 18px">{body}</div></details>'


def _code(name: str) -> str:
    return f"<code>{escape(name)}</code>"


def _prose(words: str) -> str:
    """HTML for plain words, with anything between backticks as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(words))


def _relative(day: date, today: date) -> str:
    """The day, in words.

    >>> [_relative(date(2030, 1, n), date(2030, 1, 5)) for n in (2, 4, 5, 6, 9)]
    ['3 days ago', 'yesterday', 'today', 'tomorrow', 'in 4 days']
    """
    days = (day - today).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(days) or (f"in {days:,} days" if days > 0 else f"{-days:,} days ago")
