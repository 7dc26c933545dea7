"""Traces as versioned JSON. A saved trace reopens without being read again."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, fields
from math import ceil
from typing import Any, TypeVar

from symtom.controls import has_surrogate
from symtom.errors import SymToMError
from symtom.language.assumptions import Assumption
from symtom.language.sentences import EntityKind, Sentence
from symtom.minds.percepts import Chain
from symtom.reading.questions.context import Guesses
from symtom.reading.readers import Reading
from symtom.reading.text import check_length
from symtom.saving import readings, terms, version_1
from symtom.saving.revisions import Line, Revision, check_lines
from symtom.trace import Trace

T = TypeVar("T")

FORMAT = "symtom-trace"
VERSION = 2
MAX_TRACE_BYTES = 50_000_000
_DAMAGED = "This trace is damaged"
#: A brace and then a key or the file's end; or the format's name, in a trace that was edited.
_OPENING = re.compile(rf'(?s)\s*\{{\s*(?:"[^"]*"\s*:|(?:"\w*"?|\}})?\s*$)|.*format.?: *.{FORMAT}')


@dataclass
class _Saved:
    """What a trace is rebuilt from, apart from its sentences and assumptions."""

    title: str
    rules: str
    reader: str
    questions: list[str] = field(default_factory=list)
    asked_as: dict[str, str] = field(default_factory=dict)
    choices: dict[str, list[str]] = field(default_factory=dict)
    guesses: Guesses = field(default_factory=dict)
    calls: list[dict[str, Any]] = field(default_factory=list)


def _edges(trace: Trace, chain: Chain) -> list[dict[str, Any]]:
    return [
        belief.fact._asdict()
        | {
            "sentence": belief.sentence,
            "how": belief.how,
            "from": ceil(belief.since),
            "until": belief.until and ceil(belief.until),
        }
        for belief in trace.minds[chain].beliefs
    ]


def _sentence(sentence: Sentence) -> dict[str, Any]:
    record = {one.name: getattr(sentence, one.name) for one in fields(sentence)}
    return record | readings.dump(sentence)


def _reading(reading: Reading) -> dict[str, Any]:
    return {"sentences": list(map(_sentence, reading.sentences)), "kinds": reading.kinds}


def _revision(revision: Revision) -> dict[str, Any]:
    lines = [{key: kept for key, kept in asdict(line).items() if kept} for line in revision.lines]
    return {
        "told": _reading(revision.told),
        "lines": lines,
        "rewordings": _reading(revision.rewordings),
    }


def dumps(trace: Trace, chains: Iterable[Chain] = ()) -> str:
    """A trace as JSON. For other programs it also lists the edges of the world, of each
    person and of any further `chains`; those are not read back."""
    listed = dict.fromkeys([(), *((person,) for person in trace.people), *chains])
    record = {
        "format": FORMAT,
        "version": VERSION,
        "title": trace.title,
        "rules": trace.rules.name,
        "reader": trace.reader,
        **_reading(Reading(*trace.as_read)),
        **({"revision": _revision(trace.revision)} if trace.revision else {}),
        "without": list(map(terms.dump, trace.off)),
        "questions": trace.questions,
        "asked_as": trace.asked_as,
        "choices": trace.choices,
        "guesses": trace.guesses_for(trace.questions),
        "calls": trace.calls,
        "graphs": [{"chain": chain, "edges": _edges(trace, chain)} for chain in listed],
    }
    return json.dumps(record, ensure_ascii=False) + "\n"


def is_trace(data: bytes) -> bool:
    """Whether a file is JSON, and so is meant as a trace and not as a story."""
    return bool(_OPENING.match(data[:4096].decode(json.detect_encoding(data), "replace")))


def _checked(kind: type[T], value: object) -> T:
    from pydantic import TypeAdapter

    return TypeAdapter(kind).validate_python(value)


def _loaded_reading(record: dict[str, Any]) -> Reading:
    sentences = []
    for number, given in enumerate(record["sentences"], 1):
        try:
            sentences.append(readings.load({"events": ()} | given))
        except readings.IncompleteError as error:
            raise SymToMError(f"{_DAMAGED}: an event of sentence {number} lacks a part.") from error
    return Reading(sentences, _checked(dict[str, EntityKind], record["kinds"]))


def _loaded_revision(record: dict[str, Any], now: Reading) -> Revision:
    check_length(len(record["told"]["sentences"]))
    told, rewordings = _loaded_reading(record["told"]), _loaded_reading(record["rewordings"])
    lines = _checked(tuple[Line, ...], record["lines"])
    check_lines(lines, len(told.sentences))
    texts = [line.text or told.sentences[line.told - 1].text for line in lines if not line.off]
    if texts != [sentence.text for sentence in now.sentences]:
        raise ValueError("The revision does not lead to the story.")
    return Revision(told, lines, rewordings)


def _rebuilt(record: dict[str, Any]) -> Callable[[], Trace]:
    """Checks all of a record now, and leaves the playing of its story for later."""
    saved = _checked(_Saved, record)
    check_length(len(record["sentences"]))
    now = _loaded_reading(record)
    revision = _loaded_revision(record["revision"], now) if "revision" in record else None
    off = [x for x in map(terms.load, record.get("without", ())) if isinstance(x, Assumption)]

    def play() -> Trace:
        trace = Trace(now.sentences, now.kinds, saved.rules, saved.reader, saved.title, off)
        trace.questions, trace.asked_as, trace.calls = saved.questions, saved.asked_as, saved.calls
        trace.choices, trace.revision = saved.choices, revision
        trace.guesses |= saved.guesses
        return trace

    return play


def loads(data: str | bytes) -> Trace:
    if len(data) > MAX_TRACE_BYTES:
        raise SymToMError("The trace is over the limit of 50 MB.")
    try:
        record = json.loads(data)
        if not isinstance(record, dict) or record.get("format") != FORMAT:
            raise SymToMError("This JSON file is not a SymToM trace.")
        if has_surrogate(json.dumps(record, ensure_ascii=False)):
            raise SymToMError(f"{_DAMAGED}: it has half of a character (a lone surrogate).")
        if (version := record.get("version", 0)) > VERSION:
            raise SymToMError("This trace was saved by a newer SymToM. Upgrade to open it.")
        play = _rebuilt(version_1.migrated(record) if version < VERSION else record)
    except UnicodeDecodeError as error:
        cause = "it is cut short, or was saved in another encoding than UTF-8 or UTF-16"
        raise SymToMError(f"{_DAMAGED}: {cause}.") from error
    except (ValueError, TypeError, KeyError, AttributeError, IndexError, RecursionError) as error:
        raise SymToMError(f"{_DAMAGED}: it is cut short, or has been edited.") from error
    return play()
