"""Places a clock time, a weekday or a date among the sentences that a story stamps with them."""

import calendar
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from symtom import values, words
from symtom.caching import cached_property
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import Sentence
from symtom.quantities import HALF_A_DAY, ORDINALS, quantity
from symtom.reading.mentions import tokens_of
from symtom.words import table

#: The words that lead to a time.
LEADS = table("at on by around about before after until till")
_BETWEEN = LEADS | table("in the that of hours hrs sharp , - – — :")
#: From the coarsest to the finest.
_SCALES = ("count", "date", "weekday", "part", "clock")
_MONTHS = [name.lower() for name in calendar.month_name]
_LONGEST_MONTH, _NEVER, _MOST_WORDS = 31, 10**6, 4
#: A stamp that is over this much of a cycle ahead is more likely a little way back.
_FLASHBACK = 0.8
_MILITARY = re.compile(r"([01]\d|2[0-3])([0-5]\d)|(0\d)[:.]([0-5]\d)")
#: A sentence that opens so is at some later time that it does not give.
_MOVES_ON = re.compile(
    r"(?i)\W*(?:\w+ ){0,3}(?:later|afterwards?|meanwhile|eventually|sometime|overnight)\b"
    r"|\W*(?:the )?(?:next|following) |\W*(?:after|during) "
)
_OUT_OF_TURN = table("had would shall due going plans planned will")


class Stamp(NamedTuple):
    """A `position` on a scale, which comes round again after a `cycle`."""

    position: int
    cycle: int


#: A time, by scale.
Moment = dict[str, Stamp]


class Placed(NamedTuple):
    """The sentences that are stamped with a time; or, if it is not `exact`, that lead up to it."""

    first: int
    last: int
    exact: bool = True


def _clock(text: str) -> Stamp | None:
    if figures := _MILITARY.fullmatch(text):
        hours, minutes = map(int, filter(None, figures.groups()))
        return Stamp(hours * 60 + minutes, 2 * HALF_A_DAY)
    if off := re.fullmatch(r"(five|ten|twenty|twenty-five|\d\d?) (past|to) (.+)", text):
        by, hour = quantity(p.Value(off[1], "amount")), _clock(off[3])
        sign = 1 if off[2] == "past" else -1
        return by and hour and hour._replace(position=hour.position + sign * int(by.number))
    value = values.known_value(f"at {text}")
    time = quantity(value) if value and value.kind == "time" else None
    if not time or re.search(r"\d{3}", text):
        return None
    position = int(time.number) + HALF_A_DAY * (time.unit == "pm")
    return Stamp(position, HALF_A_DAY * (2 if time.unit else 1))


@lru_cache(maxsize=5_000)
def _stamp(text: str) -> tuple[str, Stamp] | None:
    for scale, names in (("weekday", values.WEEKDAYS), ("part", values.PARTS_OF_DAY)):
        if text in names:
            return scale, Stamp(names.index(text), len(names))
    if re.match("day ", text) and (count := quantity(p.Value(text, "amount"))):
        return ("count", Stamp(int(count.number), _NEVER)) if count.unit == "day" else None
    value = values.known_value(text)
    if value and value.kind == "day" and (date := quantity(value)):
        if date.unit not in _MONTHS[1:]:
            return "date", Stamp(int(date.number), _LONGEST_MONTH)
        days = _MONTHS.index(date.unit) * _LONGEST_MONTH + int(date.number)
        return "date", Stamp(days, 12 * _LONGEST_MONTH)
    return ("clock", clock) if (clock := _clock(text)) else None


def _is_a_count(said: str, before: str, after: str) -> bool:
    """A bare number is an hour in "at two", but not in "two left" or "at two tables"."""
    counted = after == "of" or (
        after.isalpha() and after.islower() and after not in words.FUNCTION_WORDS | _BETWEEN
    )
    if _MILITARY.fullmatch(said):
        return before == "in"
    if said.rpartition(" ")[2] in ORDINALS:
        return counted and after != "of"
    bare = re.fullmatch(r"[\w-]+", said) and values.is_number(p.Value(said))
    return bool(bare and (counted or before not in LEADS - {"on"}))


