"""The core of each game, in a second browser."""

import pytest

from puzzlekit import words
from tests.browser import firefox, lab

ENTER, BACKSPACE, RIGHT = "\ue007", "\ue003", "\ue014"  # WebDriver's codes


class Game:
    """The nth game on the page."""

    def __init__(self, tab, n):
        self.tab, self.panel = tab, f"document.querySelectorAll('.pk-panel')[{n}]"
        tab.wait_for(f"{self.panel}?.querySelector('.pk-cell')?.offsetWidth")
        tab.evaluate(f"{self.panel}.scrollIntoView({{block: 'center'}})")

    def find(self, selector):
        return f"{self.panel}.querySelector({selector!r})"

    def box(self, selector):
        return self.tab.evaluate(f"{self.find(selector)}.getBoundingClientRect()")

    def centre(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, *cells):
        self.tab.drag(*(self.centre(f'[data-row="{r}"][data-col="{c}"]') for r, c in cells))

    def rows(self):
        texts = "row => [...row.children].map(cell => cell.textContent)"
        return self.tab.evaluate(f"[...{self.find('.pk-grid')}.children].map({texts})")

    def says(self, text):
        self.tab.wait_for(f"{self.find('.pk-message')}.textContent.includes({text!r})")


@pytest.fixture
def tab(tmp_path):
    lab.require(firefox.FIREFOX, "this test needs Firefox, and there is none on the PATH")
    with firefox.launch(tmp_path) as tab:
        yield tab


def test_every_game_can_be_played_in_firefox(tab, server):
    folder, address = server
    lab.write_notebook(
        folder / "firefox.ipynb",
        "from puzzlekit import link, play; play.word_game('stack', seed=1)",
        "play.link_game(link.Board.parse('1122'))",
        "play.maze_game('S.G/.../...')",
        "play.island_game('101')",
        "play.link_game(rows=8, cols=18)",
    )
    tab.resize(1200, 900)
    tab.goto(address("firefox.ipynb"))
    tab.wait_for(f"{lab.IS_READY} && !document.querySelector('#jupyterlab-splash')")
    tab.evaluate("jupyterapp.shell.collapseLeft()")
    tab.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    Game(tab, 4)  # once the last is drawn, nothing moves

    letters = Game(tab, 0)
    letters.drag(*words.find(words.Board(letters.rows()), "STACK"))
    letters.says("You found STACK!")

    tiles = Game(tab, 1)
    tiles.drag((0, 0))
    tiles.drag((0, 1))
    tab.press(RIGHT, ENTER, RIGHT, " ")
    tiles.says("You cleared the board!")
    tab.press("m", BACKSPACE)  # JupyterLab would take the first as "make this cell Markdown"
    tiles.says("Took back")
    tab.drag(tiles.centre("button"))
    tiles.says("The marked pair is safe.")

    maze = Game(tab, 2)
    maze.drag((0, 1), (1, 1))
    maze.says("takes 6 steps")
    maze.drag((0, 2), (2, 2))
    maze.says("takes 4 steps")

    islands = Game(tab, 3)
    islands.drag((0, 1))
    islands.says("1 island.")

    tab.resize(390, 800)
    wide = Game(tab, 4)
    tab.wait_for(f"{wide.find('.pk-scroller')}.scrollLeftMax > 0")
    assert wide.box(".pk-cell")["width"] >= 23 and wide.box(".pk-scroller")["right"] <= 390

    tab.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    wide.says("lost its kernel")
