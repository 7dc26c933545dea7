"""Which dialog is open. It stays so until it is closed, so that a late redraw loses no typing."""

import streamlit as st

_OPEN = "open dialog"


def is_open(name: str, pressed: bool) -> bool:
    """Whether to draw this dialog, given whether its button has just been pressed."""
    before = st.session_state.get(_OPEN)
    if pressed:
        st.session_state[_OPEN] = name
        if before not in (None, name):
            st.rerun()  # This run may have drawn the other, and Streamlit allows only one.
    return pressed or before == name


def close() -> None:
    st.session_state.pop(_OPEN, None)
