"""How far the network's marks on a story are from its annotation."""

from collections import defaultdict
from itertools import combinations

import torch
from torch import Tensor
from torch.nn import functional

from symtom.reading.prose.schema import (
    LONGEST_NAME,
    MENTIONS,
    PLURAL_POINTERS,
    POINTERS,
    ROLES,
    TRIGGERS,
)
from training.corpus import HEADERS, Story

#: A choice to learn: the pointer, the word it starts from, the right targets, the wrong ones.
Choice = tuple[str, int, list[int], set[int]]


def _choices(story: Story) -> list[Choice]:
    """Any mention of the right entity is a right target, best of all one in the same sentence."""
    nothing = len(story.words)
    heads = defaultdict(list)
    for mention in story.mentions:
        for entity in mention.entities:
            heads[entity].append(mention.head)
    choices: list[Choice] = []

    def add(pointer: str, start: int, groups: list[list[int]], wrong: set[int]) -> None:
        choices.extend((pointer, start, group, wrong | {nothing}) for group in groups if group)
        if not any(groups) or pointer in PLURAL_POINTERS:
            choices.append((pointer, start, [nothing], wrong))

    for line in story.lines:
        for event in line.events:
            for role in ROLES[event.kind]:
                groups = [heads[entity] for entity in event.roles.get(role, ())]
                wrong = set(range(nothing)).difference(*groups)
                near = [
                    [h for h in group if line.start <= h < line.end] or group for group in groups
                ]
                add(role, event.trigger, near, wrong)
        for first, second in combinations([event.trigger for event in line.events], 2):
            choices += [
                ("before", first, [second], {nothing}),
                ("before", second, [nothing], {first}),
            ]
    entities = [mention for mention in story.mentions if mention.entities[0] in story.listed]
    for mention in entities:
        rivals = {
            other.head
            for other in entities
            if (other.named and other.head < mention.head)
            or (not mention.named and (other.named or other.head < mention.head))
        }
        groups = [sorted(rivals.intersection(heads[entity])) for entity in mention.entities]
        add("same", mention.head, groups, rivals.difference(*groups))
    return choices


def loss(story: Story, marks: tuple[Tensor, ...]) -> Tensor:
    """Summed over the story's words, events and mentions."""
    triggers, mentions, lengths, flashbacks, pointers = marks
    size = len(story.words)
    events = [event for line in story.lines for event in line.events]
    trigger_classes, mention_classes = [0] * size, [0] * size
    length_classes, earlier = [-100] * size, [event.trigger for event in events]
    for event in events:
        trigger_classes[event.trigger] = TRIGGERS.index(event.kind)
    for mention in story.mentions:
        header = story.listed.get(mention.entities[0])
        mention_classes[mention.head] = MENTIONS.index(HEADERS[header] if header else "word")
        length_classes[mention.head] = (
            min(LONGEST_NAME, mention.head - mention.start + 1) * mention.named
        )
    total = sum(
        weight * functional.cross_entropy(scores, torch.tensor(classes), reduction="sum")
        for scores, classes, weight in (
            (triggers, trigger_classes, 1.5),
            (mentions, mention_classes, 0.5),
            (lengths, length_classes, 0.5),
        )
    )
    flags = torch.tensor([float(event.earlier) for event in events])
    total += functional.binary_cross_entropy_with_logits(
        flashbacks[earlier, 0], flags, reduction="sum"
    )
    choices = _choices(story)
    right, allowed = (
        torch.zeros(len(choices), size + 1, dtype=torch.bool).numpy() for _ in range(2)
    )
    for row, (_, _, targets, wrong) in enumerate(choices):
        right[row, targets] = allowed[row, [*targets, *wrong]] = True
    scores = pointers[[POINTERS.index(c[0]) for c in choices], [c[1] for c in choices]]
    every, good = (
        scores.masked_fill(~torch.from_numpy(m), -1e4).logsumexp(-1) for m in (allowed, right)
    )
    return total + 0.6 * (every - good).sum()
