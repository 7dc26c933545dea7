"""A conversation's graph: each speaker on the left, and a row for each thing that they said.

There are more rows than a panel has room for, so each has spells in which it asks for a place.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from symtom.asking.statements import statements
from symtom.language.events import Turn
from symtom.minds.edges import WHERE, Fact, Slot
from symtom.minds.percepts import Step
from symtom.trace import Trace
from symtom.view import wording
from symtom.view.layout import LINE, Edge, Layout, Node, Point, text_width
from symtom.view.marks import Mark

_PITCH, _FORK, _BADGE = 20, 26, 46
_LONGEST_SUBJECT, _LONGEST_LABEL = 14, 34


class Spell(NamedTuple):
    """Steps over which a fact asks for a row. It is `disputed` if some mind lacks or errs in it."""

    fact: Fact
    since: Step
    until: Step
    disputed: bool


class Branch(Edge):
    """An edge from the side of a subject to the badge before a row's words."""

    __slots__ = ()

    @property
    def control(self) -> Point:
        return self.start.x + self.start.width / 2 + _FORK / 3, self.end.y

    def point(self, t: float) -> Point:
        left = self.start.x + self.start.width / 2, self.start.y
        right = self.end.x - self.end.width / 2 - _BADGE / 2, self.end.y
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        x, y = (a * p + b * q + c * r for p, q, r in zip(left, self.control, right, strict=True))
        return x, y


def _node(number: int, name: str, kind: str, longest: int) -> Node:
    line = name if len(name) <= longest else name[: longest - 1] + "…"
    return Node(number, name, kind, [line], round(text_width(line) + 16), LINE + 8)


def planted(facts: Iterable[Fact], cast: Mapping[str, str]) -> Layout:
    """Rows by subject, people first, and in the order given within each."""
    people_first = sorted(cast, key=lambda name: cast[name] != "person")
    order = {name: at for at, name in enumerate(people_first)}
    rows = sorted(dict.fromkeys(facts), key=lambda f: (order.get(f.subject, len(order)), f.subject))
    nodes: list[Node] = []
    edges: dict[Fact, Edge] = {}
    for name, group in groupby(rows, key=lambda fact: fact.subject):
        root = _node(len(nodes), wording.name(name), cast.get(name, "thing"), _LONGEST_SUBJECT)
        nodes.append(root)
        first = len(edges)
        for fact in group:
            nodes.append(_node(len(nodes), wording.leaf(fact), "state", _LONGEST_LABEL))
            nodes[-1].height, nodes[-1].y = _PITCH, _PITCH * (len(edges) + 0.5)
            edges[fact] = Branch(len(edges), root, nodes[-1], "", spot=1)
        root.height, root.y = _PITCH, _PITCH * (first + len(edges)) / 2
    column = max((edge.start.width for edge in edges.values()), default=0)
    for edge in edges.values():
        edge.start.x = column - edge.start.width / 2
        edge.end.x = column + _FORK + _BADGE + edge.end.width / 2
    width = max((node.x + node.width / 2 for node in nodes), default=0)
    return Layout(nodes, edges, ceil(width), max(_PITCH * len(edges), 60))


def spells(panels: Sequence[tuple[Trace, Sequence[Mark]]], everything: bool) -> list[Spell]:
    """A turn has one row, so its typed facts get their own only where they have rivals. Who is
    where gets one as it changes, or while someone is wrong about it. The first panel is the world.
    """
    versions: dict[Slot, set[Fact]] = defaultdict(set)
    for _, marks in panels:
        for mark in marks:
            versions[mark.slot].add(mark.fact)

    def asking(trace: Trace, marks: Sequence[Mark], world: bool) -> Iterator[Spell]:
        said = statements(trace.story)
        for mark in marks:
            told = trace.sentences[mark.sentence - 1].events if mark.sentence else ()
            if number := wording.turn_of(mark.fact):
                wanted = said[number].tells
            elif mark.minor or (mark.slot[1] == WHERE and trace.cast.get(mark.slot[0]) == "person"):
                wanted = False
                steps = (mark.born, mark.until) if world else ()
                yield from (Spell(mark.fact, step, ceil(step) + 1, False) for step in steps)
            else:
                wanted = len(versions[mark.slot]) > 1 or not any(isinstance(x, Turn) for x in told)
            if wanted or mark.status == "false" or (everything and not mark.minor):
                until = mark.until + 1 if world else mark.until  # It is seen to be removed.
                yield Spell(mark.fact, mark.since, until, mark.status != "held")

    found: dict[tuple[Fact, Step, Step], bool] = {}
    for at, (trace, marks) in enumerate(panels):
        end = len(trace) + 1
        for fact, since, until, disputed in asking(trace, marks, not at):
            if since < end:
                span = fact, since, min(until, end)
                found[span] = found.get(span, False) or disputed
    return sorted((Spell(*span, one) for span, one in found.items()), key=lambda one: one.since)


def chosen(
    asking: Sequence[Spell], step: Step, pinned: Collection[Fact], room: int
) -> tuple[list[Fact], list[Fact]]:
    """The rows to draw and those hidden: the `pinned`, the latest few, the disputed, the rest."""
    current = [one for one in reversed(asking) if one.since <= step < one.until]
    latest = list(dict.fromkeys(one.fact for one in current))
    disputed = (one.fact for one in current if one.disputed)
    ranked = list(dict.fromkeys([*pinned, *latest[: ceil(room / 3)], *disputed, *latest]))
    return ranked[:room], ranked[room:]
