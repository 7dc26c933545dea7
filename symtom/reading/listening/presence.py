"""Decides, for each stretch in which someone is silent, whether the words around it show them away.

The model scores each turn for signs of going and of coming. Either sign may be enough, and two
faint ones bear each other out.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from symtom.language import events as e
from symtom.language.sentences import Sentence
from symtom.reading.listening.passages import Heard, Passages
from symtom.reading.turn_cues import Cue, cues_of, spoken, with_cues
from symtom.words import TITLES, key

#: The signs of an absence must add up to this, and those within the margin of it leave a doubt.
_ENOUGH, _MARGIN = 0.55, 0.25
#: What a sign counts for that the grammar or the reader has found; and a greeting in
#: someone's first turn, or a farewell in their last.
_FOUND, _AT_AN_END = 0.35, 0.6
#: Someone who is silent for no more turns than this has been away only if their return shows it.
_BRIEF = 1
#: Where directions say who comes and goes, people's own words count for this much.
_DIRECTED = 0.6
#: Someone else's words are a sign from this likelihood.
_FAINT = 0.2


class _Sign(NamedTuple):
    likelihood: float
    sentence: int
    cue: Cue


@dataclass
class _Silence:
    """Between two sentences in which a person takes part, by index; or an end of the story."""

    person: str
    start: int
    end: int
    #: How many turns it lasts.
    turns: int
    going: _Sign | None = None
    coming: _Sign | None = None

    @property
    def evidence(self) -> float:
        return sum(sign.likelihood for sign in (self.going, self.coming) if sign)

    @property
    def weight(self) -> float:
        if self.coming and self.turns <= _BRIEF:
            return min(self.evidence, 2 * self.coming.likelihood)
        return self.evidence


def _moves(sentence: Sentence, person: str, kind: type[e.Event]) -> bool:
    return any(isinstance(event, kind) and person in event.who for event in sentence.events)


class _Talk:
    def __init__(self, sentences: Sequence[Sentence], heard: Mapping[int, Heard]) -> None:
        self._sentences, self._heard = sentences, heard
        self.turns = {at: said for at, one in enumerate(sentences) if (said := spoken(one))}
        self._parts: dict[str, list[int]] = defaultdict(list)
        self._weight = 1.0
        for at, sentence in enumerate(sentences):
            moves = [x for x in sentence.events if isinstance(x, e.Arrival | e.Departure)]
            self._weight = _DIRECTED if any(isinstance(x, e.Leave) for x in moves) else self._weight
            for person in {who for x in (*moves, self.turns.get(at)) if x for who in x.who}:
                self._parts[person].append(at)

    def _sign(self, at: int, mark: str, person: str) -> _Sign:
        cue = Cue(mark, person)
        share = 1 / (1 + math.exp(-self._heard[at + 1].odds[mark]))
        parts = self._parts.get(person, [-1])
        at_an_end = (mark, at) in (("in", parts[0]), ("out", parts[-1]))
        found = (_AT_AN_END if at_an_end else _FOUND) * (cue in cues_of(self._sentences[at]))
        return _Sign(self._weight * share + found, at, cue)

    def silences(self) -> Iterator[_Silence]:
        """Those of which no direction says when they begin."""
        for person, parts in self._parts.items():
            for start, end in pairwise([-1, *parts, len(self._sentences)]):
                before, after = self._sentences[start : start + 1], self._sentences[end : end + 1]
                left = any(_moves(one, person, e.Departure) for one in (*before, *after))
                enters = any(_moves(one, person, e.Arrival) for one in after)
                if left or (start < 0 and enters) or (after and end - start < 2 + (start < 0)):
                    continue
                silence = _Silence(
                    person, start, end, sum(at in self.turns for at in range(start + 1, end))
                )
                if start in self.turns:
                    silence.going = self._sign(start, "out", person)
                if end in self.turns and not enters:
                    silence.coming = self._sign(end, "in", person)
                elif enters and silence.going:
                    silence.going = silence.going._replace(likelihood=1.0)
                yield silence

    def credit_others(self, silences: Sequence[_Silence]) -> None:
        """Put each "and he's gone" or "here she is" down to whoever it likeliest means."""
        during: dict[int, list[_Silence]] = defaultdict(list)
        signs = {
            (at, mark)
            for at in self.turns
            for mark in ("gone", "here")
            if self._sign(at, mark, "").likelihood > _FAINT
        }
        for silence in silences:
            for at in range(silence.start + 1, silence.end):
                during[at] += [silence] * ((at, "gone") in signs or (at, "here") in signs)
        for at, mark in sorted(signs):
            said = set(key(self._sentences[at].text)) - TITLES

            def fit(one: _Silence, at: int = at, mark: str = mark, said: set[str] = said) -> float:
                apart = at - one.start if mark == "gone" else one.end - at
                return (
                    one.evidence
                    + 1.5 * (not said.isdisjoint(key(one.person)))
                    - 0.1 * min(apart, 6)
                )

            meant = max(during[at], key=fit, default=None)
            named = meant and not said.isdisjoint(key(meant.person))
            # To welcome someone back, they must have been away.
            if not meant or (
                mark == "here" and meant.evidence < _FAINT and not (named and meant.start < 0)
            ):
                continue
            sign = self._sign(at, mark, meant.person)
            if mark == "gone" and meant.start >= 0:
                if not meant.going or meant.going.likelihood < min(sign.likelihood, 0.5):
                    meant.going = sign
            elif mark == "here" and (sign.likelihood > 0.5 or not meant.coming):
                surest = max(sign, meant.coming or sign).likelihood
                if not meant.coming or meant.coming.cue.mark == "in":
                    meant.coming = sign._replace(likelihood=surest)


def with_presence(
    sentences: Sequence[Sentence], progress: Callable[[float], object] | None
) -> list[Sentence]:
    """The sentences, with a cue on each turn at which someone goes or comes. A close call is a
    guess, whose runner-up is the other call."""
    talk = _Talk(sentences, Passages([one.text for one in sentences]).heard(progress=progress))
    silences = list(talk.silences())
    talk.credit_others(silences)
    cues: dict[int, set[Cue]] = defaultdict(set)
    doubted: dict[int, list[_Sign]] = defaultdict(list)
    for silence in silences:
        signs = [sign for sign in (silence.going, silence.coming) if sign]
        for sign in signs if silence.weight > _ENOUGH else ():
            cues[sign.sentence].add(sign.cue)
        if signs and abs(silence.weight - _ENOUGH) < _MARGIN:
            doubted[signs[0].sentence].append(signs[0])
    read = list(sentences)
    for at in talk.turns:
        events = with_cues(read[at].events, cues[at])
        others = tuple(with_cues(events, cues[at] ^ {sign.cue}) for sign in doubted[at])
        read[at] = replace(read[at], events=events)
        if others:
            people = tuple(sign.cue.person for sign in doubted[at])
            read[at] = replace(
                read[at],
                status="guess",
                confidence=0.5,
                runners_up=others,
                doubts=people,
                note="it may or may not show a coming or going",
            )
    return read
