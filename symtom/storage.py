"""Traces as versioned JSON. A saved trace reopens, and takes new questions, with no model."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from symtom.errors import SymToMError
from symtom.events import EntityKind, Sentence
from symtom.minds.percepts import Chain
from symtom.phrasing import is_complete
from symtom.reading.text import check_length
from symtom.trace import Trace

FORMAT = "symtom-trace"
VERSION = 1
MAX_TRACE_BYTES = 50_000_000


@dataclass
class _Saved:
    """What a trace is rebuilt from."""

    title: str
    rules: str
    reader: str
    sentences: list[Sentence]
    kinds: dict[str, EntityKind]
    questions: list[str] = field(default_factory=list)
    calls: list[dict[str, Any]] = field(default_factory=list)


def _edges(trace: Trace, chain: Chain) -> list[dict[str, Any]]:
    return [
        belief.fact._asdict()
        | {
            "sentence": belief.sentence,
            "how": belief.how,
            "from": belief.since,
            "until": belief.until,
        }
        for belief in trace.minds[chain].beliefs
    ]


def dumps(trace: Trace, chains: Iterable[Chain] = ()) -> str:
    """A trace as JSON. For other programs it also lists the edges of the world, of each
    person and of any further `chains`; those are not read back."""
    sentences, kinds = trace.as_read
    saved = _Saved(
        trace.title,
        trace.rules.name,
        trace.reader,
        list(sentences),
        kinds,
        trace.questions,
        trace.calls,
    )
    listed = dict.fromkeys([(), *((person,) for person in trace.people), *chains])
    graphs = [{"chain": chain, "edges": _edges(trace, chain)} for chain in listed]
    record = {"format": FORMAT, "version": VERSION, **asdict(saved), "graphs": graphs}
    return json.dumps(record, ensure_ascii=False) + "\n"


def is_trace(data: bytes) -> bool:
    """Whether a file is JSON, and so is meant as a trace and not as a story."""
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")


def loads(data: str | bytes) -> Trace:
    from pydantic import TypeAdapter

    if len(data) > MAX_TRACE_BYTES:
        raise SymToMError("The trace is over the limit of 50 MB.")
    try:
        record = json.loads(data)
        if not isinstance(record, dict) or record.get("format") != FORMAT:
            raise SymToMError("This JSON file is not a SymToM trace.")
        if record.get("version", 0) > VERSION:
            raise SymToMError("This trace was saved by a newer SymToM. Upgrade to open it.")
        saved = TypeAdapter(_Saved).validate_python(record)
    except (ValueError, TypeError, RecursionError) as error:
        raise SymToMError("This trace is damaged: it is cut short, or has been edited.") from error
    check_length(len(saved.sentences))
    for number, sentence in enumerate(saved.sentences, 1):
        if not all(map(is_complete, sentence.events)):
            raise SymToMError(f"This trace is damaged: an event of sentence {number} lacks a part.")
    trace = Trace(saved.sentences, saved.kinds, saved.rules, saved.reader, saved.title)
    trace.questions, trace.calls = saved.questions, saved.calls
    return trace
