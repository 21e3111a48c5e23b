"""The parts of a mock interview, in the place from which release 1.1 imports them."""

from puzzlekit.judge.interview_script import *  # noqa: F403
