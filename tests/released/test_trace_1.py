"""A version-1 trace with every kind of event, and the answers that its release gave."""

import json
from pathlib import Path

import pytest

import symtom
from symtom import storage

FILE = Path(__file__).with_name("trace-1-every-event.json")
SAVED = json.loads(FILE.read_text("utf-8"))
ANSWERS = json.loads(FILE.with_name("trace-1-every-event-answers.json").read_text("utf-8"))


@pytest.fixture(scope="module", params=["as released", "saved again"])
def trace(request):
    opened = symtom.load(FILE)
    return opened if request.param == "as released" else storage.loads(storage.dumps(opened))


def test_the_file_has_all_39_kinds_of_event():
    kinds = {event["kind"] for sentence in SAVED["sentences"] for event in sentence["events"]}
    assert (SAVED["version"], len(kinds)) == (1, 39)


def test_every_sentence_keeps_its_text_its_reader_and_its_events(trace):
    assert (trace.title, trace.rules.name) == ("The long afternoon", "everyday")
    assert [(s.text, s.reader, len(s.events)) for s in trace.as_read[0]] == [
        (s["text"], s["reader"], len(s["events"])) for s in SAVED["sentences"]
    ]


def test_sentences_that_were_joined_keep_their_one_number(trace):
    assert trace.sentences[7].text == "Bo gives the coin to Ken. Ann leaves."


def test_the_correction_stays_on_its_words(trace):
    corrections = {trace.sentences[n - 1].text: read for n, read in trace.corrections.items()}
    assert corrections == {"Whoosh, just like that.": "Ann secretly sees this."}


def test_the_saved_questions_get_the_same_answers(trace):
    assert {question: trace.ask(question).answer for question in trace.questions} == ANSWERS


def test_every_reading_can_be_typed_back_as_a_correction(trace):
    retyped = trace.corrected({n: trace.read_as(n) for n in range(1, len(trace) + 1)})
    assert {question: retyped.ask(question).answer for question in ANSWERS} == ANSWERS
