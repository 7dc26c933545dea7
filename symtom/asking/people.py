"""Questions that ask who: who has a thing, is in a room, knows, saw or did something."""

from symtom.asking.checking import SEEING, put_to_each
from symtom.asking.lookup import Finding, Lookup, kinds_meant
from symtom.asking.mentions import KNOWING, THINKING
from symtom.asking.places import bearer_of
from symtom.phrasing import listing, the
from symtom.words import STATES, key, stem, table

_HAVING = table("has have had holding holds carrying ask asks with got")


def who(lookup: Lookup, step: int) -> Finding:
    plain = lookup.question.words
    kinds = kinds_meant(word for word in plain if word not in _HAVING)
    if set(plain) & (KNOWING | THINKING | SEEING | {"wrong", "right", "mistaken"}):
        return _those_who(lookup, step)
    if _HAVING & set(plain) and not kinds:
        return bearer_of(lookup, step)
    if kinds:
        return _doer(lookup, kinds, step)
    if not lookup.named("thing", "container") and (places := lookup.named("place")):
        there = lookup.mind.contents(places[0], step)
        there = [belief for belief in there if lookup.cast.get(belief.fact.subject) == "person"]
        answer = listing(belief.fact.subject for belief in there) if there else "nobody"
        return Finding(answer, f"Who is in {the(places[0])}?", places[0], there, len(there))
    return _doer(lookup, (), step)


def _doer(lookup: Lookup, kinds: tuple[str, ...], step: int) -> Finding:
    question = lookup.question
    named = question.entities
    deeds = lookup.deeds(kinds[:1], (), named, step) or lookup.deeds(kinds, (), named, step)
    if not kinds or not deeds:
        # Any other verb: go by the sentences that have it.
        verb, sentences = (
            stem(question.words[1]) if question.words[1:] else "",
            lookup.minds.sentences,
        )
        deeds = lookup.deeds((), (), named[:1], step) if named else []
        deeds = [p for p in deeds if verb in map(stem, key(sentences[p.sentence - 1].text))]
    if asked := {STATES[word] for word in question.words if word in STATES}:
        deeds = [percept for percept in deeds if percept.event.goal in asked] or deeds
    receiver = question.core[-1].word == "to" or question.words[1:2] == ["did"]
    people = [p.event.others if receiver else p.event.who for p in deeds if p.event.who]
    first = question.when == "first" or "first" in question.words
    answer = listing(people[0 if first else -1]) if people and all(people) else lookup.no_belief
    return lookup.open_finding(answer, next(iter(named), None))


def _those_who(lookup: Lookup, step: int) -> Finding:
    """ "Who knows where it is?" is the yes-or-no question, put to each person in turn."""
    answers = put_to_each(lookup, lookup.question.core[1:], step)
    found = [person for person, answer in answers.items() if answer == "yes"]
    return lookup.open_finding(None if None in answers.values() else listing(found or ["nobody"]))
