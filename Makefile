PYTHON ?= python3
BIN := .venv/bin
# One more than the cores, since many tests wait for a server.
WORKERS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)
WORDING_READERS := $(wildcard $(addprefix bots/chat/, parse/rolls/*.py dispatch/hearing/*.py dispatch/resolving/*.py \
	parse/option_reader.py parse/names.py parse/name_ends.py parse/likeness.py parse/values.py))
PASTE_READERS := $(wildcard $(addprefix bots/chat/, parse/block*.py toolkit/sheets/statblock.py \
	toolkit/sheets/pasted_*.py games/savage/statblock.py games/deadreign/statblock.py))

.PHONY: run telegram line tunnel doctor quick test lint bench mutants catalogs reference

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

# Takes each clause out of the readers in turn; see tools/mutate.py.
mutants: .venv/dev
	$(BIN)/python -m tools.mutate $(WORDING_READERS) -- tests/cases tests/chat/reading tests/chat/test_screen.py \
		tests/chat/test_wrong_place.py --deselect tests/chat/reading/test_two_names.py
	$(BIN)/python -m tools.mutate $(PASTE_READERS) -- tests/cases tests/chat/sheets \
		--deselect tests/chat/sheets/test_stray_words.py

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
