"""What an answerer is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from symtom.asking.answer import Answer, prompt
from symtom.models.model import Reply
from symtom.trace import Trace

#: The embedded model's name among the calls.
EMBEDDED = "embedded"


@dataclass(frozen=True)
class Prediction:
    """An answerer's answer, with the calls behind it. An `error` is not a wrong answer."""

    answer: str | None
    warnings: tuple[str, ...] = ()
    calls: tuple[Reply, ...] = ()
    error: str = ""

    @property
    def by(self) -> str | None:
        """What gave the answer."""
        return None if self.answer is None else "model" if self.calls else "graph"

    def to_dict(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "warnings": list(self.warnings),
            "calls": [asdict(call) for call in self.calls],
            "error": self.error,
        }


class Case(NamedTuple):
    """A question that the graph has had its turn at, with the `step` and `choices` it was given."""

    trace: Trace
    answer: Answer
    step: int | None = None
    choices: Sequence[str] = ()

    @property
    def story(self) -> list[str]:
        """The story's own sentences, up to the step."""
        return [sentence.text for sentence in self.trace.sentences[: self.step]]

    @property
    def options(self) -> tuple[str, ...]:
        return self.answer.options or tuple(self.choices)

    @property
    def doubts(self) -> tuple[str, ...]:
        """The graph's warnings that still hold when a model answers in its place."""
        return self.answer.doubts

    def prompt(self, whole: bool) -> str:
        """The whole story's prompt, or the filtered one: "" if the question was not understood."""
        if whole:
            return prompt(self.story, self.answer.question, self.options)
        return self.answer.prompt

    def as_answered(self) -> Prediction:
        said = self.answer
        calls = (Reply(EMBEDDED, said.prompt, said.answer or ""),) if said.by == "model" else ()
        return Prediction(said.answer, said.warnings, calls)
