"""An occasion that has been called off is not when or where it was to be."""

from collections import defaultdict
from functools import cached_property

from symtom.assuming.story import Story
from symtom.evaluating.facts import WHEN
from symtom.evaluating.findings import Finding, View, found
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED
from symtom.minds.beliefs import Belief
from symtom.minds.edges import Fact, value_slot

_FATES = ("going ahead", "called off", "put off")


class Occasions:
    """A mind keeps the day that was fixed, which holds again if the occasion is back on."""

    def __init__(self, story: Story) -> None:
        self._story = story

    @cached_property
    def _fates(self) -> dict[str, set[p.Value]]:
        """By occasion, the values that anyone gives it which say whether it takes place."""
        fates: dict[str, set[p.Value]] = defaultdict(set)
        for part in (part for event in self._story.script.events() for part in event.terms()):
            if isinstance(part, (p.Is, e.Do)) and part.value and part.value.implies in _FATES:
                fates[part.thing].add(part.value)
        return fates

    def overtaken(self, said: p.Is | p.At, view: View) -> Finding | None:
        """When, where or whether it takes place, in a mind that has heard of its being stopped."""
        fate = self._story.cast.get(said.thing) == "topic" and self._fate(said.thing, view)
        if not fate or fate[0].implies == "going ahead":
            return None
        value, stop = fate
        finding = found((), [stop])._replace(slot=stop.slot, chain=view.chain)
        stopped = not self._is_fixed_anew(stop, view)
        if isinstance(said, p.At):
            if not stopped or value.implies == "put off":
                return None
            return finding if said.goal == ASKED else finding.saying(False)
        if said.value.implies in ("going ahead", value.implies):
            return finding.saying(stopped == (said.value.implies == value.implies))
        if not stopped or said.value.kind not in ("when", *WHEN):
            return None
        asked = said.value.word == ASKED
        return finding._replace(names=(value.word,)) if asked else finding.saying(False)

    def _fate(self, occasion: str, view: View) -> tuple[p.Value, Belief] | None:
        """The latest word that a mind has on whether it takes place."""
        mind = self._story.minds[view.chain]
        held = [
            (value, belief)
            for value in self._fates.get(occasion, ())
            if (belief := mind.then(value_slot(occasion, value), view.time))
            and belief.fact == Fact(occasion, "is", value.word)
        ]
        return max(held, key=lambda pair: (pair[1].start, pair[0].word), default=None)

    def _is_fixed_anew(self, stop: Belief, view: View) -> bool:
        """Whether it has since been given another day or time. To learn its first is no change."""
        mind = self._story.minds[view.chain]
        for slot in (value_slot(stop.slot[0], p.Value("", kind)) for kind in WHEN):
            fixed = mind.then(slot, view.time)
            if not fixed or fixed.fact.is_denial or fixed.start <= stop.start:
                continue
            if mind.count(slot, view.time) > 1 or isinstance(fixed.percept.event, e.Do):
                return True
        return False
