"""Finds the triggers that the model marked, the entities in their roles, and their order."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from symtom import lexicon, words
from symtom.reading.prose.encoder import Marks, softmax
from symtom.reading.prose.entities import Entity, Mention, Pick, pick
from symtom.reading.prose.schema import EMBEDDING, FLAGS, ROLES, TRIGGERS
from symtom.words import table

#: A trigger this likely is an event, and another reading this likely is a runner-up.
LIKELY, FAINT = 0.45, 0.15
_KINDS_OF = {
    "who": ("person",),
    "other": ("person",),
    "source": ("place", "container", "surface", "person", "thing"),
}
_SPEECH = table("tell whisper write")
#: The kinds whose `goal` may be a value, and those whose `goal` must be one.
_VALUED = _SPEECH | table("think know is state seems disguised disguise feel show")
_NAMED_IN_WORDS = table("feel show")
_HANDLING = table("put take give carry find act")
_GOING = table("at enter return go")
_ELSEWHERE = table("from out past , while left leaves leaving")
_LISTING = words.DETERMINERS | table("and , both")
_CHANGING = table("""
    change reset move put raise lower cut drop switch set update push bring reschedule reduce make
    become go turn get
""")
#: The kinds whose `who` the story must imply, unless it says that there is nobody.
_NEVER_WITHOUT_ANYONE = _SPEECH | table("""
    at enter return go leave take find think know want missed saw peeked spy away wake
""")
_NOBODY = table("nobody one anyone anybody unseen unnoticed unobserved none soul")
#: How much it counts that a role is needed.
_EXPECTED = 4
#: How much a "before" counts in the order of two events.
_LATER = 5
_REORDERING = table("before after when while once as had d having until earlier since which who")


@dataclass(frozen=True)
class Marked:
    """An event as the model marked it. It is the content of the trigger that it is `under`."""

    trigger: int
    kind: str
    roles: Mapping[str, list[Entity]]
    flags: frozenset[str] = frozenset()
    under: int | None = None

    def names(self, role: str) -> tuple[str, ...]:
        return tuple(entity.name for entity in self.roles.get(role, ()))

    def one(self, role: str) -> str:
        return next(iter(self.names(role)), "")

    def kind_of(self, role: str) -> str:
        return next((entity.kind for entity in self.roles.get(role, ())), "")


class Candidate(NamedTuple):
    """One way to take a trigger word; as no event, if there is nothing `marked`."""

    likelihood: float
    marked: Marked | None


def trigger_words(marks: Marks) -> dict[int, str]:
    """Each word that may be a trigger, with its likeliest kind."""
    found = np.flatnonzero(1 - marks.triggers[:, 0] > FAINT)
    return {int(at): TRIGGERS[1 + int(marks.triggers[at, 1:].argmax())] for at in found}


def candidates(
    marks: Marks, at: int, triggers: Mapping[int, str], mentions: dict[int, Mention]
) -> list[Candidate]:
    """The best way to take a trigger word, and then each that differs from it in one respect."""
    kind, shares = triggers[at], marks.triggers[at]
    if kind == "in" and lexicon.lemma(marks.word(at)) in ("keep", "store"):
        kind = "put"  # Whoever keeps a thing somewhere knows that it is there.
    picks = _roles(marks, at, kind, mentions)
    (_, under), *elsewhere = _parents(marks, at, triggers)
    flags = frozenset(
        flag for flag, share in zip(FLAGS, marks.flags[at], strict=True) if share > 0.5
    )
    if kind in ("in", "is") and marks.word(at) in words.BE and _is_negated(marks, at):
        flags |= {"denied"}
    best = Marked(at, kind, {role: one.entities for role, one in picks.items()}, flags, under)
    happens = 1 - float(shares[0])
    if happens <= LIKELY:
        return [Candidate(1 - happens, None), Candidate(happens, best)]

    def others() -> Iterator[Candidate]:
        yield Candidate(1 - happens, None)
        for other in map(int, np.flatnonzero(shares > FAINT)):
            if TRIGGERS[other] not in ("none", kind, triggers[at]):
                filled = _roles(marks, at, TRIGGERS[other], mentions)
                roles = {role: one.entities for role, one in filled.items()}
                changed = replace(best, kind=TRIGGERS[other], roles=roles)
                yield Candidate(float(shares[other]), changed)
        for role, one in picks.items():
            changed = replace(best, roles={**best.roles, role: one.runner_up})
            yield Candidate(1 - one.confidence, changed)
        for flag, share in zip(FLAGS, marks.flags[at].tolist(), strict=True):
            yield Candidate(min(share, 1 - share), replace(best, flags=flags ^ {flag}))
        yield from (Candidate(share, replace(best, under=parent)) for share, parent in elsewhere)

    return [Candidate(happens, best), *(one for one in others() if one.likelihood > FAINT)]


def _is_negated(marks: Marks, at: int) -> bool:
    """ "Is not in", "is no longer on" and "is no tea in"; but not "is not far" or "not only"."""
    first, second = marks.word(at + 1), marks.word(at + 2)
    return first == "no" or (first == "not" and second in ("in", "on", "inside", "under"))


def _parents(marks: Marks, at: int, triggers: Mapping[int, str]) -> list[tuple[float, int | None]]:
    """The speech or thought that a trigger may be the content of, the likeliest first."""
    near = (other for other in marks.sentence(at) if other != at)
    parents = [other for other in near if triggers.get(other) in EMBEDDING]
    shares = softmax(marks.pointer("under", at)[[*parents, -1]]).tolist()
    return sorted(zip(shares, [*parents, None], strict=True), key=lambda pair: -pair[0])


def _roles(marks: Marks, at: int, kind: str, mentions: dict[int, Mention]) -> dict[str, Pick]:
    picks: dict[str, Pick] = {}
    for role in ROLES[kind]:
        taken = {entity for one in picks.values() for entity in one.entities}
        of_oneself = kind in EMBEDDING and role in ("thing", "goal")
        fitting = {
            head: mention
            for head, mention in mentions.items()
            if _fits(kind, role, mention.entities[0].kind)
            and (marks.lines[head] == marks.lines[at] or not _is_local(role, mention))
            and (head != at or role != "goal" or _is_a_value(marks.word(at), kind))
            and (of_oneself or not set(mention.entities) <= taken)
        }
        named_here = (
            role == "goal" and kind in _GOING and any(_is_near(marks, at, h) for h in fitting)
        )
        if named_here or (role == "thing" and _has_an_object(marks, at, kind)):
            fitting = {h: one for h, one in fitting.items() if marks.lines[h] == marks.lines[at]}
        several = role != "source" and (role != "goal" or kind in _VALUED)
        company = partial(_joining_share, marks, mentions) if several else None
        scores = marks.pointer(role, at).copy()
        scores[-1] -= _EXPECTED * _is_needed(marks, at, kind, role)
        picks[role] = pick(scores, fitting, company)
    return picks


def _is_needed(marks: Marks, at: int, kind: str, role: str) -> bool:
    if role == "who" and kind in _NEVER_WITHOUT_ANYONE:
        return kind != "missed" or _NOBODY.isdisjoint(map(marks.word, marks.sentence(at)))
    if role == "thing" and _has_an_object(marks, at, kind):
        return True
    return (kind, role) in (("whisper", "other"), ("put", "goal"), ("is", "goal"))


def _has_an_object(marks: Marks, at: int, kind: str) -> bool:
    """What "hangs a scarf on the hook" hangs is in its own sentence."""
    return kind in _HANDLING and marks.word(at + 1) in ("a", "an", "some", "another")


def _is_near(marks: Marks, at: int, head: int) -> bool:
    """Where "turns up in the garage" turns up is there, and in no room that was named before."""
    around = map(marks.word, range(min(at, head - 3), max(at, head)))
    near = abs(head - at) < 7 and marks.lines[head] == marks.lines[at]
    return near and _ELSEWHERE.isdisjoint(around)


def own_objects(marks: Marks, triggers: Mapping[int, str]) -> Iterator[int]:
    """The likeliest word for each such object."""
    for at, kind in triggers.items():
        if _has_an_object(marks, at, kind) and (rest := range(at + 2, marks.sentence(at).stop)):
            yield rest[int(marks.pointer("thing", at)[rest.start : rest.stop].argmax())]


def _is_a_value(word: str, kind: str) -> bool:
    """ "Locks" gives the value that it leaves, but "changes" and "resets" need one of their own."""
    verb = lexicon.verb(word)
    return kind != "state" or not verb or verb.base not in _CHANGING


def _is_local(role: str, mention: Mention) -> bool:
    """A value, or where a thing comes from, counts only in the trigger's own sentence."""
    return role == "source" or mention.entities[0].kind == "word"


