"""What a reader has done: attempts and interview rounds, kept in one file. See docs/progress.md.

For the interview: `keep_attempt(exercise, function, interview=True)` checks and keeps an answer,
`keep_round(...)` records a finished round, and `seen()` names the problems that have been met.
"""

from puzzlekit.practice.journal.keeping import keep_attempt, keep_round, seen, submit

__all__ = ["keep_attempt", "keep_round", "seen", "submit"]
