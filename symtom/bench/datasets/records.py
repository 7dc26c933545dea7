"""From a record with named fields, be it a JSON object or a row of a table, to an item."""

import ast
import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from symtom.bench.items import Item, Row, problem_in
from symtom.bench.migration import migrated_row
from symtom.bench.scoring import normalised
from symtom.controls import has_surrogate
from symtom.errors import SymToMError

Record = Mapping[str, Any]
#: Rewrites a published set's record with the fields of an `Item`.
Adapter = Callable[[Record], Record]

#: Other names for an item's fields. Its own name wins, then the earlier of these.
ALIASES = {
    "story": ("context", "passage", "narrative"),
    "answer": ("expected_answer", "correct_answer", "gold", "label", "target"),
    "choices": ("options",),
    "type": ("question_type",),
    "order": ("question_order",),
}
#: The field for each name, the best name last.
_NAMES = {
    other: name for name in Item.model_fields for other in reversed((name, *ALIASES.get(name, ())))
}


@lru_cache(maxsize=1_000)
def field_name(header: str) -> str:
    """A header or key, whatever its case and spacing."""
    return "_".join(header.lower().replace("-", " ").split())


def _is_blank(value: object) -> bool:
    """pandas writes NaN where there is no value."""
    return value is None or value != value or not str(value).strip()


def _text(value: Any) -> Any:
    """Spreadsheets and JSON turn some answers into numbers and truth values."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int | float) else value


def _texts(value: Any, separators: str) -> Any:
    """A list, or a cell that holds one: in brackets, or split by the first separator in it."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        try:
            value = ast.literal_eval(value.strip())
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            raise SymToMError(f"Cannot read the list {value[:40]!r}. Write it as a|b|c.") from None
    if isinstance(value, str):
        separator = next((s for s in separators if s in value), "\n")
        return [part for part in value.split(separator) if part.strip()]
    return [_text(part) for part in value] if isinstance(value, list) else value


def _corrections(cell: str) -> Any:
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        example = '{"3": "Ann leaves."}'
        raise SymToMError(f"Cannot read its corrections. Write them as {example}.") from None


def _item(record: Record) -> Item:
    if "asked_as_given" in record:  # In a result, `asked_as` is only what the program made of it.
        record = {**record, "asked_as": record["asked_as_given"]}
    fields = {
        name: record[found]
        for found, name in _NAMES.items()
        if found in record and not _is_blank(record[found])
    }
    if isinstance(story := fields.get("story"), list) and all(isinstance(s, str) for s in story):
        fields["story"] = "\n".join(story)
    for name in fields.keys() & {"answer", "type", "without"}:
        fields[name] = _text(fields[name])
    for name in fields.keys() & {"belief", "rules"}:
        fields[name] = str(fields[name]).strip().lower()
    for name in fields.keys() & {"choices", "accept", "tags", "without"}:
        fields[name] = _texts(fields[name], "|\n;" if name == "accept" else "|\n;,")
    if isinstance(fields.get("corrections"), str):
        fields["corrections"] = _corrections(fields["corrections"])
    item = Item.model_validate(fields)
    labelled = item.choices and item.answer
    if labelled and normalised(labelled) not in map(normalised, item.choices):
        raise SymToMError(f"Its answer, {labelled[:60]!r}, is not one of its choices.")
    return migrated_row(item, record)


def to_row(place: str, record: object, adapt: Adapter = dict) -> Row:
    """A record's item, or the reason why it has none."""
    if not isinstance(record, dict):
        return Row(place, problem="It is not an object with a story and a question.")
    if any(isinstance(v, str) and has_surrogate(v) for v in record.values()):
        return Row(place, problem="Some of its bytes are not text. Save the file as UTF-8.")
    try:
        return Row(place, _item(adapt({field_name(k): v for k, v in record.items()})))
    except (ValidationError, SymToMError) as error:
        return Row(place, problem=problem_in(error))
