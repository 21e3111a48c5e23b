"""Grid code in many styles, to be watched. `RUNS` gives each function its arguments."""

import copy
import heapq
from collections import defaultdict, deque, namedtuple
from functools import cache, lru_cache
from math import inf
from queue import PriorityQueue

import numpy as np

from puzzlekit import practice

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)
RUNS = {}


def run(*args):
    def keep(function):
        RUNS[function.__name__] = function, args
        return function

    return keep


def watched(name, **options):
    function, args = RUNS[name]
    return practice.watch(copy.deepcopy(function), *args, **options)


def watched_model(key):
    exercise = practice.exercise(key)
    return practice.watch(exercise.model, *exercise.examples[0])


def letters(text):
    return [list(row) for row in text.split("/")]


def digits(text):
    return [[int(x) for x in row] for row in text.split("/")]


ISLANDS, MAZE, HEIGHTS = "11001/10011/00100", "00010/01010/01000/00110", "1223/3234/2453"


@run(letters(ISLANDS))
def sink(grid):
    def dfs(r, c):
        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] != "1":
            return
        grid[r][c] = "0"
        dfs(r + 1, c)
        dfs(r - 1, c)
        dfs(r, c + 1)
        dfs(r, c - 1)

    count = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "1":
                dfs(r, c)
                count += 1
    return count


@run(digits(ISLANDS))
def islands_on_a_copy(grid):
    land, count = [row[:] for row in grid], 0
    for i, row in enumerate(land):
        for j, x in enumerate(row):
            if x:
                count += 1
                stack = [(i, j)]
                while stack:
                    a, b = stack.pop()
                    if 0 <= a < len(land) and 0 <= b < len(row) and land[a][b]:
                        land[a][b] = 0
                        stack += [(a + da, b + db) for da, db in STEPS]
    return count


@run(digits(ISLANDS))
def islands_in_numpy(grid):
    a = np.array(grid)

    def fill(p, label):
        a[p] = label
        for dr, dc in STEPS:
            q = p[0] + dr, p[1] + dc
            if 0 <= q[0] < a.shape[0] and 0 <= q[1] < a.shape[1] and a[q] == 1:
                fill(q, label)

    label = 1
    while (a == 1).any():
        label += 1
        fill(tuple(np.argwhere(a == 1)[0]), label)
    return label - 1


@run(letters(ISLANDS))
def islands_as_a_set(grid):
    land = {(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == "1"}

    def remove(r, c):
        if (r, c) in land:
            land.remove((r, c))
            for dr, dc in STEPS:
                remove(r + dr, c + dc)

    count = 0
    while land:
        remove(*min(land))
        count += 1
    return count


class Sets:
    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, x):
        if self.parent[x] != x:
            self.parent[x] = self.find(self.parent[x])
        return self.parent[x]

    def union(self, x, y):
        x, y = self.find(x), self.find(y)
        self.parent[y] = x
        return x != y


@run(letters(ISLANDS))
def union_find(grid):
    m, n = len(grid), len(grid[0])
    sets, count = Sets(m * n), 0
    for i in range(m):
        for j in range(n):
            if grid[i][j] == "1":
                count += 1
                if i and grid[i - 1][j] == "1":
                    count -= sets.union((i - 1) * n + j, i * n + j)
                if j and grid[i][j - 1] == "1":
                    count -= sets.union(i * n + j - 1, i * n + j)
    return count


@run(digits(MAZE))
def bfs_table(maze):
    m, n = len(maze), len(maze[0])
    dist = [[-1] * n for _ in range(m)]
    dist[0][0] = 0
    q = deque([(0, 0)])
    directions = [[0, 1], [1, 0], [0, -1], [-1, 0]]
    while q:
        r, c = q.popleft()
        for dr, dc in directions:
            nr, nc = r + dr, c + dc
            if 0 <= nr < m and 0 <= nc < n and maze[nr][nc] == 0 and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))
    return dist[-1][-1]


