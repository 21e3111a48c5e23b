"""Right solutions in many styles. `RIGHT` lists them by exercise."""

import heapq
import random
from collections import Counter, defaultdict, deque
from functools import lru_cache
from itertools import combinations, count, pairwise, product
from random import randrange

RIGHT = defaultdict(list)
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def solves(exercise):
    def register(function):
        RIGHT[exercise].append(function)
        return function

    return register


def cells(grid):
    return list(product(range(len(grid)), range(len(grid[0]))))


def tiles(grid):
    return [(r, c) for r, c in cells(grid) if grid[r][c]]


def is_pair(grid, a, b):
    return a != b and grid[a[0]][a[1]] == grid[b[0]][b[1]] != 0


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


@solves("neighbours")
def neighbours_by_steps(cell, rows, cols):
    r, c = cell
    return [(r + y, c + x) for y, x in STEPS if r + y in range(rows) and c + x in range(cols)]


@solves("neighbours")
def neighbours_by_distance(cell, rows, cols):
    return [other for other in product(range(rows), range(cols)) if distance(cell, other) == 1]


@solves("spells")
def spells_in_one_expression(board, word, path):
    return (
        [board[r][c] for r, c in path] == list(word)
        and len(set(path)) == len(path)
        and all(distance(p, q) == 1 for p, q in pairwise(path))
    )


@solves("spells")
def spells_by_crossing_out(board, word, path):
    if len(path) != len(word):
        return False
    for i, (r, c) in enumerate(path):
        if board[r][c] != word[i] or i and distance(path[i - 1], (r, c)) != 1:
            return False
        board[r][c] = None
    return True


@solves("straight_line")
def straight_by_walking(grid, a, b):
    (r, c), (r2, c2) = a, b
    dr, dc = (r2 > r) - (r2 < r), (c2 > c) - (c2 < c)
    if dr and dc:
        return False
    while (r + dr, c + dc) != b:
        r, c = r + dr, c + dc
        if grid[r][c]:
            return False
    return True


@solves("straight_line")
def straight_by_slices(grid, a, b):
    (r1, c1), (r2, c2) = sorted([a, b])
    if r1 == r2:
        return not any(grid[r1][c1 + 1 : c2])
    return c1 == c2 and not any(row[c1] for row in grid[r1 + 1 : r2])


@solves("shuffle")
def shuffle_forwards(items):
    for i in range(len(items)):
        j = randrange(i, len(items))
        items[i], items[j] = items[j], items[i]


@solves("shuffle")
def shuffle_by_random_key(items):
    items.sort(key=lambda _: random.random())


@solves("shuffle")
def shuffle_from_a_hat(items):
    hat = items[:]
    items[:] = [hat.pop(int(random.random() * len(hat))) for _ in items]


@solves("shuffle")
def shuffle_by_insertion(items):
    for i in range(len(items)):
        items.insert(random.randint(0, i), items.pop(i))
    return items


@solves("shuffle")
def shuffle_by_rejection(items):
    order = []
    while len(order) < len(items):
        if (i := random.choice(range(len(items)))) not in order:
            order.append(i)
    items[:] = [items[i] for i in order]


@solves("shuffle")
def shuffle_by_coin_tosses(items):
    def mixed(part):
        if len(part) < 2:
            return part
        piles = [], []
        for item in part:
            piles[random.getrandbits(1)].append(item)
        return mixed(piles[0]) + mixed(piles[1])

    items[:] = mixed(items)


