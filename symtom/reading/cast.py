"""Settles who and what a story is about: one name and one kind for each entity."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from symtom import words
from symtom.errors import MAX_CAST, SymToMError
from symtom.events import ARRIVALS, HAPPENINGS, EntityKind, Event, Sentence
from symtom.words import head, key

Cast = dict[str, EntityKind]

_PASSING = words.table("closed open empty same locked unlocked nearby")
_ALTERING = ("move", "change", "act")
_MOVED = ("move", "take", "give", "carry", "contain", "find")


class _Names:
    """Gives each mention the name of its entity, in the order of the story."""

    def __init__(self) -> None:
        self.by_key: dict[tuple[str, ...], str] = {}
        self.by_head: dict[str, list[str]] = defaultdict(list)
        self.owners: dict[str, str] = {}

    def rename(self, event: Event) -> Event:
        def person(name: str) -> str:
            return self._find(name, None, shortened=True)

        owner = person(event.who[0]) if event.who else None
        # A room called "storage room" is not the "evidence storage room", but "the room" may be.
        exact = event.kind in (*ARRIVALS, "link", "unlink") or event.relation == "about"
        thing = event.thing and self._find(event.thing, owner, not exact)
        source = event.source and self._find(event.source, owner, True)
        goal = event.goal
        if goal and event.goal_is_entity:
            goal = self._find(
                goal, owner, not exact or key(goal)[0] in words.ANY_PLACE, (thing, source), True
            )
        who, others = (tuple(dict.fromkeys(map(person, p))) for p in (event.who, event.others))
        return replace(event, who=who, others=others, thing=thing, source=source, goal=goal)

    def _find(
        self,
        mention: str,
        owner: str | None,
        shortened: bool,
        taken: Sequence[str | None] = (),
        personal: bool = False,
    ) -> str:
        first, _, rest = mention.partition(" ")
        owned = bool(rest) and first in words.POSSESSIVES
        name = rest if rest and (owned or first in _PASSING) else mention
        if owner and (owned or key(name) == ("pocket",)):
            theirs = f"{owner}'s {name}"
            clash = personal and self.owners.get(name, owner) != owner
            if clash or key(theirs) in self.by_key:
                name = theirs
            self.owners.setdefault(name, owner)
        holder, mark, bare = name.partition("'s ")
        if mark and key(name) not in self.by_key and self.owners.get(bare) == holder:
            name = bare
        spelling = key(name)
        if spelling in self.by_key:
            return self.by_key[spelling]
        longer = [
            known
            for known in self.by_head[spelling[-1]] + self.by_head[f"{spelling[0]} "]
            if _shortens(name, known) and known not in taken
        ]
        if shortened and len(set(longer)) == 1:
            return longer[0]
        self.by_key[spelling] = name
        self.by_head[head(name)].append(name)
        if words.is_proper(name):
            self.by_head[f"{spelling[0]} "].append(name)
        return name


def _shortens(short: str, full: str) -> bool:
    """Whether "tin" may stand for "biscuit tin", or "Ada" for "Ada Obi" but not for "Ada's mum"."""
    brief, whole = key(short), key(full)
    if words.is_proper(short) != words.is_proper(full) or len(brief) >= len(whole):
        return False
    if words.is_proper(full):
        return len(brief) == 1 and brief[0] in (whole[0], whole[-1])
    return brief[-1] == head(full) and set(brief) <= set(whole)


def _kinds(events: Sequence[Event], hints: Mapping[str, EntityKind]) -> Cast:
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
        for name in (event.source, event.goal if event.goal_is_entity else None):
            if name and (kind in ARRIVALS or kind in ("leave", "carry")):
                uses[name].add("entered" if kind in ("enter", "leave") else "visited")
            elif name:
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


def _whole(part: str | None, cast: Cast) -> str | None:
    """The thing whose part this is: "the lid of the pot", "the pot's lid"."""
    if not part or head(part) in words.CONTAINERS | words.SURFACES | words.PLACES:
        return None
    wholes = (part.partition(" of the ")[2], part.partition("'s ")[0])
    return next((whole for whole in wholes if whole != part and cast.get(whole) == "thing"), None)


def _fitted(event: Event, cast: Cast, in_focus: str | None) -> Event | None:
    """An event as its entities' kinds make it out; None if they make nonsense of it."""
    kind, thing, goal = event.kind, event.thing, event.goal
    thing_is, goal_is = (
        cast.get(thing or ""),
        cast.get(goal or "") if event.goal_is_entity else None,
    )
    nothing = Event("aside", tuple(p for p in event.who if cast[p] == "person"))
    if whole := _whole(goal if kind == "move" else thing, cast) if kind in _ALTERING else None:
        return Event("act", event.who, whole, when=event.when)
    if kind == "at" and cast[event.who[0]] != "person":
        return Event("place", (), event.who[0], "in", goal, when=event.when)
    if kind in ("place", "contain") and thing and thing_is == "person" and goal_is == "place":
        return (
            Event("absent", (thing,))
            if event.relation == "not in"
            else Event("at", (thing,), goal=goal)
        )
    if kind in ARRIVALS and goal and goal_is != "place":
        return nothing if kind == "go" else replace(event, goal=None)
    if kind == "leave" and event.source and cast[event.source] != "place":
        return None
    if kind in ("see", "label") and not thing:
        return replace(event, thing=in_focus) if in_focus else None
    if kind in ("see", "find", "test") and thing and thing_is == "person" and not goal:
        return Event("spot", event.who, others=(thing,))
    if kind == "see" and not thing_is:
        return nothing
    if kind == "move" and goal and goal_is == "person":
        return replace(event, kind="give", others=(goal,), goal=None, relation="", source=None) if event.who else replace(event, relation="with")  # fmt: skip
    if kind == "carry" and goal and goal_is != "place":
        return _fitted(replace(event, kind="move", relation="in"), cast, in_focus)
    if event.relation == "in" and goal_is == "surface" and head(goal or "") in words.SURFACES:
        return replace(event, relation="on", kind="place" if kind == "contain" else kind)
    return event


