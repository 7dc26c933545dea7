"""Compiles the templates of `forms` and matches tokens against them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from symtom.reading.forms import DOUBLING, FORMS, IRREGULAR, MACROS
from symtom.reading.phrases import Tokens

Fields = dict[str, Any]
#: Gives the fields that some tokens fill in a slot, or None if they do not fit it.
Slot = Callable[[Tokens], Fields | None]
#: A choice of word sequences, by first word.
Choice = dict[str, list[Tokens]]


@dataclass(frozen=True)
class Form:
    """One variant of a template: its elements are choices of words, or the names of slots."""

    rank: int
    elements: tuple[Choice | str, ...]
    kinds: tuple[str, ...]
    fixed: Fields


@cache
def inflections(verb: str) -> tuple[str, ...]:
    """A verb in the present and the past, simple, continuous and perfect."""
    consonant_y = verb.endswith("y") and verb[-2] not in "aeiou"
    base = verb + verb[-1] * (verb in DOUBLING)
    present = (
        verb[:-1] + "ies" if consonant_y else verb + "es" * bool(re.search("(s|h|x|o)$", verb))
    )
    regular = verb[:-1] + "ied" if consonant_y else base.removesuffix("e") + "ed"
    pasts = IRREGULAR.get(verb, regular).split()
    gerund = re.sub("(?<!e)e$", "", re.sub("ie$", "y", base)) + "ing"
    return (
        verb, verb + "s" if present == verb else present, *pasts, gerund,
        *(f"{be}_{gerund}" for be in ("is", "are", "was", "were")),
        *(f"{have}_{pasts[-1]}" for have in ("has", "have", "had")),
    )  # fmt: skip


@cache
def _element(text: str) -> Choice | str:
    if text.startswith("{"):
        return text.strip("{}")
    choice: Choice = defaultdict(list)
    for option in "|".join(MACROS.get(part, part) for part in text.split("|")).split("|"):
        verb, inflected, rest = option.partition("~")
        for form in inflections(verb) if inflected else (verb,):
            sequence = tuple((form + rest).split("_"))
            choice[sequence[0]].append(sequence)
    return dict(choice)


@cache
def _index() -> dict[str, list[Form]]:
    """The forms by a word that they cannot match without, so that few are tried."""
    index = defaultdict(list)
    for rank, (template, kinds, *fixed) in enumerate(FORMS):
        pieces = re.split(r"\[(.*?)\]", template)
        options = [(piece, "") if at % 2 else (piece,) for at, piece in enumerate(pieces)]
        for variant in product(*options):
            elements = tuple(map(_element, " ".join(variant).split()))
            form = Form(rank, elements, tuple(kinds.split()), dict(*fixed))
            choices = [element for element in elements if not isinstance(element, str)]
            anchors = {max(s, key=len) for group in (choices or [{}])[0].values() for s in group}
            for word in anchors or {""}:
                index[word].append(form)
    return dict(index)


def matches(tokens: Tokens, slots: Mapping[str, Slot]) -> Iterator[tuple[Form, Fields]]:
    """Every form that accounts for all the tokens, best first, with its slots filled."""
    lower = tuple(token.lower() for token in tokens)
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
                if lower[at:end] == option and (fields := match(rest, end)) is not None:
                    perfect = {"when": "had"} if option[0] == "had" and len(option) > 1 else {}
                    return {"word": option[-1]} | perfect | fields
            return None
        for end in range(at + 1, len(tokens) + 1) if rest else (len(tokens),):
            if rest and (end == len(tokens) or not _may_start(rest[0], lower[end])):
                continue
            own = fill(element, at, end)
            if own is not None and (fields := match(rest, end)) is not None:
                return fields | own
        return None

    index = _index()
    forms = {id(form): form for word in (*lower, "") for form in index.get(word, ())}
    for form in sorted(forms.values(), key=lambda form: form.rank):
        if (fields := match(form.elements, 0)) is not None:
            yield form, fields


def _may_start(element: Choice | str, word: str) -> bool:
    return isinstance(element, str) or word in element
