"""Links the mentions in events to one name for each entity."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from symtom import words
from symtom.events import ARRIVALS, Event, Sentence
from symtom.phrasing import the
from symtom.words import head, key

#: First words that describe a thing for the moment, and are no part of its name.
_PASSING = words.table("closed open empty same locked unlocked nearby")


def shortens(short: str, full: str) -> bool:
    """Whether "tin" may stand for "biscuit tin", or "Ada" for "Ada Obi" but not "Ada's mum"."""
    brief, whole = key(short), key(full)
    if words.is_proper(short) != words.is_proper(full) or len(brief) >= len(whole):
        return False
    if words.is_proper(full):
        return len(brief) == 1 and brief[0] in (whole[0], whole[-1])
    end = len(whole) if head(full) in words.MEASURES else whole.index(head(full)) + 1
    return whole[:end][-len(brief) :] == brief


class Names:
    """The names of a story so far. Give it the sentences in order."""

    def __init__(self) -> None:
        self.by_key: dict[tuple[str, ...], str] = {}
        #: Full names by the word that a short form of them would end in.
        self._by_ending: dict[str, dict[str, None]] = defaultdict(dict)
        self._owners: dict[str, str] = {}
        self._holders: dict[str | None, str | None] = {}
        self._ambiguity = ""

    def link(self, sentence: Sentence) -> Sentence:
        """The sentence with full names; a guess, if a short one fits several entities."""
        self._ambiguity = ""
        linked = replace(sentence, events=tuple(map(self._link, sentence.events)))
        if self._ambiguity and sentence.status == "read":
            return replace(linked, status="guess", note=self._ambiguity, stands_alone=False)
        return linked

    def _link(self, event: Event) -> Event:
        who, others = (
            tuple(dict.fromkeys(map(self._full, people))) for people in (event.who, event.others)
        )
        owner = next(iter(who), None)
        # The "storage room" that someone enters is not the "old storage room"; "the room" may be.
        exact = event.kind in (*ARRIVALS, "link", "unlink") or event.relation == "about"
        thing = event.thing and self._full(self._owned(event.thing, owner), exact)
        source = event.source and self._full(self._owned(event.source, owner))
        goal = event.goal
        if goal and event.goal_is_entity:
            not_these = (thing, source, self._holders.get(thing) if event.kind == "move" else None)
            exact = exact and goal not in words.ANY_PLACE
            goal = self._full(self._owned(goal, owner, may_be_new=True), exact, not_these)
        if event.kind in ("move", "place", "take"):
            self._holders[thing] = goal
        return replace(event, who=who, others=others, thing=thing, source=source, goal=goal)

    def _owned(self, mention: str, owner: str | None, may_be_new: bool = False) -> str:
        """Her bag is just "bag", unless someone else's has that name: then it is "Ann's bag"."""
        first, _, rest = mention.partition(" ")
        owned = bool(rest) and first in words.POSSESSIVES
        name = rest if rest and (owned or first in _PASSING) else mention
        if owner and (owned or name == "pocket"):
            theirs = f"{owner}'s {name}"
            clash = self._owners.setdefault(name, owner) != owner and may_be_new
            return theirs if clash or key(theirs) in self.by_key else name
        holder, _, bare = name.partition("'s ")
        return bare if key(name) not in self.by_key and self._owners.get(bare) == holder else name

    def _full(self, name: str, exact: bool = False, not_these: Sequence[str | None] = ()) -> str:
        spelling = key(name)
        if spelling in self.by_key:
            return self.by_key[spelling]
        known = () if exact else self._by_ending[spelling[-1]]
        longer = [full for full in known if shortens(name, full) and full not in not_these]
        if len(longer) > 1:
            self._ambiguity = f"“{name}” could be {' or '.join(map(the, longer))}"
        if longer:
            return longer[-1]
        self.by_key[spelling] = name
        for ending in (head(name), spelling[0], spelling[-1]):
            self._by_ending[ending][name] = None
        return name
