"""Runs the listening network over a story, a window at a time, and gives its scores by sentence."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from symtom.caching import cached_property
from symtom.reading.prose import encoder
from symtom.reading.prose.encoder import Scores
from symtom.reading.prose.schema import HEARD, spaced_words
from symtom.reading.turns import turn
from symtom.words import FUNCTION_WORDS, key, lemmas

#: In word pieces: a window, what it repeats of the one before, and the longest matter.
WINDOW, _OVERLAP, _LONGEST_MATTER = 360, 100, 70
#: A longer sentence is cut into several passages.
_MOST_WORDS = 110
#: A matter is looked for in this many windows, those that have most of its rarer words.
_MOST_WINDOWS = 10
_LONGEST_ANSWER = 10
#: What it adds to the log odds of a sentence that it repeats an answer.
_ECHO = 2.5


class Heard(NamedTuple):
    """A sentence's log odds for each of `HEARD`, and the words of it that best answer a matter."""

    odds: dict[str, float]
    answer: str


def line_words(text: str) -> list[str]:
    """A sentence as the network sees it. A turn has no cue: who hears it is for the graph."""
    said = turn(text)
    return spaced_words(f"| {said.speaker}: {said.words}" if said else f"| {text}")


def matter_words(matter: str) -> list[str]:
    return spaced_words(f"? {matter}")[:_LONGEST_MATTER]


def _answer(words: Sequence[str], scores: Scores) -> str:
    starts, ends = (scores[:, HEARD.index(edge)] for edge in ("start", "end"))
    lengths = np.arange(len(words))[None] - np.arange(len(words))[:, None]
    fits = (lengths >= 0) & (lengths < _LONGEST_ANSWER)
    start, end = divmod(int(np.where(fits, starts[:, None] + ends, -np.inf).argmax()), len(words))
    return "".join(words[start : end + 1]).strip()


@lru_cache(maxsize=2_000)
def listened(lines: tuple[tuple[str, ...], ...], matter: str) -> list[Heard]:
    scores = encoder.listen(lines, matter_words(matter))
    each = np.split(scores, np.cumsum(list(map(len, lines))))
    return [
        Heard(dict(zip(HEARD, np.logaddexp.reduce(own).tolist(), strict=True)), _answer(words, own))
        for words, own in zip(lines, each, strict=False)
    ]


class Passages:
    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        cut = [
            (number, tuple(words[at : at + _MOST_WORDS]))
            for number, words in enumerate(map(line_words, texts), 1)
            for at in range(0, len(words), _MOST_WORDS)
        ]
        self._numbers, self._lines = [n for n, _ in cut], tuple(words for _, words in cut)
        sizes = [encoder.size(words) for words in self._lines]
        self._windows = list(encoder.windows(sizes, [True] * len(sizes), WINDOW, _OVERLAP))

    @cached_property
    def _vocabularies(self) -> list[frozenset[str]]:
        spans = (self._lines[first:end] for _, first, end in self._windows)
        return [lemmas("".join(word for line in lines for word in line)) for lines in spans]

    @property
    def are_all_searched(self) -> bool:
        return len(self._windows) <= _MOST_WINDOWS

    def has_a_word_of(self, matter: str, names: Sequence[str]) -> bool:
        wanted = lemmas(matter) - lemmas(" ".join(names))
        return any(not wanted.isdisjoint(own) for own in self._vocabularies)

    def _likeliest(self, matter: str) -> list[tuple[int, int, int]]:
        if self.are_all_searched or not matter:
            return self._windows
        shared = [own & lemmas(matter) for own in self._vocabularies]
        spread = Counter(word for words in shared for word in words)
        order = sorted(
            range(len(shared)), key=lambda n: (-sum(1 / spread[w] for w in shared[n]), -n)
        )
        return [self._windows[at] for at in sorted(order[:_MOST_WINDOWS])]

    def heard(
        self, matter: str = "", progress: Callable[[float], object] | None = None
    ) -> dict[int, Heard]:
        """By sentence number. Of a long sentence, the passage that likeliest states the matter
        gives the answer, and any passage the rest."""
        found: dict[int, Heard] = {}
        for start, first, end in self._likeliest(matter):
            heard = listened(self._lines[start:end], matter)[first - start :]
            for number, one in zip(self._numbers[first:end], heard, strict=True):
                other = found.get(number, one)
                odds = {name: max(one.odds[name], other.odds[name]) for name in HEARD}
                found[number] = Heard(odds, max(one, other, key=lambda x: x.odds["states"]).answer)
            if progress:
                progress(end / len(self._lines))
        return self._with_echoes(found) if matter else found

    def _with_echoes(self, found: dict[int, Heard]) -> dict[int, Heard]:
        """A later sentence that has the words of a likely answer is the likelier to repeat it."""
        likely = {
            n: set(key(x.answer)) - FUNCTION_WORDS for n, x in found.items() if x.odds["states"] > 0
        }
        for number, one in found.items():
            said = set(key(self.texts[number - 1].partition(": ")[2]))
            if any(n < number and words and words <= said for n, words in likely.items()):
                found[number] = one._replace(odds=one.odds | {"states": one.odds["states"] + _ECHO})
        return found
