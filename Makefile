PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab test test-site lint notebooks site bench

lab: .venv/with-nothing
	$(BIN)/python -m puzzlekit notebooks

test: .venv/with-test
	$(BIN)/pytest --nbval --numprocesses=logical --maxprocesses=4

ifdef PYODIDE_DIST
test-site: .venv/with-test site
	$(BIN)/pytest tests/lite
else
test-site:
	@echo "Skipped: these tests need Pyodide. Set PYODIDE_DIST, as docs/browser.md explains."
endif

lint: .venv/with-lint
	$(BIN)/ruff check .
	$(BIN)/mypy

notebooks: .venv/with-nothing
	$(BIN)/python docs/build.py notebooks

site: .venv/with-site
	$(BIN)/python docs/build.py site

bench: .venv/with-test
	$(BIN)/python -m tests.benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each group of extras, so that an install runs only when pyproject.toml changes.
.venv/with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".$(if $(filter nothing,$*),,[$*])"
	@touch $@
