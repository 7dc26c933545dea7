"""A conversation on the page: its turns, one statement to each, and who heard what."""

import json
import sys
from itertools import combinations

import pytest

import symtom
from symtom.phrasing.gists import MOST_LETTERS, gist
from symtom.ui.draft import Draft
from symtom.view import forest
from symtom.view.compare import changed_beliefs
from symtom.view.diagnose import why_not
from symtom.view.export import FORMATS, Export
from symtom.view.notes import rewording
from symtom.view.scene import frame, standalone
from symtom.view.wording import turn_of

TALK = """\
Ann: Hello, everyone! My sister has finally sold her houseboat.
Bo: Wow, that sounds amazing.
Cy: Who bought the old houseboat in Leiden?
Bo leaves.
Ann: Well, thanks for asking. A retired dentist paid ninety thousand for it.
Cy: I have been learning the <b>cello</b> since January.
Bo enters.
Ann (aside to Bo): Cy failed the driving test again, sadly.
Bo: Goodbye, all!
"""


def read(text=TALK):
    return symtom.read(text, reader="plain")


def knows(who, number):
    return f"Does {who} know that what sentence {number} says is so?"


def scene(trace, question):
    return standalone(frame(trace, [question]), [question])


def long_talk(turns, speakers):
    names = [f"Speaker {n + 1}" for n in range(speakers)]
    lines = [
        f"{names[n % speakers]}: Oh, I see. My cousin painted {n + 2} canoes last spring."
        for n in range(turns)
    ]
    return "\n".join([*lines[:speakers], f"{names[1]} leaves.", *lines[speakers:]])


def turns_of(trace, *chain):
    board = frame(trace, chains=[chain]).board()
    panel = next(one for one in board.panels if one.shown.chain == chain)
    return panel, {turn_of(m.fact): m for m in panel.marks if turn_of(m.fact)}


def test_a_turn_has_one_statement_in_its_most_telling_words_and_small_talk_has_none():
    _, marks = turns_of(read())
    assert list(marks) == [1, 5, 6, 8]
    assert marks[1].fact.object == "sister sold houseboat"
    assert "ninety thousand" in marks[5].fact.object


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("We are not going to be renewing the Brightwater contract.", "not"),
        ("If the council approves the new Harbour Street plans, we start.", "If"),
        ("x" * 500, "xxx"),
        ("🎉", "🎉"),
    ],
)
def test_a_label_is_short_and_keeps_a_denial_or_a_condition(said, kept):
    label = gist(said).label
    assert label.startswith(kept)
    assert len(label) <= MOST_LETTERS


def test_a_mind_lacks_the_turns_that_it_missed_and_each_says_why():
    panel, marks = turns_of(read(), "Bo")
    assert [n for n, mark in marks.items() if mark.status == "missing"] == [5, 6]
    assert panel.verdict(9).text == "? misses 2 facts"
    assert marks[5].why == "Bo missed sentence 5 (left at sentence 4)."
    assert turns_of(read(), "Cy")[1][8].why == "Cy missed sentence 8 (said in private)."
    assert turns_of(read(), "Cy", "Bo")[1][8].status == "missing"


def test_a_blind_copy_is_unknown_to_the_other_readers():
    trace = read("Ann (mail to Bo, bcc Cy): The auditors come on the ninth, I am afraid.")
    assert turns_of(trace, "Cy")[1][1].why == "Cy had a blind copy of sentence 1."
    assert turns_of(trace, "Bo", "Cy")[1][1].why == "Bo does not know that Cy got sentence 1."


def test_a_turn_is_shown_in_parts_and_is_not_repeated_as_its_reading():
    sentences = scene(read(), knows("Bo", 5))["stage"]["sentences"]
    turn = sentences[7]["turn"]
    assert (turn["speaker"], turn["words"]) == ("Ann", "Cy failed the driving test again, sadly.")
    assert "to Bo" in turn["cue"]
    assert "reworded" not in sentences[4]
    assert len(sentences[0]["witnesses"]) == 1
    assert rewording(read("Ann: Oh, the key is in my bag. Fancy that!"), 1).endswith("Ann's bag.")
    assert "Ann leaves." in rewording(read().corrected({1: "Ann leaves."}), 1)


