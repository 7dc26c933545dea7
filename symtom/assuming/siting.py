"""Where things and actions are, when the story does not say."""

from symtom.assuming.background import UNNAMED
from symtom.assuming.presence import assume_new, assume_present, bring, is_new, join, rouse
from symtom.assuming.showing import surroundings
from symtom.assuming.stage import Oddity, Stage
from symtom.language import events as e
from symtom.language.assumptions import Home
from symtom.minds.edges import Change
from symtom.minds.percepts import Audience


def standing_place(stage: Stage, entity: str) -> str | None:
    """The place in which one would have to be to handle an entity, which may itself be one."""
    world = stage.world
    holder = world.holder(entity) if stage.cast[entity] == "place" else entity
    return world.place_of(holder) if holder else None


def anchor(stage: Stage, entity: str, site: str | None, presumed: bool = False) -> None:
    """Stand something that is nowhere yet at the site of the action."""
    world = stage.world
    if not entity or not site or stage.cast[entity] in ("place", "topic"):
        return
    top = world.outermost(entity)
    if stage.cast[top] == "person":
        if is_new(stage, top):
            assume_present(stage, top, site)
    elif not world.holder(top):
        home = stage.background.homes.get(top, site)
        if presumed and home != UNNAMED and not stage.assume(Home(thing=top, goal=home)):
            return
        world.put(top, "in", home)
        stage.stood.add(top)
        if presumed:
            stage.presumed[top] = stage.time
    elif stage.rules.local_containers and not presumed and world.place_of(top) != site:
        for left_behind in list(world.contents(top)):
            world.put(left_behind, "in", None)
        world.put(top, "in", site)


def rehome(stage: Stage, entity: str, site: str, person: str | None = None) -> None:
    """A container only presumed to be elsewhere was at `site` all along."""
    top = stage.world.outermost(entity)
    if top not in stage.presumed:
        return
    since, presumed = stage.presumed.pop(top), stage.world.place_of(top)
    stays = stage.world.stays(person, presumed) if person else ()
    been_there = any(end > since for _, end in stays)
    if presumed == UNNAMED and site not in stage.visited and not person:
        stage.name_scene(site)
    elif presumed != site and not been_there and stage.stood_in(top, site, since):
        stage.world.put(top, "in", site)


def site_of(stage: Stage, event: e.Action) -> str | None:
    """Where an action on a thing happens, once its doers have been brought there."""
    goal = getattr(event, "goal", "")
    holder = goal if stage.cast.get(goal) != "place" else ""
    involved = [name for name in (event.thing, getattr(event, "source", ""), holder) if name]
    site = None if event.who else site_among(stage, involved)
    for person in event.who:
        _attend(stage, event, person, involved, site)
        rouse(stage, person)
        site = site or stage.world.place_of(person)
    if site:
        stage.focus = stage.action = stage.setting = site
    return site


def site_among(stage: Stage, entities: list[str]) -> str:
    return next(filter(None, map(stage.world.place_of, entities)), stage.focus)


def _attend(
    stage: Stage, event: e.Action, person: str, involved: list[str], site: str | None
) -> None:
    """Get a doer to the things involved."""
    world = stage.world
    own = world.place_of(person)
    unplaced = event.thing in stage.stood and stage.cast[event.thing] == "thing"
    for entity in involved if own else ():
        rehome(stage, entity, own or "", person)
    if unplaced and own and isinstance(event, e.Handling) and world.place_of(event.thing) != own:
        world.put(event.thing, "with", person)  # The story never put it down, so it came along.
    carried = bool(event.thing) and world.outermost(event.thing) == person != event.thing
    places = [
        place
        for entity in involved[carried:]
        if (place := standing_place(stage, entity) or world.place_of(entity))
    ]
    if is_new(stage, person):
        # Whoever first appears by finding a thing, or looking at it, did not see it put there.
        searches = type(event) is e.Look and bool(stage.last_active)
        comes_upon = searches or isinstance(event, e.Find | e.See | e.Try)
        if comes_upon and places and person not in stage.foresight.opening_cast:
            assume_new(stage, person, places[0])
            return
        named = event.goal if isinstance(event, e.Find) and event.goal not in involved else None
        assume_present(stage, person, site or next(iter(places), named or stage.setting))
    elif places and own not in places and not (own and stage.rules.local_containers):
        if isinstance(event, e.Handling) and not carried and world.whereabouts[person][-1].sentence:
            stage.warn(Oddity("not there", person, places[0]))
        join(stage, person, places[0])
    elif not own and not places and not carried and (site or isinstance(event, e.Move | e.Find)):
        # Anything else that someone who is out does, to something new, is done out there.
        bring(stage, person, site or stage.action)


def settle(stage: Stage, thing: str, relation: str, holder: str, site: str | None) -> None:
    """Put a thing in its holder."""
    world, traits, doers = stage.world, stage.traits[holder], stage.beat.event.who
    if traits.worn and (traits.owner or doers) and not world.holder(holder):
        world.put(holder, "with", traits.owner or doers[0])
    anchor(stage, holder, site, presumed=not doers)
    stage.stood.discard(thing)
    if stage.cast[thing] == "person":
        stage.send(thing, world.place_of(holder))
    else:
        world.put(thing, "with" if stage.cast[holder] == "person" else relation, holder)


def placing(stage: Stage, thing: str, audience: Audience) -> list[Change]:
    """What shows of where a thing has just been put."""
    world = stage.world
    outside = world.looks(holder) if (holder := world.holder(thing)) else []
    return [world.location(thing, main=True), *surroundings(stage, thing, audience), *outside]
