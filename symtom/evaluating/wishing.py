"""What people hope or fear will come about, with or without a gap in it."""

from symtom.assuming.story import Story
from symtom.evaluating import facts
from symtom.evaluating.deeds import unify
from symtom.evaluating.findings import UNSETTLED, Finding, View, found
from symtom.language import propositions as p
from symtom.language.queries import is_open
from symtom.minds.beliefs import Belief


def wished(stance: Belief) -> p.Proposition | None:
    """What a stance is to, if that is more than a thing."""
    wishes = (part for part in stance.percept.event.terms() if isinstance(part, p.Wants))
    return next((wish.that for wish in wishes if wish.label == stance.fact.object), None)


def _latest(story: Story, said: p.Wants, view: View) -> Finding | None:
    for stance in facts.stances(story, said.who[0], view, said.stance):
        that = wished(stance)
        if said.that and that and (names := unify(said.that, that)) is not None:
            finding = found(names, [stance])._replace(slot=stance.slot, chain=view.chain)
            if not is_open(said.that):
                return finding.saying(True)
            if names:
                return finding
    return None


def wishes(story: Story, said: p.Wants, view: View) -> Finding:
    """The latest wish that fits fills the gap: "Where does Vic want to go?" """
    if finding := _latest(story, said, view):
        return finding
    if not is_open(said):
        return facts.wants(story, said, view)
    truly = _latest(story, said, view._replace(chain=()))
    return Finding("blank", slot=truly.slot, chain=view.chain) if truly else UNSETTLED
