"""Figures for a paper or a slide: one panel or a whole step, as SVG or PNG."""

import math
import re
import textwrap
from collections.abc import Container, Iterator, Mapping, Sequence
from html import escape

from symtom.asking.answer import Answer
from symtom.controls import printable
from symtom.errors import SymToMError
from symtom.minds.edges import Fact
from symtom.view import forest, grounds, style
from symtom.view.board import Board, Panel
from symtom.view.layout import FONT, LINE, Edge, Layout, Node, text_width
from symtom.view.marks import Mark
from symtom.view.turns import fact_of
from symtom.view.wording import what_if_mark

_PAD, _GAP, _HEADER = 14, 12, 48
#: Rows stand further apart than on the page, where height is scarce.
_STRETCH = 1.3
_TONES = {"wrong": style.EDGES["false"].colour.light, "right": "#0b7350"}
_MUTED = style.EDGES["held"].colour.light
_KEYS = {"held": "number:", "past": "was:"}
_MOST_PIXELS, _MOST_ROWS = 8_000, 16
#: resvg needs to be told which installed font is the sans-serif one.
_FALLBACK_FONT = "DejaVu Sans"


def _tag(name: str, text: str = "", /, **attributes: object) -> str:
    def value(raw: object) -> str:
        return f"{raw:.1f}" if isinstance(raw, float) else escape(str(raw))

    pairs = "".join(
        f' {k.replace("_", "-")}="{value(v)}"' for k, v in attributes.items() if v != ""
    )
    return f"<{name}{pairs}>{text}</{name}>"


def _text(text: str, x: float, y: float, size: float = FONT, /, **attributes: object) -> str:
    attributes = {"fill": style.INK.light, **attributes}
    return _tag("text", escape(printable(text)), x=x, y=y, font_size=size, **attributes)


def _box(x: float, y: float, width: float, height: float, **attributes: object) -> str:
    """A rectangle around a centre."""
    left, top = x - width / 2, y - height / 2
    return _tag("rect", x=left, y=top, width=width, height=height, **attributes)


def _dashes(dashes: Sequence[int]) -> str:
    return " ".join(map(str, dashes))


def _stroke(path: str, look: style.EdgeLook, feeds: bool) -> str:
    band = _tag("path", d=path, fill="none", stroke=style.FEEDS.light, stroke_width=10) * feeds
    return band + _tag(
        "path", d=path, fill="none", stroke=look.colour.light, stroke_width=look.width,
        stroke_dasharray=_dashes(look.dashes), stroke_linecap="round",
    )  # fmt: skip


def _curve(edge: Edge) -> str:
    points = [edge.point(0), edge.control, edge.point(1)]
    return "M{} Q{} {}".format(*(f"{x:.1f} {y * _STRETCH:.1f}" for x, y in points))


def _icon(how: str, x: float, y: float, colour: str) -> str:
    at = f"translate({x:.1f} {y - 5:.1f}) scale(.85)"
    return _tag("path", d=style.SOURCES[how][1], transform=at, fill="none", stroke=colour)


def _badge(edge: Edge, mark: Mark, look: style.EdgeLook) -> str:
    text = " ".join(filter(None, [look.sign, edge.label, str(mark.sentence or "")]))
    icon = 12 * (mark.how in style.SOURCES)
    if look is style.EDGES["gone"]:
        text, icon = look.sign, 0
    width, colour = max(16, text_width(text, 10) + 8 + icon), look.colour.light
    x, y = edge.point(edge.spot)
    y *= _STRETCH
    parts = [
        _box(x, y, width, 16, rx=8, fill=style.PAPER.light, stroke=colour),
        _text(text, x - icon / 2, y + 3.6, 10, text_anchor="middle", fill=colour, font_weight=600),
    ]
    return "".join(parts) + (_icon(mark.how, x + width / 2 - 14, y, colour) if icon else "")


def _node(node: Node, colour: str | None, known: bool) -> str:
    look, y = style.NODES[node.kind], node.y * _STRETCH
    paint, ink = (look, style.INK) if known else (style.FADED, style.FADED_INK)
    shape = _box(
        node.x, y, node.width, node.height, rx=look.radius, fill=colour or paint.fill.light,
        stroke=colour or paint.border.light, stroke_dasharray=_dashes(look.dashes),
    )  # fmt: skip
    first, fill = y + 4.5 - LINE * (len(node.lines) - 1) / 2, "#fff" if colour else ink.light
    return shape + "".join(
        _text(line, node.x, first + LINE * row, text_anchor="middle", fill=fill)
        for row, line in enumerate(node.lines)
    )


