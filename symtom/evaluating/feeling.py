"""How people feel: as they say or show, or else as follows from what they want and believe."""

from symtom.assuming.story import Story
from symtom.evaluating import facts
from symtom.evaluating.facts import AGAINST, FOR
from symtom.evaluating.findings import UNSETTLED, Evaluate, Finding, View, because, found
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED
from symtom.minds.beliefs import Belief
from symtom.minds.edges import FEELING, SEEMS, WHERE

#: The families of feeling that follow from belief and want.
GLAD, SAD, AFRAID, SURPRISED = "happy", "sad", "afraid", "surprised"


class Feeling:
    def __init__(self, story: Story, evaluate: Evaluate) -> None:
        self._story, self._evaluate = story, evaluate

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
        own = view.of(person)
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
        own = view.of(person)._replace(asks="whether", among=())
        for stance in facts.stances(self._story, person, view, *FOR, *AGAINST):
            prospect = self._prospect(person, stance, own)
            if prospect and prospect.is_settled:
                relation, gets = stance.fact.relation, prospect.status == "yes"
                feeling = (
                    GLAD if gets == (relation in FOR) else AFRAID if relation == "avoids" else SAD
                )
                return because(prospect._replace(status="found", names=(feeling,)), stance)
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
        if (threat := facts.held(self._story, p.Is(thing, p.COMING), own)).is_settled:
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
