"""A run: data sets in, scored results out as they come."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from functools import cache
from pathlib import Path

from symtom.bench.agenda import Agenda, Entry
from symtom.bench.answering import Task, answer_all
from symtom.bench.datasets import open_dataset
from symtom.bench.items import Query
from symtom.bench.results import GRAPH, Attempt, Result
from symtom.bench.scoring import verdict
from symtom.bench.settings import Settings
from symtom.bench.workers import HERE, Workers
from symtom.errors import SymToMError
from symtom.models.model import Model

#: The most stories in a batch, and the questions that fill one when a model is called.
_STORIES = 16
_QUESTIONS = 32

Batch = list[list[Entry]]


def enlist(
    agenda: Agenda, paths: Sequence[Path], settings: Settings, skip: Callable[[str], None]
) -> list[str]:
    """Put files' questions on the agenda, telling `skip` of bad rows. Gives a line on each file."""
    described: list[str] = []
    for path in paths:
        dataset = open_dataset(path, settings.telling, settings.encoding, described.append)
        name = path.name.encode(errors="replace").decode()
        good = bad = 0
        used: dict[str, None] = {}
        for place, item, problem in dataset.rows:
            if item:
                item.rules = settings.rules or item.rules or dataset.rules or "everyday"
                used[item.rules] = None
                agenda.add(item, name, place)
                good += 1
            else:
                skip(f"{name}, {place}: {problem}")
                bad += 1
        if not good:
            raise SymToMError(f"{name} has no question that can be used.")
        own = " (the set's own)" if [dataset.rules] == list(used) else ""
        skipped = f"; bad rows skipped: {bad:,}" if bad else ""
        described.append(
            f"{name}: {dataset.format}; questions: {good:,}; rules: {', '.join(used)}{own}{skipped}"
        )
    if settings.sample:
        agenda.sample(settings.sample, settings.seed)
        described.append(f"A sample of {agenda.size:,}, with seed {settings.seed}.")
    return described


def _batches(stories: Iterable[list[Entry]], settings: Settings) -> Iterator[Batch]:
    slow = bool(settings.models or settings.reader_model)
    batch: Batch = []
    for entries in stories:
        batch.append(entries)
        if len(batch) == _STORIES or (slow and sum(map(len, batch)) >= _QUESTIONS):
            yield batch
            batch = []
    if batch:
        yield batch


def _task(entries: list[Entry]) -> Task:
    """The labels stay behind."""
    items = [entry.item for entry in entries]
    queries = [Query(question=i.question, choices=i.choices, asked_as=i.asked_as) for i in items]
    first = items[0]
    return Task(first.story, first.rules or "", first.corrections, first.without, queries)


def _scored(entry: Entry, attempt: Attempt, settings: Settings) -> Result:
    """The `settings` name the rules that the item was read under."""
    item = entry.item
    for outcome in attempt.outcomes.values():
        outcome.verdict = verdict(outcome.prediction, outcome.error, item, item.choices)
    main = attempt.outcomes[settings.main or GRAPH]
    return Result(
        **vars(item) | vars(attempt),
        asked_as_given=item.asked_as,
        prediction=main.prediction,
        by=main.by,
        verdict=main.verdict,
        warnings=(main.error,) if main.error else main.warnings,
        file=entry.file,
        place=entry.place,
        conflicts=entry.conflicts,
        settings=settings,
    )


def results(
    agenda: Agenda,
    settings: Settings,
    workers: Workers = HERE,
    loaded: Mapping[str, Model] | None = None,
) -> Iterator[Result]:
    """The result of each waiting question, in the agenda's order, whoever does the work."""
    sent: deque[tuple[Batch, Future[list[Attempt]]]] = deque()
    under = cache(settings.under)

    def oldest() -> Iterator[Result]:
        batch, future = sent.popleft()
        entries = (entry for story in batch for entry in story)
        for entry, attempt in zip(entries, future.result(), strict=True):
            yield _scored(entry, attempt, under(entry.item.rules))

    for batch in _batches(agenda.waiting(), settings):
        tasks = list(map(_task, batch))
        sent.append((batch, workers.executor.submit(answer_all, tasks, settings, loaded or {})))
        if len(sent) >= workers.window:
            yield from oldest()
    while sent:
        yield from oldest()
