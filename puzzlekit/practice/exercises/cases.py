"""Inputs to try: edge cases, known traps, and generators that aim at the hard shapes.

Most slips show on few random boards. So a generator plants the thing to be found, and then often
spoils it a little; and each trap is tried in all eight rotations and reflections, since many
slips show for only some orders of directions. The odder traps were found by search, as a small set
that breaks thousands of nearly right solutions.
"""

import string
from collections.abc import Iterator
from itertools import count, product
from random import Random
from typing import Any

from puzzlekit import link
from puzzlekit.grid import Cell, neighbours

Rows = list[list[Any]]
Args = tuple[Any, ...]

WORD_TRAPS = """
    a:a a:b a:aa ab:ba ab:aba ab:A aA:aAa aA:aa Aa:AaA ab/cd:ad ab/cd:abdca abc:ca abc:ac aab:ab
    aaxx/aayy:aaaa aaxx/aayy:aaaaa CAA/AAA/BCD:BAA FRDR/EADF:RFEADFRD abe/bcd:abcdeb abc/bbx:abbbc
    abc/fed:abcdefa abc/hxd/gfe:abcdefgha aaa/aaa:aaaaaaa bab/aaa/bbb:baaababbb
    abcde/jihgf/klmno/tsrqp:abcdefghijklmnopqrst abcdefghia/rqponmlkjz:abcdefghijklmnopqra
    abcde/jihgf/klmno/tsrqp:abcdefghijklmnopqrsl aaaaaaaaaaaaab:ab
"""
# The two 1s are the pair to link, and an o is a third copy. Each x is a kind of its own.
LINK_TRAPS = """
    11 1.1 1x1 1./.1 1x/.1 1x/x1 1x./..x/..1 1../xx./1.. xxx/1x1/xxx 1xx/xx1 1.x/x../xx1
    x1x/.x./x1x xxxxx/x1x1x/x...x/xxxxx xxxx/x11x/xxxx x.x/1x1/x.x
    xxx/x1x/1xx 1.x.1 ..1.x.1/..x.xx. x.x.x/1x1../....x/..x.. ..1x/..x./xxxx/..../.1.x
    .x.x/.1.x/x..1
    .1./.../.o./o1x 1..x/.xx./x..1 1.o/.x1/.x./.x./.../..o o.1/1o./..o x1/x./../.x/1x 1.x./x..1
    ...x/..x1/1x../x... ...1./..xx./x..1x x../1x1/..x ...1/...x/..x1 1x./.../.x1 1..xx/xx..1
    x../.../.x./.x./1x1/x..
"""
# Where there is a move, it hides among many copies of its kind.
DEADLOCK_TRAPS = """
    . 1 12/21 x.x.1/1x1x./.xx../x1... .x1./..21/x1x2/1x.. x1x1x/1x1x./x1x.1/.x1xx
    .x1x./x1x1x/1x.x1 ..x.x/1x1x1/x1x1x/1x.x. 4321/5141/3521
"""
CLEARING_TRAPS = """
    . 11 12/21 112/121 1221 1212 112/1.2/1.. 1.2/2.1 1.2/.../234/341 .12/34./213/545
    1.../1122/.23./.321
"""


def rows_of(text: str) -> Rows:
    return [list(row) for row in text.split("/")]


def views(grid: Rows) -> Iterator[Rows]:
    """The grid's different rotations and reflections."""
    seen = []
    for _ in range(4):
        for view in grid, grid[::-1]:
            if view not in seen:
                seen.append(view)
                yield [row[:] for row in view]
        grid = [list(row) for row in zip(*grid[::-1])]


def cells_of(grid: Rows) -> list[Cell]:
    return list(product(range(len(grid)), range(len(grid[0]))))


