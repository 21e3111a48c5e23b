"""An exercise: a model answer and examples, and anything else that its problem needs."""

import copy
import inspect
import marshal
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, wraps
from itertools import product
from typing import Any, Literal, NamedTuple

from puzzlekit import runner
from puzzlekit.judge import source_text
from puzzlekit.judge.arg_types import Args, ArgType
from puzzlekit.judge.infer_arg_types import infer_types
from puzzlekit.judge.interview_script import Script
from puzzlekit.show import Picture
from puzzlekit.show.templates import render

LEVELS = "warm-up", "easy", "medium", "hard"
EXAMPLE_BUDGET, REFERENCE_BUDGET = 2_000_000, 300_000  # steps

Function = Callable[..., Any]


class Fault(NamedTuple):
    """What is wrong with an answer. `text` completes "Your function ..."."""

    text: str
    picture: Picture | None = None


class Finding(NamedTuple):
    """What an audit found over many calls on `args`: a fault, or only that they are `slow`."""

    args: Args
    text: str
    mistake: Function | None = None
    slow: bool = False


class Growth(NamedTuple):
    """Inputs that show how the work grows: `make(n)` for each n in `sizes`. `what` explains n."""

    what: str
    sizes: tuple[int, ...]
    make: Callable[[int], Args]


