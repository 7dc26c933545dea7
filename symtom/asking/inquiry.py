"""A question and its rivals. An answer is warned where another likely reading would change it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from symtom.asking.answer import Answer
from symtom.asking.asker import Asker
from symtom.asking.cautions import cited
from symtom.asking.claims import claims
from symtom.asking.desk import Desk
from symtom.asking.hypotheses import is_statement
from symtom.caching import cached_property
from symtom.errors import SymToMError
from symtom.language.events import Aside, Event
from symtom.language.queries import Frame
from symtom.language.sentences import MOST_REPLAYS
from symtom.minds.percepts import Chain, Step
from symtom.phrasing import capitalised, the
from symtom.phrasing.notes import assumed
from symtom.phrasing.questions import asked_as
from symtom.phrasing.sentences import plain
from symtom.reading.turn_cues import cues_in

#: The replays for one question play about this many sentences in all, or the story twice.
_REPLAYED_SENTENCES = 1_500
#: What a turn may mean without a cue to coming or going, and with it.
_CUED = {
    "out": ("{} stays.", "{} leaves."),
    "gone": ("{} is still there.", "{} has gone."),
    **dict.fromkeys(("in", "here"), ("{} was there already.", "{} arrives only now.")),
}


class _Rival(NamedTuple):
    """The question under another reading: of a `sentence`, or (0) of itself or of the setting."""

    sentence: int
    doubt: str
    asker: Asker


class Inquiry:
    """Takes the arguments of an `Asker`."""

    def __init__(
        self,
        desk: Desk,
        text: str,
        choices: Sequence[str] = (),
        chain: Chain | None = None,
        corrected: str = "",
        most: int | None = None,
    ) -> None:
        self._desk, self._text, self._chain, self._most = desk, text, chain, most
        self._asker = Asker(desk, text, choices, chain, corrected, most)
        self.is_understood = self._asker.is_understood

    def _again(self, desk: Desk, line: str) -> Asker:
        return Asker(desk, self._text, self._asker.question.options, self._chain, line, self._most)

    def _replays(self) -> Iterator[_Rival]:
        sentences, done = self._desk.story.sentences, set[int]()
        left = max(2, min(MOST_REPLAYS, _REPLAYED_SENTENCES // max(len(sentences), 1)))
        for number in self._desk.cautions.replayable(self._asker.named):
            others = () if number in done else sentences[number - 1].runners_up
            if (left := left - len(others)) < 0:
                return
            done.add(number)
            with suppress(SymToMError):  # A reading that is past a limit leaves its doubt standing.
                yield from [self._replay(number, events) for events in others]

    def _replay(self, number: int, events: tuple[Event, ...]) -> _Rival:
        asker = self._again(self._desk.replayed(number, events), asked_as(self._asker.query))
        sentence = self._desk.story.sentences[number - 1]
        cues = cues_in(events)
        differing = [
            _CUED[cue.mark][cue in cues].format(the(cue.person))
            for cue in cues ^ cues_in(self._desk.as_read[0][number - 1].events)
        ]
        reading = " ".join(
            map(capitalised, differing) if differing else map(plain, events or [Aside()])
        )
        return _Rival(number, f"{cited(number, sentence)} may mean “{reading}”", asker)

    def _unassuming(self) -> Iterator[_Rival]:
        sentences = self._desk.story.sentences
        for one, desk in self._desk.otherwise_set if len(sentences) < _REPLAYED_SENTENCES else ():
            line = assumed(one, sentences[one.sentence - 1])
            doubt = f"What is assumed at sentence {one.sentence} may not be so: “{line}”"
            yield _Rival(0, doubt, self._again(desk, asked_as(self._asker.query)))

    @cached_property
    def _rivals(self) -> list[_Rival]:
        lines = self._asker.question.runners_up
        asked = (
            _Rival(0, f"The question may mean “{x}”", self._again(self._desk, x)) for x in lines
        )
        return [*asked, *self._replays(), *self._unassuming()] if self.is_understood else []

    def _warnings(self, answer: str, step: Step) -> Iterator[str]:
        warned = set[int]()
        for number, doubt, asker in self._rivals:
            other = asker.said(step) if number <= ceil(step) and number not in warned else answer
            if other != answer and (other or number):
                warned.add(number)
                then = (
                    f"The answer would then be “{other}”" if other else "There would be no answer"
                )
                yield f"{doubt} {then}."

    def _is_for_the_model(self, answer: Answer) -> bool:
        """On exact readings, the graph's silence is an answer. It picks among options that are
        statements by their words, which is sound only there too. The model knows nothing of
        earlier times or of what-ifs."""
        desk, query = self._desk, self._asker.query
        if answer.problem or not desk.has_model or any(isinstance(x, Frame) for x in query.terms()):
            return False
        if self._asker.question.unsaid or (self._asker.cites and desk.context.is_talk):
            return False
        if answer.answer is None and (not self.is_understood or not desk.is_exact):
            return True
        worded = any(is_statement(option, desk.context) for option in answer.options)
        return worded and (answer.answer is None or not desk.is_exact)

    def _by_model(self, answer: Answer, step: Step) -> Answer | None:
        from symtom.asking import embedded  # What the graph settles never loads the model.

        desk = self._desk
        weighed = claims(answer, self._asker.witnessed(step), desk.context)
        if not weighed:
            return None
        said, sure = embedded.chosen(weighed, answer.options, bool(answer.chain))
        if said in (None, answer.answer):
            return None
        doubts = [*self._asker.question.warnings]
        if answer.answer:
            if not sure:
                other = f"From the prompt, the embedded model would say “{said.rstrip('.')}”."
                return replace(answer, doubts=(other, *answer.doubts), alone=answer)
            doubts.append(f"The graph's facts are closer to “{answer.answer.rstrip('.')}”.")
        doubts += ["The model is not sure of this answer."] * (not sure)
        people = set(desk.mentions.named(answer.question)) & set(desk.story.people)
        if people and not answer.chain and not self.is_understood:
            doubts.append("The question was taken to be about the facts, and nobody's belief.")
        doubts += desk.cautions.bearing(ceil(step), answer.chain)
        return replace(
            answer,
            answer=said,
            edges=(),
            lines=weighed.lines,
            open_ended=True,
            doubts=tuple(doubts),
            caveat="",
            alone=answer,
        )

    def at(self, step: Step, with_model: bool = True) -> Answer:
        answer = self._asker.at(step, {rival.sentence for rival in self._rivals})
        if answer.answer is not None and (warnings := list(self._warnings(answer.answer, step))):
            answer = replace(answer, doubts=(*warnings, *answer.doubts))
        by_model = with_model and self._is_for_the_model(answer) and self._by_model(answer, step)
        return by_model or answer
