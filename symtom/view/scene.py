"""The scene: all that the stepper paints, as JSON. Python decides; JavaScript only paints.

Nothing in it is a picture of a step. Whatever changes is sent once, with its lifetime.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from uuid import uuid4

from symtom.asking.answer import Answer
from symtom.asking.statements import is_conversation, statements
from symtom.minds.percepts import Chain
from symtom.trace import Trace
from symtom.view import grounds, notes, style
from symtom.view.asked import asked
from symtom.view.board import (
    MOST_PEOPLE,
    USUAL_PEOPLE,
    Board,
    Panel,
    Shown,
    board,
    grid,
    people_to_show,
)
from symtom.view.network import network
from symtom.view.notes import Json
from symtom.view.wording import brief, turn_of, what_if_mark

#: The fields of a mark, in the order in which they are sent.
_COLUMNS = ("status", "since", "until", "why", "sentence", "how", "born", "ended", "minor")
#: How many of an answer's edges a large story makes room for.
_MOST_FED = 6
#: Three people with more turns than this get tall panels, side by side.
_SHORT_TALK = 14
_LOOKS = {
    "nodes": {kind: look._asdict() for kind, look in style.NODES.items()},
    "edges": {name: look._asdict() for name, look in style.EDGES.items()},
    "sources": style.SOURCES,
    "ink": style.INK,
    "feeds": style.FEEDS,
    "lit": style.LIT,
    "faded": style.FADED._asdict() | {"ink": style.FADED_INK},
}


@dataclass(frozen=True)
class Framing:
    """What to show of a trace.

    The world comes first, then the `grid` in rows of `columns`, then the `extra` minds, which
    show only while a question is about them.
    """

    trace: Trace
    people: tuple[str, ...]
    grid: tuple[Shown, ...]
    columns: int
    extra: tuple[Shown, ...] = ()
    subjects: tuple[str, ...] = ()
    everything: bool = False
    debug: bool = False
    setting: str = ""
    #: The turns that its questions ask after.
    cited: frozenset[int] = frozenset()

    def board(self) -> Board:
        world = Shown(self.trace, (), self.setting)
        return board([world, *self.grid, *self.extra], self.subjects, self.everything, self.cited)


def _subjects(answer: Answer) -> Iterator[str]:
    yield from filter(None, [answer.subject])
    yield from (edge.slot[0] for edge in answer.edges[:_MOST_FED])


def frame(
    trace: Trace,
    questions: Iterable[str] = (),
    people: Iterable[str] = (),
    second_order: bool | None = None,
    everything: bool = False,
    chains: Iterable[Chain] = (),
) -> Framing:
    """The usual framing: everyone's first and second order, and whatever else is asked about.

    A conversation needs taller panels, so it has more people and only their first order.
    """
    talk = is_conversation(trace.story)
    second_order = not talk if second_order is None else second_order
    answers = [trace.ask(question) for question in questions if question]
    wanted = dict.fromkeys([*chains, *(answer.chain for answer in answers)])
    most = MOST_PEOPLE if talk and not second_order else USUAL_PEOPLE
    shown = people_to_show(trace, people, next(iter(wanted), ()), most)
    in_a_row = second_order or (
        talk and len(shown) == 3 and len(statements(trace.story)) > _SHORT_TALK
    )
    rested_on = (n for one in answers for n in grounds.fed(trace, one, len(trace)).values())
    cited = (said.sentence for one in answers for said in grounds.cited(trace, one))
    minds = grid(shown, second_order)
    return Framing(
        trace,
        shown,
        tuple(Shown(trace, chain) for chain in minds),
        len(shown) if in_a_row else min(len(shown), 2 + (len(shown) > 4)),
        tuple(Shown(trace, chain) for chain in wanted if chain and chain not in minds),
        tuple(name for answer in answers[:1] for name in _subjects(answer)),
        everything,
        cited=frozenset((*rested_on, *cited)) if statements(trace.story) else frozenset(),
    )


def _panel(panel: Panel, drawn: Board) -> Json:
    edges = drawn.layout.edges
    return {
        "title": panel.title,
        "chain": panel.shown.chain,
        "setting": panel.shown.setting,
        "verdicts": [verdict._asdict() for verdict in panel.verdicts],
        "marks": [[edges[m.fact].id, *(getattr(m, c) for c in _COLUMNS)] for m in panel.marks],
    }


def _forest(framing: Framing, drawn: Board) -> Json | None:
    if drawn.spells is None:
        return None
    edges = drawn.layout.edges
    return {
        "rows": [[e.start.name, e.start.kind, e.end.name] for e in edges.values()],
        "spells": [[edges[one.fact].id, *one[1:]] for one in drawn.spells],
        "everything": framing.everything,
    }


def stage(framing: Framing, drawn: Board) -> Json:
    """The part of a scene that no question changes. Its `id` lets the page keep its graphs."""
    trace, layout = framing.trace, drawn.layout
    colours, initials = style.colours(trace.people), style.initials(trace.people)
    absent = trace.story.spoken_of.difference(framing.people)
    taking_part = tuple(person for person in trace.people if person not in absent)
    witnesses = taking_part if len(taking_part) <= MOST_PEOPLE else framing.people
    return {
        "id": uuid4().hex,
        "title": trace.title,
        "rules": {"name": trace.rules.name, "summary": trace.rules.summary},
        "people": [{"name": p, "initial": initials[p], "colour": colours[p]} for p in trace.people],
        "shown": framing.people,
        "witnesses": witnesses,
        "sentences": notes.sentences(trace, drawn, witnesses, framing.debug),
        "stops": trace.stops,
        "network": network(layout, colours) if drawn.spells is None else None,
        "forest": _forest(framing, drawn),
        "size": [layout.width, layout.height],
        "edges": [
            {"text": brief(fact), "label": edge.label, "spot": edge.spot}
            | ({"turn": turn_of(fact)} if turn_of(fact) else {})
            for fact, edge in layout.edges.items()
        ],
        "markColumns": ["edge", *_COLUMNS],
        "panels": [_panel(panel, drawn) for panel in drawn.panels],
        "grid": {"size": len(framing.grid), "columns": max(framing.columns, 1)},
        "leftOut": drawn.left_out,
        "looks": _LOOKS,
    }


def standalone(
    framing: Framing, questions: Sequence[str], step: int | None = None, choices: Sequence[str] = ()
) -> Json:
    """A scene that needs no Python behind it: it carries the answers to its questions.

    The `choices` are those of the first.
    """
    drawn = framing.board()
    return {
        "mode": "saved",
        "whatIfMark": what_if_mark(framing.trace.revision),
        "stage": stage(framing, drawn),
        "questions": [
            asked(framing.trace, drawn, question, () if at else choices)
            for at, question in enumerate(questions)
        ],
        "start": {"id": "saved", "step": framing.trace.step(step)},
    }
