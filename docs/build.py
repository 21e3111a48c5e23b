"""`notebooks [NAME ...]` runs the notebooks and stores clean outputs. `site` builds the book."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from puzzlekit.course import EDITION, edition, lessons
from puzzlekit.reopen import VIEW, widget_outputs

ROOT = Path(__file__).parents[1]
NOTEBOOKS = lessons(ROOT / "notebooks")
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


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


def contents(notebooks: list[Path]) -> str:
    """The book's table of contents, in MyST's Markdown."""
    parts: dict[str, list[str]] = {}
    for path in notebooks:
        part = "Part I. The two games" if path.name < "09" else "Part II. Interview problems"
        parts.setdefault(part, []).append(path.stem)
    lines = []
    for part, names in parts.items():
        lines += ["", "```{toctree}", f":caption: {part}", ":titlesonly:", *names, "```"]
    return "\n".join(lines)


def site(folder: Path, notebooks: list[Path] = NOTEBOOKS) -> None:
    """Build the book from the stored outputs. Any warning, such as a broken link, is a failure."""
    with TemporaryDirectory() as scratch:
        source = shutil.copytree(ROOT / "docs/book", Path(scratch, "source"))
        for path in notebooks:
            shutil.copy(path, source)
        with open(Path(source, "index.md"), "a", encoding="utf-8") as index:
            index.write(contents(notebooks))
        options = ["--quiet", "--fail-on-warning"]
        command = [sys.executable, "-m", "sphinx", "-M", "html", source, scratch, *options]
        if subprocess.run(command).returncode:
            sys.exit("The book was not built: see the warnings above.")
        shutil.copytree(Path(scratch, "html"), folder, dirs_exist_ok=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["site"]:
            shutil.rmtree(ROOT / "site", ignore_errors=True)
            site(ROOT / "site")
            print("Open site/index.html")
        case ["notebooks", *names]:
            for path in NOTEBOOKS:
                if path.name.startswith(tuple(names) or ""):
                    refresh(path)
                    print(f"{path.name}: {path.stat().st_size // 1000} kB")
        case _:
            sys.exit(__doc__)
