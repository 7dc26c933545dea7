"""What an NLI model tests: a question's query, or its options, as plain statements."""

from collections.abc import Sequence

from symtom.asking.answer import Answer
from symtom.phrasing import capitalised
from symtom.reading.questions.context import Context
from symtom.reading.questions.reader import ANYTHING, unframed
from symtom.words import AUXILIARIES, key

_LONGEST_FRAME = 24


def believed(option: str, context: Context) -> str:
    """An option without the minds around it, and otherwise word for word.

    The question reader would put each entity's full name in, and then a premise that has
    "the boat" no longer entails what is said of "the wooden boat".
    """
    if unframed(option, context) == option:
        return option
    words = option.split()
    for end in range(min(len(words) - 1, _LONGEST_FRAME), 1, -1):
        if unframed(" ".join([*words[:end], ANYTHING]), context) == ANYTHING:
            return " ".join(words[end:])
    return unframed(option, context)


def is_statement(option: str, context: Context) -> bool:
    """Whether an option is a sentence, as "Noor believes the milk is sour" is, and no phrase."""
    words = key(option)
    marks = option.endswith(".") or AUXILIARIES & set(words[1:])
    return len(words) > 2 and bool(marks or unframed(option, context) != option)


def are_yes_or_no(options: Sequence[str]) -> bool:
    """Whether the options, if there are any to choose between, are just a yes and a no."""
    openings = {key(option)[:1] for option in options}
    return len(options) < 2 or openings in ({("yes",), ("no",)}, {("true",), ("false",)})


def _sentence(text: str) -> str:
    return capitalised(text.strip(" .?")) + "."


def for_options(answer: Answer, options: Sequence[str], context: Context) -> list[str]:
    """A statement for each option. A phrase is put in place of the question's alternatives."""
    starts = [at for option in options if (at := answer.words.lower().find(option.lower())) > 0]
    lead = (
        answer.words[: min(starts)] if starts else f"{answer.rewritten or answer.question} It is "
    )
    return [
        _sentence(believed(option, context) if is_statement(option, context) else lead + option)
        for option in options
    ]


def for_yes(answer: Answer) -> str | None:
    """The statement that holds if the answer is yes."""
    asks_which = answer.words and key(answer.words)[0] in ("where", "what", "who", "which", "about")
    fits = answer.words and " or " not in answer.words and not asks_which
    return _sentence(answer.words.removeprefix("whether ").removeprefix("if ")) if fits else None
