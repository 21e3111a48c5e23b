"""Helpers for the files that define exercises. See docs/adding.md."""

from puzzlekit.grid import Rows
from puzzlekit.judge import LEVELS, Args, Exercise, Fault, Finding, Growth, versions

__all__ = ["LEVELS", "Args", "Exercise", "Fault", "Finding", "Growth", "Rows", "versions"]
