"""The Debug page: the stepper with an inspector, a second setting, and "why not?"."""

import json
from dataclasses import replace

import streamlit as st

from symtom.errors import SymToMError
from symtom.minds.rules import RULES
from symtom.trace import Trace
from symtom.ui import components, live, session, toolbar
from symtom.ui.draft import Draft
from symtom.ui.work import Work
from symtom.view.board import Shown, grid
from symtom.view.compare import first_difference
from symtom.view.diagnose import why_not
from symtom.view.notes import Json
from symtom.view.scene import Framing

_NOTHING = "nothing"


def bench_row(work: Work) -> str:
    """The story, question and corrections as a line of a `symtom bench` file."""
    trace, view = work.trace, work.view
    row = {
        "id": trace.title or "story",
        "story": "\n".join(work.draft.texts),
        "question": view.question,
        "answer": work.expected[0] if work.expected else view.answer(trace).answer,
        "choices": view.choices,
        "rules": trace.rules.name,
        "corrections": trace.corrections
        | {
            number: trace.read_as(number)
            for number, index in enumerate(work.draft.active, 1)
            if work.draft.lines[index].sees or work.draft.lines[index].misses
        },
    }
    return (
        json.dumps({key: value for key, value in row.items() if value}, ensure_ascii=False) + "\n"
    )


def _rival(work: Work, choice: str) -> Trace:
    kind, _, name = choice.partition(": ")

    def build() -> Draft:
        draft = work.draft
        return replace(draft, rules=name) if kind == "rules" else session.reread(draft, name)

    return work.memo("rival", (work.draft, choice), build).trace


def _side_by_side(work: Work, framed: Framing, choice: str) -> tuple[Framing, Json]:
    """The world, the mind asked about and the first to differ, each under both settings."""
    trace, rival = work.trace, _rival(work, choice)
    ours = f"rules: {trace.rules.name}" if choice.startswith("rules") else f"reader: {trace.reader}"
    asked = work.view.answer(trace).chain
    chains = [(), asked, *((person,) for person in trace.people), *grid(framed.people)]
    parting = work.memo(
        "parting", (trace, rival, chains), lambda: first_difference(trace, rival, chains)
    )
    minds = dict.fromkeys([(), asked, parting[1] if parting else ()])
    pairs = [(Shown(trace, chain, ours), Shown(rival, chain, choice)) for chain in minds]
    panels = tuple(shown for pair in pairs for shown in pair)[1:]
    comparison = {
        "step": parting and parting[0],
        "answers": [
            [setting, work.view.answer(one).answer or "no answer"]
            for setting, one in ((ours, trace), (choice, rival))
            if work.view.question
        ],
    }
    return replace(framed, grid=panels, extra=(), setting=ours), comparison


def _controls(work: Work) -> str:
    draft = work.draft
    settings = [f"rules: {name}" for name in RULES if name != draft.rules]
    settings += [f"reader: {name}" for name in session.readers() if name != draft.told.reader]
    with st.container(key="debug-bar", horizontal=True, vertical_alignment="center"):
        choice: str = st.selectbox(
            "Compare with",
            [_NOTHING, *settings],
            format_func="Compare with {}".format,
            key="rival",
            label_visibility="collapsed",
            width=260,
            persist_state="session",
        )
        st.download_button(
            "Save as a bench row",
            lambda: bench_row(work),
            "row.jsonl",
            "application/jsonl",
            help="The story, your corrections, the question and the answer that you expect",
            on_click="ignore",
            disabled=not work.view.question,
        )
    return choice


def _diagnosis(work: Work) -> Json | None:
    if not work.expected or not work.view.question:
        return None
    expected, step = work.expected[0], min(work.expected[1], len(work.trace))
    found = why_not(work.trace, work.view.question, expected, step, work.view.choices)
    return found._asdict() | {"expected": expected}


def show() -> None:
    work = session.work()
    toolbar.show(work)
    usual = live.framing(work)
    asked = [work.view.answer(work.trace).chain]
    minds = dict.fromkeys(filter(None, [*asked, *grid(usual.people, second_order=False)]))
    panels = tuple(Shown(work.trace, chain) for chain in minds)
    framed, comparison = replace(usual, grid=panels, extra=(), columns=2, debug=True), None
    if (choice := _controls(work)) != _NOTHING:
        try:
            framed, comparison = _side_by_side(work, framed, choice)
        except SymToMError as error:
            components.notice(str(error))
    extras = {"comparison": comparison, "diagnosis": _diagnosis(work), "calls": work.trace.calls}
    live.show(work, live.scene(work, framed) | extras | {"mode": "debug"})
