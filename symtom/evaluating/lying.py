"""Whether a speaker lied."""

from symtom.assuming.story import Story
from symtom.evaluating.findings import UNSETTLED, Finding, View, verdict
from symtom.language import events as e
from symtom.language import queries as q


def lied(story: Story, said: q.Lied, view: View) -> Finding:
    """A lie is a claim against what the speaker believes; or, in a mind, against that mind."""
    [speaker], mind = said.who, story.minds[view.chain]
    honest = isinstance(said, q.Honest)
    claims = [
        percept
        for percept in mind.history
        if percept.claim
        and percept.claim.speaker == speaker
        and percept.changes[0].force != "retract"
        if percept.time <= view.time
        if all(person in percept.audience and person != speaker for person in said.others)
    ]
    for claim in reversed(claims):
        slot, fact, *_ = claim.changes[0]
        held = story.minds[view.chain or (speaker,)].then(slot, claim.time)
        unfooled = view.chain and claim.claim and view.chain[-1] in claim.claim.wiser
        aware = view.chain in ((), (speaker,)) or (unfooled and not claim.accepted)
        flagged = isinstance(claim.event, e.Tell) and claim.event.lie and aware
        if claim.claim and claim.claim.foretells:
            held = None
        if held and held.percept.claim and held.percept.claim.speaker == speaker:
            held = None  # To correct oneself is no lie.
        if flagged or (held and fact and not claim.inner and not held.fact.allows(fact)):
            return Finding(verdict(not honest), slot=slot, chain=view.chain, deeds=(claim.time,))
    for told in reversed(mind.history) if view.chain in ((), (speaker,)) else ():
        tell = told.event
        false = isinstance(tell, e.Tell) and tell.lie and speaker in tell.who
        heard = all(person in told.audience and person != speaker for person in said.others)
        if false and heard and told.time <= view.time:
            return Finding(verdict(not honest), chain=view.chain, deeds=(told.time,))
    if claims:
        return Finding(verdict(honest), deeds=(claims[-1].time,))
    return UNSETTLED if honest else Finding("no", by_absence=True)
