"""The records of Hi-ToM, ExploreToM and BigToM, rewritten as items."""

import re
from collections.abc import Sequence

from symtom.bench.datasets.records import Record
from symtom.errors import SymToMError

#: ExploreToM's two tellings of each story, and their columns.
STORY_COLUMNS = {"templates": "story_structure", "prose": "infilled_story"}

_EXPLORETOM_TYPES = {
    "memory": "memory",
    "ground_truth": "reality",
    "container_location": "container",
    "room_location": "room",
    "<knowledge>": "knowledge",
    "<state_update>": "state",
}


def _belief(story: str, thing: str, answer: object) -> str:
    """Whether a label is where a templated story last puts a thing: a true belief, or not."""
    name = re.escape(thing)
    places = re.findall(
        rf"(?:moved the {name} to|The {name} is in) the ([^.,]+)(?:\.|, which)", story
    )
    return "true" if places[-1:] == [answer] else "false"


def is_hitom(record: object) -> bool:
    return isinstance(record, dict) and {"question_order", "story_length"} <= record.keys()


def hitom(record: Record) -> Record:
    """Only the numbered lines are story: the rest is an instruction to the model."""
    told = str(record.get("story") or "")
    story = "\n".join(re.findall(r"(?m)^\d+ (.*)", told)) or told
    choices = record.get("choices")
    if isinstance(choices, str):
        choices = re.split(r"(?:^|,\s*)[A-Z]\.\s+", choices)[1:]
    believed = re.search(r"thinks? the (.*) is\?", str(record.get("question")))
    return {
        **record,
        "id": record.get("sample_id"),
        "story": story,
        "choices": choices,
        "type": "deception" if record.get("deception") else "no deception",
        "belief": believed and _belief(story, believed[1], record.get("answer")),
    }


def exploretom(record: Record, column: str) -> Record:
    question, answer = record.get("question", ""), record.get("expected_answer")
    if "While this action" in question:
        raise SymToMError("ExploreToM's generator garbled this question.")
    parameters = record.get("qprop=params", "")
    sought = re.match(r"In which container .*search for the (.*)\?", question)
    order = record.get("qprop=nth_order", "")  # A question about facts has -1.
    plot = record.get("story_structure")
    awareness = {"yes": "aware", "knows about it": "aware"}
    awareness |= {"no": "unaware", "does not know about it": "unaware"}
    return {
        "story": record.get(column),
        "question": question,
        "answer": answer,
        "type": next(
            (t for word, t in _EXPLORETOM_TYPES.items() if f"'{word}" in parameters), None
        ),
        "order": order if order.isdecimal() else order and 0,
        "belief": _belief(plot, sought[1], answer) if sought and plot else None,
        "tags": awareness.get(answer or ""),
    }


def is_bigtom(cells: Sequence[str]) -> bool:
    """BigToM has no header: a story, a question, then the right and the wrong sentence."""
    sentences = [cell for cell in cells[2:4] if len(cell.split()) > 2]
    return len(sentences) == 2 and cells[1].endswith("?")


def bigtom(record: Record, name: str) -> Record:
    """The choices are sorted, as the right one always comes first. The file names the condition."""
    if not (record.get("right") and record.get("wrong")):
        raise SymToMError("It lacks the right or the wrong answer.")
    kind = re.search(r"(forward|backward)_(belief|action)", name)
    beliefs = re.findall(r"(?<![a-z])(true|false)(?![a-z])", name)
    return {
        **record,
        "answer": record["right"],
        "choices": sorted([record["right"], record["wrong"]]),
        "type": kind and " ".join(kind.groups()),
        "belief": beliefs[-1] if beliefs else None,
    }
