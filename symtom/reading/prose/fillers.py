"""What the slots of a question's form can be filled with, and the words that stand for each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from symtom import conditions, lexicon, values
from symtom.language.propositions import Value
from symtom.phrasing import the
from symtom.words import FUNCTION_WORDS, key

#: The places of the words that stand for each filler, by its text in an *Asked as* line.
Fillers = dict[str, list[int]]


def _ends(phrases: dict[str, str], words: Sequence[str]) -> Fillers:
    """Where each phrase ends. Of two that end together, the longer one counts."""
    spelled = {key(phrase): text for text, phrase in phrases.items()}
    said = [(at, key(word)[0]) for at, word in enumerate(words) if word.strip().isalnum()]
    said = [(at, word) for at, word in said if word not in ("s", "the", "a", "an")]
    found: Fillers = defaultdict(list)
    for end, (at, _) in enumerate(said, 1):
        tails = (
            tuple(word for _, word in said[start:end]) for start in range(max(0, end - 6), end)
        )
        if text := next(filter(None, map(spelled.get, tails)), None):
            found[text].append(at)
    return found


def entities(cast: Iterable[str], words: Sequence[str]) -> Fillers:
    return _ends({the(name): name for name in cast}, words)


def stated_values(told: Iterable[Value], words: Sequence[str]) -> Fillers:
    """The story's own values, and any other word that could be one."""
    found = _ends({values.spoken(value): value.word for value in told}, words)
    taken = {at for places in found.values() for at in places}
    for at, word in enumerate(word.strip() for word in words):
        if at not in taken and (
            value := conditions.state_word(word.lower()) or values.any_value(word)
        ):
            found[values.spoken(value)].append(at)
    return found


def verbs(words: Sequence[str]) -> Fillers:
    found: Fillers = defaultdict(list)
    for at, word in enumerate(word.strip().lower() for word in words):
        if word not in FUNCTION_WORDS and (verb := conditions.deed_verb(word)):
            found[lexicon.conjugated(verb.base).present].append(at)
    return found
