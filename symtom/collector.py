"""Python's garbage collector, for processes that read many stories or just one."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

#: Reading makes small objects by the thousand, so the usual 700 spends a tenth of a run on scans.
_OBJECTS_BETWEEN_SCANS = 50_000
_SWEEPS_A_TURN, _TURNS_A_FULL_SCAN = 100, 10


def collect_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_SCANS)


def sweep() -> None:
    """Free what has just been let go, while it is in the processor's cache: a third of the cost.

    This keeps the collector from starting by itself, so the older generations get their turns here.
    """
    _, sweeps, deeper_sweeps = gc.get_count()
    gc.collect(0 if sweeps < _SWEEPS_A_TURN else 1 if deeper_sweeps < _TURNS_A_FULL_SCAN else 2)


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
