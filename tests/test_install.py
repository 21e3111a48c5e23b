import os
import subprocess
import sys
from pathlib import Path

import pytest

from puzzlekit.__main__ import main

ROOT = Path(__file__).parents[1]
COURSE = {path.name: path.read_bytes() for path in (ROOT / "notebooks").glob("*.ipynb")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_changed_notebook_is_kept_and_a_missing_one_is_restored(tmp_path, capsys):
    folder = tmp_path / "my course"
    main([str(folder), "--no-launch"])
    (folder / "00_start.ipynb").write_bytes(b"mine")
    (folder / "07_solving.ipynb").unlink()
    assert main([str(folder), "--no-launch"]) == 0
    assert contents(folder) == COURSE | {"00_start.ipynb": b"mine"}
    assert capsys.readouterr().out.count("Kept your") == 1


def test_a_file_in_the_folders_place_is_a_clear_error(tmp_path, capsys):
    (tmp_path / "x").write_text("mine")
    with pytest.raises(SystemExit):
        main([str(tmp_path / "x"), "--no-launch"])
    assert "it is a file" in capsys.readouterr().err and (tmp_path / "x").read_text() == "mine"


@pytest.mark.skipif(not os.environ.get("CI"), reason="a fresh install is slow; CI=true runs it")
def test_the_wheel_works_in_a_new_environment_outside_the_checkout(tmp_path):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True)

    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
    run(sys.executable, "-m", "venv", "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(
        scripts / "python",
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-compile",
        *tmp_path.glob("*.whl"),
    )
    run(scripts / "puzzlekit", "course", "--no-launch")
    assert contents(tmp_path / "course") == COURSE
    run(scripts / "jupyter", "execute", "course/00_start.ipynb", "course/08_mock_interview.ipynb")
