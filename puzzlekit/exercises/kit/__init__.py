"""What an exercise is made from. See docs/adding.md."""

from puzzlekit.exercises.kit.exercise import LEVELS, Exercise, Fault, Finding, Growth, versions
from puzzlekit.exercises.kit.kinds import Args, Rows

__all__ = ["LEVELS", "Args", "Exercise", "Fault", "Finding", "Growth", "Rows", "versions"]
