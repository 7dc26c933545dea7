"""Reading long prose in a process of its own, so that other visitors do not wait for it."""

import os
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from subprocess import PIPE, Popen
from threading import Semaphore
from typing import IO, cast

from symtom.errors import SymToMError
from symtom.reading.plain import parse
from symtom.reading.readers import Progress, Reading, read_auto
from symtom.reading.rereading import reread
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


def read(
    texts: Sequence[str],
    reader: str,
    earlier: Reading | None = None,
    progress: Progress | None = None,
) -> Reading:
    """Read with a reader that needs no language model. It gave the `earlier` reading too."""
    afresh = partial(_read_afresh, reader=reader, progress=progress)
    return reread(texts, earlier, afresh) if earlier else afresh(texts)


def _read_afresh(texts: Sequence[str], reader: str, progress: Progress | None) -> Reading:
    if reader != "auto" or not has_prose_over(texts, _LONG):
        return READERS[reader](texts, None)
    with _PROCESSES:
        outcome = _in_a_process(texts, progress)
    if isinstance(outcome, SymToMError):
        raise outcome
    return outcome


def _in_a_process(texts: Sequence[str], progress: Progress | None) -> Reading | SymToMError:
    command = [sys.executable, "-P", "-m", __name__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with Popen(command, stdin=PIPE, stdout=PIPE, env=environment) as process:
        given, sent = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        try:
            pickle.dump(list(texts), given)
            given.flush()
            while isinstance(news := pickle.load(sent), float):
                if progress:
                    progress(news)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            return SymToMError("The story could not be read, perhaps for lack of memory.")
        finally:
            process.kill()  # The visitor may have left, or asked for something else.
    return cast(Reading | SymToMError, news)


def _send(news: object) -> None:
    pickle.dump(news, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _serve() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        _send(read_auto(pickle.load(sys.stdin.buffer), progress=_send))
    except SymToMError as error:
        _send(error)


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # The app has stopped.
        _serve()
