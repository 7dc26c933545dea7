"""How a story came to stand as it does: what was told, and what was done to each sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from symtom.errors import MAX_BYTES, MAX_CAST, SymToMError
from symtom.reading.readers import Reading


@dataclass(frozen=True)
class Line:
    """Sentence `told` of the story as told, and what the user has done to it.

    `reading` corrects how it is read. The rest are what-ifs: other `text`, which has a correction
    of its own in `text_reading`; switched `off`; and people made to see it or to miss it.
    """

    told: int
    reading: str | None = None
    text: str = ""
    off: bool = False
    sees: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    text_reading: str | None = None

    @property
    def correction(self) -> str | None:
        """That of the words that it has now."""
        return self.text_reading if self.text else self.reading

    def read_as(self, reading: str | None) -> "Line":
        return replace(self, text_reading=reading) if self.text else replace(self, reading=reading)


class Revision(NamedTuple):
    """The story as `told`, its `lines` in their present order, and how each new text was read."""

    told: Reading
    lines: tuple[Line, ...]
    rewordings: Reading


def check_texts(texts: Sequence[str]) -> None:
    if not all(map(str.strip, texts)) or sum(map(len, texts)) > MAX_BYTES:
        raise ValueError("A text is empty, or all are too long.")


def check_lines(lines: Sequence[Line], sentences: int) -> None:
    """Raises `ValueError` unless there is a sound line for each of so many sentences."""
    if sorted(line.told for line in lines) != list(range(1, sentences + 1)):
        raise ValueError("The lines are not those of the story.")
    if any(len(line.sees) + len(line.misses) > MAX_CAST for line in lines):
        raise SymToMError(f"A sentence is over the limit of {MAX_CAST} flipped witnesses.")
    check_texts([text for line in lines for text in (line.text or "-", *line.sees, *line.misses)])
