"""What a link may ask of the server. It is compressed, so a short one can hold a great deal."""

from collections.abc import Mapping, Sequence

from symtom.errors import MAX_CAST, MAX_SENTENCES, SymToMError
from symtom.reading.questions.context import Guesses
from symtom.saving.revisions import Line
from symtom.ui import apart
from symtom.ui.work import View, check_question

MOST_CHOICES = 100
MOST_QUESTIONS = 200
MOST_EVENTS = 4 * MAX_SENTENCES
#: In characters. About as much ordinary prose as the longest link can hold.
MOST_PROSE = 25_000
_WORDS_AN_EVENT = 2


def _check(count: int, most: int, what: str) -> None:
    if count > most:
        raise SymToMError(f"This link is over the limit of {most:,} {what}.")


def check_view(view: View, asked_as: Mapping[str, str]) -> None:
    _check(len(view.choices), MOST_CHOICES, "choices")
    _check(max(len(view.saved), len(asked_as)), MOST_QUESTIONS, "questions")
    _check(len(view.people), MAX_CAST, "people")
    for text in (view.question, *view.choices, *view.saved, *asked_as, *asked_as.values()):
        check_question(text)


def check_guesses(guesses: Guesses) -> None:
    lines = [line for found in guesses.values() for _, line in found]
    _check(len(lines), MOST_QUESTIONS, "readings of questions")
    for line in lines:
        check_question(line)


def check_events(given: int, lines: Sequence[Line]) -> None:
    """Those `given` as such, and the most that the edits in `lines` could add."""
    flips = sum(len(line.sees) + len(line.misses) for line in lines)
    words = sum(len((line.correction or "").split()) for line in lines)
    words += sum(len((line.reading or "").split()) for line in lines if line.text)
    _check(given + flips + words // _WORDS_AN_EVENT, MOST_EVENTS, "events and edits")


def check_prose(texts: Sequence[str]) -> None:
    """For sentences that come without their readings."""
    if apart.has_prose_over(texts, MOST_PROSE):
        raise SymToMError(
            f"This link is over the limit of {MOST_PROSE:,} characters of prose that is yet to be "
            "read. Ask its sender for the saved trace."
        )
