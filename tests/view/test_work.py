"""What-ifs, corrections, undo and links."""

import base64
import json
import zlib

import pytest

import symtom
from symtom import SymToMError, storage
from symtom.cli import main
from symtom.events import Sentence
from symtom.trace import Trace
from symtom.ui import link
from symtom.ui.actions import act
from symtom.ui.debug import bench_row
from symtom.ui.draft import Draft
from symtom.ui.work import View, Work
from symtom.view.compare import changed_answers, changed_beliefs, first_difference
from symtom.view.diagnose import why_not

SALLY = "Where will Sally look for the marble?"
EDITS = [
    {"type": "off", "sentence": 3},
    {"type": "move", "sentence": 4, "to": 3},
    {"type": "flip", "sentence": 4, "person": "Sally"},
    {"type": "reword", "sentence": 3, "text": "Sally smiles."},
    {"type": "correct", "sentence": 3, "text": "Nothing happens."},
]
each_edit = pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit["type"])


@pytest.fixture
def work():
    return Work.opened()


def looks_in(work):
    return work.trace.ask(SALLY).answer


@each_edit
def test_an_edit_changes_the_answer_and_can_be_undone_and_redone(work, edit):
    answers = []
    for action in (edit, {"type": "undo"}, {"type": "redo"}):
        act(work, action)
        answers.append(looks_in(work))
    assert answers == ["box", "basket", "box"]


@each_edit
def test_a_link_a_saved_trace_and_a_bench_row_keep_an_edit(work, edit, tmp_path):
    act(work, edit)
    work.ask(SALLY)
    linked = Work(*link.decode(link.encode(work.draft, work.view)))
    assert (linked.draft.lines, linked.view, looks_in(linked)) == (
        work.draft.lines,
        work.view,
        "box",
    )
    assert storage.loads(storage.dumps(work.trace)).ask(SALLY).answer == "box"
    (rows := tmp_path / "row.jsonl").write_text(bench_row(work))
    assert main(["bench", str(rows), "-o", str(results := tmp_path / "results.jsonl")]) == 0
    assert json.loads(results.read_text())["prediction"] == "box"


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"type": "correct", "sentence": 2, "text": "Colourless green ideas."}, "not a plain"),
        ({"type": "reword", "sentence": 2, "text": " "}, "empty"),
        ({"type": "reword", "sentence": 2, "text": "Anne leaves. Sally leaves."}, "one sentence"),
        ({"type": "move", "sentence": 5, "to": 6}, "no sentence 6"),
        ({"type": "ask", "text": "where " * 500}, "limit"),
    ],
)
def test_a_bad_edit_gives_a_message_and_loses_nothing(work, action, message):
    before = (work.draft, work.view, work.step)
    act(work, action)
    assert message in work.message
    assert (work.draft, work.view, work.step) == before
    assert not work.past


def test_the_last_sentence_stays_on(work):
    for _ in range(5):
        act(work, {"type": "off", "sentence": 1})
    assert "at least one sentence" in work.message
    assert work.draft.texts == ["Sally enters the playroom again."]


def test_flipping_twice_is_no_edit_and_reset_keeps_corrections(work):
    for _ in range(2):
        act(work, EDITS[2])
    assert work.draft.original is work.draft
    for action in (EDITS[4], {"type": "off", "sentence": 1}, {"type": "reset"}):
        act(work, action)
    assert (len(work.trace), work.trace.corrections) == (5, {3: "Nothing happens."})


def test_what_an_edit_changes_is_listed(work):
    act(work, EDITS[2])
    before, after = work.draft.original.trace, work.trace
    assert list(changed_beliefs(before, after, [(), ("Sally",), ("Anne", "Sally")])) == [
        ("Sally thinks", "marble in basket", "marble in box")
    ]
    questions = [SALLY, "Where is the marble?"]
    assert list(changed_answers(before, after, questions)) == [(SALLY, "basket", "box")]


def test_two_settings_part_where_a_mind_first_differs(work):
    chains = [(), ("Anne",), ("Sally",)]
    assert first_difference(work.trace, work.trace.under("tomi"), chains) == (5, ("Sally",))
    assert first_difference(work.trace, work.trace.under("everyday"), chains) is None


@pytest.mark.parametrize(
    ("question", "expected", "sentence", "said"),
    [
        (SALLY, "the box", 4, "Sally missed sentence 4"),
        ("Where does Anne think the marble is?", "basket", 4, "until sentence 4"),
        ("Where does Sally think Anne thinks the marble is?", "box", 4, "Sally missed sentence 4"),
        (SALLY, "basket", None, "That is the graph's answer"),
        (SALLY, "moon", 2, "in sentence 2"),
    ],
)
def test_why_not_names_the_sentence(work, question, expected, sentence, said):
    found = why_not(work.trace, question, expected, 5)
    assert found.sentence == sentence
    assert said in found.text


def test_why_not_names_a_sentence_that_was_confidently_misread():
    sentences, kinds = symtom.read("Al is in the den. Al puts the pen in the cup.").as_read
    misread = Sentence("The red_tin is where the key is.", reader="prose")
    key = symtom.read("Al takes the key.").sentences[0]
    trace = Trace([*sentences, misread, key], kinds, "everyday")
    found = why_not(trace, "Where is the key?", "red tin", 4)
    assert found.sentence == 3
    assert "was read as “Nothing happens.”" in found.text


def test_an_expected_answer_outlasts_a_correction_but_not_its_question(work):
    act(work, {"type": "expect", "text": "box"})
    act(work, EDITS[-1])
    assert work.expected == ("box", 5)
    work.revise(work.draft, View("Where is Anne?"))
    assert json.loads(bench_row(work))["answer"] == "playroom"


def test_a_link_to_a_models_reading_opens_with_no_model():
    told = symtom.read(["Ana sale.", "Bo leaves."], reader="plain", corrections={1: "Ana leaves."})
    told.reader = "llm"
    draft, _ = link.decode(link.encode(Draft.of(told), View()))
    assert (draft.trace.reader, draft.trace.read_as(1)) == ("llm", "Ana leaves.")


def packed(record):
    return "1." + base64.urlsafe_b64encode(zlib.compress(json.dumps(record).encode())).decode()


def test_a_faulty_link_gets_a_message(work):
    token = link.encode(work.draft, work.view)
    with pytest.raises(SymToMError, match="newer"):
        link.decode("2" + token[1:])
    sound = {"sentences": ["Al leaves."], "rules": "tomi", "reader": "plain", "view": {}}
    assert link.decode(packed(sound))[0].texts == ["Al leaves."]
    edited = [
        [],
        sound | {"lines": [{"told": 7}]},
        sound | {"reader": "llm"},
        sound | {"sentences": [" "]},
    ]
    for faulty in [
        "x",
        "1.é",
        *(token[:cut] for cut in range(0, len(token) - 8, 7)),
        *map(packed, edited),
    ]:
        with pytest.raises(SymToMError, match="damaged"):
            link.decode(faulty)
