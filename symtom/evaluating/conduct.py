"""What people will do and how they feel: by what they want and believe, and not by the truth."""

from collections.abc import Callable

from symtom.assuming.story import Story
from symtom.evaluating import facts
from symtom.evaluating.findings import UNSETTLED, Finding, View, found, verdict
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.minds.beliefs import Belief
from symtom.minds.edges import FEELING, SEEMS, WHERE
from symtom.minds.minds import collapse

Evaluate = Callable[[p.Proposition, View], Finding]

#: The families of feeling that follow from belief and want.
GLAD, SAD, AFRAID, SURPRISED = "happy", "sad", "afraid", "surprised"
_COMING = p.Value("coming")
_FOR, _AGAINST = ("wants", "likes"), ("avoids", "dislikes")


class Conduct:
    def __init__(self, story: Story, evaluate: Evaluate) -> None:
        self._story, self._evaluate = story, evaluate

    @staticmethod
    def _own(person: str, view: View) -> View:
        return view._replace(chain=collapse((*view.chain, person)))

    def _preferences(self, person: str, view: View, kinds: tuple[str, str]) -> list[Belief]:
        """Wants come before likes."""
        return [b for kind in kinds for b in facts.stances(self._story, person, view, kind)]

    def _no_motive(self, person: str, view: View) -> Finding:
        known = view.chain and facts.stances(
            self._story, person, view._replace(chain=()), *_FOR, *_AGAINST
        )
        return Finding("blank") if known else UNSETTLED

    def will_go(self, said: q.WillGo, view: View) -> Finding:
        [person], cast = said.who, self._story.cast
        own = self._own(person, view)._replace(
            asks="where" if view.asks == "whether" else view.asks
        )
        for want in self._preferences(person, view, _FOR)[:1]:
            there = self._evaluate(p.At(want.fact.object, "in", said.goal), own)
            return _because(there, want) if there.status != "blank" else there
        for fear in self._preferences(person, view, _AGAINST)[:1]:
            there = self._evaluate(p.At(fear.fact.object, "in", ASKED), own._replace(among=()))
            if there.status != "found":
                return UNSETTLED
            shunned = {edge.fact.object for edge in there.edges}
            alike = (name for name in cast if cast[name] == cast.get(there.names[0]))
            rest = [name for name in view.among or alike if name not in shunned]
            if len(rest) > 1 and (here := self._evaluate(p.At(person, "in", ASKED), own)).names:
                rest = [name for name in rest if name not in here.names]
            return _because(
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
        liked, shunned = (self._preferences(person, view, kinds) for kinds in (_FOR, _AGAINST))
        against = {belief.fact.object for belief in shunned}
        for want in liked:
            if not view.among or want.fact.object in view.among:
                others = set() if said.thing == want.fact.object else {said.thing}
                return _because(_one_of([want.fact.object], said.thing, others), want)
        if shunned:
            return _because(
                _one_of([n for n in view.among if n not in against], said.thing, against),
                shunned[0],
            )
        return self._no_motive(person, view)

    def feels(self, said: p.Feels, view: View) -> Finding:
        """What was said or shown, unless something has since happened to what they want."""
        [person], asked = said.who, said.value
        slot = (person, FEELING)
        stated = self._story.minds[view.chain].then(slot, view.time)
        stated = stated or (
            None if view.chain else self._story.minds[person,].then(slot, view.time)
        )
        if stated and asked.word in (ASKED, stated.fact.object):
            return facts.held(self._story, said, view._replace(chain=view.chain or (person,)))
        if stated:
            alike = asked.family and asked.family == self._family(stated)
            known = Finding("blank", edges=[stated], slot=slot, chain=view.chain)
            return known if stated.fact.is_denial else known.saying(alike)
        surprise = self._surprise(person, view)
        if asked.family == SURPRISED:
            return surprise.saying(True) if surprise else Finding("no")
        emotion = self._emotion(person, view)
        if surprise and (
            not emotion or (SURPRISED in view.among and emotion.names[0] not in view.among)
        ):
            emotion = surprise
        if not emotion:
            return facts.held(self._story, said, view)
        if asked.word == ASKED:
            return emotion
        derived = asked.family in (GLAD, SAD, AFRAID)
        return emotion.saying(emotion.names == (asked.family,)) if derived else UNSETTLED

    @staticmethod
    def _family(belief: Belief) -> str:
        values = (part.value for part in belief.percept.event.terms() if isinstance(part, p.Feels))
        return next((value.family for value in values), "")

    def _surprise(self, person: str, view: View) -> Finding | None:
        """The last thing that they came upon went against a belief."""
        own = self._own(person, view)
        mind = self._story.minds[own.chain]
        looks = e.Look | e.Find | e.Try | e.See | e.Enter
        last = next(
            (
                percept.time
                for percept in reversed(mind.history)
                if percept.time <= view.time
                and isinstance(percept.event, looks)
                and (person in percept.event.who or isinstance(percept.event, e.Unclose))
            ),
            None,
        )
        for belief in mind.beliefs:
            ended = belief.ended_by and belief.ended_by.time == last != belief.percept.time
            of_people = belief.slot[1] == WHERE and self._story.cast.get(belief.slot[0]) == "person"
            if ended and not of_people and not self._is_borne_out(belief, own):
                return found([SURPRISED], [belief])._replace(slot=belief.slot, chain=own.chain)
        return None

    def _is_borne_out(self, belief: Belief, own: View) -> bool:
        """A guess from a label ends on looking inside, even where it was right."""
        fits = self._story.stage.traits[belief.slot[0]].fits if belief.slot[1] == SEEMS else ()
        return any(self._evaluate(p.At(n, "in", belief.slot[0]), own).status == "yes" for n in fits)

    def _emotion(self, person: str, view: View) -> Finding | None:
        own = self._own(person, view)._replace(asks="whether", among=())
        for stance in facts.stances(self._story, person, view, *_FOR, *_AGAINST):
            prospect = self._prospect(person, stance, own)
            if prospect and prospect.is_settled:
                relation, gets = stance.fact.relation, prospect.status == "yes"
                feeling = (
                    GLAD if gets == (relation in _FOR) else AFRAID if relation == "avoids" else SAD
                )
                return _because(prospect._replace(status="found", names=(feeling,)), stance)
        return None

    def _prospect(self, person: str, stance: Belief, own: View) -> Finding | None:
        """Whether they believe that they get, or meet, what a stance is about."""
        wished = (t for t in stance.percept.event.terms() if isinstance(t, p.Wants) and t.that)
        if (wish := next(wished, None)) and wish.that:
            return self._evaluate(wish.that, own)
        thing, mind = stance.fact.object, self._story.minds[own.chain]
        slot, keen = (thing, WHERE), stance.fact.relation == "wants"
        there = self._evaluate(p.At(thing, "in", ASKED), own._replace(asks="where"))
        holders = {belief.fact.object for belief in there.edges}
        coming = [
            b for b in mind.about(thing, own.time) if b.deed and isinstance(b.deed, e.Arrival)
        ]
        if (threat := facts.held(self._story, p.Is(thing, _COMING), own)).is_settled:
            return threat
        if person in holders or coming:
            return there._replace(edges=coming or there.edges).saying(True)
        if there.status != "found":
            return there.saying(False) if keen and mind.count(slot, own.time) else None
        if keen:
            taken = any(belief.fact.relation == "with" for belief in there.edges)
            return there.saying(there.names and not taken)
        here = self._evaluate(p.At(person, "in", ASKED), own._replace(asks="where"))
        near = holders & set(here.names)
        return there.saying(near) if near or stance.fact.relation == "avoids" else None

    def lied(self, said: q.Lied, view: View) -> Finding:
        """A lie is a claim against what the speaker believes; or, in a mind, against that mind."""
        [speaker], mind = said.who, self._story.minds[view.chain]
        honest = isinstance(said, q.Honest)
        claims = [
            percept
            for percept in mind.history
            if percept.claim and percept.claim.speaker == speaker and percept.time <= view.time
            if all(person in percept.audience and person != speaker for person in said.others)
        ]
        for claim in reversed(claims):
            slot, fact, *_ = claim.changes[0]
            held = self._story.minds[view.chain or (speaker,)].then(slot, claim.time)
            flagged = (
                isinstance(claim.event, e.Tell)
                and claim.event.lie
                and view.chain in ((), (speaker,))
            )
            if held and held.percept.claim and held.percept.claim.speaker == speaker:
                held = None  # To correct oneself is no lie.
            if flagged or (held and fact and not claim.inner and not held.fact.allows(fact)):
                return Finding(
                    verdict(not honest), slot=slot, chain=view.chain, deeds=(claim.time,)
                )
        if claims:
            return Finding(verdict(honest), deeds=(claims[-1].time,))
        return UNSETTLED if honest else Finding("no", by_absence=True)

    def trusts(self, said: p.Trusts, view: View) -> Finding:
        """Unless it is stated, by whether they took the last thing that they were told."""
        [person], [speaker] = said.who, said.others
        if (stated := facts.held(self._story, said, view)).is_settled:
            return stated
        own = self._own(person, view)
        for percept in reversed(self._story.minds[own.chain].history):
            if percept.claim and percept.claim.speaker == speaker and percept.time <= view.time:
                return Finding("blank", slot=percept.changes[0].slot, chain=own.chain).saying(
                    percept.accepted
                )
        return UNSETTLED

    def reaches(self, said: p.Reaches, view: View) -> Finding:
        """The last message that a mind knows of got there, unless it knows better."""
        lived = self._story.minds[view.chain].history
        sent = (x for x in reversed(lived) if isinstance(x.event, e.Tell) and x.time <= view.time)
        for percept in sent:
            others = percept.event.others if isinstance(percept.event, e.Tell) else ()
            if others and set(said.who) <= set(others):
                reader = self._own((said.who or others)[0], view)
                answered = any(
                    x.inner[:1] == reader.chain[-1:] and percept.time < x.time <= view.time
                    for x in lived
                )
                read = answered or self._story.minds[reader.chain].lived(percept.time)
                return Finding("blank", deeds=(percept.time,)).saying(read)
        return Finding("blank") if view.chain else UNSETTLED


def _one_of(choices: list[str], asked: str, ruled_out: set[str]) -> Finding:
    if asked in ruled_out and asked != ASKED:
        return Finding("no")
    if len(choices) != 1:
        return UNSETTLED
    return found(choices) if asked == ASKED else found(()).saying(choices == [asked])


def _because(finding: Finding, want: Belief) -> Finding:
    """A finding with the want behind it among its edges."""
    edges = [*finding.edges[: finding.main], want, *finding.edges[finding.main :]]
    return finding._replace(
        edges=edges, main=min(finding.main, len(finding.edges)) + 1, slot=finding.slot or want.slot
    )
