"""Finds the triggers that the model marked, the entities in their roles, and their order."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from symtom import words
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.entities import Entity, Mention, pick
from symtom.reading.prose.schema import ROLES, TRIGGERS
from symtom.words import table

#: A trigger this likely is an event; one above `FAINT` makes its sentence a guess.
LIKELY, FAINT = 0.42, 0.2
#: Kinds that mostly come to the same, so that doubt between them is no doubt.
_ALIKE = [
    table("at enter return go"), table("go leave"), table("put carry give"), table("put in find"),
    table("saw peeked spy"), table("open look see"), table("state act"), table("missed away"),
    table("take carry"),
]  # fmt: skip
_KINDS_OF = {
    "who": ("person",),
    "other": ("person",),
    "source": ("place", "container", "surface", "person", "thing"),
}
_LISTING = words.ARTICLES | words.POSSESSIVES | table("and , both")
#: Roles that the story must imply even if it does not state them, and how much that counts.
_NEEDED, _EXPECTED = {("whisper", "who"), ("whisper", "other"), ("tell", "who"), ("put", "goal")}, 4
#: How much a "before" counts in the order of two events.
_LATER = 5
_REORDERING = table("before after when while once as had d having until earlier since which who")
_QUOTABLE = table("tell whisper think label")


@dataclass(frozen=True)
class Marked:
    """What the model saw at a trigger word. It is `certain` enough to count, or only a doubt."""

    trigger: int
    kind: str
    roles: dict[str, list[Entity]]
    confidence: float
    certain: bool

    def names(self, role: str) -> tuple[str, ...]:
        return tuple(entity.name for entity in self.roles.get(role, ()))

    def one(self, role: str) -> str | None:
        return next(iter(self.names(role)), None)

    def kind_of(self, role: str) -> str:
        return next((entity.kind for entity in self.roles.get(role, ())), "")


def trigger_words(marks: Marks) -> dict[int, str]:
    """Each word that may be a trigger, with its likeliest kind."""
    found = np.flatnonzero(1 - marks.triggers[:, 0] > FAINT)
    kinds = {int(at): TRIGGERS[1 + int(marks.triggers[at, 1:].argmax())] for at in found}
    return {
        at: kind for at, kind in kinds.items() if kind in _QUOTABLE or not _is_quoted(marks, at)
    }


def _is_quoted(marks: Marks, at: int) -> bool:
    """What a character says they did is a claim, and no event."""
    line = marks.lines[at]
    quotes = [i for i, n in enumerate(marks.lines) if n == line and marks.word(i) == '"']
    return len(quotes) % 2 == 0 and sum(quote < at for quote in quotes) % 2 == 1


def marked(marks: Marks, at: int, kind: str, mentions: dict[int, Mention]) -> Marked:
    alike = set().union({kind}, *(group for group in _ALIKE if kind in group))
    confidence = float(sum(marks.triggers[at, TRIGGERS.index(other)] for other in alike))
    certain = bool(1 - marks.triggers[at, 0] > LIKELY)
    roles: dict[str, list[Entity]] = {}
    somewhere = {marks.word(at + gap) for gap in range(1, 8)} & {"in", "inside", "on", "under"}
    if kind == "in" and marks.word(at) in ("keeps", "kept", "keep") and somewhere:
        kind = "put"  # Whoever keeps a thing somewhere knows that it is there.
    for role in ROLES[kind]:
        taken = [entity for filled in roles.values() for entity in filled]
        speech = kind in ("tell", "whisper", "think")
        fitting = {
            head: mention
            for head, mention in mentions.items()
            if _fits(kind, role, mention.entities[0].kind)
            and not (role == "other" and marks.word(mention.start - 2) == "without")
            and not (role == "source" and marks.lines[head] != marks.lines[at])
            and ((speech and role == "thing") or not set(mention.entities) <= set(taken))
        }
        several = role in ("who", "other") or (role == "thing" and kind in ("put", "in", "take"))
        company = partial(_joining_share, marks, mentions) if several else None
        scores = marks.pointer(role, at).copy()
        scores[-1] -= _EXPECTED * ((kind, role) in _NEEDED)
        roles[role], sure = pick(scores, fitting, company)
        minor = role == "source" or (role == "goal" and kind in ("enter", "return", "at"))
        confidence *= 1 if minor else sure
    return Marked(at, kind, roles, confidence if certain else float(marks.triggers[at, 0]), certain)


def _joining_share(marks: Marks, mentions: dict[int, Mention], best: int, other: int) -> float:
    """Names listed together act together; others must score nearly as well, in that sentence."""
    if marks.lines[best] != marks.lines[other]:
        return math.inf
    named = {at for head, mention in mentions.items() for at in range(mention.start, head + 1)}
    between = [
        marks.word(at) for at in range(min(best, other), max(best, other)) if at not in named
    ]
    listed = set(between) <= _LISTING and between[-2:] != [",", "and"]
    return 0.002 if listed and "and" in between else 0.05 if listed else 0.4


def _fits(kind: str, role: str, entity_kind: str) -> bool:
    if role in _KINDS_OF:
        return entity_kind in _KINDS_OF[role]
    if role == "thing":
        return entity_kind != "word" and (entity_kind != "topic" or kind in ("tell", "whisper"))
    if kind in ("at", "enter", "return", "go"):
        return entity_kind == "place"
    if kind == "state":
        return entity_kind == "word"
    return entity_kind != "topic" and (
        entity_kind != "word" or kind in ("tell", "whisper", "think")
    )


def _follows_before(marks: Marks, item: Marked) -> bool:
    """ "Before leaving" and "before she left" are not the first thing to happen."""
    return "before" in (marks.word(item.trigger - 1), marks.word(item.trigger - 2))


def in_order(marks: Marks, found: list[Marked]) -> list[Marked]:
    """A sentence's events in the order of the text, unless its words give another: then by how
    many of the others each comes after."""
    lines = {marks.lines[item.trigger] for item in found}
    if _REORDERING.isdisjoint(marks.word(at) for at, n in enumerate(marks.lines) if n in lines):
        return found

    def after(item: Marked) -> int:
        total = 0
        for other in found:
            ahead, behind = (
                marks.pointer("before", other.trigger),
                marks.pointer("before", item.trigger),
            )
            lead = ahead[item.trigger] - ahead[-1] - behind[other.trigger] + behind[-1]
            lead += _LATER * (_follows_before(marks, item) - _follows_before(marks, other))
            total += bool(other is not item and lead + np.sign(item.trigger - other.trigger) > 0)
        return total

    return sorted(found, key=after)
