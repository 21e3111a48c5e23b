"""Wrong solutions that learners write. `WRONG` maps (exercise, slip) to a function.

Most are a right solution with one piece of its source replaced.
"""

import inspect
import random
from collections import deque
from functools import cmp_to_key, partial

from puzzlekit import words
from tests.practice import right
from tests.practice.right import STEPS, cells, is_pair, tiles

WRONG = {}


def edited(function, *edits):
    """A copy of a right solution, with each (old, new) pair of texts swapped in its source."""
    source = inspect.getsource(function)
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in source, f"{function.__name__} has no {old!r}"
        source = source.replace(old, new)
    names = function.__globals__ | {"solves": lambda _: lambda function: function}
    exec(source, names)
    return names[function.__name__]


def slips(function, **changes):
    (exercise,) = (name for name, solutions in right.RIGHT.items() if function in solutions)
    for slip, edits in changes.items():
        WRONG[exercise, slip] = edited(function, *edits)


slips(
    right.neighbours_by_steps,
    negative_index=("r + y in range(rows)", "r + y < rows"),
    square_board=("range(cols)", "range(rows)"),
)
slips(right.neighbours_by_distance, itself_too=("== 1", "<= 1"))
slips(
    right.spells_in_one_expression,
    cell_twice=("len(set(path)) == len(path)", "True"),
    only_stepping_back=("len(set(path)) == len(path)", "all(map(tuple.__ne__, path, path[2:]))"),
    last_step_only=("pairwise(path)", "pairwise(path[-2:])"),
    skips_the_first_step=("pairwise(path)", "pairwise(path[1:])"),
    skips_the_first_letter=("in path] == list(word)", "in path][1:] == list(word)[1:]"),
    ignores_case=(
        "[c] for r, c in path] == list(word",
        "[c].lower() for r, c in path] == list(word.lower()",
    ),
    any_order=(
        "[board[r][c] for r, c in path] == list",
        "sorted(board[r][c] for r, c in path) == sorted",
    ),
    diagonals=("distance(p, q) == 1", "abs(p[0] - q[0]) <= 1 >= abs(p[1] - q[1])"),
)
slips(right.spells_by_crossing_out, prefix_wins=("len(path) != len(word)", "len(path) > len(word)"))
slips(
    right.straight_by_slices,
    unsorted_ends=("sorted([a, b])", "a, b"),
    end_counts=("r1 + 1 : r2", "r1 + 1 : r2 + 1"),
    any_column=("c1 == c2 and ", ""),
)
slips(
    right.shuffle_forwards,
    swap_with_any=("randrange(i, len(items))", "randrange(len(items))"),
    never_stays=("range(len(items))", "range(len(items) - 1)", "(i, len", "(i + 1, len"),
    stops_early=("range(len(items))", "range(len(items) - 2)"),
    rounds=("randrange(i, len(items))", "round(random.uniform(i, len(items) - 1))"),
    modulo=("randrange(i, len(items))", "i + random.getrandbits(4) % (len(items) - i)"),
    own_seed=("    for i", "    random.seed(42)\n    for i"),
)
slips(right.shuffle_by_random_key, tied_keys=("random.random()", "random.randint(0, 10)"))
slips(
    right.shuffle_from_a_hat,
    not_in_place=("items[:] = [", "return ["),
    rebinds=("items[:] = [", "items = ["),
)
WRONG["shuffle", "random_comparison"] = lambda items: items.sort(
    key=cmp_to_key(lambda a, b: random.choice([-1, 1]))
)
slips(
    right.deal_from_a_bag,
    no_pairs=("k=rows * cols // 2) * 2", "k=rows * cols // 2 * 2)"),
    kinds_from_zero=("range(1, kinds + 1)", "range(kinds)"),
    not_shuffled=("random.shuffle(bag)", "pass"),
    transposed=("range(cols)] for _ in range(rows)", "range(rows)] for _ in range(cols)"),
)
slips(
    right.deal_onto_random_cells,
    too_many_kinds=("drawn[i // 2]", "i // 2"),
    in_rotation=("drawn[i // 2]", "i // 2 % kinds"),
    in_rotation_from_anywhere=("drawn[i // 2]", "(drawn[0] + i // 2) % kinds"),
)
slips(
    right.fall_by_bubbling,
    one_pass=("product(grid,", "product([0],"),
    a_few_passes=("product(grid,", "product(range(8),"),
)
slips(right.fall_by_sorting, loses_order=(", key=bool", ""), not_in_place=("grid[:] =", "grid ="))
slips(
    right.count_by_listing,
    only_previous_blocked=("n not in p", "n not in p[-2:]"),
    counts_steps=("length - 1", "length"),
    halves=("len(paths)", "len(paths) // 2"),
)
slips(
    right.lay_as_a_snake,
    reading_order=("cols - 1 - c if r % 2 else c", "c"),
    refuses_a_full_board=("<= len(snake)", "< len(snake)"),
    empty_word=("0 < len(word)", "len(word)"),
)
slips(
    right.exist_with_marks,
    marks_not_undone=("board[r][c] = word[i]", "pass"),
    no_marks=('board[r][c] = "#"', "pass"),
    wraps_round=("r < 0 or c < 0", "r < -1 or c < -1"),
    never_goes_left=("in STEPS", "in STEPS[:3]"),
    diagonals=("in STEPS", "in product((-1, 0, 1), repeat=2)"),
    ignores_case=("board[r][c] != word[i]", "board[r][c].lower() != word[i].lower()"),
    marks_with_a_letter=('= "#"', '= "v"'),
    marks_by_case=('= "#"', "= word[i].upper()"),
    first_start_only=(
        "in cells(board))",
        "in [p for p in cells(board) if board[p[0]][p[1]] == word[0]][:1])",
    ),
)
slips(
    right.exist_with_a_stack,
    only_previous_blocked=("not in path", "not in path[-2:]"),
    only_last_four_blocked=("not in path", "not in path[-4:]"),
    only_last_twelve_blocked=("not in path", "not in path[-12:]"),
    start_not_blocked=("not in path", "not in path[1:]"),
    first_match_only=("(r, c)])", "(r, c)]); break"),
)
slips(
    right.link_by_rays,
    three_turns=("range(3)", "range(4)"),
    one_turn=("range(3)", "range(2)"),
    links_to_itself=("is_pair(grid, a, b)", "grid[a[0]][a[1]] == grid[b[0]][b[1]] != 0"),
    links_empty_cells=("is_pair(grid, a, b)", "(a != b and grid[a[0]][a[1]] == grid[b[0]][b[1]])"),
    any_kinds=("is_pair(grid, a, b)", "(a != b and grid[a[0]][a[1]] and grid[b[0]][b[1]])"),
    no_ring_below=("< len(grid) ", "< len(grid) - 1 "),
    through_its_own_kind=("if grid[r][c]:", "if grid[r][c] not in (0, grid[goal[0]][goal[1]]):"),
    ray_stops_at_a_seen_cell=("if grid[r][c]:", "if grid[r][c] or (r, c) in seen:"),
)
slips(
    right.link_by_cell_and_heading,
    best_turns_by_cell=(
        "best.get((r, c, step), 3)",
        "3 and turns < best.get((r, c), 3)",
        "best[r, c, step] = cost\n                    queue.append((r, c, step, cost))",
        "queue.append((r, c, step, cost))\n"
        "            best[r, c] = min(turns, best.get((r, c), 3))",
    ),
    first_arrival_wins=("best[r, c, step] = cost", "best[r, c, step] = 0"),
)
slips(
    right.click_by_cases,
    removed_tile_used_again=("= 0\n        return None", "= 0\n        return cell"),
    empty_cell_deselects=("return selected", "return None"),
    never_deselects=("None if cell == selected else cell", "cell"),
    keeps_the_old_tile=("else cell", "else selected or cell"),
    removes_one_tile=(" = grid[selected[0]][selected[1]]", ""),
)
slips(
    right.deadlocked_by_kinds,
    first_copy_only=("in earlier[grid[r][c]])", "in earlier[grid[r][c]][:1])"),
    latest_copy_only=("in earlier[grid[r][c]])", "in earlier[grid[r][c]][-1:])"),
    last_four_copies_only=("in earlier[grid[r][c]])", "in earlier[grid[r][c]][-4:])"),
    empty_is_deadlocked=("len(earlier) > 0", "True"),
    never_noticed=("link_with_bit_masks(grid, (r, c), other)", "True"),
    touching_only=("link_with_bit_masks(grid, (r, c), other)", "distance((r, c), other) == 1"),
)
slips(
    right.deadlocked_by_sweeping,
    three_turns=("*step, 2", "*step, 3"),
    never_in_one_row=(
        "is_pair(grid, a, b)",
        "grid[a[0]][a[1]] == grid[b[0]][b[1]] and a[0] != b[0]",
    ),
)
slips(
    right.clears_in_place,
    too_few_moves=("not tiles(grid)", "True"),
    kinds_only=("link_by_rays", "is_pair"),
    skips_empty_cells=(
        "not link_by_rays(grid, a, b)",
        "grid[a[0]][a[1]] and not link_by_rays(grid, a, b)",
    ),
)
slips(
    right.words_by_prefixes,
    stops_at_the_first_word=("if step not in path", "if step not in path and text not in words"),
    only_previous_blocked=("not in path", "not in path[-2:]"),
    repeats=(
        "set(), deque",
        "[], deque",
        "spelt.add",
        "spelt.append",
        "spelt.intersection(words)",
        "w for w in spelt if w in words",
    ),
    one_path_per_prefix=("in prefixes:", "in prefixes - spelt:"),
)
slips(
    right.line_by_brute_force,
    any_length=("(len(line), length(line))", "len(line)"),
    longest=("length(line))", "-length(line))"),
    most_turns=("(len(line), length(line))", "(length(line), -len(line))"),
)
slips(right.line_by_dijkstra, no_ring_above=("-1 <= r", "0 <= r"))
slips(
    right.turns_by_zero_one_search,
    one_visited_set=(
        "(cell, heading) not in done",
        "cell not in done",
        "add((cell, heading))",
        "add(cell)",
    ),
    plain_queue=("appendleft", "append"),
    sets_off_upwards=("(start, step, 0) for step in STEPS", "[(start, STEPS[0], 0)]"),
)
slips(
    right.turns_by_flooding,
    counts_runs=("count()", "count(1)"),
    run_stops_at_a_seen_cell=("in floor:", "in floor - reached:"),
)
slips(
    right.unlock_by_playing_blanks,
    any_two_cells=("next(moves(blanks))", "random.sample(tiles(blanks), 2)"),
    new_kinds=("kinds.pop()", "kinds.pop() and 1"),
    unchanged_if_a_move_is_left=(
        "    while kinds",
        "    if any(moves(grid)): return grid\n    while kinds",
    ),
)
slips(
    right.solve_with_a_cache,
    empty_list_is_failure=(
        "(rest := play(tuple(map(tuple, without(state, move))))) is not None",
        "rest := play(tuple(map(tuple, without(state, move))))",
    ),
    any_move_is_safe=("in moves(state)", "in list(moves(state))[:1]"),
    one_kind_at_a_time=(
        "in moves(state)",
        "in (m for m in moves(state) for (r, c), _ in [next(moves(state))] "
        "if state[r][c] == state[m[0][0]][m[0][1]])",
    ),
    moves_backwards=("[move, *rest]", "[*rest, move]"),
)


