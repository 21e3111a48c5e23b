"""The searches behind the maze and the islands, as in 09_flood_fill and 10_shortest_paths.

The lessons search rows of cells. These take only the cells that may be entered, so they need no
test for the edge of the board.
"""

import heapq
from collections import deque
from collections.abc import Collection, Mapping

from puzzlekit.grid import Cell

Moves = tuple[tuple[int, int], ...]
SIDES: Moves = (-1, 0), (0, 1), (1, 0), (0, -1)
CORNERS: Moves = (-1, -1), (-1, 1), (1, 1), (1, -1)


def fewest_steps(cells: Collection[Cell], start: Cell, moves: Moves = SIDES) -> dict[Cell, int]:
    """The fewest steps from `start` to each cell that it can reach, by breadth-first search.

    >>> fewest_steps({(0, 0), (0, 1), (0, 3)}, (0, 0))
    {(0, 0): 0, (0, 1): 1}
    """
    steps, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for near in _around(cell, cells, moves):
            if near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def least_costs(prices: Mapping[Cell, int], start: Cell) -> dict[Cell, int]:
    """The least cost of reaching each cell, by Dijkstra's algorithm. A price is paid on entering.

    >>> least_costs({(0, 0): 1, (0, 1): 5, (0, 2): 1}, (0, 0))
    {(0, 0): 0, (0, 1): 5, (0, 2): 6}
    """
    costs: dict[Cell, int] = {}
    heap = [(0, start)]
    while heap:
        cost, cell = heapq.heappop(heap)
        if cell not in costs:
            costs[cell] = cost
            for near in _around(cell, prices):
                heapq.heappush(heap, (cost + prices[near], near))
    return costs


def route(distances: Mapping[Cell, int], goal: Cell) -> list[Cell]:
    """A best route from the start to `goal`, read back from either search. Empty if there is none.

    A cell has the same price from every side, so its nearest neighbour is the way that we came.
    """
    if goal not in distances:
        return []
    cells = [goal]
    while distances[cells[-1]] > 0:
        cells.append(min(_around(cells[-1], distances), key=lambda near: distances[near]))
    return cells[::-1]


def islands(land: Collection[Cell], moves: Moves = SIDES) -> list[set[Cell]]:
    """The cells of each island, in the order in which a scan of the rows meets them.

    >>> islands({(0, 0), (1, 1)})
    [{(0, 0)}, {(1, 1)}]
    """
    found: list[set[Cell]] = []
    seen: set[Cell] = set()
    for cell in sorted(land):
        if cell not in seen:
            found.append(set(fewest_steps(land, cell, moves)))
            seen |= found[-1]
    return found


def _around(cell: Cell, cells: Collection[Cell], moves: Moves = SIDES) -> list[Cell]:
    r, c = cell
    return [(r + dr, c + dc) for dr, dc in moves if (r + dr, c + dc) in cells]
