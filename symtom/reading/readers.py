"""The readers. Each turns a story's sentences into the same events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING

from symtom.errors import SymToMError
from symtom.language.events import Event
from symtom.language.sentences import EntityKind, Sentence
from symtom.reading import run_ons
from symtom.reading.plain import is_plain, parse
from symtom.reading.text import split
from symtom.reading.turn_cues import spoken
from symtom.reading.turns import turn

if TYPE_CHECKING:
    from symtom.reading.prose.encoder import Marker

#: Is told what share of a story has been read.
Progress = Callable[[float], object]


@dataclass(frozen=True)
class Reading:
    """One `Sentence` for each text given, and the kinds of entity that the reader knows."""

    sentences: Sequence[Sentence]
    kinds: Mapping[str, EntityKind] = field(default_factory=dict)


def read_plain(texts: Sequence[str]) -> Reading:
    return Reading([_plain_sentence(text) for text in texts])


def _plain_sentence(text: str) -> Sentence:
    events = parse(text)
    if events is None:
        return Sentence(text, status="unread", confidence=0.0, note="it is not a plain sentence")
    return Sentence(text, events, stands_alone=len(events) == 1 and not events[0].when)


def read_auto(
    texts: Sequence[str], mark: "Marker | None" = None, progress: Progress | None = None
) -> Reading:
    """The plain reader, and the prose model for whatever that does not match in full.

    `mark` stands in for the model.
    """
    reading = read_plain(texts)
    if all(map(is_plain, texts)):
        return reading
    from symtom.reading.prose.reader import read_prose  # Plain stories never load the model.

    cut = [[s.text] if s.events else run_ons.clauses(s.text) for s in reading.sentences]
    listens = not mark and sum(bool(spoken(one)) for one in reading.sentences) > 1

    def half(which: int) -> Progress | None:
        return progress and (lambda share: progress((which + share) / (1 + listens)))

    parts, kinds = read_prose(
        [_plain_sentence(text) for texts in cut for text in texts], mark, half(0)
    )
    read = iter(parts)
    wholes = zip(texts, cut, strict=True)
    sentences = [run_ons.joined(text, list(islice(read, len(n)))) for text, n in wholes]
    if listens:
        from symtom.reading.listening.presence import with_presence

        sentences = with_presence(sentences, half(1))
    return Reading(sentences, kinds)


def corrected(sentence: Sentence, reading: str) -> Sentence:
    """A sentence with its events replaced by those of `reading`, in plain sentences."""
    events: list[Event] = []
    texts = split(reading)[1] if reading.strip() else []
    for text in [reading.strip()] if turn(reading) and not any(map(turn, texts[1:])) else texts:
        parsed = parse(text)
        if parsed is None:
            raise SymToMError(
                f"“{text}” is not a plain sentence. Try one like “Bob moves the key to the box.”"
            )
        events += parsed
    return Sentence(sentence.text, tuple(events), "user", id=sentence.id)
