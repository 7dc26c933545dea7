"""Reads the marked stories (see FORMAT.md). Run it on files to check them."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from symtom.reading import run_ons
from symtom.reading.prose.schema import CLITICS, EMBEDDING, FLAGS, ROLES, WORD, spaced_words

HERE = Path(__file__).parent
HEADERS = {
    "she": "person",
    "he": "person",
    "places": "place",
    "containers": "container",
    "surfaces": "surface",
    "things": "thing",
    "topics": "topic",
}
_SIGNS = dict(zip("<!~*", FLAGS, strict=True))
_LINKED_WORD = re.compile(rf"({WORD.pattern})(?:\{{([^}}]*)\}})?")
_CALL = re.compile(r'([<!~* ]*)(\S+?)(?:#(\d))?:(\w+)\(((?:"[^"]*"|[^()"])*)\)\s*(?:\[(.*)\])?')
_QUESTION = re.compile(r"\? (.+?)(?: \[([^\[\]]*\|[^\[\]]*)\])? => (.+?)(?: << (.+))?")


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
    """An event: its trigger word, the entities in each role, and the trigger that it is `under`."""

    trigger: int
    kind: str
    roles: dict[str, tuple[str, ...]]
    flags: frozenset[str]
    under: int | None = None


@dataclass
class Line:
    """A sentence, with its spacing, as a range of the story's words. A question that follows the
    story has the `forms` of its parts, and the words that each of their `slots` may point to."""

    words: list[str]
    start: int
    end: int
    events: list[Annotation]
    forms: tuple[str, ...] = ()
    slots: dict[str, list[int]] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "".join(self.words).strip()


@dataclass(frozen=True)
class Question:
    """With no `answers`, the story does not say. It has a `plain` form, or else a `chain`."""

    text: str
    options: tuple[str, ...]
    answers: tuple[str, ...]
    plain: str
    chain: tuple[str, ...] = ()


def _apart(text: str, mark: str) -> Iterator[str]:
    """The pieces between the marks that are outside quotes and brackets."""
    depth, start = 0, 0
    for found in re.finditer(rf'"[^"]*"|[\[\]{mark}]', text):
        depth += {"[": 1, "]": -1}.get(found[0], 0)
        if found[0] == mark and not depth:
            yield text[start : found.start()].strip()
            start = found.end()
    yield text[start:].strip()


@dataclass
class Story:
    """A marked story; `listed` gives the header that each entity stands under."""

    listed: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    #: Its file and line.
    source: str = ""
    partial: bool = False

    def add(self, line: str) -> None:
        """Take in a header, a sentence or a question."""
        header, _, names = line.partition(":")
        if header in HEADERS and not self.lines:
            self.listed |= {name.strip(): header for name in names.split(";") if name.strip()}
        elif line.startswith("? "):
            self.questions.append(self._question(line))
        else:
            self._sentence(*line.partition(">>")[::2])

    def _sentence(self, text: str, calls: str) -> None:
        start = len(self.words)
        found = list(_LINKED_WORD.finditer(text))
        self.words += [match[1] for match in found]
        line = Line(spaced_words(re.sub(r"\{[^}]*\}", "", text)), start, len(self.words), [])
        self.lines.append(line)
        if {"{", "}"} & set(self.words[start:]):
            raise AnnotationError("a link must directly follow a word")
        if len(line.words) != len(found):
            raise AnnotationError("a sentence cannot have a loose underscore")
        links = [match[2] for match in found]
        for at in range(2, len(found)):
            if found[at][1] in CLITICS and found[at - 1][1] in "'’" and links[at]:
                links[at - 2], links[at] = links[at], None  # The link of "he's" is for "he".
        self._link(start, links)
        self._calls(calls, line, None)

    def follow_with(self, words: list[str]) -> Line:
        """Add a line that has no marks, other than the names in it."""
        start = len(self.words)
        self.words += [word.strip(" _") for word in words]
        self.lines.append(Line(words, start, len(self.words), []))
        self._link(start, [None] * len(words))
        return self.lines[-1]

    def by_clause(self) -> "Story":
        """With each run-on sentence cut up, as the reader cuts it."""
        lines = []
        for line in self.lines:
            start = line.start
            for text in [line.text] if line.forms else run_ons.clauses(line.text):
                end = line.end if line.forms else start + len(spaced_words(text))
                words = line.words[start - line.start : end - line.start]
                events = [event for event in line.events if start <= event.trigger < end]
                lines.append(replace(line, words=words, start=start, end=end, events=events))
                start = end
        return replace(self, lines=lines)

    @property
    def told(self) -> "Story":
        """Without the questions that follow it."""
        lines = [line for line in self.lines if not line.forms]
        mentions = [mention for mention in self.mentions if mention.head < lines[-1].end]
        return replace(self, words=self.words[: lines[-1].end], mentions=mentions, lines=lines)

    def _question(self, line: str) -> Question:
        if not (match := _QUESTION.fullmatch(line)):
            raise AnnotationError("this is not `? question [a | b] => answer << plain form`")
        options = tuple(_apart(match[2], "|")) if match[2] else ()
        answers = () if match[3] == "null" else tuple(_apart(match[3], "|"))
        if options and answers and answers[0] not in options:
            raise AnnotationError("the answer is not one of the options, verbatim")
        plain = re.sub(r"\{([^}]*)\}", self._cited, match[4] or match[1])
        if plain.startswith("@"):
            chain = self._entities(plain[1:]) if plain[1:] else ()
            return Question(match[1], options, answers, "", chain)
        return Question(match[1], options, answers, plain)

    def _cited(self, words: re.Match[str]) -> str:
        wanted = "".join(spaced_words(words[1])).strip().lower()
        for number, line in enumerate(self.lines, 1):
            if wanted in line.text.lower():
                return f"what sentence {number} says is so"
        raise AnnotationError(f"no sentence has the words {words[0]}")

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

    def _places(self, wanted: list[str], line: Line) -> list[int]:
        """Where some words start in a line."""
        words = [word.lower() for word in self.words[line.start :]]
        return [line.start + at for at in range(len(words)) if words[at:][: len(wanted)] == wanted]

    def _trigger(self, word: str, nth: str | None, line: Line, under: int | None) -> int:
        found = self._places([max(WORD.findall(word.lower()), key=len)], line)
        taken = {event.trigger for event in line.events}
        free = [at for at in (found[int(nth) - 1 :] if nth else found) if at not in taken]
        if not free:
            raise AnnotationError(f"{word!r} is not a free word of this sentence")
        return next((at for at in free if at > (under or -1)), free[0])

    def _value(self, text: str, line: Line, trigger: int) -> str:
        """A value's words are an entity of their own, named for where they end."""
        wanted = WORD.findall(text.lower())
        if not wanted or not (found := self._places(wanted, line)):
            raise AnnotationError(f"{text!r} are not words of this sentence")
        start = min(found, key=lambda at: abs(at - trigger))
        head = start + len(wanted) - 1
        if listed := [m for m in self.mentions if m.head == head and m.entities[0] in self.listed]:
            return listed[0].entities[0]
        self.mentions.append(Mention(start, head, (f'"{head}',), True))
        return f'"{head}'

    def _calls(self, calls: str, line: Line, under: Annotation | None) -> None:
        for call in filter(None, _apart(calls, ";")):
            match = _CALL.fullmatch(call)
            if not match or match[4] not in ROLES:
                raise AnnotationError(f"{call!r} is not trigger:kind(arguments) with a known kind")
            signs, word, nth, kind, given, inner = match.groups()
            arguments = list(_apart(given, ","))
            if len(arguments) > len(ROLES[kind]):
                raise AnnotationError(f"{call!r} has too many arguments")
            if inner and kind not in EMBEDDING:
                raise AnnotationError(f"only {', '.join(EMBEDDING)} take brackets")
            parent = under.trigger if under else None
            at = self._trigger(word, nth, line, parent)
            roles = {
                role: tuple(
                    self._value(one[1:-1], line, at) if one[0] == '"' else self._entities(one)[0]
                    for one in filter(None, _apart(argument, "+"))
                )
                for role, argument in zip(ROLES[kind], arguments, strict=False)
                if argument not in ("_", "")
            }
            flags = frozenset(_SIGNS[sign] for sign in signs if sign != " ")
            line.events.append(event := Annotation(at, kind, roles, flags, parent))
            self._calls(inner or "", line, event)


