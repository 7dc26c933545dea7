"""The means by which events are played: the world, its audiences and the history so far."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeVar

from symtom.assuming.background import Background, Foresight
from symtom.assuming.rules import Rules
from symtom.assuming.timeline import Beat
from symtom.assuming.world import Whereabouts, World
from symtom.language import events as e
from symtom.language.assumptions import AllAlong, Assumption, Opening
from symtom.language.sentences import EntityKind, Script, Traits
from symtom.minds.edges import WHERE, Change, Fact, Slot, deed_edge
from symtom.minds.percepts import Audience, Percept

A = TypeVar("A", bound=Assumption)

#: Most audiences are the same few people again, and to look one up is quicker than to make it.
_openly = lru_cache(maxsize=256)(Audience)


class Oddity(NamedTuple):
    """Why a sentence cannot be as told: something `about` an entity, and a place or a sentence."""

    kind: Literal["not there", "other place", "never left", "moved since", "cannot say"]
    about: str
    other: str | int = ""


class Stage:
    """A story being played against a background that is settled. The `actions` act on it."""

    #: Whether people look around them, and take in what is said.
    shows = True

    def __init__(
        self,
        script: Script,
        beats: Sequence[Beat],
        rules: Rules,
        foresight: Foresight,
        background: Background,
        off: Collection[Assumption],
    ) -> None:
        self.script, self.beats, self.rules = script, beats, rules
        self.foresight, self.background, self.off = foresight, background, off
        self.cast: dict[str, EntityKind] = {background.scene: "place", **script.cast}
        self.traits = {background.scene: Traits(vague=True), **script.traits}
        self.assumed: dict[Assumption, None] = {}
        self.world = World(self.cast, self.traits, rules.open_containers)
        self.history: list[Percept] = []
        self.oddities: dict[int, list[Oddity]] = defaultdict(list)
        #: Where each beat took place.
        self.sites: list[str | None] = []
        self.time, self.beat = -1, Beat(0, e.Aside())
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
        #: When each person last did something, and when a thing was last handled.
        self.last_active: dict[str, int] = {}
        self.last_handling = -1
        #: The percepts that told of each slot, for finding out what a speaker knows; those among
        #: them in which it really changed; every slot that any mind could fill;
        #: and every fact that was ever so.
        self.reports: dict[Slot, list[tuple[Percept, Fact | None]]] = defaultdict(list)
        self.happenings: dict[Slot, list[Percept]] = defaultdict(list)
        self.raised: dict[Slot, None] = {}
        self.ever_true: set[Fact | None] = set()
        #: Who is said to know what is in each slot, and as of when; and who merely thinks what.
        self.known: dict[Slot, tuple[int, frozenset[str]]] = {}
        self.supposed: set[tuple[str, Fact | None]] = set()
        #: By person and slot, when they were last said to think or know it, and what.
        self.stated: dict[tuple[str, Slot], tuple[int, Fact]] = {}
        #: By holder, the slot that says whether it is full.
        self.fullness: dict[str, Slot] = {}
        #: By holder, what it has been said or thought to have.
        self.imagined: dict[str, dict[Fact, None]] = defaultdict(dict)
        #: Where each person has been said to be since they last moved, and who heard that.
        self.rumoured: dict[str, tuple[str, frozenset[str]]] = {}
        #: Everything said so far, and what each person is now disguised as.
        self.speeches: list[Percept] = []
        self.guises: dict[str, str] = {}
        #: What each person wants, with the audience that last heard so.
        self.wanted: dict[str, dict[str, Audience]] = defaultdict(dict)
        #: What an audience has been shown, so that a long story does not list it again and again.
        self.shown: dict[object, object] = {}
        self.claims = self.turns = 0
        #: Those who are taken, from what was said, to have gone.
        self.stepped_out: set[str] = set()
        for person, place in background.starts.items():
            self.world.relocate(person, Whereabouts(-1, 0, place))
            self.visited.add(place)

    def placed(self, assumption: A) -> A:
        """An assumption is shown at the sentence being played, unless it has one of its own."""
        return assumption.but(sentence=assumption.sentence or self.beat.sentence or 1)

    def assume(self, assumption: Assumption) -> bool:
        """Note an assumption that holds from this beat on, and tell whether it stands."""
        self.assumed.setdefault(self.placed(assumption))
        return assumption not in self.off

    # What a beat suggests about the past. Only the deciding pass takes it up: by the time that
    # the story is played, whatever stands is in the background.

    def name_scene(self, name: str) -> None:
        """The unnamed opening scene is this place."""

    def was_there(self, person: str, place: str) -> bool:
        """Whether to take someone who is nowhere yet to have been at a place from the start."""
        return not self.time  # In the very first event, there is nothing to have missed.

    def if_occupied(self, place: str, assumption: AllAlong | Opening) -> None:
        """This would be assumed, were someone to turn out to have been in a place all along."""

    def stood_in(self, holder: str, place: str, since: int) -> bool:
        """Whether to take a holder to have been in a place since it was presumed elsewhere."""
        return False

    def went_out(self, person: str, time: int) -> None:
        """Someone who now comes back had gone by that time."""

    @property
    def here(self) -> int:
        """The id of the sentence being played."""
        return self.script.sentences[self.beat.sentence - 1].id

    def warn(self, oddity: Oddity) -> None:
        self.oddities[self.beat.sentence].append(oddity)

    def send(self, person: str, place: str | None, attentive: bool = True) -> None:
        self.world.relocate(person, Whereabouts(self.time, self.beat.sentence, place, attentive))
        if place:
            self.visited.add(place)

    def audience(
        self, site: str | None, involved: Collection[str] = (), only: bool = False
    ) -> Audience:
        """Who perceives this beat: those at its site, or `only` those involved, and watchers."""
        event, cues = self.beat.event, self.beat.cues
        self.sites[-1] = self.sites[-1] or site
        if not (event.manner or only or cues or self.watchers):
            present = self.world.attending(site)
            return _openly(present if present.issuperset(involved) else present.union(involved))
        shared = frozenset(involved)
        if event.manner == "secret" and isinstance(event, e.Narrate):
            return Audience(hidden=frozenset(self._cued()))
        only = only or (event.manner == "secret" and not isinstance(event, e.Leave | e.Watch))
        shared = shared if only else self.world.attending(site) | shared
        if not self.watchers and not cues:
            return Audience(shared)
        aside = isinstance(event, e.Turn) and event.manner == "private"
        watchers = {} if aside or (isinstance(event, e.Tell) and event.message) else self.watchers
        hidden = {p for p, place in watchers.items() if place in (site, None)} | self._cued()
        shared -= {p for p in self._cued() if cues[p].event.manner == "secret"} - set(involved)
        shared |= {p for p in self._cued() if not only and self._is_seen_to_see(p, cues[p])}
        missed = cues.keys() - self._cued()
        if "" in missed:
            missed = {*shared, *hidden} - set(event.who)
        # Someone who misses it, and is only presumed to be there, is not thought to see it.
        shared -= {p for p in missed if p not in involved and self._is_presumed_there(p)}
        return Audience(
            shared,
            frozenset(hidden - shared - missed),
            frozenset(missed & shared),
            self.foresight.spotted,
        )

    def _is_seen_to_see(self, person: str, cue: Beat) -> bool:
        """Someone who walks in on something, or sees it openly from elsewhere, is seen to."""
        told = self.script.sentences[cue.sentence - 1].events
        arrives = any(isinstance(event, e.Enter) and person in event.who for event in told)
        return cue.event.manner == "open" or (arrives and not cue.event.manner)

    def _is_presumed_there(self, person: str) -> bool:
        return not any(state.sentence for state in self.world.whereabouts[person][-1:])

    def _cued(self) -> set[str]:
        """Those who are said to see this beat."""
        return {p for p, cue in self.beat.cues.items() if not isinstance(cue.event, e.Miss)}

    def emit(self, audience: Audience, changes: Iterable[Change] = (), **details: Any) -> Percept:
        beat, changes = self.beat, tuple(changes)
        event = beat.event
        if self.foresight.talked_of and details.get("own", True) and event.who:
            done = Change(*deed_edge(event), True, deed=event)
            if done.slot in self.foresight.talked_of and not isinstance(event, e.Do | e.Tell):
                changes += (done,)
        if self.guises:
            worn = self.guises.items()
            details["guises"] = tuple(pair for pair in worn if pair[0] in audience.shared)
        percept = Percept(self.time, beat.sentence, beat.step, event, audience, changes, **details)
        self.history.append(percept)
        hearsay = percept.claim or percept.inner or percept.how == "assumed"
        for slot, fact, _, _, _ in changes:
            self.raised[slot] = None
            if not percept.inner:
                self.reports[slot].append((percept, fact))
            if hearsay:
                self.world.touched.append(slot[0])
                self.claims += 1
                if fact and slot[1] == WHERE and fact not in self.ever_true:
                    self.imagined[fact.object][fact] = None
            else:
                self.ever_true.add(fact)
                if percept.own:
                    self.happenings[slot].append(percept)
        return percept
