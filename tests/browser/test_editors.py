from tests.browser.lab import cell, centre, shown


def test_a_maze_and_a_map_follow_the_mouse_and_the_keys(run, page, expect):
    maze, islands = run(
        "play.maze_game('S.G./..../....', distances=lambda maze, start: {start: 0, (1, 0): 7})",
        "play.island_game('101')",
    )
    status = maze.get_by_role("status")
    expect(islands.get_by_role("status")).to_contain_text("2 islands")
    expect(cell(maze, (1, 0))).to_have_attribute("data-number", "7")
    page.mouse.move(*centre(maze, (0, 1)))
    page.mouse.down()
    page.mouse.move(*centre(maze, (2, 1)))  # in one jump, past (1, 1)
    expect(status).to_have_text("No route reaches the goal.")  # while the button is still down
    page.mouse.up()
    cell(maze, (2, 1)).click()
    expect(status).to_contain_text("6 steps")
    assert shown(maze) == [["S", "", "G", "7"], ["1", "", "5", "6"], ["2", "3", "4", "5"]]
    expect(maze.locator("polyline")).to_have_count(6)
    cell(maze, (0, 0)).drag_to(cell(maze, (2, 0)))
    expect(status).to_contain_text("4 steps")
    maze.get_by_label("Draw", exact=True).select_option(index=1)
    cell(maze, (1, 2)).click()
    expect(status).to_contain_text("The cheapest (dashed) takes 6 steps and costs 6.")
    for key in "ArrowUp", "Enter", "ArrowRight", "Enter":  # lift the goal, and put it down
        page.keyboard.press(key)
    expect(cell(maze, (0, 3))).to_have_text("G")
    page.keyboard.press("Backspace")
    expect(cell(maze, (0, 2))).to_have_text("G")
    cell(islands, (0, 1)).tap()
    expect(islands.get_by_role("status")).to_have_text("1 island. The largest has 3 cells.")
    assert shown(islands) == [["1", "1", "1"]]


def test_a_wrong_number_on_the_goal_is_dark_on_white_and_not_clipped(run, expect):
    (maze,) = run("play.maze_game('S.G', distances=lambda maze, start: [[0, 1, 123]])")
    goal = cell(maze, (0, 2))
    expect(goal).to_have_attribute("data-number", "123")
    expect(goal).to_have_css("overflow", "visible")
    number = "(cell, property) => getComputedStyle(cell, '::before')[property]"
    assert goal.evaluate(number, "backgroundColor") == "rgb(255, 255, 255)"
    assert goal.evaluate(number, "color") == "rgb(160, 60, 0)"
