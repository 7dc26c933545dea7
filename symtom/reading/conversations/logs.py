"""Logs with a message to a line: WhatsApp exports, IRC, Zoom's chat, and any with time stamps."""

import re
from collections import Counter
from typing import NamedTuple

from symtom.reading.conversations.cues import has_cue
from symtom.reading.conversations.entries import Conversation, Entry, Moved, Said, Told
from symtom.reading.conversations.messages import has_turns, message
from symtom.reading.conversations.names import (
    is_name,
    listed,
    may_be_name,
    refuse_namesakes,
    tidied,
)
from symtom.reading.conversations.notices import is_noise, notice
from symtom.reading.conversations.owner import YOU, with_owner
from symtom.reading.conversations.stamps import DATE, STAMP, evened, is_divider, narration, preamble
from symtom.reading.plain import is_plain
from symtom.reading.splitter import PERSONAL

_STAMPED = re.compile(
    rf"(?:[\[(]{DATE}[\])] )?(?:[\[(]{STAMP}[\])]:?|{STAMP}:?(?=\s))"
    r"(?:\s{0,9}[-–—|](?=\s))?\s*"
)
_WHATSAPP = re.compile(
    r"(?!\[\d{4}-\d\d-\d\d[ T]\d\d:\d\d\])"
    r"\[?\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\b[^\]\t]{4,24}(?:\]| [-–]) "
)
_NICK = r"[ @+%~&]?(?P<name>[^\s<>@/][^<>\s]{0,30}(?: [A-Z][\w.'-]{0,20})?)"
_WORDS = r"(?:\s+|$)(?P<words>.*)"
_PRIVATELY = r"(?: ?[(\[](?i:(?:direct|private) message|privately|private|dm)[)\]])?"
#: The layouts of a message. In the last ones, the name may be any label at all.
_MARKED = [
    re.compile(pattern)
    for pattern in (
        rf"<{_NICK} ?(?:->|→) ?(?P<to>[^<>]{{1,30}})>{_WORDS}",
        rf"<{_NICK}>\s+/(?:msg|query|w) (?P<to>\S+){_WORDS}",
        rf"<{_NICK}>{_WORDS}",
        rf"\[msg\((?P<to>[^()]{{1,30}})\)\]{_WORDS}",
        rf"(?:-> ?\*|>)(?P<to>[^\s*<>]{{1,30}})[*<]{_WORDS}",
        rf"\*(?P<name>[^\s*]{{1,30}})\*(?P<to>){_WORDS}",
        rf"\[(?P<name>[^\s()]{{1,30}})\([^()\s]{{1,80}}@[^()\s]{{1,80}}\)\](?P<to>){_WORDS}",
        r"From\s{1,3}(?P<name>[^:]{1,80}?)"
        rf"(?:\s{{1,3}}[Tt]o\s{{1,3}}(?P<to>[^:]{{1,80}}?){_PRIVATELY})?\s?:{_WORDS}",
    )
]
_LABELLED = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<name>[^:]{{1,60}}?) (?:->|→|to) (?P<to>[^:()]{{1,60}}?){_PRIVATELY} ?:{_WORDS}",
        r"(?P<name>[^:\t]{1,80}?)(?: [(\[](?P<cue>[^()\[\]]{1,200})[)\]])? ?[:：]"
        r"(?:\s+|$|(?=[^\W\d]))(?P<words>.*)",
        r"[@+%~&]?(?P<name>[^\s*<-]\S{0,30})(?:\t| \| )(?P<words>.*)",
    )
]
_EVERYONE = re.compile(r"(?i)every(?:one|body)\b.*|all(?: \w+)?|(?:hosts and )?panelists.*|#.*")
_SYSTEM = re.compile(r"(?:\*\*\*|-!-|-->|<--|--+|===|=!=|\*)\s")
#: On an iPhone, it sets what the app writes apart from what the sender does.
_APP_MARK = ": \u200e"


