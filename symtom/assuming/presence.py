"""Coming and going, and where people must have been."""

from dataclasses import replace

from symtom.assuming.background import UNNAMED
from symtom.assuming.showing import look_around, show
from symtom.assuming.stage import Oddity, Stage
from symtom.assuming.world import Whereabouts
from symtom.language import events as e
from symtom.language.assumptions import AllAlong, Newcomer, Opening
from symtom.minds.edges import WHERE, Change, Fact
from symtom.minds.percepts import NOBODY, Audience


def is_new(stage: Stage, person: str) -> bool:
    return not stage.world.whereabouts[person]


def assume_present(stage: Stage, person: str, place: str) -> None:
    """Someone first seen doing something at a place was there from the start."""
    if not stage.was_there(person, place):
        join(stage, person, place)
        return
    stage.world.relocate(person, Whereabouts(stage.time, 0, place))
    stage.visited.add(place)


def assume_new(stage: Stage, person: str, place: str) -> None:
    """Someone whose first part shows that they missed what came before arrives only now."""
    if stage.assume(Newcomer((person,), of=stage.here)):
        join(stage, person, place)
    else:
        assume_present(stage, person, place)


def own_place(stage: Stage, person: str) -> str | None:
    if is_new(stage, person):
        assume_present(stage, person, stage.setting)
    return stage.world.place_of(person)


def _see_off(stage: Stage, audience: Audience, going: Change, own: bool) -> None:
    """Whoever has been told where someone will be sees them go, and takes it to be there."""
    person = going.slot[0]
    goal, hearers = stage.rumoured.pop(person, ("", NOBODY))
    origin = stage.world.place_of(person) or ""
    misled = hearers.intersection(audience.shared).difference(stage.beat.cues)
    if misled and goal != origin and not (going.fact and going.fact.object == goal):
        gone = going._replace(fact=Fact(person, "in", origin), main=False, force="retract")
        stage.emit(audience, [gone], own=own)
        audience, own = replace(audience, shared=audience.shared - misled), False
    stage.emit(audience, [going], own=own)


def bring(stage: Stage, person: str, place: str, own: bool = False) -> None:
    """Take a person to a place, in sight of those whom they leave and those whom they join."""
    world = stage.world
    origin = world.place_of(person)
    if origin and origin != place and stage.shows:
        # Those who stay see where someone goes, but "enters the hall" is told from the far end.
        fact = None if type(stage.beat.event) is e.Enter else Fact(person, "in", place)
        _see_off(stage, stage.audience(origin, [person]), Change((person, WHERE), fact, own), own)
    if origin != place or person in world.distracted:
        stage.send(person, place)
    stage.watchers.pop(person, None)
    stage.visited.add(place)
    stage.sites[-1] = place
    if stage.shows:
        stage.emit(stage.audience(place, [person]), [world.location(person, own)], own=own)


def join(stage: Stage, person: str, place: str) -> None:
    bring(stage, person, place)
    look_around(stage, place, stage.audience(place))


def rouse(stage: Stage, person: str) -> None:
    """Whoever does something is attending again."""
    if person in stage.world.distracted:
        place = stage.world.place_of(person)
        stage.send(person, place)
        if place:
            look_around(stage, place, stage.audience(place))


def arrive(stage: Stage, event: e.Arrival) -> None:
    world = stage.world
    place = _destination(stage, event)
    comes_back = isinstance(event, e.Return) or stage.time in stage.foresight.reentries
    for person in event.who:
        if is_new(stage, person):
            _before_arriving(stage, event, person, place)
        elif comes_back and world.place_of(person) == place:
            _must_have_left(stage, person)
        stays = isinstance(event, e.Be) and world.place_of(person) == place
        drowsy = stays and person in world.distracted and person not in stage.watchers
        bring(stage, person, place, own=True)
        if drowsy:
            stage.send(person, place, attentive=False)
    if not isinstance(event, e.Go):
        stage.focus = stage.setting = place
    elif not world.people(stage.focus):
        stage.focus = place
    audience = stage.audience(place)
    if unobservant := stage.beat.unobservant:
        show(stage, audience, world.people(place), place)
        audience = replace(audience, absent_minded=audience.absent_minded.union(unobservant))
    look_around(stage, place, audience)


def _destination(stage: Stage, event: e.Arrival) -> str:
    world, person, place = stage.world, event.who[0], event.goal
    goes = isinstance(event, e.Go)
    if place and not goes and place not in stage.visited and _names_the_scene(stage, event):
        if world.contents(UNNAMED) or UNNAMED in stage.visited:
            stage.name_scene(place)
        elif not isinstance(event, e.Be):
            stage.if_occupied(UNNAMED, Opening(goal=place))
    if place and (goes or place in stage.visited or not _is_vague(stage, event)):
        return place
    if isinstance(event, e.Return):
        been = [state.place for state in reversed(world.whereabouts[person]) if state.place]
        earlier = [other for other in been if other != world.place_of(person)]
        opening = [stage.background.scene] * (stage.background.scene in stage.visited)
        return stage.action if stage.action in been else [*earlier, *opening, stage.action][0]
    return stage.action if stage.action in stage.visited else stage.focus


