"""Placing, moving and carrying things."""

from dataclasses import replace

from symtom import words
from symtom.events import Event
from symtom.minds.background import UNNAMED
from symtom.minds.percepts import WHERE, Audience, Change, Fact
from symtom.minds.presence import bring, is_new, look_around
from symtom.minds.siting import anchor, rehome, settle, site_of
from symtom.minds.stage import Stage


def narrate(stage: Stage, event: Event) -> None:
    """What the narrator says is somewhere, is; and those present know it as a rule."""
    world, thing, holder = stage.world, event.thing or "", event.goal or ""
    in_place = stage.cast[holder] == "place"
    if event.relation == "not in":
        gone = world.holder(thing) == holder
        if gone:
            world.put(thing, "in", None)
        stage.emit(Audience(), [world.location(thing, main=True)] * gone)
        return
    if in_place:
        rehome(stage, thing, holder)
    elif stage.rules.local_containers and holder not in stage.presumed:
        anchor(stage, holder, stage.focus, presumed=not world.holder(holder))
    if _is_reminder(stage, thing, holder):
        stage.emit(Audience())
        return
    changes = settle(stage, event, thing, holder, stage.focus)
    site = world.place_of(holder)
    if site and not stage.visited and stage.focus == UNNAMED and not world.contents(UNNAMED):
        stage.focus = stage.setting = site
    if site == stage.focus:
        stage.action = stage.focus
    audience = stage.audience(site, [holder] if stage.cast[holder] == "person" else [])
    if event.relation == "in" and not in_place and not world.is_clear(holder):
        misled = not stage.rules.open_containers and stage.appearances.mislead(event)
        if (
            unaware := audience.shared | audience.hidden
            if misled
            else stage.appearances.never_opened[holder]
        ):
            stage.emit(audience, changes[1:], own=False)
            audience = replace(
                audience, shared=audience.shared - unaware, hidden=audience.hidden - unaware
            )
    stage.emit(audience, changes, how="narrated")


def _is_reminder(stage: Stage, thing: str, holder: str) -> bool:
    """Saying again where a thing is tells nobody, unless all is in view anyway."""
    world = stage.world
    if holder not in world.holders(thing):
        return False
    if stage.rules.open_containers:
        return world.holder(thing) != holder
    told = any(percept.own and not percept.claim for percept, _ in stage.reports[thing, WHERE][-9:])
    return told or stage.cast[holder] == "place"


def _at_source(stage: Stage, event: Event, thing: str, site: str | None) -> None:
    """ "... from the shelf" tells where a thing was, if the story had not said."""
    source = event.who[0] if event.kind == "give" else event.source
    if source and not stage.world.holder(thing) and not stage.reports[thing, WHERE]:
        relation = "on" if stage.cast[source] == "surface" else "in"
        changes = settle(stage, replace(event, relation=relation), thing, source, site)
        before = [change._replace(main=False) for change in changes]
        stage.emit(stage.audience(site, event.who), before, own=False)


def move(stage: Stage, event: Event) -> None:
    """Moving, taking and giving: the thing ends up in a holder, or with a person."""
    world, thing = stage.world, event.thing or ""
    holder = {"take": event.who, "give": event.others}.get(event.kind, (event.goal or "",))[0]
    site = site_of(stage, event)
    _at_source(stage, event, thing, site)
    newcomer = event.kind == "give" and is_new(stage, holder) and holder not in stage.opening_cast
    if site and newcomer and stage.cast[thing] == "container":
        bring(stage, holder, site)  # Someone who is handed a box did not see it packed.
    if (
        site
        and world.place_of(thing) == site
        and words.head(holder) in words.BAGS
        and holder in stage.stood
    ):
        world.put(holder, "in", site)  # A bag that the story never put anywhere is at hand.
    origin, destination = world.place_of(thing), world.place_of(holder)
    fixed = not stage.rules.local_containers
    if fixed and origin not in (None, site):
        stage.emit(stage.audience(origin), [Change((thing, WHERE), None)], own=False)
    distant = destination not in (None, site) and (
        stage.cast[holder] == "place" or (fixed and origin == site)
    )
    if distant and event.kind == "move" and event.who:
        _travel(stage, event, destination)
        return
    involved = (*event.who, *event.others)
    changes = settle(stage, event, thing, holder, site)
    present = [world.location(person) for person in involved if world.holder(person)]
    stage.emit(stage.audience(site, involved), [*changes, *present, *world.looks(thing)])


def carry(stage: Stage, event: Event) -> None:
    site_of(stage, event)
    _travel(stage, event, event.goal)


def _travel(stage: Stage, event: Event, place: str | None) -> None:
    """The doers take a thing to another place, or just away."""
    world, thing, bearer = stage.world, event.thing or "", event.who[0]
    origin = world.place_of(bearer)
    seen_off = stage.audience(origin, event.who)
    holder = (event.goal or place) if place else bearer
    changes = settle(stage, event, thing, holder, place)
    for person in event.who:
        stage.send(person, place)
    changes += map(world.location, event.who)
    # Those who stay see it go, and where to, but not what it is put into there.
    glimpsed = (
        [Change((thing, WHERE), Fact(thing, "in", place)), *changes[-len(event.who) :]]
        if place
        else []
    )
    whole = holder in (place, bearer)
    stage.emit(seen_off, changes if whole else glimpsed, own=whole)
    if place:
        stage.focus = stage.action = stage.setting = place
        stage.emit(stage.audience(place, event.who), changes)
        look_around(stage, place, stage.audience(place))
