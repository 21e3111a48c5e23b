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

CORNERS = "The route runs from the top left to the bottom right."

FLOODS = [
    Card(
        "A map shows land and water. How many separate islands are there?",
        (FLOOD, BFS),
        "An island can bend any way, so no test of a cell's neighbours tells whether it is new. "
        "Mark each island whole when you first meet it.",
        tempting="One pass that counts the land with none above it, and none to its left.",
        wrong=methods.top_left_corners,
        right=count_islands.count_islands,
        args=(parse("101/111"),),
        given="1 is land.",
    ),
    Card(
        "A paint program's bucket is clicked on one pixel. Which pixels change colour?",
        (FLOOD, BFS),
        "A pixel changes only if a chain of that colour joins it to the click.",
        tempting="Loops that repaint every pixel of the old colour.",
        wrong=flood_fill.paints_every_match,
        right=flood_fill.flood_fill,
        args=(parse("1101/1001", int), 0, 0, 2),
        given="The click is on the top left, with colour 2.",
    ),
    Card(
        "A group of O stones is captured unless one of them is on the edge. Capture them all.",
        (FLOOD, BFS),
        "Safety spreads through a group. Flood inwards from the edge, and capture what is left.",
        tempting="Loops that capture each O with an X on all four sides.",
        wrong=surrounded_regions.captures_lone_cells,
        right=surrounded_regions.surrounded_regions,
        args=(parse("XXXX/XOOX/XXXX"),),
    ),
    Card(
        "A scan shows patches of rust. What is the area of the largest?",
        (FLOOD, BFS),
        "You want each cell once, and do not care by which path. So a mark is never undone.",
        tempting="Backtracking: count a cell, explore from it, and unmark it.",
        wrong=methods.area_with_unmarking,
        right=largest_island.largest_island,
        args=(parse("110/110", int),),
        given="1 is rust.",
    ),
]

RINGS = [
    Card(
        "What is the fewest steps through a maze, from its entrance to its exit?",
        (BFS, DIJKSTRA),
        "Every step costs the same, so a search in rings meets the exit by a shortest route.",
        tempting="A depth-first search, which stops when it meets the exit.",
        wrong=methods.first_found,
        right=methods.fewest_steps,
        args=(["S..", ".#.", "G.."],),
    ),
    Card(
        "A robot moves up, down, left or right, round walls. How few moves take it from the top "
        "left corner to the bottom right?",
        (BFS, DIJKSTRA),
        "A route may have to go up or left. Cells then depend on each other both ways, and there "
        "is no order in which to fill a table.",
        tempting="A table in which each cell looks above and to its left.",
        wrong=partial(methods.fewest_steps, steps=RIGHT_AND_DOWN),
        right=methods.fewest_steps,
        args=(["S#...", ".#.#.", "...#G"],),
    ),
    Card(
        "For every block of an open town, how many steps is it to the nearest well?",
        (BFS, DIJKSTRA, TABLE, SCAN),
        "Put all the wells in the queue at the start, so that their rings grow together. With no "
        "walls, two sweeps of a table work too; so does measuring to every well, if they are few.",
        tempting="A flood from each well in turn, with one visited set.",
        wrong=nearest_zero.one_zero_at_a_time,
        right=nearest_zero.nearest_zero,
        args=(parse("0111/1110", int),),
        given="0 is a well.",
    ),
    Card(
        "How few moves take a chess knight from one square to another?",
        (BFS, DIJKSTRA),
        "The neighbours are odd, but every move costs one. Being near on the board is not being "
        "near in moves.",
        tempting="A loop that always jumps to the new square that is nearest to the goal.",
        wrong=methods.knight_heads_for_goal,
        right=partial(methods.fewest_steps, steps=methods.KNIGHT),
        args=(["S....", ".....", ".....", ".....", "....G"],),
    ),
]

