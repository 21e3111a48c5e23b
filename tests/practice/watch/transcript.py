"""The golden transcripts: what `watch` records at every step of each program and model answer.

After a change to `watch`, to a program or to a model answer, write them again and read the diff:

    python -m tests.practice.watch.transcript [NAME ...]

With `--check`, it only compares them. That needs no pytest, so it suits a new version of Python.

A row lists some steps, and then what the last of them has to report:

    dfs:1 2 3^        lines 1, 2 and 3 below the first line of `dfs`. The step with ^ is a return
    read (0,1)        the line reads this cell of the board. `write` is the same for a write
    dp = 1 1/1 0      a table appears, or changes its shape
    dp[1,1] = 2       a cell of a table has changed since the step before
    q: (0,0) (0,1)    all the cells of a collection, in order
    q: -(0,0) +(1,0)  a collection has lost one cell, and gained another at its end
    path: +(1,0)      the same for the cells on the call stack
    q gone            the variable is out of scope
"""

import copy
import difflib
import platform
import re
import sys
from pathlib import Path

from puzzlekit import practice
from tests.practice.watch import programs

FOLDER = Path(__file__).with_name("transcripts")
CALLS = {f"programs/{name}": call for name, call in programs.RUNS.items()}
CALLS |= {f"answers/{x.name}": (x.model, x.examples[0]) for x in practice.exercises()}
STEPS_IN_A_ROW = 20


def transcript(name):
    function, args = CALLS[name]
    trace = practice.watch(copy.deepcopy(function), *args)
    rows, lines, before = [], [], None
    for step in trace.steps:
        lines.append(line_of(step, before))
        reports = list(reports_of(step, before))
        if reports or len(lines) == STEPS_IN_A_ROW or step is trace.steps[-1]:
            rows.append(" | ".join([" ".join(lines), *reports]))
            lines = []
        before = step
    message = re.sub(r" at line \d+", "", trace.message)
    return "\n".join([f"{len(trace.steps)} steps. {message}", *rows, ""])


def line_of(step, before):
    """Lines are counted from the start of the function, so moving a function changes nothing."""
    call = step.stack[-1]
    name = "" if before and before.stack[-1] is call else f"{call.name}:"
    return f"{name}{step.line - call.code.co_firstlineno}{'' if step.returned is None else '^'}"


def reports_of(step, before):
    tables, cells, path = (before.tables, before.cells, before.path) if before else ({}, {}, ())
    for name in sorted({*tables, *cells} - {*step.tables, *step.cells}):
        yield f"{name} gone"
    for name, rows in sorted(step.tables.items()):
        yield from table_changes(name, tables.get(name), rows)
    for name, now in sorted(step.cells.items()):
        is_set = step.variables[name].kind in (set, frozenset)
        yield from cell_changes(name, cells.get(name), now, is_set)
    yield from cell_changes("path", path, step.path, is_set=False)
    if step.reads:
        yield f"read {listed(step.reads)}"
    if step.writes:
        yield f"write {listed(step.writes)}"


def table_changes(name, old, new):
    if old is new:
        return
    if old and [*map(len, old)] == [*map(len, new)]:
        cells = [(r, c) for r, row in enumerate(new) for c in range(len(row))]
        changed = [(r, c) for r, c in cells if text(old[r][c]) != text(new[r][c])]
        if len(changed) <= 3:
            yield from (f"{name}[{r},{c}] = {text(new[r][c])}" for r, c in changed)
            return
    yield f"{name} = " + "/".join(" ".join(map(text, row)) for row in new)


def cell_changes(name, old, new, is_set):
    """The order of a set is left out, since Python does not promise any."""
    in_order = sorted if is_set else list
    if old is not None and in_order(old) == in_order(new):
        return
    removed = in_order(cell for cell in old or () if cell not in new)
    added = in_order(cell for cell in new if cell not in (old or ()))
    kept = [cell for cell in old or () if cell in new]
    if kept and in_order(kept + added) == in_order(new):
        yield f"{name}: " + f"{listed(removed, '-')} {listed(added, '+')}".strip()
    else:
        yield f"{name}: {listed(in_order(new)) or 'empty'}"


def listed(cells, sign=""):
    return " ".join(f"{sign}({r},{c})" for r, c in cells)


def text(value):
    if isinstance(value, tuple):
        is_set = getattr(value, "kind", None) in (set, frozenset)
        return f"({','.join((sorted if is_set else list)(map(text, value)))})"
    return "_" if value is None else str(value)


def write(names):
    """Write the transcripts with these names, or all. Delete those whose program is gone."""
    for path in FOLDER.glob("*/*.txt"):
        if f"{path.parent.name}/{path.stem}" not in CALLS:
            path.unlink()
    if unknown := set(names) - {Path(name).name for name in CALLS}:
        sys.exit(f"There is no program or exercise called {', '.join(sorted(unknown))}.")
    for name in CALLS:
        if not names or Path(name).name in names:
            path = FOLDER / f"{name}.txt"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(transcript(name), encoding="utf-8", newline="\n")


def check():
    """Print each difference from the stored transcripts, and return how many of them differ."""
    different = 0
    for name in CALLS:
        stored = (FOLDER / f"{name}.txt").read_text("utf-8").splitlines(keepends=True)
        now = transcript(name).splitlines(keepends=True)
        sys.stdout.writelines(difflib.unified_diff(stored, now, name, "now", n=0))
        different += stored != now
    print(f"Python {platform.python_version()}: {different} of {len(CALLS)} transcripts differ.")
    return different


if __name__ == "__main__":
    sys.exit(check() > 0 if sys.argv[1:] == ["--check"] else write(sys.argv[1:]))
