"""The plain reader: an exact grammar that accepts only what it matches in full."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import cast

from symtom import conditions, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import EACH
from symtom.phrasing import the
from symtom.phrasing.sentences import KEPT
from symtom.reading import clauses, phrases, talk
from symtom.reading.forms import BENCHMARK_LEAD_INS, FORMS
from symtom.reading.phrases import Tokens, several, tokenise
from symtom.reading.slots import slots
from symtom.reading.templates import Fields, Grammar
from symtom.reading.turns import turn
from symtom.reading.wording import LEAD_INS, MACROS, UNPERCEIVED

Events = tuple[e.Event, ...]

_MAX_TOKENS = 160
#: How many times "thinks that" and the like may nest.
_DEEPEST = 12
_GRAMMAR = Grammar(FORMS, MACROS)
_LEAD_INS = LEAD_INS | BENCHMARK_LEAD_INS
_UNPERCEIVED = [f"{opening} " for opening in UNPERCEIVED]
_KEPT = re.compile(rf'(?i){KEPT}: "([^"]+)"\.?')
#: After "says that ...", a second clause may be part of what is said.
_EMBEDDING = e.Aside | e.Tell | e.Cue | e.Ask
#: "A week later", "ten minutes later".
_SPANS = {
    span + s for span in words.table("second minute hour day week month year") for s in ("", "s")
}
_EXCEPTING = (("except",), ("but",), ("apart", "from"), ("except", "for"))


@lru_cache(maxsize=20_000)
def parse(text: str) -> Events | None:
    """The events of a plain sentence, or None if it is not one.

    >>> parse("Bob left the key in the box.")
    (Put(who=('Bob',), thing='key', relation='in', goal='box'),)
    >>> parse("Bob left the key in the box while nobody looked.") is None
    True
    """
    if kept := _KEPT.fullmatch(text):
        return (e.Narrate(that=p.Open(kept[1])),)
    if said := turn(text):
        return talk.events(said, parse, _FILLERS.claim)
    tokens = tokenise(text)
    if not 0 < len(tokens) <= _MAX_TOKENS or tokens.count("that") > _DEEPEST:
        return None
    tokens, when = _without_lead_in(tokens)
    opening = " ".join(tokens[:4]).lower()
    unperceived = next((u.count(" ") for u in filter(opening.startswith, _UNPERCEIVED)), 0)
    events = clause(tokens[unperceived:]) or _joined(tokens[unperceived:])
    if events and unperceived:
        events = tuple(map(_unperceived, events))
    if not events or not when:
        return events
    return tuple(event.but(when="then" if at else when) for at, event in enumerate(events))


@lru_cache(maxsize=20_000)
def is_plain(text: str) -> bool:
    """Whether a text is a plain sentence that the grammar is sure of."""
    return bool((events := parse(text)) and is_sure(events))


def is_sure(events: Events) -> bool:
    """Whether the grammar knows what the words mean, and not just how they fit together."""
    if turns := [event for event in events if isinstance(event, e.Turn)]:
        return not any(isinstance(turn.that, p.Open) for turn in turns)
    parts = [part for event in events for part in event.terms()]
    deeds = (
        part
        for part in parts
        if isinstance(part, e.Gesture) or (type(part) is e.Do and not part.value)
    )
    spoken = any(isinstance(part, p.Open) for part in parts) and len(parts) > 1
    told = isinstance(events[0], e.Narrate) and isinstance(events[0].that, p.Open)
    return (told or not spoken) and all(conditions.is_sure(deed.verb) for deed in deeds)


def _unperceived(event: e.Event) -> e.Event:
    return event if isinstance(event, e.Tell | e.Cue | e.Arrival) else event.but(manner="secret")


def _without_lead_in(tokens: Tokens) -> tuple[Tokens, e.When]:
    if tokens[-1] == "earlier" and tokens[1:]:
        return tokens[:-1], "earlier"
    if "later" in tokens[1:4] and tokens[(at := tokens.index("later")) - 1] in _SPANS:
        return tokens[at + 1 + (tokens[at + 1 : at + 2] == (",",)) :] or tokens, ""
    for length in range(min(5, len(tokens) - 1), 0, -1):
        when = _LEAD_INS.get(" ".join(tokens[:length]).lower())
        if when is not None:
            return tokens[length + (tokens[length] == ",") :], cast(e.When, when)
    return tokens, ""


@lru_cache(maxsize=20_000)
def clause(tokens: Tokens) -> Events | None:
    events = clauses.as_events(clauses.terms(tokens, _GRAMMAR, _SLOTS)[0])
    taken = (event.thing for event in events if isinstance(event, e.Take) and not event.source)
    return events if events and words.ALSO_THINGS.isdisjoint(taken) else None


def _joined(tokens: Tokens) -> Events | None:
    """Two clauses joined by "and"; the second may share the first one's subject and object."""
    for at in (at for at, token in enumerate(tokens) if token in ("and", ";") and at > 1):
        first, rest = clause(tokens[:at]), tokens[at + 1 :]
        rest = rest[1:] if rest[:1] == ("then",) else rest
        if not first or not rest:
            continue
        last = first[-1]
        embeds = isinstance(last, _EMBEDDING) or any(isinstance(t, p.Thinks) for t in last.terms())
        if tokens[at] == "and" and embeds:
            continue
        if isinstance(last, e.Take | e.Find) and rest[1:2] in (("it",), ("them",)):
            rest = (rest[0], "the", *last.thing.split(), *rest[2:])
        subject = tokenise(" and ".join(map(the, last.who))) if EACH not in last.who else ()
        for second in ((*subject, *rest), rest) if rest[0].islower() and subject else (rest,):
            if events := clause(second) or _joined(second):
                return first + events
        return None
    return None


