"""Answers one question at any step of a story."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from operator import itemgetter

from symtom.asking import lines, people, places
from symtom.asking.answer import Answer, Line
from symtom.asking.checking import whether
from symtom.asking.lookup import Finding, Lookup
from symtom.asking.mentions import Mentions, UnclearQuestionError
from symtom.asking.options import choose
from symtom.asking.question import Form, understand
from symtom.minds.mind import Belief
from symtom.minds.minds import Minds
from symtom.minds.percepts import Chain
from symtom.phrasing import the
from symtom.words import STATES

_MOST_WARNINGS = 5
_NO_ANSWER = "The graph cannot answer this; a language model may, from the prompt."


def _word_for(state: Belief, lookup: Lookup) -> str | None:
    return next((w for w in lookup.question.words if STATES.get(w) == state.fact.object), None)


def _open_ended(lookup: Lookup, step: int) -> Finding:
    """Options that are states of one thing can still be settled by the graph."""
    things = lookup.named("thing", "container", "surface")
    beliefs = lookup.mind.about(things[0], step) if things else []
    beliefs.sort(key=lambda belief: -belief.percept.time)
    for belief in beliefs if all(belief.fact.relation != "was" for belief in beliefs) else ():
        if belief.fact.relation == "is" and (said := _word_for(belief, lookup)):
            return Finding(said, lookup.restated(), things[0], (belief,))
    return lookup.open_finding(None, next(iter(things), None))


_SOLVERS: dict[Form, Callable[[Lookup, int], Finding]] = {
    "where": places.where,
    "room": places.where,
    "container": places.where,
    "contents": places.contents,
    "label": places.label,
    "who": people.who,
    "whether": whether,
    "open": _open_ended,
}


def cautions(minds: Minds) -> list[tuple[int, frozenset[str], str]]:
    """Each doubt: its sentence's number, the entities that it touches (none: all), its text."""
    found = []
    for number, sentence in enumerate(minds.sentences, 1):
        text = sentence.text if len(sentence.text) <= 70 else sentence.text[:67] + "..."
        name = f"Sentence {number} (“{text}”)"
        if sentence.status != "read":
            verdict = "was not understood" if sentence.status == "unread" else "is a guess"
            note = f": {sentence.note}" if sentence.note else ""
            found.append((number, frozenset(sentence.doubts), f"{name} {verdict}{note}."))
        for warning in minds.stage.warnings.get(number, ()):
            touched = frozenset(name for event in sentence.events for name in event.entities())
            found.append((number, touched, f"{name} cannot be as told: {warning}."))
    return found


class Asker:
    """A question, understood once and answered step by step."""

    def __init__(
        self,
        minds: Minds,
        mentions: Mentions,
        text: str,
        choices: Sequence[str] = (),
        chain: Chain | None = None,
    ) -> None:
        self._minds, self._text = minds, text
        self._lookup: Lookup | str
        try:
            self._lookup = Lookup(minds, mentions, understand(text, mentions, choices, chain))
        except UnclearQuestionError as error:
            self._lookup = str(error)
        self._cautions = cautions(minds)

    @cached_property
    def _witnessed(self) -> tuple[list[int], tuple[Line, ...]]:
        timed = lines.witnessed(self._minds, self._chain)
        return [step for step, _ in timed], tuple(line for _, line in timed)

    @cached_property
    def _unplaced(self) -> list[str]:
        """A warning for each person asked about who takes part in no event."""
        events = (event for sentence in self._minds.sentences for event in sentence.events)
        known = {name for event in events for name in event.entities()}
        unplaced = (person for person in self._chain if person not in known)
        return [f"No sentence was read as saying where {the(person)} is." for person in unplaced]

    @property
    def _chain(self) -> Chain:
        return self._lookup.question.chain if isinstance(self._lookup, Lookup) else ()

    def at(self, step: int) -> Answer:
        lookup = self._lookup
        if isinstance(lookup, str):
            return self._refuse(lookup, step)
        question = lookup.question
        try:
            finding = _SOLVERS[question.form](lookup, step)
        except UnclearQuestionError as error:
            if not question.options:
                return self._refuse(str(error), step)
            finding = lookup.open_finding(None)
        answer = choose(finding.answer, question.options)
        open_ended = finding.open_ended or answer is None
        if open_ended:
            steps, witnessed = self._witnessed
            shown = witnessed[: bisect_right(steps, step)]
        else:
            shown = lines.behind(self._minds, finding.edges[: finding.main])
        touched = {
            *question.chain,
            *question.entities,
            *(edge.fact.object for edge in finding.edges[:1]),
            *(b.fact.subject for b in lookup.world.ever_in(finding.subject or "", step)),
        }
        # Where a thing was before the sentence that the answer rests on no longer matters.
        current = finding.edges and not question.when and question.form != "contents"
        settled = finding.edges[0].sentence if current and not open_ended else 0
        doubts = (
            *question.warnings,
            *self._unplaced,
            *filter(None, [lookup.assumption, lookup.ignored(step)]),
            *self._warnings(step, None if open_ended else touched, settled),
        )
        return Answer(
            question=self._text,
            answer=answer,
            chain=question.chain,
            subject=finding.subject,
            edges=tuple(finding.edges),
            lines=shown,
            rewritten=finding.rewritten,
            options=question.options,
            open_ended=open_ended,
            doubts=doubts,
            caveat=finding.warning if answer else _NO_ANSWER,
        )

    def _refuse(self, problem: str, step: int) -> Answer:
        doubts = (problem, *self._warnings(step, None))
        return Answer(self._text, None, doubts=doubts, problem=problem)

    def _warnings(self, step: int, touched: set[str] | None, settled: int = 0) -> list[str]:
        told = self._cautions[: bisect_right(self._cautions, step, key=itemgetter(0))]
        people = set(self._chain)
        relevant = [
            (number, names, text)
            for number, names, text in told
            if touched is None or not names or names & (people if number < settled else touched)
        ]
        warnings = [text for _, _, text in relevant[:_MOST_WARNINGS]]
        if rest := relevant[_MOST_WARNINGS:]:
            numbers = ", ".join(str(number) for number, _, _ in rest[:30])
            warnings.append(
                f"There are doubts about sentences {numbers}{' and more' * (len(rest) > 30)} too."
            )
        return warnings
