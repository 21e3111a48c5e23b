import re
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "puzzlekit"
LAYER = {"grid": 0, "tracing": 0, "words": 1, "link": 1, "show": 2, "play": 3, "practice": 4}


def test_imports_point_one_way():
    uses = set()
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        pattern = r"(?m)^from puzzlekit(?:\.(\w+)| import (.+))"
        for module, names in re.findall(pattern, path.read_text(encoding="utf-8")):
            uses |= {(part, name) for name in re.findall(r"\w+", module or names) if name in LAYER}
    assert ("practice", "play") in uses
    assert {(a, b) for a, b in uses if a != b and LAYER[a] <= LAYER[b]} == set()
