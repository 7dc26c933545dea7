"""Where things and actions are, when the story does not say."""

from symtom import words
from symtom.events import HANDLING, Event
from symtom.minds.background import UNNAMED
from symtom.minds.percepts import Change
from symtom.minds.presence import assume_present, bring, is_new, look_around, rouse
from symtom.minds.stage import Stage
from symtom.phrasing import capitalised, the


def _top(stage: Stage, entity: str) -> str:
    """The outermost thing that an entity is in, short of a place."""
    return [entity, *(h for h in stage.world.holders(entity) if stage.cast[h] != "place")][-1]


def anchor(stage: Stage, entity: str | None, site: str | None, presumed: bool = False) -> None:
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
        stage.stood.add(top)
        if presumed:
            stage.presumed[top] = stage.time
    elif stage.rules.local_containers and not presumed and world.place_of(top) != site:
        for left_behind in world.contents(top):
            world.put(left_behind, "in", None)
        world.put(top, "in", site)


def rehome(stage: Stage, entity: str | None, site: str, person: str | None = None) -> None:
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
    """Where an action on a thing happens, once its doers have been brought there."""
    world = stage.world
    holder = (
        event.goal if event.goal_is_entity and stage.cast.get(event.goal or "") != "place" else None
    )
    involved = [entity for entity in (event.thing, event.source, holder) if entity]
    site = None if event.who else next(filter(None, map(world.place_of, involved)), stage.focus)
    for person in event.who:
        _attend(stage, event, person, involved, site)
        rouse(stage, person)
        site = site or world.place_of(person)
    if site:
        stage.focus = stage.action = stage.setting = site
    return site


def _attend(stage: Stage, event: Event, person: str, involved: list[str], site: str | None) -> None:
    """Get a doer to the things involved."""
    world = stage.world
    own = world.place_of(person)
    for entity in involved if own else ():
        rehome(stage, entity, own or "", person)
    carried = event.thing is not None and person in world.holders(event.thing)
    places = [place for entity in involved[carried:] if (place := world.place_of(entity))]
    # Whoever first appears by finding a thing, or looking at it, did not see it put there.
    comes_upon = event.kind in ("find", "see", "test") and person not in stage.opening_cast
    if is_new(stage, person) and not (comes_upon and places):
        named = event.goal if event.kind == "find" and event.goal not in involved else None
        assume_present(stage, person, site or next(iter(places), named or stage.setting))
    elif places and own not in places and not (own and stage.rules.local_containers):
        if event.kind in HANDLING and not carried and world.whereabouts[person][-1].sentence:
            there = "there" if places[0] == UNNAMED else f"in {the(places[0])}"
            stage.warn(f"{capitalised(the(person))} is not {there}, and is taken to come first")
        bring(stage, person, places[0])
        look_around(stage, places[0], stage.audience(places[0]))
    elif not own and not places and not carried:
        bring(stage, person, site or stage.action)


def settle(stage: Stage, event: Event, thing: str, holder: str, site: str | None) -> list[Change]:
    """Put a thing in its holder, and say what shows of that."""
    world = stage.world
    relation = "with" if stage.cast[holder] == "person" else event.relation or "in"
    if words.head(holder) in words.WORN and event.who and not world.holder(holder):
        owner = holder.partition("'s ")[0]
        world.put(holder, "with", owner if stage.cast.get(owner) == "person" else event.who[0])
    anchor(stage, holder, site, presumed=not event.who)
    stage.stood.discard(thing)
    if stage.cast[thing] == "person":
        stage.send(thing, world.place_of(holder))
    else:
        world.put(thing, relation, holder)
    return [world.location(thing, main=True), *world.surroundings(thing), *world.looks(holder)]
