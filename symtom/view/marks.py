"""What a panel shows of a mind: its edges, true, false or missing, each with a lifetime."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from symtom import words
from symtom.minds.mind import Belief, Mind
from symtom.minds.percepts import SEEMS, WHERE, Chain, Fact, Slot
from symtom.phrasing import capitalised, plain, the
from symtom.trace import Trace

Status = Literal["held", "false", "missing"]
Tone = Literal["none", "right", "wrong", "unsure"]


@dataclass(slots=True)
class Mark:
    """An edge as drawn from step `since` up to, but not at, `until`.

    A `missing` edge is a true fact of which the chain has no idea. The belief itself dates from
    step `born`; `ended` says what removed it, if that happened at `until`. A `minor` mark is
    ignorance of the setting, such as who is where, and shows only in an enlarged panel.
    """

    slot: Slot
    fact: Fact
    status: Status
    since: int
    until: int
    why: str
    sentence: int = 0
    how: str = ""
    born: int = -1
    ended: str = ""
    minor: bool = False

    def holds_at(self, step: int) -> bool:
        return self.since <= step < self.until


class Verdict(NamedTuple):
    """How a panel compares with what it is about, from step `since` on."""

    since: int
    tone: Tone
    text: str
    brief: str


class _Span(NamedTuple):
    """Steps over which neither a mind nor its reference changes in a slot."""

    slot: Slot
    since: int
    until: int
    belief: Belief | None
    truth: Belief | None


def _spans(mind: Mind, reference: Mind, drawn: Container[str], end: int) -> Iterator[_Span]:
    cuts: dict[Slot, set[int]] = defaultdict(set)
    for belief in (*mind.beliefs, *reference.beliefs):
        if belief.slot[0] in drawn:
            guessed = [(belief.fact.subject, WHERE)] * (belief.slot[1] == SEEMS)
            for slot in (belief.slot, *guessed):
                cuts[slot] |= {belief.since, belief.until or end, end}
    for belief in reference.beliefs:
        # A guess from a label stands or falls with what is really inside.
        if (guess := (belief.fact.object, SEEMS)) in cuts:
            cuts[guess] |= {belief.since, belief.until or end}
    for slot, steps in cuts.items():
        for since, until in pairwise(sorted(steps)):
            yield _Span(slot, since, until, mind.get(slot, since), reference.get(slot, since))


def _agree(held: Fact, true: Fact) -> bool:
    if held.relation == "not in":
        return true.relation == "not in" or held.object != true.object
    if {held.relation, true.relation} == {"is", "is not"}:
        return held.object != true.object
    return held == true


def _is_false(belief: Belief, world: Mind, step: int) -> bool:
    """Whether the story contradicts a belief. One that it says nothing about is not false."""
    if belief.slot[1] == SEEMS:
        inside = [b.fact.subject for b in world.contents(belief.slot[0], step)]
        kinds = [words.stem(words.head(name)) for name in (belief.fact.subject, *inside)]
        return bool(inside) and kinds[0] not in kinds[1:]
    if truth := world.get(belief.slot, step):
        return not _agree(belief.fact, truth.fact)
    return belief.fact.relation != "not in" and bool(world.past(belief.slot, step))


def _lacks(mind: Mind, truth: Belief, step: int) -> bool:
    """Whether a mind has no idea of a fact: not even from a label, and at most where it is not."""
    held = [mind.get(slot, step) for slot in (truth.slot, (truth.fact.object, SEEMS))]
    if any(belief and belief.fact == truth.fact for belief in held):
        return False
    return not held[0] or held[0].fact.relation == "not in"


def is_setting(trace: Trace, belief: Belief) -> bool:
    """Whether an edge only says where a person or a piece of furniture is."""
    subject, _, holder = (trace.cast.get(name) for name in belief.fact)
    furniture = subject in ("container", "surface") and holder == "place"
    if belief.slot[1] != WHERE or not (furniture or subject in ("person", "place")):
        return False
    return not furniture or belief.percept.event.kind not in ("move", "carry") or not belief.stated


def _ending(belief: Belief, step: int) -> str:
    if belief.until != step or not belief.ended_by:
        return ""
    cause = belief.ended_by
    return f"Sentence {cause.sentence}: {plain(cause.event)}"


def marks(trace: Trace, chain: Chain, drawn: Container[str]) -> list[Mark]:
    """A chain's edges about the `drawn` entities, against the true world."""
    mind, world, found = trace.minds[chain], trace.minds[()], []
    for slot, since, until, belief, truth in _spans(mind, world, drawn, len(trace) + 1):
        if slot[0] not in drawn or not (belief or truth):
            continue
        why = trace.why(chain, slot, since)
        status: Status = "false" if chain and belief and _is_false(belief, world, since) else "held"
        if belief:
            origin = (belief.sentence, belief.how, belief.since, _ending(belief, until))
            found.append(Mark(slot, belief.fact, status, since, until, why, *origin))
        if truth and status == "held" and _lacks(mind, truth, since):
            minor = is_setting(trace, truth)
            found.append(Mark(slot, truth.fact, "missing", since, until, why, minor=minor))
    return found


