"""Where two traces part: one story under two settings, or before and after an edit."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from symtom.asking.statements import statements
from symtom.minds.edges import Fact, Slot
from symtom.minds.mind import Mind
from symtom.minds.percepts import Chain, Step
from symtom.phrasing import chain_title
from symtom.trace import Trace
from symtom.view.board import grid
from symtom.view.turns import has_heard, is_only_words
from symtom.view.wording import brief

#: In a larger cast, to work out what each thinks of every other would hold up an edit.
_MOST_PAIRED = 8


class Difference(NamedTuple):
    """What is about `subject` was `before` in one trace and is `after` in the other."""

    subject: str
    before: str
    after: str


def comparable(people: Sequence[str], shown: Sequence[str]) -> tuple[list[Chain], str]:
    """Everyone's first and second order, and a note if a large cast has fewer."""
    if len(people) <= _MOST_PAIRED:
        return [*grid(people, second_order=False), *grid(people)], ""
    note = "Beliefs about beliefs are compared only for the people shown."
    return [*grid(people, second_order=False), *grid(shown)], note


def _flips(mind: Mind) -> set[tuple[Step, Fact]]:
    """Each step at which a fact comes or goes. Two minds agree until one of these differs."""
    flips: set[tuple[Step, Fact]] = set()
    for belief in mind.beliefs:
        for step in filter(None, (belief.since, belief.until)):
            flips ^= {(step, belief.fact)}
    return flips


def first_difference(one: Trace, other: Trace, chains: Iterable[Chain]) -> tuple[int, Chain] | None:
    """The first step at which any of these chains holds different edges, and that chain."""
    partings = [
        (ceil(min(flips)[0]), chain)
        for chain in chains
        if (flips := _flips(one.minds[chain]) ^ _flips(other.minds[chain]))
    ]
    return min(partings, key=lambda parting: (parting[0], len(parting[1])), default=None)


def _at_end(trace: Trace, chain: Chain) -> dict[Slot, Fact]:
    held = trace.minds[chain].at(len(trace))
    said = (one for one in statements(trace.story).values() if one.tells)
    # A turn goes by its words, since its number changes when another is switched off.
    return {belief.slot: belief.fact for belief in held if not is_only_words(belief)} | {
        (one.speaker, f"open {one.words}"): Fact(one.speaker, "open", one.label)
        for one in said
        if has_heard(trace, chain, one)
    }


def changed_beliefs(
    before: Trace, after: Trace, chains: Iterable[Chain]
) -> list[tuple[Chain, Difference]]:
    """How the story's end differs for each chain.

    Mere knowledge of the furniture is listed only if nothing else differs.
    """
    found: dict[bool, list[tuple[Chain, Difference]]] = {False: [], True: []}
    for chain in chains:
        old, new = _at_end(before, chain), _at_end(after, chain)
        for slot in old | new:
            if (was := old.get(slot)) != (now := new.get(slot)):
                furniture = after.cast.get(slot[0]) in ("container", "surface") and not (
                    was and now
                )
                placed = (was or now or Fact("", "", "")).relation == "in"
                nothing = "no idea" if chain else "not said"
                told = (brief(fact) if fact else nothing for fact in (was, now))
                found[furniture and placed].append((chain, Difference(chain_title(chain), *told)))
    return found[False] or found[True]


def changed_answers(before: Trace, after: Trace, questions: Sequence[str]) -> Iterator[Difference]:
    for question in dict.fromkeys(filter(None, questions)):
        was, now = (trace.ask(question).answer or "no answer" for trace in (before, after))
        if was != now:
            yield Difference(question, was, now)
