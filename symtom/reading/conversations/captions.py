"""Captions with speakers: WebVTT, SubRip, and the transcripts that Zoom and Teams write in them."""

import html
import re
from collections.abc import Iterator

from symtom.errors import SymToMError
from symtom.reading.conversations.entries import Conversation, Entry, Said, Told
from symtom.reading.conversations.names import is_name, may_be_name, refuse_namesakes
from symtom.reading.conversations.notices import notice
from symtom.reading.conversations.stamps import evened, preamble

_CLOCK = r"\d{1,4}(?::\d\d?){1,2}(?:[.,]\d{1,3})?"
_TIMING = re.compile(rf"{_CLOCK} ?--> ?{_CLOCK}(?: .*)?")
_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,80})? ([^<>]{1,100})>")
_TAG = re.compile(r"</?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,40}\}")
_LABEL = re.compile(r"(?:\[([^\[\]]{1,60})\]:?|([^:]{1,60}?)(?: \(([^()]{1,80})\))?:) (.*)")
#: A speaker's cues make one turn, until a sentence ends after so many characters.
_LONG = 500


def _cues(lines: list[str], starts: list[int]) -> Iterator[list[str]]:
    """The text of each cue, and each comment as if it were in brackets."""
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        block = lines[start + 1 : end]
        text = "\n".join(block).strip("\n").split("\n\n")
        payload = text[0].split("\n")
        numbered = (
            end < len(lines)
            and not text[1:]
            and (payload[-1].isdigit() or "" in block[:1] and block[-1])
        )
        yield payload[: -1 if numbered else None]
        yield from (
            [f"[{one[5:]}]"] for one in text[1:] if one.startswith("NOTE ") and notice(one[5:])
        )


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


def read(raw: list[str]) -> Conversation | None:
    lines = [" ".join(evened(line).split()) for line in raw]
    starts = [at for at, line in enumerate(lines) if _TIMING.fullmatch(line)]
    signed = [at for at, line in enumerate(lines[:9]) if line.startswith("WEBVTT")]
    if not signed and len(starts) < 2:
        return None
    cues = list(_cues(lines, starts)) if starts else []
    is_headed = all(
        c[1:] and is_name(c[0]) and may_be_name(c[0]) and ":" not in c[0] and "<" not in c[0]
        for c in cues
    )
    entries: list[Entry] = []
    last: Said | None = None
    for speaker, cue, words in (piece for one in cues for piece in _pieces(one, is_headed)):
        framed = words[:1] + words[-1:] in ("[]", "()")
        if not speaker and (framed or not last or re.search(r"(?:joined|left) the \w+\.?$", words)):
            if (told := notice(words)) is not None or framed or not last:
                entries += told or [Told(words.strip("[]()"), True)] * (
                    not framed
                    or " " in words
                    and words[1:].strip("])").istitle() is False
                    and words[1].isupper()
                    and not words.isupper()
                )
                continue
        goes_on = (
            last and speaker in ("", last.speaker) and cue in ("", last.cue) and entries[-1] is last
        )
        if (
            last
            and goes_on
            and (
                len(last.words) < _LONG
                or (last.words[-1] not in ".!?" and len(last.words) < 4 * _LONG)
            )
        ):
            entries[-1] = last = last._replace(words=f"{last.words} {words}".strip())
        elif speaker or last:
            entries.append(last := Said(speaker or (last.speaker if last else ""), words, cue))
    if not last:
        raise SymToMError(
            "These captions do not say who is speaking. Start each speaker's words with their "
            "name, as in “Ann: Hello.”, or save the transcript with speakers."
        )
    refuse_namesakes(entry.speaker for entry in entries if isinstance(entry, Said))
    title, opening = preamble(
        lines[: signed[0]] if signed else [x for x in lines[: starts[0]] if not x.isdigit()]
    )
    return Conversation(
        title or (lines[signed[0]][6:].strip(" -") if signed else ""), opening + entries
    )
