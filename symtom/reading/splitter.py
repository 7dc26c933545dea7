"""From a story's lines to its title and sentences."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from symtom.errors import MAX_BYTES, MAX_SENTENCES, SymToMError
from symtom.reading import stops
from symtom.reading.addressing import addressed
from symtom.reading.marks import marks, unquoted
from symtom.reading.plain import is_plain
from symtom.reading.turns import is_logged, may_hold_a_turn, turn
from symtom.words import (
    ARTICLES,
    FUNCTION_WORDS,
    POSSESSIVES,
    PRONOUNS,
    TITLES,
    is_verb_like,
    table,
)

TOO_BIG = "The story is over the limit of 1 MB."
_MARKER = re.compile(r"^(?:\(?\d{1,4}[.):]?\s+|\d{1,4}[.)](?=[^\W\d])|[-*•–—·▪◦]\s+|[a-z]\)\s+)")
_DATE = re.compile(
    r"\d\d? (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)"
    r"(?:r?uary|ch|il|e|y|ust|t?ember|ober)?(?: \d{4}\b| ?[.,:–—-](?!\w)|$)"
)
_MILITARY = re.compile(r"(?:[01]\d|2[0-3])[0-5]\d ")
_ENDED = re.compile(r"""[.!?。…]["'”’)]*$""")
_HEADING = re.compile(r"(?i)^(?:#+\s+|title:\s*)")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")
#: The instruction that opens a Hi-ToM story, and a question left at the end of a ToMi one.
_INSTRUCTION = re.compile(r"(?i)^(?:read the following story|the following story happens)")
_QUESTION = re.compile(r"([^\t]*\?)\t[^\t.!?]+\t[\d\s]*\d\s*")
_GAP = re.compile(r"""(?<![,\w'])([a-z][\w-]*|'[^']+') (?=[A-Z])""")
_DANGLING = FUNCTION_WORDS - PRONOUNS - {"away", "out", "there"}
#: People end their turns on "for" or "not", but not on these.
_CUT_OFF = ARTICLES | POSSESSIVES - {"her", "his"} | table("and or but of to with into from")
#: A line of up to this many characters was not wrapped for lack of room.
_NARROWEST = 30
_ADDRESSING = table("tell tells told ask asks asked text texts texted")
PERSONAL = re.compile(
    r"(?i)\b(?:i|me|my|mine|myself|we|us|our|ours|let['’]s|you|your|yours|yourself)\b"
)


def check_length(sentences: int) -> None:
    if not sentences:
        raise SymToMError("The story is empty.")
    if sentences > MAX_SENTENCES:
        raise SymToMError(f"The story is over the limit of {MAX_SENTENCES:,} sentences.")