def _visible(panel: Panel, step: int, fed: Container[Fact]) -> list[tuple[Mark, str]]:
    """The edges to draw, with their looks. One that feeds the prompt shows even if it is gone."""
    found: dict[Fact, tuple[Mark, str]] = {}
    for mark in sorted(panel.marks, key=lambda mark: mark.since):
        remembered = mark.fact in fed and mark.status != "missing" and mark.until <= step
        if mark.holds_at(step) and not mark.minor:
            fresh = mark.status == "held" and math.ceil(mark.born) == step
            found[mark.fact] = mark, "fresh" if fresh else mark.status
        elif remembered:
            found[mark.fact] = mark, "past"
    removed = (m for m in panel.marks if not panel.shown.chain and math.ceil(m.until) == step)
    return list(({mark.fact: (mark, "gone") for mark in removed} | found).values())


def _rows(board: Board, step: int, pinned: list[Fact]) -> tuple[Layout, set[Fact]]:
    """The layout to draw at a step, and the facts that it has no room for."""
    if board.spells is None:
        return board.layout, set()
    edges = board.layout.edges
    shown, hidden = forest.chosen(board.spells, step, [f for f in pinned if f in edges], _MOST_ROWS)
    shown.sort(key=lambda fact: edges[fact].id)
    return forest.planted(shown, board.panels[0].shown.trace.cast), set(hidden)


def _hidden_note(hidden: set[Fact], marks: list[tuple[Mark, str]]) -> str:
    missed = sum(mark.fact in hidden and look == "missing" for mark, look in marks)
    return f"{len(hidden)} more not drawn" * bool(hidden) + f", {missed} missed" * bool(missed)


def _halo(node: Node) -> str:
    size = node.width + 6, node.height + 6
    return _box(node.x, node.y * _STRETCH, *size, rx=5, fill=style.FEEDS.light)


def _graph(
    panel: Panel,
    layout: Layout,
    marks: list[tuple[Mark, str]],
    fed: Container[Fact],
    cited: Sequence[Fact],
) -> Iterator[str]:
    yield from (_halo(layout.edges[fact].end) for fact in cited if fact in layout.edges)
    shown = [(layout.edges[mark.fact], mark, style.EDGES[look]) for mark, look in marks]
    colours: Mapping[str, str] = style.colours(panel.shown.trace.people)
    known = {n for e, mark, _ in shown if mark.status != "missing" for n in (e.start, e.end)}
    for edge, mark, look in shown:
        yield _stroke(_curve(edge), look, mark.fact in fed and mark.status != "missing")
    for node in layout.nodes:
        yield _node(node, colours.get(node.name) if node.kind == "person" else None, node in known)
    yield from (_badge(*one) for one in shown)


def _legend(marks: list[tuple[Mark, str]], feeds: bool, cites: bool) -> Iterator[tuple[str, str]]:
    """The meaning and a sample of each look that the figure uses."""
    for name in dict.fromkeys(look for _, look in marks):
        look = style.EDGES[name]
        meaning = f"{_KEYS.get(name, look.sign)} {look.meaning}"
        yield meaning.strip(), _stroke("M0 0h22", look, False)
    for how in dict.fromkeys(
        mark.how for mark, look in marks if mark.how in style.SOURCES and look != "gone"
    ):
        yield style.SOURCES[how][0], _icon(how, 11, 0, _MUTED)
    if feeds:
        yield "feeds the prompt", _stroke("M0 0h22", style.EDGES["held"], True)
    if cites:
        outline = _box(11, 0, 20, 9, rx=3, fill="none", stroke=style.FEEDS.light, stroke_width=3)
        yield "asked about", outline


def _at(x: float, y: float, content: str) -> str:
    return _tag("g", content, transform=f"translate({x:.1f} {y:.1f})")


