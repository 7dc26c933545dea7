"""Where the sentences of a paragraph end.

sentencex finds the ends, but takes "Ken." for Kentucky, does not know "…", and pairs any two
quotation marks. So it is shown a copy of the same length, with what would mislead it masked.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

import sentencex

from symtom.errors import MAX_SENTENCES
from symtom.lexicon import looks
from symtom.reading.marks import marks
from symtom.reading.tokens import WORD_OR_STOP
from symtom.reading.turns import turn
from symtom.values import WEEKDAYS
from symtom.words import (
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    PRONOUNS,
    is_verb_like,
    table,
)

#: Abbreviations that always lead on to something.
_LEADING = table("""
    mr mrs ms mx dr drs prof messrs mme mlle mt sgt capt lt cpl pvt pfc supt insp v vs cf viz eg ie
""")
#: Abbreviations that may or may not end a sentence. Any word that is in no table does end one.
_EITHER = table("""
    gen col rev sen gov rep maj hon det adm brig cmdr pres fr sr jr esq miss st ste ave rd blvd
    etc inc ltd co corp bros dept univ assn asst approx a.m p.m
""")
#: Abbreviations when a number follows.
_NUMBERING = table("""
    no nos nr fig figs vol ch sec art op p pp pg ref ext ver ca est min max
    jan feb mar apr jun jul aug sep sept oct nov dec
""")
_UNITS = table("min mins hr hrs sec secs ft oz lb lbs mm cm km kg")
#: Words after which a subject is still to come, so that no sentence has ended.
_LINKS = DETERMINERS | table("""
    and or but that if when while because until thinks thought believes believed knows knew
    says said hopes hoped
