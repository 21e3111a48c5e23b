"""Practise on your own code: exercises, a checker, a tracer and a mock interview."""

from puzzlekit.exercises.kit import Exercise
from puzzlekit.practice.catalogue import exercise, exercises, leetcode_imports
from puzzlekit.practice.checker import check
from puzzlekit.practice.drill import drill
from puzzlekit.practice.interview import interview
from puzzlekit.practice.journal import progress, submit
from puzzlekit.practice.watch import count_calls, watch

__all__ = [
    "Exercise",
    "check",
    "count_calls",
    "drill",
    "exercise",
    "exercises",
    "interview",
    "leetcode_imports",
    "progress",
    "submit",
    "watch",
]
