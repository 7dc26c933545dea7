"""A question through the whole story: its answers and its prompt's lines, as lifetimes."""

from collections.abc import Sequence

from symtom.asking.answer import Answer, Line, prompt
from symtom.trace import Trace
from symtom.view.board import Board
from symtom.view.marks import brief
from symtom.view.notes import Json

_GLOSSES = {"unknown": "has no belief about it", None: "the graph cannot tell"}


def _state(step: int, answer: Answer, board: Board) -> Json:
    edges = board.layout.edges
    return {
        "since": step,
        "answer": answer.answer or "no answer",
        "gloss": _GLOSSES.get(answer.answer, ""),
        "subject": answer.subject,
        "edges": [
            {
                "id": edges[edge.fact].id if edge.fact in edges else None,
                "text": brief(edge.fact),
                "sentence": edge.sentence,
            }
            for edge in answer.edges
        ],
        "rewritten": answer.rewritten,
        "ending": prompt([], answer.rewritten, answer.options),
        "openEnded": answer.open_ended,
        "warnings": [warning for warning in answer.warnings if warning != answer.problem],
        "problem": answer.problem,
    }


def asked(trace: Trace, board: Board, question: str, choices: Sequence[str] = ()) -> Json:
    """Each line of the prompt is listed once, with the steps for which it stays there.

    A prompt that grows with the story therefore costs its length, not its length squared.
    """
    states: list[Json] = []
    lines: list[Json] = []
    current: list[Json] = []
    before: tuple[Line, ...] = ()
    chain: tuple[str, ...] = ()
    for step, answer in trace.answers(question, choices):
        chain = answer.chain or chain
        if answer.lines[: len(before)] != before:
            for line in current:
                line["until"] = step
            current = []
        for number, text in answer.lines[len(current) :]:
            line = {"sentence": number, "text": text, "since": step, "until": len(trace) + 1}
            current.append(line)
            lines.append(line)
        before, state = answer.lines, _state(step, answer, board)
        if not states or state != states[-1] | {"since": step}:
            states.append(state)
    minds = [(panel.shown.trace, panel.shown.chain) for panel in board.panels]
    understood = (trace, chain) in minds and not states[-1]["problem"]
    return {
        "text": question,
        "chain": chain,
        "panel": minds.index((trace, chain)) if understood else None,
        "states": states,
        "lines": lines,
    }
