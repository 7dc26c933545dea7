"""What the embedded model is given: the lines of a chain, and a claim for each answer."""

from collections.abc import Sequence
from typing import NamedTuple

from symtom import values, words
from symtom.asking import hypotheses
from symtom.asking.answer import Answer, Line
from symtom.lexicon import lemma
from symtom.reading.mentions import tokens_of
from symtom.reading.questions.checking import is_of_another_time
from symtom.reading.questions.context import Context
from symtom.reading.questions.persons import has_a_strange_name, has_a_stranger
from symtom.reading.questions.reader import chain_of

#: The premise has at most this many words, and an answer is sought among this many phrases.
_LONGEST_PREMISE, _MOST_PHRASES = 130, 6
#: How far back lines are looked for.
_MOST_LINES = 200
_ASKING = words.table("where what who whom whose which when why how")
_THINKING = words.table("think believe expect suppose assume reckon")
#: No name or value of the prompt answers a question that has one of these.
_BEYOND_A_PHRASE = words.table("why many if")


class Claims(NamedTuple):
    """With no `answers`, the one statement is for a yes or a no."""

    lines: tuple[Line, ...]
    statements: tuple[str, ...]
    answers: tuple[str, ...] = ()

    @property
    def premise(self) -> str:
        return " ".join(line.text for line in self.lines)


def _bearing(lines: Sequence[Line], text: str) -> tuple[Line, ...]:
    """The latest lines that fit, first of all those that share a word with the text."""
    topic, recent = words.lemmas(text), list(enumerate(lines[-_MOST_LINES:]))
    room, kept = _LONGEST_PREMISE, list[tuple[int, Line]]()
    for at, line in sorted(
        recent, key=lambda x: (topic.isdisjoint(words.lemmas(x[1].text)), -x[0])
    ):
        if (size := len(line.text.split())) <= room or not kept:
            room -= size
            kept.append((at, line))
    return tuple(line for _, line in sorted(kept))


def _phrases(lines: Sequence[Line], question: str, context: Context) -> list[str]:
    """The names and values in the lines that could be the answer, the latest first."""
    asked, said = set(context.mentions.named(question)), set(words.key(question))
    found: dict[str, None] = {}
    for line in reversed(lines):
        told = f" {' '.join(words.key(line.text))} "
        named = context.mentions.named(line.text)
        people = [name for name in named if context.cast[name] == "person"]
        valued = [v.word for v in context.values if f" {' '.join(words.key(v.word))} " in told]
        feelings = [word for word in told.split() if word in values.FEELINGS]
        fitting = people if "who" in said else [*valued, *feelings, *named]
        found |= {n: None for n in fitting if n not in asked and ("who" in said or n not in people)}
    return list(found)[:_MOST_PHRASES]


def _is_yes_or_no(answer: Answer) -> bool:
    said = words.key(answer.question)
    return bool(answer.words) and (said[0] in words.AUXILIARIES or _ASKING.isdisjoint(said))


def _is_out_of_reach(answer: Answer, context: Context) -> bool:
    """The lines would answer for now, for the facts, and whoever is asked after."""
    said, tokens = set(words.key(answer.question)), tokens_of(answer.question)
    wished = "where" in said and not said.isdisjoint(("want", "wants", "wish", "wishes"))
    # Among options, and of a known mind, an outsider may be part of the matter.
    stranger = has_a_stranger(tokens, context.mentions) and not (answer.options and answer.chain)
    unknown = stranger or has_a_strange_name(tokens, context.mentions)
    mindless = not answer.chain and not _THINKING.isdisjoint(map(lemma, said)) and "you" not in said
    return unknown or mindless or wished or is_of_another_time(answer.question)


def claims(answer: Answer, witnessed: Sequence[Line], context: Context) -> Claims | None:
    """None if there is nothing to weigh."""
    question, options = answer.question, answer.options
    lines = _bearing(witnessed, " ".join((question, *options)))
    if not lines:
        return None
    if not answer.asked_as and _is_out_of_reach(answer, context):
        return None
    if any(chain_of(option, context) not in ((), answer.chain) for option in options):
        return None  # These lines are not what that mind witnessed.
    if hypotheses.are_yes_or_no(options) and (options or _is_yes_or_no(answer)):
        return Claims(lines, (hypotheses.for_yes(answer) or question,))
    if not options and not _BEYOND_A_PHRASE.isdisjoint(words.key(question)):
        return None
    answers = options or _phrases(lines, question, context)
    statements = (
        hypotheses.believed(one, context)
        if hypotheses.is_statement(one, context)
        else f"{question} {one}"
        for one in answers
    )
    return Claims(lines, tuple(statements), tuple(answers)) if answers else None
