"""Open triples: a clause cut at its verb, with names spelled as the story spells them."""

import re
from collections.abc import Sequence
from itertools import takewhile

import sentencex

from symtom.lexicon import lemma
from symtom.minds.edges import Fact
from symtom.phrasing import capitalised, the
from symtom.phrasing.facts import statement
from symtom.words import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    PRONOUNS,
    ROLES,
    head,
    is_proper,
    key,
    table,
)

#: The relations that say where something is, and so connect people to what happens.
LOCATIONS = ("in", "on")

_WORD = re.compile(r"[^\W_](?:[\w'’-]*[^\W_])?")
_ADVERBS = table("now still currently also just")
_BE = BE | table("be been being am has have located")
_VERB_GROUP = AUXILIARIES | _ADVERBS | table("not no longer never located")
_LOCATING = {
    "in": "in",
    "inside": "in",
    "inside of": "in",
    "at": "in",
    "on": "on",
    "on top of": "on",
}


def clauses(state: str) -> list[str]:
    """A state's clauses; each gives its own triples.

    >>> clauses("Ann and Bo are in the hall and the door is shut.")
    ['Ann and Bo are in the hall', 'the door is shut']
    """
    found: list[str] = []
    for piece in (part for s in sentencex.segment("en", state) for part in s.split(";")):
        first, *rest = re.split(r",? and ", piece.strip(" .!"))
        found.append(first)
        for part in rest:
            if AUXILIARIES & set(key(found[-1])) and AUXILIARIES & set(key(part)[1:]):
                found.append(part)
            else:
                found[-1] += f" and {part}"
    return [clause for clause in found if _WORD.search(clause)]


def _verb_at(words: Sequence[str], reply: str) -> int | None:
    """Where the verb that a model named stands. It may quote it, or give its base form.

    If it names no word that could be one, the verb is the first auxiliary.
    """
    quoted = re.findall(r"""["“*]+([^"“”*]+)["”*]""", reply)
    named = [lemma(word) for word in key(quoted[-1] if quoted else reply)]
    possible = [at for at in range(1, len(words)) if words[at - 1] not in DETERMINERS]
    found = [at for at in possible if lemma(words[at]) in named]
    return next(iter(found or [at for at in possible if words[at] in AUXILIARIES]), None)


def triples(clause: str, verb: str, sentence: str) -> list[Fact]:
    """What stands before a clause's verb, the verb with its particles, and what follows.

    >>> triples("the Red Key is now inside the tin", "is", "Bo drops the red_key in the tin.")
    [Fact(subject='red_key', relation='in', object='tin')]
    """
    words = _WORD.findall(clause)
    lower = [word.lower() for word in words]
    start = _verb_at(lower, verb)
    if start is None:
        return []
    end = start + 1
    start = next((at for at in range(1, start) if lower[at] in AUXILIARIES), start)
    while start > 1 and lower[start - 1] in _VERB_GROUP:
        start -= 1
    while end < len(words) - 1 and (
        lower[end] in _VERB_GROUP | PREPOSITIONS or lower[end : end + 2] == ["top", "of"]
    ):
        end += 1
    if end == len(words) and end - start > 1:  # "is locked": the participle is the state.
        end -= 1
    group = [word for word in lower[start:end] if word not in _ADVERBS]
    rest = " ".join(word for word in group if word not in _BE)
    relation = _LOCATING.get(rest, " ".join(group))
    if _BE & set(group) - {"has", "have"} and rest in ("", "not"):
        relation = f"is {rest}".strip()
    goal = _spelled(words[end:], sentence)
    subjects = (_spelled(part.split(), sentence) for part in " ".join(words[:start]).split(" and "))
    return [Fact(s, relation, goal) for s in subjects if s and goal and relation and s != goal]


def _spelled(words: Sequence[str], sentence: str) -> str:
    """A phrase without its determiner, as the sentence has it if it does; "" for a pronoun."""
    kept = [word for word in words if word.lower() not in _ADVERBS]
    kept = kept[1:] if len(kept) > 1 and kept[0].lower() in DETERMINERS else kept
    phrase = " ".join(kept)
    if not kept or phrase.lower() in PRONOUNS:
        return ""
    pattern = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", phrase)))
    found = re.search(rf"(?i)(?<!\w){pattern}(?!\w)", sentence)
    return found[0] if found else phrase


def handled(phrase: str) -> str:
    """What comes before a preposition: in a verb's object, the thing that goes somewhere.

    >>> handled("bag of tea in the tin"), handled("hall")
    ('bag of tea', '')
    """
    words = phrase.split()
    ends = (at for at, word in enumerate(words) if word in PREPOSITIONS - {"of"})
    return " ".join(words[: next(ends, 0)])


def with_name(state: str, sentence: str) -> str:
    """A state whose "he" or "she" is replaced by the name that opens its sentence.

    >>> with_name("he is in the hall.", "Mr. Ito entered the hall.")
    'Mr. Ito is in the hall.'
    """
    name = " ".join(takewhile(lambda word: word[0].isupper(), sentence.split()))
    pronoun, _, rest = state.partition(" ")
    named = name and not FUNCTION_WORDS & set(name.lower().split())
    return f"{name} {rest}" if named and pronoun.lower() in ("he", "she") else state


def is_person(name: str, sentence: str) -> bool:
    """Whether a triple's subject is a role, or a proper name with no article in its sentence."""
    determined = re.search(rf"(?i)\b(?:the|an?) {re.escape(name)}", sentence)
    return head(name) in ROLES or (is_proper(name) and name in sentence and not determined)


def as_sentence(fact: Fact) -> str:
    if fact.relation in (*LOCATIONS, "is", "is not"):
        return f"{capitalised(statement(*fact))}."
    return f"{capitalised(the(fact.subject))} {fact.relation} {the(fact.object)}."
