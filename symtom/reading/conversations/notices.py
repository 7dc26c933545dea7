"""The lines that an app writes itself: who joins, leaves or changes name, and the rest."""

import re
from collections.abc import Callable

from symtom.reading.conversations.entries import Entry, Moved, Renamed, Way
from symtom.reading.conversations.names import is_name, listed

_WHO = r"(?P<who>[^:]{1,400}?)"
_BY = r"(?P<by>[^:]{1,60}?)"
_HAS = r"(?: (?:has|have|had|just))*"
_WAS = r" (?:was|were|(?:has|have) been|got|is)"
_VENUE = (
    r"(?:[#&][\w#.-]+|IRC|(?:(?:the|this|our) (?:\w+ )?)?(?:meeting|call|chat|channel|group|room"
    r"|conversation|session|server|thread|huddle|workspace|webinar|conference|party|community))"
)
_ROOM = (
    r"(?:the |a )?"
    r"(?P<room>(?:breakout|side)(?: room| session| group)?(?: [\w\"'-]+){0,2}?|room \w+)"
)
_WAITING = r"(?:the )?(?:waiting room|lobby)"
_MAIN = r"(?:the )?main (?:room|session|meeting|call)"
_SENT = r"(?:moved|sent|assigned|put|placed)"
#: Who comes or goes. The first that fits holds, so a waiting room is not taken for the venue.
_MOVES: list[tuple[Way | None, str]] = [
    ("out", rf"{_WHO}['’]s (?:connection|call|line){_HAS} (?:was lost|dropped|timed out)"),
    (None, rf"{_WHO}{_HAS} (?:joined|entered|is in|is waiting in) {_WAITING}"),
    ("out", rf"{_WHO}{_WAS} {_SENT} (?:back )?(?:to|in|into|on) (?:{_WAITING}|hold)"),
    ("out", rf"{_BY} {_SENT} {_WHO} (?:to|in|into) {_WAITING}"),
    ("out", rf"{_WHO}{_WAS} {_SENT} (?:to|into|in) {_ROOM}"),
    ("out", rf"{_WHO}{_HAS} (?:moved|went|gone|left) (?:to|into|for) {_ROOM}"),
    ("out", rf"{_WHO}{_HAS} (?:joined|entered) {_ROOM}"),
    ("out", rf"{_BY} {_SENT} {_WHO} (?:to|in|into) {_ROOM}"),
    ("in", rf"{_WHO}{_WAS} (?:{_SENT}|returned)(?: back)? to {_MAIN}"),
    ("in", rf"{_WHO}{_HAS} (?:returned|came|moved|is)(?: back)? (?:to|in) {_MAIN}"),
    ("in", rf"{_WHO}{_HAS} (?:left|returned from|(?:came|is) back from) (?:the )?breakout[\w ]*"),
    ("in", r"(?:all |the )*breakout rooms?(?: \w+)?? "
           r"(?:(?:have|has|were|was|are|been|now) )*(?:closed|ended)"),
    ("in", r"(?:everyone|everybody|all participants) (?:has |is )?(?:returned|back)[\w ]*"),
    ("in", rf"{_WHO}{_HAS} (?:re-?)?(?:joined|entered|connected)(?: to| back)?"
           rf"(?: {_VENUE}| {_MAIN})?"
           r"(?: (?:using|via|from|by) .{1,60}| again| late)?"),
    ("in", rf"{_WHO}{_HAS} (?:logged (?:in|on)|signed (?:in|on)|dialled in|dialed in|came online"
           rf"|is (?:now )?online|returned to {_VENUE}|is back(?: online)?)"),
    ("in", rf"{_WHO}{_WAS} (?:re-?)?(?:added|admitted|invited|let in)(?: back)?"
           rf"(?: (?:to|into|from) (?:{_VENUE}|{_WAITING}))?(?: by {_BY})?(?: to {_VENUE})?"),
    ("in", rf"{_WHO} (?:created|started) (?:{_VENUE}|(?:the )?group .{{1,120}})"),
    ("in", rf"{_BY}{_HAS} (?:re-?)?(?:added|admitted) {_WHO}(?: back)?"
           rf"(?: (?:to|from) (?:{_VENUE}|{_WAITING}))?"),
    ("in", rf"{_BY}{_HAS} invited {_WHO} to {_VENUE}"),
    ("in", rf"{_WHO} (?:just (?:showed up|landed)|(?:just slid|hopped) into the server)"),
    ("in", rf"welcome,? {_WHO}\. (?:we hope you brought pizza|say hi)"),
    ("out", rf"{_WHO}{_HAS} (?:left|quit|parted|exited|disconnected|dropped(?: off| out)?|hung up"
            r"|timed out|(?:logged|signed) (?:out|off)|lost (?:\w+ )?connection"
            rf"|(?:went|gone|is|is now) offline)(?: from| of)?(?: {_VENUE})?"),
    ("out", rf"{_WHO}{_WAS} (?:removed|kicked|banned|disconnected|dropped|ejected)(?: out)?"
            rf"(?: (?:from|of) {_VENUE})?(?: by {_BY})?(?: from {_VENUE})?"),
    ("out", rf"{_BY}{_HAS} (?:removed|kicked|banned) {_WHO}(?: from {_VENUE})?"),
    ("in", r"joins: (?P<who>\S+)"),
    ("out", r"(?:parts|quits): (?P<who>\S+)"),
    ("listed", r"(?:(?:participants|attendees|attending|present|members|in attendance)(?: \(\d+\))?"
               r"|(?:users|nicks)(?: on| in)? #\S+): ?(?P<who>.+)"),
    ("away", r"(?:absent|apologies|not present): ?(?P<who>.+)"),
]  # fmt: skip
_PATTERNS = [(way, re.compile(pattern, re.IGNORECASE)) for way, pattern in _MOVES]
#: Every one of those has one of these.
_KEYWORD = re.compile(
    r"(?i)join|enter|wait|lobby|hold|room|breakout|main|return|back|connect|logged|signed|dial|line"
    r"|add|admit|invit|let in|creat|start|just|hopped|welcome|left|quit|part|exit|drop|timed"
    r"|hung|remov|kick|ban|eject|attend|present|member|user|nick|absent|apolog"
)
_RENAMED = re.compile(
    r"(?i)([^:]{1,60}?) (?:is now known as|(?:has )?changed (?:their|his|her) (?:nick|name|nickname"
    r"|display name) to|(?:was )?renamed(?: \w+self)? to|changed to(?= \+)) ([^:]{1,60})"
)
_NOISE = re.compile(
    r"(?i)messages (?:and calls|to this \w+) are|log (?:opened|closed)|(?:begin|ending) logging"
    r"|session (?:start|close|ident|time)\w*:|day changed|now talking|topic (?:for|is|set)|irssi:"
    r"|mode[/ ]#|set by|your security code|disappearing messages|channel #"
    r"|(?:this |the )?(?:meeting|call|recording|transcription) (?:has |is )?"
    r"(?:started|ended|stopped|in progress|being recorded)\W*$"
    r"|[^:]{1,60}? (?:(?:changed|changes|set|sets|updated|deleted|cleared) (?:the |this |their )?"
    r"(?:group|subject|topic|channel|mode|settings|phone number)|pinned a message|is typing"
    r"|gives (?:voice|channel)|now an admin|is a contact|is now the host"
    r"|(?:started|stopped) (?:sharing|screen|recording|transcription)|turned \w+ disappearing"
    r"|(?:was |is |has )?(?:un)?muted\b|(?:raised|lowered) (?:their )?hand)"
)
_MARKS = "*-=!<>—–→←•_ \t"


