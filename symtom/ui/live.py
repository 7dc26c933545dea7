"""The stepper with Python behind it, as Explore and Debug both show it."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from symtom.trace import Trace
from symtom.ui import components, llm
from symtom.ui.draft import Draft
from symtom.ui.examples import rules_offer
from symtom.ui.work import Work
from symtom.view import compare
from symtom.view.asked import asked
from symtom.view.board import MOST_PEOPLE, Board
from symtom.view.diagnose import same_answer
from symtom.view.notes import Json
from symtom.view.scene import Framing, frame, stage

_MOST_EFFECTS = 12
_PROMPTS = {"filtered": "LLM, this prompt", "whole": "LLM, whole story"}


def framing(work: Work) -> Framing:
    view = work.view
    return frame(work.trace, [view.question], view.people, view.second_order, view.everything)


def _effects(before: Trace, after: Trace, framed: Framing) -> Json:
    """The beliefs that differ, those on screen first, and a note of any that are not listed."""
    everyone = list(dict.fromkeys([*after.people, *before.people]))
    others, caveat = compare.comparable(everyone, framed.people)
    shown = [(), *sorted((one.chain for one in (*framed.grid, *framed.extra)), key=len)]
    chains = dict.fromkeys([*shown, *others])
    changed = compare.changed_beliefs(before, after, chains)
    notes = [f"And {len(changed) - _MOST_EFFECTS} more."] * (len(changed) > _MOST_EFFECTS)
    return {
        "beliefs": [
            one if chain in shown else one._replace(subject=f"(not shown) {one.subject}")
            for chain, one in changed[:_MOST_EFFECTS]
        ],
        "note": " ".join([*notes, caveat]).strip(),
    }


def _what_if(draft: Draft, framed: Framing, questions: list[str]) -> Json | None:
    """The edits in force, and how they change the end of the story."""
    if draft.original is draft:
        return None
    before, after = draft.original.trace, draft.trace
    lines = [(draft.lines[index], index in draft.out_of_place) for index in draft.active]
    flipped = [n for n, (one, _) in enumerate(lines, 1) if one.sees or one.misses]
    return {
        "off": list(draft.switched_off()),
        "edited": [n for n, (one, moved) in enumerate(lines, 1) if one.text or moved] + flipped,
        "readings": {n: draft.unflipped.trace.read_as(n) for n in flipped},
        "answers": list(compare.changed_answers(before, after, questions)),
        **_effects(before, after, framed),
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
        "heard": {"work": work.id, "serial": work.heard},
        "questions": work.memo(
            "asked",
            (staged["id"], view.question, view.choices),
            lambda: [asked(trace, board, view.question, view.choices)] if view.question else [],
        ),
        "suggestions": list(dict.fromkeys([*suggestions, *view.saved])),
        "whatIf": work.memo(
            "what if", (framed, questions), lambda: _what_if(work.draft, framed, questions)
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
    components.stepper(shown)
    if shown["model"]["state"] == "running":
        _await(partial(model_answers, work), shown["model"])
