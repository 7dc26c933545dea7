"""A worker's job: read some stories and answer their questions. No label ever gets here."""

from collections.abc import Mapping, Sequence
from math import ceil
from time import perf_counter
from typing import Any, NamedTuple

from symtom.answering.answerers import predict
from symtom.answering.prediction import Case
from symtom.asking.answer import Answer
from symtom.bench.items import Query
from symtom.bench.results import GRAPH, Attempt, Outcome
from symtom.bench.settings import Settings
from symtom.collector import sweep
from symtom.errors import SymToMError
from symtom.models import load_model
from symtom.models.model import Model, one_line
from symtom.story import read
from symtom.trace import Trace


class Task(NamedTuple):
    """A story, how to read it, and all its questions."""

    story: str
    rules: str
    corrections: Mapping[int, str]
    without: Sequence[int]
    queries: Sequence[Query]


def deciding_step(trace: Trace, answer: Answer) -> int:
    """Where the answer's edge came in; failing that the first sentence in doubt, or the end."""
    if answer.edges:
        return ceil(answer.edges[0].since)
    doubted = (n for n, sentence in enumerate(trace.sentences, 1) if sentence.status != "read")
    return next(doubted, len(trace)) if answer.warnings else len(trace)


def _failed(error: Exception, settings: Settings) -> Attempt:
    """One story that trips the program must not cost a long run its other results."""
    known = isinstance(error, SymToMError)
    message = str(error) if known else f"SymToM failed: {one_line(repr(error))}"
    names = [GRAPH, *map(str, settings.methods)]
    return Attempt(outcomes={name: Outcome(error=message) for name in names})


def _by_graph(
    task: Task, settings: Settings, model: Model | None
) -> list[tuple[Attempt, Case | None]]:
    start = perf_counter()
    try:
        trace = read(task.story, task.rules, settings.reader, task.corrections, model)
        trace = trace.without(*task.without) if task.without else trace
    except Exception as error:
        return [(_failed(error, settings), None) for _ in task.queries]
    reading = (perf_counter() - start) / len(task.queries)
    attempts: list[tuple[Attempt, Case | None]] = []
    for query in task.queries:
        start = perf_counter()
        try:
            answer = trace.ask(query.question, choices=query.choices, asked_as=query.asked_as)
        except Exception as error:
            attempts.append((_failed(error, settings), None))
            continue
        seconds = round(reading + perf_counter() - start, 6)
        calls: Any = () if attempts else trace.calls  # The first question pays for reading.
        outcome = Outcome(
            prediction=answer.answer,
            by=answer.by,
            warnings=answer.warnings,
            calls=calls,
            seconds=seconds,
        )
        attempt = Attempt(
            outcomes={GRAPH: outcome},
            asked_as=answer.asked_as,
            chain=None if answer.problem else answer.chain,
            sentences=tuple(answer.sentences),
            step=deciding_step(trace, answer),
        )
        # A case keeps its story in memory until the batch is done, so only a model gets one.
        case = Case(trace, answer, choices=query.choices) if settings.models else None
        attempts.append((attempt, case))
    return attempts


def answer_all(
    tasks: Sequence[Task], settings: Settings, loaded: Mapping[str, Model]
) -> list[Attempt]:
    """An attempt at each question, in order. Each model is given the whole batch at once.

    Models are loaded by name, where the work is done, unless they are among the `loaded`.
    """
    name = settings.reader_model
    reader_model = load_model("local", loaded.get(name, name)) if name else None
    pairs: list[tuple[Attempt, Case | None]] = []
    for task in tasks:
        pairs += _by_graph(task, settings, reader_model)
        if not settings.models:
            sweep()
    asked = [(attempt, case) for attempt, case in pairs if case]
    for method in settings.methods:
        model, whole = loaded.get(method.model, method.model), method.prompt == "whole story"
        predictions = predict(settings.answerer, [case for _, case in asked], model, whole)
        paid_for: set[int] = set()  # Questions with the same prompt share one call.
        for (attempt, _), said in zip(asked, predictions, strict=True):
            attempt.outcomes[str(method)] = Outcome(
                prediction=said.answer,
                by=said.by,
                warnings=said.warnings,
                error=said.error,
                calls=said.calls,
                reused=bool(said.calls) and all(id(call) in paid_for for call in said.calls),
                seconds=sum(call.seconds for call in said.calls if id(call) not in paid_for),
            )
            paid_for.update(map(id, said.calls))
    return [attempt for attempt, _ in pairs]
