"""Sleeping, watching and noticing; and who knows of sentences that change nothing."""

from collections.abc import Sequence

from symtom.assuming.presence import assume_new, assume_present, is_new, own_place, rouse
from symtom.assuming.stage import Stage
from symtom.language import events as e
from symtom.minds.percepts import Audience


def distract(stage: Stage, event: e.Distract) -> None:
    for person in event.who:
        place = own_place(stage, person)
        stage.emit(stage.audience(place, [person]))
        stage.send(person, place, attentive=False)


def wake(stage: Stage, event: e.Wake) -> None:
    for person in event.who:
        rouse(stage, person)
    _present_remark(stage, event)


def watch(stage: Stage, event: e.Watch) -> None:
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
    private_remark(stage, event)


def unwatch(stage: Stage, event: e.Unwatch) -> None:
    for person in event.who:
        stage.watchers.pop(person, None)
    private_remark(stage, event)


def notice(stage: Stage, event: e.Notice) -> None:
    """Someone who openly sees what happens, and whom the story never brings in, is there."""
    # A story that opens by bringing people in would have brought in this one too.
    for person in () if stage.foresight.opens_with_entry else event.who:
        if not event.manner and is_new(stage, person) and person not in stage.foresight.arriving:
            assume_present(stage, person, stage.action)
    private_remark(stage, event)


def _present_remark(stage: Stage, event: e.Event) -> None:
    stage.emit(stage.audience(stage.world.place_of(event.who[0]), event.who))


def unopened(stage: Stage, event: e.Unopened) -> None:
    """Someone new who has never seen inside a container has not seen it filled either."""
    for person in event.who:
        if is_new(stage, person) and person not in stage.foresight.arriving:
            assume_new(stage, person, stage.action)
    _present_remark(stage, event)


def private_remark(stage: Stage, event: e.Event) -> None:
    """A sentence about what someone sees or plans to say is known to them alone."""
    stage.emit(Audience(frozenset(event.who)))


def unknown_remark(stage: Stage, event: e.Event) -> None:
    """Nobody lives through a sentence that says what they missed."""
    stage.emit(Audience())


def aside(stage: Stage, event: e.Event) -> None:
    remark(stage, event.who)


def remark(stage: Stage, people: Sequence[str]) -> None:
    """A sentence that changes nothing still has witnesses, for open-ended questions."""
    site = next(filter(None, map(stage.world.place_of, people)), stage.focus)
    if not stage.visited or not stage.last_active:  # It sets the scene, for those yet to come too.
        cast = stage.cast.items()
        people = [*people, *(p for p, kind in cast if kind == "person" and is_new(stage, p))]
    stage.emit(stage.audience(site, people))
