"""Finding, trying, opening, looking inside and going for a thing."""

from symtom.assuming.leavings import replaced_by
from symtom.assuming.presence import is_new, own_place
from symtom.assuming.showing import changed_since_shown, show, slots_of, surroundings
from symtom.assuming.siting import anchor, placing, settle, site_of
from symtom.assuming.stage import Oddity, Stage
from symtom.assuming.states import set_value
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.assumptions import Expects
from symtom.minds.edges import WHERE, Change, Fact, value_slot
from symtom.minds.percepts import Audience


def find(stage: Stage, event: e.Find | e.See | e.Try) -> None:
    """Finding or seeing a thing shows where it is, and how it looks."""
    world, thing = stage.world, event.thing
    relation, goal = (event.relation, event.goal) if isinstance(event, e.Find) else ("", "")
    alone = Audience(frozenset(event.who))
    afar = world.place_of(thing) not in (None, *map(world.place_of, event.who))
    if isinstance(event, e.See) and afar and not all(is_new(stage, one) for one in event.who):
        stage.emit(alone)
        return
    seen = Fact(thing, relation, goal)
    if goal and seen in stage.ever_true and not world.is_within(thing, goal):
        stage.warn(Oddity("moved since", thing))
        recalled = [Change((thing, WHERE), seen)]
        watchers = Audience(hidden=frozenset(event.who))
        for person in event.who:
            stage.emit(watchers, recalled, inner=(person,), accepted=True)
        return
    site = site_of(stage, event)
    anchor(stage, "" if goal else thing, site)
    if placed := goal and (not world.is_within(thing, goal) or stage.cast[goal] != "place"):
        settle(stage, thing, relation, goal, site)
    exposed = isinstance(event, e.Find) or not site or world.is_in_view(thing, site)
    audience = stage.audience(site, event.who) if exposed else alone
    if placed:
        stage.emit(audience, placing(stage, thing, audience))
    else:
        located = world.location(thing, main=isinstance(event, e.Find))
        stage.emit(audience, [located, *surroundings(stage, thing, audience)] * bool(located.fact))
    lies = world.location(thing).fact
    if lies and not isinstance(event, e.See) and (gone := replaced_by(stage, lies)):
        stage.emit(audience, gone, own=False)
    if stage.cast[thing] != "place":
        surveyed = thing if stage.cast[thing] == "surface" else None
        show(stage, audience, [thing, *world.in_view(thing)], surveyed)


def try_out(stage: Stage, event: e.Try) -> None:
    """Tasting or trying a thing shows its hidden states, and what it really is."""
    find(stage, event)
    doers = stage.audience(stage.sites[-1], event.who, only=True)
    stage.emit(doers, stage.world.looks(event.thing, closely=True), own=False)


def look_inside(stage: Stage, event: e.Look) -> None:
    """Opening shows the contents to all who are there; looking in, only to the looker."""
    world, container, opens = stage.world, event.thing, isinstance(event, e.Unclose)
    site = site_of(stage, event)
    audience = stage.audience(site, event.who)
    if stage.cast[container] == "place":
        stage.emit(audience)
        return
    anchor(stage, container, site)
    show(stage, audience, [container])
    lookers = None if opens else frozenset(event.who)
    contents = world.contents(container)
    changed = changed_since_shown(stage, (container, audience, lookers))
    inside = contents if changed is None else [name for name in changed if name in contents]
    changes = [*map(world.location, inside), *(c for thing in inside for c in world.looks(thing))]
    if slot := stage.fullness.get(container):
        changes.append(Change(slot, world.state(slot)))
    if stage.cast[container] != "thing":
        stage.emit(audience, changes, surveys=container, among=slots_of(changed), lookers=lookers)
    elif not opens or contents:
        stage.emit(audience, changes, lookers=lookers)
    is_a_door = stage.cast[container] == "thing" and not contents
    if opens and (is_a_door or world.state(value_slot(container, p.OPEN))):
        set_value(stage, audience, p.Is(container, p.OPEN))


def close(stage: Stage, event: e.Close) -> None:
    """Lids are not tracked unless the story says that one is open or closed; doors are."""
    thing = event.thing
    audience = stage.audience(site_of(stage, event), event.who)
    if stage.cast[thing] == "thing" or stage.world.state(value_slot(thing, p.OPEN)):
        anchor(stage, thing, stage.sites[-1])
        set_value(stage, audience, p.Is(thing, p.CLOSED))
    else:
        stage.emit(audience)


def seek(stage: Stage, event: e.Seek) -> None:
    """Making for a holder shows, to all who know what is wanted, where it is believed to be."""
    audience = stage.audience(own_place(stage, event.who[0]), event.who)
    stage.emit(audience)
    for person in event.who:
        thing, aware = event.thing, audience
        if not thing and len(wanted := stage.wanted[person]) == 1:
            [(thing, knowing)] = wanted.items()
            if not stage.assume(Expects((person,), thing, event.goal, of=stage.here)):
                continue
            aware = Audience(audience.shared & (knowing.shared | {person}))
        if thing and thing != event.goal:
            relation = "on" if stage.cast[event.goal] == "surface" else "in"
            expected = [Change((thing, WHERE), Fact(thing, relation, event.goal))]
            stage.emit(aware, expected, own=False, inner=(person,), accepted=True)
