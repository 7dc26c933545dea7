"""What may fill each slot of a form. Stories and questions differ only in their `Fillers`."""

from collections.abc import Callable, Collection
from typing import Any, Protocol

from symtom import conditions, lexicon, values, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED
from symtom.lexicon import conjugated
from symtom.reading import phrases
from symtom.reading.forms import SPEAKER, SUBJECT
from symtom.reading.phrases import Tokens, several, tokenise
from symtom.reading.templates import Fields, Slot
from symtom.words import head, table

RELATIONS = {
    **dict.fromkeys(["in", "inside", "inside of", "within", "at"], "in"),
    **dict.fromkeys(["on", "on top of", "upon"], "on"),
    **dict.fromkeys(["under", "underneath", "beneath"], "under"),
    "behind": "behind",
}
_DIRECTIONS = RELATIONS | {"to": "in", "into": "in", "in to": "in", "onto": "on", "on to": "on"}
#: Not to do one of these is to miss something, which is more than a non-event.
_PERCEIVING = table(
    "see notice know hear observe witness realise realize spot feel smell taste check watch"
)
#: "Takes the bus" is an idiom, but a thing can be on it.
_RIDDEN_IN = table("seat bus train taxi lift bath shower stairs")
_VANTAGES = table("window door doorway keyhole crack gap camera outside curtain hole fence")
_MAIL = table("message letter email mail note text reply postcard card")
#: Verbs whose meaning another form gives, where that form fits; as a bare deed, it would be lost.
_NO_DEED = table("""
    be have do go come leave enter return move put take give get see look watch notice hear tell
    say think know believe want need find make keep hide bring carry place seem appear become stay
    remain walk run head set feel ask like forget remember realise realize pretend try let
    vanish disappear depart exit arrive hold show
""")


class Fillers(Protocol):
    """How names and clauses are told apart from other words."""

    def person(self, tokens: Tokens) -> str | None: ...
    def people(self, tokens: Tokens) -> Fields | None: ...
    def name(self, tokens: Tokens) -> str | None: ...
    def thing(self, tokens: Tokens) -> str | None: ...
    def noun_phrase(self, tokens: Tokens) -> str | None: ...
    def is_one_of(self, name: str, nouns: Collection[str]) -> bool: ...
    def value(self, tokens: Tokens, parse: Callable[[str], p.Value | None]) -> p.Value | None: ...
    def clause(self, tokens: Tokens) -> tuple[e.Event, ...] | None: ...
    def claim(self, tokens: Tokens) -> p.Proposition | None: ...


def slot(field: str | None, parse: Callable[[Tokens], Any]) -> Slot:
    """A slot that fills `field`; without one, the phrase must be there but is not kept."""

    def fill(tokens: Tokens) -> Fields | None:
        value = parse(tokens)
        return None if not value else {field: value} if field else {}

    return fill


def triple(subject: str, relation: str, value: str) -> p.Proposition:
    if relation == "is":
        return p.Is(subject, conditions.state_word(value.lower()) or p.Value(value.lower()))
    return (p.At if relation in ("in", "on") else p.Triple)(subject, relation, value)


def label(text: str) -> Fields:
    return {"text": text, "goods": text.lower() if text.isupper() else text}


def deed(word: str) -> Fields | None:
    """A verb in any form, with what it does to its object."""
    verb = conditions.deed_verb(word)
    if not verb or verb.base in _NO_DEED:
        return None
    verb = (
        conjugated(conditions.SAME_DEED[verb.base]) if verb.base in conditions.SAME_DEED else verb
    )
    result, uses_up = conditions.RESULTS.get(verb.base), verb.base in conditions.USING_UP
    effects = {"result": result, "uses_up": uses_up, "frees": conditions.FREEING.get(verb.base, "")}
    return {"verb": verb.base, "past": verb.past} | effects


def alteration(word: str) -> Fields:
    """A change that is known by one word. It shows unless that word says otherwise."""
    verb = conditions.deed_verb(word.lower())
    base = verb.base if verb else word
    shown = p.Value(word, shows=base not in conditions.HIDDEN)
    return {"verb": base, "past": word, "value": shown, "uses_up": base in conditions.USING_UP}


