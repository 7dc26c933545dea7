"""The dialog in which a story is typed, pasted or uploaded."""

from dataclasses import replace

import streamlit as st

from symtom import storage
from symtom.errors import SymToMError
from symtom.reading.encodings import ENCODINGS
from symtom.reading.readers import Progress
from symtom.reading.text import decode, split
from symtom.ui import components, dialogs, opening, session
from symtom.ui.draft import Draft
from symtom.ui.examples import USUAL_RULES, question_in
from symtom.ui.rewriting import is_same_story, rewritten
from symtom.ui.work import Work, first_view

_HINT = "Write as you would to a person. A first line that starts with # is the title."
_SAMPLE_LINES, _SAMPLE_WIDTH = 3, 200
#: A long story that was cancelled or refused comes back to the editor, with the reason.
_UNOPENED = "unopened story"


def _open_text(work: Work, text: str, progress: Progress | None) -> None:
    earlier, (title, texts), question = work.draft, split(text), question_in(text)
    if (title, texts) == split(earlier.text) and not question:
        return
    same = is_same_story(earlier, texts)
    rules = earlier.rules if same or earlier.rules_chosen else USUAL_RULES
    reader = session.usable_reader(earlier)
    if progress and not same and opening.is_slow(texts, reader):
        opening.begin(text, rules)
        return
    told = session.read_with(text, rules, reader, earlier.told, progress)
    fresh = replace(Draft.of(told), rules_chosen=earlier.rules_chosen)
    draft = rewritten(earlier, told) if same else fresh
    same_cast = set(told.people) >= set(earlier.told.people)
    view = work.view if same else replace(work.view, choices=())
    still_asked = (same or same_cast) and not question and not view.answer(draft.trace).problem
    work.revise(draft, view if still_asked else first_view(draft.trace, question))


def open_story(
    work: Work, story: str | bytes, encoding: str | None = None, progress: Progress | None = None
) -> None:
    """Go over to a story's text, a story file or a saved trace."""
    data = story if isinstance(story, bytes) else story.encode(errors="replace")
    if storage.is_trace(data):
        trace = storage.loads(data)
        work.revise(Draft.of(trace), first_view(trace))
    else:
        _open_text(work, story if isinstance(story, str) else decode(data, encoding), progress)


def _try(work: Work, story: str | bytes, encoding: str | None = None) -> None:
    bar = st.empty()
    try:
        with st.spinner("Reading the story"):
            open_story(work, story, encoding, bar.progress)
    except SymToMError as error:
        bar.empty()
        components.notice(str(error))
    else:
        work.message = ""
        dialogs.close()
        st.rerun()


def _doubt(data: bytes) -> str:
    """What there is to say of a story file whose encoding is not known; else nothing."""
    said: list[str] = []
    try:
        if not storage.is_trace(data):
            decode(data, notify=said.append)
    except SymToMError as error:
        return str(error) if any(_in(data, encoding) for encoding in ENCODINGS) else ""
    return "".join(said)


def _in(data: bytes, encoding: str) -> str:
    try:
        return decode(data, encoding)
    except SymToMError:
        return ""


def _upload(work: Work, data: bytes) -> None:
    """A file that is not Unicode opens only once the user has seen how its letters come out."""
    if not (doubt := _doubt(data)):
        _try(work, data)
        return
    components.notice(doubt)
    encoding = st.selectbox("Encoding", ENCODINGS, format_func=ENCODINGS.__getitem__)
    telling = [line for line in _in(data, encoding).splitlines() if not line.isascii()]
    sample = "\n".join(line[:_SAMPLE_WIDTH] for line in telling[:_SAMPLE_LINES])
    st.text(sample or "The file is not in this encoding.")
    if st.button("Open the file", disabled=not sample):
        _try(work, data, encoding)


def button(work: Work) -> None:
    pressed, stopped = (
        st.button("Edit", help="Type, paste or upload your own story"),
        opening.stopped(),
    )
    if pressed or stopped:
        st.session_state[_UNOPENED] = stopped
    if dialogs.is_open("editor", pressed or bool(stopped)):
        _edit(work)


@st.dialog("Your story", width="medium", on_dismiss=dialogs.close)
def _edit(work: Work) -> None:
    outcome = st.container()  # Under the uploader it would be off a small screen.
    given, reason = st.session_state.get(_UNOPENED) or (work.draft.text, "")
    with st.form("story", border=False):
        text = st.text_area("Type or paste a story", given, height=280, help=_HINT)
        if work.draft.original is not work.draft:
            st.caption("This is the story as told. Your what-ifs stay on the sentences you keep.")
        submitted = st.form_submit_button("Read the story", type="primary")
    upload = st.file_uploader("Or open a text file, a saved chat or mail, or a saved trace")
    with outcome:
        if submitted:
            _try(work, text)
        elif upload:
            _upload(work, upload.getvalue())
        elif reason:
            components.notice(reason)
