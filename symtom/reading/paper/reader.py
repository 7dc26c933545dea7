"""Takes a story through the pipeline, sentence by sentence, and keeps each stage."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from symtom.language.events import Event, Link, Unlink
from symtom.language.sentences import EntityKind, Sentence
from symtom.minds.edges import Fact
from symtom.models.model import Judge, Model
from symtom.reading.modelled import ModelReading
from symtom.reading.paper.graph import Graph
from symtom.reading.paper.states import LIKELY, Models, State, resulting_states
from symtom.reading.paper.triples import LOCATIONS, as_sentence, is_person
from symtom.reading.slots import triple
from symtom.words import key


def read_paper(texts: Sequence[str], model: Model, judge: Judge) -> ModelReading:
    models = Models(model, judge)
    reader = _Reader(models)
    states = resulting_states(texts, models)
    sentences = [reader.read(text, state) for text, state in zip(texts, states, strict=True)]
    people: dict[str, EntityKind] = dict.fromkeys(reader.graph.people, "person")
    places: dict[str, EntityKind] = dict.fromkeys(reader.places, "place")
    return ModelReading(sentences, places | people, models.calls)


def _names(text: str, entity: str) -> bool:
    return f" {' '.join(key(entity))} " in f" {' '.join(key(text))} "


def _event(kind: type[Link], fact: Fact, witnesses: tuple[str, ...]) -> Event:
    return kind(witnesses, that=triple(*fact))


class _Reader:
    def __init__(self, models: Models) -> None:
        self._models = models
        self.graph = Graph()
        self.places: set[str] = set()

    def read(self, text: str, state: State) -> Sentence:
        graph = self.graph
        for fact in state.triples:
            if is_person(fact.subject, text):
                graph.people[fact.subject] = None
                self.places |= {fact.object} if fact.relation in LOCATIONS else set()
        actors = [person for person in graph.people if _names(text, person)]
        tested = self._tested(text, state)
        removed = [fact for fact in tested if tested[fact] >= LIKELY or _displaced(fact, state)]
        # Those who were connected to an edge see it go, even if its going disconnects them.
        before = {fact: graph.people_in(graph.component([fact.subject])) for fact in removed}
        for fact in removed:
            graph.remove(fact)
        for fact in state.triples:
            graph.add(fact)
        assumed = self._anchor(state, actors)
        component = graph.component([*actors, *(fact.subject for fact in state.triples)])
        witnesses = graph.people_in(component)
        events = [
            *(_event(Unlink, fact, before[fact]) for fact in removed),
            *(_event(Link, fact, witnesses) for fact in state.triples),
        ]
        for fact in removed:
            graph.gone.get(fact, []).append(frozenset(before[fact]))
        for fact in state.triples:
            graph.edges[fact].append(frozenset(witnesses))
        revealed = list(self._revealed(component, witnesses))
        stages: dict[str, Any] = {
            "resulting state": state.text,
            "entailment": round(state.entailment, 3),
            "triples": [list(fact) for fact in state.triples],
            "nli": [
                {"edge": list(fact), "contradiction": round(score, 3), "removed": fact in removed}
                for fact, score in tested.items()
            ],
            "assumed": [list(fact) for fact in assumed],
            "witnesses": list(witnesses),
        }
        all_events = (*events, *revealed)
        if not events:
            note = "no triple could be taken from it"
            return Sentence(text, all_events, "paper", "unread", 0.0, note, stages=stages)
        if state.trusted:
            return Sentence(text, all_events, "paper", "read", state.entailment, stages=stages)
        note = "the model's resulting state does not follow from it, so its own words were used"
        known = {name for fact in (*graph.edges, *removed) for name in (fact.subject, fact.object)}
        doubts = tuple(sorted(name for name in known if _names(text, name)))
        return Sentence(text, all_events, "paper", "guess", LIKELY, note, doubts, stages=stages)

    def _tested(self, text: str, state: State) -> dict[Fact, float]:
        """How far the sentence contradicts each edge that it could bear on.

        NLI takes unrelated facts for contradictions, so an edge is tested only if the sentence
        names both its ends, or gives its subject another edge of the same sort.
        """
        sorts = {(fact.subject, fact.relation in LOCATIONS) for fact in state.triples}

        def at_stake(edge: Fact) -> bool:
            rivalled = (edge.subject, edge.relation in LOCATIONS) in sorts
            return rivalled or (_names(text, edge.subject) and _names(text, edge.object))

        edges = [e for e in self.graph.edges if e not in state.triples and at_stake(e)]
        verdicts = self._models.judge([(text, as_sentence(edge)) for edge in edges])
        return {e: verdict.contradiction for e, verdict in zip(edges, verdicts, strict=True)}

    def _anchor(self, state: State, actors: list[str]) -> list[Fact]:
        """Stand what is in no place where the actor is, or else where most people are."""
        graph, assumed = self.graph, []
        newest_first = list(graph.people)[::-1]
        sites = [graph.outermost(p) for p in actors or newest_first if graph.holder(p)]
        for fact in state.triples if sites else ():
            top = graph.outermost(fact.subject)
            if top not in self.places and top not in graph.people:
                assumed.append(Fact(top, "in", Counter(sites).most_common(1)[0][0]))
                graph.add(assumed[-1])
        return assumed

    def _revealed(self, component: set[str], witnesses: tuple[str, ...]) -> Iterator[Event]:
        """Witnesses take in the whole component: what they have not yet seen there together."""
        group = frozenset(witnesses)
        for kind, edges in ((Unlink, self.graph.gone), (Link, self.graph.edges)):
            for fact, seen_by in edges.items():
                if fact.subject in component and not any(group <= seen for seen in seen_by):
                    seen_by.append(group)
                    yield _event(kind, fact, witnesses)


def _displaced(edge: Fact, state: State) -> bool:
    """Nothing is in two places, whatever NLI makes of it."""
    return edge.relation in LOCATIONS and any(
        fact.subject == edge.subject and fact.relation in LOCATIONS for fact in state.triples
    )
