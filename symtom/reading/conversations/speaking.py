"""Writes a turn, cut wherever a cue changes who hears it or has someone do something."""

import re

from symtom.language import events as e
from symtom.phrasing import capitalised, the
from symtom.reading.conversations import cues, directions
from symtom.reading.conversations.company import Company
from symtom.reading.conversations.entries import Said
from symtom.reading.conversations.moves import Way, move_in
from symtom.reading.plain import is_plain, parse
from symtom.reading.turns import turn

_OF_OTHERS = re.compile(r"(?i)(?:they|all|the|an?|every\w+) ")
_REMOTE = re.compile(r"(?i)\([^()]{0,30}\b(?:phone|filtered|radio|speaker|intercom)")


class Speaking:
    """`comes_later` tells that the speaker is about to come in, and so is not here yet."""

    def __init__(self, company: Company, said: Said, comes_later: bool) -> None:
        self._company, self._said, self._comes_later = company, said, comes_later
        self._speaker = speaker = company.roster.name(said.speaker)
        company.speaker = company.subject = speaker
        to = tuple(name for name in map(company.roster.name, said.to) if name != speaker)
        self._heard = e.Turn(others=to, manner="private" if said.to else "")
        #: The words not yet written, and the cues before them that only say how they are said.
        self._words: list[str] = []
        self._notes: list[str] = []
        #: All hear the last words of someone who goes, so that waits for the end.
        self._goes: Way | None = None
        self._is_voice_over = False

    def write(self) -> None:
        for leading, words in cues.parts(self._said, self._company.roster):
            for cue in leading:
                self._take(cue, words)
            self._words += [words] * bool(words)
        self._flush()
        if self._goes:
            directions.perform(self._company, self._goes, [self._speaker])

    def _take(self, cue: str, words: str) -> None:
        company, said, speaker = self._company, self._said, self._speaker
        own, formula = re.sub(r"(?i)^s?he ", "", cue), directions.FORMULA.match(cue)
        voice_over = cues.VOICE_OVER.fullmatch(cue)
        if cues.IDLE.fullmatch(cue) or (voice_over and _REMOTE.search(f"({said.cue} {said.words}")):
            return
        if cues.OFFSTAGE.fullmatch(cue):
            if self._comes_later and speaker not in company.present:
                company.enter([speaker])
                self._goes = "out"
            return
        is_about = company.roster.leading(cue)[0] or (said.staged and _OF_OTHERS.match(cue))
        of_others = is_about and not cue.lower().startswith(("a whisper", "an aside", "a beat"))
        if (
            of_others
            or (formula and cue[formula.end() :].strip("."))
            or (formula and formula["all"])
        ):
            self._direct(cue)
            return
        self._is_voice_over |= bool(voice_over)
        last = self._heard.but(who=(speaker,)) if self._words else company.last
        heard, move = cues.audience(cue, words, company, last), move_in(own)
        if heard and heard != self._heard:
            self._flush()
            self._heard = heard
        if move and move.way == "in":
            self._flush()
            company.enter([speaker])
        elif move:
            self._goes = move.way
        elif not heard:
            self._add(cue, capitalised(f"{the(speaker)} {own[:1].lower()}{own[1:].rstrip('.')}."))

    def _add(self, cue: str, sentence: str) -> None:
        """A cue such as "locks the door" is a deed. One such as "sadly" stays with the words."""
        deeds = e.Handling | e.Look | e.Distract | e.Wake
        if is_plain(sentence) and any(isinstance(one, deeds) for one in parse(sentence) or ()):
            self._company.find([self._speaker])
            self._direct(sentence)
        elif self._words:
            self._words.append(f"({cue})")
        else:
            self._notes.append(cue.rstrip("."))

    def _direct(self, direction: str) -> None:
        self._flush()
        for sentence in directions.sentences(direction):
            directions.direct(self._company, sentence, self._speaker)

    def _flush(self) -> None:
        if not self._words:
            return
        company, speaker, heard = self._company, self._speaker, self._heard
        if self._is_voice_over:
            company.away([speaker] * (speaker not in company.met))
        else:
            company.find([speaker, *heard.others])
        if not heard.manner and speaker not in company.present:
            company.rejoin(speaker)
        said = heard.but(who=(speaker,), words=cues.as_one_turn(" ".join(self._words)))
        noted = f"{capitalised(the(speaker))} ({', '.join(self._notes)}): {said.words}"
        company.say(said, noted if self._notes and heard == e.Turn() and turn(noted) else "")
        self._words, self._notes = [], []
