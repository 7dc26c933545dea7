"""Yes-or-no questions worded unlike any edge: go by the sentence that shares most words."""

from dataclasses import replace

from symtom import words
from symtom.asking.lookup import Finding, Lookup, verdict
from symtom.events import Sentence
from symtom.minds.percepts import Percept
from symtom.phrasing import the
from symtom.words import head, key, stems

#: The share of a question's words that a sentence must have to be about the same thing.
_ALIKE, _FAINTLY_ALIKE = 0.6, 0.15
_NOT_DONE = words.table(
    "not t never almost nearly would might could wants wanted plans planned meant"
)


def _asked(lookup: Lookup, thing: str | None = None) -> set[str]:
    names = " ".join([*lookup.minds.people, thing or ""])
    return stems(lookup.question.clause_text) - stems(names)


def known(lookup: Lookup, topic: str, step: int) -> Finding:
    known = lookup.mind.about(topic, step)
    return Finding(
        verdict(known), f"Has there been talk of {the(topic)}?", topic, known, len(known)
    )


def topic(lookup: Lookup, step: int) -> Finding:
    """Whether the chain was in on any talk of something, however the story words it."""
    wanted, sentences = _asked(lookup) - {"about"}, lookup.minds.sentences
    world = lookup.but(chain=())
    talks = world.deeds(["tell"], (), (), step)
    exact = [name for name in lookup.question.entities if stems(name) == wanted]
    if exact and all(sentences[talk.sentence - 1].reader != "prose" for talk in talks):
        return known(lookup, exact[0], step)

    def share(percept: Percept) -> float:
        text = stems(sentences[percept.sentence - 1].text)
        named = stems(percept.event.thing or "") if percept.event.kind == "tell" else set()
        return (2 * len(wanted & text) + len(wanted & named)) / (3 * len(wanted) or 1)

    shares = [(share(talk), talk) for talk in talks]
    best = max((value for value, _ in shares), default=0.0)
    if best < _ALIKE and exact:
        return known(lookup, exact[0], step)
    if best < _FAINTLY_ALIKE:
        return _untold(lookup, [(share(p), p) for p in world.deeds((), (), (), step)], talks)
    subjects = {talk.event.thing for value, talk in shares if value == best} - {None}
    meant = [
        talk for value, talk in shares if value >= min(best, _ALIKE) or talk.event.thing in subjects
    ]
    finding = lookup.open_finding(verdict(any(lookup.mind.lived_through(t.time) for t in meant)))
    return finding if best >= _ALIKE else replace(finding, warning=_going_by(meant[0].sentence))


def _untold(lookup: Lookup, shares: list[tuple[float, Percept]], talks: list[Percept]) -> Finding:
    """No talk was read as being about it: go by talk near its mention, or of no known subject."""
    best, mention = max(shares, key=lambda pair: pair[0], default=(0.0, None))
    meant = [talk for talk in talks if not talk.event.thing]
    if mention and best:
        meant = [talk for talk in talks if abs(talk.sentence - mention.sentence) <= 1] or [mention]
    if not meant:
        unmentioned = "The story does not mention this in these words."
        return replace(lookup.open_finding("no"), warning=unmentioned)
    heard = any(lookup.mind.lived_through(percept.time) for percept in meant)
    return replace(lookup.open_finding(verdict(heard)), warning=_going_by(meant[0].sentence))


def _going_by(sentence: int) -> str:
    return f"The graph does not hold this; the answer goes by the wording of sentence {sentence}."


def _may_change(sentence: Sentence, thing: str | None) -> bool:
    if any(e.thing == thing and e.kind in ("act", "change", "state") for e in sentence.events):
        return True
    said = set(key(sentence.text))
    return (
        sentence.reader != "plain" and (not thing or head(thing) in said) and not said & _NOT_DONE
    )


def change(lookup: Lookup, thing: str | None, step: int) -> Finding:
    """A state that the graph does not hold: whether the chain knows of the likeliest change."""
    if " or " in lookup.question.text:
        return lookup.open_finding(None, thing)
    wanted, sentences = _asked(lookup, thing), lookup.minds.sentences
    events = [
        percept
        for percept in lookup.but(chain=()).deeds((), (), (), step)
        if _may_change(sentences[percept.sentence - 1], thing)
    ]
    likeness = {p.sentence: len(wanted & stems(sentences[p.sentence - 1].text)) for p in events}
    best = max(
        reversed(events), key=lambda p: (likeness[p.sentence], p.event.kind == "act"), default=None
    )
    if not best or likeness[best.sentence] + (best.event.kind == "act") < (1 if thing else 2):
        return lookup.open_finding(None, thing)
    stated = [change for change in best.changes if change.main and best.event.thing == thing]
    held = [b for c in stated if (b := lookup.mind.get(c.slot, step)) and b.fact == c.fact]
    lasting = best.event.kind in ("act", "change", "state")
    holds = held if lasting and stated else lookup.mind.lived_through(best.time)
    sure = lasting and likeness[best.sentence] * 2 >= len(wanted) > 0
    return replace(
        lookup.open_finding(verdict(holds), thing),
        edges=held,
        warning="" if sure else _going_by(best.sentence),
    )
