"""A summary as text, for the terminal."""

from collections.abc import Iterator

from symtom.bench.scoring import FAILURES
from symtom.bench.summary import ALL, Score, Summary, Tally

_MOST_ROWS = 60


def interval_text(tally: Tally) -> str:
    return "{:.1%} to {:.1%}".format(*tally.interval)


def cost_text(score: Score) -> str:
    tokens = f"{score.prompt_tokens:,} tokens in, {score.reply_tokens:,} out"
    return f"{score.calls:,} model calls, {tokens}, " * bool(score.calls) + f"{score.seconds:.1f} s"


def _table(score: Score) -> Iterator[str]:
    rows = [["", "n", "right", *FAILURES, "accuracy", "95% interval"]]
    groups = score.groups()
    for group, tally in groups[:_MOST_ROWS]:
        counts = [tally.labelled, tally["right"], *(tally[verdict] for verdict in FAILURES)]
        name = ": ".join(filter(None, group))[:50]
        rows.append(
            [name, *(f"{n:,}" for n in counts), f"{tally.accuracy:.1%}", interval_text(tally)]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows if groups else ():
        cells = (f.rjust(width) for f, width in zip(figures, widths[1:], strict=True))
        yield "  ".join(["", name.ljust(widths[0]), *cells])
    if groups[_MOST_ROWS:]:
        yield f"  Groups not shown: {len(groups) - _MOST_ROWS:,}."


def report(summary: Summary) -> Iterator[str]:
    for method, score in summary.scores.items():
        yield f"\n{method} ({cost_text(score)})"
        yield from _table(score)
        if unlabelled := score.tallies[ALL]["unlabelled"]:
            yield f"  Not scored, as they have no label: {unlabelled:,}."
        if score.first_error:
            yield f"  The first error: {score.first_error}"
    if summary.conflicting:
        yield f"\nQuestions that are repeated with another label: {summary.conflicting:,}."
