"""A history is a list of percepts; a mind is a history as one person lived it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from symtom.events import Event
from symtom.words import OPPOSITE

Chain = tuple[str, ...]
#: What a fact is about: (subject, aspect). A new fact replaces the one in its slot.
Slot = tuple[str, str]
How = Literal["seen", "narrated", "told", "label", "peek", "assumed"]

WHERE = "where"
#: The aspect that holds what a container's label or packaging suggests.
SEEMS = "seems"
LABEL = "label"
TOPIC = "topic"
NOBODY: frozenset[str] = frozenset()


class Fact(NamedTuple):
    """An edge: ("key", "in", "box"), ("door", "is", "locked"), ("key", "with", "Bob")."""

    subject: str
    relation: str
    object: str


class Change(NamedTuple):
    """Put `fact` in `slot`, or empty it. Only a `main` change is what the sentence states."""

    slot: Slot
    fact: Fact | None
    main: bool = False


def state_slot(thing: str, value: str) -> Slot:
    """Opposite states share a slot; unrelated ones coexist."""
    return thing, "is " + min(value, OPPOSITE.get(value, value))


@dataclass(frozen=True, slots=True)
class Audience:
    """Who perceives something, and who knows that they do.

    The `shared` perceive it and see that the others do, except for the `absent_minded`, who
    only seem to. The `hidden` perceive it unknown to all but those paired with them in `spotted`.
    """

    shared: frozenset[str] = NOBODY
    hidden: frozenset[str] = NOBODY
    absent_minded: frozenset[str] = NOBODY
    spotted: frozenset[tuple[str, str]] = frozenset()

    def __contains__(self, person: str) -> bool:
        return person in self.hidden or (person in self.shared and person not in self.absent_minded)

    def according_to(self, person: str) -> "Audience":
        """The audience as one of its members takes it to be."""
        if not self.hidden and not self.absent_minded:
            return self
        known = {w for w in self.hidden if w == person or (person, w) in self.spotted}
        return Audience(self.shared, frozenset(known))


@dataclass(frozen=True, slots=True)
class Claim:
    """What a speaker's words are weighed against.

    A listener rejects them if they saw otherwise at time `since[listener]` or later. Under
    trust by exit, `believers` settles it instead.
    """

    speaker: str
    since: Mapping[str, int]
    believers: frozenset[str] | None = None


class Percept(NamedTuple):
    """Something that could be perceived, at `time` in the story's own order.

    It shows from `step` on, and comes from `event` of `sentence`; it is the event itself if
    `own`, and otherwise something that the event brought into view. A percept that `surveys` a
    holder lists all that is there, so that whatever else was believed to be there is not; if it
    has `lookers`, the rest of its audience only see them look. `accepted` tells whether the mind
    that handed this history on believed the claim.
    """

    time: int
    sentence: int
    step: int
    event: Event
    audience: Audience
    changes: tuple[Change, ...] = ()
    how: How = "seen"
    own: bool = True
    surveys: str | None = None
    lookers: frozenset[str] | None = None
    claim: Claim | None = None
    accepted: bool = False


def perceive(person: str, history: Iterable[Percept]) -> Iterator[Percept]:
    """The history as `person` lived it. Apply it again to its result for the next order."""
    for percept in history:
        audience = percept.audience
        if person in audience:
            believed = audience.according_to(person)
            if believed is not audience:
                peeked = person in audience.hidden and percept.how == "seen"
                percept = percept._replace(audience=believed, how="peek" if peeked else percept.how)
            yield percept
