"""Reads, with the prose model, the sentences of a story that are not plain."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from symtom import lexicon, words
from symtom.errors import MAX_CAST
from symtom.language import events as e
from symtom.language.sentences import EntityKind, Sentence
from symtom.language.terms import EACH
from symtom.reading.cast import resolve
from symtom.reading.plain import is_sure
from symtom.reading.prose import encoder
from symtom.reading.prose.conversion import events_of
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.entities import Entities, Mention
from symtom.reading.prose.schema import ROLES, spaced_words
from symtom.reading.prose.triggers import Marked, in_order, marked, trigger_words

#: Below this confidence a reading is marked as a guess.
SURE = 0.65
#: Doubt about these changes few answers.
_SLIGHT = words.table("close see wake")
_MARKUP = frozenset("<>={}|")
#: The model takes a denied action for no action, and misses what is done in its place.
_CORRECTING = re.compile(
    r"(?:\bnot|n['’]t)\b.*\b(?:but|instead) (?:in|into|on|onto|under|behind|to)\b"
)
_ENGLISH = (words.FUNCTION_WORDS | words.table("says said goes went")) - words.table(
    "a an in on no me so as was am her also will do to i he of is over we my by for at had has"
)


def _is_english(sentence: list[str]) -> bool:
    """English has its little words, or else mostly words that are in the dictionary."""
    spelled = [word.lower() for word in sentence if word.strip().isalpha()]
    common = [word for word in sentence if word.strip().isalpha() and not word.strip()[0].isupper()]
    if _ENGLISH & {word.strip() for word in spelled}:
        return True
    bare = [word.strip() for word in common]
    known = sum(word in words.FUNCTION_WORDS or bool(lexicon.parts(word)) for word in bare)
    return all(map(str.isascii, bare)) and 3 * known >= 2 * len(bare)


def _refusal(sentence: list[str], size: int) -> str:
    if size > encoder.LONGEST_SENTENCE:
        return "it is too long; split it into shorter sentences"
    if not _is_english(sentence):
        return "it does not seem to be English; use the llm reader (--reader llm, or in Settings)"
    return ""


def _for_the_model(plain: Sequence[Sentence]) -> list[bool]:
    """The unread sentences, and plain ones that prose may not mean plainly.

    "Sees the flood" may be witnessing, and "the light enters" is no arrival, unless the light
    takes part in other events.
    """
    uses = Counter(words.head(n) for s in plain for event in s.events for n in event.entities())
    return [
        sentence.status == "unread"
        or not is_sure(sentence.events)
        or [type(event) for event in sentence.events] == [e.See]
        or any(
            not words.names_a_person(doer) and uses[words.head(doer)] == 1
            for event in sentence.events
            for doer in event.who
            if not isinstance(event, e.Turn | e.Do | e.Gesture) and doer != EACH
        )
        for sentence in plain
    ]


def read_prose(plain: Sequence[Sentence]) -> tuple[list[Sentence], dict[str, EntityKind]]:
    """The plain reader's sentences with the unread ones read, and the kinds of their entities."""
    texts = [s.text.lower() if s.text.isupper() else s.text for s in plain]
    worded = [spaced_words(text) for text in texts]
    sizes = [encoder.size(sentence) for sentence in worded]
    sentences, wanted = list(plain), _for_the_model(plain)
    for number, sentence in enumerate(plain):
        if wanted[number] and (note := _refusal(worded[number], sizes[number])):
            if not sentence.events:
                sentences[number] = Sentence(sentence.text, (), "prose", "unread", 0.0, note)
            worded[number], sizes[number], wanted[number] = [], 0, False
    settled = [sentence for sentence, unsure in zip(plain, wanted, strict=True) if not unsure]
    if len({name for one in settled for event in one.events for name in event.who}) > MAX_CAST:
        resolve(settled, {})  # Refuses the cast before any prose is read.
    entities = Entities(cased=not all(text.islower() for text in texts))
    for start, first, end in encoder.windows(sizes, wanted):
        marks = encoder.mark(worded[start:end])
        by_line, mentions = marked_by_line(marks, entities)
        for number in range(first, end):
            if wanted[number]:
                read = _sentence(plain[number].text, marks, by_line[number - start])
                own = {at: m for at, m in mentions.items() if marks.lines[at] == number - start}
                sentences[number] = _better(plain[number], _with_mentions(read, marks, own))
        if list(_kinds(entities).values()).count("person") > MAX_CAST:
            resolve(sentences[:end], _kinds(entities))  # Refuses the cast before the rest is read.
    return sentences, _kinds(entities)


def _kinds(entities: Entities) -> dict[str, EntityKind]:
    return {entity.name: cast(EntityKind, entity.kind) for entity in entities.known()}


def _better(plain: Sentence, prose: Sentence) -> Sentence:
    """A deed with a verb that the grammar does not know stands, unless the model finds that it
    moves someone or something."""
    if not plain.events or is_sure(plain.events):
        return prose
    doers = {words.head(name) for event in plain.events for name in event.who}
    people = {words.head(name) for event in prose.events for name in event.who}
    typed = [event for event in prose.events if not isinstance(event, e.Alter)]
    if typed or not (all(map(words.names_a_person, plain.events[0].who)) or doers & people):
        return prose
    return replace(plain, aliases=prose.aliases)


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


def _with_mentions(sentence: Sentence, marks: Marks, mentions: dict[int, Mention]) -> Sentence:
    """Add its aliases. A guess that nothing happens puts in doubt all that it mentions."""
    named = {marks.word(at): m.entities[0].name for at, m in mentions.items() if not m.entities[1:]}
    aliases = {word: name for word, name in named.items() if word not in words.key(name)}
    if _CORRECTING.search(sentence.text):
        note = "it says where something is by saying where it is not"
        return replace(sentence, aliases=aliases, status="guess", note=note, doubts=())
    if _MARKUP & set(sentence.text):
        return replace(sentence, aliases=aliases, status="guess", note="it has markup", doubts=())
    unsure = named.values() if sentence.doubts and not sentence.events else ()
    return replace(
        sentence, aliases=aliases, doubts=tuple(dict.fromkeys([*sentence.doubts, *unsure]))
    )


def _sentence(text: str, marks: Marks, found: list[Marked]) -> Sentence:
    events: dict[e.Event, None] = {}
    confidences: list[tuple[float, Marked]] = []
    for item in in_order(marks, [item for item in found if item.certain]):
        read = events_of(marks, item)
        if (last := next(reversed(events), None)) and last.when:
            # "... had put it away and left": the second verb shares the first one's "had".
            shares = item.names("who") == last.who and item.kind not in ("saw", "peeked", "missed")
            read = [event.but(when=event.when or "then") for event in read] if shares else read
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
        tuple(event for event in events if not isinstance(event, e.Aside)),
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
