"""Reads, with the prose model, the sentences of a story that are not plain."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import compress, count
from typing import cast

from symtom import lexicon, words
from symtom.errors import MAX_CAST
from symtom.language import events as e
from symtom.language.sentences import EntityKind, Sentence
from symtom.reading.cast import resolve
from symtom.reading.prose import encoder
from symtom.reading.prose.conversion import events_of
from symtom.reading.prose.encoder import Marker, Marks
from symtom.reading.prose.entities import Entities, Mention
from symtom.reading.prose.reconciling import better, for_the_model, is_strained, linked
from symtom.reading.prose.schema import ROLES, spaced_words
from symtom.reading.prose.talking import among_the_cast, is_addressed, may_hold_facts
from symtom.reading.prose.triggers import Candidate, candidates, own_objects, trigger_words
from symtom.reading.turns import turn
from symtom.words import key

#: The most other readings that are kept of a sentence.
_MOST_RUNNERS_UP = 3
#: A turn is read after the one before it, if that has fewer word pieces than this.
_BRIEF = 24
_INSTEAD = re.compile(r"(?:\bnot|n['’]t)\b.*\bbut (?:in|into|inside|on|onto|under|behind|to) ")
_MARKUP = frozenset("<>={}|")
_ENGLISH = (words.FUNCTION_WORDS | words.table("says said goes went gone hes shes")) - words.table(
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
    return all(map(str.isascii, bare)) and 2 * known >= len(bare)


def _refusal(sentence: list[str], size: int) -> str:
    if size > encoder.LONGEST_SENTENCE:
        return "it is too long; split it into shorter sentences"
    if not _is_english(sentence):
        return "it does not seem to be English; use the llm reader (--reader llm, or in Settings)"
    return ""


def read_prose(
    plain: Sequence[Sentence], mark: Marker | None, progress: Callable[[float], object] | None
) -> tuple[list[Sentence], dict[str, EntityKind]]:
    """The plain reader's sentences with the unread ones read, and the kinds of their entities."""
    texts = [s.text.lower() if s.text.isupper() else s.text for s in plain]
    worded = [spaced_words(text) for text in texts]
    sizes = [encoder.size(sentence) for sentence in worded]
    sentences, wanted = list(plain), for_the_model(plain)
    for number, sentence in enumerate(plain):
        if wanted[number] and (note := _refusal(worded[number], sizes[number])):
            if not sentence.events:
                sentences[number] = Sentence(sentence.text, (), "prose", "unread", 0.0, note)
            worded[number], sizes[number], wanted[number] = [], 0, False
    settled = [sentence for sentence, unsure in zip(plain, wanted, strict=True) if not unsure]
    if len({name for one in settled for event in one.events for name in event.who}) > MAX_CAST:
        resolve(settled, {})  # Refuses the cast before any prose is read.
    entities = Entities(cased=2 * sum(text[0].islower() for text in texts) <= len(texts))
    talking = any(turn(sentence.text) for sentence in plain)
    done, narrated = 0, set[str]()
    windows = encoder.windows(sizes, wanted)
    if talking and not mark and all(turn(one.text) for one in compress(plain, wanted)):
        wanted = [one and may for one, may in zip(wanted, may_hold_facts(plain), strict=True)]
        # A turn by itself needs little context, and most turns are not read at all.
        windows = (
            (at - (at > 0 and sizes[at - 1] < _BRIEF), at, at + 1)
            for at in compress(count(), wanted)
        )
    for start, _, end in windows:
        marks = (mark or encoder.mark)(worded[start:end])
        by_line, mentions = marked_by_line(marks, entities)
        for number in range(max(start, done), end):
            own = {at: m for at, m in mentions.items() if marks.lines[at] == number - start}
            found = by_line[number - start]
            if wanted[number] or (found and is_strained(plain[number], marks, own)):
                read = _with_mentions(_sentence(plain[number].text, marks, found), marks, own)
                sentences[number] = better(plain[number], read, wanted[number])
            named = (one.name for mention in own.values() for one in mention.entities)
            if said := turn(plain[number].text):
                narrated.update(name for name in named if is_addressed(name, said.words))
                continue
            narrated.update(named)
            if sentences[number].reader == "plain":
                sentences[number] = linked(sentences[number], marks, own)
        done = end
        if progress:
            progress(done / len(plain))
        kinds = _kinds(entities, narrated if talking else None)
        if list(kinds.values()).count("person") > MAX_CAST:
            resolve(sentences[:end], kinds)  # Refuses the cast before the rest is read.
    kinds = _kinds(entities, narrated if talking else None)
    return among_the_cast(sentences, _kinds(entities), kinds) if talking else sentences, kinds


