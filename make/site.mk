# `make site` builds the manual as a site with a search box, in build/site.
.PHONY: site

site:
	@scripts/setup.sh site
	@python3 -B scripts/manual_site.py build/manual
	@mkdocs build --strict --quiet --config-file build/manual/mkdocs.yml
	@echo "To read it: python3 -m http.server --bind 127.0.0.1 --directory build/site"
