"""ToMi and other bAbI-style text: numbered sentences, and questions with their answers."""

import re
from collections.abc import Iterator
from pathlib import Path

from symtom.bench.datasets.dataset import Dataset
from symtom.bench.datasets.records import Record, to_row
from symtom.bench.files import lines
from symtom.bench.items import Row
from symtom.errors import SymToMError

NUMBERED = re.compile(r"\s*(\d{1,6})[.)]?\s+(\S.*)")
_QUESTION = re.compile(r"([^\t]*?\?|[^\t]+(?=\t))(?:\s+([^\t]*?)(?:\s+\d+)*)?")
_TYPE = re.compile(r"(first|second)_order_\d_(no_tom|tom)")


def _groups(trace_line: str) -> Record:
    """A line of a `.trace` file ends with the question's type and the story's."""
    *_, question_type, story_type = ["", *trace_line.strip().lower().split(",")]
    groups = {"type": question_type, "tags": [story_type.replace("_", " ") + " story"]}
    if match := _TYPE.fullmatch(question_type):
        return groups | {
            "type": f"{match[1]}-order {match[2].replace('_', '-')}",
            "order": 1 if match[1] == "first" else 2,
            "belief": "false" if match[2] == "tom" else "true",
        }
    return groups


def _questions(path: Path, encoding: str) -> Iterator[tuple[str, Record | None, str]]:
    """Each question, with the story so far, and each stray line: its place, record and problem."""
    story: list[str] = []
    last, broken = 0, ""
    for number, line in enumerate(lines(path, encoding), 1):
        place = f"line {number}"
        if not line.strip():
            continue
        if not (match := NUMBERED.fullmatch(line.rstrip())):
            yield place, {} if "?" in line else None, "It does not start with a sentence number."
            continue
        if int(match[1]) == 1:
            story, broken = [], ""
        elif int(match[1]) != last + 1:
            broken = broken or f"Its story lacks a sentence: the numbers jump at {place}."
        last = int(match[1])
        if asked := _QUESTION.fullmatch(match[2]):
            record = {"story": "\n".join(story), "question": asked[1], "answer": asked[2]}
            yield place, record, broken
        else:
            story.append(match[2])


def _rows(path: Path, encoding: str, trace: Path | None) -> Iterator[Row]:
    traced = filter(str.strip, lines(trace)) if trace else iter(())
    mismatch = SymToMError(
        f"The .trace file beside {path.name} does not have one line for each of its questions."
    )
    for place, record, problem in _questions(path, encoding):
        line = "" if record is None else next(traced, None)
        if trace and line is None:
            raise mismatch
        if problem or not record:
            yield Row(place, problem=problem)
        else:
            yield to_row(place, {**record, **(_groups(line) if line else {})})
    if next(traced, None):
        raise mismatch


def side_files(path: Path) -> list[Path]:
    """Where the types of a data set's questions are looked for."""
    stem = Path(path.name.removesuffix(".gz")).stem
    return [path.parent / (stem + suffix) for suffix in (".trace", ".trace.gz")]


def open_numbered(path: Path, encoding: str) -> Dataset:
    trace = next(filter(Path.is_file, side_files(path)), None)
    name = f"ToMi, with {trace.name}" if trace else "ToMi or bAbI-style text, with no .trace"
    return Dataset(name, _rows(path, encoding, trace), "tomi")
