"""Asking about another time: at first, previously, ever, and before or after something."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from operator import itemgetter

from symtom.assuming.story import Story
from symtom.evaluating.deeds import Deeds
from symtom.evaluating.findings import UNSETTLED, Evaluate, Finding, View
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.minds.edges import WHERE
from symtom.minds.minds import collapse

_ORDINALS = {"first": 0, "second": 1, "third": 2}


class _Series:
    """A proposition's findings through the story, worked out as far as is asked for."""

    def __init__(self, turns: list[float], evaluate: Callable[[float], Finding]) -> None:
        self._turns, self._evaluate, self._done = turns, evaluate, 0
        #: Each change of finding; and those of them that have something to say.
        self.changes: list[tuple[float, Finding]] = []
        self.telling: list[tuple[float, Finding]] = []
        self.affirmed: list[tuple[float, Finding]] = []

    def extend(self, time: float, enough: Callable[[], bool] = bool) -> None:
        while self._done < len(self._turns) and self._turns[self._done] <= time and not enough():
            turn = self._turns[self._done]
            finding, self._done = self._evaluate(turn), self._done + 1
            if not self.changes or not self.changes[-1][1].agrees(finding):
                self.changes.append((turn, finding))
                if finding.names or finding.status in ("yes", "no"):
                    self.telling.append((turn, finding))
                if finding.names or finding.status == "yes":
                    self.affirmed.append((turn, finding))


def _back_from(
    entries: list[tuple[float, Finding]], time: float
) -> Iterator[tuple[float, Finding]]:
    return (entries[at] for at in reversed(range(bisect_right(entries, time, key=itemgetter(0)))))


def _is_blame(that: p.Proposition) -> bool:
    """Who someone thinks did a thing, which is a belief that can change."""
    chain, core = q.viewpoint(that)
    deed = core.deed if chain and isinstance(core, e.Did) else None
    return isinstance(deed, e.Do) and deed.who == (ASKED,)


