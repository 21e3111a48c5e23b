"""Is an answer right? A judge takes the answer and the arguments, and gives None or a `Fault`."""

from collections import Counter
from typing import Any, NamedTuple

from puzzlekit import grid as grids
from puzzlekit import link, words
from puzzlekit.grid import Cell
from puzzlekit.link.board import refusal
from puzzlekit.link.paths import Obstacles, cost
from puzzlekit.play.referee import brief, click_fault, path_fault
from puzzlekit.practice.exercises import answers
from puzzlekit.practice.exercises.cases import Rows
from puzzlekit.show import Picture


class Answer(NamedTuple):
    result: Any
    first: Any  # the first argument, as the function left it


class Fault(NamedTuple):
    text: str  # completes "Your function ..."
    picture: Picture | None = None


def _differs(got: Answer, expected: Any) -> str:
    same = bool(got.result) == expected if isinstance(expected, bool) else got.result == expected
    return "" if same else f"returned {brief(got.result)}, but the answer is {expected!r}"


def _cells(value: Any) -> Any:
    """Cells may come back as lists or as tuples."""
    return tuple(map(_cells, value)) if isinstance(value, (list, tuple, set)) else value


def _blank(rows: int, cols: int) -> Rows:
    return [[0] * cols for _ in range(rows)]


def neighbours(got: Answer, cell: Cell, rows: int, cols: int) -> Fault | None:
    expected = grids.neighbours(cell, rows, cols)
    if Counter(_cells(got.result)) == Counter(expected):
        return None
    picture = Picture(_blank(rows, cols), "The neighbours", current=cell, frontier=expected)
    return Fault(f"returned {brief(got.result)}, but the answer is {expected}", picture)


def spells(got: Answer, board: Rows, word: str, path: list[Cell]) -> Fault | None:
    if text := _differs(got, answers.spells(board, word, path)):
        return Fault(text, Picture(board, f"Does this spell {word}?", path=path))
    return None


def straight_line(got: Answer, grid: Rows, a: Cell, b: Cell) -> Fault | None:
    if text := _differs(got, clear := answers.straight_line(grid, a, b)):
        return Fault(text, Picture(grid, frontier=[a, b], lines=[(a, b)] if clear else []))
    return None


def shuffle(got: Answer, items: list) -> Fault | None:
    if Counter(got.first) != Counter(items):
        return Fault(f"left {brief(got.first)}, which does not hold the same items")
    return None


def deal(got: Answer, rows: int, cols: int, kinds: int) -> Fault | None:
    counts = Counter(kind for row in got.result for kind in row)
    if [len(row) for row in got.result] != [cols] * rows:
        problem = f"it should have {rows} rows of {cols}"
    elif strays := [kind for kind in counts if kind not in range(kinds + 1)]:
        problem = f"{brief(strays[0])} is not a kind from 1 to {kinds}"
    elif counts.pop(0, 0) != rows * cols % 2:
        problem = f"it should have {'one' if rows * cols % 2 else 'no'} empty cell"
    elif odd := [kind for kind, n in counts.items() if n % 2]:
        problem = f"kind {odd[0]} appears an odd number of times"
    else:
        return None
    return Fault(f"returned {brief(got.result)}, but {problem}")


def fall(got: Answer, grid: Rows) -> Fault | None:
    answers.fall(expected := [row[:] for row in grid])
    if _cells(got.first) == _cells(expected):
        return None
    text = f"left the grid as {brief(got.first)}, but it should become {expected}"
    return Fault(text, Picture(expected, "After the fall"))


def count_paths(got: Answer, rows: int, cols: int, length: int) -> Fault | None:
    text = _differs(got, words.count_paths(rows, cols, length))
    return Fault(text, Picture(_blank(rows, cols), f"Paths of {length} cells")) if text else None


def lay_word(got: Answer, word: str, rows: int, cols: int) -> Fault | None:
    if not 0 < len(word) <= rows * cols:
        return Fault(text) if (text := _differs(got, None)) else None
    if text := path_fault(got.result, len(word), (rows, cols)):
        puzzle = words.generate(word, rows, cols, seed=0, fill=False)
        return Fault(text, Picture(puzzle.board, "One right answer", path=puzzle.path))
    return None


def word_search(got: Answer, board: Rows, word: str) -> Fault | None:
    if not (text := _differs(got, answers.exist(board, word))):
        return None
    return Fault(text, _evidence(board, word))


def many_words(got: Answer, board: Rows, wanted: list[str]) -> Fault | None:
    expected, found = Counter(w for w in wanted if answers.exist(board, w)), Counter(got.result)
    if got.result is not None and found == expected:
        return None
    disputed = [word for word in wanted if found[word] != expected[word]]
    text = f"returned {brief(got.result)}, but the answer is {list(expected)}"
    return Fault(text, _evidence(board, disputed[0]) if disputed else None)


def _evidence(board: Rows, word: str) -> Picture:
    """The path that spells the word, or else the longest start of it that a path spells."""
    for n in range(len(word), 0, -1):
        if path := words.find(words.Board(board), word[:n]):
            best = f"This spells {word}" if n == len(word) else f"No path gets beyond {word[:n]}"
            return Picture(board, best, path=path, current=path[-1])
    return Picture(board, f"There is no {word[0]}")


