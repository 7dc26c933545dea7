"""The doubts about a story that could bear on an answer."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator
from heapq import merge
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import NamedTuple

from symtom.assuming.story import Story
from symtom.caching import cached_property
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import Sentence
from symtom.phrasing.notes import odd
from symtom.values import known_value
from symtom.words import key

_MOST_WARNINGS, _MOST_LISTED = 5, 30
#: A number may be any of these.
_ALIKE = dict.fromkeys(("time", "age", "weight", "measure", "platform"), "amount")


def _spoken_of(sentence: Sentence) -> Iterator[str]:
    """The entities in what someone says or thinks, where that is kept only as words."""
    for event in sentence.events:
        narrated = event.that if isinstance(event, e.Narrate) else None
        for part in event.terms():
            yield from part.about if isinstance(part, p.Open) and part is not narrated else ()


def _unread_kinds(sentence: Sentence) -> set[str]:
    given = (vars(part).get("value") for event in sentence.events for part in event.terms())
    read = {word for value in given if value for word in key(value.word)}
    unread = (known_value(word) for word in key(sentence.text) if word not in (*read, "one"))
    return {_ALIKE.get(value.kind, value.kind) for value in unread if value}


class _Doubt(NamedTuple):
    sentence: int
    text: str
    #: Whether the sentence has runner-up readings, which say just what is in doubt.
    can_be_replayed: bool = False


def _doubts(story: Story, number: int, named: set[str]) -> Iterator[tuple[_Doubt, set[str]]]:
    """Each doubt about a sentence, with the entities that it touches ("": all)."""
    sentence = story.sentences[number - 1]
    name = cited(number, sentence)
    if sentence.status != "read":
        verdict = "was not understood" if sentence.status == "unread" else "is a guess"
        text = f"{name} {verdict}{f': {sentence.note}' * bool(sentence.note)}."
        yield _Doubt(number, text, bool(sentence.runners_up)), set(sentence.doubts) or {""}
    for oddity in story.stage.oddities.get(number, ()):
        yield _Doubt(number, f"{name} cannot be as told: {odd(oddity)}."), named
    if things := {n for n in _spoken_of(sentence) if story.cast.get(n, "person") != "person"}:
        yield _Doubt(number, f"{name} says something that the graph holds only as words."), things


def cited(number: int, sentence: Sentence) -> str:
    text = sentence.text if len(sentence.text) <= 70 else sentence.text[:67] + "..."
    return f"Sentence {number} (“{text}”)"


class Cautions:
    """Each doubt is filed under the entities that it touches, so that asking costs no scan."""

    def __init__(self, story: Story) -> None:
        self._sentences = story.sentences
        self._all: list[_Doubt] = []
        #: By entity ("": all), the doubts, and the sentences that may say more of it than their
        #: events do.
        self._doubted: dict[str, list[_Doubt]] = defaultdict(list)
        self._loose: dict[str, list[int]] = defaultdict(list)
        self._untyped: dict[str, list[int]] = defaultdict(list)
        for number, sentence in enumerate(story.sentences, 1):
            parts = [part for event in sentence.events for part in event.terms()]
            untyped = any(isinstance(part, p.Open | e.Alter) for part in parts)
            if sentence.is_exact and not story.stage.oddities.get(number) and not untyped:
                continue
            named = {n for part in parts for n in part.own_entities()} | {
                *story.script.passing.get(number, ())
            }
            for doubt, touched in sorted(_doubts(story, number, named), key=itemgetter(0)):
                self._all.append(doubt)
                for entity in touched:
                    self._doubted[entity].append(doubt)
            sure = (sentence.reader, sentence.status) == ("prose", "read")
            for entity in (named or {""}) if untyped or not sentence.is_exact else ():
                self._loose[entity].append(number)
                self._untyped[entity] += [number] * (
                    not sure and (untyped or sentence.status == "unread")
                )
        self.are_none = not self._all and not self._loose

    @property
    def touched(self) -> Collection[str]:
        return self._doubted.keys()

    def replayable(self, entities: Collection[str]) -> Iterator[int]:
        """The sentences that have runner-up readings, latest first: those that touch these
        entities, and then the rest."""
        lists = (reversed(self._doubted.get(name, ())) for name in ("", *entities))
        doubts = chain(merge(*lists, reverse=True), reversed(self._all))
        return (doubt.sentence for doubt in doubts if doubt.can_be_replayed)

    def loose(self, entities: Collection[str], step: float, typed: bool = False) -> int | None:
        """A sentence that could be saying more of these entities, in other words. If what is
        looked for is `typed` by the prose model, a sentence that it is sure of is none."""
        numbers = (
            (self._untyped if typed else self._loose).get(name, ()) for name in ("", *entities)
        )
        return max((n[at - 1] for n in numbers if (at := bisect_right(n, step))), default=None)

    @cached_property
    def _unread_values(self) -> dict[str, list[int]]:
        """By kind, the sentences of prose that have a value which is in none of their events."""
        found: dict[str, list[int]] = defaultdict(list)
        for number, sentence in enumerate(self._sentences, 1):
            for kind in () if sentence.is_exact else _unread_kinds(sentence):
                found[kind].append(number)
        return found

    def unread_value(self, kind: str, step: float) -> int | None:
        numbers = self._unread_values.get(_ALIKE.get(kind, kind), ())
        return numbers[at - 1] if (at := bisect_right(numbers, step)) else None

    def bearing(
        self,
        step: float,
        touched: Collection[str] | None,
        people: Collection[str] = (),
        since: int = 0,
        replayed: Collection[int] = (),
    ) -> list[str]:
        """The warnings on the `people`, and from sentence `since` on, on all that is `touched`."""
        if not self._all:
            return []
        most = _MOST_LISTED + 6 + len(replayed)

        def span(doubts: list[_Doubt], first: int) -> list[_Doubt]:
            start = bisect_left(doubts, first, key=itemgetter(0))
            return doubts[start : min(bisect_right(doubts, step, key=itemgetter(0)), start + most)]

        starts = dict.fromkeys(touched or (), since) | dict.fromkeys(("", *people), 0)
        lists = [span(self._doubted.get(name, []), first) for name, first in starts.items()]
        ordered = span(self._all, 0) if touched is None else merge(*lists)
        left = (
            d for d, _ in groupby(ordered) if not (d.can_be_replayed and d.sentence in replayed)
        )
        doubts = list(islice(left, most))
        warnings = [doubt.text for doubt in doubts[:_MOST_WARNINGS]]
        if rest := list(dict.fromkeys(doubt.sentence for doubt in doubts[_MOST_WARNINGS:])):
            listed = ", ".join(map(str, rest[:_MOST_LISTED]))
            more = " and more" * (len(rest) > _MOST_LISTED)
            warnings.append(f"There are doubts about sentences {listed}{more} too.")
        return warnings