@run(["S..#.", ".#.#.", ".#...", "..##E"])
def bfs_route(maze):
    came_from, frontier = {(0, 0): None}, deque([(0, 0)])
    while frontier:
        here = frontier.popleft()
        if maze[here[0]][here[1]] == "E":
            route = []
            while here:
                route.append(here)
                here = came_from[here]
            return route[::-1]
        for there in around(maze, here):
            if there not in came_from and maze[there[0]][there[1]] != "#":
                came_from[there] = here
                frontier.append(there)


def around(grid, cell):
    for dr, dc in STEPS:
        r, c = cell[0] + dr, cell[1] + dc
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


@run(digits("000/110/100"))
def bfs_diagonals(grid):
    n, queue, seen = len(grid), [[0, 0, 1]], {(0, 0)}
    while queue:
        i, j, d = queue.pop(0)
        if i == j == n - 1:
            return d
        for x in range(max(i - 1, 0), min(i + 2, n)):
            for y in range(max(j - 1, 0), min(j + 2, n)):
                if not grid[x][y] and (x, y) not in seen:
                    seen.add((x, y))
                    queue.append([x, y, d + 1])
    return -1


@run(digits("2110/1101/0111"))
def rot_by_levels(grid):
    rotten = [(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == 2]
    minutes = -1
    while rotten:
        fresh = []
        for cell in rotten:
            for r, c in around(grid, cell):
                if grid[r][c] == 1:
                    grid[r][c] = 2
                    fresh.append((r, c))
        rotten, minutes = fresh, minutes + 1
    return minutes


@run([[2**31 - 1, -1, 0], [2**31 - 1] * 3, [0, -1, 2**31 - 1]])
def gates(rooms):
    q = [(i, j) for i, row in enumerate(rooms) for j, x in enumerate(row) if not x]
    for i, j in q:
        for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
            if 0 <= a < len(rooms) and 0 <= b < len(rooms[0]) and rooms[a][b] > 2**30:
                rooms[a][b] = rooms[i][j] + 1
                q += [(a, b)]


@run(digits(MAZE))
def bfs_with_a_border(maze):
    edge = [1] * (len(maze[0]) + 2)
    maze = [edge, *([1, *row, 1] for row in maze), edge]
    todo, known = deque([(1, 1)]), {(1, 1)}
    while todo:
        y, x = todo.popleft()
        for dy, dx in STEPS:
            if not maze[y + dy][x + dx] and (y + dy, x + dx) not in known:
                known.add((y + dy, x + dx))
                todo.append((y + dy, x + dx))
    return len(known)


@run(digits("1319/1591/4211"))
def dijkstra(cost):
    best = defaultdict(lambda: inf, {(0, 0): cost[0][0]})
    heap = [(cost[0][0], 0, 0)]
    while heap:
        d, r, c = heapq.heappop(heap)
        if (r, c) == (len(cost) - 1, len(cost[0]) - 1):
            return d
        for nr, nc in around(cost, (r, c)):
            if (new := best[r, c] + cost[nr][nc]) < best[nr, nc]:
                best[nr, nc] = new
                heapq.heappush(heap, (new, nr, nc))


Point = namedtuple("Point", "x y")


@run(digits("0238/9714/6521"))
def swim_by_x_and_y(depth):
    pending, done = PriorityQueue(), set()
    pending.put((depth[0][0], Point(0, 0)))
    while True:
        level, p = pending.get()
        if p == (len(depth[0]) - 1, len(depth) - 1):
            return level
        for dx, dy in STEPS:
            q = Point(p.x + dx, p.y + dy)
            if 0 <= q.y < len(depth) and 0 <= q.x < len(depth[0]) and q not in done:
                done.add(q)
                pending.put((max(level, depth[q.y][q.x]), q))


@run(digits("010/110/000"), 1)
def break_walls(grid, k):
    q, seen = deque([(0, (0, 0, k))]), {(0, 0, k)}
    while q:
        steps, (r, c, left) = q.popleft()
        if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
            return steps
        for nr, nc in around(grid, (r, c)):
            state = nr, nc, left - grid[nr][nc]
            if state[2] >= 0 and state not in seen:
                seen.add(state)
                q.append((steps + 1, state))
    return -1


@run(digits(HEIGHTS))
def two_oceans(heights):
    rows, cols, pacific, atlantic = len(heights), len(heights[0]), set(), set()

    def climb(r, c, visit, below):
        if (r, c) in visit or not (0 <= r < rows and 0 <= c < cols) or heights[r][c] < below:
            return
        visit.add((r, c))
        for dr, dc in STEPS:
            climb(r + dr, c + dc, visit, heights[r][c])

    for c in range(cols):
        climb(0, c, pacific, 0)
        climb(rows - 1, c, atlantic, 0)
    for r in range(rows):
        climb(r, 0, pacific, 0)
        climb(r, cols - 1, atlantic, 0)
    return [list(cell) for cell in sorted(pacific & atlantic)]


@run(digits("994/668/211"))
def rising_memo(matrix):
    memo = {}

    def longest(r, c):
        if (r, c) in memo:
            return memo[r, c]
        best = 1
        for nr, nc in around(matrix, (r, c)):
            if matrix[nr][nc] > matrix[r][c]:
                best = max(best, 1 + longest(nr, nc))
        memo[r, c] = best
        return best

    return max(longest(r, c) for r in range(len(matrix)) for c in range(len(matrix[0])))


@run(digits("131/151/421"))
def cheapest_cached(grid):
    @lru_cache(None)
    def cost(i, j):
        if i < 0 or j < 0:
            return inf
        if i == j == 0:
            return grid[0][0]
        return grid[i][j] + min(cost(i - 1, j), cost(i, j - 1))

    return cost(len(grid) - 1, len(grid[0]) - 1)


@run(3, 4)
def paths_cached(m, n):
    @cache
    def ways(r, c):
        if r == 0 or c == 0:
            return 1
        return ways(r - 1, c) + ways(r, c - 1)

    return ways(m - 1, n - 1)


@run(3, 3)
def paths_plain(m, n):
    if m == 1 or n == 1:
        return 1
    return paths_plain(m - 1, n) + paths_plain(m, n - 1)


@run(3, 4)
def paths_table(m, n):
    dp = [[1] * n for _ in range(m)]
    for i in range(1, m):
        for j in range(1, n):
            up = dp[i - 1][j]
            left = dp[i][j - 1]
            dp[i][j] = up + left
    return dp[-1][-1]


@run(digits("131/151/421"))
def cheapest_in_one_row(grid):
    row = [0] + [inf] * (len(grid[0]) - 1)
    for costs in grid:
        for j, cost in enumerate(costs):
            row[j] = cost + min(row[j], row[j - 1] if j else inf)
    return row[-1]


@run(digits("131/151/421"))
def cheapest_with_a_margin(grid):
    dp = [[inf] * (len(grid[0]) + 1) for _ in range(len(grid) + 1)]
    dp[0][1] = 0
    for i in range(1, len(dp)):
        for j in range(1, len(dp[0])):
            dp[i][j] = grid[i - 1][j - 1] + min(dp[i - 1][j], dp[i][j - 1])
    return dp[-1][-1]


@run(4)
def queens(n):
    board, found = [["."] * n for _ in range(n)], []
    cols, diagonals = set(), set()

    def place(r):
        if r == n:
            found.append(["".join(row) for row in board])
            return
        for c in range(n):
            if c in cols or r - c in diagonals or r + c + 100 in diagonals:
                continue
            cols.add(c)
            diagonals.update([r - c, r + c + 100])
            board[r][c] = "Q"
            place(r + 1)
            board[r][c] = "."
            cols.remove(c)
            diagonals.difference_update([r - c, r + c + 100])

    place(0)
    return found


SUDOKU = "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79"


@run(letters(SUDOKU))
def sudoku(board):
    def fits(r, c, digit):
        box = (board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9))
        return digit not in board[r] and all(row[c] != digit for row in board) and digit not in box

    def solve(r, c):
        if r == 9:
            return True
        after = (r, c + 1) if c < 8 else (r + 1, 0)
        if board[r][c] != ".":
            return solve(*after)
        for digit in "123456789":
            if fits(r, c, digit):
                board[r][c] = digit
                if solve(*after):
                    return True
                board[r][c] = "."
        return False

    return solve(0, 0)


