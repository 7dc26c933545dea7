"""Whether the story contradicts a belief. One that it says nothing about is not false."""

from bisect import bisect_right
from operator import itemgetter

from symtom.language.events import Tell
from symtom.minds.beliefs import Belief
from symtom.minds.edges import SEEMS, WHERE
from symtom.minds.percepts import Step
from symtom.trace import Trace
from symtom.words import alike


class Reality:
    def __init__(self, trace: Trace) -> None:
        self._story, self._world = trace.story, trace.minds[()]
        self._belied: dict[tuple[str, str], list[tuple[float, bool]]] = {}

    def contradicts(self, belief: Belief, step: Step) -> bool:
        world, (subject, aspect) = self._world, belief.slot
        if aspect == SEEMS:
            spells = self._spells(subject, belief.fact.subject)
            at = bisect_right(spells, self._story.time(step), key=itemgetter(0))
            return bool(at) and spells[at - 1][1]
        if truth := world.get(belief.slot, step):
            return not truth.fact.allows(belief.fact)
        if (wearer := self._story.guises.get(subject)) and aspect == WHERE:
            truth = world.get((wearer, WHERE), step)
            return not truth or truth.fact[1:] != belief.fact[1:]
        if world.latest(belief.slot, step):
            return not belief.fact.is_denial
        source = belief.percept.event
        return belief.stated and isinstance(source, Tell) and source.lie

    def _spells(self, holder: str, goods: str) -> list[tuple[float, bool]]:
        """From each time on, whether a holder has things in it, and none of these goods."""
        if (holder, goods) not in self._belied:
            inside, fitting = set[Belief](), set[Belief]()
            spells = self._belied[holder, goods] = []
            for time, belief in self._world.traffic.get(holder, ()):
                inside ^= {belief}
                if alike(belief.fact.subject, goods):
                    fitting ^= {belief}
                spells.append((time, bool(inside) and not fitting))
        return self._belied[holder, goods]
