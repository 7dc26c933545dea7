"""Whom a question can mean by a word that is not a name: "she", "the narrator", "his mum"."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from symtom import lexicon, words
from symtom.reading.mentions import GENDER, Mentions, Span
from symtom.values import known_value
from symtom.words import key, table

#: The words for one relative, each with its pronoun.
_KIN = [
    ("she", table("mother mum mom mummy mommy mama mamma mammy mam")),
    ("he", table("father dad daddy papa")),
    ("she", table("grandmother grandma granny gran nan nana oma abuela nonna")),
    ("he", table("grandfather grandpa grandad granddad opa abuelo nonno")),
    ("she", table("aunt auntie aunty")),
]
_GENDERED = {
    "he": table("mr sir lord king prince uncle brother son husband nephew grandson boy man"),
    "she": table("mrs ms miss madame queen princess sister daughter wife niece girl woman lady"),
}
_NARRATORS = table("narrator writer author diarist storyteller speaker op")
_OF_MINDS = table("think believe know expect suppose assume reckon realise see notice look")
_PEOPLE = words.ROLES | _NARRATORS


def fit(person: str, pronoun: str, mentions: Mentions) -> int:
    """Above 0 if the pronoun is known to suit the person, and below if it cannot."""
    if person in ("I", "You"):
        return -1
    said = key(person.rpartition("'s ")[2])
    for gender, nouns in (*_GENDERED.items(), *_KIN):
        if said[0 if words.is_proper(person) else -1] in nouns:
            return 1 if gender == GENDER[pronoun] else -1
    return max(-1, min(1, mentions.called(person, pronoun)))


def _is_beside(noun: str, person: str, mentions: Mentions) -> bool:
    """ "Mr. Ito, the club secretary, ...", "the secretary, Mr. Ito, ...", "a robot called Bolt"."""
    name, role = re.escape(person), f"(?i:{re.escape(noun)})"
    apposition = (
        rf"\b{name}, (?:the|an?|his|her|their|my|our) (?:[\w'-]+ )?{role}(?:[,.]| at | of | from )"
        rf"|^{name} the {role}\b|\b{role}(?:, {name}[,.]| (?:called|named) {name}\b)"
    )
    # "Gardener Colm Ito", but not "told the gardener Colm had left".
    apposition += rf"|{'' if ' ' in person else '(?<!the )'}\b{role} {name}\b"
    told = (sentence.text for sentence in mentions.sentences if noun in sentence.text.lower())
    return words.is_proper(person) and any(re.search(apposition, text) for text in told)


def _called(noun: str, mentions: Mentions) -> list[str]:
    people = mentions.prominent("person")
    if mentions.is_told(noun) and (found := [x for x in people if _is_beside(noun, x, mentions)]):
        return found
    if noun in _NARRATORS:
        return ["I"] * ("I" in people and not mentions.is_told(noun))
    kin = next((nouns for _, nouns in _KIN if noun in nouns), frozenset())
    return [person for person in people if key(person)[0] in kin and "'s" not in person]


def described(said: Sequence[str], mentions: Mentions) -> list[Span]:
    """Whom "the narrator" or "his mother" is, if just one fits."""
    spans = []
    for at in (at for at, word in enumerate(said) if word in words.DETERMINERS):
        for end in (at + 3, at + 2):
            nouns = " ".join(said[at + 1 : end])
            free = all(w.isalpha() and w not in words.FUNCTION_WORDS for w in said[at + 1 : end])
            if not (free and nouns) or end > len(said) or mentions.candidates(nouns):
                continue
            if nouns not in words.WHEREABOUTS and len(found := _called(nouns, mentions)) == 1:
                spans.append(Span(at, end, found[0]))
                break
    return spans


def leads(said: Sequence[str]) -> bool:
    """Whether a pronoun comes before any noun for a person."""
    return next((w in ("he", "she") for w in said if w in ("he", "she") or w in _PEOPLE), False)


def _unknown(tokens: Sequence[str], mentions: Mentions) -> list[str]:
    """The words after the first that name nothing in the story."""
    spans = (*mentions.spans(tokens), *described([token.lower() for token in tokens], mentions))
    known = {at for span in spans for at in range(span.start, span.end)}
    return [token for at, token in enumerate(tokens) if at and at not in known]


def has_a_stranger(tokens: Sequence[str], mentions: Mentions) -> bool:
    """Whether a noun is for a person whom the story's cast lacks."""
    unknown = set(_unknown(tokens, mentions)) - words.FUNCTION_WORDS
    minds = (
        noun
        for before, noun, verb in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if before.lower() in words.DETERMINERS and lexicon.lemma(verb) in _OF_MINDS
    )
    return not unknown.isdisjoint((*_PEOPLE, *minds))


def has_a_strange_name(tokens: Sequence[str], mentions: Mentions) -> bool:
    """Whether a name is nowhere in the story, and is no slip for one that is."""
    return any(
        word.istitle()
        and word.isalpha()
        and word.lower() not in words.FUNCTION_WORDS
        and not (lexicon.parts(word.lower()) or known_value(word) or mentions.is_told(word))
        and not get_close_matches(word.lower(), mentions.vocabulary, cutoff=0.8)
        for word in _unknown(tokens, mentions)
    )
