"""Characters that a terminal would obey, or that XML or UTF-8 cannot hold."""

import re

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def printable(text: str) -> str:
    r"""A text with each control character, but for tabs and line feeds, spelled out.

    The spelling is JSON's, so JSON keeps its meaning, and names that differ still do.

    >>> print(printable("Al\x1b[2J\x9b"))
    Al\u001b[2J\u009b
    """
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def has_surrogate(text: str) -> bool:
    """Whether it holds half of a character, or a byte that did not decode."""
    return not text.isascii() and bool(_SURROGATE.search(text))
