"""The true world while a story is played: what holds what, and who is attending where."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from symtom.language.sentences import EntityKind, Traits
from symtom.minds.edges import WHERE, Change, Fact, Slot

FOREVER = 10**9
#: The kind of value that says whether a container can be seen through, and the one that says so.
_CLARITY, _CLEAR = "is opaque", "transparent"


class Whereabouts(NamedTuple):
    """From `time` on, because of `sentence` (0: assumed), a person is at `place`."""

    time: int
    sentence: int
    place: str | None
    attentive: bool = True


class State(NamedTuple):
    """How a thing is. It `shows` at a glance, or else only to someone who tries the thing."""

    change: Change
    shows: bool


class World:
    """A forest with an edge from each entity to what holds it; a place's tree is its scene.

    A place can itself be somewhere, as a boat is, and is still a scene of its own.
    """

    def __init__(
        self, cast: Mapping[str, EntityKind], traits: Mapping[str, Traits], open_containers: bool
    ) -> None:
        self.cast, self._traits, self._open_containers = cast, traits, open_containers
        self.states: dict[str, dict[Slot, State]] = defaultdict(dict)
        self.whereabouts: dict[str, list[Whereabouts]] = defaultdict(list)
        self.distracted: set[str] = set()
        #: Each entity whose place or looks have changed, in order.
        self.touched: list[str] = []
        #: Goes up whenever something with things in it moves.
        self.shifts = 0
        self._located: dict[str, Fact] = {}
        self._inside: dict[str, dict[str, None]] = defaultdict(dict)
        self._people: dict[str | None, dict[str, None]] = defaultdict(dict)
        self._attending: dict[str, frozenset[str]] = {}
        self._outermost: dict[str, str] = {}

    def holder(self, entity: str) -> str | None:
        fact = self._located.get(entity)
        return fact.object if fact else None

    def holders(self, entity: str) -> Iterator[str]:
        """What holds an entity, and what holds that, up to a place."""
        while (fact := self._located.get(entity)) and self.cast[entity] != "place":
            yield (entity := fact.object)

    def outermost(self, entity: str) -> str:
        """The outermost thing that an entity is in, short of a place; or else itself."""
        if entity in self._outermost:
            return self._outermost[entity]
        below = []
        while entity not in self._outermost:
            holder = self.holder(entity)
            if not holder or "place" in (self.cast[entity], self.cast[holder]):
                self._outermost[entity] = entity
            else:
                below.append(entity)
                entity = holder
        top = self._outermost[entity]
        for inner in below:
            self._outermost[inner] = top
        return top

    def place_of(self, entity: str) -> str | None:
        if self.cast[entity] == "place":
            return entity
        fact = self._located.get(entity)
        if fact and self.cast[fact.object] != "place":
            fact = self._located.get(self.outermost(entity))
        return fact.object if fact else None

    def is_within(self, entity: str, holder: str) -> bool:
        if self.cast[holder] == "place":
            return self.place_of(entity) == holder != entity
        return bool(self._inside[holder]) and holder in self.holders(entity)

    def contents(self, holder: str) -> Mapping[str, None]:
        return self._inside[holder]

    def people(self, place: str | None) -> list[str]:
        return list(self._people[place]) if place else []

    def attending(self, place: str | None) -> frozenset[str]:
        """The witnesses of what happens at a place: the people connected to it, if alert."""
        if place and place not in self._attending:
            self._attending[place] = frozenset(self._people[place]) - self.distracted
        return self._attending[place] if place else frozenset()

    def put(self, entity: str, relation: str, holder: str | None) -> None:
        old = self.holder(entity)
        if holder == entity:
            return
        if holder and self._inside[entity] and self._is_in(holder, entity):
            # The box that was in the bag now takes the bag: it must have come out first.
            self.put(holder, "in", old)
        if old:
            del self._inside[old][entity], self._located[entity]
        if holder:
            self._inside[holder][entity] = None
            self._located[entity] = Fact(entity, relation, holder)
        self._outermost.pop(entity, None)
        if self._inside[entity]:
            self._outermost.clear()
            self.shifts += 1
        self.touched.append(entity)
        for outer in (old, holder):
            if outer and self.cast[outer] != "place" and self.is_clear(outer):
                self.touched.append(outer)

    def _is_in(self, entity: str, holder: str) -> bool:
        outer: str | None = entity
        while outer and outer != holder:
            outer = self.holder(outer)
        return bool(outer)

    def relocate(self, person: str, state: Whereabouts) -> None:
        self._people[self.holder(person)].pop(person, None)
        self._people[state.place][person] = None
        self.put(person, "in", state.place)
        (self.distracted.discard if state.attentive else self.distracted.add)(person)
        self.whereabouts[person].append(state)
        self._attending.clear()

    def merge(self, place: str, other: str) -> None:
        """A place turns out to be another, with all that is in it and all who ever were."""
        for entity in list(self._inside[place]):
            self.put(entity, self._located[entity].relation, other)
        self._people[other] |= self._people.pop(place, {})
        for states in self.whereabouts.values():
            states[:] = [one._replace(place=other) if one.place == place else one for one in states]
        self._attending.clear()

    def set_state(self, change: Change, shows: bool) -> None:
        thing, held = change.slot[0], self.states[change.slot[0]].get(change.slot)
        old, new = held and held.change.fact, change.fact
        if not (old and new and new.is_denial and not old.is_denial and old.allows(new)):
            self.states[thing][change.slot] = State(change._replace(main=False), shows)
            self.touched.append(thing)

    def state(self, slot: Slot) -> Fact | None:
        held = self.states[slot[0]].get(slot)
        return held.change.fact if held else None

    def location(self, entity: str, main: bool = False) -> Change:
        return Change((entity, WHERE), self._located.get(entity), main)

    def is_clear(self, holder: str) -> bool:
        if self.cast[holder] in ("place", "person"):
            return False
        stated = self.state((holder, _CLARITY))
        return stated.object == _CLEAR if stated else self._traits[holder].see_through

    def looks(self, entity: str, closely: bool = False) -> list[Change]:
        """What shows on an entity: its label, and its states (all of them, if tried)."""
        if not (states := self.states.get(entity)):
            return []
        return [state.change for state in states.values() if closely or state.shows]

    def _shows(self, fact: Fact) -> bool:
        """Whether looking at the holder in a fact shows what it holds."""
        kind = self.cast[fact.object]
        if fact.relation != "in" or kind == "person":
            return fact.relation == "on"
        return kind == "place" or self._open_containers or self.is_clear(fact.object)

    def in_view(self, holder: str) -> Iterator[str]:
        """What one sees on looking at a place or a holder, without opening anything."""
        waiting = list(reversed(self._inside[holder]))
        while waiting:
            if self._shows(self._located[entity := waiting.pop()]):
                yield entity
                waiting += reversed(self._inside[entity]) if self.cast[entity] != "place" else ()

    def is_in_view(self, entity: str, holder: str) -> bool:
        while (fact := self._located.get(entity)) and self._shows(fact):
            if (entity := fact.object) == holder or self.cast[entity] == "place":
                return entity == holder
        return False

    def stays(self, person: str, place: str | None) -> Iterator[tuple[int, int]]:
        """The spells in which a person attended a place, latest first."""
        end = FOREVER
        for state in reversed(self.whereabouts[person]) if place else ():
            if state.place == place and state.attentive:
                yield state.time, end
            end = state.time
