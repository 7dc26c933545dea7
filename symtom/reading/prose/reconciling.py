"""Decides between the plain grammar's reading of a sentence and the model's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from symtom import words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import Sentence
from symtom.language.terms import ASKED, EACH
from symtom.reading.plain import is_sure
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.entities import Mention
from symtom.reading.prose.talking import with_turns
from symtom.words import key

#: How sure the model must be of what a word refers to, for a plain sentence to follow it.
_SURE_LINK = 0.9


def for_the_model(plain: Sequence[Sentence]) -> list[bool]:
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


def _says_little(event: e.Event) -> bool:
    said = event.that if isinstance(event, e.Narrate) else event
    said = said.that if isinstance(said, p.Not) else said
    return isinstance(said, e.Gesture | e.Aside) or (isinstance(said, p.Is) and not said.value.kind)


def is_strained(plain: Sentence, marks: Marks, mentions: Mapping[int, Mention]) -> bool:
    """Whether the grammar has found no more than a gesture or an adjective ("is not fooled"), or a
    name in words that name nothing: "fears the worst for his dahlias"."""
    if any(isinstance(event, e.Turn) for event in plain.events):
        return False
    marked = {key(marks.word(at))[0] for at, m in mentions.items() if m.entities[0].kind != "word"}
    names = {name for event in plain.events for name in event.entities()} - {EACH, ASKED}
    unmarked = (marked.isdisjoint((key(name)[-1], words.head(name))) for name in names)
    return all(map(_says_little, plain.events)) or any(unmarked)


def linked(plain: Sentence, marks: Marks, mentions: Mapping[int, Mention]) -> Sentence:
    """Among prose, "the price" and "the chest" are what the model takes them to refer to."""
    meant = {
        marks.word(at): mention.entities[0].name
        for at, mention in mentions.items()
        if len(mention.entities) == 1 and mention.entities[0].kind not in ("word", "place")
        if mention.confidence > _SURE_LINK
    }

    def full(name: str) -> str:
        own = meant.get(key(name)[-1], name)
        described = words.is_proper(own) and name.endswith(f" named {own}")
        return own if described or not (key(name)[1:] or name[0].isupper()) else name

    events = tuple(event.renamed(full) for event in plain.events)
    return plain if events == plain.events else replace(plain, events=events, stands_alone=False)


def _sorts(sentence: Sentence) -> set[object]:
    """What a reading finds, beyond bare deeds."""
    found: set[object] = set()
    for part in (part for event in sentence.events for part in event.terms()):
        if not isinstance(part, e.Do | e.Gesture | e.Did) or vars(part).get("replaces"):
            found.add(type(part))
        found |= {getattr(part, "manner", "")} - {""}
    return found


def better(plain: Sentence, prose: Sentence, unsure: bool) -> Sentence:
    """A deed with a verb that the grammar does not know stands, unless the model finds that it
    moves someone or something."""
    if not unsure:
        says_more = prose.events and not all(isinstance(x, e.Gesture) for x in prose.events)
        return prose if says_more else plain
    if not plain.events or is_sure(plain.events):
        return prose
    if any(isinstance(event, e.Turn) for event in plain.events):
        return with_turns(plain, prose)
    doers = {words.head(name) for event in plain.events for name in event.who}
    people = {words.head(name) for event in prose.events for name in event.who}
    typed = _sorts(prose) - _sorts(plain)
    if typed or not (all(map(words.names_a_person, plain.events[0].who)) or doers & people):
        return prose
    return replace(plain, aliases=prose.aliases)
