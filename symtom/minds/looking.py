"""Finding, trying, opening and looking inside."""

from symtom.events import Event
from symtom.minds.percepts import WHERE, Audience, Change, Fact, state_slot
from symtom.minds.presence import is_new
from symtom.minds.siting import anchor, settle, site_of
from symtom.minds.stage import Stage
from symtom.minds.states import set_state
from symtom.phrasing import capitalised, the


def find(stage: Stage, event: Event) -> None:
    """Finding or seeing a thing shows where it is, and how it looks."""
    world, thing = stage.world, event.thing or ""
    alone = Audience(frozenset(event.who))
    afar = world.place_of(thing) not in (None, *map(world.place_of, event.who))
    if event.kind == "see" and afar and not all(is_new(stage, person) for person in event.who):
        stage.emit(alone)
        return
    if _is_recollection(stage, event):
        stage.warn(f"{capitalised(the(thing))} has moved since, so this is taken to be in the past")
        recalled = Change((thing, WHERE), Fact(thing, event.relation, event.goal or ""))
        stage.emit(Audience(hidden=frozenset(event.who)), [recalled], how="assumed")
        return
    site = site_of(stage, event)
    anchor(stage, None if event.goal else thing, site)
    changes = [world.location(thing, main=event.kind == "find"), *world.surroundings(thing)]
    if event.goal and (event.goal not in world.holders(thing) or stage.cast[event.goal] != "place"):
        changes = settle(stage, event, thing, event.goal, site)
    exposed = event.kind == "find" or not site or thing in world.in_view(site)
    audience = stage.audience(site, event.who) if exposed else alone
    stage.emit(audience, changes if world.holder(thing) else [])
    if stage.cast[thing] != "place":
        surveyed = thing if stage.cast[thing] == "surface" else None
        stage.show(audience, [thing, *world.in_view(thing)], surveyed)


def _is_recollection(stage: Stage, event: Event) -> bool:
    """Whether a thing is said to be seen where it once was, and no longer is."""
    thing = event.thing or ""
    was_in = {
        fact.object for percept, fact in stage.reports[thing, WHERE] if fact and not percept.claim
    }
    return event.goal in was_in and event.goal not in stage.world.holders(thing)


def try_out(stage: Stage, event: Event) -> None:
    """Tasting or trying a thing shows its hidden states."""
    world, thing = stage.world, event.thing or ""
    find(stage, event)
    doers = stage.audience(stage.sites[-1], event.who, only=True)
    stage.emit(doers, world.looks(thing, closely=True), own=False)


def look_inside(stage: Stage, event: Event) -> None:
    """Opening shows the contents to all who are there; looking in, only to the looker."""
    world, container = stage.world, event.thing or ""
    site = site_of(stage, event)
    if stage.cast[container] == "place":
        stage.emit(stage.audience(site, event.who))
        return
    anchor(stage, container, site)
    audience = stage.audience(site, event.who)
    stage.show(audience, [container])
    inside = world.contents(container)
    changes = [*map(world.location, inside), *(c for thing in inside for c in world.looks(thing))]
    lookers = None if event.kind == "open" else frozenset(event.who)
    if stage.cast[container] != "thing":
        stage.emit(audience, changes, surveys=container, lookers=lookers)
    elif event.kind == "open" and not inside:
        set_state(stage, audience, container, "is", "open")
    else:
        stage.emit(audience, changes, lookers=lookers)
    if event.kind == "open" and state_slot(container, "open") in world.states[container]:
        set_state(stage, audience, container, "is", "open")


def close(stage: Stage, event: Event) -> None:
    """Lids are not tracked unless the story says that one is open or closed; doors are."""
    thing = event.thing or ""
    audience = stage.audience(site_of(stage, event), event.who)
    if stage.cast[thing] == "thing" or state_slot(thing, "open") in stage.world.states[thing]:
        anchor(stage, thing, stage.sites[-1])
        set_state(stage, audience, thing, "is", "closed")
    else:
        stage.emit(audience)
