"""The LLM reader: validation, the retry, chunks, and what stays unread."""

import re

import pytest

import symtom
from symtom import SymToMError, storage
from symtom.models.model import EMPTY, TOO_LONG
from symtom.reading.llm import EXAMPLES
from symtom.reading.plain import parse

SPANISH = ["Inés guarda la llave en el cajón y sale.", "Hace sol.", "Raúl la pasa a la caja."]
GOOD = "1: Inés moves the key to the drawer. Inés leaves.\n2: Nothing happens.\n"
LAST = "3: Raúl moves the key to the box."


@pytest.fixture
def read(scripted_model):
    def run(*replies, story=SPANISH):
        waiting = list(replies)
        return symtom.read(story, reader="llm", model=scripted_model(lambda _: waiting.pop(0)))

    return run


def numbers(prompt):
    return re.findall(r"(?m)^(\d+): ", prompt)


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_form_that_the_model_is_shown_is_plain(example):
    assert parse(example)


def test_one_call_reads_a_story_in_any_language(read):
    trace = read(f"<think>\n1: hmm\n</think>Here you are:\n```\n{GOOD}**3.** {LAST[3:]}\n```")
    answer = trace.ask("Where will Inés look for the key?")
    assert (answer.answer, answer.sentences, answer.warnings) == ("drawer", [1], ())
    assert answer.prompt.startswith("Inés moves the key to the drawer.")
    assert [call["purpose"] for call in trace.calls] == ["reading"]
    reopened = storage.loads(storage.dumps(trace))
    assert (reopened.calls, reopened.sentences) == (trace.calls, trace.sentences)


def test_a_faulty_reply_is_retried_once_with_its_faults(read):
    trace = read(f"{GOOD}3: Then he sort of shifts it.", f"1: Raúl leaves.\n{LAST}")
    assert "Sentence 3: “Then he sort of shifts it.”" in trace.calls[1]["prompt"]
    assert trace.ask("Where is the key?").answer == "box"
    assert "Inés leaves" in trace.read_as(1), "a good reading is not replaced"


@pytest.mark.parametrize("second", ["3: Still he shifts it.", {"error": "It timed out."}])
def test_what_is_still_unread_is_marked_and_warned_of(read, second):
    trace = read(GOOD, second)
    assert [sentence.status for sentence in trace.sentences] == ["read", "read", "unread"]
    assert "Sentence 3" in trace.ask("Where is the key?").warnings[0]


def test_the_last_line_of_a_cut_reply_is_not_trusted(read):
    trace = read({"text": f"{GOOD}3: Raúl takes the key.", "cut": True}, LAST)
    assert trace.ask("Where is the key?").answer == "box"


def test_a_person_whom_the_story_lacks_makes_a_guess(read):
    sentence = read(f"{GOOD}3: Bo moves the key to the box.").sentences[2]
    assert sentence.status == "guess" and "Bo" in sentence.note


def test_faults_of_the_model_end_the_reading(read):
    with pytest.raises(SymToMError, match="refused"):
        read({"error": "It refused the key."})
    with pytest.raises(SymToMError, match="empty"):
        read({"error": EMPTY}, {"error": EMPTY})


def test_a_long_story_goes_in_chunks_that_shrink_to_fit(scripted_model):
    def respond(prompt):
        if len(numbers(prompt)) > 30:
            return {"error": f"{TOO_LONG}."}
        return "\n".join(f"{n}: Ann moves the key to the box{n}." for n in numbers(prompt))

    model = scripted_model(respond)
    trace = symtom.read([f"Ann hides it, {n}." for n in range(50)], reader="llm", model=model)
    assert [len(numbers(prompt)) for prompt in model.prompts] == [40, 20, 20, 10]
    assert "Names so far: Ann, key, box1" in model.prompts[-1]
    assert trace.ask("Where is the key?", 21).answer == "box21"
    assert {sentence.status for sentence in trace.sentences} == {"read"}


def test_a_real_model_that_cannot_do_it_misleads_nobody(flan):
    trace = symtom.read(SPANISH, reader="llm", model=flan)
    assert len(trace.calls) == 2
    assert trace.ask("Where is the key?").warnings
