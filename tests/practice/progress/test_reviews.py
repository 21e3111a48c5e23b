"""What is solved and due, and the page that shows it."""

import json
from datetime import date, datetime

import pytest
from bs4 import BeautifulSoup

from puzzlekit import exercises, practice
from puzzlekit.practice import _progress
from puzzlekit.practice._progress import file
from puzzlekit.practice._progress.records import Attempt
from tests.practice.progress.history import RIGHT, day, past

PASS, FAIL, SLOW = {}, {"passed": False}, {"too_slow": True}


def first_due():
    """The first day on which anything is due."""
    return next(n for n in range(1000) if practice.progress(day(n)).due)


def page(n=0):
    return BeautifulSoup(practice.progress(day(n))._repr_html_(), "html.parser")


def section(title, n=0):
    heading = page(n).find("b", string=title)
    return heading and heading.parent.find_next_sibling()


def test_nothing_is_due_on_the_day_that_it_was_solved(written):
    practice.submit("neighbours", written(RIGHT))
    assert practice.progress().due == []
    assert practice.progress(date.max).due == ["neighbours"]


@pytest.mark.parametrize(
    "sitting, due", [([PASS], 2), ([PASS, FAIL], 2), ([FAIL, PASS], 1), ([SLOW], 1)]
)
def test_a_struggle_comes_back_sooner(sitting, due):
    for verdict in sitting:
        past(0, **verdict)
    assert first_due() == due and practice.progress().solved == ["neighbours"]


def test_reviews_that_go_well_grow_further_apart():
    days = [0]
    for _ in range(3):
        past(days[-1])
        days.append(first_due())
    assert days == [0, 2, 13, 59]


def test_a_failed_review_stays_solved_and_due_until_it_is_passed():
    past(0)
    past(2, **FAIL)
    assert first_due() == 2 and practice.progress().solved == ["neighbours"]
    past(3)
    assert 3 < first_due() < 13


def test_a_review_that_is_too_slow_comes_back_the_next_day_and_is_marked():
    past(0)
    past(2, **SLOW)
    assert first_due() == 3 and "neighbours (too slow)" in section("Solved, by technique").text


def test_what_was_never_passed_is_never_due_and_does_not_shorten_the_first_interval():
    past(0, **FAIL)
    assert practice.progress(date.max).due == []
    past(5)
    assert first_due() == 7


@pytest.mark.parametrize("clock", ["00:10+13:00", "23:50-11:00", "12:00"])
def test_days_are_those_of_the_readers_clock(clock):
    when = datetime.fromisoformat(f"{day(0)}T{clock}")
    file.append(file.location(), Attempt("neighbours", when, True))
    assert first_due() == 2


def test_the_longest_overdue_comes_first_whatever_the_order_of_the_lines():
    for n, name in (9, "neighbours"), (20, "deal"), (0, "deal"), (3, "fall"):
        past(n, name)
    assert practice.progress(datetime(2030, 1, 21, 8)).due == ["fall", "neighbours"]


def test_today_must_be_a_date():
    with pytest.raises(TypeError, match="today must be a datetime.date or None, not '2030-01-01'"):
        practice.progress("2030-01-01")


def test_day_one_points_to_the_first_lesson_and_is_the_same_on_any_date():
    assert section("Next").a["href"] == "00_start.ipynb"
    assert page(0) == page(99) and not page().button and not page().details


def test_next_is_what_was_left_unsolved_and_then_three_more():
    first, second, *rest = [each.name for each in practice.exercises()]
    past(0, first)
    past(0, second, **FAIL)
    assert [code.text for code in section("Next")("code")] == [second, *rest[:3]]
    assert len(section("Next")("button")) == 1 and "1 attempt so far" in section("Next").text


def test_next_goes_on_from_the_readers_lesson_whatever_they_review_or_sit():
    past(0, "count_paths")
    past(1, "count_islands")
    past(1, "surrounded_regions", **FAIL)
    past(2, "count_paths", review="today")
    past(2, "word_search", interview=True)
    names = [code.text for code in section("Next", 2)("code")]
    assert names == ["surrounded_regions", "flood_fill", "largest_island", "two_oceans"]


def test_next_comes_round_to_the_lessons_that_were_skipped():
    past(0, "rising_path")
    names = [code.text for code in section("Next")("code")]
    assert names == ["unique_paths", "cheapest_path", "neighbours"]


def test_code_in_an_earlier_answers_mistake_is_shown_as_code():
    past(0, **FAIL, mistake="`r` may be -1")
    assert "<code>r</code> may be -1" in str(section("Earlier answers"))


def test_an_interviews_problem_is_not_given_away_before_it_is_met(monkeypatch):
    model = practice.exercise("spells").model
    examples = practice.exercise("spells").examples
    secret = practice.Exercise(model, examples, name="secret", technique="a rare trick")
    monkeypatch.setattr(exercises, "listed", lambda: (secret,))
    assert "secret" not in str(page()) and "a rare trick" not in str(page())
    _progress.keep_round("secret", 30, {"passed": False, "questions": "3 of 4"})
    assert "secret" in section("Next").text and "a rare trick" in page().text
    assert "passed: no; questions: 3 of 4" in section("Interview rounds").text


def test_only_a_mistake_that_was_made_again_is_listed():
    past(0, "spells", **FAIL, mistake="a cell is used twice")
    past(0, "deal", **FAIL, mistake="a slip")
    assert not section("Mistakes that you repeat")
    past(1, "word_search", **FAIL, mistake="a cell is used twice")
    cells = [cell.text for cell in section("Mistakes that you repeat", 2)("td")]
    assert cells[1:] == ["a cell is used twice", "spells, word_search", "most recently yesterday"]


def test_answers_are_folded_and_the_last_right_one_is_never_crowded_out():
    past(0, source="the right one")
    for n in range(30):
        past(1, **FAIL, source=f"try {n}")
    shown = page()("pre")
    assert [each.text for each in shown] == [f"try {n}" for n in range(29, 24, -1)] + [
        "the right one"
    ]
    assert all(each.find_parent("details") for each in shown) and not page().select("[open]")
    assert "And 25 more" in page().text


def test_the_readers_text_stays_text():
    text = "<i>a</i> & `<i>`"
    for own in True, False:
        past(0, text, own=own, mistake=text, source=text)
    _progress.keep_round(text, 1, {text: text})
    assert not page().i and page().pre.text == text


def test_the_button_of_a_review_holds_that_days_blank_cell():
    past(0, source=RIGHT)
    arguments = json.loads(section("Due for review", 2).button["data-commandlinker-args"])
    assert arguments["args"]["text"].endswith('neighbours, review="2030-01-03")')


def test_every_blank_cell_has_the_statement_and_no_answer_and_runs_without_effect():
    for exercise in practice.exercises():
        cell = practice.progress().stub(exercise.name)
        comments = [line[1:] for line in cell.splitlines() if line.startswith("#")]
        assert " ".join(exercise.statement.split()) in " ".join(" ".join(comments).split())
        assert exercise.stub in cell and cell.count("def ") == 1
        exec(cell, {"practice": practice})
    assert practice.progress().attempts == []


def test_a_blank_cell_supplies_the_function_that_its_statement_says_to_use():
    exec(practice.progress().stub("is_deadlocked"), names := {"practice": practice})
    assert names["can_link"]([[1, 1]], (0, 0), (0, 1))
    assert ".model" not in practice.progress().stub("can_link")