def leading(tokens: Sequence[str]) -> tuple[Moment, int]:
    """The time that some words open with, and how many of them it takes."""
    said, found, at, taken = [token.lower() for token in tokens[:20]], Moment(), 0, 0
    while at < len(said):
        ends = range(min(len(said), at + _MOST_WORDS), at, -1)
        end = next((end for end in ends if _stamp(" ".join(said[at:end]))), 0)
        text, after = " ".join(said[at:end]), "".join(tokens[end : end + 1])
        before = said[at - 1] if at else ""
        if (stamp := _stamp(text)) and after != "'s" and not _is_a_count(text, before, after):
            found.setdefault(*stamp)
            at = taken = end + (after in ("hours", "hrs", "sharp"))
        elif said[at] in _BETWEEN and (said[at] != "," or found):
            at += 1
        else:
            break
    return (found if found.keys() - {"part"} or taken > 1 else {}), taken


def moments(tokens: Sequence[str]) -> Iterator[tuple[Moment, int, int]]:
    """Each day or clock time that a preposition leads to, with its start and its end."""
    end = 0
    for at, token in enumerate(tokens):
        if at >= end and token.lower() in LEADS:
            found, taken = leading(tokens[at:])
            if found.keys() - {"part"}:
                end = at + taken
                yield found, at, end


def _stamped(sentence: Sentence) -> Moment:
    """When it happens, as against any time that it speaks of."""
    tokens = tokens_of(re.sub(r"^\W*(\d\d:\d\d)\W+", r"\1 , ", sentence.text))
    found, taken = leading(tokens)
    if found and not words.BE & set(tokens[taken : taken + 1]):
        return found
    parts = (part for event in sentence.events for part in event.terms())
    spoken = any(
        isinstance(x, e.Tell | p.Thinks | p.Wants)
        or getattr(vars(x).get("value"), "kind", "") in ("time", "day", "amount")
        for x in parts
    )
    if spoken or _OUT_OF_TURN & set(tokens):
        return {}
    done = (
        one
        for one, at, _ in moments(tokens)
        if tokens[at] in ("at", "on") and words.BE.isdisjoint(tokens[max(0, at - 2) : at])
    )
    return next(done, {})


class Stamps:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences

    @cached_property
    def _moments(self) -> list[Moment]:
        return list(map(_stamped, self._sentences))

    def placed(self, moment: Moment) -> Placed | None:
        """Each scale narrows what the one before it left. A part of a day need not be placed, nor
        a weekday beside its date."""
        span, found = Placed(1, len(self._sentences)), None
        for scale in filter(moment.__contains__, _SCALES):
            if span.exact and (narrower := self._within(span, scale, moment[scale])):
                span = found = narrower
            elif (span.exact and scale == "clock") or (scale == "weekday" and not found):
                return None
        return found

    def _within(self, span: Placed, scale: str, wanted: Stamp) -> Placed | None:
        numbers = range(span.first, span.last + 1)
        stamps = {n: self._moments[n - 1][scale] for n in numbers if scale in self._moments[n - 1]}
        if not stamps:
            return None
        # Time runs on, so each stamp is the first such time since the one before.
        starts: dict[int, int] = {}
        time = next(iter(stamps.values())).position
        for number, stamp in stamps.items():
            step = (stamp.position - time) % stamp.cycle
            if stamp.position < time % stamp.cycle and step > _FLASHBACK * stamp.cycle:
                return None
            time += step
            starts.setdefault(time, number)
        cycle = min(wanted.cycle, max(stamp.cycle for stamp in stamps.values()))
        # After the last stamp come the times that are nearer to it than to the first.
        beyond = time + (min(starts) - time - 1) % cycle // 2 + 1
        fitting = []
        for (time, first), (until, end) in pairwise([*starts.items(), (beyond, span.last + 1)]):
            if (ahead := (wanted.position - time) % cycle) < until - time:
                last = next((n for n in range(first + 1, end) if self._moves_on(n, scale)), end)
                fitting.append((ahead == 0, Placed(first, last - 1, ahead == 0), last == end))
        best = [one for one in fitting if one[0]] or fitting
        return best[0][1] if len(best) == 1 and (best[0][0] or best[0][2]) else None

    def _moves_on(self, number: int, scale: str) -> bool:
        """Whether a sentence leaves the stamp before it behind. A day has room for "later"."""
        text, moment = self._sentences[number - 1].text, self._moments[number - 1]
        if scale in moment:
            return False
        if scale in ("part", "clock"):
            return bool(_MOVES_ON.match(text) or moment.keys() - {"clock", "part"})
        return bool(
            re.match(
                r"(?i)\W*(?:(?:the )?(?:next|following) |(?:\w+ ){1,2}(?:day|week)s? later)", text
            )
        )
