"""The cards, by technique."""

from functools import partial

from puzzlekit.exercises.classics import (
    break_walls,
    count_islands,
    flood_fill,
    largest_island,
    nearest_zero,
    rising_path,
    rising_water,
    surrounded_regions,
)
from puzzlekit.exercises.drills import methods
from puzzlekit.exercises.games import word_search
from puzzlekit.exercises.kit.boards import parse
from puzzlekit.exercises.kit.card import Card
from puzzlekit.grid import RIGHT_AND_DOWN
from puzzlekit.judge.interview_script import (
    BACKTRACKING,
    BFS,
    DIJKSTRA,
    FLOOD,
    RICHER_BFS,
    SCAN,
    TABLE,
)

CORNERS = "The route goes from the top-left cell to the bottom-right cell."

FLOODS = [
    Card(
        "A map shows land and water. How many separate islands are there?",
        (FLOOD, BFS),
        "An island can have any shape, so a cell's neighbours do not tell you whether the island "
        "is new. When you first reach an island, mark all its cells as visited.",
        tempting="Count each land cell that has no land above it and no land to its left.",
        wrong=methods.top_left_corners,
        right=count_islands.count_islands,
        args=(parse("101/111"),),
        given="1 is land.",
    ),
    Card(
        "In a drawing program, you click one pixel with the paint bucket. Which pixels change "
        "colour?",
        (FLOOD, BFS),
        "A pixel changes only if a path of the old colour connects it to the clicked pixel.",
        tempting="Loop over the image, and repaint every pixel that has the old colour.",
        wrong=flood_fill.paints_every_match,
        right=flood_fill.flood_fill,
        args=(parse("1101/1001", int), 0, 0, 2),
        given="The click is on the top-left pixel, and the new colour is 2.",
    ),
    Card(
        "A board has X and O stones. A connected group of O stones is captured, unless the group "
        "touches a side of the board. Which stones are captured?",
        (FLOOD, BFS),
        "One stone on a side makes its whole group safe. Run a flood fill from the sides, and "
        "capture every O that the flood fill does not reach.",
        tempting="Capture each O that has an X on all four sides.",
        wrong=surrounded_regions.captures_lone_cells,
        right=surrounded_regions.surrounded_regions,
        args=(parse("XXXX/XOOX/XXXX"),),
    ),
    Card(
        "A photo of a metal sheet shows patches of rust. What is the area of the largest patch?",
        (FLOOD, BFS),
        "You must count each cell once, and the path to the cell does not matter. So never unmark "
        "a visited cell.",
        tempting="Use backtracking: count a cell, explore from that cell, and then unmark it.",
        wrong=methods.area_with_unmarking,
        right=largest_island.largest_island,
        args=(parse("110/110", int),),
        given="1 is rust.",
    ),
]

FEWEST_STEPS = [
    Card(
        "What is the smallest number of steps from the entrance of a maze to its exit?",
        (BFS, DIJKSTRA),
        "Every step has the same cost. BFS visits the cells level by level, so it first reaches "
        "the exit by a shortest route.",
        tempting="Run DFS, and stop when it first reaches the exit.",
        wrong=methods.first_found,
        right=methods.fewest_steps,
        args=(["S..", ".#.", "G.."],),
    ),
    Card(
        "A robot moves up, down, left or right, and cannot enter walls. What is the smallest "
        "number of moves from the top-left cell to the bottom-right cell?",
        (BFS, DIJKSTRA),
        "A route may need to go up or left. Two neighbours can then depend on each other, so you "
        "cannot fill a DP table row by row.",
        tempting="Fill a DP table, in which each cell uses the cell above and the cell to its "
        "left.",
        wrong=partial(methods.fewest_steps, steps=RIGHT_AND_DOWN),
        right=methods.fewest_steps,
        args=(["S#...", ".#.#.", "...#G"],),
    ),
    Card(
        "A town is a grid with no walls, and some cells have a water well. For every cell, how "
        "many steps is it to the nearest well?",
        (BFS, DIJKSTRA, TABLE, SCAN),
        "Use multi-source BFS: put every well in the queue at the start. There are no walls, so "
        "two passes over a DP table also work. If there are few wells, you can simply compute the "
        "distance to each well.",
        tempting="Search from each well in turn, with one shared visited set.",
        wrong=nearest_zero.one_zero_at_a_time,
        right=nearest_zero.nearest_zero,
        args=(parse("0111/1110", int),),
        given="0 is a well.",
    ),
    Card(
        "What is the smallest number of moves that takes a chess knight from one cell to another?",
        (BFS, DIJKSTRA),
        "A knight has unusual neighbours, but every move has the same cost. A cell that looks "
        "near the goal may still be many moves away.",
        tempting="Be greedy: always jump to the unvisited cell that is nearest to the goal.",
        wrong=methods.knight_heads_for_goal,
        right=partial(methods.fewest_steps, steps=methods.KNIGHT),
        args=(["S....", ".....", ".....", ".....", "....G"],),
    ),
]

