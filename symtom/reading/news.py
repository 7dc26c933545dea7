"""What is passed on where a story only alludes to it: "he told her so", "she put him right"."""

import re
from collections.abc import Mapping, Sequence

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import EntityKind
from symtom.language.terms import ASKED

#: What a reader gives for speech whose content the sentence leaves out.
UNSAID = p.Open("the news")
_ALLUSION = re.compile(
    r"(?i)(?:(?:all )?about )?(?:so|it|this|everything|what (?:\w+ ){0,2}(?:happened|did|saw|done)"
    r"|what \w+ (?:had )?(?:found|seen)"
    r"|what (?:is|was) (?:really )?(?:inside|in it|in there)"
    r"|where \w+ (?:\w+ ){0,2}(?:it|them|is|are|was|were)(?: now)?"
    r"|(?:exactly )?the same(?: thing)?"
    r"|(?:exactly )?what \w+ (?:really )?(?:thought|thinks|believed|believes|knew|knows)"
    r"|(?:(?:an? )?\w+ (?:about|with|of) |of )?the "
    r"(?:truth|news|secret|whole story|swap|move|change|switch|update|new \w+))"
    r"(?: to \w+(?: only)?)?(?:(?:,| before| after| while| at| in| over) .*)?|to that effect"
)
#: Stands for any subject, and for whoever is there.
_ANY = ""


class News:
    """The latest that each person has to tell of each thing. Give it a story's events in order."""

    def __init__(self, cast: Mapping[str, EntityKind]) -> None:
        self._cast, self._time = cast, 0
        #: By subject and teller: what they have to tell, with its time; and what they had before.
        self._held: dict[tuple[str, str], list[tuple[int, p.Proposition]]] = {}
        #: By subject, what is so, though perhaps nobody knows it.
        self._true: dict[str, p.Proposition] = {}
        self._last: p.Proposition | None = None

    def meant(self, tell: e.Tell, loosely: bool) -> p.Proposition | None:
        """What is told. `loosely`, to tell where a thing is may be to give any news of it."""
        said = tell.that
        if isinstance(said, p.Open) and _ALLUSION.fullmatch(said.words):
            subject = _ANY
        elif isinstance(said, p.At) and said.goal == ASKED and loosely:
            subject = said.thing
        else:
            return said
        held = (x for one in (*tell.who, _ANY) for x in self._held.get((subject, one), ())[-1:])
        _, latest = max(held, key=lambda x: x[0], default=(0, self._true.get(subject)))
        if isinstance(latest, p.At):
            return p.At(latest.thing, "in", ASKED)  # Who knows which place is for the rules to say.
        return latest or said

    def note(self, event: e.Event) -> None:
        self._time += 1
        said = event.that if isinstance(event, e.Narrate) else None
        match event:
            case e.Tell(that=p.Proposition() as that):
                self._hold(that, (*(event.others or [_ANY]), *event.who * (not event.lie)))
            case e.Narrate() if isinstance(said, p.Thinks):
                self._hold(said.that, said.who)
            case e.Narrate() if isinstance(said, p.Not) and isinstance(said.that, p.Trusts):
                self._disbelieve(said.that.who)
            case e.Notice() if self._last:
                self._hold(self._last, event.who)
            case _ if fact := _fact(event):
                self._hold(fact, (*event.who, *[_ANY] * (not event.manner)))
                self._true |= dict.fromkeys(self._subjects(fact), fact)

    def _subjects(self, that: p.Proposition) -> list[str]:
        said = that.that if isinstance(that, p.Not) else that
        said_of = said.deed if isinstance(said, e.Did) else said
        if not isinstance(said_of, p.At | p.Is | e.Handling) or said_of.thing == ASKED:
            return []
        holder = said.goal if isinstance(said, p.At) else ""
        return [_ANY, said_of.thing, *[holder] * (self._cast.get(holder) == "container")]

    def _hold(self, that: p.Proposition, tellers: Sequence[str]) -> None:
        for subject in self._subjects(that):
            self._last = that
            for teller in tellers:
                self._held.setdefault((subject, teller), []).append((self._time, that))

    def _disbelieve(self, people: Sequence[str]) -> None:
        for subject in self._subjects(self._last) if self._last else ():
            for held in (self._held.get((subject, person), []) for person in people):
                if held and held[-1][1] == self._last:
                    held.pop()


def _fact(event: e.Event) -> p.Proposition | None:
    """What there is to tell of an event: a place, a new value, or else who did it."""
    match event:
        case e.Narrate():
            return event.that
        case e.Move() | e.Find() if event.goal:
            return p.At(event.thing, event.relation, event.goal)
        case e.Carry() if event.goal:
            return p.At(event.thing, "in", event.goal)
        case e.Take() | e.Give():
            return p.At(event.thing, "with", ASKED)
        case e.Do(value=p.Value() as value) if event.replaces or not event.who:
            return p.Is(event.thing, value)
        case e.Do() if event.who and not isinstance(event, e.Alter):
            return e.Did(event.but(manner="", when="", clause=0))
    return None
