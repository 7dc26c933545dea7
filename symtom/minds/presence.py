"""Coming and going, and where people must have been."""

from symtom import words
from symtom.events import HANDLING, Event
from symtom.minds.background import UNNAMED
from symtom.minds.percepts import WHERE, Audience, Change, Fact
from symtom.minds.stage import Stage
from symtom.minds.world import Whereabouts
from symtom.phrasing import capitalised, the


def is_new(stage: Stage, person: str) -> bool:
    return not stage.world.whereabouts[person]


def assume_present(stage: Stage, person: str, place: str) -> None:
    """Someone first seen doing something at a place was there from the start."""
    stage.background.starts[person] = place
    stage.replay |= bool(stage.history)
    stage.world.relocate(person, Whereabouts(stage.time, 0, place))
    stage.visited.add(place)


def own_place(stage: Stage, person: str) -> str | None:
    if is_new(stage, person):
        assume_present(stage, person, stage.setting)
    return stage.world.place_of(person)


def look_around(stage: Stage, place: str, audience: Audience) -> None:
    stage.show(audience, stage.world.in_view(place), surveys=place)


def bring(stage: Stage, person: str, place: str, own: bool = False) -> None:
    """Take a person to a place, in sight of those whom they leave and those whom they join."""
    world = stage.world
    origin = world.place_of(person)
    arrival = Change((person, WHERE), Fact(person, "in", place), own)
    if origin and origin != place:
        seen_off = stage.audience(origin, [person])
        # Those who stay see where someone goes, but "enters the hall" is told from the far end.
        heading = arrival if stage.beat.event.kind != "enter" else arrival._replace(fact=None)
        stage.emit(seen_off, [heading], own=own)
    if origin != place or person in world.distracted:
        stage.send(person, place)
    stage.watchers.pop(person, None)
    stage.visited.add(place)
    stage.sites[-1] = place
    stage.emit(stage.audience(place, [person]), [arrival], own=own)


def rouse(stage: Stage, person: str) -> None:
    """Whoever does something is attending again."""
    if person in stage.world.distracted:
        place = stage.world.place_of(person)
        stage.send(person, place)
        if place:
            look_around(stage, place, stage.audience(place))


def arrive(stage: Stage, event: Event) -> None:
    world = stage.world
    place = _destination(stage, event)
    for person in event.who:
        if is_new(stage, person):
            _before_arriving(stage, event, person, place)
        elif event.kind == "return" and world.place_of(person) == place:
            _must_have_left(stage, person)
        bring(stage, person, place, own=True)
    if event.kind != "go" or not world.people(stage.focus):
        stage.focus = place
    if event.kind != "go":
        stage.setting = place
    look_around(stage, place, stage.audience(place))


def _destination(stage: Stage, event: Event) -> str:
    world, person, place = stage.world, event.who[0], event.goal
    if place and (place in stage.visited or event.kind == "go"):
        return place
    if place and _names_the_scene(stage, event):
        stage.name_scene(place)
    if place and not _is_vague(stage, person, place):
        return place
    if event.kind == "return":
        been = [state.place for state in reversed(world.whereabouts[person]) if state.place]
        earlier = [other for other in been if other != world.place_of(person)]
        opening = [stage.background.scene] * (stage.background.scene in stage.visited)
        return stage.action if stage.action in been else [*earlier, *opening, stage.action][0]
    return stage.action if stage.action in stage.visited else stage.focus


def _is_vague(stage: Stage, person: str, place: str) -> bool:
    """Whether "the room" or "home" means where the story is set, and not a new place."""
    goes_in = place == "indoors" and stage.world.place_of(person) == stage.action
    return place in words.ANY_PLACE and bool(stage.visited) and not goes_in


