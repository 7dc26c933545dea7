"""Which sentences a question means, where it speaks of what no type holds.

Only open statements, and changes that the reader caught in a word, are looked for in this way.
Unless a sentence has every content word of the question, the link is a guess, and says so.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import Sentence
from symtom.lexicon import lemma
from symtom.values import PARTS_OF_DAY
from symtom.words import head, key, lemmas, table

_NOT_DONE = table("not t never almost nearly would might could wants wanted plans planned meant")
_HAVING = table("contain hold include")
_PARTS_OF_DAY = frozenset(PARTS_OF_DAY)


class Reference(NamedTuple):
    sentences: tuple[int, ...]
    sure: bool


def _is_loose(sentence: Sentence) -> bool:
    """Whether it may say more than its events do."""
    parts = [part for event in sentence.events for part in event.terms()]
    untyped = (
        isinstance(x, e.Alter | p.Open) or (isinstance(x, e.Do) and (x.detail or not x.value))
        for x in parts
    )
    return not sentence.is_exact or any(untyped)


class Statements:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences

    @cached_property
    def loose(self) -> dict[int, Sentence]:
        return {n: sentence for n, sentence in enumerate(self._sentences, 1) if _is_loose(sentence)}

    def about(self, thing: str) -> dict[int, Sentence]:
        def mentions(sentence: Sentence) -> bool:
            named = (name for event in sentence.events for name in event.entities())
            return thing in named or head(thing) in key(sentence.text)

        return {number: sentence for number, sentence in self.loose.items() if mentions(sentence)}

    def has(self, phrase: str) -> bool:
        """Whether the story's text has a phrase, though no reader made an entity of it."""
        return any(lemmas(phrase) <= lemmas(sentence.text) for sentence in self.loose.values())

    def has_in_a_row(self, words: str) -> bool:
        return any(words in sentence.text.lower() for sentence in self.loose.values())

    def stating(self, words: str, thing: str = "", fully: bool = False) -> Reference | None:
        """The sentence in which this is said, or that changes a thing in this way. `fully` takes
        only a sentence that has every word."""
        wanted = lemmas(words) - lemmas(thing) - _HAVING
        not_done = _NOT_DONE - set(key(words))
        ranked = []
        for number, sentence in (self.about(thing) if thing else self.loose).items():
            events, shared = sentence.events, len(wanted & lemmas(sentence.text))
            spoken = any(isinstance(x, e.Tell) and isinstance(x.that, p.Open) for x in events)
            changes = bool(thing) and any(isinstance(x, e.Do) for x in events)
            unread = bool(thing) and not any(isinstance(x, e.Arrival | e.Departure) for x in events)
            whole, typed = shared == len(wanted), sentence.status == "read"
            fits = (spoken and whole) or (changes and shared) or (unread and shared > typed)
            if wanted and fits and (whole or not fully) and not_done.isdisjoint(key(sentence.text)):
                ranked.append((shared, changes, number, whole and (spoken or changes)))
        *_, number, sure = max(ranked, default=(0, False, 0, False))
        return Reference((number,), sure) if number else None

    def timing(self, words: str, link: str) -> int | None:
        """The sentence that has all the words of a time, such as "before lunch"; best of all, with
        the same link. One that says "before lunch" does not place "after lunch"."""
        wanted = lemmas(words) - _PARTS_OF_DAY or lemmas(words)
        links = {
            number: {one for one, word in pairwise(key(sentence.text)) if lemma(word) in wanted}
            for number, sentence in enumerate(self._sentences, 1)
            if wanted and wanted <= lemmas(sentence.text)
        }
        same = [number for number, leading in links.items() if link in leading]
        told = [n for n, leading in links.items() if not (link == "after" and "before" in leading)]
        return next(iter(same or told[:: -1 if link == "after" else 1]), None)

    def talk_of(self, words: str) -> Reference | None:
        """The sentences in which a subject is talked of, however the story words it."""
        wanted = lemmas(words)
        shared = {number: len(wanted & lemmas(one.text)) for number, one in self.loose.items()}
        talks = {n: x for n, one in self.loose.items() for x in one.events if isinstance(x, e.Tell)}
        if not (best := max((shared[number] for number in talks), default=0)):
            nearby = (
                n for n in talks if shared.get(n - 1) or shared.get(n + 1) or not talks[n].that
            )
            return Reference(found, False) if (found := tuple(nearby)) else None
        subjects = {talks[number].that for number in talks if shared[number] == best} - {None}
        enough = min(best, len(wanted) * 0.6)
        meant = tuple(n for n in talks if shared[n] >= enough or talks[n].that in subjects)
        return Reference(meant, best == len(wanted))
