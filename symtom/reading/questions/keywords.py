"""The words that a rule cannot match without, so that few rules are ever compiled."""

import re
from functools import cache

from symtom.lexicon import conjugated

#: Escapes, classes, macros, and letters that may be left out: none of them is a sure word.
_UNSURE = re.compile(r"\\.[?*]?|\[[^\]]*\]|[A-Z]+|[a-z][?*]|\{[\d,]+\}")
_INNERMOST = re.compile(r"\((\?<?[=!])?(?:\?:)?([^()]*)\)([?*]?)")
_PART = re.compile(r"[a-z]+~?|\d+")

#: A text must have one of the words of each of these.
Needs = list[tuple[str, ...]]


def _rarest(needs: Needs) -> tuple[str, ...]:
    return max(needs, key=lambda words: min(map(len, words)), default=("",))


@cache
def keywords(pattern: str) -> Needs:
    """Any text that matches has a word of each group in it. The first group is the rarest, and is
    the empty word if nothing can be said.

    >>> keywords(r"^(?:does|did) PERSON (?:really )?(stay|remain)$")
    [('stay', 'remain'), ('does', 'did')]
    """
    groups: list[Needs] = []

    def of_part(part: str) -> Needs:
        if part.isdigit():
            return groups[int(part)]
        return [conjugated(part[:-1]) if part.endswith("~") else (part,)]

    def of_choice(choice: str) -> Needs:
        options = [
            [need for part in _PART.findall(option) for need in of_part(part)]
            for option in choice.split("|")
        ]
        if len(options) == 1:
            return options[0]
        return [tuple(word for one in options for word in _rarest(one))] if all(options) else []

    def reduced(group: re.Match[str]) -> str:
        groups.append([] if group[1] or group[3] else of_choice(group[2]))
        return f" {len(groups) - 1} "

    text = re.sub(r"\d", " ", _UNSURE.sub(" ", re.sub(r"\{0?,\d*\}", "?", pattern)))
    while "(" in text:
        text = _INNERMOST.sub(reduced, text)
    needs = of_choice(text)
    return list(dict.fromkeys([_rarest(needs), *needs]))
