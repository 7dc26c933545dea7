"""How far back a flashback goes, by what it says of where a thing was."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from symtom.language import events as e
from symtom.language import propositions as p

B = TypeVar("B")


def _placing(event: e.Event) -> tuple[str, str] | None:
    """The thing that an event moves or locates, and where that leaves it."""
    said = event.that if isinstance(event, e.Narrate) else event
    if isinstance(said, p.At | e.Move | e.Find | e.Carry):
        return said.thing, said.goal
    return (said.thing, "") if isinstance(said, e.Take | e.Give) else None


def _explains(event: e.Event, opening: e.Event) -> bool:
    """Whether it tells how a thing came to be where it was first found."""
    return _placing(opening) == _placing(event) and not isinstance(opening, e.Move)


@dataclass
class _Course(Generic[B]):
    """Of one thing: its earliest placing, where it is now, and when it was last placed."""

    first: B
    opening: e.Event
    goal: str
    latest: int


class Landmarks(Generic[B]):
    """The beats so far that a flashback may have to go before."""

    def __init__(self) -> None:
        self._courses: dict[str, _Course[B]] = {}
        self._count = 0
        #: Who is out or asleep, and the last times that anyone came back, or went.
        self._out: set[str] = set()
        self._back: tuple[int, tuple[str, ...], B] | None = None
        self._left = -1
        self._met: set[str] = set()

    def add(self, beat: B, event: e.Event) -> None:
        self._count += 1
        self._met.update(event.who)
        if placed := _placing(event):
            thing, goal = placed
            course = self._courses.setdefault(thing, _Course(beat, event, goal, self._count))
            if not event.when:
                course.goal, course.latest = goal, self._count
            elif _explains(event, course.opening):
                course.first = beat
        elif not event.when and isinstance(event, e.Departure | e.Go | e.Distract):
            self._out.update(event.who)
            self._left = self._count
        elif not event.when and isinstance(event, e.Enter | e.Wake):
            if isinstance(event, e.Return) or self._out.intersection(event.who):
                self._back = self._count, event.who, beat
            self._out.difference_update(event.who)

    def before(self, flashback: Sequence[e.Event]) -> B | None:
        """The beat that these events must go before, if their thing shows one."""
        for event in flashback:
            placed = _placing(event)
            if not placed or not (course := self._courses.get(placed[0])):
                continue
            back = self._back if self._back and self._back[0] > course.latest else None
            if self._is_the_origin(event, placed[1], course, flashback, bool(back)):
                return course.first
            if back and isinstance(event, e.Handling) and not {*back[1]} & {*event.who}:
                return back[2]  # It was done while they were gone.
            break
        return None

    def _is_the_origin(
        self, event: e.Event, goal: str, course: _Course[B], told: Iterable[e.Event], back: bool
    ) -> bool:
        """Whether an event tells where a thing was before all that has been told of it."""
        opening = course.opening
        if _explains(event, opening) or goal == getattr(opening, "source", None) != "":
            return True
        if not isinstance(event, e.Put | e.Find | e.Narrate) or not goal:
            return False
        if back or goal == course.goal or event.manner or getattr(event, "source", ""):
            return False
        if not isinstance(opening, e.Put | e.Narrate) or isinstance(event, e.Find):
            return True
        # The story may have opened with the first placing, or with the outcome.
        goes = any(isinstance(x, e.Departure | e.Go) and x.who == event.who for x in told)
        unmet = isinstance(opening, e.Narrate) and self._met.isdisjoint(event.who)
        return (goes or unmet) and self._left < course.latest
