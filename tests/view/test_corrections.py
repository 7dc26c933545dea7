"""Corrections of a question and of an assumption, and where they are kept."""

import json

import pytest

import symtom
from symtom import storage
from symtom.trace import Trace
from symtom.ui import link, session
from symtom.ui.actions import act
from symtom.ui.debug import bench_row
from symtom.ui.draft import Draft
from symtom.ui.rewriting import rewritten
from symtom.ui.work import View, Work

STORY = "Al puts the pen in the jar. Al leaves. Bo moves the pen to the bag."
QUESTION = "Where does Al think Bo thinks the pen is?"
ASKED_AS = {"type": "asked as", "text": "Bo thinks that the pen is [where]?"}
NOT_ASSUMED = {"type": "assume", "number": 1, "on": False}
each_correction = pytest.mark.parametrize(
    ("correction", "answer"), [(ASKED_AS, "bag"), (NOT_ASSUMED, "unknown")]
)


def begun(story=STORY, question=QUESTION):
    return Work(Draft.of(symtom.read(story)), View(question))


def said(work):
    return work.view.answer(work.trace).answer


@each_correction
def test_it_is_undone_and_redone_and_outlasts_a_reset(correction, answer):
    work, answers = begun(), []
    move = {"type": "move", "sentence": 2, "to": 3}
    for action in (correction, {"type": "undo"}, {"type": "redo"}, move, {"type": "reset"}):
        act(work, action)
        answers.append(said(work))
    assert answers[:3] + answers[4:] == [answer, "jar", answer, answer]
    assert work.draft.original is work.draft


@each_correction
def test_a_link_a_trace_an_edit_and_another_reader_keep_it(correction, answer):
    act(work := begun(), correction)
    longer = symtom.read(f"The cup is red. {STORY}")
    drafts = [
        link.decode(link.encode(work.draft, work.view))[0],
        Draft.of(storage.loads(storage.dumps(work.trace))),
        rewritten(work.draft, longer),
        session.reread(work.draft, "plain"),
    ]
    assert [draft.trace.ask(QUESTION).answer for draft in drafts] == [answer] * 4


def test_a_bench_row_has_both_and_each_can_be_taken_back():
    work = begun()
    for action in (ASKED_AS, NOT_ASSUMED):
        act(work, action)
    row = json.loads(bench_row(work))
    assert (row["asked_as"], row["without"]) == (ASKED_AS["text"], [1])
    for action in (ASKED_AS | {"text": " "}, NOT_ASSUMED | {"on": True}):
        act(work, action)
    assert not {"asked_as", "without"} & json.loads(bench_row(work)).keys()


def test_confirming_how_a_question_is_asked_is_no_correction():
    work = begun()
    act(work, ASKED_AS | {"text": work.trace.ask(QUESTION).asked_as})
    assert not work.past


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (ASKED_AS | {"text": "Zed thinks that the pen is [where]?"}, "Zed"),
        (ASKED_AS | {"text": "where " * 500}, "limit"),
        (NOT_ASSUMED | {"number": 9}, "no assumption 9"),
    ],
)
def test_a_bad_correction_gives_a_message_and_changes_nothing(action, message):
    act(work := begun(), action)
    assert message in work.message
    assert not work.past


def test_a_reworded_sentence_keeps_its_identity_and_its_correction_for_a_reset():
    moved = Trace(*Draft.of(symtom.read(STORY)).moved(1, 2).trace.as_read)
    draft = Draft.of(moved).corrected(1, "Nothing happens.").reworded(1, "Al goes out.")
    draft = link.decode(link.encode(draft, View()))[0]
    assert [sentence.id for sentence in draft.trace.sentences] == [2, 1, 3]
    assert (draft.trace.corrections, draft.original.trace.corrections) == (
        {},
        {1: "Nothing happens."},
    )


def test_an_edit_keeps_a_correction_on_one_of_two_sentences_with_the_same_words():
    draft = Draft.of(symtom.read("Al leaves. Al enters. Al leaves.")).corrected(3, "Bo leaves.")
    edited = rewritten(draft, symtom.read(draft.text))
    assert edited.trace.corrections == {3: "Bo leaves."}
