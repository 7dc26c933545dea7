"""Questions about what the story has in no typed form, put as questions about its sentences."""

import re

from symtom import words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED
from symtom.reading.questions.context import Context
from symtom.reading.questions.masks import Masks
from symtom.reading.questions.parsing import Loose
from symtom.reading.questions.statements import Reference

#: A denial or a question is for the types to settle, and never for words.
_TYPED = re.compile(r"\b(?:not|never|no|where|what|who)\b")
#: This offers a choice, unless the story has the very words.
_CHOICE = re.compile(r"\S+ or \S+")
_PLACED = re.compile(r"(?:in|on|under|to|into) §[csr]")
_DESCRIBED = re.compile(r"(§[tcsx]\d+|the [^§]+?(?= (?:is|are|has|have|contains) )) (.*)")


def may_be_untyped(core: p.Proposition, context: Context) -> bool:
    """Whether the story has nothing of this type on this subject."""
    said = core.deed if isinstance(core, e.Did) else core
    if isinstance(said, p.Topic):
        loose = (event for one in context.statements.loose.values() for event in one.events)
        return said.thing not in context.cast or any(isinstance(x, e.Tell) for x in loose)
    if isinstance(said, p.Is | e.Do):
        typed = (part for part in context.parts if type(part) in (p.Is, e.Do))
        return not any(_is_alike(said, part) for part in typed if isinstance(part, p.Is | e.Do))
    if isinstance(said, p.At) and ASKED not in (said.thing, said.goal):
        # "The passport has a visa", where the passport is nothing that things are put in.
        holds_nothing = context.cast.get(said.goal, "thing") == "thing"
        # "... is on fire" is no whereabouts either.
        unplaced = said.goal not in context.cast and words.head(said.goal) not in words.WHEREABOUTS
        return holds_nothing and (unplaced or said.thing not in context.movable)
    return isinstance(said, p.Open)


def _is_alike(one: p.Is | e.Do, other: p.Is | e.Do) -> bool:
    """Whether two terms fill the same slot of the same thing."""
    slots = [
        {vars(x).get("verb"), x.value and (x.value.kind or x.value.word)} - {None}
        for x in (one, other)
    ]
    return one.thing == other.thing and bool(slots[0] & slots[1])


def reference(loose: Loose, context: Context, masks: Masks) -> Reference | None:
    first, _, rest = loose.rest.partition(" ")
    if first in ("about", "of") and loose.minds:
        return context.statements.talk_of(masks.in_words(rest))
    if _TYPED.search(loose.rest):
        return None
    described, statements = _DESCRIBED.fullmatch(loose.rest), context.statements
    if (offers := _CHOICE.search(loose.rest)) and not statements.has_in_a_row(offers[0]):
        return None
    if described and described[1] in masks.entities:
        thing, said = masks.entities[described[1]], masks.in_words(described[2])
        # Its own parts are no other place: "... has a date on its lid".
        elsewhere = _PLACED.search(described[2].replace(described[1], ""))
        return statements.stating(said, thing, fully=bool(elsewhere))
    if _PLACED.search(loose.rest):
        return None
    return statements.stating(masks.in_words(loose.rest)) or (
        statements.stating(masks.in_words(described[2]), described[1], fully=True)
        if described
        else None
    )
