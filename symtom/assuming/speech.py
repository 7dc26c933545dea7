"""Telling and asking: what reaches minds without changing the world."""

from typing import Any

from symtom.assuming.ascribing import convey
from symtom.assuming.leavings import imagined_in, replaced_by
from symtom.assuming.presence import (
    assume_new,
    assume_present,
    is_new,
    join,
    own_place,
    rouse,
    slip_out,
)
from symtom.assuming.stage import Oddity, Stage
from symtom.assuming.weighing import last_learned, weigh
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.assumptions import Assumption, Back, Goes, Gone
from symtom.language.queries import filled, is_open
from symtom.language.terms import ASKED
from symtom.minds.edges import WHERE, Change, Fact, edge
from symtom.minds.percepts import Audience, Chain, Claim

#: A greeting is a sign of arriving only once the talk is this many turns old.
_UNDER_WAY = 2


def _listeners(stage: Stage, event: e.Tell | e.Ask) -> Audience:
    """Aloud, all present hear; privately or from afar, only the listeners."""
    world, speaker, arriving = stage.world, event.who[0], stage.foresight.arriving
    private = event.manner == "private"
    if not private or (isinstance(event, e.Turn) and not event.message):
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
        audience = Audience(hidden=audience.shared - audience.absent_minded, spotted=read)
    copied = isinstance(event, e.Tell) and (event.blind or event.relay)
    return _with_copies(audience, event) if isinstance(event, e.Tell) and copied else audience


def _with_copies(audience: Audience, event: e.Tell) -> Audience:
    """Those who get a blind or a forwarded copy see who had the message, unseen by them."""
    sender, relay = (event.relay or event.who)[0], frozenset(event.relay)
    return Audience(
        audience.shared,
        audience.hidden.union(event.blind, relay),
        # Its first readers learn nothing when it is forwarded.
        audience.shared if relay else audience.absent_minded,
        audience.spotted.union((reader, other) for reader in event.blind for other in relay),
        (relay, *(frozenset((sender, reader)) for reader in event.blind)),
    )


def _content(stage: Stage, event: e.Tell) -> p.Proposition | None:
    """ "Tells Ann where it is", or who did it, passes on what the speaker last learned."""
    said = event.that
    asked = edge(said) if said and is_open(said) else None
    if not said or not asked:
        return said
    fact = last_learned(stage, event.who[0], asked[0])
    if fact and not fact.is_denial:
        if isinstance(said, p.Is):
            return said.but(value=said.value.but(word=fact.object))
        return p.At(*fact) if isinstance(said, p.At) else filled(said, ASKED, fact.subject)
    stage.warn(Oddity("cannot say", event.who[0], asked[0][0]))
    return None


def _note_whereabouts(stage: Stage, event: e.Tell, audience: Audience) -> None:
    said = event.that
    if isinstance(said, p.At) and stage.cast.get(said.thing) == "person":
        stage.rumoured[said.thing] = said.goal, audience.shared - {said.thing}


def _ruled_out(stage: Stage, said: p.At, lie: bool) -> list[Change]:
    """ "It has rice in it" says that the tea is gone; and that it has no beans, if it never had."""
    placed = Fact(said.thing, said.relation, said.goal)
    gone = replaced_by(stage, placed)
    if stage.cast.get(said.goal) == "container" and not stage.rules.open_containers:
        gone += imagined_in(stage, placed) * (lie or stage.world.holder(said.thing) == said.goal)
    return gone


def tell(stage: Stage, event: e.Tell) -> None:
    audience = _listeners(stage, event)
    stage.turns += 1
    _note_whereabouts(stage, event, audience)
    if not stage.shows:
        return
    said = _content(stage, event)

    def details(chain: Chain, changes: list[Change]) -> dict[str, Any]:
        if isinstance(said, p.Topic | p.Open):
            return {"how": "told"}
        return {"how": "told", "claim": weigh(stage, event, audience, changes[0], bool(chain))}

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
    if isinstance(said, p.At) and (gone := _ruled_out(stage, said, event.lie)):
        stage.emit(audience, gone, own=False, **details((), gone))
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


def _goes(stage: Stage, going: Assumption) -> None:
    """Whoever is not taken to come back has not been away."""
    person, number = going.who[0], stage.foresight.next_part(going.who[0], stage.beat.sentence)
    back = number and Back(going.who, of=stage.script.sentences[number - 1].id)
    if stage.assume(going) and back not in stage.off:
        own_place(stage, person)
        slip_out(stage, person)
        stage.stepped_out.add(person)


def _comes(stage: Stage, person: str, shown: bool) -> None:
    if is_new(stage, person):
        if shown and stage.turns >= _UNDER_WAY and person not in stage.foresight.arriving:
            assume_new(stage, person, stage.focus)
    elif person in stage.stepped_out and not stage.world.place_of(person):
        stage.assume(Back((person,), of=stage.here))
        join(stage, person, stage.focus)
    stage.stepped_out.discard(person)


def take_turn(stage: Stage, event: e.Turn) -> None:
    """People come and go by what is said. All hear the last turn of someone who leaves."""
    for person in event.gone:
        _goes(stage, Gone((person,), of=stage.here))
    for person in event.here:
        _comes(stage, person, shown=True)
    if not event.manner:
        _comes(stage, event.who[0], shown=event.cue in ("greeting", "both"))
    tell(stage, event)
    if event.cue in ("farewell", "both"):
        _goes(stage, Goes(event.who, of=stage.here))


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