def _verb(tokens: Tokens) -> Fields | None:
    """A verb, alone or after "is" or "has"."""
    *helpers, word = map(str.lower, tokens[-2:])
    if len(tokens) > 2 or not tokens[-1].islower():
        return None
    if helpers:
        perfect = helpers[0] in words.HAVE
        continuous = helpers[0] in words.BE and lexicon.looks(word, "gerund")
        found = deed(word) if perfect or continuous else None
        return found and found | ({"when": "had"} if helpers[0] == "had" else {})
    return None if lexicon.looks_only_a_gerund(word) else deed(word)


def _is_an_adverb(tokens: Tokens) -> bool:
    likely = len(tokens) == 1 and lexicon.looks(tokens[0], "adverb")
    return likely and lexicon.parts(tokens[0]) == {"ADV"}


def _changes(tokens: Tokens) -> Fields | None:
    word = tokens[-1].lower()
    fits = tokens[:-1] in ((), ("has",), ("have",)) and any(
        word in conjugated(v) for v in conditions.UNDERGONE
    )
    return deed(word) if fits else None


def _feeling(text: str) -> p.Value | None:
    return values.feeling(text) if text.lower() in values.FEELINGS else None


def _any_feeling(text: str) -> p.Value | None:
    value = values.any_value(text)
    return _feeling(text) or (values.feeling(text) if value and value.kind != "name" else None)


def _adjective(text: str) -> p.Value | None:
    value = None if " " in text else values.any_value(text)
    return (
        value
        if value
        and (value.opposite or "NOUN" not in lexicon.parts(text.lower()))
        and value.kind != "name"
        else None
    )


def _condition(text: str) -> p.Value | None:
    """One falls ill, but to fall off is no change of state."""
    return None if text in ("on", "off", "out") else conditions.STATES.get(text)


def _of_kinds(*kinds: str) -> Callable[[str], p.Value | None]:
    def parse(text: str) -> p.Value | None:
        value = values.known_value(text)
        return value if value and value.kind in kinds else None

    return parse


def _measured(text: str) -> p.Value | None:
    value = values.known_value(text)
    return value if value and not value.opposite and value.kind != "measure" else None


