"""Whether words took effect: whether a listener believed them, and a message got there."""

from symtom.assuming.story import Story
from symtom.evaluating import facts
from symtom.evaluating.findings import UNSETTLED, Finding, View
from symtom.language import events as e
from symtom.language import propositions as p


def trusts(story: Story, said: p.Trusts, view: View) -> Finding:
    """Unless it is stated, by whether they took the last thing that they were told."""
    [person], [speaker] = said.who, said.others
    if (stated := facts.held(story, said, view)).is_settled:
        return stated
    own = view.of(person)
    for percept in reversed(story.minds[own.chain].history):
        if percept.claim and percept.claim.speaker == speaker and percept.time <= view.time:
            return Finding("blank", slot=percept.changes[0].slot, chain=own.chain).saying(
                percept.accepted
            )
    return UNSETTLED


def reaches(story: Story, said: p.Reaches, view: View) -> Finding:
    """The last message that a mind knows of got there, unless it knows better."""
    lived = story.minds[view.chain].history
    sent = (x for x in reversed(lived) if isinstance(x.event, e.Tell) and x.time <= view.time)
    for percept in sent:
        others = percept.event.others if isinstance(percept.event, e.Tell) else ()
        if others and set(said.who) <= set(others):
            reader = view.of((said.who or others)[0])
            answered = any(
                x.inner[:1] == reader.chain[-1:] and percept.time < x.time <= view.time
                for x in lived
            )
            read = answered or story.minds[reader.chain].lived(percept.time)
            return Finding("blank", deeds=(percept.time,)).saying(read)
    return Finding("blank") if view.chain else UNSETTLED
