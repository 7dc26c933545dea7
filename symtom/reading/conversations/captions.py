"""Captions with speakers: WebVTT, SubRip, and the transcripts that Zoom and Teams write in them."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from symtom.errors import SymToMError
from symtom.reading.conversations import directions
from symtom.reading.conversations.entries import Conversation, Entry, Said, Told
from symtom.reading.conversations.messages import has_turns
from symtom.reading.conversations.names import is_name, refuse_namesakes
from symtom.reading.conversations.notices import notice
from symtom.reading.conversations.stamps import evened, narration, preamble

_CLOCK = r"\d{1,4}(?::\d\d?){1,2}(?:[.,]\d{1,3})?"
_TIMING = re.compile(rf"{_CLOCK} ?--> ?{_CLOCK}(?: .*)?")
_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,80})? ([^<>]{1,100})>")
_TAG = re.compile(r"</?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,40}\}")
_LABEL = re.compile(r"(?:\[([^\[\]]{1,60})\]:?|([^:]{1,60}?)(?: \(([^()]{1,80})\))?:) (.*)")
#: A speaker's cues make one turn, until a sentence ends after so many characters.
_LONG = 500


def _cues(lines: list[str], starts: list[int]) -> Iterator[list[str]]:
    """The lines of each cue; and each comment that is a notice, as if it were in brackets."""
    for start, end in pairwise([*starts, len(lines)]):
        text, *others = "\n".join(lines[start + 1 : end]).split("\n\n")
        payload = text.split("\n")
        # What stands right above a timing is that cue's number or name.
        has_id = not others and end < len(lines) and (payload[-1].isdigit() or not payload[0])
        yield list(filter(None, payload[: -1 if has_id else None]))
        notes = (other.strip()[5:] for other in others if other.strip().startswith("NOTE "))
        yield from ([f"[{note}]"] for note in notes if notice(note))


def _pieces(cue: list[str], is_headed: bool) -> Iterator[tuple[str, str, str]]:
    """The speaker, if one is given, any cue, and the words of each part of a cue."""
    if is_headed:
        yield cue[0], "", " ".join(cue[1:])
        return
    for line in cue:
        before, *voiced = _VOICE.split(line)
        for voice, text in [("", before), *zip(voiced[::2], voiced[1::2], strict=True)]:
            words = re.sub(r"^(?:- ?|>> ?)", "", html.unescape(_TAG.sub("", text)).strip())
            label = None if voice else _LABEL.fullmatch(words)
            name = label and (label[1] or label[2])
            if label and name and is_name(name) and (name[0].isupper() or not label[1]):
                yield name, label[3] or "", label[4]
            elif voice or words:
                yield html.unescape(voice), "", words


def _aside(words: str) -> list[Entry] | None:
    """What a cue with no speaker tells, unless it is more of the last one's words."""
    framed = words[:1] + words[-1:] in ("[]", "()")
    if not framed and not re.search(r"(?:joined|left) the \w+\.?$", words):
        return None
    told = notice(words)
    if told is not None or not framed:
        return told
    is_sound = words[1:2].islower() or words.isupper() or " " not in words
    return [] if is_sound else [Told(one, True) for one in directions.sentences(words[1:-1])]


def _has_room(words: str) -> bool:
    return len(words) < _LONG * (1 if words.endswith((".", "!", "?")) else 4)


def _entries(cues: list[list[str]]) -> list[Entry]:
    is_headed = all(cue[1:] and is_name(cue[0]) and not re.search("[:<]", cue[0]) for cue in cues)
    entries: list[Entry] = []
    last = Said("", "")
    for speaker, cue, words in (piece for one in cues for piece in _pieces(one, is_headed)):
        goes_on = speaker in ("", last.speaker) and cue in ("", last.cue)
        if not speaker and (told := _aside(words)) is not None:
            entries += told
        elif goes_on and entries[-1:] == [last] and _has_room(last.words):
            entries[-1] = last = last._replace(words=f"{last.words} {words}".strip())
        elif speaker or last.speaker:
            entries.append(last := Said(speaker or last.speaker, words, cue))
        else:
            entries += narration([words])
    return entries


def read(raw: list[str]) -> Conversation | None:
    lines = [" ".join(evened(line).split()) for line in raw]
    starts = [at for at, line in enumerate(lines) if _TIMING.fullmatch(line)]
    signed = [at for at, line in enumerate(lines[:9]) if line.startswith("WEBVTT")]
    if not signed and len(starts) < 2:
        return None
    entries = _entries(list(_cues(lines, starts)))
    if not has_turns(entries):
        raise SymToMError(
            "These captions do not say who is speaking. Start each speaker's words with their "
            "name, as in “Ann: Hello.”, or save the transcript with speakers."
        )
    refuse_namesakes(entry.speaker for entry in entries if isinstance(entry, Said))
    title, opening = preamble([x for x in lines[: (signed or starts)[0]] if not x.isdigit()])
    own_title = lines[signed[0]].removeprefix("WEBVTT").strip(" -") if signed else ""
    return Conversation(title or own_title, opening + entries)