@solves("deal")
def deal_from_a_bag(rows, cols, kinds):
    bag = random.choices(range(1, kinds + 1), k=rows * cols // 2) * 2 + [0] * (rows * cols % 2)
    random.shuffle(bag)
    return [[bag.pop() for _ in range(cols)] for _ in range(rows)]


@solves("deal")
def deal_onto_random_cells(rows, cols, kinds):
    grid = [[0] * cols for _ in range(rows)]
    drawn = [randrange(kinds) for _ in range(rows * cols // 2)]
    for i, (r, c) in enumerate(random.sample(cells(grid), rows * cols // 2 * 2)):
        grid[r][c] = drawn[i // 2] + 1
    return grid


@solves("fall")
def fall_by_sorting(grid):
    grid[:] = map(list, zip(*(sorted(column, key=bool) for column in zip(*grid))))


@solves("fall")
def fall_by_bubbling(grid):
    for _, (r, c) in product(grid, cells(grid)):
        if r and not grid[r][c]:
            grid[r][c], grid[r - 1][c] = grid[r - 1][c], 0


@solves("count_paths")
def count_by_listing(rows, cols, length):
    paths = [[cell] for cell in product(range(rows), range(cols))]
    for _ in range(length - 1):
        paths = [
            p + [n] for p in paths for n in neighbours_by_steps(p[-1], rows, cols) if n not in p
        ]
    return len(paths)


@solves("count_paths")
def count_with_bit_masks(rows, cols, length):
    @lru_cache(None)
    def ways(r, c, used):
        if not (0 <= r < rows and 0 <= c < cols) or used >> r * cols + c & 1:
            return 0
        used |= 1 << r * cols + c
        return 1 if used.bit_count() == length else sum(ways(r + y, c + x, used) for y, x in STEPS)

    return sum(ways(r, c, 0) for r in range(rows) for c in range(cols))


@solves("lay_word")
def lay_as_a_snake(word, rows, cols):
    snake = [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
    return snake[: len(word)] if 0 < len(word) <= len(snake) else None


@solves("lay_word")
def lay_by_backbiting(word, rows, cols):
    if not 0 < len(word) <= rows * cols:
        return None
    path = lay_as_a_snake("x" * rows * cols, rows, cols)
    for _ in range(len(path) - 1):
        i = path.index(random.choice(neighbours_by_steps(path[0], rows, cols)))
        path = (path[:i][::-1] + path[i:])[::-1]
    return path[: len(word)]


@solves("word_search")
def exist_with_marks(board, word):
    def dfs(r, c, i):
        if i == len(word):
            return True
        if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]) or board[r][c] != word[i]:
            return False
        board[r][c] = "#"
        found = any(dfs(r + dr, c + dc, i + 1) for dr, dc in STEPS)
        board[r][c] = word[i]
        return found

    return any(dfs(r, c, 0) for r, c in cells(board))


@solves("word_search")
def exist_with_a_stack(board, word):
    stack = [[(r, c)] for r, c in cells(board) if board[r][c] == word[0]]
    while stack:
        path = stack.pop()
        if len(path) == len(word):
            return True
        for r, c in neighbours_by_steps(path[-1], len(board), len(board[0])):
            if board[r][c] == word[len(path)] and (r, c) not in path:
                stack.append([*path, (r, c)])
    return False


@solves("word_search")
def exist_with_a_cache(board, word):
    letters = {complex(r, c): board[r][c] for r, c in cells(board)}

    @lru_cache(None)
    def spelt(z, used):
        if z in used or letters.get(z) != word[len(used)]:
            return False
        return len(used) + 1 == len(word) or any(spelt(z + d, used | {z}) for d in (1, -1, 1j, -1j))

    return any(spelt(z, frozenset()) for z in letters)


@solves("word_search")
def exist_level_by_level(board, word):
    cols = len(board[0])
    level = {((r, c), 1 << r * cols + c) for r, c in cells(board) if board[r][c] == word[0]}
    for letter in word[1:]:
        level = {
            ((r, c), used | 1 << r * cols + c)
            for cell, used in level
            for r, c in neighbours_by_steps(cell, len(board), cols)
            if board[r][c] == letter and not used >> r * cols + c & 1
        }
    return bool(level)


class Solution:
    def exist(self, board, word):
        have = Counter(letter for row in board for letter in row)
        if Counter(word) - have:
            return False
        self.board, self.used = board, set()
        self.word = word[::-1] if have[word[0]] > have[word[-1]] else word
        return any(self.visit(cell) for cell in cells(board))

    def visit(self, cell):
        if cell in self.used or self.board[cell[0]][cell[1]] != self.word[len(self.used)]:
            return False
        self.used.add(cell)
        if len(self.used) == len(self.word):
            return True
        for step in neighbours_by_steps(cell, len(self.board), len(self.board[0])):
            if self.visit(step):
                return True
        self.used.remove(cell)
        return False


solves("word_search")(Solution().exist)


def ringed(grid):
    edge = [0] * (len(grid[0]) + 2)
    return [edge[:], *([0, *row, 0] for row in grid), edge[:]]


@solves("can_link")
def link_by_rays(grid, a, b):
    if not is_pair(grid, a, b):
        return False
    grid, goal = ringed(grid), (b[0] + 1, b[1] + 1)
    seen = {(a[0] + 1, a[1] + 1)}
    for _ in range(3):
        for (r, c), (dr, dc) in product(list(seen), STEPS):
            while 0 <= (r := r + dr) < len(grid) and 0 <= (c := c + dc) < len(grid[0]):
                if (r, c) == goal:
                    return True
                if grid[r][c]:
                    break
                seen.add((r, c))
    return False


@solves("can_link")
def link_by_cell_and_heading(grid, a, b):
    if not is_pair(grid, a, b):
        return False
    grid, goal = ringed(grid), (b[0] + 1, b[1] + 1)
    queue, best = deque((a[0] + 1, a[1] + 1, step, 0) for step in STEPS), {}
    while queue:
        r, c, heading, turns = queue.popleft()
        r, c = r + heading[0], c + heading[1]
        if (r, c) == goal:
            return True
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and not grid[r][c]:
            for step in STEPS:
                cost = turns + (step != heading)
                if cost < best.get((r, c, step), 3):
                    best[r, c, step] = cost
                    queue.append((r, c, step, cost))
    return False


@solves("can_link")
def link_by_recursion(grid, a, b):
    def go(r, c, heading, turns):
        r, c = r + heading[0], c + heading[1]
        if turns > 2 or not (-1 <= r <= len(grid) and -1 <= c <= len(grid[0])):
            return False
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]:
            return (r, c) == b
        return any(go(r, c, step, turns + (step != heading)) for step in STEPS)

    return is_pair(grid, a, b) and any(go(*a, step, 0) for step in STEPS)


@solves("can_link")
def link_with_bit_masks(grid, a, b):
    if not is_pair(grid, a, b):
        return False
    grid, width = ringed(grid), len(grid[0]) + 3
    free = sum(1 << r * width + c for r, c in cells(grid) if not grid[r][c])
    reached, goal = (1 << (r + 1) * width + c + 1 for r, c in (a, b))
    for _ in range(3):
        for ray, shift in product([reached & ~goal], (1, -1, width, -width)):
            while ray := (ray << shift if shift > 0 else ray >> -shift) & (free | goal):
                reached |= ray
    return bool(reached & goal)


def all_lines(grid, a, b):
    """Every line from a to b, found by trying every two corners."""

    def clear(p, q):
        (r1, c1), (r2, c2) = sorted([p, q])
        return walls.isdisjoint(product(range(r1, r2 + 1), range(c1, c2 + 1)))

    def aligned(p, q):
        return (p[0] == q[0]) != (p[1] == q[1])

    if not is_pair(grid, a, b):
        return
    walls = set(tiles(grid)) - {a, b}
    area = list(product(range(-1, len(grid) + 1), range(-1, len(grid[0]) + 1)))
    firsts, lasts = ([p for p in area if aligned(p, end)] for end in (a, b))
    for corners in [(), *zip(firsts), *product(firsts, lasts)]:
        line = [a, *corners, b]
        if all(aligned(p, q) and clear(p, q) for p, q in pairwise(line)):
            yield line


@solves("can_link")
def link_by_brute_force(grid, a, b):
    return any(all_lines(grid, a, b))


@solves("click")
def click_by_cases(grid, selected, cell):
    if not grid[cell[0]][cell[1]]:
        return selected
    if selected and link_by_rays(grid, selected, cell):
        grid[cell[0]][cell[1]] = grid[selected[0]][selected[1]] = 0
        return None
    return None if cell == selected else cell


@solves("click")
def click_by_matching(grid, selected, cell):
    match selected, grid[cell[0]][cell[1]]:
        case _, 0:
            return selected
        case None, _:
            return cell
        case _ if selected != cell and not link_by_recursion(grid, cell, selected):
            return cell
    for r, c in {selected} ^ {cell}:
        grid[r][c] = 0


def moves(grid, can_link=link_by_rays):
    return ((a, b) for a, b in combinations(tiles(grid), 2) if can_link(grid, a, b))


@solves("is_deadlocked")
def deadlocked_by_pairs(grid):
    return bool(tiles(grid)) and not any(moves(grid, link_by_cell_and_heading))


@solves("is_deadlocked")
def deadlocked_by_brute_force(grid):
    pairs = product(cells(grid), repeat=2)
    return any(map(any, grid)) and not any(link_by_brute_force(grid, a, b) for a, b in pairs)


@solves("is_deadlocked")
def deadlocked_by_kinds(grid):
    earlier = defaultdict(list)
    for r, c in tiles(grid):
        if any(link_with_bit_masks(grid, (r, c), other) for other in earlier[grid[r][c]]):
            return False
        earlier[grid[r][c]].append((r, c))
    return len(earlier) > 0


@solves("is_deadlocked")
def deadlocked_by_sweeping(grid):
    def sweep(r, c, dr, dc, turns):
        while 0 <= (r := r + dr) < len(grid) and 0 <= (c := c + dc) < len(grid[0]):
            if grid[r][c]:
                yield r, c
                return
            if turns:
                yield from sweep(r, c, dc, dr, turns - 1)
                yield from sweep(r, c, -dc, -dr, turns - 1)

    grid = ringed(grid)
    hits = ((a, b) for a in tiles(grid) for step in STEPS for b in sweep(*a, *step, 2))
    return bool(tiles(grid)) and not any(is_pair(grid, a, b) for a, b in hits)


def without(grid, move):
    return [[0 if (r, c) in move else x for c, x in enumerate(row)] for r, row in enumerate(grid)]


@solves("clears")
def clears_in_place(grid, moves):
    for a, b in moves:
        if not link_by_rays(grid, a, b):
            return False
        grid[a[0]][a[1]] = grid[b[0]][b[1]] = 0
    return not tiles(grid)


@solves("clears")
def clears_by_recursion(grid, moves):
    if not moves:
        return sum(map(sum, grid)) == 0
    first, *rest = moves
    return link_by_recursion(grid, *first) and clears_by_recursion(without(grid, first), rest)


@solves("many_words")
def words_one_at_a_time(board, words):
    return [word for word in words if exist_with_marks(board, word)]


@solves("many_words")
def words_by_prefixes(board, words):
    prefixes = {word[:n] for word in words for n in range(len(word) + 1)}
    spelt, queue = set(), deque(((r, c),) for r, c in cells(board))
    while queue:
        path = queue.popleft()
        if (text := "".join(board[r][c] for r, c in path)) in prefixes:
            spelt.add(text)
            steps = neighbours_by_steps(path[-1], len(board), len(board[0]))
            queue.extend((*path, step) for step in steps if step not in path)
    return sorted(spelt.intersection(words))


def length(line):
    return sum(distance(p, q) for p, q in pairwise(line))


@solves("shortest_line")
def line_by_brute_force(grid, a, b):
    return min(all_lines(grid, a, b), key=lambda line: (len(line), length(line)), default=None)


@solves("shortest_line")
def line_by_dijkstra(grid, a, b):
    heap, walls = [(1, 0, [a])] * is_pair(grid, a, b), set(tiles(grid)) - {b}
    while heap:
        size, _, line = heapq.heappop(heap)
        if line[-1] == b:
            return line
        for dr, dc in STEPS if size < 4 else ():
            for n in count(1):
                r, c = line[-1][0] + n * dr, line[-1][1] + n * dc
                if (r, c) in walls or not (-1 <= r <= len(grid) and -1 <= c <= len(grid[0])):
                    break
                if size < 3 or (r, c) == b:
                    heapq.heappush(heap, (size + 1, length([*line, (r, c)]), [*line, (r, c)]))


@solves("fewest_turns")
def turns_by_zero_one_search(maze, start, goal):
    floor = set(cells(maze)) - set(tiles(maze))
    queue, done = deque((start, step, 0) for step in STEPS), set()
    while queue:
        cell, heading, turns = queue.popleft()
        if cell == goal:
            return turns
        if cell in floor and (cell, heading) not in done:
            done.add((cell, heading))
            queue.appendleft(((cell[0] + heading[0], cell[1] + heading[1]), heading, turns))
            queue.extend((cell, step, turns + 1) for step in STEPS)


@solves("fewest_turns")
def turns_by_flooding(maze, start, goal):
    floor, reached = set(cells(maze)) - set(tiles(maze)), {start}
    for turns in count():
        before = set(reached)
        for (r, c), (dr, dc) in product(before, STEPS):
            while (r := r + dr, c := c + dc) in floor:
                reached.add((r, c))
        if goal in reached:
            return turns
        if reached == before:
            return None


@solves("unlock")
def unlock_by_playing_blanks(grid):
    kinds = sorted(grid[r][c] for r, c in tiles(grid))
    blanks = [[int(x > 0) for x in row] for row in grid]
    while kinds:
        move = next(moves(blanks))
        for r, c in move:
            blanks[r][c], grid[r][c] = 0, kinds.pop()
    return grid


@solves("unlock")
def unlock_by_swapping_partners(grid):
    fixed = [row[:] for row in grid]
    while left := tiles(grid):
        a, b = next(moves([[int(x > 0) for x in row] for row in grid]))
        kind = grid[a[0]][a[1]]
        r, c = next((r, c) for r, c in left if grid[r][c] == kind and (r, c) != a)
        grid[r][c] = grid[b[0]][b[1]]
        fixed[a[0]][a[1]] = fixed[b[0]][b[1]] = kind
        grid = without(grid, (a, b))
    return fixed


@solves("unlock")
def unlock_in_reading_order(grid):
    for (r, c), kind in zip(tiles(grid), sorted(filter(None, sum(grid, [])))):
        grid[r][c] = kind
    return grid


@solves("solve")
def solve_with_a_cache(grid):
    @lru_cache(None)
    def play(state):
        if not tiles(state):
            return []
        for move in moves(state):
            if (rest := play(tuple(map(tuple, without(state, move))))) is not None:
                return [move, *rest]

    return play(tuple(map(tuple, grid)))


@solves("solve")
def solve_with_a_stack(grid):
    stack, seen = [(grid, [])], set()
    while stack:
        grid, played = stack.pop()
        if not tiles(grid):
            return played
        if str(grid) not in seen:
            seen.add(str(grid))
            stack += [(without(grid, move), [*played, move]) for move in moves(grid)]
