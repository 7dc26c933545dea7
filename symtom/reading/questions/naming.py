"""Gives a parsed question the story's own names."""

from typing import Any, TypeVar

from symtom import lexicon, words
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH, Term
from symtom.phrasing import listing, the
from symtom.reading.questions.clauses import ANYTHING
from symtom.reading.questions.context import (
    Context,
    NoSuchThingError,
    NotUnderstoodError,
    UnclearQuestionError,
)
from symtom.reading.questions.masks import MASK, Masks
from symtom.words import head, table

T = TypeVar("T", bound=Term)

#: Nouns that mean the story's only entity of a kind.
_GENERIC = {
    **dict.fromkeys(words.ANY_PLACE, "place"),
    **dict.fromkeys(table("object item thing"), "thing"),
    "container": "container",
}
_MAY_BE_OF_ANYTHING = p.Wants | p.Topic | q.WillChoose
_SYNONYMS = [
    table(group)
    for group in (
        "fridge refrigerator", "sofa couch", "rucksack backpack", "hall hallway", "doctor dr",
        "mum mom mother", "dad father",
    )
]  # fmt: skip


class Naming:
    def __init__(self, context: Context, masks: Masks) -> None:
        self._context, self._masks = context, masks
        self.warnings: list[str] = []

    def named(self, said: T) -> T:
        """A place that the story lacks is one where nothing is, and so may be asked about; a
        person or a thing that it lacks may not."""
        given, masks = vars(said), self._masks
        new: dict[str, Any] = {}
        for role in ("who", "others", "among"):
            if given.get(role):
                new[role] = tuple(filter(None, [self._entity(n, people=True) for n in given[role]]))
        for role in ("thing", "goal", "source"):
            if name := given.get(role):
                lenient = role != "thing" or isinstance(said, _MAY_BE_OF_ANYTHING)
                new[role] = self._entity(name, lenient=lenient and given.get("thing") != ASKED)
        if "§" in given.get("detail", ""):
            new["detail"] = masks.in_words(given["detail"])
        if "guise" in given:
            new["guise"] = masks.unmasked(given["guise"])
        if isinstance(value := given.get("value"), p.Value) and "§" in value.word:
            word = masks.unmasked(value.word)
            new["value"] = value.but(word=word, implies="sort" if word in masks.sorts else "")
        return said.but(**new).mapped(self.named)

    def _candidates(self, name: str, phrase: str) -> list[str]:
        context, mentions = self._context, self._context.mentions
        synonyms = [other for group in _SYNONYMS if phrase in group for other in group]
        titled = [n for n in context.cast if words.key(n)[0] in synonyms and words.is_proper(n)]
        found = [n for one in (phrase, *synonyms) for n in mentions.candidates(one)] or titled
        if (
            not found
            and (last := MASK.findall(name.split()[-1]))
            and context.statements.has(phrase)
        ):
            return [self._masks.entities[last[0]]]  # "The spare key", where the reader kept "key".
        found = found or [n for n in context.cast if self._is_short_for(phrase, n)]
        return list(dict.fromkeys(found)) or mentions.prominent(_GENERIC.get(phrase, ""))

    def _is_short_for(self, phrase: str, name: str) -> bool:
        """ "The sill" for a windowsill, and "the compost" for a compost heap."""
        if len(phrase) < 4 or words.is_proper(name):
            return False
        before, found, rest = head(name).rpartition(phrase)
        compound = found and not rest and len(before) > 3 and lexicon.parts(before)
        piled = head(name) in ("heap", "pile", "bin") and words.key(name)[0] == phrase
        return bool(compound or piled)

    def _entity(self, name: str, people: bool = False, lenient: bool = False) -> str:
        if known := self._masks.entities.get(name):
            return known
        if name in ("", ASKED, EACH, ANYTHING):
            return "" if name == ANYTHING else name
        context, phrase = self._context, self._masks.unmasked(name).replace(" 's", "'s")
        if (found := self._candidates(name, phrase))[1:]:
            raise UnclearQuestionError(f"“{phrase}” could be {listing(map(the, found[:4]), 'or')}.")
        if found or (not people and context.is_promised(phrase)):
            return found[0] if found else phrase
        namesake = any(head(other) == head(phrase) for other in context.cast)
        untyped = f"The story mentions “{phrase}”, but it is in none of the events that were read."
        if lenient and not namesake:
            self.warnings += [untyped] * context.statements.has(phrase)
            return phrase
        if not namesake and context.mentions.is_told(phrase):
            raise NotUnderstoodError(untyped)
        proper = people and phrase.isalpha() and not words.names_a_person(phrase)
        raise (UnclearQuestionError if people else NoSuchThingError)(
            context.mentions.nearest(phrase.title() if proper else phrase, people)
        )
