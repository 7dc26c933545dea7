"""Turns a question and its options into plain claims, with nobody's belief around them."""

import re
from collections.abc import Sequence

from symtom.asking.answer import Answer
from symtom.asking.mentions import Mentions
from symtom.phrasing import capitalised
from symtom.words import AUXILIARIES, FUNCTION_WORDS, key

#: "Noor believes that", "does she think", "Ann would expect": a subject and a verb of the mind.
_FRAME = re.compile(
    r"(?i)^(?:(?!(?:is|are|was|were|that)\b)\S+\s+){1,5}?"
    r"(?:(?:believe|think|know|assume|expect|suppose|reali[sz]e|suspect|feel)s?"
    r"|believed|thought|knew|assumed|expected|(?:is|are|was) (?:sure|aware|convinced))"
    r"\s+(?!about\b|of\b)(?:that\s+)?"
)
_NEGATED = re.compile(r"(?i)\b(?:not|never|no)\b|n['’]t\b")


def unframed(text: str) -> str:
    """A statement without the beliefs around it. A belief that is denied keeps its frame.

    >>> unframed("Bo thinks that Ann believes the soup is salty.")
    'the soup is salty.'
    """
    while (frame := _FRAME.match(text)) and not _NEGATED.search(frame[0]):
        text = text[frame.end() :]
    return text


def is_statement(option: str) -> bool:
    """Whether an option is a sentence, as "Noor believes the milk is sour" is, and no phrase."""
    words = key(option)
    marks = option.endswith(".") or _FRAME.match(option) or AUXILIARIES & set(words[1:])
    return len(words) > 2 and bool(marks)


def are_yes_or_no(options: Sequence[str]) -> bool:
    """Whether the options, if there are any to choose between, are just a yes and a no."""
    openings = {key(option)[:1] for option in options}
    return len(options) < 2 or openings in ({("yes",), ("no",)}, {("true",), ("false",)})


def _sentence(text: str) -> str:
    return capitalised(text.strip(" .?")) + "."


def asked(answer: Answer, mentions: Mentions) -> str | None:
    """What a yes-or-no question asks, as a clause; None for any other question."""
    question = re.sub(r"\s*\([^()]*\)\W*$", "", answer.question.partition("?")[0]).strip()
    verb, _, rest = question.partition(" ")
    if verb.lower() not in AUXILIARIES | {"can"} or not rest:
        return None
    if (clause := unframed(question)) != question:
        wh_question = key(clause)[:1] in (("where",), ("what",), ("who",), ("which",), ("about",))
        return None if wh_question else re.sub(r"^(?:whether|if) ", "", clause)
    words = rest.split()
    end = _subject_length(words, mentions)
    return " ".join([*words[:end], verb.lower(), *words[end:]])


def _subject_length(words: list[str], mentions: Mentions) -> int:
    """The longest opening that is one of the story's entities, or else up to the first noun."""
    for end in range(min(len(words) - 1, 6), 0, -1):
        tokens = mentions.find(" ".join(words[:end]))
        if len(tokens) == 1 and tokens[0].entity:
            return end
    nouns = (at for at, word in enumerate(words, 1) if word.lower() not in FUNCTION_WORDS)
    return 1 if words[0].lower() in ("it", "there", "he", "she", "they") else next(nouns, 1)


def for_options(answer: Answer, options: Sequence[str], mentions: Mentions) -> list[str]:
    """A claim for each option. A phrase is put into the question, in place of the alternatives."""
    clause = asked(answer, mentions)
    if clause and (starts := [at for o in options if (at := clause.lower().find(o.lower())) > 0]):
        lead = clause[: min(starts)]
    else:
        lead = f"{unframed(answer.rewritten or answer.question)} It is "
    return [_sentence(unframed(o) if is_statement(o) else lead + o) for o in options]


def for_yes(answer: Answer, mentions: Mentions) -> str | None:
    """The claim that holds if the answer is yes."""
    clause = asked(answer, mentions)
    return _sentence(clause) if clause and " or " not in clause else None
