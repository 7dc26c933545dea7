"""The chat in a zip file, as WhatsApp exports it."""

import io
import re
import zipfile
import zlib

from symtom.errors import MAX_BYTES, SymToMError
from symtom.reading.encodings import Notify, decoded
from symtom.reading.splitter import TOO_BIG

_CHAT = re.compile(r"(?:.*/)?(?:_chat|[^/.]*WhatsApp[^/]*)\.txt")


def chat_in(data: bytes, encoding: str | None, notify: Notify | None) -> str | None:
    """None for any other zip file, such as a Word document."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            chats = [one for one in archive.infolist() if _CHAT.fullmatch(one.filename[-300:])]
            if len(chats) > 1:
                raise SymToMError("This zip file holds several chats. Unzip it, and open one.")
            if not chats or chats[0].compress_type not in (
                zipfile.ZIP_STORED,
                zipfile.ZIP_DEFLATED,
            ):
                return None
            with archive.open(chats[0]) as chat:
                text = chat.read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        return None
    if len(text) > MAX_BYTES:
        raise SymToMError(TOO_BIG)
    return decoded(text, encoding, notify).text
