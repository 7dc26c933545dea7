"""What a story leaves unsaid until later, and a listener fills in."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from symtom.assuming.timeline import Beat
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.assumptions import AllAlong, Assumption, Home
from symtom.language.sentences import Script
from symtom.minds.edges import Slot, deed_edge, outcome

#: The place of a story that names none.
UNNAMED = "scene"


@dataclass
class Background:
    """What the deciding pass finds out. The story is then played knowing it."""

    #: Where the story opens.
    scene: str = UNNAMED
    #: Where people were from the start, though the story only shows them there later.
    starts: dict[str, str] = field(default_factory=dict)
    #: The room of a container that is first mentioned without one.
    homes: dict[str, str] = field(default_factory=dict)
    #: By time: people who must have gone out by then, and the sentence where they come back.
    slipped_out: dict[int, dict[str, int]] = field(default_factory=dict)
    #: The assumptions behind these.
    assumed: dict[Assumption, None] = field(default_factory=dict)

    def rename(self, named: Callable[[str], str]) -> None:
        """Call each place by its new name, in all that has been decided."""
        self.scene = named(self.scene)
        self.starts = {person: named(place) for person, place in self.starts.items()}
        self.homes = {holder: named(place) for holder, place in self.homes.items()}
        self.assumed = {
            one.but(goal=named(one.goal)) if isinstance(one, AllAlong | Home) else one: None
            for one in self.assumed
        }


def _promises(beats: Sequence[Beat]) -> set[int]:
    """The times at which someone says that a thing is where they are about to put it."""
    found: set[int] = set()
    coming: dict[str, e.Event] = {}
    for time in reversed(range(len(beats))):
        event = beats[time].event
        if isinstance(event, e.Move | e.Carry):
            coming[event.thing] = event
        elif isinstance(event, e.Tell) and not event.lie:
            said = outcome(event.that.deed) if isinstance(event.that, e.Did) else event.that
            move = coming.get(said.thing) if isinstance(said, p.At) else None
            if move and move.who == event.who and outcome(move) == said:
                found.add(time)
    return found


def _missed_by_absence(beats: Sequence[Beat]) -> dict[tuple[int, str], int]:
    """ "Ann is away", with nothing more for her to miss, tells of the last thing to be changed.

    By the time of saying so and the person, this gives the time at which that deed began.
    """
    found: dict[tuple[int, str], int] = {}
    waiting: dict[str, int] = {}
    began, last, met = 0, e.Event(), set[str]()
    for time, event in enumerate(beat.event for beat in beats):
        if isinstance(event, e.Handling | e.Tell):
            for person, since in waiting.items():
                found.pop((since, person))
            waiting.clear()
        if isinstance(event, e.Handling):
            goes_on = began and event.who == last.who
            began, last = began if goes_on else time * (event.thing in met), event
            met.add(event.thing)
        elif isinstance(event, e.Narrate | e.Find):
            met.update(event.entities())
        elif isinstance(event, e.Absent) and began:
            waiting |= dict.fromkeys(event.who, time)
            found |= {(time, person): began for person in event.who}
        elif isinstance(event, e.Arrival):
            for person in event.who:
                waiting.pop(person, None)
    return found


def _reentries(beats: Sequence[Beat]) -> set[int]:
    """The times at which someone who never went out comes in, from nowhere in particular."""
    found: set[int] = set()
    inside: set[str] = set()
    for time, event in enumerate(beat.event for beat in beats):
        if type(event) is e.Enter and not event.goal and inside.intersection(event.who):
            found.add(time)
        if isinstance(event, e.Departure | e.Go | e.Carry):
            inside.difference_update(event.who)
        elif isinstance(event, e.Handling | e.Arrival | e.Alone):
            inside.update(event.who)
    return found


class Foresight:
    """What the whole story says that bears on how its earlier events are played."""

    def __init__(self, script: Script, beats: Sequence[Beat]) -> None:
        self._script = script
        self.labelled: set[str] = set()
        self.never_opened: dict[str, set[str]] = defaultdict(set)
        #: The deeds that are said or believed to be done, which therefore need edges.
        self.talked_of: set[Slot] = set()
        self.messages_go_astray = False
        #: Who has noticed whom watching.
        spotted: set[tuple[str, str]] = set()
        first_travel: dict[str, e.Event] = {}
        self._moved = {b.event.thing for b in beats if isinstance(b.event, e.Move | e.Take)}
        looks = e.Look | e.See | e.Unopened
        self._examined = {b.event.thing for b in beats if isinstance(b.event, looks)}
        self.reentries = _reentries(beats)
        self.promises = _promises(beats)
        self.missed_by_absence = _missed_by_absence(beats)
        for event in (beat.event for beat in beats):
            if isinstance(event, e.Arrival | e.Leave):
                first_travel = dict.fromkeys(event.who, event) | first_travel
            elif isinstance(event, e.Narrate | e.Tell):
                self._note_statement(event)
            elif isinstance(event, e.Unopened):
                self.never_opened[event.thing].update(event.who)
            elif isinstance(event, e.Spot | e.Watch):
                watchers = event.others if isinstance(event, e.Spot) else event.who
                spotted |= {(one, watcher) for one in event.who for watcher in watchers}
        self.spotted = frozenset(spotted)
        #: Everyone whose first coming or going is an arrival, and so was not there before it.
        self.arriving = {who for who, one in first_travel.items() if type(one) in (e.Enter, e.Be)}
        self.opens_with_entry = type(next((b.event for b in beats if b.event.who), None)) is e.Enter
        self._first_action = next((b for b in beats if isinstance(b.event, e.Handling)), None)
        self._first_travel = next(
            (b.sentence for b in beats if isinstance(b.event, e.Arrival | e.Leave)), len(beats) + 1
        )

    def _note_statement(self, event: e.Narrate | e.Tell) -> None:
        for part in event.terms():
            if isinstance(part, e.Did):
                self.talked_of.add(deed_edge(part.deed)[0])
            elif isinstance(part, p.Labelled) and part is event.that:
                self.labelled.add(part.thing)
            self.messages_go_astray |= isinstance(part, p.Unreliable)

    @cached_property
    def opening_cast(self) -> frozenset[str]:
        """Those named before the first action."""
        script, end = self._script, self._first_action.sentence if self._first_action else 1
        named = {name for n in range(1, end) for name in script.passing.get(n, ())}
        before = (event for sentence in script.sentences[: end - 1] for event in sentence.events)
        return frozenset(named.union(*(event.entities() for event in before)))

    @cached_property
    def _parts(self) -> dict[str, list[int]]:
        parts = defaultdict(list)
        for number, sentence in enumerate(self._script.sentences, 1):
            for turn in (event for event in sentence.events if isinstance(event, e.Turn)):
                for person in (*turn.who, *turn.here):
                    parts[person].append(number)
        return parts

    def next_part(self, person: str, after: int) -> int | None:
        """The next sentence that is a turn of theirs, or that shows them to be there."""
        parts = self._parts[person]
        return next(iter(parts[(at := bisect_right(parts, after)) : at + 1]), None)

    def opening_scene(self) -> tuple[str, int]:
        """The place that the first action mentions in passing, if nobody has come yet."""
        script, first = self._script, self._first_action
        if not first or self._first_travel <= first.sentence:
            return UNNAMED, 0
        places = [n for n in script.passing.get(first.sentence, ()) if script.cast[n] == "place"]
        alone = len(places) == 1 and not script.sentences[first.sentence - 1].events[1:]
        return (places[0], first.sentence) if alone else (UNNAMED, 0)

    def misleads(self, narration: p.At) -> bool:
        """Whether the outside belies narrated contents, so that those present cannot know them.

        Packaging belies only new contents ("the egg box contains stones"): where the story
        speaks of "the key", in a biscuit tin, its people know of it. So they do of what they
        go on to move, without ever having looked.
        """
        traits = self._script.traits[narration.goal]
        known_of = narration.thing in self._moved and narration.goal not in self._examined
        packaged = isinstance(narration, p.Contains) and bool(traits.suggests) and not known_of
        return (packaged or narration.goal in self.labelled) and narration.thing not in traits.fits
