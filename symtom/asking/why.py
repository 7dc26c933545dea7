"""Why a chain holds an edge, or lacks one, in a sentence."""

from symtom.minds.mind import Belief
from symtom.minds.minds import Minds
from symtom.minds.percepts import LABEL, SEEMS, Chain, Slot
from symtom.minds.witnesses import Witnesses
from symtom.phrasing import capitalised, chain_title, listing, statement, the


def _source(chain: Chain, belief: Belief, minds: Minds) -> str:
    event, where = belief.percept.event, f"in sentence {belief.sentence}"
    person, speakers = the(chain[-1]), [p for p in event.who if p != chain[-1]]
    if belief.how == "told":
        return (
            f"{listing(map(the, speakers))} said so {where}"
            if speakers
            else f"{person} said so {where}"
        )
    if belief.how == "label":
        labelled = minds[chain].past((belief.slot[0], LABEL), belief.since)
        return (
            f"{person} saw the {'label' if labelled else 'packaging'} {where}, but not the inside"
        )
    return {
        "peek": f"{person} secretly saw it {where}",
        "narrated": f"{person} was there when sentence {belief.sentence} said so",
        "assumed": f"sentence {belief.sentence} says so",
    }.get(belief.how, f"{person} saw it {where}")


def _missed(minds: Minds, witnesses: Witnesses, chain: Chain, truth: Belief) -> str:
    """Where a true fact got lost on its way down the chain."""
    time = truth.percept.time
    for order, person in enumerate(chain, 1):
        if not minds[chain[:order]].lived_through(time):
            part = witnesses.part(person, time)
            if part.role == "missed":
                return f"{the(person)} missed sentence {truth.sentence} ({part.reason})"
            unaware = the(chain[order - 2])
            return f"{unaware} does not know that {the(person)} saw sentence {truth.sentence}"
    return f"sentence {truth.sentence} has it otherwise"


def why(minds: Minds, witnesses: Witnesses, chain: Chain, slot: Slot, step: int) -> str:
    """Explain what a chain holds in a slot at a step, be it an edge or nothing."""
    belief, truth = minds[chain].get(slot, step), minds[()].get(slot, step)
    if slot[1] == SEEMS:
        truth = next(iter(minds[()].contents(slot[0], step)), None)
    if not chain:
        if not belief:
            return "The story has not said."
        return f"{capitalised(statement(*belief.fact))}, since sentence {belief.sentence}."
    if belief:
        reason = _source(chain, belief, minds)
        text = f"{chain_title(chain)} {statement(*belief.fact)}, because {reason}"
        if truth and truth.fact != belief.fact and truth.percept.time >= belief.percept.time:
            text += f"; {_missed(minds, witnesses, chain, truth)}"
        return text + "."
    holder = (
        f"{chain_title(chain[:-1])} {the(chain[-1])}" if chain[1:] else capitalised(the(chain[0]))
    )
    text = f"{holder} has no idea" + (f" that {statement(*truth.fact)}" if truth else "")
    past = minds[chain].past(slot, step)
    if past and (ending := past[-1].ended_by) and (not truth or ending.time >= truth.percept.time):
        return (
            f"{text}: sentence {ending.sentence} ended the belief that {statement(*past[-1].fact)}."
        )
    return f"{text}: {_missed(minds, witnesses, chain, truth)}." if truth else f"{text}."