@dataclass(frozen=True, eq=False, repr=False)
class Exercise:
    """A problem to check answers against. It needs only a right answer, however slow, and examples.

    `examples` is a list of argument tuples, from which further inputs are varied. `valid(*args)`
    says whether an input meets the problem's constraints. `generate(rng)` makes inputs instead.
    `judge(answer, *args)` is for a problem with several right answers: it gives True, or else False
    or the reason. docs/adding.md describes the other fields.

    >>> def largest(grid): return max(map(max, grid))
    >>> Exercise(largest, examples=[([[1, 5], [3, 2]],)])
    <Exercise: largest>
    """

    model: Function
    examples: Sequence[Args]
    _: KW_ONLY
    # The inputs
    valid: Callable[..., object] | None = None
    generate: Function | None = None
    traps: Callable[[], Iterable[Args]] = tuple
    runs: Sequence[tuple[int, int]] | None = None
    bait: Callable[[Any], Iterable[Args]] | None = None  # inputs that hold a reader's constant
    kinds: Mapping[str, ArgType] = field(default_factory=dict)
    mend: Callable[..., Args] | None = None  # repairs an input after it has been shrunk
    # The verdict
    judge: Function | None = None
    any_order: bool = False
    output: Literal["result", "argument", "both"] | None = None
    reads_only: bool = False
    must_finish: bool = False
    audit: Callable[[Callable[[Args, int], list]], Finding | None] | None = None
    growth: Growth | None = None
    mistakes: Sequence[Function] = ()
    slow_methods: Sequence[Function] = ()
    oracle: Function | None = None
    draw: Callable[..., Picture | None] | None = None
    in_interview: Mapping[str, Any] = field(default_factory=dict)
    # The page
    name: str = ""
    statement: str = ""
    title: str = ""
    number: int | None = None
    level: str = "medium"
    technique: str = ""
    lesson: str = ""
    place: int = 0
    hints: Sequence[str] = ()
    complexity: str = ""
    script: Script | None = None  # of the mock interview that is built around this exercise

    def __post_init__(self) -> None:
        vars(self)["model"] = runner.callable_of(self.model)
        for role in "valid", "generate", "judge":
            given = getattr(self, role)
            if given is not None and not callable(given):
                raise TypeError(f"{role} must be a function or None, not {given!r:.40}")
        if not isinstance(self.examples, (list, tuple)) or not self.examples:
            raise ValueError("examples must be a list of one or more tuples, such as [(grid, k)]")
        examples = [self.as_arguments(example) for example in copy.deepcopy(self.examples)]
        vars(self).update(examples=examples, name=self.name or self.function)

    def as_arguments(self, given: Any) -> Args:
        """`given` as a tuple that the model can be called with. One argument needs no tuple."""
        if not isinstance(given, tuple):
            given = (given,)
        try:
            self._signature.bind(*given)
        except TypeError as error:
            wanted = f"a tuple of the arguments ({', '.join(self._signature.parameters)})"
            raise TypeError(f"an input is {wanted}, but for {given!r:.60}: {error}") from None
        return given

    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.model)

    @property
    def function(self) -> str:
        """The name of the function to write."""
        name = getattr(self.model, "__name__", "")
        return name if name.isidentifier() else "your_problem"

    @cached_property
    def parameters(self) -> list[str]:
        """The names of the arguments that the examples give."""
        count = len(self.examples[0])
        spare = [f"argument_{i + 1}" for i in range(len(self._signature.parameters), count)]
        return [*self._signature.parameters, *spare][:count]

    @cached_property
    def argument_types(self) -> list[ArgType]:
        """What each argument is: as `kinds` says, or else as the examples suggest."""
        whole = [args for args in self.examples if len(args) >= len(self.parameters)]
        inferred = infer_types(self.parameters, whole)
        return [self.kinds.get(name, kind) for name, kind in zip(self.parameters, inferred)]

    @cached_property
    def output_position(self) -> int:
        """The position of the argument that an in-place answer changes."""
        changeable = (i for i, x in enumerate(self.examples[0]) if hasattr(x, "__setitem__"))
        return next(changeable, 0)

    @cached_property
    def answers_in(self) -> str:
        """`output`, or else "argument" if the model returns None and changes what it was given."""
        if self.output:
            return self.output
        afters, outcomes = zip(*self._model_on_examples)
        returns_none = all(outcome.result is None for outcome in outcomes)
        return "argument" if returns_none and repr([*afters]) != repr(self.examples) else "result"

    @cached_property
    def reference_budget(self) -> int:
        """The steps that a reader's model may take on one input. Hard examples allow it more."""
        return max(REFERENCE_BUDGET, *(2 * outcome.steps for _, outcome in self._model_on_examples))

    @cached_property
    def _model_on_examples(self) -> list[tuple[Args, runner.Outcome]]:
        """For each example, the arguments after the model's call, and how that call ended."""
        copies = map(self.copy, self.examples)
        with runner.seeded(0):
            return [(x, runner.run(runner.fresh(self.model), x, EXAMPLE_BUDGET)) for x in copies]

    @property
    def has_our_model(self) -> bool:
        return (getattr(self.model, "__module__", None) or "").startswith("puzzlekit.exercises.")

    @property
    def is_in_the_course(self) -> bool:
        return bool(self.statement) and self.has_our_model

    @property
    def has_constraints(self) -> bool:
        """Do we know which inputs the problem allows?"""
        return bool(self.valid or self.generate or self.is_in_the_course)

    @cached_property
    def _is_plain(self) -> bool:
        with suppress(ValueError):
            return repr(marshal.loads(marshal.dumps([*self.examples]))) == repr(self.examples)
        return False

    def copy(self, args: Args) -> Args:
        """A deep copy. Marshal's format 2 is fast, and shares no objects, which exposes `is`."""
        if self._is_plain:
            with suppress(ValueError):
                return marshal.loads(marshal.dumps(args, 2))
        return copy.deepcopy(args)

    @property
    def answer(self) -> str:
        """The model answer's source, with all that it needs in order to run."""
        return source_text.standing_alone(self.model)

    @property
    def stub(self) -> str:
        """The source of a function with the right name and arguments, and no body."""
        given = list(self._signature.parameters.values())[: len(self.parameters)]
        return f"def {self.function}{self._signature.replace(parameters=given)}:\n    ...\n"

    @property
    def url(self) -> str:
        """The problem's page on LeetCode, if it has a number."""
        slug = re.sub(r"[^a-z0-9 -]", "", self.title.lower()).replace(" ", "-")
        return f"https://leetcode.com/problems/{slug}/" if self.number and slug else ""

    def __repr__(self) -> str:
        level = f" ({self.level})" if self.statement else ""
        return f"<Exercise: {self.name}{level}>"

    def _repr_markdown_(self) -> str | None:
        return render("judge/exercise.md", exercise=self) if self.statement else None

    def worked_example(self) -> str:
        """The first example as a call, and under it a comment with the model's answer."""
        args = self.examples[0]
        with runner.seeded(1):
            result = self.model(*(after := self.copy(args)))
        if self.answers_in == "argument":
            position = self.output_position
            result = f"{self.parameters[position]} becomes {after[position]}"
        chance = " (one of many right answers)" if "random." in self.answer else ""
        return f"{self.function}({source_text.arguments(args)})\n# {result}{chance}"


def versions(**choices: Iterable[Any]) -> Callable[[Function], Function]:
    """Decorate a mistake whose answers depend on details, such as the order of the directions.

    The mistake is tried with every combination of these values for its keyword arguments.
    """

    def version(mistake: Function, values: tuple) -> Function:
        keywords = dict(zip(choices, values))
        return wraps(mistake)(lambda *args: mistake(*args, **keywords))  # a partial would be copied

    def decorate(mistake: Function) -> Function:
        vars(mistake)["versions"] = [version(mistake, x) for x in product(*choices.values())]
        return mistake

    return decorate
