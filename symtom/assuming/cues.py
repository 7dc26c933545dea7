"""Ties "sees this" and "does not notice" to what was seen or missed, however far back that is."""

from collections import defaultdict
from collections.abc import Sequence

from symtom.assuming.implying import announces, is_one_deed, tie_implied
from symtom.assuming.timeline import Assume, Beat, is_remark
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.assumptions import Refers
from symtom.language.sentences import Script


def tie(beats: Sequence[Beat], script: Script, assume: Assume) -> None:
    """Give each beat the cues that speak of it."""
    tie_implied(beats, script.cast)
    if not any(isinstance(beat.event, (e.Cue, e.Watch)) for beat in beats):
        return
    past, looking_back = _Past(beats, script), _watches_that_look_back(beats)
    for at, beat in enumerate(beats):
        if not isinstance(beat.event, e.Cue) and at not in looking_back:
            past.add(beat)
            continue
        for person in beat.event.who or ("",):
            targets = [one for one in past.meant(beat, person) if not _saw(one, beat, person)]
            numbers = tuple(sorted({target.sentence for target in targets} - {beat.sentence}))
            of, who = script.sentences[beat.sentence - 1].id, (person,) * bool(person)
            if not numbers or assume(Refers(who, numbers, sentence=beat.sentence, of=of)):
                for target in targets:
                    target.cues[person] = beat
                if isinstance(beat.event, e.Miss) and _walks_past(beats[at - 1], person, targets):
                    beats[at - 1].unobservant += (person,)


def _saw(target: Beat, cue: Beat, person: str) -> bool:
    """What someone has been said to see is not what they are later said to miss."""
    seen = target.cues.get(person)
    return isinstance(cue.event, e.Miss) and bool(seen and isinstance(seen.event, e.Notice))


def _walks_past(last: Beat, person: str, missed: Sequence[Beat]) -> bool:
    """ "Ann returns and does not notice": she overlooks what the deed left in view, too."""
    arrives = isinstance(last.event, e.Enter) and person in last.event.who
    return arrives and any(isinstance(beat.event, e.Handling) for beat in missed)


def _watches_that_look_back(beats: Sequence[Beat]) -> set[int]:
    """ "Ann watches" tells of what just happened, if nothing more does while she watches."""
    found: set[int] = set()
    waiting: dict[str, int] = {}
    for at, event in enumerate(beat.event for beat in beats):
        if isinstance(event, e.Watch) and at:
            waiting |= dict.fromkeys(event.who, at)
            found.add(at)
        elif isinstance(event, e.Handling | e.Tell | e.Unclose):
            found -= set(waiting.values())
            waiting.clear()
        elif isinstance(event, e.Arrival | e.Unwatch):
            waiting = {
                person: since for person, since in waiting.items() if person not in event.who
            }
    return found


def _is_meant(beat: Beat, cue: Beat, person: str) -> bool:
    """A happening by others; by the one named, in "does not notice Bo"."""
    doers, named = beat.event.who, cue.event.others if isinstance(cue.event, e.Miss) else ()
    by_named = not named or bool(set(named) & set(doers))
    return isinstance(beat.event, e.Happening) and person not in doers and by_named


def _goes_with(earlier: Beat, later: Beat, cue: Beat) -> bool:
    """Whoever is said not to hear of a deed did not see it done either."""
    unheard = isinstance(cue.event, e.Miss) and announces(later.event, earlier.event)
    return unheard or is_one_deed(earlier, later)


def _may_tell_of_a_happening(event: e.Event) -> bool:
    """A happening that no reader took for an event is in a remark, which is seen or missed too."""
    said = event.that if isinstance(event, e.Narrate) else None
    return isinstance(said, p.Is | p.Labelled | p.Open | p.Not | p.Feels) or isinstance(
        event, e.Aside | e.Gesture
    )


