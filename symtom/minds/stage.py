"""The means by which events are played: the world, its audiences and the history so far."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from symtom.events import ARRIVALS, EntityKind, Event
from symtom.minds.background import Appearances, Background
from symtom.minds.percepts import SEEMS, Audience, Change, Fact, Percept, Slot
from symtom.minds.rules import Rules
from symtom.minds.timeline import Beat
from symtom.minds.world import Whereabouts, World

_TRAVEL = ARRIVALS | {"leave"}


class Stage:
    """One playing of a story. The actions listed in `play` act on it."""

    def __init__(
        self,
        beats: Sequence[Beat],
        cast: Mapping[str, EntityKind],
        rules: Rules,
        background: Background,
        opening_cast: frozenset[str],
    ) -> None:
        self.beats = beats
        self.cast: dict[str, EntityKind] = {background.scene: "place", **cast}
        self.rules = rules
        self.background = background
        self.opening_cast = opening_cast
        #: Set when the story reveals something that its earlier events depended on.
        self.replay = False
        self.appearances = Appearances(beats, cast)
        self.world = World(self.cast, rules.open_containers)
        self.history: list[Percept] = []
        self.warnings: dict[int, list[str]] = defaultdict(list)
        #: Where each beat took place.
        self.sites: list[str | None] = []
        self.time = -1
        #: The place that the story is looking at, and the last one where a thing was involved.
        self.focus = self.action = background.scene
        #: Like the focus, but it stays behind when someone goes off; newcomers are found here.
        self.setting = background.scene
        self.visited: set[str] = set()
        #: What the story has used somewhere, but never said to be there.
        self.stood: set[str] = set()
        #: Holders whose room is only presumed, with the time from which it is.
        self.presumed: dict[str, int] = {}
        #: Secret watchers, with the place that they watch (None: wherever the action is).
        self.watchers: dict[str, str | None] = {}
        self.last_active: dict[str, int] = {}
        #: The percepts that told of each slot, for finding out what a speaker knows.
        self.reports: dict[Slot, list[tuple[Percept, Fact | None]]] = defaultdict(list)
        #: Everyone whose first coming or going is an arrival, and so was not there before it.
        first = {
            p: b.event.kind for b in reversed(beats) if b.event.kind in _TRAVEL for p in b.event.who
        }
        self.arriving = {person for person, kind in first.items() if kind in ("enter", "at")}
        self._spotted = frozenset(
            (spotter, watcher)
            for event in (beat.event for beat in beats)
            for spotter in event.who
            for watcher in {"spot": event.others, "watch": event.who}.get(event.kind, ())
        )
        for person, place in background.starts.items():
            self.world.relocate(person, Whereabouts(-1, 0, place))
            self.visited.add(place)
        if not rules.open_containers:
            for container, goods in self.appearances.packaging.items():
                self.world.states[container][container, SEEMS] = Fact(goods, "in", container)

    @property
    def beat(self) -> Beat:
        return self.beats[self.time]

    def warn(self, text: str) -> None:
        self.warnings[self.beat.sentence].append(text)

    def send(self, person: str, place: str | None, attentive: bool = True) -> None:
        self.world.relocate(person, Whereabouts(self.time, self.beat.sentence, place, attentive))
        if place:
            self.visited.add(place)

    def name_scene(self, name: str) -> None:
        self.background.scene = name
        self.replay = True

    def audience(
        self, site: str | None, involved: Iterable[str] = (), only: bool = False
    ) -> Audience:
        """Who perceives this beat: those at its site, or `only` those involved, and watchers."""
        event: Event = self.beat.event
        self.sites[-1] = self.sites[-1] or site
        shared = frozenset(involved)
        only = only or (event.manner == "secret" and event.kind not in ("leave", "watch"))
        shared = shared if only else self.world.attending(site) | shared
        if not self.watchers and not self.beat.cues:
            return Audience(shared)
        hidden = {p for p, place in self.watchers.items() if place in (site, None)}
        missed: set[str] = set()
        for person, cue in self.beat.cues.items():
            if cue.event.kind != "miss":
                hidden.add(person)
            else:
                missed |= {person} if person else (shared | hidden) - set(event.who)
        return Audience(
            shared, frozenset(hidden - shared - missed), frozenset(missed & shared), self._spotted
        )

    def emit(self, audience: Audience, changes: Iterable[Change] = (), **details: Any) -> None:
        beat = self.beat
        percept = Percept(
            self.time, beat.sentence, beat.step, beat.event, audience, tuple(changes), **details
        )
        self.history.append(percept)
        for change in percept.changes:
            if self.cast.get(change.slot[0]) != "container":
                self.reports[change.slot].append((percept, change.fact))

    def show(self, audience: Audience, entities: Iterable[str], surveys: str | None = None) -> None:
        """Bring entities into view: where they are, and how they look."""
        world = self.world
        shown = list(entities)
        changes = [world.location(entity) for entity in shown if world.holder(entity)]
        changes += [change for entity in shown for change in world.looks(entity)]
        if changes or surveys:
            self.emit(audience, changes, own=False, surveys=surveys)
        for entity in shown:
            if self.cast[entity] == "container" and world.is_clear(entity):
                inside = map(world.location, world.contents(entity))
                self.emit(audience, inside, own=False, surveys=entity)
