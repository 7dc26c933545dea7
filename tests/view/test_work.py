"""What-ifs, corrections, undo and links."""

import base64
import json
import zlib

import pytest

import symtom
from symtom import SymToMError, storage
from symtom.cli import main
from symtom.language.sentences import Sentence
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
    work.expect("box", len(work.trace))
    (rows := tmp_path / "row.jsonl").write_text(bench_row(work))
    assert main(["bench", str(rows), "-o", str(results := tmp_path / "results.jsonl")]) == 0
    assert json.loads(results.read_text())["prediction"] == "box"


@each_edit
def test_a_saved_trace_keeps_an_edit_as_an_edit(work, edit):
    act(work, edit)
    reopened = Draft.of(storage.loads(storage.dumps(work.trace)).under("everyday"))
    assert reopened.lines == work.draft.lines
    assert reopened.told.as_read == work.draft.told.as_read


def test_a_correction_made_in_python_joins_the_what_ifs_of_a_saved_trace(work):
    act(work, {"type": "off", "sentence": 1})
    draft = Draft.of(storage.loads(storage.dumps(work.trace)).corrected({2: "Nothing happens."}))
    assert (len(draft.trace), draft.original.trace.corrections) == (4, {3: "Nothing happens."})


@pytest.mark.parametrize("lines", [[{"told": 1}], [{"told": n} for n in range(1, 6)], 7])
def test_a_trace_whose_edits_do_not_lead_to_its_story_is_damaged(work, lines):
    act(work, EDITS[0])
    record = json.loads(storage.dumps(work.trace))
    record["revision"]["lines"] = lines
    with pytest.raises(SymToMError, match="damaged"):
        storage.loads(json.dumps(record))


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"type": "correct", "sentence": 2, "text": "Al, gone, whoosh"}, "not a plain"),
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
    assert changed_beliefs(before, after, [(), ("Sally",), ("Anne", "Sally")]) == [
        (("Sally",), ("Sally thinks", "marble in basket", "marble in box"))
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
    assert f"was read as “{trace.read_as(3)}”" in found.text


def test_an_expected_answer_outlasts_a_correction_but_not_its_question(work):
    act(work, {"type": "expect", "text": "box"})
    act(work, EDITS[-1])
    assert json.loads(bench_row(work))["answer"] == "box"
    work.revise(Draft.of(symtom.read("Sally puts the marble in the jar.")), work.view)
    assert work.label == ""
    act(work, {"type": "undo"})
    assert work.label == "box"
    work.ask("Where is Anne?")
    assert work.label == ""


def test_an_answer_expected_before_the_end_is_no_label(work):
    work.expect("box", 3)
    assert work.label == ""


def test_a_link_to_a_models_reading_opens_with_no_model():
    told = symtom.read(["Ana sale.", "Bo leaves."], reader="plain", corrections={1: "Ana leaves."})
    told.reader = "llm"
    draft, _ = link.decode(link.encode(Draft.of(told), View()))
    assert (draft.trace.reader, draft.trace.read_as(1)) == ("llm", "Ana leaves.")


def packed(record, version=1):
    return (
        f"{version}."
        + base64.urlsafe_b64encode(zlib.compress(json.dumps(record).encode())).decode()
    )


def test_a_faulty_link_gets_a_message(work):
    token = link.encode(work.draft, work.view)
    with pytest.raises(SymToMError, match="newer"):
        link.decode("3" + token[1:])
    sound = {"sentences": ["Al leaves."], "rules": "tomi", "reader": "plain", "view": {}}
    assert link.decode(packed(sound))[0].texts == ["Al leaves."]
    edited = [
        [],
        sound | {"lines": [{"told": 7}]},
        sound | {"reader": "llm"},
        sound | {"sentences": [" "]},
    ]
    now = {"story": {"sentences": ["Al leaves."]}, "rules": "tomi", "reader": "plain", "view": {}}
    assert link.decode(packed(now, 2))[0].texts == ["Al leaves."]
    edited_now = [
        sound,
        now | {"lines": [{"told": 7}]},
        now | {"ids": [1, 2]},
        now | {"reader": "oracle"},
        now | {"story": {"sentences": [" "]}},
        now | {"story": {"sentences": [{"text": "Al goes.", "events": [{"type": "Fly"}]}]}},
        now | {"story": {"sentences": [{"text": "Al goes.", "events": [{"type": "Move"}]}]}},
        now | {"without": [{"type": "Home", "thing": 3}]},
    ]
    for faulty in [
        *(packed(record, 2) for record in edited_now),
        "x",
        "1.é",
        *(token[:cut] for cut in range(0, len(token) - 8, 7)),
        *map(packed, edited),
    ]:
        with pytest.raises(SymToMError, match="damaged"):
            link.decode(faulty)


@pytest.mark.parametrize("who", ["was the marble", "did Sally think the marble was"])
def test_why_not_argues_from_the_time_that_is_asked_about(work, who):
    found = why_not(work.trace, f"Where {who} at the beginning?", "box", 5)
    assert found.sentence == 2
    assert "marble is in the basket" in found.text
    assert "marble is in the box" not in found.text
