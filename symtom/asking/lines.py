"""The lines of a prompt. None of them may tell a chain what it does not know."""

import re
from collections import defaultdict
from collections.abc import Iterable

from symtom.asking.answer import Line
from symtom.assuming.background import UNNAMED
from symtom.assuming.story import Story
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import Sentence
from symtom.minds.beliefs import Belief
from symtom.minds.percepts import Chain, Percept, Step
from symtom.phrasing import capitalised
from symtom.phrasing.facts import held
from symtom.phrasing.sentences import plain

#: What follows one of these is for the reader alone.
_UNKNOWN = re.compile(
    r"(?i)\b(?:unaware|unbeknown\w*|unknown to|little (?:does|did|do)|oblivious|no idea"
    r"|(?:never|not|without) (?:guess|know|realis|realiz|suspect|notic)\w*)\b"
)


def behind(story: Story, edges: Iterable[Belief]) -> tuple[Line, ...]:
    """A line for each edge: its source sentence if that says just this, or else a plain one."""
    lines = []
    for belief in sorted(edges, key=lambda belief: belief.percept.time):
        source, event = story.sentences[belief.sentence - 1], belief.percept.event
        if belief.fact.object == UNNAMED:
            continue
        as_told = source.events[:1] == (event,)
        hearsay = belief.how in ("told", "assumed", "seeming")
        if (
            not belief.stated
            or hearsay
            or (isinstance(event, e.Link | e.Carry) and not source.stands_alone)
        ):
            text = capitalised(held(belief)) + "."
        elif as_told and (
            source.stands_alone or (isinstance(event, e.Alter) and not source.events[1:])
        ):
            text = source.text
        else:
            text = plain(event.but(when=""))
        lines.append(Line(belief.sentence, text))
    return tuple(dict.fromkeys(lines))


def _tells_more(event: e.Event, sentence: Sentence, chain: Chain) -> bool:
    """A sentence may say that a claim is a lie, who is behind a disguise, what someone is unaware
    of, or what went on once someone had gone."""
    gone = isinstance(event, e.Departure | e.Go | e.Distract) and set(event.who) & set(chain)
    lie = bool(chain) and isinstance(event, e.Tell) and event.lie
    masked = not set(event.who) <= {name for told in sentence.events for name in told.who}
    unknown = bool(chain) and not sentence.is_exact and bool(_UNKNOWN.search(sentence.text))
    return lie or masked or unknown or bool(gone and not sentence.stands_alone)


def _as_perceived(event: e.Event) -> str:
    if isinstance(event, e.Narrate) and isinstance(event.that, p.Open):
        return _UNKNOWN.split(event.that.words)[0].rstrip(" ,") + "."
    return plain(event.but(when="", **({"lie": False} if isinstance(event, e.Tell) else {})))


def witnessed(story: Story, chain: Chain) -> list[tuple[Step, Line]]:
    """All that a chain lived through, in order, each line with the step from which it counts.

    A sentence witnessed in part gives the plain reading of that part.
    """
    parts: dict[int, dict[int, Percept]] = defaultdict(dict)
    for percept in story.minds[chain].witnessed(len(story.sentences)):
        parts[percept.sentence][percept.time] = percept
    lines = []
    for number, percepts in parts.items():
        sentence, seen = story.sentences[number - 1], list(percepts.values())
        gives_away = any(_tells_more(percept.event, sentence, chain) for percept in seen)
        if len(seen) >= len(sentence.events) and not gives_away:
            lines.append((seen[-1].step, Line(number, sentence.text)))
        else:
            told = (percept for percept in seen if not isinstance(percept.event, e.Aside))
            lines += [
                (percept.step, Line(number, text))
                for percept in told
                if (text := _as_perceived(percept.event)).strip(".")
            ]
    return lines
