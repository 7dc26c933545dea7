"""What is said about each sentence: its reading, who witnessed it, and what followed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from symtom.events import HAPPENINGS, Event
from symtom.minds.percepts import Chain
from symtom.minds.witnesses import Witness
from symtom.phrasing import plain, statement
from symtom.trace import Trace
from symtom.view.board import Board
from symtom.view.marks import brief, name_of

Json = dict[str, Any]

_ROLES = {"saw": "saw it", "heard": "heard it", "peeked": "peeked", "missed": "missed it"}
#: Events that only say who perceived another one, or how it was said.
_REMARKS = ("witness", "miss", "deceive", "call", "aside")
_DOUBTS = {"guess": "This reading is a guess", "unread": "Not understood, so it changes nothing"}


def witnessed(
    trace: Trace, number: int, people: Sequence[str]
) -> list[tuple[Event, list[Witness]]]:
    """The events of a sentence that are worth a list of witnesses."""
    events = trace.witnesses(number, people)
    return [pair for pair in events if pair[0].kind not in _REMARKS] or events[:1]


def roles(events: Sequence[tuple[Event, list[Witness]]]) -> list[str]:
    """Each person's part in a whole sentence; `partly` if they missed only some of it."""
    found = []
    for parts in zip(*(witnesses for _, witnesses in events), strict=True):
        had = [part.role for part in parts if part.role != "missed"]
        found.append("missed" if not had else had[0] if len(had) == len(parts) else "partly")
    return found


def is_reworded(trace: Trace, number: int) -> bool:
    """Whether a sentence's plain reading tells the user anything that its text does not."""
    sentence = trace.sentences[number - 1]
    exact = sentence.reader == "plain" and sentence.stands_alone
    return not exact and trace.read_as(number) not in ("", sentence.text)


def changes(trace: Trace, chain: Chain = ()) -> dict[int, list[tuple[str, str]]]:
    """By step, the edges that a mind gains (+) and loses (−)."""
    found = defaultdict(list)
    for belief in trace.minds[chain].beliefs:
        if belief.since != belief.until:
            found[belief.since].append(("+", brief(belief.fact)))
            if belief.until:
                found[belief.until].append(("−", brief(belief.fact)))
    return {step: sorted(signed, key=lambda pair: pair[0]) for step, signed in found.items()}


def cautions(trace: Trace, number: int) -> list[str]:
    """What a reader of the page should doubt about a sentence."""
    sentence = trace.sentences[number - 1]
    found = [f"Cannot be as told: {warning}." for warning in trace.warnings(number)]
    if doubt := _DOUBTS.get(sentence.status):
        found.insert(0, f"{doubt}: {sentence.note}." if sentence.note else f"{doubt}.")
    return found


def _consequences(board: Board) -> dict[int, list[str]]:
    """By step, the beliefs that it leaves behind or plants falsely."""
    found = defaultdict(list)
    for panel in board.panels:
        trace, chain, _ = panel.shown
        if len(chain) == 1 and trace is board.panels[0].shown.trace:
            false = [
                m for m in panel.marks if m.status == "false" and m.slot[0] not in trace.people
            ]
            already = {(mark.fact, mark.until) for mark in false}
            for mark in (m for m in false if (m.fact, m.since) not in already):
                verb = "now thinks" if mark.born == mark.since else "still thinks"
                found[mark.since].append(f"{name_of(chain[0])} {verb} {statement(*mark.fact)}.")
    return found


def _lines(
    event: Event, witnesses: list[Witness], shown: set[str], titled: bool, debug: bool
) -> Json:
    def line(part: Witness) -> list[str]:
        path = [" – ".join(part.path)] if debug and part.path[1:] else []
        return [name_of(part.person), f"{_ROLES[part.role]}: {part.reason}.", *path]

    ordered = sorted(witnesses, key=lambda part: (part.person not in shown, part.role != "missed"))
    return {"title": plain(event) if titled else "", "lines": list(map(line, ordered))}


def _inspection(trace: Trace, number: int) -> Json:
    sentence = trace.sentences[number - 1]
    return {
        "reader": sentence.reader,
        "confidence": f"{sentence.confidence:.0%}",
        "events": [{k: v for k, v in asdict(e).items() if v} for e in sentence.events],
        "stages": {name: kept for name, kept in sentence.stages.items() if kept not in ([], {})},
    }


def sentences(trace: Trace, board: Board, people: Sequence[str], debug: bool = False) -> list[Json]:
    """One record a sentence. Empty fields are left out, to keep long stories light."""
    changed, consequences, rows = changes(trace), _consequences(board), []
    shown = {person for panel in board.panels for person in panel.shown.chain}
    for number, sentence in enumerate(trace.sentences, 1):
        events, reading = witnessed(trace, number, people), trace.read_as(number)
        doers = {person for event, _ in events for person in event.who}
        visible = any(event.kind in HAPPENINGS for event, _ in events)
        start = trace.shown_from(number)
        row = {
            "text": sentence.text,
            "reading": reading,
            "reworded": is_reworded(trace, number),
            "flag": _flag(trace, number),
            "cautions": cautions(trace, number),
            "roles": roles(events),
            "flippable": [person for person in people if visible and person not in doers],
            "witnesses": [_lines(*pair, shown, len(events) > 1, debug) for pair in events],
            "changes": changed.get(number),
            "consequences": consequences.get(number),
            "flashback": start != number
            and f"This happened earlier, so it shows from step {start}.",
            "inspection": debug and _inspection(trace, number),
        }
        rows.append({key: value for key, value in row.items() if value})
    return rows


def _flag(trace: Trace, number: int) -> str:
    sentence = trace.sentences[number - 1]
    if sentence.status != "read":
        return sentence.status
    return "impossible" if trace.warnings(number) else "corrected" * (sentence.reader == "user")
