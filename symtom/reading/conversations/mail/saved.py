"""Mail as programs save it, in .eml and .mbox files."""

import re
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from html.parser import HTMLParser

from symtom.errors import MAX_BYTES, MAX_SENTENCES, SymToMError
from symtom.reading.conversations.mail.letter import Letter, parties
from symtom.reading.conversations.mail.pasted import with_body
from symtom.reading.conversations.stamps import evened
from symtom.reading.encodings import Notify, decoded
from symtom.reading.splitter import TOO_BIG, check_length, cleaned

#: `mailbox` opens only a path, and an upload has none.
_ENVELOPE = re.compile(rb"(?m)^From \S+ .*\n(?=[\w-]+:)")
_ENCODED_WORD = re.compile(r"=\?[^?\s]+\?[BbQq]\?[^?\s]*\?=(?:\s+=\?[^?\s]+\?[BbQq]\?[^?\s]*\?=)*")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_BREAKS = {
    "br": 1,
    "div": 1,
    "tr": 1,
    "p": 2,
    "li": 2,
    "hr": 2,
    "h1": 2,
    "h2": 2,
    "h3": 2,
    "blockquote": 1,
}
_UNSHOWN = ("style", "script", "title")
_DEEPEST = 20


class _Page(HTMLParser):
    """The text of an HTML body, with ">" before what it quotes."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[str]] = [[]]
        self._depth, self._is_shown = 0, True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._depth += tag == "blockquote"
        self._is_shown &= tag not in _UNSHOWN
        self.lines += [
            []
            for _ in range(
                _BREAKS.get(tag, 0) - (tag != "br" and tag in _BREAKS and not self.lines[-1])
            )
        ]

    def handle_endtag(self, tag: str) -> None:
        self._depth = max(0, self._depth - (tag == "blockquote"))
        self._is_shown |= tag in _UNSHOWN
        self.lines += [[]] * (tag in _BREAKS and bool(self.lines[-1]))

    def handle_data(self, data: str) -> None:
        line = self.lines[-1]
        if self._is_shown and (line or data.strip()):
            line += [">" * min(self._depth, _DEEPEST)] * (not line) + [
                re.sub(r"\s+", " ", data if line else data.lstrip())
            ]


class _Reader:
    def __init__(self, encoding: str | None, notify: Notify | None, is_text: bool) -> None:
        self._encoding, self._notify, self._is_text, self._size = encoding, notify, is_text, 0

    def _decoded(self, data: bytes, charset: str | None) -> str:
        try:
            text = data.decode(charset or "ascii")
        except (LookupError, ValueError):
            text = decoded(data, self._encoding, self._notify).text
            self._notify = self._notify if text.encode() == data else None
        return cleaned(_CONTROLS.sub("", text))

    def _header(self, raw: str, is_people: bool) -> str:
        def spelled_out(found: re.Match[str]) -> str:
            parts = decode_header(found[0])
            text = "".join(x if isinstance(x, str) else self._decoded(x, code) for x, code in parts)
            return f'"{text}"' if is_people and "," in text else text

        text = self._decoded(raw.encode(errors="surrogateescape"), None)
        return " ".join(_ENCODED_WORD.sub(spelled_out, text[:20_000]).split())

    def _text(self, part: Message) -> list[str]:
        data = part.get_payload(decode=True)
        as_pasted = self._is_text and str(
            part.get("content-transfer-encoding", "")
        ).lower() not in ("base64", "quoted-printable")
        text = (
            self._decoded(data, None if as_pasted else part.get_content_charset())
            if isinstance(data, bytes)
            else ""
        )
        if part.get_content_subtype() == "html":
            page = _Page()
            page.feed(text)
            page.close()
            text = "\n".join(map("".join, page.lines))
        self._size += len(text)
        if self._size > 10 * MAX_BYTES:
            raise SymToMError(TOO_BIG)
        return [evened(line).rstrip() for line in text.splitlines()]

    def _parts(self, part: Message, depth: int) -> tuple[list[str], list[Letter]]:
        """The text of a part, and the mails that are attached to it."""
        inner = (
            [one for one in part.get_payload() if isinstance(one, Message)]
            if part.is_multipart()
            else []
        )
        if depth > _DEEPEST:
            return [], []
        if part.get_content_type() == "message/rfc822":
            attached = [self.letter(one, depth + 1) for one in inner]
            return [], [one for letter in attached for one in (letter, *letter.quoted)]
        if not inner:
            is_body = (
                part.get_content_type() in ("text/plain", "text/html")
                and part.get_content_disposition() != "attachment"
            )
            return self._text(part) if is_body else [], []
        found = [self._parts(one, depth + 1) for one in inner]
        if part.get_content_subtype() == "alternative":
            return next((one for one in found if any(one[0])), ([], []))
        return [x for lines, _ in found for x in lines], [x for _, more in found for x in more]

    def letter(self, mail: Message, depth: int = 0) -> Letter:
        headers: dict[str, str] = {}
        for name, raw in ((name.lower(), raw) for name, raw in mail.raw_items()):
            if name in ("from", "to", "cc", "bcc", "subject", "date", "delivered-to"):
                value = self._header(raw, name != "subject")
                listing = name in headers and name in ("to", "cc", "bcc")
                headers[name] = f"{headers[name]}, {value}" if listing else headers.get(name, value)
        lines, attached = self._parts(mail, depth)
        letter = with_body(Letter.headed(headers), lines)
        if not letter.to:  # This is the copy of one of its undisclosed recipients.
            letter.bcc = letter.bcc or parties(headers.get("delivered-to", ""))
        letter.quoted += attached
        return letter


def letters(
    data: bytes, encoding: str | None, notify: Notify | None, is_text: bool = False
) -> list[Letter]:
    """`is_text` tells that the source was pasted, and is UTF-8 whatever it says of itself."""
    data = re.sub(rb"\r\n?", b"\n", data)
    sources = [data]
    if data.startswith(b"From "):
        boxed = _ENVELOPE.split(data, maxsplit=MAX_SENTENCES + 1)
        sources = [re.sub(rb"(?m)^>(>*From )", rb"\1", one) for one in boxed if one.strip()]
    check_length(len(sources))
    reader = _Reader(encoding, notify, is_text)
    try:
        mails = [message_from_bytes(source) for source in sources]
        once = {str(mail.get("message-id", at)): mail for at, mail in enumerate(mails)}
        return [reader.letter(mail) for mail in once.values()]
    except (MessageError, RecursionError, AssertionError) as error:
        raise SymToMError(
            "This mail file is damaged. Paste its headers and text instead."
        ) from error
