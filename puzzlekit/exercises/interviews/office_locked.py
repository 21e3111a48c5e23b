"""`office_locked(plan)` returns the longest walk that any desk may have to its nearest open exit,
if any one exit may be locked. `D` is a desk, `E` an exit, `#` a wall and `.` floor. A step goes up,
down, left or right, and never onto a wall or a desk; a locked exit can be walked over. The answer
is `None` if some desk may have no way out, and 0 if there are no desks.
"""

from collections import deque

from puzzlekit.exercises.interviews.office_exits import (
    generate,
    office_exits,
    open_plan,
    walks,
    worst,
)
from puzzlekit.exercises.kit import Exercise, Growth
from puzzlekit.exercises.kit.boards import as_strings, cells_with, map_picture
from puzzlekit.judge import arg_types


def office_locked(plan: list[str]) -> int | None:
    at = {(r, c): x for r, row in enumerate(plan) for c, x in enumerate(row) if x != "#"}
    nearest = {cell: {cell: 0} if at[cell] == "E" else {} for cell in at}  # {exit: steps}
    queue = deque((cell, cell) for cell in at if at[cell] == "E")
    while queue:
        (r, c), door = queue.popleft()
        for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if near in at and door not in nearest[near] and len(nearest[near]) < 2:
                nearest[near][door] = nearest[r, c][door] + 1
                if at[near] != "D":
                    queue.append((near, door))
    desks = [nearest[cell] for cell in at if at[cell] == "D"]
    if any(len(exits) < 2 for exits in desks):
        return None
    return max((max(exits.values()) for exits in desks), default=0)


def lock_each(plan: list[str]) -> int | None:
    exits = cells_with(plan, "E")
    choices = [exits, *([x for x in exits if x != locked] for locked in exits)]
    return worst([worst(walks(plan, still_open)) for still_open in choices])


def locks_nothing(plan: list[str]) -> int | None:
    """every exit is taken to be open"""
    return office_exits(plan)


def furthest_exit(plan: list[str]) -> int | None:
    """a desk is sent to its furthest exit, but only one is locked, so the second nearest serves"""
    exits = cells_with(plan, "E")
    if lock_each(plan) is None:
        return None
    return max((steps or 0 for x in exits for steps in walks(plan, [x])), default=0)


EXERCISE = Exercise(
    office_locked,
    examples=[(["E...E", ".D#.."],)],
    generate=generate,
    runs=[(16, 400), (42, 150)],
    kinds={"plan": arg_types.GridArg(".#DE", form=as_strings)},
    growth=Growth("an n×n office", (6, 12, 24), open_plan),
    mistakes=[locks_nothing, furthest_exit],
    oracle=lock_each,
    draw=map_picture,
    level="hard",
    technique="shortest paths",
    place=1,
    hints=[
        "For one desk, which exit would it hurt the most to lock?",
        "Each desk needs the distance to its second nearest exit.",
        "Queue pairs (cell, exit). Let a cell take the first two different exits that reach it.",
    ],
    complexity="O(RC) time and space, on R rows and C columns.",
)
