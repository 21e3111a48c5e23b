"""State that is kept in another library's container is named, and put back."""

from array import array
from collections import UserList
from queue import Queue

import numpy as np
import pytest

from puzzlekit import practice, runner

CONTAINERS = {
    "array": (lambda: np.zeros(1), "seen[0] += 1", "seen[0]"),
    "bytearray": (lambda: bytearray(1), "seen[0] = min(seen[0] + 1, 9)", "seen[0]"),
    "typed array": (lambda: array("i", [1000]), "seen[0] += 1", "seen[0] - 1000"),
    "UserList": (UserList, "seen.append(1)", "len(seen)"),
    "Queue": (Queue, "seen.put(1)", "seen.qsize()"),
}


@pytest.mark.parametrize("kind", CONTAINERS)
def test_state_in_a_librarys_container_is_named_and_put_back(kind):
    make, change, calls = CONTAINERS[kind]
    names = {"seen": make(), "model": practice.exercise("count_islands").model}
    exec(f"def f(grid):\n    {change}\n    return model(grid) + ({calls} > 1)", names)
    report = practice.check("count_islands", names["f"])
    assert not report.passed and "between calls in seen" in report.message
    assert eval(calls, names) == 0


def test_the_caches_that_a_function_can_call_are_found():
    names = {}
    exec("import functools\n@functools.cache\ndef g(): pass\ndef f(): g()", names)
    assert runner.caches(names["f"]) == runner.caches(names["g"]) == [names["g"]]
