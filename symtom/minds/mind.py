"""A mind: the beliefs that a history gives, each with its source and its lifetime."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter

from symtom.events import EntityKind
from symtom.minds.percepts import SEEMS, WHERE, Chain, Change, Fact, How, Percept, Slot
from symtom.words import CONTAINERS, head

_FIRST_HAND = ("seen", "narrated", "peek")


@dataclass(slots=True, eq=False)
class Belief:
    """An edge of a mind. It holds from step `since` up to, but not at, step `until`.

    It came from `percept`, whose sentence says it outright if `stated`, and was ended by
    `ended_by`. `checked` is the last time that it was seen first-hand, or -2.
    """

    slot: Slot
    fact: Fact
    how: How
    percept: Percept
    stated: bool
    since: int
    checked: int
    until: int | None = None
    ended_by: Percept | None = None

    @property
    def sentence(self) -> int:
        """The source sentence, counted from 1."""
        return self.percept.sentence

    def holds_at(self, step: int) -> bool:
        return self.since <= step and (self.until is None or step < self.until)


class Mind:
    """What a chain believes: ("Bob", "Alice") is what Bob thinks Alice thinks; () is the world.

    `beliefs` has every edge that it ever held, in order, and `history` is what it hands on to
    the next person of a longer chain.
    """

    def __init__(self, chain: Chain, history: Iterable[Percept], cast: Mapping[str, EntityKind]):
        self.chain = chain
        self.beliefs: list[Belief] = []
        self._cast = cast
        self._held: dict[Slot, Belief] = {}
        self._by_slot: dict[Slot, list[Belief]] = defaultdict(list)
        #: The slots that ever had an entity as their subject, and as their object.
        self._about: dict[str, dict[Slot, None]] = defaultdict(dict)
        self._into: dict[str, dict[Slot, None]] = defaultdict(dict)
        self._inside: dict[str, dict[Slot, None]] = defaultdict(dict)
        #: When each holder was surveyed: the percepts that did it.
        self._surveys: dict[str, list[Percept]] = defaultdict(list)
        self.history = [self._live(percept) for percept in history]

    def past(self, slot: Slot, step: int) -> list[Belief]:
        """Everything held in a slot up to a step, oldest first."""
        beliefs = self._by_slot.get(slot, [])
        return beliefs[: bisect_right(beliefs, step, key=attrgetter("since"))]

    def get(self, slot: Slot, step: int) -> Belief | None:
        beliefs = self._by_slot.get(slot, [])
        at = bisect_right(beliefs, step, key=attrgetter("since"))
        return beliefs[at - 1] if at and beliefs[at - 1].holds_at(step) else None

    def at(self, step: int) -> list[Belief]:
        """The edges held once sentence `step` has been told."""
        return self._get_all(self._by_slot, step)

    def about(self, entity: str, step: int) -> list[Belief]:
        """The edges that start at an entity."""
        return self._get_all(self._about.get(entity, ()), step)

    def contents(self, holder: str, step: int) -> list[Belief]:
        """What is believed to be in, on or with a holder."""
        held = self._get_all(self._into.get(holder, ()), step)
        return [b for b in held if b.fact.object == holder and b.fact.relation != "not in"]

    def ever_in(self, holder: str, step: int) -> list[Belief]:
        past = (b for slot in self._into.get(holder, ()) for b in self.past(slot, step))
        return sorted((b for b in past if b.fact.object == holder), key=lambda b: b.percept.time)

    def has_surveyed(self, holder: str, step: int) -> bool:
        """Whether the chain has looked into a container, or around a place."""
        return any(percept.step <= step for percept in self._surveys.get(holder, [])[:1])

    def path(self, entity: str, step: int) -> list[Belief]:
        """Where an entity is, where that is, and so on outwards."""
        path: list[Belief] = []
        while (belief := self.get((entity, WHERE), step)) and belief not in path:
            if belief.fact.relation == "not in":
                break
            path.append(belief)
            entity = belief.fact.object
        return path

    def _get_all(self, slots: Iterable[Slot], step: int) -> list[Belief]:
        return [belief for slot in slots if (belief := self.get(slot, step))]

    def _live(self, percept: Percept) -> Percept:
        if percept.claim:
            accepted = self._accepts(percept)
            if accepted:
                self._apply(percept, percept.changes[0])
            return percept._replace(accepted=accepted)
        if percept.how == "assumed" and len(self.chain) != 1:
            return percept
        if percept.lookers is not None and self.chain and self.chain[-1] not in percept.lookers:
            # An onlooker takes the looker to find what the onlooker believes is there.
            expected = [Change(s, self._held[s].fact) for s in self._inside[percept.surveys or ""]]
            return percept._replace(
                changes=tuple(expected), surveys=percept.surveys if expected else None
            )
        if percept.surveys:
            self._survey(percept, percept.surveys)
        for change in percept.changes:
            self._apply(percept, change)
        return percept

    def _survey(self, percept: Percept, holder: str) -> None:
        """What is not seen in a holder is not there. In a place, that goes for people only."""
        seen = {change.slot for change in percept.changes}
        whole_place = self._cast.get(holder, "place") == "place"
        for slot in list(self._inside[holder]):
            if slot not in seen and (not whole_place or self._cast.get(slot[0]) == "person"):
                self._drop(slot, percept)
        self._surveys[holder].append(percept)

    def _accepts(self, percept: Percept) -> bool:
        """Whether this mind takes a claim as true."""
        claim, (slot, fact, _) = percept.claim, percept.changes[0]
        if not self.chain or not claim or not fact:
            return False
        person, held = self.chain[-1], self._held.get(slot)
        if claim.believers is not None:
            if len(self.chain) == 1:
                return person in claim.believers and person != claim.speaker
            first = self.chain[0]
            believing = person == claim.speaker and first in claim.believers
            return len(self.chain) == 2 and (first == claim.speaker or believing)
        if person == claim.speaker:
            honest = not held and not percept.event.lie
            return honest if len(self.chain) == 1 else percept.accepted
        since = claim.since.get(person, percept.time)
        if held and held.fact == fact:
            return True
        if self._cast.get(fact.object) == "place" and (path := self.path(slot[0], percept.step)):
            # "It is in the kitchen" adds nothing to "in the box", unless the box is elsewhere.
            outermost = path[-1].fact.object
            if path[0].fact != fact and (outermost == fact.object or head(outermost) in CONTAINERS):
                return False
        if fact.relation == "not in" and held and held.fact.object != fact.object:
            return False
        looked = self._surveys[fact.object][-1:] if self._cast.get(fact.object) != "place" else []
        return not (held and held.checked >= since) and not any(p.time >= since for p in looked)

    def _apply(self, percept: Percept, change: Change) -> None:
        slot, fact, main = change
        held, how = self._held.get(slot), percept.how
        if slot[1] == SEEMS:
            known = self._into.get(slot[0], {}).keys() - {slot} or self._surveys.get(slot[0])
            if known or not self.chain:
                return
            how = "label"
        checked = percept.time if how in _FIRST_HAND else -2
        if held and held.fact == fact:
            held.checked = max(held.checked, checked)
            return
        if held:
            self._drop(slot, percept)
        if fact:
            belief = Belief(slot, fact, how, percept, main and percept.own, percept.step, checked)
            self._held[slot] = belief
            self.beliefs.append(belief)
            self._by_slot[slot].append(belief)
            self._about[fact.subject][slot] = None
            if slot[1] in (WHERE, SEEMS):
                self._into[fact.object][slot] = self._inside[fact.object][slot] = None
            if slot[1] == WHERE and (guess := (fact.object, SEEMS)) in self._held:
                self._drop(guess, percept)

    def _drop(self, slot: Slot, percept: Percept) -> None:
        belief = self._held.pop(slot)
        belief.until, belief.ended_by = percept.step, percept
        self._inside[belief.fact.object].pop(slot, None)

    def witnessed(self, step: int) -> Iterator[Percept]:
        """The events lived through up to a step."""
        return (percept for percept in self.history if percept.own and percept.step <= step)

    def lived_through(self, time: int) -> bool:
        """Whether the event at a time of the story is in this history."""
        start = bisect_left(self.history, time, key=attrgetter("time"))
        end = bisect_right(self.history, time, key=attrgetter("time"))
        return any(percept.own for percept in self.history[start:end])
