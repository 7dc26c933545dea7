"""From a clause's tokens to its terms, by a grammar."""

from collections.abc import Iterable, Mapping

from symtom import conditions, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import Term
from symtom.reading.forms import BENCHMARK_ASIDES, SPEAKER
from symtom.reading.phrases import Tokens
from symtom.reading.templates import Fields, Form, Grammar, Slot, make
from symtom.reading.wording import ASIDES, MANNERS

_MODIFIERS: dict[Tokens, Fields] = {
    **{tuple(text.split()): {} for text in (*ASIDES, *BENCHMARK_ASIDES)},
    **{tuple(text.split()): given for text, given in MANNERS.items()},
    ("openly",): {"manner": "open"},
}
_BY_OPENING = {
    opening: [row for row in _MODIFIERS.items() if row[0][0] == opening]
    for opening, *_ in _MODIFIERS
}
#: The nouns that name a kind of value: "the price of the bike" is the bike's amount.
ATTRIBUTES = {
    "price": "amount", "cost": "amount", "colour": "colour", "color": "colour", "day": "day",
    "date": "day", "time": "time", "age": "age", "weight": "weight",
}  # fmt: skip


def _without_modifiers(tokens: Tokens) -> tuple[Tokens, Fields]:
    """Those after "that" belong to the clause that it opens."""
    if "," not in tokens and _BY_OPENING.keys().isdisjoint(map(str.lower, tokens)):
        return tokens, {}
    kept: list[str] = []
    found: Fields = {}
    at = 0
    while at < len(tokens):
        for modifier, given in _BY_OPENING.get(tokens[at].lower(), ()):
            inner = given and "that" in kept
            if not inner and tuple(map(str.lower, tokens[at : at + len(modifier)])) == modifier:
                found |= given
                at += len(modifier)
                break
        else:
            if kept or tokens[at] != ",":
                kept.append(tokens[at])
            at += 1
    return tuple(kept[:-1] if kept[-1:] == [","] else kept), found


def _owner(thing: str, value: p.Value | None) -> str:
    """The thing whose attribute this names, if the value is of that kind."""
    noun, _, whole = thing.partition(" of the ")
    if not whole:
        whole, _, noun = thing.rpartition("'s ") if "'s " in thing else thing.rpartition(" ")
    return whole if whole and value and ATTRIBUTES.get(noun) == value.kind else thing


def _build(form: Form, filled: Fields) -> list[Term]:
    if form.gives is e.Tell and filled.get("manner") == "secret":
        filled["manner"] = "private"
    if form.gives is not e.Notice and filled.get("manner") == "open":
        filled["manner"] = ""  # Anything else is open unless it is said to be secret.
    if (that := filled.get("that")) and SPEAKER in that.entities():
        filled["that"] = that.renamed(lambda name: filled["who"][0] if name == SPEAKER else name)
    if form.gives is e.Alter and "verb" not in filled:
        filled |= {"verb": "change", "past": "changed", "value": p.Value("changed", shows=True)}
    new = filled.get("value") if filled.get("replaces") else None
    if (
        new and new.noun and words.head(new.word) in words.PLACES
    ):  # "changes the talk to the library"
        moved = {"goal": new.word, "relation": "in"}
        things = filled.get("things") or (filled["thing"],)
        return [make(e.Move, filled | moved | {"thing": thing}) for thing in things]
    terms: list[Term] = list(filled.get("seen", ()))
    for thing in filled.get("things") or (filled.get("thing", ""),):
        for value in filled.get("values") or (filled.get("value") or filled.get("result"),):
            subject, value = _owner(thing, value), value and conditions.of_thing(thing, value)
            terms += form.build(filled | {"thing": subject, "value": value})
    return terms


def terms(tokens: Tokens, grammar: Grammar, slots: Mapping[str, Slot]) -> tuple[list[Term], Fields]:
    """What the first form that fits gives, and the fields that it was given."""
    tokens, modifiers = _without_modifiers(tokens)
    for form, found in grammar.matches(tokens, slots) if tokens else ():
        filled = found | form.fixed | modifiers
        if built := _build(form, filled):
            return built, filled
    return [], {}


def as_events(built: Iterable[Term]) -> tuple[e.Event, ...]:
    told = (e.Narrate(that=one) if isinstance(one, p.Proposition) else one for one in built)
    return tuple(event for event in told if isinstance(event, e.Event))


def as_proposition(said: Term) -> p.Proposition | None:
    """What a clause states, be it a fact or a deed."""
    if isinstance(said, p.Proposition):
        return said
    match said:
        case e.Narrate():
            return said.that
        case e.Be((person,), goal) if goal:
            return p.At(person, "in", goal)
        case e.Event() if not isinstance(said, e.Aside):
            return e.Did(said.but(when=""))
    return None


def affirmed(tokens: Tokens) -> Tokens | None:
    """A clause without its first "not", if it has one."""
    for at, token in enumerate(tokens[1:], 1):
        if token in ("not", "never") or tokens[at : at + 2] == ("no", "longer"):
            start = at - (tokens[at - 1] in words.DO)
            return (*tokens[:start], *tokens[at + 1 + (token == "no") :])
    return None
