"""Finds the entities of a story in a question."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from symtom import words
from symtom.events import EntityKind, Sentence
from symtom.phrasing import the
from symtom.words import key, stem, table

THINKING = table("""
    think thinks thought believe believes believed expect expects expected suppose supposes assume
    assumes assumed guess guesses imagine imagines reckon reckons suspect suspects say says said
    predict predicts belief beliefs mind opinion view hope hopes remember remembers sure convinced
    answer figure figures thinking expecting feel anticipate anticipates
""")
KNOWING = table("know knows knew realise realises realize realizes aware unaware heard learned")
SEEKING = table("""
    look looks looking search searches searching seek seeks check checks hunt ask asks open opens
    reach go goes head try tries dig
""")
#: Words of the question itself, which name an entity only when written as one.
COMMON = (
    words.FUNCTION_WORDS
    | THINKING
    | KNOWING
    | SEEKING
    | table("room container place location label first really now can")
)
#: Stands in the text for a name that is also a common word.
_NAMED = "¤"
GENDER = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
#: Contractions spelled out; and "her" as an object, which would pass for a possessive.
_SPELLED_OUT = [
    (re.compile(pattern, re.IGNORECASE), full)
    for pattern, full in (
        (r"n['’]t\b", " not"),
        (r"['’]ll\b", " will"),
        (r"['’]re\b", " are"),
        (r"['’]d\b", " would"),
        (r"\b(what|where|who|it|he|she|there)['’]s\b", r"\1 is"),
        (r"\bher(?=\W*$| (?:to|move|put|take|hide|open|in|first)\b)", "she"),
    )
]


class UnclearQuestionError(Exception):
    """The question names something that the story does not have."""


@dataclass(frozen=True)
class Token:
    """A word of the question, or a mention of an entity."""

    word: str
    entity: str | None = None
    kind: EntityKind | None = None


def _as_a_name(name: str) -> re.Pattern[str]:
    """Where a common word is a name: Will in "will Will look", the room in "in the room"."""
    word = re.escape(name)
    if not words.is_proper(name):
        return re.compile(rf"(?i)\b(?:the|his|her|their|'s) {word}\b")
    after_a_verb = "|".join(f"(?<=\\b{verb} )" for verb in ("will", "does", "do", "did", "think"))
    return re.compile(
        rf"(?<!^)\b{word}\b|^{word}$|(?i:(?:{after_a_verb}){word}(?= (?:will|think|look|know)))"
    )


class Mentions:
    """Finds a cast's entities in text, by their names or by unambiguous parts of them."""

    def __init__(self, cast: Mapping[str, EntityKind], sentences: Sequence[Sentence] = ()) -> None:
        self.cast, self._sentences = cast, sentences
        self._wordlike = {n: _as_a_name(n) for n in cast if " ".join(key(n)) in COMMON}
        self._exact = {key(name): name for name in cast}
        self._exact |= {(f"{_NAMED}{n}",): name for n, name in enumerate(self._wordlike)}
        partial: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
        for name, kind in cast.items():
            for part in self._parts(name, kind):
                partial[part][name] = None
        #: How often the story calls each person "he" or "she".
        self._called: Counter[tuple[str, str]] = Counter()
        for word, name in (pair for sentence in sentences for pair in sentence.aliases.items()):
            if word in GENDER:
                self._called[name, GENDER[word]] += 1
            elif name in cast and word not in COMMON:
                partial[stem(word),].setdefault(name)
        self._ambiguous = {part: list(names) for part, names in partial.items() if len(names) > 1}
        self._names = {
            part: next(iter(names)) for part, names in partial.items() if len(names) == 1
        }
        self._names |= {tuple(map(stem, key(name))): name for name in cast}
        self._longest = max(map(len, self._names), default=0)

    @cached_property
    def _prominence(self) -> Counter[str]:
        events = (event for sentence in self._sentences for event in sentence.events)
        return Counter(name for event in events for name in event.entities())

    def prominent(self, *kinds: str) -> list[str]:
        """The entities of the first of these kinds that the story has, most used first."""
        for kind in kinds:
            if found := [name for name in self.cast if self.cast[name] == kind]:
                return sorted(found, key=lambda name: -self._prominence[name])
        return []

    def called(self, pronoun: str) -> list[str]:
        """The people whom "he" or "she" may mean: those whom the story calls so, if any."""
        gender = GENDER[pronoun]
        other = "he" if gender == "she" else "she"
        lead = {
            p: self._called[p, gender] - self._called[p, other] for p in self.prominent("person")
        }
        return [p for p in lead if lead[p] > 0] + [p for p in lead if lead[p] == 0] or list(lead)

    def is_called(self, person: str, pronoun: str) -> bool:
        return self._called[person, GENDER[pronoun]] > 0

    @staticmethod
    def _parts(name: str, kind: EntityKind) -> Iterable[tuple[str, ...]]:
        whole = tuple(map(stem, key(name)))
        if kind == "person" and words.is_proper(name):
            yield from ((word,) for word in whole if word not in words.TITLES)
            return
        end = whole.index(stem(words.head(name))) + 1
        yield from (whole[start:end] for start in range(end))
        yield from ((word, whole[end - 1]) for word in whole[: end - 1])
        yield ("".join(whole),)
        if words.head(name) in words.MEASURES:
            yield whole[end + 1 :]

    def find(self, text: str) -> list[Token]:
        for pattern, full in _SPELLED_OUT:
            text = pattern.sub(full, text)
        for number, pattern in enumerate(self._wordlike.values()):
            text = pattern.sub(f"{_NAMED}{number}", text)
        raw = [word for word in key(text) if any(map(str.isalnum, word))]
        stems = [stem(word) for word in raw]
        tokens, at = [], 0
        while at < len(raw):
            for length in range(min(self._longest, len(raw) - at), 0, -1):
                span = slice(at, at + length)
                name = self._exact.get(tuple(raw[span])) or self._names.get(tuple(stems[span]))
                if name and (length > 1 or raw[at] not in COMMON):
                    tokens.append(Token(" ".join(raw[span]), name, self.cast[name]))
                    at += length
                    break
            else:
                tokens.append(Token(raw[at]))
                at += 1
        return tokens

    def sharing(self, said: Iterable[str], kinds: Sequence[str]) -> str | None:
        """The one entity whose name has two of these words: "buy ice cream", the ice cream van.

        Or the one that the story only ever calls "the item".
        """
        wanted = set(map(stem, said))
        found = [n for n, k in self.cast.items() if k in kinds and len(wanted & words.stems(n)) > 1]
        found = found or [n for n in self.prominent(*kinds[:1]) if words.head(n) in words.GENERIC]
        lifeless = [name for name in found if not words.names_a_person(name)]
        return lifeless[0] if len(lifeless) == 1 else None

    def nearest(self, phrase: str, kinds: Sequence[str]) -> str:
        """A message for something that is not in the story."""
        if rivals := self._ambiguous.get((stem(key(phrase)[-1]),)):
            return f"“{phrase}” could be {' or '.join(map(the, rivals))}. Which is meant?"
        if any(set(key(phrase)) <= set(key(sentence.text)) for sentence in self._sentences):
            return f"No event was read about “{phrase}”. Check the sentences that name it."
        names = {name.lower(): name for name, kind in self.cast.items() if kind in kinds}
        close = get_close_matches(phrase.lower(), names, n=1, cutoff=0)
        hint = f" Did you mean {the(names[close[0]])}?" if close else ""
        return f"The story has no “{phrase}”.{hint}"
