"""Scores the model on the held-out voices, stage by stage: `python -m training.evaluate`."""

from collections import Counter
from collections.abc import Iterator

import symtom
from symtom.errors import SymToMError
from symtom.trace import Trace
from training import ceiling, corpus

_COLUMNS = {
    "sentences read as marked": "sentences",
    "marks, plain form": "graded",
    "model, plain form": "graded",
    "marks, as typed": "graded",
    "model, as typed": "graded",
    "all questions": "asked",
    "silently wrong": "asked",
    "right but warned": "asked",
}


def _hits(story: corpus.Story) -> Iterator[tuple[str, bool]]:
    """Each pair of columns differs by one stage: reading the story, or reading the question."""
    gold, read = ceiling.gold_trace(story), symtom.read([line.text for line in story.lines])
    marked = Trace(*gold.as_read)
    for number in range(1, len(read) + 1):
        yield "sentences", True
        yield "sentences read as marked", read.read_as(number) == gold.read_as(number)
    for question in story.questions:
        try:
            answer = read.ask(question.text, choices=question.options)
            typed = marked.ask(question.text, choices=question.options)
        except SymToMError:
            continue
        right = ceiling.agrees(question, answer.answer)
        yield from (("asked", True), ("all questions", right))
        yield "silently wrong", bool(answer.answer) and not right and not answer.warnings
        yield "right but warned", bool(answer.answer) and right and bool(answer.warnings)
        if question.plain:
            yield from (("graded", True), ("model, as typed", right))
            yield "marks, as typed", ceiling.agrees(question, typed.answer)
            for name, trace in (("marks", gold), ("model", read)):
                said = ceiling.ask(trace, question).answer
                yield f"{name}, plain form", ceiling.agrees(question, said)


def _row(name: str, counts: Counter[str]) -> str:
    shares = (f"{100 * counts[column] / counts[of]:.1f}" for column, of in _COLUMNS.items())
    return f"| {name} | {counts['asked']} | {' | '.join(shares)} |"


if __name__ == "__main__":
    print(f"| Voice | Questions | {' | '.join(_COLUMNS)} |")
    total: Counter[str] = Counter()
    for path in sorted((corpus.HERE / "held_out").glob("*.txt")):
        hits = (name for story in corpus.load(path)[0] for name, hit in _hits(story) if hit)
        total += (own := Counter(hits))
        print(_row(path.stem, own), flush=True)
    print(_row("All", total))
