import itertools
import random
import sys

import pytest

from puzzlekit import tracing


def add_up(n):
    total = 0
    for i in range(n):
        total += i
    return total


def spin():
    while True:
        pass


def spin_on_one_line():
    while True: pass  # fmt: skip  # noqa: E701


def swallow_everything():
    while True:
        try:
            add_up(50)
        except:  # noqa: E722
            continue


def swallow_twice():
    while True:
        try:  # noqa: SIM105
            swallow_everything()
        except BaseException:
            pass


def swallow_and_answer():
    try:
        spin()
    except:  # noqa: E722
        return True


def yield_for_ever():
    while True:
        yield 0


def count_for_ever():
    return sum(1 for _ in itertools.count())


def test_a_call_gives_its_result_and_counts_its_lines():
    outcome = tracing.run(add_up, [3], budget=100)
    assert (outcome.result, outcome.lines, outcome.problem, outcome.stopped) == (3, 9, "", False)


def test_a_library_call_is_a_step_but_not_a_line():
    outcome = tracing.run(lambda: random.Random(0).randint(1, 6), [], budget=100)
    assert outcome.lines == 1 and outcome.steps > 2


def test_the_budget_is_exact():
    """There are nine lines to run, and one call."""
    assert [tracing.run(add_up, [3], budget).stopped for budget in (9, 10)] == [True, False]


@pytest.mark.parametrize(
    "endless",
    [
        spin,
        spin_on_one_line,
        swallow_everything,
        swallow_twice,
        swallow_and_answer,
        yield_for_ever,
        count_for_ever,
    ],
)
@pytest.mark.parametrize("budget", range(1_000, 1_004))
def test_an_endless_loop_is_stopped_with_no_result(endless, budget):
    outcome = tracing.run(endless, [], budget)
    assert outcome.stopped and outcome.result is None and "did not finish" in outcome.problem


@pytest.mark.parametrize("caught", [KeyError, Exception, BaseException])
def test_endless_recursion_is_stopped_even_if_the_reader_catches_its_error(caught):
    def descend():
        try:
            return descend() or descend()
        except caught:
            return False

    limit, outcome = sys.getrecursionlimit(), tracing.run(descend, [], budget=10**6)
    assert outcome.too_deep and outcome.result is None and "RecursionError" in outcome.problem
    assert sys.getrecursionlimit() == limit


def test_a_loop_whose_steps_get_ever_slower_is_stopped_by_the_clock():
    def square():
        n = 3
        while True:
            n *= n

    outcome = tracing.run(square, [], budget=10**9, seconds=0.02)
    assert outcome.stopped and outcome.lines < 100


def test_an_exception_is_placed_at_the_readers_line_not_the_librarys():
    def choose():
        return random.choice([])

    problem = tracing.run(choose, [], budget=100).problem
    assert problem.startswith("raised IndexError")
    assert problem.endswith(
        f"line {choose.__code__.co_firstlineno + 1} of choose: return random.choice([])"
    )


def test_an_interrupt_from_the_keyboard_gets_through():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tracing.run(interrupted, [], budget=100)


def test_printing_is_kept_and_a_flood_is_cut(capsys):
    assert tracing.run(print, ["hello"], budget=100).printed == "hello\n"
    flood = tracing.run(lambda: [print(i, file=sys.stderr) for i in range(9_999)], [], 10**6)
    assert flood.printed.endswith("(output cut short)") and len(flood.printed) < 2_100
    assert capsys.readouterr() == ("", "")


def test_a_generator_is_run_to_its_end():
    assert tracing.run(lambda: (i for i in range(3)), [], budget=100).result == [0, 1, 2]


def test_the_observer_hears_only_the_readers_code():
    heard = []
    tracing.run(lambda: random.randint(1, 6), [], 100, lambda _, event, __: heard.append(event))
    assert heard == ["call", "line", "return"]


@pytest.mark.parametrize("function", [lambda: 1, spin, swallow_everything, sys.exit])
def test_another_tracer_is_put_back(function):
    def other(frame, event, arg):
        return None

    before = sys.gettrace()
    sys.settrace(other)
    try:
        tracing.run(function, [], budget=1_000)
        assert sys.gettrace() is other
    finally:
        sys.settrace(before)


def test_seeding_repeats_the_draws_and_restores_the_state_even_after_an_error():
    state = random.getstate()
    with pytest.raises(LookupError), tracing.seeded(7):
        assert random.random() == random.Random(7).random()
        raise LookupError
    assert random.getstate() == state


@pytest.mark.parametrize("function", [spin, spin_on_one_line, lambda: False, lambda x: x, len])
def test_a_body_that_does_anything_is_no_stub(function):
    assert not tracing.is_stub(function)
