from tests.browser import lab

WALK = """
def walk(board, r, c):
    board[r][c] = "<i>"
    if c + 1 < len(board[0]):
        walk(board, r, c + 1)
practice.watch(walk, [list("abc")], 0, 0)
"""
COUNT = "import ipywidgets; print(len(ipywidgets.widgets.widget._instances), 'widgets')"


def test_a_trace_can_be_stepped_slid_played_and_paused(run, page, expect):
    [view] = run(WALK)
    line, readout = view.locator("mark"), view.locator(".widget-readout")
    expect(line).to_contain_text('board[r][c] = "<i>"')
    first = view.locator("img").get_attribute("src")
    view.get_by_role("button", name="Next").click()
    expect(line).to_contain_text("if c + 1")
    expect(view.locator("img")).not_to_have_attribute("src", first)
    view.get_by_role("button", name="Next").click()  # past a line that changes nothing
    expect(readout).to_have_text("3")
    view.get_by_role("button", name="◂ Line").click()
    expect(line).to_contain_text("walk(board, r, c + 1)")
    view.get_by_role("button", name="Back").click()
    expect(readout).to_have_text("1")
    view.locator(".noUi-handle").focus()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(view).to_contain_text("walk(0, 0) › walk(0, 1)")
    play = view.locator(".widget-play button").first
    play.click()
    expect(readout).not_to_have_text("3")
    play.click()
    expect(play.locator(".fa-play")).to_have_count(1)


def test_running_a_cell_again_frees_its_widgets_and_no_others(run, page, expect):
    cell = "show.animate(show.Picture(['ab'], current=(0, c)) for c in range(2))"
    kept, again, count = run(cell, WALK, COUNT)
    expect(count).to_contain_text("widgets")
    before = count.inner_text()
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 2")
    lab.command(page, "notebook:run-all-below")
    expect(page.locator(".jp-InputPrompt").nth(3)).to_have_text("[6]:")
    assert count.inner_text() == before
    first = kept.locator("img.widget-image").get_attribute("src")
    kept.get_by_role("button", name="Next").click()
    expect(kept.locator("img.widget-image")).not_to_have_attribute("src", first)
    expect(again.locator("mark")).to_be_visible()
