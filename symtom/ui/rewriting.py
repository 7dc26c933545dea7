"""A story rewritten in the editor: which sentences it keeps, and with them which edits."""

import re
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from symtom.reading.renumbering import Renumbering, from_lines
from symtom.reading.rereading import unmoved
from symtom.reading.text import split
from symtom.saving.revisions import Line
from symtom.trace import Trace
from symtom.ui.draft import Draft

#: A sentence that keeps this share of its words was touched up, and not replaced.
_ALIKE = 0.75


def _kept(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """From each kept sentence's old number to its new. Neighbours tell twins apart."""
    kept = {a + 1: b + 1 for a, b in unmoved(old, new)}
    taken = set(kept.values())
    waiting: dict[str, deque[int]] = defaultdict(deque)
    for number, text in enumerate(new, 1):
        if number not in taken:
            waiting[text].append(number)
    for number, text in enumerate(old, 1):
        if number not in kept and waiting[text]:
            kept[number] = waiting[text].popleft()
    return kept


def is_same_story(earlier: Draft, texts: Sequence[str]) -> bool:
    """Whether most of the shorter story's sentences are in the other, perhaps touched up."""
    old = split(earlier.text)[1]
    kept = _kept(old, texts)
    taken = set(kept.values())
    gone = (text.split() for number, text in enumerate(old, 1) if number not in kept)
    come = (text.split() for number, text in enumerate(texts, 1) if number not in taken)
    pairs = zip(gone, come, strict=False)
    touched_up = sum(SequenceMatcher(None, *pair).quick_ratio() >= _ALIKE for pair in pairs)
    return bool(kept) and 2 * (len(kept) + touched_up) > min(len(old), len(texts))


def _as_split(lines: Sequence[Line], renumbering: Renumbering) -> dict[int, Line]:
    """Lines by the numbers that their words have once they are written out and split again.

    A story that came in a link or a trace may not split back into itself.
    """
    readings = renumbering.corrections({x.told: x.reading for x in lines if x.reading})
    found: dict[int, Line] = {}
    for line in lines:
        *others, last = renumbering.pieces(line.told)
        found |= {number: Line(number, off=line.off or bool(line.text)) for number in others}
        found[last] = line
    return {number: replace(line, reading=readings.get(number)) for number, line in found.items()}


def _ordered(lines: Mapping[int, Line], count: int, moved: bool) -> tuple[Line, ...]:
    """Where lines were `moved` they keep that order, and a new one follows the one told before."""
    following: dict[int, list[Line]] = defaultdict(list)
    last = 0
    for number in range(1, count + 1):
        last = number if number in lines else last
        following[last].append(lines.get(number, Line(number)))
    order = [0, *(lines if moved else sorted(lines))]
    return tuple(line for number in order for line in following[number])


def rewritten(earlier: Draft, told: Trace) -> Draft:
    """A new telling of a story, with the earlier edits on the sentences that it still has."""
    was, now = earlier.told.as_read[0], told.as_read[0]
    renumbering = from_lines([sentence.text for sentence in was])
    kept = _kept(split(earlier.text)[1], [sentence.text for sentence in now])
    gone = set(earlier.told.people) - set(told.people)

    def staying(people: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(person for person in people if person not in gone)

    lines = {
        kept[n]: replace(line, told=kept[n], sees=staying(line.sees), misses=staying(line.misses))
        for n, line in _as_split(earlier.lines, renumbering).items()
        if n in kept
    }
    ids = {0: 0} | {
        sentence.id: now[kept[at] - 1].id
        for number, sentence in enumerate(was, 1)
        if (at := renumbering.step(number)) in kept
    }
    return replace(
        earlier,
        told=told,
        lines=_ordered(lines, len(now), bool(earlier.out_of_place)),
        without=tuple(one.but(of=ids[one.of]) for one in earlier.without if one.of in ids),
        asked_as={
            question: line
            for question, line in earlier.asked_as.items()
            if not any(re.search(rf"\b{re.escape(person)}\b", line) for person in gone)
        },
    ).read_anew()
