"""A history is a list of percepts; a mind is a history as one person lived it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from symtom.language.events import Event
from symtom.minds.edges import Change, Slot

Chain = tuple[str, ...]
#: A sentence's number. A clause that is stepped by itself has a fraction of the way to it.
Step = float
How = Literal["seen", "narrated", "told", "label", "seeming", "peek", "assumed"]

NOBODY: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Audience:
    """Who perceives something, and who knows that they do.

    The `shared` perceive it and see that the others do, except for the `absent_minded`, who
    only seem to. The `hidden` perceive it unknown to all but those paired with them in `spotted`,
    who do not let on, and those in one of their `circles`, which hide nothing among themselves.
    """

    shared: frozenset[str] = NOBODY
    hidden: frozenset[str] = NOBODY
    absent_minded: frozenset[str] = NOBODY
    spotted: frozenset[tuple[str, str]] = frozenset()
    circles: tuple[frozenset[str], ...] = ()

    def __contains__(self, person: str) -> bool:
        return person in self.hidden or (person in self.shared and person not in self.absent_minded)

    def according_to(self, person: str) -> "Audience":
        """The audience as one of its members takes it to be."""
        if not self.hidden and not self.absent_minded:
            return self
        known = {w for w in self.hidden if w == person or (person, w) in self.spotted}
        if not self.circles:
            return Audience(self.shared, frozenset(known))
        known.update(*(circle & self.hidden for circle in self.circles if person in circle))
        seen = self.shared | known
        circles = tuple(circle for circle in self.circles if circle <= seen)
        return Audience(self.shared, frozenset(known), circles=circles)


@dataclass(frozen=True, slots=True)
class Claim:
    """What a speaker's words are weighed against.

    A listener rejects them if they saw otherwise at time `since[listener]` or later, or are among
    the `wiser` or the `refusing`. Nobody has seen otherwise if it `foretells` a move. One that is
    `borne_out` by the world is something that the speaker has found out.
    Under trust by exit, `believers` settles it instead.
    """

    speaker: str
    since: Mapping[str, int]
    believers: frozenset[str] | None = None
    wiser: frozenset[str] = NOBODY
    refusing: frozenset[str] = NOBODY
    foretells: bool = False
    borne_out: bool = False


class Percept(NamedTuple):
    """Something that could be perceived, at `time` in the story's own order.

    It shows from `step` on, and comes from `event` of `sentence`; it is the event itself if
    `own`, and otherwise something that the event brought into view. `accepted` tells whether the
    mind that handed this history on believed it.
    """

    time: int
    sentence: int
    step: Step
    event: Event
    audience: Audience
    changes: tuple[Change, ...] = ()
    how: How = "seen"
    own: bool = True
    #: It lists all that is in this holder: whatever else was believed to be there is not. If the
    #: same audience has had such a list before, it may speak only for the slots `among`.
    surveys: str | None = None
    among: frozenset[Slot] | None = None
    #: The rest of the audience only see these people look.
    lookers: frozenset[str] | None = None
    claim: Claim | None = None
    accepted: bool = False
    #: Its changes are not for a mind that perceives it, but for what that mind ascribes to these.
    inner: Chain = ()
    #: A limit on someone's senses or trust counts from this time, which may be before it is told.
    reach: int = 0
    #: (Who or what takes part, and what they pass for.)
    guises: tuple[tuple[str, str], ...] = ()
    #: It shows how things stood just before the event: "takes it from the shelf".
    early: bool = False

    @property
    def moment(self) -> float:
        return self.time - 0.5 if self.early else self.time


def perceive(person: str, history: Iterable[Percept]) -> Iterator[Percept]:
    """The history as `person` lived it. Apply it again to its result for the next order."""
    for percept in history:
        audience = percept.audience
        if there := person in audience:
            believed = audience.according_to(person)
            if believed is audience:
                yield percept
            else:
                peeked = person in audience.hidden and percept.how == "seen"
                yield percept._replace(audience=believed, how="peek" if peeked else percept.how)
        if percept.inner and percept.inner[0] == person and percept.accepted:
            yield percept._replace(
                audience=Audience(),
                inner=percept.inner[1:],
                how="assumed",
                own=percept.own and not there,
                claim=None,
            )