STATES = [
    Card(
        "Cross a maze in the fewest steps. You may break through up to K walls.",
        (RICHER_BFS, DIJKSTRA),
        "A later arrival at a cell may have more breaks left. A state is (cell, breaks left).",
        tempting="BFS that carries the breaks along, but visits each cell once.",
        wrong=break_walls.remembers_only_cells,
        right=break_walls.break_walls,
        args=(parse("01/00/11/10", int), 1),
        given=f"{CORNERS} K is 1, and -1 means that there is no way.",
        wall=1,
    ),
    Card(
        "A dungeon has a door, which opens once you have picked up the key. How few steps get you "
        "out?",
        (RICHER_BFS, BFS, DIJKSTRA),
        "You may have to come back over your own steps, with the key. A state is (cell, has the "
        "key). For just one key, separate searches to it and from it also serve.",
        tempting="One BFS that carries the key along, but visits each cell once.",
        wrong=partial(methods.remembering, rule=methods.key_before_door, cells_only=True),
        right=partial(methods.remembering, rule=methods.key_before_door),
        args=(["S.DG", "#K##"],),
        given="K is the key, and D the door.",
    ),
    Card(
        "A cart overheats on a third step in a row in one direction. How few steps get it home?",
        (RICHER_BFS, DIJKSTRA),
        "What it may do next depends on how it came. A state is (cell, heading, run so far).",
        tempting="BFS that obeys the rule, but visits each cell once.",
        wrong=partial(methods.remembering, rule=methods.two_straight_at_most, cells_only=True),
        right=partial(methods.remembering, rule=methods.two_straight_at_most),
        args=(["S...G", "#..##"],),
    ),
    Card(
        "A large maze holds at most eight coins. What is the shortest walk that collects them all?",
        (RICHER_BFS, DIJKSTRA, TABLE, BACKTRACKING),
        "The order matters. Search over (cell, coins still to get); or find the distances between "
        "coins by BFS, and then work out the best order.",
        tempting="BFS over cells to the nearest coin, again and again.",
        wrong=methods.nearest_coin_first,
        right=methods.every_coin,
        args=([".o.o", ".S..", "o..."],),
        given="o is a coin.",
    ),
]

HEAPS = [
    Card(
        "Each cell of a moor takes its own time to cross, and you may walk in any direction. What "
        "is the quickest way over?",
        (DIJKSTRA,),
        "Steps differ in cost, so the fewest steps need not be the quickest. Always extend the "
        "cheapest route so far.",
        tempting="BFS, adding up the times along the route that it finds.",
        wrong=methods.fewest_steps_priced,
        right=methods.lowest_total,
        args=(parse("199/119/911", int),),
        given=CORNERS,
    ),
    Card(
        "Every cell charges a toll, and you may move in all four directions. What is the cheapest "
        "way from the top left to the bottom right?",
        (DIJKSTRA,),
        "The cheapest route may go up or left, so a table has no order in which to be filled.",
        tempting="A table in which each cell looks above and to its left.",
        wrong=partial(methods.lowest_total, steps=RIGHT_AND_DOWN),
        right=methods.lowest_total,
        args=(parse("19111/19191/11191", int),),
    ),
    Card(
        "Cross a mountain range so that the highest cell on your route is as low as it can be.",
        (DIJKSTRA, FLOOD, BFS),
        "A route's cost is its highest cell, which never falls as it goes on; so extend the lowest "
        "first. One flood or BFS is not enough, but one for each guess of a binary search on the "
        "height works.",
        tempting="BFS that keeps the highest cell so far, and trusts the first arrival.",
        wrong=rising_water.trusts_the_first_arrival,
        right=rising_water.rising_water,
        args=(parse("078/156/234", int),),
        given=CORNERS,
    ),
    Card(
        "Walking is free, and each wall that you knock down costs 1. What is the least that it "
        "costs to cross a maze?",
        (DIJKSTRA, RICHER_BFS, BFS),
        "You pay for walls, and not for steps, so plain BFS fails. But with costs of only 0 and 1, "
        "a deque can stand in for the heap, with free steps at its front: that is 0-1 BFS.",
        tempting="Plain BFS for the shortest route, counting the walls on it.",
        wrong=methods.fewest_steps_priced,
        right=methods.lowest_total,
        args=(parse("01000/01010/00010", int),),
        given=f"{CORNERS} 1 is a wall.",
    ),
]

