PYTHON ?= python3
BIN := .venv/bin

.PHONY: run play site test test-browsers lint pictures

run: .venv/.installed
	@$(BIN)/gofish serve

play: .venv/.installed
	@$(BIN)/gofish play

site: .venv/.installed
	@$(BIN)/gofish site site --server "$$SERVER"

# Browser tests often wait, so a third worker keeps two cores busy.
test: .venv/.installed-dev
	$(BIN)/python tests/browser/install_chromium.py
	$(BIN)/pytest -n 3 --dist worksteal -q

test-browsers: .venv/.installed-browsers
	$(BIN)/python -m tests.cross_browser.install
	$(BIN)/pytest -q --tb=short tests/cross_browser

pictures: .venv/.installed-dev
	$(BIN)/python tests/browser/install_chromium.py
	$(BIN)/python -m tools.pictures

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Go Fish needs Python 3.11 or newer: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

# An editable install isn't byte-compiled, which would slow the first start.
.venv/.installed: pyproject.toml | $(BIN)/pip
	@echo "Setting up. This happens once."
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@$(BIN)/python -m compileall -q src
	@touch $@ .venv/.installed

.venv/.installed-browsers: .venv/.installed-dev
	$(BIN)/pip install --quiet --editable '.[browsers]'
	@touch $@
