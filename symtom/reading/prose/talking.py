"""What the prose model adds to a turn of talk, which keeps its words whatever that finds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from symtom import lexicon
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import EntityKind, Sentence
from symtom.reading.turn_cues import Cue, cues_of, with_cues
from symtom.reading.turns import turn
from symtom.words import CONTAINERS, FUNCTION_WORDS, SURFACES, key

_HOLDERS = CONTAINERS | SURFACES
_PLACING = (
    r"(?i)\b(?:in|into|inside|on|onto|under|behind|to) (?:the|my|your|his|her|our|a) (\w+(?: \w+)?)"
)
_GOING, _COMING = e.Departure | e.Go | e.Distract, e.Enter | e.Wake


def _cues(events: Sequence[e.Event], speaker: str) -> Iterator[Cue]:
    for event in (event for event in events if isinstance(event, _GOING | _COMING)):
        own, other = ("out", "gone") if isinstance(event, _GOING) else ("in", "here")
        yield from (Cue(own if person == speaker else other, person) for person in event.who)


def with_turns(plain: Sentence, prose: Sentence) -> Sentence:
    """Of what every likely reading has, what is told becomes typed facts for those who hear the
    turn, and a coming or going becomes a cue."""
    turns = [event for event in plain.events if isinstance(event, e.Turn)]
    speaker, stated = turns[0].who, {turn.that for turn in turns}
    sure = [x for x in prose.events if all(x in other for other in prose.runners_up)]
    told = [event for event in sure if isinstance(event, e.Tell) and event.who == speaker]
    heard = next((event for event in told if event.manner and not turns[0].manner), turns[0])
    way: dict[str, object] = {"others": heard.others, "manner": heard.manner}
    said = [event.but(**way) if event in turns else event for event in plain.events]
    typed = [
        turns[0].but(**way, that=x.that, lie=x.lie, plan=x.plan, words="")
        for x in told
        if x.that and (x.that not in stated or x.lie) and not isinstance(x.that, p.Open)
    ]
    at = plain.events.index(turns[0]) + len(turns)
    cues = cues_of(plain).union(() if turns[0].message else _cues(sure, speaker[0]))
    events = with_cues((*said[:at], *typed, *said[at:]), cues)
    return replace(
        plain, events=events, aliases=prose.aliases, reader="prose" if typed else "plain"
    )


def is_addressed(name: str, words: str) -> bool:
    """ "Tobias, pass the salt" and "Are you there, Tobias?" show someone who may never speak."""
    called = re.escape(name)
    first = rf"(?:^|[.!?] ){called}, (?!who|the |an? |my |our |[A-Z]\w+,? and )"
    return bool(re.search(rf"{first}|\b(?:[Yy]our?|[Pp]lease)\b[^.!?]*, {called}[.!?]", words))


def may_hold_facts(sentences: Sequence[Sentence]) -> Iterator[bool]:
    """Whether each turn is worth the prose model's time: it puts something in or on a holder, or
    addresses someone who never speaks. The grammar finds the plainer facts of the rest."""
    turns = [turn(sentence.text) for sentence in sentences]
    speakers = {word for said in turns if said for word in key(said.speaker)}
    for said in turns:
        words = said.words if said else ""
        placed = (key(phrase) for phrase in re.findall(_PLACING, words))
        names = (
            name for name in re.findall(r"\b[A-Z][a-z]+", words) if name.lower() not in speakers
        )
        called = (name for name in names if is_addressed(name, words))
        yield any(not _HOLDERS.isdisjoint(phrase) for phrase in placed) or any(
            name.lower() not in FUNCTION_WORDS and not lexicon.parts(name.lower())
            for name in called
        )


def _typed(event: e.Event) -> p.Proposition | None:
    return event.that if isinstance(event, e.Turn) and not event.words else None


def _parties(turn: e.Turn) -> tuple[str, ...]:
    return (*turn.who, *turn.others, *turn.blind, *turn.relay)


def among_the_cast(
    sentences: Sequence[Sentence], known: Mapping[str, EntityKind], cast: Mapping[str, EntityKind]
) -> list[Sentence]:
    """Without the typed facts about those `known` people who are only spoken of. One who
    is addressed, and takes no other part, is among the listeners."""
    turns = (x for one in sentences for x in one.events if isinstance(x, e.Turn))
    parties = {word for turn in turns for name in _parties(turn) for word in key(name)}
    outside = {name for name in known if name not in cast and not parties.issuperset(key(name))}
    active = {name for one in sentences for event in one.events for name in event.who}
    silent = [
        name
        for name, kind in cast.items()
        if kind == "person" and name not in active and parties.isdisjoint(key(name))
    ]

    def heard(event: e.Event) -> e.Event:
        if not isinstance(event, e.Turn) or event.manner or event.others:
            return event
        return event.but(others=tuple(name for name in silent if is_addressed(name, event.words)))

    def kept(sentence: Sentence) -> Sentence:
        if not any(isinstance(event, e.Turn) for event in sentence.events):
            return sentence
        events = [
            x
            for x in sentence.events
            if not (that := _typed(x)) or outside.isdisjoint(that.entities())
        ]
        cues = [cue for cue in cues_of(sentence) if cue.person not in outside]
        return replace(sentence, events=with_cues(list(map(heard, events)), cues))

    return list(map(kept, sentences))
