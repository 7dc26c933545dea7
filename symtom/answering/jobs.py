"""Slow work that a page starts and then polls: downloads, and a visitor's answers."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import asdict
from threading import Thread
from typing import Any, Generic, TypeVar

from symtom.answering.answerers import predict
from symtom.answering.prediction import Case, Prediction
from symtom.errors import SymToMError
from symtom.models.model import Model

T = TypeVar("T")

VIEWS = ("filtered", "whole")
_MOST_KEPT = 64
_MOST_RUNNING = 6


class Job(Generic[T]):
    """Work on a thread of its own. It ends with a `result` or an `error`."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.result: T | None = None
        self.error = ""
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self.result = work()
        except SymToMError as error:
            self.error = str(error)
        except Exception as error:  # A library's own text could quote a request, key and all.
            self.error = f"The call failed unexpectedly ({type(error).__name__})."
            logging.getLogger(__name__).error(self.error)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()


class Download:
    """A model on its way, with the bytes `done` of its `total`."""

    def __init__(self, name: str, total: int) -> None:
        from symtom.models.hub import fetch

        self.done, self.total = 0, total
        self.job = Job(lambda: fetch(name, self._advance))

    def _advance(self, done: int, total: int) -> None:
        self.done, self.total = done, total


class Comparisons:
    """One visitor's answers from language models, on the filtered prompt and the whole story.

    `source` tells apart models that share a name. A prompt is sent once, unless its call failed.
    """

    def __init__(self) -> None:
        self._jobs: OrderedDict[Hashable, Job[Prediction]] = OrderedDict()

    @staticmethod
    def _key(source: Hashable, case: Case, view: str) -> Hashable:
        return source, view, case.answer.question, case.prompt(whole=view == "whole")

    def start(self, source: Hashable, model: Model, case: Case) -> None:
        if sum(job.running for job in self._jobs.values()) >= _MOST_RUNNING:
            raise SymToMError("The model is still busy with your other questions.")
        for view in VIEWS:
            key = self._key(source, case, view)
            job = self._jobs.get(key)
            if not job or not (job.running or (job.result and not job.result.error)):
                self._jobs[key] = self._job(model, case, view)
            self._jobs.move_to_end(key)
        while len(self._jobs) > _MOST_KEPT:
            self._jobs.popitem(last=False)

    @staticmethod
    def _job(model: Model, case: Case, view: str) -> Job[Prediction]:
        return Job(lambda: predict("local", [case], model, whole=view == "whole")[0])

    def status(self, source: Hashable, case: Case) -> dict[str, Any]:
        """The `state`, and each view's prediction or None. Finished calls go into the trace."""
        jobs = {view: self._jobs.get(self._key(source, case, view)) for view in VIEWS}
        running = [view for view, job in jobs.items() if job and job.running]
        state = "running" if running else "done" if all(jobs.values()) else "idle"
        found: dict[str, Any] = {"state": state, **dict.fromkeys(VIEWS)}
        for view, job in jobs.items():
            if job and view not in running:
                prediction = job.result or Prediction(None, error=job.error)
                found[view] = prediction.to_dict()
                for call in prediction.calls:
                    record = {"purpose": view, "question": case.answer.question, **asdict(call)}
                    if record not in case.trace.calls:
                        case.trace.calls.append(record)
        return found
