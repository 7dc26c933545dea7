"""What shows that someone took in an event, or missed it, although no sentence says so."""

from collections.abc import Iterable, Mapping, Sequence

from symtom.assuming.timeline import Beat
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import EntityKind
from symtom.minds.edges import deed_edge, edge, outcome

#: The most events that make one deed.
_STEPS = 3


def is_one_deed(earlier: Beat, later: Beat) -> bool:
    """Opening, taking and putting are one deed."""
    leads_up = (
        isinstance(earlier.event, e.Take | e.Unclose) and earlier.event.who == later.event.who
    )
    return leads_up or earlier.sentence == later.sentence


def announces(speech: e.Event, deed: e.Event) -> bool:
    """Whether the doer of a deed tells of its result."""
    if not isinstance(speech, e.Tell) or not speech.that or speech.who != deed.who:
        return False
    result = outcome(deed)
    return result is not None and edge(speech.that) == edge(result)


def tie_implied(beats: Sequence[Beat], cast: Mapping[str, EntityKind]) -> None:
    """To get a message, or to believe what was just said, is to have taken it in. Not to know
    what came of a deed is to have missed it. A change of plan that has to be told to some people
    was made out of sight, and the rest, unless the story has put them there, are not told."""
    spoken: Beat | None = None
    last: list[Beat] = []
    #: By thing or holder, the last deed to it; and those whom the story has put somewhere.
    deeds: dict[str, list[Beat]] = {}
    placed: set[str] = set()
    for beat in beats:
        event = beat.event
        said = event.that if isinstance(event, e.Narrate) else None
        if isinstance(event, e.Tell):
            spoken = beat
            change = (
                last[-1].event if last and event.others and not isinstance(event, e.Turn) else None
            )
            if (
                isinstance(change, e.Action)
                and cast.get(change.thing) == "topic"
                and announces(event, change)
            ):
                elsewhere = [n for n, kind in cast.items() if kind == "person" and n not in placed]
                _miss(last[-1:], elsewhere, beat)
                _miss([beat], elsewhere, beat)
        elif isinstance(event, e.Arrival):
            placed.update(event.who)
        elif isinstance(event, e.Handling):
            last = [*last, beat][-_STEPS:] if last and is_one_deed(last[-1], beat) else [beat]
            deeds |= dict.fromkeys((event.thing, getattr(event, "goal", event.thing)), last)
        elif spoken and isinstance(said, p.Reaches | p.Trusts) and _takes_in(said, spoken.event):
            for person in set(said.who).difference(spoken.event.entities()):
                spoken.cues.setdefault(person, Beat(beat.sentence, e.Notice((person,))))
        elif last and isinstance(said, p.Not) and isinstance(said.that, p.Knows):
            _miss(last if _is_about(said.that.that, last[-1].event) else (), said.that.who, beat)
        elif isinstance(event, e.Action) and (deed := deeds.get(event.thing)):
            unaware = _is_news(event, deed[-1].event)
            _miss(deed if unaware else (), set(event.who) - placed, beat)


def _miss(deed: Sequence[Beat], people: Iterable[str], cue: Beat) -> None:
    for person in people:
        if not any(person in beat.event.entities() for beat in deed):
            for beat in deed:
                beat.cues.setdefault(person, Beat(cue.sentence, e.Miss((person,))))


def _is_news(event: e.Action, deed: e.Event) -> bool:
    """Whether someone who had seen a thing moved would not now be said to do this."""
    if not isinstance(deed, e.Move):
        return False
    if isinstance(event, e.Unopened):
        return event.thing == deed.goal
    astray = isinstance(event, e.Seek) and event.goal != deed.goal
    return event.thing == deed.thing and (astray or isinstance(event, e.Find))


def _takes_in(said: p.Reaches | p.Trusts, speech: e.Event) -> bool:
    if isinstance(said, p.Trusts):
        return said.others == speech.who and not speech.manner
    return isinstance(speech, e.Tell) and (speech.message or not speech.others)


def _is_about(unknown: p.Proposition, deed: e.Event) -> bool:
    if isinstance(unknown, e.Did):
        return deed_edge(unknown.deed)[0] == deed_edge(deed)[0]
    result = outcome(deed)
    return result is not None and edge(unknown) == edge(result)
