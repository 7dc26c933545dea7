"""Reads the marked conversations that FORMAT.md describes. Run it on files to list their faults."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent

_FACT = re.compile(r"\[([^\[\]]+)\]\(([a-z]+)(?:>([a-z]+))?\)")
_MOVE = re.compile(r"\s*\{(out|in|gone|here)(?: ([^{}]+))?\}")
_TAG = re.compile(r"\s*#(-|!?[a-z]+)")
_TURN = re.compile(r"([^:()]+?)(?: \([^()]+\))?: \S.*")
_DIRECTION = re.compile(r"(.+) (?:enters|leaves)\.")


class Line(NamedTuple):
    """`facts` gives the words that are marked for each; a move is a mark and whose it is."""

    text: str
    speaker: str
    facts: dict[str, str]
    moves: tuple[tuple[str, str], ...]


class Tagged(NamedTuple):
    text: str
    tags: tuple[str, ...]


class Question(NamedTuple):
    asked: Tagged
    options: tuple[Tagged, ...]
    answers: tuple[str, ...]


@dataclass
class Conversation:
    source: str
    lines: list[Line] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    #: By fact, the one that it replaces.
    replaces: dict[str, str] = field(default_factory=dict)

    def add_line(self, marked: str) -> None:
        text = _FACT.sub(r"\1", _MOVE.sub("", marked))
        said = _TURN.fullmatch(text)
        if not said and not _DIRECTION.fullmatch(text):
            raise ValueError("it is neither a turn nor a direction")
        if re.search(r"[{}]|\]\(", text):
            raise ValueError("a mark is malformed")
        speaker, facts = said[1] if said else "", _FACT.findall(marked)
        moves = tuple((mark, who or speaker) for mark, who in _MOVE.findall(marked))
        self.replaces |= {new: old for _, new, old in facts if old}
        self.lines.append(Line(text, speaker, {fact: words for words, fact, _ in facts}, moves))

    def add_question(self, marked: str) -> None:
        given, arrow, answer = marked.rpartition(" => ")
        if not arrow:
            raise ValueError("it has no answer")
        asked, *options = (
            Tagged(_TAG.sub("", part).strip(), tuple(_TAG.findall(part)))
            for part in given.split(" | ")
        )
        tags = {tag.lstrip("!") for part in (asked, *options) for tag in part.tags}
        if not tags:
            raise ValueError("it has no tag")
        if unknown := tags.difference("-", *(line.facts for line in self.lines)):
            raise ValueError(f"no turn states {', '.join(sorted(unknown))}")
        if options and answer not in map(str, range(1, len(options) + 1)):
            raise ValueError("its answer is not the number of an option")
        answers = [options[int(answer) - 1].text] if options else answer.split("|")
        self.questions.append(Question(asked, tuple(options), tuple(map(str.strip, answers))))


def load(path: Path) -> tuple[list[Conversation], list[str]]:
    """The conversations of a file, and its faults."""
    found: list[Conversation] = []
    faults = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            if line.startswith("==="):
                found.append(Conversation(f"{path.name}:{number}"))
            elif line.strip() and not found:
                raise ValueError("no conversation has begun")
            elif line.startswith("? "):
                found[-1].add_question(line[2:].strip())
            elif line.strip():
                found[-1].add_line(line.strip())
        except ValueError as fault:
            faults.append(f"{path.name}:{number}: {fault}: {line[:80]}")
    return found, faults


def conversations_in(folder: str) -> Iterator[Conversation]:
    for path in sorted((HERE / folder).glob("*.txt")):
        yield from load(path)[0]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        read, wrong = load(Path(name))
        asked = sum(len(one.questions) for one in read)
        print(*wrong, f"{name}: {len(read)} conversations, {asked} questions", sep="\n")
