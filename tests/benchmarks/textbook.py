"""What a good candidate would write on a whiteboard: the baselines of the benchmarks."""

from collections import deque
from itertools import combinations

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def can_link(grid, a, b):
    """Breadth-first search over (cell, heading). It stops at b, and never makes a third turn."""
    rows, cols = len(grid), len(grid[0])
    queue, fewest = deque([(a, None, 0)]), {}
    while queue:
        (r, c), heading, turns = queue.popleft()
        for step in STEPS:
            cost = turns + (heading is not None and step != heading)
            cell = nr, nc = r + step[0], c + step[1]
            if cost > 2 or not (-1 <= nr <= rows and -1 <= nc <= cols):
                continue
            if cell == b:
                return True
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc]:
                continue
            if cost < fewest.get((cell, step), 3):
                fewest[cell, step] = cost
                queue.append((cell, step, cost))
    return False


def equal_pairs(grid):
    of_kind = {}
    for r, row in enumerate(grid):
        for c, kind in enumerate(row):
            if kind:
                of_kind.setdefault(kind, []).append((r, c))
    return [pair for cells in of_kind.values() for pair in combinations(cells, 2)]


def moves(grid):
    return [pair for pair in equal_pairs(grid) if can_link(grid, *pair)]


def exist(board, word):
    rows, cols = len(board), len(board[0])

    def dfs(r, c, i):
        if i == len(word):
            return True
        if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
            return False
        board[r][c] = None
        found = any(dfs(r + dr, c + dc, i + 1) for dr, dc in STEPS)
        board[r][c] = word[i]
        return found

    return any(dfs(r, c, 0) for r in range(rows) for c in range(cols))
