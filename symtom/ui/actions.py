"""What each request from the stepper does to the work."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from symtom.ui import llm
from symtom.ui.work import Work, check_question

Action = dict[str, Any]


def _ask_as(work: Work, action: Action) -> None:
    check_question(action["text"])
    draft = work.draft.asking(work.view.question, action["text"])
    # Confirming the line that is shown is no correction.
    if action["text"].strip() != work.view.answer(work.trace, 0).asked_as or not action["text"]:
        work.revise(draft)


def _correct(work: Work, action: Action) -> None:
    number, shown = action["sentence"], work.draft.unflipped.trace
    draft = work.draft.corrected(number, action["text"])
    # Confirming a reading is no correction, unless it settles a doubt.
    confirmed = action["text"].split() == shown.read_as(number).split()
    if not confirmed or shown.sentences[number - 1].status != "read":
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
    "asked as": _ask_as,
    "assume": lambda work, a: work.revise(work.draft.assuming(a["number"], a["on"])),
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


def hear(work: Work, mail: dict[str, Any] | None) -> None:
    """Carry out, once each and in order, the requests that the stepper repeats until heard."""
    if not mail or mail["work"] != work.id:
        return
    for action in mail["requests"]:
        if action["serial"] > work.heard:
            try:
                act(work, action)
            except Exception:  # A newer run that cuts in is none, and starts the request again.
                work.heard = action["serial"]
                raise
            work.heard = action["serial"]
    work.locate(mail["at"])
