# The front door. CMake builds the C, and esbuild bundles the page.
.PHONY: run build native site wasm test test-core test-outside test-fuzz fuzz fuzzers
.PHONY: install install-native uninstall dist
.PHONY: coverage bench tools measure-replays lint format screenshots clean
MAKEFLAGS += --no-print-directory

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
WERROR ?= OFF
FUZZ_SECONDS ?= 60
BIN := node_modules/.bin
C_FILES = $(shell find bench examples include src tests -name '*.[ch]')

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
	$(call script,serve)

build:
	@scripts/setup.sh native site
	@$(MAKE) native site

native:
	@scripts/setup.sh native
	$(call compile,native,-DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$$PWD/build")

wasm:
	@scripts/setup.sh site
	$(call script,generate)
	$(call compile,wasm,-DCMAKE_BUILD_TYPE=Release -DTSUBU_TESTS=ON -DTSUBU_BENCH=ON \
	    -DCMAKE_TOOLCHAIN_FILE=cmake/wasm.cmake)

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
	@scripts/setup.sh native site core-tests fuzz page-tests package-tests
	@$(MAKE) test-core test-fuzz test-outside

test-core:
	@scripts/setup.sh native core-tests
	$(call compile,check,-DTSUBU_TESTS=ON -DTSUBU_BENCH=ON -DTSUBU_SANITIZE=ON)
	@cd build/check && ctest --parallel $(JOBS) --output-on-failure

# The branches of the core that the same tests take.
coverage:
	@scripts/setup.sh native site core-tests coverage
	$(call compile,coverage,-DCMAKE_C_COMPILER=clang -DTSUBU_TESTS=ON -DTSUBU_COVERAGE=ON)
	@rm -rf build/coverage/counts
	@cd build/coverage && LLVM_PROFILE_FILE="$$PWD/counts/%p.profraw" \
	    ctest --parallel $(JOBS) --output-on-failure
	$(call script,coverage)

# The command line, the WebAssembly build and the page, used from outside.
test-outside: build
	@scripts/setup.sh page-tests package-tests
	@$(BIN)/playwright test

fuzzers:
	@scripts/setup.sh fuzz
	$(call compile,fuzz,-DCMAKE_C_COMPILER=clang -DTSUBU_TESTS=ON -DTSUBU_SANITIZE=ON \
	    -DTSUBU_FUZZ=ON,fuzzers)

# The same few inputs every time.
test-fuzz: fuzzers
	@scripts/fuzz.sh quick

# FUZZ_SECONDS for each parser, or for those named in FUZZ_TARGETS.
fuzz: fuzzers
	@scripts/fuzz.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)

# The programs that measure and tune, in build/tools/bench.
tools:
	@scripts/setup.sh native
	$(call compile,tools,-DCMAKE_BUILD_TYPE=Release -DTSUBU_BENCH=ON)

# Every figure in docs/performance.md, or the PARTS named.
bench: build tools
	@scripts/setup.sh page-tests
	$(call script,bench/main)

measure-replays: native wasm
	@scripts/setup.sh core-tests
	$(call compile,check,-DTSUBU_TESTS=ON -DTSUBU_SANITIZE=ON,long_game)
	$(call script,measure-replays)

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
	$(call script,terminal-picture)

clean:
	rm -rf build
