"""Puts events in the order in which they happened, and ties "sees this" to what was seen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from symtom.events import ARRIVALS, HANDLING, HAPPENINGS, Event, Sentence
from symtom.words import stems

_CUES = ("witness", "miss")
_PERCEIVING = stems("see saw notice witness action secret happening happened watch realize")
_COMING_AND_GOING = ARRIVALS | {"leave", "absent"}
#: How many sentences back "sees this" may reach for something that happened.
_REACH = 3


@dataclass(slots=True, eq=False)
class Beat:
    """An event in its place. `cues` holds, by person, the beat that says they saw or missed it."""

    sentence: int
    event: Event
    step: int = 0
    cues: dict[str, "Beat"] = field(default_factory=dict)


def arrange(sentences: Sequence[Sentence]) -> list[Beat]:
    """Every event in story time. A sentence with no event still has a beat, to be witnessed."""
    beats = _in_order(sentences)
    step = len(sentences)
    for beat in reversed(beats):
        # A flashback shows from the step of the sentence that it comes before.
        beat.step = step = min(step, beat.sentence)
    _mark_speech(beats)
    originals = _drop_restatements(beats, sentences)
    for at, beat in enumerate(beats):
        if beat.event.kind in _CUES or (beat.event.kind == "watch" and _looks_back(beats, at)):
            for person in beat.event.who or ("",):
                named = _named_targets(beats, at, person, sentences)
                for target in originals.get(beat.sentence) or named or _targets(beats, at, person):
                    target.cues[person] = beat
    return beats


def _in_order(sentences: Sequence[Sentence]) -> list[Beat]:
    beats: list[Beat] = []
    cursor = 0
    for number, sentence in enumerate(sentences, 1):
        for event in sentence.events or (Event("aside"),):
            if not event.when:
                cursor = len(beats)
            elif event.when != "then":
                cursor = _flashback(beats, number, event)
            beats.insert(cursor - _is_discovery(beats, cursor, event), Beat(number, event))
            cursor += 1
    return beats


def _is_discovery(beats: list[Beat], at: int, event: Event) -> bool:
    """ "Ann opens the tin. It contains nails": they were there when she opened it."""
    last = beats[at - 1].event if at else event
    told = event.kind in ("contain", "place") and event.goal == last.thing
    return told and last.kind in ("open", "look")


def _flashback(beats: list[Beat], number: int, event: Event) -> int:
    """Before the previous sentence, or further back if the doer had left by then."""
    at = len(beats)
    if event.when == "earlier":
        while at and beats[at - 1].sentence >= number - 1:
            at -= 1
    for back in range(at - 1, -1, -1):
        past = beats[back].event
        if past.kind in _COMING_AND_GOING and set(past.who) & set(event.who):
            if past.kind in ("leave", "go") and event.kind not in _COMING_AND_GOING:
                return back
            if event.when == "earlier":
                break
    return at


def _mark_speech(beats: list[Beat]) -> None:
    """ "Ann lies to Bo" and "Ann phones Bo" colour what she says just after, or just before."""
    for at, beat in enumerate(beats):
        frame = beat.event
        if frame.kind not in ("deceive", "call"):
            continue
        for near in (*beats[at + 1 : at + 3], *beats[max(0, at - 1) : at]):
            said = near.event
            if said.kind == "tell" and set(said.who) <= {*frame.who, *frame.others}:
                others = said.others or tuple(
                    p for p in (*frame.who, *frame.others) if p not in said.who
                )
                near.event = (
                    replace(said, lie=True, others=others)
                    if frame.kind == "deceive"
                    else replace(said, manner="private", others=others)
                )
                break


def _drop_restatements(beats: list[Beat], sentences: Sequence[Sentence]) -> dict[int, list[Beat]]:
    """A sentence that retells the last move is no new event. Gives what each one retold."""
    originals: dict[int, list[Beat]] = {}
    latest: dict[str | None, Beat] = {}
    for beat in beats:
        event = beat.event
        last = latest.get(event.thing)
        retold = last and last.sentence != beat.sentence and _retells(event, last.event)
        if last and retold and not sentences[beat.sentence - 1].stands_alone:
            originals[beat.sentence] = [last]
            beat.event = Event("aside")
        elif event.kind in HANDLING or event.kind == "place":
            latest[event.thing] = beat
    return originals


def _retells(event: Event, past: Event) -> bool:
    same = (event.kind, event.goal, event.others) == (past.kind, past.goal, past.others)
    return same and event.kind in HANDLING - {"act"} and set(event.who) <= set(past.who)


def _looks_back(beats: list[Beat], at: int) -> bool:
    """ "Ann watches" tells of what just happened, if nothing more does while she watches."""
    watchers = set(beats[at].event.who)
    for gap, beat in enumerate(beats[at + 1 : at + 12]):
        if beat.event.kind in HANDLING or (beat.event.kind in ("tell", "open") and gap < 2):
            return False
        if beat.event.kind in ARRIVALS and watchers & set(beat.event.who):
            break
    return at > 0


def _named_targets(
    beats: list[Beat], at: int, person: str, sentences: Sequence[Sentence]
) -> list[Beat]:
    """For "does not notice the storm": the recent sentence that has most of the cue's words."""
    cue = beats[at]
    own = sentences[cue.sentence - 1]
    if cue.event.others or any(
        event.kind in HAPPENINGS - {"act", "change"} for event in own.events
    ):
        return []
    recent = [
        b for b in beats[max(0, at - 20) : at + 4] if 0 <= cue.sentence - b.sentence <= _REACH
    ]
    if any(person in b.event.who and b.event.kind in ARRIVALS - {"at"} for b in recent):
        return []
    wanted = stems(own.text) - stems(person) - _PERCEIVING
    candidates = {b.sentence for b in recent if b.event.kind not in _CUES} - {cue.sentence}
    shared = {number: len(wanted & stems(sentences[number - 1].text)) for number in candidates}
    # An earlier sentence must share clearly more, to be meant in place of a later one.
    best = max(shared, key=lambda number: 2 * shared[number] + 3 * number, default=0)
    meant = [b for b in recent if b.sentence in (best, cue.sentence) and b.event.kind not in _CUES]
    meant = [b for b in meant if person not in b.event.who or b.event.kind in ("act", "change")]
    return meant if shared.get(best) and cue.event.manner != "all" else []