TABLES = [
    Card(
        "Every cell charges a toll, and you may move only right or down. What is the cheapest way "
        "from the top left to the bottom right?",
        (TABLE, DIJKSTRA),
        "No route comes back, so a cell's best cost follows from the two before it.",
        tempting="A loop that always steps to the cheaper neighbour.",
        wrong=methods.cheaper_neighbour,
        right=partial(methods.lowest_total, steps=RIGHT_AND_DOWN),
        args=(parse("119/299/111", int),),
    ),
    Card(
        "You move only right or down. Some cells charge a toll, and some pay you. What is the "
        "cheapest way across?",
        (TABLE,),
        "Dijkstra needs a route never to get cheaper as it goes on. A table needs only an order, "
        "and right-and-down gives one.",
        tempting="Dijkstra, which stops when the goal is the cheapest on its heap.",
        wrong=methods.settling_cheapest_first,
        right=partial(methods.lowest_total, steps=RIGHT_AND_DOWN),
        args=([[1, 1, 1], [5, 1, 1], [-9, 1, 1]],),
        given=CORNERS,
    ),
    Card(
        "How many routes cross a large town, going only right or down, round its closed blocks?",
        (TABLE,),
        "The routes to a cell are those from above plus those from the left. A second arrival "
        "must be added, and not thrown away.",
        tempting="A search with a visited set, counting its arrivals at the goal.",
        wrong=methods.count_with_visited_set,
        right=methods.count_by_table,
        args=(["S..#", "....", "#..G"],),
    ),
    Card(
        "On a large map of heights, how many cells has the longest path that climbs at every step?",
        (TABLE, BFS),
        "A climbing path cannot cross itself, so the best from a cell does not depend on the way "
        "there. Work it out once, and keep it. BFS serves only if a cell waits to be queued until "
        "all its lower neighbours are done.",
        tempting="A flood uphill from each cell, which skips what it has visited.",
        wrong=rising_path.keeps_a_visited_set,
        right=rising_path.rising_path,
        args=(parse("14/23", int),),
    ),
    Card(
        "A large field has some good cells. How long is the side of the largest square of them?",
        (TABLE,),
        "A square that ends at a cell is one larger than the least of the three that end above it, "
        "to its left, and between those two.",
        tempting="Flood the largest patch, and take the square root of its area.",
        wrong=methods.square_from_area,
        right=methods.largest_square,
        args=(parse("1111/1101/0111", int),),
        given="1 is good.",
    ),
]

UNDOINGS = [
    Card(
        "Can a word be traced through neighbouring letters, with no cell used twice?",
        (BACKTRACKING,),
        "Whether the rest can be spelt depends on the cells that are used already. So mark, "
        "explore and unmark.",
        tempting="A memo of the pairs (cell, place in the word) that have failed.",
        wrong=word_search.memoises_failures,
        right=word_search.exist,
        args=(parse("abc/bbx"), "bbbc"),
        given="The word is bbbc.",
    ),
    Card(
        "On a small board, how many routes join two cells, moving any way but using no cell twice?",
        (BACKTRACKING,),
        "The ways to finish from a cell depend on the path behind it, so no count can be reused.",
        tempting="A memo of the number of routes from each cell.",
        wrong=methods.count_with_memo,
        right=methods.count_every_route,
        args=(["S..", "...", "..G"],),
    ),
    Card(
        "A miner starts anywhere in a small mine, and never steps on an empty cell or on one that "
        "she has left. What is the most gold that she can collect?",
        (BACKTRACKING,),
        "She walks one path, which cannot take in every branch. Try each path, and undo its marks.",
        tempting="Flood each seam, and add up its gold.",
        wrong=methods.whole_seam,
        right=methods.richest_walk,
        args=(parse("030/412/050", int),),
    ),
    Card(
        "List the ways to put a queen in each row of a small board, with none attacking another.",
        (BACKTRACKING,),
        "A square that is safe now may leave a later row with none, so a choice must be undone.",
        tempting="Loops that put each queen on the first safe square of her row.",
        wrong=methods.queens_first_fit,
        right=methods.queens_by_backtracking,
        args=(["...."] * 4,),
        given="The picture shows the first way that each finds.",
    ),
]

LOOPS = [
    Card(
        "A lamp shines along its row and its column, as far as a wall. Which cells are lit?",
        (SCAN,),
        "Light does not turn corners, so there is nothing to search. Walk four straight lines.",
        tempting="A flood from the lamp.",
        wrong=methods.lit_by_flood,
        right=methods.lit_by_rays,
        args=(["....", ".L#.", "...."],),
        given="L is the lamp, and * is lit.",
    ),
]

CARDS = [*FLOODS, *RINGS, *STATES, *HEAPS, *TABLES, *UNDOINGS, *LOOPS]
