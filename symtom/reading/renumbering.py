"""Keeps what is attached to a sentence by its number on the same words, under another split."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from symtom.errors import SymToMError
from symtom.reading import conversations
from symtom.reading.first_release import FirstRelease
from symtom.reading.plain import parse
from symtom.reading.splitter import Splitter, cleaned, size
from symtom.words import key

_NOTHING = "Nothing happens."


def _numbers_today(story: str) -> list[int]:
    """As `Splitter.numbers`. A conversation is rewritten, so there each word is looked for."""
    if not (rewritten := conversations.split(story)):
        return Splitter().numbers(story)
    written = cleaned(story).split()
    now = [(word, number) for number, text in enumerate(rewritten[1], 1) for word in text.split()]
    old, new = list(map(key, written)), [key(word) for word, _ in now]
    blocks = SequenceMatcher(None, old, new).get_matching_blocks()
    found = {a + at: now[b + at][1] for a, b, length in blocks for at in range(length)}
    return [found.get(at, 0) for at, word in enumerate(written) for _ in word]


class Renumbering:
    """From the numbers of a story's `old` sentences to those that its text has today.

    `numbers` gives the old number of each character, as `Splitter.numbers` does. A number that
    the story never had stays one that it does not have.
    """

    def __init__(self, story: str, old: Sequence[str], numbers: Iterable[int]) -> None:
        self._old, self._gained = old, 0
        self._pieces: dict[int, list[int]] = defaultdict(list)
        self._sources: dict[int, list[int]] = defaultdict(list)
        if not old:
            return
        latest = 1
        for was, now in dict.fromkeys(zip(numbers, _numbers_today(story), strict=True)):
            latest = now or latest  # Words that are now in no sentence go with the one before.
            if was and (now or was not in self._pieces) and self._pieces[was][-1:] != [latest]:
                self._pieces[was].append(latest)
                self._sources[latest].append(was)
        self._gained = latest - len(old)

    def pieces(self, number: int) -> list[int]:
        """The sentences that now hold an old one's words."""
        return self._pieces.get(number) or [number + self._gained * (number > 0)]

    def step(self, number: int) -> int:
        """The step by which all of an old sentence has been told."""
        return self.pieces(number)[-1]

    def sentences(self, numbers: Iterable[int]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(new for old in numbers for new in self.pieces(old)))

    def corrections(self, readings: Mapping[int, str]) -> dict[int, str]:
        """A reading goes to the last piece of its sentence, and silences the others.

        Where old sentences are now one, it gets all their readings; one that had no correction
        stands for itself if it is plain.
        """
        moved = {}
        for new in self.sentences(readings):
            sources = self._sources.get(new) or [new - self._gained * (new > 0)]
            parts = [
                readings[old] if old in readings else self._own_reading(old)
                for old in sources
                if self.step(old) == new
            ]
            if len(sources) > 1:
                parts = [_stopped(part.strip()) for part in parts if part.strip()]
            moved[new] = " ".join(parts) if parts else _NOTHING
        return moved

    def _own_reading(self, old: int) -> str:
        text = self._old[old - 1]
        return text if len(self.pieces(old)) == 1 and parse(text) else ""


def _stopped(reading: str) -> str:
    return reading if reading.rstrip("\"'”’").endswith((".", "!", "?")) else f"{reading}."


@lru_cache(maxsize=16)  # A story's questions come together.
def from_version_1(story: str) -> Renumbering:
    """
    >>> from_version_1("Bo greets Ken. Ann leaves. Bo waits.").pieces(1)
    [1, 2]
    """
    first = FirstRelease()
    try:
        return Renumbering(story, first.split(story)[1], first.numbers(story))
    except SymToMError:  # Whoever reads the story will say what is wrong with it.
        return Renumbering(story, [], [])


def from_lines(sentences: Sequence[str]) -> Renumbering:
    """For sentences that are written out a line each, and may not split back into themselves."""
    numbers = (n for n, text in enumerate(sentences, 1) for _ in range(size(cleaned(text))))
    return Renumbering("\n".join(sentences), sentences, numbers)
