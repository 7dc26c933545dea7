"""Bringing things into view. In a large story, an audience is shown only what it has not seen."""

from collections.abc import Iterable

from symtom.assuming.stage import Stage
from symtom.minds.edges import WHERE, Change, Slot
from symtom.minds.percepts import Audience

#: With no more entities than this, listing everything each time is quicker than keeping track.
_FEW = 40


def changed_since_shown(stage: Stage, view: object) -> dict[str, None] | None:
    """What has changed, or been spoken of, since this very view; None if all must be listed."""
    if len(stage.cast) <= _FEW:
        return None
    touched, mark = stage.world.touched, stage.shown.get(view)
    stage.shown[view] = len(touched)
    if not isinstance(mark, int) or len(touched) - mark > len(stage.cast):
        return None
    return dict.fromkeys(touched[mark:])


def slots_of(entities: Iterable[str] | None) -> frozenset[Slot] | None:
    return None if entities is None else frozenset((entity, WHERE) for entity in entities)


def show(
    stage: Stage,
    audience: Audience,
    entities: Iterable[str],
    surveys: str | None = None,
    among: frozenset[Slot] | None = None,
) -> None:
    """Show where entities are, and how they look."""
    if not stage.shows:
        return
    world, shown = stage.world, list(entities)
    changes = [change for change in map(world.location, shown) if change.fact]
    changes += [change for entity in shown for change in world.looks(entity)]
    if changes or surveys:
        stage.emit(audience, changes, own=False, surveys=surveys, among=among)
    for entity in shown:
        if stage.cast[entity] == "container" and world.is_clear(entity):
            inside = map(world.location, world.contents(entity))
            stage.emit(audience, inside, own=False, surveys=entity)


def look_around(stage: Stage, place: str, audience: Audience) -> None:
    if not stage.shows:
        return
    world, changed = stage.world, changed_since_shown(stage, (place, audience))
    if changed is None:
        show(stage, audience, world.in_view(place), place)
        return
    seen = [entity for entity in changed if world.is_in_view(entity, place)]
    within = (inner for entity in seen for inner in world.in_view(entity))
    show(stage, audience, dict.fromkeys((*seen, *within)), place, slots_of(changed))


def surroundings(stage: Stage, entity: str, audience: Audience) -> list[Change]:
    """Where an entity's holders are."""
    world, found = stage.world, list[Change]()
    for holder in world.holders(entity) if stage.shows else ():
        if stage.cast[holder] == "place" or not world.holder(holder):
            break
        if len(stage.cast) > _FEW and stage.cast[holder] != "person":
            view, now = ("around", holder, audience), (world.shifts, stage.claims)
            if found and stage.shown.get(view) == now:
                break
            stage.shown[view] = now
        found.append(world.location(holder))
    return found
