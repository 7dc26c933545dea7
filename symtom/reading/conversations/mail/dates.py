"""The order of mails, by dates in whatever spelling."""

import re
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.?m\b)?")
_NUMERIC = re.compile(r"(\d{1,4})[./-](\d\d?)[./-](\d{1,4})")


def moment(date: str, day_first: bool) -> datetime | None:
    """
    >>> moment("Monday, 4 March 2024 2:05 PM", True) == moment("03/04/24 14:05", False)
    True
    """
    date = date[:100].lower()
    clock = _CLOCK.search(date)
    hour, minute, second = (int(part or 0) for part in clock.groups()[:3]) if clock else (0, 0, 0)
    hour = hour % 12 + 12 * (clock[4] == "p") if clock and clock[4] else hour
    rest = _CLOCK.sub(" ", date)
    month = next((n for n, name in enumerate(_MONTHS, 1) if re.search(rf"\b{name}", rest)), 0)
    day, year = re.search(r"\b(\d\d?)(?!\d)", rest), re.search(r"\b\d{4}\b", rest)
    try:
        if month and re.search(r":\d\d [+-]\d{4}", date):
            zoned = parsedate_to_datetime(date)
            return zoned.replace(tzinfo=None) - (zoned.utcoffset() or timedelta())
        if numeric := _NUMERIC.search(rest):
            a, b, c = map(int, numeric.groups())
            on = (a, b, c) if a > 31 else (c % 2000 + 2000, *((b, a) if day_first else (a, b)))
        elif month and day:
            on = (int(year[0]) if year else 2000, month, int(day[1]))
        else:
            return None
        return datetime(on[0], on[1], on[2], hour, minute, second)
    except (ValueError, OverflowError):
        return None


def is_later(date: str, other: str) -> bool | None:
    """None where the dates do not settle it."""
    pairs = [(moment(date, way), moment(other, way)) for way in (True, False)]
    found = {one > two for one, two in pairs if one and two and one != two}
    return found.pop() if len(found) == 1 else None
