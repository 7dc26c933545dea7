"""What a panel shows of a mind: its edges, true, false or missing, each with a lifetime."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Literal, NamedTuple

from symtom.asking.statements import Statement, statements
from symtom.language.events import Carry, Move
from symtom.minds.beliefs import Belief
from symtom.minds.edges import SEEMS, WHERE, Fact, Slot
from symtom.minds.mind import Mind
from symtom.minds.percepts import Chain, Step
from symtom.phrasing import capitalised, the
from symtom.phrasing.sentences import plain
from symtom.trace import Trace
from symtom.view import turns
from symtom.view.falsehood import Reality

Status = Literal["held", "false", "missing"]
Tone = Literal["none", "right", "wrong", "unsure"]
_WORST_FIRST: tuple[Status, ...] = ("false", "missing", "held")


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
    since: Step
    until: Step
    why: str
    sentence: int = 0
    how: str = ""
    born: Step = -1
    ended: str = ""
    minor: bool = False

    def holds_at(self, step: Step) -> bool:
        return self.since <= step < self.until


class Verdict(NamedTuple):
    """How a panel compares with what it is about, from step `since` on.

    `undrawn` says how many of the faults that it reports are not in the picture.
    """

    since: Step
    tone: Tone
    text: str
    brief: str
    undrawn: str = ""


class _Span(NamedTuple):
    """Steps over which neither a mind nor its reference changes in a slot."""

    slot: Slot
    since: Step
    until: Step
    belief: Belief | None
    truth: Belief | None


def _spans(
    trace: Trace, chain: Chain, against: Chain, drawn: Container[str] | None = None
) -> Iterator[_Span]:
    mind, reference, end = trace.minds[chain], trace.minds[against], len(trace) + 1
    cuts: dict[Slot, set[Step]] = defaultdict(set)
    for belief in (*mind.beliefs, *reference.beliefs):
        if (drawn is None or belief.slot[0] in drawn) and not turns.is_only_words(belief):
            guessed = [(belief.fact.subject, WHERE)] * (belief.slot[1] == SEEMS)
            for slot in (belief.slot, *guessed):
                cuts[slot] |= {belief.since, belief.until or end, end}
    for belief in reference.beliefs:
        # A guess from a label stands or falls with what is really inside.
        if (guess := (belief.fact.object, SEEMS)) in cuts:
            cuts[guess] |= {belief.since, belief.until or end}
    for guise, wearer in trace.story.guises.items():
        # So does a disguised person's place with where the wearer is.
        for belief in reference.ever((wearer, WHERE)) if (guise, WHERE) in cuts else ():
            cuts[guise, WHERE] |= {belief.since, belief.until or end}
    for slot, steps in cuts.items():
        for since, until in pairwise(sorted(steps)):
            yield _Span(slot, since, until, mind.get(slot, since), reference.get(slot, since))


def _lacks(mind: Mind, truth: Belief, step: Step) -> bool:
    """Whether a mind has no idea of a fact: not even from a label, and at most where it is not."""
    held = [mind.get(slot, step) for slot in (truth.slot, (truth.fact.object, SEEMS))]
    if any(belief and belief.fact == truth.fact for belief in held):
        return False
    return not held[0] or held[0].fact.is_denial


def is_setting(trace: Trace, belief: Belief) -> bool:
    """Whether an edge only says where a person or a piece of furniture is, or follows from a
    disguise: that its wearer is not what they seem."""
    if belief.fact.relation == "is not a" and not belief.stated:
        return True
    subject, _, holder = (trace.cast.get(name) for name in belief.fact)
    furniture = subject in ("container", "surface") and holder == "place"
    if belief.slot[1] != WHERE or not (furniture or subject in ("person", "place")):
        return False
    return not furniture or not isinstance(belief.percept.event, Move | Carry) or not belief.stated


def _ending(belief: Belief, step: Step) -> str:
    if belief.until != step or not belief.ended_by:
        return ""
    cause = belief.ended_by
    return f"Sentence {cause.sentence}: {plain(cause.event)}"


def marks(trace: Trace, chain: Chain, drawn: Container[str]) -> list[Mark]:
    """A chain's edges about the `drawn` entities, against the true world."""
    mind, reality, found = trace.minds[chain], Reality(trace), []
    for slot, since, until, belief, truth in _spans(trace, chain, (), drawn):
        if slot[0] not in drawn or not (belief or truth):
            continue
        why = trace.why(chain, slot, since)
        false = chain and belief and reality.contradicts(belief, since)
        status: Status = "false" if false else "held"
        if belief:
            origin = (belief.sentence, belief.how, belief.since, _ending(belief, until))
            found.append(Mark(slot, belief.fact, status, since, until, why, *origin))
        if truth and status == "held" and _lacks(mind, truth, since):
            minor = is_setting(trace, truth)
            found.append(Mark(slot, truth.fact, "missing", since, until, why, minor=minor))
    return found


