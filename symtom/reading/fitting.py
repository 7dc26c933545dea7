"""Checks each event against the kinds of its entities, and makes of it what they allow."""

from collections.abc import Mapping
from dataclasses import replace

from symtom import words
from symtom.events import ARRIVALS, HAPPENINGS, EntityKind, Event, Sentence
from symtom.words import head

Cast = Mapping[str, EntityKind]


class Fitter:
    """Fits a story's sentences, in order."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        #: The container last spoken of, which "the label" is on.
        self._container: str | None = None
        self._in_flashback = False
        #: The event that last put each thing somewhere.
        self._placings: dict[str | None, Event] = {}

    def fit(self, sentence: Sentence) -> Sentence:
        """A plain sentence that makes no sense ("Bob leaves the key") comes back unread."""
        events = (step for event in sentence.events for step in self._steps(self._timed(event)))
        fitted = [event and self._fit(event) for event in events]
        kept = tuple(filter(None, fitted))
        if len(kept) < len(fitted) and sentence.reader in ("plain", "user"):
            note = "it does not fit the people, places and things of the story"
            return Sentence(sentence.text, (), sentence.reader, "unread", 0.0, note)
        return replace(sentence, events=kept)

    def _timed(self, event: Event) -> Event:
        """Keep only the times that open a flashback or go on with one."""
        when = event.when
        if when == "had":
            when = "earlier" if event.kind in HAPPENINGS and not self._in_flashback else "then"
        if when == "then" and not self._in_flashback:
            when = ""
        self._in_flashback = bool(when)
        return event if when == event.when else replace(event, when=when)

    def _steps(self, event: Event) -> list[Event | None]:
        """A swap is two moves; or, with something new, a taking and a move."""
        if event.kind != "swap":
            return [event]
        one, other = self._placings.get(event.thing), self._placings.get(event.goal)
        if not one or not one.goal:
            return [None]
        out = replace(event, kind="take", goal=None)
        if other and other.goal:
            out = replace(event, kind="move", relation=other.relation, goal=other.goal)
        return [
            out,
            replace(event, kind="move", thing=event.goal, relation=one.relation, goal=one.goal),
        ]

    def _fit(self, event: Event) -> Event | None:
        cast = self._cast
        if event.kind in ("see", "label") and not event.thing:
            return replace(event, thing=self._container) if self._container else None
        containers = (name for name in event.entities() if cast.get(name) == "container")
        self._container = next(containers, self._container)
        if event.kind in ("place", "contain", "move", "find", "take"):
            self._placings[event.thing] = event
        travels = event.kind in ARRIVALS or event.kind == "leave"
        return _fit_travel(event, cast) if travels else _fit_handling(event, cast)


def _fit_travel(event: Event, cast: Cast) -> Event | None:
    if event.kind == "at" and cast[event.who[0]] != "person":
        return (
            Event("place", (), event.who[0], "in", event.goal, when=event.when)
            if event.goal
            else None
        )
    if event.goal and cast[event.goal] != "place":
        # Going to the basket is a walk within the room.
        return Event("aside", event.who) if event.kind == "go" else replace(event, goal=None)
    return None if event.source and cast[event.source] != "place" else event


def _fit_handling(event: Event, cast: Cast) -> Event:
    kind, thing, goal = event.kind, event.thing or "", event.goal or ""
    thing_is, goal_is = cast.get(thing), cast.get(goal) if event.goal_is_entity else None
    if kind in ("move", "change", "act") and (
        whole := _whole(goal if kind == "move" else thing, cast)
    ):
        return Event("act", event.who, whole, when=event.when)
    if kind in ("place", "contain") and thing_is == "person" and goal_is == "place":
        return (
            Event("absent", (thing,))
            if event.relation == "not in"
            else Event("at", (thing,), goal=goal)
        )
    if kind in ("see", "find", "test") and thing_is == "person" and not goal:
        return Event("spot", event.who, others=(thing,))
    if kind == "see" and not thing_is:
        return Event("aside", event.who)
    if kind == "move" and goal_is == "person" and event.who:
        return Event("give", event.who, thing, others=(goal,), manner=event.manner, when=event.when)
    if kind == "carry" and goal and goal_is != "place":
        return _fit_handling(replace(event, kind="move", relation="in"), cast)
    if event.relation == "in" and goal_is == "surface" and head(goal) in words.SURFACES:
        return replace(event, relation="on", kind="place" if kind == "contain" else kind)
    return event


def _whole(part: str, cast: Cast) -> str | None:
    """The thing whose part this is: "the lid of the pot", "the pot's lid"."""
    if not part or head(part) in words.CONTAINERS | words.SURFACES | words.PLACES:
        return None
    wholes = (part.partition(" of the ")[2], part.partition("'s ")[0])
    return next((whole for whole in wholes if whole != part and cast.get(whole) == "thing"), None)
