"""Options that are sentences are weighed only against what their mind witnessed."""

import pytest

import symtom
from symtom.errors import SymToMError
from symtom.language.sentences import MOST_REPLAYS, Sentence
from symtom.reading.plain import parse
from symtom.reading.run_ons import joined

STORY = "Ola puts the cap in the chest. Ola leaves. Per moves the cap to the sack. Ola returns."
FACTS = ["The cap is in the chest.", "The cap is in the sack."]
BELIEFS = ["Ola thinks the cap is in the chest.", "Ola thinks the cap is in the sack."]


@pytest.mark.parametrize(
    ("question", "options"),
    [("Ola believes:", FACTS), ("Ola thinks...", FACTS), ("Which is true?", BELIEFS)],
)
def test_they_are_put_to_the_mind_that_is_named(question, options):
    answer = symtom.read(STORY).ask(question, choices=options)
    assert (answer.answer, answer.chain) == (options[0], ("Ola",))
    assert 3 not in answer.sentences


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("What does Tom believe?", FACTS),
        ("Pick one.", [BELIEFS[0], "Per thinks the cap is in the chest."]),
    ],
)
def test_the_facts_never_stand_in_for_a_mind(question, options):
    assert symtom.read(STORY).ask(question, choices=options).answer is None


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Who has heard about the change?", "Per"), ("Who hasn't heard about the move?", "Ola")],
)
def test_hearing_about_a_change_is_knowing_of_it(question, answer):
    assert symtom.read(STORY, reader="plain").ask(question).answer == answer


def test_a_narrators_line_parses_back():
    trace = symtom.read("I feel sad. I want the pear.", reader="plain")
    assert [trace.ask(line).answer for line in ("I feel [feeling]?", "I want [what]?")] == [
        "sad",
        "pear",
    ]


def test_an_unknown_answerer_is_refused():
    with pytest.raises(SymToMError, match="no answerer 'Auto'"):
        symtom.read(STORY).ask("Where is the cap?", answerer="Auto")


def test_a_long_run_on_keeps_no_more_runners_up_than_are_replayed():
    part = Sentence("Ola leaves,", parse("Ola leaves."), "prose", "guess", runners_up=((),))
    assert len(joined("...", [part] * 3).runners_up) == 3
    whole = joined("...", [part] * (MOST_REPLAYS + 1))
    assert (whole.status, whole.runners_up) == ("guess", ())
