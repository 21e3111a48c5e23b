"""What an exercise is, which inputs to try for it, and whether an answer to one input is right."""

from puzzlekit.judge.arg_types import Args
from puzzlekit.judge.exercise import LEVELS, Exercise, Fault, Finding, Growth, versions
