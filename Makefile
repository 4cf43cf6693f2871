# Needs Python 3.11 or later, Node 20 or later, and make. Each target installs the rest.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
export PYTHONPATH := py:.

.PHONY: play dev install site test check unit e2e browsers bench pictures soak chromium

play: .venv/made
	$(BIN)/python -m hornburg serve --port $(PORT)

# On a port of its own, where no offline copy from `make play` can hide a change.
dev: PORT = 8001
dev: .venv/installed
	$(BIN)/python -m tools.dev $(PORT)

install: .venv/installed
	$(BIN)/python -c "from tools.site import workshop; workshop.install_node_packages(for_checks=True)"

site: .venv/made
	$(BIN)/python -m tools.site

test: install
	$(MAKE) -j2 check site chromium
	$(MAKE) unit e2e

check: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.scripts

unit: install
	$(BIN)/pytest -n auto --dist worksteal tests

e2e: site chromium
	$(BIN)/pytest -n 2 --dist worksteal e2e

browsers: .venv/installed site
	$(BIN)/python -m e2e.other_browsers

bench: site chromium
	$(BIN)/python -m tools.bench $(ONLY)

pictures: install chromium
	$(BIN)/python -m tools.pictures $(ONLY)

soak: site chromium
	$(BIN)/pytest -n auto -m soak tests e2e

chromium: .venv/installed
	$(BIN)/python -m tools.chromium

.venv/made: requirements/build.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements/build.txt
	touch $@

.venv/installed: .venv/made requirements/dev.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements/dev.txt
	touch $@
