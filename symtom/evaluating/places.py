"""Where a thing is, and what a holder has in it."""

from bisect import bisect_right
from itertools import islice
from operator import attrgetter

from symtom.assuming.background import UNNAMED
from symtom.assuming.story import Story
from symtom.assuming.world import Whereabouts
from symtom.evaluating.facts import as_announced
from symtom.evaluating.findings import UNSETTLED, Finding, View, found, verdict
from symtom.language.events import Arrival, Carry, Do, Enter
from symtom.language.propositions import At
from symtom.language.terms import ASKED
from symtom.minds.beliefs import Belief, Contents
from symtom.minds.edges import SEEMS, WHERE, mistaken
from symtom.minds.limits import Limits
from symtom.minds.percepts import Chain

#: The most edges that connect a thing to its room in an answer.
_DEEPEST = 12


class Places:
    """No more than `most` things are listed as a holder's contents."""

    def __init__(self, story: Story, most: int | None) -> None:
        self._story, self._cast, self._most = story, story.stage.cast, most
        self._contents: dict[tuple[Chain, str], Contents] = {}
        self._labels = [slot for slot in story.stage.raised if slot[1] == SEEMS]

    def at(self, said: At, view: View) -> Finding:
        of_people = (
            view.asks in ("who", "how many people")
            if said.thing == ASKED
            else self._cast.get(said.thing) == "person"
        )
        if of_people and self._cast.get(said.goal) == "person":
            return self._beside(said, view)
        if said.thing == ASKED:
            return self.contents(said, view)
        finding = self._where(said, view) if said.goal == ASKED else self._whether(said, view)
        finding = finding._replace(slot=finding.slot or (said.thing, WHERE), chain=view.chain)
        untold = finding.status == "blank" and (said.thing, WHERE) not in self._story.stage.raised
        return self._promised(said, view) if untold else finding

    def _promised(self, said: At, view: View) -> Finding:
        """Whether a holder has goods that are nowhere but on its label."""
        labels = self._story.stage.reports.get((said.goal, SEEMS), ())
        promised = any(fact and fact.subject == said.thing for _, fact in labels)
        if not promised and not (labels and view.chain and said.thing in self._cast):
            return UNSETTLED
        inside = self.contents(At(ASKED, "in", said.goal), view._replace(asks="what", among=()))
        return inside.saying(said.thing in inside.names) if inside.is_settled else inside

    def _beside(self, said: At, view: View) -> Finding:
        """To be with someone is to be where they are."""
        there = self._where(At(said.goal, "in", ASKED), view._replace(asks="where", among=()))
        if not there.names:
            return there
        finding = self.at(At(said.thing, "in", there.names[0]), view)
        return finding._replace(names=tuple(name for name in finding.names if name != said.goal))

    def out_of_sight(self, person: str, thing: str, view: View) -> Finding:
        """People see what lies in the open where they are."""
        path, state = self._path(thing, view, None), self.whereabouts(person, view.time)
        if not path or not state:
            return UNSETTLED
        *within, room = (belief.fact for belief in path)
        if self._cast.get(room.object) != "place":
            return UNSETTLED
        traits, mind = self._story.stage.traits, self._story.minds[view.chain]
        covers = [
            x.object for x in within if x.relation != "on" and not traits[x.object].see_through
        ]
        if any(self._cast.get(x) == "person" or mind.has_surveyed(x, view.time) for x in covers):
            return UNSETTLED  # It may be in a hand, or in a box that was left open.
        hidden = covers or state.place != room.object or not state.attentive
        return Finding(verdict(hidden), edges=path[:_DEEPEST], chain=view.chain)

    def whereabouts(self, person: str, time: float) -> Whereabouts | None:
        states = self._story.stage.world.whereabouts.get(person, [])
        at = bisect_right(states, time, key=attrgetter("time"))
        return states[at - 1] if at else None

    def stayed(self, person: str, place: str, view: View) -> Finding:
        if view.chain:
            return UNSETTLED
        if self._cast.get(person) != "person":
            ever = self._story.minds[()].ever((person, WHERE))
            holders = {belief.fact.object for belief in ever if belief.start <= view.time}
            return Finding(verdict(holders == {place})) if holders else UNSETTLED
        beats = self._story.stage.beats
        states = self._story.stage.world.whereabouts.get(person, [])
        states = [state for state in states if state.time <= view.time]
        came = states and states[0].sentence and isinstance(beats[states[0].time].event, Enter)
        late = came and any(not isinstance(b.event, Arrival) for b in beats[: states[0].time])
        return Finding(verdict(states and not late and {s.place for s in states} == {place}))

    def _path(self, thing: str, view: View, most: int | None) -> list[Belief]:
        mind = self._story.minds[view.chain]
        path = list(islice(mind.path(thing, view.time), most))
        if view.resting and path and path[0].fact.relation == "with":
            slot = (thing, WHERE)
            for at in reversed(range(mind.count(slot, view.time))):
                if (rest := mind.ever(slot)[at]).fact.relation != "with":
                    return self._path(thing, view._replace(time=rest.start, resting=False), most)
        if path or not view.chain:
            return path
        promises = (mind.then(slot, view.time) for slot in self._labels)
        return [belief for belief in promises if belief and belief.fact.subject == thing][-1:]

    def _where(self, said: At, view: View) -> Finding:
        thing, cast, mind = said.thing, self._cast, self._story.minds[view.chain]
        offered = {cast.get(name) for name in view.among}
        wanted = "person" if said.relation == "with" else "place" if view.asks == "room" else ""
        wanted = "place" if offered == {"place"} else wanted
        path = self._path(
            thing,
            view._replace(resting=view.resting and wanted != "person"),
            None if wanted or offered else _DEEPEST,
        )
        if not path:
            return self._nowhere(thing, view)
        for at, belief in enumerate(path):
            holder = belief.fact.object
            kind = "person" if belief.fact.relation == "with" else cast.get(holder)
            if holder != UNNAMED and (holder in view.among or kind == wanted):
                return Finding("found", (holder,), path[: at + _DEEPEST], at + 1)
        if wanted == "person":
            event = path[0].percept.event  # Whoever has just carried it in still has it.
            near = isinstance(event, Carry) and mind.then((event.who[0], WHERE), view.time)
            beside = near and near.fact.object == path[-1].fact.object
            return Finding("found", event.who[:1] if beside else (), path[:_DEEPEST])
        if wanted or path[0].fact.object == UNNAMED:
            return Finding("unsettled" if path[-1].fact.object == UNNAMED else "blank", edges=path)
        if view.asks == "container" and cast.get(path[0].fact.object) == "place":
            return Finding("unsettled", edges=path[:_DEEPEST])  # A room is no container.
        return Finding("found", (path[0].fact.object,), path[:_DEEPEST])

    def _nowhere(self, thing: str, view: View) -> Finding:
        mind, slot = self._story.minds[view.chain], (thing, WHERE)
        at = mind.count(slot, view.time)
        ending = mind.ever(slot)[at - 1].ended_by if at else None
        if ending and isinstance(ending.event, Do) and ending.event.uses_up and ending.own:
            return Finding("found", deeds=(ending.time,))
        state = None if view.chain else self.whereabouts(thing, view.time)
        if state and state.place not in (None, UNNAMED):
            return found([state.place or ""])
        announced = self._cast.get(thing) == "topic" and as_announced(self._story, [slot], view)
        return announced or Finding("blank")

    def _whether(self, said: At, view: View) -> Finding:
        """Whether a thing is in a holder, however deep."""
        mind, slot = self._story.minds[view.chain], (said.thing, WHERE)
        path, in_place = self._path(said.thing, view, None), self._cast.get(said.goal) == "place"
        for at, belief in enumerate(path):
            if belief.fact.object == said.goal:
                fits = in_place or belief.fact.relation == said.relation
                return Finding(verdict(fits), edges=path[: at + _DEEPEST], main=at + 1)
        if not view.chain and self._cast.get(said.thing) == "person":
            state = self.whereabouts(said.thing, view.time)
            return Finding(verdict(state and state.place == said.goal), edges=path[:_DEEPEST])
        outermost = self._cast.get(path[-1].fact.object) if path else None
        if path and not (in_place and (outermost != "place" or path[-1].fact.object == UNNAMED)):
            return Finding("no", edges=path[:_DEEPEST])
        at = mind.count(slot, view.time)
        last = mind.ever(slot)[at - 1] if at and not path else None
        ruled_out = last and (last.fact.object == said.goal or not view.chain)
        looked = not in_place and mind.has_surveyed(said.goal, view.time)
        held = [last] if last and last.holds_then(view.time) else []
        return Finding("no" if ruled_out or looked else "blank", edges=held)

    def contents(self, said: At, view: View) -> Finding:
        holder, mind = said.goal, self._story.minds[view.chain]
        of_people = view.asks in ("who", "how many people")
        if of_people and self._cast.get(holder) == "thing":
            return UNSETTLED  # "Who is in the photo?"
        if of_people and not view.chain:
            states = ((p, self.whereabouts(p, view.time)) for p in self._story.people)
            there = [person for person, state in states if state and state.place == holder]
            return found(there, [b for p in there if (b := mind.then((p, WHERE), view.time))])
        if (view.chain, holder) not in self._contents:
            self._contents[view.chain, holder] = Contents(mind, holder)
        inside = self._contents[view.chain, holder].then(view.time)
        hidden = said.relation in ("under", "behind") or (
            said.relation,
            self._cast.get(holder),
        ) == ("on", "container")
        fitting = (
            belief
            for belief in inside
            if (self._cast.get(belief.fact.subject) == "person") == of_people
            and (belief.fact.relation == said.relation or not hidden)
        )
        held = sorted(islice(fitting, self._most), key=attrgetter("percept.time"))
        finding = self._by_its_outside(holder, view)
        if view.resting and not held:  # It was empty only for a moment.
            gone = (b for time, b in reversed(mind.traffic.get(holder, ())) if time <= view.time)
            held = list(islice(gone, not of_people))
        if held or (not hidden and self._is_known_empty(holder, view)):
            more = len(inside) - len(held) if len(held) == self._most else 0
            finding = found((self._taken_for(b.fact.subject, view) for b in held), held)._replace(
                more=more
            )
        return finding._replace(slot=(holder, SEEMS), chain=view.chain)

    def _by_its_outside(self, holder: str, view: View) -> Finding:
        """Someone who is not known to have seen inside is expected to go by the label."""
        minds, chain = self._story.minds, view.chain
        shown_it = chain[1:] or self._story.stage.foresight.never_opened[holder].intersection(chain)
        if not shown_it or minds[chain].traffic.get(holder):
            return Finding("blank")
        outer = minds[chain[:-1]]
        limits = Limits(chain[-1], outer)
        for percept, fact in reversed(self._story.stage.reports.get((holder, SEEMS), ())):
            known = all(person in percept.audience for person in chain[:-1])
            if fact and known and percept.time <= view.time:
                legible = limits.can_read(holder, percept.time)
                return found([fact.subject]) if legible else Finding("blank")
        return Finding("blank")

    def _taken_for(self, thing: str, view: View) -> str:
        """A thing goes by its guise, in a mind that is fooled by that."""
        for guise in (guise for guise, real in self._story.guises.items() if real == thing):
            slot, fooled = mistaken(thing, guise)
            if (
                belief := self._story.minds[view.chain].then(slot, view.time)
            ) and belief.fact == fooled:
                return guise
        return thing

    def _is_known_empty(self, holder: str, view: View) -> bool:
        mind = self._story.minds[view.chain]
        if self._cast.get(holder) == "person" or mind.has_surveyed(holder, view.time):
            return True
        placings = (time for time, b in mind.traffic.get(holder, ()) if b.slot[1] == WHERE)
        return next(placings, view.time + 1) <= view.time
