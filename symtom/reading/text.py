"""From bytes to text, and from text to a title and sentences."""

import re
import unicodedata
from itertools import pairwise

import sentencex

from symtom.errors import MAX_BYTES, MAX_SENTENCES, SymToMError
from symtom.reading.forms import IRREGULAR
from symtom.reading.plain import parse
from symtom.words import ARTICLES, AUXILIARIES, FUNCTION_WORDS, PRONOUNS, TITLES

#: Left to guess among all encodings, the detector garbles short stories with names like Inés.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_TOO_BIG = "The story is over the limit of 1 MB."
_MARKER = re.compile(r"^(?:\(?\d{1,4}[.):]?\s+|\d{1,4}[.)](?=[^\W\d])|[-*•–—·▪◦]\s+|[a-z]\)\s+)")
_ENDED = re.compile(r"""[.!?。…]["'”’)]*$""")
_HEADING = re.compile(r"(?i)^(?:#+\s+|title:\s*)")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")
#: The instruction that opens a Hi-ToM story, and a question left at the end of a ToMi one.
_INSTRUCTION = re.compile(r"(?i)^(?:read the following story|the following story happens)")
_QUESTION = re.compile(r"^(.*\?)\t")


def decode(data: bytes) -> str:
    """The text of a story file."""
    from charset_normalizer import from_bytes

    if len(data) > MAX_BYTES:
        raise SymToMError(_TOO_BIG)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise SymToMError("This is a Word, PDF or other document file. Save it as plain text.")
    best = from_bytes(data, cp_isolation=ENCODINGS).best()
    if best is None:
        raise SymToMError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")
    return str(best)


def split(text: str) -> tuple[str, list[str]]:
    """A story's title, if it has one, and its sentences.

    >>> split("The key\\n\\n1. Mr. Ito enters\\n2. Mr. Ito leaves")
    ('The key', ['Mr. Ito enters', 'Mr. Ito leaves'])
    """
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise SymToMError(_TOO_BIG)
    if re.search("[\x00-\x08\x0e-\x19\x1b\ud800-\udfff]", text):
        raise SymToMError("This is binary data, or has control codes. Save it as plain text.")
    raw = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip().splitlines()
    lines = [" ".join(line.split()) for line in raw if not _QUESTION.match(line)]
    check_length(len(sentencex.segment("en", " ".join(lines))))
    title = _HEADING.sub("", lines.pop(0)) if _has_title(lines) else ""
    sentences = [
        piece
        for paragraph in _unwrapped(lines)
        for sentence in _segments(paragraph)
        for piece in _run_on(sentence)
    ]
    check_length(len(sentences))
    return title, sentences


def check_length(sentences: int) -> None:
    if not sentences:
        raise SymToMError("The story is empty.")
    if sentences > MAX_SENTENCES:
        raise SymToMError(f"The story is over the limit of {MAX_SENTENCES:,} sentences.")


def _has_title(lines: list[str]) -> bool:
    """A first line that may be a sentence stays one: a title is never read for events."""
    if len(lines) < 2:
        return False
    first, second = lines[:2]
    if _HEADING.match(first) or _INSTRUCTION.match(first):
        return True
    said = first.split()
    if _ENDED.search(first) or len(said) > 8 or _MARKER.match(first) or len(_segments(first)) != 1:
        return False
    inner = (word for before, word in pairwise(said[:-1]) if before.lower() not in ARTICLES)
    verbs = [word for word in inner if word.islower() and _is_verb_like(word)]
    unfinished = said[-1].lower() in FUNCTION_WORDS or first.endswith(",")
    if verbs or unfinished or parse(first):
        return False
    return not second or bool(_MARKER.match(second)) or not _reads_on(first, second)


def _is_verb_like(word: str) -> bool:
    irregular = any(word == verb or word in pasts.split() for verb, pasts in IRREGULAR.items())
    return irregular or word in AUXILIARIES or word.endswith(("s", "ed"))


def _unwrapped(lines: list[str]) -> list[str]:
    """Join hard-wrapped lines, and keep apart lines that merely lack a full stop."""
    paragraphs: list[list[str]] = []
    for previous, line in pairwise(["", *lines]):
        bare = _MARKER.sub("", line)
        if not any(character.isalnum() for character in bare):
            continue
        if (
            paragraphs
            and previous
            and bare == line
            and _reads_on(" ".join(paragraphs[-1][-3:]), line)
        ):
            paragraphs[-1].append(line)
        else:
            check_length(len(paragraphs) + 1)
            paragraphs.append([bare])
    return [" ".join(paragraph) for paragraph in paragraphs]


def _reads_on(before: str, line: str) -> bool:
    last = before.split()[-1].lower()
    if _ENDED.search(before):
        return last.rstrip(".") in TITLES or before.count('"') % 2 == 1
    tail, head = _segments(before)[-1], _segments(line)[0]
    dangling = last.endswith(",") or last in FUNCTION_WORDS - PRONOUNS - {"away", "out", "there"}
    if dangling and not parse(tail):
        return True
    if parse(head) and (parse(tail) or line[0].isupper()):
        return False
    if parse(f"{tail} {head}"):
        return True
    if line[0].islower() and not before.islower():
        return True
    if before.istitle() or before.endswith(":"):
        return False
    # A full stop in the middle of a line shows that the writer does end sentences with one.
    return len(_segments(before)) > 1 or len(_segments(line)) > 1


def _segments(text: str) -> list[str]:
    found: list[str] = []
    for segment in filter(None, map(str.strip, sentencex.segment("en", text))):
        # The splitter takes "B." in "... box B. Ann leaves" for an initial.
        parts = re.split(r"(?<=\s\w\.)\s+", segment)
        found += parts if len(parts) > 1 and all(map(parse, parts)) else [segment]
    return found


def _run_on(sentence: str) -> list[str]:
    """Split where a full stop was forgotten before a plain sentence that starts with a name."""
    if len(sentence) > 600 or parse(sentence):
        return [sentence]
    for gap in re.finditer(r"""(?<![,\w'])([a-z][\w-]*|'[^']+') (?=[A-Z])""", sentence):
        before, after = sentence[: gap.end() - 1], sentence[gap.end() :]
        finished = gap[1] not in FUNCTION_WORDS and len(before.split()) > 3
        simple = " the " in before and not {",", '"'} & set(before)
        if (
            finished
            and parse(after)
            and (simple or after.startswith("While this") or parse(before))
        ):
            return [*_run_on(before), after]
    return [sentence]
