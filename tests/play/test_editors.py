"""The maze and the islands."""

import math

import numpy as np
import pytest

from puzzlekit import play
from tests.play.gestures import click, press, spin


def stroke(panel, first, *rest, release=True):
    gestures = [("press", first), *(("drag", cell) for cell in rest)]
    for gesture, cell in gestures + [("release", None)] * release:
        panel._view._handle_custom_msg({"gesture": gesture, "cell": cell}, [])
    return panel._view.state


def drawn(panel):
    return "/".join("".join(map(str, row)) for row in panel.board)


def texts(panel):
    state = panel._view.state
    return [state["faces"][key][0] for key in state["scenes"][-1]["cells"]]


def relax(prices, start, reach=1):
    """The least costs, by improving every pair of cells until nothing changes."""
    costs = {start: 0}
    while better := {
        b: costs[a] + prices[b]
        for a in costs
        for b in prices
        if math.dist(a, b) <= reach and costs[a] + prices[b] < costs.get(b, math.inf)
    }:
        costs |= better
    return costs


def distances(maze, start):
    cells = {(r, c): 1 for r, row in enumerate(maze) for c, x in enumerate(row) if x in (".", 0)}
    return relax(cells, start)


def table(blank):
    def as_table(maze, start):
        steps, cols = distances(maze, start), range(len(maze[0]))
        return [[steps.get((r, c), blank) for c in cols] for r in range(len(maze))]

    return as_table


def test_the_distances_and_the_route_follow_each_cell_of_a_stroke():
    maze = play.maze_game("S.G/.../...")
    assert texts(maze) == list("S1G123234")
    state = stroke(maze, (0, 1), (1, 1), release=False)
    assert texts(maze) == ["S", "", "G", "1", "", "5", "2", "3", "4"]
    assert state["message"] == "The shortest route takes 6 steps."
    assert len(state["scenes"][-1]["lines"]) == 6
    assert stroke(maze, (2, 1))["message"] == "No route reaches the goal."
    assert repr(maze) == "<Maze: 3×3, no route to the goal>"


def test_a_stroke_draws_or_erases_but_never_both_and_spares_the_start_and_goal():
    maze = play.maze_game("S.#~.G")
    stroke(maze, (0, 1), (0, 0), (0, 1), (0, 2))
    assert drawn(maze) == ".##~.."
    stroke(maze, (0, 1), (0, 2), (0, 3), (0, 4), (0, 5))
    assert drawn(maze) == "...~.."


def test_the_start_and_goal_move_by_a_drag_or_two_clicks_and_never_into_a_wall():
    maze = play.maze_game("S.#..G")
    stroke(maze, (0, 0), (0, 1), (0, 2))
    assert (maze.start, drawn(maze)) == ((0, 1), "..#...")
    assert "pick an open cell for the goal" in click(maze, (0, 5))["message"]
    click(maze, (0, 3))
    assert maze.goal == (0, 3)


@pytest.mark.parametrize("taken", [(0, 0), (0, 2)], ids=["the start", "a wall"])
def test_the_goal_waits_for_a_free_cell_and_the_game_says_so(taken):
    maze = play.maze_game("S.#..G")
    assert click(maze, (0, 5), taken)["message"].startswith("That cell is not free. Now pick")
    click(maze, (0, 4))
    assert (maze.start, maze.goal, drawn(maze)) == ((0, 0), (0, 4), "..#...")


def test_undo_takes_back_a_whole_stroke_and_every_button():
    maze, seen = play.maze_game("S...#/....G"), []
    actions = [
        lambda: stroke(maze, (0, 1), (0, 2), (0, 3)),
        lambda: press(maze, "Clear"),
        lambda: stroke(maze, (0, 0), (0, 4)),
        lambda: click(maze, (1, 0)),
        lambda: press(maze, "Restart"),  # must put no wall on the start
        lambda: press(maze, "Random"),
    ]
    for action in actions:
        seen.append((drawn(maze), maze.start))
        action()
        assert maze.board[maze.start[0]][maze.start[1]] == "."
    click(maze, maze.goal, maze.goal)  # changes nothing, so there is nothing to take back
    for before in reversed(seen):
        press(maze, "Undo")
        assert (drawn(maze), maze.start) == before


