"""Finds the entities of a story in a text, by their names or by unambiguous parts of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from symtom import lexicon, words
from symtom.language.sentences import EntityKind, Sentence
from symtom.phrasing import the
from symtom.reading.tokens import MENTION_TOKEN, STRAIGHTENED
from symtom.words import key, table

GENDER = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
#: Words that name an entity only when written as one: "the can", "will Will look".
_COMMON = words.FUNCTION_WORDS | table("""
    room container place location label first really now can look check search think open hope
    mind view answer guess head go mark may
""")
_SKIPPED = words.DETERMINERS | {",", "'s"}
_ASKING = words.table("tell say remind explain please name list")
_BEFORE_A_NOUN = words.DETERMINERS | table("'s that this")


class Span(NamedTuple):
    """Tokens `start` to `end` name this entity."""

    start: int
    end: int
    entity: str


def tokens_of(text: str) -> list[str]:
    return MENTION_TOKEN.findall(text if text.isascii() else text.translate(STRAIGHTENED))


@lru_cache(maxsize=20_000)
def _parts(name: str, kind: EntityKind) -> tuple[tuple[str, ...], ...]:
    return tuple(_each_part(name, kind))


def _each_part(name: str, kind: EntityKind) -> Iterator[tuple[str, ...]]:
    whole = key(name)
    if kind == "person" and words.is_proper(name):
        yield from ((word,) for word in whole if word not in words.TITLES)
        return
    end = whole.index(words.head(name)) + 1
    yield from (whole[start:end] for start in range(end))
    yield from ((word, whole[end - 1]) for word in whole[: end - 1])
    yield ("".join(whole),)
    if words.head(name) in words.MEASURES or "of" in whole:
        yield whole[end + 1 :]


class Mentions:
    def __init__(self, cast: Mapping[str, EntityKind], sentences: Sequence[Sentence] = ()) -> None:
        self.cast, self.sentences = cast, sentences
        partial: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
        for name, kind in cast.items():
            for part in _parts(name, kind):
                partial[part][name] = None
        #: How often the story calls each person "he" or "she".
        self._called: Counter[tuple[str, str]] = Counter()
        for word, name in [pair for sentence in sentences for pair in sentence.aliases.items()]:
            if word in GENDER:
                self._called[name, GENDER[word]] += 1
            elif name in cast and word not in _COMMON:
                partial[word,].setdefault(name)
        #: Every entity that each name, or part of one, could be.
        self._names = {part: list(names) for part, names in partial.items()}
        self._names |= {key(name): [name] for name in cast}
        self._names |= {("me",): ["I"]} if "I" in cast else {}
        self._openings = {word for part in self._names for word in part[:1]}
        self.vocabulary = frozenset(chain.from_iterable(self._names))
        self._longest = max(map(len, self._names), default=0)

    def spans(self, tokens: Sequence[str]) -> Iterator[Span]:
        end = 0
        for at, token in enumerate(tokens):
            span = (
                self._packed(tokens, at) if at >= end and "of" in tokens[at + 1 : at + 3] else None
            )
            if not span and at >= end and key(token)[0] in self._openings:
                span = self._span(tokens, at)
            if span:
                end = span.end
                yield span

    def _packed(self, tokens: Sequence[str], start: int) -> Span | None:
        """ "The small bag of treats" is the treats, in a story that has no small bag of its own."""
        at = tokens.index("of", start + 1)
        packing = " ".join(tokens[start:at]).lower()
        if (
            tokens[at - 1] not in words.PACKAGES | words.MEASURES
            or tokens[start].lower() in _COMMON
        ):
            return None
        inner = None if self.vocabulary.issuperset(key(packing)) else self._span(tokens, at + 1)
        told = inner and self.is_told(" ".join(tokens[start : inner.end]))
        return Span(start, inner.end, inner.entity) if inner and told else None

    def _span(self, tokens: Sequence[str], start: int) -> Span | None:
        said: tuple[str, ...] = ()
        found = None
        for end, token in enumerate(tokens[start : start + 2 * self._longest], start + 1):
            if token[0] in '"[' or len(said) >= self._longest:
                break
            if end > start + 1 and token.lower() in _SKIPPED:
                continue
            if not self.vocabulary.issuperset(more := key(token)):
                break
            said += more
            if len(names := self._names.get(said, [])) == 1:
                found = Span(start, end, names[0])
        if found and found.end == start + 1 and tokens[start].lower() in _COMMON:
            return found if self._is_written_as_a_name(tokens, found) else None
        return found

    @staticmethod
    def _is_written_as_a_name(tokens: Sequence[str], span: Span) -> bool:
        before = tokens[span.start - 1].lower() if span.start else ""
        after = "".join(tokens[span.end : span.end + 1]).lower()
        if not words.is_proper(span.entity):
            return before in _BEFORE_A_NOUN
        if tokens[span.start] == "me":  # "Tell me where ..." is not about the narrator.
            return span.start > 1 and not (span.start < 4 and before in ("tell", "show", "remind"))
        if span.entity == "You":  # "Can you tell me ..." is not about the one in the story.
            return before not in ("can", "could", "would", "thank") or after not in _ASKING
        if len(tokens) == 1 or (span.start and tokens[span.start][0].isupper()):
            return True
        if span.entity == "I" and any(token[0] == "[" for token in tokens):
            return True  # An *Asked as* line has no "I wonder" before it.
        if tokens[span.start][0].islower() and span.entity in tokens:
            return False
        if tokens[span.end : span.end + 1] == [span.entity]:
            return False
        acts = after in ("will", "think", "thinks", "look", "know", "knows", "is", "has")
        return acts and before in ("", "will", "does", "did", "think", "thinks", "that")

    def named(self, text: str) -> list[str]:
        """The entities in a text, in order."""
        return list(
            dict.fromkeys(span.entity for span in self.spans(tokens_of(text.replace('"', " "))))
        )

    def candidates(self, phrase: str) -> list[str]:
        """The entities that a whole phrase could name, in the singular or the plural."""
        return self._names.get(key(phrase)) or self._by_lemmas.get(_lemmatised(key(phrase)), [])

    @cached_property
    def _by_lemmas(self) -> dict[tuple[str, ...], list[str]]:
        common = (item for item in self._names.items() if not words.is_proper(item[1][0]))
        return {_lemmatised(part): names for part, names in common}

    @cached_property
    def _wording(self) -> str:
        return f" {' '.join(word for s in self.sentences for word in key(s.text))} "

    def is_told(self, phrase: str) -> bool:
        """Whether the story's text has these words in this order."""
        return f" {' '.join(key(phrase))} " in self._wording

    def describes(self, phrase: str) -> bool:
        """Whether the story has a phrase, or else a sentence of prose has all of its words."""
        wanted = set(key(phrase)) - words.FUNCTION_WORDS
        prose = (sentence for sentence in self.sentences if not sentence.is_exact)
        return self.is_told(phrase) or any(wanted <= set(key(one.text)) for one in prose)

    @cached_property
    def _prominence(self) -> Counter[str]:
        events = (event for sentence in self.sentences for event in sentence.events)
        return Counter(name for event in events for name in event.entities())

    def prominent(self, *kinds: str) -> list[str]:
        """The entities of the first of these kinds that the story has, the most mentioned first."""
        for kind in kinds:
            if found := [name for name in self.cast if self.cast[name] == kind]:
                return sorted(found, key=lambda name: -self._prominence[name])
        return []

    def called(self, person: str, pronoun: str) -> int:
        """By how much the story prefers this pronoun to the other one, for a person."""
        gender = GENDER[pronoun]
        return (
            self._called[person, gender] - self._called[person, "he" if gender == "she" else "she"]
        )

    def nearest(self, phrase: str, people: bool) -> str:
        """A message for a name that is not in the story."""
        names = {n.lower(): n for n, kind in self.cast.items() if (kind == "person") == people}
        close = get_close_matches(phrase.lower(), names, n=1, cutoff=0.4)
        hint = f" Did you mean {the(names[close[0]])}?" if close else ""
        return f"The story has no “{phrase}”.{hint}"


def _lemmatised(said: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(lexicon.lemma, said))
