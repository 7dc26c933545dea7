"""The NLI answerer: settles what the graph does not hold, from what the chain witnessed."""

from collections.abc import Callable, Sequence

from symtom.models.model import Judge, Verdict
from symtom.models.prediction import Case, Prediction


def infer(batch: Sequence[Case], load: Callable[[], Judge], whole: bool) -> list[Prediction]:
    return [_one(case, load, whole) for case in batch]


def _one(case: Case, load: Callable[[], Judge], whole: bool) -> Prediction:
    options = case.options
    if not case.answer.open_ended or len(options) < 2:
        return case.by_graph()
    lines = case.story if whole else [line.text for line in case.answer.lines]
    verdicts: list[Verdict] = load().judge([(" ".join(lines[-2:]), o) for o in options])
    best = max(range(len(options)), key=lambda at: verdicts[at].entailment)
    return Prediction(options[best], case.doubts, tuple(v.call for v in verdicts))
