"""A question about talk comes apart into its minds and its matter."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from symtom.reading.listening.frames import Mind, frames
from tests.engine.strategies import quick

CAST = ("Ines", "Dr Obi", "Will", "Dad")
FRAMES = frames(CAST)


def knows(*people, **more):
    return Mind(people, knows=True, **more)


@pytest.mark.parametrize(
    ("question", "minds", "matter"),
    [
        ("Does Ines know that the van broke down?", [knows("Ines")], "the van broke down."),
        ("is obi aware of the delay", [knows("Dr Obi")], "the delay?"),
        ("Has Will been told why it's late?", [knows("Will", hears=True)], "why it's late?"),
        ("Will Will still think it is on?", [Mind(("Will",))], "it is on."),
        ("Is Ines in the dark about the sale?", [knows("Ines", denied=True)], "the sale?"),
        ("Who doesn't know the price?", [knows(group="who", denied=True)], "the price?"),
        ("Does everyone know who won?", [knows(group="all")], "who won?"),
        ("Do Ines and Will know it rained?", [knows("Ines", "Will")], "it rained?"),
        ('Who could answer "Where is the van?"', [knows(group="who")], "Where is the van?"),
        ("Who does Ines think knows the code?", [Mind(("Ines",)), knows(group="who")], "the code?"),
        ("Does Ines think her father knows why?", [Mind(("Ines",)), knows("Dad")], "why?"),
        ("What time does Will expect the train?", [Mind(("Will",))], "What time the train?"),
        ("According to Ines, who is driving?", [Mind(("Ines",))], "who is driving?"),
        ("How much was the fine?", [], "How much was the fine?"),
        (
            "Information: The van broke down. Does Will know this information?",
            [knows("Will")],
            "The van broke down.",
        ),
        (
            "What does Ines believe about Will's belief regarding the van?",
            [Mind(("Ines",)), Mind(("Will",))],
            "What regarding the van?",
        ),
    ],
)
def test_minds_and_matter(question, minds, matter):
    asked = FRAMES.question(question)
    assert (list(asked.minds), asked.probe()) == (minds, matter)


def test_a_time_or_a_what_if_is_kept_apart():
    asked = FRAMES.question("If Ines had stayed, would she know that the van broke down?")
    assert (asked.setting, asked.chain) == ("If Ines had stayed", ["Ines"])


def test_a_mind_that_cannot_be_placed_is_not_passed_over():
    assert FRAMES.question("Is it a surprise to anybody what Ines thinks happened?") is None
    assert FRAMES.question("Does Ines think the landlord knows of the leak?").may_have_another_mind


@pytest.mark.parametrize(
    ("option", "unaware"),
    [
        ("Ines has no idea that the van broke down.", True),
        ("She doesn't know about the van, as she was not there.", True),
        ("Ines believes that Will was away when it came up.", True),
        ("Ines believes that the van will not start.", False),
        ("Ines thinks that Will missed his sister all winter.", False),
    ],
)
def test_an_option_that_says_someone_is_unaware(option, unaware):
    asked = FRAMES.question("What does Ines believe?")
    assert FRAMES.option(option, asked).is_unaware == unaware


@quick
@given(
    st.lists(st.sampled_from(CAST), min_size=1, max_size=5),
    st.sampled_from(["thinks", "believes that", "assumes", "still expects"]),
    st.sampled_from(["the van is red", "it costs £4.50", "we sail at dawn"]),
)
def test_any_chain_is_found(chain, verb, matter):
    inner = "".join(f"{person} {verb} " for person in chain[1:])
    asked = FRAMES.question(f"Does {chain[0]} think {inner}{matter}?")
    assert (asked.chain, asked.matter, asked.statement) == (chain, matter, True)


WORDS = [*CAST, "does", "who", "know", "think", "that", "not", ",", "?", ".", '"', "this", "___"]


@quick
@given(st.lists(st.sampled_from([*WORDS, "the answer", "if", "İ"]), max_size=12).map(" ".join))
def test_any_words_give_people_of_the_cast_and_a_matter_or_nothing(text):
    if asked := FRAMES.question(text):
        assert asked.matter and set(asked.chain + FRAMES.option(text, asked).chain) <= set(CAST)
