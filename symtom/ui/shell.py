"""The frame around every page: navigation, styles, and keeping the visitor's work."""

from collections.abc import Callable

import streamlit as st

from symtom.errors import SymToMError
from symtom.paths import ASSETS, SITE
from symtom.ui import components, downloads, opening, session

_PAGES = ("Explore", "Learn", "Debug", "Benchmark")


def run() -> None:
    st.session_state["framed"] = True
    st.set_page_config(page_title="SymToM", page_icon=ASSETS / "icon.svg", layout="wide")
    st.logo(ASSETS / "logo.svg")
    files = {title: SITE / "pages" / f"{title.lower()}.py" for title in _PAGES}
    pages = [st.Page(file, title=title) for title, file in files.items() if file.exists()]
    chosen = st.navigation(pages, position="top")
    st.html(ASSETS / "app.css")
    plumbing = st.container(key="plumbing")
    with plumbing:
        components.load_library()
    if session.is_ready():
        try:
            if not opening.show(session.work()):
                chosen.run()
        except SymToMError as error:
            components.notice(str(error))
    downloads.drop_unmade()
    with plumbing:
        session.keep(chosen.title)
        downloads.deliver()


def page(show: Callable[[], None]) -> None:
    """Show a page. If a server's first visit is to a file in pages/, Streamlit skips app.py."""
    if st.session_state.get("framed"):
        show()
    else:
        run()
