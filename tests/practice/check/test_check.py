import ast
import inspect
import random
import sys
from collections import Counter, deque
from functools import cache, partial
from itertools import permutations
from textwrap import indent

import numpy as np
import pytest

from puzzlekit import link, practice, runner
from puzzlekit.judge import verdicts
from puzzlekit.practice import check
from tests import answers
from tests.practice import right, wrong
from tests.practice.right import RIGHT, STEPS
from tests.practice.wrong import WRONG

GAMES = list(RIGHT)  # the exercises that have right and wrong solutions written out here
NOT_UNDONE = "marks are not undone"
ONE_SET = "stores cells without directions"
INSIDE = "lines may leave the board"
NAMES = {
    ("word_search", "marks_not_undone"): NOT_UNDONE,
    ("word_search", "one_visited_set"): NOT_UNDONE,
    ("word_search", "one_visited_set_per_start"): NOT_UNDONE,
    ("word_search", "no_marks"): "cells are not marked",
    ("word_search", "diagonals"): "diagonal steps",
    ("word_search", "only_previous_blocked"): "only the previous cell is blocked",
    ("word_search", "memo_by_cell_and_index"): "memoised by (cell, index)",
    ("can_link", "three_turns"): "three turns",
    ("can_link", "one_turn"): "only one turn",
    ("can_link", "links_to_itself"): "links to itself",
    ("can_link", "one_visited_set"): ONE_SET,
    ("can_link", "one_visited_set_on_a_stack"): ONE_SET,
    ("can_link", "visited_without_turns"): "ignores turns",
    ("can_link", "stays_inside"): INSIDE,
    ("is_deadlocked", "stays_inside"): INSIDE,
    ("is_deadlocked", "one_visited_set"): ONE_SET,
    ("is_deadlocked", "one_visited_set_on_a_stack"): ONE_SET,
    ("is_deadlocked", "visited_without_turns"): "ignores turns",
    ("is_deadlocked", "three_turns"): "three turns",
    ("is_deadlocked", "empty_is_deadlocked"): "an empty grid is won",
    ("is_deadlocked", "first_copy_only"): "first tile of a kind",
    ("is_deadlocked", "latest_copy_only"): "only with the next",
    ("solve", "empty_list_is_failure"): "treats `[]` as a failure",
    ("spells", "cell_twice"): "uses a cell twice",
    ("straight_line", "unsorted_ends"): "assumes that `a` comes before",
    ("deal", "in_rotation"): "used in a fixed order",
    ("fall", "one_pass"): "one pass",
    ("fall", "loses_order"): "change their order",
    ("count_paths", "counts_steps"): "number of steps",
    ("lay_word", "reading_order"): "left to right",
    ("click", "never_deselects"): "leaves it selected",
    ("clears", "too_few_moves"): "whether tiles are left",
    ("many_words", "stops_at_the_first_word"): "stops where a word ends",
    ("many_words", "repeats"): "once for each path",
    ("solve", "any_move_is_safe"): "never backtracks",
    ("shuffle", "swap_with_any"): "swapped with any",
    ("shuffle", "never_stays"): "never allowed to stay",
    ("shuffle", "not_in_place"): "in place",
}
# These are cases of a known mistake, but written so that their answers may differ from its own.
FAIR_NAMES = {
    ("can_link", "ray_stops_at_a_seen_cell"): ONE_SET,
    ("can_link", "best_turns_by_cell"): ONE_SET,
    ("can_link", "visited_without_heading"): ONE_SET,
    ("is_deadlocked", "visited_without_heading"): ONE_SET,
    ("can_link", "first_arrival_wins"): "ignores turns",
}


FAR_SLOWER = {"words_one_at_a_time", "link_by_recursion", "deadlocked_by_brute_force"}


@cache
def report_on(exercise, slip):
    return check(exercise, WRONG[exercise, slip])


def mistake_in(report):
    return report.message.partition("judging by your answers: ")[2].partition("\n")[0]


def size(args):
    """How many cells the input has."""
    if isinstance(args[0], list):
        return np.array(args[0], object).size
    rows, cols, *_ = (n for n in args if isinstance(n, int))
    return rows * cols


