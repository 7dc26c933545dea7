"""What happens to things: placing, moving, looking inside, labels and states."""

from dataclasses import replace

from symtom import words
from symtom.events import Event
from symtom.minds.background import UNNAMED
from symtom.minds.percepts import LABEL, SEEMS, WHERE, Audience, Change, Fact, state_slot
from symtom.minds.presence import assume_present, bring, is_new, look_around, rouse
from symtom.minds.stage import Stage
from symtom.phrasing import capitalised, the


def _top(stage: Stage, entity: str) -> str:
    """The outermost thing that an entity is in, short of a place."""
    return [entity, *(h for h in stage.world.holders(entity) if stage.cast[h] != "place")][-1]


def _anchor(stage: Stage, entity: str | None, site: str | None, presumed: bool = False) -> None:
    """Stand something that is nowhere yet at the site of the action."""
    world = stage.world
    if not entity or not site or stage.cast[entity] == "place":
        return
    top = _top(stage, entity)
    if stage.cast[top] == "person":
        if is_new(stage, top):
            assume_present(stage, top, site)
    elif not world.holder(top):
        world.put(top, "in", stage.background.homes.get(top, site))
        if presumed:
            stage.presumed[top] = stage.time
    elif stage.rules.local_containers and not presumed and world.place_of(top) != site:
        for left_behind in world.contents(top):
            world.put(left_behind, "in", None)
        world.put(top, "in", site)


def _rehome(stage: Stage, entity: str | None, site: str, person: str | None = None) -> None:
    """A container only presumed to be elsewhere was at `site` all along."""
    top = _top(stage, entity) if entity else ""
    if top not in stage.presumed:
        return
    since, presumed = stage.presumed.pop(top), stage.world.place_of(top)
    been_there = person and any(end > since for _, end in stage.world.stays(person, presumed))
    if presumed == UNNAMED and site not in stage.visited and not person:
        stage.name_scene(site)
    elif presumed != site and not been_there and top not in stage.background.homes:
        stage.background.homes[top] = site
        stage.replay = True
        stage.world.put(top, "in", site)


def site_of(stage: Stage, event: Event) -> str | None:
    """Where an action on a thing happens. Doers who are elsewhere are brought there."""
    world = stage.world
    goal = (
        event.goal if event.goal_is_entity and stage.cast.get(event.goal or "") != "place" else None
    )
    involved = [entity for entity in (event.thing, event.source, goal) if entity]
    site = None
    for person in event.who:
        if own := world.place_of(person):
            for entity in involved:
                _rehome(stage, entity, own, person)
        carried = event.thing is not None and person in world.holders(event.thing)
        places = [place for entity in involved[carried:] if (place := world.place_of(entity))]
        if is_new(stage, person):
            stated = event.goal if event.kind == "find" and event.goal and not goal else None
            assume_present(stage, person, site or next(iter(places), stated or stage.focus))
        elif places and own not in places and not (own and stage.rules.local_containers):
            if not carried and world.whereabouts[person][-1].sentence:
                whither = f"is not in {the(places[0])}, and is taken to go there first"
                stage.warn(f"{capitalised(the(person))} {whither}")
            bring(stage, person, places[0])
            look_around(stage, places[0], stage.audience(places[0]))
        elif not own and not places and not carried:
            bring(stage, person, site or stage.action)
        rouse(stage, person)
        site = site or world.place_of(person)
    if not event.who:
        site = next(filter(None, map(world.place_of, involved)), stage.focus)
    if site:
        stage.focus = stage.action = site
    return site


def _settle(stage: Stage, event: Event, thing: str, holder: str, site: str | None) -> list[Change]:
    """Put a thing in its holder, and say what shows of that."""
    world = stage.world
    relation = "with" if stage.cast[holder] == "person" else event.relation or "in"
    if words.head(holder) in words.WORN and event.who and not world.holder(holder):
        owner = holder.partition("'s ")[0]
        world.put(holder, "with", owner if stage.cast.get(owner) == "person" else event.who[0])
    _anchor(stage, holder, site, presumed=not event.who)
    if stage.cast[thing] == "person":
        stage.send(thing, world.place_of(holder))
    else:
        world.put(thing, relation, holder)
    return [world.location(thing, main=True), *world.surroundings(thing), *world.looks(holder)]