def _timeline(
    counted: list[tuple[int, int, str]], say: Callable[[Counter[str]], tuple[Tone, str, str]]
) -> list[Verdict]:
    """A verdict wherever it changes, given the lifetimes of what it counts."""
    changes: dict[int, Counter[str]] = defaultdict(Counter)
    for since, until, status in counted:
        changes[since][status] += 1
        changes[until][status] -= 1
    verdicts, counts = [Verdict(0, "none", "", "")], Counter[str]()
    for step in sorted(changes):
        counts.update(changes[step])
        if (said := say(counts)) != verdicts[-1][1:]:
            verdicts.append(Verdict(step, *said))
    return verdicts


def _against_reality(counts: Counter[str]) -> tuple[Tone, str, str]:
    if false := counts["false"]:
        return "wrong", f"≠ {false} false belief{'s' * (false > 1)}", f"≠ {false} false"
    if missing := counts["missing"]:
        return "unsure", f"? misses {missing} fact{'s' * (missing > 1)}", f"? misses {missing}"
    return ("right", "✓ matches reality", "✓ right") if counts["held"] else ("none", "", "")


def verdicts(trace: Trace, chain: Chain, drawn: Container[str], shown: list[Mark]) -> list[Verdict]:
    """A first-order panel is judged against reality, a deeper one against the mind it is about."""
    if len(chain) < 2:
        counted = [(m.since, m.until, str(m.status)) for m in shown if chain and not m.minor]
        return _timeline(counted, _against_reality)
    whom = the(chain[1])

    def against_mind(counts: Counter[str]) -> tuple[Tone, str, str]:
        if counts["false"]:
            return "wrong", f"≠ wrong about {whom}", "≠ wrong"
        if counts["missing"]:
            return "unsure", f"? unsure about {whom}", "? unsure"
        return ("right", f"✓ right about {whom}", "✓ right") if counts["held"] else ("none", "", "")

    counted = []
    for _, since, until, belief, truth in _spans(
        trace.minds[chain], trace.minds[chain[1:]], drawn, len(trace) + 1
    ):
        if (either := belief or truth) and not is_setting(trace, either):
            right = belief and truth and belief.fact == truth.fact
            counted.append((since, until, "held" if right else "false" if belief else "missing"))
    return _timeline(counted, against_mind)


def brief(fact: Fact) -> str:
    """An edge in a few words.

    >>> brief(Fact("key", "in", "box")), brief(Fact("tin", "labelled", "tea"))
    ('key in box', 'tin labelled “tea”')
    """
    if fact.relation == "about":
        return f"talk of {fact.subject}"
    return " ".join(
        fact._replace(object=f"“{fact.object}”") if fact.relation == "labelled" else fact
    )


def name_of(person: str) -> str:
    """A person as the subject of a sentence."""
    return capitalised(the(person))