""")
_OPENERS = table("then later meanwhile afterwards now so")

#: How many characters on either side of a stop are looked at, which keeps the work linear.
_SIGHT = 120
#: A paragraph with more is over the limit of sentences, or is no story.
_MOST_STOPS = 4 * MAX_SENTENCES
_STOP = re.compile(
    r"""(?P<dots>…+\.?|\.(?:\ ?\.){2,})(?P<quote>["”'’)]*)\ ?(?=\S)|\.["”'’)]*\ """, re.VERBOSE
)
#: A stop inside one of sentencex's sentences, or a sign that it misreads. Most text has neither.
_SUSPECT = re.compile(
    r"""[.!?…"”'’] (?: (?<=[.!?]) (?!["”'’)]*$)
    | (?<=…) | (?<=-!) | (?<=\.m\.) | (?<=[s\d]["”'’]) )""",
    re.MULTILINE | re.VERBOSE,
)
_WORD_BEFORE = re.compile(r"(?<![\w.])[^\W\d_]+(?:\.[^\W\d_])?$")
_EARLIER = re.compile(r"^.*(?:[!?…]|\w{4}\.)\W")
_COUNT = re.compile(r"\d+ (?:second|minute|hour|day|week|month|year|people)", re.IGNORECASE)
_STREET = re.compile(r"(?:\b(?:on|in|at|to|down|along|up)|\d) (?:[A-Z]\w+|\d+\w\w) $")
_WEEKDAY = re.compile(rf"(?:{'|'.join(map(str.title, WEEKDAYS))})\b")
_ATTRIBUTION = re.compile(r"\w+ (?:say|said|ask|whisper|mutter|murmur|repl|add|sigh)\w*[.,]")


def segments(text: str) -> list[str]:
    """
    >>> segments("Mr. Ito meets Ken. Ann leaves… Bo waits… and waits.")
    ['Mr. Ito meets Ken.', 'Ann leaves…', 'Bo waits… and waits.']
    """
    found = unaided(text)
    if not _SUSPECT.search("\n".join(found)):
        return found
    masked = list(text)
    for at, mask in _masks(text):
        masked[at : at + len(mask)] = mask
    shown = "".join(masked)
    # A cut falls just before a segment, so that a masked closing mark stays with its words.
    cuts = [0, *offsets(shown, unaided(shown))[1:-1], len(text)]
    return [text[start:end].strip() for start, end in pairwise(cuts)]


def unaided(text: str) -> list[str]:
    """The sentences as sentencex alone sees them."""
    return list(filter(None, map(str.strip, sentencex.segment("en", text))))


def offsets(text: str, pieces: list[str]) -> list[int]:
    """Where each piece of a text starts, and where the text ends."""
    found, end = [], 0
    for piece in pieces:
        found.append(text.index(piece, end))
        end = found[-1] + len(piece)
    return [*found, len(text)]


def _masks(text: str) -> Iterator[tuple[int, str]]:
    """What to show at which place: "x" for a harmless letter, and "!" for a sure end."""
    _, unclosed, stray = marks(text)
    for at in unclosed:
        yield at, "x" if text[at + 1 : at + 2].islower() else "X"
    for at in stray:
        yield at, "x" if text[at + 1 : at + 2].isalnum() else " "
    for sign in re.finditer("-!-", text):  # It opens a notice in a chat log.
        yield sign.start(), "xxx"
    for stop in islice(_STOP.finditer(text), _MOST_STOPS):
        at = stop.start()
        before, after = text[max(at - _SIGHT, 0) : at], text[stop.end() : stop.end() + _SIGHT]
        if stop[0].strip(". …") and _ATTRIBUTION.match(after):
            continue
        if dots := stop["dots"]:
            ends = _ends_at_ellipsis(before, after)
            if ends or not stop["quote"]:
                yield at, "x" * (len(dots) - 1) + ("!" if ends else "x")
        elif word := _WORD_BEFORE.search(before, len(before) - 12):
            if _ends_at_word(before[: word.start()], word[0], after):
                yield at - len(word[0]), "x" * len(word[0]) + "!"
            elif word[0] in ("a.m", "p.m") and _WEEKDAY.match(after):
                yield at - len(word[0]), "xxxx"


def _ends_at_word(before: str, word: str, after: str) -> bool:
    """Whether the full stop after a word surely ends a sentence."""
    bare = word.lower()
    if bare in _LEADING or (bare in _NUMBERING and after[:1].isdigit() and not _COUNT.match(after)):
        return False
    if bare == "st" and not _STREET.search(before):
        return False
    if bare in _EITHER or len(bare) == 1:
        if word.islower() and bare in ("miss", "rep") and after[:1].isupper():
            return True
        return _is_clause(before) and (starts_clause(after, before) or bool(turn(after)))
    if "." in bare:
        return False
    if after[:1].islower():
        return bare not in _UNITS and (starts_clause(after) or _is_uncased(before + word))
    return True


def _ends_at_ellipsis(before: str, after: str) -> bool:
    earlier = _last_sentence(before)
    later: list[str] = WORD_OR_STOP.findall(after)
    if not earlier or not later:
        return False
    if turn(after) and after[0].isupper():
        return True
    if earlier[-1].lower() in _LINKS:
        return False
    if starts_clause(after, before):
        return later[0] != "I"
    unfinished = earlier[-1].lower() in FUNCTION_WORDS - PRONOUNS or later[1:2] in ([], ["."])
    return later[0][0].isupper() and not later[0].startswith(("I'", "I’")) and not unfinished


def _is_uncased(text: str) -> bool:
    """Whether the writer does without capitals, so that their absence says nothing."""
    return text == text.lower()


def _last_sentence(before: str) -> list[str]:
    return [token for token in WORD_OR_STOP.findall(_EARLIER.sub("", before, 1)) if token != "."]


def _is_clause(before: str) -> bool:
    """Whether the words so far, and one more, could be a whole sentence."""
    tokens = _last_sentence(before)
    said = [token.lower() for token in tokens]
    listed = said[-1:] == ["and"] and len(said) > 1 and tokens[-2].istitle()
    if not said or (said[-1] in _LINKS and not listed):
        return False
    return any(is_verb_like(word) for word in said[1:])


def starts_clause(after: str, before: str = "") -> bool:
    """Whether a subject and its verb come next."""
    tokens = WORD_OR_STOP.findall(after)[:9]
    if not tokens or (tokens[0].islower() and not _is_uncased(before)):
        return False
    if tokens[0].lower() in _LEADING and tokens[2:] and tokens[1] == ".":
        tokens = tokens[2:]
    first, *rest = [token.lower() for token in tokens]
    if tokens[0].istitle() and first in (FUNCTION_WORDS | _OPENERS) and rest[:1] != ["."]:
        return True
    if first in _OPENERS and rest:
        first, *rest = rest
    if first in PREPOSITIONS or first in _LINKS - DETERMINERS:
        return False
    if is_verb_like(first) and tokens[0].islower() and first not in DETERMINERS:
        return False
    if first in DETERMINERS:
        rest = rest[1:]
    if rest[:1] == ["and"]:
        rest = rest[2:]
    rest = [word for word in rest if not looks(word, "adverb") and word not in _OPENERS]
    return bool(rest) and is_verb_like(rest[0])
