"""Words that no table opposes, but that a story sets against each other: "tight" and "slack"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from symtom import values
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED, Term

#: A value is "so" at first, "hidden" from those present, or "become"; "said", or "fancied".
_Standing = Literal["so", "hidden", "become", "said", "fancied"]
_TRUE = {"so", "hidden", "become"}


def _values(term: Term, standing: _Standing) -> Iterator[tuple[str, p.Value, _Standing]]:
    match term:
        case p.Is(thing, value):
            yield thing, value, standing
        case e.Do(thing=thing, value=p.Value() as value):
            turns = term.verb in ("become", "turn") and standing == "so"
            yield thing, value, "become" if turns else standing
        case e.Narrate(that=that):
            yield from _values(that, "hidden" if term.manner else "so")
        case e.Tell(that=p.Proposition() as that):
            yield from _values(that, "fancied" if term.lie else "said")
        case p.Thinks(_, that):
            yield from _values(that, standing if isinstance(term, p.Knows) else "fancied")


def _are_at_odds(first: set[_Standing], second: set[_Standing]) -> bool:
    """One is wrongly believed, or gives way to the other."""
    if first & _TRUE and second & _TRUE:
        return "become" in second
    return bool({"fancied", "hidden"} & (first | second))


def rivals(events: Iterable[e.Event]) -> dict[tuple[str, str], p.Value]:
    """By thing and word, its value with the kind that it shares with the thing's only other one.

    It gives the same for events that have been fitted by it.
    """
    told: dict[str, dict[str, tuple[p.Value, set[_Standing]]]] = defaultdict(dict)
    given = [one for event in events for one in _values(event, "so")]
    qualities = {"", "name", p.RIVAL, *(value.kind for _, value, _ in given if value.opposite)}
    for thing, value, standing in given:
        if value.word != ASKED and values.among(value, set()).kind in qualities:
            told[thing].setdefault(value.word.casefold(), (value, set()))[1].add(standing)
    found: dict[tuple[str, str], p.Value] = {}
    for thing, words in told.items():
        if len(words) != 2:
            continue
        (one, first), (other, second) = words.values()
        alike = one.noun == other.noun or "name" in (one.kind, other.kind)
        opposed = not (one.kind and other.kind) and _are_at_odds(first, second)
        if alike and (opposed or one.kind == other.kind != ""):
            kind = one.kind or other.kind or p.RIVAL
            found |= {(thing, word): value.but(kind=kind) for word, (value, _) in words.items()}
    return found
