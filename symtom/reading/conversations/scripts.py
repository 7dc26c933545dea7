"""Turns as `Name: words`, plays and screenplays."""

import re
from collections import Counter
from collections.abc import Iterator

from symtom.errors import MAX_SENTENCES
from symtom.reading.addressing import addressed
from symtom.reading.conversations.cues import has_cue
from symtom.reading.conversations.directions import ENDING, FORMULA
from symtom.reading.conversations.entries import (
    Conversation,
    Entry,
    Mailed,
    Moved,
    Said,
    Scene,
    Told,
)
from symtom.reading.conversations.names import is_name, listed
from symtom.reading.conversations.notices import notice
from symtom.reading.plain import is_plain
from symtom.reading.splitter import PERSONAL, Splitter
from symtom.reading.turns import is_speaker, turn

_CUES = r"(?P<cues>(?: ?(?:\([^()]{1,200}\)|\[[^\[\]]{1,200}\])){0,3})"
_NAME = r"(?P<name>[^\W\d_][\w.'’#\- ]{0,40}?)"
_LABELLED = re.compile(rf"{_NAME}{_CUES} ?[:：](?![\d/\\:)]) ?(?P<words>.*)")
_ALONE = re.compile(rf"{_NAME}\.?{_CUES}\.?(?P<words>)")
_STOPPED = re.compile(
    rf"{_NAME}{_CUES}(?<!\bM[Rr])(?<!\bM[Rr][Ss])(?<!\b[DS][RrTt])\.[ —] ?(?P<words>\S.*)"
)
_BOLD = re.compile(r"^(?:[-*] )?(\*\*|__|\*|_)(?=\w)([^*_:]{1,80}?)(?:([:.]?)\1([:.]?))(?= |$)")
_NUMBER = r"(?:\d+|[IVXivx]+|(?i:one|two|three|four|five|six|seven|eight|nine|ten|the \w+))"
_HEADING = re.compile(
    rf"[#\[( ]*(?:Act|ACT|Scene|SCENE) {_NUMBER}(?:[\])]?$|[.:,;]| ?[-–—(]| S[cC])"
)
_SLUG = re.compile(r"(?:\d+[. ] ?)?(?:INT\.?/EXT|EXT\.?/INT|INT|EXT|I/E)[. ] ?(.*)")
_TRANSITION = re.compile(
    r"(?:[A-Z ]{2,20} TO|FADE IN|FADE UP)[:.]?|\(?CONTINUED\)?:?|\(MORE\)|\d{1,3}\."
)
_CAST = re.compile(
    r"(?i)[# ]*(?:dramatis person(?:ae|æ)|(?:the )?(?:cast of )?characters|cast(?: list)?"
    r"|(?:the )?persons of the play)(?:[:.]? ?|: (.+))"
)
_BRACKETED = re.compile(
    r"\[([^\[\]]+)\]?\.?|\(((?:[^()]|\([^()]*\))+)\)\.?|[*_]{1,2}([^*_]+)[*_]{1,2}"
)
_TRAILING = re.compile(r"(?<=[.!?]) ((?:Exit|Exeunt)(?: (?:[A-Z][\w'’]*,?|and|all|but))*\.?)$")
_ENDED = tuple('.!?…"”)]')


def _is_capitals(name: str) -> bool:
    return re.sub(r"\bMa?c", "", name).isupper() and len(name) > 1


def _is_part(name: str) -> bool:
    said = name.replace("#", "").split()
    if ENDING.fullmatch(name) or FORMULA.match(name) or is_plain(name):
        return False
    return is_speaker(said) or (_is_capitals(name) and is_speaker(name.title().split()))


def _is_formula(line: str) -> bool:
    """ "Enter Bo" and "Exit." are directions, but "Enter the code" is not."""
    formula = FORMULA.match(line := line.lstrip("[(_*"))
    if not formula or line[0].islower():
        return False
    rest = line[formula.end() :]
    named = re.match(r"(?:(?:the|an?|to them|with) )?[^\W\da-z]|(?:the|an?) \w+\W*$", rest)
    bare = not formula["in"] and re.match(r"\W*$|all\b|\w+\W*$|(?:to|through|into|by) ", rest)
    return bool(named or bare or formula["all"] or "," in formula[0])


def _direction(line: str) -> str:
    found = _BRACKETED.fullmatch(line) if len(line) < 2_000 else None
    return found[found.lastindex or 0].strip(" _*") if found else ""


def _unmarked(line: str) -> str:
    """A line with single spaces, and with no bold or italics on its speaker."""
    line = " ".join(line.split())
    bold = _BOLD.match(line)
    if bold and (
        bold[3] or bold[4] or _is_capitals(bold[2]) or line[bold.end() :].startswith(" (")
    ):
        return bold[2] + (bold[3] or bold[4]) + line[bold.end() :]
    return line


