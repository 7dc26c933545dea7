"""The plain reader: an exact grammar that accepts only what it matches in full."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, cast

from symtom import words
from symtom.events import HAPPENINGS, Event, Kind, When
from symtom.reading import phrases
from symtom.reading.forms import ASIDES, LEAD_INS, MANNERS
from symtom.reading.phrases import Tokens, several, tokenise
from symtom.reading.templates import Fields, Form, Slot, matches

Events = tuple[Event, ...]

_MAX_TOKENS = 160
_EVENT_FIELDS = {field.name for field in fields(Event)}
_RELATIONS = {
    **dict.fromkeys(["in", "inside", "inside of", "within", "at"], "in"),
    **dict.fromkeys(["on", "on top of", "upon"], "on"),
    **dict.fromkeys(["under", "underneath", "beneath"], "under"),
    "behind": "behind",
}
_DIRECTIONS = _RELATIONS | {"to": "in", "into": "in", "in to": "in", "onto": "on", "on to": "on"}
_MODIFIERS: dict[Tokens, Fields] = {
    **{tuple(text.split()): {} for text in ASIDES},
    **{tuple(text.split()): given for text, given in MANNERS.items()},
}
_MODIFIER_OPENINGS = {modifier[0] for modifier in _MODIFIERS}
_EMBEDDING = ("aside", "tell", "think", "miss", "witness")
#: Not to do one of these is to miss something, which is more than a non-event.
_PERCEIVING = words.table(
    "see notice know hear observe witness realise realize spot feel smell taste check watch"
)
#: "Takes the bus" is an idiom, but a thing can be on it.
_RIDDEN_IN = words.table("seat bus train taxi lift bath shower stairs")
_VANTAGES = words.table("window door doorway keyhole crack gap camera outside curtain hole fence")


@lru_cache(maxsize=20_000)
def parse(text: str) -> Events | None:
    """The events of a plain sentence, or None if it is not one.

    >>> parse("Bob left the key in the box.")[0].kind
    'move'
    >>> parse("Bob left the key in the box while nobody looked.") is None
    True
    """
    tokens = tokenise(text)
    if not 0 < len(tokens) <= _MAX_TOKENS:
        return None
    tokens, when = _without_lead_in(tokens)
    events = clause(tokens) or _joined(tokens)
    if not events or not when:
        return events
    rest: When = "then"
    return tuple(replace(e, when=rest if at else when) for at, e in enumerate(events))


def _without_lead_in(tokens: Tokens) -> tuple[Tokens, When]:
    if tokens[-1] == "earlier":
        return tokens[:-1], "earlier"
    for length in range(min(5, len(tokens) - 1), 0, -1):
        when = LEAD_INS.get(" ".join(tokens[:length]).lower())
        if when is not None:
            return tokens[length + (tokens[length] == ",") :], cast(When, when)
    return tokens, ""


def _without_modifiers(tokens: Tokens) -> tuple[Tokens, Fields]:
    kept: list[str] = []
    found: Fields = {}
    at = 0
    while at < len(tokens):
        for modifier, given in (
            _MODIFIERS.items() if tokens[at].lower() in _MODIFIER_OPENINGS else ()
        ):
            if tuple(token.lower() for token in tokens[at : at + len(modifier)]) == modifier:
                found |= given
                at += len(modifier)
                break
        else:
            if kept or tokens[at] != ",":
                kept.append(tokens[at])
            at += 1
    return tuple(kept[:-1] if kept[-1:] == [","] else kept), found


@lru_cache(maxsize=20_000)
def clause(tokens: Tokens) -> Events | None:
    tokens, modifiers = _without_modifiers(tokens)
    for form, filled in matches(tokens, SLOTS) if tokens else ():
        if events := _build(form, filled | form.fixed | modifiers):
            return events
    return None


def _joined(tokens: Tokens) -> Events | None:
    """Two clauses joined by "and"; the second may share the first one's subject and object."""
    for at in (at for at, token in enumerate(tokens) if token in ("and", ";") and at > 1):
        first, rest = clause(tokens[:at]), tokens[at + 1 :]
        # After "says that ...", a second clause may be part of what is said.
        if not first or (tokens[at] == "and" and first[-1].kind in _EMBEDDING):
            continue
        last = first[-1]
        if last.kind in ("take", "find") and last.thing and rest[1:2] in (("it",), ("them",)):
            rest = (rest[0], "the", *last.thing.split(), *rest[2:])
        subject = tokenise(" and ".join(_spelled(person) for person in last.who))
        for second in (rest, (*subject, *rest)) if subject else (rest,):
            if events := clause(second) or _joined(second):
                return first + events
        return None
    return None


def _spelled(person: str) -> str:
    return person if words.is_proper(person) else f"the {person}"


def _build(form: Form, filled: Fields) -> Events:
    kind = form.kinds[0]
    if kind in ("move", "contain"):
        filled.setdefault("relation", "in")
    if kind == "change":
        filled.setdefault("goal", words.STATES.get(filled.get("word", "")))
    if kind == "act" and words.stem(filled["word"]) != "chang" and "goal" not in filled:
        filled["goal"] = filled["word"]
    if kind == "tell" and filled.get("manner") == "secret":
        filled["manner"] = "private"
    given = {name: value for name, value in filled.items() if name in _EVENT_FIELDS}
    events = [
        Event(cast(Kind, kind), **(given | {"thing": thing} if thing else given))
        for thing in filled.get("things", (None,))
    ]
    later = (Event(cast(Kind, k), given["who"], manner=events[0].manner) for k in form.kinds[1:])
    room = [Event("place", (), given["goal"], "in", filled["room"])] if "room" in filled else []
    return (*filled.get("seen", ()), *room, *events, *later)