class _Slots:
    def __init__(self, fillers: Fillers) -> None:
        self.of = fillers

    def valued(self, parse: Callable[[str], p.Value | None]) -> Slot:
        return slot("value", lambda tokens: self.of.value(tokens, parse))

    def value(self, tokens: Tokens) -> p.Value | None:
        if text := phrases.quotation(tokens):
            return p.Value(text, "name")
        if found := self.of.value(tokens, values.any_value):
            named = found.kind == "name" and tokens[0][0].isupper() and self.of.name(tokens)
            return p.Value(named, noun=True) if named else found
        noun = self.of.noun_phrase(tokens) if tokens[0].lower() in words.ARTICLES else None
        noun = noun or self.of.name(tokens) if tokens[0][0].isupper() or noun else None
        sort: p.Implies = "sort" if tokens[0].lower() in ("a", "an") else ""
        return p.Value(noun, noun=True, implies=sort) if noun else None

    def dates(self, tokens: Tokens) -> Fields | None:
        """A day, a time, or both."""
        dated = _of_kinds("day", "time")
        for cut in range(len(tokens), 0, -1) if len(tokens) < 9 else ():
            found = [self.of.value(part, dated) for part in (tokens[:cut], tokens[cut:]) if part]
            if all(found):
                return {"values": found}
        return None

    def goal(self, tokens: Tokens) -> str | None:
        if tokens[0] == "the" and tokens[-1] in _RIDDEN_IN:
            return self.of.noun_phrase(tokens)
        if _of_kinds("amount", "measure", "weight", "platform")(" ".join(tokens)):
            return None
        bare = tokens in (("outside",), ("home",), ("indoors",))
        return tokens[0] if bare else self.of.thing(tokens)

    def exit(self, tokens: Tokens) -> str | None:
        """To leave a note, or one's bag, is not to go out of it."""
        found = self.of.thing(tokens)
        left_behind = tokens[0].lower() in {"a", "an", "some", *words.POSSESSIVES}
        if not found or head(found) in _MAIL:
            return None
        return found if not left_behind or self.of.is_one_of(found, words.PLACES) else None

    def clearly_a_person(self, tokens: Tokens) -> str | None:
        found = self.of.person(tokens)
        return found if found and (self.of.name(tokens) or words.names_a_person(found)) else None

    def of_kind(self, nouns: Collection[str]) -> Callable[[Tokens], str | None]:
        def parse(tokens: Tokens) -> str | None:
            found = self.of.thing(tokens)
            return found if found and self.of.is_one_of(found, nouns) else None

        return parse

    def of_occasion(self, tokens: Tokens) -> str | None:
        """ "Takes a walk" is an idiom, but "the password" can have a value."""
        found = self.of.noun_phrase(tokens)
        return (
            found
            if found and tokens[0].lower() == "the" and head(found) in words.OCCASIONS
            else None
        )

    def quoted_claim(self, tokens: Tokens) -> p.Proposition | None:
        text = phrases.quotation(tokens)
        said = (self.of.claim(tokenise(text)) or p.Open(text)) if text else None
        return said and said.renamed(lambda name: SPEAKER if name == "I" else name)

    def unknown(self, tokens: Tokens) -> p.Proposition | None:
        """What someone asks, or does not know: "who broke it", "when it is", "whether ..."."""
        opening, rest = tokens[0].lower(), tokens[1:]
        if opening in ("whether", "if") and rest:
            return self.of.claim(rest)
        kinds = {("when",): "day", ("what", "day"): "day", ("what", "time"): "time"}
        kinds |= {("how", "much"): "amount", ("what", "colour"): "colour"}
        for words_, kind in kinds.items():
            if tokens[: len(words_)] == words_ and tokens[-1] in ("is", "are", "was", "costs"):
                thing = tokens[len(words_) : -1] and self.of.thing(tokens[len(words_) : -1])
                return p.Is(thing, p.Value(ASKED, kind)) if thing else None
        done = self.of.claim((SUBJECT, *rest)) if opening == "who" else None
        return done and done.renamed(lambda name: ASKED if name == SUBJECT else name)

    def wish(self, tokens: Tokens) -> p.Proposition | None:
        """ "(wants) to leave", "(wants) the key to be in the jar"."""
        if "to" not in tokens[:-1]:
            return None
        at = tokens.index("to")
        verb = "is" if tokens[at + 1] == "be" else tokens[at + 1]
        return self.of.claim((*(tokens[:at] or (SUBJECT,)), verb, *tokens[at + 2 :]))

    def seen(self, tokens: Tokens) -> Fields | None:
        """What someone sees happen. It is an event itself, unless the story has just told it."""
        events = self.of.clause(tokens)
        return (
            {"seen": events} if events and all(isinstance(x, e.Happening) for x in events) else None
        )

    def action(self, tokens: Tokens) -> bool:
        """Something not done: any plain action, or a verb and its object."""
        simple = tokens[0].isalpha() and (len(tokens) == 1 or self.of.noun_phrase(tokens[1:]))
        done = simple or ("and" not in tokens and self.of.clause((SUBJECT, *tokens)))
        return bool(done) and tokens[0] not in _PERCEIVING

    def watching(self, tokens: Tokens) -> bool:
        events = self.of.clause(tokens)
        return bool(events and isinstance(events[0], e.Watch | e.Spot))

    def vantage(self, tokens: Tokens) -> bool:
        rest = tokens[2:] if tokens[:2] == ("from", "behind") else tokens[1:]
        known = tokens[0] in ("through", "from") or (
            tokens[0] in ("at", "on") and tokens[-1] in _VANTAGES
        )
        return known and bool(rest == ("outside",) or self.of.noun_phrase(rest))

    def detail(self, tokens: Tokens) -> str | None:
        """A phrase that says how or for whom. One that could say where is never a mere detail."""
        fits = tokens[0] in ("with", "for") and self.of.noun_phrase(tokens[1:])
        return " ".join(tokens) if fits else None

    def text(self, tokens: Tokens) -> Fields | None:
        text = phrases.quotation(tokens) or self.of.noun_phrase(tokens)
        return label(text) if text else None


def _triple(tokens: Tokens) -> p.Proposition | None:
    quoted = list(filter(None, (phrases.quotation([token]) for token in tokens)))
    return triple(*quoted) if len(quoted) == len(tokens) == 3 else None


