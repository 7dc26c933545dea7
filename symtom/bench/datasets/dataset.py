"""What every reader of data sets gives."""

from collections.abc import Iterator
from typing import NamedTuple

from symtom.bench.items import Row


class Dataset(NamedTuple):
    """A file's format, its rows (read as they are needed), and the rule set that it assumes."""

    format: str
    rows: Iterator[Row]
    rules: str | None = None
