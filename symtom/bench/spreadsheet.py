"""Results as CSV, in which text stays text."""

import csv
import io
from collections.abc import Sequence

from symtom.bench.results import Result

_FIELDS = (
    "id", "story", "question", "choices", "answer", "accept", "prediction", "verdict", "type",
    "order", "belief", "tags", "rules", "chain", "step", "warnings", "conflicts", "file", "place",
)  # fmt: skip
_FORMULA_STARTS = ("=", "+", "-", "@")


def _cell(value: object) -> str:
    """A leading apostrophe keeps a spreadsheet from running a cell as a formula."""
    text = " | ".join(value) if isinstance(value, tuple) else "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def to_csv(results: Sequence[Result]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    methods = list(dict.fromkeys(method for result in results for method in result.outcomes))
    columns = [(m, part) for m in methods if methods[1:] for part in ("prediction", "verdict")]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, [*_FIELDS, *(f"{method}: {part}" for method, part in columns)]))
    for result in results:
        outcomes = [getattr(result.outcomes.get(method), part, None) for method, part in columns]
        writer.writerow(map(_cell, [*(getattr(result, name) for name in _FIELDS), *outcomes]))
    return text.getvalue().encode("utf-8-sig", "replace")
