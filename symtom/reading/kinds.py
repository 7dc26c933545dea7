"""What each entity is, from the parts that it plays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from symtom import values, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import EntityKind
from symtom.language.terms import ASKED, Term
from symtom.words import head

_MOVING = e.Move | e.Take | e.Give | e.Carry | e.Swap | e.Find | p.Contains
_HOLDING = e.Look | e.Label | e.Unopened | p.Labelled
_FURNITURE = words.CONTAINERS | words.SURFACES | words.FIXTURES
#: The kinds of value that can be had by what is nowhere: a price, a meeting, a password.
_ABSTRACT = ("day", "time", "amount", "name", "platform")
#: Occasions that may be moved from one place to another.
_GATHERINGS = words.OCCASIONS | words.table("""
    review session reunion handover briefing training yoga ceremony funeral audition tour outing
    assembly reception recital tournament lunchtime tutorial hearing feast banquet induction
    inspection presentation workshop seminar
""")


def _roles(part: Term, told: bool) -> Iterator[tuple[str, str]]:
    """Each entity of a term with a role that it plays there. What is not `told` is only said."""
    given = vars(part)
    thing, relation = given.get("thing"), given.get("relation")
    copied = (*part.blind, *part.relay) if isinstance(part, e.Tell) else ()
    copied += (*part.gone, *part.here) if isinstance(part, e.Turn) else ()
    for name in (*given.get("who", ()), *given.get("others", ()), *copied):
        minded = not isinstance(part, p.Shows) and (told or isinstance(part, p.Proposition))
        idle = isinstance(part, e.Be | e.Distract)
        role = "there" if idle else "cause" if isinstance(part, e.Do) else "agent"
        yield name, role if minded or idle else "named"
    if isinstance(part, p.Disguised):
        yield part.thing, "agent"
    elif isinstance(part, p.Topic):
        yield part.thing, "topic"
    elif thing and isinstance(part, _MOVING):
        yield thing, "moved"
        yield thing, "thing"
    elif thing and isinstance(part, _HOLDING):
        yield thing, "opened" if isinstance(part, e.Unclose) else "holder"
    elif thing and not isinstance(part, e.See):
        value = given.get("value")
        abstract = value and (value.kind in _ABSTRACT or value.word in ("cancelled", "postponed"))
        yield thing, "valued" if abstract else "thing"
        tangible = isinstance(part, p.At | p.Seems | e.Try) and told
        yield thing, "located" if tangible else "named"
    for name in filter(None, (given.get("source"), given.get("goal"))):
        if isinstance(part, e.Arrival | e.Leave | e.Carry):
            yield name, "entered" if type(part) in (e.Enter, e.Leave) else "visited"
            if isinstance(part, e.Be | e.Enter) and head(name) not in words.CONTAINERS:
                yield name, "occupied"
        elif isinstance(part, e.Swap):
            yield from ((name, "thing"), (name, "moved"))
        elif not isinstance(part, p.Triple):
            yield name, {"with": "agent", "on": "surface"}.get(relation or "", "holder")
        else:
            yield name, "thing"
    if isinstance(part, e.Be) and part.goal and head(part.goal) in words.CONTAINERS:
        yield from ((name, "moved") for name in part.who)


@lru_cache(maxsize=20_000)
def _parts_played(event: e.Event) -> tuple[Sequence[tuple[str, str]], Sequence[p.At | e.Move]]:
    """The roles at any depth of an event, and the terms in it that put something somewhere."""
    narrated = event.that if isinstance(event, e.Narrate | e.Link) else None
    parts = list(event.terms())
    roles = [role for part in parts for role in _roles(part, part is event or part is narrated)]
    return roles, [part for part in parts if isinstance(part, p.At | e.Move)]


def kinds(events: Iterable[e.Event], hints: Mapping[str, EntityKind]) -> dict[str, EntityKind]:
    uses: dict[str, set[str]] = defaultdict(set)
    venues: list[p.At | e.Move] = []
    handled: set[str] = set()
    for event in events:
        roles, placings = _parts_played(event)
        for name, role in roles:
            uses[name].add(role)
        venues += placings
        if isinstance(event, e.Take | e.Give | e.Carry):
            handled.add(event.thing)
    uses.pop(ASKED, None)
    cast = {name: _kind(name, frozenset(used), hints.get(name)) for name, used in uses.items()}
    for pair in pairwise(part for part in venues if isinstance(part, p.At)):
        # "The coach and Tiwa are in the hall" tells of two people.
        if pair[0].goal == pair[1].goal and any(cast.get(x.thing) == "person" for x in pair):
            names = (x.thing for x in pair if "moved" not in uses[x.thing] and x.thing not in hints)
            cast |= {name: "person" for name in names if words.is_proper(name)}
    for part in (part for part in venues if part.goal):
        walked_into = cast.get(part.thing) == "person" and head(part.goal) not in words.CONTAINERS
        if cast.get(part.goal) == "container" and (walked_into or cast.get(part.thing) == "topic"):
            cast[part.goal] = "place"
    for name in {part.thing for part in venues if head(part.thing) in _GATHERINGS | {"club"}}:
        held_in = {cast.get(part.goal) for part in venues if part.thing == name}
        if held_in == {"place"} and cast.get(name) != "person" and name not in handled:
            cast[name] = "topic"
    elsewhere = any(kind == "place" and "occupied" in uses[name] for name, kind in cast.items())
    for name, used in uses.items() if elsewhere else ():
        if (
            cast[name] == "place"
            and used <= {"holder", "opened"}
            and head(name) in words.ENCLOSURES
        ):
            cast[name] = "container"
    return cast


@lru_cache(maxsize=20_000)
def _kind(name: str, used: frozenset[str], hint: EntityKind | None) -> EntityKind:
    noun = head(name)
    furniture = noun in _FURNITURE
    spoken_of = "named" in used and used <= {"named", "thing"} and noun not in words.OCCASIONS
    spoken_of = spoken_of and not (words.is_proper(name) and values.known_value(name))
    occasion = noun in words.OCCASIONS and not furniture and not hint
    force = noun in words.FORCES and not words.is_proper(name)
    talked_of = used == {"topic"} or ("valued" in used and "holder" not in used)
    rules: list[tuple[object, EntityKind]] = [
        ("agent" in used or ("there" in used and "moved" not in used), "person"),
        ("cause" in used and hint != "thing" and (hint or not force), "person"),
        ("cause" in used and "holder" not in used, "thing"),
        (hint in ("person", "place") and "moved" not in used, hint or "thing"),
        (
            (noun in words.ROLES and hint != "thing") or (used == {"holder"} and hint == "person"),
            "person",
        ),
        (spoken_of and not hint and words.is_proper(name) and not words.is_plural(name), "person"),
        (hint == "thing" and noun in words.ANY_PLACE and used <= {"thing", "named"}, "thing"),
        ("entered" in used and "moved" not in used, "place"),
        ("occupied" in used and not furniture and not hint, "place"),
        ("moved" not in used and "visited" in used and not furniture, "place"),
        ("moved" not in used and noun in words.PLACES and not talked_of, "place"),
        (hint == "container" and "surface" not in used, "container"),
        ("surface" in used or noun in words.SURFACES or hint == "surface", "surface"),
        ("holder" in used, "container"),
        (noun in words.CONTAINERS and used != {"thing", "moved"}, "container"),
        (used == {"topic"} or (occasion and ("valued" in used or "moved" not in used)), "topic"),
        (occasion and noun not in ("match", "lunch", "dinner", "game", "picnic", "test"), "topic"),
        ("valued" in used and not used & {"moved", "located", "opened"}, "topic"),
    ]
    return next((kind for applies, kind in rules if applies), "thing")
