"""From the words of a turn that the model points to, to a short answer."""

import re

from symtom.reading.turns import turn
from symtom.values import known_value

_LEAD = re.compile(r"(?i)^(?:(?:at|on|in) )?(?:(?:the|an?) )?(?=\S)")
_OWN = {"i": "{}", "me": "{}", "myself": "{}", "my": "{}'s", "mine": "{}'s"}
#: By how a matter opens, the kinds of value that answer it.
_KINDS = {
    r"how many|how old": ("amount", "age"),
    r"(?:at )?what time": ("time",),
    r"(?:on )?(?:what|which) (?:day|date)": ("day",),
    r"(?:what|which) colou?r": ("colour",),
}


def _value_in(words: list[str], kinds: tuple[str, ...]) -> str | None:
    """The longest run of the words that is a value of one of these kinds."""
    for length in range(min(len(words), 4), 0, -1):
        for run in (" ".join(words[at : at + length]) for at in range(len(words) - length + 1)):
            if (value := known_value(run)) and value.kind in kinds:
                return run
    return None


def _kinds(matter: str) -> tuple[str, ...]:
    return next((own for opening, own in _KINDS.items() if re.match(f"(?i){opening}", matter)), ())


def could_answer(answer: str, matter: str) -> bool:
    """A long phrase with no such value in it is no colour, time, day or number."""
    return not _kinds(matter) or len(answer.split()) < 3 or any(map(known_value, answer.split()))


def worded(answer: str, sentence: str, matter: str) -> str:
    """With no more than the matter asks for, and the speaker's name for their own words."""
    bare, said = re.sub(r'["“”]', "", answer).strip(" .,;:!?"), turn(sentence)
    if said and re.match(r"(?i)who\b", matter):
        unnamed = not re.search(r"\b(?!I\b)[A-Z]", bare) and not re.match(
            r"(?i)(?:my|the|an?)\b", bare
        )
        if re.match(r"(?i)I\b", bare) or (unnamed and re.search(r"\bI\b", said.words)):
            return said.speaker
    bare = _value_in(bare.split(), _kinds(matter)) or bare
    if re.match(r"(?i)when\b", matter):
        bare = (
            re.sub(r"^(?:\S+ ){2,}?(?=(?:at|on|in) (?!the\b))", "", bare) * (len(bare.split()) > 4)
            or bare
        )
    first, space, rest = _LEAD.sub("", bare).partition(" ")
    own = _OWN.get(first.lower()) if said else None
    return (own.format(said.speaker) if own and said else first) + space + rest or "that"