def _names_the_scene(stage: Stage, event: Event) -> bool:
    """Whether a newly named place is the one in which the story has been set so far."""
    world, person = stage.world, event.who[0]
    if stage.background.scene != UNNAMED or not (
        world.contents(UNNAMED) or UNNAMED in stage.visited
    ):
        return False
    if world.place_of(person) == UNNAMED:
        return event.kind == "return" or (event.kind == "at" and not stage.last_active)
    if is_new(stage, person):
        return event.kind != "at" or not world.people(UNNAMED)
    since = stage.beats[stage.last_active.get(person, 0) + 1 : stage.time]
    return event.kind == "return" or (
        event.kind == "enter" and any(beat.event.kind in HANDLING for beat in since)
    )


def _before_arriving(stage: Stage, event: Event, person: str, place: str) -> None:
    if event.kind == "go" and place != stage.focus and stage.world.contents(stage.focus):
        assume_present(stage, person, stage.focus)
    elif event.kind == "at" and not stage.last_active and stage.world.contents(place):
        assume_present(stage, person, place)


def _must_have_left(stage: Stage, person: str) -> None:
    """Whoever comes back without having left was out for what happened since they last acted."""
    here_at = max(stage.last_active.get(person, -1), stage.world.whereabouts[person][-1].time)
    for time in range(here_at + 1, stage.time):
        if stage.beats[time].event.kind in HANDLING:
            stage.background.slipped_out.setdefault(time, {})[person] = stage.beat.sentence
            stage.replay = True
            return


def see_off_returners(stage: Stage) -> None:
    for person, comes_back in stage.background.slipped_out.get(stage.time, {}).items():
        slip_out(stage, person)
        unsaid = f"{capitalised(the(person))} had not left, and is taken to have been out"
        stage.warnings[comes_back].append(f"{unsaid} during sentence {stage.beat.sentence}")


def slip_out(stage: Stage, person: str) -> None:
    """Someone turns out not to be there."""
    if place := stage.world.place_of(person):
        audience = stage.audience(place, [person])
        stage.send(person, None)
        stage.emit(audience, [Change((person, WHERE), None)], own=False)


def leave(stage: Stage, event: Event) -> None:
    """Going out, or being said to be away."""
    world = stage.world
    for person in event.who:
        if is_new(stage, person) and event.kind == "leave":
            known = event.source in stage.visited and stage.focus != UNNAMED
            assume_present(stage, person, event.source if event.source and known else stage.focus)
        place = world.place_of(person)
        if _has_left_already(stage, event, person):
            stage.emit(Audience(frozenset([person])))
            continue
        if place == UNNAMED and event.source and event.source not in stage.visited:
            stage.name_scene(event.source)
        elif place and event.source in stage.visited and event.source != place:
            stage.warn(f"{capitalised(the(person))} was in {the(place)}, and is taken to leave it")
        audience = stage.audience(place, [person])
        stage.send(person, None)
        stage.emit(audience, [Change((person, WHERE), None, main=True)])


def _has_left_already(stage: Stage, event: Event, person: str) -> bool:
    """Whether the story only repeats that someone, now in another place, has gone."""
    states = stage.world.whereabouts[person]
    if len(states) < 2 or not states[-1].place:
        return False
    if event.kind == "absent":
        return states[-1].place != stage.action
    return event.source == states[-2].place != states[-1].place


def alone(stage: Stage, event: Event) -> None:
    place = own_place(stage, event.who[0]) or stage.action
    for person in stage.world.people(place):
        if person not in event.who:
            slip_out(stage, person)
    for person in event.who:
        if not stage.world.place_of(person):
            bring(stage, person, place)
            look_around(stage, place, stage.audience(place))
    stage.emit(stage.audience(place, event.who))


def seat_bystanders(stage: Stage) -> None:
    """People whom the story never places, nor puts out of it, are where it opens."""
    events = [beat.event for beat in stage.beats]
    opening = next((site for site in stage.sites if site and stage.world.contents(site)), None)
    elsewhere = {
        person
        for event in events
        if event.manner or opening != UNNAMED or event.kind in ("call", "link")
        for person in (*event.who, *event.others)
    }
    elsewhere |= {p for e in events if e.kind == "miss" for p in e.who} - stage.opening_cast
    for person, kind in stage.cast.items():
        if opening and kind == "person" and is_new(stage, person) and person not in elsewhere:
            assume_present(stage, person, opening)
