"""What is past a limit is refused before the work, and long prose is read apart."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import symtom
from benchmarks.long_stories import NAMES, PROSE, story
from symtom import SymToMError
from symtom.reading.prose import encoder
from symtom.ui import apart, draft, link, session
from symtom.ui.actions import act
from symtom.ui.work import Work
from tests.view.test_work import EDITS, looks_in, packed

SLIPPED = PROSE.format(who="Al", thing="pen", goal="jar")
UNREAD = {"text": SLIPPED, "events": []}
CAST = [f"{name}{end}" for name in NAMES for end in ("ra", "na", "la")][:51]


@pytest.fixture
def windows(monkeypatch):
    """Each stretch of prose that the model is given in this process."""
    given, mark = [], encoder.mark
    monkeypatch.setattr(encoder, "mark", lambda words: given.append(words) or mark(words))
    return given


def linked(version, sentences=(SLIPPED,), **fields):
    told = {"sentences": sentences} if version == 1 else {"story": {"sentences": sentences}}
    return packed({"rules": "everyday", "reader": "auto", "view": {}} | told | fields, version)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        ({"view": {"choices": ["a"] * 100_000}}, "100 choices"),
        ({"view": {"saved": ["Where is it?"] * 201}}, "200 questions"),
        ({"view": {"choices": ["a" * 2_001]}}, "2,000 characters"),
        ({"lines": [{"told": 1, "sees": ["Al"] * 100_000}]}, "20,000 events"),
        ({"lines": [{"told": 1, "reading": "Al leaves. " * 30_000}]}, "20,000 events"),
        ({"sentences": ["Al leaves."], "lines": [{"told": 1, "sees": CAST}]}, "50 flipped"),
        ({"sentences": [SLIPPED] * 1_000}, "25,000 characters"),
    ],
)
def test_a_costly_link_is_refused_before_any_reading(version, fields, limit, windows):
    with pytest.raises(SymToMError, match=f"limit of {limit}"):
        link.decode(linked(version, **fields))
    assert not windows


def test_a_rewording_cannot_have_a_link_read_again_past_the_limit():
    lines = [{"told": n, "text": "Al leaves." * (n == 1)} for n in range(1, 1_001)]
    with pytest.raises(SymToMError, match="25,000 characters"):
        link.decode(linked(2, [UNREAD] * 1_000, lines=lines))


@pytest.mark.parametrize(("wording", "most"), [("{} enters.", 0), ("In a rush, {} dashed in.", 4)])
def test_too_large_a_cast_is_refused_before_the_rest_is_read(wording, most, windows):
    with pytest.raises(SymToMError, match="limit of 50"):
        symtom.read([*map(wording.format, CAST), *[SLIPPED] * 300])
    assert len(windows) <= most


def test_long_prose_is_read_in_another_process_to_the_same_effect(windows):
    told = story(160, 3, prose=True)
    elsewhere = session.read_with(told, "everyday", "auto")
    assert not windows
    assert elsewhere.as_read == symtom.read(told).as_read
    assert windows


def test_a_refusal_comes_back_from_the_other_process():
    told = [*map("{} enters.".format, CAST), *[SLIPPED] * 60]
    with pytest.raises(SymToMError, match="limit of 50"):
        session.read_with(told, "everyday", "auto")


@pytest.mark.parametrize(("module", "slow"), [(apart, "read"), (draft, "Trace")])
def test_a_visitor_does_not_wait_while_anothers_story_is_read_or_built(module, slow, monkeypatch):
    begun, released, usual = Event(), Event(), getattr(module, slow)

    def hold_the_first(*given):
        if not begun.is_set():
            begun.set()
            released.wait()
        return usual(*given)

    def visit():
        act(work := Work.opened(), EDITS[3])
        return looks_in(work)

    monkeypatch.setattr(module, slow, hold_the_first)
    with ThreadPoolExecutor(2) as visitors:
        held = visitors.submit(visit)
        try:
            assert begun.wait(30)
            assert visitors.submit(visit).result(30) == "box"
            assert not held.done()
        finally:
            released.set()
    assert held.result() == "box"


def test_a_rewording_is_read_once_and_not_at_each_later_edit(monkeypatch):
    readings, read = [], apart.read
    monkeypatch.setattr(apart, "read", lambda *given: readings.append(given) or read(*given))
    work = Work.opened()
    for action in (EDITS[3], EDITS[1], {"type": "undo"}, {"type": "off", "sentence": 5}):
        act(work, action)
        assert looks_in(work) == "box"
    assert len(readings) == 1
