"""What the prose model marks in a text; training and reading share these tables."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tokenizers import Tokenizer

MODEL = Path(__file__).with_name("model") / "reader.onnx"
TOKENIZER = MODEL.with_name("tokenizer.json")
ANSWERER = MODEL.with_name("answerer.onnx")
LISTENER = MODEL.with_name("listener.onnx")
FORMS = MODEL.with_name("forms.json")
WORD = re.compile(r"[^\W_]+|\S")
#: What follows an apostrophe, and is no word of its own.
CLITICS = ("s", "d", "m", "ll", "re", "ve")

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

#: A question is read as an *Asked as* line in three parts: its time, its minds and its core. Each
#: part is one of the model's forms, with `{slots}` that point to words.
PARTS = ("time", "minds", "core")
#: The slots for the entities of each part; and those for a value, a verb and a sentence's number.
ENTITY_SLOTS = (("a", "b", "c"), ("m", "n", "o"), ("x", "y", "z"))
SLOTS = (*(slot for part in ENTITY_SLOTS for slot in part), "value", "verb", "sentence")
#: The core of a question that only common sense can answer. An empty one has no answer at all.
COMMON_SENSE = "@"

#: What the listening network scores at each word. Of a matter that is put to it: that the word's
#: turn states it, or says otherwise; and that the answer starts or ends at the word. Of the turn
#: alone: the marks of training/talk/FORMAT.md, and that it changes an earlier value.
HEARD = ("states", "against", "start", "end", "out", "in", "gone", "here", "revises")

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


def question_words(text: str, options: Sequence[str]) -> list[str]:
    """A question as the model sees it, with the start of its first options."""
    shown = "".join(f" / {' '.join(option.split()[:7])}" for option in options[:2])
    return spaced_words(re.sub(r"_{2,}|\.{3}|…", " * ", f"? {text}{shown}"))


class Encoded(NamedTuple):
    """The model's input. A piece's part is 0 in the story, and else the number of its question."""

    pieces: list[int]
    parts: list[int]
    #: For each word, its first piece and its sentence.
    firsts: list[int]
    lines: list[int]


def encode(
    tokenizer: "Tokenizer",
    sentences: Sequence[Sequence[str]],
    questions: Sequence[Sequence[str]] = (),
) -> Encoded:
    found = Encoded([_OPENING], [], [], [])
    numbers = count()
    for part, lines in enumerate([sentences, *([question] for question in questions)]):
        for line, number in zip(lines, numbers, strict=False):
            for word in line:
                found.firsts.append(len(found.pieces))
                found.lines.append(number)
                found.pieces.extend(word_pieces(tokenizer, word))
        found.pieces.append(_CLOSING)
        found.parts.extend([part] * (len(found.pieces) - len(found.parts)))
    return found


def encode_pair(tokenizer: "Tokenizer", premise: str, statement: str) -> list[int]:
    """The answering model's input. A text that is too long keeps its end."""
    one, other = (
        [piece for word in spaced_words(text) for piece in word_pieces(tokenizer, word)]
        for text in (premise, statement)
    )
    half = WINDOW // 2 - 2
    return [_OPENING, *one[-half:], _CLOSING, *other[-half:], _CLOSING]


@lru_cache(maxsize=50_000)
def word_pieces(tokenizer: "Tokenizer", word: str) -> list[int]:
    pieces: list[int] = tokenizer.encode(re.sub("[ _]", "▁", word[:40])).ids
    return pieces[:6]
