"""Reads, with the prose model, the sentences of a story that are not plain."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from symtom import words
from symtom.events import EntityKind, Event, Sentence
from symtom.reading.prose import encoder
from symtom.reading.prose.conversion import events_of
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.entities import Entities, Mention
from symtom.reading.prose.schema import ROLES, spaced_words
from symtom.reading.prose.triggers import Marked, in_order, marked, trigger_words

#: Below this confidence a reading is marked as a guess.
SURE = 0.58
#: Doubt about these changes few answers.
_SLIGHT = words.table("close see wake")
_ENGLISH = (words.FUNCTION_WORDS | words.table("says said goes went")) - words.table(
    "a an in on no me so as was am her also will do to i he of is over we my by for at had has"
)


def _is_english(sentence: list[str]) -> bool:
    """English has its little words, and the rest are mostly whole in the model's vocabulary."""
    spelled = [word.lower() for word in sentence if word.strip().isalpha()]
    common = [word for word in sentence if word.strip().isalpha() and not word.strip()[0].isupper()]
    if _ENGLISH & {word.strip() for word in spelled}:
        return True
    ascii_only = all(word.isascii() for word in common)
    return ascii_only and encoder.size(common) <= 1.3 * len(common) + 0.5


def _refusal(sentence: list[str], size: int) -> str:
    if size > encoder.LONGEST_SENTENCE:
        return "it is too long; split it into shorter sentences"
    if not _is_english(sentence):
        return "it does not seem to be English; use the llm reader (--reader llm, or in Settings)"
    return ""


def _is_for_model(plain: Sentence) -> bool:
    """In prose, "sees the flood" may be witnessing, and "the light enters" is no arrival."""
    figurative = not all(words.names_a_person(p) for event in plain.events for p in event.who)
    looks = [event.kind for event in plain.events] == ["see"]
    return plain.status == "unread" or figurative or looks


def read_prose(plain: Sequence[Sentence]) -> tuple[list[Sentence], dict[str, EntityKind]]:
    """The plain reader's sentences with the unread ones read, and the kinds of their entities."""
    texts = [s.text.lower() if s.text.isupper() else s.text for s in plain]
    worded = [spaced_words(text) for text in texts]
    sizes = [encoder.size(sentence) for sentence in worded]
    sentences = list(plain)
    for number, sentence in enumerate(plain):
        if _is_for_model(sentence) and (note := _refusal(worded[number], sizes[number])):
            sentences[number] = Sentence(sentence.text, (), "prose", "unread", 0.0, note)
            worded[number], sizes[number] = [], 0
    wanted = [_is_for_model(s) and size > 0 for s, size in zip(plain, sizes, strict=True)]
    entities = Entities(cased=not all(text.islower() for text in texts))
    for start, first, end in encoder.windows(sizes, wanted):
        marks = encoder.mark(worded[start:end])
        by_line, mentions = marked_by_line(marks, entities)
        for number in range(first, end):
            if wanted[number]:
                read = _sentence(plain[number].text, marks, by_line[number - start])
                sentences[number] = replace(read, aliases=_aliases(marks, mentions, number - start))
    return sentences, {entity.name: cast(EntityKind, entity.kind) for entity in entities.known()}


def marked_by_line(
    marks: Marks, entities: Entities
) -> tuple[dict[int, list[Marked]], dict[int, Mention]]:
    """A window's events by sentence, and its mentions by head word."""
    triggers = trigger_words(marks)
    pointed_at = {
        int(marks.pointer(role, at).argmax())
        for at, kind in triggers.items()
        for role in ROLES[kind]
    }
    mentions = entities.link(marks, pointed_at)
    by_line = defaultdict(list)
    for at, kind in triggers.items():
        by_line[marks.lines[at]].append(marked(marks, at, kind, mentions))
    return by_line, mentions


def _aliases(marks: Marks, mentions: dict[int, Mention], line: int) -> dict[str, str]:
    return {
        marks.word(at): mention.entities[0].name
        for at, mention in mentions.items()
        if marks.lines[at] == line
        and len(mention.entities) == 1
        and marks.word(at) not in words.key(mention.entities[0].name)
    }


def _sentence(text: str, marks: Marks, found: list[Marked]) -> Sentence:
    events: dict[Event, None] = {}
    confidences: list[tuple[float, Marked]] = []
    for item in in_order(marks, [item for item in found if item.certain]):
        read = events_of(marks, item)
        if (last := next(reversed(events), None)) and last.when:
            # "... had put it away and left": the second verb shares the first one's "had".
            shares = item.names("who") == last.who and item.kind not in ("saw", "peeked", "missed")
            read = [replace(event, when=event.when or "then") for event in read] if shares else read
        events |= dict.fromkeys(read)
        confidences.append((item.confidence if read else min(item.confidence, 0.5), item))
    for item in found:
        # A faint second trigger for an event that was read anyway is no reason for doubt.
        if not item.certain and not set(events_of(marks, item)) <= events.keys():
            confidences.append((item.confidence - 0.1, item))
    weighty = [(confidence, item) for confidence, item in confidences if item.kind not in _SLIGHT]
    confidence = min((confidence for confidence, _ in weighty), default=1.0)
    doubted = [item for confidence, item in weighty if confidence < SURE]
    doubts = [name for item in doubted for name in _touched(item)]
    stages = {
        "triggers": [
            {"word": marks.word(item.trigger), "kind": item.kind, "confidence": round(sure, 2)}
            for sure, item in confidences
        ]
    }
    return Sentence(
        text,
        tuple(event for event in events if event.kind != "aside"),
        "prose",
        "guess" if doubted else "read",
        round(confidence, 3),
        doubts=tuple(dict.fromkeys(doubts)) if all(map(_touched, doubted)) else (),
        stages=stages,
    )


def _touched(item: Marked) -> tuple[str, ...]:
    """Whom or what a misreading would bear on: the thing if one is handled, or else the people."""
    if "thing" not in ROLES[item.kind]:
        return item.names("who")
    return (*item.names("thing"), *item.names("goal")) if item.names("thing") else ()
