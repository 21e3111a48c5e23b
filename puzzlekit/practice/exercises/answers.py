"""The model answers: what one would write on a whiteboard, on plain lists."""

import random
from collections import deque
from itertools import combinations


def neighbours(cell: tuple, rows: int, cols: int) -> list[tuple]:
    r, c = cell
    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols]


def spells(board: list[list[str]], word: str, path: list[tuple]) -> bool:
    if len(path) != len(word) or len(set(path)) != len(path):
        return False
    steps = zip(path, path[1:])
    joined = all(abs(r1 - r2) + abs(c1 - c2) == 1 for (r1, c1), (r2, c2) in steps)
    return joined and all(board[r][c] == letter for (r, c), letter in zip(path, word))


def shuffle(items: list) -> None:
    for i in range(len(items) - 1, 0, -1):
        j = random.randint(0, i)  # i itself is allowed
        items[i], items[j] = items[j], items[i]


def deal(rows: int, cols: int, kinds: int) -> list[list[int]]:
    tiles = [random.randint(1, kinds) for _ in range(rows * cols // 2)] * 2
    random.shuffle(tiles)
    if rows * cols % 2:
        tiles.insert(len(tiles) // 2, 0)
    return [tiles[r * cols : (r + 1) * cols] for r in range(rows)]


def straight_line(grid: list[list[int]], a: tuple, b: tuple) -> bool:
    (r1, c1), (r2, c2) = sorted([a, b])
    if r1 == r2:
        return not any(grid[r1][c] for c in range(c1 + 1, c2))
    return c1 == c2 and not any(grid[r][c1] for r in range(r1 + 1, r2))


def fall(grid: list[list[int]]) -> None:
    for c in range(len(grid[0])):
        landing = len(grid) - 1
        for r in reversed(range(len(grid))):
            if grid[r][c]:
                grid[r][c], grid[landing][c] = grid[landing][c], grid[r][c]
                landing -= 1


def count_paths(rows: int, cols: int, length: int) -> int:
    used = set()

    def count(r: int, c: int, left: int) -> int:
        if not (0 <= r < rows and 0 <= c < cols) or (r, c) in used:
            return 0
        if left == 1:
            return 1
        used.add((r, c))
        around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
        total = sum(count(nr, nc, left - 1) for nr, nc in around)
        used.remove((r, c))
        return total

    return sum(count(r, c, length) for r in range(rows) for c in range(cols))


def lay_word(word: str, rows: int, cols: int) -> list[tuple] | None:
    if not 0 < len(word) <= rows * cols:
        return None
    path, steps = [], 0

    def extend(r: int, c: int) -> bool:
        nonlocal steps
        if not (0 <= r < rows and 0 <= c < cols) or (r, c) in path or steps > 20 * len(word):
            return False
        steps += 1
        path.append((r, c))
        around = random.sample([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)], 4)
        if len(path) == len(word) or any(extend(nr, nc) for nr, nc in around):
            return True
        path.pop()
        return False

    if extend(random.randrange(rows), random.randrange(cols)):
        return path
    snake = [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
    return snake[: len(word)]


def exist(board: list[list[str]], word: str) -> bool:
    rows, cols = len(board), len(board[0])
    used = set()

    def dfs(r: int, c: int, i: int) -> bool:
        if not (0 <= r < rows and 0 <= c < cols) or (r, c) in used or board[r][c] != word[i]:
            return False
        if i == len(word) - 1:
            return True
        used.add((r, c))
        around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
        found = any(dfs(nr, nc, i + 1) for nr, nc in around)
        used.remove((r, c))
        return found

    return any(dfs(r, c, 0) for r in range(rows) for c in range(cols))


def find_words(board: list[list[str]], words: list[str]) -> list[str]:
    trie: dict = {}
    for word in words:
        node = trie
        for letter in word:
            node = node.setdefault(letter, {})
        node["end"] = word
    rows, cols, found = len(board), len(board[0]), []

    def dfs(r: int, c: int, parent: dict) -> None:
        if 0 <= r < rows and 0 <= c < cols and board[r][c] in parent:
            letter, board[r][c] = board[r][c], ""
            if "end" in parent[letter]:
                found.append(parent[letter].pop("end"))
            for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                dfs(nr, nc, parent[letter])
            board[r][c] = letter

    for r in range(rows):
        for c in range(cols):
            dfs(r, c, trie)
    return found


def can_link(grid: list[list[int]], a: tuple, b: tuple) -> bool:
    def clear(p: tuple, q: tuple) -> bool:  # looks only at the part that is on the board
        (top, bottom), (left, right) = sorted([p[0], q[0]]), sorted([p[1], q[1]])
        rs, cs = range(max(top, 0), min(bottom + 1, R)), range(max(left, 0), min(right + 1, C))
        return all(grid[r][c] == 0 or (r, c) in (a, b) for r in rs for c in cs)

    R, C = len(grid), len(grid[0])
    corners = [((r, a[1]), (r, b[1])) for r in range(-1, R + 1)]
    corners += [((a[0], c), (b[0], c)) for c in range(-1, C + 1)]
    equal = a != b and grid[a[0]][a[1]] == grid[b[0]][b[1]] != 0
    return equal and any(clear(a, p) and clear(p, q) and clear(q, b) for p, q in corners)


def shortest_line(grid: list[list[int]], a: tuple, b: tuple) -> list[tuple] | None:
    if a == b or not grid[a[0]][a[1]] == grid[b[0]][b[1]] != 0:
        return None
    R, C = len(grid), len(grid[0])

    def clear(p: tuple, q: tuple) -> bool:  # looks only at the part that is on the board
        (top, bottom), (left, right) = sorted([p[0], q[0]]), sorted([p[1], q[1]])
        rs, cs = range(max(top, 0), min(bottom + 1, R)), range(max(left, 0), min(right + 1, C))
        return all(grid[r][c] == 0 or (r, c) in (a, b) for r in rs for c in cs)

    def cost(line: list[tuple]) -> tuple:
        return len(line), sum(abs(p[0] - q[0]) + abs(p[1] - q[1]) for p, q in zip(line, line[1:]))

    lines = [[a, (r, a[1]), (r, b[1]), b] for r in range(-1, R + 1) if a[1] != b[1]]
    lines += [[a, (a[0], c), (b[0], c), b] for c in range(-1, C + 1) if a[0] != b[0]]
    lines = [list(dict.fromkeys(line)) for line in lines]  # a corner on a tile is no turn
    return min((line for line in lines if all(map(clear, line, line[1:]))), key=cost, default=None)


def on_click(grid: list[list[int]], selected: tuple | None, cell: tuple) -> tuple | None:
    if grid[cell[0]][cell[1]] == 0:
        return selected
    if cell == selected:
        return None
    if selected is not None and can_link(grid, selected, cell):
        grid[selected[0]][selected[1]] = grid[cell[0]][cell[1]] = 0
        return None
    return cell


def is_deadlocked(grid: list[list[int]]) -> bool:
    places: dict = {}
    for r, row in enumerate(grid):
        for c, kind in enumerate(row):
            if kind:
                places.setdefault(kind, []).append((r, c))
    pairs = (pair for cells in places.values() for pair in combinations(cells, 2))
    return bool(places) and not any(can_link(grid, a, b) for a, b in pairs)


def unlock(grid: list[list[int]]) -> list[list[int]]:
    kinds = sorted(kind for row in grid for kind in row if kind)[::2]  # one for each pair
    random.shuffle(kinds)
    # The first two tiles in reading order always link, so lay the twins one after the other.
    supply = (kind for kind in kinds for _ in range(2))
    return [[next(supply) if kind else 0 for kind in row] for row in grid]


def clears(grid: list[list[int]], moves: list[tuple]) -> bool:
    for a, b in moves:
        if not can_link(grid, a, b):
            return False
        grid[a[0]][a[1]] = grid[b[0]][b[1]] = 0
    return not any(any(row) for row in grid)


def solve(grid: list[list[int]], dead: set | None = None) -> list[tuple] | None:
    dead = set() if dead is None else dead
    tiles = tuple((r, c) for r, row in enumerate(grid) for c, kind in enumerate(row) if kind)
    for a, b in combinations(tiles, 2):
        if tiles not in dead and grid[a[0]][a[1]] == grid[b[0]][b[1]] and can_link(grid, a, b):
            after = [row[:] for row in grid]
            after[a[0]][a[1]] = after[b[0]][b[1]] = 0
            if (rest := solve(after, dead)) is not None:
                return [(a, b), *rest]
    dead.add(tiles)
    return None if tiles else []


def fewest_turns(maze: list[list[int]], start: tuple, goal: tuple) -> int | None:
    segments = {start: 0}  # how many straight runs it takes to reach each cell
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return max(segments[cell] - 1, 0)
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            r, c = cell[0] + dr, cell[1] + dc
            while 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0:
                if (r, c) not in segments:  # if it is, slide on past it
                    segments[r, c] = segments[cell] + 1
                    queue.append((r, c))
                r, c = r + dr, c + dc
    return None
