"""One card of the drill, and its picture."""

import copy
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, NamedTuple

from puzzlekit.exercises.kit import Args
from puzzlekit.exercises.kit.boards import WALL, map_picture
from puzzlekit.show import Picture
from puzzlekit.show.picture import PictureRow


class Route(NamedTuple):
    """An answer, with the cells to draw for it. The cost is None if there is no route."""

    cost: int | None
    cells: tuple


@dataclass(frozen=True, eq=False)
class Card:
    """A statement for the drill. All its `techniques` work, and the usual technique is first.

    `wrong` is the method that `tempting` describes. `wrong` and `right` are called with `args`,
    which start with the board. Each returns a value, a board or a Route, or changes the board in
    place. `given` explains the symbols on the board.
    """

    statement: str
    techniques: tuple[str, ...]
    reason: str
    _: KW_ONLY
    tempting: str
    wrong: Callable[..., Any]
    right: Callable[..., Any]
    args: Args
    given: str = ""
    wall: Any = WALL

    def result(self, method: Callable[..., Any]) -> Any:
        args = copy.deepcopy(self.args)
        returned = method(*args)
        return args[0] if returned is None else returned

    def picture(self) -> PictureRow:
        """The result of the tempting method, beside the result of the right method."""
        wrong, right = self.result(self.wrong), self.result(self.right)
        both = [self._drawn("Tempting", wrong), self._drawn("Right", right)]
        if isinstance(right, list):
            return PictureRow([map_picture(self.args[0], "The board", self.wall), *both])
        if any(picture.path for picture in both):
            return PictureRow(both)
        captions = "\n".join(picture.caption for picture in both)
        return PictureRow([replace(both[0], caption=captions)])

    def _drawn(self, label: str, result: Any) -> Picture:
        if isinstance(result, list):
            return map_picture(result, label, self.wall)
        answer, cells = result if isinstance(result, Route) else (result, ())
        caption = f"{label}: {'no route' if answer is None else answer}"
        return map_picture(self.args[0], caption, self.wall, path=cells)
