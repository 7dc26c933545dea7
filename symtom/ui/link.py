"""Work as a short text for a URL: a version, a dot, and compressed JSON in URL-safe Base64."""

import base64
import json
import zlib
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from symtom import storage
from symtom.errors import MAX_BYTES, SymToMError
from symtom.story import read
from symtom.trace import Trace
from symtom.ui.draft import OFFLINE_READERS, Draft, Line
from symtom.ui.work import View

VERSION = 1
#: Proxies and mail programs cut longer URLs short.
LONGEST = 7_500
_DAMAGED = "This link is damaged: it may have been cut short when it was copied."


@dataclass(frozen=True)
class _Linked:
    """`reading` is a saved trace, given only where a language model read the story."""

    sentences: list[str]
    rules: str
    reader: str
    view: View
    title: str = ""
    lines: tuple[Line, ...] = ()
    reading: dict[str, Any] | None = None


_ADAPTER = TypeAdapter(_Linked)


def _reading(told: Trace) -> dict[str, Any]:
    record: dict[str, Any] = json.loads(storage.dumps(told))
    sentences = [sentence | {"stages": {}} for sentence in record["sentences"]]
    return record | {"sentences": sentences, "graphs": [], "calls": []}


def encode(draft: Draft, view: View) -> str:
    told, offline = draft.told, draft.told.reader in OFFLINE_READERS
    untouched = all(line == Line(number) for number, line in enumerate(draft.lines, 1))
    linked = _Linked(
        [sentence.text for sentence in told.sentences] if offline else [],
        draft.rules,
        told.reader,
        view,
        told.title,
        () if untouched else draft.lines,
        None if offline else _reading(told),
    )
    packed = zlib.compress(_ADAPTER.dump_json(linked, exclude_defaults=True))
    return f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _unpack(token: str) -> _Linked:
    version, _, body = token.partition(".")
    try:
        if int(version) > VERSION:
            raise SymToMError("This link was made by a newer SymToM. Upgrade to open it.")
        packed = base64.urlsafe_b64decode(body + "==")
        return _ADAPTER.validate_json(zlib.decompressobj().decompress(packed, 8 * MAX_BYTES))
    except (ValueError, zlib.error) as error:
        raise SymToMError(_DAMAGED) from error


def _is_story(sentences: list[str]) -> bool:
    return all(map(str.strip, sentences)) and sum(map(len, sentences)) <= MAX_BYTES


def decode(token: str) -> tuple[Draft, View]:
    """The work behind a link. Opening one never calls a language model."""
    linked = _unpack(token)
    if linked.reading:
        told = storage.loads(json.dumps(linked.reading))
    elif linked.reader in OFFLINE_READERS and _is_story(linked.sentences):
        told = read(linked.sentences, linked.rules, linked.reader)
        told.title = linked.title
    else:
        raise SymToMError(_DAMAGED)
    lines = linked.lines or Draft.of(told).lines
    if sorted(line.told for line in lines) != list(range(1, len(told) + 1)):
        raise SymToMError(_DAMAGED)
    written = [text for line in lines for text in (line.text or "-", *line.sees, *line.misses)]
    if not _is_story(written):
        raise SymToMError(_DAMAGED)
    return Draft(told, linked.rules, lines), linked.view
