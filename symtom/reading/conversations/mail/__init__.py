"""Email, pasted or saved. `pasted` and `saved` find the letters, and `thread` delivers them."""

import re

from symtom.reading.conversations.entries import Conversation
from symtom.reading.conversations.mail import pasted, thread
from symtom.reading.conversations.stamps import evened, preamble
from symtom.reading.conversations.writing import sentences
from symtom.reading.encodings import Notify

#: Only a mail program writes these.
_SOURCE = (
    r"(?im)^(?:mime-version|content-type|message-id|received|return-path):"
    r"|\AFrom \S+ +\w{3},? .*\d:\d\d"
)


def _is_source(start: str) -> bool:
    headers = re.split(r"\n\r?\n", start.lstrip(), maxsplit=1)[0]
    opens = re.match(r"From |[A-Za-z][\w-]+:", headers)
    return bool(
        opens and re.search(_SOURCE, headers) and re.search(r"(?im)^(?:from|to|subject):", headers)
    )


def read(lines: list[str]) -> Conversation | None:
    if _is_source("\n".join(lines[:1_000])):
        from symtom.reading.conversations.mail import saved

        return thread.delivered(
            saved.letters("\n".join(lines).encode(), "utf_8", None, is_text=True)
        )
    above, letters = pasted.letters([evened(line).rstrip() for line in lines])
    if not letters:
        return None
    title, opening = preamble(above)
    subject, entries = thread.delivered(letters)
    return Conversation(title.removeprefix("Gmail - ") or subject, [*opening, *entries])


def as_text(data: bytes, encoding: str | None, notify: Notify | None) -> str | None:
    """An .eml or .mbox file as a story, since its parts may each have their own encoding."""
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if not _is_source(data[:100_000].decode("latin_1")):
        return None
    from symtom.reading.conversations.mail import saved

    title, entries = thread.delivered(saved.letters(data, encoding, notify))
    return "\n".join([f"# {title}"] * bool(title) + sentences(entries))
