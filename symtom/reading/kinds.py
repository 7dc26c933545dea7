"""What each entity is, from the parts that it plays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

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
_ABSTRACT = ("day", "time", "amount", "name")


def _roles(part: Term, told: bool) -> Iterator[tuple[str, str]]:
    """Each entity of a term with a role that it plays there. What is not `told` is only said."""
    given = vars(part)
    thing, relation = given.get("thing"), given.get("relation")
    for name in (*given.get("who", ()), *given.get("others", ())):
        minded = not isinstance(part, p.Shows) and (told or isinstance(part, p.Proposition))
        yield name, "there" if isinstance(part, e.Be) else "agent" if minded else "named"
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
        yield thing, "valued" if value and value.kind in _ABSTRACT else "thing"
        yield thing, "located" if isinstance(part, p.At) and told else "named"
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
    for event in events:
        roles, placings = _parts_played(event)
        for name, role in roles:
            uses[name].add(role)
        venues += placings
    uses.pop(ASKED, None)
    cast = {name: _kind(name, frozenset(used), hints.get(name)) for name, used in uses.items()}
    for part in (part for part in venues if part.goal):
        walked_into = cast.get(part.thing) == "person" and head(part.goal) not in words.CONTAINERS
        if cast.get(part.goal) == "container" and (walked_into or cast.get(part.thing) == "topic"):
            cast[part.goal] = "place"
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
    talked_of = used == {"topic"} or ("valued" in used and "holder" not in used)
    rules: list[tuple[object, EntityKind]] = [
        ("agent" in used or ("there" in used and "moved" not in used), "person"),
        (hint in ("person", "place") and "moved" not in used, hint or "thing"),
        (noun in words.ROLES or (used == {"holder"} and hint == "person"), "person"),
        (spoken_of and not hint and words.is_proper(name) and not words.is_plural(name), "person"),
        ("entered" in used and "moved" not in used, "place"),
        ("occupied" in used and not furniture and not hint, "place"),
        ("moved" not in used and "visited" in used and not furniture, "place"),
        ("moved" not in used and noun in words.PLACES and not talked_of, "place"),
        ("surface" in used or noun in words.SURFACES or hint == "surface", "surface"),
        ("holder" in used or hint == "container", "container"),
        (noun in words.CONTAINERS and used != {"thing", "moved"}, "container"),
        (used == {"topic"} or (occasion and ("valued" in used or "moved" not in used)), "topic"),
        (occasion and noun not in ("match", "lunch", "dinner", "game", "picnic", "test"), "topic"),
        ("valued" in used and not used & {"moved", "located", "opened"}, "topic"),
    ]
    return next((kind for applies, kind in rules if applies), "thing")