def narrate(stage: Stage, event: Event) -> None:
    """ "The key is in the box": known to those present, unless appearances say otherwise."""
    world, thing, holder = stage.world, event.thing or "", event.goal or ""
    if event.relation == "not in":
        gone = world.holder(thing) == holder
        if gone:
            world.put(thing, "in", None)
        stage.emit(Audience(), [world.location(thing, main=True)] * gone)
        return
    if stage.cast[holder] == "place":
        _rehome(stage, thing, holder)
    elif stage.rules.local_containers and holder not in stage.presumed:
        _anchor(stage, holder, stage.focus, presumed=not world.holder(holder))
    told = any(percept.own and not percept.claim for percept, _ in stage.reports[thing, WHERE][-9:])
    restated = holder in world.holders(thing) and (told or stage.cast[holder] == "place")
    if restated and not stage.rules.open_containers:
        stage.emit(Audience())
        return
    if (
        holder in world.holders(thing)
        and stage.cast[holder] == "place"
        and world.holder(thing) != holder
    ):
        stage.emit(stage.audience(holder))
        return
    changes = _settle(stage, event, thing, holder, stage.focus)
    site = world.place_of(holder)
    if site and not stage.visited and stage.focus == UNNAMED and not world.contents(UNNAMED):
        stage.focus = site
    if site == stage.focus:
        stage.action = stage.focus
    audience = stage.audience(site, [holder] if stage.cast[holder] == "person" else [])
    hidden = event.relation == "in" and stage.cast[holder] != "place" and not world.is_clear(holder)
    unaware = stage.appearances.never_opened[holder]
    if hidden and not stage.rules.open_containers and stage.appearances.mislead(event):
        stage.emit(audience, changes[1:], own=False)
        audience = Audience()
    elif hidden and unaware:
        stage.emit(audience, changes[1:], own=False)
        audience = replace(
            audience, shared=audience.shared - unaware, hidden=audience.hidden - unaware
        )
    stage.emit(audience, changes, how="narrated")


def _at_source(stage: Stage, event: Event, thing: str, site: str | None) -> None:
    """ "... from the shelf" tells where a thing was, if the story had not said."""
    source = event.who[0] if event.kind == "give" else event.source
    if source and not stage.world.holder(thing) and not stage.reports[thing, WHERE]:
        relation = "on" if stage.cast[source] == "surface" else "in"
        changes = _settle(stage, replace(event, relation=relation), thing, source, site)
        before = [change._replace(main=False) for change in changes]
        stage.emit(stage.audience(site, event.who), before, own=False)


def move(stage: Stage, event: Event) -> None:
    """Moving, taking and giving: the thing ends up in a holder, or with a person."""
    world, thing = stage.world, event.thing or ""
    holder = {"take": event.who, "give": event.others}.get(event.kind, (event.goal or "",))[0]
    site = site_of(stage, event)
    _at_source(stage, event, thing, site)
    origin = world.place_of(thing)
    elsewhere = world.place_of(holder) not in (None, site)
    if event.who and elsewhere and event.kind == "move":
        if stage.cast[holder] == "place" or not stage.rules.local_containers:
            if origin == site:
                _travel(stage, event, world.place_of(holder))
                return
    if origin and origin != site and not stage.rules.local_containers:
        stage.emit(stage.audience(origin), [Change((thing, WHERE), None)], own=False)
    if stage.cast[holder] == "place" and elsewhere and event.who:
        _travel(stage, event, holder)
        return
    involved = (*event.who, *event.others)
    changes = _settle(stage, event, thing, holder, site)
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
    changes = _settle(stage, event, thing, holder, place)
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
        stage.focus = stage.action = place
        stage.emit(stage.audience(place, event.who), changes)
        look_around(stage, place, stage.audience(place))


