"""What a turn's words show of who comes and goes, as a set that readers can add to and compare."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from symtom.language import events as e
from symtom.language.sentences import Sentence


class Cue(NamedTuple):
    """The speaker goes "out" or comes "in", or someone else is "gone" or "here"."""

    mark: str
    person: str


def spoken(sentence: Sentence) -> e.Turn | None:
    """Its turn, unless that is a mail, by which nobody comes or goes."""
    return next((x for x in sentence.events if isinstance(x, e.Turn) and not x.message), None)


def _cues(turn: e.Turn) -> Iterator[Cue]:
    yield from [Cue("in", turn.who[0])] * (turn.cue in ("greeting", "both"))
    yield from [Cue("out", turn.who[0])] * (turn.cue in ("farewell", "both"))
    yield from (Cue("gone", person) for person in turn.gone)
    yield from (Cue("here", person) for person in turn.here)


def cues_in(events: Sequence[e.Event]) -> set[Cue]:
    return {cue for event in events if isinstance(event, e.Turn) for cue in _cues(event)}


def cues_of(sentence: Sentence) -> set[Cue]:
    return cues_in(sentence.events)


def with_cues(events: Sequence[e.Event], cues: Collection[Cue]) -> tuple[e.Event, ...]:
    """A turn's events with these cues and no others: a going on the last, the rest on the first."""
    turns = [at for at, event in enumerate(events) if isinstance(event, e.Turn)]
    marks, changed = {cue.mark for cue in cues}, list(events)
    for at in turns:
        comes, goes = at == turns[0] and "in" in marks, at == turns[-1] and "out" in marks
        gone, here = (
            tuple(sorted(cue.person for cue in cues if cue.mark == mark and at == turns[0]))
            for mark in ("gone", "here")
        )
        cue = ("", "greeting", "farewell", "both")[comes + 2 * goes]
        changed[at] = events[at].but(cue=cue, gone=gone, here=here)
    return tuple(changed)
