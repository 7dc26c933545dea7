"""Turns as `Name: words`, plays and screenplays."""

import re
from collections.abc import Iterator

from symtom.errors import MAX_SENTENCES
from symtom.reading.addressing import addressed
from symtom.reading.conversations import directions, minutes, radio
from symtom.reading.conversations.cues import has_cue
from symtom.reading.conversations.entries import (
    Conversation,
    Entry,
    Mailed,
    Moved,
    Said,
    Scene,
    Told,
)
from symtom.reading.conversations.layout import (
    BYLINE,
    CAST,
    HEADING,
    SLUG,
    TRANSITION,
    Layout,
    bracketed,
    is_capitals,
    is_formula,
)
from symtom.reading.conversations.names import is_name, listed
from symtom.reading.conversations.notices import notice
from symtom.reading.plain import is_plain
from symtom.reading.splitter import Splitter
from symtom.reading.turns import turn
from symtom.words import PRONOUNS, key

_TRAILING = re.compile(r"(?<=[.!?]) ((?:Exit|Exeunt)(?: (?:[A-Z][\w'’]*,?|and|all|but))*\.?)$")


class _Script:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._lines = layout, layout.lines
        self._is_play, self._is_talk = layout.is_play, len(layout.speeches) > 1
        self._has_directions = self._is_play or any(map(bracketed, self._lines))

    def under(self, head: minutes.Head) -> Conversation:
        return Conversation(head.title, [*head.entries, *self._entries(0)])

    def read(self) -> Conversation | None:
        title = self._title()
        entries = list(self._entries(1 if title else 0))
        differs = self._is_play or self._layout.is_unusual or any(map(self._is_rewritten, entries))
        has_turns = any(isinstance(entry, Said | Mailed) for entry in entries)
        return Conversation(title, entries) if differs and has_turns else None

    def _is_rewritten(self, entry: Entry) -> bool:
        if isinstance(entry, Said):
            shouted = self._is_talk and is_capitals(entry.speaker)
            return bool(entry.cue) or has_cue(entry.words) or shouted
        return entry.staged if isinstance(entry, Told) else isinstance(entry, Moved | Scene)

    def _title(self) -> str:
        first, second = self._lines[0], self._layout.line(1)
        taken = 0 in self._layout.speeches or turn(first) or CAST.fullmatch(first)
        if taken or len(self._lines) < 2 or self._special(first) is not None:
            return ""
        heads = self._is_play and first.isupper() and len(first.split()) <= 8
        if heads or Splitter().is_title(first, "" if self._is_play else second):
            return re.sub(r"(?i)^(?:#+ |title: ?)", "", first)
        return ""

    def _special(self, line: str) -> list[Entry] | None:
        """A line that is neither speech nor narration."""
        if slug := SLUG.fullmatch(line):
            place = re.split(r" [-–—]+ |[,.(]", slug[1].lower())[0].strip()
            return [Scene(re.sub(r"^\w+['’]s ", "", place))]
        if HEADING.match(line) and (self._is_play or (self._is_talk and "cene" in line.lower())):
            setting = directions.sentences(line)[1:]
            peopled = (x for x in setting if is_formula(x) or self._layout.names & set(key(x)))
            return [Scene(), *(Told(one, True) for one in peopled)]
        idle = (TRANSITION, directions.ENDING, BYLINE)
        if self._is_play and any(pattern.fullmatch(line) for pattern in idle):
            return []
        inner = bracketed(line)
        if self._may_be_a_notice(line) and (told := notice(line, self._is_person)) is not None:
            return told
        if (inner and self._is_talk) or (self._is_play and (inner or is_formula(line))):
            return [Told(one, True) for one in directions.sentences(inner or line)]
        return None

    def _may_be_a_notice(self, line: str) -> bool:
        """ "Bo left." is narration as it stands, but "Bo left the call." names no place."""
        return self._is_talk and (not is_plain(line) or " the " in line)

    def _is_person(self, name: str) -> bool:
        named = name.lower() in self._layout.names or name[0].isupper()
        return named and is_name(name) and name.lower() not in PRONOUNS

    def _entries(self, at: int) -> Iterator[Entry]:
        layout, lines, passage = self._layout, self._lines, list[str]()
        while at < len(lines):
            line, speech, end = lines[at], layout.speeches.get(at), at + 1
            found: list[Entry] | None = None
            if speech and (self._is_play or not turn(line)):
                end = layout.end_of_speech(at)
                found = [self._speech(speech, lines[at + 1 : end])]
            elif self._is_talk and (cast := CAST.fullmatch(line)):
                end, found = self._cast_list(at, cast[1])
            elif line and not speech:
                end = layout.end_of_direction(at)
                found = self._special(" ".join(lines[at:end]))
            if found is None:
                passage += lines[at:end]
            else:
                yield from self._passage(passage)
                yield from found
                passage = []
            at = end
        yield from self._passage(passage)

    def _passage(self, lines: list[str]) -> Iterator[Entry]:
        for sentence in Splitter().passage(lines):
            said = turn(sentence)
            yield self._turn(*said) if said else Told(sentence, self._is_play)

    def _turn(self, speaker: str, cue: str, words: str) -> Entry:
        if (sent := addressed(cue)).message:
            return Mailed(speaker, words, sent.others, sent.blind, sent.relay)
        return Said(speaker, words, cue, staged=self._has_directions)

    def _speech(self, speech: re.Match[str], more: list[str]) -> Entry:
        spoken = [speech["words"], *(line for line in more if not TRANSITION.fullmatch(line))]
        words = _TRAILING.sub(r" [\1]", " ".join(filter(None, spoken)))
        cues = (cue.strip(" _*") for cue in re.findall(r"[(\[]([^()\[\]]+)", speech["cues"]))
        return self._turn(speech["name"], "|".join(cues), words)

    def _cast_list(self, at: int, inline: str | None) -> tuple[int, list[Entry]]:
        line, end = self._layout.line, at + 1
        items = {x.lower(): x for x in listed(re.sub(r" ?\([^()]*\)", "", inline or ""))}
        end += not inline and not line(end)
        while not inline and line(end) and self._special(line(end)) is None:
            item = re.split(r" ?[,:(–—]| - |\.{2,}", line(end).lstrip("-*• "))[0].rstrip(".")
            if item.lower() in items:
                break
            items[item.lower()] = item
            end += 1
        people = tuple(item for item in items.values() if item[:1].isupper() and is_name(item))
        return end, [Moved("billed" if self._layout.is_directed else "listed", people)]


def read(lines: list[str]) -> Conversation | None:
    if not 0 < len(lines) <= 20 * MAX_SENTENCES:
        return None
    if head := minutes.head(lines):
        return _Script(Layout(head.rest)).under(head)
    layout = Layout(lines := radio.as_play(lines))
    return _Script(layout).read() if layout.speeches or any(map(turn, lines)) else None
