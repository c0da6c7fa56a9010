PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet
PYTEST := $(BIN)/python -m pytest -n 2 --dist loadfile

.PHONY: quickstart test test-peers test-tpu-compiler test-pods test-methods test-wheel check bench-env gpu-check tpu-check

quickstart: .venv/.product
	$(BIN)/memfold train chat-on-policy --out runs/quickstart
	grep -E '^(User|Assistant): ' README.md > runs/readme-chat.txt
	$(BIN)/memfold ask runs/quickstart --history runs/readme-chat.txt "How should I track my fitness?"
	$(BIN)/memfold ask runs/quickstart --history runs/readme-chat.txt "What am I allergic to?"

test: .venv/.dev
	$(PYTEST) -m "not peers and not tpu_compiler and not pods and not methods and not docs"

test-peers: .venv/.peers
	$(PYTEST) -m peers

test-tpu-compiler: .venv/.tpu
	$(PYTEST) -m tpu_compiler

test-pods: .venv/.dev
	$(PYTEST) -m pods

test-methods: .venv/.dev
	$(PYTEST) -m methods

test-wheel:
	PYTHON=$(PYTHON) .ci/wheel

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench-env: .venv/.peers

# These install nothing, so that a rented machine's own JAX serves. Name another with PYTHON=.
gpu-check tpu-check: %-check:
	@# If a crash kills the process, the parts after the one that it was in still run.
	more=; until $(PYTHON) experiments/bench/chip_check.py $* $(ARGS) $$more; do \
	  code=$$?; { [ $$code -gt 131 ] && [ $${#more} -lt 50 ]; } || exit $$code; more="$$more --resume"; \
	done

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml | $(BIN)/python
	$(INSTALL) -e .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	touch $@ .venv/.product

.venv/.peers: .venv/.dev
	$(INSTALL) --no-compile -e '.[peers]'
	touch $@

.venv/.tpu: .venv/.dev
	$(INSTALL) --no-compile -e '.[tpu]'
	touch $@