class _Line(NamedTuple):
    """A line with its stamp taken off, and the lines under it that have none."""

    text: str
    by_app: bool
    more: list[str]


def _records(lines: list[str], is_irc: bool) -> tuple[list[str], list[_Line], bool]:
    """The lines above the log, its own, and whether it is a WhatsApp export. In one of those,
    a line that starts with a mere time is more of a message."""
    above, records = list[str](), list[_Line]()
    stamped = [line for line in (evened(x).lstrip() for x in lines) if _STAMPED.match(line)]
    exported = 2 * sum(bool(_WHATSAPP.match(line)) for line in stamped) > len(stamped)
    for raw in lines:
        line = evened(raw)
        stamp = _STAMPED.match(line.lstrip() if is_irc or line.lstrip()[:1] == "[" else line)
        if stamp and (not exported or _WHATSAPP.match(line.lstrip())):
            records.append(_Line(stamp.string[stamp.end() :].rstrip(), _APP_MARK in raw[:150], []))
        elif is_irc and (_MARKED[2].match(line) or _SYSTEM.match(line.lstrip())):
            records.append(_Line(line.strip(), False, []))
        else:
            (records[-1].more if records else above).append(line)
    return above, records, exported


def _said(text: str, is_loose: bool) -> re.Match[str] | None:
    for layout in _MARKED:
        if found := layout.fullmatch(text):
            return found
    for layout in () if _SYSTEM.match(text) else _LABELLED:
        if found := layout.fullmatch(text):
            to = found.groupdict().get("to")
            fits = is_name(found["name"]) or (is_loose and not to and may_be_name(found["name"]))
            if fits and (not to or _EVERYONE.fullmatch(to) or all(map(is_name, listed(to)))):
                return found
    return None


def _speaker(said: re.Match[str]) -> str:
    return tidied(said.groupdict().get("name") or YOU).lower()


