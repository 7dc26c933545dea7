"""Puts a story's questions after it, each with the forms and slots of its *Asked as* line."""

import re
from collections.abc import Iterator
from dataclasses import replace

from symtom import values
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH
from symtom.lexicon import conjugated
from symtom.phrasing import the
from symtom.phrasing.questions import asked_as
from symtom.reading.prose import fillers
from symtom.reading.prose.schema import COMMON_SENSE, ENTITY_SLOTS, question_words
from symtom.trace import Trace
from training import ceiling
from training.corpus import Line, Question, Story

_STAND_IN = re.compile(r"Zz(\d+)")
_MINDS = re.compile(
    r"(?i:is it true that )?(?:(?:Zz\d+|\[who\]) (?:thinks|knows|does not \w+) that )*"
)


def _parts(query: q.Query) -> tuple[list[str], list[str]]:
    """Its line in three parts, with a numbered stand-in for each of its entities; and those."""
    names = [name for name in dict.fromkeys(query.entities()) if name not in (ASKED, EACH)]
    masked = query.but(among=()).renamed(lambda n: f"Zz{names.index(n)}" if n in names else n)
    line = asked_as(masked)
    time, comma, rest = line.rpartition(", ") if isinstance(query.that, q.Frame) else ("", "", line)
    rest = rest[0].lower() + rest[1:] if not rest.startswith("Zz") else rest
    minds = match[0] if (match := _MINDS.match(rest)) else ""
    return [time + comma, minds, rest[len(minds) :]], list(map(the, names))


def _worded(query: q.Query, trace: Trace, words: list[str]) -> Iterator[tuple[str, str, list[int]]]:
    """The slots for what is no entity: each one's name, its text, and the words that give that."""
    told = fillers.stated_values(trace.desk.context.values, words)
    for part in query.terms():
        if isinstance(part, p.Is | p.Feels):
            yield "value", (text := values.spoken(part.value)), told.get(text, [])
        elif isinstance(part, e.Do | e.Gesture) and part.verb:
            yield (
                "verb",
                (text := conjugated(part.verb).present),
                fillers.verbs(words).get(text, []),
            )


def _describe(line: Line, question: Question, story: Story, trace: Trace) -> None:
    """Give a question's line its forms and slots, unless its plain form is not understood."""
    told = story.told
    places = [*range(len(told.words)), *range(line.start, line.end)]
    words = [story.words[at] for at in places]
    slots: dict[str, list[int]] = {}
    if not question.plain:
        minds = "".join(f"Zz{n} thinks that " for n in range(len(question.chain)))
        parts, names = ["", minds, COMMON_SENSE], list(map(the, question.chain))
    elif (answer := ceiling.ask(trace, question)).asked_as and answer.query:
        parts, names = _parts(answer.query)
        for slot, text, found in _worded(answer.query, trace, words):
            if found and slot not in slots and re.search(rf" {re.escape(text)}\W", parts[2]):
                parts[2], slots[slot] = parts[2].replace(f" {text}", f" {{{slot}}}", 1), found
        if cited := re.search(r"sentence (\d+) says", parts[2]):
            source = told.lines[int(cited[1]) - 1]
            parts[2] = parts[2].replace(cited[0], "sentence {sentence} says")
            slots["sentence"] = list(range(source.start, source.end))
    else:
        line.forms = () if question.answers else ("", "", "")
        return
    standing = fillers.entities([*trace.cast, *question.chain], words)
    for number, free in enumerate(ENTITY_SLOTS):
        for slot, mask in zip(free, dict.fromkeys(_STAND_IN.findall(parts[number])), strict=False):
            slots[slot] = standing.get(names[int(mask)], [])
            parts[number] = re.sub(rf"Zz{mask}\b", f"{{{slot}}}", parts[number])
    if all(slots.values()) and not _STAND_IN.search("".join(parts)):
        line.forms = tuple(parts)
        line.slots = {slot: [places[at] for at in found] for slot, found in slots.items()}
    elif not question.answers:
        line.forms = ("", "", "")


def with_questions(story: Story) -> Story:
    """The story, followed by those of its questions that can be learned from."""
    trace, found = ceiling.gold_trace(story), story
    for question in story.questions:
        longer = replace(
            found, words=[*found.words], mentions=[*found.mentions], lines=[*found.lines]
        )
        line = longer.follow_with(question_words(question.text, question.options))
        line.forms = ("",)
        _describe(line, question, longer, trace)
        found = longer if len(line.forms) > 1 else found
    return found