def memoised(key, steps=STEPS):
    """Word search that remembers failures under key(path)."""

    def exist(board, word):
        failed, inside = set(), set(cells(board))

        def dfs(cell, path):
            r, c = cell
            state = key([*path, cell])
            if state in failed or cell in path or board[r][c] != word[len(path)]:
                return False
            around = [n for y, x in steps if (n := (r + y, c + x)) in inside]
            if len(path) + 1 == len(word) or any(dfs(n, [*path, cell]) for n in around):
                return True
            failed.add(state)
            return False

        return any(dfs(cell, []) for cell in cells(board))

    return exist


def never_unmarked(steps=STEPS, afresh=False):
    """Word search with a visited set that only grows, made afresh for each start or not."""

    def exist(board, word):
        def dfs(r, c, i, seen):
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return False
            if (r, c) in seen or board[r][c] != word[i]:
                return False
            seen.add((r, c))
            return i + 1 == len(word) or any(dfs(r + y, c + x, i + 1, seen) for y, x in steps)

        seen = set()
        return any(dfs(r, c, 0, set() if afresh else seen) for r, c in cells(board))

    return exist


def one_visited_set(steps=STEPS, take=deque.popleft, ring=1, key=lambda cell, heading, turns: cell):
    """A search for a line that enters each key(cell, heading, turns) only once."""

    def can_link(grid, a, b):
        if not is_pair(grid, a, b):
            return False
        queue, seen, walls = deque([(a, None, 0)]), set(), set(tiles(grid))
        while queue:
            cell, heading, turns = take(queue)
            for step in steps:
                r, c = cell[0] + step[0], cell[1] + step[1]
                state = (r, c), step, turns + (heading not in (None, step))
                if state[2] > 2 or key(*state) in seen:
                    continue
                if (r, c) == b:
                    return True
                inside = -ring <= r < len(grid) + ring and -ring <= c < len(grid[0]) + ring
                if inside and (r, c) not in walls:
                    seen.add(key(*state))
                    queue.append(state)
        return False

    return can_link