class _Log:
    def __init__(self, records: list[_Line], is_exported: bool) -> None:
        self._records, self._is_exported = records, is_exported
        labels = Counter(x.text.partition(": ")[0] for x in records if ": " in x.text)
        # Among people, or in an export, a label that recurs is somebody too.
        named, recurs = any(map(is_name, labels)), 1 < len(labels) < labels.total()
        self._said = [
            _said(text, named or recurs if is_exported else named and labels[label] > 2)
            for text, label in ((x.text, x.text.partition(": ")[0]) for x in records)
        ]
        self._speakers = set(map(_speaker, filter(None, self._said)))
        #: A group's notices come under its name, as the one about encryption does.
        self._groups = {
            found["name"]
            for found in self._said
            if found and found["words"].startswith("Messages and calls are")
        }
        self.owner = ""

    def _is_person(self, name: str) -> bool:
        known = tidied(name).lower() in self._speakers
        return (
            known
            or is_name(name)
            or (self._is_exported and name[0].isupper() and may_be_name(name))
        )

    def entries(self) -> list[Entry]:
        found: list[Entry] = []
        for record, said in zip(self._records, self._said, strict=True):
            told = self._notice(record, said)
            own = self._own_lines(record, said) if told is None and said else 0
            if told is None and said:
                told = [self._message(said, record.more[:own])]
            elif told is None:
                told = self._other(record.text)
            if "Irssi:" in record.text and not self.owner:  # It follows the owner's own join.
                self.owner = next((x.people[0] for x in found[-1:] if isinstance(x, Moved)), "")
            found += told + self._between(record.more[own:])
        return found

    def _notice(self, record: _Line, said: re.Match[str] | None) -> list[Entry] | None:
        text = record.text.replace("\t", " ")
        if said and said.re in _MARKED:
            return None
        if own := re.search(r"(?i)\byou(?: are|['’]re) now known as (\S+)", text * (not said)):
            self.owner = own[1]
            return []
        told = notice(text, self._is_person)
        if told is not None or (is_noise(text) and not (said and is_name(said["name"]))):
            return told or []
        if not said or not self._is_exported:
            return None
        told = notice(said["words"], self._is_person)
        moved = {tidied(name) for x in told or () if isinstance(x, Moved) for name in x.people}
        official = said["name"] in self._groups and (told is not None or is_noise(said["words"]))
        if official or tidied(said["name"]) in moved or (record.by_app and told is not None):
            return told or []
        return [] if record.by_app and is_noise(said["words"]) else None

    def _own_lines(self, record: _Line, said: re.Match[str]) -> int:
        """How many of the lines under a message are more of it, and not narration."""
        for at, line in enumerate(record.more):
            bare = line.strip()
            framed = bare[:1] + bare[-1:] in ("[]", "()") and notice(bare) is not None
            if framed or (bare and is_divider(bare) and not self._is_exported):
                return at
            if self._is_exported or not bare or line[0].isspace() or not (at or said["words"]):
                continue
            wrapped = not bare[0].isupper() and bare[0].isalnum()
            if is_noise(bare) or notice(bare) is not None or not (wrapped or PERSONAL.search(bare)):
                return at
        return len(record.more)

    def _message(self, said: re.Match[str], more: list[str]) -> Said:
        given = said.groupdict()
        to = given.get("to")
        readers = () if to is None or _EVERYONE.fullmatch(to) else listed(to) or (YOU,)
        if readers and said.re is _MARKED[-1]:
            readers = (to or "",)  # A comma there is part of one name.
        name, cue = given.get("name") or YOU, given.get("cue") or ""
        if cue and not has_cue(f"({cue})"):
            name, cue = f"{name} ({cue})" if cue[0].isupper() else name, ""
        sent = message(name, [said["words"], *more], readers, cue)
        scripted = not self._is_exported and said.re in _LABELLED and sent.words[:1] in "(["
        return sent._replace(typed=not scripted)

    def _other(self, text: str) -> list[Entry]:
        """An action, as in "* ann waves", or narration."""
        action = re.fullmatch(r"\*\s+(\S+) (.+)", text)
        if action and tidied(action[1]).lower() in self._speakers:
            return narration([f"{action[1][:1].upper()}{action[1][1:]} {action[2]}"])
        if (
            (self._is_exported and not is_plain(text))
            or _SYSTEM.match(text)
            or re.match(r"-\S+-\s", text)
        ):
            return []
        return self._between([text])

    def _between(self, lines: list[str]) -> list[Entry]:
        found: list[Entry] = []
        passage: list[str] = []
        for line in (" ".join(line.split()) for line in lines):
            told = (
                []
                if is_noise(line) or (line and is_divider(line))
                else notice(line, self._is_person)
            )
            if told is None and line[:1] + line[-1:] in ("[]", "()"):
                told = [Told(line[1:-1], True)] * any(map(str.isalpha, line))
            elif told is None and (said := _said(line, False)) and _speaker(said) in self._speakers:
                told = [self._message(said, [])]
            if told is None:
                passage.append(line)
            else:
                found += narration(passage) + told
                passage = []
        return found + narration(passage)


def read(lines: list[str]) -> Conversation | None:
    is_irc = sum(bool(_MARKED[2].match(line)) for line in lines) > 1
    above, records, is_exported = _records(lines, is_irc)
    loose = [*above, *(x for one in records for x in one.more if not x[:1].isspace())]
    is_script = not is_exported and sum(bool(_said(x, False)) for x in loose) > len(records) + 1
    if not records or is_script:
        return None
    log = _Log(records, is_exported)
    entries = log.entries()
    told = sum(isinstance(entry, Told) for entry in entries)
    logged = len(entries) - told
    if not has_turns(entries) or (logged < 2 and not is_exported) or 4 * logged < told:
        return None
    refuse_namesakes(entry.speaker for entry in entries if isinstance(entry, Said))
    title, opening = preamble(above)
    return Conversation(title, opening + with_owner(entries, log.owner))
