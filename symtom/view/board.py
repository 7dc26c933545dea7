"""Which minds and which entities are shown, and their panels on one layout."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from symtom.minds.minds import collapse
from symtom.minds.percepts import Chain
from symtom.phrasing import chain_title
from symtom.trace import Trace
from symtom.view.layout import Layout, arrange
from symtom.view.marks import Mark, Verdict, is_setting, marks, verdicts

#: How many people stand in the grid unless the user chooses, and how many they may choose.
USUAL_PEOPLE, MOST_PEOPLE = 3, 6
#: About as many entities as stay legible in a small panel.
_LEGIBLE = 14


class Shown(NamedTuple):
    """A mind to show. The `setting` names its trace where two are compared."""

    trace: Trace
    chain: Chain
    setting: str = ""


@dataclass(frozen=True)
class Panel:
    shown: Shown
    marks: list[Mark]
    verdicts: list[Verdict]

    @property
    def title(self) -> str:
        return chain_title(self.shown.chain) if self.shown.chain else "What is really true"

    def verdict(self, step: int) -> Verdict:
        return next(v for v in reversed(self.verdicts) if v.since <= step)


@dataclass(frozen=True)
class Board:
    """Panels on a shared layout. `left_out` counts the entities that it does not draw."""

    panels: list[Panel]
    layout: Layout
    left_out: int


def people_to_show(trace: Trace, chosen: Iterable[str], asked: Chain = ()) -> tuple[str, ...]:
    """Those chosen, or else those asked about and the most active; in the story's order.

    Someone who is only mentioned, and takes part in nothing, is shown only if nobody else is.
    """
    kept = [person for person in chosen if person in trace.people][:MOST_PEOPLE]
    if not kept:
        events = [e for sentence in trace.sentences for e in sentence.events if e.kind != "aside"]
        involved = {name for event in events for name in event.entities()}
        deeds = Counter(person for event in events if event.thing for person in event.who)
        active = [person for person in trace.people if person in involved] or trace.people
        busiest = sorted(active, key=lambda person: -deeds[person])
        kept = list(dict.fromkeys((*asked, *busiest)))[:USUAL_PEOPLE]
    return tuple(person for person in trace.people if person in kept)


def grid(people: Sequence[str], second_order: bool = True) -> list[Chain]:
    """A row for each thinker and a column for each person thought about."""
    if not second_order:
        return [(person,) for person in people]
    return [collapse((thinker, other)) for thinker in people for other in people]


def _in_focus(shown: Sequence[Shown], wanted: Iterable[str]) -> set[str]:
    """The `wanted` entities and all that ever holds them, then the busiest others that fit."""
    trace = shown[0].trace
    holders: dict[str, set[str]] = defaultdict(set)
    for source, chain, _ in shown:
        for belief in (*source.minds[()].beliefs, *source.minds[chain].beliefs):
            if belief.fact.object in source.cast:
                holders[belief.slot[0]].add(belief.fact.object)

    def with_holders(names: Iterable[str]) -> set[str]:
        found, fresh = set[str](), set(names)
        while fresh:
            found |= fresh
            fresh = {holder for name in fresh for holder in holders[name]} - found
        return found

    drawn = with_holders(wanted)
    busy = Counter(b.slot[0] for b in trace.minds[()].beliefs if not is_setting(trace, b))
    for name in (*dict(busy.most_common()), *trace.people):
        if len(drawn) < _LEGIBLE and len(more := drawn | with_holders([name])) <= _LEGIBLE:
            drawn = more
    return drawn


def board(shown: Sequence[Shown], subjects: Iterable[str] = (), everything: bool = False) -> Board:
    """The panels of these minds. A large story is cut down to their people and the `subjects`."""
    cast = {name: kind for one in shown for name, kind in one.trace.cast.items()}
    thinkers = {person for one in shown for person in one.chain}
    whole = everything or len(cast) <= _LEGIBLE
    drawn = set(cast) if whole else _in_focus(shown, {*thinkers, *subjects})
    panels = []
    for one in shown:
        found = marks(one.trace, one.chain, drawn)
        panels.append(Panel(one, found, verdicts(one.trace, one.chain, drawn, found)))
    people = [name for name, kind in cast.items() if kind == "person" and name in drawn]
    layout = arrange((mark.fact for panel in panels for mark in panel.marks), cast, people)
    return Board(panels, layout, len(cast.keys() - drawn))
