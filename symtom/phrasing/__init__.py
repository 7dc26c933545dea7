"""The typed language in English: names here, then `facts`, `sentences`, `questions` and `notes`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from symtom.words import is_plural, is_proper

_BARE = ("outside", "upstairs", "downstairs", "home", "indoors", "someone")


@lru_cache(maxsize=20_000)
def the(name: str) -> str:
    """A name as it stands in a sentence: "Bob", "the box", "Anne's box", "room 4"."""
    owned = name[0].isupper() and "'s " in name
    numbered = " " in name and name[-1].isdigit()
    bare = owned or numbered or is_proper(name) or name in _BARE or name[0] == "["
    return name if bare else f"the {name}"


def listing(items: Iterable[str], last_word: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {last_word} {last}" if rest else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=20_000)
def be(name: str) -> str:
    return "are" if name == "You" or (is_plural(name) and not is_proper(name)) else "is"


def quoted(words: str) -> str:
    return '"' + words.translate(str.maketrans('"“”', "'‘’")) + '"'


def chain_title(chain: Sequence[str]) -> str:
    """A chain's name: "Bob thinks Alice thinks"."""
    return capitalised(" ".join(f"{the(person)} thinks" for person in chain)) or "The world"
