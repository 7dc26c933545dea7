"""What can be told from how a thing was left, and from what a holder turns out to have."""

from itertools import islice

from symtom.assuming.showing import surroundings
from symtom.assuming.stage import Stage
from symtom.language import events as e
from symtom.language.assumptions import AsLeft
from symtom.minds.edges import WHERE, Change, Fact, Slot
from symtom.minds.percepts import NOBODY, Percept

#: How many guesses at the contents of one holder are kept in mind.
_LATELY = 4


def _leaving(stage: Stage, slot: Slot) -> Percept | None:
    """The event that last filled a slot. To find a thing is not to place it."""
    for percept in reversed(stage.happenings[slot]):
        fills = any(change.main and change.slot == slot for change in percept.changes)
        if fills and not isinstance(percept.event, e.Find):
            return percept
    return None


def come_upon(stage: Stage, site: str | None, slot: Slot, fact: Fact | None) -> None:
    """Whoever changes a thing that they did not see left takes its leaver to think it unchanged."""
    doers = tuple(one for one in stage.beat.event.who if stage.cast[one] == "person")
    if not stage.shows or stage.rules.open_containers or not doers or not fact:
        return
    left = _leaving(stage, slot)
    if not left or left.event.manner or not left.audience.shared.isdisjoint(doers):
        return
    audience = stage.audience(site, doers)
    time, knowers = stage.known.get(slot, (-1, NOBODY))
    there = left.audience.shared or (knowers if time >= left.time else NOBODY)
    leavers = there.intersection(left.event.who or there)
    away = tuple(sorted(leavers - audience.shared))
    if away and stage.assume(AsLeft(doers, slot[0], away, of=stage.here)):
        around = surroundings(stage, slot[0], audience) if slot[1] == WHERE else []
        expected = [one._replace(force="default") for one in (Change(slot, fact), *around)]
        for person in away:
            stage.emit(audience, expected, own=False, inner=(person,), accepted=True, early=True)


def pick_up(stage: Stage, thing: str, site: str | None) -> None:
    """The same, for a thing that is about to be moved."""
    fact = stage.world.location(thing).fact
    if fact and stage.cast[fact.object] != "person" and thing not in stage.stood:
        come_upon(stage, site, (thing, WHERE), fact)


def replaced_by(stage: Stage, placed: Fact) -> list[Change]:
    """That what made way for a thing, in a holder, is gone from there."""
    put = _leaving(stage, (placed.subject, WHERE))
    if not put or not put.time or not isinstance(put.event, e.Move):
        return []
    out = stage.beats[put.time - 1].event
    if put.event.goal != placed.object or not isinstance(out, e.Take | e.Move):
        return []
    was = placed._replace(subject=out.thing)
    swapped = out.who == put.event.who and out.thing != placed.subject and was in stage.ever_true
    gone = swapped and stage.world.holder(out.thing) != placed.object
    return [Change((out.thing, WHERE), was, force="retract")] * gone


def imagined_in(stage: Stage, placed: Fact) -> list[Change]:
    """That a holder has none of the things which it was lately supposed to, and never had."""
    lately = islice(reversed(stage.imagined[placed.object]), _LATELY)
    unreal = (x for x in lately if x != placed and not stage.happenings[x.subject, WHERE])
    return [Change((fact.subject, WHERE), fact, force="retract") for fact in unreal]
