"""What the network should output for a marked story."""

from collections import defaultdict
from itertools import combinations

from symtom.reading.prose.schema import (
    EMBEDDING,
    LONGEST_NAME,
    MENTIONS,
    PLURAL_POINTERS,
    ROLES,
    TRIGGERS,
)
from training.corpus import HEADERS, Story

#: A choice to learn: the pointer, the word it starts from, the right targets, the wrong ones.
Choice = tuple[str, int, list[int], set[int]]
#: The class of a word from which nothing is learned.
IGNORED = -100


def classes(story: Story) -> tuple[list[int], list[int], list[int]]:
    """For each word: its kind of trigger, its kind of mention, and the length of its name."""
    size = len(story.words)
    triggers, mentions, lengths = [0] * size, [0] * size, [IGNORED] * size
    for event in (event for line in story.lines for event in line.events):
        triggers[event.trigger] = TRIGGERS.index(event.kind)
    for mention in story.mentions:
        header = story.listed.get(mention.entities[0])
        mentions[mention.head] = MENTIONS.index(HEADERS[header] if header else "word")
        lengths[mention.head] = min(LONGEST_NAME, mention.head - mention.start + 1) * mention.named
    return triggers, mentions, lengths


def choices(story: Story) -> list[Choice]:
    """Any mention of the right entity is a right target, best of all one in the same sentence."""
    nothing = len(story.words)
    heads = defaultdict(list)
    for mention in story.mentions:
        for entity in mention.entities:
            heads[entity].append(mention.head)
    # "They" is no right target for what only one of them does.
    meant = {mention.head: set(mention.entities) for mention in story.mentions}
    found: list[Choice] = []

    def add(pointer: str, start: int, groups: list[list[int]], wrong: set[int]) -> None:
        found.extend((pointer, start, group, wrong | {nothing}) for group in groups if group)
        if not any(groups) or pointer in PLURAL_POINTERS:
            found.append((pointer, start, [nothing], wrong))

    for line in story.lines:
        parents = {event.trigger for event in line.events if event.kind in EMBEDDING}
        for event in line.events:
            for role in ROLES[event.kind]:
                wanted = event.roles.get(role, ())
                groups = [[h for h in heads[one] if meant[h] <= {*wanted}] for one in wanted]
                wrong = set(range(nothing)).difference(*groups)
                near = [
                    [h for h in group if line.start <= h < line.end] or group for group in groups
                ]
                add(role, event.trigger, near, wrong)
            if parents - {event.trigger}:
                above = [] if event.under is None else [event.under]
                add("under", event.trigger, [above], parents - {event.trigger, *above})
        for first, second in combinations(line.events, 2):
            if first.under == second.under:
                found += [
                    ("before", first.trigger, [second.trigger], {nothing}),
                    ("before", second.trigger, [nothing], {first.trigger}),
                ]
    entities = [mention for mention in story.mentions if mention.entities[0] in story.listed]
    for mention in entities:
        rivals = {
            other.head
            for other in entities
            if (other.named and other.head < mention.head)
            or (not mention.named and (other.named or other.head < mention.head))
        }
        groups = [
            [h for h in heads[entity] if h in rivals and meant[h] <= {*mention.entities}]
            for entity in mention.entities
        ]
        add("same", mention.head, groups, rivals.difference(*groups))
    return found
