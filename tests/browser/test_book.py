"""The book, opened from the disk in a window as narrow as a phone."""

import runpy
from pathlib import Path

import pytest

from puzzlekit.course import lessons

pytest.importorskip("myst_nb", reason="the book needs Sphinx: pip install '.[site]'")

ROOT = Path(__file__).parents[2]
LESSONS = lessons(ROOT / "notebooks")
PHONE = {"width": 375, "height": 700}
# Each script returns what is wrong with the page.
TOO_WIDE = """() => [...document.querySelectorAll('article :is(pre, table, img, p)')]
    .filter(node => node.getBoundingClientRect().right > innerWidth
        || node.scrollWidth > node.clientWidth + 1)
    .filter(node => {
        for (; node.tagName !== 'ARTICLE'; node = node.parentElement)
            if (getComputedStyle(node).overflowX === 'auto' && node.scrollWidth > node.clientWidth)
                return node.getBoundingClientRect().right > innerWidth;
        return true;
    })
    .map(node => node.outerHTML.slice(0, 200))"""
WRAPPED_CODE = """() => [...document.querySelectorAll('article .highlight pre')]
    .filter(node => getComputedStyle(node).whiteSpace !== 'pre').map(node => node.textContent)"""
MISSING_IMAGES = "() => [...document.images].filter(img => !img.naturalWidth).map(img => img.alt)"
BRIGHTNESS = """([selector, property]) => {
    const colour = getComputedStyle(document.querySelector(selector))[property];
    return Math.max(...colour.match(/\\d+/g).slice(0, 3));
}"""


@pytest.fixture(scope="module")
def book(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    runpy.run_path(ROOT / "docs/build.py")["book"](folder)
    return lambda name: (folder / f"{name}.html").as_uri()


@pytest.fixture
def phone(page):
    """A narrow tab that may ask nothing of the network."""
    asked = []
    page.set_viewport_size(PHONE)
    page.route("http*://**", lambda route: (asked.append(route.request.url), route.abort()))
    yield page
    assert asked == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_lesson_reads_on_a_phone(book, phone, scheme):
    phone.emulate_media(color_scheme=scheme)
    for path in LESSONS:
        phone.goto(book(path.stem))
        paper = phone.evaluate(BRIGHTNESS, ["body", "backgroundColor"])
        ink = phone.evaluate(BRIGHTNESS, ["article p", "color"])
        assert (paper - ink if scheme == "light" else ink - paper) > 150
        assert phone.locator("article details[open]").count() == 0
        phone.locator("article details").evaluate_all("all => all.forEach(d => d.open = true)")
        assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path.name
        for faults in TOO_WIDE, WRAPPED_CODE, MISSING_IMAGES:
            assert phone.evaluate(faults) == [], path.name


def test_animations_move_answers_unfold_and_a_game_says_how_to_play(book, phone, expect):
    phone.goto(book("04_two_turn_paths"))
    animation = phone.locator("img[src^='data:image/gif']:visible").first
    first = animation.screenshot()
    assert any(phone.wait_for_timeout(200) or animation.screenshot() != first for _ in range(50))

    hint = phone.locator("summary", has_text="Hint 1").first
    next_hint = phone.locator("summary", has_text="Hint 2").first
    expect(next_hint).to_be_hidden()
    hint.tap()
    expect(next_hint).to_be_visible()
    answer = phone.locator("details:has(> summary:text('Model answer')) pre").first
    expect(answer).to_contain_text("def ")
    expect(answer).to_be_hidden()

    game = phone.locator(".cell_output:has(img[alt*='tiles left'])").last
    game.get_by_role("link", name="run this lesson").tap()
    expect(phone.locator(":target")).to_contain_text("Running the lessons")


def test_a_reader_can_turn_the_pages_search_copy_and_download(book, phone, expect):
    phone.goto(book(LESSONS[1].stem))
    phone.locator("a.right-next").tap()
    expect(phone).to_have_url(book(LESSONS[2].stem))
    phone.locator("a.left-prev").tap()
    expect(phone).to_have_url(book(LESSONS[1].stem))

    phone.wait_for_load_state()
    phone.locator(".primary-toggle:visible").tap()
    contents = phone.locator(".bd-docs-nav")
    expect(contents.get_by_role("link")).to_have_count(1 + len(LESSONS))
    contents.get_by_role("link", name="Start here").tap()
    expect(phone).to_have_url(book(LESSONS[0].stem))

    phone.wait_for_load_state()
    phone.context.grant_permissions(["clipboard-read"])
    code = phone.locator(".cell_input:visible").first
    code.locator("button.copybtn").tap()
    copied = phone.evaluate("navigator.clipboard.readText()")
    assert copied.strip() == code.locator("pre").text_content().strip()

    phone.get_by_label("Download this page").tap()
    with phone.expect_download() as download:
        phone.get_by_role("link", name=".ipynb").tap()
    assert download.value.suggested_filename == LESSONS[0].name
    assert download.value.path().read_text("utf-8") == LESSONS[0].read_text("utf-8")

    phone.locator(".search-button:visible").tap()
    phone.keyboard.type("trie\n")
    expect(phone.locator("#search-results a[href^='03_word_search.html']").first).to_be_visible()
