"""Well-known problems as a reader would set them up: two right answers, one slip and an example.

The first right answer is the reference. `valid` is what the reader would add if asked for it.
"""

from bisect import bisect_right
from collections import deque, namedtuple
from functools import cache
from itertools import product
from math import inf

from tests.practice.wrong import edited

Problem = namedtuple("Problem", "reference right slip examples valid", defaults=[None])


def cells(grid):
    return list(product(range(len(grid)), range(len(grid[0]))))


def beside(grid, r, c):
    steps = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in steps if 0 <= y < len(grid) and 0 <= x < len(grid[0])]


def search_everywhere(matrix, target):
    return any(target in row for row in matrix)


def search_by_staircase(matrix, target):
    r, c = 0, len(matrix[0]) - 1
    while r < len(matrix) and c >= 0:
        if matrix[r][c] == target:
            return True
        if matrix[r][c] > target:
            c -= 1
        else:
            r += 1
    return False


def is_sorted(matrix, *rest):
    return all(list(line) == sorted(line) for line in [*matrix, *zip(*matrix)])


def kth_by_sorting(matrix, k):
    return sorted(x for row in matrix for x in row)[k - 1]


def kth_by_bisection(matrix, k):
    low, high = matrix[0][0], matrix[-1][-1]
    while low < high:
        middle = (low + high) // 2
        if sum(bisect_right(row, middle) for row in matrix) < k:
            low = middle + 1
        else:
            high = middle
    return low


def kth_distinct(matrix, k):
    values = sorted({x for row in matrix for x in row})
    return values[min(k, len(values)) - 1]


def fits(board, r, c, digit):
    for i in range(9):
        if digit in (board[r][i], board[i][c], board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3]):
            return False
    return True


def sudoku_by_backtracking(board):
    blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]

    def fill(i):
        if i == len(blanks):
            return True
        r, c = blanks[i]
        for digit in "123456789":
            if fits(board, r, c, digit):
                board[r][c] = digit
                if fill(i + 1):
                    return True
                board[r][c] = "."
        return False

    fill(0)


