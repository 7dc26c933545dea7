"""Which minds and which entities are shown, and their panels on one layout."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from symtom.asking.statements import is_conversation, statements
from symtom.language.events import Action, Aside, Event, Narrate, Turn
from symtom.language.propositions import Open, Wants
from symtom.minds.edges import SOMEONE
from symtom.minds.minds import collapse
from symtom.minds.percepts import Chain
from symtom.phrasing import chain_title
from symtom.trace import Trace
from symtom.view import forest
from symtom.view.layout import Layout, arrange
from symtom.view.marks import Mark, Verdict, is_setting, marks, turn_marks, verdicts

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
        trace, chain, _ = self.shown
        world = "What was said and done" if is_conversation(trace.story) else "What is really true"
        return chain_title(chain) if chain else world

    def verdict(self, step: int) -> Verdict:
        return next(v for v in reversed(self.verdicts) if v.since <= step)


@dataclass(frozen=True)
class Board:
    """Panels on a shared layout. `left_out` counts the entities that it does not draw.

    A conversation is drawn as a forest, whose rows come and go by their `spells`.
    """

    panels: list[Panel]
    layout: Layout
    left_out: int
    spells: list[forest.Spell] | None = None


def _is_idle(event: Event) -> bool:
    said = event.that if isinstance(event, Narrate) else event
    a_taste = isinstance(said, Wants) and said.stance in ("likes", "dislikes")
    return a_taste or isinstance(said, Aside | Open)


def people_to_show(
    trace: Trace, chosen: Iterable[str], asked: Chain = (), most: int = USUAL_PEOPLE
) -> tuple[str, ...]:
    """Those chosen, or else those asked about and the most active; in the story's order.

    Someone who is only mentioned, and takes part in nothing, is shown only if nobody else is.
    """
    kept = [person for person in chosen if person in trace.people][:MOST_PEOPLE]
    if not kept:
        events = [e for sentence in trace.sentences for e in sentence.events if not _is_idle(e)]
        involved = {name for event in events for name in event.entities()}
        deeds = Counter(
            person for event in events if isinstance(event, Action | Turn) for person in event.who
        )
        involved -= trace.story.spoken_of
        active = [person for person in trace.people if person in involved] or trace.people
        busiest = sorted(active, key=lambda person: -deeds[person])
        kept = list(dict.fromkeys((*asked, *busiest)))[:most]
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

    def with_holders(names: Iterable[str], most: float = math.inf) -> set[str]:
        """It stops once past `most`: in a deep nest, every name would otherwise cost the depth."""
        found, fresh = set[str](), [iter(names)]
        while fresh and len(found) <= most:
            if (name := next(fresh[-1], None)) is None:
                fresh.pop()
            elif name not in found:
                found.add(name)
                fresh.append(iter(holders[name]))
        return found

    drawn = with_holders(wanted)
    busy = Counter(b.slot[0] for b in trace.minds[()].beliefs if not is_setting(trace, b))
    for name in (*dict(busy.most_common()), *trace.people):
        if len(drawn) >= _LEGIBLE:
            break
        if len(more := drawn | with_holders([name], _LEGIBLE)) <= _LEGIBLE:
            drawn = more
    return drawn


def _panel(shown: Shown, drawn: set[str], cited: Container[int]) -> Panel:
    trace, chain, _ = shown
    said = (one for one in statements(trace.story).values() if one.speaker in drawn)
    heard = turn_marks(trace, chain, (one for one in said if one.tells or one.sentence in cited))
    return Panel(shown, [*marks(trace, chain, drawn), *heard], verdicts(trace, chain, drawn))


def board(
    shown: Sequence[Shown],
    subjects: Iterable[str] = (),
    everything: bool = False,
    cited: Container[int] = (),
) -> Board:
    """The panels of these minds. A large story is cut down to their people and the `subjects`.

    A turn that tells nothing has an edge only if it is `cited`.
    """
    cast: dict[str, str] = {name: kind for one in shown for name, kind in one.trace.cast.items()}
    for guise, wearer in shown[0].trace.story.guises.items():
        if cast.get(wearer) == "person" and cast.get(guise, "person") != "person":
            cast[guise] = "guise"
    thinkers = {person for one in shown for person in one.chain}
    talk = is_conversation(shown[0].trace.story)
    whole = everything or talk or len(cast) <= _LEGIBLE
    drawn = set(cast) if whole else _in_focus(shown, {*thinkers, *subjects})
    drawn.add(SOMEONE)
    panels = [_panel(one, drawn, cited) for one in shown]
    if talk:
        told = sorted((mark for panel in panels for mark in panel.marks), key=lambda m: m.since)
        spells = forest.spells([(panel.shown.trace, panel.marks) for panel in panels], everything)
        return Board(panels, forest.planted((mark.fact for mark in told), cast), 0, spells)
    people = [name for name, kind in cast.items() if kind == "person" and name in drawn]
    layout = arrange((mark.fact for panel in panels for mark in panel.marks), cast, people)
    named = {node.name for node in layout.nodes if node.kind != "state"}
    return Board(panels, layout, len(cast.keys() - drawn - named))
