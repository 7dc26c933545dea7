"""Values as spreadsheet cells, written so that they read back as they were."""

import json
import re

#: What a spreadsheet would run as a formula, or what looks like a formula already guarded.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def guarded(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a cell as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def cell(value: object) -> str:
    """A list is split by bars, or is JSON where its items could be taken for separators."""
    if isinstance(value, tuple) and not any(re.search(r"[|\n;,\[]|^$", str(v)) for v in value):
        value = " | ".join(map(str, value))
    elif isinstance(value, tuple | dict):
        value = json.dumps(value, ensure_ascii=False) if value else ""
    return guarded("" if value is None else str(value))
