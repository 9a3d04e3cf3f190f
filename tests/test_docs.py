"""The manual's examples run, and its links lead somewhere.

In a `console` block each line after a `$` is run, and must print the lines under it, if there are
any. Commands that cannot run here, such as starting a server, are in `sh` blocks.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_EXAMPLES = [page for page in PAGES if "```console" in page.read_text(encoding="utf-8")]


def examples(page):
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        before, *runs = re.split(r"^\$ ", block, flags=re.MULTILINE)
        assert not before, "A console example begins with “$ ”."
        yield from (run.partition("\n")[::2] for run in runs)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.skipif(os.name == "nt", reason="The examples are written for a POSIX shell.")
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_console_examples_print_what_the_manual_says(page, tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    place = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "encoding": "utf-8"}
    for command, printed in examples(page):
        done = subprocess.run(command, shell=True, capture_output=True, **place)
        assert done.returncode == 0, (command, done.stderr)
        assert not printed or printed in (done.stdout, done.stdout + done.stderr), done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
