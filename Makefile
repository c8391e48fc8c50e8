PYTHON ?= python3
PYTHON_3.11 ?= python3.11
PYTHON_3.13 ?= python3.13
VENV ?= .venv
BIN := $(VENV)/bin
NATIVE := $(wildcard native/*.h native/*.py native/*/*.c native/*/*.h)

.PHONY: run test test-lowest test-3.13 deb test-native fit-solver test-browser lint-web page-pictures test-plans test-physics test-damage test-prometheus test-system test-systemd lint generated catalogues plans screenshots clean

run: $(VENV)/.built
	$(BIN)/rpi-games run --sim

test: $(VENV)/.built $(VENV)/.with-test
	$(BIN)/pytest -q -n auto --dist worksteal

# The same tests on the lowest versions that pyproject.toml allows, which have wheels for Python 3.11.
test-lowest: build/lowest.txt
	$(MAKE) test VENV=build/venv-lowest PYTHON=$(PYTHON_3.11) PINS=$<

# And on Trixie's Python, with the newest versions.
test-3.13:
	$(MAKE) test VENV=build/venv-3.13 PYTHON=$(PYTHON_3.13)

build/lowest.txt: pyproject.toml
	@mkdir -p build
	@$(PYTHON) -c 'import tomllib; it = tomllib.load(open("$<", "rb"))["project"]; print(*it["dependencies"], *it["optional-dependencies"]["pigpio"], sep="\n")' | sed 's/>=/==/' > $@

# dist/rpi-games_VERSION_arm64.deb, and dist/card/ for the boot partition.
deb: $(VENV)/.built
	PYTHONPATH=systemd $(BIN)/python -m packager

# A driver for each folder of native/, under the address, undefined-behaviour and thread sanitizers.
DRIVERS := $(notdir $(patsubst %/,%,$(sort $(dir $(wildcard native/*/*.c)))))
STRICT_CC := $(CC) -std=c11 -Wall -Wextra -Wpedantic -Werror -pthread -Inative
SANITIZE_asan := -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZE_tsan := -fsanitize=thread
# The sanitizers of older compilers cannot start under the address randomisation of newer kernels.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

test-native: $(DRIVERS:%=test-native.%.asan) $(DRIVERS:%=test-native.%.tsan)

test-native.%:
	@mkdir -p build/native
	@$(STRICT_CC) -O1 -g $(SANITIZE_$(subst .,,$(suffix $*))) -o build/native/$* \
		tests/native/$(basename $*).c native/$(basename $*)/*.c -lm
	@$(FIXED_ADDRESSES) build/native/$* > build/native/$*.txt || { tail -n 3 build/native/$*.txt; exit 1; }
	@echo "$*: passed"

# Fits the solver's move ordering afresh, which takes about seven minutes.
fit-solver:
	@mkdir -p build/native
	$(STRICT_CC) -O3 -DSOLVER_FITTING -o build/native/fit benchmarks/solver_fit.c native/solver/*.c -lm
	build/native/fit > build/native/weights.h
	mv build/native/weights.h native/solver/weights.h

# The service without --sim, on the Pi's own libraries, and the C core as ARM code. Linux only.
test-system: $(VENV)/.built $(VENV)/.with-test $(VENV)/.with-pi
	$(BIN)/pytest -q -n 3 tests/system

# The installer, the package and the card, in containers. Needs root on Debian, and some minutes.
# The containers' mounts end with the run, however it ends.
test-systemd: $(VENV)/.built $(VENV)/.with-test $(VENV)/.with-pi
	unshare --mount $(BIN)/pytest -q -n 3 --dist loadfile tests/systemd

# Each stored format, damaged in many more ways than `make test` has time for.
test-damage: $(VENV)/.built $(VENV)/.with-test
	RPI_GAMES_DAMAGE=25 $(BIN)/pytest -q -n auto tests/formats/test_damage.py

# The alert rules. Debian's promtool is only unpacked, since its package would start a server.
test-prometheus: $(VENV)/.built $(VENV)/.with-test build/prometheus/usr/bin/promtool
	PATH="$(CURDIR)/build/prometheus/usr/bin:$$PATH" $(BIN)/pytest -q tests/prometheus

build/prometheus/usr/bin/promtool:
	@mkdir -p build/prometheus
	cd build/prometheus && { apt-get download promtool || apt-get download prometheus; } && \
		dpkg-deb --extract *.deb . && rm *.deb

# The laser-cut plans, put together in 3D.
test-plans: $(VENV)/.built $(VENV)/.with-test $(VENV)/.with-plans
	$(BIN)/pytest -q -n auto tests/plans tests/kits/plans $(wildcard tests/machines/*/plans)

# The robot's mechanism in 2D physics, alone and under the real service.
test-physics: $(VENV)/.built $(VENV)/.with-test $(VENV)/.with-physics
	$(BIN)/pytest -q -n auto tests/machines/connect4/physics

# The circuit boards in wiring/boards/. Both need KiCad from Debian: see docs/boards.md.
.PHONY: boards test-boards
boards: $(VENV)/.built $(VENV)/.with-boards build/kicad9/kicad-cli
	$(BIN)/python -m boards

test-boards: $(VENV)/.built $(VENV)/.with-test $(VENV)/.with-boards build/kicad9/kicad-cli
	$(BIN)/pytest -q -n 2 --dist loadfile tests/boards

build/kicad9/kicad-cli:
	boards/unpack_kicad.sh $(@D)

lint: $(VENV)/.built $(VENV)/.with-lint $(VENV)/.with-plans
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# wiring/, and the lists of config keys and faults in docs/. A test fails while they are stale.
generated: $(VENV)/.built
	$(BIN)/python -m docs.generate

# The template and the catalogues in rpi_games/locale/, after a message has changed.
catalogues: $(VENV)/.built $(VENV)/.with-test
	$(BIN)/python -m translating update

# wiring/*/plans/. `make test-plans` fails while they are stale.
plans: $(VENV)/.built $(VENV)/.with-plans
	$(BIN)/python -m docs.plan_files

screenshots: $(VENV)/.built
	$(BIN)/python -m docs.screenshots

# The next three need npm, or Chromium and Firefox on PATH, or both.
test-browser: $(VENV)/.built $(VENV)/.with-test $(VENV)/.with-browser node_modules/.installed
	$(BIN)/pytest -q -n 2 tests/web/browser

lint-web: node_modules/.installed
	node_modules/.bin/biome ci --error-on-warnings

page-pictures: $(VENV)/.built $(VENV)/.with-browser
	$(BIN)/python -m docs.page_pictures

node_modules/.installed: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

clean:
	rm -rf $(VENV) node_modules build dist *.egg-info rpi_games/games/_native*.so

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("rpi-games needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

PIP := $(BIN)/pip install --quiet --disable-pip-version-check $(PINS:%=--constraint %)

$(VENV)/.built: pyproject.toml $(NATIVE) | $(BIN)/pip
	@echo "Installing into $(VENV) and compiling the C core..."
	@$(PIP) --editable .
	@touch $@

# One extra of pyproject.toml, without compiling the C core again.
$(VENV)/.with-%: pyproject.toml | $(BIN)/pip
	@$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(PIP) --requirement $@.txt
	@mv $@.txt $@