def only_the_planted_path(board, word, path):
    found = words.find(words.Board(board), word)
    return found is not None and list(found) == path


def deadlocked_with(can_link):
    return lambda grid: bool(tiles(grid)) and not any(right.moves(grid, can_link))


WRONG |= {
    ("word_search", "memo_by_cell_and_index"): memoised(lambda path: (len(path), path[-1])),
    ("word_search", "memo_with_previous_cell"): memoised(lambda path: (len(path), *path[-2:])),
    ("word_search", "memo_by_the_cells_used"): memoised(frozenset),
    ("spells", "only_the_planted_path"): only_the_planted_path,
    ("word_search", "one_visited_set"): never_unmarked(),
    ("word_search", "one_visited_set_per_start"): never_unmarked(afresh=True),
}
for slip, can_link in {
    "one_visited_set": one_visited_set(),
    "one_visited_set_on_a_stack": one_visited_set(take=deque.pop),
    "visited_without_turns": one_visited_set(take=deque.pop, key=lambda *state: state[:2]),
    "visited_without_heading": one_visited_set(key=lambda *state: state[::2]),
    "stays_inside": one_visited_set(ring=0, key=lambda *state: state),
}.items():
    WRONG["can_link", slip] = can_link
    WRONG["is_deadlocked", slip] = deadlocked_with(can_link)

