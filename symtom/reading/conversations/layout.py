"""Where the speeches of a script start and end, and what its other lines are."""

import re
from collections import Counter

from symtom.reading.conversations.directions import ENDING, FORMULA
from symtom.reading.plain import is_plain
from symtom.reading.splitter import PERSONAL
from symtom.reading.turns import is_speaker, turn

_NAME = r"(?P<name>[^\W\d_][\w.'’#\- ]{0,40}?)"
_CUES = r"(?P<cues>(?: ?(?:\([^()]{1,200}\)|\[[^\[\]]{1,200}\])){0,3})"
_NO_TITLE = r"(?<!\bM[RrSs])(?<!\bM[Rr][Ss])(?<!\b[DS][RrTt])"
#: "ANN: words", "ANN" above her words, and "ANN. words".
_LABELLED = re.compile(rf"{_NAME}{_CUES} ?[:：](?![\d/\\:)]) ?(?P<words>.*)")
_ABOVE = re.compile(rf"{_NAME}\.?{_CUES}\.?(?P<words>)")
_STOPPED = re.compile(rf"{_NAME}{_CUES}{_NO_TITLE}\.[ —] ?(?P<words>\S.*)")
_BOLD = re.compile(r"(?:[-*] )?(\*\*|__|\*|_)(\w[^*_:]{0,80}?)([:.]?)\1([:.]?)(?= |$)")
_NUMBER = r"(?:\d+|[IVXivx]+|(?i:one|two|three|four|five|six|seven|eight|nine|ten|the \w+))"
HEADING = re.compile(
    rf"[#\[( ]*(?:Act|ACT|Scene|SCENE) {_NUMBER}(?:[\])]?$|[.:,;]| ?[-–—(]| S[cC])"
)
SLUG = re.compile(r"(?:\d+[. ] ?)?(?:INT\.?/EXT|EXT\.?/INT|INT|EXT|I/E)[. ] ?(.*)")
#: What a screenplay says to the camera, and what its pages end with.
TRANSITION = re.compile(
    r"(?:[A-Z ]{2,20} TO|FADE IN|FADE UP|BACK TO SCENE|LATER)[:.]?|\(?CONTINUED\)?:?|\(MORE\)"
    r"|(?:SUPER|INSERT|INTERCUT|CLOSE ON|ANGLE ON)\b.*|\d{1,3}\."
)
CAST = re.compile(
    r"(?i)[# ]*(?:dramatis person(?:ae|æ)|(?:the )?(?:cast of )?characters|cast(?: list)?"
    r"|(?:the )?persons of the play)(?:[:.]? ?|: (.+))"
)
BYLINE = re.compile(
    r"(?:[Aa] (?:\w+ ){1,4}|[Ww]ritten )?[Bb]y [A-Z].{0,60}|(?i:an? .{1,30} in \w+ (?:act|scene)s?)"
)
_BRACKETED = re.compile(
    r"\[([^\[\]]+)\]?\.?|\(((?:[^()]|\([^()]*\))+)\)\.?|[*_]{1,2}([^*_]+)[*_]{1,2}"
)
_ENDED = tuple('.!?…"”)]')


def is_capitals(name: str) -> bool:
    return re.sub(r"\bMa?c", "", name).isupper() and len(name) > 1


def _is_part(name: str) -> bool:
    said = (name.title() if is_capitals(name) else name).replace("#", "").split()
    return is_speaker(said) and not (
        ENDING.fullmatch(name) or FORMULA.match(name) or is_plain(name)
    )


def is_formula(line: str) -> bool:
    """ "Enter Bo" and "Exit." are directions, but "Enter the code here" is not."""
    formula = FORMULA.match(line := line.lstrip("[(_*"))
    if not formula or line[0].islower():
        return False
    rest = line[formula.end() :]
    named = re.match(r"(?:(?:the|an?|to them|with) )?[^\W\da-z]|(?:the|an?) \w+\W*$", rest)
    bare = not formula["in"] and re.match(r"\W*$|all\b|\w+\W*$|(?:to|through|into|by) ", rest)
    return bool(named or bare or formula["all"] or "," in formula[0])


def bracketed(line: str) -> str:
    """The words of a line that is all in brackets or italics."""
    found = _BRACKETED.fullmatch(line) if len(line) < 2_000 else None
    return found[found.lastindex or 0].strip(" _*") if found else ""


def _unmarked(line: str) -> str:
    """A line with no bold or italics on its speaker."""
    bold = _BOLD.match(line)
    if not bold or not _is_part(bold[2].partition(" (")[0]):
        return line
    return bold[2] + (bold[3] or bold[4]) + line[bold.end() :]


