# What can be checked of macOS, and of the workflow that builds there, from Linux.
.PHONY: check-macos lint-workflows

lint: $(if $(FILES),,lint-workflows)

check-macos: build/dist/sandtable.c
	@scripts/compile_for_macos.sh $< build/macos

lint-workflows:
	@"$$(scripts/conda_tool.sh actionlint actionlint=1)" .github/workflows/*.yml
