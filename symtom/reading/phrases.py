"""Tokens, and the names and noun phrases that may fill a slot of a plain sentence."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from symtom import words
from symtom.lexicon import IRREGULAR, conjugated, looks, looks_a_modifier, looks_only_a_verb
from symtom.reading.tokens import PLAIN_TOKEN, STRAIGHTENED
from symtom.values import COMMON_COLOURS
from symtom.words import ARTICLES, DETERMINERS, FUNCTION_WORDS, POSSESSIVES, TITLES, table

Tokens = tuple[str, ...]

_QUOTES = STRAIGHTENED | str.maketrans("„«»", '"""')
_CONTRACTIONS = [(re.compile(r"(?i)\bcan't"), "cannot"), (re.compile(r"(?i)\bwon't"), "will not"),
                 (re.compile(r"(?i)n't\b"), " not")]  # fmt: skip
_OPENING = DETERMINERS | table("two three four five several many")
_BEFORE_A_COMMA = table("""
    small large big little tiny old new antique heavy long short round worn shiny thin thick tall
    brown
""").union(COMMON_COLOURS)
_NEVER_LAST = table("""
    back home first last left right open closed shut empty locked unlocked much more most less best
    early late again too now already still yet anyway today hard fast badly daily together
""")
_LIFELESS = words.CONTAINERS | words.SURFACES | words.PACKAGES | words.FIXTURES | words.FORCES
_LIFELESS |= table("bell doorbell alarm gong")
_ANOTHER = (("the", "other"), ("a", "different"))
_REGULAR = table("""
    walk head hurry move return enter exit open close look wait like love hate dislike want need
    prefer fear believe ask
""")
#: In "the room and goes to school", what follows "and" is a clause and no second thing.
_VERBS = frozenset(
    form for verb in (*IRREGULAR, *_REGULAR) for form in conjugated(verb)[1:3]
) - table("rings drinks lights cuts shows sticks notes sets cards")
_MAX_WORDS = 7


def tokenise(text: str) -> Tokens:
    """The words of a sentence, a quotation counting as one, without the closing mark."""
    text = unicodedata.normalize("NFC", text).translate(_QUOTES).strip().rstrip(".!。…,; ")
    if text.isupper() or (text.istitle() and " The " in text):
        text = text.lower()
    for pattern, full in _CONTRACTIONS if "'" in text else ():
        text = pattern.sub(full, text)
    return tuple(PLAIN_TOKEN.findall(text))


def _is_word(token: str) -> bool:
    return token[0].isalnum() and token.lower() not in FUNCTION_WORDS and token[-1] not in ".?!"


def _is_title(token: str) -> bool:
    return token.lower().rstrip(".") in TITLES


@lru_cache(maxsize=20_000)
def name(tokens: Tokens) -> str | None:
    """A proper name: capitalised words, words of a script without case, or a lower-case word."""
    if not 0 < len(tokens) <= 5:
        return None
    if tokens in (("I",), ("i",), ("me",)):
        return "I"
    if tokens in (("You",), ("Me",)):
        return tokens[0]
    if len(tokens) == 1 and tokens[0] in ("A", "Will", "May", "An", "Do", "So"):
        return tokens[0]
    bare = tokens[1:] if _is_title(tokens[0]) else tokens
    if tokens[0] in ("Will", "May") and tokens[1][0].isupper() and not tokens[2:]:
        return " ".join(tokens) if name(tokens[1:]) else None
    if not bare or not all(_is_word(t) and not t.lower().endswith("'s") for t in bare):
        return None
    if len(bare) > 1 and (looks_a_modifier(bare[0]) or looks(bare[0], "gerund", stem=4)):
        return None  # "Reluctantly Bo", "Smiling Bo"
    if all(not t[0].islower() for t in bare if t not in words.NAME_PARTICLES or t == bare[-1]):
        return " ".join(tokens) if bare[0][0].isalpha() else None
    lower = all(t.islower() for t in tokens) and bare[0][0].isalpha()
    surname = len(bare) == 2 and not looks(bare[1], "adverb", "past", "present")
    if lower and (len(bare) == 1 or surname):
        return " ".join(t.capitalize() for t in tokens)
    return None


