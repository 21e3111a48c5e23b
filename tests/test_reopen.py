"""Which widget views a notebook keeps on its way to the browser. tests/browser shows the result."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock, Mock

import nbformat
import pytest
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat.v4 import new_code_cell, new_notebook, new_output

from puzzlekit import reopen
from puzzlekit.reopen import STATE, VIEW

SAVED_STATE = {"widgets": {STATE: {"state": {"game": {}}}}}


@pytest.mark.parametrize(
    "source, metadata, kernel, kept",
    [
        pytest.param("import puzzlekit", {}, [{"another"}], False, id="dead"),
        pytest.param("import puzzlekit", {}, [{"game"}], True, id="alive"),
        pytest.param("import puzzlekit", {}, TimeoutError, True, id="busy kernel"),
        pytest.param("import puzzlekit", {}, RuntimeError, True, id="any other trouble"),
        pytest.param("import puzzlekit", SAVED_STATE, [set()], True, id="saved state"),
        pytest.param("import pandas", {}, [set()], True, id="not a lesson"),
    ],
)
def test_only_a_lessons_view_that_is_surely_dead_is_dropped(
    source, metadata, kernel, kept, tmp_path, monkeypatch
):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(reopen, "live_widgets", AsyncMock(side_effect=kernel))
    output = new_output("display_data", {VIEW: {"model_id": "game"}, "text/html": "a picture"})
    notebook = new_notebook(cells=[new_code_cell(source, outputs=[output])], metadata=metadata)
    nbformat.write(notebook, tmp_path / "a.ipynb")
    server = Mock(contents_manager=AsyncLargeFileManager(root_dir=str(tmp_path)))
    reopen._load_jupyter_server_extension(server)
    with ThreadPoolExecutor() as pool:  # Playwright may be running a loop in this thread
        model = pool.submit(asyncio.run, server.contents_manager.get("a.ipynb")).result()
    data = model["content"].cells[0].outputs[0].data
    assert (VIEW in data) == kept and data["text/html"] == "a picture"