def unevenness(function, args):
    """The spread in how often each outcome comes: where the ends go, or the first tile's twin."""
    places = Counter()
    if isinstance(args[0], list):  # an outcome that never comes counts too
        places.update(dict.fromkeys(permutations(range(len(args[0])), 2), 0))
    for _ in range(20_000):
        if isinstance(args[0], list):
            function(items := args[0][:])
            places[items.index(args[0][0]), items.index(args[0][-1])] += 1
        elif (tiles := sum(function(*args), [])).count(tiles[0]) == 2:
            places[tiles.index(tiles[0], 1)] += 1
    return max(places.values()) - min(places.values()) * (len(places) > 1)


def defined(body):
    """A word search with this body, whose file is unknown, as at a prompt."""
    names = {"sys": sys, "deque": deque, "answers": answers}
    exec("def exist(board, word):\n" + indent(inspect.cleandoc(body), "    "), names)
    return names["exist"]


@pytest.mark.parametrize(
    ("exercise", "function"), [(name, f) for name in RIGHT for f in RIGHT[name]]
)
def test_a_right_solution_passes(exercise, function):
    report = check(exercise, function)
    assert report.passed and report.counterexample is None, report.message
    assert report.too_slow == (function.__name__ in FAR_SLOWER), report.message


@pytest.mark.parametrize(("exercise", "slip"), WRONG)
def test_a_wrong_solution_is_caught_on_a_small_input_where_it_really_fails(exercise, slip):
    report = report_on(exercise, slip)
    assert not report.passed and size(args := report.counterexample) <= 20, report.message
    assert "raised" not in report.message, "a slip that crashes is too easy a test"
    function, model = WRONG[exercise, slip], practice.exercise(exercise).model

    def fault(function):
        return verdicts.attempt(practice.exercise(exercise), function, args, 10**6).fault

    with runner.seeded(repr(args)):
        if "is biased" in report.message or "not well shuffled" in report.message:
            assert unevenness(function, args) > 3 * unevenness(model, args)
        elif "rotation" in slip:
            assert all(len(set(sum(function(*args), []))) == 2 for _ in range(50))
        else:
            assert fault(function) and not fault(model)


@pytest.mark.parametrize(("exercise", "slip"), NAMES)
def test_a_known_mistake_is_named(exercise, slip):
    assert NAMES[exercise, slip] in mistake_in(report_on(exercise, slip))


@pytest.mark.parametrize(("exercise", "slip"), [key for key in WRONG if key not in NAMES])
def test_another_slip_gets_a_true_name_or_none(exercise, slip):
    named = mistake_in(report_on(exercise, slip))
    assert not named or FAIR_NAMES.get((exercise, slip), "no name") in named


@pytest.mark.parametrize(("exercise", "name", "function"), wrong.REWRITTEN)
def test_a_known_mistake_is_named_however_it_is_written(exercise, name, function):
    assert name in mistake_in(check(exercise, function))


@pytest.mark.parametrize(("exercise", "make"), wrong.BY_ORDER.values(), ids=wrong.BY_ORDER)
def test_the_traps_alone_catch_a_rare_slip_in_every_order_of_directions(exercise, make):
    exercise = practice.exercise(exercise)
    traps = [(args, exercise.model(*args)) for args in exercise.traps() if size(args) <= 20]
    for function in map(make, permutations(STEPS)):
        assert any(function(*args) != expected for args, expected in traps)


def test_an_exception_is_reported_with_the_readers_line():
    def exist(board, word):
        return answers.exist(board, word) and board[0][len(word)]

    message = check("word_search", exist).message
    assert "raised IndexError" in message
    assert f"line {exist.__code__.co_firstlineno + 1} of exist: return answers.exist(" in message


ENDLESS = {
    "one line": "while True: pass",
    "bare except": """
        while True:
            try:
                board[0][0] += ""
            except:
                pass""",
    "no visited set": """
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            queue += [(y, c) for y in (r - 1, r + 1) if 0 <= y < len(board)]
        return answers.exist(board, word)""",
    "ever slower": """
        path = []
        while True:
            path = path + [len(path)]""",
}


@pytest.mark.parametrize("body", ENDLESS.values(), ids=ENDLESS)
def test_an_endless_loop_is_stopped_on_a_small_input(body):
    report = check("word_search", defined(body))
    assert "did not finish" in report.message and size(report.counterexample) <= 2


