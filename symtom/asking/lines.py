"""The lines of a prompt. None of them may tell a chain what it does not know."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from symtom.asking.answer import Line
from symtom.events import Event, Sentence
from symtom.minds.background import UNNAMED
from symtom.minds.mind import Belief
from symtom.minds.minds import Minds
from symtom.minds.percepts import Chain, Percept
from symtom.phrasing import capitalised, plain, statement


def behind(minds: Minds, edges: Iterable[Belief]) -> tuple[Line, ...]:
    """A line for each edge: its source sentence if that says just this, or else a plain one."""
    lines = []
    for belief in sorted(edges, key=lambda belief: belief.percept.time):
        source, event = minds.sentences[belief.sentence - 1], belief.percept.event
        if belief.fact.object == UNNAMED:
            continue
        if not belief.stated or event.kind in ("tell", "think"):
            text = capitalised(statement(*belief.fact)) + "."
        elif source.stands_alone or (event.kind == "act" and len(source.events) == 1):
            text = source.text
        elif event.kind in ("link", "carry"):
            text = capitalised(statement(*belief.fact)) + "."
        else:
            text = plain(replace(event, when=""))
        lines.append(Line(belief.sentence, text))
    return tuple(dict.fromkeys(lines))


def _tells_more(event: Event, sentence: Sentence, chain: Chain) -> bool:
    """A sentence may say that a claim is a lie, or what went on once someone had gone."""
    gone = event.kind in ("leave", "absent", "go", "distract") and set(event.who) & set(chain)
    return bool(chain and event.lie) or bool(gone and not sentence.stands_alone)


def witnessed(minds: Minds, chain: Chain) -> list[tuple[int, Line]]:
    """All that a chain lived through, in order, each line with the step from which it counts.

    A sentence witnessed in part gives the plain reading of that part.
    """
    parts: dict[int, dict[int, Percept]] = defaultdict(dict)
    for percept in minds[chain].witnessed(len(minds.sentences)):
        parts[percept.sentence][percept.time] = percept
    lines = []
    for number, percepts in parts.items():
        sentence, seen = minds.sentences[number - 1], list(percepts.values())
        gives_away = any(_tells_more(percept.event, sentence, chain) for percept in seen)
        if len(seen) >= len(sentence.events) and not gives_away:
            texts = [sentence.text]
        else:
            events = (replace(p.event, when="", lie=False) for p in seen if p.event.kind != "aside")
            texts = list(map(plain, events))
        lines += [(seen[0].step, Line(number, text)) for text in texts]
    return lines
