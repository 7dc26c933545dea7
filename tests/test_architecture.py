"""Imports run one way, and the heavy libraries stay where they belong."""

import ast
from pathlib import Path

import networkx as nx
import pytest

PACKAGE = Path(__file__).parent.parent / "symtom"
FILES = sorted(PACKAGE.rglob("*.py"))


def imports(file, at_top=False):
    tree = ast.parse(file.read_text("utf-8"))
    for node in tree.body if at_top else ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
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
    ],
)
def test_a_library_is_imported_by_one_part_only(library, owner):
    users = {part(f) for f in FILES if any(name.split(".")[0] == library for name in imports(f))}
    assert users == {owner}


def test_the_parts_import_each_other_one_way():
    graph = nx.DiGraph(
        (part(file), name.split(".")[1])
        for file in FILES
        for name in imports(file, at_top=True)
        if name.startswith("symtom.") and name.split(".")[1] != part(file)
    )
    assert graph.has_edge("asking", "minds")
    assert list(nx.simple_cycles(graph)) == []
