"""An answer, with everything that led to it and the prompt for a language model."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from symtom.language.queries import Query
from symtom.minds.beliefs import Belief
from symtom.minds.edges import Slot
from symtom.minds.percepts import Chain

BY_MODEL = "Answered by the embedded model, from the prompt."


class Line(NamedTuple):
    """A line of a prompt, and the sentence that it comes from."""

    sentence: int
    text: str


def prompt(lines: Iterable[str], question: str, options: Iterable[str] = ()) -> str:
    """The one layout of a prompt, whether it holds the filtered story or the whole one."""
    listed = "; ".join(options)
    ending = [f"Question: {question}", *([f"Options: {listed}"] if listed else []), "Answer:"]
    return "\n".join([*lines, *ending])


@dataclass(frozen=True)
class Answer:
    """What the graph, or else the embedded model, says to a question at a step.

    `answer` is a noun phrase, "yes", "no", "unknown" (the chain has no belief) or None (the
    program cannot tell). If the question could not be understood, `problem` says why. An
    `open_ended` question is one that no edge settles: its prompt has all that the chain witnessed.
    """

    question: str
    answer: str | None
    chain: Chain = ()
    subject: str | None = None
    edges: tuple[Belief, ...] = ()
    lines: tuple[Line, ...] = ()
    rewritten: str = ""
    options: tuple[str, ...] = ()
    open_ended: bool = False
    doubts: tuple[str, ...] = ()
    caveat: str = ""
    problem: str = ""
    #: How the question was understood, as a line that can be corrected, and as a `query`.
    asked_as: str = ""
    query: Query | None = None
    #: What a yes-or-no question asks of its chain, as a clause in its own words.
    words: str = ""
    #: The slot that the answer is about, or the story times of the deeds that it is about.
    slot: Slot | None = None
    deeds: tuple[int, ...] = ()
    #: Where the embedded model answered or disagreed: what the graph alone says.
    alone: "Answer | None" = None

    @property
    def by(self) -> str | None:
        """What gave the answer."""
        if self.answer is None:
            return None
        return "graph" if self.answer == self.by_graph.answer else "model"

    @property
    def by_graph(self) -> "Answer":
        return self.alone or self

    @property
    def warnings(self) -> tuple[str, ...]:
        """The `doubts` about the story and the question, and any `caveat` on the graph's answer."""
        return (*self.doubts, self.caveat) if self.caveat else self.doubts

    @property
    def sentences(self) -> list[int]:
        """The numbers of the sentences that feed the prompt."""
        return sorted({line.sentence for line in self.lines})

    @property
    def prompt(self) -> str:
        lines = (line.text for line in self.lines)
        return "" if self.problem else prompt(lines, self.rewritten, self.options)

    def to_dict(self) -> dict[str, Any]:
        return {
            "question": self.question,
            "asked_as": self.asked_as,
            "answer": self.answer,
            "by": self.by,
            "chain": list(self.chain),
            "edges": [
                e.fact._asdict() | {"sentence": e.sentence, "how": e.how} for e in self.edges
            ],
            "sentences": self.sentences,
            "rewritten": self.rewritten,
            "prompt": self.prompt,
            "warnings": list(self.warnings),
        }
