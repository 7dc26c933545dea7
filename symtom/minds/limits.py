"""What keeps a percept from someone: a sense that they lack, a lost message, or distrust.

Each limit is looked up in the mind one order out, so others allow for it only if they know.
"""

from symtom.language.events import Action, Tell
from symtom.minds.beliefs import Beliefs
from symtom.minds.edges import LABEL, SEEMS, Change, Slot, delivery_slot, sense_slot, trust_slot
from symtom.minds.percepts import Percept

_ASPECTS = ("can ", "trusts ", "gets ")


class Limits:
    """One person's limits, as an outer mind has them."""

    def __init__(self, person: str, outer: Beliefs) -> None:
        self._person, self._outer = person, outer
        self.any = any(aspect.startswith(_ASPECTS) for _, aspect in outer.slots(person))

    def _stands(self, slot: Slot, time: int) -> bool | None:
        """Whether a slot is affirmed or denied for a time, in the light of the whole story."""
        for belief in reversed(self._outer.ever(slot)):
            if belief.percept.reach <= time:
                return not belief.fact.is_denial
        return None

    def trusts(self, speaker: str, time: int) -> bool | None:
        return self._stands(trust_slot(self._person, speaker), time) if self.any else None

    def trusts_in_general(self, speaker: str, percept: Percept) -> bool:
        """Whether their trust was told of beforehand, and so is not about these very words."""
        told = self._outer.ever(trust_slot(self._person, speaker))[-1:]
        return any(not x.fact.is_denial and x.percept.sentence < percept.sentence for x in told)

    def _lacks(self, time: int, sense: str, thing: str = "") -> bool:
        return bool(self._stands(sense_slot(self._person, sense, thing), time))

    def can_read(self, labelled: str, time: int) -> bool:
        unread = self._lacks(time, "read") or self._lacks(time, "read", labelled)
        return not unread and not self._lacks(time, "see")

    def _is_lost(self, time: int) -> bool:
        told = self._outer.ever(delivery_slot(self._person))
        return any(belief.percept.reach == time and belief.fact.is_denial for belief in told)

    def _takes_in(self, change: Change, percept: Percept) -> bool:
        (subject, aspect), time = change.slot, percept.time
        if aspect == LABEL or (aspect == SEEMS and change.force != "loose"):
            return self.can_read(subject, time)
        if subject == self._person or self._person in percept.event.who:
            return True
        return not self._lacks(time, "see") and not self._lacks(time, "see", subject)

    def allow(self, percept: Percept) -> Percept | None:
        """As much of a percept as gets through."""
        event, time = percept.event, percept.time
        doer = self._person in event.who
        if isinstance(event, Tell) and percept.own:
            barred = self._is_lost(time) or self._lacks(time, "read" if event.message else "hear")
            return None if barred and not doer else percept
        if percept.inner or percept.how == "assumed":
            return percept
        kept = tuple(change for change in percept.changes if self._takes_in(change, percept))
        unseen = event.thing if isinstance(event, Action) else ""
        if not doer and percept.how != "narrated" and self._lacks(time, "see", unseen):
            return None
        if len(kept) == len(percept.changes):
            return percept
        stated = any(change.main for change in percept.changes if change not in kept)
        return percept._replace(changes=kept, surveys=None, own=percept.own and not stated)
