"""Which quotation marks and brackets come in pairs, and which stand alone, as inch marks do."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_FAMILIES = [
    re.compile('["“”„]'),
    re.compile(r"(?<!\w)['‘’]|['‘’](?!\w)"),  # An apostrophe inside a word misleads nobody.
    re.compile(r"[()]"),
    re.compile(r"[\[\]]"),
]
_ANY = re.compile(r"""["“”„'‘’()\[\]]""")
#: Marks that never open or close anything: '90s, 'em, 6"x4", and smileys.
_LONE = re.compile(
    r"""['‘’](?:\d0s|em|til|tis|twas|cause|n)\b|(?<=\d)["”]\w|(?<=[:;])[()](?!\w)|(?<=:-)[()]""",
    re.IGNORECASE,
)
#: Marks that may close a quotation, or may be inches, feet, a plural's possessive or a dropped g.
_DOUBTFUL = re.compile(r"""(?<=\d)["”'’]|(?:(?<=s)|(?<=in))['’]""")
_STOP = re.compile(r"[.!?…]\s")


class Marks(NamedTuple):
    """By position: the pairs, the marks that open and are never closed, and the other lone ones."""

    pairs: list[tuple[int, int]]
    unclosed: list[int]
    stray: list[int]


def marks(text: str) -> Marks:
    """
    >>> marks('A 6" nail, "a pin" and "more')
    Marks(pairs=[(11, 17)], unclosed=[23], stray=[3])
    """
    found = Marks([], [], [])
    for family in _FAMILIES if _ANY.search(text) else ():
        _pair(text, (match.start() for match in family.finditer(text)), found)
    return found


def unquoted(text: str) -> str:
    """A text with its quotations and brackets blanked out."""
    letters = list(text)
    for start, end in marks(text).pairs:
        letters[start : end + 1] = " " * (end + 1 - start)
    return "".join(letters)


def _pair(text: str, places: Iterator[int], found: Marks) -> None:
    start: int | None = None
    # What a doubtful mark would close, unless a surer one comes before the next opening.
    maybe: int | None = None
    stopped = False  # Whether a sentence has ended since `start`.
    last = 0

    def settle() -> None:
        if start is not None and maybe is not None:
            found.pairs.append((start, maybe))
        elif start is not None:
            found.unclosed.append(start)

    for at in places:
        stopped, last = stopped or bool(_STOP.search(text, last, at)), at
        if _LONE.match(text, at):
            found.stray.append(at)
        elif _opens(text, at, inside=start is not None and maybe is None):
            settle()
            start, maybe, stopped = at, None, False
        elif start is None:
            found.stray.append(at)
        elif not _DOUBTFUL.match(text, at):
            found.pairs.append((start, at))
            found.stray.extend([] if maybe is None else [maybe])
            start = maybe = None
        elif maybe is None and not stopped:
            maybe = at
        else:
            found.stray.append(at)
    settle()


def _opens(text: str, at: int, inside: bool) -> bool:
    """Typists mix up curly marks, so a quotation mark is judged by what stands beside it."""
    if text[at] in "()[]":
        return text[at] in "(["
    before, after = text[at - 1 : at], text[at + 1 : at + 2]
    if not before.strip():
        return bool(after.strip()) or not inside
    return not inside and not before.isalnum() and after.isalnum()
