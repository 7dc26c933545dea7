"""The marked conversations, and the examples that are made of them."""

import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.strategies import quick
from training.talk import corpus
from training.talk.examples import example, matters


@pytest.fixture
def talk(tmp_path):
    shown = (corpus.HERE / "FORMAT.md").read_text("utf-8").split("\n\n")[2]
    (tmp_path / "example.txt").write_text(textwrap.dedent(shown), "utf-8")
    [talk], faults = corpus.load(tmp_path / "example.txt")
    assert not faults
    return talk


def test_every_file_is_sound():
    files = sorted((corpus.HERE / "conversations").glob("*.txt"))
    assert files and [fault for file in files for fault in corpus.load(file)[1]] == []


def test_a_replaced_fact_is_stated_by_one_turn_and_gainsaid_by_another(talk):
    matter = next(one for one in matters(talk) if one.text == "the quiz is on the fourth.")
    made = example(talk, matter, 500, ["Odile", "Ravi", "Wen"], random.Random(0))
    assert made.marks == [{"states"}, {"out"}, set(), {"against", "revises"}, set(), {"in"}, set()]
    start, end = made.answers[0]
    assert "".join(made.lines[0][start : end + 1]) == " the fourth"


PIECES = ["Ada", ": ", "[", "](a)", "](b>a)", " {out}", "{", " #a", " | ", " => ", "1", " enters."]


@quick
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_line_is_taken_in_without_its_marks_or_is_refused(line):
    talk = corpus.Conversation("here")
    for add in (talk.add_line, talk.add_question):
        try:
            add(line)
        except ValueError as fault:
            assert str(fault)
    assert not any("](" in one.text or "{" in one.text for one in talk.lines)
