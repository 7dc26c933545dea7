"""One arrangement of nodes for a whole story, the same in every panel and at every step.

People stand above places, places above containers, containers above things, and a state hangs
under what it describes. Lengths are in pixels, for text of size `FONT`.
"""

import math
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from symtom.events import EntityKind
from symtom.minds.background import UNNAMED
from symtom.minds.percepts import Fact

FONT = 13
LINE = 14
_GAP_X, _GAP_Y, _MARGIN = 9, 23, 4
#: The width of a row past which its labels take two lines, and the most letters in a line.
_CROWDED, _LONGEST = 340, 18
_RANKS = {"person": 0, "place": 1, "container": 2, "surface": 2, "thing": 4, "topic": 4}
#: Relations whose object is a word, with the label of that word's node.
_STATES = {
    "is": "{}",
    "is not": "not {}",
    "was": "{}",
    "labelled": "says “{}”",
    "about": "heard of",
}
_BENDS = (0.0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4, 0.55, -0.55)
_BADGE_SPOTS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
#: With more edges than this, routing them around nodes is slow and no longer helps.
_MOST_ROUTED = 120
#: How far nodes may be spread, across and down, and the most edges for which that is worth the
#: smaller type.
_SPREADS = ((1.0, 1.0), (1.15, 1.0), (1.3, 1.0), (1.15, 1.15), (1.3, 1.15), (1.5, 1.15))
_MOST_SPREAD = 20
_SAMPLES = 24

Point = tuple[float, float]


@dataclass(slots=True, eq=False)
class Node:
    """An entity, or a state of one. `x` and `y` are its centre."""

    id: int
    name: str
    kind: str
    lines: Sequence[str] = ()
    width: float = 0
    height: float = 0
    x: float = 0
    y: float = 0

    def covers(self, point: Point, margin: float) -> bool:
        across, down = abs(point[0] - self.x), abs(point[1] - self.y)
        return across < self.width / 2 + margin and down < self.height / 2 + margin


@dataclass(slots=True, eq=False)
class Edge:
    """A curve between two nodes, with its badge at fraction `spot` of the way."""

    id: int
    start: Node
    end: Node
    label: str
    bend: float = 0
    spot: float = 0.5

    @property
    def control(self) -> Point:
        """The curve's control point, where vis-network puts it for this roundness."""
        dx, dy = self.end.x - self.start.x, self.start.y - self.end.y
        angle = math.atan2(dy, dx) + (self.bend + 1) * math.pi / 2
        reach = (abs(self.bend) + 1) * math.hypot(dx, dy) / 2
        return self.start.x + reach * math.sin(angle), self.start.y + reach * math.cos(angle)

    def point(self, t: float) -> Point:
        (x, y), start, end = self.control, self.start, self.end
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        return a * start.x + b * x + c * end.x, a * start.y + b * y + c * end.y


@dataclass(frozen=True)
class Layout:
    nodes: list[Node]
    edges: dict[Fact, Edge]
    width: float
    height: float


