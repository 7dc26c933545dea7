"""The example stories, and what a pasted story tells of its own conventions."""

import re
import tomllib
from functools import cache

from pydantic import BaseModel

from symtom.paths import ASSETS
from symtom.trace import Trace

USUAL_RULES = "everyday"
_FOLDER = ASSETS / "stories"
#: Turns of phrase that give a benchmark's stories away, with its name; the first match wins.
_STYLES = {
    "hitom": ("Hi-ToM", r"made no movements|publicly claimed|entered the waiting_room"),
    "tomi": ("ToMi", r"(?m)^\w+ entered the \w+\.$(?s:.*)^The \w+ is in the \w+\.$"),
}
_QUESTION_LINE = re.compile(r"(?m)^(?:\d+ )?([^\t\n]*\?)\t")


class Example(BaseModel, frozen=True):
    """A story, what it `shows`, and a question whose `answer` makes the point."""

    text: str
    shows: str
    question: str
    answer: str
    rules: str = USUAL_RULES

    @property
    def title(self) -> str:
        return self.text.partition("\n")[0].removeprefix("# ")


@cache
def examples() -> dict[str, Example]:
    index = tomllib.loads((_FOLDER / "index.toml").read_text(encoding="utf-8"))
    return {
        name: Example(text=(_FOLDER / f"{name}.txt").read_text(encoding="utf-8"), **fields)
        for name, fields in index.items()
    }


def opening_example() -> Example:
    return next(iter(examples().values()))


def rules_offer(trace: Trace) -> dict[str, str] | None:
    """The rule set of the benchmark that a story seems to come from, if it is not in use."""
    text = "\n".join(sentence.text for sentence in trace.sentences[:60])
    for rules, (name, pattern) in _STYLES.items():
        if trace.rules.name == USUAL_RULES and re.search(pattern, text):
            return {"rules": rules, "text": f"This looks like a {name} story."}
    return None


def question_in(text: str) -> str:
    r"""The question that a ToMi file leaves after its story.

    >>> question_in("1 The fig is in the jar.\n2 Where is the fig?\tjar\t1")
    'Where is the fig?'
    """
    found = _QUESTION_LINE.search(text)
    return found[1] if found else ""
