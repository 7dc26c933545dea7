"""States, labels and other changes to things."""

from symtom import words
from symtom.events import Event
from symtom.minds.percepts import LABEL, SEEMS, WHERE, Audience, Change, Fact, state_slot
from symtom.minds.siting import anchor, site_of
from symtom.minds.stage import Stage

USING_UP = words.table("eat eats ate eaten eating drink drinks drank drunk gobbled devoured")


def state_fact(thing: str, relation: str, value: str) -> Change:
    value = words.STATES.get(value.lower(), value.lower())
    if relation == "is not" and value in words.OPPOSITE:
        relation, value = "is", words.OPPOSITE[value]
    return Change(state_slot(thing, value), Fact(thing, relation, value), main=True)


def set_state(stage: Stage, audience: Audience, thing: str, relation: str, value: str) -> None:
    change = state_fact(thing, relation, value)
    if change.fact:
        stage.world.states[thing][change.slot] = change.fact
    how = "narrated" if stage.beat.event.kind == "state" else "seen"
    stage.emit(audience, [change, *_placed(stage, thing)], how=how)


def _placed(stage: Stage, thing: str) -> list[Change]:
    """Where a thing is, for those who see something done to it."""
    world = stage.world
    seen = stage.beat.event.who or world.holder(thing) == world.place_of(thing)
    return (
        [world.location(thing), *world.surroundings(thing)] if world.holder(thing) and seen else []
    )


def state(stage: Stage, event: Event) -> None:
    world, thing, value = stage.world, event.thing or "", event.goal or ""
    site = site_of(stage, event)
    anchor(stage, thing, site, presumed=not event.who)
    change = state_fact(thing, event.relation, value)
    before = world.states[thing].get(change.slot)
    audience = stage.audience(site, event.who)
    shows = change.fact and change.fact.object in words.VISIBLE_STATES
    if not event.who and not shows and (before or event.kind == "change"):
        # Milk turns sour unnoticed, and saying again that it is sour tells nobody.
        audience = stage.audience(site, only=True)
    set_state(stage, audience, thing, event.relation, value)
    if world.is_clear(thing) and site and thing in world.in_view(site):
        stage.show(stage.audience(site), [thing])


def act(stage: Stage, event: Event) -> None:
    """Any other change to a thing. The graph holds only that it happened."""
    thing = event.thing or ""
    site = site_of(stage, event)
    anchor(stage, thing, site, presumed=not event.who)
    slot, fact = (thing, f"changed at {stage.time}"), Fact(thing, "was", event.goal or "changed")
    stage.world.states[thing][slot] = fact
    seen = _placed(stage, thing)
    if event.goal in USING_UP and stage.cast[thing] == "thing":
        stage.world.put(thing, "in", None)
        seen = [stage.world.location(thing)]
    stage.emit(stage.audience(site, event.who), [Change(slot, fact, True), *seen])


def label(stage: Stage, event: Event) -> None:
    world, container, text = stage.world, event.thing or "", event.goal or ""
    site = site_of(stage, event)
    anchor(stage, container, site, presumed=not event.who)
    printed = Change((container, LABEL), Fact(container, "labelled", text), main=True)
    promise = text.lower() if text.isupper() else text
    suggested = Change((container, SEEMS), Fact(promise, "in", container))
    for change in (printed, suggested):
        if change.fact:
            world.states[container][change.slot] = change.fact
    stage.emit(stage.audience(site, event.who), [printed, suggested, *_placed(stage, container)])


def link(stage: Stage, event: Event) -> None:
    """An open triple from the paper's pipeline, whose witnesses the reader has worked out."""
    fact = Fact(event.thing or "", event.relation, event.goal or "")
    located = fact.relation in ("in", "on")
    slot = (fact.subject, WHERE if located else f"{fact.relation} {fact.object}")
    if fact.relation == "is":
        slot, stated, _ = state_fact(*fact)
        fact = stated or fact
    held = stage.world.states[fact.subject]
    if event.kind == "link":
        held[slot] = fact
    elif held.get(slot) != fact:
        stage.emit(Audience(frozenset(event.who)))
        return
    change = Change(slot, fact if event.kind == "link" else None, main=True)
    stage.emit(Audience(frozenset(event.who)), [change])