def can_link(got: Answer, grid: Rows, a: Cell, b: Cell) -> Fault | None:
    text = _differs(got, link.find_path(link.Board(grid), a, b) is not None)
    return Fault(text, _link_evidence(grid, a, b)) if text else None


def shortest_line(got: Answer, grid: Rows, a: Cell, b: Cell) -> Fault | None:
    best, line = link.find_path(link.Board(grid), a, b), _cells(got.result)
    if line == best or (best and line and cost(line) == cost(best) and _joins(grid, line, a, b)):
        return None
    expected = f"a best line is {list(best)}" if best else "the answer is None"
    return Fault(f"returned {brief(got.result)}, but {expected}", _link_evidence(grid, a, b))


def _joins(grid: Rows, line: tuple[Cell, ...], a: Cell, b: Cell) -> bool:
    """Does the line run from a to b in straight legs, and touch no other tile?"""
    legs = [(sorted([p[0], q[0]]), sorted([p[1], q[1]])) for p, q in zip(line, line[1:])]
    tiles = [cell for cell, _ in link.Board(grid).items() if cell not in (a, b)]
    hit = any(rs[0] <= r <= rs[1] and cs[0] <= c <= cs[1] for r, c in tiles for rs, cs in legs)
    straight = all(rs[0] == rs[1] or cs[0] == cs[1] for rs, cs in legs)
    return (line[0], line[-1]) == (a, b) and straight and not hit


def _link_evidence(grid: Rows, a: Cell, b: Cell) -> Picture:
    if line := link.find_path(board := link.Board(grid), a, b):
        return Picture(grid, f"They link. Turns: {len(line) - 2}", frontier=[a, b], lines=[line])
    reason, line = refusal(board, a, b)
    return Picture(grid, f"No link: {reason}", frontier=[a, b], rays=[line])


def click(got: Answer, grid: Rows, selected: Cell | None, cell: Cell) -> Fault | None:
    if text := click_fault(link.Board(grid), selected, cell, got.first, got.result):
        chosen, caption = [selected] if selected else [], f"Selected: {selected}. Clicked: {cell}"
        return Fault(text, Picture(grid, caption, current=cell, frontier=chosen))
    return None


def is_deadlocked(got: Answer, grid: Rows) -> Fault | None:
    if not (text := _differs(got, link.is_deadlocked(board := link.Board(grid)))):
        return None
    if move := next(link.moves(board), None):
        return Fault(text, _link_evidence(grid, *move))
    return Fault(text, Picture(grid, "No two tiles link" if board.tiles_left else "It is won"))


def _replay(grid: Rows, moves: Any) -> tuple[str, Picture | None]:
    """Why these moves do not clear the board, with the position where that shows."""
    board = link.Board(grid)
    for n, (a, b) in enumerate(moves, 1):
        if not link.find_path(board, a, b):
            return f"move {n} is not legal", _link_evidence(board.tolist(), tuple(a), tuple(b))
        board = board.remove(a, b)
    if board.tiles_left:
        return "tiles are left", Picture(board, "After the last move")
    return "", None


def clears(got: Answer, grid: Rows, moves: list) -> Fault | None:
    reason, picture = _replay(grid, moves)
    text = _differs(got, not reason)
    return Fault(f"{text}: {reason or 'they do clear it'}", picture) if text else None


def solve(got: Answer, grid: Rows) -> Fault | None:
    if got.result is not None:
        reason, picture = _replay(grid, got.result)
        return Fault(f"returned {brief(got.result)}, but {reason}", picture) if reason else None
    if (order := link.solve(link.Board(grid), seconds=None)) is None:
        return None
    notes = {cell: n for n, move in enumerate(order, 1) for cell in move}
    picture = Picture(grid, "The lower numbers give an order", notes=notes)
    return Fault(f"returned None, but {order} clears the board", picture)


def unlock(got: Answer, grid: Rows) -> Fault | None:
    before, after = link.Board(grid), link.Board(got.result)
    old, new = dict(before.items()), dict(after.items())
    if after.shape != before.shape or new.keys() != old.keys():
        problem = "the tiles are not on the same cells"
    elif Counter(new.values()) != Counter(old.values()):
        problem = "those are not the same tiles"
    elif link.solve(after, seconds=None) is None:
        problem = "no order of moves clears that"
    else:
        return None
    return Fault(f"returned {brief(got.result)}, but {problem}", Picture(after, "Your grid"))


def fewest_turns(got: Answer, maze: Rows, start: Cell, goal: Cell) -> Fault | None:
    if not (text := _differs(got, answers.fewest_turns(maze, start, goal))):
        return None
    walls = [(r, c) for r, row in enumerate(maze) for c, x in enumerate(row) if x]
    shape = len(maze), len(maze[0])
    line = Obstacles(shape, walls, border=False).line(start, goal, None) if start != goal else None
    notes = {start: "S", goal: "G"}
    return Fault(text, Picture(_blank(*shape), shaded=walls, lines=[line or ()], notes=notes))
