"""From a story file to its text, and from text to a title and sentences."""

from symtom.errors import MAX_BYTES, SymToMError
from symtom.reading import conversations
from symtom.reading.encodings import Notify, decoded
from symtom.reading.splitter import TOO_BIG, Splitter, check_length

__all__ = ["check_length", "decode", "split"]


def decode(data: bytes, encoding: str | None = None, notify: Notify | None = None) -> str:
    """The text of a story file. One that is not Unicode is read in `encoding`; without that,
    `notify` is told which was assumed."""
    if data.startswith(b"{\\rtf"):
        raise SymToMError("This is a Rich Text (RTF) file. Save it as plain text.")
    if (unpacked := conversations.unpacked(data, encoding, notify)) is not None:
        return unpacked
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise SymToMError("This is a Word, PDF or other document file. Save it as plain text.")
    if len(data) > MAX_BYTES:
        raise SymToMError(TOO_BIG)
    return decoded(data, encoding, notify).text


def split(text: str) -> tuple[str, list[str]]:
    """A story's title, if it has one, and its sentences. A conversation, in any of its forms,
    gives its turns and who comes and goes.

    >>> split("The key\\n\\n1. Mr. Ito enters\\n2. Mr. Ito leaves")
    ('The key', ['Mr. Ito enters', 'Mr. Ito leaves'])
    """
    return conversations.split(text) or Splitter().split(text)
