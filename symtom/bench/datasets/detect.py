"""Recognises a data set's format by its contents, whatever the file is called."""

from itertools import islice
from pathlib import Path

from symtom.bench.datasets.dataset import Dataset
from symtom.bench.datasets.numbered import NUMBERED, open_numbered
from symtom.bench.datasets.objects import open_objects
from symtom.bench.datasets.tables import open_csv, open_workbook
from symtom.bench.files import lines, start_of
from symtom.errors import SymToMError


def _open_text(path: Path, telling: str) -> Dataset | None:
    start = list(islice(filter(str.strip, lines(path)), 20))
    if not start:
        raise SymToMError(f"{path.name} is empty.")
    if table := open_csv(path, telling):
        return table
    if start[0].lstrip().startswith("[") or any(line.lstrip()[0] == "{" for line in start):
        return open_objects(path, start)
    return open_numbered(path) if any(map(NUMBERED.match, start)) else None


def open_dataset(path: Path, telling: str = "") -> Dataset:
    """`telling` picks ExploreToM's "templates" (the default) or its "prose"."""
    signature = start_of(path)[:4]
    if signature in (b"\xd0\xcf\x11\xe0", b"%PDF", b"PAR1"):
        raise SymToMError(f"{path.name} is an xls, PDF or Parquet file. Save it as CSV or xlsx.")
    dataset = (open_workbook if signature == b"PK\x03\x04" else _open_text)(path, telling)
    if dataset is None:
        raise SymToMError(
            f"{path.name} is not a data set. A table needs the columns “story” and “question”, "
            "and JSON Lines those keys; ToMi, Hi-ToM, ExploreToM and BigToM are read as published."
        )
    return dataset
