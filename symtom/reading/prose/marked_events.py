"""Turns the triggers and roles that the model marked into events."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from symtom import words
from symtom.events import Event, Kind, Manner
from symtom.phrasing import is_complete
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.entities import Entity, Mention, pick
from symtom.reading.prose.schema import ROLES, TRIGGERS
from symtom.words import table

#: A trigger this likely is an event; one above `FAINT` makes its sentence a guess.
LIKELY, FAINT = 0.42, 0.2
#: Kinds that mostly come to the same, so that doubt between them is no doubt.
_ALIKE = [
    table("at enter return go"), table("go leave"), table("put carry give"), table("put in find"),
    table("saw peeked spy"), table("open look see"), table("state act"), table("missed away"),
    table("take carry"),
]  # fmt: skip
_KINDS_OF = {
    "who": ("person",),
    "other": ("person",),
    "source": ("place", "container", "surface", "person", "thing"),
}
_LATER = 5
_QUOTABLE = table("tell whisper think label")
_BEING = table("is are was were be been being s remains remained stays stayed")
_SEEMING = _BEING | table("appears appeared seems seemed looks looked")
_AWAY = _BEING | table("away absent gone abroad absence")
_TRYING = table(
    "tast sniff smell tries tried try test check touch feel felt sip sipp drank bit rattl"
)
_HOLDING = table("contain contains contained containing holds held full filled inside")
_WHOLLY = table("all everything whole any none nothing anything entire every")
_BEFORE_NOW = table(
    "had d earlier before ago previous previously last yesterday already beforehand"
)


@dataclass(frozen=True)
class Marked:
    """What the model saw at a trigger word. It is `certain` enough to count, or only a doubt."""

    trigger: int
    kind: str
    roles: dict[str, list[Entity]]
    confidence: float
    certain: bool

    def names(self, role: str) -> tuple[str, ...]:
        return tuple(entity.name for entity in self.roles.get(role, ()))

    def one(self, role: str) -> str | None:
        return next(iter(self.names(role)), None)

    def kind_of(self, role: str) -> str:
        return next((entity.kind for entity in self.roles.get(role, ())), "")


def trigger_words(marks: Marks) -> dict[int, str]:
    """Each word that may be a trigger, with its likeliest kind."""
    found = np.flatnonzero(1 - marks.triggers[:, 0] > FAINT)
    kinds = {int(at): TRIGGERS[1 + int(marks.triggers[at, 1:].argmax())] for at in found}
    return {
        at: kind for at, kind in kinds.items() if kind in _QUOTABLE or not _is_quoted(marks, at)
    }


def _is_quoted(marks: Marks, at: int) -> bool:
    """What a character says they did is a claim, and no event."""
    line = marks.lines[at]
    quotes = [i for i, n in enumerate(marks.lines) if n == line and marks.word(i) == '"']
    return len(quotes) % 2 == 0 and sum(quote < at for quote in quotes) % 2 == 1


def marked(marks: Marks, at: int, kind: str, mentions: dict[int, Mention]) -> Marked:
    alike = set().union({kind}, *(group for group in _ALIKE if kind in group))
    confidence = float(sum(marks.triggers[at, TRIGGERS.index(other)] for other in alike))
    certain = bool(1 - marks.triggers[at, 0] > LIKELY)
    roles: dict[str, list[Entity]] = {}
    if kind == "in" and marks.word(at) in ("keeps", "kept", "keep"):
        kind = "put"  # Whoever keeps a thing somewhere knows that it is there.
    for role in ROLES[kind]:
        taken = [entity for filled in roles.values() for entity in filled]
        speech = kind in ("tell", "whisper", "think")
        fitting = {
            head: mention
            for head, mention in mentions.items()
            if _fits(kind, role, mention.entities[0].kind)
            and not (role == "other" and marks.word(mention.start - 2) == "without")
            and not (role == "source" and marks.lines[head] != marks.lines[at])
            and ((speech and role == "thing") or not set(mention.entities) <= set(taken))
        }
        several = role in ("who", "other") or (role == "thing" and kind in ("put", "in", "take"))
        roles[role], sure = pick(marks.pointer(role, at), fitting, several)
        minor = role == "source" or (role == "goal" and kind in ("enter", "return", "at"))
        confidence *= 1 if minor else sure
    return Marked(at, kind, roles, confidence if certain else float(marks.triggers[at, 0]), certain)


def _fits(kind: str, role: str, entity_kind: str) -> bool:
    if role in _KINDS_OF:
        return entity_kind in _KINDS_OF[role]
    if role == "thing":
        return entity_kind != "word" and (entity_kind != "topic" or kind in ("tell", "whisper"))
    if kind in ("at", "enter", "return", "go"):
        return entity_kind == "place"
    if kind == "state":
        return entity_kind == "word"
    return entity_kind != "topic" and (
        entity_kind != "word" or kind in ("tell", "whisper", "think")
    )


def _follows_before(marks: Marks, item: Marked) -> bool:
    """ "Before leaving" and "before she left" are not the first thing to happen."""
    return "before" in (marks.word(item.trigger - 1), marks.word(item.trigger - 2))


def in_order(marks: Marks, found: list[Marked]) -> list[Marked]:
    """A sentence's events as they happened: by how many of the others each comes after."""

    def after(item: Marked) -> int:
        total = 0
        for other in found:
            ahead, behind = (
                marks.pointer("before", other.trigger),
                marks.pointer("before", item.trigger),
            )
            lead = ahead[item.trigger] - ahead[-1] - behind[other.trigger] + behind[-1]
            lead += _LATER * (_follows_before(marks, item) - _follows_before(marks, other))
            total += bool(other is not item and lead + np.sign(item.trigger - other.trigger) > 0)
        return total

    return sorted(found, key=after)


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
        private = manner if event.others else ""
        if wording.item.kind_of("thing") == "topic":
            return Event(kind, event.who, event.thing, "about", others=event.others, manner=private)
        if not event.thing or (event.relation.startswith("is") and event.goal not in words.STATES):
            return Event(kind, event.who, others=event.others, manner=private)
        return replace(event, kind=kind, manner=private, lie=wording.trigger in ("lies", "lied"))

    return convert


def _cue(kind: Kind, manner: Manner = "") -> Callable[[Event, _Wording], Event]:
    def convert(event: Event, wording: _Wording) -> Event:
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
