"""`notebooks [NAME ...]` runs the notebooks and stores clean outputs. `site` makes static HTML."""

import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter

from puzzlekit.course import EDITION, edition, lessons
from puzzlekit.reopen import VIEW, widget_outputs

ROOT = Path(__file__).parents[1]
NOTEBOOKS = lessons(ROOT / "notebooks")
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
STYLE = """<style>
main { max-width: 56rem; margin: auto; }
.jp-InputPrompt, .jp-OutputPrompt { display: none !important; }
.jp-Notebook { --jp-content-font-size1: 16px; }
.jp-InputArea-editor .highlight { overflow-x: auto; }
.jp-OutputArea-output pre { font: 13px/1.35 monospace !important; margin: 0.5em 0; }
summary { cursor: pointer; }
details { margin: 0.4em 0; }
details details { margin-left: 1em; }
nav { display: flex; flex-wrap: wrap; gap: 0.3em 1.2em; padding: 1em; font: 14px sans-serif; }
nav a { color: #0072b2; }
</style>"""


def authored(metadata: dict) -> dict:
    """What a lesson's author set in a cell's metadata: its tags, and whether its code is folded."""
    kept = {}
    if metadata.get("tags"):
        kept["tags"] = metadata["tags"]
    if metadata.get("jupyter", {}).get("source_hidden"):
        kept["jupyter"] = {"source_hidden": True}
    return kept


def refresh(path: Path) -> None:
    """Run a notebook, and keep only what shows without a kernel and is the same on every run."""
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as folder:
        env = os.environ | {"PUZZLEKIT_PROGRESS": str(Path(folder, "progress.jsonl"))}
        NotebookClient(notebook, coalesce_streams=True).execute(cwd=path.parent, env=env)
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    notebook.metadata[EDITION] = edition(notebook)
    for cell in notebook.cells:
        cell.metadata = authored(cell.metadata)
    for data in widget_outputs(notebook):
        del data[VIEW]
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8")


def site(folder: Path) -> None:
    """One page for each notebook. The pages need no script, and nothing from the network."""
    folder.mkdir(exist_ok=True)
    notebooks = {path.stem: nbformat.read(path, as_version=4) for path in NOTEBOOKS}
    links = (f'<a href="{name}.html">{name.replace("_", " ")}</a>' for name in notebooks)
    navigation = f"<nav>{''.join(links)}</nav>"
    for name, notebook in notebooks.items():
        notebook.metadata["title"] = notebook.cells[0].source.splitlines()[0].lstrip("# ")
        page, _ = HTMLExporter().from_notebook_node(notebook)
        page = re.sub(r"(?s)<script.*?</script>", "", page)
        page = re.sub(r'href="(\w+)\.ipynb', r'href="\1.html', page)
        page = page.replace("</head>", STYLE + "</head>").replace("<main>", "<main>" + navigation)
        for target in [name, "index"] if name == "00_start" else [name]:
            (folder / f"{target}.html").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["site"]:
            site(ROOT / "site")
            print("Open site/index.html")
        case ["notebooks", *names]:
            for path in NOTEBOOKS:
                if path.name.startswith(tuple(names) or ""):
                    refresh(path)
                    print(f"{path.name}: {path.stat().st_size // 1000} kB")
        case _:
            sys.exit(__doc__)
