"""A story, read once: its sentences and events, from which every chain's graph follows."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from symtom.asking.answer import Answer
from symtom.asking.desk import Desk
from symtom.asking.inquiry import Inquiry
from symtom.asking.suggest import suggestions
from symtom.asking.witnesses import Witness
from symtom.assuming.rules import rule_set
from symtom.assuming.story import Story
from symtom.caching import cached_property
from symtom.errors import SymToMError
from symtom.graphs import graph
from symtom.language.assumptions import Assumption
from symtom.language.events import Aside, Event
from symtom.language.sentences import EntityKind, Sentence
from symtom.minds.edges import Slot
from symtom.minds.mind import Mind
from symtom.minds.minds import collapse
from symtom.minds.percepts import Chain, Step
from symtom.phrasing import notes
from symtom.phrasing.sentences import plain
from symtom.reading.cast import resolve
from symtom.reading.questions.context import Guesses
from symtom.reading.readers import corrected
from symtom.saving.revisions import Revision

if TYPE_CHECKING:
    import networkx as nx

#: While a question is followed through a story, a longer list is cut short until the last step.
MOST_FOLLOWED = 30
#: In a story of more stops than this, the embedded model follows a question only at the last;
#: and so in a shorter one, if the question has many options.
_MODELLED_STOPS = 16


class Assumed(NamedTuple):
    """An *Assumed* line: its `number`, the `sentence` above it, and whether it is `on`."""

    number: int
    sentence: int
    text: str
    on: bool
    assumption: Assumption


class Trace:
    """A read story. Steps and sentences count from 1; step 0 is before the story.

    >>> import symtom
    >>> trace = symtom.read("Ann puts the key in the jar. Ann leaves. Bo moves the key to the bag.")
    >>> trace.ask("Where does Bo think Ann will look for the key?").answer
    'jar'
    >>> list(trace.graph("Bo").successors("key"))
    ['bag']
    """

    #: Draws a trace for a notebook. The package sets it, since views depend on traces.
    display: ClassVar[Callable[["Trace"], str]]

    def __init__(
        self,
        sentences: Sequence[Sentence],
        kinds: Mapping[str, EntityKind],
        rules: str = "everyday",
        reader: str = "auto",
        title: str = "",
        off: Collection[Assumption] = (),
    ) -> None:
        self.rules = rule_set(rules)
        self.reader = reader
        self.title = title
        #: The assumptions that are switched off.
        self.off = tuple(off)
        #: Questions to save with the story, the user's *Asked as* line and the choices for any of
        #: them, and model calls made on it, as JSON values.
        self.questions: list[str] = []
        self.asked_as: dict[str, str] = {}
        self.choices: dict[str, list[str]] = {}
        #: How the model read each question. A saved story keeps these, whatever model opens it.
        self.guesses: Guesses = {}
        self.calls: list[dict[str, Any]] = []
        #: The edits on the page that led to this story, if there were any.
        self.revision: Revision | None = None
        if not all(sentence.id for sentence in sentences):
            sentences = [one.numbered(number) for number, one in enumerate(sentences, 1)]
        #: The sentences and kinds as the reader gave them, before mentions were linked.
        self.as_read = (tuple(sentences), dict(kinds))
        self.story = Story(resolve(sentences, kinds), self.rules, frozenset(off))
        self.sentences, self.minds = self.story.sentences, self.story.minds
        #: The kind of every entity, and the people among them, in order of appearance.
        self.cast, self.people = self.story.cast, self.story.people

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def desk(self) -> Desk:
        return Desk(self.story, self.as_read, None if self.reader == "plain" else self.guesses)

    def chain(self, *people: str) -> Chain:
        """A chain of these people, spelled as in the story."""
        found = []
        for person in people:
            named = (
                [person] if person in self.people else self.desk.mentions.candidates(person or "?")
            )
            if len(named) != 1 or named[0] not in self.people:
                raise SymToMError(self.desk.mentions.nearest(person or "?", people=True))
            found += named
        return collapse(found)

    @cached_property
    def stops(self) -> list[Step]:
        """Every step, and between them the clauses of any long sentence."""
        return sorted({*range(len(self) + 1), *(beat.step for beat in self.story.stage.beats)})

    def step(self, step: int | None) -> int:
        """A checked step; None is the last."""
        if step is not None and not 0 <= step <= len(self):
            raise SymToMError(f"There is no step {step}: the story has {len(self)} sentences.")
        return len(self) if step is None else step

    def mind(self, *people: str) -> Mind:
        """A chain's beliefs over the whole story, with their lifetimes. No people: the world."""
        return self.minds[self.chain(*people)]

    def graph(
        self, *people: str, step: int | None = None, multi: bool = False
    ) -> "nx.DiGraph[str]":
        """What the first person thinks that ... the last thinks. No people: the true world.

        A `multi` graph has every fact between a pair, each as an edge of its own.
        """
        return graph(self.story, self.chain(*people), self.step(step), multi)

    def _asker(
        self,
        question: str,
        choices: Sequence[str],
        chain: Chain | None = None,
        asked_as: str | None = None,
        most: int | None = None,
    ) -> Inquiry:
        corrected = self.asked_as.get(question, "") if asked_as is None else asked_as.strip()
        choices = choices or self.choices.get(question, ())
        asker = Inquiry(self.desk, question, choices, chain, corrected, most)
        if asked_as and corrected and not asker.is_understood:
            raise SymToMError(
                asker.at(0).problem
                or f"“{corrected}” is not understood. "
                "Try one like “Bob thinks that the key is [where]?”"
            )
        return asker

    def ask(
        self,
        question: str,
        step: int | None = None,
        choices: Sequence[str] = (),
        chain: Sequence[str] | None = None,
        asked_as: str | None = None,
        answerer: Literal["auto", "graph"] = "auto",
    ) -> Answer:
        """The answer and the prompt. A `chain` asks that mind, whichever the text names, and
        `asked_as` corrects how the question is understood. Where the graph cannot settle it, the
        embedded model may, unless the `answerer` is the graph alone."""
        if answerer not in ("auto", "graph"):
            raise SymToMError(f"There is no answerer {answerer!r} here; choose auto or graph.")
        asked_of = None if chain is None else self.chain(*chain)
        inquiry = self._asker(question, choices, asked_of, asked_as)
        return inquiry.at(self.step(step), answerer == "auto")

    def guesses_for(self, questions: Sequence[str], choices: Sequence[str] = ()) -> Guesses:
        """The `guesses` that these questions call for. The `choices` are those of the first."""
        for number, question in enumerate(filter(None, questions)):
            with suppress(SymToMError):
                self._asker(question, () if number else choices)
        return {
            asked: lines
            for asked, lines in self.guesses.items()
            if any(f"{asked}\n".startswith(f"{question}\n") for question in questions)
        }

    def answers(self, question: str, choices: Sequence[str] = ()) -> Iterator[tuple[Step, Answer]]:
        """The answer through the story: each step at which it changes, and what to."""
        asker, last = self._asker(question, choices, most=MOST_FOLLOWED), None
        short = len(self.stops) * max(len(choices), 4) <= 4 * _MODELLED_STOPS
        for step in self.stops:
            answer = (
                self.ask(question, None, choices) if step == len(self) else asker.at(step, short)
            )
            if answer != last:
                yield step, answer
                last = answer

    @cached_property
    def assumptions(self) -> list[Assumed]:
        """What the story leaves unsaid and is taken to be so. Switching one off renumbers none."""
        listed = Story(self.story.script, self.rules).assumptions if self.off else []
        return [
            Assumed(
                n,
                a.sentence,
                notes.assumed(a, self.sentences[a.sentence - 1]),
                a not in self.off,
                a,
            )
            for n, a in enumerate(dict.fromkeys([*listed, *self.story.assumptions]), 1)
        ]

    def without(self, *numbers: int) -> "Trace":
        """This story with some of its `assumptions`, by number, switched off."""
        for number in numbers:
            if not 1 <= number <= len(self.assumptions):
                raise SymToMError(
                    f"There is no assumption {number}: the story has {len(self.assumptions)}."
                )
        off = dict.fromkeys([*self.off, *(self.assumptions[n - 1].assumption for n in numbers)])
        return self._variant(self.as_read[0], self.rules.name, off)

    @property
    def corrections(self) -> dict[int, str]:
        """The user's own readings, by sentence number."""
        numbered = enumerate(self.as_read[0], 1)
        return {n: " ".join(map(plain, s.events)) for n, s in numbered if s.reader == "user"}

    def suggestions(self) -> list[str]:
        return suggestions(self.story, by_words=self.desk.has_model)

    def read_as(self, number: int) -> str:
        """A sentence's events as plain sentences."""
        sentence = self.sentences[number - 1]
        none = "" if sentence.status == "unread" else plain(Aside())
        return " ".join(map(plain, sentence.events)) or none

    def warnings(self, number: int) -> list[str]:
        """Why a sentence cannot be as told, and how it was taken."""
        return list(map(notes.odd, self.story.stage.oddities.get(number, ())))

    def witnesses(
        self, number: int, people: Sequence[str] | None = None
    ) -> list[tuple[Event, list[Witness]]]:
        """Each event of a sentence, with who saw it, who missed it and why."""
        return self.desk.reasons.witnesses.of(
            number, self.people if people is None else tuple(people)
        )

    def shown_from(self, number: int) -> int:
        """The step at which a sentence takes effect: its own, unless it is a flashback."""
        return self.desk.reasons.witnesses.shown_from(number)

    def why(self, chain: Chain, slot: Slot, step: Step | None = None) -> str:
        """Why a chain holds what it does in a belief's `slot`, or holds nothing there."""
        return self.desk.reasons.why(chain, slot, len(self) if step is None else step)

    def corrected(self, readings: Mapping[int, str]) -> "Trace":
        """This story with some sentences, by number, read as the given plain sentences."""
        fixed = list(self.as_read[0])
        for number, reading in readings.items():
            if not 1 <= number <= len(self):
                raise SymToMError(f"There is no sentence {number} to correct.")
            fixed[number - 1] = corrected(fixed[number - 1], reading)
        return self._variant(fixed, self.rules.name, self.off)

    def under(self, rules: str) -> "Trace":
        """The same reading under another rule set."""
        return self._variant(self.as_read[0], rules, self.off)

    def _variant(
        self, sentences: Sequence[Sentence], rules: str, off: Collection[Assumption]
    ) -> "Trace":
        trace = Trace(sentences, self.as_read[1], rules, self.reader, self.title, off)
        trace.guesses |= self.guesses if sentences is self.as_read[0] else {}
        trace.asked_as, trace.revision = dict(self.asked_as), self.revision
        trace.questions, trace.calls = list(self.questions), list(self.calls)
        trace.choices = dict(self.choices)
        return trace

    def _repr_html_(self) -> str:
        """The stepper, for notebooks."""
        return self.display()
