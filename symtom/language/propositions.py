"""What can be true, believed, said or asked. Events carry these, and minds hold them as edges."""

from dataclasses import field
from typing import Literal

from symtom.language.terms import Term, term

Stance = Literal["wants", "avoids", "likes", "dislikes"]
Sense = Literal["read", "hear", "see"]
#: What a value means besides: how a lid was left; whether a thing holds anything; whether an
#: occasion takes place; a death; or that a noun names a sort ("a guard"), and nobody in particular.
Implies = Literal[
    "", "open", "shut", "contents", "no contents", "going ahead", "called off", "put off",
    "lifeless", "sort",
]  # fmt: skip


@term
class Value(Term):
    """What something can be, as a reader has understood it.

    Values of one `kind` replace each other, and those of no kind coexist. One that `shows` is
    seen by a newcomer. A `noun` says what a thing is ("a rock"), and not how it is. A feeling
    has the name of its `family`: "disappointed" is a way of being sad.
    """

    word: str
    kind: str = ""
    opposite: str = ""
    shows: bool = False
    noun: bool = False
    family: str = ""
    implies: Implies = field(default="", compare=False)


#: The values that the rules of belief themselves give, or ask after.
OPEN = Value("open", "closed", "closed", shows=True, implies="open")
CLOSED = Value("closed", "closed", "open", shows=True, implies="shut")
#: The kind of two words that have none of their own, and that a story sets against each other.
RIVAL = "one or the other"
COMING = Value("coming")


@term
class Proposition(Term):
    pass


@term
class At(Proposition):
    """The `relation` is "in", "on", "under", "behind" or, of a person, "with"."""

    thing: str
    relation: str
    goal: str


@term
class Contains(At):
    """Contents that are news: "the box contains stones", as against "the key is in the box"."""


@term
class Is(Proposition):
    thing: str
    value: Value


@term
class Labelled(Proposition):
    """A label with this `text` promises these `goods`. With no `thing`: the last container."""

    thing: str
    text: str
    goods: str


@term
class Seems(Proposition):
    """Whoever has only looked takes the `thing` for its `guise`."""

    thing: str
    guise: str


@term
class Disguised(Seems):
    pass


@term
class Triple(Proposition):
    """An open triple from the paper's pipeline."""

    thing: str
    relation: str
    goal: str


@term
class Not(Proposition):
    that: Proposition


@term
class Thinks(Proposition):
    who: tuple[str, ...]
    that: Proposition


@term
class Knows(Thinks):
    pass


@term
class Wants(Proposition):
    """A stance to a `thing`, or to `that` being so."""

    who: tuple[str, ...]
    stance: Stance
    thing: str = ""
    that: Proposition | None = None
    #: `that`, in a few words for the graph.
    label: str = ""


@term
class Feels(Proposition):
    who: tuple[str, ...]
    value: Value


@term
class Shows(Feels):
    """A feeling as others see it, which need not be the one felt."""


@term
class Cannot(Proposition):
    who: tuple[str, ...]
    sense: Sense
    thing: str = ""


@term
class Trusts(Proposition):
    who: tuple[str, ...]
    others: tuple[str, ...]


@term
class Reaches(Proposition):
    """The last message gets to these people; with nobody named, to whoever it was for."""

    who: tuple[str, ...] = ()


@term
class Unreliable(Proposition):
    """Messages can go astray."""


@term
class Topic(Proposition):
    """There has been talk of this."""

    thing: str


@term
class Open(Proposition):
    """Whatever fits no other type: its words, and the entities that it is `about`."""

    words: str
    about: tuple[str, ...] = ()
