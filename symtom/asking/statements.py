"""What each turn of a conversation states, in a few words."""

import re
from collections.abc import Container, Sequence
from types import UnionType
from typing import NamedTuple
from weakref import WeakKeyDictionary

from symtom.assuming.story import Story
from symtom.language.events import Arrival, Departure, Event, Turn
from symtom.language.propositions import Open
from symtom.phrasing.gists import TELLING, gist

#: A story with no more statements than this, and mostly narration, is no conversation.
_FEW = 3
#: Words with which someone comes or goes are mostly about that, and those that open with "that"
#: are mostly a reaction.
_COMING, _GOING, _REACTING = 0.75, 0.4, 0.6
_NEARLY = 0.7
_REACTION = re.compile(r"(?i)(?:\w+, )?(?:that|you(?:['’]re| are| must)|what an?|how)\b")
_QUESTION = re.compile(
    r"(?is).*(?<!, ok)(?<!, okay)(?<!, right)\?[!\"”')]*"
    r"|(?:whos|who's|whats|what's|(?:who|what|when|where|why|how) (?:is|are|do|does|did))\b[^.!]*"
)


class Statement(NamedTuple):
    """The most telling `words` of a turn, said at a `time` of the story. A greeting, a reaction, a
    farewell or a mere question `tells` nothing."""

    sentence: int
    time: int
    speaker: str
    words: str
    label: str
    weight: float
    tells: bool


_KNOWN: WeakKeyDictionary[Story, dict[int, Statement]] = WeakKeyDictionary()


def _in_passing(story: Story, number: int, turns: Sequence[Turn]) -> float:
    """A direction beside a turn, or within it, shows a coming or going as well as a cue does."""

    def moves(kind: type[Event] | UnionType, first: int, last: int) -> bool:
        events = (x for one in story.sentences[max(first, 1) - 1 : last] for x in one.events)
        return any(isinstance(x, kind) and turns[0].who[0] in x.who for x in events)

    cues = {turn.cue for turn in turns}
    if cues & {"farewell", "both"} or moves(Departure, number, number + 1):
        return _GOING
    return _COMING if "greeting" in cues or moves(Arrival, number - 1, number) else 1.0


def _statement(story: Story, number: int, names: Container[str]) -> Statement | None:
    """A turn's point mostly comes first, so a later sentence leads only if it tells far more."""
    beats = story.stage.beats
    turns = {t: x for t in story.times(number) if isinstance(x := beats[t].event, Turn)}
    share, found = _in_passing(story, number, list(turns.values())) if turns else 0, []
    for time, turn in turns.items():
        if turn.words:
            weight, label = gist(turn.words, names)
            weight *= share * (_REACTING if _REACTION.match(turn.words) else 1)
            states = not _QUESTION.fullmatch(turn.words)
            found.append(Statement(number, time, turn.who[0], turn.words, label, weight, states))
    stated = [one for one in found if one.tells]
    if not found:
        return None
    most = max(one.weight for one in stated or found)
    lead = next(one for one in stated or found if one.weight >= _NEARLY * most)
    return lead._replace(
        tells=bool(stated) and (most + sum(x.weight for x in stated)) / 2 >= TELLING
    )


def statements(story: Story) -> dict[int, Statement]:
    """One for each turn, by its number. None where every turn is held as typed facts."""
    if story not in _KNOWN:
        events = (beat.event for beat in story.stage.beats)
        talk = any(isinstance(x, Turn) and isinstance(x.that, Open) for x in events)
        names = {word for person in story.people for word in person.split()}
        _KNOWN[story] = {
            number: found
            for number in range(1, len(story.sentences) + 1 if talk else 0)
            if (found := _statement(story, number, names))
        }
    return _KNOWN[story]


def is_conversation(story: Story) -> bool:
    said = statements(story).values()
    return 2 * len(said) > len(story.sentences) or sum(one.tells for one in said) > _FEW
