"""Where the grammar does not take a question in full, the prose model gives its *Asked as* line."""

import re
from collections.abc import Sequence
from itertools import takewhile

from symtom.errors import SymToMError
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.reading.prose.schema import COMMON_SENSE
from symtom.reading.questions import tidying
from symtom.reading.questions.checking import has_another_thing, is_faithful
from symtom.reading.questions.context import Context, NoSuchThingError, UnclearQuestionError
from symtom.reading.questions.overhearing import overheard
from symtom.reading.questions.reader import ANYTHING, Question, understand
from symtom.words import key

#: Below the first likelihood a reading is not taken, and below the second it is warned.
_LEAST_LIKELY, _SURE = 0.3, 0.6
_UNSURE = "How the question was understood is a guess; check its “Asked as” line."
#: Another reading counts as a runner-up from this likelihood.
_RUNNER_UP = 0.1


def _read(line: str, text: str, context: Context, untyped: Question) -> Question | None:
    """One of the model's lines, if it can be what the text asks."""
    try:
        question = understand(line, context, untyped.options)
    except (UnclearQuestionError, SymToMError):
        return None
    return question if question.in_full and is_faithful(text, question, context) else None


def _narrowed(text: str, query: q.Query) -> q.Query:
    """ "Which room" asks for less than "where"."""
    room = query.asks == "where" and re.search(r"(?i)\b(?:which|what) room\b", text)
    return query.but(asks="room") if room else query


def _readings(text: str, options: Sequence[str], context: Context) -> list[tuple[float, str]]:
    if (asked := "\n".join((text, *options))) not in context.guesses:
        from symtom.reading.prose.questions import guesses  # Plain questions never load the model.

        story = [sentence.text for sentence in context.mentions.sentences]
        read = guesses(text, options, story, context.cast, context.values)
        context.guesses[asked] = [(round(share, 3), line) for share, line in read]
    return context.guesses[asked]


def _guessed(text: str, context: Context, untyped: Question, least: float) -> Question | None:
    """`untyped` is the question with no more than its minds understood."""
    worded = sum(word.isalpha() for word in key(text)) > 1
    found = _readings(text, untyped.options, context) if worded else []
    for likelihood, line in takewhile(lambda one: one[0] >= least and one[1], found):
        if line.endswith(COMMON_SENSE):
            minds = understand(f"{line.removesuffix(COMMON_SENSE)}{ANYTHING}?", context).query.chain
            put = untyped._replace(query=q.Query(q.put_to(untyped.query.core, minds)))
            return untyped if untyped.query.chain else put
        if question := _read(line, text, context, untyped):
            others = (one for share, one in found if share > _RUNNER_UP and one != line)
            unsure = likelihood < _SURE or has_another_thing(text, question, context)
            return question._replace(
                query=_narrowed(text, question.query),
                words=untyped.words,
                yes_or_no=untyped.yes_or_no,
                warnings=(*[_UNSURE] * unsure, *question.warnings),
                runners_up=tuple(one for one in others if _read(one, text, context, untyped)),
            )
    return None


def understand_or_guess(text: str, context: Context, choices: Sequence[str] = ()) -> Question:
    """A name that the story lacks may be another word for one of its own, but only in prose."""
    if context.is_talk:
        return overheard(text, context, choices)
    try:
        question = understand(text, context, choices)
    except NoSuchThingError as error:
        if all(one.is_exact for one in context.mentions.sentences):
            raise
        options = tuple(choices) or tidying.tidied(text).options
        untyped = Question(q.Query(p.Open(text)), options, in_full=False, yes_or_no=False)
        if not (guess := _guessed(text, context, untyped, _SURE)):
            raise
        return guess._replace(warnings=(*error.args[:1], *guess.warnings))
    if question.in_full:
        return question
    return _guessed(text, context, question, _LEAST_LIKELY) or question