def _is_a_bygone_whisper(beat: Beat, cue: Beat, later: Sequence[Beat]) -> bool:
    """To see all of a deed is not to have heard what was said in private before it."""
    whispered = isinstance(beat.event, e.Tell) and beat.event.manner == "private"
    done = bool(later) and not isinstance(later[0].event, e.Tell)
    return whispered and done and isinstance(cue.event, e.Notice)


class _Past:
    """The story so far, as a cue looks back over it."""

    def __init__(self, beats: Sequence[Beat], script: Script) -> None:
        self._script = script
        self._by_sentence: dict[int, list[Beat]] = defaultdict(list)
        for beat in beats:
            self._by_sentence[beat.sentence].append(beat)
        #: Each happening or arrival with the remarks that follow it; the first entry has none.
        self._events: list[tuple[Beat | None, list[Beat]]] = [(None, [])]

    def add(self, beat: Beat) -> None:
        if isinstance(beat.event, e.Happening | e.Be):
            self._events.append((beat, []))
        elif is_remark(beat.event) and _may_tell_of_a_happening(beat.event):
            self._events[-1][1].append(beat)

    def meant(self, cue: Beat, person: str) -> list[Beat]:
        own = self._by_sentence[cue.sentence]
        if retold := [beat.retells for beat in own if beat.retells]:
            return retold[-1:]
        if referent := self._script.referents.get(cue.sentence):
            named = (b for b in (*self._by_sentence[referent], *own) if b is not cue)
            return [b for b in named if person not in b.event.who or isinstance(b.event, e.Do)]
        earlier = own[: own.index(cue)]
        so_far = (b for b in own if b.event.clause <= cue.event.clause or b in earlier)
        found = [b for b in so_far if _is_meant(b, cue, person)]
        if all(b not in earlier and isinstance(b.event, e.Enter | e.Leave) for b in found):
            # "Sees this before Bo leaves" is not about his leaving.
            found = self._before(cue, person) or found
        elif cue.event.manner == "all":
            found += self._before(cue, person)
        if found and all(_saw(b, cue, person) for b in found):
            return [b for b in own if _is_meant(b, cue, person)]
        return found

    def _before(self, cue: Beat, person: str) -> list[Beat]:
        """The last thing that others did since this person's own last action."""
        found: list[Beat] = []
        remarks: list[Beat] = []
        arrived, everything = False, cue.event.manner == "all"
        for beat, following in reversed(self._events):
            if not found or everything:
                remarks += following
            if not beat:
                break
            event = beat.event
            if person in event.who and isinstance(event, e.Arrival) and not found:
                arrived = True
            elif beat.sentence == cue.sentence:
                continue
            elif (person in event.who and isinstance(event, e.Happening)) or (
                found and not everything and not _goes_with(beat, found[-1], cue)
            ):
                break
            elif _is_meant(beat, cue, person) and not _is_a_bygone_whisper(beat, cue, found):
                found.append(beat)
        if arrived and not isinstance(cue.event, e.Miss) and not cue.event.manner:
            # Someone who walks in and sees it sees what was done to a thing, not where one went.
            found = [beat for beat in found if isinstance(beat.event, e.Do)]
        if not found and isinstance(cue.event, e.Address) and cue.event.others:
            return []
        remarks = [b for b in remarks if person not in b.event.who and b.sentence != cue.sentence]
        if not everything and all(isinstance(beat.event, e.Arrival) for beat in found):
            # "This" is more likely an untyped deed than the arrival before it.
            untyped = (b.event.that for b in remarks if isinstance(b.event, e.Narrate))
            found = [] if any(isinstance(that, p.Open) for that in untyped) else found
        if not found and not remarks and (last := self._events[-1][0]):
            there = isinstance(last.event, e.Be) and person not in last.event.who
            return [last] * (there and cue.event.manner == "secret")  # They see who is there.
        first = found[-1].sentence if found else max((b.sentence for b in remarks), default=0)
        return [*found, *(beat for beat in remarks if beat.sentence >= first)]
