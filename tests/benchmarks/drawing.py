"""How fast the games and steppers answer, timed inside Chromium, and how fast a GIF is made."""

import statistics
import tempfile
import time
from pathlib import Path

from puzzlekit import link, show, words
from tests.browser import lab

# Do something in the page, then wait until `done` holds and that frame has been painted.
TIMED = """async (area) => {{
    const source = () => area.querySelector(".widget-html pre")?.parentNode.innerHTML;
    const before = source(), start = performance.now();
    const frame = () => new Promise(requestAnimationFrame);
    const cell = (r, c) => area.querySelector(`[data-row="${{r}}"][data-col="${{c}}"]`);
    {action};
    while (!({done})) await frame();
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
}}"""
RESIZE = """const size = area.querySelector("select"); size.selectedIndex = {};
    size.dispatchEvent(new Event("change", {{bubbles: true}}))"""
SLIDE = """area.querySelector(".noUi-handle").dispatchEvent(
    new KeyboardEvent("keydown", {key: "PageUp", bubbles: true}))"""
TRACE = """from puzzlekit.practice import watch
from tests import answers
watch(answers.exist, [["a"] * 6 for _ in range(6)], "aaaab")"""


def summary(name, times):
    print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


def drawing():
    puzzle, start = words.generate("vocabulary", seed=0), time.perf_counter()
    frames = (
        show.Picture(puzzle.board, f"Step {n}", path=puzzle.path[: n % 10]) for n in range(100)
    )
    size = len(show.animate(frames)._gif())
    print(f"100 frames: {time.perf_counter() - start:.1f} s, {size // 1000} kB")
    if not lab.CHROMIUM:
        return print("There is no Chromium, so nothing was timed in a browser.")
    from playwright.sync_api import sync_playwright

    with (
        tempfile.TemporaryDirectory() as folder,
        lab.serve(Path(folder)) as address,
        sync_playwright() as p,
    ):
        lab.write_notebook(
            Path(folder, "a.ipynb"), "from puzzlekit import play\nplay.link_game(seed=0)", TRACE
        )
        page = p.chromium.launch(executable_path=lab.CHROMIUM, args=lab.FLAGS).new_page()
        lab.visit(page, address("a.ipynb"))
        lab.command(page, "notebook:run-all-cells")
        game, trace = (page.locator(".jp-Cell-outputArea").nth(i) for i in range(2))
        trace.locator("mark").wait_for()

        def timed(area, action, done):
            area.scroll_into_view_if_needed()
            time.sleep(0.5)
            return area.evaluate(TIMED.format(action=action, done=done))

        draws = []
        for _ in range(5):
            timed(game, RESIZE.format(0), "!cell(5, 5)")
            draws.append(timed(game, RESIZE.format(4), "cell(29, 29)"))
        summary("Deal and draw 30×30", draws)
        clicks = []
        for a, b in link.solve(link.deal(30, 30, 36, seed=0))[:10]:
            clicks.append(timed(game, f"cell{a}.click()", f"cell{a}.ariaSelected === 'true'"))
            clicks.append(timed(game, f"cell{b}.click()", "area.querySelector('.pk-line')"))
        summary("A click on 30×30", clicks)
        lit = "source() !== before"
        summary("A move of the trace's slider", [timed(trace, SLIDE, lit) for _ in range(20)])
