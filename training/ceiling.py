"""Runs the marks of some files through the engine, and lists the questions that it answers
otherwise than their writer did: `python -m training.ceiling FILE...`."""

import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from symtom.asking.answer import Answer
from symtom.bench.scoring import normalised
from symtom.errors import SymToMError
from symtom.lexicon import lemma
from symtom.reading.readers import read_auto
from symtom.trace import Trace
from training import corpus
from training.gold import gold_marks


def gold_trace(story: corpus.Story) -> Trace:
    reading = read_auto([line.text for line in story.lines], partial(gold_marks, story))
    return Trace(reading.sentences, reading.kinds, reader="plain")  # No model reads its questions.


def agrees(question: corpus.Question, said: str | None) -> bool:
    """An option must be the same. Other answers may differ in order, or by a describing word."""
    if said is None or not question.answers:
        return said is None and not question.answers
    if question.options:
        return said == question.answers[0]
    given = set(map(lemma, normalised(said)))
    return any(
        given == wanted or ("and" not in given | wanted and (given < wanted or wanted < given))
        for wanted in (set(map(lemma, normalised(answer))) for answer in question.answers)
    )


def ask(trace: Trace, question: corpus.Question) -> Answer:
    try:
        return trace.ask(question.plain, choices=question.options)
    except SymToMError as error:
        return Answer(question.plain, None, doubts=(str(error),))


def check(stories: Iterable[corpus.Story]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for story in stories:
        trace, graded = gold_trace(story), [one for one in story.questions if one.plain]
        answers = [(question, ask(trace, question)) for question in graded]
        missed = [pair for pair in answers if not agrees(pair[0], pair[1].answer)]
        counts.update(asked=len(story.questions), graded=len(graded), missed=len(missed))
        if missed:
            print(f"\n{story.source}")
            print(*(f"  {n}. {trace.read_as(n)}" for n in range(1, len(trace) + 1)), sep="\n")
        for question, answer in missed:
            print(
                f"  ? {question.plain} {list(question.options) or ''}",
                f"=> {' | '.join(question.answers) or 'null'}; the engine: {answer.answer},",
                f"asked as “{answer.asked_as}”" if answer.asked_as else answer.warnings[:1],
            )
    return counts


if __name__ == "__main__":
    n = check(story for name in sys.argv[1:] for story in corpus.load(Path(name))[0])
    print(
        f"\n{1 - n['missed'] / max(n['graded'], 1):.1%} of {n['graded']} questions agree;",
        f"{n['asked'] - n['graded']} more have no plain form.",
    )