STATES = [
    Card(
        "Cross a maze in the fewest steps. You may break through at most K walls.",
        (RICHER_BFS, DIJKSTRA),
        "Two routes may reach the same cell, and one of them may have broken fewer walls. So the "
        "state is (cell, number of walls that you may still break).",
        tempting="Run BFS and count the broken walls, but visit each cell only once.",
        wrong=break_walls.remembers_only_cells,
        right=break_walls.break_walls,
        args=(parse("01/00/11/10", int), 1),
        given="The route goes from the top-left cell to the bottom-right cell. Dark cells are "
        "walls. K is 1, and -1 means that there is no route.",
        wall=1,
    ),
    Card(
        "A maze has a locked door, which opens after you pick up the key. What is the smallest "
        "number of steps to the exit?",
        (RICHER_BFS, BFS, DIJKSTRA),
        "You may need to visit a cell again after you pick up the key. So the state is (cell, "
        "whether you have the key). With only one key, separate searches to the key and from the "
        "key also work.",
        tempting="Run one BFS that tracks the key, but visit each cell only once.",
        wrong=partial(methods.bfs_with_memory, rule=methods.key_before_door, cells_only=True),
        right=partial(methods.bfs_with_memory, rule=methods.key_before_door),
        args=(["S.DG", "#K##"],),
        given="K is the key, and D is the door.",
    ),
    Card(
        "A robot may take at most two steps in the same direction before it must change "
        "direction. What is the smallest number of steps to its goal?",
        (RICHER_BFS, DIJKSTRA),
        "The possible next steps depend on how the robot arrived. So the state is (cell, "
        "direction, number of steps in that direction).",
        tempting="Run BFS that follows the rule, but visit each cell only once.",
        wrong=partial(methods.bfs_with_memory, rule=methods.two_straight_at_most, cells_only=True),
        right=partial(methods.bfs_with_memory, rule=methods.two_straight_at_most),
        args=(["S...G", "#..##"],),
    ),
    Card(
        "A large maze contains at most eight coins. What is the shortest route that collects all "
        "the coins?",
        (RICHER_BFS, DIJKSTRA, TABLE, BACKTRACKING),
        "The order of the coins matters. Search over the states (cell, coins still to collect). "
        "You can also find the distances between coins by BFS, and then find the best order.",
        tempting="Be greedy: use BFS to go to the nearest coin, and repeat.",
        wrong=methods.nearest_coin_first,
        right=methods.every_coin,
        args=([".o.o", ".S..", "o..."],),
        given="o is a coin.",
    ),
]

HEAPS = [
    Card(
        "Each cell of a map takes a different time to cross. You may walk up, down, left or "
        "right. What is the fastest route across the map?",
        (DIJKSTRA,),
        "Steps have different costs, so the route with the fewest steps may not be the fastest. "
        "Always extend the cheapest route so far.",
        tempting="Run BFS, and add up the times on the route that it finds.",
        wrong=methods.fewest_steps_priced,
        right=methods.lowest_total,
        args=(parse("199/119/911", int),),
        given=CORNERS,
    ),
    Card(
        "Every cell has a price, and you may move in all four directions. What is the cheapest "
        "route from the top-left cell to the bottom-right cell?",
        (DIJKSTRA,),
        "The cheapest route may go up or left, so you cannot fill a DP table row by row.",
        tempting="Fill a DP table, in which each cell uses the cell above and the cell to its "
        "left.",
        wrong=partial(methods.lowest_total, steps=RIGHT_AND_DOWN),
        right=methods.lowest_total,
        args=(parse("19111/19191/11191", int),),
    ),
    Card(
        "You must cross a mountain range. Find a route whose highest cell is as low as possible.",
        (DIJKSTRA, FLOOD, BFS),
        "The cost of a route is its highest cell, and that cost never decreases along the route. "
        "So always extend the lowest route first. Binary search on the height also works, with "
        "one flood fill or BFS for each guess.",
        tempting="Run BFS that tracks the highest cell so far, and keep the first route to each "
        "cell.",
        wrong=rising_water.trusts_the_first_arrival,
        right=rising_water.rising_water,
        args=(parse("078/156/234", int),),
        given=CORNERS,
    ),
    Card(
        "In a maze, walking is free, and each wall that you knock down costs 1. What is the "
        "lowest cost of crossing the maze?",
        (DIJKSTRA, RICHER_BFS, BFS),
        "You pay for walls and not for steps, so plain BFS fails. Every cost is 0 or 1, so a "
        "deque can replace the heap: add free steps to its front. This method is called 0-1 BFS.",
        tempting="Find the shortest route with plain BFS, and count the walls on that route.",
        wrong=methods.fewest_steps_priced,
        right=methods.lowest_total,
        args=(parse("01000/01010/00010", int),),
        given=f"{CORNERS} 1 is a wall.",
    ),
]

