"""What people will do: by what they want and believe, and not by the truth."""

from symtom.assuming.story import Story
from symtom.evaluating import facts
from symtom.evaluating.facts import AGAINST, FOR
from symtom.evaluating.findings import UNSETTLED, Evaluate, Finding, View, because, found
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.minds.beliefs import Belief


class Acting:
    def __init__(self, story: Story, evaluate: Evaluate) -> None:
        self._story, self._evaluate = story, evaluate

    def _preferences(self, person: str, view: View, kinds: tuple[str, str]) -> list[Belief]:
        """Wants come before likes."""
        return [b for kind in kinds for b in facts.stances(self._story, person, view, kind)]

    def _no_motive(self, person: str, view: View) -> Finding:
        known = view.chain and facts.stances(
            self._story, person, view._replace(chain=()), *FOR, *AGAINST
        )
        return Finding("blank") if known else UNSETTLED

    def will_go(self, said: q.WillGo, view: View) -> Finding:
        [person], cast = said.who, self._story.cast
        own = view.of(person)._replace(asks="where" if view.asks == "whether" else view.asks)
        for want in self._preferences(person, view, FOR)[:1]:
            there = self._evaluate(p.At(want.fact.object, "in", said.goal), own)
            return because(there, want) if there.status != "blank" else there
        for fear in self._preferences(person, view, AGAINST)[:1]:
            there = self._evaluate(p.At(fear.fact.object, "in", ASKED), own._replace(among=()))
            if there.status != "found":
                return UNSETTLED
            shunned = {edge.fact.object for edge in there.edges}
            alike = (name for name in cast if cast[name] == cast.get(there.names[0]))
            rest = [name for name in view.among or alike if name not in shunned]
            if len(rest) > 1 and (here := self._evaluate(p.At(person, "in", ASKED), own)).names:
                rest = [name for name in rest if name not in here.names]
            return because(
                _one_of(rest, said.goal, shunned)._replace(
                    edges=there.edges, slot=there.slot, chain=there.chain
                ),
                fear,
            )
        return self._no_motive(person, view)

    def will_choose(self, said: q.WillChoose, view: View) -> Finding:
        [person] = said.who
        if view.among and all(
            self._story.cast.get(n) in ("place", "container") for n in view.among
        ):
            return self.will_go(q.WillGo(said.who, said.thing), view._replace(asks="where"))
        liked, shunned = (self._preferences(person, view, kinds) for kinds in (FOR, AGAINST))
        against = {belief.fact.object for belief in shunned}
        for want in liked:
            if not view.among or want.fact.object in view.among:
                others = set() if said.thing == want.fact.object else {said.thing}
                return because(_one_of([want.fact.object], said.thing, others), want)
        if shunned:
            return because(
                _one_of([n for n in view.among if n not in against], said.thing, against),
                shunned[0],
            )
        return self._no_motive(person, view)


def _one_of(choices: list[str], asked: str, ruled_out: set[str]) -> Finding:
    if asked in ruled_out and asked != ASKED:
        return Finding("no")
    if len(choices) != 1:
        return UNSETTLED
    return found(choices) if asked == ASKED else found(()).saying(choices == [asked])