def shape(rng: Random, most: int) -> tuple[int, int]:
    """Rows and columns for about `most` cells at most, with the roomier shapes more likely."""
    rows = max(rng.randint(1, int(most**0.5) + 1) for _ in range(2))
    cols = max(rng.randint(1 + (rows == 1), min(max(most // rows, 2), 12)) for _ in range(2))
    return (rows, cols) if rng.random() < 0.5 else (cols, rows)


def walk(rng: Random, rows: int, cols: int, length: int) -> list[Cell]:
    """A random path, which ends early at a dead end."""
    path = [(rng.randrange(rows), rng.randrange(cols))]
    while len(path) < length and (
        free := [n for n in neighbours(path[-1], rows, cols) if n not in path]
    ):
        path.append(rng.choice(free))
    return path


def word_traps() -> Iterator[Args]:
    for text, word in (trap.split(":") for trap in sorted(WORD_TRAPS.split(), key=len)):
        yield from product(views(rows_of(text)), dict.fromkeys([word, word[::-1]]))


def marker_traps() -> Iterator[Args]:
    """Words that hold the very character with which a search might mark the board."""
    return (([["a", "b"]], "ab" + marker) for marker in string.punctuation + string.digits + " \0")


def letter_board(rng: Random, most: int) -> Rows:
    rows, cols = shape(rng, most)
    alphabet = rng.choice(["ab", "ab", "aab", "abc", "abc", "aAb", "abcd", "abcdefghijkz"])
    return [rng.choices(alphabet, k=cols) for _ in range(rows)]


def swipe(rng: Random, board: Rows) -> tuple[str, list[Cell]]:
    """A word and its path. Half have one flaw: a cell used again, a jump, or a wrong letter."""
    rows, cols = len(board), len(board[0])
    path, flaw = walk(rng, rows, cols, rng.randint(2, 12)), rng.randrange(8)
    if flaw < 2:  # step on to a used cell, and perhaps beyond it
        for _ in range(rng.randint(1, 3)):
            path.append(rng.choice(neighbours(path[-1], rows, cols)))
    elif flaw == 2:  # round the edge of the board, or along a diagonal
        dr, dc = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1)])
        path.append(((path[-1][0] + dr) % rows, (path[-1][1] + dc) % cols))
    word = [board[r][c] for r, c in path]
    if flaw == 3:
        word[rng.randrange(len(word))] = rng.choice("abc")
    return "".join(word), path


def word_search(rng: Random, most: int) -> Args:
    board = letter_board(rng, most)
    return board, swipe(rng, board)[0]


def spells(rng: Random, most: int) -> Args:
    board = letter_board(rng, most)
    word, path = swipe(rng, board)
    return board, rng.choice([word, word, word, word + "a", word[:-1] or "a"]), path


def many_words(rng: Random, most: int) -> Args:
    board = letter_board(rng, most)
    wanted = [swipe(rng, board)[0][:8] for _ in range(rng.randint(1, 4))]
    wanted += [word[: rng.randint(1, len(word))] for word in wanted]
    return board, rng.sample(unique := sorted(set(wanted)), len(unique))


def _tiles(view: Rows) -> Rows:
    others = (kind for kind in count(2) if not any(str(kind) in row for row in view))
    kinds = {".": "0", "o": "1"}
    return [[next(others) if x == "x" else int(kinds.get(x) or x) for x in row] for row in view]


def tile_traps(texts: str) -> Iterator[Args]:
    smallest_first = sorted(texts.split(), key=len)  # a slow function may not get through them all
    return ((_tiles(view),) for text in smallest_first for view in views(rows_of(text)))


def link_traps() -> Iterator[Args]:
    # Python shares small ints, so it takes a large kind to catch `is` written for `==`.
    for grid in [[1]], [[0]], [[0, 0]], [[1, 2]], [[1, 0]], [[1, 1, 1]], [[300, 300]]:
        yield from ((grid, a, b) for a, b in product(cells_of(grid), repeat=2))
    for text in sorted(LINK_TRAPS.split(), key=len):
        for view in views(rows_of(text)):
            a, b = ((r, c) for r, c in cells_of(view) if view[r][c] == "1")
            yield from [(_tiles(view), a, b), (_tiles(view), b, a)]


def word_list_traps() -> Iterator[Args]:
    yield [["a"]], []
    yield rows_of("oabn/otae/ahkr/aflv"), ["oa", "oaa"]
    yield from ((board, [word]) for board, word in word_traps())


def maze_traps() -> Iterator[Args]:
    for grid, a, b in link_traps():
        maze = [[min(x, 1) for x in row] for row in grid]
        maze[a[0]][a[1]] = maze[b[0]][b[1]] = 0
        yield maze, a, b


def move_list_traps() -> Iterator[Args]:
    yield from [([[1, 1]], []), ([[1]], [((0, 0), (0, 0))]), ([[1, 2]], [((0, 0), (0, 1))])]
    for [grid] in tile_traps(CLEARING_TRAPS):
        yield grid, link.solve(link.Board(grid), seconds=None) or []


def can_link(rng: Random, most: int) -> Args:
    """Two 1s, with a line of up to four turns cleared between them, and perhaps blocked again."""
    rows, cols = shape(rng, most)
    gaps, kinds = rng.choice([0, 0.2, 0.4, 0.6, 0.8]), rng.choice([(2, 3), (1, 2, 3)])
    grid = [[rng.choice(kinds) * (rng.random() >= gaps) for _ in range(cols)] for _ in range(rows)]
    a = r, c = rng.randrange(rows), rng.randrange(cols)
    crossed, first = [], rng.randrange(2)
    for leg in range(first, first + rng.choice([1, 2, 3, 3, 3, 4, 4, 5])):
        to = (rng.randint(-1, rows), c) if leg % 2 else (r, rng.randint(-1, cols))
        while (r, c) != to:
            r, c = r + (to[0] > r) - (to[0] < r), c + (to[1] > c) - (to[1] < c)
            if 0 <= r < rows and 0 <= c < cols:
                crossed.append((r, c))
    b = min(max(r, 0), rows - 1), min(max(c, 0), cols - 1)
    b = b if b != a else rng.choice([cell for cell in cells_of(grid) if cell != a])
    changes = dict.fromkeys(crossed, 0)
    if crossed and rng.random() < 0.3:
        changes[rng.choice(crossed)] = rng.choice(kinds)
    for (r, c), kind in (changes | {a: 1, b: 1}).items():
        grid[r][c] = kind
    if rng.random() < 0.05:
        a, b = rng.choices(cells_of(grid), k=2)
    return grid, a, b


def straight_line(rng: Random, most: int) -> Args:
    grid = can_link(rng, most)[0]
    return grid, *rng.sample(cells_of(grid), 2)


def click(rng: Random, most: int) -> Args:
    grid, a, b = can_link(rng, most)
    selected = a if grid[a[0]][a[1]] and rng.random() < 0.8 else None
    return grid, selected, rng.choice([a, b, b, rng.choice(cells_of(grid))])


def is_deadlocked(rng: Random, most: int) -> Args:
    """A board with one move or none, on which a kind may still have many tiles."""
    grid, a, b = can_link(rng, most)
    if rng.random() < 0.3:  # as many copies as will fit, to hide the one pair among them
        grid = [[min(kind, 1) for kind in row] for row in grid]
    keep, fresh = {a, b} if rng.random() < 0.8 else set(), 4
    for move in link.moves(link.Board(grid)):
        (r1, c1), (r2, c2) = sorted(move, key=keep.__contains__)
        if set(move) != keep and grid[r1][c1] == grid[r2][c2]:
            grid[r1][c1], fresh = fresh, fresh + 1
    names = [0, *rng.sample(range(1, fresh + 1), fresh)]
    return ([[names[kind] for kind in row] for row in grid],)


def paired(rng: Random, most: int) -> Args:
    """A shuffled board, with an even number of each kind."""
    rows, cols = shape(rng, most)
    pairs, copies = max(rows * cols // 2 - rng.choice([0, 0, 0, 1, 3]), 0), rng.choice([1, 2, 2, 3])
    tiles = [1 + i // copies for i in range(pairs)] * 2 + [0] * (rows * cols - 2 * pairs)
    rng.shuffle(tiles)
    return ([tiles[r * cols : (r + 1) * cols] for r in range(rows)],)


def clears(rng: Random, most: int) -> Args:
    [grid] = paired(rng, most)
    moves = link.solve(link.Board(grid), seconds=None) or []
    if rng.random() < 0.4:
        rng.shuffle(moves)
    return grid, rng.choice([moves, moves, moves, moves[:-1], moves + moves[:1]])


def fewest_turns(rng: Random, most: int) -> Args:
    rows, cols = shape(rng, most)
    walls = rng.choice([0.1, 0.2, 0.3])
    maze = [[int(rng.random() < walls) for _ in range(cols)] for _ in range(rows)]
    (r1, c1), (r2, c2) = start, goal = rng.choices(cells_of(maze), k=2)
    maze[r1][c1] = maze[r2][c2] = 0
    return maze, start, goal
