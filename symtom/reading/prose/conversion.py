"""Turns a marked trigger and its roles into events."""

from collections.abc import Callable
from dataclasses import replace

from symtom import words
from symtom.events import Event, Kind, Manner
from symtom.phrasing import is_complete
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.triggers import Marked
from symtom.words import table

_BEING = table("is are was were be been being s remains remained stays stayed")
_SEEMING = _BEING | table("appears appeared seems seemed looks looked")
_AWAY = _BEING | table("away absent gone abroad absence")
_TRYING = table(
    "tast sniff smell tries tried try test check touch feel felt sip sipp drank bit rattl"
)
_HOLDING = table("contain contains contained containing holds held full filled inside")
_COVERTLY = table("covertly secretly unnoticed unseen unbeknownst stealthily surreptitiously")
_WHOLLY = table("all everything whole any none nothing anything entire every")
_BEFORE_NOW = table(
    "had d earlier before ago previous previously last yesterday already beforehand"
)


class _Wording:
    """The few things that are read off the words themselves."""

    def __init__(self, marks: Marks, item: Marked) -> None:
        self.marks, self.item = marks, item
        line = marks.lines[item.trigger]
        self.trigger = marks.word(item.trigger)
        self.sentence = [marks.word(at) for at, n in enumerate(marks.lines) if n == line]
        self.after = {marks.word(item.trigger + gap) for gap in range(1, 4)}
        self.nearby = {marks.word(at) for at in range(item.trigger - 3, item.trigger + 2)}

    def relation(self) -> str:
        goal = self.item.one("goal") or ""
        kind = self.item.kind_of("goal")
        if kind == "word":
            return "is not" if {"not", "t", "longer"} & set(self.before(goal)) else "is"
        before = self.before(words.key(goal)[0]) if goal else []
        for preposition, relation in (
            ("under", "under"),
            ("beneath", "under"),
            ("behind", "behind"),
        ):
            if preposition in before and kind != "place":
                return relation
        return {"surface": "on", "person": "with"}.get(kind, "in") if goal else ""

    def before(self, word: str, count: int = 2) -> list[str]:
        at = self.sentence.index(word) if word in self.sentence else 0
        return self.sentence[max(0, at - count) : at]


def _simple(kind: Kind, manner: Manner = "") -> Callable[[Event, _Wording], Event]:
    return lambda event, _: Event(kind, event.who, event.thing, manner=manner, others=event.others)


def _travel(kind: Kind) -> Callable[[Event, _Wording], Event]:
    def convert(event: Event, wording: _Wording) -> Event:
        if kind == "leave" or (kind == "go" and not event.goal):
            before = wording.marks.word(wording.item.trigger - 1)
            stative = before in _BEING - {"s"} and not wording.trigger.endswith("ed")
            away = wording.trigger in _AWAY or stative
            source = event.source if wording.item.kind_of("source") == "place" else None
            return Event("absent", event.who) if away else Event("leave", event.who, source=source)
        return Event(kind, event.who, goal=event.goal)

    return convert


def _narration(event: Event, wording: _Wording) -> Event:
    new = not wording.item.roles["thing"] or not wording.item.roles["thing"][0].definite
    holds = event.relation == "in" and (new or wording.trigger in _HOLDING)
    return replace(
        event, kind="contain" if holds and wording.item.kind_of("goal") == "container" else "place"
    )


def _putting(event: Event, wording: _Wording) -> Event:
    left_alone = (
        wording.trigger in ("leaves", "left", "leaving") and {"there", "where"} & wording.after
    )
    return Event("aside", event.who) if left_alone else replace(event, kind="move")


def _state(event: Event, wording: _Wording) -> Event:
    word = event.goal or wording.trigger
    copula = not _BEING.isdisjoint(wording.before(word, 3)) and "by" not in wording.sentence
    described = wording.trigger in _SEEMING or copula
    if word not in words.STATES:
        return Event("aside") if described else Event("act", event.who, event.thing, goal=word)
    kind: Kind = "state" if described or event.relation == "is not" else "change"
    who = event.who if kind == "change" else ()
    return Event(kind, who, event.thing, event.relation or "is", words.STATES[word])


def _speech(kind: Kind, manner: Manner = "") -> Callable[[Event, _Wording], Event]:
    def convert(event: Event, wording: _Wording) -> Event:
        if manner and not event.others and event.who[1:]:
            event = replace(event, who=event.who[:1], others=event.who[1:])  # They confer.
        private = manner if event.others else ""
        if event.thing == "I" and event.who:
            event = replace(event, thing=event.who[0])
        if wording.item.kind_of("thing") == "topic":
            return Event(kind, event.who, event.thing, "about", others=event.others, manner=private)
        if not event.thing or (event.relation.startswith("is") and event.goal not in words.STATES):
            return Event(kind, event.who, others=event.others, manner=private)
        return replace(event, kind=kind, manner=private, lie=wording.trigger in ("lies", "lied"))

    return convert


def _cue(kind: Kind, manner: Manner = "") -> Callable[[Event, _Wording], Event]:
    def convert(event: Event, wording: _Wording) -> Event:
        covert = kind == "witness" and not _COVERTLY.isdisjoint(wording.sentence)
        if covert:
            return Event(kind, event.who, manner="secret")
        return Event(kind, event.who, manner="all" if wording.after & _WHOLLY else manner)

    return convert


_CONVERSIONS: dict[str, Callable[[Event, _Wording], Event]] = {
    "at": _travel("at"),
    "enter": _travel("enter"),
    "return": _travel("return"),
    "go": _travel("go"),
    "leave": _travel("leave"),
    "alone": _simple("alone"),
    "in": _narration,
    "put": _putting,
    "take": lambda e, _: replace(e, kind="take"),
    "give": _simple("give"),
    "carry": lambda e, _: replace(
        e, kind="carry" if e.who else "move", relation="" if e.who else "in"
    ),
    "find": lambda e, _: replace(e, kind="find"),
    "open": _simple("open"),
    "look": _simple("look"),
    "close": _simple("close"),
    "see": lambda e, wording: Event(
        "test" if words.stem(wording.trigger) in _TRYING else "see", e.who, e.thing
    ),
    "label": lambda e, _: Event("label", thing=e.goal, goal=e.thing),
    "clear": lambda e, _: Event("state", (), e.thing, "is", "transparent"),
    "unopened": _simple("unopened"),
    "state": _state,
    "act": lambda e, wording: Event("act", e.who, e.thing, goal=wording.trigger),
    "tell": _speech("tell"),
    "whisper": _speech("tell", "private"),
    "think": _speech("think"),
    "spy": _simple("watch", "secret"),
    "peeked": _cue("witness", "secret"),
    "saw": _cue("witness"),
    "missed": _cue("miss"),
    "away": _simple("distract"),
    "wake": _simple("wake"),
    "spot": _simple("spot"),
}


def events_of(marks: Marks, item: Marked) -> list[Event]:
    """The events that a mark stands for: one a thing, or none if a needed role is empty."""
    wording = _Wording(marks, item)
    events = []
    for thing in item.names("thing") or (None,):
        roles = Event(
            "aside", item.names("who"), thing, wording.relation(), item.one("goal"),
            item.one("source"), item.names("other"),
        )  # fmt: skip
        event = _CONVERSIONS[item.kind](roles, wording)
        if event.kind in ("move", "take") and "secretly" in wording.nearby and event.who:
            event = replace(event, manner="secret")
        if marks.flashbacks[item.trigger] > 0.5 and _BEFORE_NOW & set(wording.sentence):
            event = replace(event, when="had")
        events.append(event)
    return [event for event in events if is_complete(event)]
