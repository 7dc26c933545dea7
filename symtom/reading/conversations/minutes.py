"""The head of a meeting's minutes: who came, who did not, and the agenda."""

import re
from typing import NamedTuple

from symtom.reading.conversations.entries import Entry, Moved
from symtom.reading.conversations.names import is_name, listed
from symtom.reading.conversations.notices import notice
from symtom.reading.plain import is_plain
from symtom.reading.turns import turn

_ROLL = re.compile(
    r"(?i)[#* ]*(?:(?P<here>(?:(?:members|also|those|others) )?present|attendees|attending"
    r"|attendance|in attendance|participants)"
    r"|(?P<away>(?:members )?absent|apologies(?: for absence| received)?|regrets|excused"
    r"|not present)"
    r"|(?:vice[- ])?chair\w*(?: by)?|secretary|minutes(?: taken)?(?: by)?|(?:note|minute)[- ]?taker"
    r"|facilitator|guests?)\**:\** ?(?P<who>.*)"
)
_ITEM = re.compile(r"(?:[-*•]|\d\d?[.)]) ")
#: The roll is called within so many lines of the top.
_TOP = 40


class Head(NamedTuple):
    title: str
    entries: list[Entry]
    rest: list[str]


def _roll(lines: list[str], at: int) -> tuple[Moved | None, int]:
    """The people of a label, beside it or under it, and the line after them."""
    label, end = _ROLL.fullmatch(lines[at]), at + 1
    # "Chair: Welcome." is a speech.
    if not label or (lines[at].endswith(".") and not (label["here"] or label["away"])):
        return None, end
    items = [label["who"]]
    while not label["who"] and end < len(lines) and lines[end] and ":" not in lines[end]:
        items.append(_ITEM.sub("", lines[end], count=1))
        end += 1
    people = listed(re.sub(r" ?\([^()]*\)", "", ", ".join(items)).rstrip("."))
    if re.fullmatch(r"(?i)none|nil|n/a", "".join(people)):
        return Moved("listed", ()), end
    if people and all(one[0].isupper() and is_name(one) and one[-1] not in "?!" for one in people):
        return Moved("away" if label["away"] else "listed", people), end
    return None, at + 1


def _is_told(line: str) -> bool:
    if _ITEM.match(line):
        return line.endswith(tuple(".!?")) and len(line.split()) > 4
    is_sentence = line.count(" ") > 2 and is_plain(line)
    return line.endswith(tuple('.!?"”]')) or is_sentence or bool(notice(line))


def head(raw: list[str]) -> Head | None:
    """None unless a list of those present stands above all that is said or told."""
    lines = [" ".join(line.split()) for line in raw[:_TOP]]
    if not any(map(_ROLL.fullmatch, lines)):
        return None
    moves: list[Entry] = []
    title, at, start, is_called = "", 0, 0, False
    while at < len(lines):
        line = lines[at]
        moved, end = _roll(lines, at)
        if moved:
            label = _ROLL.fullmatch(line)
            is_called |= bool(label and label["here"] and moved.people[1:])
            moves += [moved] * bool(moved.people)
            start = end
        elif turn(line):
            # Without speeches, the agenda's items may be all that is told.
            start = at
            break
        elif _is_told(line):
            break
        elif not at:
            title = line.lstrip("# ")
        at = end
    return Head(title, moves, raw[start:]) if is_called else None
