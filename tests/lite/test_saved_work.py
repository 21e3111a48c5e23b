"""Answers and progress survive a reload, a second tab and a newer build of the site."""

import json
import os
import time
from datetime import UTC, datetime

import nbformat

from puzzlekit.course import EDITION, is_outdated
from puzzlekit.practice._progress import file
from tests.lite import lite

LESSON = "00_start.ipynb"
SUBMIT = """from puzzlekit import practice
exec(practice.exercise({0!r}).answer)
practice.submit({0!r}, {0})"""


def open_lesson(reader, server):
    """A new tab on the lesson. It does not wait for Python."""
    page = reader.new_page()
    page.goto(server.link(LESSON))
    lite.wait(page, lite.IS_OPEN)
    return page


def write(page, text):
    """Add a cell, and wait until it has been saved, with no key pressed."""
    cell = json.dumps({"cell_type": "code", "source": text})
    page.evaluate(f"void {lite.PANEL}.model.sharedModel.addCell({cell})")
    give_up = time.monotonic() + lite.PATIENCE / 1000
    while text not in str(lite.stored(page, LESSON)):
        assert time.monotonic() < give_up, "the notebook was not saved"
        page.wait_for_timeout(200)


def sources(page):
    return page.evaluate(f"{lite.CELLS}.map(cell => cell.model.sharedModel.getSource())")


def solved(page):
    return [attempt.exercise for attempt in lite.attempts(page)]


def upload(page, path):
    """Upload a file in place of one that exists, and wait until it has been saved."""
    page.evaluate("void jupyterapp.commands.execute('filebrowser:refresh')")
    page.locator(".jp-DirListing-item", has_text=path.name).wait_for()
    with page.expect_file_chooser() as chooser:
        page.get_by_title("Upload Files").click()
    chooser.value.set_files(path)
    watch = """name => jupyterapp.serviceManager.contents.fileChanged.connect(
        (_, {newValue}) => window.isUploaded ||= newValue?.path === name)"""
    page.evaluate(watch, path.name)
    page.get_by_role("button", name="Overwrite").click()
    lite.wait(page, "window.isUploaded")


def download(page, name):
    page.locator(".jp-DirListing-item", has_text=name).click(button="right")
    with page.expect_download() as saved:
        page.get_by_role("menuitem", name="Download", exact=True).click()
    return saved.value.path()


def test_progress_survives_two_tabs_a_reload_and_an_upload(reader, server, tmp_path):
    first, second = reader.new_page(), reader.new_page()
    for page in first, second:
        lite.visit(page, server.link(LESSON))
    assert "passed" in lite.execute(first, SUBMIT.format("neighbours"))

    # The first tab holds the file open, as it was, while the second tab adds to it.
    lite.execute(first, f"held = open({file.NAME!r}, 'a')")
    assert "passed" in lite.execute(second, SUBMIT.format("count_islands"))
    lite.execute(first, "held.close()")
    second.close()
    assert solved(first) == ["neighbours", "count_islands"]

    # This is from an installed copy. It is so large that the upload is cut into chunks.
    long_answer = "# 连连看\n" * 100_000
    installed = tmp_path / file.NAME
    file.append(installed, file.Attempt("flood_fill", datetime.now(UTC), True, source=long_answer))
    upload(first, installed)
    write(first, "my_answer = 1")

    lite.visit(first, first.url)
    assert sources(first)[-1] == "my_answer = 1"
    in_python = "from puzzlekit import practice\nlen(practice.progress().attempts)"
    assert lite.execute(first, in_python) == "3"
    attempts = file.read(download(first, file.NAME)).attempts
    assert [each.exercise for each in attempts] == ["neighbours", "count_islands", "flood_fill"]
    assert attempts[-1].source == long_answer


def test_a_lesson_can_be_carried_to_an_installed_copy_and_back(reader, server, tmp_path):
    page = open_lesson(reader, server)
    write(page, "my_answer = 1")
    lesson = nbformat.read(download(page, LESSON), 4)
    nbformat.validate(lesson)
    assert lesson.cells[-1].source == "my_answer = 1"

    lesson.cells[-1].source = "my_answer = '二'"
    nbformat.write(lesson, tmp_path / LESSON)
    upload(page, tmp_path / LESSON)
    page.close()
    assert sources(open_lesson(reader, server))[-1] == "my_answer = '二'"


def test_two_tabs_that_edit_one_lesson_lose_neither_version(reader, server, expect):
    first, second = open_lesson(reader, server), open_lesson(reader, server)
    write(first, "first_answer = 1")
    second.evaluate(f"{lite.PANEL}.context.save()")  # it has no edit of its own
    assert "first_answer" in str(lite.stored(first, LESSON))
    write(second, "second_answer = 2")
    expect(second.locator(".pk-guide")).to_contain_text("00_start (other tab 1).ipynb")
    assert "first_answer" in str(lite.stored(second, "00_start (other tab 1).ipynb"))


def test_a_newer_build_keeps_a_saved_lesson_and_offers_the_new_one(
    reader, server, expect, tmp_path
):
    page = open_lesson(reader, server)
    write(page, "my_answer = 1")
    published = lite.SITE / "play/files" / LESSON
    newer = nbformat.read(published, 4)
    assert not is_outdated(nbformat.from_dict(lite.stored(page, LESSON)), newer)
    newer.cells[0].source, newer.metadata[EDITION] = "# A newer title", "newer"
    server.replaced[published] = tmp_path / LESSON
    nbformat.write(newer, tmp_path / LESSON)
    os.utime(tmp_path / LESSON, (time.time() + 60,) * 2)
    page.close()

    page = open_lesson(reader, server)
    assert sources(page)[-1] == "my_answer = 1"
    page.get_by_role("button", name="Get the newer version").click()
    expect(page.get_by_role("heading", name="A newer title")).to_be_visible()
    assert "my_answer = 1" not in sources(page)
    assert "my_answer" in str(lite.stored(page, "00_start (old 1).ipynb"))
