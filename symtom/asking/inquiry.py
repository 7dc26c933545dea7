"""A question and its rivals. An answer is warned where another likely reading would change it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

from symtom.asking.answer import Answer
from symtom.asking.asker import Asker
from symtom.asking.cautions import cited
from symtom.asking.desk import MOST_REPLAYS, Desk
from symtom.language.events import Aside
from symtom.minds.percepts import Chain, Step
from symtom.phrasing.questions import asked_as
from symtom.phrasing.sentences import plain

#: The replays for one question play about this many sentences in all, or the story twice.
_REPLAYED_SENTENCES = 1_500
#: The model's reading of a question is warned if it is less likely than this.
_SURE = 0.6


class _Rival(NamedTuple):
    """The question under another reading: of a `sentence`, or (0) of the question itself."""

    sentence: int
    reading: str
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
            for events in others:
                reading = " ".join(map(plain, events or [Aside()]))
                desk = self._desk.replayed(number, events)
                yield _Rival(number, reading, self._again(desk, asked_as(self._asker.query)))

    @cached_property
    def _rivals(self) -> list[_Rival]:
        lines = self._asker.question.runners_up
        asked = (_Rival(0, line, self._again(self._desk, line)) for line in lines)
        return [*asked, *self._replays()] if self.is_understood else []

    def _warnings(self, answer: str, step: Step) -> Iterator[str]:
        if self._asker.question.likelihood < _SURE:
            yield "How the question was understood is a guess; check its “Asked as” line."
        warned = set()
        for number, reading, asker in self._rivals:
            other = asker.said(step) if number <= ceil(step) and number not in warned else None
            if other not in (None, answer):
                warned.add(number)
                sentences = self._desk.story.sentences
                what = cited(number, sentences[number - 1]) if number else "The question"
                yield f"{what} may mean “{reading}” The answer would then be “{other}”."

    def at(self, step: Step) -> Answer:
        answer = self._asker.at(step, {rival.sentence for rival in self._rivals})
        if answer.answer is None or not (warnings := list(self._warnings(answer.answer, step))):
            return answer
        return replace(answer, doubts=(*warnings, *answer.doubts))
