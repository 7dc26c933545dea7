"""Reads, with the prose model, the sentences of a story that are not plain."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from symtom import lexicon, words
from symtom.errors import MAX_CAST
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import EntityKind, Sentence
from symtom.language.terms import ASKED, EACH
from symtom.reading.cast import resolve
from symtom.reading.plain import is_sure
from symtom.reading.prose import encoder
from symtom.reading.prose.conversion import events_of
from symtom.reading.prose.encoder import Marker, Marks
from symtom.reading.prose.entities import Entities, Mention
from symtom.reading.prose.schema import ROLES, spaced_words
from symtom.reading.prose.triggers import Candidate, candidates, trigger_words
from symtom.reading.turns import turn
from symtom.words import key

#: The most other readings that are kept of a sentence.
_MOST_RUNNERS_UP = 3
_CUED = {"greeting": e.Enter, "farewell": e.Leave}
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


def read_prose(
    plain: Sequence[Sentence], mark: Marker | None = None
) -> tuple[list[Sentence], dict[str, EntityKind]]:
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
    entities = Entities(cased=2 * sum(text[0].islower() for text in texts) <= len(texts))
    done = 0
    for start, _, end in encoder.windows(sizes, wanted):
        marks = (mark or encoder.mark)(worded[start:end])
        by_line, mentions = marked_by_line(marks, entities)
        for number in range(max(start, done), end):
            own = {at: m for at, m in mentions.items() if marks.lines[at] == number - start}
            found = by_line[number - start]
            if wanted[number] or (found and _is_strained(plain[number], marks, own)):
                read = _with_mentions(_sentence(plain[number].text, marks, found), marks, own)
                if wanted[number]:
                    sentences[number] = _better(plain[number], read)
                elif read.events:
                    sentences[number] = read
        done = end
        if list(_kinds(entities).values()).count("person") > MAX_CAST:
            resolve(sentences[:end], _kinds(entities))  # Refuses the cast before the rest is read.
    return sentences, _kinds(entities)


def _is_strained(plain: Sentence, marks: Marks, mentions: dict[int, Mention]) -> bool:
    """Whether the grammar has found no more than a gesture, or a name in words that name nothing:
    "fears the worst for his dahlias"."""
    if any(isinstance(event, e.Turn) for event in plain.events):
        return False
    valued = any(isinstance(part, p.Value) for event in plain.events for part in event.terms())
    named = (at for at, one in mentions.items() if valued or one.entities[0].kind != "word")
    marked = {key(marks.word(at))[0] for at in named}
    names = (
        name for event in plain.events for name in event.entities() if name not in (EACH, ASKED)
    )
    idle = all(isinstance(event, e.Gesture | e.Aside) for event in plain.events)
    return idle or any(marked.isdisjoint((key(name)[-1], words.head(name))) for name in names)


def _kinds(entities: Entities) -> dict[str, EntityKind]:
    return {entity.name: cast(EntityKind, entity.kind) for entity in entities.known()}


def _better(plain: Sentence, prose: Sentence) -> Sentence:
    """A deed with a verb that the grammar does not know stands, unless the model finds that it
    moves someone or something."""
    if not plain.events or is_sure(plain.events):
        return prose
    if any(isinstance(event, e.Turn) for event in plain.events):
        return _with_turns(plain, prose)
    doers = {words.head(name) for event in plain.events for name in event.who}
    people = {words.head(name) for event in prose.events for name in event.who}
    typed = [x for x in prose.events if not isinstance(x, e.Do | e.Gesture) or x.manner]
    typed += [x for x in prose.events if isinstance(x, e.Do) and x.replaces]
    if typed or not (all(map(words.names_a_person, plain.events[0].who)) or doers & people):
        return prose
    return replace(plain, aliases=prose.aliases)


def _with_turns(plain: Sentence, prose: Sentence) -> Sentence:
    """A turn keeps its words. The model adds what they state, and who comes or goes."""
    turns = [event for event in plain.events if isinstance(event, e.Turn)]
    stated = {turn.that for turn in turns}
    moves = {type(event) for event in plain.events} | {_CUED[t.cue] for t in turns if t.cue}

    def merged(read: tuple[e.Event, ...]) -> tuple[e.Event, ...]:
        told = [event for event in read if isinstance(event, e.Tell) and event.who == turns[0].who]
        aside = next((event for event in told if event.manner and not turns[0].manner), None)
        way = {"others": (aside or turns[0]).others, "manner": (aside or turns[0]).manner}
        said = [event.but(**way) if event in turns else event for event in plain.events]
        typed = [
            event.but(**way, message=False)
            for event in told
            if event.that not in stated and not isinstance(event.that, p.Open)
        ]
        rest = [
            x for x in read if x not in told and (x.who != turns[0].who or type(x) not in moves)
        ]
        before = [event for event in rest if isinstance(event, e.Arrival | e.Wake)]
        end = said.index(turns[-1].but(**way)) + 1
        return (*before, *said[:end], *typed, *said[end:], *(x for x in rest if x not in before))

    events = merged(prose.events)
    others = tuple({other: None for other in map(merged, prose.runners_up) if other != events})
    if events == plain.events and not others:
        return replace(plain, aliases=prose.aliases)
    return replace(prose, events=events, runners_up=others, status="guess" if others else "read")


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
    mentions = entities.link(marks, pointed_at)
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
    if _MARKUP & set(sentence.text) and not turn(sentence.text):
        marred = replace(sentence, status="guess", note="it has markup", doubts=(), runners_up=())
        return replace(marred, aliases=aliases)
    return replace(sentence, aliases=aliases)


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
