"""Results as CSV, in which text stays text. It runs again as a data set, corrections and all."""

import csv
import io
from collections.abc import Sequence

from symtom.bench.cells import cell
from symtom.bench.migration import ROW_HEADER
from symtom.bench.results import Result

_FIELDS = (
    "id", "story", "question", "choices", "answer", "accept", "prediction", "verdict", "by",
    "asked_as", "type", "order", "belief", "tags", "rules", "corrections", "without",
    "asked_as_given", "chain", "step", "warnings", "conflicts", "file", "place",
)  # fmt: skip


def to_csv(results: Sequence[Result]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    methods = list(dict.fromkeys(method for result in results for method in result.outcomes))
    columns = [(m, part) for m in methods if methods[1:] for part in ("prediction", "verdict")]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(cell, [*_FIELDS, *(f"{m}: {part}" for m, part in columns), *ROW_HEADER]))
    for result in results:
        own = [getattr(result, name) for name in _FIELDS]
        outcomes = [getattr(result.outcomes.get(method), part, None) for method, part in columns]
        writer.writerow(map(cell, [*own, *outcomes, *ROW_HEADER.values()]))
    return text.getvalue().encode("utf-8-sig", "replace")
