"""Settles who and what a story is about: one name and one kind for each entity."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from symtom import words
from symtom.errors import MAX_CAST, SymToMError
from symtom.events import ARRIVALS, EntityKind, Event, Sentence
from symtom.reading.fitting import Fitter
from symtom.reading.names import Names, shortens
from symtom.words import head, key

Cast = dict[str, EntityKind]

_MOVED = ("move", "take", "give", "carry", "swap", "contain", "find")


def _kinds(events: Sequence[Event], hints: Mapping[str, EntityKind]) -> Cast:
    """What each entity is, from the parts that it plays."""
    uses: dict[str, set[str]] = defaultdict(set)
    for event in events:
        kind = event.kind
        for name in (*event.who, *event.others):
            uses[name].add("there" if kind == "at" else "agent")
        if event.thing and kind != "see":
            opened = kind in ("look", "label", "unopened")
            role = "topic" if event.relation == "about" else "holder" if opened else "thing"
            uses[event.thing] |= {
                role,
                "moved" if kind in _MOVED else "opened" if kind == "open" else role,
            }
        for name in filter(None, (event.source, event.goal if event.goal_is_entity else None)):
            if kind in ARRIVALS or kind in ("leave", "carry"):
                uses[name].add("entered" if kind in ("enter", "leave") else "visited")
            elif kind == "swap":
                uses[name] |= {"thing", "moved"}
            else:
                uses[name].add({"with": "agent", "on": "surface"}.get(event.relation, "holder"))
        if kind == "at" and event.goal and head(event.goal) in words.CONTAINERS:
            for name in event.who:
                uses[name].add("moved")
    return {name: _kind(name, used, hints.get(name)) for name, used in uses.items()}


def _kind(name: str, used: set[str], hint: EntityKind | None) -> EntityKind:
    noun = head(name)
    furniture = noun in words.CONTAINERS | words.SURFACES | words.FIXTURES
    rules: list[tuple[object, EntityKind]] = [
        ("agent" in used or ("there" in used and "moved" not in used), "person"),
        (hint in ("person", "place") and "moved" not in used, hint or "thing"),
        (noun in words.ROLES or (used == {"holder"} and hint == "person"), "person"),
        ("entered" in used and "moved" not in used, "place"),
        ("moved" not in used and "visited" in used and not furniture, "place"),
        ("moved" not in used and noun in words.PLACES and used != {"topic"}, "place"),
        ("surface" in used or noun in words.SURFACES or hint == "surface", "surface"),
        ("holder" in used or hint == "container", "container"),
        (noun in words.CONTAINERS and used != {"thing", "moved"}, "container"),
        (used == {"topic"}, "topic"),
    ]
    return next((kind for applies, kind in rules if applies), "thing")


def resolve(
    sentences: Iterable[Sentence], hints: Mapping[str, EntityKind]
) -> tuple[list[Sentence], Cast]:
    """The sentences with their mentions linked, and the kind of each entity.

    `hints` are the kinds that a reader already knows.
    """
    names = Names()
    linked = list(map(names.link, sentences))
    hinted = {names.by_key.get(key(name), name): kind for name, kind in hints.items()}
    cast = _kinds([event for sentence in linked for event in sentence.events], hinted)
    for name, kind in hinted.items():
        if kind == "person" and not any(shortens(name, known) for known in cast):
            cast.setdefault(name, kind)
    if sum(kind == "person" for kind in cast.values()) > MAX_CAST:
        raise SymToMError(f"The story is over the limit of {MAX_CAST} characters in its cast.")
    fitted = list(map(Fitter(cast).fit, linked))
    used = {name for sentence in fitted for event in sentence.events for name in event.entities()}
    return fitted, {name: kind for name, kind in cast.items() if name in used or kind == "person"}
