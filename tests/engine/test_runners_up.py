"""An answer is warned just where another likely reading would change it."""

from dataclasses import replace

import pytest

import symtom
from symtom import storage
from symtom.language.sentences import MOST_REPLAYS
from symtom.reading.plain import parse
from symtom.reading.readers import read_plain
from symtom.reading.rereading import reread
from symtom.trace import Trace
from symtom.ui import link
from symtom.ui.draft import Draft
from symtom.ui.work import View, Work

STORY = [
    "Ann and Bo are in the hall.",
    "Ann puts the key in the jar.",
    "Ann leaves.",
    "Bo moves the key to the bag.",
]


def doubted(texts, others, doubts=()):
    """The story, with some sentences, by number, as guesses that have these runners-up."""
    sentences = list(read_plain(texts).sentences)
    for number, readings in others.items():
        runners_up = tuple(parse(reading) if reading else () for reading in readings)
        guess = {"reader": "prose", "status": "guess", "runners_up": runners_up, "doubts": doubts}
        sentences[number - 1] = replace(sentences[number - 1], **guess)
    return Trace(sentences, {})


def test_a_warning_names_the_sentence_and_the_other_answer():
    answer = doubted(STORY, {3: [""]}).ask("Where will Ann look for the key?")
    assert answer.answer == "jar"
    assert answer.warnings == (
        "Sentence 3 (“Ann leaves.”) may mean “Nothing happens.” The answer would then be “bag”.",
    )


def test_a_doubt_that_changes_nothing_stays_on_its_sentence():
    trace = doubted(STORY, {3: ["", "Ann goes to the shed."]})
    assert trace.sentences[2].status == "guess"
    assert trace.ask("Where is the key?").warnings == ()
    assert trace.ask("Where will Ann look for the key?", step=2).warnings == ()


def test_runners_up_are_kept_in_a_saved_trace():
    trace = doubted(STORY, {4: ["Bo moves the key to the box."]})
    again = storage.loads(storage.dumps(trace))
    assert "would then be “box”" in again.ask("Where is the key?").warnings[0]


def test_doubts_past_the_bound_on_replays_are_warned_unweighed():
    texts = [*STORY, *["Ann sneezes."] * (MOST_REPLAYS + 1)]
    others = {number: ["Ann coughs."] for number in range(5, len(texts) + 1)}
    [warning] = doubted(texts, others, ("Ann",)).ask("Where will Ann look for the key?").warnings
    assert warning == "Sentence 5 (“Ann sneezes.”) is a guess."


QUESTION = "Ann's best bet, key-wise and so forth, would be what exactly?"
GUESSES = [(0.7, "Ann thinks that the key is [where]?"), (0.25, "The key is [where]?")]


def guessed():
    trace = symtom.read(STORY)
    trace.questions, trace.guesses[QUESTION] = [QUESTION], GUESSES
    return trace


@pytest.mark.parametrize(
    "kept",
    [
        guessed,
        lambda: storage.loads(storage.dumps(guessed())),
        lambda: link.decode(link.encode(Draft.of(guessed()), View(QUESTION)))[0].trace,
        lambda: Work(*link.decode(link.encode(Draft.of(guessed()), View(QUESTION)))).trace,
    ],
    ids=["as read", "saved", "linked", "opened in the page"],
)
def test_a_question_is_taken_as_the_model_read_it_and_warned_by_its_runner_up(kept):
    answer = kept().ask(QUESTION)
    assert (answer.answer, answer.asked_as, answer.by) == ("jar", GUESSES[0][1], "graph")
    assert answer.warnings == (
        "The question may mean “The key is [where]?” The answer would then be “bag”.",
    )


@pytest.mark.parametrize("at", [0, 150, 300])
def test_an_edit_rereads_only_the_sentences_near_it(at):
    texts = [f"Ann puts the key in box {number}." for number in range(300)]
    edited, lengths = [*texts[:at], "Bo enters.", *texts[at:]], []

    def read(part):
        lengths.append(len(part))
        return read_plain(part)

    assert reread(edited, read_plain(texts), read).sentences == read_plain(edited).sentences
    assert 0 < sum(lengths) < len(texts) / 2


def test_in_prose_an_assumed_setting_warns_the_answers_that_rest_on_it():
    texts = ["Ann puts the key in the jar.", "Bo enters the hall.", "Ann moves the key to the bag."]
    question = "Where does Bo think the key is?"
    assert symtom.read(texts).ask(question).warnings == ()
    trace = doubted([*texts, "Ann sneezes."], {4: ["Ann coughs."]}, ("Ann",))
    [warning] = trace.ask(question).warnings
    assert "may not be so: “The story opens in the hall.”" in warning
    assert trace.ask("Where is the key?").warnings == ()


def test_an_answer_that_rests_on_silence_is_warned_only_in_prose():
    texts, question = (
        [*STORY, "Cy enters the hall.", "Cy sneezes."],
        "Where does Cy think the key is?",
    )
    exact, prose = symtom.read(texts).ask(question), doubted(texts, {6: ["Cy coughs."]}, ("Cy",))
    assert (exact.answer, exact.warnings) == ("unknown", ())
    [warning] = prose.ask(question).warnings
    assert "may have been missed" in warning