class Times:
    def __init__(self, story: Story, deeds: Deeds, evaluate: Evaluate) -> None:
        self._story, self._deeds, self._evaluate = story, deeds, evaluate
        self._series: dict[tuple[p.Proposition, View], _Series] = {}

    def _turns(self, that: p.Proposition, view: View) -> list[float]:
        """The times at which anything that a proposition could rest on changes."""
        story, chain = self._story, collapse((*view.chain, *q.viewpoint(that)[0]))
        if not isinstance(q.viewpoint(that)[1], p.At | p.Is | p.Labelled):
            return list(range(len(story.stage.beats)))
        named = set(that.entities()) - set(chain) or set(chain)
        named |= {b.fact.object for name in named for b in story.minds[()].ever((name, WHERE))}
        named |= set(q.viewpoint(that)[1].entities())
        beliefs = (b for depth in range(len(chain) + 1) for b in story.minds[chain[:depth]].beliefs)
        touching = [b for b in beliefs if b.fact.subject in named or b.fact.object in named]
        times = {b.start for b in touching} | {b.ended_by.time for b in touching if b.ended_by}
        # A state that is changed was the other way just before.
        return sorted(times | {time - 0.5 for time in times})

    def _of(self, that: p.Proposition, view: View) -> _Series:
        key = (that, view._replace(time=0))
        if key not in self._series:
            turns = self._turns(that, view)
            self._series[key] = _Series(
                turns, lambda t: self._evaluate(that, view._replace(time=t))
            )
        return self._series[key]

    def _is_passing(self, finding: Finding, view: View) -> bool:
        """Being in someone's hand, or merely about, is not where a thing "was"."""
        if view.asks not in ("where", "container") or not finding.edges:
            return False
        first = finding.edges[0]
        kind = self._story.cast.get(first.fact.object)
        noted = view.asks == "where" and (first.stated or vars(first.percept.event).get("source"))
        return kind == "person" or (kind == "place" and not noted)

    def in_turn(self, said: q.InTurn, view: View) -> Finding:
        that, order = said.that, said.order
        if q.is_about_deeds(that) and not (order in ("first", "previous") and _is_blame(that)):
            return self._evaluate(that, view._replace(order=order))
        series, now = self._of(that, view), self._evaluate(that, view)
        if order in _ORDINALS:
            return self._nth(series, that, view, _ORDINALS[order]) or now
        series.extend(view.time)
        if order == "ever" and q.is_open(that):
            names = [n for time, f in series.affirmed if time <= view.time for n in f.names]
            if view.asks == "how many places":
                names = [name for name in names if self._story.cast.get(name) != "person"]
            return Finding("found", tuple(dict.fromkeys(names))) if names else now
        earlier = (finding for _, finding in _back_from(series.affirmed, view.time))
        if order == "ever" or (order == "previous" and not q.is_open(that)):
            return next(earlier, now)
        if order == "last":
            held_by_nobody = view.asks == "who" and not now.names
            return now if now.is_settled and not held_by_nobody else next(earlier, now)
        before = (f for f in earlier if not f.agrees(now) and not self._is_passing(f, view))
        return next(before, now if not now.is_settled else UNSETTLED)

    def _nth(self, series: _Series, that: p.Proposition, view: View, place: int) -> Finding | None:
        # "Was it in the jar at first?" goes by where it first was, and not by a "no" before that.
        core = q.viewpoint(that)[1]

        def counted() -> list[Finding]:
            told = [f for time, f in series.telling[: place + 8] if time <= view.time]
            if isinstance(core, p.At) and not q.is_open(that):
                told = [f for f in told if f.edges and f.edges[0].fact.relation != "with"] or told
            return [f for f in told if not self._is_passing(f, view)] or told

        series.extend(view.time, lambda: len(series.telling) >= place + 8)
        told = counted()
        return told[place] if place < len(told) else UNSETTLED if told else None

    def _spans(self, anchor: p.Proposition, time: float) -> list[tuple[float, float]]:
        """The first and the last time that something happened or held, as (start, end)."""
        if isinstance(anchor, q.InTurn) and isinstance(anchor.that, e.Did):
            times = self._deeds.nth(anchor.that.deed, anchor.order, time)
            return [(at, at) for at in times]
        if isinstance(anchor, e.Did):
            deeds = self._deeds.matches(anchor.deed, ())
            if not deeds and isinstance(anchor.deed, e.Leave):  # The story only has them away.
                deeds = self._deeds.matches(e.Absent(anchor.deed.who), ())
            end = bisect_right(deeds, time, key=itemgetter(0))
            return [(deed.time, deed.time) for deed in (deeds[0], deeds[end - 1])] if end else []
        if isinstance(anchor, q.Told):
            times = [t for n in anchor.sentences for t in self._story.times(n) if t <= time]
            return [(min(times), max(times))] if times else []
        series = self._of(anchor, View((), time))
        series.extend(time)
        if not (last := next(_back_from(series.affirmed, time), None)):
            return []

        def span(start: float) -> tuple[float, float]:
            at = bisect_right(series.changes, start, key=itemgetter(0))
            return start, min(
                time, series.changes[at][0] - 0.5 if at < len(series.changes) else time
            )

        return [span(series.affirmed[0][0]), span(last[0])]

    def timed(self, said: q.Timed, view: View) -> Finding:
        spans, of_deeds = self._spans(said.anchor, view.time), q.is_about_deeds(said.that)
        if not spans:
            false_premise = of_deeds and not q.is_open(said.that)
            return Finding("no", by_absence=True) if false_premise else UNSETTLED
        if said.relation == "when" and isinstance(said.anchor, p.Is):
            spans = [(start, start) for start, _ in spans]  # "When it was locked" is the locking.
        if said.relation == "when" and of_deeds and isinstance(said.anchor, q.Told):
            spans = [(start - 0.5, end) for start, end in spans]  # Its first deed is part of it.
        # What someone did "when he came back" is what he did next.
        came = isinstance(said.anchor, e.Did) and isinstance(said.anchor.deed, e.Arrival)
        own = isinstance(said.that, e.Did) and not isinstance(said.that.deed, e.Arrival)
        relation = "after" if said.relation == "when" and came and own else said.relation
        findings = [
            self._evaluate(said.that, _narrowed(view, relation, span, of_deeds))
            for span in dict.fromkeys(spans)
        ]
        # "Before Bo moved it" means before he first did; "to the bag" singles out one move.
        particular = isinstance(said.anchor, e.Did) and vars(said.anchor.deed).get("goal")
        best = findings[0 if said.relation == "before" and not particular else -1]
        best = best if best.is_settled else next((f for f in findings if f.is_settled), best)
        differ = any(f.is_settled and not f.agrees(best) for f in findings)
        return best._replace(caveat="several times") if differ else best


def _narrowed(view: View, relation: q.Relative, span: tuple[float, float], of_deeds: bool) -> View:
    start, end = span
    if relation == "before":
        return view._replace(time=start - 0.5, resting=True)
    if relation == "after":
        return (
            view._replace(since=start + 0.5)
            if of_deeds
            else view._replace(time=end + 0.5 * bool(end > start or end % 1))
        )
    since = start + 0.5 * (of_deeds and end > start)  # Leaving is not done while one is out.
    return view._replace(since=since, time=end if end > start or not of_deeds else start)