def noun_phrase(tokens: Tokens) -> str | None:
    """A thing's name. It loses its article, but keeps "her" for the cast to resolve."""
    if not tokens:
        return None
    first = tokens[0].lower()
    if tokens[1:] and (first == "another" or (first, tokens[1]) in _ANOTHER):
        other = noun_phrase(tokens[1 + (first != "another") :])
        return other and f"other {other}"
    rest = tokens[1:] if first in _OPENING and len(tokens) > 1 else tokens
    if rest is not tokens and rest == ("will",):
        return "will"
    if len(rest) > _MAX_WORDS + 2 or not _is_nominal(rest):
        return None
    if rest is tokens and tokens[0].islower() and looks(first, "participle", stem=2):
        return None  # A verb, as in "had watched Sara".
    phrase = " ".join(rest).replace(" ,", ",")
    return f"{first} {phrase}" if first in POSSESSIVES else phrase


def _is_nominal(tokens: Tokens) -> bool:
    if "of" in tokens[1:-1]:
        at = tokens.index("of", 1)
        return _is_nominal(tokens[:at]) and noun_phrase(tokens[at + 1 :]) is not None
    last = tokens[-1].lower()
    if "holds" in tokens[1:-1] or "contains" in tokens[1:-1]:
        return False
    if last in _NEVER_LAST or last == "," or (len(tokens) > 1 and looks_a_modifier(last)):
        return False
    return all(
        _is_word(token)
        or (at > 0 and (token.isupper() or (token == "," and tokens[at - 1] in _BEFORE_A_COMMA)))
        or (_is_title(token) and at + 1 < len(tokens))
        for at, token in enumerate(tokens)
    )


@lru_cache(maxsize=20_000)
def thing(tokens: Tokens) -> str | None:
    found = noun_phrase(tokens)
    particular = tokens[0].lower() == "the" and len(tokens) == 3  # "the spare change"
    particular |= tokens[-1] in words.ALSO_THINGS and tokens[0].lower() in {"the", *POSSESSIVES}
    return found if found and (particular or words.head(found) not in words.IDIOMS) else None


@lru_cache(maxsize=20_000)
def person(tokens: Tokens) -> str | None:
    """A name, or a short description such as "the teacher" or "Sally's mother"."""
    owned = any(t.endswith("'s") or t.lower() in POSSESSIVES for t in tokens[:-1])
    relative = owned and tokens[-1].lower() in words.ROLES
    described = tokens[0].lower() in ARTICLES or relative
    if not described or len(tokens) == 1:
        return name(tokens)
    found = thing(tokens) if len(tokens) <= 4 else None
    if found is None or words.head(found) in _LIFELESS:
        return None
    return found


def several(one: Callable[[Tokens], str | None]) -> Callable[[Tokens], Tokens | None]:
    """Extend a phrase to lists of it: "Ann, Bo and Cy"."""

    def parse(tokens: Tokens) -> Tokens | None:
        if "and" not in tokens:
            found = one(tokens)
            return (found,) if found else None
        parts: list[list[str]] = [[]]
        for token in tokens:
            if token not in (",", "and"):
                parts[-1].append(token)
            elif parts[-1]:
                parts.append([])
        names = [one(tuple(part)) if part and part[0] not in _VERBS else None for part in parts]
        listed = tuple(filter(None, names))
        return listed if len(listed) == len(names) > 1 and tokens[0] not in (",", "and") else None

    return parse


def quotation(tokens: Sequence[str]) -> str | None:
    quoted = len(tokens) == 1 and len(tokens[0]) > 2 and tokens[0][0] in "\"'"
    return (tokens[0][1:-1].strip(" .,!") or None) if quoted else None


def topic(tokens: Tokens) -> str | None:
    """Anything talked about, so long as no second clause hides in it."""
    rest = tokens[1:] if tokens[0].lower() in ARTICLES else tokens
    clause = words.AUXILIARIES | words.PRONOUNS | table('while when but because who , ; ( ) "')
    for at, token in enumerate(rest):
        infinitive = (at > 0 and rest[at - 1] == "to") or tokens == ("the", "will")
        joined = token in ("and", "before", "after") and at + 1 < len(rest)
        if token.lower() in clause and not infinitive:
            return None
        if joined and (rest[at + 1][0].isupper() or looks_only_a_verb(rest[at + 1])):
            return None
    return " ".join(rest) if 0 < len(rest) <= 14 and rest[0][0].isalnum() else None
