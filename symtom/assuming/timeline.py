"""Puts events in the order in which they happened."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile

from symtom.assuming.flashbacks import Landmarks
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.assumptions import Assumption, Retells
from symtom.language.sentences import Script
from symtom.minds.percepts import Step

#: Notes an assumption, and tells whether it stands or has been switched off.
Assume = Callable[[Assumption], bool]

_FRAMES = (e.Deceive, e.Call)


@dataclass(slots=True, eq=False)
class Beat:
    """An event in its place. `cues` holds, by person, the beat that says they saw or missed it."""

    sentence: int
    event: e.Event
    step: Step = 0
    cues: dict[str, "Beat"] = field(default_factory=dict)
    #: The beat that this one only tells again.
    retells: "Beat | None" = None
    #: Those who arrive in it, and take in no more than who is there.
    unobservant: tuple[str, ...] = ()


def is_remark(event: e.Event) -> bool:
    return isinstance(event, e.Aside | e.Gesture | e.Narrate)


def is_emptiness(said: p.Proposition) -> bool:
    return isinstance(said, p.Is) and said.value.implies == "no contents"


def arrange(script: Script, assume: Assume) -> list[Beat]:
    """Every event in story time. A sentence with no event still has a beat, to be witnessed."""
    beats = _in_order(script)
    step: Step = len(script.sentences)
    for beat in reversed(beats):
        clauses, own = len(script.sentences[beat.sentence - 1].clauses), beat.sentence
        later = clauses - 1 - beat.event.clause
        # A flashback shows from the step of the sentence that it comes before.
        beat.step = step = min(step, round(own - later / clauses, 4) if later > 0 else own)
    _mark_speech(beats)
    _drop_restatements(beats, script, assume)
    return beats


def _in_order(script: Script) -> list[Beat]:
    beats: list[Beat] = []
    cursor, landmarks = 0, Landmarks[Beat]()
    numbered = enumerate(script.sentences, 1)
    told = [Beat(n, event) for n, one in numbered for event in one.events or (e.Aside(),)]
    looks_back = any(beat.event.when for beat in told)
    if looks_back:
        _see_out(told)
    for at, beat in enumerate(told):
        event = beat.event
        if not event.when:
            cursor = len(beats)
        elif event.when != "then":
            cursor = _flashback(beats, beat.sentence, event)
            rest = (told[n].event for n in range(at + 1, len(told)))
            if mark := landmarks.before([event, *takewhile(lambda x: x.when == "then", rest)]):
                cursor = min(cursor, _start_of(beats, mark))
        beats.insert(cursor - _is_discovery(beats, cursor, event), beat)
        cursor += 1
        if looks_back:
            landmarks.add(beat, event)
    return beats


def _see_out(told: list[Beat]) -> None:
    """Someone who first appears in a flashback, and goes straight after it, goes within it."""
    met: set[str] = set()
    recalled: set[str] = set()
    for beat in told:
        event = beat.event
        if event.when:
            recalled.update(set(event.who) - met if isinstance(event, e.Handling | e.Find) else ())
        elif isinstance(event, e.Departure | e.Go) and recalled.intersection(event.who):
            beat.event = event.but(when="then")
        else:
            recalled.clear()
            met.update(event.who)


def _start_of(beats: list[Beat], mark: Beat) -> int:
    """Where a beat's doer comes in to do it, or else where it is."""
    at = beats.index(mark)
    while at and isinstance(lead := beats[at - 1].event, e.Enter | e.Look):
        if not mark.event.who or lead.who != mark.event.who:
            break
        at -= 1
    return at


def _is_discovery(beats: list[Beat], at: int, event: e.Event) -> bool:
    """ "Ann opens the tin. It contains nails, and no tea": that was so when she opened it."""
    last, said = beats[at - 1].event if at else event, getattr(event, "that", None)
    said = said.that if isinstance(said, p.Not) else said
    if isinstance(event, e.Narrate) and is_emptiness(event.that):
        return isinstance(last, e.Look) and last.thing in event.that.entities()
    if isinstance(event, e.Narrate) and isinstance(said, p.Is):
        noticed = isinstance(last, e.Try) or (isinstance(last, e.See) and said.value.shows)
        return noticed and said.thing in last.entities() and not event.manner
    if isinstance(event, e.Narrate) and isinstance(said, p.At):
        return isinstance(last, e.Look) and said.goal == last.thing
    return False


def _flashback(beats: list[Beat], number: int, event: e.Event) -> int:
    """Before the previous sentence, or further back if the doer had left by then."""
    at, travel = len(beats), e.Arrival | e.Departure
    if isinstance(event, e.Be):  # "Cy had been there all along."
        moves = (b.event for b in beats if isinstance(b.event, travel))
        if not any(set(move.who) & set(event.who) for move in moves):
            return 0
    if event.when == "earlier":
        while at and beats[at - 1].sentence >= number - 1:
            at -= 1
    for back in range(at - 1, -1, -1) if event.who else ():
        past = beats[back].event
        if isinstance(past, travel) and set(past.who) & set(event.who):
            if isinstance(past, e.Leave | e.Go) and not isinstance(event, travel):
                return back
            if event.when == "earlier":
                break
    return at


def _mark_speech(beats: list[Beat]) -> None:
    """ "Ann lies to Bo" and "Ann phones Bo" colour what she says next, or has just said."""
    if not any(isinstance(beat.event, _FRAMES) for beat in beats):
        return
    events = [beat for beat in beats if not is_remark(beat.event)]
    for at, frame in enumerate(beat.event for beat in events):
        if not isinstance(frame, _FRAMES):
            continue
        parties, after = (*frame.who, *frame.others), at + 1
        while after < len(events) and isinstance(events[after].event, _FRAMES):
            after += 1
        for near in (*events[after : after + 1], *events[max(0, at - 1) : at]):
            if isinstance(said := near.event, e.Tell) and set(said.who) <= set(parties):
                others = said.others or tuple(p for p in parties if p not in said.who)
                how = {"lie": True} if isinstance(frame, e.Deceive) else {"manner": "private"}
                near.event = said.but(others=others, **how)
                break


def _drop_restatements(beats: list[Beat], script: Script, assume: Assume) -> None:
    """A sentence that retells the last move is no new event."""
    latest: dict[str, Beat] = {}
    for beat in beats:
        event, sentence = beat.event, script.sentences[beat.sentence - 1]
        if isinstance(event, e.Narrate) and isinstance(event.that, p.At):
            latest[event.that.thing] = beat
        elif isinstance(event, e.Handling):
            last = None if sentence.stands_alone else latest.get(event.thing)
            again = last and last.sentence != beat.sentence and _retells(event, last.event)
            if (
                last
                and again
                and assume(Retells((), last.sentence, sentence=beat.sentence, of=sentence.id))
            ):
                beat.retells, beat.event = last, e.Aside()
            else:
                latest[event.thing] = beat


def _retells(event: e.Handling, past: e.Event) -> bool:
    if isinstance(event, e.Alter) or not set(event.who) <= set(past.who):
        return False
    if isinstance(event, e.Move):
        return isinstance(past, e.Move) and event.goal == past.goal
    bare = {"who": (), "manner": "", "when": ""}
    sourced = {"source": ""} if isinstance(event, e.Take) else {}
    return type(event) is type(past) and event.but(**bare, **sourced) == past.but(**bare, **sourced)
