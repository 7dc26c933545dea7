"""Acts a story out, writing its sentences and keeping what anyone could believe."""

from collections.abc import Sequence
from typing import NamedTuple


class Sighting(NamedTuple):
    """News of where a thing is. `shared` know it and that they all do; `hidden` also got it.

    The `liar` knows better, although the others think that the liar believes it.
    """

    thing: str
    container: str
    shared: frozenset[str]
    hidden: str | None = None
    liar: str | None = None

    def reaches(self, chain: Sequence[str]) -> bool:
        if not chain:
            return self.liar is None
        if list(chain) == [self.liar]:
            return False
        return chain[0] in {*self.shared, self.hidden} and set(chain[1:]) <= self.shared


class Simulator:
    """With `open_containers`, whoever comes in sees where things are, as in the paper."""

    def __init__(self, open_containers: bool) -> None:
        self.sentences: list[str] = []
        self.room_of: dict[str, str] = {}
        self._open_containers = open_containers
        self._things: dict[str, str] = {}
        self._sightings: list[Sighting] = []

    def present(self, room: str) -> list[str]:
        return [person for person, place in self.room_of.items() if place == room]

    def belief(self, chain: Sequence[str], thing: str) -> str | None:
        """Where the first person thinks that ... the last thinks it is. No people: the truth."""
        news = (s for s in reversed(self._sightings) if s.thing == thing and s.reaches(chain))
        return next((sighting.container for sighting in news), None)

    def _show(self, thing: str, container: str, peeker: str | None = None) -> None:
        present = frozenset(self.present(self._things[thing]))
        self._sightings.append(Sighting(thing, container, present, peeker))

    def enter(self, person: str, room: str) -> None:
        self.sentences.append(f"{person} entered the {room}.")
        self.room_of[person] = room
        for thing, place in self._things.items():
            if self._open_containers and place == room and (container := self.belief((), thing)):
                self._show(thing, container)

    def leave(self, person: str) -> None:
        self.sentences.append(f"{person} exited the {self.room_of.pop(person)}.")

    def place(self, thing: str, container: str, room: str) -> None:
        self.sentences.append(f"The {thing} is in the {container}.")
        self.sentences.append(f"The {container} is in the {room}.")
        self._things[thing] = room
        self._show(thing, container)

    def move(self, person: str, thing: str, container: str, peeker: str | None = None) -> None:
        self.sentences.append(f"{person} moved the {thing} to the {container}.")
        if peeker:
            self.sentences.append(f"{peeker} secretly saw this.")
        self._show(thing, container, peeker)

    def lie(self, liar: str, listener: str, thing: str, container: str) -> None:
        """A lie that is believed: the caller picks a listener who has no reason to doubt it."""
        self.sentences.append(
            f"{liar} privately told {listener} that the {thing} is in the {container}."
        )
        self._sightings.append(Sighting(thing, container, frozenset({liar, listener}), liar=liar))
