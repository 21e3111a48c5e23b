"""A Jupyter server extension: a saved lesson reopens with its pictures.

The output of a game or an animation holds a picture, and a view of a widget that lives in the
kernel. JupyterLab prefers the view, and shows an error once that kernel has gone. So a lesson
loses its dead views on the way to the browser. Dropping every view on saving would be simpler, but
would end a game whenever the page is reloaded, and leave the lessons that are already saved broken.
"""

import uuid
from contextlib import suppress
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.manager import AsyncContentsManager
from nbformat import NotebookNode

VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"
PATIENCE = 3  # seconds. A kernel does not answer while it runs a cell


def widget_outputs(notebook: NotebookNode) -> list[dict[str, Any]]:
    """The data of each output that shows a widget."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [output["data"] for output in outputs if VIEW in output.get("data", {})]


async def live_widgets(server: ServerApp, path: str) -> set[str]:
    """The ids of the widgets in the kernel of the notebook at `path`, if it has one."""
    sessions = await server.session_manager.list_sessions()
    kernels = {session["path"]: session["kernel"]["id"] for session in sessions}
    if path not in kernels:
        return set()
    client = server.kernel_manager.get_kernel(kernels[path]).client()
    client.session.session = uuid.uuid4().hex  # or two tabs that load at once would share replies
    client.start_channels(iopub=False, stdin=False, hb=False, control=False)
    try:
        reply = await client.comm_info(reply=True, timeout=PATIENCE)
    finally:
        client.stop_channels()
    return set(reply["content"]["comms"])


async def drop_dead_views(server: ServerApp, path: str, notebook: NotebookNode) -> None:
    """Keep the views that the page can restore, from the kernel or from saved widget state."""
    outputs = widget_outputs(notebook)
    if not outputs or not any("puzzlekit" in cell.source for cell in notebook.cells):
        return  # this server may open the reader's other notebooks too
    saved = notebook.metadata.get("widgets", {}).get(STATE, {}).get("state", {})
    with suppress(TimeoutError):  # a busy kernel may hold a game in progress: keep every view
        restorable = await live_widgets(server, path) | set(saved)
        for data in outputs:
            if data[VIEW]["model_id"] not in restorable:
                del data[VIEW]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Jupyter has hooks for saving but none for reading, so this wraps its method."""
    contents: Any = server.contents_manager
    if not isinstance(contents, AsyncContentsManager):
        server.log.warning("puzzlekit: with this contents manager, saved games reopen as errors")
        return
    read = contents.get

    async def get(*args: Any, **options: Any) -> dict[str, Any]:
        model = await read(*args, **options)
        if model["type"] == "notebook" and model["content"]:
            try:
                await drop_dead_views(server, model["path"], model["content"])
            except Exception:  # whatever is wrong, the reader's notebook must still open
                server.log.exception("puzzlekit: could not look for dead widgets")
        return model

    contents.get = get  # type: ignore[method-assign]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
