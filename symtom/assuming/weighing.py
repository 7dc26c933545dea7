"""What a speaker has to go by, and what their listeners have to set against it."""

from bisect import bisect_right
from dataclasses import replace
from itertools import takewhile
from operator import attrgetter

from symtom.assuming.stage import Stage
from symtom.assuming.world import FOREVER
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.queries import is_open
from symtom.minds.edges import WHERE, Change, Fact, Slot, edge
from symtom.minds.percepts import NOBODY, Audience, Claim, Percept

#: What may well have changed since someone knew it.
_CHANGEABLE = (WHERE, "is day", "is time", "is platform")
#: A retort comes within this many events of what it answers.
_PROMPTLY = 4


def _last_report(stage: Stage, person: str, slot: Slot) -> tuple[Percept, Fact | None] | None:
    return next((r for r in reversed(stage.reports[slot]) if person in r[0].audience), None)


def last_learned(stage: Stage, person: str, slot: Slot) -> Fact | None:
    """What someone last saw, heard or was said to think. Their own lies teach them nothing."""
    time, stated = stage.stated.get((person, slot), (-1, None))
    for percept, fact in takewhile(lambda r: r[0].time > time, reversed(stage.reports[slot])):
        told = percept.event
        lied = isinstance(told, e.Tell) and told.lie and person in told.who
        if person in percept.audience and not lied:
            return fact
    return stated


def weigh(stage: Stage, event: e.Tell, audience: Audience, said: Change, nested: bool) -> Claim:
    """A `nested` change is one that the speaker ascribes to another mind."""
    claim = _freshness(stage, event.who[0], audience, said.slot)
    if nested or claim.believers is not None:
        return claim
    checkable = said.slot[1] != WHERE and not event.lie and not said.deed
    return replace(
        claim,
        wiser=_wiser(stage, event, audience, said) | _better_informed(stage, event, said),
        refusing=_retorts(stage, event, said),
        foretells=_foretells(stage, event, audience),
        borne_out=checkable and stage.world.state(said.slot) == said.fact,
    )


def _better_informed(stage: Stage, event: e.Tell, said: Change) -> frozenset[str]:
    """Those to whom a forwarded message is older than what they have heard since."""
    wiser: set[str] = set()
    for percept, fact in reversed(stage.reports[said.slot]) if event.relay else ():
        first = percept.event
        if isinstance(first, e.Tell) and first.relay:
            continue
        if fact == said.fact and first.who == event.who:
            return frozenset(wiser)
        if fact != said.fact:
            wiser.update(one for one in (*event.relay, *event.blind) if one in percept.audience)
    return NOBODY


def _foretells(stage: Stage, event: e.Tell, audience: Audience) -> bool:
    """Whether it tells where a thing is about to be put, or where the speaker is off to."""
    said, speaker, world = event.that, event.who[0], stage.world
    if isinstance(said, p.At) and said.thing == speaker and said.goal in stage.cast:
        here = world.place_of(speaker)
        return said.goal != here and all(world.place_of(one) == here for one in audience.shared)
    return event.plan or stage.time in stage.foresight.promises


def _retorts(stage: Stage, event: e.Tell, said: Change) -> frozenset[str]:
    """Whoever at once tells the speaker otherwise has not believed them."""
    for beat in stage.beats[stage.time + 1 : stage.time + 1 + _PROMPTLY]:
        reply = beat.event
        if not isinstance(reply, e.Tell):
            if isinstance(reply, e.Happening):
                break
        elif reply.that and not is_open(reply.that) and (found := edge(reply.that)):
            back = reply.who != event.who and event.who[0] in (reply.others or event.who)
            if back and found[0] == said.slot and said.fact:
                denies = not reply.lie and not reply.plan and not found[1].allows(said.fact)
                return frozenset(reply.who * denies)
    return NOBODY


def _freshness(stage: Stage, speaker: str, audience: Audience, slot: Slot) -> Claim:
    world = stage.world
    place = world.place_of(slot[0]) if slot[0] in stage.cast else None
    listeners = audience.shared | audience.hidden

    def left(person: str, never: int) -> int:
        return next((end for _, end in world.stays(person, place)), never)

    if stage.rules.trust_by_exit:
        believers = frozenset(p for p in listeners if left(p, -2) < left(speaker, -1))
        return Claim(speaker, {}, believers)
    report, happenings = _last_report(stage, speaker, slot), stage.happenings[slot]
    if not place and slot[1] != WHERE:
        # A speaker who is up to date could have news for whoever has been away since.
        learned = report[0].time if report else -1
        current = not happenings or speaker in happenings[-1].audience
        moved = {p: state.time for p in listeners for state in world.whereabouts[p][-1:] if current}
        return Claim(speaker, {p: max(learned, moved.get(p, -1)) for p in listeners})
    # A speaker who was never seen there could have been there at any time.
    latest = min(stage.time, max(left(speaker, FOREVER), report[0].time if report else -1))
    end, since = bisect_right(happenings, latest, key=attrgetter("time")), {}
    for person in listeners:
        if happenings and person in happenings[-1].audience.hidden:
            since[person] = min(latest, happenings[-1].time)  # They saw what the speaker last saw.
            continue
        spells = takewhile(lambda spell: latest <= spell[1], world.stays(person, place))
        since[person] = next((start for start, _ in spells if start <= latest), latest)
        if end and person not in happenings[end - 1].audience:
            since[person] = max(since[person], happenings[end - 1].time)
    return Claim(speaker, since)


def _wiser(stage: Stage, event: e.Tell, audience: Audience, said: Change) -> frozenset[str]:
    """The listeners who can tell that a claim is false, even if they have not checked."""
    speaker, slot = event.who[0], said.slot
    time, knowers = stage.known.get(slot, (-1, NOBODY))
    if any(one.time > time for one in stage.happenings[slot][-1:]):
        knowers = NOBODY
    if not event.lie:
        return knowers if (speaker, said.fact) in stage.supposed else NOBODY
    bystanders = (audience.shared | audience.hidden).difference(event.others or audience.shared)
    holder = said.fact.object if said.fact and slot[1] == WHERE else ""
    inside = stage.world.contents(holder) if stage.cast.get(holder) == "container" else ()
    related = (*stage.world.states[slot[0]], *((thing, WHERE) for thing in inside))
    states = (stage.happenings[one] for one in related)
    last = stage.happenings[slot] or max(filter(None, states), key=lambda h: h[-1].time, default=[])
    witnesses = {person for person in bystanders if last and person in last[-1].audience}
    return (knowers & bystanders if slot[1] in _CHANGEABLE else knowers) | witnesses
