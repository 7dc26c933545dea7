"""The paper's pipeline, with a real NLI model throughout."""

import re

import pytest

import symtom
from symtom import SymToMError, storage
from symtom.reading.paper.triples import triples

STATES = {
    "Ann entered the hall.": "Ann is in the hall.",
    "Bo entered the hall.": "Bo is in the hall.",
    "Cy entered the yard.": "Cy is in the yard.",
    "Cy likes the key.": "Cy likes the key.",
    "The key is in the red_jar.": "The key is in the red jar.",
    "Ann exited the hall.": "Ann is no longer in the hall.",
    "Bo moved the key to the bag.": "The key is in the bag.",
}


@pytest.fixture
def read(scripted_model):
    def run(story=tuple(STATES), states=(), where=""):
        def respond(prompt):
            if "the verb" in prompt:
                return next(iter(re.findall(r'".*?\b(is|likes|\w+ed)\b', prompt)), "")
            sentence, asked, _ = prompt.partition(" What is the resulting state")
            return (STATES | dict(states))[sentence] if asked else where

        return symtom.read(story, reader="paper", model=scripted_model(respond))

    return run


def test_connectivity_gives_the_witnesses(read):
    trace = read()
    assert trace.people == ("Ann", "Bo", "Cy")
    looks = {p: trace.ask(f"Where will {p} look for the key?").answer for p in trace.people}
    assert looks == {"Ann": "red_jar", "Bo": "bag", "Cy": "unknown"}
    assert trace.ask("Where does Bo think Ann will look for the key?").answer == "red_jar"
    assert not trace.graph("Bo").has_edge("Ann", "hall")


def test_each_stage_is_kept_and_saved(read):
    trace = storage.loads(storage.dumps(read()))
    stages = trace.sentences[-1].stages
    assert stages["resulting state"] == "The key is in the bag."
    assert (stages["triples"], stages["witnesses"]) == ([["key", "in", "bag"]], ["Bo"])
    [tested] = stages["nli"]
    assert tested["edge"] == ["key", "in", "red_jar"] and tested["removed"]
    assert 0 < tested["contradiction"] <= 1
    assert {call["model"] for call in trace.calls} == {"fake", "cross-encoder/nli-deberta-v3-small"}


def test_arriving_reveals_the_component(read):
    trace = read([*STATES, "Ann entered the hall."])
    assert trace.ask("Where does Bo think Ann will look for the key?").answer == "bag"
    assert trace.ask("Where will Ann look for the key?", len(STATES)).answer == "red_jar"


def test_nli_removes_a_state_and_a_returning_witness_sees_it_gone(read):
    states = {
        "The door is open.": "The door is open.",
        "Bo closed the door.": "The door is closed.",
    }
    story = ["Ann entered the hall.", "Bo entered the hall.", "The door is open."]
    story += ["Ann exited the hall.", "Bo closed the door.", "Ann entered the hall."]
    trace = read(story, states)
    held = [set(trace.graph("Ann", step=step).successors("door")) - {"hall"} for step in (5, 6)]
    assert held == [{"open"}, {"closed"}]


def test_a_state_that_does_not_follow_is_set_aside(read):
    trace = read(states={"Ann exited the hall.": "Ann is in the kitchen."})
    assert "kitchen" not in trace.cast and trace.sentences[5].status == "guess"
    assert trace.ask("Where will Ann look for the key?").answer == "red_jar"


def test_a_state_about_the_wrong_thing_gets_a_second_question(read):
    trace = read(states={"Bo moved the key to the bag.": "The bag is empty."}, where="bag")
    assert trace.sentences[-1].stages["resulting state"] == "The key is in the bag."
    assert trace.ask("Where is the key?").answer == "bag"


def test_a_sentence_with_no_triple_is_unread(read):
    assert read(["Ann entered the hall.", "Oh!"], {"Oh!": ""}).sentences[1].status == "unread"


def test_a_fault_of_the_model_ends_the_reading(scripted_model):
    with pytest.raises(SymToMError, match="Cannot reach"):
        symtom.read(
            "Ann leaves.",
            reader="paper",
            model=scripted_model(lambda _: {"error": "Cannot reach it."}),
        )


@pytest.mark.parametrize(
    ("clause", "verb", "expected"),
    [
        ("Ann and Bo are at the shop", 'The verb is "are".',
         [("Ann", "in", "shop"), ("Bo", "in", "shop")]),
        ("the cup is on top of the shelf", "be", [("cup", "on", "shelf")]),
        ("the door is not locked", "locked", [("door", "is not", "locked")]),
        ("Ann owns a bag of tea", "own", [("Ann", "owns", "bag of tea")]),
        ("the onion is in the box", "onion", [("onion", "in", "box")]),
        ("Ann is able to see the hall", "see", [("Ann", "is able to see", "hall")]),
        ("it is in the box", "is", []),
    ],
)  # fmt: skip
def test_triples(clause, verb, expected):
    assert triples(clause, verb, clause) == expected


def test_a_real_model_at_each_stage():
    name = "google/flan-t5-base"  # The small one cannot write a resulting state.
    story = [text for text in STATES if "Cy" not in text]
    trace = symtom.read(story, reader="paper", model=name)
    assert trace.ask("Where will Ann look for the key?").answer == "red_jar"
    assert trace.ask("Where will Bo look for the key?").answer == "bag"
    assert {call["model"] for call in trace.calls} > {name}
