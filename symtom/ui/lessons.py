"""Lessons, read from TOML files. The right answers and their reasons come from the trace."""

import os
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from symtom.errors import SymToMError
from symtom.minds.percepts import Chain
from symtom.paths import ASSETS
from symtom.reading.renumbering import from_version_1
from symtom.story import read
from symtom.trace import Trace
from symtom.view.board import Shown
from symtom.view.diagnose import reason, same_answer, why_not
from symtom.view.notes import Json
from symtom.view.scene import frame, standalone

#: Names a folder of further lessons.
FOLDER_VARIABLE = "SYMTOM_LESSONS"
VERSION = 2


class Card(BaseModel, extra="forbid"):
    """What to `say` at a step. With a `question` it stops for a prediction, and says `then`."""

    step: int
    say: str
    question: str = ""
    options: list[str] = []
    then: str = ""
    show_prompt: bool = False

    @model_validator(mode="after")
    def _note_what_is_unused(self) -> Self:
        """The lesson still opens, since earlier releases opened it."""
        given = [name for name in ("options", "then", "show_prompt") if getattr(self, name)]
        if given and not self.question:
            self.say += f" (This card has {' and '.join(given)}, but no question to ask.)"
        return self


class Lesson(BaseModel, extra="forbid"):
    version: int = Field(1, ge=1)
    title: str
    story: str
    cards: list[Card]
    credit: str = ""
    rules: str = "everyday"


def files() -> dict[str, Path]:
    """Every lesson by its name, in the order of the file names; one's own come last."""
    folders = [ASSETS / "lessons", *map(Path, filter(None, [os.environ.get(FOLDER_VARIABLE)]))]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.toml"))}


def _as_written(path: Path) -> Lesson:
    try:
        fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        # Before the other fields, of which a newer version may have more.
        if isinstance(version := fields.get("version"), int) and version > VERSION:
            raise SymToMError(f"The lesson {path.name} is for a newer version of SymToM.")
        return Lesson.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        what = fault["msg"]
        raise SymToMError(f"The lesson {path.name} is faulty at {where}: {what}.") from error
    except (OSError, ValueError) as error:
        raise SymToMError(f"The lesson {path.name} cannot be read: {error}.") from error


def load(path: Path) -> Lesson:
    """A lesson of any version, with its steps numbered as its story splits today."""
    lesson = _as_written(path)
    if lesson.version == 1:
        renumbering = from_version_1(lesson.story)
        lesson.cards.sort(key=lambda card: card.step)  # Steps that become one keep their order.
        for card in lesson.cards:
            card.step = renumbering.step(card.step)
        lesson.version = VERSION
    return lesson


def title(path: Path) -> str:
    try:
        return _as_written(path).title
    except SymToMError:
        return f"{path.name} (faulty)"


def _options(trace: Trace, card: Card) -> Iterator[Json]:
    answer = trace.ask(card.question, card.step)
    if not any(same_answer(option, answer.answer) for option in card.options):
        fault = answer.problem or f"its answer, “{answer.answer}”, is not among its options."
        raise SymToMError(f"The lesson cannot ask “{card.question}”: {fault}")
    for option in card.options:
        right = same_answer(option, answer.answer)
        why = (
            reason(trace, answer, card.step)
            if right
            else why_not(trace, card.question, option, card.step).text
        )
        yield {"text": "has no idea" if option == "unknown" else option, "right": right, "why": why}


def _choose_panels(pages: list[Json], asked: list[Chain], minds: list[Chain]) -> None:
    """A page shows the world, the mind of the prediction that it leads up to, and one to compare.

    That mind, and any not yet revealed, is veiled until the prediction is made.
    """
    revealed: list[Chain] = [()]
    stops = [at for at, page in enumerate(pages) if page["question"] is not None]
    for at, page in enumerate(pages):
        stop = next((stop for stop in stops if stop >= at), stops[-1] if stops else None)
        chain = () if stop is None else asked[pages[stop]["question"]]
        shown = dict.fromkeys([(), chain[-1:] if chain[1:] else revealed[-1], chain])
        veiled = [mind for mind in shown if mind == chain or mind not in revealed]
        page |= {
            "stop": stop,
            "panels": list(map(minds.index, minds if stop is None else shown)),
            "veiled": list(map(minds.index, veiled)),
        }
        if at == stop:
            revealed += shown


def scene(lesson: Lesson) -> Json:
    """A page for each card, and one for each step that has none."""
    trace = read(lesson.story, lesson.rules)
    questions = list(dict.fromkeys(card.question for card in lesson.cards if card.question))
    pages: list[Json] = [
        {
            "step": trace.step(card.step),
            "say": card.say,
            "question": questions.index(card.question) if card.question else None,
            "options": list(_options(trace, card)) if card.question else [],
            "then": card.then,
            "showPrompt": card.show_prompt,
        }
        for card in lesson.cards
    ]
    silent = set(range(1, len(trace) + 1)) - {card.step for card in lesson.cards}
    pages += [{"step": step, "say": "", "question": None, "options": []} for step in silent]
    pages.sort(key=lambda page: page["step"])
    asked = [trace.ask(question).chain for question in questions]
    firsts = [chain[-1:] for chain in asked] or [(person,) for person in trace.people[:2]]
    minds = sorted(dict.fromkeys(filter(None, [*firsts, *asked])), key=len)
    _choose_panels(pages, asked, [(), *minds])
    panels = tuple(Shown(trace, chain) for chain in minds)
    framing = replace(frame(trace, questions), grid=panels, extra=())
    guide = {"title": lesson.title, "credit": lesson.credit, "pages": pages}
    return standalone(framing, questions, pages[0]["step"]) | {"mode": "lesson", "lesson": guide}
