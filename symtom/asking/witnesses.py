"""Who saw each event, who missed it, and why."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from math import ceil
from operator import attrgetter
from typing import Literal

from symtom.assuming.story import Story
from symtom.assuming.world import Whereabouts
from symtom.language.events import Ask, Event, Narrate, Tell
from symtom.language.propositions import Feels, Not, Thinks, Trusts, Wants
from symtom.minds.edges import delivery_slot
from symtom.minds.limits import Limits
from symtom.minds.percepts import Percept
from symtom.phrasing.notes import there

Role = Literal["saw", "heard", "peeked", "missed"]


@dataclass(frozen=True, slots=True)
class Witness:
    """One person's part in an event. `path` connects them to it in the world graph, if any does."""

    person: str
    role: Role
    reason: str
    path: tuple[str, ...] = ()


class Witnesses:
    """The witnesses of a played story, worked out sentence by sentence when asked for."""

    def __init__(self, story: Story) -> None:
        self._minds, self._stage = story.minds, (stage := story.stage)
        self._limited = {p for p in story.people if Limits(p, story.minds[()]).any}
        self._times = story.times
        self._percepts: dict[int, list[Percept]] = defaultdict(list)
        for percept in stage.history:
            if percept.own:
                self._percepts[percept.time].append(percept)

    def shown_from(self, sentence: int) -> int:
        """The step at which a sentence takes effect: its own, unless it is a flashback."""
        return ceil(self._stage.beats[self._times(sentence)[0]].step)

    def of(self, sentence: int, people: tuple[str, ...]) -> list[tuple[Event, list[Witness]]]:
        """Each event of a sentence, with every person's part in it."""
        return [
            (self._stage.beats[time].event, [self.part(person, time) for person in people])
            for time in self._times(sentence)
        ]

    def part(self, person: str, time: int) -> Witness:
        """A person's part in the event at a time of the story."""
        stage = self._stage
        beat, site = stage.beats[time], stage.sites[time]
        event, cue = beat.event, beat.cues.get(person) or beat.cues.get("")
        states = stage.world.whereabouts.get(person, [])
        at = bisect_right(states, time, key=attrgetter("time"))
        state = states[at - 1] if at else None
        audiences = [percept.audience for percept in self._percepts[time]]
        if not any(person in audience for audience in audiences):
            says = f"sentence {cue.sentence} says so" if cue else None
            if cue and cue.sentence == beat.sentence:  # This may be a what-if, and not the text.
                says = "the sentence is read that way"
            return Witness(person, "missed", says or _why_missed(event, state, site, at > 1))
        if person in self._limited and not self._minds[person,].lived(time):
            lost = any(b.percept.reach == time for b in self._minds[()].ever(delivery_slot(person)))
            sense = "see" if not isinstance(event, Tell) else "read" if event.message else "hear"
            return Witness(person, "missed", "never got it" if lost else f"could not {sense} it")
        if _is_private(event) and isinstance(event, Narrate):
            return Witness(person, "saw", "it is in their own mind")
        if isinstance(event, Tell) and person in (*event.blind, *event.relay):
            how = "got a blind copy" if person in event.blind else "had it forwarded"
            return Witness(person, "heard", "forwarded it" if (person,) == event.relay[:1] else how)
        if all(person not in audience.shared for audience in audiences) and person not in event.who:
            says = f", as sentence {cue.sentence} says" if cue else ""
            return Witness(person, "peeked", f"was watching, unknown to the others{says}")
        spoken = isinstance(event, Tell | Ask)
        role: Role = "heard" if spoken and person not in event.who else "saw"
        part = event.that if isinstance(event, Narrate) else event
        links = (person, site, getattr(part, "goal", ""), getattr(part, "thing", ""))
        path = tuple(dict.fromkeys(filter(None, links))) if site else ()
        if person in (*event.who, *getattr(event, "others", ())):
            return Witness(person, role, "took part", path)
        place = state.place if state else None
        return Witness(person, role, f"was {there(place or site)}", path)


def _is_private(event: Event) -> bool:
    said = event.that if isinstance(event, Narrate) else None
    said = said.that if isinstance(said, Not) else said
    return isinstance(said, Thinks | Wants | Trusts) or type(said) is Feels


def _why_missed(event: Event, state: Whereabouts | None, site: str | None, before: bool) -> str:
    if _is_private(event):
        return "it is in someone else's mind"
    if isinstance(event, Narrate) and event.manner:
        return "nobody perceives it"
    if isinstance(event, Tell) and event.relay:
        return "had no part in the forwarding"
    within_earshot = state and state.place == site and state.attentive
    if isinstance(event, Tell) and (event.manner == "private" or within_earshot):
        return "was not told"
    if not site:
        return "had no way to see it"
    if not state:
        return "was not there yet"
    since = f" since sentence {state.sentence}" if state.sentence else ""
    if state.place is None:
        return f"left at sentence {state.sentence}" if before else "was away"
    if state.place != site:
        return f"was {there(state.place)}{since}"
    if not state.attentive:
        return f"was not paying attention{since}"
    return "could not see it" if event.manner != "secret" else "did not see it done in secret"
