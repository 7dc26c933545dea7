"""From a file's bytes to its text. Nothing is guessed: it is Unicode, or in the encoding given."""

import codecs
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from symtom.errors import SymToMError

USUAL = "cp1252"
#: The encodings to offer, with their names for people. Python's others work too.
ENCODINGS = {
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp1258": "Windows-1258 (Vietnamese)",
    "cp874": "Windows-874 (Thai)",
    "iso8859_2": "ISO 8859-2 (Central European)",
    "mac_roman": "Mac Roman",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "cp950": "Big5 (Traditional Chinese)",
    "cp949": "Windows-949 (Korean)",
}
_UNICODE = ["utf_8", "utf_16", "utf_32"]

#: Is told, in a sentence, that an encoding was assumed.
Notify = Callable[[str], object]


class Decoded(NamedTuple):
    text: str
    encoding: str


def known(encoding: str) -> str:
    """An encoding's one name, from any of its names.

    >>> known("Windows-1250"), known("latin1"), known("UTF-8")
    ('cp1250', 'latin_1', 'utf_8')
    """
    from charset_normalizer.constant import IANA_SUPPORTED

    try:
        codec = codecs.lookup(encoding).name.removesuffix("-sig")
        return next(name for name in IANA_SUPPORTED if codecs.lookup(name).name == codec)
    except (LookupError, ValueError, StopIteration):
        raise SymToMError(f"There is no encoding {encoding!r}. Try one like cp1250.") from None


def decoded(
    data: bytes, encoding: str | None = None, notify: Notify | None = None, name: str = "This file"
) -> Decoded:
    """Valid UTF-8 is UTF-8, and a byte-order mark is believed. Anything else is in `encoding`;
    without one it is taken as Windows-1252, and `notify` is told so."""
    other = known(encoding) if encoding else USUAL
    if data.isascii():  # As most stories are, which spares them the import.
        return Decoded(data.decode(), _UNICODE[0])
    from charset_normalizer import from_bytes

    label, order = ENCODINGS.get(other, other), [*_UNICODE, other]
    found = from_bytes(data, threshold=inf, cp_isolation=order, preemptive_behaviour=False)
    match = min(found, key=lambda one: order.index(one.encoding), default=None)
    if match is None:
        raise SymToMError(
            f"{name} is not a text file in Unicode or {label}. "
            "Save it as UTF-8, or choose its encoding."
        )
    if notify and not encoding and match.encoding == USUAL:
        notify(
            f"{name} is not Unicode, and was read as {label}. "
            "If its letters look wrong, choose another encoding."
        )
    return Decoded(str(match), match.encoding)
