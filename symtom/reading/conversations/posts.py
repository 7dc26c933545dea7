"""Pastes in which a name and a time stand above each message: Slack, Discord, Teams and Zoom."""

import re
from collections import Counter
from typing import NamedTuple

from symtom.reading.conversations.entries import Conversation, Entry, Said
from symtom.reading.conversations.messages import has_turns, message
from symtom.reading.conversations.names import is_name, may_be_name, refuse_namesakes, tidied
from symtom.reading.conversations.notices import is_noise, notice
from symtom.reading.conversations.owner import with_owner
from symtom.reading.conversations.stamps import DATE, STAMP, evened, is_divider, preamble
from symtom.reading.splitter import PERSONAL
from symtom.reading.turns import turn

_WHEN = rf"(?:[\[(]{STAMP}[\])]|{STAMP})"
_TIMED = re.compile(rf"(?:[—–-] )?{_WHEN}(?: ?{DATE}(?: at)? {STAMP})?:?")
_HEADS = [
    re.compile(
        rf"(?P<name>[^:]{{1,80}}?)(?P<gap>\s{{0,9}}[—–·•|,-]\s{{1,9}}|\s{{1,40}}|(?=Today|Yesterday|\[)){_WHEN}:?"
    ),
    re.compile(rf"(?P<gap>\[){STAMP}\] ?(?P<name>[^:]{{1,80}})"),
]
_ADDRESSED = re.compile(r"(?:From )?(.+?) [Tt]o (.+?)(?: ?\((?i:direct message|privately)\))?")
_BADGE = re.compile(r"(?: ?(?::[\w+-]+:|\b(?:APP|BOT|OP)\b|Role icon, .*))+$")
_REACTION = re.compile(r"(?::[\w+-]+:|[^\w\s]{1,8}) ?(\d{0,3})")


class _Post(NamedTuple):
    name: str
    is_marked: bool
    lines: list[str]


def _label(name: str) -> str:
    return _BADGE.sub("", name[:120]).strip(" *")


def _head(line: str) -> re.Match[str] | None:
    found = (head.fullmatch(line) for head in _HEADS if len(line) < 160)
    return next(filter(None, found), None)


def _is_label(name: str, counts: Counter[str]) -> bool:
    to = _ADDRESSED.fullmatch(name)
    if to and is_name(to[1]) and (is_name(to[2]) or to[2].startswith("Everyone")):
        return True
    odd = (
        counts[name] > 1
        and may_be_name(name)
        and not re.search(r"(?i)\b(?:at|by|is|to|until)$", name)
    )
    return (
        bool(name)
        and not name.endswith((".", "?", "!")) * (" " not in name[-3:])
        and (is_name(name) or odd)
    )


def _posts(lines: list[str]) -> tuple[list[str], list[_Post]]:
    heads = list(map(_head, lines))
    timed = [len(line) < 120 and bool(_TIMED.fullmatch(line)) for line in lines]
    names = [
        _label(
            head["name"] if head and not timed[at] else line * (timed[at + 1 : at + 2] == [True])
        )
        for at, (line, head) in enumerate(zip(lines, heads, strict=True))
    ]
    counts = Counter(names)
    inline = any(head and _is_label(names[at], counts) for at, head in enumerate(heads))
    above, posts, skip = list[str](), list[_Post](), False
    for at, (line, head) in enumerate(zip(lines, heads, strict=True)):
        # Above a bare time, the last word of a message looks just like a name.
        begun = head or not posts or any(posts[-1].lines)
        full = (
            head
            or (
                not inline
                and not re.fullmatch(r"\[.*|\d\d?:\d\d", lines[at + 1] if names[at] else "")
            )
            or counts[names[at]] > 1
            or not posts
            or not lines[at - 1]
            or names[at].istitle()
            and not inline
            and (" " in names[at] or not any(re.search("(?i)[ap]m", x) for x in lines[:50]))
        )
        if skip:
            skip = False
        elif names[at] and begun and full and _is_label(names[at], counts):
            posts.append(_Post(names[at], not head or head["gap"] not in (" ", ", "), []))
            skip = not head
        elif timed[at] and posts:
            posts.append(posts[-1]._replace(lines=[]))
        else:
            (posts[-1].lines if posts else above).append(line)
    return above, posts


def _entries(post: _Post, speakers: set[str]) -> list[Entry]:
    to = _ADDRESSED.fullmatch(post.name) if not is_name(post.name) else None
    name, readers = (
        (to[1], (to[2],) * (not to[2].startswith("Everyone"))) if to else (post.name, ())
    )
    found: list[Entry] = []
    kept: list[str] = []
    for at, line in enumerate(post.lines):
        reaction = _REACTION.fullmatch(line) and any(kept)
        count = line.isdigit() and at and _REACTION.fullmatch(post.lines[at - 1])
        if not line or reaction or count or is_divider(line) and (any(kept) or len(line) > 12):
            continue
        told = _notice(line, name, not kept, speakers)
        if told is None:
            kept.append(line)
        else:
            found += [message(name, kept, readers)] * bool(kept) + told
            kept = []
    return found + [message(name, kept, readers)] * bool(kept)


def _notice(line: str, name: str, is_first: bool, speakers: set[str]) -> list[Entry] | None:
    """Slack puts "joined #general." under a name; others write it out, with or without a time."""
    head = _head(line)
    line = head["name"] if head else line
    if is_first and re.match(
        r"(?:has )?(?:joined|left) (?:#|the (?:channel|group))|was (?:added|removed)|set the channel",
        line,
    ):
        line = f"{tidied(name)} {line}"
        if along := re.search(
            r"(?:\. Also,|,? along with) (.+?)(?: joined| left)?(?: via invite)?\.?$", line
        ):
            told, verb = notice(line[: along.start()]), "left" if " left " in line else "joined"
            return (told or []) + (notice(f"{along[1]} {verb}") or [])
        return notice(line) or []
    official = re.search(
        r"(?i)#|\b(?:the (?:party|server|group|chat|meeting|call|channel|thread|conversation)|pizza)\b",
        line,
    )
    if head or (official and not is_first) or line[:1] in "→←[(":
        return [] if is_noise(line) else notice(line, lambda one: one in speakers or is_name(one))
    return None


def read(raw: list[str]) -> Conversation | None:
    above, posts = _posts([evened(line).strip() for line in raw])
    counts = Counter(post.name for post in posts)
    said = [line for post in posts for line in post.lines if line]
    if len(posts) < 2 or 2 * sum(bool(turn(line)) for line in [*above, *said]) > len(said):
        return None
    # Times and places head the parts of some stories: "Paris, 9:00".
    is_talk = any(PERSONAL.search(line) or "?" in line for line in said) and '"' not in "".join(
        said
    )
    recurs = len(counts) > 1 and max(counts.values()) > 1 and all(map(is_name, counts))
    short = sum(map(len, said)) < 200 * len(posts)
    if (
        not (all(post.is_marked for post in posts) and (is_talk or short))
        and not is_talk
        and not recurs
    ):
        return None
    entries = [entry for post in posts for entry in _entries(post, set(counts))]
    if not has_turns(entries):
        return None
    refuse_namesakes(entry.speaker for entry in entries if isinstance(entry, Said))
    title, opening = preamble(
        [head["name"] if (head := _head(line)) and notice(head["name"]) else line for line in above]
    )
    return Conversation(title, opening + with_owner(entries))