class Solution:
    def exist(self, board, word):
        self.board, self.used = board, [[False] * len(board[0]) for _ in board]
        return any(self.at(x, y, word) for y in range(len(board)) for x in range(len(board[0])))

    def at(self, x, y, rest):
        if not rest:
            return True
        if not (0 <= y < len(self.board) and 0 <= x < len(self.board[0])):
            return False
        if self.used[y][x] or self.board[y][x] != rest[0]:
            return False
        self.used[y][x] = True
        found = any(self.at(x + dx, y + dy, rest[1:]) for dx, dy in STEPS)
        self.used[y][x] = False
        return found


run(letters("abx/bxx/cdx"), "abcd")(Solution().exist)


@run(letters("abx/bxx/cdx"), "abcd")
def stack_of_trails(g, w):
    todo = [[(0, 0)]]
    while todo:
        trail = todo.pop()
        if len(trail) == len(w):
            return trail
        for y, x in around(g, trail[-1]):
            if g[y][x] == w[len(trail)] and (y, x) not in trail:
                todo.append([*trail, (y, x)])


@run(3, 4)
def knights_tour(rows, cols):
    jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
    tour = []

    def visit(r, c):
        tour.append((r, c))
        if len(tour) == rows * cols:
            return True
        for dr, dc in jumps:
            is_free = 0 <= r + dr < rows and 0 <= c + dc < cols and (r + dr, c + dc) not in tour
            if is_free and visit(r + dr, c + dc):
                return True
        tour.pop()
        return False

    return tour if visit(0, 0) else None


