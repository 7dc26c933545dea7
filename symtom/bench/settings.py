"""The settings of a run, and the methods of answering that they call for."""

from importlib.metadata import version
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

Prompt = Literal["filtered", "whole story"]
#: The graph, and the embedded model where that cannot settle it.
AUTO = "auto"


class Method(NamedTuple):
    """A model on one kind of prompt."""

    model: str
    prompt: Prompt

    def __str__(self) -> str:
        return f"{self.model}, {self.prompt}"


class Settings(BaseModel):
    """All that could change a result. With no `rules`, each data set is read under its own."""

    model_config = ConfigDict(frozen=True)

    rules: str | None = None
    reader: str = "auto"
    reader_model: str = ""
    answerer: str = AUTO
    models: tuple[str, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    telling: str = ""
    encoding: str = ""
    sample: int | None = None
    seed: int = 0
    symtom: str = version("symtom")

    @property
    def methods(self) -> list[Method]:
        """The methods that call a model by name."""
        return [Method(model, prompt) for model in self.models for prompt in self.prompts]

    @property
    def main(self) -> str | None:
        """The name of the method that gives a result's own `prediction`, unless the graph does."""
        return AUTO if self.answerer == AUTO else next(map(str, self.methods), None)

    def under(self, rules: str | None) -> "Settings":
        return self if rules == self.rules else self.model_copy(update={"rules": rules})