def turn_marks(trace: Trace, chain: Chain, said: Iterable[Statement]) -> Iterator[Mark]:
    """One edge for each of these turns, held if the chain heard it and missing if not."""
    for one in said:
        fact, since = turns.fact_of(one), trace.story.stage.beats[one.time].step
        status: Status = "held" if turns.has_heard(trace, chain, one) else "missing"
        why, end = turns.hearing(trace, chain, one), len(trace) + 1
        yield Mark(fact[:2], fact, status, since, end, why, one.sentence, born=since)


class _Counted(NamedTuple):
    since: Step
    until: Step
    status: Status
    drawn: bool


_Said = tuple[Tone, str, str]


def _timeline(counted: Iterable[_Counted], say: Callable[[Status, int], _Said]) -> list[Verdict]:
    """A verdict wherever it changes: what is said of the worst status, and how many have it."""
    changes: dict[Step, Counter[tuple[Status, bool]]] = defaultdict(Counter)
    for since, until, status, drawn in counted:
        changes[since][status, drawn] += 1
        changes[until][status, drawn] -= 1
    verdicts, counts = [Verdict(0, "none", "", "")], Counter[tuple[Status, bool]]()
    for step in sorted(changes):
        counts.update(changes[step])
        verdict = Verdict(step, "none", "", "")
        if worst := next((s for s in _WORST_FIRST if counts[s, True] or counts[s, False]), None):
            unseen = counts[worst, False]
            note = f"{unseen} not drawn" if unseen and worst != "held" else ""
            verdict = Verdict(step, *say(worst, counts[worst, True] + unseen), note)
        if verdict[1:] != verdicts[-1][1:]:
            verdicts.append(verdict)
    return verdicts


def _of_reality(status: Status, count: int) -> _Said:
    if status == "false":
        return "wrong", f"≠ {count} false belief{'s' * (count > 1)}", f"≠ {count} false"
    if status == "missing":
        return "unsure", f"? misses {count} fact{'s' * (count > 1)}", f"? misses {count}"
    return "right", "✓ matches reality", "✓ right"


def _of_mind(whom: str, status: Status, _: int) -> _Said:
    if status == "false":
        return "wrong", f"≠ wrong about {whom}", "≠ wrong"
    if status == "missing":
        return "unsure", f"? unsure about {whom}", "? unsure"
    return "right", f"✓ right about {whom}", "✓ right"


def _against_reality(trace: Trace, chain: Chain, drawn: Container[str]) -> Iterator[_Counted]:
    mind, reality = trace.minds[chain], Reality(trace)
    for slot, since, until, belief, truth in _spans(trace, chain, ()):
        false = belief and reality.contradicts(belief, since)
        if belief:
            yield _Counted(since, until, "false" if false else "held", slot[0] in drawn)
        if truth and not false and _lacks(mind, truth, since) and not is_setting(trace, truth):
            yield _Counted(since, until, "missing", slot[0] in drawn)


def _against_mind(trace: Trace, chain: Chain, drawn: Container[str]) -> Iterator[_Counted]:
    for slot, since, until, belief, truth in _spans(trace, chain, chain[1:]):
        if (either := belief or truth) and not is_setting(trace, either):
            right = belief and truth and belief.fact == truth.fact
            status: Status = "held" if right else "false" if belief else "missing"
            yield _Counted(since, until, status, slot[0] in drawn)


def _of_turns(trace: Trace, chain: Chain, drawn: Container[str]) -> Iterator[_Counted]:
    for said in statements(trace.story).values():
        heard, truly = (turns.has_heard(trace, one, said) for one in (chain, chain[1:]))
        if said.tells and (heard or truly):
            status: Status = "missing" if not heard else "held" if truly else "false"
            since = trace.story.stage.beats[said.time].step
            yield _Counted(since, len(trace) + 1, status, said.speaker in drawn)


def verdicts(trace: Trace, chain: Chain, drawn: Container[str]) -> list[Verdict]:
    """A first-order mind is judged against reality, a deeper one against the mind it is about.

    All of its beliefs count, and a verdict says how many of its grounds are not `drawn`.
    """
    if not chain:
        return _timeline((), _of_reality)
    against = _against_mind if chain[1:] else _against_reality
    counted = (*against(trace, chain, drawn), *_of_turns(trace, chain, drawn))
    return _timeline(counted, partial(_of_mind, the(chain[1])) if chain[1:] else _of_reality)


def name_of(person: str) -> str:
    """A person as the subject of a sentence."""
    return capitalised(the(person))
