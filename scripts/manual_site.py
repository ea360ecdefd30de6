#!/usr/bin/env python3
"""Lays the manual out for MkDocs: FOLDER/mkdocs.yml and FOLDER/pages. The README's table of pages gives the menu.

usage: manual_site.py FOLDER
"""

import json
import re
import shutil
import sys
from pathlib import Path

LINK = re.compile(r"(?<!!)\[([^\]]*)\]\((?!\w+:|#)([^)#]+)[^)]*\)")
FENCE_OPTIONS = re.compile(r"^( *```\w+) .*", re.MULTILINE)
SETTINGS = {
    "site_name": "Sandtable",
    "docs_dir": "pages",
    "site_dir": "../site",
    "use_directory_urls": False,
    "theme": {"name": "material", "font": False, "palette": {"primary": "teal"}, "features": ["navigation.sections"]},
    "markdown_extensions": ["sane_lists", "pymdownx.superfences", {"toc": {"permalink": True, "toc_depth": 3}}],
}


def title_of(page: str) -> str:
    return Path(page).read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")


def menu_rows() -> dict[str, list[str]]:
    table = Path("README.md").read_text(encoding="utf-8").partition("## The manual")[2]
    rows = {row[1]: [link[2] for link in LINK.finditer(row[2])] for row in re.finditer(r"\| (.*?) \| (.*) \|", table)}
    return {heading: pages for heading, pages in rows.items() if pages}


def for_site(page: Path) -> str:
    """Source files are not part of the site, so a link to one becomes its words."""
    text = FENCE_OPTIONS.sub(r"\1", page.read_text(encoding="utf-8"))
    return LINK.sub(lambda link: link[0] if link[2].endswith(".md") else link[1], text)


def main(folder: Path) -> None:
    rows = menu_rows()
    listed = ["README.md", *(page for pages in rows.values() for page in pages)]
    if missing := {str(page) for page in Path("docs").rglob("*.md")} - set(listed):
        sys.exit(f"The README's table of pages lacks {', '.join(sorted(missing))}")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree("docs", folder / "pages/docs")
    for page in listed:
        (folder / "pages" / page).write_text(for_site(Path(page)), encoding="utf-8")
    menu = [{heading: [{title_of(page): page} for page in pages]} for heading, pages in rows.items()]
    (folder / "mkdocs.yml").write_text(json.dumps(SETTINGS | {"nav": [{"Overview": "README.md"}, *menu]}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
