"""The doubts about a story that could bear on an answer."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator
from heapq import merge
from itertools import groupby, islice

from symtom.assuming.story import Story
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import Sentence
from symtom.phrasing.notes import odd

_MOST_WARNINGS, _MOST_LISTED = 5, 30


def _spoken_of(sentence: Sentence) -> Iterator[str]:
    """The entities in what someone says or thinks, where that is kept only as words."""
    for event in sentence.events:
        narrated = event.that if isinstance(event, e.Narrate) else None
        for part in event.terms():
            yield from part.about if isinstance(part, p.Open) and part is not narrated else ()


class Cautions:
    """Each doubt is filed under the entities that it touches, so that asking costs no scan."""

    def __init__(self, story: Story) -> None:
        self._texts: dict[int, list[str]] = defaultdict(list)
        #: By entity ("": all), the sentences that are in doubt, and those that may say more of it
        #: than their events do.
        self._doubted: dict[str, list[int]] = defaultdict(list)
        self._loose: dict[str, list[int]] = defaultdict(list)
        self._untyped: dict[str, list[int]] = defaultdict(list)
        for number, sentence in enumerate(story.sentences, 1):
            oddities = story.stage.oddities.get(number, ())
            parts = [part for event in sentence.events for part in event.terms()]
            untyped = any(isinstance(part, p.Open | e.Alter) for part in parts)
            if sentence.is_exact and not oddities and not untyped:
                continue
            named = {n for part in parts for n in part.own_entities()} | {
                *story.script.passing.get(number, ())
            }
            text = sentence.text if len(sentence.text) <= 70 else sentence.text[:67] + "..."
            name, touched = f"Sentence {number} (“{text}”)", set[str]()
            if sentence.status != "read":
                verdict = "was not understood" if sentence.status == "unread" else "is a guess"
                self._texts[number].append(
                    f"{name} {verdict}{f': {sentence.note}' * bool(sentence.note)}."
                )
                touched |= set(sentence.doubts) or {""}
            if oddities:
                self._texts[number] += [
                    f"{name} cannot be as told: {odd(one)}." for one in oddities
                ]
                touched |= named
            if things := {
                n for n in _spoken_of(sentence) if story.cast.get(n, "person") != "person"
            }:
                self._texts[number].append(
                    f"{name} says something that the graph holds only as words."
                )
                touched |= things
            for entity in touched:
                self._doubted[entity].append(number)
            for entity in (named or {""}) if untyped or not sentence.is_exact else ():
                self._loose[entity].append(number)
                self._untyped[entity] += [number] * (untyped or sentence.status == "unread")
        self._all = sorted(self._texts)
        self.are_none = not self._all and not self._loose

    @property
    def touched(self) -> Collection[str]:
        return self._doubted.keys()

    def loose(self, entities: Collection[str], step: float, typed: bool = False) -> int | None:
        """A sentence that could be saying more of these entities, in other words. If what is
        looked for is `typed` by the prose model, a sentence that it read into events is none."""
        numbers = (
            (self._untyped if typed else self._loose).get(name, ()) for name in ("", *entities)
        )
        return max((n[at - 1] for n in numbers if (at := bisect_right(n, step))), default=None)

    def bearing(
        self,
        step: float,
        touched: Collection[str] | None,
        people: Collection[str] = (),
        since: int = 0,
    ) -> list[str]:
        """The warnings on the `people`, and from sentence `since` on, on all that is `touched`."""
        if not self._all:
            return []

        def span(numbers: list[int], first: int) -> list[int]:
            start = bisect_left(numbers, first)
            return numbers[start : min(bisect_right(numbers, step), start + _MOST_LISTED + 6)]

        starts = dict.fromkeys(touched or (), since) | dict.fromkeys(("", *people), 0)
        lists = [span(self._doubted.get(name, []), first) for name, first in starts.items()]
        ordered = span(self._all, 0) if touched is None else merge(*lists)
        numbers = list(islice((number for number, _ in groupby(ordered)), _MOST_LISTED + 6))
        warnings = [text for number in numbers[:_MOST_WARNINGS] for text in self._texts[number]]
        if rest := numbers[_MOST_WARNINGS:]:
            listed = ", ".join(map(str, rest[:_MOST_LISTED]))
            more = " and more" * (len(rest) > _MOST_LISTED)
            warnings.append(f"There are doubts about sentences {listed}{more} too.")
        return warnings
