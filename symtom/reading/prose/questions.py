"""Reads, with the prose model, a question that the grammar does not take in full."""

import json
import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, product
from string import Formatter
from typing import NamedTuple

import numpy as np

from symtom.language.propositions import Value
from symtom.phrasing import capitalised
from symtom.reading.prose import encoder, fillers
from symtom.reading.prose.encoder import Scores, softmax
from symtom.reading.prose.schema import FORMS, SLOTS, WINDOW, question_words, spaced_words

#: How much of the story's end the model sees with a question, in word pieces.
_CONTEXT = 300
#: How many choices are weighed for each part and slot, and how many lines are given back.
_CHOICES, _MOST_LINES = 3, 6
_UNLIKELY = 0.02

Choices = list[tuple[float, str]]


class Guess(NamedTuple):
    """An *Asked as* line; empty, for a question that the story has no answer to."""

    likelihood: float
    line: str


@cache
def _forms() -> list[list[str]]:
    forms: list[list[str]] = json.loads(encoder.shipped(FORMS).read_bytes())
    return forms


def _best(choices: Iterable[tuple[float, str]]) -> Choices:
    return [one for one in sorted(choices, reverse=True)[:_CHOICES] if one[0] > _UNLIKELY]


def _filled(form: str, fillings: dict[str, Choices]) -> Iterable[tuple[float, str]]:
    """Each way to fill a form's slots, with something different in each."""
    slots = list(dict.fromkeys(slot for _, slot, *_ in Formatter().parse(form) if slot))
    for chosen in product(*(fillings[slot] for slot in slots)):
        texts = [text for _, text in chosen]
        if len(set(texts)) == len(texts):
            yield (
                math.prod(s for s, _ in chosen),
                form.format_map(dict(zip(slots, texts, strict=True))),
            )


def _pointed(scores: Scores, standing: fillers.Fillers) -> Choices:
    """A filler's share is that of all its words. What goes to other words is lost."""
    shares = softmax(scores)
    return _best((float(shares[places].sum()), text) for text, places in standing.items())


def guesses(
    text: str,
    options: Sequence[str],
    story: Sequence[str],
    cast: Iterable[str],
    told: Iterable[Value],
) -> list[Guess]:
    """The likeliest readings of a question about a story with this `cast` and these values."""
    question = question_words(text, options)
    room, lines = min(_CONTEXT, WINDOW - 3 - encoder.size(question)), list[list[str]]()
    if room < 0:
        return []
    for sentence in map(spaced_words, reversed(story)):
        if (room := room - encoder.size(sentence)) < 0 and lines:
            break
        lines.insert(0, sentence[max(0, -room) :])
    form_scores, slot_scores = encoder.mark_question(lines, question)
    words = [word for line in (*lines, question) for word in line]
    ends = list(accumulate(map(len, lines), initial=0))
    first = len(story) - len(lines) + 1
    standing = {
        "value": fillers.stated_values(told, words),
        "verb": fillers.verbs(words),
        "sentence": {str(first + n): [*range(ends[n], ends[n + 1])] for n in range(len(lines))},
    }
    named = fillers.entities(cast, words)
    fillings = {
        slot: _pointed(scores, standing.get(slot, named))
        for slot, scores in zip(SLOTS, slot_scores, strict=True)
    }
    by_part = np.split(form_scores, list(accumulate(map(len, _forms())))[:-1])
    parts = [
        _best(
            (share * sure, line)
            for share, form in _best(zip(softmax(scores).tolist(), forms, strict=True))
            for sure, line in _filled(form, fillings)
        )
        for scores, forms in zip(by_part, _forms(), strict=True)
    ]
    found: dict[str, float] = {}
    for chosen in product(*parts):
        line = capitalised("".join(part for _, part in chosen)) if chosen[-1][1] else ""
        found[line] = found.get(line, 0) + math.prod(share for share, _ in chosen)
    return sorted((Guess(share, line) for line, share in found.items()), reverse=True)[:_MOST_LINES]
