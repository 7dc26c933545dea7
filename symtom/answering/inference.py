"""The NLI answerer: settles what the graph does not hold, from what the chain witnessed.

Each witnessed sentence is the premise for each claim. The latest sentence that tells the claims
apart decides, since later news overrides earlier.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from symtom.answering import hypotheses
from symtom.answering.prediction import Case, Prediction
from symtom.asking.lines import witnessed
from symtom.asking.options import choose
from symtom.language.queries import Told
from symtom.models.model import Judge, Reply, Verdict
from symtom.words import lemmas

#: The lead in support, which runs from -1 to 1, at which one sentence decides.
_DECISIVE = 0.5
#: How far back the search goes, in sentences that share a word with the claims.
_MOST_PREMISES = 40


@dataclass
class _Inquiry:
    """A question on its way back through the premises. With one claim, it is a yes or no."""

    case: Case
    claims: list[str]
    premises: list[str]
    calls: list[Reply] = field(default_factory=list)
    #: For each premise tried, the support for each answer.
    support: list[list[float]] = field(default_factory=list)

    def weigh(self, verdicts: Sequence[Verdict]) -> None:
        self.calls += (verdict.call for verdict in verdicts)
        scores = [verdict.entailment - verdict.contradiction for verdict in verdicts]
        self.support.append(scores if len(scores) > 1 else [scores[0], 0.0])

    @property
    def error(self) -> str:
        return next((call.error for call in self.calls if call.error), "")

    @property
    def decided(self) -> bool:
        return bool(self.support) and _lead(self.support[-1]) >= _DECISIVE

    def prediction(self) -> Prediction:
        case, calls = self.case, tuple(self.calls)
        if self.error:
            return Prediction(None, (), calls, self.error)
        if len(self.claims) == 1:
            # With no belief, "Does she believe it?" is no; of the world, there is no telling.
            yes = self.decided and self.support[-1][0] > 0
            found = choose("yes" if yes else "no", case.options)
            if self.decided or case.answer.chain:
                return Prediction(found, case.doubts, calls)
            return Prediction(None, (*case.doubts, "No sentence settles this."), calls)
        if not self.support:
            return Prediction(None, (*case.doubts, "Nothing witnessed bears on the options."))
        weak = () if self.decided else ("No sentence clearly favours one of the options.",)
        return Prediction(case.options[self._choice()], (*case.doubts, *weak), calls)

    def _choice(self) -> int:
        deciding = self.support[-1] if self.decided else max(self.support, key=_lead)
        held = deciding.index(max(deciding))
        # "Swaps the oat milk for almond milk" entails both; its news is the one not held before.
        for later in self.support[:-1] if self.decided else ():
            rival = max((at for at in range(len(later)) if at != held), key=later.__getitem__)
            if min(later[held], later[rival]) >= _DECISIVE:
                return rival
        return held


def _lead(scores: Sequence[float]) -> float:
    first, second, *_ = sorted(scores, reverse=True)
    return first - second


def infer(batch: Sequence[Case], load: Callable[[], Judge], whole: bool) -> list[Prediction]:
    """NLI's answers, and the graph's where that is sure. The model is loaded only if needed."""
    inquiries = [_inquiry(case, whole) for case in batch]
    waiting = [inquiry for inquiry in inquiries if inquiry and inquiry.premises]
    while waiting:
        pairs = [(i.premises[-1 - len(i.support)], claim) for i in waiting for claim in i.claims]
        distinct = list(dict.fromkeys(pairs))
        verdicts = dict(zip(distinct, load().judge(distinct), strict=True))
        ordered = (verdicts[pair] for pair in pairs)
        for inquiry in waiting:
            inquiry.weigh([next(ordered) for _ in inquiry.claims])
        waiting = [
            i for i in waiting if not i.decided and not i.error and len(i.support) < len(i.premises)
        ]
    return [i.prediction() if i else c.by_graph() for c, i in zip(batch, inquiries, strict=True)]


def _inquiry(case: Case, whole: bool) -> _Inquiry | None:
    if case.answer.problem or _graph_is_sure(case):
        return None
    context = case.trace.desk.context
    if hypotheses.are_yes_or_no(case.options):
        stated = list(filter(None, [hypotheses.for_yes(case.answer)]))
    else:
        stated = hypotheses.for_options(case.answer, case.options, context)
    if not stated:
        return None
    step = case.trace.step(case.step)
    lived = witnessed(case.trace.story, case.answer.chain)
    premises = case.story if whole else [line.text for since, line in lived if since <= step]
    # NLI finds contradictions between unrelated sentences, so those are not put to it.
    topic = lemmas(" ".join(stated)) - lemmas(" ".join(case.answer.chain))
    related = [premise for premise in premises if topic & lemmas(premise)]
    return _Inquiry(case, stated, related[-_MOST_PREMISES:])


def _graph_is_sure(case: Case) -> bool:
    """The graph picks among statements by their words, which is sound only on exact readings."""
    answer = case.answer
    if answer.answer is None or (answer.open_ended and answer.caveat):
        return False
    if all(sentence.is_exact for sentence in case.trace.sentences):
        return True
    guessed = answer.query and any(isinstance(part, Told) for part in answer.query.terms())
    context = case.trace.desk.context
    return not guessed and not any(hypotheses.is_statement(one, context) for one in case.options)
