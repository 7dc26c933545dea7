"""Multiplies the stories by swapping their names and things for those of other stories."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from symtom.reading.prose.schema import spaced_words
from symtom.words import is_plural, is_proper
from training.corpus import Line, Story

_KIN = ("Mum", "Mom", "Dad", "Gran", "Nan", "Aunt", "Uncle", "Mother", "Father", "Mama", "Papa")
LOWER_CASE = 0.06


def _group(name: str, header: str) -> tuple[str, bool] | None:
    """Names of one group can stand in for each other."""
    if header in ("she", "he"):
        swappable = is_proper(name) and len(name) > 1 and not name.startswith(_KIN)
        return (header, "." in name) if swappable else None
    return (header, is_plural(name)) if name.islower() and "'" not in name else None


class Swapper:
    def __init__(self, stories: Sequence[Story]) -> None:
        pools = defaultdict(set)
        for story in stories:
            for name, header in story.listed.items():
                pools[_group(name, header)].add(name)
        self._pools = {group: sorted(names) for group, names in pools.items()}

    def _choose(self, story: Story, rng: random.Random) -> dict[str, list[str]]:
        # What a label promises, and what "the sweet" refers to, depend on the real words.
        events = [event for line in story.lines for event in line.events]
        fixed = {
            n
            for e in events
            if e.kind in ("label", "state", "act", "is", "seems", "try")
            for r in e.roles.values()
            for n in r
        }
        fixed |= {
            mention.entities[0]
            for mention in story.mentions
            if not mention.named and len(story.words[mention.head]) > 4 and rng.random() < 0.7
        }
        # A question may call a thing by another word for it.
        asked = any(line.forms for line in story.lines)
        endings = {word.lower() for word in story.words}
        chosen = {}
        for name, header in story.listed.items():
            group, person = _group(name, header), header in ("she", "he")
            if group and (
                person or (name not in fixed and rng.random() < (0.1 if asked else 0.35))
            ):
                new = spaced_words(rng.choice(self._pools[group]))
                if new[-1].strip().lower() not in endings:
                    endings.add(new[-1].strip().lower())
                    chosen[name] = new
        return chosen

    def vary(self, story: Story, rng: random.Random) -> Story:
        """The story with other names, now and then in lower case."""
        chosen = self._choose(story, rng)
        slots = [[word] for line in story.lines for word in line.words]
        for mention in story.mentions:
            if mention.named and (new := chosen.get(mention.entities[0])):
                whole = mention.head - mention.start + 1 == len(spaced_words(mention.entities[0]))
                first, *rest = new if whole else new[-1:]
                old = slots[mention.start][0]
                first = first.strip().capitalize() if old.strip().istitle() else first.strip()
                first = first.lower() if old.islower() else first
                slots[mention.start : mention.head + 1] = [
                    [] for _ in range(mention.start, mention.head + 1)
                ]
                slots[mention.head] = [" " * old.startswith(" ") + first, *rest]
        starts = [0]
        for slot in slots:
            starts.append(starts[-1] + len(slot))
        lower = rng.random() < LOWER_CASE
        words = [word.lower() if lower else word for slot in slots for word in slot]

        def moved(at: int) -> int:
            return max(starts[at + 1] - 1, 0)

        lines = [
            Line(
                words[starts[line.start] : starts[line.end]],
                starts[line.start],
                starts[line.end],
                [
                    replace(
                        e,
                        trigger=moved(e.trigger),
                        under=None if e.under is None else moved(e.under),
                    )
                    for e in line.events
                ],
                line.forms,
                {slot: list(map(moved, targets)) for slot, targets in line.slots.items()},
            )
            for line in story.lines
        ]
        mentions = [replace(m, start=starts[m.start], head=moved(m.head)) for m in story.mentions]
        return replace(story, words=words, mentions=mentions, lines=lines)
