"""A seeded sample of ToMi's stories, and accuracy on it by question type."""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.remembered import Remembered
from symtom.bench.datasets import open_dataset
from symtom.bench.items import Item
from symtom.errors import SymToMError
from symtom.models import Model, load_model
from symtom.words import key

#: ToMi labels about a third of these wrongly, so the other types are also scored without them.
NOISY = "second-order no-tom"


class Question(NamedTuple):
    story: tuple[str, ...]
    text: str
    label: str
    kind: str


def parser(description: str | None, stories: int) -> argparse.ArgumentParser:
    found = argparse.ArgumentParser(description=description)
    found.add_argument("data", type=Path, help="a ToMi .txt file, with its .trace beside it")
    found.add_argument("--stories", type=int, default=stories, help="each has six questions")
    found.add_argument("--seed", type=int, default=0)
    found.add_argument("--cache", type=Path, help="a file that keeps replies between runs")
    return found


def model(name: str, cache: Path | None) -> Model:
    loaded = load_model("local", name)
    return Remembered(loaded, cache) if cache else loaded


def items(path: Path) -> Iterator[tuple[str, Item]]:
    """Each question with its place in the file; the `.trace` beside it gives its type."""
    for place, item, problem in open_dataset(path).rows:
        if not item or not item.type:
            raise SymToMError(f"{path}, {place}: {problem or 'There is no .trace beside it.'}")
        yield place, item


def sample(path: Path, stories: int, seed: int) -> list[Question]:
    """Every question of some stories. A smaller sample is the start of a larger one."""
    by_story: dict[str, list[Question]] = defaultdict(list)
    for _, item in items(path):
        story = tuple(item.story.splitlines())
        by_story[item.story].append(
            Question(story, item.question, item.answer or "", item.type or "")
        )
    groups = list(by_story.values())
    random.Random(seed).shuffle(groups)
    return [question for group in groups[:stories] for question in group]


def table(questions: Sequence[Question], columns: Mapping[str, Sequence[str | None]]) -> str:
    """Percent right by normalised exact match, as Markdown, with a column for each system."""
    everything = range(len(questions))
    rows = {
        kind: [at for at in everything if questions[at].kind == kind]
        for kind in sorted({question.kind for question in questions})
    }
    rows["other types"] = [at for at in everything if questions[at].kind != NOISY]
    rows["all"] = list(everything)
    lines = [["type", "n", *columns], ["---"] * (len(columns) + 2)]
    for kind, members in rows.items():
        right = (
            sum(key(answers[at] or "") == key(questions[at].label) for at in members)
            for answers in columns.values()
        )
        lines.append([kind, str(len(members)), *(f"{100 * n / len(members):.1f}" for n in right)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
