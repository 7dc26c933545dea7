"""Sleeping, watching and noticing; and who knows of sentences that change nothing."""

from symtom.events import Event
from symtom.minds.percepts import Audience
from symtom.minds.presence import assume_present, is_new, own_place, rouse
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


def witness(stage: Stage, event: Event) -> None:
    """Someone who openly sees what happens, and whom the story never brings in, is there."""
    for person in event.who:
        if not event.manner and is_new(stage, person) and person not in stage.arriving:
            assume_present(stage, person, stage.action)
    private_remark(stage, event)


def present_remark(stage: Stage, event: Event) -> None:
    stage.emit(stage.audience(stage.world.place_of(event.who[0]), event.who))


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
