"""Links the mentions in events to one name for each entity."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from symtom import words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import Sentence
from symtom.language.terms import ASKED, EACH, Term
from symtom.phrasing import the
from symtom.words import head, key

T = TypeVar("T", bound=Term)

#: First words that describe a thing for the moment, and are no part of its name.
_PASSING = words.table("closed open empty same locked unlocked nearby")
#: The last words of names that people dress up in, and that nobody in a story has.
_FIGURES = words.table("santa claus christmas batman superman spiderman dracula zorro")
#: How many of the latest entities that a short name fits are weighed, and listed in its warning.
_MOST_NAMESAKES = 6


@lru_cache(maxsize=20_000)
def _short_forms(full: str) -> Set[tuple[str, ...]]:
    """ "Tin" may stand for "biscuit tin", and "Ada" for "Ada Obi" but not for "Ada's mum"."""
    whole = key(full)
    if words.is_proper(full):
        return {whole[:1], whole[-1:]} - {whole}
    end = len(whole) if head(full) in words.MEASURES else whole.index(head(full)) + 1
    return {whole[start:end] for start in range(end)} - {whole}


def shortens(short: str, full: str) -> bool:
    return words.is_proper(short) == words.is_proper(full) and key(short) in _short_forms(full)


class Names:
    """The names of a story so far. Give it the sentences in order."""

    def __init__(self, company: Sequence[str] = ()) -> None:
        """`company` is who "everyone" is, in a story that has named nobody yet."""
        self._company = company
        self.lacks_company = False
        self.by_key: dict[tuple[str, ...], str] = {}
        #: Full names by each short form of them, and whether they are proper names.
        self._by_short_form: dict[tuple[bool, tuple[str, ...]], list[str]] = defaultdict(list)
        self._owners: dict[str, str] = {}
        self._holders: dict[str | None, str | None] = {}
        self._ambiguity = ""
        #: By guise, who or what is behind it; unless the story also has the real thing.
        self._guises: dict[tuple[str, ...], str] = {}
        self._people: dict[str, None] = {}
        self._in_triple = self._in_prose = False

    def link(self, sentence: Sentence) -> Sentence:
        """The sentence with full names; a guess, if a short one fits several entities."""
        self._ambiguity, self._in_prose = "", sentence.reader == "prose"
        events = tuple([self._link(event, None) for event in sentence.events])
        linked = sentence if events == sentence.events else replace(sentence, events=events)
        if self._ambiguity and sentence.status != "unread":
            doubted = replace(linked, status="guess", note=self._ambiguity, stands_alone=False)
            return replace(doubted, doubts=(), runners_up=())
        return linked

    def _everyone(self, people: Sequence[str]) -> tuple[str, ...]:
        if people[0] == EACH:
            left_out = set(map(self._full, people[1:]))
            known = [person for person in self._people if person not in left_out]
            self.lacks_company |= not known
            return tuple(known or (person for person in self._company if person not in left_out))
        found = tuple(dict.fromkeys(map(self._full, people)))
        self._people |= dict.fromkeys(found) if ASKED not in found else {}
        return found

    def _link(self, said: T, owner: str | None) -> T:
        given = vars(said)
        new: dict[str, object] = {}
        for role in ("who", "others", "blind", "relay"):
            if given.get(role) and not isinstance(said, p.Shows):
                new[role] = people = self._everyone([self._owned(n, owner) for n in given[role]])
                owner = people[0] if people and role == "who" else owner
            elif given.get(role):
                new[role] = tuple(map(self._full, given[role]))
        # The "storage room" that someone enters is not the "old storage room"; "the room" may be.
        exact = isinstance(said, e.Arrival | p.Topic) or self._in_triple
        thing, source, goal = given.get("thing"), given.get("source"), given.get("goal")
        if thing:
            new["thing"] = thing = self._full(self._owned(thing, owner), exact)
        if source:
            new["source"] = source = self._full(self._owned(source, owner))
        if goal:
            not_these = (
                thing,
                source,
                self._holders.get(thing) if isinstance(said, e.Move) else None,
            )
            exact = exact and goal not in words.ANY_PLACE
            new["goal"] = goal = self._full(self._owned(goal, owner, True), exact, not_these)
        if isinstance(said, e.Move | e.Take | p.At):
            self._holders[thing] = goal
        if isinstance(said, e.Event):
            self._in_triple = isinstance(said, e.Link)
        linked = said.but(**new).mapped(lambda inner: self._link(inner, owner))
        self._in_triple = False
        guise = given.get("guise")
        named = guise and words.is_proper(guise) and not self._in_prose
        nobody = guise and (not named or key(guise)[-1] in _FIGURES)
        if guise and nobody and key(guise) not in self.by_key:
            self._guises[key(guise)] = thing or owner or guise
        return linked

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
        if name == ASKED or spelling in self._guises:
            return self._guises.get(spelling, name)
        known = [] if exact else self._by_short_form[words.is_proper(name), spelling]
        longer = [full for full in known[-_MOST_NAMESAKES:] if full not in not_these]
        if len(longer) > 1:
            self._ambiguity = f"“{name}” could be {' or '.join(map(the, longer))}"
        if longer:
            return longer[-1]
        self.by_key[spelling] = name
        for short in _short_forms(name):
            self._by_short_form[words.is_proper(name), short].append(name)
        return name
