"""Values, deeds, appearances, wants and the rest are drawn, marked, explained and exported."""

import math
import re
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest

import symtom
from symtom.ui.draft import Draft
from symtom.ui.examples import examples
from symtom.view.diagnose import why_not
from symtom.view.export import FORMATS, Export
from symtom.view.scene import frame, standalone
from symtom.view.wording import brief

DEN = "Ann and Bo are in the den. "
TWICE = DEN + "Ann wants the apple. Ann likes the apple. Ann takes the apple."
RUN_ON = (
    "Ann put the key in the jar, she left the den, Bo moved the key to the bag, and then Bo left."
)


def read(told):
    return symtom.read(examples()[told].text if told in examples() else DEN + told)


def drawn(trace, *chain):
    board = frame(trace, chains=[chain]).board()
    marks = next(panel.marks for panel in board.panels if panel.shown.chain == chain)
    return {brief(m.fact): (m.status, m.sentence, m.how) for m in marks if m.holds_at(len(trace))}


@pytest.mark.parametrize(
    ("told", "person", "fact", "mark"),
    [
        ("meeting", "Cy", "meeting is Tuesday", ("false", 2, "narrated")),
        ("meeting", "Cy", "Bo changed meeting", ("missing", 0, "")),
        ("vase", "Cy", "Bo broke vase", ("false", 6, "told")),
        ("disguise", "Greta", "Hilda is a pedlar", ("false", 4, "seeming")),
        ("disguise", "Greta", "Hilda is disguised as pedlar", ("missing", 0, "")),
        ("The soap looks like an egg.", "Bo", "soap is an egg", ("false", 2, "seeming")),
        ("Ann falsely tells Bo that Cy broke the cup.", "Bo", "Cy broke cup", ("false", 2, "told")),
        ("Ann tells Bo that Cy broke the cup.", "Bo", "Cy broke cup", ("held", 2, "told")),
        ("Ann wants to avoid the dog.", "Bo", "Ann wants to avoid dog", ("missing", 0, "")),
        ("Ann is sad. Ann looks happy.", "Bo", "Ann feels happy", ("false", 3, "seeming")),
        ("Bo cannot read.", "Ann", "Bo cannot read", ("held", 2, "narrated")),
        ("Bo does not believe Ann.", "Bo", "Bo does not believe Ann", ("held", 2, "narrated")),
        (
            "Bo leaves. Ann texts Bo that the key is in the jar. The message does not reach Bo.",
            "Ann",
            "Bo did not get the message",
            ("missing", 0, ""),
        ),
        ("Ann: Hail in Oslo!", "Bo", "Ann said “Hail in Oslo!”", ("held", 2, "")),
    ],
)
def test_a_fact_is_marked_and_worded(told, person, fact, mark):
    trace = read(told)
    assert drawn(trace, person)[fact] == mark
    figure = FORMATS[".svg"].write(Export(trace)).decode()
    assert not re.search(r"not (trusts|got|cannot)|>[^<]*\b(is a|open|did|avoids)( \d+)?<", figure)


def test_a_guise_is_where_its_wearer_is_until_they_leave_unseen():
    told = f"{examples()['disguise'].text}Greta leaves the cottage."
    assert drawn(symtom.read(told), "Greta")["pedlar in cottage"][0] == "held"
    told += "\nHilda goes to the forest."
    assert drawn(symtom.read(told), "Greta")["pedlar in cottage"][0] == "false"


@pytest.mark.parametrize(
    ("told", "expected", "sentence", "said"),
    [
        ("meeting", "Friday", 4, "Cy missed sentence 4"),
        ("vase", "Ann", 3, "Ann said so in sentence 6"),
        ("disguise", "Hilda", 3, "Greta went by appearances"),
    ],
)
def test_why_not_explains_it(told, expected, sentence, said):
    trace = read(told)
    found = why_not(trace, examples()[told].question, expected, len(trace))
    assert found.sentence == sentence
    assert said in found.text


@pytest.mark.parametrize("others", [0, 130])
def test_facts_about_one_pair_are_separate_edges(others):
    scenery = "".join(f" Bo puts the x{n} in the box." for n in range(others))
    layout = frame(symtom.read(TWICE + scenery), everything=True).board().layout
    edges = [edge for fact, edge in layout.edges.items() if {"Ann", "apple"} <= set(fact)]
    assert len(edges) == 3
    assert all(math.dist(a.point(0.5), b.point(0.5)) > 15 for a, b in combinations(edges, 2))


def test_they_stay_separate_in_exports():
    export = Export(symtom.read(TWICE), chain=())
    graphml = FORMATS[".graphml"].write(export)
    labels = [edge["label"] for edge in nx.parse_graphml(graphml)["Ann"]["apple"].values()]
    assert labels == ["Ann wants apple", "Ann likes apple"]
    ids = [edge.get("id") for edge in ElementTree.fromstring(graphml).findall(".//{*}edge")]
    assert len(set(ids)) == len(ids)
    figure = ElementTree.fromstring(FORMATS[".svg"].write(export))
    assert {"wants 2", "likes 3", "with 4"} <= {node.text for node in figure.findall(".//{*}text")}


def test_a_run_on_sentence_has_its_notes_clause_by_clause():
    trace = read(RUN_ON)
    stage = standalone(frame(trace), [])["stage"]
    row = stage["sentences"][1]
    assert [stop for stop, _ in row["clauses"]] == stage["stops"][2:] == [1.25, 1.5, 1.75, 2]
    assert {(1.25, "+", "key in jar"), (1.75, "−", "key in jar")} <= set(row["changes"])
    assert row["consequences"] == [(1.75, "Ann still thinks the key is in the jar.")]
    assert [event["stop"] for event in row["witnesses"]] == stage["stops"][2:]
    assert Draft.of(trace).flipped(2, "Ann").trace.stops == trace.stops
