"""Beliefs with their lifetimes, kept so that any moment of a mind is a look-up."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from symtom.language.events import Event
from symtom.minds.edges import SEEMS, WHERE, Fact, Slot
from symtom.minds.percepts import How, Percept, Step

_SINCE, _TIME = attrgetter("since"), attrgetter("start")


@dataclass(slots=True, eq=False)
class Belief:
    """An edge of a mind. It holds from step `since` up to, but not at, step `until`.

    It came from `percept`, whose sentence says it outright if `stated`, and was ended by
    `ended_by`. `checked` is the last time that it was seen first-hand, or -2, and
    `start` the story time from which it holds.
    """

    slot: Slot
    fact: Fact
    how: How
    percept: Percept
    stated: bool
    since: Step
    checked: int
    start: float
    deed: Event | None = None
    until: Step | None = None
    ended_by: Percept | None = None

    @property
    def sentence(self) -> int:
        """The source sentence, counted from 1."""
        return self.percept.sentence

    def holds_at(self, step: Step) -> bool:
        return self.since <= step and (self.until is None or step < self.until)

    def holds_then(self, time: float) -> bool:
        return self.start <= time and (not self.ended_by or time < self.ended_by.time)


class Beliefs:
    """Every edge that a mind ever held, in order. Look them up by step, or by story time."""

    def __init__(self) -> None:
        self.beliefs: list[Belief] = []
        #: For each holder, each time at which a belief that something is in it came or went.
        self.traffic: dict[str, list[tuple[float, Belief]]] = defaultdict(list)
        self._held: dict[Slot, Belief] = {}
        self._by_slot: dict[Slot, list[Belief]] = {}
        self._about: dict[str, list[Slot]] = defaultdict(list)
        self._inside: dict[str, dict[Slot, None]] = defaultdict(dict)

    def ever(self, slot: Slot) -> Sequence[Belief]:
        """Everything held in a slot, oldest first."""
        return self._by_slot.get(slot, ())

    def slots(self, entity: str) -> Sequence[Slot]:
        """The slots about an entity that were ever filled."""
        return self._about.get(entity, ())

    def latest(self, slot: Slot, step: Step) -> Belief | None:
        """The last belief in a slot up to a step, whether or not it still holds."""
        beliefs = self.ever(slot)
        at = bisect_right(beliefs, step, key=_SINCE)
        return beliefs[at - 1] if at else None

    def get(self, slot: Slot, step: Step) -> Belief | None:
        belief = self.latest(slot, step)
        return belief if belief and belief.holds_at(step) else None

    def at(self, step: Step) -> list[Belief]:
        """The edges held once sentence `step` has been told."""
        return [belief for slot in self._by_slot if (belief := self.get(slot, step))]

    def count(self, slot: Slot, time: float) -> int:
        """How many beliefs a slot has had by a time."""
        return bisect_right(self.ever(slot), time, key=_TIME)

    def then(self, slot: Slot, time: float) -> Belief | None:
        at = self.count(slot, time)
        belief = self.ever(slot)[at - 1] if at else None
        return belief if belief and belief.holds_then(time) else None

    def about(self, entity: str, time: float) -> list[Belief]:
        return [belief for slot in self.slots(entity) if (belief := self.then(slot, time))]

    def path(self, entity: str, time: float) -> Iterator[Belief]:
        """Where an entity is, where that is, and so on outwards."""
        passed = {entity}
        while (belief := self.then((entity, WHERE), time)) and not belief.fact.is_denial:
            yield belief
            if (entity := belief.fact.object) in passed:
                return
            passed.add(entity)

    def _add(self, belief: Belief) -> None:
        slot = belief.slot
        self._held[slot] = belief
        self.beliefs.append(belief)
        if slot not in self._by_slot:
            self._by_slot[slot] = []
            self._about[slot[0]].append(slot)
        self._by_slot[slot].append(belief)
        if slot[1] in (WHERE, SEEMS) and not belief.fact.is_denial:
            self._inside[belief.fact.object][slot] = None
            self.traffic[belief.fact.object].append((belief.start, belief))

    def _drop(self, slot: Slot, percept: Percept) -> None:
        belief = self._held.pop(slot)
        belief.until, belief.ended_by = percept.step, percept
        if slot in (inside := self._inside.get(belief.fact.object, {})):
            del inside[slot]
            self.traffic[belief.fact.object].append((percept.moment, belief))


class Contents:
    """What a mind has in a holder, at one time after another. It costs only what changes."""

    def __init__(self, mind: Beliefs, holder: str) -> None:
        self._traffic = mind.traffic.get(holder, [])
        self._inside: dict[Belief, None] = {}
        self._at = 0

    def then(self, time: float) -> dict[Belief, None]:
        end = bisect_right(self._traffic, time, key=lambda entry: entry[0])
        passed: Iterable[int] = range(self._at, end) or range(self._at - 1, end - 1, -1)
        for at in passed:
            belief = self._traffic[at][1]
            if belief in self._inside:
                del self._inside[belief]
            else:
                self._inside[belief] = None
        self._at = end
        return self._inside
