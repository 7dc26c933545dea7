"""One visitor's work: a draft, how it is being looked at, and the way back."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, TypeVar
from uuid import uuid4

from symtom.asking.answer import Answer
from symtom.asking.statements import is_conversation
from symtom.errors import SymToMError
from symtom.story import read
from symtom.trace import Trace
from symtom.ui.draft import Draft
from symtom.ui.examples import Example, opening_example

T = TypeVar("T")

_MOST_UNDOS = 30
_MOST_SAVED = 12
_LONGEST_QUESTION = 2_000


@dataclass(frozen=True)
class View:
    """The question, those asked before it, and which panels and entities are shown."""

    question: str = ""
    choices: tuple[str, ...] = ()
    saved: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    second_order: bool = True
    everything: bool = False

    def answer(self, trace: Trace, step: int | None = None) -> Answer:
        if not self.question:
            return Answer("", None, problem="Ask a question first.")
        return trace.ask(self.question, step, self.choices)


def check_question(question: str) -> None:
    if len(question) > _LONGEST_QUESTION:
        raise SymToMError(f"The question is over the limit of {_LONGEST_QUESTION:,} characters.")


def first_view(trace: Trace, question: str = "") -> View:
    """A story opens with a question ready: the one given, a saved one, or a suggestion."""
    offered = [question] if question else trace.questions or trace.suggestions()
    first = next(iter(offered), "")
    choices, saved = tuple(trace.choices.get(first, ())), tuple(trace.questions)
    return View(first, choices, saved, second_order=not is_conversation(trace.story))


def from_example(example: Example) -> tuple[Draft, View]:
    trace = read(example.text, example.rules)
    return Draft.of(trace), first_view(trace, example.question)


class _Snapshot(NamedTuple):
    draft: Draft
    view: View
    step: int
    expected: str
    expected_at: int
    story: str


class Work:
    """The browser steps by itself and reports its `step`; `go` sends it to one."""

    #: What `symtom app STORY` opens every visit on, in place of the first example.
    opening: ClassVar[tuple[Draft, View, int | None] | None] = None

    def __init__(self, draft: Draft, view: View, step: int | None = None) -> None:
        # A copy has its own trace, so nothing that a visitor adds to it reaches another.
        self.draft, self.view = replace(draft), view
        view.answer(self.trace)  # A question over the limits is refused here, not later.
        self.past: deque[_Snapshot] = deque(maxlen=_MOST_UNDOS)
        self.future: list[_Snapshot] = []
        #: What went wrong with the last thing tried, and how many things have been tried.
        self.message, self.attempts = "", 0
        #: The step at which the model was last asked.
        self.asked_at: int | None = None
        #: The answer expected in Debug, and the step at which it is.
        self.expected, self.expected_at = "", 0
        #: Names for this work and its present story, by which the browser's messages address them.
        self.id, self._story = uuid4().hex, uuid4().hex
        #: How many of the browser's requests have been heard, and how many of its moves.
        self.heard, self._moves = 0, 0
        self._memos: dict[str, tuple[object, Any]] = {}
        self.go(step)

    @classmethod
    def opened(cls) -> "Work":
        return cls(*(cls.opening or (*from_example(opening_example()), None)))

    @property
    def trace(self) -> Trace:
        return self.draft.trace

    def go(self, step: int | None = None) -> None:
        self.step = len(self.trace) if step is None else max(0, min(step, len(self.trace)))
        self.start = {
            "id": uuid4().hex,
            "step": self.step,
            "story": self._story,
            "moves": self._moves,
        }

    def locate(self, report: dict[str, Any] | None) -> None:
        """Take the browser's word for the step, if it tells of a new move in this story."""
        if report and report["story"] == self._story and report["moves"] > self._moves:
            self.step, self._moves = max(0, min(report["step"], len(self.trace))), report["moves"]

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Turn a fault of the user's into a message. The work stays as it was."""
        self.message, self.attempts = "", self.attempts + 1
        try:
            yield
        except SymToMError as error:
            self.message = str(error)

    def revise(self, draft: Draft, view: View | None = None, step: int | None = None) -> None:
        """Go over to another draft, and with a `view` to another story or question.

        A draft that cannot be read raises before anything is lost.
        """
        length = len(draft.trace)
        (view or self.view).answer(draft.trace)
        self.past.append(self._snapshot())
        self.future.clear()

        def followed(old: int) -> int:
            return length if view or old == len(self.trace) else min(old, length)

        step = followed(self.step) if step is None else step
        expected, story = ("", uuid4().hex) if view else (self.expected, self._story)
        self._restore(
            _Snapshot(draft, view or self.view, step, expected, followed(self.expected_at), story)
        )

    def answer_for(self, other: "Work") -> None:
        """Take another work's place on the screen, and the requests still on their way to it."""
        self.id, self._story = other.id, other._story
        self.heard, self._moves = other.heard, other._moves
        self.go(other.step)

    def undo(self) -> None:
        if self.past:
            self.future.append(self._snapshot())
            self._restore(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self._snapshot())
            self._restore(self.future.pop())

    def _snapshot(self) -> _Snapshot:
        # The copy leaves the trace behind.
        draft = replace(self.draft)
        return _Snapshot(draft, self.view, self.step, self.expected, self.expected_at, self._story)

    def _restore(self, snapshot: _Snapshot) -> None:
        self.draft, self.view, step, self.expected, self.expected_at, self._story = snapshot
        self.asked_at = None
        self.go(step)

    def ask(self, question: str) -> None:
        question = " ".join(question.split())
        check_question(question)
        saved = self.view.saved
        if question and not self.trace.ask(question).problem:
            saved = tuple(dict.fromkeys((question, *saved)))[:_MOST_SAVED]
        self.view = replace(self.view, question=question, choices=(), saved=saved)
        self.asked_at, self.expected = None, ""

    def expect(self, answer: str, step: int) -> None:
        self.expected, self.expected_at = answer.strip(), step

    @property
    def label(self) -> str:
        """The answer that the user expects at the story's end, if they have given one."""
        return self.expected if self.expected_at == len(self.trace) else ""

    def memo(self, name: str, key: object, build: Callable[[], T]) -> T:
        """The last thing built under a name, for as long as its key stays the same."""
        if name not in self._memos or self._memos[name][0] != key:
            self._memos[name] = key, build()
        value: T = self._memos[name][1]
        return value