def load(path: Path) -> tuple[list[Story], list[str]]:
    """The sound stories of a file, and a message for each fault in the others."""
    stories: list[Story] = []
    faults: list[str] = []
    number = 0
    for block in re.split(r"(?m)^(?=## )", path.read_text(encoding="utf-8")):
        known = len(faults)
        story = Story(source=f"{path.name}:{number + 1}", partial=path.parent.name == "partial")
        for line in block.splitlines():
            number += 1
            try:
                if line.strip() and not line.startswith("## "):
                    story.add(line.strip())
            except AnnotationError as error:
                faults.append(f"{path.name}:{number}: {error}")
        named = {mention.entities[0] for mention in story.mentions if mention.named}
        for name in story.listed.keys() - named:
            faults.append(f"{story.source}: the text never spells out {name!r}")
        if story.lines and len(faults) == known:
            stories.append(story)
    return stories, faults


def stories_in(*folders: str) -> list[Story]:
    files = (file for folder in folders for file in sorted((HERE / folder).glob("*.txt")))
    return [story for file in files for story in load(file)[0]]


if __name__ == "__main__":
    loaded = [load(Path(name)) for name in sys.argv[1:]]
    sound = [story for stories, _ in loaded for story in stories]
    print(
        f"{len(sound)} sound stories, {sum(len(story.lines) for story in sound)} sentences,",
        f"{sum(len(story.questions) for story in sound)} questions",
    )
    sys.exit("\n".join(fault for _, faults in loaded for fault in faults) or None)
