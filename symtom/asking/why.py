"""Why a chain holds an edge, or lacks one, in a sentence."""

from functools import cached_property

from symtom.asking.witnesses import Witnesses
from symtom.assuming.story import Story
from symtom.evaluating.findings import Finding
from symtom.language.events import Tell
from symtom.minds.beliefs import Belief, Contents
from symtom.minds.edges import FEELING, LABEL, SEEMS, Slot, trust_slot
from symtom.minds.percepts import Chain, Step
from symtom.phrasing import capitalised, chain_title, listing, the
from symtom.phrasing.facts import held

_STANCES = ("wants", "avoids", "likes", "dislikes")


class Reasons:
    def __init__(self, story: Story) -> None:
        self._story, self._minds = story, story.minds
        self._contents: dict[str, Contents] = {}

    @cached_property
    def witnesses(self) -> Witnesses:
        return Witnesses(self._story)

    def _source(self, chain: Chain, belief: Belief) -> str:
        event, where = belief.percept.event, f"in sentence {belief.sentence}"
        person, speakers = the(chain[-1]), [p for p in event.who if p != chain[-1]]
        if belief.how == "told" or (belief.how == "assumed" and isinstance(event, Tell)):
            return f"{listing(map(the, speakers)) if speakers else person} said so {where}"
        if belief.how == "label":
            labelled = self._minds[chain].latest((belief.slot[0], LABEL), belief.since)
            outside = "label" if labelled else "packaging"
            since = f"from sentence {belief.sentence} on"
            return f"{person} could see the {outside} {since}, but not the inside"
        own = belief.slot[0] == chain[-1] and belief.how == "narrated"
        return {
            "peek": f"{person} secretly saw it {where}",
            "narrated": f"{person} was there when sentence {belief.sentence} said so",
            "assumed": f"sentence {belief.sentence} {'shows' if event.who else 'says'} so",
            "seeming": f"{person} went by appearances {where}",
        }.get("assumed" if own else belief.how, f"{person} saw it {where}")

    def missed(self, chain: Chain, time: int) -> str:
        """Where the event at a time got lost on its way down the chain; empty if it did not."""
        beat = self._story.stage.beats[time]
        times = self._story.times(beat.sentence)
        for order, person in enumerate(chain, 1):
            if not self._minds[chain[:order]].lived(time):
                partly = any(map(self._minds[chain[:order]].lived, times))
                what = f"{'part of ' * partly}sentence {beat.sentence}"
                part = self.witnesses.part(person, time)
                if part.role == "missed":
                    return f"{the(person)} missed {what} ({part.reason})"
                if order > 1:
                    outer = the(chain[order - 2])
                    return f"{outer} does not know that {the(person)} saw {what}"
        return ""

    def _lost(self, chain: Chain, truth: Belief) -> str:
        return (
            self.missed(chain, truth.percept.time) or f"sentence {truth.sentence} has it otherwise"
        )

    def _unheeded(self, chain: Chain, slot: Slot, step: Step) -> str:
        """The last word of it that the chain's last person was sent, and did not take."""
        said = self._story.stage.reports.get(slot, [])[-1:]
        for percept in (
            x for x, _ in said if x.claim and x.step <= step and chain[-1] in x.audience
        ):
            speaker, heard = percept.event.who[0], self._minds[chain].lived(percept.time)
            if not heard:
                return self.missed(chain, percept.time)
            if (
                speaker != chain[-1]
                and not heard[0].accepted
                and self._minds[chain[:-1]].ever(trust_slot(chain[-1], speaker))
            ):
                words = f"what {the(speaker)} said in sentence {percept.sentence}"
                return f"{the(chain[-1])} does not believe {words}"
        return ""

    def why(self, chain: Chain, slot: Slot, step: Step) -> str:
        """Explain what a chain holds in a slot at a step, be it an edge or nothing."""
        mind, world = self._minds[chain], self._minds[()]
        belief, truth = mind.get(slot, step), world.get(slot, step)
        if slot[1] == SEEMS:
            inside = self._contents.setdefault(slot[0], Contents(world, slot[0]))
            truth = next(iter(inside.then(self._story.time(step))), None)
        if not chain:
            return (
                f"{capitalised(held(belief))}, since sentence {belief.sentence}."
                if belief
                else "The story has not said."
            )
        unheeded = self._unheeded(chain, slot, step)
        if belief:
            source = self._source(chain, belief)
            if chain[1:] and not self._minds[chain[-1:]].lived(belief.percept.time):
                source = " thinks ".join([*map(the, chain[:-1]), source])
            text = f"{chain_title(chain)} {held(belief)}, because {source}"
            if truth and truth.fact != belief.fact and truth.percept.time >= belief.percept.time:
                text += f"; {self._lost(chain, truth)}"
            return f"{text}{f'; {unheeded}' * bool(unheeded)}."
        holder = (
            f"{chain_title(chain[:-1])} {the(chain[-1])}"
            if chain[1:]
            else capitalised(the(chain[0]))
        )
        text = f"{holder} has no idea" + (f" that {held(truth)}" if truth else "")
        last = mind.latest(slot, step)
        if last and (ending := last.ended_by) and (not truth or ending.time >= truth.percept.time):
            return f"{text}: sentence {ending.sentence} ended the belief that {held(last)}."
        reasons = [*([self._lost(chain, truth)] if truth else []), *filter(None, [unheeded])]
        return f"{text}: {'; '.join(reasons)}." if reasons else f"{text}."

    def behind(self, finding: Finding, step: Step) -> str | None:
        """The answer to a "why": the want, the belief, and the sentences that formed them."""
        wants = [edge for edge in finding.edges if edge.fact.relation in _STANCES]
        said = [f"{capitalised(held(want))} (sentence {want.sentence})." for want in wants]
        if finding.slot and finding.slot[1] == FEELING:
            return None  # A feeling that is only stated has no reason in the story.
        if finding.chain and finding.slot and finding.slot not in (want.slot for want in wants):
            edges = [edge for edge in finding.edges if edge.slot == finding.slot]
            then = edges[0].since if edges and not edges[0].holds_at(step) else step
            return " ".join([*said, self.why(finding.chain, finding.slot, then)])
        if (
            finding.chain
            and finding.deeds
            and (lost := self.missed(finding.chain, finding.deeds[-1]))
        ):
            return f"{capitalised(lost)}."
        return None
