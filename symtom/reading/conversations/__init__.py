"""Conversations, in the forms that people save and paste, as turns and plain comings and goings.

Each form's reader lists `entries`, and `writing` makes the same sentences of them whatever the
form. A reader is imported only once a text has its telltale, which an ordinary story does not.
"""

import re
from importlib import import_module

from symtom.errors import MAX_BYTES
from symtom.reading.encodings import Notify
from symtom.reading.splitter import check_length, raw_lines

#: The readers by module, in the order in which they are tried.
_TELLTALES = {
    "mail": r"(?mi)^[>* \t]*(?:from|to)\*{0,2}:|@[\w.-]{1,200}>$",
    "captions": r"-->|\AWEBVTT",
    "logs": r"\d[:.h]\d\d|(?m:^[ \t]*<[^<>\n]{1,40}>\s)",
    "posts": r"\d:\d\d",
    "scripts": r"(?m)^[^\n:：]{1,60}[:：]|^[^\n:(]{1,60}\(.{1,200}\):|^\W{0,60}[A-Z][A-Z'’]\b"
    r"|^\W{0,60}[A-Z][A-Z'’]{2}|\b(?:Enter|Exit|Exeunt)\b",
}
#: Without one of these, a text has none of those.
_ANY = re.compile(r"[:：>]|[A-Z][A-Z'’][A-Z.\s]|E(?:nter|xit|xeunt)|\d[.h]\d\d")
#: Bold, colour and the like, as IRC clients log them.
_IRC_CODES = r"\x03(?:\d\d?(?:,\d\d?)?)?|[\x02\x0f\x11\x16\x1d-\x1f]"


def split(text: str) -> tuple[str, list[str]] | None:
    """A conversation's title and sentences; None for a story that is to be split as it stands.

    >>> split("[9:00] <ann> hi\\n[9:01] *** bo has joined #tea\\n[9:02] <bo> hello")
    ('', ['Ann: hi', 'Bo enters.', 'Bo: hello'])
    """
    if len(text) > MAX_BYTES or not _ANY.search(text):
        return None
    if re.search(r"<[^<>\n]{1,40}>\s", text):
        text = re.sub(_IRC_CODES, "", text)
    lines = raw_lines(text)
    text = "\n".join(lines)
    for form, telltale in _TELLTALES.items():
        if re.search(telltale, text) and (found := import_module(f"{__name__}.{form}").read(lines)):
            from symtom.reading.conversations.writing import sentences

            written = sentences(found.entries)
            check_length(len(written))
            raw_lines("\n".join(written))  # A mail's encoded body may hide control codes.
            return found.title, written
    return None


def unpacked(data: bytes, encoding: str | None, notify: Notify | None) -> str | None:
    """The text of a file that is more than text: mail with its MIME parts, or a zipped chat."""
    if data.startswith(b"PK\x03\x04"):
        from symtom.reading.conversations.archives import chat_in

        return chat_in(data, encoding, notify)
    if re.match(rb"(?:\xef\xbb\xbf)?\s*(?:From |[A-Za-z][\w-]+:)", data[:100]):
        from symtom.reading.conversations.mail import as_text

        return as_text(data, encoding, notify)
    return None