OTHER_STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)
REWRITTEN = [
    ("word_search", "marks are not undone", never_unmarked(OTHER_STEPS)),
    ("word_search", "marks are not undone", never_unmarked(STEPS[::-1], afresh=True)),
    (
        "word_search",
        "marks are not undone",
        edited(right.exist_with_marks, "board[r][c] = word[i]", "if found: board[r][c] = word[i]"),
    ),
    ("can_link", "stores cells without directions", one_visited_set(OTHER_STEPS)),
    ("can_link", "stores cells without directions", one_visited_set(STEPS[::-1], deque.pop)),
    (
        "can_link",
        "stores cells without directions",
        edited(
            right.link_by_recursion,
            "    def go",
            "    seen = set()\n    def go",
            "        return any(go(r",
            "        if (r, c) in seen: return False\n        seen.add((r, c))\n"
            "        return any(go(r",
        ),
    ),
    (
        "can_link",
        "stores cells without directions",
        edited(
            right.link_by_cell_and_heading,
            "not grid[r][c]:",
            "not grid[r][c] and (r, c) not in best:\n            best[r, c] = turns",
        ),
    ),
    (
        "is_deadlocked",
        "stores cells without directions",
        deadlocked_with(one_visited_set(OTHER_STEPS)),
    ),
    (
        "can_link",
        "lines may leave the board",
        edited(
            right.link_by_rays,
            "ringed(grid), (b[0] + 1, b[1] + 1)",
            "grid, b",
            "(a[0] + 1, a[1] + 1)",
            "a",
        ),
    ),
    (
        "can_link",
        "lines may leave the board",
        edited(
            right.link_by_recursion,
            "-1 <= r <= len(grid) and -1 <= c <=",
            "0 <= r < len(grid) and 0 <= c <",
        ),
    ),
    (
        "is_deadlocked",
        "lines may leave the board",
        edited(right.deadlocked_by_sweeping, "grid = ringed(grid)", "pass"),
    ),
]

# Each makes a wrong solution from an order of the four directions.
BY_ORDER = {
    "never unmarked": ("word_search", partial(never_unmarked, afresh=True)),
    "memo by cell": ("word_search", partial(memoised, lambda path: (len(path), path[-1]))),
    "memo by heading": ("word_search", partial(memoised, lambda path: (len(path), *path[-2:]))),
    "memo by cells used": ("word_search", partial(memoised, frozenset)),
    "queue by cell": ("can_link", one_visited_set),
    "stack by cell": ("can_link", partial(one_visited_set, take=deque.pop)),
    "queue by turns": ("can_link", partial(one_visited_set, key=lambda *state: state[::2])),
    "deadlock by cell": ("is_deadlocked", lambda steps: deadlocked_with(one_visited_set(steps))),
}
