WALK = """
def walk(board, r, c):
    board[r][c] = "<i>"
    if c + 1 < len(board[0]):
        walk(board, r, c + 1)
practice.watch(walk, [list("abc")], 0, 0)
"""


def test_a_trace_can_be_stepped_slid_played_and_paused(run, page, expect):
    [view] = run(WALK)
    line, readout = view.locator("mark"), view.locator(".widget-readout")
    expect(line).to_contain_text('board[r][c] = "<i>"')
    first = view.locator("img").get_attribute("src")
    view.get_by_role("button", name="Next").click()
    expect(line).to_contain_text("if c + 1")
    expect(view.locator("img")).not_to_have_attribute("src", first)
    view.get_by_role("button", name="Back").click()
    expect(readout).to_have_text("0")
    view.locator(".noUi-handle").focus()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(view).to_contain_text("walk(0, 0) › walk(0, 1)")
    play = view.locator(".widget-play button").first
    play.click()
    expect(readout).not_to_have_text("3")
    play.click()
    expect(play.locator(".fa-play")).to_have_count(1)


def test_an_animation_can_be_stepped(run, expect):
    [view] = run("show.animate(show.Picture(['ab'], current=(0, c)) for c in range(2))")
    first = view.locator("img.widget-image").get_attribute("src")
    view.get_by_role("button", name="Next").click()
    expect(view.locator("img.widget-image")).not_to_have_attribute("src", first)


def test_an_interview_answers_only_what_is_asked(run, expect):
    room, rubric = run("room = practice.interview('link'); room", "room.rubric()")
    expect(room.get_by_role("timer")).to_have_text("40:00 left")
    expect(room).not_to_contain_text("thousand tiles")
    room.get_by_role("button", name="How large").click()
    expect(room).to_contain_text("thousand tiles")
    room.get_by_role("button", name="Start the clock").click()
    expect(room.get_by_role("timer")).to_contain_text("39:")
    rubric.get_by_role("button").click()
    expect(rubric).to_contain_text("✓ Asked: How large")
    expect(rubric).to_contain_text("✗ Never asked: Can the game get stuck")
