"""The deciding pass: one walk through the events, for what later ones reveal about earlier ones.

It follows only where people and things are, and never goes back. What it finds is written into
the `Background`, and holds from there on in the walk itself.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from symtom.assuming.actions import perform
from symtom.assuming.background import UNNAMED, Background, Foresight
from symtom.assuming.presence import is_new
from symtom.assuming.rules import Rules
from symtom.assuming.stage import Stage
from symtom.assuming.timeline import Beat
from symtom.language import events as e
from symtom.language.assumptions import AllAlong, Assumption, Home, Opening, SlippedOut
from symtom.language.propositions import Open
from symtom.language.sentences import Script
from symtom.minds.edges import WHERE, Change
from symtom.minds.percepts import Audience, Percept

_UNSEEN = Percept(-1, 0, 0, e.Aside(), Audience())


class _Walk(Stage):
    """A stage that shows nobody anything, and on which the past is still open."""

    shows = False

    def __init__(
        self,
        script: Script,
        beats: Sequence[Beat],
        rules: Rules,
        foresight: Foresight,
        off: Collection[Assumption],
    ) -> None:
        background = Background()
        scene, number = foresight.opening_scene()
        if number:
            background.assumed[opening := Opening(goal=scene, sentence=number)] = None
            background.scene = UNNAMED if opening in off else scene
        super().__init__(script, beats, rules, foresight, background, off)
        #: By place, what is to be assumed if someone was there all along, and from which time.
        self._waiting: dict[str, list[tuple[int, AllAlong | Opening]]] = defaultdict(list)
        #: Those of them that this beat has brought due.
        self._due: list[tuple[int, AllAlong | Opening]] = []

    def advance(self, time: int) -> None:
        """Take a beat, and then decide whatever was waiting on what it revealed."""
        perform(self, time)
        if self._due:
            self.decide_due()

    def decide_due(self) -> None:
        due = [(t, one.but(sentence=self.beats[t].sentence)) for t, one in self._due]
        self._due = []
        for since, one in due:
            if isinstance(one, AllAlong) and (not since or self.decides(one)):
                self.background.starts[one.who[0]] = one.goal
        for _, one in due:
            if isinstance(one, Opening) and self.background.scene == UNNAMED:
                self._open_in(one)

    def emit(self, audience: Audience, changes: Iterable[Change] = (), **details: Any) -> Percept:
        """Of a history, the walk needs only where each thing has been seen to be."""
        cast = self.cast
        kept = [c for c in changes if c.slot[1] == WHERE and cast.get(c.slot[0]) != "person"]
        return super().emit(audience, kept, **details) if kept else _UNSEEN

    def decides(self, assumption: Assumption) -> bool:
        """Note an assumption in the background, and tell whether it stands."""
        self.background.assumed.setdefault(self.placed(assumption))
        return assumption not in self.off

    def assume(self, assumption: Assumption) -> bool:
        """What needs no hindsight is noted when the story is played."""
        return not self.off or assumption not in self.off

    def audience(
        self, site: str | None, involved: Collection[str] = (), only: bool = False
    ) -> Audience:
        self.sites[-1] = self.sites[-1] or site
        return _UNSEEN.audience

    def name_scene(self, name: str) -> None:
        self._open_in(Opening(goal=name))

    def _open_in(self, opening: Opening) -> None:
        if not self.decides(opening):
            return
        # It is listed before whatever else its sentence assumes, which may speak of this place.
        self.background.assumed = {self.placed(opening): None} | self.background.assumed

        def named(place: str) -> str:
            return opening.goal if place == UNNAMED else place

        self.background.rename(named)
        self.world.merge(UNNAMED, opening.goal)
        self.focus, self.action, self.setting = map(named, (self.focus, self.action, self.setting))
        self.visited = set(map(named, self.visited))
        self.sites = [site and named(site) for site in self.sites]

    def was_there(self, person: str, place: str) -> bool:
        if stands := super().was_there(person, place) or self.decides(AllAlong((person,), place)):
            self.seat(person, place)
        return stands

    def seat(self, person: str, place: str) -> None:
        self.background.starts[person] = place
        self._due += self._waiting.pop(place, ())

    def if_occupied(self, place: str, assumption: AllAlong | Opening) -> None:
        self._waiting[place].append((self.time, assumption))

    def stood_in(self, holder: str, place: str, since: int) -> bool:
        home = Home(thing=holder, goal=place, sentence=self.beats[since].sentence)
        if stands := holder not in self.background.homes and self.decides(home):
            self.background.homes[holder] = place
        return stands

    def went_out(self, person: str, time: int) -> None:
        number = self.beats[time].sentence
        of = self.script.sentences[number - 1].id
        if self.decides(SlippedOut((person,), sentence=number, of=of)):
            self.background.slipped_out.setdefault(time, {})[person] = self.beat.sentence


def decide(
    script: Script,
    beats: Sequence[Beat],
    rules: Rules,
    foresight: Foresight,
    off: Collection[Assumption],
) -> Background:
    """Walk through the story for as long as it could still reveal something."""
    walk = _Walk(script, beats, rules, foresight, off)
    unplaced = _may_have_been_there(script, beats)
    places = sum(kind == "place" for kind in script.cast.values())
    last = max([_last_revealing(beats, places), *foresight.reentries])
    for time in range(len(beats)):
        while unplaced and not is_new(walk, unplaced[-1]):
            unplaced.pop()
        if time > last and not unplaced and not _rooms_are_open(walk, places):
            return walk.background
        walk.advance(time)
    _seat_bystanders(walk, [person for person in unplaced if is_new(walk, person)])
    return walk.background


def _may_have_been_there(script: Script, beats: Sequence[Beat]) -> list[str]:
    """Everyone but those whom the story first speaks of as coming in."""
    unmet = {name for name, kind in script.cast.items() if kind == "person"}
    entering: set[str] = set()
    for beat in beats:
        if type(beat.event) is e.Enter:
            entering |= unmet.intersection(beat.event.who)
        unmet.difference_update(beat.event.entities())
        if not unmet:
            break
    return [n for n, kind in script.cast.items() if kind == "person" and n not in entering]


def _last_revealing(beats: Sequence[Beat], places: int) -> int:
    """The time of the last return or absence; or, given a choice of places, of the last event that
    has no doer, and so may put a holder in a room that is only presumed."""
    for time in reversed(range(len(beats))):
        event = beats[time].event
        unsited = isinstance(event, (e.Narrate, e.Action)) and not event.who
        if isinstance(event, e.Return | e.Absent) or (unsited and places > 1):
            return time
    return -1


def _rooms_are_open(walk: _Walk, places: int) -> bool:
    """Whether the opening scene could yet be named, or a holder turn out to be elsewhere."""
    in_use = UNNAMED in (walk.focus, walk.action, walk.setting) or UNNAMED in walk.visited
    if in_use or walk.world.contents(UNNAMED):
        return places > 0
    return places > 1 and bool(walk.presumed)


def _seat_bystanders(walk: _Walk, unseated: Sequence[str]) -> None:
    """People whom the story never places, nor puts out of it, are where it opens."""
    opening = next((site for site in walk.sites if site and walk.world.contents(site)), None)
    if not unseated or not opening:
        return
    elsewhere: set[str] = set()
    mentioned = {name for names in walk.script.passing.values() for name in names}
    spoken_of: set[str] = set()
    for event in (beat.event for beat in walk.beats):
        parties = {*event.who, *(event.others if isinstance(event, e.Address | e.Give) else ())}
        parties.update((*event.blind, *event.relay) if isinstance(event, e.Tell) else ())
        narrated = set(event.that.own_entities() if isinstance(event, e.Narrate) else ())
        if isinstance(event, e.Narrate) and not isinstance(event.that, Open):
            parties = narrated
        mentioned |= {*event.own_entities(), *narrated}
        spoken_of.update(event.entities())
        if event.manner or opening != UNNAMED or isinstance(event, e.Call | e.Link):
            elsewhere |= parties
        elif type(event) is e.Tell:  # Had they been with the speaker, they would have a place.
            elsewhere |= set(event.others) - walk.foresight.opening_cast
        elif isinstance(event, e.Miss):
            elsewhere |= set(event.who) - walk.foresight.opening_cast
    for person in unseated:
        there = person not in elsewhere and (person in mentioned or person not in spoken_of)
        there = there and (opening == UNNAMED or person in walk.foresight.opening_cast)
        if there and walk.decides(AllAlong((person,), opening, sentence=1)):
            walk.seat(person, opening)
    walk.decide_due()
