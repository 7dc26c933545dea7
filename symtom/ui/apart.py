"""Reading long prose in a process of its own, so that other visitors do not wait for it."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from itertools import accumulate
from threading import Semaphore

from symtom.errors import SymToMError
from symtom.reading.plain import parse
from symtom.reading.readers import Reading, read_auto
from symtom.story import READERS

#: Less prose than this, in characters, is read sooner than a process starts.
_LONG = 4_000
#: Each process has its own copy of the prose model.
_PROCESSES = Semaphore(2)


def has_prose_over(texts: Sequence[str], characters: int) -> bool:
    """Whether the sentences that are not plain are, together, longer than this."""
    if sum(map(len, texts)) <= characters:
        return False
    lengths = (len(text) for text in texts if parse(text) is None)
    return any(total > characters for total in accumulate(lengths))


def read(texts: Sequence[str], reader: str) -> Reading:
    """Read with a reader that needs no language model."""
    if reader != "auto" or not has_prose_over(texts, _LONG):
        return READERS[reader](texts, None)
    command = [sys.executable, "-P", "-m", __name__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with _PROCESSES:
        done = subprocess.run(
            command, input=pickle.dumps(list(texts)), stdout=subprocess.PIPE, env=environment
        )
    if done.returncode:
        raise SymToMError("The story could not be read, perhaps for lack of memory.")
    outcome: Reading | SymToMError = pickle.loads(done.stdout)
    if isinstance(outcome, SymToMError):
        raise outcome
    return outcome


def _serve() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        outcome: Reading | SymToMError = read_auto(pickle.load(sys.stdin.buffer))
    except SymToMError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
