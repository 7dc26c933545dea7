"""Answers one question at any step of a story."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from math import ceil

from symtom.asking import lines
from symtom.asking.answer import Answer, Line
from symtom.asking.desk import Desk
from symtom.asking.options import choose
from symtom.asking.supposing import supposed
from symtom.caching import cached_property
from symtom.evaluating.evaluator import Evaluator
from symtom.evaluating.findings import UNSETTLED, Finding, View
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH
from symtom.minds.edges import SEEMS, WHERE
from symtom.minds.minds import collapse
from symtom.minds.percepts import Chain, Step
from symtom.phrasing import capitalised, listing, the
from symtom.phrasing.questions import asked_as, factual
from symtom.reading.questions.context import UnclearQuestionError
from symtom.reading.questions.guessing import understand_or_guess
from symtom.reading.questions.reader import Question, understand
from symtom.values import known_value

_NO_ANSWER = "The story does not settle this; a language model may, from the prompt."
_NOT_IN_FULL = "The question was not understood in full. Reword it, or correct how it is asked."
_NO_WHAT_IF = "The story cannot be edited in the way that the question supposes."
_CAVEATS = {
    "state before": "The story does not say how it was before it was changed.",
    "several times": "That happens more than once, and the answer is not the same each time.",
}
_BY_SILENCE = "This rests on there being no such event, and one may have been missed in the prose."
_EMPTY = ("unknown", "nobody", "nothing", "nowhere")
_NONE = {"who": "nobody", "what": "nothing"}


class Asker:
    """A question, understood once and answered step by step.

    `corrected` is how the user says that it is to be understood. A `chain` asks that mind,
    whichever the question names. No more than `most` things are listed.
    """

    def __init__(
        self,
        desk: Desk,
        text: str,
        choices: Sequence[str] = (),
        chain: Chain | None = None,
        corrected: str = "",
        most: int | None = None,
    ) -> None:
        self._desk, self._text, self._problem = desk, text, ""
        try:
            read = understand if corrected or not desk.has_model else understand_or_guess
            self.question = read(corrected or text, desk.context, choices)
        except UnclearQuestionError as error:
            self.question, self._problem = Question(q.Query(p.Open(text))), str(error)
        query = self.question.query
        self.query = query if chain is None else query.but(that=q.put_to(query.that, chain))
        minds, self._core = q.viewpoint(self.query.that)
        self._chain = collapse(filter(desk.story.people.__contains__, minds))
        self.named = [n for n in dict.fromkeys(self.query.entities()) if n not in (ASKED, EACH)]
        edited = supposed(desk.story, self.query.that)
        self._story, self._is_possible = edited or desk.story, edited is not None
        self._evaluator = Evaluator(self._story, most)
        self._wording: tuple[str, str] | None = None

    @property
    def is_understood(self) -> bool:
        return self.question.in_full and not self._problem

    @cached_property
    def cites(self) -> bool:
        """Whether it asks after what some sentences say."""
        return isinstance(self._core, q.Told) or any(
            isinstance(x, q.Which) or (isinstance(x, q.Told) and self._desk.context.is_talk)
            for x in self.query.terms()
        )

    @cached_property
    def _witnessed(self) -> tuple[list[Step], tuple[Line, ...]]:
        timed = lines.witnessed(self._story, self._chain)
        return [step for step, _ in timed], tuple(line for _, line in timed)

    def witnessed(self, step: Step) -> tuple[Line, ...]:
        """All that its chain has lived through."""
        steps, lived = self._witnessed
        return lived[: bisect_right(steps, step)]

    def _worded(self) -> tuple[str, str]:
        """The *Asked as* line, and the question for the prompt."""
        question, core = self.question, self._core
        if not isinstance(core, p.Open) and not self.cites:
            return asked_as(self.query), factual(self.query) if self._chain or isinstance(
                self.query.that, p.At | p.Is
            ) else self._text
        said = question.words if self._chain else ""
        if self.cites and said.startswith(("what sentence", "that what sentence")):
            return asked_as(self.query), self._text
        rewritten = (
            "Which is true: {}?"
            if " or " in said
            else "Is it true that {}?"
            if question.yes_or_no
            else "{}?"
        )
        return asked_as(self.query) * question.in_full, capitalised(
            rewritten.format(said)
        ) if said else self._text

    def _find(self, step: Step) -> Finding:
        if not self._is_possible:
            return UNSETTLED
        finding = self._evaluator.answer(self.query, View((), self._story.time(step)))
        if not finding.by_absence:
            return finding
        things = [name for name in self.named if self._story.cast.get(name) != "person"]
        # The told events are complete only where no sentence could be saying it in other words.
        deeds = (part for part in self.query.terms() if isinstance(part, e.Do | e.Gesture))
        typed = all(deed.verb in self._desk.context.verbs for deed in deeds)
        loose = self._desk.cautions.loose(things or self.named, ceil(step), typed)
        return UNSETTLED if loose else finding

    def _said(self, finding: Finding, step: Step) -> str | None:
        asks, status = self.query.asks, finding.status
        if status == "unsettled" or (status == "blank" and not self._chain):
            return None
        if asks == "why":
            return self._desk.reasons.behind(finding, step) if status == "yes" else None
        if asks == "when":
            if self.query.among:
                return (
                    None
                    if finding.by_absence and not self._happened(step)
                    else self.question.options[status != "yes"]
                )
            numbers = (self._story.stage.beats[time].sentence for time in finding.deeds[-1:])
            return next((f"sentence {number}" for number in numbers), None)
        if status != "found":
            return "unknown" if status == "blank" else status
        if asks.startswith("how many"):
            return str(len(finding.names) + finding.more)
        if not finding.names:
            unfounded = asks == "what" and self.question.presupposes and not self.question.options
            return None if unfounded else _NONE.get(asks, "nowhere")
        if finding.more:
            return f"{', '.join(finding.names)} and {finding.more:,} more"
        names = sorted(finding.names, key=self._place_in_cast) if asks == "who" else finding.names
        return " at ".join(names) if asks == "value" else listing(names)

    def _place_in_cast(self, name: str) -> int:
        people = self._story.people
        return people.index(name) if name in people else len(people)

    def _happened(self, step: Step) -> bool:
        """Whether both things that a "before or after" speaks of did."""
        timed = next(part for part in self.query.terms() if isinstance(part, q.Timed))
        view = View((), self._story.time(step))
        return all(
            self._evaluator.evaluate(x, view).status == "yes" for x in (timed.that, timed.anchor)
        )

    def said(self, step: Step) -> str | None:
        """The bare answer."""
        if self._problem:
            return None
        finding = self._find(step)
        return choose(self._said(finding, step), self.question.options, finding.names)

    def at(self, step: Step, replayed: Collection[int] = ()) -> Answer:
        """The doubts about the `replayed` sentences are left to the caller."""
        question, cautions = self.question, self._desk.cautions
        if self._problem:
            doubts = (self._problem, *cautions.bearing(ceil(step), None))
            return Answer(self._text, None, doubts=doubts, problem=self._problem)
        finding = self._find(step)
        said = self._said(finding, step)
        answer = choose(said, question.options, finding.names)
        stating = isinstance(self._core, p.At | p.Is | p.Labelled | p.Topic | p.Wants)
        open_ended = (
            answer is None
            or (self.cites and self._desk.context.is_talk)
            or not (finding.edges or stating)
            or (finding.chain != self._chain and not finding.edges)
        )
        if open_ended:
            shown = self.witnessed(step)
        else:
            shown = lines.behind(self._story, finding.edges[: finding.main])
        slot = finding.slot
        self._wording = self._wording or self._worded()
        caveat = (
            ""
            if question.unsaid
            else _NOT_IN_FULL
            if not question.in_full
            else _NO_ANSWER
            if self._is_possible
            else _NO_WHAT_IF
        )
        return Answer(
            question=self._text,
            answer=answer,
            chain=self._chain,
            subject=slot[0]
            if slot
            else next((n for n in self.named if n not in self._story.people), None),
            edges=tuple(finding.edges),
            lines=shown,
            asked_as=self._wording[0],
            rewritten=self._wording[1],
            options=question.options,
            open_ended=open_ended,
            doubts=(
                *question.warnings,
                *(
                    self._doubts(finding, step, open_ended, replayed if answer else ())
                    or [_BY_SILENCE] * (said in _EMPTY and self._rests_on_silence(finding))
                ),
            ),
            caveat=_CAVEATS.get(finding.caveat, "") if answer else caveat,
            query=self.query,
            words=question.words * question.yes_or_no,
            slot=slot,
            deeds=finding.deeds,
        )

    def _rests_on_silence(self, finding: Finding) -> bool:
        return not (self._desk.is_exact or self.cites or finding.edges or finding.deeds)

    def _doubts(
        self, finding: Finding, step: Step, open_ended: bool, replayed: Collection[int]
    ) -> list[str]:
        cautions, slot = self._desk.cautions, finding.slot
        unplaced = filter(self._desk.unplaced.__contains__, self._chain) if self._chain else ()
        doubts = [f"No sentence was read as saying where {the(person)} is." for person in unplaced]
        if cautions.are_none:
            return doubts
        if self.cites and self._desk.context.is_talk:  # Only who was there could change it.
            return cautions.bearing(ceil(step), self._story.people, replayed=replayed)
        touched = {*self.named, *(edge.fact.object for edge in finding.edges[:1])}
        if slot and slot[1] == SEEMS:
            touched |= self._ever_inside
        # Where a thing was before the sentence that the answer rests on no longer matters.
        framed = any(isinstance(part, q.Frame) for part in self.query.terms())
        current = finding.edges and not framed and slot and slot[1] != SEEMS and not open_ended
        since = finding.edges[0].sentence if current else 0
        doubts += cautions.bearing(
            ceil(step), None if open_ended else touched, self._chain, since, replayed
        )
        if isinstance(self._core, p.Topic) and not slot and finding.edges and not doubts:
            number = cautions.loose([self._core.thing], ceil(step))
            doubts += [f"Sentence {number} may say more of this than was read."] * bool(number)
        if (
            slot
            and slot[1] not in (WHERE, SEEMS)
            and not isinstance(self._core, p.Topic | q.Told | p.Labelled | e.Did)
        ):
            value = getattr(self._core, "value", None)
            # The prose model knows of places and listed states, and may have dropped anything else.
            if not (value and value.opposite) and (number := self._saying_more(finding, step)):
                doubts += [f"Sentence {number} may say more of this than was read."] * (not doubts)
        return doubts

    def _saying_more(self, finding: Finding, step: Step) -> int | None:
        """A sentence that could give the subject a value which the graph lacks."""
        cautions, subject = self._desk.cautions, (finding.slot or ())[:1]
        if not (number := cautions.loose(subject, ceil(step))) or not finding.edges:
            return number
        held = finding.edges[0]
        sentence = self._story.sentences[held.sentence - 1]
        passed_over = set(self._chain) & set(self._story.script.passing.get(held.sentence, ()))
        if passed_over and not sentence.is_exact:
            return held.sentence  # It names them, but was not read as telling of them.
        value = known_value(held.fact.object)
        if value and (unread := cautions.unread_value(value.kind, ceil(step))):
            return unread
        number = cautions.loose(subject, ceil(step), typed=True)
        return number if number and number >= held.sentence else None

    @cached_property
    def _ever_inside(self) -> set[str]:
        traffic, doubted = self._story.minds[()].traffic, self._desk.cautions.touched
        return {
            b.fact.subject
            for n in self.named
            for _, b in traffic.get(n, ())
            if b.fact.subject in doubted
        }
