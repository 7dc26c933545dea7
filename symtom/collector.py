"""Python's garbage collector, for processes that read many stories or just one."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

#: Reading makes small objects by the thousand, so the usual 700 spends a tenth of a run on scans.
_OBJECTS_BETWEEN_SCANS = 50_000


def collect_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_SCANS)


def sweep() -> None:
    """Free what has just been let go, while it is in the processor's cache: a third of the cost."""
    gc.collect(0)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    usual = gc.get_threshold()
    collect_seldom()
    try:
        yield
    finally:
        gc.set_threshold(*usual)
