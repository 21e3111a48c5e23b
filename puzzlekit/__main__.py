"""Copy the course into a folder, and open JupyterLab there."""

import argparse
import signal
import subprocess
import sys
from pathlib import Path

from puzzlekit.course import copy_course

FOLDER = "puzzlekit-course"
LAB_COMMAND = [
    sys.executable,
    "-P",  # nothing that the learner keeps in the folder can shadow a module of Jupyter's
    "-m",
    "jupyterlab",
    "--LabApp.default_url=/lab/tree/00_start.ipynb",  # even from the address that Jupyter prints
    "--allow-root",  # in a container, all are root
    # reopen.json asks for this too, but Jupyter does not find it after every kind of install.
    "--ServerApp.jpserver_extensions=puzzlekit.reopen=True",
    "--ServerApp.jpserver_extensions=jupyterlab=True",  # the default, which the line above replaces
]


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="puzzlekit", description=__doc__)
    parser.add_argument("folder", nargs="?", default=FOLDER, help=f"default: {FOLDER}")
    parser.add_argument("--no-launch", action="store_true", help="only copy the notebooks")
    options = parser.parse_args(argv)
    folder = Path(options.folder).expanduser()
    try:
        remarks = copy_course(folder)
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        parser.exit(1, f"puzzlekit: cannot copy the course into {folder}: {cause}\n")
    print(f"The course is in {folder.resolve()}")
    for name, remark in remarks.items():
        print(f"Kept your {name}, which {remark}.")
    if remarks:
        print("For a fresh copy, rename yours and run this again.")
    if options.no_launch:
        return 0
    lab = subprocess.Popen(LAB_COMMAND, cwd=folder)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # JupyterLab gets Ctrl-C, and asks whether to stop
    return lab.wait()


if __name__ == "__main__":
    sys.exit(main())
