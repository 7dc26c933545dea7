"""One name for each person, however the form spells it, which plain sentences can use."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from symtom.errors import SymToMError
from symtom.language import events as e
from symtom.phrasing import capitalised, listing, the
from symtom.reading.plain import parse
from symtom.reading.turns import is_speaker, turn
from symtom.words import ARTICLES, FUNCTION_WORDS, NAME_PARTICLES, TITLES, key, table

_PHONE = re.compile(r"\+?[\d(][\d\s().\-‑]{5,24}")
#: Pronouns, a firm or a device, after a display name.
_TAG = re.compile(r"\s?(?:\([^()]{0,80}\)|\[[^\[\]]{0,80}\]|#\d{4}\b| [|] .*)")
_WORD = re.compile(r"[^\W_][\w'’-]*\.?")
_ORDINALS = table("first second third fourth fifth")
_SAYING = table("says said tells told asks asked writes wrote reads changed set sets pinned")
_MOST_WORDS = 4
_FULL_NAME = re.compile(r"(?:(?i:mr|dr)\. )?[A-Z][\w-]+(?: [A-Z][\w-]+){0,3}\b(?!['’])")
_NOT_THEMSELVES = FUNCTION_WORDS | table("mrs lady young old enter exit exeunt")


@lru_cache(maxsize=2_000)
def tidied(raw: str) -> str:
    """A name without what an app puts around it.

    >>> tidied("~ Ann Lee (she/her) 🌻"), tidied("+44 7700 900123"), tidied("Lee, Ann")
    ('Ann Lee', 'Phone 447700900123', 'Ann Lee')
    """
    raw = raw.strip(" ~@")
    if _PHONE.fullmatch(raw):
        return "Phone " + re.sub(r"\D", "", raw)
    surname, _, given = (_TAG.sub("", raw) or raw).partition(", ")
    spaced = re.sub(r"[^\w\s.'’\-\u0300-\u036f\u0900-\u0dff]|_", " ", f"{given} {surname}")
    said = [word.strip("-'’") for word in spaced.split() if any(map(str.isalnum, word))]
    return " ".join(said) or "Person " + "".join(f"{ord(sign):X}" for sign in raw[:2])


def is_name(raw: str) -> bool:
    """Whether a label would be a speaker's even in a story."""
    said = tidied(raw).split()
    lettered = any(map(str.isalnum, raw)) and len(raw) <= 80
    return lettered and (is_speaker(said) or bool(_PHONE.fullmatch(raw.strip(" ~@"))))


def may_be_name(raw: str) -> bool:
    """Whether a label could be what somebody goes by in a chat, such as "mum mobile"."""
    said = tidied(raw).split()
    return len(raw) <= 80 and len(said) <= 6 and _SAYING.isdisjoint(said[1:])


def _recased(word: str) -> str:
    if word.isupper() and not re.fullmatch(r"[IVX]{2,4}|[^AEIOUY\W]{2,3}(?<!MR)(?<!MRS)", word):
        return word.title().replace("'S", "'s")
    if word.lower().rstrip(".") in TITLES or re.fullmatch(r"Ma?c[A-Z]{2,}", word):
        return re.sub(r"(?<=[A-Z])[A-Z]+", lambda rest: rest[0].lower(), capitalised(word))
    return word.lower() if word.lower() in NAME_PARTICLES and word.islower() else capitalised(word)


def _spellings(name: str) -> Iterator[str]:
    said = name.split()
    described = said[0].lower() in ARTICLES and len(said) > 1
    if described or (said[0].lower() in _ORDINALS and len(said) == 2):
        yield " ".join(said[described:]).lower()
    said = [_recased(word) for word in said[described:]]
    said[0] = capitalised(said[0])
    yield " ".join(said)
    yield " ".join(said := " ".join(said).replace(".", " ").split())
    yield "-".join(said)
    yield "User " + "-".join(said)
    yield "User-" + "-".join(re.findall(r"\w+", name))[:40]


def _reads_back(name: str) -> bool:
    said = turn(f"{capitalised(the(name))}: Hello.")
    speaks = said is not None and key(said.speaker) == key(name)
    return speaks and parse(f"{capitalised(the(name))} enters.") == (e.Enter((name,)),)


@lru_cache(maxsize=2_000)
def spelled(raw: str) -> str:
    """The nearest name that both a turn and a plain sentence take for one person's.

    >>> spelled("INSPECTOR O'HARA"), spelled("FIRST WITCH"), spelled("mum at work")
    ("Inspector O'Hara", 'first witch', 'Mum-At-Work')
    """
    *likely, last = _spellings(tidied(raw))
    return next(filter(_reads_back, likely), last)


