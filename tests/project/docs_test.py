"""Follows the links and runs the examples in the manual. Each page gets a scratch copy of examples/.

```sh               is run, and must succeed
```console          its `$ ` lines are run, and its other lines must appear in order; `...` matches anything
```yaml or json     goes through `check` if it has a top-level `ruleset`, or `test` if it has `cases`
```c                is compiled against the library and run, if it has `int main`
```yaml file=NAME   is saved under that name first, whatever its language
```sh skip          is left alone, whatever its language
"""

import os
import re
import shutil
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

from program import repetitive

ROOT = Path.cwd()
BUILD = Path(os.environ["SANDTABLE_BUILD"]).resolve()
FENCE = re.compile(r"^( *)```(\w+)([^\n]*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def has_key(text, key):
    return re.search(rf'^({key}|(\{{|  )"{key}"):', text, re.MULTILINE)


def chosen_pages() -> list[Path]:
    """$SANDTABLE_PAGE picks one page."""
    pages = [*sorted(Path().glob("*.md")), *sorted(Path("docs").rglob("*.md"))]
    return [page for page in pages if os.environ.get("SANDTABLE_PAGE", "") in str(page)]


def prose(page: Path) -> str:
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """Its headings, as GitHub spells them in a link."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def shell(self, script, must_succeed=True):
        environment = os.environ | {"PATH": f"{self.folder / 'build'}:{os.environ['PATH']}"}
        environment |= {"SANDTABLE_ROOT": str(ROOT), "SANDTABLE_BUILD": str(BUILD)}
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "stdin": subprocess.DEVNULL, "text": True}
        done = subprocess.run(["bash", "-ec", script], cwd=self.folder, env=environment, timeout=300, **output)
        self.assertIn(done.returncode, [0] if must_succeed else [0, 1, 2], f"{script}\n{done.stdout}")
        return done.stdout

    def run_console(self, text):
        for exchange in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, *shown = exchange.strip().splitlines()
            output = self.shell(command, must_succeed=not shown)
            rest = iter(" ".join(line.split()) for line in output.splitlines())
            for line in shown:
                pattern = ".*".join(re.escape(" ".join(part.split())) for part in line.split("..."))
                found = not line.strip(". ") or any(re.search(pattern, printed) for printed in rest)
                self.assertTrue(found, f"`{command}` did not print:\n{line}\nbut:\n{output}")

    def run_block(self, language, text, saved_as):
        name = saved_as or f"example.{language}"
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")
        if language == "sh" and not saved_as:
            self.shell(text)
        elif language == "console":
            self.run_console(text)
        elif language in ("yaml", "json") and has_key(text, "cases"):
            self.shell(f"sandtable test {name}")
        elif language in ("yaml", "json") and has_key(text, "ruleset"):
            self.shell(f"sandtable check {name}")
        elif language == "c" and "int main" in text:
            library = f"-I'{ROOT}/include' '{BUILD}/libsandtable.a' -lm"
            self.shell(f"cc -std=c11 -Wall -Werror {name} {library} -o example && ./example")

    def run_page(self, page):
        shutil.copytree("examples", self.folder / "examples", ignore=shutil.ignore_patterns("node_modules"))
        (self.folder / "build").mkdir()
        (self.folder / "build/sandtable").symlink_to(Path(os.environ["SANDTABLE"]).resolve())
        text = page.read_text(encoding="utf-8")
        for block in FENCE.finditer(text):
            options = dict(option.partition("=")[::2] for option in block[3].split())
            if "skip" not in options:
                with self.subTest(page=str(page), line=text.count("\n", 0, block.start()) + 1):
                    self.run_block(block[2], textwrap.dedent(block[4]), options.get("file"))

    @repetitive
    def test_examples(self):
        self.assertTrue(chosen_pages())
        for page in chosen_pages():
            with tempfile.TemporaryDirectory() as folder:
                self.folder = Path(folder)
                self.run_page(page)

    def test_links(self) -> None:
        for page in chosen_pages():
            for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose(page)):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                with self.subTest(page=str(page), link=link):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))
