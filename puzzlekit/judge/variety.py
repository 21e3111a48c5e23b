"""How much the answers have varied so far, and which inputs to change next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from random import Random

from puzzlekit.judge import inputs
from puzzlekit.judge.arg_types import Args, GridArg
from puzzlekit.judge.exercise import Exercise
from puzzlekit.judge.verdicts import JudgedCall

ENOUGH = 10  # inputs whose answer is not the most common one


class Variety:
    """The calls that have passed, grouped by their answer and by the work that they took.

    Most random inputs have the same answer, and take little work. To find an input to change, we
    first choose a group. So a rare answer or a long search is chosen as often as a common one.
    """

    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.rng = exercise, Random(0)
        self.answers: Counter[str] = Counter()  # to the inputs other than the examples
        self._examples = set(map(repr, exercise.examples))
        self.start_again()

    def start_again(self) -> None:
        """Go back to changing the examples."""
        examples = [(0, args) for args in self.exercise.examples]
        self._groups: dict[tuple, list[tuple[int, Args]]] = {(): examples}  # pairs (steps, input)

    def add(self, made: JudgedCall) -> None:
        answer = repr(made.answer if self.exercise.judge else made.expected)
        if isinstance(made.answer, list) and answer in map(repr, made.args):
            answer = "the unchanged input"
        if repr(made.args) not in self._examples:
            self.answers[answer] += 1
        key = answer, made.outcome.steps.bit_length(), made.model_steps.bit_length()
        self._groups.setdefault(key, []).append((made.outcome.steps, made.args))

    def is_enough(self) -> bool:
        """Would a function fail if it knew the examples, and gave one answer to all else?"""
        total = self.answers.total()
        uncommon = total - max(self.answers.values(), default=0)
        return uncommon > min(ENOUGH - 1, total // 4)

    def changes(self, exercise: Exercise) -> Iterator[Args]:
        """Endless inputs, each a few small changes away from an input that has been tried."""
        rng = self.rng
        while True:
            picks = [rng.choice(group) for group in rng.choices(list(self._groups.values()), k=3)]
            _, args = max(picks, key=itemgetter(0))  # more work means more chances to go wrong
            for _ in range(rng.choice([1, 1, 2, 3])):
                args = inputs.changed(exercise, args, rng)
            yield args

    def with_more_values(self) -> Exercise | None:
        """The exercise with 0 among a grid's whole numbers, if that adds anything.

        If the answers have hardly varied, a few larger numbers are added too.
        """
        exercise, wider = self.exercise, {}
        for name, grid in zip(exercise.parameters, exercise.argument_types):
            if isinstance(grid, GridArg) and {type(value) for value in grid.values} == {int}:
                larger = [] if self.is_enough() else [max(grid.values) + i for i in range(1, 9)]
                if new := {0, *larger} - set(grid.values):
                    wider[name] = replace(grid, values=sorted([*grid.values, *new], key=abs))
        return replace(exercise, kinds={**exercise.kinds, **wider}) if wider else None