def svg(
    board: Board, panels: Sequence[Panel], columns: int, step: int, answer: Answer | None = None
) -> str:
    """Panels at a step, under its sentence. A world panel among others stands in its own column."""
    trace = panels[0].shown.trace
    behind = list(grounds.fed(trace, answer, step)) if answer else []
    said = grounds.cited(trace, answer) if answer else []
    cited = [fact_of(one) for one in said if one.sentence <= step]
    layout, hidden = _rows(board, step, behind + cited)
    titles = max(text_width(panel.title) * 1.08 for panel in panels)
    cell_w, cell_h = max(layout.width, titles, 230) + 2 * _PAD, layout.height * _STRETCH + 62
    cell_h += 12 * bool(hidden)
    aside = int(len(panels) > 1 and not panels[0].shown.chain)
    width = (min(columns, len(panels) - aside) + aside) * (cell_w + _GAP) + _GAP
    parts, top = [], float(_GAP)
    drawn: list[tuple[Mark, str]] = []

    def paragraph(text: str, **attributes: object) -> None:
        nonlocal top
        for line in textwrap.wrap(text, int((width - 2 * _GAP) / 7.4)):
            top += 18
            parts.append(_text(line, _GAP, top - 4, **attributes))

    caption = f"Sentence {step}: {trace.sentences[step - 1].text}" if step else "Before the story"
    paragraph(caption, font_weight=600)
    paragraph(what_if_mark(trace.revision), fill=_TONES["wrong"], font_weight=600)
    top += 8
    for index, panel in enumerate(panels):
        row, column = divmod(index - aside, columns) if index >= aside else (0, -1)
        asked = (
            answer if answer and not answer.problem and answer.chain == panel.shown.chain else None
        )
        fed = set(behind if asked else ())
        verdict, marks = panel.verdict(step), _visible(panel, step, fed)
        note = _hidden_note(hidden, marks)
        marks = [one for one in marks if one[0].fact in layout.edges]
        graph = _graph(panel, layout, marks, fed, cited)
        drawn += marks
        judged = ", ".join(filter(None, [verdict.text, verdict.undrawn]))
        card = [
            _tag("rect", width=cell_w, height=cell_h, rx=8, fill="none",
                 stroke="#e3a400" if asked else "#cfd5e1", stroke_width=2 if asked else 1),
            _text(panel.title, _PAD, 22, font_weight=700),
            _text(judged, _PAD, 38, 11, fill=_TONES.get(verdict.tone, _MUTED)),
            _at((cell_w - layout.width) / 2, _HEADER, "".join(graph)),
            _text(note, _PAD, cell_h - 9, 11, fill=_MUTED) * bool(note),
        ]  # fmt: skip
        x = _GAP + (column + aside) * (cell_w + _GAP)
        parts.append(_at(x, top + row * (cell_h + _GAP), "".join(card)))
    top += math.ceil((len(panels) - aside) / columns) * (cell_h + _GAP) + 6
    left: float = _GAP
    for meaning, sample in _legend(drawn, bool(behind), bool(cited)):
        room = text_width(meaning, 11) + 42
        if left + room > width and left > _GAP:
            left, top = _GAP, top + 18
        parts.append(_at(left, top, sample + _text(meaning, 27, 4, 11, fill=_MUTED)))
        left += room
    top += 12
    if answer:
        by = " (by the embedded model)" * (answer.by == "model")
        paragraph(f"{answer.question} → {answer.problem or answer.answer or 'no answer'}{by}")
        paragraph(grounds.reasons(trace, answer, step), fill=_MUTED)
    height = math.ceil(top + _GAP)
    paper = _tag("rect", width="100%", height="100%", fill=style.PAPER.light)
    return _tag(
        "svg", paper + "\n".join(parts), xmlns="http://www.w3.org/2000/svg",
        width=math.ceil(width), height=height, viewBox=f"0 0 {math.ceil(width)} {height}",
        font_family=style.FONT_FAMILY,
    )  # fmt: skip


def png(figure: str) -> bytes:
    """An SVG figure at three pixels to the point, or as many as a large one allows."""
    from resvg_py import svg_to_bytes

    size = re.search(r'viewBox="0 0 (\d+) (\d+)"', figure)
    if not size:
        raise SymToMError("The figure has no size.")
    zoom = min(3.0, _MOST_PIXELS / max(map(int, size.groups())))
    return bytes(svg_to_bytes(svg_string=figure, zoom=zoom, sans_serif_family=_FALLBACK_FONT))
