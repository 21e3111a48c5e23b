"""`puzzlekit [FOLDER] [--no-launch]`: copy the course into a folder, and open JupyterLab there."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent
LAB_COMMAND = [
    sys.executable,
    "-P",  # nothing that the learner keeps in the folder can shadow a module of Jupyter's
    "-m",
    "jupyterlab",
    "--LabApp.default_url=/lab/tree/00_start.ipynb",  # even from the address that Jupyter prints
    "--allow-root",  # in a container, all are root
]


def copy_course(folder: Path) -> list[str]:
    """Copy each notebook that `folder` lacks. Return those that differ from ours, and were kept."""
    installed = PACKAGE / "notebooks"
    source = installed if installed.is_dir() else PACKAGE.parent / "notebooks"  # in a checkout
    folder.mkdir(parents=True, exist_ok=True)
    kept = []
    for notebook in sorted(source.glob("*.ipynb")):
        target, content = folder / notebook.name, notebook.read_bytes()
        if not os.path.lexists(target):
            partial = target.with_name(f".{target.name}.part")  # never leave half a notebook
            partial.write_bytes(content)
            partial.rename(target)
        elif not target.is_file() or target.read_bytes() != content:
            kept.append(notebook.name)
    return kept


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="puzzlekit", description="Copy the course into a folder, and open JupyterLab there."
    )
    parser.add_argument(
        "folder",
        nargs="?",
        default="puzzlekit-course",
        metavar="FOLDER",
        help="default: %(default)s",
    )
    parser.add_argument("--no-launch", action="store_true", help="only copy the notebooks")
    options = parser.parse_args(argv)
    folder = Path(options.folder).expanduser()
    try:
        kept = copy_course(folder)
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        parser.exit(1, f"puzzlekit: cannot copy the course into {folder}: {cause}\n")
    print(f"The course is in {folder.resolve()}")
    for name in kept:
        print(f"Kept your {name}. For a fresh copy, rename or delete it and run this again.")
    if options.no_launch:
        return 0
    lab = subprocess.Popen(LAB_COMMAND, cwd=folder)
    while True:
        try:
            return lab.wait()
        except KeyboardInterrupt:  # JupyterLab hears Ctrl-C too, and asks whether to stop
            continue


if __name__ == "__main__":
    sys.exit(main())
