"""Yes-or-no questions on events: whether one happened, was seen, was a lie or was believed."""

from collections.abc import Collection

from symtom.asking.lookup import Finding, Lookup, kinds_meant, verdict
from symtom.events import HANDLING
from symtom.minds.minds import collapse
from symtom.minds.percepts import WHERE, Percept
from symtom.words import key

_THINGS = ("thing", "container", "surface", "place")


def happened(lookup: Lookup, kinds: tuple[str, ...], details: list[str], step: int) -> Finding:
    """Whether the chain witnessed such an event, in a sentence that has the other `details`."""
    people, named = lookup.named("person"), lookup.named(*_THINGS)
    if not people and not named:
        named = lookup.mentions.prominent("thing")[:1]
    if kinds[0] not in ("move", "take", "carry") or people or not named or details:
        strictly = kinds[:2] if people and kinds[0] == "take" else kinds
        deeds = lookup.deeds(strictly, people, named, step)
        deeds = [deed for deed in deeds if set(people[:1]) <= set(deed.event.who)]
        texts = (lookup.minds.sentences[deed.sentence - 1].text for deed in deeds)
        done = any(set(details) <= set(key(text)) for text in texts)
        return lookup.open_finding(verdict(done), next(iter(named), None))
    # "... that the key has been moved": putting it somewhere at the start is no move, and
    # finding it gone, or elsewhere, is as good as seeing it done.
    slot = (named[0], WHERE)
    truth, held = lookup.world.past(slot, step), lookup.mind.past(slot, step)
    current = lookup.mind.get(slot, step)
    moves = lookup.deeds(HANDLING, (), named[:1], step)
    saw_it = bool(truth and moves) and moves[-1].time == truth[-1].percept.time
    noticed = bool(held and truth) and (
        not current or (len(held) > 1 and current.fact == truth[-1].fact)
    )
    fits = len(named) == 1 or (current is not None and current.fact.object in named)
    return lookup.open_finding(verdict(len(truth) > 1 and (saw_it or noticed) and fits), named[0])


def saw(lookup: Lookup, verbs: Collection[str], step: int) -> Finding:
    """ "Did Ann see Bo move the key?" is whether it is in her history."""
    question = lookup.question
    seer, *people = lookup.named("person")
    kinds = kinds_meant(word for word in question.words if word not in verbs) or tuple(HANDLING)
    named = lookup.named(*_THINGS)
    mind = lookup.minds[collapse((*question.chain, seer))]
    if named and {"inside", "in"} & set(question.words) and lookup.cast[named[0]] == "container":
        return lookup.open_finding(verdict(mind.has_surveyed(named[0], step)), named[0])
    deeds = lookup.deeds(kinds, people, named, step) or lookup.deeds(HANDLING, people, named, step)
    if not deeds:
        return lookup.open_finding("no" if question.chain else None)
    seen = mind.lived_through(deeds[-1].time) != bool({"miss", "missed"} & set(question.words))
    return lookup.open_finding(verdict(seen), next(iter(named), None))


def _last_claim(lookup: Lookup, step: int) -> Percept | None:
    speaker = lookup.named("person")[0]
    told = reversed(lookup.deeds(["tell"], [speaker], (), step))
    return next((p for p in told if p.claim and p.claim.speaker == speaker), None)


def honesty(lookup: Lookup, step: int) -> Finding:
    """A lie is a claim against the speaker's own belief, or against the asked mind's."""
    said, chain = _last_claim(lookup, step), lookup.question.chain
    if not said:
        return lookup.open_finding(None)
    slot, claimed, _ = said.changes[0]
    held = lookup.minds[chain or said.event.who[:1]].get(slot, said.step)
    lied = (said.event.lie and not chain) or (held is not None and held.fact != claimed)
    asks_truth = bool({"truth", "honest"} & set(lookup.question.words))
    return lookup.open_finding(verdict(lied != asks_truth), said.event.thing)


def trust(lookup: Lookup, step: int) -> Finding:
    """ "Does Ann believe Bo?" """
    said = _last_claim(lookup, step)
    return lookup.open_finding(verdict(said.accepted) if said else None)
