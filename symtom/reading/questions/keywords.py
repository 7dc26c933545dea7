"""The words that a rule cannot match without, so that few rules are ever compiled."""

import re
from functools import cache

from symtom.lexicon import conjugated

#: Escapes, classes, macros, and letters that may be left out: none of them is a sure word.
_UNSURE = re.compile(r"\\.[?*]?|\[[^\]]*\]|[A-Z]+|[a-z][?*]|\{[\d,]+\}")
_INNERMOST = re.compile(r"\((\?<?[=!])?(?:\?:)?([^()]*)\)([?*]?)")


@cache
def keywords(pattern: str) -> tuple[str, ...]:
    """Any text that matches has one of these in it; the empty word, if nothing can be said.

    >>> keywords(r"^(?:does|did) PERSON (?:really )?(stay|remain)$")
    ('stay', 'remain')
    """
    groups: list[tuple[str, ...]] = []

    def of_part(part: str) -> tuple[str, ...]:
        if part.isdigit():
            return groups[int(part)]
        return tuple(conjugated(part[:-1])) if part.endswith("~") else (part,)

    def of_choice(choice: str) -> tuple[str, ...]:
        options = (map(of_part, re.findall(r"[a-z]+~?|\d+", one)) for one in choice.split("|"))
        rarest = (
            max(one, key=lambda words: min(map(len, words)), default=("",)) for one in options
        )
        return tuple(word for words in rarest for word in words)

    def reduced(group: re.Match[str]) -> str:
        groups.append(("",) if group[1] or group[3] else of_choice(group[2]))
        return f" {len(groups) - 1} "

    text = re.sub(r"\d", " ", _UNSURE.sub(" ", pattern))
    while "(" in text:
        text = _INNERMOST.sub(reduced, text)
    return of_choice(text)
