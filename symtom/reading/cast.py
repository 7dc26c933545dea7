"""Settles who and what a story is about: one name and one kind for each entity."""

from collections.abc import Iterable, Mapping, Sequence

from symtom.errors import MAX_CAST, SymToMError
from symtom.language.events import Enter
from symtom.language.sentences import EntityKind, Script, Sentence
from symtom.reading.fitting import Fitter
from symtom.reading.kinds import kinds
from symtom.reading.names import Names, shortens
from symtom.reading.references import with_references
from symtom.reading.traits import traits
from symtom.words import key


def _company(sentences: Sequence[Sentence], hints: Mapping[str, EntityKind]) -> list[str]:
    """The people of a story, but for those whose first part is to come in."""
    events = [event for sentence in sentences for event in sentence.events]
    first = {person: event for event in reversed(events) for person in event.who}
    people = (name for name, kind in kinds(events, hints).items() if kind == "person")
    return [name for name in people if type(first.get(name)) is not Enter or first[name].who[1:]]


def resolve(sentences: Iterable[Sentence], hints: Mapping[str, EntityKind]) -> Script:
    """The sentences with their mentions linked. `hints` are the kinds that a reader knows."""
    names, sentences = Names(), list(sentences)
    linked = list(map(names.link, sentences))
    if names.lacks_company:
        names = Names(_company(linked, hints))
        linked = list(map(names.link, sentences))
    hinted = {names.by_key.get(key(name), name): kind for name, kind in hints.items()}
    cast = kinds((event for sentence in linked for event in sentence.events), hinted)
    for name, kind in hinted.items():
        if kind == "person" and not any(shortens(name, known) for known in cast):
            cast.setdefault(name, kind)
    if sum(kind == "person" for kind in cast.values()) > MAX_CAST:
        raise SymToMError(f"The story is over the limit of {MAX_CAST} characters in its cast.")
    fitter = Fitter(cast, linked)
    fitted = list(map(fitter.fit, linked))
    events = [event for sentence in fitted for event in sentence.events]
    used = {name for event in events for name in event.entities()}
    cast = {name: kind for name, kind in cast.items() if name in used or kind == "person"}
    for guise in fitter.guises:
        cast.setdefault(guise, "thing")
    told, passing, referents = with_references(fitted, cast)
    return Script(told, cast, traits(cast, events), passing, referents)