def units(r, c):
    return ("row", r), ("column", c), ("box", r // 3, c // 3)


def solutions(board, units=units):
    """Fill the board in each way, starting from the cell that has the fewest choices."""
    used = {unit: set() for r, c in cells(board) for unit in units(r, c)}
    seen_by = {(r, c): [used[unit] for unit in units(r, c)] for r, c in cells(board)}
    for r, c in cells(board):
        for digits in seen_by[r, c]:
            digits.add(board[r][c])

    def choices(cell):
        return set("123456789").difference(*seen_by[cell])

    def fill(blanks):
        if not blanks:
            yield True
            return
        r, c = min(blanks, key=lambda cell: len(choices(cell)))
        for digit in sorted(choices((r, c))):
            board[r][c] = digit
            for digits in seen_by[r, c]:
                digits.add(digit)
            yield from fill([cell for cell in blanks if cell != (r, c)])
            for digits in seen_by[r, c]:
                digits.remove(digit)
            board[r][c] = "."

    return fill([(r, c) for r, c in cells(board) if board[r][c] == "."])


def sudoku_by_fewest_choices(board):
    next(solutions(board), None)


def sudoku_without_boxes(board):
    next(solutions(board, lambda r, c: units(r, c)[:2]), None)


def is_sudoku(board):
    marks = [(board[r][c], x) for r, c in cells(board) if board[r][c] != "." for x in units(r, c)]
    return len(set(marks)) == len(marks)


def has_one_solution(board):
    if (len(board), len(board[0])) != (9, 9) or not is_sudoku(board):
        return False
    ways = solutions(board)
    return next(ways, False) and not next(ways, False)


def islands(grid):
    land, found = {(r, c) for r, c in cells(grid) if grid[r][c]}, []
    while land:
        island = [min(land)]
        land.remove(island[0])
        for cell in island:
            island += [x for x in beside(grid, *cell) if x in land]
            land -= set(island)
        found.append(island)
    return found


def bridge_by_every_pair(grid):
    first, second = islands(grid)
    return min(abs(r - y) + abs(c - x) - 1 for r, c in first for y, x in second)


def bridge_by_bfs(grid):
    queue = deque((cell, 0) for cell in islands(grid)[0])
    seen = {cell for cell, _ in queue}
    while queue:
        cell, length = queue.popleft()
        for r, c in beside(grid, *cell):
            if (r, c) not in seen:
                if grid[r][c]:
                    return length
                seen.add((r, c))
                queue.append(((r, c), length + 1))


def life_by_copying(board):
    old = [row[:] for row in board]
    for r, c in cells(board):
        block = sum(sum(row[max(c - 1, 0) : c + 2]) for row in old[max(r - 1, 0) : r + 2])
        board[r][c] = int(block == 3 or (block == 4 and old[r][c] == 1))


def life_in_place(board):
    for r, c in cells(board):
        live = -board[r][c]
        for y, x in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if 0 <= y < len(board) and 0 <= x < len(board[0]):
                live += board[y][x] & 1
        if live == 3 or (live == 2 and board[r][c]):
            board[r][c] += 2
    for r, c in cells(board):
        board[r][c] >>= 1


def perimeter_by_sides(grid):
    land = [(r, c) for r, c in cells(grid) if grid[r][c]]
    return sum(4 - sum(grid[y][x] for y, x in beside(grid, r, c)) for r, c in land)


def perimeter_by_flood(grid):
    def flood(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 0:
            return 1
        if grid[r][c] == 2:
            return 0
        grid[r][c] = 2
        return flood(r + 1, c) + flood(r - 1, c) + flood(r, c + 1) + flood(r, c - 1)

    return next((flood(r, c) for r, c in cells(grid) if grid[r][c]), 0)


def toeplitz_by_diagonals(matrix):
    first = {}
    return all(first.setdefault(r - c, matrix[r][c]) == matrix[r][c] for r, c in cells(matrix))


def toeplitz_by_rows(matrix):
    return all(matrix[r][1:] == matrix[r - 1][:-1] for r in range(1, len(matrix)))


def routes_by_recursion(grid):
    @cache
    def routes(r, c):
        if r < 0 or c < 0 or grid[r][c] == 1:
            return 0
        return 1 if r == c == 0 else routes(r - 1, c) + routes(r, c - 1)

    return routes(len(grid) - 1, len(grid[0]) - 1)


def routes_by_one_row(grid):
    ways = [1] + [0] * (len(grid[0]) - 1)
    for r, c in cells(grid):
        if grid[r][c] == 1:
            ways[c] = 0
        elif c > 0:
            ways[c] += ways[c - 1]
    return ways[-1]


def rectangle_by_every_corner(matrix):
    best = 0
    for (top, left), (bottom, right) in product(cells(matrix), repeat=2):
        is_rectangle = top <= bottom and left <= right
        if is_rectangle and all("0" not in x[left : right + 1] for x in matrix[top : bottom + 1]):
            best = max(best, (bottom - top + 1) * (right - left + 1))
    return best


def rectangle_by_histograms(matrix):
    best, heights = 0, [0] * len(matrix[0])
    for row in matrix:
        heights = [h + 1 if x == "1" else 0 for h, x in zip(heights, row)]
        stack = []
        for c, height in enumerate([*heights, 0]):
            start = c
            while stack and stack[-1][1] >= height:
                start, taller = stack.pop()
                best = max(best, taller * (c - start))
            stack.append((start, height))
    return best


def falling_by_recursion(matrix):
    def fall(r, c):
        if not 0 <= c < len(matrix[0]):
            return inf
        if r == len(matrix):
            return 0
        return matrix[r][c] + min(fall(r + 1, c - 1), fall(r + 1, c), fall(r + 1, c + 1))

    return min(fall(0, c) for c in range(len(matrix[0])))


def falling_by_rows(matrix):
    n, best = len(matrix), matrix[0]
    for row in matrix[1:]:
        best = [row[c] + min(best[max(c - 1, 0) : c + 2]) for c in range(n)]
    return min(best)


def grid_of(text, convert=int):
    return [[convert(x) for x in row] for row in text.split("/")]


SUDOKU = grid_of(
    "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79", str
)
SORTED = [[1, 4, 7, 11], [2, 5, 8, 12], [3, 6, 9, 16], [10, 13, 14, 17]]

PROBLEMS = {
    "37 Sudoku Solver": Problem(
        sudoku_by_backtracking,
        sudoku_by_fewest_choices,
        sudoku_without_boxes,
        [SUDOKU],
        has_one_solution,
    ),
    "63 Unique Paths II": Problem(
        routes_by_recursion,
        routes_by_one_row,
        edited(routes_by_one_row, "== 1:", "== 1 and (r, c) != (0, 0):"),
        [grid_of("000/010/000")],
    ),
    "85 Maximal Rectangle": Problem(
        rectangle_by_every_corner,
        rectangle_by_histograms,
        edited(rectangle_by_histograms, "append((start,", "append((c,"),
        [grid_of("10100/10111/11111/10010", str)],
    ),
    "240 Search a 2D Matrix II": Problem(
        search_everywhere,
        search_by_staircase,
        edited(search_by_staircase, "c >= 0", "c > 0"),
        [(SORTED, 5)],
        is_sorted,
    ),
    "289 Game of Life": Problem(
        life_by_copying,
        life_in_place,
        edited(life_in_place, "0 <= y < len(board) and 0 <= x", "y < len(board) and x"),
        [grid_of("010/001/111/000")],
    ),
    "378 Kth Smallest Element in a Sorted Matrix": Problem(
        kth_by_sorting,
        kth_by_bisection,
        kth_distinct,
        [([[1, 5, 9], [10, 11, 13], [12, 13, 15]], 3)],
        is_sorted,
    ),
    "463 Island Perimeter": Problem(
        perimeter_by_sides,
        perimeter_by_flood,
        edited(
            perimeter_by_flood, "0 <= c < len(grid[0])", "0 <= c < min(len(grid), len(grid[0]))"
        ),
        [grid_of("0100/1110/0100/1100")],
        lambda grid: len(islands(grid)) == 1,
    ),
    "766 Toeplitz Matrix": Problem(
        toeplitz_by_diagonals,
        toeplitz_by_rows,
        edited(toeplitz_by_rows, "range(1, len(matrix))", "range(1, len(matrix))[:2]"),
        [grid_of("1234/5123/9512")],
    ),
    "931 Minimum Falling Path Sum": Problem(
        falling_by_recursion,
        falling_by_rows,
        edited(falling_by_rows, "c + 2]", "c + 1]"),
        [grid_of("213/654/789")],
        lambda matrix: len(matrix) == len(matrix[0]),
    ),
    "934 Shortest Bridge": Problem(
        bridge_by_every_pair,
        bridge_by_bfs,
        edited(bridge_by_bfs, "popleft", "pop"),
        [grid_of("010/000/001")],
        lambda grid: len(islands(grid)) == 2,
    ),
}
