"""Links of each version, and the trace of the same work. Never rewrite these files."""

from pathlib import Path

import pytest

import symtom
from symtom.ui import link
from symtom.ui.draft import Draft
from symtom.ui.rewriting import rewritten

HERE = Path(__file__).parent


def opened(name):
    return link.decode((HERE / name).read_text().strip())


def test_a_version_1_link_keeps_each_edit_on_its_words_where_the_text_now_splits_differently():
    draft, view = opened("link-1-ken.txt")
    for kept in (draft, link.decode(link.encode(draft, view))[0]):
        assert kept.texts[2:] == [
            "Bo greets Ken. Ann leaves.",
            "Bo moves the key to the bag.",
            "Bo wanders off.",
        ]
        assert kept.trace.corrections == {3: "Ann leaves the hall.", 5: "Bo leaves the hall."}
        assert [line["text"] for line in kept.switched_off()] == ["Cy enters the hall."]
        assert kept.original.trace.corrections == {3: "Ann leaves the hall."}
        assert kept.trace.ask(view.question).answer == "jar"


def test_its_corrections_stay_on_their_words_when_the_story_is_split_anew():
    draft, _ = opened("link-1-ken.txt")
    edited = rewritten(draft, symtom.read(draft.text))
    assert {edited.texts[n - 1]: text for n, text in edited.trace.corrections.items()} == {
        "Bo greets Ken.": "Nothing happens.",
        "Ann leaves.": "Ann leaves the hall.",
        "Bo wanders off.": "Bo leaves the hall.",
    }


@pytest.mark.parametrize("name", ["link-2.txt", "trace-2.json"])
def test_version_2_opens_as_its_author_saw_it_with_no_prose_model(name, monkeypatch):
    monkeypatch.setattr("symtom.reading.prose.reader.read_prose", None)
    trace = symtom.load(HERE / name) if name.endswith("json") else opened(name)[0].trace
    assert (trace.title, trace.corrections) == ("The moved key", {5: "Cy enters the den."})
    assert [sentence.reader for sentence in trace.sentences[3:]] == ["prose", "user", "prose"]
    assert len(trace.sentences[3].clauses) == 4
    assert [one.text for one in trace.assumptions if not one.on] == ["The shelf is in the den."]
    assert trace.ask("Key, per Ann?").answer == "jar"
    assert trace.ask("Where is the key?").answer == "drawer"


@pytest.mark.parametrize("name", ["link-2.txt", "trace-2.json"])
def test_version_2_keeps_what_ifs_apart_from_corrections(name, monkeypatch):
    monkeypatch.setattr("symtom.reading.prose.reader.read_prose", None)
    draft = Draft.of(symtom.load(HERE / name)) if name.endswith("json") else opened(name)[0]
    assert [line.told for line in draft.lines if line.text] == [6]
    assert [(line.told, line.sees) for line in draft.lines if line.sees] == [(6, ("Bo",))]
    assert draft.original.trace.corrections == {5: "Cy enters the den."}
    assert draft.original.texts[5] != draft.texts[5]
