"""What each request from the stepper does to the work."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from symtom.ui import llm
from symtom.ui.work import Work

Action = dict[str, Any]


def _correct(work: Work, action: Action) -> None:
    index = work.draft.index(action["sentence"])
    # A reading shows the flipped witnesses as sentences, so the new one already has them.
    draft = work.draft.changed(index, reading=action["text"].strip() or None, sees=(), misses=())
    work.revise(draft)


def _move(work: Work, action: Action) -> None:
    work.revise(work.draft.moved(action["sentence"], action["to"]), step=action["to"])


def _show(work: Work, action: Action) -> None:
    work.view = replace(
        work.view,
        people=tuple(action.get("people", work.view.people)),
        second_order=action.get("secondOrder", work.view.second_order),
        everything=action.get("everything", work.view.everything),
    )


def _ask_model(work: Work, _: Action) -> None:
    llm.start(work.trace, work.view.answer(work.trace, work.step), work.step, work.view.choices)
    work.asked_at = work.step


_ACTIONS: dict[str, Callable[[Work, Action], None]] = {
    "ask": lambda work, a: work.ask(a["text"]),
    "correct": _correct,
    "reword": lambda work, a: work.revise(work.draft.reworded(a["sentence"], a["text"])),
    "off": lambda work, a: work.revise(
        work.draft.changed(work.draft.index(a["sentence"]), off=True)
    ),
    "on": lambda work, a: work.revise(work.draft.changed(a["line"], off=False)),
    "move": _move,
    "flip": lambda work, a: work.revise(work.draft.flipped(a["sentence"], a["person"])),
    "reset": lambda work, _: work.revise(work.draft.original),
    "undo": lambda work, _: work.undo(),
    "redo": lambda work, _: work.redo(),
    "rules": lambda work, a: work.revise(replace(work.draft, rules=a["rules"])),
    "show": _show,
    "model": _ask_model,
    "expect": lambda work, a: work.expect(a["text"], work.step),
    "dismiss": lambda *_: None,
}


def act(work: Work, action: Action) -> None:
    with work.attempt():
        work.locate(action.get("at"))
        _ACTIONS[action["type"]](work, action)
