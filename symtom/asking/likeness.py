"""Yes-or-no questions worded unlike any edge: go by the sentence that shares most words."""

from dataclasses import replace

from symtom import words
from symtom.asking.lookup import Finding, Lookup, verdict
from symtom.events import Sentence
from symtom.minds.percepts import TOPIC
from symtom.phrasing import the
from symtom.words import head, key, stem

_NOT_DONE = words.table(
    "not t never almost nearly would might could wants wanted plans planned meant"
)


def _stems(text: str) -> set[str]:
    return {stem(word) for word in key(text) if word not in words.FUNCTION_WORDS}


def _asked(lookup: Lookup, thing: str | None = None) -> set[str]:
    names = " ".join([*lookup.minds.people, thing or ""])
    return _stems(lookup.question.clause_text) - _stems(names)


def known(lookup: Lookup, topic: str, step: int) -> Finding:
    known = lookup.mind.about(topic, step)
    return Finding(
        verdict(known), f"Has there been talk of {the(topic)}?", topic, known, len(known)
    )


def topic(lookup: Lookup, step: int) -> Finding:
    """A topic that the story words differently from the question."""
    wanted = _asked(lookup)
    likeness: dict[str, float] = {}
    for percept in lookup.but(chain=()).deeds(["tell"], (), (), step):
        if percept.changes and percept.changes[0].slot[1] == TOPIC:
            name, sentence = (
                percept.changes[0].slot[0],
                lookup.minds.sentences[percept.sentence - 1],
            )
            shared = len(wanted & _stems(name)) + len(wanted & _stems(sentence.text)) / 2
            likeness[name] = max(shared, likeness.get(name, 0))
    if not any(likeness.values()):
        return lookup.open_finding(None)
    return known(lookup, max(likeness, key=lambda name: likeness[name]), step)


def _may_change(sentence: Sentence, thing: str) -> bool:
    if any(e.thing == thing and e.kind in ("act", "change", "state") for e in sentence.events):
        return True
    said = set(key(sentence.text))
    return sentence.reader != "plain" and head(thing) in said and not said & _NOT_DONE


def change(lookup: Lookup, thing: str | None, step: int) -> Finding:
    """A state that the graph does not hold: whether the chain knows of the likeliest change."""
    if not thing or " or " in lookup.question.text:
        return lookup.open_finding(None, thing)
    wanted, sentences = _asked(lookup, thing), lookup.minds.sentences
    events = [
        percept
        for percept in lookup.but(chain=()).deeds((), (), (), step)
        if _may_change(sentences[percept.sentence - 1], thing)
    ]
    likeness = {p.sentence: len(wanted & _stems(sentences[p.sentence - 1].text)) for p in events}
    best = max(
        reversed(events), key=lambda p: (likeness[p.sentence], p.event.kind == "act"), default=None
    )
    if not best or not (likeness[best.sentence] or best.event.kind == "act"):
        return lookup.open_finding(None, thing)
    stated = [change for change in best.changes if change.main and best.event.thing == thing]
    held = [b for c in stated if (b := lookup.mind.get(c.slot, step)) and b.fact == c.fact]
    lasting = best.event.kind in ("act", "change", "state")
    holds = held if lasting and stated else lookup.mind.lived_through(best.time)
    sure = lasting and likeness[best.sentence] * 2 >= len(wanted) > 0
    unsure = f"The graph does not hold this state; the answer goes by sentence {best.sentence}."
    return replace(
        lookup.open_finding(verdict(holds), thing), edges=held, warning="" if sure else unsure
    )
