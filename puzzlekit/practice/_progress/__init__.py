"""What a reader has done, kept in one file. docs/progress.md gives the rules and the format.

`keeping` decides what is new work, with the help of `sources`, and adds `records` to the `file`.
`summary` reads them back, with a `schedule` of reviews, and shows itself as a `page`.

For the interview: `keep_attempt(exercise, function, interview=True)` checks and keeps an answer,
and `keep_round(...)` records a finished round.
"""

from puzzlekit.practice._progress.file import location
from puzzlekit.practice._progress.submit import keep_attempt, keep_round, submit
from puzzlekit.practice._progress.summary import progress

__all__ = ["keep_attempt", "keep_round", "location", "progress", "submit"]