class _Script:
    def __init__(self, raw: list[str]) -> None:
        self._lines = lines = list(map(_unmarked, raw))
        self._indents = [len(line.expandtabs()) - len(line.expandtabs().lstrip()) for line in raw]
        self._is_bold = any(
            line.lstrip()[:1] in "*_-" and _BOLD.match(line.strip()) for line in raw
        )
        starts = (piece for line in lines for piece in re.split(r"(?<=[.!?]) ", line)[:4])
        self._is_directed = any(map(_is_formula, starts)) or any(map(_SLUG.fullmatch, lines))
        self._speeches = self._found_speeches()
        names = [found["name"] for found in self._speeches.values()]
        self._names = {word.lower() for name in names for word in name.split()} - {"the"}
        capitals = len(names) > 1 and all(map(_is_capitals, names))
        self._is_play = bool(names) and (self._is_directed or capitals)
        later = [at for at in self._speeches if at][1:]
        self._is_spaced = bool(later) and all(not lines[at - 1] for at in later)

    def _found_speeches(self) -> dict[int, re.Match[str]]:
        """The lines that open a speech. A layout with no colon must be borne out by the others."""
        found: dict[int, re.Match[str]] = {}
        for layout in (_LABELLED, _ALONE, _STOPPED):
            fitting = {
                at: one
                for at, line in enumerate(self._lines)
                if at not in found and (one := layout.fullmatch(line)) and self._fits(one, at)
            }
            counts = Counter(one["name"] for one in fitting.values())
            if layout is not _LABELLED:
                recurs = max(counts.values(), default=0) > 1
                if len(fitting) <= len(found) or not (
                    self._is_directed or (recurs and counts.total() > 2 and len(counts) > 1)
                ):
                    continue
            found |= fitting
        return found

    def _fits(self, found: re.Match[str], at: int) -> bool:
        name, words = found["name"], found["words"]
        if found.re is not _LABELLED and not _is_capitals(name):
            known = self._is_directed and name.istitle() and not name.count(" ") and at > 0
            if not known or (found.re is _STOPPED and self._lines[at - 1][-1:].isalpha()):
                return False
        if not _is_part(name) or _SLUG.fullmatch(found[0]) or _HEADING.match(found[0]):
            return False
        if words:
            return found.re is _LABELLED or not words.isupper()
        after = [line for line in self._lines[at + 1 : at + 3] if line][:1]
        if not after or (
            not at and not self._lines[1] and not found["cues"] and ":" not in found[0]
        ):
            return False
        shouted = after[0].isupper() and not after[0].endswith(("!", "?")) and len(after[0]) > 2
        opens = _is_formula(after[0]) or _HEADING.match(after[0]) or _CAST.fullmatch(after[0])
        if found.re is _LABELLED and (turn(after[0]) or not self._lines[at + 1]):
            return False
        return (
            not shouted
            and not opens
            and not re.match(r"(?i)(?:a \w+ |written )?by [A-Z]", after[0])
        )

    def read(self) -> Conversation | None:
        if not self._speeches and not any(map(turn, self._lines)):
            return None
        title, start = self._title()
        entries = list(self._entries(start))
        said = [entry for entry in entries if isinstance(entry, Said | Mailed)]
        if self._is_play or self._is_bold or any(map(self._is_rewritten, entries)):
            return Conversation(title, entries) if said else None
        apart = any(not found["words"] or found.re is _STOPPED for found in self._speeches.values())
        return Conversation(title, entries) if apart and len(said) > 1 else None

    def _is_rewritten(self, entry: Entry) -> bool:
        if isinstance(entry, Said):
            shouted = _is_capitals(entry.speaker) and len(self._speeches) > 1
            return bool(entry.cue) or has_cue(entry.words) or shouted
        return entry.staged if isinstance(entry, Told) else isinstance(entry, Moved | Scene)

    def _title(self) -> tuple[str, int]:
        first, second = [*self._lines, ""][:2]
        taken = 0 in self._speeches or self._special(first) is not None
        if taken or len(self._lines) < 2 or turn(first):
            return "", 0
        heads = self._is_play and first.isupper() and len(first.split()) <= 8
        if heads or Splitter().is_title(first, "" if self._is_play else second):
            return re.sub(r"(?i)^(?:#+ |title: ?)", "", first), 1
        return "", 0

    def _special(self, line: str) -> list[Entry] | None:
        """A line that is neither speech nor narration."""
        if slug := _SLUG.fullmatch(line):
            return [Scene(re.split(r" [-–—]+ |[,.(]", slug[1].lower())[0].strip())]
        if self._is_play and _HEADING.match(line):
            rest = Splitter().passage([line])[1:]
            told = [
                one for one in rest if _is_formula(one) or self._names & set(one.lower().split())
            ]
            return [Scene(), *(Told(one, True) for one in told)]
        if self._is_play and (_TRANSITION.fullmatch(line) or ENDING.fullmatch(line)):
            return []
        inner = _direction(line)
        if len(self._speeches) > 1 and (
            inner or not is_plain(line) or ":" in line or " the " in line
        ):
            if (
                not (self._is_play and ":" not in line)
                and (told := notice(line, self._is_person)) is not None
            ):
                return told
        if inner and len(self._speeches) > 1 or (self._is_play and (inner or _is_formula(line))):
            return [Told(one, True) for one in Splitter().passage([inner or line])]
        return None

    def _is_person(self, name: str) -> bool:
        return (
            is_name(name)
            and (name.lower() in self._names or name[0].isupper())
            and name.lower() not in ("he", "she", "they", "everyone")
        )

    def _entries(self, at: int) -> Iterator[Entry]:
        lines, passage = self._lines, list[str]()
        while at < len(lines):
            line, speech, end = lines[at], self._speeches.get(at), at + 1
            found: list[Entry] | None = None
            if speech and (self._is_play or not speech["words"] or not turn(line)):
                end = self._end_of_speech(at)
                found = self._speech(speech, lines[at + 1 : end])
            elif (cast := _CAST.fullmatch(line)) and len(self._speeches) > 1:
                end, found = self._cast_list(at, cast[1])
            elif line and not speech:
                if line[0] in "[(" and not re.search(r"[\])]", line):
                    end = self._end_of_direction(at)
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
            if not (said := turn(sentence)):
                yield Told(sentence, self._is_play)
            elif (sent := addressed(said.cue)).message:
                yield Mailed(said.speaker, said.words, sent.others, sent.blind, sent.relay)
            else:
                yield Said(said.speaker, said.words, said.cue)

    def _speech(self, speech: re.Match[str], more: list[str]) -> list[Entry]:
        spoken = (line for line in (speech["words"], *more) if not _TRANSITION.fullmatch(line))
        words = _TRAILING.sub(r" [\1]", " ".join(filter(None, spoken)))
        cues = "|".join(
            cue.strip(" _*") for cue in re.findall(r"[(\[]([^()\[\]]+)", speech["cues"])
        )
        return [Said(speech["name"], words, cues)]

    def _end_of_direction(self, at: int) -> int:
        for end in range(at + 1, min(at + 12, len(self._lines))):
            if not self._lines[end] or end in self._speeches:
                break
            if self._lines[end].rstrip(".").endswith(("]", ")")):
                return end + 1
        return at + 1

    def _end_of_speech(self, at: int) -> int:
        lines, end = self._lines, at + 1
        has_words = bool(self._speeches[at]["words"])
        end += not has_words and not lines[end]
        while end < len(lines) and lines[end] and end not in self._speeches:
            if has_words and not self._goes_on(at, end):
                break
            has_words = has_words or not _direction(lines[end])
            end += 1
        return end

    def _goes_on(self, start: int, at: int) -> bool:
        """Whether a line is more of the speech above it."""
        line, before = self._lines[at], self._lines[at - 1]
        if _SLUG.fullmatch(line) or _HEADING.match(line) or ENDING.fullmatch(line):
            return False
        stands_apart = not self._speeches[start]["words"]
        if _direction(line):  # In mid-speech, if the same speaker goes on after it.
            follows = at + 1 < len(self._lines) and at + 1 not in self._speeches
            more = follows and self._lines[at + 1] and self._special(self._lines[at + 1]) is None
            return bool(
                more and (stands_apart or self._is_spaced or PERSONAL.search(self._lines[at + 1]))
            )
        if _is_formula(line) and before.endswith(_ENDED):
            return False
        if (
            stands_apart
            and self._indents[at] + 4 < self._indents[start + 1]
            and not _direction(self._lines[start + 1])
        ):
            return False
        if (
            self._is_spaced
            or not before.endswith(_ENDED)
            or self._indents[at] > self._indents[start]
        ):
            return not (
                is_plain(line)
                and line[0].isupper()
                and not self._is_spaced
                and not self._indents[at]
            )
        first, *rest = line.lower().split()
        acts = (
            first in self._names | {"he", "she", "they"}
            and bool(rest)
            and not line.endswith(("?", "!"))
        )
        return bool(PERSONAL.search(line)) or (stands_apart and not acts)

    def _cast_list(self, at: int, inline: str | None) -> tuple[int, list[Entry]]:
        lines, end = self._lines, at + 1
        items = list(listed(re.sub(r" ?\([^()]*\)", "", inline or "")))
        end += not inline and end < len(lines) and not lines[end]
        while not inline and end < len(lines) and lines[end] and self._special(lines[end]) is None:
            items.append(
                re.split(r" ?[,:(–—]| - |\.{2,}", lines[end].lstrip("-*• "))[0].rstrip(".")
            )
            end += 1
        people = tuple(item for item in items if item[:1].isupper() and is_name(item))
        return end, [Moved("billed" if self._is_directed else "listed", people)]


def read(lines: list[str]) -> Conversation | None:
    return _Script(lines).read() if len(lines) <= 20 * MAX_SENTENCES else None
