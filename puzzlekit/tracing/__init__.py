"""Run a reader's code within limits, so that no slip of theirs hangs or kills the kernel."""

from puzzlekit.tracing.functions import callable_of, check_function, code_objects, fresh, is_stub
from puzzlekit.tracing.limits import guarded, seeded
from puzzlekit.tracing.text import brief
from puzzlekit.tracing.tracer import Enough, Outcome, is_library, run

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
