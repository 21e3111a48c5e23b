"""A dict keyed by a cell and one thing more, such as `dist[r, c, k]`, as a table for each k."""

from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice._watch.frozen import SCALARS, Frozen
from puzzlekit.practice._watch.placing import PLAIN
from puzzlekit.practice._watch.records import Place, Recording
from puzzlekit.practice._watch.variables import Variable
from puzzlekit.runner import brief

MOST_LAYERS = 3


def layers_of(whole: Variable, recording: Recording) -> list[Variable]:
    """Its layers, if it has a few. They join the recording, as if the code had made them."""
    places = _places(whole)
    names = dict.fromkeys(place.name for place in places.values())
    if len(names) > MOST_LAYERS:
        return []
    layers = [_layer(whole, name, places) for name in names]
    for layer in layers:
        changes, state = dict(layer.history), layer.states[0]
        for n, step in enumerate(recording.steps):
            state = changes.get(n, state)
            if whole.name in step.variables:
                step.variables[layer.name] = state
        if whole.name in recording.last and not recording.capped:
            recording.last[layer.name] = state
    moved = {Place(whole.name, key): place for key, place in places.items()}
    for step in recording.steps if layers else ():
        for i, use in enumerate(step.uses):
            origins = use.origins and frozenset(moved.get(x, x) for x in use.origins)
            step.uses[i] = use._replace(place=moved.get(use.place, use.place), origins=origins)
    return layers


def _places(whole: Variable) -> dict[Any, Place]:
    """The layer and the cell of each key."""
    placing, places = whole.placing, {}
    if not (whole.is_keyed and not whole.is_table and placing and placing.is_plain):
        return {}
    for key in dict.fromkeys(key for state in whole.states for key in state.keys):
        if not (cell := placing.cell(key)) or not all(isinstance(x, SCALARS) for x in key):
            return {}
        parts, i = list(map(brief, key)), placing.slot[0]
        parts[i : i + 2] = "r", "c"
        places[key] = Place(f"{whole.name}[{', '.join(parts)}]", cell)
    return places


def _layer(whole: Variable, name: str, places: dict[Any, Place]) -> Variable:
    layer = Variable(name, whole.is_own, rebound=whole.rebound, whole=whole.name)
    layer.placing, layer.is_settled, layer.is_written = PLAIN, True, whole.is_written
    before: dict[Cell, Any] | None = None
    for n, state in whole.history:
        held = {places[k].cell: x for k, x in zip(state.keys, state) if places[k].name == name}
        if held != before:
            frozen = Frozen(held.values())
            frozen.kind, frozen.keys = dict, tuple(held)
            layer.history.append((n, frozen))
        before = held
    return layer
