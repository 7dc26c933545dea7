"""Compiles a table of templates, and matches tokens against it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, KeysView, Mapping, Sequence
from functools import cache, cached_property
from itertools import product
from operator import attrgetter, methodcaller
from typing import Any, NamedTuple, TypeVar

from symtom.language.terms import Term
from symtom.lexicon import conjugated
from symtom.reading.phrases import Tokens

T = TypeVar("T", bound=Term)

Fields = dict[str, Any]
#: Gives the fields that some tokens fill in a slot, or None if they do not fit it.
Slot = Callable[[Tokens], Fields | None]
#: A choice of word sequences, by first word.
Choice = dict[str, list[Tokens]]
Builder = Callable[[Fields], Sequence[Term]]
#: What a form gives: a term of this type, one of each of these, or whatever a builder makes.
Product = type[Term] | tuple[type[Term], ...] | Builder
Row = tuple[str, Product] | tuple[str, Product, Fields]

_BLANK = {"who": (), "thing": "", "relation": "in"}


def make(kind: type[T], filled: Fields) -> T:
    """A term from those of the fields that it has."""
    return kind(**{name: value for name, value in (_BLANK | filled).items() if name in kind.roles})


class Form(NamedTuple):
    """One variant of a template: its elements are choices of words, or the names of slots."""

    rank: int
    elements: tuple[Choice | str, ...]
    gives: Product
    fixed: Fields
    #: For each of its choices, the words that can open it.
    openings: list[KeysView[str]]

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
        *(f"{be}_{verb.gerund}" for be in ("is", "are", "was", "were")),
        *(f"{have}_{verb.participle}" for have in ("has", "have", "had")),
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
        if text.startswith("{"):
            return text.strip("{}")
        if text not in self._elements:
            choice: Choice = defaultdict(list)
            for sequence in options(text, self._macros):
                choice[sequence[0]].append(sequence)
            self._elements[text] = dict(choice)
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
                form = Form(rank, elements, gives, dict(*fixed), [one.keys() for one in choices])
                # Nearly every sentence has "is" or "the", so another word is the better anchor.
                rare = min(choices or [{}], key=lambda choice: "is" in choice or "the" in choice)
                for word in {max(s, key=len) for group in rare.values() for s in group} or {""}:
                    index[word].append(form)
        return dict(index)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        forms = (form for group in self._index.values() for form in group)
        choices = {id(e): e for form in forms for e in form.elements if not isinstance(e, str)}
        sequences = (s for choice in choices.values() for group in choice.values() for s in group)
        return frozenset(word for sequence in sequences for word in sequence)

    def matches(self, tokens: Tokens, slots: Mapping[str, Slot]) -> Iterator[tuple[Form, Fields]]:
        """Every form that accounts for all the tokens, best first, with its slots filled."""
        lower = tuple(map(str.lower, tokens))
        filled: dict[tuple[str, int, int], Fields | None] = {}

        def fill(slot: str, start: int, end: int) -> Fields | None:
            if (slot, start, end) not in filled:
                filled[slot, start, end] = slots[slot](tokens[start:end])
            return filled[slot, start, end]

        def match(elements: tuple[Choice | str, ...], at: int) -> Fields | None:
            if not elements or at == len(tokens):
                return {} if not elements and at == len(tokens) else None
            element, rest = elements[0], elements[1:]
            if not isinstance(element, str):
                for option in element.get(lower[at], ()):
                    end = at + len(option)
                    if lower[at:end] == option and (found := match(rest, end)) is not None:
                        perfect = option[0] == "had" and len(option) > 1
                        return {"when": "had"} | found if perfect else found
                return None
            for end in range(at + 1, len(tokens)) if rest else (len(tokens),):
                if rest and not isinstance(rest[0], str) and lower[end] not in rest[0]:
                    continue
                own = fill(element, at, end)
                if own is not None and (found := match(rest, end)) is not None:
                    return found | own
            return None

        forms = {id(form): form for word in (*lower, "") for form in self._index.get(word, ())}
        lacks = methodcaller("isdisjoint", lower)
        possible = [form for form in forms.values() if not any(map(lacks, form.openings))]
        for form in sorted(possible, key=attrgetter("rank")):
            if (found := match(form.elements, 0)) is not None:
                yield form, found
