PYTHON ?= python3
BIN := .venv/bin
# One more than the cores, since many tests wait for a server.
WORKERS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)

.PHONY: run telegram line tunnel doctor quick test lint bench catalogs reference

run: .venv/runtime
	@$(BIN)/taokost

# Connects a platform, step by step.
telegram line: .venv/runtime
	@$(BIN)/taokost setup $@

# Tries LINE from this computer.
tunnel: .venv/runtime
	@$(BIN)/taokost serve --tunnel

doctor: .venv/runtime
	@$(BIN)/taokost doctor

quick: .venv/dev
	$(BIN)/pytest -q -n auto tests/engine tests/cases tests/locales

test: .venv/dev
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev
	$(BIN)/python -m benchmarks

# Adds new source texts to every catalog and drops the unused ones.
catalogs: .venv/runtime
	$(BIN)/python -m locales.update

# Rewrites the manual's generated pages from the commands and the rule cards.
reference: .venv/runtime
	for page in commands savage-worlds dead-reign; do $(BIN)/python -m bots.chat.reference $$page > docs/$$page.md; done

.venv/runtime: requirements.txt pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -r requirements.txt -e .
	touch $@

.venv/dev: .venv/runtime requirements-dev.txt
	$(BIN)/pip install -q --disable-pip-version-check -r requirements-dev.txt
	touch $@
