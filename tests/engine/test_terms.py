"""Terms share hand-written methods, which must behave as a frozen dataclass's would."""

import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from symtom.language import events as e
from symtom.language import propositions as p

MOVE = e.Move(("Bo",), "key", "in", "box")


def test_terms_are_equal_by_type_and_by_the_fields_that_count():
    assert len({MOVE, MOVE.but(clause=2), pickle.loads(pickle.dumps(MOVE))}) == 1
    assert e.Put(("Bo",), "key", "in", "box") != MOVE != MOVE.but(goal="bag")


def test_a_copy_leaves_the_term_as_it_was():
    assert MOVE.but(goal="bag") == replace(MOVE, goal="bag")
    assert MOVE.but(goal="box") is MOVE
    with pytest.raises(FrozenInstanceError):
        MOVE.goal = "bag"


@pytest.mark.parametrize(
    "build",
    [
        lambda: p.At("key", "in"),
        lambda: p.At("key", "in", "box", "hall"),
        lambda: p.At("key", "in", "box", colour="red"),
        lambda: e.Narrate(),
        lambda: MOVE.but(colour="red"),
    ],
)
def test_a_field_that_is_missing_or_unknown_is_refused(build):
    with pytest.raises(TypeError):
        build()
