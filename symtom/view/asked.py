"""A question through the whole story: its answers, edges and prompt lines, as lifetimes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from symtom.asking.answer import Answer, Line, prompt
from symtom.minds.edges import Fact
from symtom.minds.percepts import Step
from symtom.trace import MOST_FOLLOWED, Trace
from symtom.view import grounds
from symtom.view.board import Board
from symtom.view.notes import Json
from symtom.view.turns import fact_of
from symtom.view.wording import brief

T = TypeVar("T")

_GLOSSES = {"unknown": "has no belief about it", None: "the graph cannot tell"}
_BY_MODEL = "from the prompt, as the graph cannot tell"
_CUT = f"Until the last step, at most {MOST_FOLLOWED} things are listed, here and in the prompt."


class _Listing(Generic[T]):
    """A list that changes from step to step. The `records` alive at a step give it, in order."""

    def __init__(self, describe: Callable[[T], Json], end: Step) -> None:
        self._describe, self._end = describe, end
        self.records: list[Json] = []
        self._current: list[tuple[T, Json]] = []

    def extend(self, items: Iterable[T], step: Step) -> None:
        for item in items:
            self.records.append(self._describe(item) | {"since": step, "until": self._end})
            self._current.append((item, self.records[-1]))

    def become(self, items: Sequence[T], step: Step) -> None:
        kept: list[tuple[T, Json]] = []
        for item, record in self._current:
            if len(kept) < len(items) and items[len(kept)] == item:
                kept.append((item, record))
            else:
                record["until"] = step
        self._current = kept
        self.extend(items[len(kept) :], step)


def _state(step: Step, answer: Answer, end: int) -> Json:
    state = {
        "answer": answer.answer or "no answer",
        "gloss": _BY_MODEL if answer.by == "model" else _GLOSSES.get(answer.answer),
        "byModel": answer.by == "model",
        "subject": answer.subject,
        "openEnded": answer.by_graph.open_ended,
        "cut": step < end and len(answer.edges) >= MOST_FOLLOWED,
        "warnings": [warning for warning in answer.warnings if warning != answer.problem],
    }
    return {"since": step} | {key: value for key, value in state.items() if value}


def asked(trace: Trace, board: Board, question: str, choices: Sequence[str] = ()) -> Json:
    """Each edge and each line is listed once, with the steps for which it stays.

    A prompt that grows with the story therefore costs its length, not its length squared. An
    open-ended state has the lines `witnessed` in place of `lines`: they are kept apart, since an
    answer may go back and forth between the two.
    """

    def describe(edge: tuple[Fact, int]) -> Json:
        drawn = board.layout.edges.get(edge[0])
        return {"id": drawn and drawn.id, "text": brief(edge[0]), "sentence": edge[1]}

    end = len(trace)
    edges = _Listing(describe, end + 1)
    lines, witnessed = _Listing[Line](Line._asdict, end + 1), _Listing[Line](Line._asdict, end + 1)
    states: list[Json] = []
    for step, answer in trace.answers(question, choices):
        shown = answer.by_graph  # The embedded model may read only a part of these lines.
        edges.become(list(grounds.fed(trace, shown, step).items()), step)
        if shown.open_ended:
            witnessed.extend(shown.lines[len(witnessed.records) :], step)
        else:
            lines.become(shown.lines, step)
        state = _state(step, answer, end)
        if not states or state != states[-1] | {"since": step}:
            states.append(state)
    minds = [(panel.shown.trace, panel.shown.chain) for panel in board.panels]
    understood = (trace, answer.chain) in minds and not answer.problem
    return {
        "text": question,
        "askedAs": answer.asked_as or trace.asked_as.get(question, ""),
        "corrected": question in trace.asked_as,
        "problem": answer.problem,
        "chain": answer.chain,
        "panel": minds.index((trace, answer.chain)) if understood else None,
        "ending": prompt([], answer.rewritten, answer.options),
        "cutNote": _CUT,
        "states": states,
        "edges": edges.records,
        "cited": [
            describe((fact_of(said), said.sentence))
            | {"reason": grounds.reason(trace, answer, said)}
            for said in grounds.cited(trace, answer)
        ],
        "lines": lines.records,
        "witnessed": witnessed.records,
    }
