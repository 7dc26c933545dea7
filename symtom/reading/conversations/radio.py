"""A radio script, whose cues are numbered and whose directions are given as sounds."""

import re

from symtom.reading.conversations.layout import is_capitals
from symtom.reading.splitter import Splitter
from symtom.reading.turns import turn
from symtom.words import TITLES, key

_NUMBER = re.compile(r"^\s*\d{1,3}[.)]?\s+(?=[A-Z][A-Z .'’/-]{1,40}(?:\([^()]{1,80}\))?:)")
_SOUND = re.compile(
    r"(?i)\s*(?:(?:spot |s)?f/?x|grams|music|sounds?(?: effects?| cue)?|effects|atmos|spot)"
    r" ?:\s*(.*)"
)


def _direction(sound: str, cast: set[str]) -> str:
    """Only what names somebody is kept, or a door that shuts would be taken for a person."""

    def recased(word: re.Match[str]) -> str:
        return word[0].title() if word[0] in cast | TITLES else word[0]

    kept = [one for one in Splitter().passage([sound.strip("[]() ")]) if cast & set(key(one))]
    told = [re.sub(r"\w+", recased, one.lower()) if one.isupper() else one for one in kept]
    return f"[{' '.join(one[0].upper() + one[1:] for one in told)}]" * bool(told)


def as_play(lines: list[str]) -> list[str]:
    """Any other text comes back as it is."""
    bare = [_NUMBER.sub("", line) for line in lines]
    sounds = list(map(_SOUND.fullmatch, bare))
    speakers = [said.speaker for said in map(turn, bare) if said]
    shouted = [name for name in speakers if is_capitals(name)]
    if not (speakers[1:] and any(sounds)) and not 1 < len(set(shouted)) < len(shouted):
        return lines
    cast = {word for name in speakers for word in key(name)} - {"the"}
    return [_direction(x[1], cast) if x else line for x, line in zip(sounds, bare, strict=True)]
