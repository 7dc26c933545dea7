"""Sleeping, watching and noticing; and who knows of sentences that change nothing."""

from symtom.events import Event
from symtom.minds.percepts import Audience
from symtom.minds.presence import assume_present, bring, is_new, look_around, own_place, rouse
from symtom.minds.stage import Stage


def distract(stage: Stage, event: Event) -> None:
    for person in event.who:
        place = own_place(stage, person)
        stage.emit(stage.audience(place, [person]))
        stage.send(person, place, attentive=False)


def wake(stage: Stage, event: Event) -> None:
    for person in event.who:
        rouse(stage, person)
    present_remark(stage, event)


def watch(stage: Stage, event: Event) -> None:
    """Watching from elsewhere is unknown to the watched; in the same place it is just presence."""
    world = stage.world
    watched = next(filter(None, map(world.place_of, event.others)), None)
    for person in event.who:
        if event.manner != "secret":
            own_place(stage, person)
        place = world.place_of(person)
        if event.manner == "secret" or place != (watched or stage.action):
            stage.watchers[person] = watched
        if event.manner != "secret":
            rouse(stage, person)
        elif place:
            stage.send(person, place, attentive=False)  # They hide, or pretend to sleep.
    stage.emit(Audience(frozenset(event.who)))


def unwatch(stage: Stage, event: Event) -> None:
    for person in event.who:
        stage.watchers.pop(person, None)
    stage.emit(Audience(frozenset(event.who)))


def witness(stage: Stage, event: Event) -> None:
    """Someone who openly sees what happens, and whom the story never brings in, is there."""
    # A story that opens by bringing people in would have brought in this one too.
    first = next(beat.event.kind for beat in stage.beats if beat.event.who)
    for person in event.who if first != "enter" else ():
        if not event.manner and is_new(stage, person) and person not in stage.arriving:
            assume_present(stage, person, stage.action)
    private_remark(stage, event)


def present_remark(stage: Stage, event: Event) -> None:
    stage.emit(stage.audience(stage.world.place_of(event.who[0]), event.who))


def unopened(stage: Stage, event: Event) -> None:
    """Someone new who has never seen inside a container has not seen it filled either."""
    for person in event.who:
        if is_new(stage, person) and person not in stage.arriving:
            bring(stage, person, stage.action)
            look_around(stage, stage.action, stage.audience(stage.action))
    present_remark(stage, event)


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
