"""How `watch` scales with the board: to its first picture, and for a move of its slider.

Each board but the smallest fills the 3,000 steps that a trace records.
"""

import statistics
import time
import tracemalloc
from collections import deque

from puzzlekit import practice


def distances(maze):
    n = len(maze)
    dist = [[-1] * n for _ in range(n)]
    dist[0][0], queue = 0, deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < n and not maze[nr][nc] and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist[-1][-1]


def shown(side):
    maze = [[int(r % 3 == 1 and c % 4 == 1) for c in range(side)] for r in range(side)]
    trace = practice.watch(distances, maze)
    trace._repr_mimebundle_()
    return trace


def first_picture(side):
    """The seconds of processor time, and the most bytes that Python held."""
    start = time.process_time()
    shown(side).close()
    seconds = time.process_time() - start
    tracemalloc.start()
    shown(side).close()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def slider_move(side):
    """The median seconds that the kernel takes, over moves to all parts of the trace."""
    trace, times = shown(side), []
    for n in range(1, len(trace.steps), len(trace.steps) // 40):
        start = time.process_time()
        trace._stepper._slider.value = n
        times.append(time.process_time() - start)
    trace.close()
    return statistics.median(times)


def watching():
    shown(4).close()  # load the fonts
    for small, large in (6, 19), (20, 64):
        (time_1, memory_1), (time_2, memory_2) = first_picture(small), first_picture(large)
        print(
            f"First picture of a BFS, {small}×{small} to {large}×{large}:",
            f"{time_1:.1f} s to {time_2:.1f} s, {time_2 / time_1:.1f} times;",
            f"{memory_1 / 1e6:.0f} MB to {memory_2 / 1e6:.0f} MB, {memory_2 / memory_1:.1f} times",
            "(at most 12)",
        )
    small, large = slider_move(6), slider_move(30)
    print(
        f"A move of the slider, 6×6 to 30×30: {small * 1000:.0f} ms to {large * 1000:.0f} ms,",
        f"{large / small:.1f} times (at most 3)",
    )
