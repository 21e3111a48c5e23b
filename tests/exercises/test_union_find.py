"""A union-find whose `find` stops before the root fails, in each exercise that it can solve."""

from itertools import product

import pytest

from puzzlekit import practice
from puzzlekit.grid import KING_STEPS, STEPS, cells_of

UP, RIGHT, DOWN, LEFT = STEPS
SCANS = [(UP, LEFT), (LEFT, UP), (RIGHT, DOWN), (DOWN, RIGHT), STEPS, (DOWN, UP, RIGHT, LEFT)]
RULES = ["first under second", "second under first", "by size"]


class UnionFind:
    """`find` follows at most `links` links. `rule` says which root becomes the child."""

    def __init__(self, links, rule):
        self.links, self.rule, self.parent, self.size, self.merges = links, rule, {}, {}, 0

    def find(self, x):
        for _ in range(self.links):
            if x not in self.parent:
                break
            x = self.parent[x]
        return x

    def union(self, x, y):
        a, b = self.find(x), self.find(y)
        if a != b:
            is_larger = self.size.get(a, 1) > self.size.get(b, 1)
            if self.rule == "second under first" or (self.rule == "by size" and is_larger):
                a, b = b, a
            self.parent[a], self.size[b] = b, self.size.get(a, 1) + self.size.get(b, 1)
            self.merges += 1

    def join_neighbours(self, cells, steps):
        for (r, c), (dr, dc) in product(cells, steps):
            if (r + dr, c + dc) in cells:
                self.union((r, c), (r + dr, c + dc))

    def groups(self, cells):
        found = {}
        for cell in cells:
            found.setdefault(self.find(cell), []).append(cell)
        return list(found.values())


def where(grid, test):
    return dict.fromkeys((r, c) for r, c in cells_of(grid) if test(grid[r][c]))


def count_islands(sets, steps, grid):
    sets.join_neighbours(land := where(grid, lambda x: x == "1"), steps)
    return len(land) - sets.merges


def largest_island(sets, steps, grid):
    sets.join_neighbours(land := where(grid, bool), steps)
    return max((sets.size.get(cell, 1) for cell in land), default=0)


def flood_fill(sets, steps, image, sr, sc, color):
    sets.join_neighbours(alike := where(image, lambda x: x == image[sr][sc]), steps)
    for r, c in next(group for group in sets.groups(alike) if (sr, sc) in group):
        image[r][c] = color
    return image


def surrounded_regions(sets, steps, board):
    sets.join_neighbours(cells := where(board, lambda x: x == "O"), steps)
    for group in sets.groups(cells):
        if all(0 < r < len(board) - 1 and 0 < c < len(board[0]) - 1 for r, c in group):
            for r, c in group:
                board[r][c] = "X"


def rising_water(sets, steps, grid):
    n = len(grid)
    for r, c in sorted(cells_of(grid), key=lambda cell: grid[cell[0]][cell[1]]):
        for dr, dc in dict.fromkeys([*steps, *STEPS]):
            if 0 <= r + dr < n and 0 <= c + dc < n and grid[r + dr][c + dc] < grid[r][c]:
                sets.union((r, c), (r + dr, c + dc))
        if sets.find((0, 0)) == sets.find((n - 1, n - 1)):
            return grid[r][c]


def star_count(sets, steps, photo):
    sets.join_neighbours(bright := where(photo, lambda x: x >= 5), [*steps, *KING_STEPS[4:]])
    inner = set(product(range(1, len(photo) - 1), range(1, len(photo[0]) - 1)))
    return sum(len(group) > 1 and inner.issuperset(group) for group in sets.groups(bright))


def star_panorama(sets, steps, photo):
    far = len(photo[0]) - 1
    steps = [*steps, *KING_STEPS[4:], (-1, far), (0, far), (1, far)]
    sets.join_neighbours(bright := where(photo, lambda x: x >= 5), steps)
    rows = [[r for r, _ in group] for group in sets.groups(bright)]
    return sum(len(each) > 1 and min(each) > 0 and max(each) < len(photo) - 1 for each in rows)


ANSWERS = [
    count_islands, largest_island, flood_fill, surrounded_regions, rising_water, star_count,
    star_panorama,
]  # fmt: skip


def fails_a_trap(answer, links, rule, steps):
    exercise = practice.exercise(answer.__name__)
    for args in exercise.traps():
        ours, theirs = exercise.copy(args), exercise.copy(args)
        if answer(UnionFind(links, rule), steps, *theirs) != exercise.model(*ours):
            return True
        if exercise.answers_in == "argument" and ours != theirs:
            return True
    return False


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer.__name__)
def test_the_traps_break_a_find_that_stops_early_and_no_other(answer):
    assert not fails_a_trap(answer, 1_000, "by size", STEPS)
    passing = [way for way in product([1, 2], RULES, SCANS) if not fails_a_trap(answer, *way)]
    assert passing == []


def test_check_fails_islands_whose_find_follows_one_link():
    def islands(grid):
        return count_islands(UnionFind(1, "first under second"), (UP, LEFT), grid)

    assert not practice.check(200, islands).passed
    assert ([list(row) for row in ["11001", "10111", "11111"]],) in practice.exercise(200).traps()
