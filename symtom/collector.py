"""Python's garbage collector, for processes that read many stories or just one."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

#: Reading makes small objects by the thousand, so the usual 700 spends a tenth of a run on scans.
_OBJECTS_BETWEEN_SCANS = 50_000
_SWEEPS_BETWEEN_FULL_SCANS = 2_000


def collect_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_SCANS)


def sweep() -> None:
    """Free what has just been let go, while it is in the processor's cache: a third of the cost.

    This keeps the collector from starting by itself, so now and then it scans everything.
    """
    gc.collect(0 if gc.get_count()[1] < _SWEEPS_BETWEEN_FULL_SCANS else 2)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For a command. Nor is all that it has loaded scanned once more on the way out."""
    atexit.register(gc.freeze)
    usual = gc.get_threshold()
    collect_seldom()
    try:
        yield
    finally:
        gc.set_threshold(*usual)
