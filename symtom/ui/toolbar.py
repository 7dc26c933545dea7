"""The buttons above the stepper: the story, sharing, exports and settings."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlencode, urlsplit

import streamlit as st

from symtom.assuming.rules import RULES
from symtom.minds.percepts import Chain
from symtom.phrasing import chain_title
from symtom.ui import downloads, editor, link, live, llm, session
from symtom.ui.examples import examples
from symtom.ui.work import Work, from_example
from symtom.view.export import FORMATS, Export

_READERS = {
    "auto": "Plain sentences exactly, and other prose by a small built-in model.",
    "plain": "Plain sentences only; any other is marked as not understood.",
    "llm": "Your language model turns any prose into plain sentences.",
    "paper": "The published pipeline: resulting states, triples and NLI.",
}


def _choosing(
    work: Work, name: str, options: Iterable[str], current: str | None, apply: Callable[[str], None]
) -> dict[str, Any]:
    """The arguments of a widget that mirrors the work.

    Its key changes with the work's value and after each choice, or it would keep its old choice
    after an undo or a refusal. It changes at no other time, as that would lose a choice under way.
    """
    counts: Counter[str] = st.session_state.setdefault("choices made", Counter())
    key, listed = f"{name} {current} {counts[name]}", list(options)

    def chosen() -> None:
        # Streamlit also calls this on a change of page, with the choice as it was.
        if (choice := st.session_state.get(key)) not in (None, current):
            session.catch_up()
            counts[name] += 1
            with work.attempt():
                apply(str(choice))

    index = listed.index(current) if current in listed else None
    return {"options": listed, "index": index, "key": key, "on_change": chosen}


def _picker(work: Work) -> None:
    told, stories = work.draft.told, examples()
    same = (
        name
        for name, one in stories.items()
        if one.title == told.title and all(s.text in one.text for s in told.sentences)
    )

    def choose(name: str) -> None:
        work.revise(*from_example(stories[name]))

    st.selectbox(
        "Example story",
        format_func=lambda name: f"{stories[name].title} ({stories[name].shows})",
        placeholder="Example stories",
        label_visibility="collapsed",
        width=330,
        **_choosing(work, "example", stories, next(same, None), choose),
    )


def _export(work: Work, chain: Chain | None = None) -> Export:
    view = work.view
    work.trace.questions = list(view.saved)
    return Export(
        work.trace,
        work.step,
        chain,
        view.question,
        view.people,
        view.second_order,
        view.everything,
        view.choices,
    )


def _download(export: Export, suffix: str, key: str) -> None:
    form = FORMATS[suffix]
    stem = re.sub(r"\W+", "-", export.trace.title.lower()).strip("-")[:40] or "story"
    downloads.button(
        f"{form.label} ({suffix})",
        partial(form.write, export),
        stem + suffix,
        form.mime,
        key=key,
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
    if urlsplit(st.context.url or "").hostname in ("127.0.0.1", "localhost", "::1"):
        st.caption("It opens only on this computer. For anyone else, **Export** the offline page.")
    else:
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
    draft, reader = work.draft, work.draft.told.reader

    def use_rules(name: str) -> None:
        work.revise(replace(work.draft, rules=name, rules_chosen=True))

    def use_reader(name: str) -> None:
        work.revise(session.reread(work.draft, name))

    st.radio(
        "Rules of belief",
        captions=[rules.summary for rules in RULES.values()],
        **_choosing(work, "rules", RULES, draft.rules, use_rules),
    )
    readers = {
        name: text for name, text in _READERS.items() if name in (*session.readers(), reader)
    }
    st.radio(
        "Reader",
        captions=list(readers.values()),
        **_choosing(work, "reader", readers, reader, use_reader),
    )
    llm.settings()


def show(work: Work) -> None:
    with st.container(key="toolbar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        _picker(work)
        editor.button(work)
        # The stepper hides a link that is behind its step or its requests, until Python catches up.
        with st.popover("Share"), st.container(key=f"of-step-{work.step}-share"):
            _share(work)
        with st.popover("Export"), st.container(key="exports"):
            _exports(work)
        with st.popover("Settings"):
            _settings(work)
