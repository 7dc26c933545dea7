"""Reads an edited story again, but only as far as the edits could change its reading."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby, takewhile
from operator import eq

from symtom.reading.readers import Reading

#: About as many sentences as the model sees at once.
_REACH = 40


def _alike_for(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(takewhile(bool, map(eq, old, new)))


def _blocks(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int, int]]:
    """Each run of sentences that both have: where it starts in each, and its length."""
    head = _alike_for(old, new)
    tail = _alike_for(old[head:][::-1], new[head:][::-1])
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    blocks = [(head + a, head + b, size) for a, b, size in middle.get_matching_blocks()]
    return [(0, 0, head), *blocks, (len(old) - tail, len(new) - tail, tail)]


def unmoved(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The indices of each sentence that stands between the same neighbours in both."""
    return ((a + at, b + at) for a, b, size in _blocks(old, new) for at in range(size))


def reread(
    texts: Sequence[str], earlier: Reading, read: Callable[[Sequence[str]], Reading]
) -> Reading:
    """A sentence keeps its `earlier` reading if it is far from every edit."""
    old = [sentence.text for sentence in earlier.sentences]
    kept = {
        b + at: replace(earlier.sentences[a + at], id=0)
        for a, b, size in _blocks(old, texts)
        for at in range(
            _REACH * (a + b > 0), size - _REACH * ((a + size, b + size) != (len(old), len(texts)))
        )
        if earlier.sentences[a + at].reader != "user"
    }
    if len(kept) < 2 * _REACH:
        return read(texts)
    kinds = dict(earlier.kinds)
    for fresh_enough, run in groupby(range(len(texts)), set(kept).__contains__):
        if not fresh_enough and (numbers := list(run)):
            start = max(0, numbers[0] - _REACH)
            fresh = read(texts[start : numbers[-1] + 1])
            kept |= {at: fresh.sentences[at - start] for at in numbers}
            kinds = dict(fresh.kinds) | kinds
    sentences = [kept[at] for at in range(len(texts))]
    named = {name for one in sentences for event in one.events for name in event.entities()}
    named |= {name for one in sentences for name in one.aliases.values()}
    return Reading(sentences, {name: kind for name, kind in kinds.items() if name in named})
