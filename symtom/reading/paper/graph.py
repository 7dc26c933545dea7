"""The paper's world graph, whose connectivity gives the witnesses."""

from collections.abc import Iterable

import networkx as nx

from symtom.minds.edges import Fact
from symtom.reading.paper.triples import LOCATIONS


class Graph:
    """The edges that hold, each with the groups of people who have seen it together."""

    def __init__(self) -> None:
        self.edges: dict[Fact, list[frozenset[str]]] = {}
        #: Removed edges, with the groups who have seen that they are gone.
        self.gone: dict[Fact, list[frozenset[str]]] = {}
        self.people: dict[str, None] = {}
        self._locations: nx.MultiGraph[str] = nx.MultiGraph()

    def add(self, fact: Fact) -> None:
        self.gone.pop(fact, None)
        self.edges.setdefault(fact, [])
        if fact.relation in LOCATIONS:
            self._locations.add_edge(fact.subject, fact.object, key=fact)

    def remove(self, fact: Fact) -> None:
        del self.edges[fact]
        self.gone[fact] = []
        if fact.relation in LOCATIONS:
            self._locations.remove_edge(fact.subject, fact.object, key=fact)

    def holder(self, entity: str) -> Fact | None:
        """The edge that says where an entity is."""
        around = self._locations.edges(entity, keys=True) if entity in self._locations else ()
        facts = (fact for *_, fact in around if isinstance(fact, Fact))
        return next((fact for fact in facts if fact.subject == entity), None)

    def outermost(self, entity: str) -> str:
        passed = {entity}
        while (fact := self.holder(entity)) and fact.object not in passed:
            passed.add(entity := fact.object)
        return entity

    def component(self, entities: Iterable[str]) -> set[str]:
        """All that is connected to some entities by where things are."""
        found: set[str] = set()
        for entity in entities:
            if entity in self._locations and entity not in found:
                found |= nx.node_connected_component(self._locations, entity)
            found.add(entity)
        return found

    def people_in(self, component: set[str]) -> tuple[str, ...]:
        return tuple(person for person in self.people if person in component)
