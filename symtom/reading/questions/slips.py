"""Slang, and slips of the fingers."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from symtom import lexicon, words
from symtom.phrasing import the
from symtom.reading.mentions import Mentions
from symtom.reading.questions import rewording
from symtom.reading.questions.clauses import GRAMMAR
from symtom.values import COMMON_COLOURS, known_value
from symtom.words import table

_SLANG = {
    "u": "you", "r": "are", "ur": "your", "pls": "please", "plz": "please", "wat": "what",
    "wut": "what", "wot": "what", "gonna": "going to", "wanna": "want to", "b4": "before",
    "ppl": "people", "rn": "now", "atm": "now", "thru": "through", "abt": "about", "wen": "when",
    "da": "the", "teh": "the", "thx": "thanks", "ya": "you", "&": "and", "w/": "with",
    "color": "colour", "whom": "who", "everybody": "everyone", "anybody": "anyone", "dose": "does",
    "somebody": "someone", "1st": "first", "2nd": "second", "noone": "nobody", "ne1": "anyone",
    "wer": "where", "whr": "where", "wud": "would", "cud": "could", "kno": "know", "rly": "really",
    "dunno": "do not know", "gimme": "give me", "lemme": "let me", "ne": "any", "tho": "though",
    "w": "with", "id": "i would", "im": "i am", "i'm": "i am", "nah": "not", "yea": "yeah",
    "bout": "about", "dos": "does", "acc": "according",
    "n": "and", "whither": "where",
}  # fmt: skip
#: Real words that are slips for another: the words, what they are for, and patterns for the word
#: before and for the start of the one after. `<` is the start of the question, and `@` a person.
_SOUNDALIKES = [
    ("no nos nows", "know", "@|who|anyone|everyone|even|really|still|not|you",
     "that|wh|if|about|the|were|it"),
    ("new", "knew", "@|who", "that|wh|the"),
    ("were wear ware", "where", "<|so|and|ok|hey|,|wait", "is|does|did|will|was|would|do|are|has"),
    ("were wear", "where", "know|knows|knew|no|about|me|remember|idea|out", ""),
    ("witch", "which", r"\S+", "room|container|box|one|person"),
    ("form", "from", r"\S+", "the|@"),
    ("thing", "think", "@", "the|that|@|it"),
    ("its", "it 's", r"\S+",
     "(?:in|on|under|still|not|an?|the|there|now|going|gone|been|empty|(?:un)?locked|back"
     f"|{'|'.join(COMMON_COLOURS)}|with|really|actually|true|hidden|moved|)$"),
    ("whose", "who 's", "<|so|and", "got|in|left|still|wrong|holding"),
    ("their", "there", "is|was", "a|an|any"),
]  # fmt: skip
_SUSPECT = table(" ".join(typed for typed, *_ in _SOUNDALIKES))
_COMMONEST = table("""
    where what which who when why how does did will would think thinks know knows believe believes
    look before after first the really now everyone anyone nobody moved move leave left put see saw
    people many still inside container room colour true false
""")


@cache
def vocabulary() -> frozenset[str]:
    """Every word that the question reader knows by itself."""
    rules = [*rewording.CHATTER.rules, *rewording.QUESTIONS.rules, *rewording.CLAUSES.rules]
    listed = re.findall(
        r"(?<!\\)[a-z]+", " ".join(pattern for pattern, _ in (*rules, *rewording.ORDERS))
    )
    return GRAMMAR.vocabulary | words.FUNCTION_WORDS | _COMMONEST | frozenset(listed)


@cache
def _sound() -> frozenset[str]:
    """The words that are never taken for others."""
    return vocabulary() - _SUSPECT - set(_SLANG)


def _soundalike(before: str, word: str, after: str) -> str:
    for typed, meant, earlier, later in _SOUNDALIKES:
        if word in typed.split() and re.fullmatch(earlier, before) and re.match(later, after):
            return meant
    return ""


def _is_a_slip(typed: str, word: str) -> bool:
    """Whether one letter is added, dropped or changed, or two are swapped."""
    if abs(len(typed) - len(word)) > 1:
        return False
    at = next((at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return True
    a, b = typed[at:], word[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _nearest(word: str, *vocabularies: Collection[str]) -> str:
    """Swapping or dropping a letter is likelier than changing one."""
    close = [
        (sorted(known) != sorted(word), rank, -len(known), known[0] != word[0], known)
        for rank, vocabulary in enumerate(vocabularies)
        for known in vocabulary
        if len(known) > 1 and _is_a_slip(word, known)
    ]
    return min(close)[-1] if close else word


class Slips:
    """Each name that is only guessed at adds to `warnings`."""

    def __init__(self, mentions: Mentions, warnings: list[str]) -> None:
        self._mentions, self._names, self._warnings = mentions, mentions.vocabulary, warnings

    def _person(self, word: str) -> str:
        known = self._mentions.candidates(word) if word in self._names else ()
        return next((name for name in known if self._mentions.cast[name] == "person"), "")

    def _shape(self, token: str) -> str:
        word = token.lower()
        return "@" if self._person(word) or word in ("he", "she") else word

    def mended(self, tokens: Sequence[str]) -> list[str]:
        mended: list[str] = []
        sound = _sound()
        for at, token in enumerate(tokens):
            word = token.lower()
            if word in sound or word in self._names or token.startswith(("[", '"')):
                mended.append(token)
                continue
            meant = _SLANG.get(word)
            if word in _SUSPECT:
                before, _, after = ("<", *tokens, "")[at : at + 3]
                meant = _soundalike(self._shape(before), word, self._shape(after))
            mended += (meant or _SLANG.get(word := self._word(token, at == 0), word)).split()
        return mended

    def _word(self, token: str, first: bool) -> str:
        word = token.lower()
        if word in vocabulary() or not word.isalpha() or len(word) < 3:
            return token
        if lexicon.without_s(word) in self._names:
            return f"{token[:-1]} 's"  # A plural, or an apostrophe left out.
        if lexicon.parts(word) or known_value(word) or self._mentions.is_told(word):
            return token
        meant = _nearest(word, self._names, _COMMONEST, vocabulary())
        if (person := self._person(meant)) and sorted(meant) != sorted(word):
            if len(meant) < 4 and token[0].isupper():
                return token  # Anna is not Ann.
            guess = f"“{token}” in the question is taken to be {the(person)}."
            self._warnings += [guess] * (token[0].isupper() or not set(word) <= set(meant))
        strange_name = token.istitle() and meant not in self._names
        strange_name = strange_name and not (first and meant in _COMMONEST)
        return token if strange_name else meant
