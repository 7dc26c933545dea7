"""The manual's examples are true, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import symtom
from symtom.phrasing import plain
from symtom.reading.plain import parse

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("training/*.md"))]


def table_rows(heading):
    section = (
        (ROOT / "docs/stories.md").read_text("utf-8").split(f"## {heading}")[1].split("\n## ")[0]
    )
    rows = [line for line in section.splitlines() if line.startswith("|")][2:]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>> " in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(("written", "reading"), [row[1:] for row in table_rows("Plain sentences")])
def test_the_table_of_plain_sentences(written, reading):
    assert " ".join(map(plain, parse(written))) == reading


def test_the_table_of_questions():
    trace = symtom.read(
        'Ann and Bo are in the hall. Ann puts the key in the bag. The tin is labelled "tea". '
        "Ann locks the door. Bo tells Ann about the merger. "
        "Ann leaves. Bo moves the key to the box."
    )
    listed = " ".join(row[1] for row in table_rows("Questions"))
    questions = re.findall(r"\w[^?]*\?(?: \(.*?\))?", listed)
    assert len(questions) > 15
    assert [question for question in questions if not trace.ask(question).answer] == []
