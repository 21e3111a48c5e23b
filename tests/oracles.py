"""Slow, obviously right answers to compare the engines with. Everything here is plain lists."""

from functools import cache
from itertools import combinations

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def spells(rows, word, path):
    touching = all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in zip(path, path[1:]))
    inside = all(0 <= r < len(rows) and 0 <= c < len(rows[0]) for r, c in path)
    distinct = len(set(path)) == len(path)
    return touching and inside and distinct and [rows[r][c] for r, c in path] == list(word)


def spellings(rows, word):
    """Every path that spells the word."""
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}
    paths = [[cell] for cell in cells if cells[cell] == word[0]]
    for letter in word[1:]:
        longer = ([*p, (p[-1][0] + dr, p[-1][1] + dc)] for p in paths for dr, dc in STEPS)
        paths = [p for p in longer if cells.get(p[-1]) == letter and p[-1] not in p[:-1]]
    return paths


def is_free(grid, r, c, border):
    if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
        return grid[r][c] == 0
    return border and -1 <= r <= len(grid) and -1 <= c <= len(grid[0])


def best_line(grid, a, b, rules):
    """(turns, length) of the best line, or None. Relaxes every step until nothing improves."""
    if a == b or not 0 != grid[a[0]][a[1]] == grid[b[0]][b[1]]:
        return None
    best = {(a, step): (0, 0) for step in STEPS}
    work = list(best)
    for cell, heading in work:
        turns, length = best[cell, heading]
        for step in STEPS if cell != b else []:
            to, cost = (
                (cell[0] + step[0], cell[1] + step[1]),
                (turns + (step != heading), length + 1),
            )
            allowed = rules.max_turns is None or cost[0] <= rules.max_turns
            open_cell = to == b or is_free(grid, *to, rules.border)
            if allowed and open_cell and cost < best.get((to, step), (999, 0)):
                best[to, step] = cost
                work.append((to, step))
    return min((best[b, step] for step in STEPS if (b, step) in best), default=None)


def line_cost(grid, line, border):
    """(turns, length) of a line of corners, after checking that it crosses only free cells."""
    cells = [line[0]]
    for r, c in line[1:]:
        assert (r == cells[-1][0]) != (c == cells[-1][1])
        while (at := cells[-1]) != (r, c):
            cells.append((at[0] + (r > at[0]) - (r < at[0]), at[1] + (c > at[1]) - (c < at[1])))
    assert all(is_free(grid, *cell, border) for cell in cells[1:-1])
    return len(line) - 2, len(cells) - 1


def moves(grid, rules):
    tiles = [(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x]
    return [(a, b) for a, b in combinations(tiles, 2) if best_line(grid, a, b, rules)]


def remove(grid, a, b, rules):
    grid = [[0 if (r, c) in (a, b) else x for c, x in enumerate(row)] for r, row in enumerate(grid)]
    for c in range(len(grid[0])) if rules.gravity else []:
        tiles = [row[c] for row in grid if row[c]]
        for row, x in zip(grid, [0] * (len(grid) - len(tiles)) + tiles):
            row[c] = x
    return tuple(map(tuple, grid))


def clears(grid, order, rules):
    for a, b in order:
        if not best_line(grid, a, b, rules):
            return False
        grid = remove(grid, a, b, rules)
    return not any(map(any, grid))


@cache
def clearable(grid, rules):
    after = (remove(grid, a, b, rules) for a, b in moves(grid, rules))
    return not any(map(any, grid)) or any(clearable(g, rules) for g in after)
