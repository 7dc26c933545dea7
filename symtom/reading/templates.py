"""Compiles a table of templates, and matches tokens against it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from symtom.language.terms import Term
from symtom.lexicon import conjugated
from symtom.reading.phrases import Tokens
from symtom.words import BE, HAVE

T = TypeVar("T", bound=Term)

Fields = dict[str, Any]
#: Gives the fields that some tokens fill in a slot, or None if they do not fit it.
Slot = Callable[[Tokens], Fields | None]
Builder = Callable[[Fields], Sequence[Term]]
#: What a form gives: a term of this type, one of each of these, or whatever a builder makes.
Product = type[Term] | tuple[type[Term], ...] | Builder
Row = tuple[str, Product] | tuple[str, Product, Fields]

_BLANK = {"who": (), "thing": "", "relation": "in"}
#: A phrase of up to this many tokens is likely to come again in another sentence.
_SHORT = 12
_RANK = attrgetter("rank")


def make(kind: type[T], filled: Fields) -> T:
    """A term from those of the fields that it has."""
    given = _BLANK | filled
    return kind(**{name: given[name] for name in kind.roles if name in given})


class Choice(dict[str, list[Tokens]]):
    """Sequences of words, by first word. Whichever is chosen has one of the `anchors` in it."""

    def __init__(self, sequences: Iterable[Tokens]) -> None:
        self.anchors: set[str] = set()
        for sequence in sequences:
            self.setdefault(sequence[0], []).append(sequence)
            self.anchors.add(max(sequence, key=len))


class Form(NamedTuple):
    """One variant of a template: its elements are choices of words, or the names of slots."""

    rank: int
    elements: tuple[Choice | str, ...]
    gives: Product
    fixed: Fields
    #: Those of each of its choices.
    anchors: list[set[str]]

    def build(self, filled: Fields) -> Sequence[Term]:
        if isinstance(self.gives, tuple):
            return [make(kind, filled) for kind in self.gives]
        return [make(self.gives, filled)] if isinstance(self.gives, type) else self.gives(filled)


@cache
def inflections(base: str) -> tuple[str, ...]:
    """A verb in the present and the past, simple, continuous and perfect."""
    verb = conjugated(base)
    return (
        *dict.fromkeys(verb),
        *(f"{be}_{verb.gerund}" for be in sorted(BE)),
        *(f"{have}_{verb.participle}" for have in sorted(HAVE)),
    )


def options(text: str, macros: Mapping[str, str]) -> Iterator[Tokens]:
    """Each sequence of words that an element of a template stands for."""
    for option in "|".join(macros.get(part, part) for part in text.split("|")).split("|"):
        verb, inflected, rest = option.partition("~")
        for form in inflections(verb) if inflected else (verb,):
            yield tuple((form + rest).split("_"))


class Grammar:
    def __init__(self, rows: Sequence[Row], macros: Mapping[str, str]) -> None:
        self._rows, self._macros = rows, macros
        self._elements: dict[str, Choice | str] = {}

    def _element(self, text: str) -> Choice | str:
        if text not in self._elements:
            is_slot = text.startswith("{")
            self._elements[text] = (
                text.strip("{}") if is_slot else Choice(options(text, self._macros))
            )
        return self._elements[text]

    @cached_property
    def _index(self) -> dict[str, list[Form]]:
        """The forms by a word that they cannot match without, so that few are tried."""
        index = defaultdict(list)
        for rank, (template, gives, *fixed) in enumerate(self._rows):
            pieces = re.split(r"\[(.*?)\]", template)
            optional = [(piece, "") if at % 2 else (piece,) for at, piece in enumerate(pieces)]
            for variant in product(*optional):
                elements = tuple(map(self._element, " ".join(variant).split()))
                choices = [element for element in elements if not isinstance(element, str)]
                form = Form(rank, elements, gives, dict(*fixed), [one.anchors for one in choices])
                # Nearly every sentence has "is" or "the", so another word is the better anchor.
                rare = min(choices, key=lambda one: "is" in one or "the" in one, default=None)
                for word in rare.anchors if rare else ("",):
                    index[word].append(form)
        return dict(index)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        words = (word for row in self._rows for word in re.sub(r"[\[\]]", "", row[0]).split())
        choices = [e for e in map(self._element, set(words)) if not isinstance(e, str)]
        sequences = (s for choice in choices for group in choice.values() for s in group)
        return frozenset(word for sequence in sequences for word in sequence)

    def matches(self, tokens: Tokens, slots: Mapping[str, Slot]) -> Iterator[tuple[Form, Fields]]:
        """Every form that accounts for all the tokens, best first, with its slots filled."""
        matcher = _Matcher(tokens, slots)
        lacks = set(matcher.lower).isdisjoint
        forms = {id(f): f for word in (*matcher.lower, "") for f in self._index.get(word, ())}
        possible = [form for form in forms.values() if not any(map(lacks, form.anchors))]
        for form in sorted(possible, key=_RANK):
            if (found := matcher.match(form.elements, 0)) is not None:
                yield form, found


@lru_cache(maxsize=50_000)
def _remembered(slot: Slot, tokens: Tokens) -> Fields | None:
    return slot(tokens)


class _Matcher:
    """Tries forms on some tokens, and each slot on each stretch of them only once."""

    def __init__(self, tokens: Tokens, slots: Mapping[str, Slot]) -> None:
        self._tokens, self._slots = tokens, slots
        self.lower = tuple(map(str.lower, tokens))
        self._filled: dict[tuple[str, int, int], Fields | None] = {}

    def match(self, elements: tuple[Choice | str, ...], at: int) -> Fields | None:
        lower, filled, last = self.lower, self._filled, len(self.lower)
        if not elements or at == last:
            return {} if not elements and at == last else None
        element, rest = elements[0], elements[1:]
        if not isinstance(element, str):
            for option in element.get(lower[at], ()):
                end = at + len(option)
                if lower[at:end] == option and (found := self.match(rest, end)) is not None:
                    perfect = option[0] == "had" and len(option) > 1
                    return {"when": "had"} | found if perfect else found
            return None
        following = rest[0] if rest and not isinstance(rest[0], str) else None
        for end in range(at + 1, last) if rest else (last,):
            if following and lower[end] not in following:
                continue
            if (stretch := (element, at, end)) not in filled:
                slot, tokens = self._slots[element], self._tokens[at:end]
                filled[stretch] = slot(tokens) if end - at > _SHORT else _remembered(slot, tokens)
            own = filled[stretch]
            if own is not None and (found := self.match(rest, end)) is not None:
                return found | own
        return None
