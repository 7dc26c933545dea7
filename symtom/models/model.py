"""The interface of every back end: prompts in, replies out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

#: How two errors begin, whichever the back end.
EMPTY = "The model's reply was empty."
TOO_LONG = "The prompt is too long"


@dataclass(frozen=True)
class Reply:
    """One call to a model. It never holds a key.

    `prompt` is exactly what was sent, with a local chat model's template. A call that failed has
    an `error` of one line. Tokens are None where a server does not count them, and the calls of
    a batch share its `seconds` equally. A reply is `cut` if it stopped at the limit on its length.
    """

    model: str
    prompt: str
    text: str = ""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    seconds: float = 0.0
    error: str = ""
    cut: bool = False


class Model(Protocol):
    """A language model. Threads may share one."""

    name: str

    def complete(self, prompts: Sequence[str], max_tokens: int) -> list[Reply]:
        """A greedy reply to each prompt, in order. A failure is a reply with an `error`."""


@dataclass(frozen=True)
class Verdict:
    """How likely it is that a premise entails a hypothesis, and that it contradicts it."""

    call: Reply
    entailment: float = 0.0
    contradiction: float = 0.0


class Judge(Protocol):
    """An NLI model. Threads may share one."""

    name: str

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        """A verdict on each (premise, hypothesis), in order. A failure has `call.error`."""


def one_line(message: object, limit: int = 240) -> str:
    """A library's or a server's message, fit to show."""
    text = " ".join(str(message).split())
    return text if len(text) <= limit else text[: limit - 3] + "..."


def without_thought(text: str) -> str:
    """A reply without the reasoning that some models write before it."""
    return re.sub(r"(?s)<think>.*?(?:</think>|$)", "", text).strip()
