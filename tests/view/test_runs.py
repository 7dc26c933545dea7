"""Seeded runs of edits. What reopens is what was on screen, and Reset keeps the corrections."""

from random import Random

import pytest

import symtom
from symtom.ui import link, live
from symtom.ui.actions import act
from symtom.ui.draft import Draft
from symtom.ui.editor import open_story
from symtom.ui.work import View, Work
from symtom.view.export import FORMATS, Export

STORY = [
    "Al and Bo are in the hall.",
    "The cup is on the shelf.",
    "Al puts the pen in the jar.",
    "Al leaves.",
    "Bo moves the pen to the bag.",
    "Al enters the hall.",
    "Al leaves.",
    "Cy moves the pen to the box.",
]
QUESTION = "Where will Al look for the pen?"
PLAIN = ["Nothing happens.", "Bo leaves the hall.", "Bo moves the pen to the tin.", ""]
LINES = ["Bo thinks that the pen is [where]?", "The pen is [where]?", ""]
MOVES = [
    "correct", "asked", "assume", "reword", "off", "on", "move", "flip", "edit", "undo", "redo",
    "reset", "share", "export",
]  # fmt: skip


def screen(work):
    scene = live.scene(work, live.framing(work))
    return scene["stage"] | {"id": ""}, scene["questions"], scene["whatIf"]


class Run:
    """A visitor's work, beside a record of its text and corrections that is kept without it."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.work = Work(Draft.of(symtom.read(STORY)), View(QUESTION, saved=(QUESTION,)))
        self.told = [(text, None) for text in STORY]
        self.past, self.future = [], []

    def do(self, kind, **details):
        """Whether the action made a new draft."""
        before = self.work.draft
        act(self.work, {"type": kind, **details})
        if changed := len(self.work.past) > len(self.past):
            self.remember()
        assert changed or self.work.draft is before
        return changed

    def remember(self):
        self.past.append(list(self.told))
        self.future.clear()

    def sentence(self):
        return self.random.randint(1, len(self.work.trace))

    def correct(self):
        number, reading = self.sentence(), self.random.choice(PLAIN)
        line = self.work.draft.lines[self.work.draft.index(number)]
        if self.do("correct", sentence=number, text=reading) and not line.text:
            self.told[line.told - 1] = (self.told[line.told - 1][0], reading or None)

    def asked(self):
        self.do("asked as", text=self.random.choice(LINES))

    def assume(self):
        self.do("assume", number=self.random.randint(1, 3), on=self.random.random() < 0.3)

    def reword(self):
        self.do("reword", sentence=self.sentence(), text=self.random.choice(PLAIN))

    def off(self):
        self.do("off", sentence=self.sentence())

    def on(self):
        self.do("on", line=self.random.randrange(len(self.told)))

    def move(self):
        self.do("move", sentence=self.sentence(), to=self.sentence())

    def flip(self):
        self.do("flip", sentence=self.sentence(), person=self.random.choice(["Al", "Bo"]))

    def edit(self):
        before = screen(self.work)
        open_story(self.work, self.work.draft.text)
        assert screen(self.work) == before
        self.remember()
        added = f"The ball{len(self.told)} is in the crate."
        self.told.insert(self.random.randint(0, len(self.told)), (added, None))
        open_story(self.work, "\n".join(text for text, _ in self.told))

    def undo(self):
        self.travel("undo", self.past, self.future)

    def redo(self):
        self.travel("redo", self.future, self.past)

    def travel(self, kind, source, other):
        act(self.work, {"type": kind})
        if source:
            other.append(self.told)
            self.told = source.pop()

    def reset(self):
        asked_as, without = self.work.draft.asked_as, self.work.draft.without
        self.do("reset")
        texts = [text for text, _ in self.told]
        readings = {n: reading for n, (_, reading) in enumerate(self.told, 1) if reading}
        trace = self.work.trace
        assert trace.as_read == symtom.read(texts, corrections=readings).as_read
        assert (trace.asked_as, trace.off) == (asked_as, without)
        assert screen(self.work)[2] is None

    def share(self):
        self.go_over(Work(*link.decode(link.encode(self.work.draft, self.work.view))))

    def export(self):
        self.work.trace.questions = list(self.work.view.saved)
        saved = FORMATS[".json"].write(Export(self.work.trace, question=self.work.view.question))
        open_story(other := Work.opened(), saved)
        self.go_over(Work(other.draft, other.view))

    def go_over(self, reopened):
        assert screen(reopened) == screen(self.work)
        self.work, self.past, self.future = reopened, [], []


@pytest.mark.parametrize("seed", range(30))
def test_a_run_of_edits_loses_and_crosses_nothing(seed):
    run = Run(seed)
    for move in [*run.random.choices(MOVES, k=25), "share", "export", "reset"]:
        getattr(run, move)()
