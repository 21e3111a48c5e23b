import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def cases():
    """Reads a table of cases from public test suites, which is kept beside the checkout."""

    def read(name):
        path = Path(__file__).parents[2] / "shared" / "cases" / f"{name}.json"
        if not path.exists():
            pytest.skip("the outside cases (../shared/cases) are not beside this checkout")
        return json.loads(path.read_text(encoding="utf-8"))

    return read
