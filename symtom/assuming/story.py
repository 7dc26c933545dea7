"""A story as played: its history, what was assumed to get it, and every chain's mind."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from operator import attrgetter

from symtom.assuming.play import play
from symtom.assuming.rules import Rules
from symtom.language.assumptions import Assumption
from symtom.language.events import Disguise, Narrate, taking_part
from symtom.language.propositions import Seems
from symtom.language.sentences import Script
from symtom.minds.minds import Minds
from symtom.minds.percepts import Step


class Story:
    def __init__(self, script: Script, rules: Rules, off: Collection[Assumption] = ()) -> None:
        self.script, self.rules, self.off = script, rules, off
        self.sentences = script.sentences
        self.stage = stage = play(script, rules, off)
        self.minds = Minds(stage.history, stage.cast)
        #: Every entity in order of appearance, less words like "the room" that named no new place.
        self.cast = {
            name: kind
            for name, kind in (dict(script.cast) | stage.cast).items()
            if not stage.traits[name].vague or name in stage.visited or stage.world.contents(name)
        }
        self.people = tuple(name for name, kind in script.cast.items() if kind == "person")

    @property
    def assumptions(self) -> list[Assumption]:
        """Those made and those switched off, in the order of their sentences."""
        return sorted(self.stage.assumed, key=attrgetter("sentence"))

    @cached_property
    def guises(self) -> dict[str, str]:
        """By guise, who or what ever passes for it."""
        found = {}
        for event in self.script.events():
            if isinstance(event, Disguise) and event.guise:
                found[event.guise] = event.who[0]
            elif isinstance(event, Narrate) and isinstance(event.that, Seems):
                found[event.that.guise] = event.that.thing
        return found

    @cached_property
    def spoken_of(self) -> set[str]:
        """The people who only come up in turns of talk, and take no part."""
        parties = taking_part(self.script.events())
        placed = self.stage.world.whereabouts
        return {name for name in self.people if name not in parties and not placed.get(name)}

    @cached_property
    def setting(self) -> str | None:
        """The place where the story opens."""
        return next((site for site in self.stage.sites if site), None)

    @cached_property
    def _times(self) -> dict[int, list[int]]:
        times = defaultdict(list)
        for time, beat in enumerate(self.stage.beats):
            times[beat.sentence].append(time)
        return times

    def times(self, sentence: int) -> list[int]:
        """The story times of a sentence's events."""
        return self._times.get(sentence, [])

    def time(self, step: Step) -> int:
        """The story time that a step shows; -1 before anything has happened."""
        return bisect_right(self.stage.beats, step, key=attrgetter("step")) - 1
