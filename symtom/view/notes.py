"""What is said about each sentence: its reading, who witnessed it, and what followed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import Any

from symtom.asking.statements import statements
from symtom.asking.witnesses import Witness
from symtom.language.events import Aside, Call, Cue, Deceive, Event, Happening, Turn
from symtom.minds.edges import WHERE
from symtom.minds.percepts import Chain, Step
from symtom.phrasing.facts import statement
from symtom.phrasing.sentences import plain
from symtom.saving import terms
from symtom.trace import Assumed, Trace
from symtom.view import turns
from symtom.view.board import Board
from symtom.view.marks import name_of
from symtom.view.wording import brief

Json = dict[str, Any]

_ROLES = {"saw": "saw it", "heard": "heard it", "peeked": "peeked", "missed": "missed it"}
#: Events that only say who perceived another one, or how it was said.
_REMARKS = Cue | Deceive | Call | Aside
_DOUBTS = {"guess": "This reading is a guess", "unread": "Not understood, so it changes nothing"}


def witnessed(
    trace: Trace, number: int, people: Sequence[str]
) -> list[tuple[Event, list[Witness]]]:
    """The events of a sentence that are worth a list of witnesses."""
    events = trace.witnesses(number, people)
    worthy: list[tuple[Event, list[Witness]]] = []
    for event, parts in events:
        before = worthy[-1] if worthy else (None, [])
        goes_on = isinstance(event, Turn) and isinstance(before[0], Turn) and parts == before[1]
        if not goes_on and not isinstance(event, _REMARKS):
            worthy.append((event, parts))
    return worthy or events[:1]


def roles(events: Sequence[tuple[Event, list[Witness]]]) -> list[str]:
    """Each person's part in a whole sentence; `partly` if they missed only some of it."""
    found = []
    for parts in zip(*(witnesses for _, witnesses in events), strict=True):
        had = [part.role for part in parts if part.role != "missed"]
        found.append("missed" if not had else had[0] if len(had) == len(parts) else "partly")
    return found


def rewording(trace: Trace, number: int) -> str:
    """A sentence's plain reading, where it tells the user anything that its text does not."""
    if turns.parts(trace, number):
        return turns.beyond_the_words(trace, number)
    sentence = trace.sentences[number - 1]
    idle = any(isinstance(event, Aside) for event in sentence.events)
    exact = sentence.reader == "plain" and sentence.stands_alone and not idle
    return "" if exact or (reading := trace.read_as(number)) == sentence.text else reading


def changes(trace: Trace, chain: Chain = ()) -> dict[Step, list[tuple[str, str]]]:
    """By step, the edges that a mind gains (+) and loses (−)."""
    found = defaultdict(list)
    for belief in trace.minds[chain].beliefs:
        if belief.since != belief.until and not turns.is_only_words(belief):
            found[belief.since].append(("+", brief(belief.fact)))
            if belief.until:
                found[belief.until].append(("−", brief(belief.fact)))
    for said in statements(trace.story).values():
        if said.tells and turns.has_heard(trace, chain, said):
            found[trace.story.stage.beats[said.time].step].append(("+", brief(turns.fact_of(said))))
    return {step: sorted(signed, key=lambda pair: pair[0]) for step, signed in found.items()}


def assumptions(trace: Trace) -> dict[int, list[Assumed]]:
    """The *Assumed* lines, by the sentence that they stand under."""
    found = defaultdict(list)
    for assumed in trace.assumptions:
        found[assumed.sentence].append(assumed)
    return found


def cautions(trace: Trace, number: int) -> list[str]:
    """What a reader of the page should doubt about a sentence."""
    sentence = trace.sentences[number - 1]
    found = [f"Cannot be as told: {warning}." for warning in trace.warnings(number)]
    if doubt := _DOUBTS.get(sentence.status):
        found.insert(0, f"{doubt}: {sentence.note}." if sentence.note else f"{doubt}.")
    return found


