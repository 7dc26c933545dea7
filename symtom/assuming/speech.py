"""Telling and asking: what reaches minds without changing the world."""

from bisect import bisect_right
from dataclasses import replace
from itertools import takewhile
from operator import attrgetter
from typing import Any

from symtom.assuming.ascribing import convey
from symtom.assuming.presence import assume_new, assume_present, is_new, join, rouse, slip_out
from symtom.assuming.stage import Oddity, Stage
from symtom.assuming.world import FOREVER
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.assumptions import Goes
from symtom.language.queries import filled, is_open
from symtom.language.terms import ASKED
from symtom.minds.edges import WHERE, Change, Fact, Slot, edge
from symtom.minds.percepts import NOBODY, Audience, Chain, Claim, Percept

#: A greeting is a sign of arriving only once the talk is this many turns old.
_UNDER_WAY = 2
#: What may well have changed since someone knew it.
_CHANGEABLE = (WHERE, "is day", "is time", "is platform")


def _last_report(stage: Stage, person: str, slot: Slot) -> tuple[Percept, Fact | None] | None:
    return next((r for r in reversed(stage.reports[slot]) if person in r[0].audience), None)


def _listeners(stage: Stage, event: e.Tell | e.Ask) -> Audience:
    """Aloud, all present hear; privately or from afar, only the listeners."""
    world, speaker, arriving = stage.world, event.who[0], stage.foresight.arriving
    private = event.manner == "private"
    if not private or isinstance(event, e.Turn):
        hiding = private and speaker in stage.watchers
        if is_new(stage, speaker) and speaker not in arriving and not hiding:
            company = next(filter(None, map(world.place_of, event.others)), None)
            if company or not event.others or all(is_new(stage, p) for p in event.others):
                assume_present(stage, speaker, company or stage.focus)
        elif not event.others and not private and not world.place_of(speaker):
            join(stage, speaker, stage.focus)
        site = world.place_of(speaker)
        for person in event.others:
            if site and is_new(stage, person) and person not in arriving:
                if isinstance(event, e.Turn):  # They have been following the talk in silence.
                    assume_present(stage, person, site)
                else:
                    stage.send(person, site)
        private |= any(not site or world.place_of(person) != site for person in event.others)
    for person in (*event.who, *event.others):
        rouse(stage, person)
    audience = stage.audience(world.place_of(speaker), (*event.who, *event.others), only=private)
    if isinstance(event, e.Tell) and event.message and stage.foresight.messages_go_astray:
        # The reader knows that the writer wrote it; the writer cannot know that it was read.
        read = frozenset((reader, speaker) for reader in event.others)
        return Audience(hidden=audience.shared - audience.absent_minded, spotted=read)
    return audience


def _weigh(stage: Stage, speaker: str, audience: Audience, slot: Slot) -> Claim:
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


def _content(stage: Stage, event: e.Tell) -> p.Proposition | None:
    """ "Tells Ann where it is", or who did it, passes on what the speaker last learned."""
    said = event.that
    asked = edge(said) if said and is_open(said) else None
    if not said or not asked:
        return said
    percept, fact = _last_report(stage, event.who[0], asked[0]) or (None, None)
    if percept and fact and not fact.is_denial:
        if isinstance(said, p.Is):
            return said.but(value=said.value.but(word=fact.object))
        return p.At(*fact) if isinstance(said, p.At) else filled(said, ASKED, fact.subject)
    stage.warn(Oddity("cannot say", event.who[0], asked[0][0]))
    return None


def _replaced_by(stage: Stage, said: p.At) -> str | None:
    """What was taken out of a holder, for a thing to be put there in its place."""
    for put in stage.happenings[said.thing, WHERE][-1:]:
        out = stage.beats[put.time - 1].event
        swapped = isinstance(put.event, e.Put) and put.event.goal == said.goal
        if swapped and isinstance(out, e.Take) and out.thing != said.thing:
            was_there = Fact(out.thing, said.relation, said.goal) in stage.ever_true
            return out.thing if was_there and out.who == put.event.who else None
    return None