def _joining_share(marks: Marks, mentions: dict[int, Mention], best: int, other: int) -> float:
    """Names listed together act together; others must score nearly as well."""
    if marks.lines[best] != marks.lines[other]:
        return 0.7 if mentions[other].entities[0].kind == "person" else math.inf
    named = {at for head, mention in mentions.items() for at in range(mention.start, head + 1)}
    between = [
        marks.word(at) for at in range(min(best, other), max(best, other)) if at not in named
    ]
    # In "Ann left, and Bo ...", the comma closes a clause.
    paused = marks.word(min(best, other) + 1) + marks.word(min(best, other) + 2) == ",and"
    listed = set(between) <= _LISTING and not paused
    if not listed:
        return 0.4
    goes_on = marks.word(max(best, other) + 1) in (",", "and")
    return 1e-5 if "and" in between else 1e-3 if goes_on else 0.05


def _fits(kind: str, role: str, entity_kind: str) -> bool:
    if (kind, role) == ("act", "who"):
        return entity_kind in ("person", "thing")  # A ball can break a window.
    if role in _KINDS_OF:
        return entity_kind in _KINDS_OF[role]
    if role == "thing":
        return entity_kind != "word"
    if kind in _GOING:
        return entity_kind == "place"
    if kind in _NAMED_IN_WORDS:
        return entity_kind == "word"
    return kind in _VALUED or entity_kind not in ("word", "topic")


def _follows_before(marks: Marks, item: Marked) -> bool:
    """ "Before leaving" and "before she left" are not the first thing to happen."""
    return "before" in (marks.word(item.trigger - 1), marks.word(item.trigger - 2))


def in_order(marks: Marks, found: list[Marked]) -> list[Marked]:
    """A sentence's events by how many of the others each comes after. The order of the text
    counts for much, unless its words give another."""
    said = map(marks.word, marks.sentence(found[0].trigger)) if found else ()
    as_written = _LATER if _REORDERING.isdisjoint(said) else 1

    def after(item: Marked) -> int:
        total = 0
        for other in found:
            ahead, behind = (
                marks.pointer("before", other.trigger),
                marks.pointer("before", item.trigger),
            )
            lead = ahead[item.trigger] - ahead[-1] - behind[other.trigger] + behind[-1]
            lead += _LATER * (_follows_before(marks, item) - _follows_before(marks, other))
            brought = {item.kind, other.kind} == {"carry", "put"}
            lead += (_LATER if brought else as_written) * np.sign(item.trigger - other.trigger)
            total += bool(other is not item and lead > 0)
        return total

    return sorted(found, key=after)