def text_width(text: str, size: float = FONT) -> float:
    """A generous estimate, since the font is the viewer's."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW":
            return 0.95
        return 0.32 if letter in " iljtfr'.,I" else 0.7 if letter.isupper() else 0.6

    return size * sum(map(ems, text))


def _set_label(node: Node, letters: int) -> Node:
    """Size a node to its name, broken into lines of about this many letters."""
    spaced = textwrap.wrap(node.name.replace("_", "_ "), letters, break_long_words=False) or [""]
    lines = [line.replace("_ ", "_") for line in (spaced[0], " ".join(spaced[1:])) if line]
    node.lines = [line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…" for line in lines]
    padding = 18 if node.kind in ("person", "thing", "topic") else 14
    node.width = round(max(36, max(map(text_width, node.lines), default=0) + padding))
    node.height = LINE * len(node.lines) + 8
    return node


def arrange(facts: Iterable[Fact], cast: Mapping[str, EntityKind], people: Sequence[str]) -> Layout:
    """Place the `people` and whatever any of the facts mention."""
    nodes: dict[str | Fact, Node] = {}
    edges: dict[Fact, Edge] = {}

    def node(name: str, state: Fact | None = None) -> Node:
        if (key := state or name) not in nodes:
            kind = "state" if state else cast.get(name, "thing")
            label = _STATES[state.relation].format(name) if state else name
            label = "the scene" if key == UNNAMED else label
            nodes[key] = _set_label(Node(len(nodes), label, kind), 15)
        return nodes[key]

    for person in people:
        node(person)
    order = {name: index for index, name in enumerate(cast)}
    for fact in sorted(dict.fromkeys(facts), key=lambda f: order.get(f.subject, len(order))):
        state = fact if fact.relation in _STATES else None
        label = "" if state or fact.relation == "in" else fact.relation
        edges[fact] = Edge(len(edges), node(fact.subject), node(fact.object, state), label)
    width, height = _place(_rows(list(nodes.values()), list(edges.values())), list(edges.values()))
    if len(edges) <= _MOST_ROUTED:
        width, height = _untangle(list(edges.values()), list(nodes.values()), (width, height))
        _place_badges(list(edges.values()), list(nodes.values()))
    return Layout(list(nodes.values()), edges, width, height)


def _rows(nodes: list[Node], edges: list[Edge]) -> list[list[Node]]:
    ranks = {node: _RANKS.get(node.kind, 0) for node in nodes}
    for edge in edges:
        if _RANKS.get(edge.start.kind) == _RANKS.get(edge.end.kind) == 2 and ranks[edge.end] == 2:
            ranks[edge.start] = 3
    for edge in edges:
        if edge.end.kind == "state":
            ranks[edge.end] = {0: 1, 1: 2, 4: 5}.get(ranks[edge.start], 4)
    rows = defaultdict(list)
    for node in nodes:
        rows[ranks[node]].append(node)
    return [rows[rank] for rank in sorted(rows)]


def _span(row: Iterable[Node]) -> float:
    return sum(node.width + _GAP_X for node in row)


def _place(rows: list[list[Node]], edges: list[Edge]) -> tuple[float, float]:
    """Spread each row evenly, each node in the order of its neighbours above."""
    neighbours = defaultdict(list)
    for edge in edges:
        neighbours[edge.start].append(edge.end)
        neighbours[edge.end].append(edge.start)
    for row in rows:
        if _span(row) > _CROWDED:
            for node in row:
                _set_label(node, 1)
    widest = max(map(_span, rows), default=0)
    width = max(190, min(widest, max(480, 12 * math.sqrt(sum(map(_span, rows))))))
    top: float = _MARGIN
    for row in rows:
        above = {node: [other.x for other in neighbours[node] if other.y] for node in row}
        row.sort(key=lambda node: fmean(above[node] or [width]))
        count = math.ceil(_span(row) / width)
        for line in filter(None, (row[start::count] for start in range(count))):
            slack, height = (width - _span(line)) / len(line), max(node.height for node in line)
            left = 0.0
            for node in line:
                room = node.width + _GAP_X + slack
                node.x, node.y = round(left + room / 2), top + height / 2
                left += room
            top += height + _GAP_Y
    return round(width), max(top - _GAP_Y + _MARGIN, 60)


def _bend(edge: Edge, nodes: list[Node], size: Point) -> int:
    """Bend an edge as little as clears other nodes, and count those that it still runs through."""
    others = [node for node in nodes if node not in (edge.start, edge.end)]
    blocked = {}
    for bend in _BENDS:
        edge.bend = bend
        points = [edge.point(t / _SAMPLES) for t in range(1, _SAMPLES)]
        strays = any(not (0 < x < size[0] and 0 < y < size[1]) for x, y in points)
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        near = (node for node in others if top - node.height < node.y < bottom + node.height)
        blocked[bend] = 9 * strays + sum(any(node.covers(p, 2) for p in points) for node in near)
        if not blocked[bend]:
            break
    edge.bend = min(blocked, key=blocked.__getitem__)
    return blocked[edge.bend]


def _untangle(edges: list[Edge], nodes: list[Node], size: Point) -> Point:
    """Bend the edges, and spread the nodes as little as lets them pass. Gives the new size."""
    spots = {node: (node.x, node.y) for node in nodes}

    def spread(across: float, down: float) -> tuple[int, Point]:
        for node, (x, y) in spots.items():
            node.x, node.y = round(x * across), round(y * down)
        room = round(size[0] * across), round(size[1] * down)
        return sum(_bend(edge, nodes, room) for edge in edges), room

    blocked = {}
    for factors in _SPREADS if len(edges) <= _MOST_SPREAD else _SPREADS[:1]:
        blocked[factors], room = spread(*factors)
        if not blocked[factors]:
            return room
    best = min(blocked, key=blocked.__getitem__)
    return room if best == factors else spread(*best)[1]


def _place_badges(edges: list[Edge], nodes: list[Node]) -> None:
    """Keep badges off nodes and each other."""
    taken: list[Point] = []

    def crowding(edge: Edge, spot: float) -> int:
        (x, y), wider = edge.point(spot), text_width(edge.label, 10) / 2
        near = sum(abs(x - other[0]) < 22 + wider and abs(y - other[1]) < 14 for other in taken)
        ends = [(x - wider, y), (x + wider, y)]
        return near + 3 * sum(any(node.covers(end, 6) for end in ends) for node in nodes)

    for edge in edges:
        edge.spot = min(_BADGE_SPOTS, key=lambda spot: crowding(edge, spot))
        taken.append(edge.point(edge.spot))
