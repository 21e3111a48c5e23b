import secrets
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.browser import lab

# `make site` installs this extension. It needs JupyterLite, so JupyterLab logs an error for it.
LITE_ONLY = "/extensions/@jupyterlite/pyodide-kernel-extension/"


@pytest.fixture(scope="session")
def browser():
    lab.require(lab.CHROMIUM, "the browser tests need Chromium, and there is none on the PATH")
    lab.require(
        find_spec("playwright"), "the browser tests need Playwright: pip install playwright"
    )
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=lab.CHROMIUM, args=lab.FLAGS)


@pytest.fixture(scope="session")
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    for notebook in (Path(__file__).parents[2] / "notebooks").glob("*.ipynb"):
        shutil.copy(notebook, folder)
    with lab.serve(folder) as address:
        yield folder, address


@pytest.fixture
def page(browser):
    """A tab whose console must stay free of errors."""
    page, errors = browser.new_page(viewport={"width": 1200, "height": 1000}, has_touch=True), []
    page.set_default_timeout(60_000)
    page.on("console", lambda note: note.type == "error" and errors.append(note.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    yield page
    seen = [error for error in errors if LITE_ONLY not in error]
    page.evaluate("window.jupyterapp?.serviceManager.sessions.shutdownAll()")
    page.close()
    assert seen == []


@pytest.fixture
def run(page, server):
    """Runs some cells in a new notebook, and gives the output area of each."""

    def run_cells(*sources):
        folder, address = server
        name = f"{secrets.token_hex(4)}.ipynb"
        lab.write_notebook(
            folder / name, "from puzzlekit import link, play, practice, show", *sources
        )
        lab.visit(page, address(name))
        lab.command(page, "notebook:run-all-cells")
        return [page.locator(".jp-Cell-outputArea").nth(i + 1) for i in range(len(sources))]

    return run_cells