def resolve(
    sentences: Iterable[Sentence], hints: Mapping[str, EntityKind]
) -> tuple[list[Sentence], Cast]:
    """The sentences with their mentions linked, and the kind of each entity.

    `hints` are kinds that a reader already knows. A sentence whose reading does not fit the
    cast ("Bob leaves the key") comes back unread.
    """
    names = _Names()
    named = [(sentence, [names.rename(e) for e in sentence.events]) for sentence in sentences]
    hinted = {names.by_key.get(key(name), name): kind for name, kind in hints.items()}
    cast = _kinds([event for _, events in named for event in events], hinted)
    for name, kind in hinted.items():
        if kind == "person" and not any(_shortens(name, known) for known in cast):
            cast.setdefault(name, kind)
    if sum(kind == "person" for kind in cast.values()) > MAX_CAST:
        raise SymToMError(f"The story is over the limit of {MAX_CAST} characters in its cast.")
    fit = _fitter(cast)
    fitted = [fit(sentence, events) for sentence, events in named]
    used = {name for sentence in fitted for event in sentence.events for name in event.entities()}
    return fitted, {name: kind for name, kind in cast.items() if name in used or kind == "person"}


def _fitter(cast: Cast) -> Callable[[Sentence, list[Event]], Sentence]:
    container: str | None = None  # what "the label" is on
    in_flashback = False

    def fit(sentence: Sentence, events: list[Event]) -> Sentence:
        nonlocal container, in_flashback
        fitted = []
        for event in events:
            if event.when == "had":
                opens = not in_flashback and event.kind in HAPPENINGS
                event = replace(event, when="earlier" if opens else "then")
            if event.when == "then" and not in_flashback:
                event = replace(event, when="")
            in_flashback = bool(event.when)
            fitted.append(_fitted(event, cast, container))
            container = next((n for n in event.entities() if cast.get(n) == "container"), container)
        kept = tuple(filter(None, fitted))
        if len(kept) < len(fitted) and sentence.reader in ("plain", "user"):
            note = "it does not fit the people, places and things of the story"
            return Sentence(sentence.text, (), sentence.reader, "unread", 0.0, note)
        return replace(sentence, events=kept)

    return fit
