"""Lemmas, inflections and parts of speech: the one normaliser of words, on LemmInflect.

Its tables take a third of a second to load, so the grammar's own verbs are inflected by rule, and
a story in plain sentences seldom needs them.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from symtom.words import FUNCTION_WORDS, head, key, table

#: The grammar's irregular verbs: the past, then the participle where it differs.
IRREGULAR = {
    "go": "went gone", "come": "came come", "run": "ran run", "leave": "left", "put": "put",
    "hide": "hid hidden", "set": "set", "lay": "laid", "throw": "threw thrown", "keep": "kept",
    "hang": "hung", "take": "took taken", "steal": "stole stolen", "get": "got",
    "give": "gave given", "lend": "lent", "see": "saw seen", "hear": "heard", "say": "said",
    "tell": "told", "think": "thought", "ring": "rang rung", "write": "wrote written",
    "read": "read", "find": "found", "shut": "shut", "fall": "fell fallen", "wake": "woke woken",
    "sleep": "slept", "make": "made", "become": "became become", "bring": "brought",
    "hold": "held", "sit": "sat", "mean": "meant", "forget": "forgot forgotten", "lose": "lost",
    "drive": "drove driven", "break": "broke broken", "pay": "paid", "catch": "caught",
    "stand": "stood", "speak": "spoke spoken", "overhear": "overheard", "light": "lit",
    "blow": "blew blown", "eat": "ate eaten", "drink": "drank drunk", "lie": "lied lay",
    "tear": "tore torn", "do": "did done", "know": "knew known", "feel": "felt", "send": "sent",
    "freeze": "froze frozen", "bend": "bent", "cut": "cut", "choose": "chose chosen",
    "seek": "sought", "wear": "wore worn", "cost": "cost", "show": "showed shown", "dig": "dug",
    "begin": "began begun", "understand": "understood", "buy": "bought", "meet": "met",
    "stick": "stuck",
}  # fmt: skip
_DOUBLING = table("""
    swap step slip drop transfer grab plan stop spot put set get run sit shut forget nap eavesdrop
    wrap unwrap unzip nod rip chop drug rig cut shred prefer dig begin cancel label hug
""")


class Verb(NamedTuple):
    base: str
    present: str
    past: str
    participle: str
    gerund: str


@cache
def conjugated(verb: str) -> Verb:
    """One of the grammar's own verbs."""
    consonant_y = verb.endswith("y") and verb[-2] not in "aeiou"
    doubled = verb + verb[-1] * (verb in _DOUBLING)
    regular = verb[:-1] + "ied" if consonant_y else doubled.removesuffix("e") + "ed"
    pasts = IRREGULAR.get(verb, regular).split()
    gerund = re.sub("(?<!e)e$", "", re.sub("ie$", "y", doubled)) + "ing"
    return Verb(verb, third_person(verb), pasts[0], pasts[-1], gerund)


def third_person(verb: str) -> str:
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if re.search("(s|sh|ch|x|z|[^o]o)$", verb) else "s")


@lru_cache(maxsize=50_000)
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllLemmas

    found: dict[str, tuple[str, ...]] = getAllLemmas(word)
    return found


def parts(word: str) -> set[str]:
    """The parts of speech that a word in lower case can be; none if it is not a known word."""
    return set(_lemmas(word))


def lemma(word: str) -> str:
    """A word's dictionary form, for comparing.

    >>> lemma("broke"), lemma("knives"), lemma("smarties") == lemma("smartie")
    ('break', 'knife', True)
    """
    found = _lemmas(word)
    return (found.get("VERB") or found.get("NOUN") or (re.sub("(?<=..[^s])s$", "", word),))[0]


def lemmas(text: str) -> set[str]:
    """The lemmas of a text's content words."""
    return {lemma(word) for word in key(text) if word not in FUNCTION_WORDS}


def alike(one: str, other: str) -> bool:
    """Whether two names are for the same sort of thing: "red pencils" and "pencil"."""
    return head(one) == head(other) or lemma(head(one)) == lemma(head(other))


@lru_cache(maxsize=10_000)
def verb(word: str) -> Verb | None:
    """Any verb, from any of its forms."""
    from lemminflect import getAllLemmasOOV, getInflection

    found = _lemmas(word)
    if not found and word.isascii() and word.isalpha() and word.endswith(("s", "ed")):
        found = getAllLemmasOOV(word, "VERB")
    if not (bases := found.get("VERB")):
        return None
    past, participle, gerund = (getInflection(bases[0], tag) for tag in ("VBD", "VBN", "VBG"))
    whole = past and participle and gerund
    return (
        Verb(bases[0], third_person(bases[0]), past[0], participle[0], gerund[0]) if whole else None
    )


def plural(noun: str) -> str:
    from lemminflect import getInflection

    return str(next(iter(getInflection(lemma(noun), "NNS")), noun))
