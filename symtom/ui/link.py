"""Work as a short text for a URL: a version, a dot, and compressed JSON in URL-safe Base64."""

import base64
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from symtom import storage
from symtom.errors import MAX_BYTES, SymToMError
from symtom.language.assumptions import Assumption
from symtom.language.sentences import EntityKind, Sentence
from symtom.reading.questions.context import Guesses
from symtom.reading.readers import Reading, read_plain
from symtom.reading.text import check_length
from symtom.saving import readings, terms
from symtom.saving.revisions import Line, check_lines, check_texts
from symtom.story import READERS
from symtom.trace import Trace
from symtom.ui import apart, link_limits
from symtom.ui.draft import OFFLINE_READERS, Draft
from symtom.ui.work import View

VERSION = 2
#: Proxies and mail programs cut longer URLs short.
LONGEST = 7_500
_DAMAGED = "This link is damaged: it may have been cut short when it was copied."
_FAULTS = (ValueError, TypeError, KeyError, AttributeError, RecursionError, zlib.error)


@dataclass(frozen=True)
class _Read:
    """A plain sentence is given as its text, and any other with the reading that it had."""

    sentences: list[str | dict[str, Any]]
    kinds: dict[str, EntityKind] = field(default_factory=dict)


@dataclass(frozen=True)
class _Linked:
    """`ids` are those of the sentences, unless they count up from 1."""

    story: _Read
    rules: str
    reader: str
    view: View
    title: str = ""
    ids: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()
    rewordings: _Read | None = None
    without: tuple[dict[str, Any], ...] = ()
    asked_as: dict[str, str] = field(default_factory=dict)
    rules_chosen: bool = False
    guesses: Guesses = field(default_factory=dict)


@dataclass(frozen=True)
class _Version1:
    """`reading` is a saved trace, given only where a language model read the story."""

    sentences: list[str]
    rules: str
    reader: str
    view: View
    title: str = ""
    lines: tuple[Line, ...] = ()
    reading: dict[str, Any] | None = None


_ADAPTER = TypeAdapter(_Linked)


def _packed(reading: Reading) -> _Read:
    kept = [replace(sentence, id=0, stages={}) for sentence in reading.sentences]
    plain = read_plain([sentence.text for sentence in kept]).sentences
    return _Read(
        [
            one.text if one == parsed and one.is_exact else readings.dump(one)
            for one, parsed in zip(kept, plain, strict=True)
        ],
        dict(reading.kinds),
    )


def encode(draft: Draft, view: View) -> str:
    told = draft.told
    ids = tuple(sentence.id for sentence in told.as_read[0])
    linked = _Linked(
        _packed(Reading(*told.as_read)),
        draft.rules,
        told.reader,
        view,
        told.title,
        () if ids == tuple(range(1, len(ids) + 1)) else ids,
        draft.lines if draft.is_edited else (),
        _packed(draft.rewordings) if draft.rewordings.sentences else None,
        tuple(map(terms.dump, draft.without)),
        dict(draft.asked_as),
        draft.rules_chosen,
        draft.trace.guesses_for([view.question], view.choices),
    )
    packed = zlib.compress(_ADAPTER.dump_json(linked, exclude_defaults=True))
    return f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _unpacked(given: _Read) -> Reading:
    check_length(len(given.sentences))
    kept = [None if isinstance(one, str) else readings.load(one) for one in given.sentences]
    texts = [one if isinstance(one, str) else one["text"] for one in given.sentences]
    check_texts(texts)

    def filled(fresh: Reading) -> list[Sentence]:
        return [own or other for own, other in zip(kept, fresh.sentences, strict=True)]

    sentences, kinds = filled(read_plain(texts)), given.kinds
    # What was plain to the link's author may not be to a later grammar.
    if not all(own or one.is_exact for own, one in zip(kept, sentences, strict=True)):
        link_limits.check_prose(texts)
        fresh = apart.read(texts, "auto")
        sentences, kinds = filled(fresh), dict(fresh.kinds) | kinds
    return Reading(sentences, kinds)


def _events(sentences: Iterable[str | dict[str, Any]]) -> int:
    read = (one for one in sentences if not isinstance(one, str))
    return sum(len(x) for one in read for x in (one.get("events", ()), *one.get("runners_up", ())))


def _draft(told: Trace, rules: str, lines: tuple[Line, ...]) -> Draft:
    lines = lines or Draft.of(told).lines
    check_lines(lines, len(told))
    return Draft(told, rules, lines)


def _from_version_1(data: bytes) -> tuple[Draft, View]:
    """It lists its sentences, so they keep their bounds, and with them their numbers and edits."""
    old = TypeAdapter(_Version1).validate_json(data)
    link_limits.check_view(old.view, {})
    link_limits.check_events(_events(old.reading["sentences"] if old.reading else ()), old.lines)
    if old.reading:
        told = storage.loads(json.dumps(old.reading))
    elif old.reader in OFFLINE_READERS:
        check_texts(old.sentences)
        check_length(len(old.sentences))
        if old.reader == "auto":
            link_limits.check_prose(old.sentences)
        reading = apart.read(old.sentences, old.reader)
        told = Trace(reading.sentences, reading.kinds, old.rules, old.reader, old.title)
    else:
        raise SymToMError(_DAMAGED)
    # A line had one reading, which was of its new words if it had any.
    lines = (replace(x, reading=None, text_reading=x.reading) if x.text else x for x in old.lines)
    return _draft(told, old.rules, tuple(lines)), old.view


def _from_version_2(data: bytes) -> tuple[Draft, View]:
    linked = _ADAPTER.validate_json(data)
    link_limits.check_view(linked.view, linked.asked_as)
    link_limits.check_guesses(linked.guesses)
    given = [*linked.story.sentences, *(linked.rewordings.sentences if linked.rewordings else ())]
    link_limits.check_events(_events(given) + len(linked.without), linked.lines)
    story = _unpacked(linked.story)
    ids = linked.ids or range(1, len(story.sentences) + 1)
    if linked.reader not in READERS or len(set(ids) - {0}) < len(ids):
        raise SymToMError(_DAMAGED)
    sentences = [replace(one, id=own) for one, own in zip(story.sentences, ids, strict=True)]
    told = Trace(sentences, story.kinds, linked.rules, linked.reader, linked.title)
    draft = replace(
        _draft(told, linked.rules, linked.lines),
        without=tuple(x for x in map(terms.load, linked.without) if isinstance(x, Assumption)),
        asked_as=linked.asked_as,
        rules_chosen=linked.rules_chosen,
        linked=_unpacked(linked.rewordings) if linked.rewordings else None,
    )
    return draft.with_guesses(linked.guesses), linked.view


def decode(token: str) -> tuple[Draft, View]:
    """The work behind a link. Opening one never calls a language model."""
    version, _, body = token.partition(".")
    try:
        if int(version) > VERSION:
            raise SymToMError("This link was made by a newer SymToM. Upgrade to open it.")
        packed = base64.urlsafe_b64decode(body + "==")
        data = zlib.decompressobj().decompress(packed, 8 * MAX_BYTES)
        draft, view = {1: _from_version_1, 2: _from_version_2}[int(version)](data)
    except _FAULTS as error:
        raise SymToMError(_DAMAGED) from error
    if not draft.known_rewordings:
        link_limits.check_prose(list(map(draft.text_of, draft.lines)))
    return draft, view
