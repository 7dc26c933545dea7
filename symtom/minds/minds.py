"""A story with every chain's mind, each computed when first asked for."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import networkx as nx

from symtom.errors import MAX_ORDER, SymToMError
from symtom.events import EntityKind, Sentence
from symtom.minds.mind import Mind
from symtom.minds.percepts import Chain, perceive
from symtom.minds.play import play
from symtom.minds.rules import Rules
from symtom.words import ANY_PLACE


def collapse(people: Iterable[str]) -> Chain:
    """People know their own minds: what Bob thinks Bob thinks is what Bob thinks."""
    chain = tuple(person for person, _ in groupby(people))
    if len(chain) > MAX_ORDER:
        raise SymToMError(f"The belief chain is over the limit of {MAX_ORDER} people.")
    return chain


class Minds:
    """The world and the beliefs that a story's sentences give under a rule set."""

    def __init__(
        self, sentences: Sequence[Sentence], cast: Mapping[str, EntityKind], rules: Rules
    ) -> None:
        self.sentences = sentences
        self.stage = play(sentences, cast, rules)
        #: Every entity in order of appearance, less words like "the room" that named no new place.
        self.cast = {
            name: kind
            for name, kind in (dict(cast) | self.stage.cast).items()
            if name not in ANY_PLACE or self._uses(name)
        }
        self.people = tuple(name for name, kind in cast.items() if kind == "person")
        self._minds: dict[Chain, Mind] = {}

    def _uses(self, place: str) -> bool:
        return place in self.stage.sites or bool(self.stage.world.contents(place))

    def __getitem__(self, chain: Chain) -> Mind:
        if chain not in self._minds:
            history = perceive(chain[-1], self[chain[:-1]].history) if chain else self.stage.history
            self._minds[chain] = Mind(chain, history, self.stage.cast)
        return self._minds[chain]

    def graph(self, chain: Chain, step: int) -> "nx.DiGraph[str]":
        """Beliefs at a step. Nodes have a `kind`; edges a `relation`, `sentence` and `how`."""
        graph: nx.DiGraph[str] = nx.DiGraph()
        for belief in self[chain].at(step):
            subject, relation, value = belief.fact
            graph.add_node(subject, kind=self.cast.get(subject, "thing"))
            graph.add_node(value, kind=self.cast.get(value, "state"))
            graph.add_edge(
                subject, value, relation=relation, sentence=belief.sentence, how=belief.how
            )
        return graph
