"""Who saw each event, who missed it, and why."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from symtom.events import Event
from symtom.minds.background import UNNAMED
from symtom.minds.percepts import Percept
from symtom.minds.stage import Stage
from symtom.minds.world import Whereabouts
from symtom.phrasing import the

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

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._times: dict[int, list[int]] = defaultdict(list)
        self._percepts: dict[int, list[Percept]] = defaultdict(list)
        for time, beat in enumerate(stage.beats):
            self._times[beat.sentence].append(time)
        for percept in stage.history:
            if percept.own:
                self._percepts[percept.time].append(percept)

    def shown_from(self, sentence: int) -> int:
        """The step at which a sentence takes effect: its own, unless it is a flashback."""
        return self._stage.beats[self._times[sentence][0]].step

    def of(self, sentence: int, people: tuple[str, ...]) -> list[tuple[Event, list[Witness]]]:
        """Each event of a sentence, with every person's part in it."""
        return [
            (self._stage.beats[time].event, [self.part(person, time) for person in people])
            for time in self._times[sentence]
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
            return Witness(
                person, "missed", says or _why_missed(event, state, site, states[: at - 1])
            )
        if all(person not in audience.shared for audience in audiences) and person not in event.who:
            says = f", as sentence {cue.sentence} says" if cue else ""
            return Witness(person, "peeked", f"was watching, unknown to the others{says}")
        role: Role = "heard" if event.kind == "tell" and person not in event.who else "saw"
        goal = event.goal if event.goal_is_entity and event.kind != "tell" else None
        path = tuple(dict.fromkeys(filter(None, (person, site, goal, event.thing)))) if site else ()
        if person in (*event.who, *event.others):
            return Witness(person, role, "took part", path)
        place = state.place if state else None
        return Witness(person, role, f"was {_at(place or site)}", path)


def _at(place: str | None) -> str:
    return f"in {the(place)}" if place and place != UNNAMED else "there"


def _why_missed(
    event: Event, state: Whereabouts | None, site: str | None, before: list[Whereabouts]
) -> str:
    within_earshot = state and state.place == site and state.attentive
    if event.kind == "tell" and (event.manner == "private" or within_earshot):
        return "was not told"
    if not site:
        return "had no way to see it"
    if not state:
        return "was not there yet"
    since = f" since sentence {state.sentence}" if state.sentence else ""
    if state.place is None:
        return f"left at sentence {state.sentence}" if before else "was away"
    if state.place != site:
        return f"was {_at(state.place)}{since}"
    if not state.attentive:
        return f"was not paying attention{since}"
    return "could not see it" if event.manner != "secret" else "did not see it done in secret"
