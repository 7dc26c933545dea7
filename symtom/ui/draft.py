"""A story under revision: as it was told, plus corrections and what-ifs on its sentences."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from symtom.caching import cached_property
from symtom.errors import SymToMError
from symtom.language.assumptions import Assumption
from symtom.language.events import Cue, Event, Miss, Notice
from symtom.language.sentences import Sentence
from symtom.reading.questions.context import Guesses
from symtom.reading.readers import Reading, corrected
from symtom.reading.text import split
from symtom.reading.turns import turn
from symtom.saving.revisions import Line, Revision
from symtom.trace import Trace
from symtom.ui import apart

#: Readers that need no language model, and so may be run again at no cost.
OFFLINE_READERS = ("auto", "plain")


@dataclass(frozen=True, eq=False)
class Draft:
    """Every change gives a new draft, so undoing is keeping the old one.

    Besides those in its `lines`, its corrections are the assumptions that it goes `without`, and
    how questions are `asked_as`.
    """

    told: Trace
    rules: str
    lines: tuple[Line, ...]
    without: tuple[Assumption, ...] = ()
    asked_as: Mapping[str, str] = field(default_factory=dict)
    #: The `rewordings` as they were read: here, or for the author of a link or a saved trace.
    linked: Reading | None = None
    #: Whether the user chose the `rules`. If not, they came with the story, and go with it.
    rules_chosen: bool = False
    #: How the author's model read the questions, and the story that they were asked of.
    pinned: tuple[Guesses, Trace, tuple[Line, ...]] | None = None

    @classmethod
    def of(cls, trace: Trace) -> "Draft":
        """The draft that gives this trace, with the edits that led to it."""
        readings, rules = trace.corrections, trace.rules.name
        if not trace.revision:
            lines = tuple(Line(n, readings.get(n)) for n in range(1, len(trace) + 1))
            return cls(trace, rules, lines, trace.off, dict(trace.asked_as)).with_guesses(
                trace.guesses
            )
        reading, lines, rewordings = trace.revision
        told = Trace(reading.sentences, reading.kinds, rules, trace.reader, trace.title)
        told.calls = trace.calls
        draft = cls(told, rules, lines, trace.off, dict(trace.asked_as), rewordings)
        # It may have been corrected since, in Python or on the command line, flips and all.
        then, now = draft.trace.as_read[0], trace.as_read[0]
        for number, correction in readings.items():
            if then[number - 1].events != now[number - 1].events:
                draft = draft.changed(draft.index(number), sees=(), misses=())
                draft = draft.corrected(number, correction)
        return draft.with_guesses(trace.guesses)

    def with_guesses(self, guesses: Guesses) -> "Draft":
        """Its questions are read as they were for its author, until it is edited."""
        return replace(self, pinned=(guesses, self.told, self.lines)) if guesses else self

    @cached_property
    def active(self) -> list[int]:
        """For each sentence of the trace, the index of its line."""
        return [index for index, line in enumerate(self.lines) if not line.off]

    def text_of(self, line: Line) -> str:
        return line.text or self.told.sentences[line.told - 1].text

    @property
    def texts(self) -> list[str]:
        return [self.text_of(line) for line in self.lines if not line.off]

    @property
    def text(self) -> str:
        """The story as told, for the editor."""
        title = [f"# {self.told.title}"] if self.told.title else []
        return "\n".join([*title, *(sentence.text for sentence in self.told.sentences)])

    @property
    def known_rewordings(self) -> Reading | None:
        """The `rewordings`, if they can be had without reading the story."""
        wanted = [line.text for line in sorted(self.lines, key=lambda x: x.told) if line.text]
        if not wanted:
            return Reading([])
        linked = [sentence.text for sentence in self.linked.sentences] if self.linked else []
        return self.linked if wanted == linked else None

    @cached_property
    def rewordings(self) -> Reading:
        """The reworded sentences in the order told, each read in its place in the story."""
        if known := self.known_rewordings:
            return known
        ordered = sorted(self.lines, key=lambda line: line.told)
        reader = self.told.reader if self.told.reader in OFFLINE_READERS else "auto"
        known = Reading(*self.told.as_read) if reader == self.told.reader else None
        whole = apart.read(list(map(self.text_of, ordered)), reader, known)
        return Reading([whole.sentences[one.told - 1] for one in ordered if one.text], whole.kinds)

    @cached_property
    def trace(self) -> Trace:
        """The story as it now stands. Only reworded sentences are read again."""
        if not self.active:
            raise SymToMError("A story needs at least one sentence switched on.")
        told, sentences = self.told, list(self.told.as_read[0])
        reworded = sorted(line.told - 1 for line in self.lines if line.text)
        for at, sentence in zip(reworded, self.rewordings.sentences, strict=True):
            sentences[at] = replace(sentence, id=sentences[at].id)
        current = [_revised(sentences[one.told - 1], one) for one in self.lines if not one.off]
        kinds = {**self.rewordings.kinds, **told.as_read[1]}
        trace = Trace(current, kinds, self.rules, told.reader, told.title, self.without)
        trace.calls, trace.asked_as = list(told.calls), dict(self.asked_as)
        if self.pinned and self.pinned[1:] == (told, self.lines):
            trace.guesses |= self.pinned[0]
        if self.is_edited:
            trace.revision = Revision(Reading(*told.as_read), self.lines, self.rewordings)
        return trace

    @property
    def is_edited(self) -> bool:
        return any(line != Line(number) for number, line in enumerate(self.lines, 1))

    @cached_property
    def original(self) -> "Draft":
        """This draft with its corrections, but with no what-ifs."""
        ordered = sorted(self.lines, key=lambda line: line.told)
        lines = tuple(Line(line.told, line.reading) for line in ordered)
        return self if lines == self.lines else replace(self, lines=lines)

    def index(self, number: int) -> int:
        if not 1 <= number <= len(self.active):
            raise SymToMError(f"There is no sentence {number}.")
        return self.active[number - 1]

    def changed(self, index: int, **fields: Any) -> "Draft":
        lines = list(self.lines)
        lines[index] = replace(lines[index], **fields)
        return replace(self, lines=tuple(lines))

    def corrected(self, number: int, reading: str) -> "Draft":
        """An empty reading gives the reader's own back."""
        index = self.index(number)
        return self.changed(index, **vars(self.lines[index].read_as(reading.strip() or None)))

    @cached_property
    def unflipped(self) -> "Draft":
        """This draft with no flipped witness, so that each sentence has just its own reading."""
        lines = tuple(replace(line, sees=(), misses=()) for line in self.lines)
        return self if lines == self.lines else replace(self, lines=lines)

    def asking(self, question: str, line: str) -> "Draft":
        """Correct how a question is understood. An empty line gives the parser's own back."""
        others = {asked: how for asked, how in self.asked_as.items() if asked != question}
        if line := " ".join(line.split()):
            self.trace.ask(question, 0, asked_as=line)  # Refuses a line that it cannot parse.
        return replace(self, asked_as=others | ({question: line} if line else {}))

    def assuming(self, number: int, on: bool) -> "Draft":
        """Switch one of the trace's assumptions on or off."""
        if not 1 <= number <= len(self.trace.assumptions):
            raise SymToMError(f"There is no assumption {number}.")
        chosen = self.trace.assumptions[number - 1].assumption
        others = tuple(assumption for assumption in self.without if assumption != chosen)
        return replace(self, without=others if on else (*others, chosen))

    def reworded(self, number: int, text: str) -> "Draft":
        text = " ".join(text.split())
        sentences = [text] if turn(text) else split(text)[1]
        if len(sentences) > 1:
            raise SymToMError("Give one sentence here. To add sentences, use Edit.")
        index = self.index(number)
        if sentences[0] == self.text_of(self.lines[index]):
            return self
        same = sentences[0] == self.told.sentences[self.lines[index].told - 1].text
        return self.changed(index, text="" if same else sentences[0], text_reading=None).read_anew()

    def read_anew(self) -> "Draft":
        """This draft with its rewordings read once, for it and for the drafts that follow it."""
        return replace(self, linked=replace(self, linked=None).rewordings)

    def moved(self, number: int, to: int) -> "Draft":
        lines = list(self.lines)
        lines.insert(self.index(to), lines.pop(self.index(number)))
        return replace(self, lines=tuple(lines))

    def flipped(self, number: int, person: str) -> "Draft":
        """Make a witness miss a sentence, or someone who missed it see it, unknown to the rest."""
        index = self.index(number)
        line, missed = self.lines[index], self._missed(number, person)
        sees, misses = (tuple(p for p in ps if p != person) for ps in (line.sees, line.misses))
        if person not in (*line.sees, *line.misses):
            sees, misses = ((*sees, person), misses) if missed else (sees, (*misses, person))
        draft = self.changed(index, sees=sees, misses=misses)
        if draft._missed(number, person) == missed:
            raise SymToMError(
                f"Another sentence settles what {person} saw of sentence {number}. Change that one."
            )
        return draft

    def _missed(self, number: int, person: str) -> bool:
        events = self.trace.witnesses(number, [person])
        deeds = (parts for event, parts in events if not isinstance(event, Cue))
        return any(parts[0].role == "missed" for parts in deeds)

    @cached_property
    def out_of_place(self) -> set[int]:
        """The indices of the lines that were moved. Of two that changed places, both were."""
        order = [line.told for line in self.lines]
        up_to, on_from = _rises(order), _rises([-told for told in reversed(order)])[::-1]
        longest = max(up_to)
        in_order = [at for at in range(len(order)) if up_to[at] + on_from[at] > longest]
        rivals = Counter(up_to[at] for at in in_order)
        return set(range(len(order))) - {at for at in in_order if rivals[up_to[at]] == 1}

    def switched_off(self) -> Iterator[dict[str, Any]]:
        """Each line that is off, with the number of the sentence that it would follow."""
        after = 0
        for index, line in enumerate(self.lines):
            after += not line.off
            if line.off:
                yield {"line": index, "after": after, "text": self.text_of(line)}


def _rises(numbers: list[int]) -> list[int]:
    """For each number, the length of the longest rising subsequence that ends with it."""
    ends: list[int] = []
    lengths = []
    for number in numbers:
        at = bisect_left(ends, number)
        ends[at : at + 1] = [number]
        lengths.append(at + 1)
    return lengths


def _revised(sentence: Sentence, line: Line) -> Sentence:
    if line.correction is not None:
        sentence = corrected(sentence, line.correction)
    last = max(len(sentence.clauses) - 1, 0)
    cues: list[Event] = [Notice((person,), clause=last) for person in line.sees]
    cues += [Miss((person,), clause=last) for person in line.misses]
    if not cues:
        return sentence
    others = tuple((*events, *cues) for events in sentence.runners_up)
    return replace(sentence, events=(*sentence.events, *cues), runners_up=others)
