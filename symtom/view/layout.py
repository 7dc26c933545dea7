"""One arrangement of nodes for a whole story, the same in every panel and at every step.

People stand above places, places above containers, containers above things, and a state hangs
under what it describes, or over it if that is a person. Lengths are in pixels, for text of size
`FONT`.
"""

import math
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from symtom.minds.edges import Fact
from symtom.view import wording

FONT = 13
LINE = 14
_GAP_X, _GAP_Y, _MARGIN = 9, 23, 4
#: The width of a row past which its labels take two lines, and the most letters in a line.
_CROWDED, _LONGEST = 340, 18
_RANKS = {"person": 0, "guise": 0, "place": 1, "container": 2, "surface": 2, "thing": 4, "topic": 4}
_BENDS = (0.0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4, 0.55, -0.55)
#: Edges between the same two nodes may bend further, to keep their middles this far apart.
_WIDE_BENDS, _APART = (0.7, -0.7, 0.85, -0.85, 1.0, -1.0), 22
_BADGE_SPOTS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
#: With more edges than this, routing them around nodes is slow and no longer helps.
_MOST_ROUTED = 120
#: How far nodes may be spread, across and down, and the most edges for which that is worth the
#: smaller type.
_SPREADS = ((1.0, 1.0), (1.15, 1.0), (1.3, 1.0), (1.15, 1.15), (1.3, 1.15), (1.5, 1.15))
_MOST_SPREAD = 20
_WIDENINGS, _PANEL_SHAPE = (1.35, 1.7, 2.1), 2.0
_SAMPLES = 24
#: The most letters in a label that fits wherever a bare number does.
_SHORT = 2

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
    #: The earlier edges between the same two nodes.
    twins: Sequence["Edge"] = ()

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
    halves = ((" ".join(spaced[:at]), " ".join(spaced[at:])) for at in range(1, 5))
    even = min(halves, key=lambda pair: (max(_LONGEST, len(pair[0])), max(map(len, pair))))
    lines = [line.replace("_ ", "_") for line in even if line]
    node.lines = [line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…" for line in lines]
    padding = 18 if node.kind in ("person", "guise", "thing", "topic") else 14
    node.width = round(max(36, max(map(text_width, node.lines), default=0) + padding))
    node.height = LINE * len(node.lines) + 8
    return node


def arrange(facts: Iterable[Fact], cast: Mapping[str, str], people: Sequence[str]) -> Layout:
    """Place the `people` and whatever any of the facts mention."""
    nodes: dict[str | Fact, Node] = {}
    edges: dict[Fact, Edge] = {}

    pairs: dict[frozenset[Node], list[Edge]] = defaultdict(list)

    def node(name: str, state: Fact | None = None) -> Node:
        if (key := state or name) not in nodes:
            kind = "state" if state else cast.get(name, "thing")
            nodes[key] = _set_label(Node(len(nodes), wording.name(name), kind), 15)
        return nodes[key]

    for person in people:
        node(person)
    order = {name: index for index, name in enumerate(cast)}
    for fact in sorted(dict.fromkeys(facts), key=lambda f: order.get(f.subject, len(order))):
        tag = wording.tag(fact, cast)
        ends = node(fact.subject), node(tag, fact) if tag else node(fact.object)
        label = "" if tag or fact.relation == "in" else wording.link(fact)
        twins = pairs[frozenset(ends)]
        edges[fact] = Edge(len(edges), *ends, label, twins=twins[-len(_BENDS) :])
        twins.append(edges[fact])
    width, height = _place(_rows(list(nodes.values()), list(edges.values())), list(edges.values()))
    if len(edges) <= _MOST_ROUTED:
        width, height = _route(list(edges.values()), list(nodes.values()), (width, height))
    else:
        for edge in edges.values():
            edge.bend = _open_bends(edge)[0]
    return Layout(list(nodes.values()), edges, width, height)


def _rows(nodes: list[Node], edges: list[Edge]) -> list[list[Node]]:
    ranks = {node: _RANKS.get(node.kind, 0) for node in nodes}
    for edge in edges:
        if _RANKS.get(edge.start.kind) == _RANKS.get(edge.end.kind) == 2 and ranks[edge.end] == 2:
            ranks[edge.start] = 3
    for edge in edges:
        if edge.end.kind == "state":
            ranks[edge.end] = {0: -1, 1: 2, 4: 5}.get(ranks[edge.start], 4)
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
        if row[0].kind != "person":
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


def _open_bends(edge: Edge, wide: bool = False) -> Sequence[float]:
    """The bends, least first, that keep an edge clear of its twins; or else the clearest."""
    if not edge.twins:
        return (*_BENDS, *_WIDE_BENDS) if wide else _BENDS
    room = {}
    for bend in (*_BENDS, *_WIDE_BENDS):
        edge.bend = bend
        room[bend] = min(math.dist(edge.point(0.5), twin.point(0.5)) for twin in edge.twins)
    return [bend for bend in room if room[bend] >= _APART] or [max(room, key=room.__getitem__)]


def _blocked(edge: Edge, nodes: list[Node], size: Point) -> int:
    """How many other nodes an edge runs through. Leaving the panel counts for several."""
    points = [edge.point(t / _SAMPLES) for t in range(1, _SAMPLES)]
    strays = any(not (0 < x < size[0] and 0 < y < size[1]) for x, y in points)
    top, bottom = min(y for _, y in points), max(y for _, y in points)
    others = (node for node in nodes if node not in (edge.start, edge.end))
    near = (node for node in others if top - node.height < node.y < bottom + node.height)
    return 9 * strays + sum(any(node.covers(p, 2) for p in points) for node in near)


def _bend(edge: Edge, nodes: list[Node], size: Point) -> int:
    """Bend an edge as little as clears other nodes, and count those that it still runs through."""
    blocked = {}
    for bend in _open_bends(edge):
        edge.bend = bend
        blocked[bend] = _blocked(edge, nodes, size)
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


def _route(edges: list[Edge], nodes: list[Node], size: Point) -> Point:
    """Route the edges, widening the whole as little as makes room for their labels."""
    spots = {node: (node.x, node.y) for node in nodes}

    def widen(factor: float) -> tuple[int, Point]:
        for node, (x, y) in spots.items():
            node.x, node.y = x * factor, y
        room = _untangle(edges, nodes, (size[0] * factor, size[1]))
        return _place_badges(edges, nodes, room), room

    crowded = {}
    # A panel is wider than it is high, so a tall layout can widen at no cost to its type.
    free = [factor for factor in _WIDENINGS if size[0] * factor < _PANEL_SHAPE * size[1]]
    for factor in (1.0, *free) if len(edges) <= _MOST_SPREAD else (1.0,):
        crowded[factor], room = widen(factor)
        if not crowded[factor]:
            return room
    best = min(crowded, key=crowded.__getitem__)
    return room if best == factor else widen(best)[1]


def _place_badges(edges: list[Edge], nodes: list[Node], size: Point) -> int:
    """Keep badges off nodes and each other. An edge with a long label may bend to make room.

    Gives how crowded the long labels still are.
    """
    left = 0
    taken: list[tuple[float, float, float]] = []
    twinned = {twin for edge in edges for twin in edge.twins}

    def reach(edge: Edge) -> float:
        """How much a badge's label, with a sign and an icon, adds to it on each side."""
        return text_width(edge.label, 10) / 2 + 8 * (len(edge.label) > _SHORT)

    def crowding(edge: Edge, spot: float) -> int:
        (x, y), wider = edge.point(spot), reach(edge)
        near = sum(abs(x - u) < 22 + wider + half and abs(y - v) < 15 for u, v, half in taken)
        across = [(x - wider, y), (x, y), (x + wider, y)]
        cut = not wider < x < size[0] - wider
        return near + 3 * (cut + sum(any(n.covers(p, 6) for p in across) for n in nodes))

    def settle(edge: Edge, bend: float) -> int:
        edge.bend = bend
        edge.spot = min(_BADGE_SPOTS, key=lambda spot: crowding(edge, spot))
        return crowding(edge, edge.spot)

    # A short edge has few spots to choose from, so it chooses first.
    for edge in sorted(edges, key=lambda e: (len(e.label) > _SHORT, abs(e.start.y - e.end.y))):
        free = len(edge.label) > _SHORT and edge not in twinned and len(edges) <= _MOST_SPREAD
        if settle(edge, edge.bend) and free:
            bends = (edge.bend, *_open_bends(edge, wide=True))
            settle(
                edge, min(bends, key=lambda b: settle(edge, b) + 9 * _blocked(edge, nodes, size))
            )
        left += crowding(edge, edge.spot) * (len(edge.label) > _SHORT)
        taken.append((*edge.point(edge.spot), reach(edge)))
    return left