def _claim(tokens: Tokens) -> Fields | None:
    """What is said or thought: where someone or something is, or its state."""
    for attempt in (tokens, ("the", *tokens)):
        match clause(attempt):
            case (Event(kind="place" | "contain" | "state") as said,):
                return {"thing": said.thing, "relation": said.relation, "goal": said.goal}
            case (Event(kind="at", who=(person,), goal=str(place)),):
                return {"thing": person, "relation": "in", "goal": place}
    return None


def _quoted_claim(tokens: Tokens) -> Fields | None:
    text = phrases.quotation(tokens)
    return _claim(tokenise(text)) if text else None


def _seen(tokens: Tokens) -> Fields | None:
    """What someone sees happen. It is an event itself, unless the story has just told it."""
    events = clause(tokens)
    return {"seen": events} if events and all(e.kind in HAPPENINGS for e in events) else None


def _action(tokens: Tokens) -> Fields | None:
    """Something not done: any plain action, or a verb and its object."""
    done = "and" not in tokens and clause(("Someone_", *tokens))
    simple = tokens[0].isalpha() and (len(tokens) == 1 or phrases.noun_phrase(tokens[1:]))
    return {} if (done or simple) and tokens[0] not in _PERCEIVING else None


def _watching(tokens: Tokens) -> Fields | None:
    events = clause(tokens)
    return {} if events and events[0].kind in ("watch", "spot") else None


def _vantage(tokens: Tokens) -> Fields | None:
    rest = tokens[2:] if tokens[:2] == ("from", "behind") else tokens[1:]
    spot = rest == ("outside",) or phrases.noun_phrase(rest)
    known = tokens[0] in ("through", "from") or (
        tokens[0] in ("at", "on") and tokens[-1] in _VANTAGES
    )
    return {} if spot and known else None


def _goal(tokens: Tokens) -> str | None:
    if tokens[0] == "the" and tokens[-1] in _RIDDEN_IN:
        return phrases.noun_phrase(tokens)
    return tokens[0] if tokens in (("outside",), ("home",), ("indoors",)) else phrases.thing(tokens)


def _clearly_a_person(tokens: Tokens) -> str | None:
    found = phrases.person(tokens)
    return found if found and words.names_a_person(found) else None


def _of_kind(nouns: Iterable[str]) -> Callable[[Tokens], str | None]:
    def parse(tokens: Tokens) -> str | None:
        found = phrases.thing(tokens)
        return found if found and words.head(found) in nouns else None

    return parse


def _slot(field: str | None, parse: Callable[[Tokens], Any]) -> Slot:
    """A slot that fills `field`; without one, the phrase must be there but is not kept."""

    def fill(tokens: Tokens) -> Fields | None:
        value = parse(tokens)
        return None if not value else {field: value} if field else {}

    return fill


def _state(tokens: Tokens) -> str | None:
    return tokens[0].lower() if len(tokens) == 1 and tokens[0].lower() in words.STATES else None


def _state_verb(tokens: Tokens) -> str | None:
    verb = _state(tokens)
    acts = verb and (verb.endswith(("s", "ed")) or verb in ("broke", "lit", "lock", "unlock"))
    return words.STATES[verb] if verb and acts else None


def _triple(tokens: Tokens) -> Fields | None:
    parts = [phrases.quotation([token]) for token in tokens]
    fits = len(parts) == 3 and all(parts)
    return dict(zip(("thing", "relation", "goal"), parts, strict=True)) if fits else None


SLOTS: dict[str, Slot] = {
    "who": _slot("who", several(phrases.person)),
    "names": _slot("who", several(phrases.name)),
    "others": _slot("others", several(phrases.person)),
    "people": _slot("who", several(_clearly_a_person)),
    "other_people": _slot("others", several(_clearly_a_person)),
    "anyone": _slot("goal", phrases.person),
    "person": _slot("goal", _clearly_a_person),
    "thing": _slot("thing", phrases.thing),
    "whole": _slot("thing", lambda tokens: "of" not in tokens and phrases.thing(tokens)),
    "things": _slot("things", several(phrases.thing)),
    "goal": _slot("goal", _goal),
    "place": _slot("goal", _of_kind(words.PLACES)),
    "room": _slot("room", phrases.thing),
    "container": _slot("goal", _of_kind(words.CONTAINERS)),
    "package": _slot("thing", _of_kind(words.CONTAINERS | words.PACKAGES)),
    "source": _slot("source", phrases.thing),
    "relation": _slot("relation", lambda tokens: _RELATIONS.get(" ".join(tokens).lower())),
    "to": _slot("relation", lambda tokens: _DIRECTIONS.get(" ".join(tokens).lower())),
    "state": _slot("goal", _state),
    "state_verb": _slot("goal", _state_verb),
    "text": _slot("goal", lambda tokens: phrases.quotation(tokens) or phrases.noun_phrase(tokens)),
    "quote": _slot("goal", phrases.quotation),
    "topic": _slot("thing", phrases.topic),
    "claim": _claim,
    "quoted_claim": _quoted_claim,
    "seen": _seen,
    "triple": _triple,
    "_thing": _slot(None, phrases.noun_phrase),
    "_place": _slot(None, _of_kind(words.PLACES)),
    "_people": _slot(None, several(phrases.person)),
    "_duration": _slot(None, lambda tokens: len(tokens) == 2 and "minute" in tokens[1].lower()),
    "_action": _action,
    "_watching": _watching,
    "_vantage": _vantage,
}
