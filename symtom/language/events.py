"""What happens in a story. Each kind of event is its own type."""

from collections.abc import Iterable
from dataclasses import field
from typing import Literal

from symtom.language.propositions import Proposition, Value
from symtom.language.terms import Term, term

Manner = Literal["", "secret", "private", "all", "open"]
#: "had" is a past perfect: it opens a flashback, or goes on with one.
When = Literal["", "earlier", "then", "before leaving", "had"]


@term
class Event(Term):
    """One thing that a sentence says, in its `clause` (from 0) if it is stepped by clauses."""

    who: tuple[str, ...] = ()
    manner: Manner = field(default="", kw_only=True)
    when: When = field(default="", kw_only=True)
    clause: int = field(default=0, kw_only=True, compare=False)


@term
class Did(Proposition):
    """An event, as something to say, believe or ask."""

    deed: Event


@term
class Narrate(Event):
    """The narrator says `that`. In a secret manner ("In fact, ..."), nobody perceives it."""

    that: Proposition = field(kw_only=True)


class Happening:
    """Marks an event that somebody could see happen, or miss."""


# Coming and going


@term
class Arrival(Event):
    goal: str = ""


class Be(Arrival):
    """Being somewhere already."""


class Enter(Arrival, Happening):
    pass


class Return(Enter):
    pass


class Go(Arrival, Happening):
    pass


@term
class Departure(Event):
    source: str = ""


class Leave(Departure, Happening):
    pass


class Absent(Departure):
    pass


class Alone(Event):
    pass


# Doing something to a thing


@term
class Action(Event):
    thing: str = ""


class Handling(Action, Happening):
    """An action that changes a thing, or where it is."""


@term
class Move(Handling):
    relation: str = "in"
    goal: str = ""
    source: str = ""


class Put(Move):
    """A move that does not say that the thing was anywhere before."""


@term
class Take(Handling):
    source: str = ""


@term
class Give(Handling):
    others: tuple[str, ...] = ()


@term
class Carry(Handling):
    goal: str = ""


@term
class Swap(Action):
    """It becomes two moves once the reader knows where the things are."""

    goal: str = ""


@term
class Do(Handling):
    """Any other deed, by its `verb` and that verb's `past`, with any further `detail` in words.

    It may leave the thing with a `value`, which `replaces` one of no known kind; or use it up.
    """

    verb: str = ""
    past: str = ""
    value: Value | None = None
    detail: str = ""
    replaces: bool = False
    uses_up: bool = False
    #: What it leaves lying in the open: the thing itself, or what was in that.
    frees: Literal["", "thing", "contents"] = ""


class Alter(Do):
    """A change to a thing, of which the reader caught no more than a word or so."""


@term
class Gesture(Event):
    """A deed that is done to nothing, such as a sneeze."""

    verb: str = ""
    past: str = ""
    detail: str = ""


@term
class Label(Action):
    text: str = ""
    goods: str = ""


@term
class Disguise(Event, Happening):
    guise: str = ""


# Looking


@term
class Find(Action, Happening):
    relation: str = "in"
    goal: str = ""


class See(Action):
    """Looking at a thing; with none, at the label of the last container."""


class Try(Action):
    """Touching, tasting or testing, which shows what a thing is really like."""


class Look(Action, Happening):
    """Looking inside, which shows the contents to the looker alone."""


class Unclose(Look):
    """Opening, which shows them to all who are there."""


class Close(Action, Happening):
    pass


class Unopened(Action):
    pass


@term
class Seek(Action):
    """Making for the `goal` to get the `thing`; with no thing, to get whatever is wanted."""

    goal: str = ""


# Speech


@term
class Address(Event):
    others: tuple[str, ...] = ()


@term
class Tell(Address, Happening):
    """Saying `that` to `others`, or to all. A `message` is written, and sent. A `plan` tells
    where a thing is going to be put.

    A message that is forwarded has a `relay`: who forwards it, and then to whom. The `blind` get
    a copy that only they and whoever sends it know of.
    """

    that: Proposition | None = None
    lie: bool = False
    message: bool = False
    plan: bool = False
    blind: tuple[str, ...] = field(default=(), kw_only=True)
    relay: tuple[str, ...] = field(default=(), kw_only=True)


@term
class Turn(Tell):
    """A turn of talk, in the speaker's `words`, which may be a `cue` to their coming or going.
    They may show that others are `gone`, or are `here` now. With no words, it is a fact that the
    turn's other events state."""

    words: str = ""
    cue: Literal["", "greeting", "farewell", "both"] = ""
    gone: tuple[str, ...] = field(default=(), kw_only=True)
    here: tuple[str, ...] = field(default=(), kw_only=True)


@term
class Ask(Address):
    that: Proposition = field(kw_only=True)


class Deceive(Address):
    """What is said next, or was just said, is a lie."""


class Call(Address):
    """What is said next, or was just said, is private."""


# Attention


class Watch(Address):
    pass


class Spot(Address):
    pass


class Unwatch(Event):
    pass


class Distract(Event):
    pass


class Wake(Event):
    pass


class Cue(Address):
    """Says who did or did not perceive another event."""


class Notice(Cue):
    pass


class Miss(Cue):
    pass


# The paper's pipeline, and nothing


@term
class Link(Event):
    """An edge is added, with `who` as its witnesses."""

    that: Proposition = field(kw_only=True)


class Unlink(Link):
    pass


class Aside(Event):
    """Scenery, or something that is not done."""


def taking_part(events: Iterable[Event]) -> set[str]:
    """All that some events name, but for what is only spoken of in turns of talk."""
    named = (x.own_entities() if isinstance(x, Turn) else x.entities() for x in events)
    return {name for names in named for name in names}
