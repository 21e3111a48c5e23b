"""The exercises as a reader sees them: statement, example, hints and model answer."""

import ast
import inspect
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzlekit import tracing
from puzzlekit.practice.exercises import answers

TEXTS = tomllib.loads(Path(answers.__file__).with_name("texts.toml").read_text(encoding="utf-8"))
MAX_LINES = 25  # a whiteboard's worth
_IMPORTS = {
    "random.": "import random",
    "deque(": "from collections import deque",
    "combinations(": "from itertools import combinations",
}


def exercise(name: str) -> "Exercise":
    """An exercise, which shows itself with its hints and its answer folded away.

    >>> exercise("word_search")
    <Exercise: word_search (medium)>
    """
    if not isinstance(name, str) or name not in TEXTS:
        raise ValueError(f"there is no exercise {name!r:.40}; choose from {', '.join(TEXTS)}")
    return Exercise(name, **TEXTS[name])


@dataclass(frozen=True, repr=False)
class Exercise:
    name: str
    function: str
    level: str
    statement: str
    example: str
    hints: list[str]
    complexity: str

    @property
    def answer(self) -> str:
        """The model answer's source, with all that it needs in order to run."""
        source = inspect.getsource(self._model)
        if "can_link(" in source and self.function != "can_link":
            source = f"{inspect.getsource(answers.can_link)}\n{source}"
        imports = "".join(line + "\n" for use, line in _IMPORTS.items() if use in source)
        source = f"{imports}\n{source}".lstrip()
        return source if source.count("\n") <= MAX_LINES else source.replace("\n\n", "\n")

    @property
    def _model(self) -> Callable[..., Any]:
        return getattr(answers, self.function)

    def __repr__(self) -> str:
        return f"<Exercise: {self.name} ({self.level})>"

    def _repr_markdown_(self) -> str:
        hints = ""
        for n, hint in reversed(list(enumerate(self.hints, 1))):
            hints = fold(f"Hint {n}", f"{hint}\n\n{hints}")
        answer = fold("Model answer", f"```python\n{self.answer}```\n\n{self.complexity}")
        title = f"**Exercise `{self.name}`** ({self.level})."
        return (
            f"{title} {self.statement}\n\n```python\n{self._worked()}\n```\n\n{hints}\n\n{answer}"
        )

    def _worked(self) -> str:
        """The example, with what the model answer makes of it."""
        after = ast.literal_eval(f"[{self.example}]")
        with tracing.seeded(1):
            result = self._model(*after)
        outcome = f"the list becomes {after[0]}" if self.name in ("shuffle", "fall") else result
        chance = " (one of many right answers)" if "random." in self.answer else ""
        return f"{self.function}({self.example})\n# {outcome}{chance}"


def fold(summary: str, body: str) -> str:
    """Markdown that stays hidden until it is clicked, with or without a kernel."""
    return f"<details>\n<summary>{summary}</summary>\n\n{body.strip()}\n\n</details>"
