"""The plots: the paper's D1, D2 and D3, and harder ones of a chosen size."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from symtom.bench.generating.simulator import Simulator
from symtom.errors import MAX_ORDER, SymToMError


def _names(text: str) -> list[str]:
    return text.split()


PEOPLE = _names("""
    Abena Bruno Chiara Dmitri Elif Farid Greta Hiro Imani Jonas Kavya Lars Marisol Nnamdi Olga
    Pavel Rania Sipho Tamar Ulrich Vera Wanjiru Xavier Yuki
""")
ROOMS = _names("kitchen garage attic cellar study workshop bedroom office lounge library")
THINGS = _names("lemon whistle scarf coin stamp walnut ribbon compass button candle peach spoon")
CONTAINERS = _names("box basket crate drawer suitcase cupboard bucket chest")
COLOURS = _names("red blue green yellow grey")

#: The least and the most of each part of a `Size`.
LIMITS = {
    "people": (2, len(PEOPLE)),
    "rooms": (1, len(ROOMS)),
    "moves": (1, 500),
    "order": (1, MAX_ORDER),
    "lies": (0, 500),
    "peeks": (0, 500),
}


@dataclass(frozen=True)
class Size:
    """A hard story's size. A move is followed by at most one lie, and has at most one peeker."""

    people: int = 4
    rooms: int = 2
    moves: int = 5
    order: int = 3
    lies: int = 1
    peeks: int = 1

    def __post_init__(self) -> None:
        for name, (least, most) in LIMITS.items():
            if not least <= getattr(self, name) <= most:
                raise SymToMError(f"A story's {name} must be from {least} to {most}.")
        if self.lies + self.peeks > self.moves:
            raise SymToMError("Each lie and each peek needs a move of its own: ask for more moves.")


class Room(NamedTuple):
    """A room, with its one thing and its four containers."""

    name: str
    thing: str
    containers: list[str]


#: The questions of a plot: each is a chain of people and a thing.
Asked = Iterable[tuple[tuple[str, ...], str]]


def _rooms(random: Random, count: int) -> list[Room]:
    containers = random.sample([" ".join(p) for p in product(COLOURS, CONTAINERS)], 4 * count)
    named = zip(random.sample(ROOMS, count), random.sample(THINGS, count), strict=True)
    return [Room(name, thing, containers[n::count]) for n, (name, thing) in enumerate(named)]


def _gather(story: Simulator, people: Iterable[str], room: Room) -> None:
    for person in people:
        story.enter(person, room.name)
    story.place(room.thing, room.containers[0], room.name)


def _d1(story: Simulator, random: Random, _: Size) -> Asked:
    pair, rooms = random.sample(PEOPLE, 2), _rooms(random, 2)
    for room, (mover, absentee) in zip(rooms, permutations(pair), strict=True):
        _gather(story, random.sample(pair, 2), room)
        story.leave(absentee)
        story.move(mover, room.thing, room.containers[1])
        story.leave(mover)
    return [(chain, room.thing) for room in rooms for chain in permutations(pair)]


def _d2(story: Simulator, random: Random, _: Size) -> Asked:
    (a, b, c), (room,) = random.sample(PEOPLE, 3), _rooms(random, 1)
    _gather(story, random.sample([a, b, c], 3), room)
    story.leave(b)
    story.move(a, room.thing, room.containers[1])
    story.leave(a)
    story.move(c, room.thing, room.containers[2])
    return [(chain, room.thing) for chain in permutations([a, b, c], 2)]


def _d3(story: Simulator, random: Random, _: Size) -> Asked:
    (a, b), (room,) = random.sample(PEOPLE, 2), _rooms(random, 1)
    _gather(story, [a], room)
    story.move(a, room.thing, room.containers[1])
    story.enter(b, room.name)
    story.leave(a)
    story.move(b, room.thing, room.containers[2])
    story.move(b, room.thing, room.containers[3])
    return [(chain, room.thing) for chain in [(a,), (b,), (a, b), (b, a)]]


def _go(story: Simulator, person: str, room: str | None) -> None:
    if story.room_of.get(person) != room:
        if person in story.room_of:
            story.leave(person)
        if room:
            story.enter(person, room)


def _episode(story: Simulator, random: Random, people: list[str], room: Room, twist: str) -> None:
    """A move by somebody who knows where the thing is, and the lie or peek that goes with it."""
    truth = story.belief((), room.thing)
    mover = random.choice([p for p in people if story.belief((p,), room.thing) == truth])
    other = random.choice([person for person in people if person != mover])
    goal, decoy = random.sample([c for c in room.containers if c != truth], 2)
    _go(story, mover, room.name)
    if twist == "lie":  # Each knows that the listener left first, so the lie is believable.
        _go(story, other, room.name)
    if twist:
        _go(story, other, None)
    story.move(mover, room.thing, goal, other if twist == "peek" else None)
    if twist == "lie":
        story.lie(mover, other, room.thing, decoy)


def _hard(story: Simulator, random: Random, size: Size) -> Asked:
    people, rooms = random.sample(PEOPLE, size.people), _rooms(random, size.rooms)
    for room in rooms:  # Everyone sees each thing put away, so every chain has a belief.
        for person in list(story.room_of):
            story.leave(person)
        _gather(story, people, room)
    twists = ["lie"] * size.lies + ["peek"] * size.peeks
    twists += [""] * (size.moves - len(twists))
    moved = []
    for twist in random.sample(twists, size.moves):
        for person in random.sample(people, random.randint(1, 2)):
            _go(story, person, random.choice([None, *(room.name for room in rooms)]))
        room = random.choice(rooms)
        _episode(story, random, people, room, twist)
        moved.append(room.thing)
    asked: dict[tuple[tuple[str, ...], str], None] = {((), random.choice(moved)): None}
    for order in [n for n in range(1, size.order + 1) for _ in range(2)]:
        chain: tuple[str, ...] = ()
        for _ in range(order):
            chain += (random.choice([person for person in people if (person,) != chain[-1:]]),)
        asked[chain, random.choice(moved)] = None
    return asked


class Plot(NamedTuple):
    """How a kind of story goes, and the rule set that its labels assume."""

    summary: str
    rules: str
    act: Callable[[Simulator, Random, Size], Asked]


PLOTS = {
    "d1": Plot("two false beliefs in two rooms, with the roles swapped", "tomi", _d1),
    "d2": Plot("three people, who leave one by one", "tomi", _d2),
    "d3": Plot("four containers, and a late arrival", "tomi", _d3),
    "hard": Plot("a chosen size, with lies and peeks", "everyday", _hard),
}
