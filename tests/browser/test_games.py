import re

from puzzlekit import link, words
from puzzlekit.show.look import face
from tests.browser import lab
from tests.browser.lab import cell, centre, shown


def spelling(game, word):
    game.get_by_role("grid").scroll_into_view_if_needed()
    return [centre(game, place) for place in words.find(words.Board(shown(game)), word)]


def position(game):
    kinds = {face(kind)[0] + "\ufe0e": kind for kind in range(1, 37)}
    return link.Board([[kinds.get(text, 0) for text in row] for row in shown(game)])


def test_a_newcomer_runs_the_first_notebook_and_plays_both_games(server, page, expect):
    lab.visit(page, server[1]("00_start.ipynb"))
    lab.command(page, "notebook:run-all-cells")
    word_game, link_game = page.locator(".pk").nth(0), page.locator(".pk").nth(1)
    first, *rest = spelling(word_game, "VOCABULARY")
    page.mouse.move(*first)
    page.mouse.down()
    for point in [*rest[:3], rest[1]]:  # and back by one
        page.mouse.move(*point, steps=3)
    expect(word_game.locator("[aria-selected=true]")).to_have_count(3)
    for point in rest[2:]:
        page.mouse.move(*point)
    page.mouse.up()
    expect(word_game.get_by_role("status")).to_contain_text("You found VOCABULARY")
    for move in link.solve(position(link_game)):
        for place in move:
            cell(link_game, place).click()
    expect(link_game.get_by_role("status")).to_have_text("You cleared the board!")


def test_a_board_is_cleared_through_a_deadlock_and_the_next_cell_sees_it(run, page, expect):
    [game, after] = run(
        "game = play.link_game(link.Board.parse('112/121')); game", "game.board.tiles_left"
    )
    cell(game, (0, 0)).click()
    expect(cell(game, (0, 0))).to_have_attribute("aria-selected", "true")
    cell(game, (1, 0)).click()
    expect(game.get_by_role("status")).to_contain_text("Deadlock")
    expect(game.locator(".pk-banner")).to_have_text("Deadlock!")
    expect(game.locator(".pk-banner")).to_have_text("")
    for move in link.solve(position(game)):
        for place in move:
            cell(game, place).click()
    expect(game.locator(".pk-banner")).to_have_text("You win!")
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 2")
    lab.command(page, "notebook:run-cell")
    expect(after.locator("pre")).to_have_text("0")


def test_lines_are_drawn_for_a_refused_pair_and_before_a_pair_goes(run, expect):
    [game] = run("play.link_game(link.Board.parse('12325/3441.', link.Rules()))")
    cell(game, (0, 0)).click()
    cell(game, (1, 3)).click()
    expect(game.get_by_role("status")).to_contain_text("needs 3 turns")
    expect(game.locator("polyline.pk-refused")).to_have_count(1)
    expect(cell(game, (1, 3))).to_have_attribute("aria-selected", "true")
    game.evaluate("""area => new MutationObserver(() => {
        const line = area.querySelector("polyline.pk-line");
        const tiles = area.querySelectorAll(".pk-tile").length;
        if (line) window.drawn = [line.getAttribute("points"), tiles];
    }).observe(area, {childList: true, subtree: true})""")
    cell(game, (0, 1)).click()
    cell(game, (0, 3)).click()
    expect(game.locator(".pk-tile")).to_have_count(7)
    points, tiles = game.evaluate("() => window.drawn")
    assert "1.5,-0.5 3.5,-0.5" in points and tiles == 9


def test_fast_clicks_are_neither_lost_nor_doubled_and_two_games_keep_apart(run, page, expect):
    one, two = run(*["play.link_game(link.Board.parse('1' * 12))"] * 2)
    for point in [centre(one, (0, c)) for c in range(7)]:
        page.mouse.click(*point)
    expect(one.locator(".pk-tile")).to_have_count(6)
    expect(cell(one, (0, 6))).to_have_attribute("aria-selected", "true")
    expect(two.locator(".pk-tile")).to_have_count(12)


def test_both_games_can_be_played_by_keyboard_alone(run, page, expect):
    tiles, letters = run(
        "play.link_game(link.Board.parse('11'))",
        "play.word_game('ab', size=2, lay_word=lambda *_: [(0, 0), (1, 0)])",
    )
    tiles.get_by_role("grid").focus()
    for key in "Enter", "ArrowRight", "Space":
        page.keyboard.press(key)
    expect(tiles.get_by_role("status")).to_have_text("You cleared the board!")
    page.keyboard.press("Tab")
    expect(tiles.get_by_role("button", name="Hint")).to_be_focused()
    letters.get_by_role("grid").focus()
    for key in "Enter", "Backspace", "Enter", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(letters.get_by_role("status")).to_have_text("You found AB!")
    expect(cell(letters, (1, 0))).to_have_attribute("aria-label", "B, row 1, column 0, selected")


def test_plain_keys_stay_in_the_game_and_shift_enter_still_runs_a_cell(run, page, expect):
    [game] = run("play.word_game('stack')")
    expect(game.get_by_role("gridcell")).to_have_count(25)
    cells = page.locator(".jp-Cell").count()
    game.get_by_role("button", name="Hint").click()
    page.keyboard.type("am")
    game.get_by_role("grid").focus()
    page.keyboard.type("am")
    game.get_by_label("Size").focus()
    page.keyboard.press("ArrowDown")
    expect(game.get_by_role("gridcell")).to_have_count(36)
    assert page.locator(".jp-Cell").count() == cells
    game.get_by_role("grid").focus()
    page.keyboard.press("Shift+Enter")
    expect(game.get_by_role("gridcell")).to_have_count(25)


def test_the_clock_does_not_go_back_in_a_second_view(run, page, expect):
    first, second = run("game = play.link_game(); game", "game")
    cell(first, (0, 0)).click()
    expect(first.get_by_role("timer")).to_have_text(re.compile("0:0[3-9]"))
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 2")
    lab.command(page, "notebook:run-cell")
    expect(second.get_by_role("timer")).to_have_text(re.compile("0:(0[6-9]|[1-5].)"))
    times = page.get_by_role("timer").all_inner_texts()
    assert abs(int(times[0][2:]) - int(times[1][2:])) <= 1


def test_both_games_can_be_played_by_touch(run, page, expect):
    letters, tiles = run("play.word_game('stack')", "play.link_game(link.Board.parse('11'))")
    first, *rest = spelling(letters, "STACK")
    screen = page.context.new_cdp_session(page)
    for kind, points in [("Start", [first]), *(("Move", [p]) for p in rest), ("End", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(letters.get_by_role("status")).to_have_text("You found STACK!")
    letters.get_by_role("button", name="New word").tap()
    expect(letters.get_by_role("status")).to_contain_text("Swipe")
    for point in spelling(letters, "STACK"):
        page.touchscreen.tap(*point)
    expect(letters.get_by_role("status")).to_have_text("You found STACK!")
    cell(tiles, (0, 0)).tap()
    cell(tiles, (0, 1)).tap()
    expect(tiles.get_by_role("status")).to_have_text("You cleared the board!")


def test_the_largest_board_fits_a_laptops_window(run, page, expect):
    [game] = run("play.link_game()")
    page.set_viewport_size({"width": 1200, "height": 700})
    game.get_by_label("Size").select_option("30×30")
    expect(game.get_by_role("gridcell")).to_have_count(900)
    box = game.get_by_role("grid").bounding_box()
    assert box["height"] < 560 and box["x"] + box["width"] < 1200
