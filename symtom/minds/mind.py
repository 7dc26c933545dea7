"""A mind: the beliefs that a history gives, each with its source and its lifetime."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter

from symtom.language.events import Tell
from symtom.language.sentences import EntityKind
from symtom.minds.beliefs import Belief, Beliefs
from symtom.minds.edges import SEEMS, WHERE, Change, Slot, mistaken
from symtom.minds.guises import masked
from symtom.minds.limits import Limits
from symtom.minds.percepts import Chain, Claim, Percept, Step

_FIRST_HAND = ("seen", "narrated", "peek")
_SECOND_HAND = ("told", "assumed")
#: What an appearance, or an action, overrules.
_YIELDING = ("seeming", "narrated", "label")
#: What makes a mind sure of something that was only narrated.
_CONFIRMING = ("seen", "peek", "assumed")


def _is_inward(slot: Slot) -> bool:
    return slot[1] != WHERE and not slot[1].startswith("is ")


class Mind(Beliefs):
    """What a chain believes: ("Bob", "Alice") is what Bob thinks Alice thinks; () is the world.

    `history` is what it hands on to the next person of a longer chain.
    """

    def __init__(
        self,
        chain: Chain,
        history: Iterable[Percept],
        cast: Mapping[str, EntityKind],
        outer: Beliefs | None = None,
    ) -> None:
        super().__init__()
        self.chain, self._cast = chain, cast
        self._limits = limits = Limits(chain[-1] if chain else "", outer or self)
        #: When each holder was surveyed: the percepts that did it.
        self._surveys: dict[str, list[Percept]] = defaultdict(list)
        self._confirmed: set[Belief] = set()
        self._overlooked: dict[object, int] = {}
        #: By (wearer, guise): what was put down to the guise, and the time of seeing through it.
        self._credited: dict[tuple[str, str], list[Percept]] = {}
        self.unmasked: dict[tuple[str, str], int] = {}
        self.history: list[Percept] = []
        for percept in filter(None, map(limits.allow, history)) if limits.any else history:
            self.history.append(
                self._live(self._as_it_seems(percept) if percept.guises else percept)
            )
            if self._credited:
                self._see_through(percept)

    def has_surveyed(self, holder: str, time: float) -> bool:
        """Whether the chain has looked into a container, or around a place."""
        return any(percept.time <= time for percept in self._surveys.get(holder, [])[:1])

    def witnessed(self, step: Step) -> Iterator[Percept]:
        """The events lived through up to a step."""
        return (percept for percept in self.history if percept.own and percept.step <= step)

    def lived(self, time: int) -> list[Percept]:
        """What this history has of the event at a time of the story."""
        start = bisect_left(self.history, time, key=attrgetter("time"))
        end = bisect_right(self.history, time, key=attrgetter("time"))
        return [percept for percept in self.history[start:end] if percept.own]

    def _is_deceived(self, wearer: str, guise: str) -> bool:
        slot, fact = mistaken(wearer, guise)
        held = self._held.get(slot)
        return bool(self.chain) and self.chain[-1] != wearer and (not held or held.fact == fact)

    def _as_it_seems(self, percept: Percept) -> Percept:
        true = percept
        for wearer, guise in true.guises:
            if self._is_deceived(wearer, guise):
                self._credited.setdefault((wearer, guise), []).append(true)
                self._apply(percept, Change(*mistaken(wearer, guise), force="seeming"))
                percept = masked(percept, wearer, guise)
        return percept

    def _see_through(self, cause: Percept) -> None:
        """Whoever learns of a disguise puts down to its wearer what they still hold of it."""
        for pair in [pair for pair in self._credited if not self._is_deceived(*pair)]:
            self.unmasked[pair] = cause.time
            for true in self._credited.pop(pair):
                kept = []
                for was, really in zip(masked(true, *pair).changes, true.changes, strict=True):
                    held = self._held.get(was.slot)
                    if held and held.fact == was.fact:
                        kept += [Change(was.slot, None)] * (was.slot != really.slot) + [really]
                told = true._replace(changes=tuple(kept), claim=None, surveys=None, guises=())
                now = told._replace(time=cause.time, step=cause.step, own=False)
                self.history.append(self._live(now))

    def _live(self, percept: Percept) -> Percept:
        if percept.claim:
            accepted = self._accepts(percept)
            for change in percept.changes if accepted and not percept.inner else ():
                self._apply(percept, change)
            return percept._replace(accepted=accepted)
        if percept.inner:
            return percept
        if percept.lookers is not None and self.chain and self.chain[-1] not in percept.lookers:
            return self._as_onlooker(percept)
        if percept.surveys:
            self._survey(percept, percept.surveys)
        for change in percept.changes:
            self._apply(percept, change)
        return percept

    def _as_onlooker(self, percept: Percept) -> Percept:
        """An onlooker takes the looker to find what the onlooker believes is there."""
        holder, among = percept.surveys or "", percept.among
        inside, traffic = self._inside[holder], self.traffic[holder]
        look = (holder, percept.audience, percept.lookers)
        if among is not None:
            among |= {belief.slot for _, belief in traffic[self._overlooked.get(look, 0) :]}
        self._overlooked[look] = len(traffic)
        listed = inside if among is None else sorted(among & inside.keys())
        expected = tuple(Change(slot, self._held[slot].fact) for slot in listed)
        return percept._replace(changes=expected, surveys=holder if inside else None, among=among)

    def _survey(self, percept: Percept, holder: str) -> None:
        """What is not seen in a holder is not there. In a place, that goes for people only."""
        inside = self._inside[holder]
        doubted = inside if percept.among is None else filter(inside.__contains__, percept.among)
        whole_place = self._cast.get(holder, "place") == "place"
        seen = {change.slot for change in percept.changes}
        for slot in sorted(slot for slot in doubted if slot not in seen):
            if not whole_place or self._cast.get(slot[0]) == "person":
                self._drop(slot, percept)
        self._surveys[holder].append(percept)

    def _accepts(self, percept: Percept) -> bool:
        """Whether this mind takes a claim as true."""
        claim = percept.claim
        if not self.chain or not claim:
            return False
        person = self.chain[-1]
        if claim.believers is not None:
            if len(self.chain) == 1:
                return person in claim.believers and person != claim.speaker
            first = self.chain[0]
            believing = person == claim.speaker and first in claim.believers
            return len(self.chain) == 2 and (first == claim.speaker or believing)
        if person == claim.speaker:
            lie = isinstance(percept.event, Tell) and percept.event.lie
            honest = not lie and (bool(percept.inner) or self._may_say(percept.changes[0].slot))
            if len(self.chain) == 1:
                return honest or claim.borne_out
            return percept.accepted or (honest and not percept.inner)
        if (trusts := self._limits.trusts(claim.speaker, percept.time)) is not None:
            held = self._held.get(percept.changes[0].slot)
            own_doing = held and held.how == "seen" and person in held.percept.event.who
            if not (own_doing and self._limits.trusts_in_general(claim.speaker, percept)):
                return trusts
        if claim.foretells or person in claim.refusing:
            return person not in claim.refusing
        if person in claim.wiser and self._has_grounds(percept.changes[0]):
            return False
        since = claim.since.get(person, percept.time)
        return bool(percept.inner) or not any(
            self._knows_better(change, since, percept.time) or self._shifts_blame(change, claim)
            for change in percept.changes
        )

    def _has_grounds(self, claimed: Change) -> bool:
        """Whether it holds otherwise, or has another value for that thing, or other contents."""
        if held := self._held.get(claimed.slot):
            return held.fact != claimed.fact
        if claimed.fact and claimed.slot[1] == WHERE:
            return any(slot[1] == WHERE for slot in self._inside[claimed.fact.object])
        slots = self.slots(claimed.slot[0])
        return any(slot in self._held and slot[1].startswith("is ") for slot in slots)

    def _shifts_blame(self, claimed: Change, claim: Claim) -> bool:
        """Whoever has heard a speaker own up does not then believe them about another culprit."""
        held = self._held.get(claimed.slot)
        if not claimed.deed or not held or not (said := held.percept.claim):
            return False
        honest = isinstance(held.percept.event, Tell) and not held.percept.event.lie
        owned = held.fact.subject == said.speaker == claim.speaker and not held.fact.is_denial
        return honest and owned and held.fact != claimed.fact

    def _may_say(self, slot: Slot) -> bool:
        """Whether a speaker has nothing against a claim, but a look, or their own last word."""
        held = self._held.get(slot)
        last = held and slot[1].startswith(("is ", "wants ")) and held.percept.claim
        return not held or held.how == "seeming" or bool(last and last.speaker == self.chain[-1])

    def _knows_better(self, claimed: Change, since: int, time: int) -> bool:
        slot, fact, held = claimed.slot, claimed.fact, self._held.get(claimed.slot)
        if not fact or (held and held.fact == fact) or claimed.force == "retract":
            return False
        if held and held.fact.allows(fact):
            return fact.is_denial and slot[1] == WHERE
        if slot[1] != WHERE:
            # A deed that was seen stays seen, and people know their own minds.
            settled = claimed.deed or slot[0] == self.chain[-1]
            return held is not None and held.checked >= (-1 if settled else since)
        if self._cast.get(fact.object) == "place" and (path := list(self.path(slot[0], time))):
            # "It is in the kitchen" adds nothing to "in the box", unless the box is elsewhere.
            outermost = path[-1].fact.object
            if outermost == fact.object or self._cast.get(outermost) == "container":
                return True
        looked = [h for h in (fact.object,) if self._cast.get(h) != "place" and not fact.is_denial]
        surveys = (survey for holder in looked for survey in self._surveys[holder][-1:])
        return self._last_seen(held) >= since or any(survey.time >= since for survey in surveys)

    def _last_seen(self, held: Belief | None) -> int:
        """A survey that lists only what has changed vouches for the rest too."""
        if not held:
            return -2
        again = self._surveys[held.fact.object][-1:] if held.checked >= 0 else ()
        return max([held.checked, *(s.time for s in again if s.among is not None)])

    def _apply(self, percept: Percept, change: Change) -> None:
        slot, fact, main, force, deed = change
        held, how = self._held.get(slot), percept.how
        if slot[1] == SEEMS:
            if not self.chain or self._has_seen_inside(slot):
                return
            how = "label"
        elif force == "seeming":
            if not self.chain or (held and not self._yields(held)):
                return
            how = "seeming"
        elif force == "default" and slot in self._by_slot:
            return
        elif force in ("retract", "forget"):
            if held and (force == "forget" or held.fact == fact):
                self._drop(slot, percept)
            return
        checked = percept.time if how in _FIRST_HAND and force == "firm" else -2
        if held and held.fact == fact:
            held.checked = max(held.checked, checked)
            if held.how == "narrated" and how in _CONFIRMING:
                self._confirmed.add(held)
            return
        if held and how == "narrated" and held.how in _SECOND_HAND and not _is_inward(slot):
            return  # The narrator's word does not reach someone who is said to think otherwise.
        if held and fact and fact.is_denial and not held.fact.is_denial and held.fact.allows(fact):
            return
        if held:
            self._drop(slot, percept)
        if fact:
            stated = main and percept.own
            earlier = self._by_slot.get(slot)
            start = max(percept.moment, earlier[-1].start) if earlier else percept.moment
            self._add(Belief(slot, fact, how, percept, stated, percept.step, checked, start, deed))
            if slot[1] == WHERE and (guess := (fact.object, SEEMS)) in self._held:
                self._drop(guess, percept)

    def _yields(self, belief: Belief) -> bool:
        own = belief.slot[0] == self.chain[-1] and belief.how != "seeming"
        return belief.how in _YIELDING and not own and belief not in self._confirmed

    def _has_seen_inside(self, guess: Slot) -> bool:
        traffic = self.traffic.get(guess[0], ())
        return bool(self._surveys.get(guess[0])) or any(b.slot != guess for _, b in traffic)
