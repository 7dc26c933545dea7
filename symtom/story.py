"""From a story's text to its trace."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from os import PathLike
from pathlib import Path

from symtom import storage
from symtom.assuming.rules import rule_set
from symtom.errors import SymToMError
from symtom.models import DEFAULTS, Model, load_model, load_nli
from symtom.reading.encodings import Notify
from symtom.reading.modelled import ModelReading
from symtom.reading.readers import Reading, read_auto, read_plain
from symtom.reading.text import check_length, decode, split
from symtom.trace import Trace


def _read_llm(texts: Sequence[str], model: str | Model | None) -> Reading:
    from symtom.reading.llm import read_llm

    # No model small enough to be a default does this well, so the default is the endpoint's.
    return read_llm(texts, load_model("local" if model else "openai", model))


def _read_paper(texts: Sequence[str], model: str | Model | None) -> Reading:
    from symtom.reading.paper import read_paper

    return read_paper(texts, load_model("local", model or DEFAULTS["paper"]), load_nli())


#: The readers that need a language model.
MODEL_READERS = {"llm": _read_llm, "paper": _read_paper}
READERS: dict[str, Callable[[Sequence[str], str | Model | None], Reading]] = {
    "auto": lambda texts, _: read_auto(texts),
    "plain": lambda texts, _: read_plain(texts),
    **MODEL_READERS,
}


def read(
    story: str | Sequence[str],
    rules: str = "everyday",
    reader: str = "auto",
    corrections: Mapping[int, str] | None = None,
    model: str | Model | None = None,
) -> Trace:
    """Read a story, given as text or as its sentences.

    `corrections` gives, by sentence number, plain sentences to use instead of the reader's.
    `model` is for the `llm` and `paper` readers: a local model's name, "openai:NAME", or a model.
    """
    rule_set(rules)
    if reader not in READERS:
        raise SymToMError(f"There is no reader {reader!r}; choose from {', '.join(READERS)}.")
    title, texts = split(story) if isinstance(story, str) else ("", list(story))
    check_length(len(texts))
    reading = READERS[reader](texts, model)
    trace = Trace(reading.sentences, reading.kinds, rules, reader, title)
    if isinstance(reading, ModelReading):
        trace.calls = [{"purpose": "reading", **asdict(call)} for call in reading.calls]
    return trace.corrected(corrections) if corrections else trace


def _warn(message: str) -> None:
    warnings.warn(message, UnicodeWarning, stacklevel=5)  # At the line that called `load`.


def load(
    file: str | PathLike[str] | bytes,
    rules: str | None = None,
    reader: str = "auto",
    model: str | Model | None = None,
    encoding: str | None = None,
    notify: Notify = _warn,
) -> Trace:
    """Open a story file or a saved trace, given its path or its bytes.

    A trace keeps its own rule set unless `rules` names another. `encoding` is for a story that is
    not Unicode; without it, `notify` is told which was assumed, by default as a `UnicodeWarning`.
    """
    try:
        data = file if isinstance(file, bytes) else _start_of(Path(file))
    except OSError as error:
        raise SymToMError(f"Cannot read {error.filename}: {error.strerror}.") from error
    if not storage.is_trace(data):
        return read(decode(data, encoding, notify), rules or "everyday", reader, model=model)
    trace = storage.loads(data)
    return trace.under(rules) if rules else trace


def _start_of(path: Path) -> bytes:
    """Enough of a file to open it, or to see that it is over the limits."""
    with path.open("rb") as stream:
        return stream.read(storage.MAX_TRACE_BYTES + 1)
