# `make serve HOST=0.0.0.0` lets a phone on the same network open the page.
HOST = 127.0.0.1
PORT = 8080
# What `make fuzz` runs, and for how long each.
FUZZ_TARGETS = parser roller odds anydice
FUZZ_SECONDS = 300
# How many texts `make rollers` has each roller make, and how many times it rolls each.
SAMPLES = 2000 2000
# The commit that `make bench` times this one against.
EARLIER = 9767235

# Set for each command, since some versions of make look programs up before exporting a new PATH.
TOOLS = PATH="$(CURDIR)/target/tools:$(CURDIR)/node_modules/.bin:$$PATH"
WASM = --target wasm32-unknown-unknown
RIVAL = --manifest-path tests/corpus/eurydice/Cargo.toml --target-dir target/eurydice

.PHONY: serve dev dist check test lint test-rust test-browser test-webkit test-firefox test-library build-tools test-tools lint-tooling measure bench bench-earlier corpus monsters plausible rollers fuzz package
.DELETE_ON_ERROR:

serve: dist
	$(TOOLS) sirv dist --dev --host $(HOST) --port $(PORT)

# On a port of its own, where the offline copy that `serve` left in a browser cannot answer for it.
dev: PORT = 8081
dev: build-tools
	$(TOOLS) trunk serve --release false --dist target/dev --address $(HOST) --port $(PORT) --serve-base / --no-spa \
		$(addprefix --watch ,src style assets index.html Cargo.toml)

dist: build-tools
	$(TOOLS) trunk build

# The exhaustive tallies and the sweeps of jumbled text take as long as all the rest, and are left to `test-rust`.
check:
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo test --locked --no-default-features --lib --test core -- --skip _tall --skip jumbled

# Building the site takes only one core, so the Rust tests run beside it.
test: build-tools
	$(MAKE) test-rust & rust=$$!; $(MAKE) dist; site=$$?; wait $$rust && exit $$site
	$(MAKE) --assume-old=dist lint test-library test-browser test-webkit test-firefox

lint: dist test-tools
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked $(WASM) --features in-parts -- -D warnings
	cargo clippy --locked --workspace --no-default-features -- -D warnings
	cargo clippy --locked --no-default-features --features messages -- -D warnings
	$(TOOLS) biome ci --error-on-warnings
	node --test scripts/check-styles.test.js
	node scripts/check-styles.js
	$(TOOLS) tsc
	$(TOOLS) tsc --project assets
	$(TOOLS) html-validate dist/index.html
	$(TOOLS) shellcheck .ci/run tests/library/check.sh

# Apart from `lint`, so that a newcomer needs neither these tools nor Eurydice.
lint-tooling:
	$(TOOLS) node scripts/setup.js tooling
	$(TOOLS) ruff check --no-cache tests
	rustfmt --check --edition 2024 tests/corpus/eurydice/src/main.rs
	cargo clippy --locked $(RIVAL) -- -D warnings
	$(TOOLS) actionlint .github/workflows/pages.yml

# Only the unit tests need the page's code, which is most of a build.
test-rust:
	cargo test --locked --lib
	cargo test --locked --no-default-features --test '*'
	cargo test --locked --no-default-features --doc

test-browser: dist test-tools
	$(TOOLS) playwright test --config tests/browser

test-webkit test-firefox: test-%: dist
ifeq ($(shell uname),Linux)
	$(TOOLS) node scripts/setup.js $*
	$(TOOLS) SMOKE=$* node --test tests/smoke/smoke.test.js
else
	@echo "The smoke test in $* runs only on Linux, and was skipped."
endif

test-library:
	tests/library/check.sh

measure: dist test-tools
	node tests/bench/page.js

bench: dist test-tools bench-earlier
	$(TOOLS) node scripts/setup.js bench
	cargo run --locked --release --package nard-bench -- target/tools/icepool/bin/python
	node tests/bench/page.js

# Today's benchmark is built on the earlier library, so both are timed in the same way.
bench-earlier:
	rm -rf target/earlier && mkdir -p target/earlier
	git archive $(EARLIER) | tar -x -C target/earlier
	cp -R tests/bench/src tests/bench/Cargo.toml target/earlier/tests/bench
	cargo build --release --package nard-bench --features earlier --manifest-path target/earlier/Cargo.toml
	cargo run --locked --release --package nard-bench -- --earlier target/earlier/target/release/nard-bench

corpus:
	@test -f "$(FILE)" || { echo "Name a file of programs: make corpus FILE=programs.jsonl.gz"; exit 1; }
	$(if $(EURYDICE),cargo build --locked --release $(RIVAL))
	gzip -dcf "$(FILE)" | cargo run --locked --release --package nard-corpus -- \
		$(if $(PEER),--anydyce=$(PEER)) $(if $(EURYDICE),--eurydice=target/eurydice/release/eurydice-peer)

monsters:
	@test -f "$(FILE)" || { echo "Name a file of monsters: make monsters FILE=monsters.jsonl.gz"; exit 1; }
	gzip -dcf "$(FILE)" | cargo run --locked --release --package nard-corpus --bin monsters
	gzip -dcf "$(FILE)" > target/monsters.jsonl
	MONSTERS=target/monsters.jsonl cargo test --locked --lib every_stat_block_of_a_file -- --ignored --nocapture

plausible:
	@test -f "$(FILE)" || { echo "Name a file of kinds and texts: make plausible FILE=rolls.tsv"; exit 1; }
	gzip -dcf "$(FILE)" | cargo run --locked --release --package nard-corpus --bin plausible

rollers: target/rollers/d20.jsonl target/rollers/rpg-dice-roller.jsonl
	cargo run --locked --release --package nard-corpus --bin rollers -- Avrae < $(word 1,$^)
	cargo run --locked --release --package nard-corpus --bin rollers -- "RPG Dice Roller" < $(word 2,$^)

target/rollers/d20.jsonl: tests/rollers/sample_d20.py tests/rollers/requirements.txt
	$(TOOLS) node scripts/setup.js rollers
	mkdir -p $(@D) && target/tools/d20/bin/python $< $(SAMPLES) > $@

target/rollers/rpg-dice-roller.jsonl: tests/rollers/sample-rpg-dice-roller.js tests/rollers/package-lock.json
	npm ci --prefix tests/rollers --no-audit --no-fund
	mkdir -p $(@D) && node $< $(SAMPLES) > $@

# The crate has no unsafe code, so it needs no sanitizer, and so no nightly compiler.
fuzz: node_modules/.package-lock.json
	$(TOOLS) node scripts/setup.js fuzz
	node tests/fuzz/seed.js target/fuzz
	for target in $(FUZZ_TARGETS); do \
		$(TOOLS) CARGO_PROFILE_RELEASE_LTO=false cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none $$target target/fuzz/corpus -- \
			-dict=target/fuzz/words.dict -max_len=300 -timeout=20 -max_total_time=$(FUZZ_SECONDS) || exit; \
	done

package: dist
	$(TOOLS) node scripts/package.js

build-tools: node_modules/.package-lock.json
	$(TOOLS) node scripts/setup.js build

test-tools: node_modules/.package-lock.json
	$(TOOLS) node scripts/setup.js test

node_modules/.package-lock.json: package-lock.json
	@{ command -v npm && node -e 'process.exit(+(parseInt(process.versions.node) < 20))'; } >/dev/null || { echo "Node.js 20 or later is needed: see https://nodejs.org"; exit 1; }
	npm ci --no-audit --no-fund
