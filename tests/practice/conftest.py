from itertools import count

import pytest


@pytest.fixture
def written(tmp_path):
    """Runs some source from a new file, as after a restart, and gives what it defines as `name`."""
    numbers = count()

    def run(source, name="neighbours", **names):
        path = tmp_path / f"answer_{next(numbers)}.py"
        path.write_text(source, encoding="utf-8")
        exec(compile(source, str(path), "exec"), names)
        return names[name]

    return run
