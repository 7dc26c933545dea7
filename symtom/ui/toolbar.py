"""The buttons above the stepper: the story, sharing, exports and settings."""

import re
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from symtom.minds.percepts import Chain
from symtom.minds.rules import RULES
from symtom.phrasing import chain_title
from symtom.ui import editor, link, live, llm, session
from symtom.ui.examples import examples
from symtom.ui.work import Work, from_example
from symtom.view.export import FORMATS, Export

_READERS = {
    "auto": "Plain sentences exactly, and other prose by a small built-in model.",
    "plain": "Plain sentences only; any other is marked as not understood.",
    "llm": "Your language model turns any prose into plain sentences.",
    "paper": "The published pipeline: resulting states, triples and NLI.",
}


def _picker(work: Work) -> None:
    def choose() -> None:
        with work.attempt():
            work.revise(*from_example(examples()[st.session_state["example"]]))

    told = [sentence.text for sentence in work.draft.told.sentences]
    shown = (n for n, one in examples().items() if all(text in one.text for text in told))
    st.session_state["example"] = next(shown, None)
    st.selectbox(
        "Example story",
        examples(),
        format_func=lambda name: f"{examples()[name].title} ({examples()[name].shows})",
        key="example",
        on_change=choose,
        placeholder="Example stories",
        label_visibility="collapsed",
        width=330,
    )


def _export(work: Work, chain: Chain | None = None) -> Export:
    view = work.view
    work.trace.questions = list(view.saved)
    return Export(
        work.trace, work.step, chain, view.question, view.people, view.second_order, view.everything
    )


def _download(export: Export, suffix: str, key: str) -> None:
    form = FORMATS[suffix]
    stem = re.sub(r"\W+", "-", export.trace.title.lower()).strip("-")[:40] or "story"
    st.download_button(
        f"{form.label} ({suffix})",
        partial(form.write, export),
        stem + suffix,
        form.mime,
        key=key,
        on_click="ignore",
        width="stretch",
    )


def _share(work: Work) -> None:
    token = session.token_of(work)
    if len(token) > link.LONGEST:
        st.write("This story is too long for a link. Send this file, and open it with **Edit**.")
        _download(_export(work), ".json", "shared file")
        return
    st.write("This link holds the story, its edits, the settings, the step and the question.")
    st.code(f"{st.context.url}?{urlencode({'step': work.step, 's': token})}", language=None)
    st.caption("Nothing is stored on the server. It opens for whoever can reach this address.")


def _exports(work: Work) -> None:
    for suffix in (".html", ".json"):
        _download(_export(work), suffix, suffix)
    framed = live.framing(work)
    chains = [(), *(shown.chain for shown in (*framed.grid, *framed.extra))]
    panels = {"Every panel": None, **{chain_title(chain): chain for chain in chains}}
    chosen = st.selectbox(f"Figure of step {work.step}", panels, key="figure")
    for suffix in (".svg", ".png", ".graphml"):
        _download(_export(work, panels[chosen]), suffix, suffix)


def _settings(work: Work) -> None:
    def apply() -> None:
        with work.attempt():
            draft = session.reread(work.draft, st.session_state["reader"])
            work.revise(replace(draft, rules=st.session_state["rules"]))

    st.session_state.update(rules=work.draft.rules, reader=work.draft.told.reader)
    summaries = [rules.summary for rules in RULES.values()]
    st.radio("Rules of belief", RULES, captions=summaries, key="rules", on_change=apply)
    readers = [name for name in _READERS if name in (*session.readers(), work.draft.told.reader)]
    captions = [_READERS[name] for name in readers]
    if work.draft.told.reader in readers:
        st.radio("Reader", readers, captions=captions, key="reader", on_change=apply)
    llm.settings()


def show(work: Work) -> None:
    with st.container(key="toolbar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        _picker(work)
        if st.button("Edit", help="Type, paste or upload your own story"):
            editor.edit(work)
        with st.popover("Share"):
            _share(work)
        with st.popover("Export"):
            _exports(work)
        with st.popover("Settings"):
            _settings(work)
