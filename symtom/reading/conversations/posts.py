"""Pastes in which a name and a time stand above each message: Slack, Discord, Teams and Zoom."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from symtom.reading.conversations.entries import Conversation, Entry, Said
from symtom.reading.conversations.messages import has_turns, message
from symtom.reading.conversations.names import (
    is_name,
    listed,
    may_be_name,
    refuse_namesakes,
    tidied,
)
from symtom.reading.conversations.notices import is_noise, notice
from symtom.reading.conversations.owner import with_owner
from symtom.reading.conversations.stamps import STAMP, evened, is_divider, preamble
from symtom.reading.splitter import PERSONAL
from symtom.reading.turns import turn
from symtom.words import FUNCTION_WORDS

_WHEN = rf"(?:[\[(]{STAMP}[\])]|{STAMP})"
#: Discord may give a time twice over, once for screen readers.
_TIMED = re.compile(rf"(?:[—–-] )?{_WHEN}(?: ?{STAMP})?:?")
_GAP = r"(?P<gap>\s{0,9}[—–·•|,-]\s{1,9}|\s{1,40}|(?=Today|Yesterday|\[))"
_HEADS = [
    re.compile(rf"(?P<name>[^:]{{1,80}}?){_GAP}{_WHEN}:?"),
    re.compile(rf"(?P<gap>\[){STAMP}\] ?(?P<name>[^:]{{1,80}})"),
]
_ADDRESSED = re.compile(r"(?:From )?(.+?) [Tt]o (.+?)(?: ?\((?i:direct message|privately)\))?")
_BADGE = re.compile(r":[a-z+][\w+-]{0,40}:|(?<=\w) ?(?:APP|BOT)\b|Role icon, .*?(?= —|$)")
_REACTION = re.compile(
    r"(?::[\w+-]+:|[^\w\s]{1,8}) ?\d{0,3}|(?:(?:like|heart|laugh|surprised|sad|angry) \d{1,3} ?)+"
)
_PRIVATE = re.compile(
    r"(?i)\W{0,9}(?:(?:group )?dms?|(?:direct|private) (?:messages?|chat|conversation))"
    r"(?: between|:| [-–—]) (.{1,200}?)\W{0,9}"
)
_CHANNEL = re.compile(r"(?i)\W{0,9}(?:(?:back )?in )?# ?[\w-]+\W{0,9}")
#: Slack gives these as if the person had written them.
_OWN_NOTICE = re.compile(
    r"(?:has )?(?:joined|left) (?:#|the (?:channel|group)|[a-z][\w-]*-[\w-]+\b)"
    r"|was (?:added to|removed from) |(?:set|cleared|renamed) the channel"
)
_ALONG = re.compile(r"(?:\. Also,|,? along with) (.+?)(?: joined| left)?(?: via invite)?\.?$")
_OFFICIAL = re.compile(
    r"(?i)^[→←\[(]|#|\bthe (?:party|server|group|chat|meeting|call|channel|thread|conversation)\b"
    r"|\bpizza\.$|\btranscription$"
)


class _Post(NamedTuple):
    name: str
    #: Whether its heading is set out as only an app would.
    is_marked: bool
    lines: list[str]
    #: Those in the private chat that it belongs to.
    among: tuple[str, ...] = ()


def _head(line: str) -> re.Match[str] | None:
    if len(line) > 160 or not re.search(r"\d:\d\d", line) or _TIMED.fullmatch(line):
        return None
    return next(filter(None, (head.fullmatch(_BADGE.sub("", line)) for head in _HEADS)), None)


def _is_label(name: str, counts: Counter[str]) -> bool:
    if not name or name.endswith(("?", "!")) or re.search(r"[a-z]{3}\.$", name):
        return False
    if (to := _ADDRESSED.fullmatch(name)) and is_name(to[1]):
        return is_name(to[2]) or to[2].startswith("Everyone")
    wordy = name.split()[-1] in FUNCTION_WORDS or notice(name) is not None
    return is_name(name) or (counts[name] > 1 and may_be_name(name) and not wordy)


def _headings(lines: list[str], timed: list[bool]) -> dict[int, _Post]:
    """By line, each name with a time after it; failing those, each with a time under it."""
    found = {
        at: _Post(head["name"].strip(" *"), head["gap"] not in (" ", ", ") or head[0][0] == "[", [])
        for at, head in enumerate(map(_head, lines))
        if head
    }
    counts = Counter(post.name for post in found.values())
    found = {at: post for at, post in found.items() if _is_label(post.name, counts)}
    marked = {at: post for at, post in found.items() if post.is_marked}
    if len(found) > 1:  # Among marked ones, "Lunch 12:30" is a message.
        named = {post.name for post in marked.values()}
        return {at: x for at, x in found.items() if x.name in named} if len(marked) > 1 else found
    above = [at for at in range(len(lines) - 1) if timed[at + 1] and not (at and timed[at - 1])]
    # Where first times have "AM" or a date, a bare one only marks a further message.
    above = [at for at in above if not re.fullmatch(r"\[.*|\d\d?:\d\d", lines[at + 1])] or above
    names = {at: _BADGE.sub("", lines[at][:160]).strip(" *") for at in above}
    counts = Counter(names.values())
    return {at: _Post(name, True, []) for at, name in names.items() if _is_label(name, counts)}


def _posts(lines: list[str]) -> tuple[list[str], list[_Post]]:
    timed = [len(line) < 120 and bool(_TIMED.fullmatch(line)) for line in lines]
    headings, above, posts = _headings(lines, timed), list[str](), list[_Post]()
    for at, line in enumerate(lines):
        if at in headings:
            posts.append(headings[at])
        elif not timed[at] or not posts:
            (posts[-1].lines if posts else above).append(line)
        elif any(posts[-1].lines):
            posts.append(posts[-1]._replace(lines=[]))
        elif not (at - 1 in headings and not _head(lines[at - 1])):  # The message is a time.
            posts[-1].lines.append(line)
    return above, posts


def _sectioned(posts: list[_Post]) -> Iterator[_Post]:
    """A paste may go on from a channel to a private chat, under a line that says whose it is."""
    among: tuple[str, ...] = ()
    for post in posts:
        lines = list(filter(None, post.lines))
        last = lines[-1] if lines[1:] else ""
        private = _PRIVATE.fullmatch(last)
        people = listed(private[1]) if private else ()
        turns = (people[1:] and all(map(is_name, people))) or (among and _CHANNEL.fullmatch(last))
        yield post._replace(lines=lines[:-1] if turns else lines, among=among)
        among = people if turns else among


def _own_notice(line: str, name: str) -> list[Entry]:
    line = re.sub(r"^(joined|left) (?=\w+-)", r"\1 #", line)
    along = _ALONG.search(line[:500])
    told = notice(f"{tidied(name)} {line[: along.start() if along else None]}") or []
    verb = "left" if line.startswith("left") else "joined"
    return told + ((notice(f"{along[1]} {verb}") or []) if along else [])


def _notice(line: str, speakers: Counter[str]) -> list[Entry] | None:
    head = _head(line)
    if not head and not _OFFICIAL.search(line):
        return None
    line = head["name"] if head else line
    return [] if is_noise(line) else notice(line, lambda one: one in speakers or is_name(one))


def _entries(post: _Post, speakers: Counter[str]) -> list[Entry]:
    to = _ADDRESSED.fullmatch(post.name) if not is_name(post.name) else None
    name, named = (to[1], [to[2]]) if to else (post.name, list(post.among))
    readers = tuple(reader for reader in named if not reader.startswith("Everyone"))
    lines = list(filter(None, post.lines))
    lines = lines[: -1 if lines[1:] and is_divider(lines[-1]) else None]
    found: list[Entry] = []
    kept: list[str] = []
    for at, line in enumerate(lines):
        if at and _REACTION.fullmatch(lines[at - 1] if line.isdigit() else line):
            continue
        if line == "Edited" and lines[1:]:
            continue
        own = _own_notice(line, name) if _OWN_NOTICE.match(line) else None
        told = _notice(line, speakers) if own is None and (at or _head(line)) else own
        if told is None:
            kept.append(line)
        else:
            found += [message(name, kept, readers)] * bool(kept) + told
            kept = []
    return found + [message(name, kept, readers)] * bool(kept)


def _is_talk(posts: list[_Post], above: list[str]) -> bool:
    """Places and times also head the parts of some stories: "Paris, 9:00"."""
    said = [line for post in posts for line in post.lines if line]
    if len(posts) < 2 or 2 * sum(bool(turn(line)) for line in [*above, *said]) > len(said):
        return False
    names = {post.name for post in posts}
    personal = any(PERSONAL.search(line) or "?" in line for line in said)
    unquoted = not any('"' in line or "“" in line for line in said)
    recurs = 1 < len(names) < len(posts)
    return all(post.is_marked for post in posts) or personal + unquoted + recurs > 1


def read(raw: list[str]) -> Conversation | None:
    above, posts = _posts([evened(line).strip() for line in raw])
    if not _is_talk(posts, above):
        return None
    speakers = Counter(post.name for post in posts)
    entries = [entry for post in _sectioned(posts) for entry in _entries(post, speakers)]
    if not has_turns(entries):
        return None
    refuse_namesakes(entry.speaker for entry in entries if isinstance(entry, Said))
    title, opening = preamble([head["name"] if (head := _head(x)) else x for x in above])
    return Conversation(title, with_owner(opening + entries))