def _consequences(board: Board) -> dict[int, list[tuple[Step, str]]]:
    """By sentence, the beliefs that it leaves behind or plants falsely, each with its stop."""
    found = defaultdict(list)
    for panel in board.panels:
        trace, chain, _ = panel.shown
        if len(chain) == 1 and trace is board.panels[0].shown.trace:
            whereabouts = {(person, WHERE) for person in (*trace.people, *trace.story.guises)}
            false = [m for m in panel.marks if m.status == "false" and m.slot not in whereabouts]
            already = {(mark.fact, mark.until) for mark in false}
            for mark in (m for m in false if (m.fact, m.since) not in already):
                verb = "now thinks" if mark.born == mark.since else "still thinks"
                text = f"{name_of(chain[0])} {verb} {statement(*mark.fact, mark.slot[1])}."
                found[ceil(mark.since)].append((mark.since, text))
    return found


def _clauses(trace: Trace, number: int) -> list[tuple[Step, str]]:
    """Each clause of a run-on sentence with its stop. One with no event shares the next one's."""
    clauses, stops = trace.sentences[number - 1].clauses, trace.stops
    # Stops are rounded, so each is looked for from the middle of its clause.
    middles = (number - 1 + (at + 0.5) / len(clauses) for at in range(len(clauses)))
    return [
        (stops[bisect_left(stops, at)], text) for at, text in zip(middles, clauses, strict=True)
    ]


def _lines(
    event: Event, witnesses: list[Witness], shown: set[str], titled: bool, debug: bool
) -> Json:
    def line(part: Witness) -> list[str]:
        path = [" – ".join(part.path)] if debug and part.path[1:] else []
        if isinstance(event, Turn):
            return [name_of(part.person), f"{turns.part_in(event, part).format('it')}.", *path]
        return [name_of(part.person), f"{_ROLES[part.role]}: {part.reason}.", *path]

    ordered = sorted(witnesses, key=lambda part: (part.person not in shown, part.role != "missed"))
    return {"title": plain(event) if titled else "", "lines": list(map(line, ordered))}


def _inspection(trace: Trace, number: int) -> Json:
    sentence = trace.sentences[number - 1]
    return {
        "reader": sentence.reader,
        "confidence": f"{sentence.confidence:.0%}",
        "events": list(map(terms.dump, sentence.events)),
        "stages": {name: kept for name, kept in sentence.stages.items() if kept not in ([], {})},
    }


def sentences(trace: Trace, board: Board, people: Sequence[str], debug: bool = False) -> list[Json]:
    """One record a sentence. Empty fields are left out, to keep long stories light."""
    consequences, assumed, rows = _consequences(board), assumptions(trace), []
    changed: dict[int, list[tuple[Step, str, str]]] = defaultdict(list)
    for stop, signed in sorted(changes(trace).items()):
        changed[ceil(stop)] += [(stop, *change) for change in signed]
    shown = {person for panel in board.panels for person in panel.shown.chain}
    for number, sentence in enumerate(trace.sentences, 1):
        events, reading = witnessed(trace, number, people), trace.read_as(number)
        doers = {person for event, _ in events for person in event.who}
        visible = any(isinstance(event, Happening) for event, _ in events)
        start, clauses = trace.shown_from(number), _clauses(trace, number)
        witnesses = [
            _lines(event, parts, shown, len(events) > 1, debug)
            | ({"stop": clauses[min(event.clause, len(clauses) - 1)][0]} if clauses else {})
            for event, parts in events
        ]
        row = {
            "text": sentence.text,
            "turn": turns.parts(trace, number),
            "clauses": clauses,
            "reading": reading,
            "assumed": [
                {"number": one.number, "text": one.text, "on": one.on}
                for one in assumed.get(number, ())
            ],
            "reworded": rewording(trace, number),
            "flag": _flag(trace, number),
            "cautions": cautions(trace, number),
            "roles": roles(events),
            "flippable": [person for person in people if visible and person not in doers],
            "witnesses": witnesses,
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
