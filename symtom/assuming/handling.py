"""Placing, moving and carrying things."""

from dataclasses import replace
from itertools import islice

from symtom.assuming.background import UNNAMED
from symtom.assuming.leavings import pick_up
from symtom.assuming.presence import assume_new, is_new, join
from symtom.assuming.showing import look_around
from symtom.assuming.siting import anchor, placing, rehome, settle, site_of
from symtom.assuming.stage import Stage
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.minds.edges import WHERE, Change, Fact
from symtom.minds.percepts import Audience


def locate(stage: Stage, said: p.At, heard: bool = True) -> None:
    """What the narrator says is somewhere, is; and those present know it as a rule."""
    world, thing, holder = stage.world, said.thing, said.goal
    in_place = stage.cast[holder] == "place"
    if in_place:
        rehome(stage, thing, holder)
    elif stage.rules.local_containers and holder not in stage.presumed:
        anchor(stage, holder, stage.focus, presumed=not world.holder(holder))
    if _is_reminder(stage, thing, holder):
        stage.emit(Audience(), own=heard)
        return
    settle(stage, thing, said.relation, holder, stage.focus)
    site = world.place_of(holder)
    if site and not stage.visited and stage.focus == UNNAMED and not world.contents(UNNAMED):
        stage.focus = stage.setting = site
    if site == stage.focus:
        stage.action = stage.focus
    owner = [holder] if stage.cast[holder] == "person" else []
    audience = stage.audience(site, owner) if heard else Audience()
    changes = placing(stage, thing, audience)
    if said.relation == "in" and not in_place and not world.is_clear(holder):
        misled = not stage.rules.open_containers and stage.foresight.misleads(said)
        everyone = audience.shared | audience.hidden
        if unaware := everyone if misled else stage.foresight.never_opened[holder]:
            stage.emit(audience, changes[1:], own=False)
            audience = replace(
                audience, shared=audience.shared - unaware, hidden=audience.hidden - unaware
            )
    stage.emit(audience, changes, how="narrated")


def dislocate(stage: Stage, said: p.At) -> None:
    """ "The key is not in the box" takes it out of there, and tells nobody."""
    world = stage.world
    if gone := world.holder(said.thing) == said.goal:
        world.put(said.thing, "in", None)
    stage.emit(Audience(), [world.location(said.thing, main=True)] * gone)


def _is_reminder(stage: Stage, thing: str, holder: str) -> bool:
    """Saying again where a thing is tells nobody, unless all is in view anyway."""
    world = stage.world
    if not world.is_within(thing, holder):
        return False
    if stage.rules.open_containers:
        return world.holder(thing) != holder
    return bool(stage.happenings[thing, WHERE]) or stage.cast[holder] == "place"


def _at_source(stage: Stage, event: e.Move | e.Take | e.Give, site: str | None) -> None:
    """ "... from the shelf" tells where a thing was, if the story had not said."""
    source, thing = event.who[0] if isinstance(event, e.Give) else event.source, event.thing
    if source and not stage.world.holder(thing) and not stage.reports[thing, WHERE]:
        settle(stage, thing, "on" if stage.cast[source] == "surface" else "in", source, site)
        audience = stage.audience(site, event.who)
        before = [change._replace(main=False) for change in placing(stage, thing, audience)]
        stage.emit(audience, before, own=False, early=True)


def move(stage: Stage, event: e.Move | e.Take | e.Give) -> None:
    """Moving, taking and giving: the thing ends up in a holder, or with a person."""
    world, thing = stage.world, event.thing
    others = event.others if isinstance(event, e.Give) else ()
    relation, holder = "with", next(iter(others or event.who), "")
    if isinstance(event, e.Move):
        relation, holder = event.relation, event.goal
    site = site_of(stage, event)
    _at_source(stage, event, site)
    pick_up(stage, thing, site)
    newcomer = others and is_new(stage, holder) and holder not in stage.foresight.opening_cast
    if site and newcomer and stage.cast[thing] == "container":
        assume_new(stage, holder, site)  # Someone who is handed a box did not see it packed.
    at_hand = stage.traits[holder].portable and holder in stage.stood
    if site and at_hand and world.place_of(thing) == site:
        world.put(holder, "in", site)
    origin, destination = world.place_of(thing), world.place_of(holder)
    fixed = not stage.rules.local_containers
    if fixed and origin not in (None, site, thing):
        stage.emit(stage.audience(origin), [Change((thing, WHERE), None)], own=False)
    distant = destination not in (None, site) and (
        stage.cast[holder] == "place" or (fixed and origin == site)
    )
    if distant and isinstance(event, e.Move) and event.who:
        known = any(event.who[0] in beat.event.who for beat in islice(stage.beats, stage.time))
        errand = isinstance(event, e.Put) and known and destination not in stage.visited
        _travel(stage, event, destination, relation)
        if errand and site:  # To put a thing away in the cellar is not to stay there.
            for person in event.who:
                join(stage, person, site)
            stage.focus = stage.action = stage.setting = site
        return
    involved = (*event.who, *others)
    settle(stage, thing, relation, holder, site)
    audience = stage.audience(site, involved)
    present = [world.location(person) for person in involved if world.holder(person)]
    stage.emit(audience, [*placing(stage, thing, audience), *present, *world.looks(thing)])


def carry(stage: Stage, event: e.Carry) -> None:
    pick_up(stage, event.thing, site_of(stage, event))
    _travel(stage, event, event.goal or None, "in")


def _travel(stage: Stage, event: e.Move | e.Carry, place: str | None, relation: str) -> None:
    """The doers take a thing to another place, or just away."""
    world, thing, bearer = stage.world, event.thing, event.who[0]
    seen_off = stage.audience(world.place_of(bearer), event.who)
    holder = event.goal if place else bearer
    settle(stage, thing, relation, holder, place)
    for person in event.who:
        stage.send(person, place)
    gone = list(map(world.location, event.who))
    if holder in (place, bearer):
        stage.emit(seen_off, [*placing(stage, thing, seen_off), *gone])
    else:  # Those who stay see it go, and where to, but not what it is put into there.
        glimpsed = Change((thing, WHERE), Fact(thing, "in", place or ""))
        stage.emit(seen_off, [glimpsed, *gone], own=False)
    if place:
        stage.focus = stage.action = stage.setting = place
        audience = stage.audience(place, event.who)
        stage.emit(audience, [*placing(stage, thing, audience), *gone])
        look_around(stage, place, stage.audience(place))