def _targets(beats: list[Beat], at: int, person: str) -> list[Beat]:
    """The beats that the cue at `at` speaks of: those of its own sentence, or the last before."""
    cue = beats[at]
    around = beats[max(0, at - 8) : at + 8]
    if alongside := [b for b in around if b.sentence == cue.sentence and _is_meant(b, cue, person)]:
        return alongside
    found: list[Beat] = []
    passed: list[Beat] = []
    arrived = False
    for beat in reversed(beats[max(0, at - 40) : at]):
        event = beat.event
        if person in event.who and event.kind in ARRIVALS and not found:
            arrived = True
        elif event.kind in _CUES or beat.sentence == cue.sentence:
            continue
        elif _out_of_reach(beat, cue, person, found, passed):
            break
        else:
            (found if _is_meant(beat, cue, person) else passed).append(beat)
    if arrived and cue.event.kind != "miss" and not cue.event.manner:
        # Someone who walks in and sees it sees what was done to a thing, but not where one went.
        found = [beat for beat in found if beat.event.kind in ("act", "change")]
    if not found and cue.event.others:
        return []
    # A happening that no reader took for an event is in a remark, which is seen or missed too.
    first = found[-1].sentence if found else passed[0].sentence if passed else 0
    remarks = (b for b in passed if b.event.kind in ("aside", "state") and b.sentence >= first)
    return [*found, *(beat for beat in remarks if person not in beat.event.who)]


def _is_meant(beat: Beat, cue: Beat, person: str) -> bool:
    """A happening by others; by the one named, in "does not notice Bo"."""
    doers, named = beat.event.who, cue.event.others if cue.event.kind == "miss" else ()
    by_named = not named or bool(set(named) & set(doers))
    return beat.event.kind in HAPPENINGS and person not in doers and by_named


def _out_of_reach(
    beat: Beat, cue: Beat, person: str, found: list[Beat], passed: list[Beat]
) -> bool:
    event = beat.event
    if person in event.who and event.kind in HAPPENINGS:
        return True
    if not found:
        return len({b.sentence for b in passed} - {beat.sentence}) >= _REACH
    # Opening, taking and putting are one deed; "all of this" is everything.
    same_deed = event.kind in ("take", "open") and event.who == found[-1].event.who
    return not (beat.sentence == found[-1].sentence or same_deed or cue.event.manner == "all")
