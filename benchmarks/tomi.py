"""A seeded sample of ToMi's stories, and accuracy on it by question type."""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.remembered import Remembered
from symtom.models import Model, load_model
from symtom.words import key

#: ToMi labels about a third of these wrongly, so the other types are also scored without them.
NOISY = "second_order_no_tom"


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


def sample(path: Path, stories: int, seed: int) -> list[Question]:
    """Every question of some stories. A smaller sample is the start of a larger one."""
    kinds = (row.split(",")[-2] for row in path.with_suffix(".trace").read_text().splitlines())
    by_story: dict[tuple[str, ...], list[Question]] = defaultdict(list)
    story: list[str] = []
    for line in filter(str.strip, path.read_text().splitlines()):
        text, *answer = line.split(" ", 1)[1].split("\t")
        if answer:
            kind = re.sub(r"_\d", "", next(kinds))
            by_story[tuple(story)].append(Question(tuple(story), text, answer[0], kind))
            story = []
        else:
            story.append(text)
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
