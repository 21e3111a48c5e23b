"""What a recording is made of: steps, calls, and the uses of cells."""

from dataclasses import dataclass, field
from types import CodeType
from typing import Any, NamedTuple

from puzzlekit.grid import Cell
from puzzlekit.practice._watch.frozen import Frozen, Rows, thaw
from puzzlekit.practice._watch.pairs import Pairs, Tag
from puzzlekit.runner import brief

BOARD = "(board)"  # the board argument is always a variable, whatever else it is called


class Place(NamedTuple):
    """A cell of the variable with this name. In a set or a dict, it is any key."""

    name: str
    cell: Any


class Use(NamedTuple):
    place: Place
    call: "Call"
    origins: frozenset[Place] | None = None  # for a write, the places that were read for it
    tags: tuple[Tag, ...] = ()  # of the row and the column, in `table[r][c]`


@dataclass(eq=False, repr=False)
class Call:
    """A call of one of the reader's functions. The outermost has a `depth` of 0."""

    code: CodeType
    parent: "Call | None"
    start: int  # the number of its first step
    given: dict[str, Any]  # every argument but `self`, frozen on entry
    arguments: dict[str, Any] = field(default_factory=dict)  # the small ones, as plain values
    end: int | None = None  # the number of its last step, if that was recorded
    ending: str = ""  # "returns" or "raises", if we know
    returned: Any = None  # frozen
    memo: str = ""  # the name of the memo that answered it, if one did
    ignored: set[str] = field(default_factory=set)  # the arguments that it never looked at
    children: list["Call"] = field(default_factory=list)
    depth: int = 0

    @property
    def name(self) -> str:
        return self.code.co_name

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(map(thaw, self.given.values()))

    @property
    def result(self) -> Any:
        return thaw(self.returned)

    def __repr__(self) -> str:
        result = f" → {brief(self.result)}" if self.ending == "returns" else ""
        return f"<Call: {self.name}({', '.join(map(brief, self.args))}){result}>"


@dataclass
class Step:
    """A line that is about to run, or a return. `reads` and `writes` are the cells that it uses."""

    line: int
    stack: tuple[Call, ...] = field(repr=False)
    locals: dict[str, str]
    board: Rows = field(repr=False)
    returned: str | None = None
    reads: list[Cell] = field(default_factory=list)
    writes: list[Cell] = field(default_factory=list)
    tables: dict[str, Rows] = field(default_factory=dict, repr=False)
    cells: dict[str, tuple[Cell, ...]] = field(default_factory=dict, repr=False)
    path: tuple[Cell, ...] = field(default=(), repr=False)
    variables: dict[str, Frozen] = field(default_factory=dict, repr=False)  # every container
    rebound: set[str] = field(default_factory=set, repr=False)  # the names that are new, or reused
    uses: list[Use] = field(default_factory=list, repr=False)
    cause: tuple[CodeType, int] | None = field(default=None, repr=False)  # the line that just ran


class Recording(NamedTuple):
    steps: list[Step]
    calls: list[Call]
    last: dict[str, Frozen]  # each variable as the call left it
    result: Any  # frozen
    named: set[str]  # the variables that are more than another name for one, or a row of one
    heaps: set[str]
    pairs: Pairs
    capped: bool
