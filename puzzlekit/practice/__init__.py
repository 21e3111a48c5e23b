"""Practise on your own code: exercises, a checker, a tracer and a mock interview."""

from puzzlekit.practice.catalogue import exercise
from puzzlekit.practice.check import check
from puzzlekit.practice.interview import interview
from puzzlekit.practice.watch import count_calls, watch

__all__ = ["check", "count_calls", "exercise", "interview", "watch"]
