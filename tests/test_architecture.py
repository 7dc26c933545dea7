"""Imports run one way, and the heavy libraries stay where they belong."""

import ast
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest

PACKAGE = Path(__file__).parent.parent / "symtom"
FILES = sorted(PACKAGE.rglob("*.py"))
#: The parts that work on the typed language alone, and the modules that know English.
TYPED = ("language", "assuming", "minds", "evaluating")
ENGLISH = ("words", "lexicon", "values", "conditions", "phrasing", "reading")


def nodes(file):
    return ast.walk(ast.parse(file.read_text("utf-8")))


def imports(file):
    """Everything that a file imports, inside functions too."""
    for node in nodes(file):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def part(file):
    return file.relative_to(PACKAGE).parts[0].removesuffix(".py")


@pytest.mark.parametrize(
    ("library", "owner"),
    [
        ("streamlit", "ui"),
        ("pyvis", "view"),
        ("transformers", "models"),
        ("torch", "models"),
        ("openai", "models"),
        ("lemminflect", "lexicon"),
    ],
)
def test_a_library_is_imported_by_one_part_only(library, owner):
    users = {part(f) for f in FILES if any(name.split(".")[0] == library for name in imports(f))}
    assert users == {owner}


def part_graph():
    """A name that is no part, such as `symtom.read`, comes from the package's own `__init__`."""
    parts = set(map(part, FILES))
    graph = nx.DiGraph()
    for file in FILES:
        for package, name, *_ in (f"{name}.".split(".") for name in imports(file)):
            if package == "symtom" and name != part(file):
                graph.add_edge(part(file), name if name in parts else "__init__")
    return graph


def test_the_parts_import_each_other_one_way():
    graph = part_graph()
    assert graph.has_edge("asking", "minds")
    graph.remove_edge("__init__", "view")  # The package gives traces their notebook view.
    assert list(nx.simple_cycles(graph)) == []


@pytest.mark.parametrize("typed", TYPED)
def test_english_stops_at_the_readers(typed):
    assert not nx.descendants(part_graph(), typed) & {*ENGLISH, "__init__"}
    files = [file for file in FILES if part(file) == typed]
    assert files
    assert [f.name for f in files if any(n.split(".")[0] == "re" for n in imports(f))] == []


#: Where a `.text` is a label's, which is passed on and never looked into.
LABELS = ("event", "that", "label", "said", "asked")


@pytest.mark.parametrize("typed", TYPED)
def test_nothing_after_the_readers_reads_the_text_of_a_sentence(typed):
    reads = [
        f"{file.name}:{node.lineno}: {ast.unparse(node)}"
        for file in FILES
        if part(file) == typed
        for node in nodes(file)
        if isinstance(node, ast.Attribute)
        and node.attr == "text"
        and ast.unparse(node.value).split(".")[-1] not in LABELS
    ]
    assert reads == []


def test_a_plain_story_and_an_ordinary_question_load_no_tables_and_no_model():
    script = (
        "import sys, symtom;"
        "trace = symtom.read('Ann and Bo are in the hall. Ann puts the key in the jar. Ann leaves. "
        "Bo moves the key to the bag. Ann returns.');"
        "print(trace.ask('Where does Bo think Ann will look for the key?').answer,"
        "{'lemminflect', 'onnxruntime'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script]
    printed = subprocess.run(command, capture_output=True, text=True, cwd=PACKAGE.parent)
    assert printed.stdout == "jar set()\n", printed.stderr


def test_only_the_lexicon_goes_by_the_ending_of_a_word():
    endings = {"s", "es", "ed", "ing", "ly"}
    guesses = [
        f"{file.name}:{node.lineno}"
        for file in FILES
        if part(file) != "lexicon"
        for node in nodes(file)
        if isinstance(node, ast.Call)
        and getattr(node.func, "attr", "") in ("endswith", "removesuffix")
        and any(isinstance(x, ast.Constant) and x.value in endings for x in ast.walk(node.args[0]))
    ]
    assert guesses == []
