"""From a story's text to its trace."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from symtom import storage
from symtom.errors import SymToMError
from symtom.minds.rules import rule_set
from symtom.reading.readers import Reader, read_auto, read_plain
from symtom.reading.text import check_length, decode, split
from symtom.trace import Trace

READERS: dict[str, Reader] = {"auto": read_auto, "plain": read_plain}


def read(
    story: str | Sequence[str],
    rules: str = "everyday",
    reader: str = "auto",
    corrections: Mapping[int, str] | None = None,
) -> Trace:
    """Read a story, given as text or as its sentences.

    `corrections` gives, by sentence number, plain sentences to use instead of the reader's.
    """
    rule_set(rules)
    if reader not in READERS:
        raise SymToMError(f"There is no reader {reader!r}; choose from {', '.join(READERS)}.")
    title, texts = split(story) if isinstance(story, str) else ("", list(story))
    check_length(len(texts))
    reading = READERS[reader](texts)
    trace = Trace(reading.sentences, reading.kinds, rules, reader, title)
    return trace.corrected(corrections) if corrections else trace


def load(
    file: str | PathLike[str] | bytes, rules: str | None = None, reader: str = "auto"
) -> Trace:
    """Open a story file or a saved trace, given its path or its bytes.

    A trace keeps its own rule set unless `rules` names another.
    """
    try:
        data = file if isinstance(file, bytes) else _start_of(Path(file))
    except OSError as error:
        raise SymToMError(f"Cannot read {error.filename}: {error.strerror}.") from error
    if not storage.is_trace(data):
        return read(decode(data), rules or "everyday", reader)
    trace = storage.loads(data)
    return trace.under(rules) if rules else trace


def _start_of(path: Path) -> bytes:
    """Enough of a file to open it, or to see that it is over the limits."""
    with path.open("rb") as stream:
        return stream.read(storage.MAX_TRACE_BYTES + 1)
