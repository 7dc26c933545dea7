"""What every reader produces and the engine consumes: sentences and their events."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal[
    "at", "enter", "return", "go", "leave", "absent", "alone",
    "place", "contain", "move", "take", "give", "carry", "swap", "find",
    "open", "look", "close", "see", "test", "label", "unopened",
    "state", "change", "act",
    "tell", "deceive", "call", "think",
    "watch", "unwatch", "witness", "miss", "distract", "wake", "spot",
    "link", "unlink", "aside",
]  # fmt: skip
Manner = Literal["", "secret", "private", "all"]
#: "had" is a past perfect: it opens a flashback, or goes on with one.
When = Literal["", "earlier", "then", "before leaving", "had"]
EntityKind = Literal["person", "place", "container", "surface", "thing", "topic"]
Status = Literal["read", "guess", "unread"]

ARRIVALS = frozenset({"at", "enter", "return", "go"})
#: Events that change a thing.
HANDLING = frozenset({"move", "take", "give", "carry", "change", "act"})
#: Events that somebody could see happen, or miss.
HAPPENINGS = HANDLING | {"enter", "return", "go", "leave", "find", "open", "look", "close", "tell"}
#: Relations whose `goal` is a word or a text, and not an entity.
STATE_RELATIONS = frozenset({"is", "is not"})


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that a sentence says.

    `who` acts on `thing`, which goes from `source` to `goal` and ends in `relation` to it ("in",
    "on", "under", "behind", "not in"; "is" or "is not" for a state; "about" for a topic).
    `others` are listeners, receivers or the watched. Speech and thought carry their content in
    `thing`, `relation` and `goal`. `link` and `unlink` add and remove an open triple, witnessed
    by `who`.
    """

    kind: Kind
    who: tuple[str, ...] = ()
    thing: str | None = None
    relation: str = ""
    goal: str | None = None
    source: str | None = None
    others: tuple[str, ...] = ()
    manner: Manner = ""
    lie: bool = False
    when: When = ""

    @property
    def goal_is_entity(self) -> bool:
        return self.relation not in STATE_RELATIONS and self.kind not in ("label", "act")

    def entities(self) -> Iterator[str]:
        """Everyone and everything that takes part."""
        goal = self.goal if self.goal_is_entity else None
        return filter(None, (*self.who, self.thing, self.source, goal, *self.others))


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence as it was read.

    `note` says why it is a guess or unread, and `doubts` names the entities that a guess could
    affect (none: any). Only a sentence that `stands_alone` goes into a prompt word for word.
    `aliases` gives the entity behind each of its pronouns and other stand-ins ("the dog").
    `stages` is whatever the reader wants kept for debugging, as JSON values.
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