class _StoryFillers:
    person = staticmethod(phrases.person)
    name = staticmethod(phrases.name)
    thing = staticmethod(phrases.thing)
    noun_phrase = staticmethod(phrases.noun_phrase)

    def people(self, tokens: Tokens) -> Fields | None:
        """ "Everyone except Cy" is `EACH` and then Cy, until the cast is known."""
        if tokens[0].lower() not in ("everyone", "everybody"):
            found = several(phrases.person)(tokens)
            return {"who": found} if found else None
        rests = (tokens[1 + len(one) :] for one in _EXCEPTING if tokens[1 : 1 + len(one)] == one)
        others = next(filter(None, map(several(phrases.person), filter(None, rests))), ())
        return {"who": (EACH, *others)} if others or not tokens[1:] else None

    def is_one_of(self, name: str, nouns: Collection[str]) -> bool:
        return words.head(name) in nouns

    def value(self, tokens: Tokens, parse: Callable[[str], p.Value | None]) -> p.Value | None:
        return parse(" ".join(tokens)) if len(tokens) < 6 else None

    def clause(self, tokens: Tokens) -> Events | None:
        return clause(tokens)

    def claim(self, tokens: Tokens) -> p.Proposition | None:
        """What is said or thought: any plain clause of one event, or the denial of one."""
        for attempt in (tokens, ("the", *tokens)) if tokens else ():
            events = clause(attempt) or ()
            if len(events) == 1 and (said := clauses.as_proposition(events[0])):
                if not isinstance(events[0], e.Absent | e.Miss):
                    return said
            elif events and isinstance(events[-1], e.Notice) and len(events) == 2:
                seen = clauses.as_proposition(events[0])
                return p.Knows(events[-1].who, seen) if seen else None
            if (denied := clauses.affirmed(attempt)) and (said := self.claim(denied)):
                return p.Not(said)
            if len(events) == 1 and isinstance(events[0], e.Absent):
                return e.Did(events[0])
        return None


_FILLERS = _StoryFillers()
_SLOTS = slots(_FILLERS)
