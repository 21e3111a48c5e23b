"""Run a reader's code within limits, so that no slip of theirs hangs or kills the kernel."""

from puzzlekit.runner.functions import callable_of, check_function, code_objects, fresh, is_stub
from puzzlekit.runner.limits import guarded, seeded
from puzzlekit.runner.output import brief
from puzzlekit.runner.tracer import Enough, Outcome, is_library, run

__all__ = [
    "Enough",
    "Outcome",
    "brief",
    "callable_of",
    "check_function",
    "code_objects",
    "fresh",
    "guarded",
    "is_library",
    "is_stub",
    "run",
    "seeded",
]