def _bare(line: str) -> str:
    """Without the marks around it, and without hosts and reasons."""
    line = line.strip(_MARKS)
    if line[:1] + line[-1:] in ("[]", "()") and not re.search(r"[\])]", line[:-1]):
        line = line[1:-1]
    line = re.sub(r"(?i)^(?:system|server|notice|info): ", "", line)
    line = re.sub(r"(?<!:) (?:\([^()]*\)|\[[^\[\]]*\]|[(\[].*)", "", line)
    return re.sub(r"(?i)(?<!\bMr)(?<!\bDr)\. (?:also|tap)\b.*", "", line).strip(_MARKS + ".")


def is_noise(line: str) -> bool:
    return bool(_NOISE.match(line.strip(_MARKS + "[(")[:300]))


def notice(line: str, is_person: Callable[[str], bool] = is_name) -> list[Entry] | None:
    """What a system line tells, which may be nothing; None if it is no such line.

    >>> notice("*** bo (~bo@example.org) has quit (Ping timeout)")
    [Moved(way='out', people=('bo',), room='')]
    """
    line = _bare(line[:1_000])
    if (renamed := _RENAMED.fullmatch(line)) and is_person(renamed[1]):
        return [Renamed(renamed[1], renamed[2])]
    for way, pattern in _PATTERNS if _KEYWORD.search(line) else ():
        if not (found := pattern.fullmatch(line)):
            continue
        given = found.groupdict()
        who = given.get("who") or ""
        people = (
            tuple(re.findall(r"[\w-]+", who)) if "#" in line and way == "listed" else listed(who)
        )
        people = tuple(name for name in people if not re.fullmatch(r"\d+ others?", name))
        by = (
            ()
            if (given.get("by") or "the host").lower() in ("the host", "host")
            else (given["by"],)
        )
        if all(map(is_person, (*people, *by))) and (people or "who" not in given):
            room = re.sub(r"breakout|room|\W", "", (given.get("room") or "").lower())
            moved = [Moved(way, people, f"room {room}" * bool(given.get("room")))] if way else []
            return [Moved("listed", by)] * bool(by) + list[Entry](moved)
    return None
