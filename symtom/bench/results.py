"""The results file: one line of JSON a question, with no header."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from symtom.bench.files import lines
from symtom.bench.items import Item, problem_in
from symtom.bench.scoring import Verdict
from symtom.bench.settings import Settings
from symtom.errors import SymToMError
from symtom.models.model import Reply
from symtom.reading.renumbering import from_version_1

FORMAT = "symtom-result"
VERSION = 2
GRAPH = "graph"
#: How every line starts, so that one cut short can be told from somebody's other file.
OPENING = f'{{"format": "{FORMAT}"'


class Outcome(BaseModel):
    """What one method said, and whether it is `by` the graph or the model.

    The graph's `seconds` include a share of reading the story.
    The `calls` are `reused` if they were made for an earlier question with the same prompt.
    """

    prediction: str | None = None
    by: str | None = None
    verdict: Verdict = "unlabelled"
    warnings: tuple[str, ...] = ()
    error: str = ""
    calls: tuple[Reply, ...] = ()
    reused: bool = False
    seconds: float = 0.0


class Attempt(BaseModel):
    """Every method's outcome, the graph's first, and where in the story the graph's came from."""

    outcomes: dict[str, Outcome] = Field(min_length=1)
    #: How the question was understood.
    asked_as: str = ""
    chain: tuple[str, ...] | None = None
    sentences: tuple[int, ...] = ()
    step: int | None = None


class Result(Attempt, Item):
    """An item, where it came from, and how it went under the main method and each other."""

    #: The row's own `asked_as`. It is kept apart, so that only it binds when results run again.
    asked_as_given: str = ""
    prediction: str | None
    by: str | None = None
    verdict: Verdict
    warnings: tuple[str, ...]
    file: str
    place: str
    #: The other answers that the data set gives for this same question about this same story.
    conflicts: tuple[str, ...] = ()
    settings: Settings

    @property
    def row(self) -> Item:
        """The row as it was read."""
        fields = {name: getattr(self, name) for name in Item.model_fields}
        return Item.model_validate(fields | {"asked_as": self.asked_as_given})

    def outcome(self, method: str) -> Outcome:
        """A method's outcome; the main method's stands in for one that this run did not use."""
        if method in self.outcomes:
            return self.outcomes[method]
        return Outcome(
            prediction=self.prediction, by=self.by, verdict=self.verdict, warnings=self.warnings
        )

    def line(self) -> str:
        record = {"format": FORMAT, "version": VERSION, "id": None, "prediction": None}
        return json.dumps(record | self.model_dump(mode="json")) + "\n"


def parse(line: str | bytes) -> Result:
    try:
        record: Any = json.loads(line)
    except (ValueError, RecursionError):
        raise SymToMError("It is not valid JSON.") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise SymToMError("It is not a SymToM result.")
    if record.get("version") not in (1, VERSION):
        raise SymToMError("It was written by another version of SymToM.")
    try:
        result = Result.model_validate(record)
    except ValidationError as error:
        raise SymToMError(problem_in(error)) from None
    return _from_version_1(result) if record["version"] == 1 else result


def _from_version_1(result: Result) -> Result:
    """The same result, with its sentences numbered as its story splits today."""
    for method, outcome in result.outcomes.items():
        if outcome.prediction is not None:
            outcome.by = "model" if outcome.calls and method != GRAPH else GRAPH
    renumbering = from_version_1(result.story)
    moved = {
        "by": result.outcome(result.settings.main or GRAPH).by,
        "corrections": renumbering.corrections(result.corrections),
        "sentences": renumbering.sentences(result.sentences),
        "step": result.step and renumbering.step(result.step),
    }
    return result.model_copy(update=moved)


def is_results(path: Path) -> bool:
    try:
        return f'"{FORMAT}"' in next(filter(str.strip, lines(path)), "")
    except SymToMError:
        return False


def read_results(path: Path) -> Iterator[Result | str]:
    """Each result of a file, or what is wrong with its line."""
    for number, line in enumerate(lines(path), 1):
        try:
            if line.strip():
                yield parse(line)
        except SymToMError as error:
            yield f"{path.name}, line {number}: {error}"
