"""Runs the embedded networks."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from symtom.errors import SymToMError
from symtom.reading.prose.schema import (
    ANSWERER,
    LISTENER,
    MODEL,
    POINTERS,
    TOKENIZER,
    WINDOW,
    encode,
    encode_pair,
    word_pieces,
)

Scores = NDArray[np.float32]

#: How many word pieces of the story so far a later window starts with.
_CONTEXT = 192
#: The longest sentence that is read, in word pieces.
LONGEST_SENTENCE = WINDOW - _CONTEXT - 2


@dataclass(frozen=True)
class Marks:
    """The model's output for a window, a row a word. The first three are probabilities."""

    words: list[str]
    lines: list[int]
    triggers: Scores
    mentions: Scores
    flags: Scores
    lengths: Scores
    pointers: Scores

    def pointer(self, name: str, start: int) -> Scores:
        """The score of each word as the target, and last that of no target."""
        scores: Scores = self.pointers[POINTERS.index(name), start]
        return scores

    def word(self, at: int) -> str:
        """A word in lower case; empty outside the window."""
        return self.words[at].strip(" _").lower() if 0 <= at < len(self.words) else ""

    def sentence(self, at: int) -> range:
        """The words of the sentence that a word is in."""
        line = self.lines[at]
        return range(bisect_left(self.lines, line), bisect_right(self.lines, line))

    def text(self, start: int, end: int) -> str:
        return "".join(self.words[start:end]).strip()


#: Marks the sentences of a window, each given as its words.
Marker = Callable[[Sequence[Sequence[str]]], Marks]


@cache
def _tokenizer() -> Tokenizer:
    return Tokenizer.from_file(str(shipped(TOKENIZER)))


def shipped(path: Path) -> Path:
    if not path.exists():
        raise SymToMError(
            "The prose model is missing. Install SymToM again, or use --reader plain."
        )
    return path


@cache
def _session(model: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # One thread a story: visitors and bench workers are what run side by side.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(shipped(model), options, ["CPUExecutionProvider"])


def size(words: Sequence[str]) -> int:
    """How many word pieces some words make."""
    return sum(len(word_pieces(_tokenizer(), word)) for word in words)


def windows(
    sizes: Sequence[int], wanted: Sequence[bool], most: int = WINDOW, context: int = _CONTEXT
) -> Iterator[tuple[int, int, int]]:
    """Cover the wanted sentences: (the first for context, the first to read, the end)."""
    first = 0
    while first < len(sizes):
        if not wanted[first]:
            first += 1
            continue
        start, total = first, 0
        while start and total + sizes[start - 1] <= context:
            start -= 1
            total += sizes[start]
        end = first
        while end < len(sizes) and (end == first or total + sizes[end] <= most - 2):
            total += sizes[end]
            end += 1
        yield start, first, end
        first = end


def softmax(scores: Scores) -> Scores:
    raised = np.exp(scores - scores.max(-1, keepdims=True))
    shares: Scores = raised / raised.sum(-1, keepdims=True)
    return shares


def _run(
    outputs: list[str], sentences: Sequence[Sequence[str]], *questions: Sequence[str]
) -> tuple[list[int], list[Scores]]:
    given = encode(_tokenizer(), sentences, questions)
    inputs = {name: np.array(values, np.int64) for name, values in given._asdict().items()}
    return given.lines, _session(MODEL).run(outputs, inputs)


def mark(sentences: Sequence[Sequence[str]]) -> Marks:
    outputs = ["triggers", "mentions", "lengths", "flags", "pointers"]
    lines, (triggers, mentions, lengths, flags, pointers) = _run(outputs, sentences)
    return Marks(
        [word for sentence in sentences for word in sentence],
        lines,
        softmax(triggers),
        softmax(mentions),
        1 / (1 + np.exp(-flags)),
        lengths,
        pointers,
    )


def mark_question(
    sentences: Sequence[Sequence[str]], question: Sequence[str]
) -> tuple[Scores, Scores]:
    """The score of each form, and for each slot that of each word of the story and the question."""
    forms, slots = _run(["forms", "slots"], sentences, question)[1]
    return forms, slots


def listen(lines: Sequence[Sequence[str]], matter: Sequence[str]) -> Scores:
    """The listening network's scores, a row for each word of the lines and then of the matter."""
    given = encode(_tokenizer(), lines, [matter])
    inputs = {"pieces": given.pieces, "firsts": given.firsts}
    arrays = {name: np.array(values, np.int64) for name, values in inputs.items()}
    scores: Scores = _session(LISTENER).run(None, arrays)[0]
    return scores


def judge(premise: str, statement: str) -> Scores:
    """The answering model's scores for contradiction, entailment and neither."""
    pieces = np.array(encode_pair(_tokenizer(), premise, statement), np.int64)
    scores: Scores = _session(ANSWERER).run(None, {"pieces": pieces})[0]
    return scores
