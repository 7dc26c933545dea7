"""What a sentence mentions outside its events, and which sentence a "does not notice" is about."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import EntityKind, Sentence
from symtom.language.terms import Term
from symtom.reading.mentions import Mentions
from symtom.words import key, lemmas, table

T = TypeVar("T", bound=Term)

_THE_MOVE = re.compile(r"(?i)\bthe (?:move|swap|switch|change|exchange|substitution|transfer)\b")
_PERCEIVING = table("""
    see notice witness action secret secretly happen watch realize realise hear know miss observe
    overhear unaware thing whole move change swap switch get distract attention go unnoticed unseen
    deed act
""")


def with_references(
    sentences: Sequence[Sentence], cast: Mapping[str, EntityKind]
) -> tuple[list[Sentence], dict[int, tuple[str, ...]], dict[int, int]]:
    """Also, a sentence about the cast that gave no event stays as an open statement."""
    mentions = cache(partial(Mentions, cast))
    told, passing = [], {}
    for number, sentence in enumerate(sentences, 1):
        if sentence.reader == "prose":
            named = [*mentions().named(sentence.text), *sentence.aliases.values()]
            involved = {name for event in sentence.events for name in event.entities()}
            passing[number] = tuple(
                dict.fromkeys(n for n in named if n in cast and n not in involved)
            )
            if passing[number] and not sentence.events and sentence.status != "unread":
                kept = p.Open(sentence.text.strip(" ."), passing[number])
                sentence = replace(sentence, events=(e.Narrate(that=kept),))
        elif any(isinstance(part, p.Open) for event in sentence.events for part in event.terms()):
            events = (_about(event, event.who[:1], mentions()) for event in sentence.events)
            sentence = replace(sentence, events=tuple(events))
        told.append(sentence)
    return told, passing, _referents(told, cast)


def _about(said: T, holder: tuple[str, ...], mentions: Mentions) -> T:
    """An open statement hangs from whoever says or thinks it, and names what it mentions."""
    if isinstance(said, p.Open):
        return said.but(about=tuple(dict.fromkeys((*holder, *mentions.named(said.words)))))
    return said.mapped(
        lambda inner: _about(inner, holder or getattr(said, "who", ())[:1], mentions)
    )


def _cue_words(sentence: Sentence, names: set[str]) -> Set[str]:
    """What a sentence that is only a cue says was seen or missed, if it is more than "this"."""
    cues = [event for event in sentence.events if isinstance(event, e.Cue)]
    others = (event for event in sentence.events if not isinstance(event, e.Do))
    if not cues or sentence.reader == "user" or any(isinstance(x, e.Happening) for x in others):
        return set()
    if any(cue.others or cue.manner == "all" for cue in cues):
        return set()
    said = key(sentence.text.partition("(")[0].partition(", without anyone")[0])
    rest = " ".join(word for word in said if word not in names)
    pointing = {"this", "that", "it", "what"} if sentence.reader == "plain" else {"this"}
    bare = pointing & set(said)
    return set() if bare or not rest else lemmas(rest) - _PERCEIVING


def _is_inward(sentence: Sentence) -> bool:
    """A wish is not there to be seen or missed."""
    told = [event.that if isinstance(event, e.Narrate) else event for event in sentence.events]
    return bool(told) and all(isinstance(that, p.Wants) for that in told)


def _referents(sentences: Sequence[Sentence], cast: Mapping[str, EntityKind]) -> dict[int, int]:
    """For "does not notice the storm": of the sentences by others since this person last did
    anything, the one that has most of the cue's words."""
    if not any(isinstance(event, e.Cue) for sentence in sentences for event in sentence.events):
        return {}
    names = {word for name in cast if cast[name] in ("person", "place") for word in key(name)}
    wanted = {n: found for n, s in enumerate(sentences, 1) if (found := _cue_words(s, names))}
    cues = (
        n
        for n, s in enumerate(sentences, 1)
        if len(s.events) == 1 and isinstance(s.events[0], e.Cue)
    )
    of_moves = {
        n
        for n in cues
        if _THE_MOVE.search(sentences[n - 1].text) and sentences[n - 1].reader != "user"
    }
    moved = 0
    latest: dict[str, int] = {}
    active: dict[str, int] = {}
    eventful: set[int] = set()
    referents = {}
    for number, sentence in enumerate(sentences[: max([*wanted, *of_moves], default=0)], 1):
        cued = [
            person for event in sentence.events if isinstance(event, e.Cue) for person in event.who
        ]
        if number in of_moves and moved > max(
            (active.get(person, 0) for person in cued), default=0
        ):
            referents[number] = moved
        elif number in wanted:
            since = max((active.get(person, 0) for person in cued), default=0)
            shared = Counter(latest[word] for word in wanted[number] if latest.get(word, 0) > since)
            # One word in common with some scenery is chance, if a deed has been told since.
            fitting = [n for n in shared if shared[n] > 1 or n >= moved or n in eventful]
            if fitting:
                referents[number] = max(fitting, key=lambda n: (shared[n], n))
        if wanted and not cued and not _is_inward(sentence):
            latest |= dict.fromkeys(lemmas(sentence.text), number)
        for event in sentence.events:
            moved = number if isinstance(event, e.Handling | e.Swap) else moved
            if isinstance(event, e.Happening):
                eventful.add(number)
            if isinstance(event, e.Happening) and not isinstance(event, e.Alter):
                active |= dict.fromkeys(event.who, number)
    return referents
