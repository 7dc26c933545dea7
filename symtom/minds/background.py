"""What a story leaves unsaid until later, and a listener fills in."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from symtom import words
from symtom.events import ARRIVALS, HANDLING, EntityKind, Event, Sentence
from symtom.minds.timeline import Beat

#: The place of a story that names none.
UNNAMED = "scene"


@dataclass
class Background:
    """Found out by playing the story, which is then played again knowing it."""

    #: Where the story opens.
    scene: str = UNNAMED
    #: Where people were from the start, though the story only shows them there later.
    starts: dict[str, str] = field(default_factory=dict)
    #: The room of a container that is first mentioned without one.
    homes: dict[str, str] = field(default_factory=dict)
    #: By time: people who must have gone out by then, and the sentence where they come back.
    slipped_out: dict[int, dict[str, int]] = field(default_factory=dict)


def opening_scene(
    sentences: Sequence[Sentence], beats: Sequence[Beat], cast: Mapping[str, EntityKind]
) -> str:
    """The place that the first action's sentence mentions in passing, if nobody has come yet."""
    first = next((b for b in beats if b.event.kind in HANDLING | ARRIVALS | {"leave"}), None)
    if not first or first.event.kind not in HANDLING:
        return UNNAMED
    sentence = sentences[first.sentence - 1]
    involved = {name for event in sentence.events for name in event.entities()}
    said = set(words.key(sentence.text)) - {w for name in involved for w in words.key(name)}
    places = [name for name, kind in cast.items() if kind == "place" and words.head(name) in said]
    return places[0] if len(places) == 1 and not sentence.events[1:] else UNNAMED


def opening_cast(
    sentences: Sequence[Sentence], beats: Sequence[Beat], cast: Mapping[str, EntityKind]
) -> frozenset[str]:
    """The people whom the story names before anything is done to a thing."""
    first = next((beat.sentence for beat in beats if beat.event.kind in HANDLING), 1)
    said = {word for sentence in sentences[: first - 1] for word in words.key(sentence.text)}
    return frozenset(p for p, kind in cast.items() if kind == "person" and words.head(p) in said)


class Appearances:
    """What containers seem to hold, and who has never seen inside them."""

    def __init__(self, beats: Sequence[Beat], cast: Mapping[str, EntityKind]) -> None:
        self.packaging = {
            name: goods
            for name, kind in cast.items()
            if kind in ("container", "thing") and (goods := words.packaged_goods(name))
        }
        self.labels: dict[str, str] = {}
        self.never_opened: dict[str, set[str]] = defaultdict(set)
        for event in (beat.event for beat in beats):
            if event.kind == "label" and event.thing and event.goal and not event.who:
                self.labels.setdefault(event.thing, event.goal)
            elif event.kind == "unopened" and event.thing:
                self.never_opened[event.thing].update(event.who)

    def mislead(self, narration: Event) -> bool:
        """Whether the outside belies narrated contents, so that those present cannot know them.

        Packaging belies only new contents ("the egg box contains stones"): where the story
        speaks of "the key", in a biscuit tin, its people know of it.
        """
        container, thing = narration.goal or "", narration.thing or ""
        seems = self.labels.get(container)
        if narration.kind == "contain":
            seems = seems or self.packaging.get(container)
        return bool(seems) and words.stem(words.head(seems or "")) != words.stem(words.head(thing))
