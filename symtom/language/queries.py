"""A question, typed: a proposition with something left to find, and what only questions say."""

from collections.abc import Callable
from typing import Literal, TypeVar

from symtom.language.events import Did
from symtom.language.propositions import Not, Proposition, Thinks, Value
from symtom.language.terms import ASKED, Term, term

T = TypeVar("T", bound=Term)

#: What is to be found. Apart from "whether", "why" and "when", it stands where `ASKED` does.
Asks = Literal[
    "whether", "where", "room", "container", "what", "who", "value", "why", "when",
    "how many people", "how many things", "how many places", "how many times",
]  # fmt: skip
Quantifier = Literal["all", "some", "none", "only"]
Order = Literal["first", "second", "third", "last", "previous", "ever"]
Relative = Literal["before", "after", "when", "while"]


@term
class Query(Term):
    """The answer is to be one of `among`, if that has any."""

    that: Proposition
    asks: Asks = "whether"
    among: tuple[str, ...] = ()

    @property
    def chain(self) -> tuple[str, ...]:
        """The people through whose minds it goes, outermost first."""
        return viewpoint(self.that)[0]

    @property
    def core(self) -> Proposition:
        """What it asks of that chain."""
        return viewpoint(self.that)[1]


@term
class Frame(Proposition):
    """Says when, or on what supposition, `that` is asked."""

    that: Proposition


@term
class InTurn(Frame):
    order: Order


@term
class Timed(Frame):
    relation: Relative
    anchor: Proposition


@term
class Supposing(Frame):
    """A what-if: the story is edited so that the `anchor` holds, `instead` of what it tells."""

    anchor: Proposition
    instead: bool = False


@term
class Quantified(Proposition):
    """`that` is put to each of `among` (by default, of the cast), leaving out the `others`."""

    quantifier: Quantifier
    that: Proposition
    among: tuple[str, ...] = ()
    others: tuple[str, ...] = ()


@term
class Judged(Proposition):
    """How someone's own answer to a `query` stands."""

    who: tuple[str, ...]
    query: Query


class Right(Judged):
    """ "Knows where it is"."""


class Wrong(Judged):
    pass


class Unaware(Judged):
    """Having no answer at all."""


class Agree(Judged):
    pass


@term
class Saw(Proposition):
    who: tuple[str, ...]
    that: Proposition


class Heard(Saw):
    """Of a fact, and not a deed: they were there when someone said so."""


@term
class Common(Proposition):
    that: Proposition
    among: tuple[str, ...] = ()


@term
class Together(Proposition):
    """Two things are in the same holder."""

    thing: str
    goal: str


@term
class Present(Proposition):
    """Being at the place where the story is set."""

    who: tuple[str, ...]


@term
class Both(Proposition):
    """Two things are so of one subject: `that`, and the `anchor`."""

    that: Proposition
    anchor: Proposition


@term
class Stayed(Proposition):
    """A person or a thing is at one place from the start, and never leaves it."""

    who: tuple[str, ...]
    goal: str = ""


@term
class Asleep(Proposition):
    who: tuple[str, ...]


@term
class Lied(Proposition):
    who: tuple[str, ...]
    others: tuple[str, ...] = ()


class Honest(Lied):
    """Having said something, and told no lie."""


class Misbelieves(Thinks):
    """Thinking what is not so."""


@term
class WillGo(Proposition):
    """To where they believe that what they want is, and away from what they avoid."""

    who: tuple[str, ...]
    goal: str


@term
class WillChoose(Proposition):
    who: tuple[str, ...]
    thing: str


@term
class Told(Proposition):
    """What some sentences say, by number, `against` which later ones correct it. An open
    statement is asked about in this way."""

    sentences: tuple[int, ...]
    against: tuple[int, ...] = ()


@term
class Which(Proposition):
    """What the answer is, where each of its `versions` replaces those before it. A version is some
    words, and the sentences that give it. `otherwise` is the answer of a mind that has none."""

    versions: tuple[tuple[str, tuple[int, ...]], ...]
    otherwise: str = ""


_AROUND_A_DEED = Thinks | Not | Quantified | Frame | Saw


def viewpoint(that: Proposition) -> tuple[tuple[str, ...], Proposition]:
    """The chain that a proposition goes through, and what is left of it."""
    chain: tuple[str, ...] = ()
    while True:
        if isinstance(that, Thinks) and that.who != (ASKED,):
            chain, that = (*chain, *that.who), that.that
        elif isinstance(that, Right) and that.who != (ASKED,):
            chain, that = (*chain, *that.who), that.query.that
        elif isinstance(that, Frame):
            that = that.that
        else:
            return chain, that


def cited(that: Term) -> set[int]:
    """The numbers of the sentences that it speaks of."""
    told = (n for x in that.terms() if isinstance(x, Told) for n in (*x.sentences, *x.against))
    versions = (version for x in that.terms() if isinstance(x, Which) for version in x.versions)
    return {*told, *(number for _, sentences in versions for number in sentences)}


def is_about_deeds(that: Proposition) -> bool:
    while isinstance(that, _AROUND_A_DEED):
        that = that.that
    return isinstance(that, Did | Lied)


def has_gap(part: Term) -> bool:
    """Whether a term itself, and no term inside it, leaves something to be found."""
    given = vars(part)
    said = value.word if isinstance(value := given.get("value"), Value) else given.get("text")
    named = ASKED in (said, given.get("guise")) or ASKED in part.own_entities()
    return named or isinstance(part, Which)


def is_open(that: Term) -> bool:
    """Whether something is left to find, other than in a query inside it."""
    inner = vars(that).get("that") or vars(that).get("deed")
    return has_gap(that) or (inner is not None and is_open(inner))


def filled(that: T, gap: str, name: str) -> T:
    """A proposition with a name for `ASKED` or `EACH`, but not for that of one inside it."""
    if isinstance(that, Query if gap == ASKED else Quantified):
        return that
    inner = that.mapped(lambda part: filled(part, gap, name))
    return inner.renamed(lambda old: name if old == gap else old, deep=False)


def within(
    that: Proposition, wrap: Callable[[Proposition], Proposition], deep: bool
) -> Proposition:
    """Wrap what is at the heart of a proposition; if `deep`, even inside "knows where ..."."""
    if isinstance(that, Thinks | Not | Quantified | Common | Frame):
        return that.but(that=within(that.that, wrap, deep))
    if isinstance(that, Judged) and deep:
        return that.but(query=that.query.but(that=within(that.query.that, wrap, deep)))
    return wrap(that)


def put_to(that: Proposition, chain: tuple[str, ...]) -> Proposition:
    """The same question, of another mind."""
    if isinstance(that, Frame):
        return that.but(that=put_to(that.that, chain))
    while isinstance(that, Thinks):
        that = that.that
    for person in reversed(chain):
        that = Thinks((person,), that)
    return that
