"""What the reader's code returns or prints, cut to a length that can be read."""

import io
import reprlib
from typing import Any

KEPT, LINE_WIDTH = 8_000, 200  # characters

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxset = 26
_SHORT.maxstring = _SHORT.maxother = 60


def brief(value: Any) -> str:
    """A repr of bounded length, whatever the value."""
    try:
        return f"{_SHORT.repr(value):.400}"
    except ValueError:  # Python refuses to print an int of thousands of digits
        return "a number too long to print"


class Printout(io.StringIO):
    """A stream that keeps the start of what is written while `listening`, and counts the lines."""

    listening = False
    breaks = 0

    def write(self, text: str) -> int:
        if self.listening:
            self.breaks += text.count("\n")
            super().write(text[: max(KEPT - self.tell(), 0)])
        return len(text)

    def first_lines(self, most: int) -> str:
        """At most so many lines, and then how many more there were."""
        lines = self.getvalue().split("\n")[:most]
        text = "\n".join(map(_shortened, lines))
        more = self.breaks - len(lines)
        return f"{text}\n… and {more:,} more lines (output cut short)" if more > 0 else text


def _shortened(line: str) -> str:
    if len(line) <= LINE_WIDTH:
        return line
    whole_words = line[:LINE_WIDTH].rsplit(" ", 1)[0]
    return f"{whole_words} … (output cut short)"
