"""Pictures and animations of boards, in matplotlib."""

from puzzlekit.show.movie import animate
from puzzlekit.show.picture import Picture

__all__ = ["Picture", "animate"]