def _kinds(entities: Entities, narrated: set[str] | None = None) -> dict[str, EntityKind]:
    """Where there is talk, someone who is neither narrated nor addressed is only spoken of."""
    kinds = {entity.name: cast(EntityKind, entity.kind) for entity in entities.known()}
    return {n: k for n, k in kinds.items() if narrated is None or k != "person" or n in narrated}


def marked_by_line(
    marks: Marks, entities: Entities
) -> tuple[dict[int, list[list[Candidate]]], dict[int, Mention]]:
    """By sentence, the ways to take each trigger of a window; and its mentions by head word."""
    triggers = trigger_words(marks)
    pointed_at = {
        int(marks.pointer(role, at).argmax())
        for at, kind in triggers.items()
        for role in ROLES[kind]
    }
    mentions = entities.link(marks, pointed_at.union(own_objects(marks, triggers)))
    by_line = defaultdict(list)
    for at in triggers:
        by_line[marks.lines[at]].append(candidates(marks, at, triggers, mentions))
    return by_line, mentions


def _with_mentions(sentence: Sentence, marks: Marks, mentions: dict[int, Mention]) -> Sentence:
    """Add its aliases."""
    named = {
        marks.word(at): mention.entities[0].name
        for at, mention in mentions.items()
        if not mention.entities[1:] and mention.entities[0].kind != "word"
    }
    aliases = {word: name for word, name in named.items() if word not in key(name)}
    if note := _misgiving(sentence):
        sentence = replace(sentence, status="guess", note=note, doubts=(), runners_up=())
    return replace(sentence, aliases=aliases)


def _misgiving(sentence: Sentence) -> str:
    """Why a reading is a guess, however sure the model is."""
    if _MARKUP & set(sentence.text) and not turn(sentence.text):
        return "it has markup"
    unread = not sentence.events and _INSTEAD.search(sentence.text)
    return "it names a place instead of another, and neither was read" if unread else ""


def _sentence(text: str, marks: Marks, found: list[list[Candidate]]) -> Sentence:
    """It is a guess if another way to take one of its triggers gives other events."""
    best = [ways[0] for ways in found]

    def read(chosen: list[Candidate]) -> tuple[e.Event, ...]:
        return events_of(marks, [one.marked for one in chosen if one.marked])

    events = read(best)
    rivals = ((way, at) for at, ways in enumerate(found) for way in ways[1:])
    others: dict[tuple[e.Event, ...], float] = {}
    for way, at in sorted(rivals, key=lambda rival: -rival[0].likelihood):
        others.setdefault(read([*best[:at], way, *best[at + 1 :]]), way.likelihood)
    others.pop(events, None)
    triggers = [
        {"word": marks.word(one.trigger), "kind": one.kind, "confidence": round(likelihood, 2)}
        for likelihood, one in best
        if one
    ]
    return Sentence(
        text,
        events,
        "prose",
        "guess" if others else "read",
        round(1 - max(others.values(), default=0.0), 3),
        doubts=tuple({name: None for other in others for name in _touched(events, other)}),
        stages={"triggers": triggers},
        runners_up=tuple(others)[:_MOST_RUNNERS_UP],
    )


def _touched(one: Sequence[e.Event], other: Sequence[e.Event]) -> Iterator[str]:
    """Whom or what the difference bears on: the things that are handled, or else all it names."""
    for event in (event for event in (*one, *other) if (event in one) != (event in other)):
        named = [name for name in event.entities() if name not in event.who]
        yield from named if isinstance(event, e.Handling) else event.entities()