def cleaned(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def raw_lines(text: str) -> list[str]:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise SymToMError(TOO_BIG)
    if re.search("[\x00-\x08\x0e-\x19\x1b\ud800-\udfff]", text):
        raise SymToMError("This is binary data, or has control codes. Save it as plain text.")
    return cleaned(text).strip().splitlines()


def _is_mail(text: str) -> bool:
    said = turn(text)
    return bool(said and addressed(said.cue).message)


def size(text: str) -> int:
    """How many characters there are besides spaces, which splitting may add and remove."""
    return len("".join(text.split()))


class Splitter:
    """Stored files number their sentences by this, so a change here needs a migration.

    `first_release` overrides the public methods below `numbers` with what they used to do.
    """

    def split(self, text: str) -> tuple[str, list[str]]:
        title, lines = self._body(raw_lines(text))
        return title, self._sentences(lines)

    def numbers(self, text: str) -> list[int]:
        """For each character but the spaces, the number of its sentence, or 0 if it is in none."""
        raw = raw_lines(text)
        lines = self._body(raw)[1]
        numbered = enumerate(self._sentences(lines), 1)
        owners = (number for number, sentence in numbered for _ in range(size(sentence)))
        found: list[int] = []
        for index, line in enumerate(raw):
            kept = size(self._bare(lines.get(index, "")))
            found += [0] * (size(line) - kept) + list(islice(owners, kept))
        return found

    def is_left_out(self, line: str) -> bool:
        asked = "\t" in line and _QUESTION.fullmatch(line)
        return bool(asked and len(stops.segments(self._bare(asked[1].strip()))) == 1)

    def is_dated(self, line: str) -> bool:
        """Whether the number that opens a line is a day or an hour, and does not count the line."""
        timed = _MILITARY.match(line)
        return bool(_DATE.match(line) or (timed and not self.is_plain(line[timed.end() :])))

    def is_plain(self, text: str) -> bool:
        return is_plain(text)

    def is_turn(self, text: str) -> bool:
        return bool(turn(text))

    def is_talk(self, line: str) -> bool:
        return self.is_turn(line) or is_logged(line)

    def ends_in_quotation(self, text: str) -> bool:
        quoting = '"' in text or "“" in text
        return quoting and any(text[at] in '"“' for at in marks(text).unclosed)

    def at_stops(self, text: str) -> list[str]:
        return stops.segments(text)

    def continues(self, paragraph: list[str], line: str) -> bool:
        """Whether a line belongs to the paragraph above it."""
        before, talking = " ".join(paragraph[-3:]), self.is_turn(paragraph[0])
        last = before.rpartition(" ")[2].lower()
        lower = line[0].islower() and not before.islower() and not _ENDED.search(before)
        if self.is_turn(line):  # It may only look like one: "Ann tells / Bo: ...".
            titled = last.endswith(".") and last[:-1] in TITLES
            return titled or (not talking and (lower or last in _CUT_OFF or last in _ADDRESSING))
        if not talking:
            return (lower and line.startswith(("and ", "but "))) or self._reads_on(before, line)
        # Talk often goes without full stops, so it takes more to join a line to a turn.
        cut = last in _CUT_OFF or last.endswith(",") or last.removesuffix(".") in TITLES
        full = len(paragraph[-1]) > _NARROWEST and last[-1].isalpha()
        wrapped = full and ("." in line or len(line) > _NARROWEST) and not stops.starts_clause(line)
        return lower or ((cut or wrapped) and line[0].isalpha() and not self.is_plain(line))

    def _bare(self, line: str) -> str:
        """A line without its number or bullet, and nothing of a line that is only a rule."""
        bare = line if line[:1].isdigit() and self.is_dated(line) else _MARKER.sub("", line)
        return bare if any(map(str.isalnum, bare)) else ""

    def _body(self, raw: list[str]) -> tuple[str, dict[int, str]]:
        """The title, and the other lines that count, by their index."""
        lines = {n: " ".join(one.split()) for n, one in enumerate(raw) if not self.is_left_out(one)}
        # A rough count refuses an endless story before any grammar is tried on it.
        if sum(map(len, raw)) > MAX_SENTENCES:
            told = " ".join(line for line in lines.values() if not self.is_turn(self._bare(line)))
            check_length(len(stops.unaided(told)) or 1)
        titled = len(lines) > 1 and self.is_title(*islice(lines.values(), 2))
        return _HEADING.sub("", lines.pop(min(lines))) if titled else "", lines

    def passage(self, lines: list[str]) -> list[str]:
        """The sentences of some lines from the middle of a story."""
        return [s for text in self._unwrapped(lines) for s in self._in_paragraph(text, True)]

    def _sentences(self, lines: dict[int, str]) -> list[str]:
        paragraphs = self._unwrapped(list(lines.values()))
        found = (s for text in paragraphs for s in self._in_paragraph(text, len(paragraphs) > 1))
        sentences = list(islice(found, MAX_SENTENCES + 1))
        check_length(len(sentences))
        return sentences

    def is_title(self, first: str, second: str) -> bool:
        """A first line that may be a sentence stays one: a title is never read for events."""
        if _HEADING.match(first) or _INSTRUCTION.match(first):
            return True
        said = first.split()
        if _ENDED.search(first) or len(said) > 8 or _MARKER.match(first) or self.is_talk(first):
            return False
        if len(self._segments(first)) != 1:
            return False
        inner = (word for before, word in pairwise(said[:-1]) if before.lower() not in ARTICLES)
        verbs = [word for word in inner if word.islower() and is_verb_like(word)]
        unfinished = said[-1].lower() in FUNCTION_WORDS or first.endswith(",")
        if verbs or unfinished or self.is_plain(first):
            return False
        return not second or bool(_MARKER.match(second)) or not self.continues([first], second)

    def _unwrapped(self, lines: list[str]) -> list[str]:
        """Join hard-wrapped lines, and keep apart lines that merely lack a full stop."""
        paragraphs: list[list[str]] = []
        for previous, line in pairwise(["", *lines]):
            if not (bare := self._bare(line)):
                continue
            if paragraphs and previous and bare == line and self.continues(paragraphs[-1], line):
                paragraphs[-1].append(line)
            else:
                check_length(len(paragraphs) + 1)
                paragraphs.append([bare])
        return [" ".join(paragraph) for paragraph in paragraphs]

    def _reads_on(self, before: str, line: str) -> bool:
        last, plain = before.rpartition(" ")[2].lower(), self.is_plain
        if _ENDED.search(before):
            return last.rstrip(".") in TITLES or self.ends_in_quotation(before)
        earlier, later = self._segments(before), self._segments(line)
        tail, head = earlier[-1], later[0]
        if (last.endswith(",") or last in _DANGLING) and not plain(tail):
            return True
        if plain(head) and (plain(tail) or line[0].isupper()):
            return False
        if plain(f"{tail} {head}") or (line[0].islower() and not before.islower()):
            return True
        if before.istitle() or before.endswith(":"):
            return False
        # A full stop in the middle of a line shows that the writer does end sentences with one.
        return len(earlier) > 1 or len(later) > 1

    def _in_paragraph(self, text: str, among_others: bool) -> Iterator[str]:
        """Narration by the sentence, and talk by the turn."""
        pieces = self._segments(text)
        if not may_hold_a_turn(text):
            yield from chain.from_iterable(map(self._run_on, pieces))
            return
        starts = [at for at, piece in enumerate(pieces) if self.is_turn(piece)]
        if starts[:1] != [0] and self.is_turn(text):  # Its cue may hold a full stop.
            starts.insert(0, 0)
        end = len(pieces)
        if starts and not (starts[0] == 0 and (among_others or _is_mail(text))):
            # Narration may follow the last turn, and it has no "I" or "you" outside quotations.
            later = range(starts[-1] + 1, end)
            spoken = (at for at in later if PERSONAL.search(unquoted(pieces[at])))
            end = max(spoken, default=starts[-1]) + 1
        for piece in pieces[: starts[0] if starts else end]:
            yield from self._run_on(piece)
        offsets = stops.offsets(text, pieces) if starts else []
        for start, stop in pairwise([*starts, end]):
            yield text[offsets[start] : offsets[stop]].strip()
        for piece in pieces[end:]:
            yield from self._run_on(piece)

    def _segments(self, text: str) -> list[str]:
        found: list[str] = []
        for segment in self.at_stops(text):
            # "B." in "... box B. Ann leaves" looks like an initial.
            parts = re.split(r"(?<=\s\w\.)\s+", segment) if ". " in segment else []
            found += parts if len(parts) > 1 and all(map(self.is_plain, parts)) else [segment]
        return found

    def _run_on(self, sentence: str) -> list[str]:
        """Split where a full stop was forgotten before a plain sentence that starts with a name."""
        plain = self.is_plain
        if len(sentence) > 600 or sentence[1:].islower():
            return [sentence]
        for gap in _GAP.finditer(sentence):
            before, after = sentence[: gap.end() - 1], sentence[gap.end() :]
            if gap[1] in FUNCTION_WORDS or len(before.split()) <= 3 or plain(sentence):
                continue
            simple = " the " in before and not {",", '"'} & set(before)
            if plain(after) and (simple or after.startswith("While this") or plain(before)):
                return [*self._run_on(before), after]
        return [sentence]
