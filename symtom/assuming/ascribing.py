"""Passing a proposition to an audience, and to the minds that it speaks of."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from symtom.assuming.stage import Stage
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.minds.edges import WHERE, Change, effects
from symtom.minds.percepts import Audience, Chain, Percept


def _last_speech(stage: Stage, fits: Callable[[e.Tell], object]) -> Percept | None:
    spoken = reversed(stage.speeches)
    return next((s for s in spoken if isinstance(s.event, e.Tell) and fits(s.event)), None)


def _addressed(stage: Stage, that: p.Proposition) -> p.Proposition:
    """ "The message is lost" is about whoever the last one was for."""
    if isinstance(that, p.Reaches) and not that.who:
        sent = _last_speech(stage, lambda tell: tell.others)
        return p.Reaches(sent.event.others) if sent and isinstance(sent.event, e.Tell) else that
    return that.mapped(lambda inner: _addressed(stage, inner))


def _reach(stage: Stage, that: p.Proposition) -> int:
    """A limit that is told just after something is told of that too."""
    *_, limit = that.terms()
    last: Percept | None = None
    match limit:
        case p.Trusts(_, speakers):
            last = _last_speech(stage, lambda tell: set(tell.who) & set(speakers))
        case p.Reaches(who):
            last = _last_speech(stage, lambda tell: tell.message or set(tell.others) & set(who))
        case p.Cannot(_, "read"):
            return -1
        case p.Cannot(_, "hear"):
            last = next((s for s in stage.speeches[-1:] if s.time > stage.last_handling), None)
        case p.Cannot(_, "see", thing) if thing:
            placings = stage.happenings[thing, WHERE][-1:]
            last = next((one for one in placings if one.how == "narrated"), None)
        case p.Cannot((person,), "see") if states := stage.world.whereabouts[person]:
            since = (beat.event for beat in stage.beats[states[-1].time + 1 : stage.time])
            idle = all(isinstance(event, e.Narrate | e.Unopened | e.Aside) for event in since)
            return states[-1].time if idle and states[-1].sentence else stage.time
    return last.time if last else stage.time


def grouped(stage: Stage, that: p.Proposition) -> dict[Chain, list[Change]]:
    """The changes that a proposition makes, by the chain that they are ascribed to."""
    groups: dict[Chain, list[Change]] = defaultdict(list)
    for chain, change in effects(_addressed(stage, that)):
        groups[chain].append(change)
    return groups


def convey(
    stage: Stage,
    audience: Audience,
    that: p.Proposition,
    details: Callable[[Chain, list[Change]], dict[str, Any] | None],
) -> list[Percept]:
    """Emit a proposition, with the `details` of each chain's percept (None: leave it out)."""
    if not stage.shows:
        return []
    if isinstance(that, p.Wants) and that.thing in stage.cast:
        for person in that.who:
            stage.wanted[person].pop(that.thing, None)
            stage.wanted[person] |= {that.thing: audience} if that.stance == "wants" else {}
    reach, emitted = _reach(stage, _addressed(stage, that)), list[Percept]()
    for chain, changes in grouped(stage, that).items():
        if (given := details(chain, changes)) is not None:
            own = not emitted
            emitted.append(
                stage.emit(audience, changes, own=own, inner=chain, reach=reach, **given)
            )
    return emitted or [stage.emit(audience)]
