"""Who learns that a plan has changed, where the story does not say who is where."""

import pytest

import symtom

AGREED = (
    "Ivo tells Uma and Rex that the rehearsal is on Monday. Ivo changes the rehearsal to Friday. "
)


def beliefs(story):
    trace = symtom.read(story, reader="plain")
    return [trace.ask(f"When does {who} think the rehearsal is?").answer for who in ("Uma", "Rex")]


@pytest.mark.parametrize(
    ("opening", "ending", "days"),
    [
        ("", "Ivo tells Uma that the rehearsal is on Friday.", ["Friday", "Monday"]),
        ("", "Ivo tells Uma that the rehearsal is on Friday. Rex sees this.", ["Friday", "Friday"]),
        ("", "Ivo writes to Uma that the rehearsal is on Friday. The message does not reach Uma.", ["Monday", "Monday"]),
        ("", "Ivo tells everyone that the rehearsal is on Friday. Rex does not see this.", ["Friday", "Monday"]),
        ("Ivo, Uma and Rex are in the hall. ", "Ivo tells Uma that the rehearsal is on Friday.", ["Friday", "Friday"]),
    ],
)  # fmt: skip
def test_a_change_that_has_to_be_told_was_not_seen(opening, ending, days):
    assert beliefs(opening + AGREED + ending) == days


def test_the_new_day_is_an_allusion_to_the_change():
    trace = symtom.read(AGREED + 'Ivo tells Uma that "the new day".', reader="plain")
    assert trace.read_as(3) == "Ivo tells Uma that the rehearsal is on Friday."
