"""Terms to JSON values and back. Each is an object with its `type` and the fields it sets."""

from dataclasses import MISSING, fields
from functools import cache
from typing import Any, get_type_hints

from symtom.language import assumptions, events, propositions
from symtom.language.terms import Term

TYPES: dict[str, type[Term]] = {
    name: kind
    for module in (events, propositions, assumptions)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, Term) and kind.__module__ == module.__name__
}


def dump(term: Term) -> dict[str, Any]:
    record: dict[str, Any] = {"type": type(term).__name__}
    for field in fields(term):
        value = getattr(term, field.name)
        if field.default is MISSING or value != field.default:
            record[field.name] = dump(value) if isinstance(value, Term) else value
    return record


@cache
def _hints(name: str) -> dict[str, Any]:
    return get_type_hints(TYPES[name])


@cache
def _checker(hint: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(hint)


def load(record: Any) -> Term:
    """Raises `ValueError`, `TypeError` or `KeyError` for anything that `dump` would not write."""
    given = dict(record)
    kind, hints = TYPES[given["type"]], _hints(given.pop("type"))
    for name, value in given.items():
        if isinstance(value, dict):
            given[name] = load(value)
            if not isinstance(given[name], hints[name]):
                raise TypeError(name)
        else:
            given[name] = _checker(hints[name]).validate_python(value)
    return kind(**given)
