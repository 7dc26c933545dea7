"""Who holds what was said, by *Asked as* lines that cite the sentences. No model is needed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import symtom
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.phrasing.questions import asked_as
from tests.engine.strategies import quick

TRACE = symtom.read(
    """
    Ines: They have us down for Shed Nine, apparently.
    Obi: Could be worse, I suppose.
    Obi leaves.
    Wren: Scrap that, they've bumped us over to Shed Two.
    Obi returns.
    Tam enters.
    Obi: Right, see you all at Shed Nine, then, or wherever.
    """,
    reader="plain",
)
SHEDS = "“Nine” (sentences 1 and 7), then “Two” (sentence 4)"
OLD = "what sentence 1 says is so, as against sentence 4"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        (f"The answer is [what]: {SHEDS}?", "Two"),
        (f"Obi thinks that the answer is [what]: {SHEDS}?", "Nine"),
        (f"Ines thinks that the answer is [what]: {SHEDS}?", "Two"),
        (f"Tam thinks that the answer is [what]: {SHEDS}?", "Nine"),
        (f"Obi thinks that Ines thinks that the answer is [what]: {SHEDS}?", "Nine"),
        (f"[who] knows the answer: {SHEDS}?", "Ines and Wren"),
        (f"Is it true that Obi thinks that Ines knows the answer: {SHEDS}?", "yes"),
        (f"Is it true that Ines thinks that Obi knows the answer: {SHEDS}?", "no"),
        (f"Before Obi leaves, Ines thinks that the answer is [what]: {SHEDS}?", "Nine"),
        (f"Suppose that Obi does not leave, is it true that Obi knows the answer: {SHEDS}?", "yes"),
        ("Tam thinks that the answer is [what]: “Two” (sentence 4)?", "unknown"),
        ("Tam thinks that the answer is [what]: “Two” (sentence 4), or else “none”?", "none"),
        (f"Is it true that Obi thinks that {OLD}?", "yes"),
        (f"Is it true that Obi knows that {OLD}?", "no"),
        (f"Is it true that Wren thinks that {OLD}?", "no"),
        ("Is it true that Wren thinks that what sentence 4 says is not so?", "no"),
    ],
)
def test_a_mind_holds_the_latest_version_that_it_heard(line, answer):
    assert TRACE.ask("Which shed?", asked_as=line).answer == answer


def test_the_prompt_is_what_the_chain_heard_and_the_edges_are_the_statement():
    answer = TRACE.ask(f"Obi thinks that the answer is [what]: {SHEDS}?")
    assert "Shed Nine" in answer.prompt and "Shed Two" not in answer.prompt
    assert {edge.sentence for edge in answer.edges} == {1, 7}


NUMBERS = st.lists(st.integers(1, 7), min_size=1, max_size=3, unique=True).map(tuple)
PHRASES = st.sampled_from(["Nine", "£4.50 (or so)", "Ines's mum, then Dad", "yes or no?"])
WHICH = st.builds(q.Which, st.lists(st.tuples(PHRASES, NUMBERS), min_size=1, max_size=3).map(tuple))
PEOPLE = st.sampled_from([("Ines",), ("Obi",)])


@quick
@given(
    st.one_of(
        st.builds(q.Query, st.builds(p.Thinks, PEOPLE, WHICH) | WHICH, st.just("what")),
        st.builds(q.Query, st.builds(p.Knows, PEOPLE, st.builds(q.Told, NUMBERS, NUMBERS))),
        WHICH.map(lambda x: q.Query(p.Not(q.Right((ASKED,), q.Query(x, "what"))), "who")),
    )
)
def test_a_line_parses_back(query):
    assert TRACE.ask("Which shed?", asked_as=asked_as(query)).query == query
