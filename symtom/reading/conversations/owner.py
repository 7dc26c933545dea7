"""Who "you" is in a log: whoever saved it, who speaks in it under their own name."""

from collections.abc import Sequence

from symtom.errors import SymToMError
from symtom.phrasing import listing
from symtom.reading.conversations.entries import Entry, Moved, Said
from symtom.reading.conversations.names import spelled

YOU = "You"


def _is_you(name: str) -> bool:
    return name.lower() == "you"


def _candidates(entries: Sequence[Entry]) -> tuple[list[str], bool]:
    """Who could be the owner, and whether it matters: whether they miss a turn or have a private
    one. A log calls nobody else "you", and never calls its owner by name when they come or go."""
    speakers = [entry.speaker for entry in entries if isinstance(entry, Said)]
    moves = [x for x in entries if isinstance(x, Moved) and any(map(_is_you, x.people))]
    is_in, matters, others = not moves or moves[0].way != "in", False, set[str]()
    for entry in entries:
        if isinstance(entry, Moved) and any(map(_is_you, entry.people)):
            is_in = entry.way != "out"
        elif isinstance(entry, Moved) and moves:
            others.update(entry.people)
        elif isinstance(entry, Said):
            private = any(map(_is_you, (entry.speaker, *entry.to))) and bool(entry.to)
            matters |= private or not is_in
            others.update((entry.speaker, *entry.to) if private or not is_in else ())
    return [x for x in dict.fromkeys(speakers) if x not in others and not _is_you(x)], matters


def with_owner(entries: list[Entry], owner: str = "") -> list[Entry]:
    """The entries with the `owner`, or whoever that must be, for "you"."""
    if any(isinstance(x, Said) and _is_you(x.speaker) and not x.to for x in entries):
        owner = owner or YOU
    if not owner:
        candidates, matters = _candidates(entries)
        if matters and candidates[1:]:
            raise SymToMError(
                f"This log calls whoever saved it “you”, and that could be "
                f"{listing(map(spelled, candidates[:8]), 'or')}. Put their name in those lines."
            )
        owner = (candidates or [YOU])[0] if matters or len(candidates) == 1 else ""

    def named(people: Sequence[str]) -> tuple[str, ...]:
        return tuple(filter(None, (owner if _is_you(name) else name for name in people)))

    found: list[Entry] = []
    for entry in entries:
        if isinstance(entry, Said):
            found.append(entry._replace(speaker=named([entry.speaker])[0], to=named(entry.to)))
        elif not isinstance(entry, Moved) or not entry.people:
            found.append(entry)
        elif people := named(entry.people):
            found.append(entry._replace(people=people))
    return found