class Layout:
    def __init__(self, raw: list[str]) -> None:
        spaced = [" ".join(line.split()) for line in raw]
        self.lines = lines = list(map(_unmarked, spaced))
        self._indents = [len(x) - len(x.lstrip()) for x in map(str.expandtabs, raw)]
        unspoken = (line for line in lines if not _LABELLED.match(line) or HEADING.match(line))
        starts = (piece for line in unspoken for piece in re.split(r"(?<=[.!?]) ", line)[:4])
        #: Whether it has entrances, exits or a screenplay's headings.
        self.is_directed = any(map(is_formula, starts)) or any(map(SLUG.fullmatch, lines))
        #: The lines that open a speech, by index.
        self.speeches = self._fitting(_LABELLED)
        others = [self._borne_out(self._fitting(layout)) for layout in (_ABOVE, _STOPPED)]
        self.speeches |= others[len(others[1]) > len(others[0])]
        names = [found["name"] for found in self.speeches.values()]
        self.names = {word.lower() for name in names for word in name.split()} - {"the"}
        shouted = len(names) > 1 and all(map(is_capitals, names))
        self.is_play = bool(names) and (self.is_directed or shouted)
        #: Whether the splitter would miss some of its turns.
        self.is_unusual = len(names) > 1 and not all(turn(spaced[at]) for at in self.speeches)
        later = sorted(self.speeches)[1:]
        self._is_spaced = bool(later) and not any(lines[at - 1] for at in later)

    def line(self, at: int) -> str:
        return self.lines[at] if at < len(self.lines) else ""

    def _fitting(self, layout: re.Pattern[str]) -> dict[int, re.Match[str]]:
        found = enumerate(map(layout.fullmatch, self.lines))
        return {at: one for at, one in found if one and self._opens_a_speech(one, at)}

    def _borne_out(self, found: dict[int, re.Match[str]]) -> dict[int, re.Match[str]]:
        """With no colon, a name could be a heading, unless it recurs or this is clearly a play."""
        found = {at: one for at, one in found.items() if at not in self.speeches}
        found = {at: one for at, one in found.items() if is_capitals(one["name"])} or found
        counts = Counter(one["name"] for one in found.values())
        if 0 in found and counts[found[0]["name"]] == 1 and found[0]["name"].startswith("THE "):
            del found[0]  # A title.
        recurs = 1 < len(counts) < counts.total()
        return found if len(found) > len(self.speeches) and (self.is_directed or recurs) else {}

    def _opens_a_speech(self, found: re.Match[str], at: int) -> bool:
        line, name, labelled = found[0], found["name"], found.re is _LABELLED
        if not labelled and not is_capitals(name) and not (self.is_directed and name.istitle()):
            return False
        if not _is_part(name) or any(one.match(line) for one in (SLUG, HEADING, TRANSITION)):
            return False
        if found["words"]:
            return labelled or not found["words"].isupper()
        under = self.line(at + 1)
        if labelled:
            return bool(under) and not turn(under)
        words = under or self.line(at + 2) * bool(at or found["cues"])
        heading = words.isupper() and not words.endswith(("!", "?", ")")) and len(words) > 2
        other = is_formula(words) or HEADING.match(words) or CAST.fullmatch(words)
        return bool(words) and not (heading or other or BYLINE.fullmatch(words))

    def end_of_direction(self, at: int) -> int:
        """The line after a direction whose brackets may close on a later line."""
        if self.lines[at][0] in "[(" and not re.search(r"[\])]", self.lines[at]):
            for end in range(at + 1, at + 12):
                if not self.line(end) or end in self.speeches:
                    break
                if self.lines[end].rstrip(".").endswith(("]", ")")):
                    return end + 1
        return at + 1

    def end_of_speech(self, at: int) -> int:
        has_words = bool(self.speeches[at]["words"])
        end = at + 1 + (not has_words and not self.line(at + 1))
        while self.line(end) and end not in self.speeches:
            if has_words and not self._goes_on(at, end):
                break
            has_words = has_words or not bracketed(self.lines[end])
            end += 1
        return end

    def _stands_alone(self, at: int) -> bool:
        line = self.line(at)
        chorus = (found := _LABELLED.match(line)) and is_capitals(found["name"])
        heads = SLUG.fullmatch(line) or HEADING.match(line) or ENDING.fullmatch(line)
        return bool(not line or at in self.speeches or chorus or heads)

    def _goes_on(self, start: int, at: int) -> bool:
        """Whether a line is more of the speech above it."""
        line, is_cut = self.lines[at], not self.lines[at - 1].endswith(_ENDED)
        is_block = not self.speeches[start]["words"]
        if self._stands_alone(at) or (is_formula(line) and not (is_cut and PERSONAL.search(line))):
            return bool(bracketed(line)) and self._is_resumed(start, at + 1)
        if bracketed(line):
            return self._is_resumed(start, at + 1)
        if is_block and self._indents[start + 1] > 4 and not self._indents[at]:
            return False
        if self._is_spaced or self._indents[at] > self._indents[start]:
            return True
        if is_cut:
            return line[0].islower() or not is_plain(line)
        doer = line.partition(" ")[0].lower() in self.names | {"he", "she", "they"}
        is_action = doer and line.endswith(".")
        return bool(PERSONAL.search(line)) or (is_block and not is_action)

    def _is_resumed(self, start: int, at: int) -> bool:
        """Whether the same speaker goes on at a line under a direction."""
        line = self.line(at)
        if self._stands_alone(at) or is_formula(line) or bracketed(line):
            return False
        return not self.speeches[start]["words"] or self._is_spaced or bool(PERSONAL.search(line))
