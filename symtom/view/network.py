"""Nodes, edges and options for vis-network, built with pyvis. No other module imports it."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from pyvis.network import Network

from symtom.view import style
from symtom.view.layout import FONT, Edge, Layout, Node

_OPTIONS = {
    "autoResize": False,
    "physics": False,
    "layout": {"improvedLayout": False, "randomSeed": 0},
    "interaction": {"dragNodes": False, "selectable": False},
    "nodes": {
        "borderWidth": 1.2,
        "chosen": False,
        "font": {"size": FONT, "face": style.FONT_FAMILY},
        "margin": {"top": 4, "bottom": 4, "left": 0, "right": 0},
    },
    "edges": {"chosen": False},
}


@cache
def library() -> str:
    """The vis-network script that pyvis ships."""
    script = (files("pyvis") / "lib/vis-9.1.2/vis-network.min.js").read_text(encoding="utf-8")
    return script.partition("//# sourceMappingURL")[0]


def _node_options(node: Node) -> dict[str, Any]:
    look = style.NODES[node.kind]
    return {
        "label": "\n".join(node.lines),
        "shape": "box",
        "x": node.x,
        "y": node.y,
        "widthConstraint": {"minimum": node.width},
        "heightConstraint": {"minimum": node.height - 8},
        "shapeProperties": {"borderRadius": look.radius, "borderDashes": look.dashes or False},
    }


def _smooth(edge: Edge) -> dict[str, Any]:
    turn = "curvedCW" if edge.bend > 0 else "curvedCCW"
    return {"enabled": bool(edge.bend), "type": turn, "roundness": abs(edge.bend)}


def network(layout: Layout, colours: Mapping[str, str]) -> dict[str, Any]:
    """Every node and edge that any panel ever shows; a panel picks its own at each step."""
    net = Network(directed=True, cdn_resources="in_line")
    for node in layout.nodes:
        own = colours.get(node.name) if node.kind == "person" else None
        net.add_node(node.id, color=own, kind=node.kind, **_node_options(node))
    for edge in layout.edges.values():
        net.add_edge(edge.start.id, edge.end.id, id=edge.id, arrows="", smooth=_smooth(edge))
    nodes, edges, *_ = net.get_network_data()
    return {"nodes": nodes, "edges": edges, "options": _OPTIONS}