def test_an_endless_loop_that_needs_a_large_board_is_shrunk_to_the_least():
    def can_link(grid, a, b):
        while len(grid) * len(grid[0]) > 17:
            pass
        return answers.can_link(grid, a, b)

    report = check("can_link", can_link)
    assert "did not finish" in report.message and 17 < size(report.counterexample) <= 20


def test_runaway_recursion_is_reported_on_a_small_input():
    report = check("word_search", defined("return exist(board, word)"))
    assert "RecursionError" in report.message and size(report.counterexample) == 1


def test_a_flood_of_prints_is_cut_short(capsys):
    report = check("word_search", defined("while True: print('here', board)"))
    assert "output cut short" in report.message and len(report.message) < 3_000
    assert capsys.readouterr().out == ""


def test_an_exit_is_a_failure_that_says_so():
    message = check("word_search", defined("sys.exit(3)")).message
    assert "failed" in message and "exit() instead of returning an answer at line 2" in message


@pytest.mark.parametrize(
    "body",
    [
        "...",
        "pass",
        '"""Is it there?"""',
        '"""Is it there?"""\n...',
        "raise NotImplementedError",
        '"""Is it there?"""\nraise NotImplementedError("your turn")',
    ],
)
def test_a_stub_is_not_attempted_yet(body):
    report = check("word_search", defined(body))
    assert not report and "not attempted yet" in report.message and report.counterexample is None


def test_an_unknown_exercise_lists_the_known_ones():
    with pytest.raises(ValueError, match="neighbours, spells, shuffle, .*word_search"):
        check("wordsearch", answers.exist)


def test_a_result_in_place_of_a_function_is_refused():
    with pytest.raises(TypeError, match="expected a function"):
        check("word_search", True)


class Solution:
    def exist(self, board, word):
        return answers.exist(board, word)


@pytest.mark.parametrize("function", [Solution, Solution(), Solution.exist])
def test_a_class_an_instance_or_a_loose_method_is_checked_as_it_is(function):
    assert check(79, function)


def by_recursion(items):
    if len(items) > 1:
        item = items.pop(random.randrange(len(items)))
        by_recursion(items)
        items.append(item)


def by_listing_every_order(items):
    assert len(items) <= 10, "any more would take all the memory"
    items[:] = random.choice(list(permutations(items)))


def by_rejection(items):
    while len(set(order := [random.randrange(len(items)) for _ in items])) < len(items):
        pass
    items[:] = [items[i] for i in order]


@pytest.mark.parametrize("shuffle", [by_recursion, by_listing_every_order, by_rejection])
def test_a_fair_shuffle_that_cannot_do_long_lists_passes_and_is_told_so(shuffle):
    report = check("shuffle", shuffle)
    assert report.passed and (report.too_slow or "too deep" in report.message), report.message


def test_a_shuffle_that_reseeds_fails_and_is_not_taken_for_another_mistake():
    for seed in range(6):
        report = check("shuffle", lambda items, seed=seed: random.Random(seed).shuffle(items))
        assert "is biased" in report.message and not mistake_in(report)


def test_a_shuffle_that_keeps_equal_items_together_fails():
    def shuffle(items):
        items.sort(key={item: random.random() for item in items}.get)

    assert check("shuffle", shuffle).counterexample == ([1, 1, 2],)


def test_a_deal_that_never_uses_the_last_kind_fails():
    report = check("deal", lambda rows, cols, kinds: answers.deal(rows, cols, max(kinds - 1, 1)))
    assert "never used kind 3" in report.message


def test_cells_compared_by_identity_fail():
    def can_link(grid, a, b):
        return a is not b and (bool(grid[a[0]][a[1]]) if a == b else answers.can_link(grid, a, b))

    _, a, b = check("can_link", can_link).counterexample
    assert a == b


def test_a_deadlock_test_that_misses_a_long_way_round_fails():
    def is_near(line):
        rows = sorted([line[0][0], line[-1][0]])
        return all(rows[0] - 2 <= r <= rows[1] + 2 for r, _ in line)

    def is_deadlocked(grid):
        board = link.Board(grid)
        lines = [link.find_path(board, *move) for move in link.moves(board)]
        outside = [line for line in lines if line[1][0] in (-1, len(grid))]
        return board.tiles_left > 0 and not (outside or any(map(is_near, lines)))

    assert size(check("is_deadlocked", is_deadlocked).counterexample) <= 20


