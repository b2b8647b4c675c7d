# Each target builds or installs what it needs on first use, outside the checkout.

# The modules under test/tools pin other people's programs, and are not built with ./...
MODULES := $(sort $(dir $(shell find . -name go.mod -not -path './.*' -not -path '*/testdata/*' -not -path './test/tools/*')))

# in_each runs a command in every module, and stops at the first failure.
in_each = @set -e; for module in $(MODULES); do echo "$$module: $(1)"; (cd $$module && $(1)); done

.PHONY: help demo test bench lint generate
.NOTPARALLEL:

help: ## List the targets.
	@sed -n 's/^\([a-z]*\):.*## /make \1: /p' Makefile

demo: ## Deploy a sample through the real engine and provider, into manifests under .demo.
	@echo "Compiling the demo. The first run also builds the Pulumi engine and the provider, which takes minutes."
	@rm -rf .demo
	@go -C test run ./demo ../.demo

test: ## Run every test, those on the real engine, provider and API server too.
	go -C test run ./cmd/setup
	@echo "Testing. The first run also compiles the official SDK, which takes minutes."
	@# go vet is left to make lint. Results are not cached, because Go cannot see what a test's subprocesses compile or read.
	$(call in_each,go test -count=1 -vet=off -timeout 45m ./...)
	go test -vet=off -race . ./apiextensions ./helm/... ./yaml/... ./sdk/... ./internal/register/... ./internal/component/... ./internal/registry

bench: ## Measure builds and runs beside the official SDK, in about an hour. Pass flags in BENCH_FLAGS.
	go -C test run ./bench -chart ../docs/build-time.svg $(BENCH_FLAGS)

generate: ## Write the generated packages, those of the sample CRDs, and the table that compares with the official SDK.
	go run ./internal/gen/cmd/generate
	go generate ./examples/crd
	go -C test generate ./crd ./parity

.PHONY: api cross

api: ## Compare the public API with the newest release.
	@.ci/api

cross: ## Compile the library and the command for macOS and Windows, which takes minutes.
	GOOS=darwin GOARCH=arm64 go build ./...
	GOOS=windows GOARCH=amd64 go build ./...

LINT_VERSION := 2.12.2
LINT_HOME := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/featherkube/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_HOME)/bin/golangci-lint

# A cache shared between checkouts reports findings under the wrong paths, which then miss their exclusions.
export GOLANGCI_LINT_CACHE ?= $(CURDIR)/.cache/golangci-lint

lint: $(LINT) ## Check all Go code, and that each go.mod is tidy.
	$(call in_each,go mod tidy -diff)
	$(call in_each,go vet ./...)
	$(call in_each,'$(LINT)' run)
	@# The other linters would compile and analyse the whole provider for the sake of one short file.
	cd test/tools/provider && '$(LINT)' run --fast-only

$(LINT):
ifneq ($(shell command -v micromamba),)
	micromamba create --quiet --yes --prefix '$(LINT_HOME)' --override-channels --channel conda-forge golangci-lint=$(LINT_VERSION)
else
	GOBIN='$(@D)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
endif
