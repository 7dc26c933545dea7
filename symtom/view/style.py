"""How nodes and edges look, for the page and for figures. No meaning rests on colour alone."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

FONT_FAMILY = "Inter, system-ui, 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif"
#: Each is dark enough for white text, and none is the orange of a false belief.
_PEOPLE = ("#0b6cb8", "#087f5b", "#9436ad", "#b82763", "#0c7285", "#5c6b12", "#5548d9", "#7a5434")


class Paint(NamedTuple):
    """A colour in the light theme and in the dark one."""

    light: str
    dark: str


class NodeLook(NamedTuple):
    fill: Paint
    border: Paint
    radius: int
    dashes: tuple[int, ...] = ()


class EdgeLook(NamedTuple):
    colour: Paint
    width: float
    dashes: tuple[int, ...]
    sign: str
    meaning: str


INK = Paint("#1b2333", "#e8ecf4")
PAPER = Paint("#ffffff", "#1a2030")
#: The bands under an edge that feeds the prompt, and under one that is pointed at.
FEEDS = Paint("#ffd95e", "#8a6d0b")
LIT = Paint("#b9cdff", "#3a55a8")

_OUTLINE = Paint("#48536b", "#a3aec6")
_THING = NodeLook(Paint("#f4eafb", "#392a4d"), Paint("#8b46b5", "#c9a0e8"), 11)
NODES = {
    "person": NodeLook(PAPER, PAPER, 11),
    "guise": NodeLook(PAPER, _OUTLINE, 11, (3, 2)),
    "place": NodeLook(Paint("#e3e8f2", "#2e3850"), Paint("#8b97b0", "#6f7c99"), 1),
    "container": NodeLook(PAPER, _OUTLINE, 6),
    "surface": NodeLook(PAPER, _OUTLINE, 1),
    "thing": _THING,
    "topic": _THING,
    "state": NodeLook(Paint("#eef8f6", "#1c3538"), Paint("#3c8a80", "#6cc4b8"), 3, (3, 2)),
}
EDGES = {
    "held": EdgeLook(Paint("#667189", "#9aa6bf"), 1.3, (), "", "source sentence"),
    "fresh": EdgeLook(Paint("#2c55c9", "#86a6ff"), 3.2, (), "", "just changed"),
    "false": EdgeLook(Paint("#c2410c", "#ff9a62"), 2.4, (6, 5), "≠", "false belief"),
    "missing": EdgeLook(Paint("#667189", "#9aa6bf"), 1.4, (1, 5), "?", "has no idea"),
    "gone": EdgeLook(Paint("#a5adbf", "#66718a"), 1, (), "×", "just removed"),
    "past": EdgeLook(Paint("#667189", "#9aa6bf"), 1, (2, 3), "was", "held earlier"),
}
#: Beliefs that were not seen openly: what each is called, and its icon as a path in a 12 px box.
SOURCES = {
    "told": ("was told", "M1 1.5h10v6.5H6L3 11V8H1z"),
    "label": ("read a label", "M1 1h5l5.2 5.2-5 5L1 6zM3.6 3.6h.1"),
    "seeming": (
        "went by appearances",
        "M1 2q5 2 10 0v4q0 4-5 5.3Q1 10 1 6zM3.2 5.8h1.6M7.2 5.8h1.6",
    ),
    "peek": ("peeked", "M.5 6Q6-1 11.5 6Q6 13 .5 6zM5 6a1 1 0 1 0 2 0a1 1 0 1 0-2 0"),
}
#: A node that a mind holds nothing about.
FADED = NodeLook(PAPER, Paint("#d5dbe6", "#364059"), 0)
FADED_INK = Paint("#8f99ad", "#737f99")


def colours(people: Sequence[str]) -> dict[str, str]:
    return {person: _PEOPLE[index % len(_PEOPLE)] for index, person in enumerate(people)}


def initials(people: Sequence[str]) -> dict[str, str]:
    """One letter each, or two where that would not tell people apart.

    >>> list(initials(["Ann", "Abe", "Mr. Ito", "Speaker 2"]).values())
    ['An', 'Ab', 'I', 'S2']
    """
    names = {p: (p.split(". ")[-1].strip() or p).capitalize() for p in people}
    firsts = Counter(name[0] for name in names.values())
    numbers = {p: last for p in people if (last := p.rpartition(" ")[2]).isdigit()}
    return {
        person: name[0] + numbers.get(person, name[1:2] * (firsts[name[0]] > 1))
        for person, name in names.items()
    }
