"""From the entries of any form to the story's sentences."""

import re
from collections.abc import Sequence

from symtom.language import events as e
from symtom.reading.conversations.company import Company
from symtom.reading.conversations.cues import literal
from symtom.reading.conversations.directions import direct
from symtom.reading.conversations.entries import Entry, Mailed, Moved, Renamed, Said, Scene, Told
from symtom.reading.conversations.names import Roster, tidied
from symtom.reading.conversations.speaking import Speaking
from symtom.words import key

#: How far ahead to look for the entrance of someone who calls from off stage.
_SOON = 6


def _roster(entries: Sequence[Entry]) -> Roster:
    """Someone who changes their name keeps the first."""
    speakers: list[str] = []
    taken: set[tuple[str, ...]] = set()
    for entry in entries:
        if isinstance(entry, Renamed):
            taken.add(key(tidied(entry.new)))
        elif isinstance(entry, Said | Mailed) and key(tidied(entry.speaker)) not in taken:
            speakers.append(entry.speaker)
        elif isinstance(entry, Moved):
            speakers += [name for name in entry.people if key(tidied(name)) not in taken]
    return Roster(speakers)


class _Writer:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._company = Company(_roster(entries))
        self._lists: dict[str, list[str]] = {"listed": [], "billed": []}
        #: The breakout room of each person who is in one.
        self._rooms: dict[str, str] = {}

    def written(self) -> list[str]:
        company = self._company
        for at, entry in enumerate(self._entries):
            match entry:
                case Said():
                    self._say(entry, self._entries[at + 1 : at + 1 + _SOON])
                case Mailed():
                    self._mail(entry)
                case Moved():
                    self._move(entry)
                case Renamed(old, new):
                    company.roster.rename(old, new)
                case Scene(place):
                    company.scene(place)
                case Told(words, True):
                    direct(company, words)
                case Told(words):
                    company.narrate(company.roster.recased(words))
        return company.finished(**self._lists)

    def _say(self, said: Said, ahead: Sequence[Entry]) -> None:
        roster = self._company.roster
        speaker = roster.name(said.speaker)
        if (room := self._rooms.get(speaker)) and not said.to:
            said = said._replace(to=tuple(p for p, there in self._rooms.items() if there == room))
        told = (entry.words for entry in ahead if isinstance(entry, Told) and said.cue)
        comes = (words for words in told if re.search(r"(?i)\b(?:enters?|in|appears)\b", words))
        comes_later = any(speaker in roster.mentioned(words) for words in comes)
        words = literal(said.words) if said.typed else said.words
        Speaking(self._company, said._replace(words=words), comes_later).write()

    def _mail(self, mail: Mailed) -> None:
        def named(people: Sequence[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(self._company.roster.name(raw) for raw in people))

        sent = e.Turn(named([mail.speaker]), named(mail.others), message=True)
        copied = sent.but(blind=named(mail.blind), relay=named(mail.relay))
        self._company.say(copied.but(words=literal(mail.words)))

    def _move(self, move: Moved) -> None:
        company = self._company
        people = [company.roster.name(raw) for raw in move.people]
        if move.way in self._lists:
            self._lists[move.way] += people
            return
        people = people or list(self._rooms if move.way == "in" else ())
        for person in people:
            self._rooms.pop(person, None)
        self._rooms |= dict.fromkeys(people if move.room else (), move.room)
        if move.way == "in":
            company.enter(people)
        elif move.way == "out":
            company.leave(people)
        else:
            company.away(people)


def sentences(entries: Sequence[Entry]) -> list[str]:
    return _Writer(entries).written()