@run(2, 2, 3)
def count_paths(rows, cols, length):
    def count(left, r, c, used):
        if left == 1:
            return 1
        total = 0
        for dr, dc in STEPS:
            a, b = r + dr, c + dc
            if 0 <= a < rows and 0 <= b < cols and not used >> (a * cols + b) & 1:
                total += count(left - 1, a, b, used | 1 << (a * cols + b))
        return total

    return sum(count(length, r, c, 1 << (r * cols + c)) for r in range(rows) for c in range(cols))


def marks_in_the_board(g, w):
    def go(k, y, x):
        if not (0 <= y < len(g) and 0 <= x < len(g[0])) or g[y][x] != w[k]:
            return False
        g[y][x] = "#"
        if k == len(w) - 1 or any(go(k + 1, y + dy, x + dx) for dy, dx in STEPS):
            return True
        g[y][x] = w[k]
        return False

    return any(go(0, y, x) for y in range(len(g)) for x in range(len(g[0])))


def cheapest(cost, start, end):
    heap, dist = [(0, start)], {start: 0}
    while heap:
        paid, (r, c) = heapq.heappop(heap)
        if (r, c) == end:
            return paid
        for dr, dc in STEPS:
            p = (r + dr, c + dc)
            if 0 <= p[0] < len(cost) and 0 <= p[1] < len(cost[0]) and p not in dist:
                dist[p] = paid + cost[p[0]][p[1]]
                heapq.heappush(heap, (dist[p], p))


@run(["ab", "cd"])
def loops_in_expressions(text):
    """Each version of Python compiles these in its own way."""
    best = -1
    best += len([x for r, row in enumerate(text) for x in row])
    best += len({(r, c): x for r, row in enumerate(text) for c, x in enumerate(row)})
    best += sum(x == "a" for row in text for x in row)
    best += all(x for r, row in enumerate(text) for x in row)
    best += any(x == "c" for row in text for x in row)
    best += len(tuple(row[1] for row in text))
    best += len([[x for x in row if x != "a"] for row in text])
    best += max(ord(text[r][c]) for r in range(2) for c in range(r + 1))
    return best


@run(digits("12/34"))
def loops_over_a_row(grid):
    total = sum(x for x in grid[0])
    total += sum(c * x for c, x in enumerate(grid[1]))
    total += any(x > 2 for x in grid[1])
    total += len([x for x in grid[0] if x])
    return total
