"""Coming, going and paying attention."""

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
    look_around(stage, place, stage.audience(place))


def _destination(stage: Stage, event: Event) -> str:
    world, person, place = stage.world, event.who[0], event.goal
    unknown = place not in stage.visited and event.kind != "go"
    if place and unknown and _names_the_scene(stage, event):
        stage.name_scene(place)
    vague = place and words.key(place)[0] in words.ANY_PLACE and len(words.key(place)) == 1
    vague = vague and not (place == "indoors" and world.place_of(person) == stage.action)
    if place and not (vague and unknown and stage.visited and stage.focus != place):
        return place
    if event.kind == "return":
        been = [s.place for s in reversed(world.whereabouts[person]) if s.place]
        earlier = [p for p in been if p != world.place_of(person)]
        return stage.action if stage.action in been or not earlier else earlier[0]
    return stage.focus if stage.action == UNNAMED and UNNAMED not in stage.visited else stage.action


def _names_the_scene(stage: Stage, event: Event) -> bool:
    """Whether a newly named place is the one in which the story has been set so far."""
    world, person = stage.world, event.who[0]
    if stage.background.scene != UNNAMED or not (
        world.contents(UNNAMED) or UNNAMED in stage.visited
    ):
        return False
    if world.place_of(person) == UNNAMED:
        return event.kind in ("at", "return")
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
    for time in range(stage.last_active.get(person, -1) + 1, stage.time):
        if stage.beats[time].event.kind in HANDLING and stage.last_active.get(person) is not None:
            stage.background.slipped_out.setdefault(time, set()).add(person)
            stage.replay = True
            return


def slip_out(stage: Stage, person: str) -> None:
    """Someone turns out not to be there."""
    if place := stage.world.place_of(person):
        audience = stage.audience(place, [person])
        stage.send(person, None)
        stage.emit(audience, [Change((person, WHERE), None)], own=False)


def leave(stage: Stage, event: Event) -> None:
    world = stage.world
    for person in event.who:
        if is_new(stage, person) and event.kind == "leave":
            named = event.source in stage.visited or stage.focus not in stage.visited
            assume_present(stage, person, event.source if event.source and named and stage.focus != UNNAMED else stage.focus)  # fmt: skip
        place = world.place_of(person)
        if place == UNNAMED and event.source and event.source not in stage.visited:
            stage.name_scene(event.source)
        elif place and event.source in stage.visited and event.source != place:
            if any(state.place == event.source for state in world.whereabouts[person][-2:]):
                stage.emit(Audience(frozenset([person])))  # The story repeats that they left.
                continue
            stage.warn(
                f"{capitalised(the(person))} was in {the(place)}, and is taken to leave that"
            )
        if event.kind == "absent" and place not in (None, stage.action, stage.focus):
            continue
        audience = stage.audience(place, [person])
        stage.send(person, None)
        stage.emit(audience, [Change((person, WHERE), None, main=True)])


def alone(stage: Stage, event: Event) -> None:
    place = _own_place(stage, event.who[0])
    for person in stage.world.people(place):
        if person not in event.who:
            slip_out(stage, person)
    stage.emit(stage.audience(place, event.who))


def _own_place(stage: Stage, person: str) -> str | None:
    if is_new(stage, person):
        assume_present(stage, person, stage.focus)
    return stage.world.place_of(person)


def distract(stage: Stage, event: Event) -> None:
    for person in event.who:
        place = _own_place(stage, person)
        stage.emit(stage.audience(place, [person]))
        stage.send(person, place, attentive=False)


def rouse(stage: Stage, person: str) -> None:
    """Whoever does something is attending again."""
    if person in stage.world.distracted:
        place = stage.world.place_of(person)
        stage.send(person, place)
        if place:
            look_around(stage, place, stage.audience(place))


def watch(stage: Stage, event: Event) -> None:
    """Watching from elsewhere is unknown to the watched; in the same place it is just presence."""
    world = stage.world
    watched = next(filter(None, map(world.place_of, event.others)), None)
    for person in event.who:
        if event.manner != "secret":
            _own_place(stage, person)
        if world.place_of(person) != (watched or stage.action):
            stage.watchers[person] = watched
        if event.manner == "secret" and person in world.distracted:
            stage.watchers[person] = watched  # They only pretend to sleep.
        else:
            rouse(stage, person)
    stage.emit(Audience(frozenset(event.who)))


def unwatch(stage: Stage, event: Event) -> None:
    for person in event.who:
        stage.watchers.pop(person, None)
    stage.emit(Audience(frozenset(event.who)))


def private_remark(stage: Stage, event: Event) -> None:
    """A sentence about what someone sees or plans to say is known to them alone."""
    stage.emit(Audience(frozenset(event.who)))


def unknown_remark(stage: Stage, event: Event) -> None:
    """Nobody lives through a sentence that says what they missed."""
    stage.emit(Audience())


def aside(stage: Stage, event: Event) -> None:
    """A sentence that changes nothing still has witnesses, for open-ended questions."""
    world = stage.world
    site = next(filter(None, map(world.place_of, event.who)), stage.focus)
    unplaced = [p for p, kind in stage.cast.items() if kind == "person" and is_new(stage, p)]
    setting = not stage.visited or not stage.last_active
    stage.emit(stage.audience(site, [*event.who, *unplaced] if setting else event.who))


def wake(stage: Stage, event: Event) -> None:
    for person in event.who:
        rouse(stage, person)
    present_remark(stage, event)


def present_remark(stage: Stage, event: Event) -> None:
    stage.emit(stage.audience(stage.world.place_of(event.who[0]), event.who))


def seat_bystanders(stage: Stage) -> None:
    """People whom the story never places, and who are not out of it, share its one scene."""
    remote = {
        person
        for event in (beat.event for beat in stage.beats)
        if event.kind in ("watch", "miss", "witness", "call", "link") or event.manner == "private"
        for person in (*event.who, *event.others)
    }
    scene = stage.background.scene
    if stage.visited <= {scene} and stage.world.contents(scene):
        for person, kind in stage.cast.items():
            if kind == "person" and is_new(stage, person) and person not in remote:
                assume_present(stage, person, scene)


def witness(stage: Stage, event: Event) -> None:
    """Someone who openly sees what happens, and whom the story never brings in, is there."""
    for person in event.who:
        if not event.manner and is_new(stage, person) and person not in stage.arriving:
            assume_present(stage, person, stage.action)
    private_remark(stage, event)
