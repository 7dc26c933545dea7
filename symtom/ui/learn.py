"""The Learn page."""

from difflib import get_close_matches

import streamlit as st

from symtom.errors import SymToMError
from symtom.ui import components, lessons, session
from symtom.ui.work import View
from symtom.view.notes import Json


def _no_such(name: str, names: list[str]) -> str:
    hint = "".join(f" Did you mean “{near}”?" for near in get_close_matches(name, names, 1))
    return f"There is no lesson “{name}”, so this is the first.{hint}"


def show() -> None:
    files = lessons.files()
    names = list(files)
    unknown = ""
    if st.session_state.get("lesson") not in files:
        linked = st.query_params.get("lesson", names[0])[:100]
        st.session_state["lesson"] = linked if linked in files else names[0]
        unknown = "" if linked in files else _no_such(linked, names)
    with st.container(key="toolbar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        name: str = st.selectbox(
            "Lesson",
            names,
            format_func=lambda one: f"{names.index(one) + 1}. {lessons.title(files[one])}",
            key="lesson",
            label_visibility="collapsed",
            width=340,
            persist_state="session",
        )
        explore = st.button("Open this story in Explore")
    if unknown:
        components.notice(unknown)
    try:
        lesson = lessons.load(files[name])
        scene = session.work().memo("lesson", lesson, lambda: lessons.scene(lesson))
    except SymToMError as error:
        components.notice(str(error))
        return
    if explore:
        question = next((card.question for card in lesson.cards if card.question), "")
        end = len(scene["stage"]["sentences"])
        session.open_in_explore(
            f"# {lesson.title}\n{lesson.story}", lesson.rules, "auto", View(question), end
        )
    following = next(iter(names[names.index(name) + 1 :]), None)

    def go_on(_: Json) -> None:
        st.session_state["lesson"] = following

    guide = scene["lesson"] | {"name": name, "more": bool(following)}
    components.stepper(scene | {"lesson": guide}, go_on)
