"""Questions worth asking of a story, those about false beliefs first."""

from itertools import permutations

from symtom.minds.background import UNNAMED
from symtom.minds.mind import Belief
from symtom.minds.minds import Minds
from symtom.minds.percepts import SEEMS, TOPIC, WHERE, Chain, Slot
from symtom.phrasing import be, capitalised, the

_MOST_PEOPLE = 4
_MOST_SLOTS = 3


def _thinks(chain: Chain) -> str:
    return f"does {the(chain[0])} think " + "".join(f"{the(p)} thinks " for p in chain[1:])


def _wording(minds: Minds, chain: Chain, slot: Slot) -> str:
    subject, aspect = slot
    thing = the(subject)
    if aspect == SEEMS:
        return f"What {_thinks(chain)}is in {thing}?" if chain else f"What is really in {thing}?"
    if aspect == TOPIC:
        outer = (
            f"Does {the(chain[0])} think {the(chain[1])} knows"
            if chain[1:]
            else f"Does {the(chain[0])} know"
        )
        return f"{outer} about {thing}?"
    if aspect == WHERE:
        if len(chain) == 2:
            return f"Where {_thinks(chain[:1])}{the(chain[1])} will look for {thing}?"
        return (
            f"Where will {the(chain[0])} look for {thing}?"
            if chain
            else f"Where {be(subject)} {thing} really?"
        )
    state = minds[()].past(slot, len(minds.sentences))[0].fact.object
    if chain:
        return capitalised(f"{_thinks(chain)}{thing} {be(subject)} {state}?")
    return capitalised(f"{be(subject)} {thing} {state}?")


def _is_askable(belief: Belief, minds: Minds) -> bool:
    subject, relation, value = belief.fact
    plain = belief.slot[1] in (WHERE, TOPIC) or relation == "is"
    dull = minds.cast.get(subject) == "person" or value in (UNNAMED, "transparent")
    return belief.stated and plain and not dull


def suggestions(minds: Minds, most: int = 8) -> list[str]:
    end, world = len(minds.sentences), minds[()]
    people = minds.people[:_MOST_PEOPLE]
    guessed = [b.slot for p in people for b in minds[p,].beliefs if b.slot[1] == SEEMS]
    changed = [b.slot for b in reversed(world.beliefs) if _is_askable(b, minds)]
    changed.sort(key=lambda slot: len(world.past(slot, end)) < 2)
    slots = list(dict.fromkeys(guessed + changed))[:_MOST_SLOTS]

    def dullness(asked: tuple[Chain, Slot]) -> int:
        chain, slot = asked
        held, outer = (minds[c].get(slot, end) for c in (chain, chain[:-1]))
        if not chain:
            return 3
        if (held and held.fact) != (outer and outer.fact):
            return 0 if held else 2
        truth = world.get(slot, end)
        return 1 if held and (not truth or truth.fact != held.fact) else 4

    chains: list[Chain] = [*((p,) for p in people), *permutations(people, 2), ()]
    asked = [(c, slot) for slot in slots for c in chains if c or slot[1] != TOPIC]
    questions = [_wording(minds, *pair) for pair in sorted(asked, key=dullness)[: most - 1]]
    moved = [slot[0] for slot in slots if slot[1] == WHERE and len(world.past(slot, end)) > 1]
    return questions + [
        f"Where {'were' if be(t) == 'are' else 'was'} {the(t)} at first?" for t in moved[:1]
    ]
