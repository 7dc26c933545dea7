"""The manual's examples are true, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import symtom
from symtom.phrasing.sentences import plain
from symtom.reading.plain import parse

ROOT = Path(__file__).parent.parent
PAGES = [
    *(ROOT / name for name in ("README.md", "CHANGELOG.md")),
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("training/*.md")),
]
QUESTIONS = "docs/questions.md"


def table_rows(page, heading):
    """The rows of every table in a section, without their headers."""
    section = (ROOT / page).read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    tables = re.findall(r"(?m)(?:^\|.*\n)+", section)
    rows = [row for table in tables for row in table.splitlines()[2:]]
    assert rows
    return [[cell.strip() for cell in row[1:-1].split("|")] for row in rows]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text("utf-8"))
    assert [
        (to, at) for to, at in links if at not in anchors(page.parent / (to or page.name))
    ] == []


@pytest.mark.parametrize(
    ("written", "reading"), [row[1:] for row in table_rows("docs/stories.md", "Plain sentences")]
)
def test_the_tables_of_plain_sentences(written, reading):
    assert " ".join(map(plain, parse(written))) == reading


@pytest.fixture(scope="module")
def trace():
    """The story that the page of questions opens with."""
    opening = doctest.DocTestParser().get_examples((ROOT / QUESTIONS).read_text("utf-8"))[1]
    return symtom.read(opening.source.split('"""')[1])


@pytest.mark.parametrize(
    ("question", "answer"),
    [row[1:] for part in ("What can be asked", "Answers") for row in table_rows(QUESTIONS, part)],
)
def test_the_tables_of_questions(trace, question, answer):
    assert trace.ask(question).answer == (None if answer == "None" else answer.strip("`"))


@pytest.mark.parametrize(
    ("question", "line"), [row for row in table_rows(QUESTIONS, "Asked as") if row[0].endswith("?")]
)
def test_the_table_of_asked_as_lines(trace, question, line):
    assert trace.ask(question).asked_as == line
