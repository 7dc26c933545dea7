"""What changed between two runs, and between the two prompts of a model."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from symtom.bench.results import Result
from symtom.bench.settings import Method
from symtom.bench.summary import Group, Summary

Change = Literal["fixed", "broke", "same"]


class Pair(NamedTuple):
    """One question's results in two runs."""

    before: Result
    after: Result

    def change(self, method: str) -> Change:
        was, now = (result.outcome(method).verdict == "right" for result in self)
        return "same" if was == now else "fixed" if now else "broke"


def pairs(before: Iterable[Result], after: Iterable[Result]) -> list[Pair]:
    """The results with the same id, question and label. The story may have been reworded."""

    def identity(result: Result) -> tuple[str, str, str | None]:
        return str(result.id), result.question, result.answer

    earlier = {identity(result): result for result in before}
    return [Pair(old, new) for new in after if (old := earlier.get(identity(new)))]


class Point(NamedTuple):
    """A model's accuracy on a group of questions, alone and with SymbolicToM."""

    model: str
    group: Group
    questions: int
    alone: float
    helped: float


def points(summary: Summary, models: Iterable[str], grouping: str) -> Iterator[Point]:
    """The paper's scatter plot: a point for each model and group."""
    for model in models:
        whole = summary.scores.get(str(Method(model, "whole story")))
        filtered = summary.scores.get(str(Method(model, "filtered")))
        for group, alone in whole.groups() if whole else ():
            helped = filtered.tallies.get(group) if filtered else None
            if group[0] == grouping and helped and helped.labelled:
                yield Point(model, group, alone.labelled, alone.accuracy, helped.accuracy)