def _is_vague(stage: Stage, event: e.Arrival) -> bool:
    """Whether "the room" or "home" means where the story is set, and not a new place."""
    origin = stage.world.place_of(event.who[0])
    # Nobody goes into the place that they are in, and a garden is not the house.
    goes_in = type(event) is e.Enter and origin == stage.action
    outdoors = stage.traits[stage.action].outdoors and (origin or not isinstance(event, e.Return))
    return stage.traits[event.goal].vague and bool(stage.visited) and not (goes_in or outdoors)


def _names_the_scene(stage: Stage, event: e.Arrival) -> bool:
    """Whether a newly named place is the one in which the story has been set so far, if any."""
    world, person, returns = stage.world, event.who[0], isinstance(event, e.Return)
    if stage.background.scene != UNNAMED:
        return False
    if world.place_of(person) == UNNAMED:
        return returns or (isinstance(event, e.Be) and not stage.last_active)
    if is_new(stage, person):
        return not isinstance(event, e.Be) or not world.people(UNNAMED)
    missed_something = stage.last_handling > stage.last_active.get(person, 0)
    return returns or (isinstance(event, e.Enter) and missed_something)


def _before_arriving(stage: Stage, event: e.Arrival, person: str, place: str) -> None:
    """Someone new who sets out from a scene, or is in it before anything is done, was there."""
    sets_out = isinstance(event, e.Go) and place != stage.focus
    if sets_out and stage.rumoured.get(person, (stage.focus,))[0] != stage.focus:
        return  # They have been spoken of as somewhere else.
    if not sets_out and not (isinstance(event, e.Be) and stage.time and not stage.last_active):
        return
    start = stage.focus if sets_out else place
    if stage.world.contents(start) or (not sets_out and place == stage.background.scene):
        assume_present(stage, person, start)
    else:
        stage.if_occupied(start, AllAlong((person,), start))


def _must_have_left(stage: Stage, person: str, since: int = 0) -> None:
    """Whoever comes back without having left was out for what happened since they last acted."""
    here_at = max(stage.last_active.get(person, -1), stage.world.whereabouts[person][-1].time)
    for time in range(max(since, here_at + 1), stage.last_handling + 1):
        if isinstance(stage.beats[time].event, e.Handling):
            stage.went_out(person, time)
            return


def see_off_returners(stage: Stage) -> None:
    for person, comes_back in stage.background.slipped_out[stage.time].items():
        slip_out(stage, person)
        if not any(isinstance(x, e.Absent) for x in stage.script.sentences[comes_back - 1].events):
            stage.oddities[comes_back].append(Oddity("never left", person, stage.beat.sentence))


def slip_out(stage: Stage, person: str) -> None:
    """Someone turns out not to be there."""
    if place := stage.world.place_of(person):
        audience = stage.audience(place, [person])
        stage.send(person, None)
        stage.emit(audience, [Change((person, WHERE), None)], own=False)


def leave(stage: Stage, event: e.Departure) -> None:
    """Going out, or being said to be away."""
    world = stage.world
    for person in event.who:
        if is_new(stage, person) and isinstance(event, e.Leave):
            known = event.source in stage.visited and stage.focus != UNNAMED
            assume_present(stage, person, event.source if known else stage.focus)
        place = world.place_of(person)
        if place and (missed := stage.foresight.missed_by_absence.get((stage.time, person))):
            _must_have_left(stage, person, missed)
        if isinstance(event, e.Leave) and not event.manner:
            stage.watchers.pop(person, None)  # A watcher who goes away sees no more.
        if _has_left_already(stage, event, person):
            stage.emit(Audience(frozenset([person])))
            continue
        if place == UNNAMED and event.source and event.source not in stage.visited:
            stage.name_scene(event.source)
        elif place and event.source in stage.visited and event.source != place:
            stage.warn(Oddity("other place", person, place))
        gone = Change((person, WHERE), None, main=True)
        _see_off(stage, stage.audience(place, [person]), gone, own=True)
        stage.send(person, None)


def _has_left_already(stage: Stage, event: e.Departure, person: str) -> bool:
    """Whether the story only repeats that someone, now in another place, has gone."""
    states = stage.world.whereabouts[person]
    if len(states) < 2 or not states[-1].place:
        return False
    if isinstance(event, e.Absent):
        return states[-1].place != stage.action
    return event.source == states[-2].place != states[-1].place


def alone(stage: Stage, event: e.Alone) -> None:
    place = own_place(stage, event.who[0]) or stage.action
    for person in stage.world.people(place):
        if person not in event.who:
            slip_out(stage, person)
    for person in event.who:
        if not stage.world.place_of(person):
            join(stage, person, place)
    stage.emit(stage.audience(place, event.who))
