# `make test POLICY=id` runs one policy's fixtures; NATIVE=1 leaves the wasm modules out.
MANIFESTS ?= examples

# Cargo always gets the whole workspace: a narrower choice can change features and rebuild wasmtime.
# Values reach the recipes through the environment, so the shell never interprets them.
export MANIFESTS FROM VIA TO SETTINGS POLICY ONLY
export REGISTRY MODULES COSIGN_KEY PLAIN_HTTP PREBUILT PINS

.PHONY: run test modules push generate lint e2e witness fuzz bench dist playground

run:
	@cargo xtask modules --quick bundle
	@cargo run --quiet --bin run -- "$$MANIFESTS" \
	  $${FROM:+--from "$$FROM"} $${VIA:+--via "$$VIA"} $${TO:+--to "$$TO"} $${SETTINGS:+--settings "$$SETTINGS"}

test:
ifdef NATIVE
	cargo test --workspace --test fixtures -- --quiet "native::$${POLICY:+$$POLICY::}"
else ifdef POLICY
	cargo xtask modules --quick "$$POLICY" bundle
	cargo test --workspace --test fixtures -- --quiet "::$$POLICY::"
else
	cargo xtask modules --quick
	cargo test --workspace -- --quiet
endif

modules:
	cargo xtask modules

push:
	@set -f; cargo xtask push $${REGISTRY:+"--registry=$$REGISTRY"} $${COSIGN_KEY:+"--key=$$COSIGN_KEY"} \
	  $${PLAIN_HTTP:+"--plain-http=$$PLAIN_HTTP"} $${PREBUILT:+"--prebuilt=$$PREBUILT"} $${PINS:+"--pins=$$PINS"} -- $$MODULES

# Two steps, since the second reads the policies that the first adds to the bundle.
generate:
	cargo xtask register
	cargo xtask generate

# `cargo fmt` does not find the installers, because a macro declares their modules.
lint:
	cargo fmt --all --check
	rustfmt --edition 2024 --check sdk-shim/src/subjects/component_config/installers/*.rs
	cargo fmt --manifest-path test-harness/baselines/Cargo.toml --check
	cargo fmt --manifest-path test-harness/fuzz/Cargo.toml --check
	cargo clippy --workspace --all-targets --all-features -- --deny warnings
	cargo clippy --workspace --test e2e --test witness --all-features -- --deny warnings
	cargo clippy --manifest-path test-harness/fuzz/Cargo.toml --target-dir target -- --deny warnings
	scripts/wasm-cargo clippy --manifest-path test-harness/baselines/Cargo.toml --examples -- --deny warnings
	"$$(scripts/conda-tool shellcheck shellcheck)/shellcheck" .ci/run scripts/* playground/build playground/install playground/lint playground/test
	playground/lint
	"$$(scripts/conda-tool cargo-deny cargo-deny)/cargo-deny" check licenses bans sources
	scripts/check-advisories
	PATH="$$(scripts/conda-tool shellcheck shellcheck):$$PATH" "$$(scripts/conda-tool actionlint actionlint)/actionlint"
	"$$(scripts/conda-tool helm kubernetes-helm)/helm" lint --strict chart --set registry=registry.example/daymark,to=1.36
	! grep -rn TODO policies
	cargo xtask register --check
	cargo xtask generate --check

e2e: modules
	DAYMARK_MODULES="$(CURDIR)/dist" cargo test --workspace --test e2e -- --nocapture --test-threads 2 $$ONLY
ifndef ONLY
	playground/test
endif

# One test at a time, because each starts a control plane of its own.
witness:
	cargo test --workspace --test witness -- --test-threads 1 $$ONLY

fuzz:
	scripts/fuzz

bench:
	cargo xtask modules
	scripts/wasm-cargo build --manifest-path test-harness/baselines/Cargo.toml --release --examples
	cargo build --release --package daymark
	playground/build
	DAYMARK_MODULES="$(CURDIR)/dist" cargo run --quiet --release --bin bench -- $$ONLY

dist:
	scripts/dist

playground:
	playground/build
