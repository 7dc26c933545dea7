"""Orders and sentences that describe their answer: "Name the box that Ann opens"."""

import re
from collections.abc import Iterator

from symtom.words import FUNCTION_WORDS, table

_ORDER = (
    r"(?:name|list|identify|state|give(?: me| us)?|write(?: down)?|point (?:to|out)|specify|pick"
    r"(?: out)?|find|tell me|tell us|show me|note|report|indicate|choose|select|say|mention)"
    r"(?: all(?: of)?)?(?: the names? of)?"
)
#: Each has the description as its one group.
_FRAMES = [
    re.compile(pattern)
    for pattern in (
        rf"{_ORDER} (?:the |a |an |any |one |each |every )?(.+)",
        r"(?:what|which|who|where) (?:is|was|are|were)(?: all)? the (.+)",
        r"(?:the |a )?(.+?) (?:is|was|are|were|will be)(?: in| called)?(?: the)?(?: \[\])?",
        r"(?:the )?\[\] (?:is|was|are|were) the (.+)",
        r"the (.+?)(?: :)?(?: \[\])?",
    )
]
_QUESTION_WORDS = {
    **dict.fromkeys(
        table("""
            person people one ones character characters child children kid kids individual
            individuals student students friend friends girl girls boy boys man woman everyone
            anyone someone those whoever witness witnesses pair
        """),
        "who",
    ),
    **dict.fromkeys(table("place places location spot position"), "where"),
    **dict.fromkeys(table("container containers box"), "[container]"),
    **dict.fromkeys(table("everything anything whatever"), "what"),
    "room": "[room]",
    "colour": "[colour]",
}
_COUNTING = table("both one only two three four single sole other very hiding different")
_RANKS = table("first second third last")
_RELATIVE = re.compile(r"(?:(in|to|from|into|by|with) )?(?:who|that|which|where) ")
#: A description may leave out "who is".
_VERBLESS = re.compile(
    r"(?:left |remaining )?(?=(?:in|inside|on|under|with|present|wrong|right|unaware|aware)\b)"
)


def questions(text: str) -> Iterator[str]:
    """The plain questions that a description could be.

    >>> next(questions("name the last person to move §t0"))
    'who move §t0 last'
    """
    if order := re.fullmatch(rf"{_ORDER} ((?:where|what|who|which|whether|how) .+)", text):
        yield order[1]
    for frame in _FRAMES:
        if (found := frame.fullmatch(text)) and (asked := _asked(found[1].split())):
            yield asked


def _is_a_noun(word: str) -> bool:
    return word in _QUESTION_WORDS or (word.isalpha() and word not in FUNCTION_WORDS)


def _asked(said: list[str]) -> str:
    start = 0
    while said[start + 1 :] and said[start] in _RANKS | _COUNTING and _is_a_noun(said[start + 1]):
        if (
            said[start] == "one"
            and said[start + 1] not in _QUESTION_WORDS
            and said[start + 1] != "thing"
        ):
            break
        start += 1
    ranks, (noun, *rest) = [word for word in said[:start] if word in _RANKS], said[start:]
    if rest[:1] == ["of"] and rest[2:] and rest[1].isalpha():  # "piece of fruit"
        noun, rest = "thing" if noun not in _QUESTION_WORDS else noun, rest[2:]
    sorts = {"§c": "[container]", "§r": "[room]"}
    word = "who" if noun in _RANKS else _QUESTION_WORDS.get(noun) or sorts.get(noun[:2])
    if not rest or not (word or _is_a_noun(noun)):
        return ""
    clause, lead = " ".join(rest), ""
    if relative := _RELATIVE.match(clause):
        clause, lead = clause[relative.end() :], relative[1] or ""
    elif verbless := _VERBLESS.match(clause):
        clause = f"is {clause[verbless.end() :]}"
    parts = (
        lead,
        word or f"which {noun}",
        re.sub("^to ", "", clause),
        *ranks,
        noun * (noun in _RANKS),
    )
    return " ".join(filter(None, parts))