def slots(of: Fillers) -> dict[str, Slot]:
    own = _Slots(of)

    def quoted(build: Callable[[str], Fields]) -> Slot:
        return lambda tokens: build(text) if (text := phrases.quotation(tokens)) else None

    return {
        "who": of.people,
        "names": lambda tokens: of.people(tokens) if several(of.name)(tokens) else None,
        "others": slot("others", several(of.person)),
        "people": slot("who", several(own.clearly_a_person)),
        "other_people": slot("others", several(own.clearly_a_person)),
        "force": slot("who", several(own.of_kind(words.FORCES))),
        "bearer": slot("who", several(of.thing)),
        "anyone": slot("goal", of.person),
        "holder": slot("goal", lambda tokens: not of.name(tokens) and of.thing(tokens)),
        "person": slot("goal", own.clearly_a_person),
        "thing": slot("thing", of.thing),
        "object": slot("thing", lambda t: of.thing(t) if t[-1] not in ("move", "change") else None),
        "wanted": slot("things", several(of.noun_phrase)),
        "whole": slot("thing", lambda tokens: "of" not in tokens and of.thing(tokens)),
        "things": slot("things", several(lambda t: of.thing(t) or own.of_occasion(t))),
        "everything": slot("everything", several(of.thing)),
        "occasion": slot("thing", own.of_occasion),
        "guise": slot("guise", of.noun_phrase),
        "goal": slot("goal", own.goal),
        "place": slot("goal", own.of_kind(words.PLACES)),
        "room": slot("room", of.thing),
        "container": slot("goal", own.of_kind(words.CONTAINERS)),
        "package": slot("thing", own.of_kind(words.CONTAINERS | words.PACKAGES)),
        "source": slot("source", of.thing),
        "exit": slot("source", own.exit),
        "relation": slot("relation", lambda tokens: RELATIONS.get(" ".join(tokens).lower())),
        "to": slot("relation", lambda tokens: _DIRECTIONS.get(" ".join(tokens).lower())),
        "sense": slot(
            "sense", lambda tokens: tokens in (("read",), ("hear",), ("see",)) and tokens[0]
        ),
        "state": own.valued(lambda text: conditions.STATES.get(text.lower())),
        "condition": own.valued(_condition),
        "adjective": own.valued(_adjective),
        "known": own.valued(_measured),
        "colour": own.valued(_of_kinds("colour")),
        "feeling": own.valued(_feeling),
        "any_feeling": own.valued(_any_feeling),
        "value": slot("value", own.value),
        "given_name": slot("value", lambda t: (name := of.name(t)) and p.Value(name, "name")),
        "dates": own.dates,
        "verb": _verb,
        "participle": lambda tokens: deed(tokens[0].lower()) if len(tokens) == 1 else None,
        "changes": _changes,
        "adverb": slot("detail", lambda tokens: _is_an_adverb(tokens) and tokens[0]),
        "detail": slot("detail", own.detail),
        "word": quoted(alteration),
        "text": own.text,
        "quote": quoted(label),
        "topic": slot("thing", phrases.topic),
        "claim": slot("that", of.claim),
        "quoted_claim": slot("that", own.quoted_claim),
        "unknown": slot("that", own.unknown),
        "wish": slot("that", own.wish),
        "triple": slot("that", _triple),
        "seen": own.seen,
        "_thing": slot(None, of.noun_phrase),
        "_outing": slot(
            None, lambda t: (not t[1:] or t[0] in ("a", "an", "some")) and of.noun_phrase(t)
        ),
        "_dates": slot(None, own.dates),
        "_claim": slot(None, of.claim),
        "_known": slot(None, lambda tokens: of.value(tokens, _measured)),
        "_value": slot(None, own.value),
        "_mail": slot(None, lambda t: (found := of.noun_phrase(t)) and head(found) in _MAIL),
        "_place": slot(None, own.of_kind(words.PLACES)),
        "_people": slot(None, several(of.person)),
        "_duration": slot(None, lambda tokens: len(tokens) == 2 and "minute" in tokens[1].lower()),
        "_action": slot(None, own.action),
        "_watching": slot(None, own.watching),
        "_vantage": slot(None, own.vantage),
    }