def find(stage: Stage, event: Event) -> None:
    """Finding or seeing a thing shows where it is; trying it shows its hidden states too."""
    world, thing = stage.world, event.thing or ""
    if event.kind == "see" and world.place_of(thing) not in (None, *map(world.place_of, event.who)):
        if not all(is_new(stage, person) for person in event.who):
            stage.emit(Audience(frozenset(event.who)))
            return
    site = site_of(stage, event)
    _anchor(stage, None if event.goal else thing, site)
    changes = [world.location(thing, main=event.kind == "find"), *world.surroundings(thing)]
    if event.goal and (event.goal not in world.holders(thing) or stage.cast[event.goal] != "place"):
        changes = _settle(stage, event, thing, event.goal, site)
    audience = stage.audience(site, event.who)
    exposed = event.kind == "find" or not site or thing in world.in_view(site)
    stage.emit(
        audience if exposed else Audience(frozenset(event.who)),
        changes if world.holder(thing) else [],
    )
    if stage.cast[thing] != "place":
        stage.show(
            audience if exposed else Audience(frozenset(event.who)),
            [thing, *world.in_view(thing)],
            thing if stage.cast[thing] == "surface" else None,
        )
    if event.kind == "test":
        stage.emit(
            stage.audience(site, event.who, only=True), world.looks(thing, closely=True), own=False
        )
        if stage.cast[thing] == "container" and not world.states[thing].get(
            state_slot(thing, "locked")
        ):
            look_inside(stage, event)


def look_inside(stage: Stage, event: Event) -> None:
    """Opening shows the contents to all who are there; looking in, only to the looker."""
    world, container = stage.world, event.thing or ""
    site = site_of(stage, event)
    if stage.cast[container] == "place":
        stage.emit(stage.audience(site, event.who))
        return
    _anchor(stage, container, site)
    audience = stage.audience(site, event.who)
    stage.show(audience, [container])
    inside = world.contents(container)
    changes = [*map(world.location, inside), *(c for thing in inside for c in world.looks(thing))]
    lookers = None if event.kind == "open" else frozenset(event.who)
    if stage.cast[container] != "thing":
        stage.emit(audience, changes, surveys=container, lookers=lookers)
    elif event.kind == "open" and not inside:
        _set_state(stage, audience, container, "is", "open")
    else:
        stage.emit(audience, changes, lookers=lookers)
    if event.kind == "open" and state_slot(container, "open") in world.states[container]:
        _set_state(stage, audience, container, "is", "open")


def close(stage: Stage, event: Event) -> None:
    """Lids are not tracked unless the story says that one is open or closed; doors are."""
    thing = event.thing or ""
    audience = stage.audience(site_of(stage, event), event.who)
    if stage.cast[thing] == "thing" or state_slot(thing, "open") in stage.world.states[thing]:
        _anchor(stage, thing, stage.sites[-1])
        _set_state(stage, audience, thing, "is", "closed")
    else:
        stage.emit(audience)


def state_fact(thing: str, relation: str, value: str) -> Change:
    value = words.STATES.get(value.lower(), value.lower())
    if relation == "is not" and value in words.OPPOSITE:
        relation, value = "is", words.OPPOSITE[value]
    return Change(state_slot(thing, value), Fact(thing, relation, value), main=True)


def _set_state(stage: Stage, audience: Audience, thing: str, relation: str, value: str) -> None:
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
    _anchor(stage, thing, site, presumed=not event.who)
    change = state_fact(thing, event.relation, value)
    before = world.states[thing].get(change.slot)
    audience = stage.audience(site, event.who)
    shows = change.fact and change.fact.object in words.VISIBLE_STATES
    if not event.who and not shows and (before or event.kind == "change"):
        # Milk turns sour unnoticed, and saying again that it is sour tells nobody.
        audience = stage.audience(site, only=True)
    _set_state(stage, audience, thing, event.relation, value)
    if world.is_clear(thing) and site and thing in world.in_view(site):
        stage.show(stage.audience(site), [thing])


def act(stage: Stage, event: Event) -> None:
    """Any other change to a thing. The graph holds only that it happened."""
    thing = event.thing or ""
    site = site_of(stage, event)
    _anchor(stage, thing, site, presumed=not event.who)
    slot, fact = (thing, f"changed at {stage.time}"), Fact(thing, "was", event.goal or "changed")
    stage.world.states[thing][slot] = fact
    stage.emit(stage.audience(site, event.who), [Change(slot, fact, True), *_placed(stage, thing)])


def label(stage: Stage, event: Event) -> None:
    world, container, text = stage.world, event.thing or "", event.goal or ""
    site = site_of(stage, event)
    _anchor(stage, container, site, presumed=not event.who)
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
    held = stage.world.states[fact.subject]
    if event.kind == "link":
        held[slot] = fact
    elif held.get(slot) != fact:
        stage.emit(Audience(frozenset(event.who)))
        return
    change = Change(slot, fact if event.kind == "link" else None, main=True)
    stage.emit(Audience(frozenset(event.who)), [change])
