"""Where the work is done: here, in other processes or on a Dask cluster. Each is an `Executor`."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from typing import NamedTuple, ParamSpec, TypeVar

from symtom.collector import collect_seldom
from symtom.errors import SymToMError

P = ParamSpec("P")
T = TypeVar("T")

_PATIENCE = 15  # Seconds to wait for a scheduler, and then for its first worker.
_GO_ON = "What was finished is saved: run again with --resume."


class Workers(NamedTuple):
    """An executor, and how many batches to keep in its hands."""

    executor: Executor
    window: int


class _Here(Executor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


HERE = Workers(_Here(), 1)


def _start_worker(threads: int) -> None:
    """Share out the cores, leave Ctrl-C to the parent, and go when the parent is killed."""
    os.environ.setdefault("OMP_NUM_THREADS", str(threads))
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    threads = max(1, (os.cpu_count() or 1) // count)
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, spawn, _start_worker, (threads,))
    try:
        yield Workers(pool, 3 * count)
    except BrokenProcessPool as error:
        raise SymToMError(f"A worker died, perhaps for lack of memory. {_GO_ON}") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        raise SymToMError("--scheduler needs Dask: pip install 'symtom[cluster]'.") from error
    # The client logs a traceback when it loses the scheduler, which is reported below in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SymToMError(f"There is no Dask scheduler at {address}.") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError as error:
            raise SymToMError(f"The scheduler at {address} has no workers.") from error
        try:
            yield Workers(client.get_executor(pure=False), 3 * sum(client.nthreads().values()))
        except (
            distributed.KilledWorker,
            distributed.client.ClosedClientError,
            CancelledError,
        ) as error:
            raise SymToMError(f"The cluster at {address} failed. {_GO_ON}") from error


def hire(count: int = 1, scheduler: str | None = None) -> AbstractContextManager[Workers]:
    if scheduler:
        return _cluster(scheduler)
    return _processes(count) if count > 1 else nullcontext(HERE)
