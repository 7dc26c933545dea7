"""What every form is read into. Names are still as the form spells them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

#: The `listed` are there unless they are seen to come; the `billed` need never appear.
Way = Literal["in", "out", "away", "listed", "billed"]


class Said(NamedTuple):
    """A turn, with its `cue` in a script's words, or privately `to` some people.

    Brackets in its words may be cues, unless it was `typed` in a chat or a mail. They are
    most likely to be if it is `staged`, in a play.
    """

    speaker: str
    words: str
    cue: str = ""
    to: tuple[str, ...] = ()
    typed: bool = False
    staged: bool = False


class Mailed(NamedTuple):
    """A mail, with the fields of `events.Tell`."""

    speaker: str
    words: str
    others: tuple[str, ...]
    blind: tuple[str, ...] = ()
    relay: tuple[str, ...] = ()


class Moved(NamedTuple):
    """People come or go; out to a `room` of their own, or in from all such rooms if it is none."""

    way: Way
    people: tuple[str, ...]
    room: str = ""


class Renamed(NamedTuple):
    old: str
    new: str


class Told(NamedTuple):
    """Narration. If it is `staged`, it is a direction, and may be put as a coming or going."""

    words: str
    staged: bool = False


class Scene(NamedTuple):
    place: str = ""


Entry = Said | Mailed | Moved | Renamed | Told | Scene


class Conversation(NamedTuple):
    title: str
    entries: Sequence[Entry]
