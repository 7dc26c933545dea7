"""Lemmas, inflections and parts of speech: the one normaliser of words, on LemmInflect.

Its tables take a third of a second to load, so the grammar's own verbs are inflected by rule, and
a story in plain sentences seldom needs them. For the same reason, and for words that no table
has, the guesses at the end go by endings alone.
"""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

#: Irregular verbs: the past, then the participle where it differs. Text is split by these, so
#: a new one goes in `IRREGULAR`, where it moves no sentence's boundary.
_SPLITTING = {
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
    "tear": "tore torn", "do": "did done",
}  # fmt: skip
#: All of the grammar's irregular verbs.
IRREGULAR = _SPLITTING | {
    "know": "knew known", "feel": "felt", "send": "sent",
    "freeze": "froze frozen", "bend": "bent", "cut": "cut", "choose": "chose chosen",
    "seek": "sought", "wear": "wore worn", "cost": "cost", "show": "showed shown", "dig": "dug",
    "begin": "began begun", "understand": "understood", "buy": "bought", "meet": "met",
    "stick": "stuck",
}  # fmt: skip
SPLITTING_FORMS = frozenset(_SPLITTING).union(*map(str.split, _SPLITTING.values()))
_DOUBLING = {
    "swap", "step", "slip", "drop", "transfer", "grab", "plan", "stop", "spot", "put", "set", "get",
    "run", "sit", "shut", "forget", "nap", "eavesdrop", "wrap", "unwrap", "unzip", "nod", "rip",
    "chop", "drug", "rig", "cut", "shred", "prefer", "dig", "begin", "cancel", "label", "hug",
}  # fmt: skip

Form = Literal["present", "past", "participle", "gerund", "adverb"]
_ENDINGS: dict[Form, tuple[str, ...]] = {
    "present": ("s",),
    "past": ("ed",),
    "participle": ("ed", "ten", "ken"),
    "gerund": ("ing",),
    "adverb": ("ly",),
}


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
    return Verb(verb, with_s(verb), pasts[0], pasts[-1], gerund)


def with_s(word: str) -> str:
    """A verb's third person, or a regular noun's plural."""
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|sh|ch|x|z|[^o]o)$", word) else "s")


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


@lru_cache(maxsize=10_000)
def verb(word: str) -> Verb | None:
    """Any verb, from any of its forms."""
    from lemminflect import getAllLemmasOOV, getInflection

    found = _lemmas(word)
    if not found and word.isascii() and word.isalpha() and looks(word, "present", "past"):
        found = getAllLemmasOOV(word, "VERB")
    if not (bases := found.get("VERB")):
        return None
    past, participle, gerund = (getInflection(bases[0], tag) for tag in ("VBD", "VBN", "VBG"))
    whole = past and participle and gerund
    return Verb(bases[0], with_s(bases[0]), past[0], participle[0], gerund[0]) if whole else None


def plural(noun: str) -> str:
    from lemminflect import getInflection

    return str(next(iter(getInflection(lemma(noun), "NNS")), noun))


def looks(word: str, *forms: Form, stem: int = 0) -> bool:
    """Whether a word ends as one of these forms does, after at least `stem` letters.

    >>> looks("smiling", "gerund", stem=4), looks("king", "gerund", stem=4)
    (True, False)
    """
    return any(word.endswith(_ENDINGS[form], stem) for form in forms)


def looks_plural(noun: str) -> bool:
    return noun.endswith("s") and not noun.endswith(("ss", "us", "is", "as"))


def looks_only_a_gerund(word: str) -> bool:
    """ "Bring" and "sing" end like one, but can be a sentence's verb."""
    return looks(word, "gerund") and not word.endswith(("ring", "sing"))


def looks_only_a_verb(word: str) -> bool:
    """A bare "s" is left out, as too often a plural's."""
    return looks(word, "past") or word.endswith(("es", "left"))


def looks_a_modifier(word: str) -> bool:
    """An adverb or a participle, which would end a noun phrase only by being swallowed."""
    return looks(word, "adverb", "past", stem=5) and word not in ("butterfly", "flowerbed")


def without_s(word: str) -> str:
    """The singular, for a word that is checked against a list: a name, or a unit."""
    return word.removesuffix("s")


def root(word: str) -> str:
    """The same for each form of a regular verb. Files of version 1 are renumbered by it."""
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=\w\w)(?:i?e[sd]|y?ing|ie|(?<!s)s|e|y)$", "", word))


def roots(verb: str) -> set[str]:
    """Those that the forms of a verb can have."""
    return {root(verb + ending) for ending in ("", "s", "ing")}
