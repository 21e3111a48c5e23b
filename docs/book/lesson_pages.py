"""A Sphinx extension: what a lesson's cells need on a page, and its download, as it was."""

import json
import re

import nbformat
from nbformat import NotebookNode
from sphinx.application import Sphinx

HOW_TO_PLAY = (
    '<p class="how-to-play">To play, '
    '<a href="index.html#Running-the-lessons">run this lesson in JupyterLab</a>.</p>'
)


def prepare(cell: NotebookNode) -> None:
    """Fold hidden code, describe a picture in words, and say how to play a game."""
    if cell.metadata.get("jupyter", {}).get("source_hidden"):
        cell.metadata.setdefault("tags", []).append("hide-input")
    pictures = [output.data for output in cell.outputs if "image/png" in output.get("data", {})]
    if not pictures:
        return
    captions = [data.get("text/plain", "").strip("<>") for data in pictures]
    cell.metadata["mystnb"] = {"image": {"alt": "; ".join(captions)}}
    if re.search(r"\bplay\.\w+\(", cell.source):
        cell.outputs.append(nbformat.v4.new_output("display_data", {"text/html": HOW_TO_PLAY}))


def read(app: Sphinx, name: str, source: list[str]) -> None:
    if app.env.doc2path(name).suffix != ".ipynb":
        return
    notebook = nbformat.reads(source[0], as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            prepare(cell)
    source[0] = nbformat.writes(notebook)


def write_downloads(app: Sphinx, error: Exception | None) -> None:
    """Put each notebook in a script, for download.js."""
    for path in app.outdir.glob("_sources/*.ipynb"):
        arguments = json.dumps([path.name, path.read_text(encoding="utf-8")])
        path.with_suffix(".ipynb.js").write_text(f"saveNotebook(...{arguments});")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", write_downloads)
    app.connect("source-read", read)
