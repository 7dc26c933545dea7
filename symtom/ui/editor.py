"""The dialog in which a story is typed, pasted or uploaded."""

import streamlit as st

from symtom import storage
from symtom.errors import SymToMError
from symtom.reading.text import decode
from symtom.ui import components, session
from symtom.ui.draft import Draft
from symtom.ui.examples import question_in
from symtom.ui.work import Work, first_view

_HINT = "Write as you would to a person. A first line that starts with # is the title."


def open_story(work: Work, story: str | bytes) -> None:
    """Go over to a story's text, a story file or a saved trace."""
    data = story if isinstance(story, bytes) else story.encode(errors="replace")
    if storage.is_trace(data):
        draft = Draft.of(storage.loads(data))
        work.revise(draft, first_view(draft.told))
        return
    text = story if isinstance(story, str) else decode(data)
    told = session.read_with(text, work.draft.rules, session.usable_reader(work.draft))
    draft = Draft.of(told).with_corrections_of(work.draft)
    same_cast = told.people == work.trace.people and not work.view.answer(told).problem
    view = work.view if same_cast and not question_in(text) else None
    work.revise(draft, view or first_view(draft.trace, question_in(text)))


def _try(work: Work, story: str | bytes) -> None:
    try:
        with st.spinner("Reading the story"):
            open_story(work, story)
    except SymToMError as error:
        components.notice(str(error))
    else:
        work.message = ""
        st.rerun()


@st.dialog("Your story", width="medium")
def edit(work: Work) -> None:
    with st.form("story", border=False):
        text = st.text_area("Type or paste a story", work.draft.text, height=280, help=_HINT)
        submitted = st.form_submit_button("Read the story", type="primary")
    if submitted:
        _try(work, text)
    upload = st.file_uploader("Or open a text file or a saved trace")
    if upload and not submitted:
        _try(work, upload.getvalue())
