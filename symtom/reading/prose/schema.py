"""What the prose model marks in a text; training and reading share these tables."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tokenizers import Tokenizer

MODEL = Path(__file__).with_name("model") / "reader.onnx"
TOKENIZER = MODEL.with_name("tokenizer.json")
WORD = re.compile(r"[^\W_]+|\S")

#: Each kind of event that the model marks, with the roles of its arguments in order.
ROLES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["at", "enter", "return", "go"], ("who", "goal")),
    "leave": ("who", "source"),
    "in": ("thing", "goal"),
    "put": ("who", "thing", "goal", "source"),
    "take": ("who", "thing", "source"),
    "give": ("who", "thing", "other"),
    **dict.fromkeys(["carry", "find", "state", "think"], ("who", "thing", "goal")),
    **dict.fromkeys(["open", "look", "close", "see", "unopened", "act"], ("who", "thing")),
    "label": ("goal", "thing"),
    "clear": ("thing",),
    **dict.fromkeys(["tell", "whisper"], ("who", "other", "thing", "goal")),
    **dict.fromkeys(["alone", "spy", "peeked", "saw", "missed", "away", "wake"], ("who",)),
    **dict.fromkeys(["spot", "trust", "doubt"], ("who", "other")),
    **dict.fromkeys(["is", "seems"], ("thing", "goal")),
    **dict.fromkeys(["swap", "seek", "know"], ("who", "thing", "goal")),
    **dict.fromkeys(["try", "want", "avoid", "like", "dislike", "blind"], ("who", "thing")),
    **dict.fromkeys(["disguised", "disguise", "feel", "show"], ("who", "goal")),
    **dict.fromkeys(["unmask", "lost", "reached", "illiterate", "deaf"], ("who",)),
    "write": ("who", "other", "thing", "goal"),
    "ask": ("who", "other", "thing"),
}
#: The kinds whose content may be other events, which point to them as `under`.
EMBEDDING = ("tell", "whisper", "write", "ask", "think", "know", "want", "avoid")
#: What else is marked of each event.
FLAGS = ("earlier", "denied", "secret", "lie")

#: The classes of each per-word output. A `word` mention is a value.
TRIGGERS = ("none", *ROLES)
MENTIONS = ("none", "person", "place", "container", "surface", "thing", "topic", "word")
#: The longest name, in words. Length 0 marks a pronoun or another stand-in for a name.
LONGEST_NAME = 10
#: The word-to-word outputs: an event's roles, a mention's entity, the order of two events, and the
#: speech or thought whose content an event is.
POINTERS = ("who", "thing", "goal", "source", "other", "same", "before", "under")
#: The pointers that may have several targets, as in "Ann and Bo" or "they".
PLURAL_POINTERS = ("who", "other", "thing", "goal", "same")

#: The most word pieces that the model sees at once.
WINDOW = 512
#: The base model's pieces for the start and the end of a text.
_OPENING, _CLOSING = 1, 2
_STRAIGHT = str.maketrans("“”‘’—–", "\"\"''--")


def spaced_words(text: str) -> list[str]:
    """A sentence's words, each with the space or underscore before it if it has one."""
    text = " " + " ".join(text.translate(_STRAIGHT).split())
    found = ((text[match.start() - 1], match[0]) for match in WORD.finditer(text))
    return [gap * (gap in " _") + word for gap, word in found if word != "_"]


def encode(
    tokenizer: "Tokenizer", sentences: Sequence[Sequence[str]]
) -> tuple[list[int], list[int], list[int]]:
    """The model's input: word pieces; and for each word, its first piece and its sentence."""
    pieces, firsts, numbers = [_OPENING], [], []
    for number, sentence in enumerate(sentences):
        for word in sentence:
            firsts.append(len(pieces))
            numbers.append(number)
            pieces += word_pieces(tokenizer, word)
    return [*pieces, _CLOSING], firsts, numbers


@lru_cache(maxsize=50_000)
def word_pieces(tokenizer: "Tokenizer", word: str) -> list[int]:
    pieces: list[int] = tokenizer.encode(re.sub("[ _]", "▁", word[:40])).ids
    return pieces[:6]