def tell(stage: Stage, event: e.Tell) -> None:
    audience = _listeners(stage, event)
    stage.turns += 1
    if not stage.shows:
        return
    said = _content(stage, event)

    def details(chain: Chain, changes: list[Change]) -> dict[str, Any]:
        if isinstance(said, p.Topic | p.Open):
            return {"how": "told"}
        claim = _weigh(stage, event.who[0], audience, changes[0].slot)
        wiser = NOBODY if chain else _wiser(stage, event, audience, changes[0])
        return {"how": "told", "claim": replace(claim, wiser=wiser) if wiser else claim}

    if event.message and stage.foresight.messages_go_astray:
        _acknowledge(stage, event, audience)
    stage.speeches += convey(stage, audience, said, details) if said else [stage.emit(audience)]
    if isinstance(said, p.At) and stage.cast.get(said.goal) in ("container", "surface"):
        # To be told "in the crate" is to know which crate: the one that has always stood there.
        standing, first = stage.world.location(said.goal), stage.reports[said.goal, WHERE][:1]
        if (
            standing.fact
            and stage.cast[standing.fact.object] == "place"
            and first
            and first[0][1] == standing.fact
        ):
            stage.emit(audience, [standing], own=False, how="told")
    if isinstance(said, p.At) and (old := _replaced_by(stage, said)):
        # "It has rice in it now" says that the tea is gone.
        gone = Change((old, WHERE), Fact(old, said.relation, said.goal), force="retract")
        stage.emit(audience, [gone], own=False, **details((), [gone]))
    found = edge(p.Not(said)) if said and event.lie else None
    if found and not stage.happenings[found[0]] and not isinstance(said, p.At | p.Topic | p.Open):
        # Where the story has not said otherwise, a lie shows what is not so.
        stage.emit(Audience(hidden=frozenset(event.who)), [Change(*found)], own=False)


def _acknowledge(stage: Stage, reply: e.Tell, audience: Audience) -> None:
    """A reply shows its reader that the replier has read their last message."""
    replier = reply.who[0]
    theirs = (s for s in reversed(stage.speeches) if set(s.event.who) & set(reply.others))
    if (last := next(theirs, None)) and replier in last.audience:
        for earlier in [s for s in stage.speeches if s.time == last.time and s.changes]:
            for inner in ((replier,), (replier, *last.event.who)):
                chain = (*inner, *earlier.inner[earlier.inner[:1] == inner[-1:] :])
                shown = stage.emit(audience, earlier.changes, own=False, inner=chain, accepted=True)
                stage.speeches += [shown] * (inner == (replier,))


def take_turn(stage: Stage, event: e.Turn) -> None:
    """People come and go by their own words. All hear the last turn of someone who leaves."""
    speaker = event.who[0]
    late = event.cue == "greeting" and stage.turns >= _UNDER_WAY
    if late and is_new(stage, speaker) and speaker not in stage.foresight.arriving:
        assume_new(stage, speaker, stage.focus)
    tell(stage, event)
    if event.cue == "farewell" and stage.assume(Goes(event.who, of=stage.here)):
        slip_out(stage, speaker)


def ask(stage: Stage, event: e.Ask) -> None:
    """Someone who asks does not know, and shows it. One who saw in secret only says so."""
    for person in event.who:
        if stage.last_active and is_new(stage, person) and person not in stage.foresight.arriving:
            company = next(filter(None, map(stage.world.place_of, event.others)), stage.focus)
            assume_new(stage, person, company)
    unknown = p.Not(p.Thinks(event.who, event.that))
    asked = edge(event.that)
    last = stage.happenings[asked[0]][-1:] if asked else []
    feigned = any(event.who[0] in one.audience.hidden for one in last)
    way = {"claim": Claim(event.who[0], {})} if feigned else {"accepted": True}
    convey(stage, _listeners(stage, event), unknown, lambda *_: way)
