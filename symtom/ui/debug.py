"""The Debug page: the stepper with an inspector, a second setting, and "why not?"."""

import json
from dataclasses import replace

import streamlit as st

from symtom.assuming.rules import RULES
from symtom.bench.migration import ROW_HEADER
from symtom.errors import SymToMError
from symtom.reading.renumbering import from_lines
from symtom.trace import Trace
from symtom.ui import components, dialogs, downloads, live, session, toolbar
from symtom.ui.draft import Draft
from symtom.ui.work import Work
from symtom.view.board import Shown, grid
from symtom.view.compare import comparable, first_difference
from symtom.view.diagnose import why_not
from symtom.view.notes import Json
from symtom.view.scene import Framing

_NOTHING = "nothing"
_SAVE = "Save as a bench row"


def bench_row(work: Work) -> str:
    """The story, question, corrections and expected answer as a line of a `symtom bench` file."""
    trace, view = work.trace, work.view
    readings = trace.corrections | {
        number: trace.read_as(number)
        for number, index in enumerate(work.draft.active, 1)
        if work.draft.lines[index].sees or work.draft.lines[index].misses
    }
    without = [assumed.number for assumed in trace.assumptions if not assumed.on]
    row = {
        **(ROW_HEADER if readings or without else {}),
        "id": trace.title or "story",
        "story": "\n".join(work.draft.texts),
        "question": view.question,
        "answer": work.label,
        "choices": view.choices,
        "rules": trace.rules.name,
        "corrections": from_lines(work.draft.texts).corrections(readings) if readings else None,
        "asked_as": trace.asked_as.get(view.question),
        "without": without,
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
    others, caveat = comparable(trace.people, framed.people)
    chains = [(), asked, *others]
    parting = work.memo(
        "parting", (trace, rival, chains), lambda: first_difference(trace, rival, chains)
    )
    minds = dict.fromkeys([(), asked, parting[1] if parting else ()])
    pairs = [(Shown(trace, chain, ours), Shown(rival, chain, choice)) for chain in minds]
    panels = tuple(shown for pair in pairs for shown in pair)[1:]
    comparison = {
        "step": parting and parting[0],
        "note": caveat,
        "answers": [
            [setting, work.view.answer(one).answer or "no answer"]
            for setting, one in ((ours, trace), (choice, rival))
            if work.view.question
        ],
    }
    return replace(framed, grid=panels, extra=(), setting=ours), comparison


def _download_row(work: Work, name: str) -> bool:
    made = downloads.button(
        name,
        lambda: bench_row(work).encode(),
        "row.jsonl",
        "application/jsonl",
        help="The story, your corrections, the question and the answer that you expect",
    )
    st.text(f"Its label is “{work.label}”.")
    return made


@st.dialog("The row's label", on_dismiss=dialogs.close)
def _ask_for_label(work: Work) -> None:
    st.text(work.view.question)
    with st.form("label", border=False):
        answer = st.text_input("The right answer at the story's end")
        if st.form_submit_button("Use this label"):
            work.expect(answer, len(work.trace))
    if work.label and _download_row(work, "Save the row"):
        st.rerun()  # A dialog runs alone, and files go out with the whole page.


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
        if work.label:
            _download_row(work, _SAVE)
        pressed = not work.label and st.button(_SAVE, disabled=not work.view.question)
        if dialogs.is_open("label", pressed):
            _ask_for_label(work)
    return choice


def _diagnosis(work: Work) -> Json | None:
    if not work.expected or not work.view.question:
        return None
    expected, step = work.expected, work.expected_at
    found = why_not(work.trace, work.view.question, expected, step, work.view.choices)
    return found._asdict() | {"expected": expected, "step": step}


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
