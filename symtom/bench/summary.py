"""Counts results by method and by group of questions, as they come."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from symtom.bench.results import Result
from symtom.bench.scoring import Verdict

#: What questions are grouped by, in the order of a report.
GROUPINGS = ("all", "file", "type", "order", "belief", "tag")
ALL = ("all", "")

Group = tuple[str, str]

_Z = NormalDist().inv_cdf(0.975)


class Tally(Counter[Verdict]):
    """Verdicts, counted. No answer and an error count against accuracy, though shown apart."""

    @property
    def labelled(self) -> int:
        return self.total() - self["unlabelled"]

    @property
    def accuracy(self) -> float:
        return self["right"] / self.labelled

    @property
    def interval(self) -> tuple[float, float]:
        """The Wilson 95% interval of the accuracy.

        >>> [round(bound, 4) for bound in Tally(right=81, wrong=182).interval]
        [0.2553, 0.3662]
        """
        n, share = self.labelled, self.accuracy
        centre, scale = share + _Z**2 / (2 * n), 1 + _Z**2 / n
        spread = _Z * sqrt(share * (1 - share) / n + _Z**2 / (4 * n**2))
        return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


@dataclass
class Score:
    """One method's tallies, what it cost, and why it failed."""

    tallies: dict[Group, Tally] = field(default_factory=lambda: defaultdict(Tally))
    calls: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0
    first_error: str = ""

    def groups(self) -> list[tuple[Group, Tally]]:
        """The labelled groups, in order. A lone file says no more than "all" does."""
        files = sum(grouping == "file" for grouping, _ in self.tallies)
        shown = [(g, t) for g, t in self.tallies.items() if g[0] != "file" or files > 1]
        ordered = sorted(shown, key=lambda pair: (GROUPINGS.index(pair[0][0]), pair[0][1]))
        return [(group, tally) for group, tally in ordered if tally.labelled]


def groups_of(result: Result) -> Iterator[Group]:
    """Where the data set gives no order, it is the length of the question's chain."""
    yield ALL
    yield "file", result.file
    chain = None if result.chain is None else len(result.chain)
    order = chain if result.order is None else result.order
    for grouping, value in {"type": result.type, "order": order, "belief": result.belief}.items():
        if value is not None:
            yield grouping, str(value)
    yield from (("tag", tag) for tag in dict.fromkeys(result.tags))


class Summary:
    """Each method's score, the graph's first."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self.scores: dict[str, Score] = defaultdict(Score)
        self.questions = self.conflicting = 0
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        self.questions += 1
        self.conflicting += bool(result.conflicts)
        groups = list(groups_of(result))
        for method, outcome in result.outcomes.items():
            score = self.scores[method]
            for group in groups:
                score.tallies[group][outcome.verdict] += 1
            score.seconds += outcome.seconds
            score.first_error = score.first_error or outcome.error
            for call in () if outcome.reused else outcome.calls:
                score.calls += 1
                score.prompt_tokens += call.prompt_tokens or 0
                score.reply_tokens += call.reply_tokens or 0
