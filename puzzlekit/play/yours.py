"""The reader's own function, as a game holds it."""

import inspect
from collections.abc import Callable
from typing import Any

from puzzlekit import tracing


class Yours:
    """A function that was handed to a game as the argument called `role`.

    A game keeps the function that it was given, even after the notebook gives its name to a new
    one: a later cell may use that name for something else. So the game has to say which it runs.

    >>> print(Yours("can_link", lambda grid, a, b: True).byline())
    This game is running your can_link.
    """

    def __init__(self, role: str, function: Callable[..., Any]) -> None:
        tracing.check_function(function)
        self.role, self.function = role, function
        written = inspect.unwrap(getattr(function, "func", function))  # under partial or @cache
        self._notebook: dict[str, Any] = getattr(written, "__globals__", {})
        owner = getattr(function, "__self__", None)
        sources = function, getattr(function, "func", None), owner, type(owner)
        self._definitions = {
            name: value
            for name, value in self._notebook.copy().items()
            if value is not None and any(value is source for source in sources)
            if not name.startswith("_")  # IPython keeps each cell's result under such names
        }

    def is_redefined(self) -> bool:
        """True if a name that stood for this function, or for its class, now stands for another."""
        now = self._notebook
        return any(now.get(name, old) is not old for name, old in self._definitions.items())

    def title(self) -> str:
        """How a message about this function begins: "Your can_link" or "Your earlier can_link"."""
        return f"Your earlier {self.role}" if self.is_redefined() else f"Your {self.role}"

    def byline(self, excuse: str = "") -> str:
        """A line that says whose code the game runs. It is empty for a stub, which is not run."""
        if excuse:
            return f"{self.title()} {excuse}."
        if self.is_redefined():
            return (
                f"Your {self.role} has been redefined, and this game still has the earlier one. "
                "To change it for the new one, run the game's cell again."
            )
        return "" if tracing.is_stub(self.function) else f"This game is running your {self.role}."
