"""A story under revision: as it was told, plus corrections and what-ifs on its sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from symtom.errors import SymToMError
from symtom.events import Event, Sentence
from symtom.reading.readers import corrected
from symtom.reading.text import split
from symtom.story import read
from symtom.trace import Trace

#: Readers that need no language model, and so may be run again at no cost.
OFFLINE_READERS = ("auto", "plain")


@dataclass(frozen=True)
class Line:
    """Sentence `told` of the story as told, and what the user has done to it.

    `reading` corrects how it is read. The rest are what-ifs: other `text`, switched `off`, and
    people made to see it or to miss it.
    """

    told: int
    reading: str | None = None
    text: str = ""
    off: bool = False
    sees: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Draft:
    """Every change gives a new draft, so undoing is keeping the old one."""

    told: Trace
    rules: str
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, told: Trace) -> "Draft":
        readings = told.corrections
        lines = tuple(Line(n, readings.get(n)) for n in range(1, len(told) + 1))
        return cls(told, told.rules.name, lines)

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
        return "\n".join([*([f"# {self.told.title}"] if self.told.title else []), *self.texts])

    @cached_property
    def trace(self) -> Trace:
        """The story as it now stands. Only reworded sentences are read again."""
        if not self.active:
            raise SymToMError("A story needs at least one sentence switched on.")
        told, (sentences, kinds) = self.told, self.told.as_read
        reworded = sentences
        if any(line.text for line in self.lines):
            texts = [self.text_of(line) for line in sorted(self.lines, key=lambda one: one.told)]
            reader = told.reader if told.reader in OFFLINE_READERS else "auto"
            reworded, more = read(texts, reader=reader).as_read
            kinds = more | kinds
        current = [
            _revised((reworded if line.text else sentences)[line.told - 1], line)
            for line in self.lines
            if not line.off
        ]
        trace = Trace(current, kinds, self.rules, told.reader, told.title)
        trace.calls = list(told.calls)
        return trace

    @cached_property
    def original(self) -> "Draft":
        """This draft with its corrections, but with no what-ifs."""
        ordered = sorted(self.lines, key=lambda line: line.told)
        lines = tuple(Line(line.told, None if line.text else line.reading) for line in ordered)
        return self if lines == self.lines else replace(self, lines=lines)

    def index(self, number: int) -> int:
        if not 1 <= number <= len(self.active):
            raise SymToMError(f"There is no sentence {number}.")
        return self.active[number - 1]

    def changed(self, index: int, **fields: Any) -> "Draft":
        lines = list(self.lines)
        lines[index] = replace(lines[index], **fields)
        return replace(self, lines=tuple(lines))

    def reworded(self, number: int, text: str) -> "Draft":
        sentences = split(" ".join(text.split()))[1]
        if len(sentences) > 1:
            raise SymToMError("Give one sentence here. To add sentences, use Edit.")
        index = self.index(number)
        same = sentences[0] == self.told.sentences[self.lines[index].told - 1].text
        return self.changed(index, text="" if same else sentences[0], reading=None)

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
        deeds = (parts for event, parts in events if event.kind not in ("witness", "miss"))
        return any(parts[0].role == "missed" for parts in deeds)

    def with_corrections_of(self, earlier: "Draft") -> "Draft":
        """Carry corrections over to the sentences that a rewritten story still has."""
        kept = {earlier.text_of(line): line.reading for line in earlier.lines if line.reading}
        lines = (
            replace(one, reading=kept.get(self.text_of(one), one.reading)) for one in self.lines
        )
        return replace(self, lines=tuple(lines))

    def switched_off(self) -> Iterator[dict[str, Any]]:
        """Each line that is off, with the number of the sentence that it would follow."""
        after = 0
        for index, line in enumerate(self.lines):
            after += not line.off
            if line.off:
                yield {"line": index, "after": after, "text": self.text_of(line)}


def _revised(sentence: Sentence, line: Line) -> Sentence:
    if line.reading is not None:
        sentence = corrected(sentence, line.reading)
    cues = [Event("witness", (person,)) for person in line.sees]
    cues += [Event("miss", (person,)) for person in line.misses]
    return replace(sentence, events=(*sentence.events, *cues)) if cues else sentence
