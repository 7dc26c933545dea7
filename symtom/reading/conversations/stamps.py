"""How dates and times are spelled in chats, and what surrounds the talk in them."""

import re

from symtom.reading.conversations.entries import Entry, Told
from symtom.reading.conversations.notices import is_noise, notice
from symtom.reading.plain import is_plain
from symtom.reading.splitter import Splitter

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
_CALENDAR = (
    rf"(?:\d{{1,4}}[./-] ?\d{{1,2}}[./-] ?\d{{1,4}}\.?|\d{{1,2}}/\d{{1,2}}"
    r"|\d{4}年\d\d?月\d\d?日"
    rf"|{_DAY}[ /-]{_MONTH}(?:,?[ /-]\d{{2,4}}(?![:.]\d))?|{_MONTH} {_DAY}(?:,? \d{{4}})?)"
)
DATE = rf"(?i:(?:{_WEEKDAY},? )?{_CALENDAR}|today|yesterday|(?:last )?{_WEEKDAY})"
TIME = (
    r"(?i:(?:[上下中]午|午[前後]|오[전후]|晚上|[ap]m)? ?"
    r"\d{1,2}[:.h]\d\d(?:[:.]\d\d)?(?:[.,]\d{1,6})?"
    r"(?: ?(?:[ap]\.? ?m\b\.?|uhr|vorm\.|nachm\.|in the \w+|at night))?"
    r"(?:z\b| ?(?:utc|gmt)\b)?(?: ?[+-]\d\d:?\d\d\b)?)"
)
_AT = r"(?:,? (?:(?:at|um|à|às|a las|klo?\.?|-) )?|T|,)"
STAMP = rf"(?:{DATE}{_AT}{TIME}|{TIME}(?:,? {DATE}(?=[\])]| -))?)"
_DIVIDER = re.compile(rf"[-–—=*\[( ]*{DATE}(?i: new)?[-–—=*\]) ]*")
_SPACES = str.maketrans("\u00a0\u202f\u2009", "   ")
#: Marks of writing direction, which phones put around names and numbers.
_DIRECTIONS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def evened(line: str) -> str:
    """A line with ordinary spaces, and no marks of direction."""
    return _DIRECTIONS.sub("", line.translate(_SPACES))


def is_divider(line: str) -> bool:
    """Whether a line only gives the day, or is only a rule."""
    return len(line) < 200 and bool(
        _DIVIDER.fullmatch(line) or re.fullmatch(r"[-–—=_* ]{3,}", line)
    )


def preamble(lines: list[str]) -> tuple[str, list[Entry]]:
    """The title above a conversation, and the narration and lists of people under that.
    Any other label there, such as its date, is left out."""
    title, entries, passage = "", list[Entry](), list[str]()
    for line in (" ".join(evened(line).split()) for line in lines):
        if is_noise(line) or is_divider(line) or re.match(r"(?i)(?:date|time|duration): ", line):
            continue
        heading = re.match(r"(?i)#+ |title: ?", line)
        is_told = is_plain(line) or re.search(r"[.!?][\"”]?$", line) or len(line.split()) > 10
        if (told := notice(line)) is not None:
            entries += told
        elif line and not title and not any(passage) and (heading or not is_told):
            title = line[heading.end() if heading else 0 :]
        elif is_told or not line or any(passage[-1:]):
            passage.append(line)
    return title, [*narration(passage), *entries]


def narration(lines: list[str]) -> list[Entry]:
    return [Told(one + "." * one[-1].isalnum()) for one in Splitter().passage(lines)]
