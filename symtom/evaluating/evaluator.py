"""The one evaluator: a proposition, put to a mind at a time, is true, false or not settled."""

from collections.abc import Iterable

from symtom.assuming.story import Story
from symtom.evaluating import facts, hearsay, lying, trust, wishing
from symtom.evaluating.acting import Acting
from symtom.evaluating.deeds import Deeds
from symtom.evaluating.feeling import Feeling
from symtom.evaluating.findings import UNSETTLED, Finding, View, found, verdict
from symtom.evaluating.occasions import Occasions
from symtom.evaluating.places import Places
from symtom.evaluating.times import Times
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH
from symtom.minds.edges import SEEMS, WHERE, mistaken

_FIRST_HAND = ("seen", "peek")


class Evaluator:
    """It keeps what it has worked out, so that following a query through a story is linear.

    No more than `most` things are listed as a holder's contents.
    """

    def __init__(self, story: Story, most: int | None = None) -> None:
        self._story = story
        self._places, self.deeds = Places(story, most), Deeds(story)
        self._occasions = Occasions(story)
        self._times = Times(story, self.deeds, self.evaluate)
        self._acting, self._feeling = Acting(story, self.evaluate), Feeling(story, self.evaluate)

    def answer(self, query: q.Query, view: View) -> Finding:
        asks = "whether" if query.asks in ("why", "when") else query.asks
        finding = self.evaluate(query.that, View(view.chain, view.time, asks, query.among))
        present = isinstance(query.core, p.At) and query.core.thing == ASKED
        listed = present or q.is_about_deeds(query.that)
        if query.among and listed and asks in ("who", "how many people"):
            return finding._replace(names=tuple(n for n in finding.names if n in query.among))
        return finding

    def evaluate(self, said: p.Proposition, view: View) -> Finding:
        story = self._story
        if not isinstance(said, e.Did) and self._must_try_each(said, view):
            return self._those_who(said, view)
        if story.guises and not isinstance(said, q.Frame | p.Thinks | p.Seems | p.Is | p.Not):
            said = said.renamed(lambda name: self._behind(name, view), isinstance(said, e.Did))
        match said:
            case p.Thinks():
                return self._thinks(said, view)
            case p.At() | p.Is() if overtaken := self._occasions.overtaken(said, view):
                return overtaken
            case p.At():
                return self._places.at(said, view)
            case q.InTurn():
                return self._times.in_turn(said, view)
            case q.Timed():
                return self._times.timed(said, view)
            case q.Supposing(that):
                return self.evaluate(that, view)
            case p.Not(that):
                finding = self.evaluate(that, view)
                return finding.saying(finding.status == "no") if finding.is_settled else finding
            case q.Quantified():
                return self._quantified(said, view)
            case q.Both(first, second):
                finding = self.evaluate(first, view)
                return self.evaluate(second, view) if finding.status == "yes" else finding
            case q.Judged():
                return self._judged(said, view)
            case q.Saw():
                return self._saw(said, view)
            case q.Common():
                return self._common(said, view)
            case e.Did(deed):
                return self.deeds.did(deed, view)
            case p.Is():
                return self._is(said, view)
            case p.Seems():
                return facts.guise(story, said, view)
            case p.Wants(that=p.Proposition()):
                return wishing.wishes(story, said, view)
            case p.Wants():
                return facts.wants(story, said, view)
            case p.Topic():
                return facts.topic(story, said, view)
            case q.WillGo():
                return self._acting.will_go(said, view)
            case q.WillChoose():
                return self._acting.will_choose(said, view)
            case p.Feels() if not isinstance(said, p.Shows):
                return self._feeling.feels(said, view)
            case q.Lied():
                return lying.lied(story, said, view)
            case p.Trusts():
                return trust.trusts(story, said, view)
            case p.Reaches():
                return trust.reaches(story, said, view)
            case q.Present((person,)):
                return self._places.at(p.At(person, "in", story.setting or ""), view)
            case q.Stayed((person,), goal):
                return self._places.stayed(person, goal or story.setting or "", view)
            case q.Together(one, other):
                there = self._places.at(p.At(other, "in", ASKED), view._replace(asks="where"))
                return (
                    self._places.at(p.At(one, *there.edges[0].fact[1:]), view)
                    if there.edges
                    else there
                )
            case q.Asleep((person,)):
                state = self._places.whereabouts(person, view.time)
                seen = not state or not view.chain or story.minds[view.chain].lived(state.time)
                return Finding(verdict(state and not state.attentive) if seen else "blank")
            case p.Cannot((person,), "see", thing) if thing:
                stated = (facts.held(story, x, view) for x in (said, said.but(thing="")))
                told = next((finding for finding in stated if finding.is_settled), None)
                return told or self._places.out_of_sight(person, thing, view)
            case q.Told():
                return hearsay.told(story, said, view)
            case q.Which():
                return hearsay.which(story, said, view)
            case p.Open():
                return UNSETTLED
        return facts.held(story, said, view)

    def _behind(self, name: str, view: View) -> str:
        """In a mind that has seen through a guise, it is a name for what is behind it."""
        real = self._story.guises.get(name)
        if not real or self._story.stage.reports.get((name, WHERE)):
            return name
        belief = self._story.minds[view.chain].then(mistaken(real, name)[0], view.time)
        fooled = (
            view.chain
            and self._story.cast[real] == "person"
            and not (belief and belief.fact.is_denial)
        )
        return name if fooled else real

    @staticmethod
    def _must_try_each(said: p.Proposition, view: View) -> bool:
        """Whether what is asked for can only be found by trying each name in its place."""
        of_people = isinstance(said, q.Quantified) and view.asks in ("who", "how many people")
        if of_people or isinstance(said, p.Not | q.Common | q.Both):
            return q.is_open(said)
        valued = isinstance(said, p.Is | p.Labelled | p.Topic) and said.thing == ASKED
        return valued or ASKED in (*getattr(said, "who", ()), *getattr(said, "others", ()))

    def _those_who(self, said: p.Proposition, view: View) -> Finding:
        cast = self._story.cast
        kinds = {
            "where": ("container", "surface"),
            "container": ("container",),
            "room": ("place",),
            "who": ("person",),
            "how many people": ("person",),
        }.get(view.asks, ("thing", "container", "topic") if isinstance(said, p.Is) else ("thing",))
        names = view.among or [name for name, kind in cast.items() if kind in kinds]
        if isinstance(said, p.Not) and not view.among:
            names = [name for name in names if name not in self._story.spoken_of]
        if names and q.is_open(q.filled(said, ASKED, names[0])):
            return UNSETTLED  # The gap is for a value, and values cannot be tried in turn.
        findings = self._each(said, ASKED, names, view._replace(asks="whether", among=()))
        unsettled = [finding.status == "unsettled" for finding in findings.values()]
        if all(unsettled) or (any(unsettled) and isinstance(said, p.Not | p.Thinks | q.Judged)):
            return UNSETTLED
        fitting = found(name for name, finding in findings.items() if finding.status == "yes")
        return fitting._replace(by_absence=all(f.by_absence for f in findings.values()))

    def _each(
        self, said: p.Proposition, gap: str, names: Iterable[str], view: View
    ) -> dict[str, Finding]:
        return {name: self.evaluate(q.filled(said, gap, name), view) for name in names}

    def _quantified(self, said: q.Quantified, view: View) -> Finding:
        only = said.quantifier == "only"
        everyone = (x for x in self._story.people if x not in self._story.spoken_of)
        people = said.among if said.among and not only else everyone
        findings = self._each(said.that, EACH, (x for x in people if x not in said.others), view)
        if not findings or all(f.status == "unsettled" for f in findings.values()):
            return UNSETTLED
        if q.is_open(said.that):
            first, *rest = findings.values()
            if said.quantifier == "some":
                return found(name for finding in findings.values() for name in finding.names)
            return first if said.quantifier == "all" and all(map(first.agrees, rest)) else UNSETTLED
        yes = {person for person, finding in findings.items() if finding.status == "yes"}
        holds = {
            "all": yes == findings.keys(),
            "some": yes,
            "none": not yes,
            "only": yes == set(said.among),
        }
        return Finding(
            verdict(holds[said.quantifier]), by_absence=all(f.by_absence for f in findings.values())
        )

    def _thinks(self, said: p.Thinks, view: View) -> Finding:
        """To know is to believe what is not false. With no belief, one does not think so."""
        inner = view.of(*said.who)
        finding = self.evaluate(said.that, inner)
        if finding.status == "blank" and not q.is_open(said.that):
            return finding.saying(False)
        if isinstance(said, p.Knows | q.Misbelieves) and finding.status in ("yes", "found"):
            truth = self.evaluate(said.that, view)
            if self._is_right(finding, truth, view) != isinstance(said, p.Knows):
                return finding._replace(
                    status="no" if finding.status == "yes" else "blank", names=()
                )
        return finding

    def _is_right(self, belief: Finding, truth: Finding, view: View) -> bool:
        """Where the story itself is silent, the last honest word on it stands for the truth; and a
        mind with no idea takes whoever has one to be right."""
        if truth.is_settled:
            return truth.agrees(belief)
        if view.chain or not belief.edges:
            return True
        held, reports = belief.edges[0], self._story.stage.reports
        if self._story.minds[()].ever(held.slot) or held.slot[1] == SEEMS:
            return False
        said = (
            r for r in reversed(reports.get(held.slot, ())) if r[0].claim and r[0].time <= view.time
        )
        return next((fact == held.fact and not vars(by.event)["lie"] for by, fact in said), True)

    def _judged(self, said: q.Judged, view: View) -> Finding:
        if (
            isinstance(several := said.query.that, q.Quantified)
            and several.among
            and q.is_open(several)
        ):
            # To know where two things are is to know where each is.
            each = said.but(query=said.query.but(that=several.that))
            return self._quantified(several.but(that=each), view)
        own = [
            self.answer(said.query, view.of(person)) for person in said.who or self._story.people
        ]
        truth = own[-1] if isinstance(said, q.Agree) else self.answer(said.query, view)
        if own[0].status == "unsettled":
            return own[0]
        has_one = all(finding.is_settled for finding in own)
        if view.chain and not truth.is_settled and self._was_seen_to_look(said, view):
            return own[0].saying(isinstance(said, q.Right))
        if isinstance(said, q.Unaware):
            return own[0].saying(not has_one)
        right = has_one and all(self._is_right(finding, truth, view) for finding in own)
        return own[0].saying(has_one and not right if isinstance(said, q.Wrong) else right)

    def _was_seen_to_look(self, said: q.Judged, view: View) -> bool:
        """One can know that someone knows what is in a box, and not know it oneself."""
        asked = said.query.that
        if not isinstance(asked, p.At) or asked.thing != ASKED or len(said.who) != 1:
            return False
        return (
            self.deeds.did(e.Look(said.who, asked.goal), view._replace(asks="whether")).status
            == "yes"
        )

    def _saw(self, said: q.Saw, view: View) -> Finding:
        inner = view.of(*said.who)
        mind = self._story.minds[inner.chain]
        if isinstance(said.that, e.Did):
            deeds = self.deeds.matches(said.that.deed, inner.chain)
            seen = [d for d in deeds if not d.hearsay and view.since <= d.time <= view.time]
            truly = self.deeds.did(said.that.deed, view)
            if q.is_open(said.that):
                return found(name for deed in seen for name in deed.names)
            times = (seen[-1].time,) if seen else truly.deeds
            return Finding(
                verdict(seen), chain=inner.chain, deeds=times, by_absence=truly.by_absence
            )
        if isinstance(said.that, p.At) and not said.that.goal:
            thing = said.that.thing
            if self._story.cast.get(thing) == "person":  # To see someone is to see what they do.
                lived = (
                    x
                    for x in reversed(self._story.minds[view.chain].history)
                    if x.own and x.time <= view.time
                )
                theirs = [
                    x for x in lived if thing in x.event.who and isinstance(x.event, e.Happening)
                ]
                last = next(
                    (x for x in theirs if isinstance(x.event, e.Handling)), next(iter(theirs), None)
                )
                return (
                    Finding(verdict(mind.lived(last.time)), chain=inner.chain, deeds=(last.time,))
                    if last
                    else UNSETTLED
                )
            sightings = (b for b in mind.ever((thing, WHERE)) if b.percept.time <= view.time)
            return Finding(verdict(any(b.how in _FIRST_HAND or b.checked >= 0 for b in sightings)))
        if isinstance(said, q.Heard):
            return self._saw(q.Saw(said.who, e.Did(e.Tell(that=said.that))), view)
        finding = self.evaluate(q.InTurn(said.that, "ever"), inner)
        if q.is_open(said.that) or finding.status == "unsettled":
            return finding
        return finding.saying(
            finding.status == "yes" and all(b.checked >= 0 for b in finding.edges[:1])
        )

    def _common(self, said: q.Common, view: View) -> Finding:
        """It must have come from what all of them openly witnessed together."""
        group = said.among or self._story.people
        everyone = (
            *view.chain,
            *(x for x in (*group, *group[:1]) if (x,) != view.chain[-1:] or x != group[0]),
        )
        finding = self.evaluate(said.that, view._replace(chain=everyone))
        if finding.status == "unsettled":
            return finding
        sources = [belief.percept for belief in finding.edges[: finding.main]]
        indirect = any(x.how == "assumed" or getattr(x.event, "message", False) for x in sources)
        each = (self.evaluate(p.Knows((person,), said.that), view).status for person in group)
        return finding.saying(finding.status == "yes" and not indirect and set(each) == {"yes"})

    def _is(self, said: p.Is, view: View) -> Finding:
        finding = facts.value(self._story, said, view)
        if finding.status == "unsettled" and said.value.implies in ("open", "shut"):
            return self.deeds.left_open(said, view)
        if finding.status == "unsettled" and said.value.implies in ("contents", "no contents"):
            inside = self._places.contents(
                p.At(ASKED, "in", said.thing), view._replace(asks="what")
            )
            empty = not inside.names
            return (
                inside.saying(empty == (said.value.implies == "no contents"))
                if inside.is_settled
                else inside
            )
        if finding.status == "unsettled" and said.value.word == ASKED and not said.value.kind:
            return self._places.at(p.At(said.thing, "in", ASKED), view) if view.among else finding
        return finding