def listed(text: str) -> tuple[str, ...]:
    """The items of "Ann, Bo and Cy"."""
    return tuple(filter(None, map(str.strip, re.split(r",? (?:and|&) |[,;]", text))))


class Roster:
    """The people of a conversation. Give it the speakers first: others may be short for them."""

    def __init__(self, speakers: Iterable[str]) -> None:
        self._by_key: dict[tuple[str, ...], str] = {}
        self._by_word: dict[str, list[str]] = defaultdict(list)
        for speaker in sorted(dict.fromkeys(speakers), key=lambda raw: -len(tidied(raw).split())):
            self.name(speaker, is_exact=len(self._fitting(key(tidied(speaker)))) > 1)

    def name(self, raw: str, is_exact: bool = False) -> str:
        words = key(tidied(raw))
        if words not in self._by_key:
            if not is_exact and (known := self.known(tidied(raw))):
                return known
            self._by_key[words] = name = spelled(raw)
            for word in {words[0], words[-1]} - TITLES if words[1:] else ():
                self._by_word[word].append(name)
        return self._by_key[words]

    def rename(self, old: str, new: str) -> None:
        self._by_key[key(tidied(new))] = self.name(old)

    def _fitting(self, words: tuple[str, ...]) -> list[str]:
        return [] if words[1:] else self._by_word.get(words[0], [])

    def known(self, words: str) -> str | None:
        spelling = key(words)
        if spelling in self._by_key:
            return self._by_key[spelling]
        if len(fitting := self._fitting(spelling) * (not words.islower())) > 1:
            raise SymToMError(f"“{words}” could be {listing(fitting, 'or')}. Give the full name.")
        return fitting[0] if fitting else None

    def leading(self, text: str) -> tuple[str, str]:
        """The known person that a text starts with, if any, and the rest of it."""
        name, rest = self._leading(text)
        full = _FULL_NAME.match(text) if not (name and text.isupper()) else None
        if full and len(text) - full.end() < len(rest) - 1:
            # The cast's "Pym" may be "Colonel Pym" in a direction, but is not "Mrs Pym".
            meant = set(filter(None, (self._by_key.get(key(word)) for word in full[0].split())))
            if len(meant) == 1 and _NOT_THEMSELVES.isdisjoint(key(full[0])):
                return meant.pop(), text[full.end() :].strip()
        return name, rest

    def _leading(self, text: str) -> tuple[str, str]:
        said = text.split(" ", _MOST_WORDS + 1)
        for count in range(min(len(said), _MOST_WORDS + 1), 0, -1):
            start = " ".join(said[:count])
            bare, last = start.rstrip(".,;:!?"), said[count - 1].rstrip(".,;:!?")
            grammar = last in FUNCTION_WORDS or last.endswith(("'s", "’s", "'S", "’S"))
            if last and not grammar and "," not in bare and (name := self.known(bare)):
                return name, text[len(bare) :].strip()
        return "", text

    def mentioned(self, text: str) -> list[str]:
        """The known people that a text names, in order."""
        text = re.sub(r"['’][sS]\b", "", text)
        found, end = [], 0
        for word in _WORD.finditer(text):
            if word.start() >= end:
                ahead = text[word.start() : word.start() + 80].rstrip()
                name, rest = self.leading(ahead)
                found += [name] * bool(name)
                end = word.start() + len(ahead) - len(rest)
        return list(dict.fromkeys(found))

    def recased(self, text: str) -> str:
        """Narration in which the cast's names are no longer in capitals."""

        def ordinary(word: re.Match[str]) -> str:
            return _recased(word[0]) if key(word[0])[0] in used else word[0]

        used = {word for words in self._by_key for word in words}
        return (
            text if text.isupper() else re.sub(r"\b[A-ZÀ-Þ][A-ZÀ-Þ'’-]*[A-ZÀ-Þ]\b", ordinary, text)
        )


def refuse_namesakes(accounts: Iterable[str]) -> None:
    """An app labels each person in one way, so "Sam" beside "Sam Lee" is somebody else; but in
    the story and its questions, it would be short for him. So too "Sam (IT)" and "Sam (Sales)"."""
    labels = list(dict.fromkeys(accounts))
    names = {key(tidied(raw)): raw for raw in labels}
    tagged: dict[tuple[str, ...], str] = {}
    for raw in labels:
        words = key(tidied(raw))
        rivals = [names.get((word,)) for word in (words[0], words[-1]) if words[1:]]
        if _TAG.search(raw) and "/" not in raw:
            rivals.append(tagged.setdefault(words, raw))
        if rival := next((one for one in rivals if one and one != raw), None):
            raise SymToMError(
                f"Both “{rival}” and “{raw}” speak here. If they are two people, give each a "
                "full name; if they are one, use one name."
            )
