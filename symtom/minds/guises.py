"""A percept as it looks to someone who takes one of its parties for another."""

from dataclasses import replace

from symtom.language.events import Tell
from symtom.minds.edges import GUISE, Change, Fact, mistaken
from symtom.minds.percepts import Audience, Percept


def masked(percept: Percept, wearer: str, guise: str) -> Percept:
    """The guise is credited with what the wearer does, says and witnesses."""

    def rename(name: str) -> str:
        return guise if name == wearer else name

    def change(old: Change) -> Change:
        if old.slot in ((wearer, GUISE), mistaken(wearer, guise)[0]):
            return old
        return old._replace(
            slot=(rename(old.slot[0]), old.slot[1]),
            fact=old.fact and Fact(*map(rename, old.fact)),
            deed=old.deed and old.deed.renamed(rename),
        )

    event, audience, claim = percept.event, percept.audience, percept.claim
    if isinstance(event, Tell):  # What is said of the wearer, by name, stays said of them.
        event = event.but(who=tuple(map(rename, event.who)))
    else:
        event = event.renamed(rename)
    return percept._replace(
        event=event,
        changes=percept.changes if claim else tuple(map(change, percept.changes)),
        audience=Audience(frozenset(map(rename, audience.shared)), audience.hidden),
        claim=claim and replace(claim, speaker=rename(claim.speaker)),
        guises=tuple(pair for pair in percept.guises if pair != (wearer, guise)),
    )
