# `make demo GPU=1` installs torch for CUDA, and CuPy, in place of the CPU build.
PYTHON ?= python3
BIN := .venv/bin
TORCH := torch==2.13.0
CPU_WHEELS := https://download.pytorch.org/whl/cpu

.PHONY: demo install lint test

demo: .venv/installed
	$(BIN)/amr-coref resolve examples/lighthouse.txt

test: .venv/installed
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
ifdef GPU
	$(BIN)/pip install --quiet $(TORCH) cupy-cuda13x
else
	@# Where PyTorch's own index cannot be reached, pip's configured sources are used.
	$(BIN)/pip install --quiet --retries 0 --timeout 15 --no-deps --index-url $(CPU_WHEELS) $(TORCH) \
		|| $(BIN)/pip install --quiet $(TORCH)
endif
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
