"""Find words on a board, and count paths.

A set of cells is an int here, with bit `row * width + col` for each cell. The width includes a
spare column, so shifting a set moves all its cells one step and none wraps into the next row.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from puzzlekit.grid import Cell, check_cell, check_shape, deadline, whole
from puzzlekit.words.board import Board
from puzzlekit.words.letters import is_plain, letters

Path = tuple[Cell, ...]
TRIE_DEPTH = 30  # longer words go to `find`, which does not recurse
TRIE_STEPS = 100  # for each word and each cell


def find(board: Board, word: str, *, seconds: float | None = 30) -> Path | None:
    """The cells that spell `word`, or None. Raises TimeoutError if `seconds` are not enough.

    This is the search of 03_word_search with more pruning (see `_narrow`). It tries the cell with
    the fewest exits first, and restarts from the word's other end, with more steps, if it stalls.

    >>> find(Board.parse("ABCE/SFCS/ADEE"), "SEE")
    ((1, 3), (2, 3), (2, 2))
    """
    return _find(_checked(board), _spelling(word), deadline(seconds))


def find_all(board: Board, words: Iterable[str], *, seconds: float | None = 30) -> dict[str, Path]:
    """{word: cells} for each of `words` that is on the board.

    This is the trie search of 03_word_search, but a node is built only when the search gets there.
    If it stalls, `find` takes the words that are left.

    >>> find_all(Board.parse("ab/cd"), ["abd", "abc"])
    {'abd': ((0, 0), (0, 1), (1, 1))}
    """
    board, tick = _checked(board), deadline(seconds)
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise TypeError(f"words must be a list of words, not {words!r:.40}")
    words = list(words)
    plain = set(map(type, words)) <= {str} and all(words) and is_plain("".join(words))
    spellings: list[Sequence[str]] = [*words] if plain else [_spelling(word) for word in words]
    long = [spelling for spelling in spellings if len(spelling) > TRIE_DEPTH]
    short = (
        [spelling for spelling in spellings if len(spelling) <= TRIE_DEPTH] if long else spellings
    )
    found, finished = _walk_trie(board, short, tick)
    for spelling in long if finished else spellings:
        if spelling not in found and (path := _find(board, spelling, tick)):
            found[spelling] = path
    return {word: found[s] for word, s in zip(words, spellings) if s in found}


def count_paths(
    rows: int, cols: int, length: int, start: Cell | None = None, *, seconds: float | None = 30
) -> int:
    """How many directed paths of `length` cells there are, from `start` or from anywhere.

    >>> count_paths(3, 3, 9)
    40
    """
    rows, cols = check_shape(rows, cols)
    length, tick, width = whole("length", length, 1), deadline(seconds), cols + 1
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    starts = cells if start is None else [check_cell(start, (rows, cols))]
    mirrored = Counter((min(r, rows - 1 - r), min(c, cols - 1 - c)) for r, c in starts)
    board, total = sum(1 << r * width + c for r, c in cells), 0
    for (r, c), copies in mirrored.items():
        stack = [(1 << r * width + c, board, length - 1)]
        while stack:
            tick()
            head, free, left = stack.pop()
            free ^= head
            if left == 0:
                total += copies
            elif _has_room(head, free, left, width):
                stack += [(cell, free, left - 1) for cell in _each(_around(head, width) & free)]
    return total


def _checked(board: Board) -> Board:
    if not isinstance(board, Board):
        raise TypeError(f"expected a words.Board, not {type(board).__name__}: try Board(rows)")
    return board


def _spelling(word: str) -> tuple[str, ...]:
    if spelling := tuple(letters(word)):
        return spelling
    raise ValueError("the word is empty: it needs at least one letter")


def _around(cells: int, width: int) -> int:
    return cells << 1 | cells >> 1 | cells << width | cells >> width


def _each(cells: int) -> Iterator[int]:
    while cells:
        yield (lowest := cells & -cells)
        cells ^= lowest


def _has_room(head: int, free: int, needed: int, width: int) -> bool:
    """Can `needed` free cells be reached from `head`?"""
    region = head
    while region.bit_count() <= needed:
        if region == (region := region | _around(region, width) & free):
            return False
    return True


def _narrow(places: list[int], word: Sequence[str], width: int) -> list[int] | None:
    """Cut down `places[i]`, the cells where letter i might go. None if the word cannot fit.

    The first letter's places must all be of one chessboard colour.
    """
    places, usable = places.copy(), 0
    for i in range(1, len(places)):  # a letter is next to the one before
        places[i] &= _around(places[i - 1], width)
    for i in reversed(range(len(places))):  # and next to the one after
        if i + 1 < len(places):
            places[i] &= _around(places[i + 1], width)
        usable |= places[i]
    west, east, north, south = usable << 1, usable >> 1, usable << width, usable >> width
    two_exits = west & east | north & south | (west | east) & (north | south)
    places[1:-1] = [cells & two_exits for cells in places[1:-1]]  # only an end can be a dead end
    for part in slice(None), slice(1, -1):  # each letter needs enough cells of each colour
        for colour in 0, 1:
            room: dict[str, int] = {}
            wanted = word[part][colour::2]
            for letter, cells in zip(wanted, places[part][colour::2]):
                room[letter] = room.get(letter, 0) | cells
            if any(room[letter].bit_count() < n for letter, n in Counter(wanted).items()):
                return None
    return places


def _find(board: Board, word: Sequence[str], tick: Callable[[], None]) -> Path | None:
    width, holding, colours = board.shape[1] + 1, Counter[str | None](), [0, 0]
    for (r, c), letter in board.items():
        holding[letter] |= 1 << r * width + c
        colours[(r + c) % 2] |= 1 << r * width + c
    if any(holding[letter].bit_count() < n for letter, n in Counter(word).items()):
        return None
    places = [0] * len(word)
    for colour in colours:
        start = [holding[word[0]] & colour, *(holding[letter] for letter in word[1:])]
        places = [a | b for a, b in zip(places, _narrow(start, word, width) or places)]
    step, rng = 1 if places[0].bit_count() <= places[-1].bit_count() else -1, random.Random(0)
    for attempt in count():
        budget = int(2 * len(word) * 1.5 ** (attempt / 2))
        for _, path in zip(range(budget), _paths(places[::step], word[::step], width, rng)):
            tick()
            if not path or len(path) == len(word):
                return tuple(divmod(bit.bit_length() - 1, width) for bit in path[::step]) or None
        step = -step
    raise AssertionError("count() does not end")


def _paths(
    places: list[int], word: Sequence[str], width: int, rng: random.Random
) -> Iterator[list]:
    """Yield the path after each step of a depth-first search, and [] if all paths fail."""
    path: list[int] = []
    free = 0
    for cells in places:
        free |= cells

    def tightest_last(cells: int) -> list[int]:
        return sorted(
            _each(cells), key=lambda x: rng.random() - (_around(x, width) & free).bit_count()
        )

    options, failed = [tightest_last(places[0])], False
    while options[-1] or path:
        if not options[-1]:
            options.pop()
            free, failed = free | path.pop(), True
            continue
        path.append(head := options[-1].pop())
        free, i = free ^ head, len(path)
        yield path
        # Pruning takes time in proportion to the word, so it waits until a step has failed.
        rest = [head, *(cells & free for cells in places[i:])] if failed else []
        failed = failed and not _narrow(rest, word[i - 1 :], width)
        options.append([] if failed else tightest_last(_around(head, width) & places[i] & free))
    yield []


def _walk_trie(board: Board, words: list, tick: Callable[[], None]) -> tuple[dict[Any, Path], bool]:
    """The words found within a step budget, and whether that was the whole search."""
    squares: dict[Cell, list] = {cell: [letter, cell] for cell, letter in board.items()}
    for (r, c), square in squares.items():  # add its neighbours, and the letters on them
        beside = [
            squares[n] for n in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)) if n in squares
        ]
        square += beside, {other[0] for other in beside}
    found, path = {}, [(0, 0)] * TRIE_DEPTH
    steps = TRIE_STEPS * (len(words) + len(squares))

    def branch(words: list, depth: int) -> dict[str, Any]:
        """The trie node for words that start with the letters on path[:depth]."""
        node: dict[str, Any] = {}
        for word in words:
            if len(word) == depth:
                found[word] = tuple(path[:depth])
            elif (letter := word[depth]) in node:
                node[letter].append(word)
            else:
                node[letter] = [word]
        return node

    def visit(node: dict[str, Any], beside: Iterable[list], depth: int) -> None:
        nonlocal steps
        if (steps := steps - 1) % 256 == 0 or depth == 0:
            tick()
        for square in beside:
            if square[0] in node:
                letter, path[depth], beyond, near = square
                if type(child := node[letter]) is list:
                    child = node[letter] = branch(child, depth + 1)
                if not near.isdisjoint(child) and steps > 0:
                    square[0] = None
                    visit(child, beyond, depth + 1)
                    square[0] = letter
                if not child:
                    del node[letter]  # every word below it has been found

    visit(branch(words, 0), squares.values(), 0)
    return found, steps > 0
