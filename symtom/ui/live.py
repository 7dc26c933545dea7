"""The stepper with Python behind it, as Explore and Debug both show it."""

from collections.abc import Callable
from functools import partial
from itertools import islice

import streamlit as st

from symtom.ui import components, llm
from symtom.ui.actions import act
from symtom.ui.examples import rules_offer
from symtom.ui.work import Work
from symtom.view import compare
from symtom.view.asked import asked
from symtom.view.board import MOST_PEOPLE, Board, grid
from symtom.view.diagnose import same_answer
from symtom.view.notes import Json
from symtom.view.scene import Framing, frame, stage

_MOST_EFFECTS = 12
_PROMPTS = {"filtered": "LLM, this prompt", "whole": "LLM, whole story"}


def framing(work: Work) -> Framing:
    view = work.view
    return frame(work.trace, [view.question], view.people, view.second_order, view.everything)


def _what_if(work: Work, people: tuple[str, ...], questions: list[str]) -> Json | None:
    """The edits in force, and how they change the end of the story."""
    draft = work.draft
    if draft.original is draft:
        return None
    before, after = draft.original.trace, draft.trace
    beliefs = compare.changed_beliefs(before, after, [(), *sorted(grid(people), key=len)])
    lines = [draft.lines[index] for index in draft.active]
    return {
        "off": list(draft.switched_off()),
        "edited": [n for n, one in enumerate(lines, 1) if one.text or one.sees or one.misses],
        "answers": list(compare.changed_answers(before, after, questions)),
        "beliefs": list(islice(beliefs, _MOST_EFFECTS)),
    }


def model_answers(work: Work) -> Json:
    """The language model's answers, at the step at which it was asked."""
    step = len(work.trace) if work.asked_at is None else work.asked_at
    answer = work.view.answer(work.trace, step)
    status = llm.status(work.trace, answer, step, work.view.choices)
    rows = [
        reply | {"label": label, "agrees": same_answer(reply["answer"], answer.answer)}
        for name, label in _PROMPTS.items()
        if (reply := status.get(name))
    ]
    return {"state": status["state"], "model": status["model"], "step": step, "rows": rows}


@st.fragment(run_every=0.5)
def _await(answers: Callable[[], Json], shown: Json) -> None:
    if answers() != shown:
        st.rerun()


def scene(work: Work, framed: Framing) -> Json:
    trace, view = work.trace, work.view

    def build() -> tuple[Board, Json]:
        board = framed.board()
        return board, stage(framed, board)

    board, staged = work.memo("stage", framed, build)
    suggestions = work.memo("suggestions", trace, trace.suggestions)
    questions = [view.question, *view.saved, *suggestions[:4]]
    return {
        "stage": staged,
        "start": work.start,
        "questions": work.memo(
            "asked",
            (staged["id"], view.question, view.choices),
            lambda: [asked(trace, board, view.question, view.choices)] if view.question else [],
        ),
        "suggestions": list(dict.fromkeys([*suggestions, *view.saved])),
        "whatIf": work.memo(
            "what if", (framed, questions), lambda: _what_if(work, framed.people, questions)
        ),
        "history": {"undo": bool(work.past), "redo": bool(work.future)},
        "view": {"secondOrder": view.second_order, "everything": view.everything},
        "mostPeople": MOST_PEOPLE,
        "offer": rules_offer(trace),
        "message": work.message,
        "attempts": work.attempts,
        "model": model_answers(work),
    }


def show(work: Work, shown: Json) -> None:
    components.stepper(shown, partial(act, work))
    if shown["model"]["state"] == "running":
        _await(partial(model_answers, work), shown["model"])
