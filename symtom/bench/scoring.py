"""Whether a prediction is right."""

from collections.abc import Sequence
from typing import Literal

from symtom.bench.items import Label
from symtom.words import key, table

Verdict = Literal["right", "wrong", "no answer", "error", "unlabelled"]
FAILURES: tuple[Verdict, ...] = ("wrong", "no answer", "error")

_LEADING = table("in on at inside")


def normalised(answer: str) -> tuple[str, ...]:
    """The words of an answer, without case, punctuation, articles or a leading "in".

    >>> normalised("In the Green_Crate.")
    ('green', 'crate')
    """
    words = key(answer) or (answer,)
    return words[1:] if words[1:] and words[0] in _LEADING else words


def verdict(prediction: str | None, error: str, label: Label, choices: Sequence[str]) -> Verdict:
    """Exact match: verbatim among choices ("in the box", "on the box"), otherwise normalised."""
    if error:
        return "error"
    if label.answer is None:
        return "unlabelled"
    if prediction is None:
        return "no answer"
    answers = (label.answer, *label.accept)
    if prediction in choices and label.answer in choices:
        return "right" if prediction in answers else "wrong"
    return "right" if normalised(prediction) in map(normalised, answers) else "wrong"
