"""From marked conversations to what the listening network is to score."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from symtom.reading.listening.frames import frames
from symtom.reading.listening.passages import line_words, matter_words
from symtom.reading.prose.schema import spaced_words
from training.talk.corpus import Conversation, Line

#: The share of examples that are all in lower case, and whose speakers have other names.
_LOWER_CASE, _RENAMED = 0.04, 0.7


class Matter(NamedTuple):
    """What is looked for; the facts that state it; and, of a statement, those against it."""

    text: str
    stating: frozenset[str] = frozenset()
    against: frozenset[str] | None = None


class Example(NamedTuple):
    """For each line: its words, the marks that it has, and where the answer is in it, if it is."""

    lines: list[list[str]]
    marks: list[set[str]]
    answers: list[tuple[int, int] | None]
    matter: list[str]
    is_statement: bool


def people(talk: Conversation) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line.speaker for line in talk.lines if line.speaker))


def _versions(talk: Conversation, facts: set[str]) -> set[str]:
    """Some facts, and all that replace them or that they replace."""
    more = facts.union(*(pair for pair in talk.replaces.items() if not facts.isdisjoint(pair)))
    return facts if more == facts else _versions(talk, more)


def _matter(talk: Conversation, text: str, tags: Sequence[str], statement: bool) -> Matter:
    stating = frozenset(filter(str.isalpha, tags))
    related = _versions(talk, {tag.lstrip("!") for tag in tags})
    return Matter(text, stating, frozenset(related - stating) if statement else None)


def matters(talk: Conversation) -> Iterator[Matter]:
    """One for each question, or for each of its options that gives a belief."""
    framing = frames(people(talk))
    for question in talk.questions:
        if not (asked := framing.question(question.asked.text)):
            continue
        for text, tags in question.options:
            if tags and not (option := framing.option(text, asked)).is_unaware:
                yield _matter(talk, asked.probe(option), tags, statement=True)
        if not question.options:
            yield _matter(talk, asked.probe(), question.asked.tags, asked.statement)


def _answer(words: list[str], said: str) -> tuple[int, int] | None:
    bare, wanted = [w.strip() for w in words], [w.strip() for w in spaced_words(said)]
    starts = (at for at in range(2, len(bare)) if bare[at : at + len(wanted)] == wanted)
    return next(((at, at + len(wanted) - 1) for at in starts), None)


def _marks(talk: Conversation, at: int, matter: Matter) -> set[str]:
    line = talk.lines[at]
    marks = {mark for mark, _ in line.moves}
    first_told = set(line.facts).difference(*(earlier.facts for earlier in talk.lines[:at]))
    marks |= {"revises"} if first_told & talk.replaces.keys() else set()
    if matter.stating & line.facts.keys():
        return marks | {"states"}
    return marks | {"against"} if (matter.against or frozenset()) & line.facts.keys() else marks


def _stretch(sizes: Sequence[int], around: Sequence[int], room: int, rng: random.Random) -> range:
    """Some lines that have about `room` words, among them those given, or else one of them."""
    start = end = rng.choice(around or range(len(sizes)))
    if around and sum(sizes[around[0] : around[-1] + 1]) <= 1.3 * room:
        start, end = around[0], around[-1]
    leftward = rng.random()
    while sum(sizes[start : end + 1]) < room and end - start < len(sizes) - 1:
        if end == len(sizes) - 1 or (start and rng.random() < leftward):
            start -= 1
        else:
            end += 1
    return range(start, end + 1)


def _varied(
    talk: Conversation, matter: str, names: Sequence[str], rng: random.Random
) -> tuple[Conversation, str]:
    own = [name for name in people(talk) if name in names] * (rng.random() < _RENAMED)
    new = dict(zip(own, rng.sample(names, len(own)), strict=True))
    pattern, lower = re.compile(rf"\b(?:{'|'.join(own) or '$^'})\b"), rng.random() < _LOWER_CASE

    def vary(text: str) -> str:
        renamed = pattern.sub(lambda found: new[found[0]], text)
        return renamed.lower() if lower else renamed

    def varied(line: Line) -> Line:
        return line._replace(
            text=vary(line.text), facts={f: vary(x) for f, x in line.facts.items()}
        )

    return replace(talk, lines=list(map(varied, talk.lines))), vary(matter)


def example(
    talk: Conversation, matter: Matter, room: int, names: Sequence[str], rng: random.Random
) -> Example:
    """A stretch of a conversation, with some of its speakers given other `names`."""
    talk, text = _varied(talk, matter.text, names, rng)
    lines = [line_words(line.text) for line in talk.lines]
    marks = [_marks(talk, at, matter) for at in range(len(lines))]
    wanted = {"states", "against"} if matter.text else {"out", "in", "gone", "here"}
    around = [at for at, own in enumerate(marks) if own & wanted]
    kept = _stretch(list(map(len, lines)), around * (rng.random() > 0.05), room, rng)
    answers = [
        next(
            (_answer(lines[at], x) for f, x in talk.lines[at].facts.items() if f in matter.stating),
            None,
        )
        for at in kept
    ]
    return Example(
        [lines[at] for at in kept],
        [marks[at] for at in kept],
        answers,
        matter_words(text),
        matter.against is not None,
    )
