"""Sentences as they were read, to JSON values and back."""

from dataclasses import fields, replace
from functools import cache
from typing import Any

from symtom.language.events import Event
from symtom.language.sentences import Sentence
from symtom.phrasing.sentences import is_complete
from symtom.saving import terms

_BLANK = Sentence("")


class IncompleteError(ValueError):
    """An event lacks a part."""


def dump(sentence: Sentence) -> dict[str, Any]:
    """Its text, and the fields that are not as usual. A reader's `stages` are left out."""
    given = ((one.name, getattr(sentence, one.name)) for one in fields(sentence))
    record = {name: value for name, value in given if value != getattr(_BLANK, name)}
    record.pop("stages", None)
    if sentence.runners_up:
        record["runners_up"] = [list(map(terms.dump, events)) for events in sentence.runners_up]
    return record | {"events": list(map(terms.dump, sentence.events))}


@cache
def _checker() -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(Sentence)


def _events(records: list[Any]) -> tuple[Event, ...]:
    loaded = list(map(terms.load, records))
    events = tuple(one for one in loaded if isinstance(one, Event) and is_complete(one))
    if len(events) < len(loaded):
        raise IncompleteError
    return events


def load(record: dict[str, Any]) -> Sentence:
    """Raises `ValueError`, `TypeError` or `KeyError` for anything that `dump` would not write."""
    events, runners_up = _events(record["events"]), map(_events, record.get("runners_up", ()))
    bare: Sentence = _checker().validate_python(record | {"events": (), "runners_up": ()})
    return replace(bare, events=events, runners_up=tuple(runners_up))