def test_mud_parts_the_cheapest_route_from_the_shortest():
    maze = play.maze_game("S.G/...")
    maze._paint.value = "~"
    state = click(maze, (0, 1))
    assert state["message"] == (
        "BFS's route takes 2 steps and costs 6. The cheapest (dashed) takes 4 steps and costs 4."
    )
    assert state["scenes"][-1]["marks"]["cheapest"] == [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
    maze._by_cost.value = True
    assert texts(maze) == list("S5G123")
    message = click(maze, (1, 1))["message"]
    assert message == "The shortest route takes 2 steps and costs 6. No route is cheaper."


@pytest.mark.parametrize(
    ("maze", "board"),
    [
        ("\ufeff .#\r\n ..\r\n", [[".", "#"], [".", "."]]),
        (["S#", ".G"], [[".", "#"], [".", "."]]),
        ("01/00", [["0", "1"], ["0", "0"]]),
        (np.array([[0, 1], [0, 0]]), [[0, 1], [0, 0]]),
        ([[False, True], [False, False]], [[0, 1], [0, 0]]),
    ],
)
def test_a_maze_keeps_its_notation(maze, board):
    given = []
    game = play.maze_game(maze, distances=lambda *args: given.append(args))
    assert game.board == board and given == [(board, (0, 0))] and game.goal == (1, 1)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: play.maze_game("..x"), r"\(0, 2\) holds 'x': write '.' for open, '#' for wall"),
        (lambda: play.maze_game([[0, 1, 7]]), "holds 7: write 0 for open"),
        (lambda: play.maze_game("S.S"), "one start"),
        (lambda: play.maze_game("##"), "all wall"),
        (lambda: play.maze_game(".#", goal=(0, 1)), "is a wall"),
        (lambda: play.maze_game("..", start=(1, 0)), "off the 1×2 board"),
        (lambda: play.maze_game("." * 41), "at most 40"),
        (lambda: play.maze_game("../."), "ragged"),
        (lambda: play.maze_game(distances={}), "expected a function"),
        (lambda: play.island_game("102"), "write '0' for water, '1' for land$"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(start, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        start()


@pytest.mark.parametrize(
    "right",
    [
        distances,
        *map(table, [None, -1, math.inf, 2**31 - 1, "#"]),
        lambda *args: np.array(table(np.inf)(*args)),
    ],
)
def test_right_distances_draw_no_complaint_in_any_usual_form(right):
    maze = play.maze_game("S~#./..#G", distances=right)
    assert not maze._view.state["notice"] and not click(maze, (1, 2))["notice"]


@pytest.mark.parametrize(
    ("wrong", "notice", "cells"),
    [
        (lambda *_: {(0, 0): 0}, "no distance for (0, 1), which is 1 step away", [(0, 1)]),
        (lambda *_: [[1, 2, 0, -1]], "2 cells: it gives 1 for (0, 0)", [(0, 0), (0, 1)]),
        (lambda *_: [[0, 1, 2, 3]], "3 for (0, 3), which is out of reach", [(0, 3)]),
        (lambda *_: {(0, 0): 0, (0, 1): 1, (0, -1): 1}, "1 for (0, -1)", []),
        (lambda *_: 3, "returned 3, not {(row, col): steps}", []),
        (lambda *_: [[0], [1]], "table of the maze's shape", []),
        (lambda maze, start: maze[5], "IndexError", []),
        (spin, "stopped", []),
    ],
)
def test_wrong_distances_are_marked_and_the_true_ones_stay(wrong, notice, cells):
    maze = play.maze_game("S.#G", distances=wrong)
    state = maze._view.state
    assert notice in state["notice"] and state["scenes"][-1]["marks"]["disputed"] == cells
    assert texts(maze) == ["S", "1", "", "G"]


def test_islands_are_counted_as_land_is_drawn():
    islands = play.island_game([[1, 0, 1], [0, 1, 0]])
    assert texts(islands) == ["1", "", "2", "", "3", ""]
    islands._corners.value = True
    assert islands._view.state["message"] == "1 island. The largest has 3 cells."
    islands._corners.value = False
    assert click(islands, (1, 0))["message"] == "2 islands. The largest has 3 cells."
    assert press(islands, "Clear")["message"] == "There is no land."


def test_the_readers_count_is_judged_once_a_stroke_and_cannot_sink_the_map():
    calls = []

    def count_cells(grid):
        calls.append(sum(row.count("1") for row in grid))
        grid[0][0] = "0"
        return calls[-1]

    islands = play.island_game("1000", count_islands=count_cells)
    assert not islands._view.state["notice"]
    assert "returned 3, but the map has 1 island" in stroke(islands, (0, 1), (0, 2))["notice"]
    islands._corners.value = True
    assert "not run while corners join" in islands._view.state["byline"]
    assert (calls, drawn(islands)) == ([1, 3], "1110")


def start_only(maze, start):
    print("called")
    return {start: 0}


def test_a_function_with_its_own_name_goes_by_it_since_it_may_be_the_lessons():
    state = play.maze_game("S.G", distances=start_only)._view.state
    assert state["byline"] == "This game is running start_only."
    assert state["notice"].startswith("start_only is wrong on 2 cells")
    assert "start_only printed" in state["notice"] and "Your" not in state["notice"]
