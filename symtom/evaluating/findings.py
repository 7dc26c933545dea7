"""Where a proposition is evaluated, and what comes of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from symtom.language.propositions import Proposition
from symtom.language.queries import Asks, Order
from symtom.minds.beliefs import Belief
from symtom.minds.edges import Slot
from symtom.minds.minds import collapse
from symtom.minds.percepts import Chain

#: A "blank" is a mind with no belief; "unsettled", a matter that the story does not give.
Status = Literal["yes", "no", "found", "blank", "unsettled"]
Caveat = Literal["", "state before", "several times"]


class View(NamedTuple):
    """A chain's mind at a story time, and what is to be found there.

    Deeds count from time `since`, and only the one in `order`. A `resting` thing is not on its
    way from one place to the next.
    """

    chain: Chain
    time: float
    asks: Asks = "whether"
    among: tuple[str, ...] = ()
    since: float = -1
    order: Order | None = None
    resting: bool = False

    def of(self, *people: str) -> "View":
        """What this mind takes to be theirs."""
        return self._replace(chain=collapse((*self.chain, *people)))


class Finding(NamedTuple):
    """A result and its grounds. "found" has `names`, and `more` that were not listed.

    The first `main` edges state it; the rest only connect it to its room. It is about `slot` of
    the mind of `chain`, or about the `deeds` at some times. One `by_absence` rests on the story's
    telling of no such deed.
    """

    status: Status
    names: tuple[str, ...] = ()
    edges: Sequence[Belief] = ()
    main: int = 1
    slot: Slot | None = None
    chain: Chain = ()
    deeds: tuple[int, ...] = ()
    more: int = 0
    by_absence: bool = False
    caveat: Caveat = ""

    @property
    def is_settled(self) -> bool:
        return self.status not in ("blank", "unsettled")

    def agrees(self, other: "Finding") -> bool:
        return (self.status, {*self.names}, self.more) == (other.status, {*other.names}, other.more)

    def saying(self, holds: object) -> "Finding":
        return self._replace(status=verdict(holds), names=())


UNSETTLED = Finding("unsettled")

Evaluate = Callable[[Proposition, View], Finding]


def verdict(holds: object) -> Status:
    return "yes" if holds else "no"


def found(names: Iterable[str], edges: Sequence[Belief] = ()) -> Finding:
    return Finding("found", tuple(dict.fromkeys(names)), edges, len(edges))


def because(finding: Finding, want: Belief) -> Finding:
    """A finding with the want behind it among its edges."""
    edges = [*finding.edges[: finding.main], want, *finding.edges[finding.main :]]
    return finding._replace(
        edges=edges, main=min(finding.main, len(finding.edges)) + 1, slot=finding.slot or want.slot
    )
