"""Reads the annotated stories (see FORMAT.md). Run it on files to check them."""

import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from symtom.reading.prose.schema import ROLES, WORD, spaced_words

HEADERS = {
    "she": "person",
    "he": "person",
    "places": "place",
    "containers": "container",
    "surfaces": "surface",
    "things": "thing",
    "topics": "topic",
}
LINKED_WORD = re.compile(rf"({WORD.pattern})(?:\{{([^}}]*)\}})?")
CALL = re.compile(r"(<?)\s*(\S+?):(\w+)\((.*)\)")


class AnnotationError(ValueError):
    """A line that breaks the format."""


@dataclass
class Mention:
    """Words `start` to `head` of the story refer to these entities."""

    start: int
    head: int
    entities: tuple[str, ...]
    named: bool


@dataclass
class Annotation:
    """An event: its trigger word, and for each role the entities that fill it."""

    trigger: int
    kind: str
    roles: dict[str, tuple[str, ...]]
    earlier: bool


@dataclass
class Line:
    """A sentence, with its spacing, as a range of the story's words."""

    words: list[str]
    start: int
    end: int
    events: list[Annotation]


@dataclass
class Story:
    """An annotated story; `listed` gives the header that each entity stands under."""

    listed: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    def add(self, line: str) -> None:
        """Take in a header or a sentence."""
        header, _, names = line.partition(":")
        if header in HEADERS and not self.lines:
            self.listed |= {name.strip(): header for name in names.split(";") if name.strip()}
            return
        text, _, calls = line.partition(">>")
        start = len(self.words)
        found = list(LINKED_WORD.finditer(text))
        self.words += [match[1] for match in found]
        if {"{", "}"} & set(self.words[start:]):
            raise AnnotationError("a link must directly follow a word")
        self._link(start, [match[2] for match in found])
        events: list[Annotation] = []
        for call in filter(str.strip, calls.split(";")):
            events.append(self._event(call.strip(), start, {e.trigger for e in events}))
        bare = re.sub(r"\{[^}]*\}", "", text).strip()
        self.lines.append(Line(spaced_words(bare), start, len(self.words), events))

    def _entities(self, names: str) -> tuple[str, ...]:
        entities = tuple(name.strip() for name in names.split("+"))
        if unlisted := [name for name in entities if name not in self.listed]:
            raise AnnotationError(f"{unlisted[0]!r} is not in the header")
        return entities

    def _link(self, start: int, links: list[str | None]) -> None:
        spelled = {tuple(WORD.findall(name.lower())): name for name in self.listed}
        endings = Counter(words[-1] for words in spelled)
        short = {w[-1:]: name for w, name in spelled.items() if endings[w[-1]] == 1}
        spellings = sorted((short | spelled).items(), key=lambda item: -len(item[0]))
        words = [word.lower() for word in self.words[start:]]
        at = 0
        while at < len(words):
            first = at
            for spelling, name in spellings:
                *inner, last = links[at : at + len(spelling)]
                spelled_here = tuple(words[at : at + len(spelling)]) == spelling
                if spelled_here and not any(inner) and last in (None, name):
                    at += len(spelling) - 1
                    self.mentions.append(Mention(start + first, start + at, (name,), True))
                    break
            else:
                if link := links[at]:
                    entities = self._entities(link)
                    self.mentions.append(Mention(start + at, start + at, entities, False))
            at += 1

    def _find(self, word: str, start: int, taken: set[int]) -> int:
        wanted = max(WORD.findall(word.lower()), key=len, default="")
        for at in range(start, len(self.words)):
            if self.words[at].lower() == wanted and at not in taken:
                return at
        raise AnnotationError(f"{word!r} is not a free word of this sentence")

    def _event(self, call: str, start: int, taken: set[int]) -> Annotation:
        match = CALL.fullmatch(call)
        if not match or match[3] not in ROLES:
            raise AnnotationError(f"{call!r} is not trigger:kind(arguments) with a known kind")
        arguments = [argument.strip() for argument in match[4].split(",")]
        if len(arguments) > len(ROLES[match[3]]):
            raise AnnotationError(f"{call!r} has too many arguments")
        roles: dict[str, tuple[str, ...]] = {}
        for role, argument in zip(ROLES[match[3]], arguments, strict=False):
            if argument.startswith('"'):
                at = self._find(argument.strip('"'), start, set())
                roles[role] = (f'"{at}',)
                self.mentions.append(Mention(at, at, roles[role], False))
            elif argument not in ("_", ""):
                roles[role] = self._entities(argument)
        return Annotation(self._find(match[2], start, taken), match[3], roles, bool(match[1]))


def load(path: Path) -> tuple[list[Story], list[str]]:
    """The sound stories of a file, and a message for each fault in the others."""
    stories: list[Story] = []
    faults: list[str] = []
    number = 0
    for block in re.split(r"(?m)^(?=## )", path.read_text(encoding="utf-8")):
        story, known, first = Story(), len(faults), number + 1
        for line in block.splitlines():
            number += 1
            try:
                if line.strip() and not line.startswith("## "):
                    story.add(line.strip())
            except AnnotationError as error:
                faults.append(f"{path.name}:{number}: {error}")
        named = {mention.entities[0] for mention in story.mentions if mention.named}
        for name in story.listed.keys() - named:
            faults.append(f"{path.name}:{first}: the text never spells out {name!r}")
        if story.lines and len(faults) == known:
            stories.append(story)
    return stories, faults


if __name__ == "__main__":
    loaded = [load(Path(name)) for name in sys.argv[1:]]
    lines = [line for stories, _ in loaded for story in stories for line in story.lines]
    print(len(lines), "sentences", Counter(e.kind for line in lines for e in line.events))
    sys.exit("\n".join(fault for _, faults in loaded for fault in faults) or None)
