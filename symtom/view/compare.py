"""Where two traces part: one story under two settings, or before and after an edit."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from symtom.minds.mind import Mind
from symtom.minds.percepts import Chain, Fact, Slot
from symtom.phrasing import chain_title
from symtom.trace import Trace
from symtom.view.marks import brief


class Difference(NamedTuple):
    """What is about `subject` was `before` in one trace and is `after` in the other."""

    subject: str
    before: str
    after: str


def _flips(mind: Mind) -> set[tuple[int, Fact]]:
    """Each step at which a fact comes or goes. Two minds agree until one of these differs."""
    flips: set[tuple[int, Fact]] = set()
    for belief in mind.beliefs:
        for step in filter(None, (belief.since, belief.until)):
            flips ^= {(step, belief.fact)}
    return flips


def first_difference(one: Trace, other: Trace, chains: Iterable[Chain]) -> tuple[int, Chain] | None:
    """The first step at which any of these chains holds different edges, and that chain."""
    partings = [
        (min(flips)[0], chain)
        for chain in chains
        if (flips := _flips(one.minds[chain]) ^ _flips(other.minds[chain]))
    ]
    return min(partings, key=lambda parting: (parting[0], len(parting[1])), default=None)


def _at_end(trace: Trace, chain: Chain) -> dict[Slot | Fact, Fact]:
    # Deeds are kept in slots named by their time, which an edit shifts.
    held = trace.minds[chain].at(len(trace))
    return {b.fact if b.fact.relation == "was" else b.slot: b.fact for b in held}


def changed_beliefs(before: Trace, after: Trace, chains: Iterable[Chain]) -> Iterator[Difference]:
    """How the story's end differs for each chain, leaving out mere knowledge of the furniture."""
    for chain in chains:
        old, new = _at_end(before, chain), _at_end(after, chain)
        for slot in old | new:
            was, now = old.get(slot), new.get(slot)
            furniture = after.cast.get(slot[0]) in ("container", "surface") and not (was and now)
            placed = (was or now or Fact("", "", "")).relation == "in"
            if was != now and not (furniture and placed):
                nothing = "no idea" if chain else "not said"
                told = (brief(fact) if fact else nothing for fact in (was, now))
                yield Difference(chain_title(chain), *told)


def changed_answers(before: Trace, after: Trace, questions: Sequence[str]) -> Iterator[Difference]:
    for question in dict.fromkeys(filter(None, questions)):
        was, now = (trace.ask(question).answer or "no answer" for trace in (before, after))
        if was != now:
            yield Difference(question, was, now)