def test_an_answer_names_its_turns_and_who_heard_or_missed_them():
    trace = read()
    [missed], [heard] = (scene(trace, knows(who, 5))["questions"] for who in ("Bo", "Cy"))
    assert [one["reason"] for one in missed["cited"]] == [
        "Bo missed sentence 5 (left at sentence 4)."
    ]
    assert not missed["edges"]
    assert {5, 6}.isdisjoint(line["sentence"] for line in missed["witnessed"])
    assert [(edge["id"], edge["since"]) for edge in heard["edges"]] == [
        (heard["cited"][0]["id"], 5)
    ]
    [everyone] = scene(trace, "Who knows that what sentence 5 says is so?")["questions"]
    assert "Bo missed it (left at sentence 4); Cy heard it" in everyone["cited"][0]["reason"]
    assert why_not(trace, knows("Bo", 5), "yes", 9) == (missed["cited"][0]["reason"], 5)


def test_small_talk_gets_a_node_when_the_answer_rests_on_it():
    [asked] = scene(read(), knows("Cy", 2))["questions"]
    assert asked["edges"][0]["id"] is not None


def test_words_that_a_speaker_repeats_do_not_bring_in_the_earlier_turn():
    [asked] = scene(read(long_talk(12, 4)), knows("Speaker 3", 10))["questions"]
    assert [edge["sentence"] for edge in asked["edges"]] == [10]


def test_a_remark_in_a_narrative_leaves_its_graph_as_it_is():
    told = "Ann puts the key in the jar. Bo leaves. Ann moves the key to the bag.\n"
    board = frame(read(f"{told}Ann: Hello! My sister has finally sold her houseboat.")).board()
    assert board.spells is None
    assert [n.name for n in board.layout.nodes if n.kind == "state"] == ["sister sold houseboat"]


def test_where_room_is_short_the_asked_the_latest_and_the_missed_are_drawn():
    board = frame(read(long_talk(30, 5)), people=["Speaker 1", "Speaker 2"]).board()
    first = next(fact for fact in board.layout.edges if turn_of(fact) == 1)
    shown, hidden = forest.chosen(board.spells, 31, [first], 6)
    assert list(map(turn_of, shown))[:4] == [1, 31, 30, 7]
    assert len(shown) + len(hidden) == 30
    for one, other in combinations(forest.planted(shown, {}).nodes, 2):
        assert not one.covers((other.x, other.y), 0)


def test_a_figure_draws_the_turn_that_is_asked_about_and_counts_the_hidden():
    export = Export(read(long_talk(30, 5)), question=knows("Speaker 2", 1))
    figure = FORMATS[".svg"].write(export).decode()
    for words in ("painted 2 canoes", "14 more not drawn", "asked about", "heard sentence 1."):
        assert words in figure
    assert "<b>" not in FORMATS[".svg"].write(Export(read(), 6)).decode()


def test_a_what_if_lists_only_the_statements_that_it_changes():
    draft = Draft.of(read())
    stays = draft.changed(3, off=True).trace
    changed = [one.after for _, one in changed_beliefs(draft.trace, stays, [("Ann",), ("Bo",)])]
    assert len([text for text in changed if " said " in text]) == 2


@pytest.mark.parametrize("reader", ["plain", "auto"])
def test_suggestions_start_with_what_someone_missed(reader):
    trace = symtom.read(TALK, reader=reader)
    first = trace.suggestions()[0]
    assert first.startswith("Does Bo know that")
    assert trace.ask(first).answer == "no"


def test_a_scene_of_talk_is_linear_in_size_and_in_work():
    def cost(turns):
        trace, calls = read(long_talk(turns, 20)), [0]
        sys.setprofile(lambda *_: calls.append(calls.pop() + 1))
        try:
            made = scene(trace, knows("Speaker 2", 22)), trace.suggestions()
        finally:
            sys.setprofile(None)
        return len(json.dumps(made)), calls[0]

    for small, large in zip(cost(100), cost(400), strict=True):
        assert large < 5 * small
