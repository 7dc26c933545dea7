"""Long prose that is still being read. Its first sentences can be stepped through meanwhile."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import streamlit as st

from symtom.errors import SymToMError
from symtom.reading.text import split
from symtom.saving.revisions import Line
from symtom.trace import Trace
from symtom.ui import apart, components, live, session
from symtom.ui.actions import hear
from symtom.ui.draft import Draft
from symtom.ui.examples import question_in
from symtom.ui.work import Work, first_view

#: How many sentences are read at once, and how many characters of prose make the rest a wait.
_FIRST, _SLOW = 20, 8_000
#: A reading stops if no tab has looked at it for this many seconds. A hidden tab looks every 60.
_PATIENCE = 150
_UNDER_WAY, _STOPPED = "opening", "stopped opening"


class _Opening:
    def __init__(self, text: str, rules: str) -> None:
        self.text, (self._title, self._texts) = text, split(text)
        self.share, self.looked_at, self.is_wanted = 0.0, time.monotonic(), True
        first = session.read_with(self._texts[:_FIRST], rules, "auto")
        self.first = Work(Draft.of(first), first_view(first), 1)
        self._offered = self.first.view.question
        pool = ThreadPoolExecutor(1)
        self.whole = pool.submit(apart.read, self._texts, "auto", None, self._advance)
        pool.shutdown(wait=False)

    def _advance(self, share: float) -> None:
        if not self.is_wanted or time.monotonic() - self.looked_at > _PATIENCE:
            raise SymToMError("The reading was stopped, since the page was not being watched.")
        self.share = share

    @property
    def status(self) -> str:
        return f"These are the first {_FIRST} of {len(self._texts):,} sentences. Reading the rest…"

    def hand_over(self, work: Work) -> None:
        """The step, the question and any edits carry over to the whole story."""
        first, reading = self.first, self.whole.result()
        told = Trace(reading.sentences, reading.kinds, first.draft.rules, "auto", self._title)
        rest = tuple(Line(number) for number in range(_FIRST + 1, len(told) + 1))
        lines, chosen = first.draft.lines + rest, work.draft.rules_chosen
        draft = replace(first.draft, told=told, lines=lines, rules_chosen=chosen).read_anew()
        view = first.view
        if view.question == self._offered:
            view = replace(view, question=first_view(draft.trace, question_in(self.text)).question)
        work.revise(draft, view)
        work.answer_for(first)


def is_slow(texts: Sequence[str], reader: str) -> bool:
    return reader == "auto" and apart.has_prose_over(texts[_FIRST:], _SLOW)


def begin(text: str, rules: str) -> None:
    st.session_state[_UNDER_WAY] = _Opening(text, rules)


def stopped() -> tuple[str, str] | None:
    """The text of a story that did not open, and the reason; given once."""
    found: tuple[str, str] | None = st.session_state.pop(_STOPPED, None)
    return found


def _stop(reason: str = "") -> None:
    if opening := st.session_state.pop(_UNDER_WAY, None):
        opening.is_wanted = False
        st.session_state[_STOPPED] = opening.text, reason


@st.fragment(run_every=0.5)
def _progress(opening: _Opening) -> None:
    opening.looked_at = time.monotonic()
    with st.container(horizontal=True, vertical_alignment="center"):
        st.progress(opening.share, opening.status)
        if st.button("Cancel"):
            _stop()
    if opening.whole.done() or not opening.is_wanted:
        st.rerun()


def show(work: Work) -> bool:
    """Draw the story that is being read, if there is one."""
    if not (opening := st.session_state.get(_UNDER_WAY)):
        return False
    hear(opening.first, components.mail())
    if not opening.whole.done():
        _progress(opening)
        first = opening.first
        live.show(first, live.scene(first, live.framing(first)) | {"mode": "explore"})
        return True
    try:
        opening.hand_over(work)
    except SymToMError as error:
        _stop(str(error))
    finally:
        st.session_state.pop(_UNDER_WAY, None)
    return False
