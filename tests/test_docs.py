"""The examples in the README and the docs run, and give the output that is printed under them."""

import ast
import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [page for page in sorted(ROOT.glob("docs/*.md")) if "```text" in page.read_text("utf-8")]
EXAMPLE = re.compile(r"^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.M | re.S)


def run_as_a_cell(code, path, names):
    """Run the code, and print its last value as a notebook would. It is saved for `inspect`."""
    path.write_text(code, encoding="utf-8")
    tree = ast.parse(code)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, path, "exec"), names)
    value = last and eval(compile(ast.Expression(last.value), path, "eval"), names)
    if value is not None:
        print(repr(value))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_give_the_output_shown(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = EXAMPLE.findall(page.read_text(encoding="utf-8"))
    names = {"__name__": "__main__"}
    for n, (code, shown) in enumerate(examples):
        run_as_a_cell(code, tmp_path / f"cell_{n}.py", names)
        printed = capsys.readouterr().out
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert not shown or doctest.OutputChecker().check_output(shown, printed, flags), printed
    assert examples