TABLES = [
    Card(
        "Every cell has a price, and you may move only right or down. What is the cheapest route "
        "from the top-left cell to the bottom-right cell?",
        (TABLE, DIJKSTRA),
        "A route never goes back. So the best cost of a cell depends only on the cell above and "
        "the cell to its left.",
        tempting="Be greedy: always step to the cheaper neighbour.",
        wrong=methods.cheaper_neighbour,
        right=partial(methods.lowest_total, steps=RIGHT_AND_DOWN),
        args=(parse("119/299/111", int),),
    ),
    Card(
        "You may move only right or down. Some cells cost money, and other cells pay you money. "
        "What is the cheapest route across the grid?",
        (TABLE,),
        "Dijkstra's algorithm does not work with negative costs. A DP table needs only an order "
        "for the cells, and moving right or down gives that order.",
        tempting="Run Dijkstra's algorithm, and stop when the goal is popped from the heap.",
        wrong=methods.dijkstra_right_and_down,
        right=partial(methods.lowest_total, steps=RIGHT_AND_DOWN),
        args=([[1, 1, 1], [5, 1, 1], [-9, 1, 1]],),
        given=CORNERS,
    ),
    Card(
        "A large grid has some blocked cells. You may move only right or down. How many different "
        "routes cross the grid?",
        (TABLE,),
        "The number of routes to a cell is the number from above plus the number from the left. A "
        "second route to a cell must be counted, and not discarded.",
        tempting="Search with a visited set, and count how often the search reaches the goal.",
        wrong=methods.count_with_visited_set,
        right=methods.count_by_table,
        args=(["S..#", "....", "#..G"],),
    ),
    Card(
        "A large map gives the height of each cell. How many cells are on the longest path that "
        "climbs higher at every step?",
        (TABLE, BFS),
        "A climbing path cannot return to a cell. So the best path from a cell does not depend on "
        "how you arrived, and a memo can store it. BFS works only as a topological sort: a cell "
        "enters the queue after all its lower neighbours.",
        tempting="Search uphill from each cell, and skip the visited cells.",
        wrong=rising_path.explores_each_cell_once,
        right=rising_path.rising_path,
        args=(parse("14/23", int),),
    ),
    Card(
        "A large grid has good cells and bad cells. Find the largest square that contains only "
        "good cells. How long is its side?",
        (TABLE,),
        "For each good cell, store the side of the largest square that ends there. That side is 1 "
        "plus the minimum of three neighbours: above, left, and above-left.",
        tempting="Find the largest connected component, and take the square root of its area.",
        wrong=methods.square_from_area,
        right=methods.largest_square,
        args=(parse("1111/1101/0111", int),),
        given="1 is a good cell.",
    ),
]

BACKTRACKS = [
    Card(
        "Can a path through neighbouring letters spell a given word, without using any cell twice?",
        (BACKTRACKING,),
        "Whether you can spell the rest of the word depends on the cells that you have already "
        "used. So mark a cell, explore from it, and then unmark it.",
        tempting="Keep a memo of the pairs (cell, index in the word) that have failed.",
        wrong=word_search.memoises_failures,
        right=word_search.exist,
        args=(parse("abc/bbx"), "bbbc"),
        given="The word is bbbc.",
    ),
    Card(
        "On a small board, how many routes join two given cells? A route may go in all four "
        "directions, but may not use a cell twice.",
        (BACKTRACKING,),
        "The number of ways to finish depends on the whole path so far. So you cannot reuse a "
        "count for a cell.",
        tempting="Keep a memo of the number of routes from each cell.",
        wrong=methods.count_with_memo,
        right=methods.count_every_route,
        args=(["S..", "...", "..G"],),
    ),
    Card(
        "Some cells of a small grid contain gold. A miner may start on any cell. She never enters "
        "a cell with no gold, and never enters a cell twice. What is the most gold that she can "
        "collect?",
        (BACKTRACKING,),
        "She walks along one path, and one path cannot include every branch. Try each path, and "
        "unmark its cells when you go back.",
        tempting="Run a flood fill on each connected component, and add up its gold.",
        wrong=methods.richest_component,
        right=methods.richest_walk,
        args=(parse("030/412/050", int),),
    ),
    Card(
        "Place one queen in each row of a small chessboard, so that no two queens attack each "
        "other. List all the solutions.",
        (BACKTRACKING,),
        "A safe cell in this row may leave no safe cell in a later row. So you must be able to "
        "undo a choice.",
        tempting="Be greedy: put each queen on the first safe cell of its row.",
        wrong=methods.queens_first_fit,
        right=methods.queens_by_backtracking,
        args=(["...."] * 4,),
        given="The picture on the right shows one of the solutions.",
    ),
]

LOOPS = [
    Card(
        "A lamp shines along its row and its column, until the light reaches a wall. Which cells "
        "get light?",
        (SCAN,),
        "Light does not turn corners, so you need no search. Walk along four straight lines.",
        tempting="Run a flood fill from the lamp.",
        wrong=methods.lit_by_flood,
        right=methods.lit_by_rays,
        args=(["....", ".L#.", "...."],),
        given="L is the lamp, and * is a cell that gets light.",
    ),
]

CARDS = [*FLOODS, *FEWEST_STEPS, *STATES, *HEAPS, *TABLES, *BACKTRACKS, *LOOPS]
