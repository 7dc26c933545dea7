"""Generated sets: their labels, their seeds, and the engine's agreement with them."""

import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from benchmarks.reworded_tomi import corrected
from symtom import read
from symtom.bench.generating.plots import Size
from symtom.bench.generating.sets import generate
from symtom.bench.generating.simulator import Simulator
from symtom.bench.generating.wordings import WORDINGS, reword
from tests.bench.support import saved, symtom


def test_the_simulator_on_a_peek_and_a_lie():
    story = Simulator(open_containers=False)
    for person in "ABC":
        story.enter(person, "den")
    story.place("key", "jar", "den")
    story.leave("B")
    story.leave("C")
    story.move("A", "key", "bag", peeker="C")
    story.lie("A", "B", "key", "tin")
    story.enter("B", "den")
    beliefs = {"": "bag", "A": "bag", "B": "tin", "C": "bag", "AB": "tin", "BA": "tin"}
    beliefs |= {"AC": "jar", "CA": "bag", "CB": "jar", "CAC": "jar", "ABA": "tin"}
    assert {chain: story.belief(chain, "key") for chain in beliefs} == beliefs


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("d1", {(2, "false"): 4}),
        ("d2", {(2, "false"): 6}),
        ("d3", {(1, "false"): 1, (1, "true"): 1, (2, "false"): 2}),
    ],
)
def test_the_papers_sets_have_their_questions(kind, expected):
    assert Counter((item.order, item.belief) for item in generate(kind, 1)) == expected


@pytest.mark.parametrize(
    ("kind", "stories", "size"),
    [
        ("d1", 100, None),
        ("d2", 100, None),
        ("d3", 100, None),
        ("hard", 100, None),
        ("hard", 40, Size(people=2, rooms=1, moves=8, order=4, lies=4, peeks=3)),
        ("hard", 20, Size(people=6, rooms=3, moves=14, order=6, lies=4, peeks=4)),
    ],
)
def test_the_engine_agrees_with_the_simulator(kind, stories, size):
    trace = cache(read)
    for item in generate(kind, stories, seed=5, size=size):
        answer = trace(item.story, item.rules).ask(item.question)
        assert (answer.answer, answer.warnings) == (item.answer, ()), (item.story, item.question)


def test_a_hard_story_has_the_size_asked_for(capsys):
    symtom(
        *["generate", "hard", "--stories", 1, "--moves", 7, "--lies", 2, "--peeks", 3, "--order", 5]
    )
    rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [rows[0]["story"].count(word) for word in ("moved", "told", "secretly")] == [7, 2, 3]
    assert {row["order"] for row in rows} == set(range(6))


def test_a_seed_fixes_the_set():
    assert list(generate("hard", 3, 1)) == list(generate("hard", 3, 1))
    assert next(generate("hard", 1, 1)).story != next(generate("hard", 1, 2)).story


def test_rewording_changes_every_sentence_and_nothing_else():
    for plain, worded in zip(
        generate("hard", 5), generate("hard", 5, paraphrase=True), strict=True
    ):
        assert not any(sentence in worded.story for sentence in plain.story.split(". "))
        assert worded.model_copy(update={"story": plain.story}) == plain


def test_every_wording_names_all_that_its_sentence_does():
    for form, wordings in WORDINGS.items():
        assert all(f"{{{slot}}}" in wording for wording in wordings for slot in form.groupindex)
    assert reword("It rains.", Random(0)) == "It rains."


def test_corrected_tomi_puts_containers_where_the_mover_is():
    story = ["Bo entered the den.", "Cy entered the hall.", "The fig is in the tin."]
    assert corrected([*story, "Bo moved the fig to the pot."])[3:] == [
        "The tin is in the den.", "Bo moved the fig to the pot.", "The pot is in the den.",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["d1"], "already exists"),
        (["d1", "--overwrite", "--people", 3], "fixed plot"),
        (["hard", "--overwrite", "--order", 11], "from 1 to 10"),
        (["hard", "--overwrite", "--moves", 1], "more moves"),
    ],
)
def test_refusals_write_nothing(tmp_path, capsys, arguments, message):
    out = saved(tmp_path / "set.jsonl", "mine")
    assert symtom("generate", *arguments, "-o", out) == 2
    assert message in capsys.readouterr().err
    assert out.read_text() == "mine"
