"""The app's own browser components, and text that Streamlit will not take for Markdown."""

from collections.abc import Callable
from html import escape
from typing import Any

import streamlit as st
from streamlit.components.v2 import component

from symtom.view import bundle
from symtom.view.network import library
from symtom.view.notes import Json


def _mount(
    name: str,
    js: str,
    css: str | None = None,
    data: Json | None = None,
    on_action: Callable[[Any], None] = lambda _: None,
) -> None:
    def acted() -> None:
        if action := st.session_state[name].get("action"):
            on_action(action)

    render = component(f"symtom.{name}", js=js, css=css)
    render(key=name, data=data, on_action_change=acted, on_mail_change=lambda: None)


def load_library() -> None:
    """Send vis-network apart from any data, so that the browser gets it once and keeps it."""
    _mount("library", f"{library()}\n{bundle.script('library.js')}")


def stepper(scene: Json, on_action: Callable[[Json], None] = lambda _: None) -> None:
    _mount("stepper", bundle.script("streamlit.js"), bundle.styles(), scene, on_action)


def mail() -> Json | None:
    """The stepper's latest requests, and where it last said that it was."""
    sent: Json | None = st.session_state.get("stepper", {}).get("mail")
    return sent


def saver(files: Json, on_saved: Callable[[list[str]], None]) -> None:
    """Have the browser save these files, which are given by id."""
    _mount("saver", bundle.script("saver.js"), data=files, on_action=on_saved)


def keeper(data: Json, on_found: Callable[[Json], None]) -> None:
    """Keep the work in the address bar, or in the tab's storage if it is too long for that."""
    _mount("keeper", bundle.script("keeper.js"), data=data, on_action=on_found)


def notice(text: str) -> None:
    """Show a fault. Streamlit's own alerts would render a story's Markdown, images included."""
    st.html(f'<p class="symtom-notice" role="alert">{escape(text)}</p>')
