# Format and lint for C and Python, and the rules of the house.
.PHONY: lint-code format-code

lint: lint-code
format: format-code

lint-code:
	@scripts/lint.sh $(FILES)
	@python3 scripts/check_house.py

format-code:
	@scripts/lint.sh --fix $(FILES)
