from tests.browser.test_games import spelling


def test_uploads_are_played_or_refused_without_losing_the_game(run, page, expect):
    [game] = run("play.word_game([('stack', 'first clue')])")

    def upload(data):
        with page.expect_file_chooser() as chooser:
            game.get_by_role("button", name="Upload words").click()
        chooser.value.set_files({"name": "words.csv", "mimeType": "text/csv", "buffer": data})

    upload(b"a" * 20_000_001)
    expect(game.get_by_role("alert")).to_contain_text("20 MB")
    upload("画蛇添足,<b>x</b> $x$".encode("gbk"))
    expect(game.get_by_role("alert")).to_contain_text("GBK")
    expect(game.locator(".pk-heading")).to_have_text("first clue")
    game.get_by_label("Encoding").select_option("GBK")
    expect(game.locator(".pk-heading")).to_have_text("<b>x</b> $x$")
    for point in spelling(game, "画蛇添足"):
        page.mouse.click(*point)
    expect(game.get_by_role("status")).to_have_text("You found 画蛇添足!")
    upload((b"heap," + b"x" * 995 + b"\n") * 12_000)  # more than one of Jupyter's messages holds
    expect(game.get_by_role("status")).to_have_text("Loaded 12,000 words.")
