"""JSON Lines, and JSON files that hold a list of questions, as Hi-ToM's do."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from symtom.bench.datasets.dataset import Dataset
from symtom.bench.datasets.published import hitom, is_hitom
from symtom.bench.datasets.records import to_row
from symtom.bench.files import lines
from symtom.bench.items import Row
from symtom.errors import SymToMError


def _parsed(text: str) -> object:
    """A JSON value, or the error that stands for one."""
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        return error


def _listed(value: object) -> list[object] | None:
    """The records of a whole document: a list, or an object's list under "data"."""
    value = value.get("data") if isinstance(value, dict) and "question" not in value else value
    return value if isinstance(value, list) else None


def _lines(path: Path, encoding: str) -> Iterator[tuple[str, object]]:
    for number, line in enumerate(lines(path, encoding), 1):
        if line.strip():
            yield f"line {number}", _parsed(line)


def _document(path: Path, encoding: str) -> Iterator[tuple[str, object]]:
    value = _parsed("".join(lines(path, encoding)))
    if isinstance(value, Exception):
        raise SymToMError(f"{path.name} is not valid JSON or JSON Lines: {value}.")
    for number, record in enumerate(_listed(value) or [value], 1):
        yield f"record {number}", record


def open_objects(path: Path, start: list[str], encoding: str) -> Dataset:
    """`start` is the file's first lines. In JSON Lines, some of them are whole records."""
    values = map(_parsed, start)
    by_line = any(isinstance(value, dict) and _listed(value) is None for value in values)
    in_list = re.search(r"^\[\s*\{|[\[{]$", start[0].strip())
    read = _lines if by_line and not in_list else _document
    known = is_hitom(next((r for _, r in read(path, encoding) if isinstance(r, dict)), None))
    rows = (
        Row(place, problem=f"It is not valid JSON: {getattr(record, 'msg', record)}.")
        if isinstance(record, Exception)
        else to_row(place, record, hitom if known else dict)
        for place, record in read(path, encoding)
    )
    if known:
        return Dataset("Hi-ToM", rows, "hitom")
    return Dataset("JSON Lines" if read is _lines else "JSON", rows)