def holding_itself():
    items = []
    items.append(items)
    return items


ODD = {
    "None": lambda: None,
    "text": lambda: "<yes>",
    "not a number": lambda: float("nan"),
    "huge": lambda: 10**5000,
    "object": object,
    "dict": lambda: {(0, 0): [1]},
    "ragged": lambda: [[1], [], [[2, 3]]],
    "off the board": lambda: [((0, 99), (-5, float("inf")))],
    "holding itself": holding_itself,
    "array": lambda: np.ones((2, 2), int),
    "generator": lambda: (n for n in range(3)),
}


@pytest.mark.parametrize("exercise", GAMES)
def test_an_odd_result_fails_without_a_crash(exercise):
    for kind, make in ODD.items():
        report = check(exercise, lambda *args, make=make: make())
        assert not report.passed and report.counterexample is not None, kind


def test_an_odd_result_on_later_inputs_does_not_crash_the_naming():
    report = check("word_search", lambda board, word: np.ones(len(word), bool))
    assert not report.passed and not mistake_in(report)


@pytest.mark.parametrize(
    ("exercise", "convert"),
    [
        ("neighbours", iter),
        ("neighbours", set),
        ("neighbours", lambda cells: [list(cell) for cell in cells]),
        ("spells", np.bool_),
        ("count_paths", np.int64),
        ("deal", np.array),
    ],
)
def test_a_right_answer_in_another_type_passes(exercise, convert):
    assert check(exercise, lambda *args: convert(RIGHT[exercise][0](*args)))


def test_a_fair_shuffle_that_leaves_numpy_numbers_passes():
    def shuffle(items):
        keys = [random.random() for _ in items]
        items[:] = np.array(items)[np.argsort(keys).astype(int)]

    assert check("shuffle", shuffle)


def test_the_readers_text_is_escaped_in_the_html():
    page = check("word_search", defined("print('<script>')\nraise OSError('<b>')"))._repr_html_()
    assert "&lt;script&gt;" in page and "&lt;b&gt;" in page
    assert "<script>" not in page and "<b>" not in page


@pytest.mark.parametrize("exercise", GAMES)
def test_a_failure_is_drawn_and_its_watch_line_can_be_pasted(exercise):
    slip = next(slip for name, slip in WRONG if name == exercise)
    report, function = report_on(exercise, slip), WRONG[exercise, slip]
    assert ("<img" in report._repr_html_()) == (exercise not in ("shuffle", "deal"))
    line = report.message.partition("To see it run: ")[2].partition("\n")[0]
    assert tuple(map(ast.literal_eval, ast.parse(line).body[0].value.args[1:])) == (
        report.counterexample
    )
    assert eval(line, {"practice": practice, function.__name__: function}).steps


def test_a_function_without_a_name_gets_a_stand_in():
    report = check("neighbours", partial(lambda *args: []))
    assert "give your function a name, and then: practice.watch(your_function, " in report.message


@pytest.mark.parametrize(
    ("exercise", "function"),
    [
        ("deal", right.deal_from_a_bag),
        ("deal", WRONG["deal", "no_pairs"]),
        ("shuffle", WRONG["shuffle", "swap_with_any"]),
        ("can_link", WRONG["can_link", "three_turns"]),
        ("word_search", defined(ENDLESS["no visited set"])),
    ],
)
def test_a_check_gives_one_report_whatever_the_random_state_and_restores_it(exercise, function):
    reports = []
    for seed in 1, 2:
        with runner.seeded(seed):
            state = random.getstate()
            reports.append(check(exercise, function))
            assert random.getstate() == state
    assert reports[0] == reports[1]


def test_an_installed_tracer_is_put_back():
    def debugger(frame, event, arg):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        check("neighbours", right.neighbours_by_steps)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)


@pytest.mark.parametrize("slip", [slip for name, slip in WRONG if name == "spells"])
def test_the_first_lessons_counterexamples_can_be_read_at_a_glance(slip):
    board, word, path = report_on("spells", slip).counterexample
    assert len(board) * len(board[0]) <= 4 and len(path) <= 5
