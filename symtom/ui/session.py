"""A visitor's work in their Streamlit session, restored from the address on arrival."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import streamlit as st

from symtom.errors import SymToMError
from symtom.reading.readers import Progress, Reading
from symtom.reading.text import split
from symtom.story import read
from symtom.trace import Trace
from symtom.ui import apart, components, link, llm
from symtom.ui.actions import hear
from symtom.ui.draft import OFFLINE_READERS, Draft
from symtom.ui.work import View, Work
from symtom.view.notes import Json

#: Stands in the address for work that is too long for it, and is in the tab's storage.
_STORED = "tab"


def work() -> Work:
    if "work" not in st.session_state:
        token, step = st.query_params.get("s", ""), st.query_params.get("step", "")
        _begin(token if token != _STORED else "", step)
        st.session_state["awaited"] = token == _STORED
    found: Work = st.session_state["work"]
    return found


def _begin(token: str, step: str) -> None:
    try:
        begun = Work(*link.decode(token)) if token else Work.opened()
    except SymToMError as error:
        begun, step = Work.opened(), ""
        begun.message = str(error)
    if step.isdecimal() and len(step) < 6:
        begun.go(int(step))
    st.session_state.update(work=begun, awaited=False, untouched=None if token else token_of(begun))


def _found(stored: Json) -> None:
    _begin(stored["token"] or "", stored["step"] or "")
    if not stored["token"]:
        work().message = "That story was too long for a link. Ask its sender for the saved trace."


def catch_up() -> None:
    """Take in what the user has done in the stepper."""
    hear(work(), components.mail())


def is_ready() -> bool:
    """Whether the work is here, or still on its way from the browser's storage."""
    catch_up()
    return not st.session_state["awaited"]


def token_of(kept: Work) -> str:
    return kept.memo("token", (kept.draft, kept.view), lambda: link.encode(kept.draft, kept.view))


def keep(page: str) -> None:
    """Make a reload of this page come back to the work as it is now."""
    token = token_of(work())
    too_long = len(token) > link.LONGEST
    data = {
        "page": page,
        "wanted": st.session_state["awaited"],
        "address": None
        if token == st.session_state["untouched"]
        else _STORED
        if too_long
        else token,
        "stored": token if too_long else None,
    }
    components.keeper(data, _found)


def read_with(
    story: str | Sequence[str],
    rules: str,
    reader: str,
    earlier: Trace | None = None,
    progress: Progress | None = None,
) -> Trace:
    """Read a story, which may be an `earlier` one edited, with the visitor's language model if the
    reader needs one."""
    if reader not in OFFLINE_READERS:
        return read(story, rules, reader, model=llm.model())
    title, texts = split(story) if isinstance(story, str) else ("", story)
    known = Reading(*earlier.as_read) if earlier and earlier.reader == reader else None
    reading = apart.read(texts, reader, known, progress)
    return Trace(reading.sentences, reading.kinds, rules, reader, title)


def readers() -> list[str]:
    return [*OFFLINE_READERS, *llm.readers()]


def usable_reader(draft: Draft) -> str:
    """The draft's reader, unless that needs a model which this visitor lacks."""
    return draft.told.reader if draft.told.reader in readers() else OFFLINE_READERS[0]


def reread(draft: Draft, reader: str) -> Draft:
    """The same draft, with the story as told read by another reader."""
    if reader == draft.told.reader:
        return draft
    told = read_with([sentence.text for sentence in draft.told.sentences], draft.rules, reader)
    pairs = zip(told.as_read[0], draft.told.as_read[0], strict=True)
    # Assumptions that are switched off know their sentences by id.
    sentences = [replace(new, id=old.id) for new, old in pairs]
    again = Trace(sentences, told.as_read[1], draft.rules, reader, draft.told.title)
    again.calls = told.calls
    return replace(draft, told=again).read_anew()


def open_in_explore(
    story: str,
    rules: str,
    reader: str,
    view: View,
    step: int,
    corrections: Mapping[int, str] | None = None,
    expected: str | None = None,
    asked_as: str = "",
    without: Sequence[int] = (),
) -> None:
    """Go to the Explore page, on this story and question. Undo brings back what was there.

    Debug then explains why the answer at the story's end is not the `expected` one.
    Call it from a page's script, as in `if st.button(...)`: a callback cannot change the page.
    """
    with work().attempt():
        told = read_with(story, rules, reader)
        told = told.corrected(corrections) if corrections else told
        draft = Draft.of(told.without(*without) if without else told)
        work().revise(draft.asking(view.question, asked_as) if asked_as else draft, view, step)
        work().expect(expected or "", len(told))
    st.switch_page("pages/explore.py")
