"""Which widget views a notebook keeps on its way to the browser. tests/browser shows the result."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock, Mock

import nbformat
import pytest
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from puzzlekit import reopen
from puzzlekit.reopen import STATE, VIEW

SAVED_STATE = {"widgets": {STATE: {"state": {"game": {}}}}}


def save(folder, *cells, metadata=None):
    """Save a.ipynb, with a widget's output in its last cell."""
    output = new_output("display_data", {VIEW: {"model_id": "game"}, "text/html": "a picture"})
    cells = [*cells, new_code_cell("game", outputs=[output])]
    nbformat.write(new_notebook(cells=cells, metadata=metadata or {}), folder / "a.ipynb")


@pytest.fixture
def contents(tmp_path, monkeypatch):
    """A server's contents manager, with the extension loaded and no live widgets."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(reopen, "live_widgets", AsyncMock(return_value=set()))
    server = Mock(contents_manager=AsyncLargeFileManager(root_dir=str(tmp_path)))
    reopen._load_jupyter_server_extension(server)
    with ThreadPoolExecutor(1) as pool:  # Playwright may be running a loop in this thread

        def call(method):
            request = getattr(server.contents_manager, method)("a.ipynb")
            return pool.submit(asyncio.run, request).result()

        yield call


LESSON = new_code_cell("import random\n\nfrom puzzlekit import play")


@pytest.mark.parametrize(
    "cell, metadata, kernel, kept",
    [
        pytest.param(LESSON, {}, [{"another"}], False, id="dead"),
        pytest.param(new_code_cell("import puzzlekit.play"), {}, [set()], False, id="plain import"),
        pytest.param(LESSON, {}, [{"game"}], True, id="alive"),
        pytest.param(LESSON, {}, TimeoutError, True, id="busy kernel"),
        pytest.param(LESSON, {}, RuntimeError, True, id="any other trouble"),
        pytest.param(LESSON, SAVED_STATE, [set()], True, id="saved state"),
        pytest.param(new_code_cell("import pandas"), {}, [set()], True, id="not a lesson"),
        pytest.param(new_markdown_cell("import puzzlekit"), {}, [set()], True, id="in Markdown"),
        pytest.param(new_code_cell("# import puzzlekit"), {}, [set()], True, id="in a comment"),
        pytest.param(new_code_cell("import puzzlekit2"), {}, [set()], True, id="another package"),
    ],
)
def test_only_a_lessons_view_that_is_surely_dead_is_dropped(
    cell, metadata, kernel, kept, contents, tmp_path
):
    reopen.live_widgets.side_effect = kernel
    save(tmp_path, cell, metadata=metadata)
    data = contents("get")["content"].cells[-1].outputs[0].data
    assert (VIEW in data) == kept and data["text/html"] == "a picture"


def test_a_lesson_with_a_dead_view_can_be_trusted(contents, tmp_path):
    save(tmp_path, LESSON)
    assert not contents("get")["content"].cells[-1].metadata.trusted
    contents("trust_notebook")
    cell = contents("get")["content"].cells[-1]
    assert cell.metadata.trusted and VIEW not in cell.outputs[0].data
