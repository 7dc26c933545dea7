"""Tables, in CSV or xlsx: the user's own, ExploreToM and BigToM."""

import csv
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from symtom.bench.cells import unguarded
from symtom.bench.datasets import published
from symtom.bench.datasets.dataset import Dataset
from symtom.bench.datasets.records import ALIASES, Adapter, Record, field_name, to_row
from symtom.bench.files import lines, opened
from symtom.bench.items import Item, Row
from symtom.bench.migration import ROW_HEADER
from symtom.errors import SymToMError

#: How far down a header may stand, under titles and notes.
_TOP = 20
_STORY_HEADERS = {"story", *ALIASES["story"], *published.STORY_COLUMNS.values()}
_BIGTOM = ["story", "question", "right", "wrong"]

csv.field_size_limit(2**31 - 1)  # A story that is too long is refused by name, later.


class Cells(NamedTuple):
    """A row of a table, or why it could not be split."""

    place: str
    cells: list[str]
    problem: str = ""


def _csv(path: Path, delimiter: str, encoding: str) -> Iterator[Cells]:
    reader = csv.reader(
        lines(path, encoding), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while True:
        first = reader.line_num + 1
        try:
            yield Cells(f"line {first}", [cell.strip() for cell in next(reader)])
        except StopIteration:
            return
        except csv.Error:
            end = reader.line_num
            place = f"line {first}" if end == first else f"lines {first} to {end}"
            yield Cells(place, [], "A quotation mark is not closed, or stands inside a cell.")


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def _sheets(path: Path) -> list[list[Cells]]:
    from openpyxl import load_workbook

    with opened(path) as stream:
        try:
            sheets = load_workbook(stream, read_only=True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs write a wrong size, which would cut rows.
            return [
                [
                    Cells(f"sheet {sheet.title}, row {number}", list(map(_cell, values)))
                    for number, values in enumerate(sheet.iter_rows(values_only=True), 1)
                ]
                for sheet in sheets
                if sheet.sheet_state == "visible"
            ]
        except Exception as error:  # A damaged workbook raises nearly anything.
            raise SymToMError(f"{path.name} is not an xlsx workbook, or is damaged.") from error


def _rows(table: Iterable[Cells], header: list[str], adapt: Adapter) -> Iterator[Row]:
    for place, cells, problem in table:
        if any(cells[len(header) :]):
            problem = "It has more cells than there are columns. Put quotes around its text."
        if problem:
            yield Row(place, problem=problem)
        elif any(cells) and list(map(field_name, cells)) != header:
            yield to_row(place, dict(zip(header, cells, strict=False)), adapt)


def _own(record: Record) -> Record:
    """A row of the user's own table, or of one that SymToM wrote and guarded the formulas of."""
    if record.get("format") != ROW_HEADER["format"]:
        return record
    return {name: unguarded(cell) for name, cell in record.items()}


def _table(path: Path, table: Iterator[Cells], kind: str, telling: str) -> Dataset | None:
    """The data set in a table, or None if it has no header and is not BigToM."""
    top = list(islice((row for row in table if any(row.cells) or row.problem), _TOP))
    for at, row in enumerate(top):
        header = list(map(field_name, row.cells))
        if "question" not in header or not _STORY_HEADERS & set(header):
            continue
        if twice := [name for name in Item.model_fields if header.count(name) > 1]:
            raise SymToMError(f"{path.name} has two columns named {twice[0]} ({row.place}).")
        body = chain(top[at + 1 :], table)
        tellings = {t: c for t, c in published.STORY_COLUMNS.items() if c in header}
        if not tellings:
            return Dataset(kind, _rows(body, header, _own))
        if telling and telling not in tellings:
            raise SymToMError(f"{path.name} has no column {published.STORY_COLUMNS[telling]}.")
        telling = telling or next(iter(tellings))
        adapt = partial(published.exploretom, column=tellings[telling])
        return Dataset(f"ExploreToM, {telling}", _rows(body, header, adapt), "everyday")
    if any(published.is_bigtom(row.cells) for row in top):
        name = path.parent.name if path.name.startswith("stories.") else path.name
        adapt = partial(published.bigtom, name=name.lower())
        return Dataset("BigToM", _rows(chain(top, table), _BIGTOM, adapt), "everyday")
    return None


def open_csv(path: Path, telling: str, encoding: str) -> Dataset | None:
    """The separator is the one under which the file has a header."""
    found = (_table(path, _csv(path, mark, encoding), "CSV", telling) for mark in ";,\t|")
    return next(filter(None, found), None)


def open_workbook(path: Path, telling: str) -> Dataset | None:
    """Every visible sheet that has a header."""
    found = [d for rows in _sheets(path) if (d := _table(path, iter(rows), "xlsx", telling))]
    return found[0]._replace(rows=chain.from_iterable(d.rows for d in found)) if found else None
