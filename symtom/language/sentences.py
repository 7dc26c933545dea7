"""A story as the readers hand it on: its sentences, and what they know of its entities."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from symtom.language.events import Event

#: How many runner-up readings are replayed for a question, at most.
MOST_REPLAYS = 12

EntityKind = Literal["person", "place", "container", "surface", "thing", "topic"]
Status = Literal["read", "guess", "unread"]


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence as it was read. Its `id` stays with it when it is moved, edited or saved.

    `note` says why it is a guess or unread, and `doubts` names the entities that a guess could
    affect (none: any). Only a sentence that `stands_alone` goes into a prompt word for word.
    `aliases` gives the entity behind each of its pronouns and other stand-ins ("the dog").
    A long run-on sentence has `clauses`, which are stepped one by one. `stages` is whatever the
    reader wants kept for debugging, as JSON values.
    """

    text: str
    events: tuple[Event, ...] = ()
    reader: str = "plain"
    status: Status = "read"
    confidence: float = 1.0
    note: str = ""
    doubts: tuple[str, ...] = ()
    stands_alone: bool = False
    aliases: dict[str, str] = field(default_factory=dict)
    stages: dict[str, Any] = field(default_factory=dict)
    clauses: tuple[str, ...] = ()
    #: Other ways to read a guess, the likeliest first.
    runners_up: tuple[tuple[Event, ...], ...] = ()
    id: int = 0

    def numbered(self, id: int) -> "Sentence":
        """A copy with this `id`. Every sentence gets one, and `replace` is slow."""
        given: list[Any] = [*_CONTENT(self), id]
        return Sentence(*given)

    @property
    def is_exact(self) -> bool:
        """Whether its events say all that it does."""
        return self.reader in ("plain", "user") and self.status == "read"


_CONTENT = attrgetter(*(one.name for one in fields(Sentence)[:-1]))


class Traits(NamedTuple):
    """What an entity's name tells of it."""

    see_through: bool = False
    #: What its packaging suggests, and the entities that would bear that or its label out.
    suggests: str = ""
    fits: frozenset[str] = frozenset()
    #: A bag, which is at hand unless the story puts it somewhere.
    portable: bool = False
    #: A pocket, which goes about with its `owner`, or else with whoever uses it.
    worn: bool = False
    owner: str = ""
    #: "The room": wherever the story is set, unless that is `outdoors`.
    vague: bool = False
    outdoors: bool = False


@dataclass(frozen=True)
class Script:
    """Sentences whose references are resolved.

    By sentence number, `passing` has the entities that it mentions outside its events, and
    `referents` the earlier sentence that its "does not notice the storm" speaks of.
    """

    sentences: Sequence[Sentence]
    cast: Mapping[str, EntityKind]
    traits: Mapping[str, Traits]
    passing: Mapping[int, tuple[str, ...]]
    referents: Mapping[int, int]

    def events(self) -> Iterator[Event]:
        return (event for sentence in self.sentences for event in sentence.events)
