"""Files for the visitor, made when they are asked for and sent with the page.

Streamlit's own download button points to what the last run offered. A press during a redraw gets
the file from before it, or none: the server drops those offers when any visitor's run ends.
"""

import gzip
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import streamlit as st

from symtom.errors import SymToMError
from symtom.ui import components
from symtom.view.notes import Json


@dataclass
class _Orders:
    """The buttons that were pressed, and by id the files that the browser has yet to confirm."""

    pressed: set[str] = field(default_factory=set)
    files: dict[str, Json] = field(default_factory=dict)


def _orders() -> _Orders:
    kept: _Orders = st.session_state.setdefault("downloads", _Orders())
    return kept


def button(label: str, write: Callable[[], bytes], name: str, mime: str, **options: Any) -> bool:
    """Draw a button that saves a file, and say whether it has just made one."""
    orders, key = _orders(), options.pop("key", label)
    # A callback notes the press even if another run cuts this one short before the button.
    st.button(label, key=key, on_click=orders.pressed.add, args=(key,), **options)
    if key not in orders.pressed:
        return False
    orders.pressed.remove(key)
    try:
        packed = b64encode(gzip.compress(write(), compresslevel=1)).decode()
    except SymToMError as error:
        components.notice(str(error))
        return False
    orders.files[uuid4().hex] = {"name": name, "mime": mime, "packed": packed}
    return True


@st.fragment
def deliver() -> None:
    """Send the files, after the page. As a fragment, it takes their receipt with no redraw."""
    files = _orders().files

    def confirmed(ids: list[str]) -> None:
        for one in ids:
            files.pop(one, None)

    components.saver(dict(files), confirmed)


def drop_unmade() -> None:
    """Forget a press of a button that this run did not draw, or it would act on a later visit."""
    _orders().pressed.clear()
