"""Brings rows of version 1, whose stories were split differently, up to date."""

from collections.abc import Mapping
from typing import Any

from symtom.bench.items import Item
from symtom.errors import SymToMError
from symtom.reading.renumbering import from_version_1

#: What a row with corrections says of itself, since they depend on how its story is split.
ROW_HEADER = {"format": "symtom-row", "version": 2}


def migrated_row(item: Item, record: Mapping[str, Any]) -> Item:
    """A data set may have a `version` of its own, so any but ours counts as none, that is as 1."""
    version = record.get("version")
    if not item.corrections or str(version) == str(ROW_HEADER["version"]):
        return item
    if str(record.get("format")).startswith("symtom-") and version not in (None, 1):
        raise SymToMError("It was written by another version of SymToM.")
    corrections = from_version_1(item.story).corrections(item.corrections)
    return item.model_copy(update={"corrections": corrections})
