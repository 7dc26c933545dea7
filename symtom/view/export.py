"""A trace as a file: saved JSON, a page that steps offline, a figure or a graph."""

import io
import json
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from string import Template
from typing import NamedTuple

import networkx as nx

from symtom import storage
from symtom.asking.answer import Answer
from symtom.controls import printable
from symtom.minds.edges import Fact
from symtom.minds.percepts import Chain
from symtom.paths import ASSETS
from symtom.trace import Trace
from symtom.view import bundle, figure
from symtom.view.network import library
from symtom.view.scene import Framing, frame, standalone
from symtom.view.wording import brief


@dataclass(frozen=True)
class Export:
    """What to export: a step (None: the last), one `chain` or every panel, and a question."""

    trace: Trace
    step: int | None = None
    chain: Chain | None = None
    question: str = ""
    people: tuple[str, ...] = ()
    second_order: bool | None = None
    everything: bool = False
    choices: tuple[str, ...] = ()

    @property
    def questions(self) -> list[str]:
        """The question asked, then those saved with the trace."""
        return list(dict.fromkeys(filter(None, [self.question, *self.trace.questions])))

    @property
    def answer(self) -> Answer | None:
        return self.trace.ask(self.question, self.step, self.choices) if self.question else None

    def framing(self, questions: list[str]) -> Framing:
        chains = [self.chain] if self.chain else []
        return frame(self.trace, questions, self.people, self.second_order, self.everything, chains)


def _json(export: Export) -> bytes:
    trace = export.trace.under(export.trace.rules.name)
    trace.questions = export.questions
    if export.question and export.choices:
        trace.choices[export.question] = list(export.choices)
    chains = [export.chain or (), *(trace.ask(question).chain for question in trace.questions)]
    return storage.dumps(trace, chains).encode()


def _html(export: Export) -> bytes:
    questions = list(dict.fromkeys([*export.questions, *export.trace.suggestions()]))
    scene = standalone(export.framing(questions), questions, export.step, export.choices)
    page = Template((ASSETS / "standalone.html").read_text(encoding="utf-8"))
    return page.substitute(
        title=escape(export.trace.title or "A story"),
        styles=bundle.styles(),
        # With no "<" in it, no text of the story can end the script element.
        scene=json.dumps(scene, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        library=library(),
        script=bundle.script("standalone.js"),
    ).encode()


def _svg(export: Export) -> bytes:
    framing = export.framing([export.question])
    board = framing.board()
    panels = [panel for panel in board.panels if export.chain in (None, panel.shown.chain)]
    step = export.trace.step(export.step)
    return figure.svg(board, panels, max(framing.columns, 1), step, export.answer).encode()


def _png(export: Export) -> bytes:
    return figure.png(_svg(export).decode())


def _graphml(export: Export) -> bytes:
    answer = export.answer
    chain = answer.chain if answer and export.chain is None else export.chain or ()
    facts = export.trace.graph(*chain, step=export.step, multi=True)
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(facts.nodes(data=True))
    # A key becomes the edge's id, and programs merge the edges that share one.
    for number, (subject, value, data) in enumerate(facts.edges(data=True)):
        label = brief(Fact(subject, data["relation"], value))
        graph.add_edge(subject, value, f"e{number}", **data, label=label)
    graph.graph.update(chain=",".join(chain), step=export.trace.step(export.step))
    stream = io.BytesIO()
    nx.write_graphml(graph, stream)
    return printable(stream.getvalue().decode()).encode()


class Format(NamedTuple):
    label: str
    mime: str
    write: Callable[[Export], bytes]


FORMATS = {
    ".html": Format("Page that steps offline", "text/html", _html),
    ".json": Format("Saved trace", "application/json", _json),
    ".svg": Format("SVG figure", "image/svg+xml", _svg),
    ".png": Format("PNG figure", "image/png", _png),
    ".graphml": Format("GraphML graph", "application/graphml+xml", _graphml),
}


def notebook(trace: Trace) -> str:
    """The stepper in a frame of its own, so that it leaves the notebook's keys and styles alone."""
    page = escape(_html(Export(trace)).decode())
    return (
        '<iframe title="SymToM stepper" sandbox="allow-scripts" allow="fullscreen" '
        f'style="width:100%;height:820px;border:0" srcdoc="{page}"></iframe>'
    )
