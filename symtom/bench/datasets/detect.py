"""Recognises a data set's format by its contents, whatever the file is called."""

from itertools import islice
from pathlib import Path

from symtom.bench.datasets.dataset import Dataset
from symtom.bench.datasets.numbered import NUMBERED, open_numbered
from symtom.bench.datasets.objects import open_objects
from symtom.bench.datasets.tables import open_csv, open_workbook
from symtom.bench.files import encoding_of, lines, start_of
from symtom.errors import SymToMError
from symtom.reading.encodings import Notify


def _open_text(path: Path, telling: str, encoding: str) -> Dataset | None:
    start = list(islice(filter(str.strip, lines(path, encoding)), 20))
    if not start:
        raise SymToMError(f"{path.name} is empty.")
    if table := open_csv(path, telling, encoding):
        return table
    if start[0].lstrip().startswith("[") or any(line.lstrip()[0] == "{" for line in start):
        return open_objects(path, start, encoding)
    return open_numbered(path, encoding) if any(map(NUMBERED.match, start)) else None


def open_dataset(
    path: Path, telling: str = "", encoding: str = "", notify: Notify | None = None
) -> Dataset:
    """`telling` picks ExploreToM's "templates" (the default) or its "prose".

    `encoding` is for a file that is not Unicode; without it, `notify` is told which was assumed.
    """
    signature = start_of(path)[:4]
    if signature in (b"\xd0\xcf\x11\xe0", b"%PDF", b"PAR1"):
        raise SymToMError(f"{path.name} is an xls, PDF or Parquet file. Save it as CSV or xlsx.")
    if signature == b"PK\x03\x04":
        dataset = open_workbook(path, telling)
    else:
        dataset = _open_text(path, telling, encoding_of(path, encoding, notify))
    if dataset is None:
        raise SymToMError(
            f"{path.name} is not a data set. A table needs the columns “story” and “question”, "
            "and JSON Lines those keys; ToMi, Hi-ToM, ExploreToM and BigToM are read as published."
        )
    return dataset
