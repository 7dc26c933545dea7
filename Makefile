PYTHON ?= python3
BIN := .venv/bin
# PyTorch is pinned here so that an index of CPU builds, where one is set up, can serve it.
TORCH ?= torch==2.13.0

.PHONY: run run-local test lint bench

run: .venv/installed
	$(BIN)/symtom app

run-local: .venv/installed-local
	$(BIN)/symtom app

test: .venv/installed-test lint
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-test
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.page_speed
	$(BIN)/python -m benchmarks.shapes
	$(BIN)/python -m benchmarks.scaling
	$(BIN)/python -m benchmarks.talk
	$(BIN)/python -m benchmarks.classroom
	$(BIN)/python -m benchmarks.readers

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -r requirements.txt
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install $(TORCH) -e ".[$*]"
	touch $@
