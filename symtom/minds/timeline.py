"""Puts events in the order in which they happened, and ties "sees this" to what was seen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from symtom.events import ARRIVALS, HANDLING, HAPPENINGS, Event, Sentence

_CUES = ("witness", "miss")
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
                for target in originals.get(beat.sentence) or _targets(beats, at, person):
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
            beats.insert(cursor, Beat(number, event))
            cursor += 1
    return beats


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
    for beat in beats[at + 1 : at + 12]:
        if beat.event.kind in HANDLING or beat.event.kind in ("tell", "open"):
            return False
        if beat.event.kind in ARRIVALS and watchers & set(beat.event.who):
            break
    return at > 0


def _targets(beats: list[Beat], at: int, person: str) -> list[Beat]:
    """The beats that the cue at `at` speaks of."""
    cue = beats[at]

    def by_others(beat: Beat) -> bool:
        doers = beat.event.who
        named = (
            not cue.event.others or cue.event.kind == "watch" or set(cue.event.others) & set(doers)
        )
        return beat.event.kind in HAPPENINGS and person not in doers and bool(named)

    around = beats[max(0, at - 8) : at + 8]
    if alongside := [b for b in around if b.sentence == cue.sentence and by_others(b)]:
        return alongside
    found: list[Beat] = []
    passed: list[Beat] = []
    for beat in reversed(beats[max(0, at - 40) : at]):
        event = beat.event
        if event.kind in _CUES:
            continue
        if person in event.who and event.kind in HAPPENINGS and beat.sentence != cue.sentence:
            if (
                found
                or event.kind in HANDLING
                or cue.event.kind == "watch"
                or event.kind not in ARRIVALS
            ):
                break
        if found and beat.sentence != found[-1].sentence and not _continues(cue, beat, found):
            break
        if not found and len({b.sentence for b in passed} - {beat.sentence}) >= _REACH:
            break
        (found if by_others(beat) else passed).append(beat)
    remarks = [
        b for b in passed if b.event.kind in ("aside", "state") and b.sentence != cue.sentence
    ]
    if found:
        return found + [b for b in remarks if b.sentence >= found[-1].sentence]
    last = [b for b in passed if b.sentence != cue.sentence and not cue.event.others][:1]
    return [
        b for b in passed if last and b.sentence == last[0].sentence and person not in b.event.who
    ]


def _continues(cue: Beat, beat: Beat, found: list[Beat]) -> bool:
    """Whether "this" reaches back to `beat` too: opening, taking and putting are one deed."""
    if cue.event.manner == "all":
        return True
    return beat.event.kind in ("take", "open") and beat.event.who == found[-1].event.who
