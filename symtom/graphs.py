"""A mind at a step, as a networkx graph."""

from typing import TYPE_CHECKING

from symtom.assuming.story import Story
from symtom.minds.percepts import Chain

if TYPE_CHECKING:
    import networkx as nx


def graph(story: Story, chain: Chain, step: int, multi: bool) -> "nx.DiGraph[str]":
    """Nodes have a `kind`; edges a `relation`, a `sentence` and `how`.

    Of several facts about one pair, a graph that is not `multi` keeps the latest.
    """
    import networkx as nx

    drawn: nx.DiGraph[str] = nx.MultiDiGraph() if multi else nx.DiGraph()
    for belief in sorted(story.minds[chain].at(step), key=lambda belief: belief.percept.time):
        subject, relation, value = belief.fact
        drawn.add_node(subject, kind=story.cast.get(subject, "thing"))
        drawn.add_node(value, kind=story.cast.get(value, "state"))
        drawn.add_edge(subject, value, relation=relation, sentence=belief.sentence, how=belief.how)
    return drawn
