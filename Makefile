# The front door. CMake builds the C, and scripts/bundle.ts the page.
.PHONY: run build native site wasm sanitized optimised
.PHONY: test test-core test-strength test-outside test-release fuzz
.PHONY: install install-native uninstall dist
.PHONY: coverage bench tools wasm-bench measure-replays compare-release
.PHONY: lint format screenshots clean
MAKEFLAGS += --no-print-directory

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
WERROR ?= OFF
FUZZ_SECONDS ?= 60
BIN := node_modules/.bin
C_FILES = $(shell find bench examples include src tests -name '*.[ch]')

RELEASE := -DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$$PWD/build"
WASM := -DCMAKE_BUILD_TYPE=Release -DCMAKE_TOOLCHAIN_FILE=cmake/wasm.cmake -DTSUBU_TESTS=ON

CTEST := ctest --parallel $(JOBS) --output-on-failure --no-tests=error
RUN_CORE := cd build/check && $(CTEST)
RUN_STRENGTH := cd build/native && $(CTEST) --label-regex strength
RUN_OUTSIDE := $(BIN)/playwright test --project everyday

# $(call compile,FOLDER,OPTIONS[,TARGET]) configures and builds under build/.
define compile
	@cmake -S . -B build/$(1) -G Ninja --no-warn-unused-cli -DTSUBU_WERROR=$(WERROR) $(2) >/dev/null
	@cmake --build build/$(1) --parallel $(JOBS) --target $(or $(3),all)
endef

# $(call script,NAME) runs scripts/NAME.ts, on versions of Node that cannot read TypeScript too.
define script
	@$(BIN)/esbuild scripts/$(1).ts --bundle --platform=node --format=esm --packages=external \
	    --log-level=warning --outfile=build/scripts/$(1).mjs
	@node build/scripts/$(1).mjs
endef

run: build
	@build/tsubu serve --open $(if $(PORT),--port $(PORT))

build:
	@scripts/setup.sh native site
	@$(MAKE) native site

native:
	@scripts/setup.sh native
	$(call compile,native,$(RELEASE) -DTSUBU_TESTS=OFF)

wasm:
	@scripts/setup.sh site
	$(call script,generate)
	$(call compile,wasm,$(WASM) -DTSUBU_BENCH=OFF)

site: wasm
	$(call script,bundle)

# PREFIX (/usr/local) and DESTDIR reach the script in its environment, so they need no quoting here.
install: build
	@scripts/install.sh install native site

# The program and the library alone, which need no Node.
install-native: native
	@scripts/install.sh install native

uninstall:
	@scripts/install.sh uninstall

# A .deb and a zip of the site, in build/dist.
dist: build
	@scripts/setup.sh dist
	@scripts/dist.sh

test:
	@scripts/setup.sh native site core-tests page-tests
	@scripts/stages.sh \
	    build "$(MAKE) --jobs=3 site optimised sanitized" \
	    test-strength "$(RUN_STRENGTH)" \
	    test-core "$(RUN_CORE)" \
	    test-outside "$(RUN_OUTSIDE)"

# The packages, the library in other people's projects, and other browsers.
test-release:
	@scripts/setup.sh native site page-tests release-tests
	@scripts/stages.sh \
	    build "$(MAKE) build wasm-bench" \
	    test-release "$(BIN)/playwright test --project release"

# The cmocka programs and the fuzz targets.
sanitized: export CC := clang
sanitized:
	@scripts/setup.sh core-tests
	$(call compile,check,-DTSUBU_TESTS=ON -DTSUBU_BENCH=ON -DTSUBU_SANITIZE=ON -DTSUBU_FUZZ=ON \
	    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld)

# The tests of strength, linked with the core that the program has.
optimised: native
	@scripts/setup.sh core-tests
	$(call compile,native,$(RELEASE) -DTSUBU_TESTS=ON,strength_tests)

test-core: sanitized
	@$(RUN_CORE)

test-strength: optimised
	@$(RUN_STRENGTH)

# The command line, the WebAssembly build and the page, used from outside.
test-outside: build
	@scripts/setup.sh page-tests
	@$(RUN_OUTSIDE)

# The branches of the core that the cmocka programs take.
coverage:
	@scripts/setup.sh native site core-tests coverage
	$(call compile,coverage,-DCMAKE_C_COMPILER=clang -DTSUBU_TESTS=ON -DTSUBU_COVERAGE=ON)
	@rm -rf build/coverage/counts
	@cd build/coverage && LLVM_PROFILE_FILE="$$PWD/counts/%p.profraw" $(CTEST)
	$(call script,coverage)

# FUZZ_SECONDS for each parser, or for those named in FUZZ_TARGETS.
fuzz: sanitized
	@scripts/fuzz.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)

# The programs that measure and tune, in build/tools/bench.
tools:
	@scripts/setup.sh native
	$(call compile,tools,-DCMAKE_BUILD_TYPE=Release -DTSUBU_BENCH=ON)

wasm-bench: wasm
	$(call compile,wasm,$(WASM) -DTSUBU_BENCH=ON,bench)

# Every figure in docs/performance.md, or the PARTS named.
bench: build tools wasm-bench
	@scripts/setup.sh page-tests
	$(call script,bench/main)

measure-replays: native wasm sanitized
	$(call script,measure-replays)

# Compares the program with that of RELEASE, a commit or a built program. SEEDS adds cases.
compare-release: native
	@scripts/setup.sh site
	$(call script,compare-release)

lint:
	@scripts/setup.sh native site core-tests lint
	clang-format --dry-run --Werror $(C_FILES)
	scripts/layers.sh
	find bench examples src tests -name '*.c' | xargs -P $(JOBS) -n 8 scripts/tidy.sh
	$(BIN)/biome ci
	$(call script,generate)
	$(BIN)/tsc

format:
	@scripts/setup.sh site lint
	@clang-format -i $(C_FILES)
	@$(BIN)/biome check --write

screenshots: build
	@scripts/setup.sh page-tests screenshots
	$(call script,screenshots)
	$(call script,film)
	$(call script,terminal-picture)

clean:
	rm -rf build
