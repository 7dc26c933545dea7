"""A data set's question, in two parts: what is asked, and the label that only the scorer sees."""

from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError, model_validator

from symtom.assuming.rules import rule_set
from symtom.errors import SymToMError


class Query(BaseModel):
    """All that an answerer is given, besides the story."""

    question: str = Field(min_length=1)
    choices: tuple[str, ...] = ()
    #: An *Asked as* line to use in place of the program's own understanding of the question.
    asked_as: str = ""


class Label(BaseModel):
    """The right answer, others that are accepted, and the groups that the question counts in."""

    answer: str | None = None
    accept: tuple[str, ...] = ()
    type: str | None = None
    order: int | None = Field(None, ge=0)
    belief: Literal["true", "false"] | None = None
    tags: tuple[str, ...] = ()


class Item(Query, Label):
    """A row of a data set."""

    model_config = ConfigDict(str_strip_whitespace=True)

    id: str | int | None = None
    story: str = Field(min_length=1)
    rules: str | None = None
    #: Plain sentences to use in place of the reader's reading, by sentence number.
    corrections: dict[int, str] = Field(default_factory=dict)
    #: The assumptions to switch off, numbered as the corrected story lists them.
    without: tuple[PositiveInt, ...] = ()

    @model_validator(mode="after")
    def _known_rules(self) -> Self:
        if self.rules:
            rule_set(self.rules)
        return self


class Row(NamedTuple):
    """A place in a file, such as "line 7", with its item or with what is wrong there."""

    place: str
    item: Item | None = None
    problem: str = ""


def problem_in(error: ValidationError | SymToMError) -> str:
    """What is wrong with a record, in a line."""
    if isinstance(error, SymToMError):
        return str(error)
    first = error.errors()[0]
    field = first["loc"][0] if first["loc"] else "content"
    if first["type"] in ("missing", "string_too_short"):
        return f"It has no {field}."
    return f"Its {field} cannot be used: {first['msg']}."
