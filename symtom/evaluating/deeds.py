"""Whether something was done, and by whom, to what or where."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Any, NamedTuple

from symtom.assuming.story import Story
from symtom.evaluating import facts
from symtom.evaluating.findings import UNSETTLED, Finding, View, found
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.assumptions import Back, Goes, Gone, Newcomer
from symtom.language.queries import is_open
from symtom.language.terms import ASKED, Term
from symtom.minds.beliefs import Belief
from symtom.minds.edges import WHERE, deed_edge, outcome
from symtom.minds.percepts import Chain, Percept

_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}
#: What a pattern says of an event's wording and telling, and not of what happened.
_IGNORED = (
    "when",
    "clause",
    "past",
    "replaces",
    "uses_up",
    "frees",
    "cue",
    "gone",
    "here",
    "words",
    "label",
    "goods",
)
_TIME = attrgetter("time")


class Deed(NamedTuple):
    """An event that fits a pattern, with the `names` that it gives for what is asked.

    One that is known only by `hearsay` lasts as long as that belief.
    """

    time: int
    names: tuple[str, ...]
    event: e.Event
    hearsay: Belief | None = None


def unify(pattern: Term, actual: Any) -> tuple[str, ...] | None:
    """The names that an actual term gives for a pattern's gap; None if it does not fit.

    What a pattern leaves empty may be anything.
    """
    if isinstance(pattern, p.Topic) and isinstance(actual, Term):
        about = tuple(actual.entities())
        return about[:1] if pattern.thing == ASKED else () if pattern.thing in about else None
    if not isinstance(actual, type(pattern)) and not (
        isinstance(pattern, p.At) and isinstance(actual, p.At)
    ):
        return None
    if isinstance(pattern, p.Value) and isinstance(actual, p.Value):
        if pattern.word == ASKED:
            return (actual.word,) if pattern.kind in ("", "when", actual.kind) else None
        return () if pattern.word.casefold() == actual.word.casefold() else None
    names: tuple[str, ...] = ()
    for name in (field.name for field in fields(pattern) if field.name not in _IGNORED):
        wanted, given = getattr(pattern, name), getattr(actual, name)
        if not wanted or (name == "relation" and getattr(pattern, "goal", "") in ("", ASKED)):
            continue
        if isinstance(wanted, Term):
            if (inner := unify(wanted, given)) is None:
                return None
            names += inner
        elif wanted in (ASKED, (ASKED,)):
            names += given if isinstance(given, tuple) else (given,) * bool(given)
        elif not (set(wanted) <= set(given) if isinstance(wanted, tuple) else wanted == given):
            return None
    return names


class Deeds:
    def __init__(self, story: Story) -> None:
        self._story, self._world = story, story.minds[()]
        self._matches: dict[tuple[e.Event, Chain], list[Deed]] = {}
        self._firsts: dict[tuple[e.Event, Chain], list[Deed]] = {}

    def _holder(self, thing: str, time: int) -> str:
        """What held a thing just before a time."""
        belief = self._world.then((thing, WHERE), time - 0.5)
        return belief.fact.object if belief else ""

    def _counts_as(self, event: e.Event, percept: Percept, pattern: e.Event) -> Iterator[e.Event]:
        """The events that one amounts to: to move a thing is to take it from where it was."""
        who, time = event.who, percept.time
        if isinstance(event, e.Move | e.Take | e.Carry | e.Give):
            thing, manner = event.thing, event.manner
            source = getattr(event, "source", "") or self._holder(thing, time)
            relation, goal = getattr(event, "relation", "in"), getattr(event, "goal", "")
            if goal:
                yield e.Put(who, thing, relation, goal, source, manner=manner)
                yield e.Carry(who, thing, goal, manner=manner)
            if not isinstance(event, e.Give) and (source or not isinstance(event, e.Put)):
                held = isinstance(event, e.Put) and source in who
                yield from () if held else [e.Take(who, thing, source, manner=manner)]
        if isinstance(event, e.Turn) and isinstance(pattern, e.Leave | e.Enter):
            yield from self._shown_by(percept.sentence, event)
        match event:
            case e.Give(_, thing, others) if isinstance(pattern, e.Take) and pattern.source:
                yield e.Take(others, thing, who[0])
            case e.Leave() | e.Go() | e.Carry():
                for person in who:
                    source = self._holder(person, time) or getattr(event, "source", "")
                    yield e.Leave(who, source, manner=event.manner)
                    yield e.Enter(who, event.goal) if isinstance(event, e.Go) else e.Go(who)
            case e.Enter():
                place = self._story.stage.sites[time] or event.goal
                first = self._story.stage.world.whereabouts[who[0]][:1]
                was_in = any(state.time < time and state.place for state in first)
                again = (
                    isinstance(event, e.Return)
                    or was_in
                    or self._world.count((who[0], WHERE), time - 1)
                )
                yield (e.Return if again else e.Enter)(who, place)
                # Where someone went is not where they came back to.
                back = isinstance(event, e.Return) and getattr(pattern, "goal", "") == ASKED
                yield from [e.Go(who, place)] * (not back)
            case e.Look(_, container):
                yield e.Unclose(who, container, manner=event.manner)
                yield e.See(who, container)
                inside = (c.fact for c in percept.changes if c.fact and c.slot[1] == WHERE)
                yield from (e.Find(who, *fact) for fact in inside)
            case e.Find(_, thing) | e.Try(_, thing):
                yield e.See(who, thing)
                yield from [e.Handling(who, thing)] * isinstance(event, e.Try)
            case e.Seek(_, _, goal):
                yield e.Go(who, goal)
            case e.Do(_, thing, value=p.Value() as value) if event.replaces:
                yield e.Move(who, thing, "in", value.word)
            case e.Tell(_, others, that):
                told = next((c.fact for c in percept.changes[:1] if c.slot[1] == WHERE), None)
                that = p.At(*told) if isinstance(that, p.At) and told else that
                heard = others or tuple(sorted(percept.audience.shared - set(who)))
                yield event.but(others=heard, that=that)
                yield from [e.Call(who, others)] * (event.message or event.manner == "private")
        if isinstance(event, e.Do) and event.value and event.value.implies in ("open", "shut"):
            kind = e.Close if event.value.implies == "shut" else e.Unclose
            yield from [kind(who, event.thing)] * (type(pattern) is kind)
        if isinstance(event, e.Take | e.Move) and isinstance(pattern, e.Swap):
            # A swap is a taking, and then the putting of something else in its place.
            for put in (beat.event for beat in self._story.stage.beats[time + 1 : time + 2]):
                if isinstance(put, e.Put) and put.goal == self._holder(event.thing, time):
                    yield e.Swap(who, event.thing, put.thing)
        if isinstance(event, e.Do) and isinstance(pattern, e.Gesture):
            yield e.Gesture(who, verb=event.verb)  # To paint the oar is to paint.
        if isinstance(event, e.Do) and isinstance(pattern, e.Do):
            # Smashing a vase is breaking it, and any new value is a change.
            alike = event.value and event.value.opposite and event.value == pattern.value
            if alike or (pattern.replaces and event.value):
                yield event.but(verb=pattern.verb)
            if not (pattern.value and pattern.value.kind) and not pattern.replaces:
                yield event.but(value=pattern.value)  # To paint it green is to paint it.
        elif isinstance(event, e.Move) and isinstance(pattern, e.Do) and pattern.replaces:
            yield pattern.but(who=who, thing=event.thing, value=p.Value(event.goal))
        yield event

    def _shown_by(self, sentence: int, turn: e.Turn) -> Iterator[e.Event]:
        """The comings and goings that are taken from a turn's words."""
        story = self._story
        of, assumed = story.sentences[sentence - 1].id, story.stage.assumed
        signs = (
            (Goes, e.Leave, turn.who * (turn.cue in ("farewell", "both"))),
            (Gone, e.Leave, turn.gone),
            *(
                (one, kind, (*turn.who, *turn.here))
                for one, kind in ((Back, e.Return), (Newcomer, e.Enter))
            ),
        )
        for assumption, kind, people in signs:
            made = (assumption((person,), of=of) for person in people)
            yield from (kind(one.who) for one in made if one in assumed and one not in story.off)

    def _fit(self, pattern: e.Event, event: e.Event, percept: Percept) -> tuple[str, ...] | None:
        if type(pattern) is e.Move and not pattern.goal:
            # To put a thing where it first is, is not to move it.
            if isinstance(event, e.Put) and not self._was_resting(event.thing, percept.time):
                return None
            event = e.Move(event.who, event.thing) if isinstance(event, e.Take | e.Carry) else event
        fits = [unify(pattern, one) for one in self._counts_as(event, percept, pattern)]
        names = [name for fit in fits if fit for name in fit]
        return tuple(dict.fromkeys(names)) if any(fit is not None for fit in fits) else None

    def _was_resting(self, thing: str, time: int) -> bool:
        earlier = self._world.ever((thing, WHERE))
        return any(b.start < time and b.fact.relation != "with" for b in earlier[:8])

    def matches(self, pattern: e.Event, chain: Chain) -> list[Deed]:
        """All through the story, what a chain saw done, or came to believe was done."""
        if (pattern, chain) not in self._matches:
            mind, thing = self._story.minds[chain], getattr(pattern, "thing", "")
            deeds: dict[int, Deed] = {}
            for percept in mind.history:
                event = percept.event
                if percept.own and not isinstance(event, e.Narrate):
                    other = thing not in ("", ASKED, getattr(event, "thing", thing))
                    if not other or isinstance(pattern, e.Find):
                        event = self._unmasked(event, chain)
                        if (names := self._fit(pattern, event, percept)) is not None:
                            deeds.setdefault(percept.time, Deed(percept.time, names, event))
            told = [
                Deed(belief.percept.time, names, belief.deed, belief)
                for belief in mind.beliefs
                if belief.deed and belief.how in ("told", "assumed", "narrated")
                if (names := self._fit(pattern, belief.deed, belief.percept)) is not None
            ]
            self._matches[pattern, chain] = sorted([*deeds.values(), *told], key=_TIME)
        return self._matches[pattern, chain]

    def _unmasked(self, event: e.Event, chain: Chain) -> e.Event:
        wearers = {guise: wearer for wearer, guise in self._story.minds[chain].unmasked}
        return event.renamed(lambda name: wearers.get(name, name)) if wearers else event

    def _standing(self, pattern: e.Event, view: View) -> Sequence[Deed]:
        """The matches within the view's times that the mind still credits, or enough of them."""
        deeds, mind = self.matches(pattern, view.chain), self._story.minds[view.chain]
        start, end = (
            bisect_left(deeds, view.since, key=_TIME),
            bisect_right(deeds, view.time, key=_TIME),
        )
        if not self._story.stage.foresight.talked_of:
            if view.since >= 0 or view.asks == "how many times" or end < 8:
                return deeds[start:end]
            key = (pattern, view.chain)
            if key not in self._firsts:
                self._firsts[key] = sorted(
                    {d.names: d for d in reversed(deeds)}.values(), key=_TIME
                )
            firsts = self._firsts[key][: bisect_right(self._firsts[key], view.time, key=_TIME)]
            return sorted({*deeds[:3], *firsts, deeds[end - 1]}, key=_TIME)

        def stands(deed: Deed) -> bool:
            if deed.hearsay:
                return deed.hearsay.holds_then(view.time)
            slot, fact = deed_edge(deed.event)
            now = mind.then(slot, view.time)
            return not now or now.fact == fact or now.how not in ("told", "assumed")

        return list(filter(stands, deeds[start:end]))

    def did(self, pattern: e.Event, view: View) -> Finding:
        if view.since >= 0 and view.asks == "where" and not view.order:
            view = view._replace(order="first")  # Where it went after that is where it went next.
        if view.order in _ORDINALS:
            return self._in_order(pattern, view, _ORDINALS[view.order])
        deeds = self._standing(pattern, view)
        if view.asks == "how many times":
            return Finding("found", more=len(deeds), by_absence=not deeds)
        if not deeds:
            return self._undone(pattern, view)
        singular = view.asks in ("where", "room", "container", "value")
        return self._finding(
            pattern, deeds[-1:] if singular or not is_open(pattern) else deeds, view
        )

    def _finding(self, pattern: e.Event, deeds: Sequence[Deed], view: View) -> Finding:
        mind = self._story.minds[view.chain]
        slot, fact = deed_edge(deeds[-1].event)
        edges = [deed.hearsay for deed in deeds if deed.hearsay]
        edges = edges or [b for b in [mind.then(slot, view.time)] if b and b.fact == fact]
        if not edges and isinstance(last := deeds[-1].event, e.Give):
            # The edge that a gift leaves is all that the graph has of it.
            left = mind.then((last.thing, WHERE), deeds[-1].time)
            edges = [left] if left and left.percept.time == deeds[-1].time and not deeds[1:] else []
        finding = found((name for deed in deeds for name in deed.names), edges)
        finding = finding._replace(slot=slot, chain=view.chain, deeds=tuple(map(_TIME, deeds)))
        if not is_open(pattern):
            return finding.saying(True)
        return finding if finding.names else finding._replace(status="blank")

    def left_open(self, said: p.Is, view: View) -> Finding:
        """A lid has no edge, but is as it was last seen to be left."""
        kinds = (e.Unclose, e.Close)
        deeds = (d for kind in kinds for d in self._standing(kind((), said.thing), view))
        last = max((d for d in deeds if isinstance(d.event, kinds)), key=_TIME, default=None)
        if not last:
            return UNSETTLED
        shut = isinstance(last.event, e.Close) == (said.value.implies == "shut")
        return Finding("blank", chain=view.chain, deeds=(last.time,)).saying(shut)

    def nth(self, pattern: e.Event, order: str, time: float) -> list[int]:
        """When it was done for the first, second, third or last time, if it was."""
        deeds, place = self._standing(pattern, View((), time)), _ORDINALS.get(order, -1)
        return [deed.time for deed in deeds[place:][:1]]

    def _in_order(self, pattern: e.Event, view: View, place: int) -> Finding:
        """Whether it was the first is asked among all the deeds of its sort."""
        loosened = {"goal": ""} if getattr(pattern, "goal", "") else {"who": ()}
        sort = pattern if is_open(pattern) else pattern.but(**loosened)
        deeds = self._standing(sort, view)
        if not -len(deeds) <= place < len(deeds):
            return UNSETTLED if deeds else self._undone(pattern, view)
        deed = deeds[place]
        same = any(other.time == deed.time for other in self._standing(pattern, view))
        finding = self._finding(pattern, [deed], view)
        return finding if same else finding.saying(False)

    def _undone(self, pattern: e.Event, view: View) -> Finding:
        """The told events are complete; but a result can be known without its deed."""
        story, thing = self._story, getattr(pattern, "thing", "")
        mind, anyone = story.minds[view.chain], pattern.who in ((), (ASKED,))
        result = outcome(pattern.but(who=()))
        if not result and isinstance(pattern, e.Do):
            result = p.Is(thing, p.Value(pattern.past))  # It may be known to be "slashed".
        shown = facts.held(story, result, view) if result and not is_open(result) else UNSETTLED
        if not pattern.who and view.since < 0:
            if isinstance(result, p.Is) and shown.is_settled:
                return shown
            if isinstance(pattern, e.Move | e.Take) and self._finds_it_moved(pattern, view):
                return Finding("yes", slot=(thing, WHERE), chain=view.chain)
        slot = deed_edge(pattern)[0]
        if view.chain:
            denied = mind.then(slot, view.time)
            if denied and not is_open(pattern) and not denied.fact.allows(deed_edge(pattern)[1]):
                return Finding("no", edges=[denied], slot=slot, chain=view.chain)
            truly = self._standing(pattern.but(who=()), view._replace(chain=(), asks="whether"))
            return Finding(
                "blank",
                slot=slot,
                chain=view.chain,
                deeds=tuple(map(_TIME, truly[-1:])),
                by_absence=not truly,
            )
        if is_open(pattern):
            before_the_story = anyone and shown.status == "yes"
            if before_the_story or view.asks not in (
                "who",
                "what",
                "how many people",
                "how many things",
            ):
                return UNSETTLED
            if isinstance(pattern, e.Give) and self._had_it_first(pattern):
                return UNSETTLED
        elif isinstance(pattern, e.Do) and pattern.who:
            for other in self._standing(pattern.but(who=()), view)[-1:]:
                if other.event.who:
                    return Finding("no", slot=slot, deeds=(other.time,))
        return Finding("found" if is_open(pattern) else "no", by_absence=True)

    def _finds_it_moved(self, pattern: e.Move | e.Take, view: View) -> bool:
        """Finding a thing gone, or elsewhere, is as good as seeing it moved."""
        mind, slot = self._story.minds[view.chain], (pattern.thing, WHERE)
        now, count = mind.then(slot, view.time), mind.count(slot, view.time)
        goal = getattr(pattern, "goal", "")
        rested = any(b.fact.relation != "with" for b in mind.ever(slot)[: count - bool(now)])
        return bool(count) and (rested or not now) and goal in ("", now and now.fact.object)

    def _had_it_first(self, gift: e.Give) -> bool:
        first = self._world.ever((gift.thing, WHERE))[:1]
        return any(set(gift.others) & {*b.percept.event.who, b.fact.object} for b in first)
