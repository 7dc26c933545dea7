"""Telling and thinking: what reaches minds without changing the world."""

from symtom.events import STATE_RELATIONS, Event
from symtom.minds.percepts import TOPIC, WHERE, Audience, Change, Claim, Fact, Percept, Slot
from symtom.minds.presence import assume_present, bring, is_new, rouse
from symtom.minds.stage import Stage
from symtom.minds.states import state_fact
from symtom.minds.world import FOREVER
from symtom.phrasing import capitalised, the


def _last_report(stage: Stage, person: str, slot: Slot) -> tuple[Percept, Fact | None] | None:
    return next((r for r in reversed(stage.reports[slot]) if person in r[0].audience), None)


def _content(stage: Stage, event: Event) -> Change | None:
    if not (thing := event.thing):
        return None
    if event.relation == "about":
        return Change((thing, TOPIC), Fact(thing, "about", "known"), main=True)
    if event.relation in STATE_RELATIONS:
        return state_fact(thing, event.relation, event.goal or "")
    if event.goal:
        return Change((thing, WHERE), Fact(thing, event.relation, event.goal), main=True)
    report = _last_report(stage, event.who[0], (thing, WHERE))
    return Change((thing, WHERE), report[1]) if report and report[1] else None


def _listeners(stage: Stage, event: Event) -> Audience:
    """Aloud, all present hear; privately or from afar, only the listeners."""
    world, speaker = stage.world, event.who[0]
    private = event.manner == "private"
    if not private:
        if is_new(stage, speaker) and speaker not in stage.arriving:
            company = next(filter(None, map(world.place_of, event.others)), None)
            if company or not event.others or all(is_new(stage, p) for p in event.others):
                assume_present(stage, speaker, company or stage.focus)
        elif not event.others and not world.place_of(speaker):
            bring(stage, speaker, stage.focus)
        site = world.place_of(speaker)
        for person in event.others:
            if site and is_new(stage, person) and person not in stage.arriving:
                stage.send(person, site)
        private = any(not site or world.place_of(person) != site for person in event.others)
    for person in (*event.who, *event.others):
        rouse(stage, person)
    return stage.audience(world.place_of(speaker), (*event.who, *event.others), only=private)


def _weigh(stage: Stage, speaker: str, audience: Audience, slot: Slot) -> Claim:
    world = stage.world
    place = world.place_of(slot[0])
    listeners = audience.shared | audience.hidden

    def left(person: str, never: int) -> int:
        return next((end for _, end in world.stays(person, place)), never)

    if stage.rules.trust_by_exit:
        believers = frozenset(p for p in listeners if left(p, -2) < left(speaker, -1))
        return Claim(speaker, {}, believers)
    # A speaker who was never seen there could have been there at any time.
    report = _last_report(stage, speaker, slot)
    latest = min(stage.time, max(left(speaker, FOREVER), report[0].time if report else -1))
    missed = [p for p, _ in stage.reports[slot][-3:] if p.own and not p.claim]
    since = {}
    for person in listeners:
        spell = (start for start, end in world.stays(person, place) if start <= latest <= end)
        lapses = (percept.time for percept in missed if person not in percept.audience)
        if missed and person in missed[-1].audience.hidden:
            since[person] = min(latest, missed[-1].time)  # They saw what the speaker last saw.
            continue
        since[person] = max([next(spell, latest), *(time for time in lapses if time <= latest)])
    return Claim(speaker, since)


def tell(stage: Stage, event: Event) -> None:
    audience, content = _listeners(stage, event), _content(stage, event)
    if not event.thing:
        stage.emit(audience)
    elif not content:
        speaker, thing = capitalised(the(event.who[0])), the(event.thing)
        stage.warn(f"{speaker} does not know where to find {thing}, so nothing is passed on")
        stage.emit(audience)
    elif event.relation == "about":
        stage.emit(audience, [content], how="told")
    else:
        claim = _weigh(stage, event.who[0], audience, content.slot)
        stage.emit(audience, [content], how="told", claim=claim)


def think(stage: Stage, event: Event) -> None:
    content = _content(stage, event)
    stage.emit(Audience(hidden=frozenset(event.who)), filter(None, [content]), how="assumed")
