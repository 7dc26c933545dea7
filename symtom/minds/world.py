"""The true world while a story is played: what holds what, and who is attending where."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import networkx as nx

from symtom import words
from symtom.events import EntityKind
from symtom.minds.percepts import LABEL, SEEMS, WHERE, Change, Fact, Slot, state_slot

FOREVER = 10**9


class Whereabouts(NamedTuple):
    """From `time` on, because of `sentence` (0: assumed), a person is at `place`."""

    time: int
    sentence: int
    place: str | None
    attentive: bool = True


class World:
    """A forest with an edge from each entity to what holds it; a place's tree is its scene."""

    def __init__(self, cast: Mapping[str, EntityKind], open_containers: bool) -> None:
        self.cast = cast
        self.open_containers = open_containers
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_nodes_from(cast)
        self.states: dict[str, dict[Slot, Fact]] = defaultdict(dict)
        self.whereabouts: dict[str, list[Whereabouts]] = defaultdict(list)
        self.distracted: set[str] = set()
        self._attending: dict[str, frozenset[str]] = {}

    def holder(self, entity: str) -> str | None:
        return next(iter(self.graph.succ[entity]), None)

    def holders(self, entity: str) -> Iterator[str]:
        """What holds an entity, and what holds that, up to a place."""
        while self.cast[entity] != "place" and (holder := self.holder(entity)):
            yield holder
            entity = holder

    def place_of(self, entity: str) -> str | None:
        *_, top = entity, *self.holders(entity)
        return top if self.cast[top] == "place" else None

    def contents(self, holder: str) -> list[str]:
        return list(self.graph.pred[holder])

    def people(self, place: str | None) -> list[str]:
        return [e for e in self.contents(place) if self.cast[e] == "person"] if place else []

    def attending(self, place: str | None) -> frozenset[str]:
        """The witnesses of what happens at a place: the people connected to it, if alert."""
        if place and place not in self._attending:
            self._attending[place] = frozenset(self.people(place)) - self.distracted
        return self._attending[place] if place else frozenset()

    def put(self, entity: str, relation: str, holder: str | None) -> None:
        if holder and (holder == entity or entity in self.holders(holder)):
            # The box that was in the bag now takes the bag: it must have come out first.
            outer = self.holder(entity)
            self.put(holder, "in", outer)
            if holder == entity:
                return
        if old := self.holder(entity):
            self.graph.remove_edge(entity, old)
        if holder:
            self.graph.add_edge(entity, holder, fact=Fact(entity, relation, holder))

    def relocate(self, person: str, state: Whereabouts) -> None:
        self.put(person, "in", state.place)
        (self.distracted.discard if state.attentive else self.distracted.add)(person)
        self.whereabouts[person].append(state)
        self._attending.clear()

    def location(self, entity: str, main: bool = False) -> Change:
        edge = next(iter(self.graph.succ[entity].values()), None)
        return Change((entity, WHERE), edge["fact"] if edge else None, main)

    def surroundings(self, entity: str) -> list[Change]:
        """Where an entity's holders are."""
        holders = [h for h in self.holders(entity) if self.cast[h] != "place" and self.holder(h)]
        return [self.location(holder) for holder in holders]

    def is_clear(self, holder: str) -> bool:
        stated = self.states[holder].get(state_slot(holder, "transparent"))
        if stated:
            return stated.object == "transparent"
        return any(word in words.CLEAR for word in holder.lower().split()[:-1])

    def looks(self, entity: str, closely: bool = False) -> list[Change]:
        """What shows on an entity: its label, and its states (all of them, if tried)."""
        return [
            Change(slot, fact)
            for slot, fact in self.states[entity].items()
            if closely
            or slot[1] in (LABEL, SEEMS)
            or fact.object in words.VISIBLE_STATES
            or (fact.relation == "was" and self.cast[entity] != "person")
        ]

    def in_view(self, holder: str) -> Iterator[str]:
        """What one sees on looking at a place or a holder, without opening anything."""
        kind = self.cast[holder]
        shows = kind == "place" or (
            kind != "person" and (self.open_containers or self.is_clear(holder))
        )
        for entity, edge in self.graph.pred[holder].items():
            relation = edge["fact"].relation
            if self.cast[entity] != "place" and (relation == "on" or (shows and relation == "in")):
                yield entity
                yield from self.in_view(entity)

    def stays(self, person: str, place: str | None) -> Iterator[tuple[int, int]]:
        """The spells in which a person attended a place, latest first."""
        end = FOREVER
        for state in reversed(self.whereabouts[person]):
            if place and state.place == place and state.attentive:
                yield state.time, end
            end = state.time
