"""A story, read once: its sentences and events, from which every chain's graph follows."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from symtom.asking.answer import Answer
from symtom.asking.asker import Asker
from symtom.asking.mentions import Mentions
from symtom.asking.suggest import suggestions
from symtom.asking.why import why
from symtom.errors import SymToMError
from symtom.events import EntityKind, Event, Sentence
from symtom.minds.mind import Mind
from symtom.minds.minds import Minds, collapse
from symtom.minds.percepts import Chain, Slot
from symtom.minds.rules import rule_set
from symtom.minds.witnesses import Witness, Witnesses
from symtom.phrasing import plain
from symtom.reading.cast import resolve
from symtom.reading.readers import corrected

if TYPE_CHECKING:
    import networkx as nx


class Trace:
    """A read story. Steps and sentences count from 1; step 0 is before the story.

    >>> import symtom
    >>> trace = symtom.read("Ann puts the key in the jar. Ann leaves. Bo moves the key to the bag.")
    >>> trace.ask("Where does Bo think Ann will look for the key?").answer
    'jar'
    >>> list(trace.graph("Bo").successors("key"))
    ['bag']
    """

    def __init__(
        self,
        sentences: Sequence[Sentence],
        kinds: Mapping[str, EntityKind],
        rules: str = "everyday",
        reader: str = "auto",
        title: str = "",
    ) -> None:
        self.rules = rule_set(rules)
        self.reader = reader
        self.title = title
        #: Questions to save with the story, and model calls made on it, as JSON values.
        self.questions: list[str] = []
        self.calls: list[dict[str, Any]] = []
        #: The sentences and kinds as the reader gave them, before mentions were linked.
        self.as_read = (tuple(sentences), dict(kinds))
        self.sentences, cast = resolve(sentences, kinds)
        self.minds = Minds(self.sentences, cast, self.rules)
        #: The kind of every entity, and the people among them, in order of appearance.
        self.cast, self.people = self.minds.cast, self.minds.people

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self.cast, self.sentences)

    @cached_property
    def _witnesses(self) -> Witnesses:
        return Witnesses(self.minds.stage)

    def chain(self, *people: str) -> Chain:
        """A chain of these people, spelled as in the story."""
        found = []
        for person in people:
            tokens = self._mentions.find(person)
            name = (
                person if person in self.people else tokens[0].entity if len(tokens) == 1 else None
            )
            if not name or name not in self.people:
                raise SymToMError(self._mentions.nearest(person or "?", ["person"]))
            found.append(name)
        return collapse(found)

    def step(self, step: int | None) -> int:
        """A checked step; None is the last."""
        if step is not None and not 0 <= step <= len(self):
            raise SymToMError(f"There is no step {step}: the story has {len(self)} sentences.")
        return len(self) if step is None else step

    def mind(self, *people: str) -> Mind:
        """A chain's beliefs over the whole story, with their lifetimes. No people: the world."""
        return self.minds[self.chain(*people)]

    def graph(self, *people: str, step: int | None = None) -> "nx.DiGraph[str]":
        """What the first person thinks that ... the last thinks. No people: the true world."""
        return self.minds.graph(self.chain(*people), self.step(step))

    def ask(
        self,
        question: str,
        step: int | None = None,
        choices: Sequence[str] = (),
        chain: Sequence[str] | None = None,
    ) -> Answer:
        """The graph's answer and the prompt. A `chain` asks that mind, whichever the text names."""
        asked_of = None if chain is None else self.chain(*chain)
        return Asker(self.minds, self._mentions, question, choices, asked_of).at(self.step(step))

    def answers(self, question: str, choices: Sequence[str] = ()) -> Iterator[tuple[int, Answer]]:
        """The answer through the story: each step at which it changes, and what to."""
        asker, last = Asker(self.minds, self._mentions, question, choices), None
        for step in range(len(self) + 1):
            if (answer := asker.at(step)) != last:
                yield step, answer
                last = answer

    @property
    def corrections(self) -> dict[int, str]:
        """The user's own readings, by sentence number."""
        numbered = enumerate(self.as_read[0], 1)
        return {n: " ".join(map(plain, s.events)) for n, s in numbered if s.reader == "user"}

    def suggestions(self) -> list[str]:
        return suggestions(self.minds)

    def read_as(self, number: int) -> str:
        """A sentence's events as plain sentences."""
        sentence = self.sentences[number - 1]
        none = "" if sentence.status == "unread" else plain(Event("aside"))
        return " ".join(map(plain, sentence.events)) or none

    def warnings(self, number: int) -> list[str]:
        """Why a sentence cannot be as told, and how it was taken."""
        return list(self.minds.stage.warnings.get(number, ()))

    def witnesses(
        self, number: int, people: Sequence[str] | None = None
    ) -> list[tuple[Event, list[Witness]]]:
        """Each event of a sentence, with who saw it, who missed it and why."""
        return self._witnesses.of(number, self.people if people is None else tuple(people))

    def shown_from(self, number: int) -> int:
        """The step at which a sentence takes effect: its own, unless it is a flashback."""
        return self._witnesses.shown_from(number)

    def why(self, chain: Chain, slot: Slot, step: int | None = None) -> str:
        """Why a chain holds what it does in a belief's `slot`, or holds nothing there."""
        return why(self.minds, self._witnesses, chain, slot, self.step(step))

    def corrected(self, readings: Mapping[int, str]) -> "Trace":
        """This story with some sentences, by number, read as the given plain sentences."""
        fixed = list(self.as_read[0])
        for number, reading in readings.items():
            if not 1 <= number <= len(self):
                raise SymToMError(f"There is no sentence {number} to correct.")
            fixed[number - 1] = corrected(fixed[number - 1], reading)
        return self._variant(fixed, self.rules.name)

    def under(self, rules: str) -> "Trace":
        """The same reading under another rule set."""
        return self._variant(self.as_read[0], rules)

    def _variant(self, sentences: Sequence[Sentence], rules: str) -> "Trace":
        trace = Trace(sentences, self.as_read[1], rules, self.reader, self.title)
        trace.questions, trace.calls = list(self.questions), list(self.calls)
        return trace

    def _repr_html_(self) -> str:
        """The stepper, for notebooks."""
        from symtom.view.export import notebook

        return notebook(self)
