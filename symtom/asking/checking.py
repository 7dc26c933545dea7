"""Yes-or-no questions: whether a mind holds what the question states."""

from dataclasses import replace

from symtom import words
from symtom.asking.finding import UNKNOWN, Finding, Lookup, kinds_meant
from symtom.asking.question import Question
from symtom.events import HANDLING
from symtom.minds.handling import state_fact
from symtom.minds.mind import Belief
from symtom.minds.percepts import TOPIC, WHERE
from symtom.phrasing import be, capitalised, the
from symtom.words import key, stem, table

_INSIDE = table("in inside on under behind at contain contains contained hold holds has have with")
_SEEING = table("see saw seen notice noticed witness witnessed watch watched hear")
_IDLE = words.FUNCTION_WORDS | table("still really actually now currently anymore true")


def _verdict(holds: object) -> str:
    return "yes" if holds else "no"


def whether(lookup: Lookup, step: int) -> Finding:
    """Knowing is believing rightly; having no belief is "no"."""
    question = lookup.question
    plain = question.words
    finding = _statement(lookup, step)
    asks_wh = {"where", "what", "who", "which"} & set(plain[1:])
    if question.knows and question.chain and finding.answer not in (None, "no", UNKNOWN):
        outer = replace(question, chain=question.chain[:-1], knows=False)
        truth = _statement(Lookup(lookup.minds, lookup.mentions, outer), step)
        # What someone only suspects, or knows better than the asker, still counts as theirs.
        agrees = truth.answer in (finding.answer, None) or (truth.answer == UNKNOWN and asks_wh)
        finding = replace(finding, answer=_verdict(agrees))
    elif finding.answer not in (None, "yes", "no"):
        finding = replace(finding, answer=_verdict(finding.answer != UNKNOWN))
    if finding.answer and {"not", "unaware"} & set(plain[2:]) and not finding.open_ended:
        # "Not" turns a belief round, but with no belief at all the answer stays "no".
        if finding.edges or not question.chain or "unaware" in plain:
            finding = replace(finding, answer=_verdict(finding.answer == "no"))
    return finding


def _statement(lookup: Lookup, step: int) -> Finding:
    question = lookup.question
    plain = question.words
    said = set(plain[1:])
    things = lookup.named("thing", "container", "surface", "person")
    if topics := lookup.named("topic"):
        return _topic(lookup, topics[0], step)
    if "where" in said or "location" in said:
        return lookup.where(step)
    if "which" in said and "room" in said:
        return Lookup(lookup.minds, lookup.mentions, replace(question, form="room")).where(step)
    if "what" in said and _INSIDE & said or "contents" in said:
        return lookup.contents(step)
    if "who" in said:
        return lookup.who(step)
    if {"truth", "lie", "lying", "lied", "honest"} & said and lookup.named("person"):
        return _honesty(lookup, step)
    if _SEEING & said and lookup.named("person"):
        return _saw(lookup, step)
    content = [word for word in plain[1:] if word not in _IDLE and word not in _INSIDE]
    if not content and len(question.entities) >= 2 and _INSIDE & set(plain):
        return _located(lookup, step)
    if things and (finding := _state(lookup, things[0], plain, content, step)):
        return finding
    if things and not content and "about" in said:
        return _topic(lookup, things[0], step)
    if things and _INSIDE & said and lookup.named("container") and 0 < len(content) <= 2:
        held = lookup.contents(step)
        if held.edges and not kinds_meant(content) and not _changes(lookup, things[0], step):
            holds = stem(content[-1]) in map(stem, key(held.answer or ""))
            return replace(held, answer=_verdict(holds), rewritten=lookup.restated())
    if question.entities and (kinds := kinds_meant(content)) and len(content) <= 2:
        if not things or not _changes(lookup, things[0], step):
            return _happened(lookup, kinds, step)
    if not things and question.knows and {"about", "on"} & said:
        return _loose_topic(lookup, content, step)
    return _changed(lookup, things[0] if things else None, content, step)


def _topic(lookup: Lookup, topic: str, step: int) -> Finding:
    known = lookup.mind.about(topic, step)
    rewritten = f"Has there been talk of {the(topic)}?"
    return Finding(_verdict(known), rewritten, topic, tuple(known), len(known))


def _loose_topic(lookup: Lookup, content: list[str], step: int) -> Finding:
    """A topic that the story words differently from the question."""
    wanted = set(map(stem, content))
    topics = {b.fact.subject for b in lookup.minds[()].beliefs if b.slot[1] == TOPIC}
    shared = {topic: len(wanted & set(map(stem, key(topic)))) for topic in sorted(topics)}
    if not any(shared.values()):
        return Finding(None, lookup.restated(), open_ended=True)
    return _topic(lookup, max(shared, key=lambda topic: shared[topic]), step)


def _located(lookup: Lookup, step: int) -> Finding:
    """Whether a thing is in a holder, however deep."""
    thing, holder = lookup.question.entities[:2]
    cast, plain = lookup.minds.cast, lookup.question.words
    contains = {"contain", "contains", "contained", "hold", "holds", "has", "have"} & set(plain[1:])
    if contains or (cast[thing] == "place" and cast[holder] != "place"):
        thing, holder = holder, thing
    path = lookup.path(thing, step) or [
        b for b in lookup.mind.about(thing, step) if b.how == "label"
    ]
    depth = next((at + 1 for at, b in enumerate(path) if b.fact.object == holder), 0)
    relation = {"person": "with", "surface": "on"}.get(cast[holder], "in")
    rewritten = f"{capitalised(be(thing))} {the(thing)} {relation} {the(holder)}?"
    if not path and not lookup.question.chain and not lookup.minds[()].past((thing, WHERE), step):
        return Finding(None, rewritten, thing)
    return Finding(_verdict(depth), rewritten, thing, tuple(path), depth or 1)


def _state(
    lookup: Lookup, thing: str, plain: list[str], content: list[str], step: int
) -> Finding | None:
    asked = [w for w in content if w not in ("switched", "turned", "gone")] or plain[-1:]
    if len(asked) != 1:
        return None
    slot, fact, _ = state_fact(thing, "is", asked[0])
    rewritten = f"{capitalised(be(thing))} {the(thing)} {asked[0]}?"
    if not fact or not lookup.minds[()].past(slot, step) and not lookup.mind.past(slot, step):
        if asked[0] == "empty" and lookup.minds.cast[thing] == "container":
            held = tuple(lookup.mind.contents(thing, step))
            return Finding(
                _verdict(lookup.known_empty(thing, step)), rewritten, thing, held, len(held)
            )
        return None
    held_then = lookup.recall(lookup.mind.past(slot, step), step)
    belief = lookup.mind.get(slot, step) if held_then is None else next(iter(held_then), None)
    return Finding(
        _verdict(belief and belief.fact == fact), rewritten, thing, (belief,) if belief else ()
    )


def _happened(lookup: Lookup, kinds: frozenset[str], step: int) -> Finding:
    """ "... that the key has been moved": putting it somewhere at the start is no move."""
    people, named = lookup.named("person"), lookup.named("thing", "container", "surface", "place")
    deeds = lookup.deeds(kinds, people, named, step)
    if kinds & HANDLING and named and not people:
        world = lookup.minds[()].past((named[0], WHERE), step)
        current = lookup.mind.get((named[0], WHERE), step)
        held = lookup.mind.past((named[0], WHERE), step)
        moved = len(world) > 1 and (not current or current.fact == world[-1].fact) and bool(held)
        moved = moved and (
            len(held) > 1 or not current or any(d.time == world[-1].percept.time for d in deeds)
        )
        fits = len(named) == 1 or (current is not None and current.fact.object in named)
        return Finding(_verdict(moved and fits), lookup.restated(), named[0], open_ended=True)
    return Finding(_verdict(deeds), lookup.restated(), next(iter(named), None), open_ended=True)


def _saw(lookup: Lookup, step: int) -> Finding:
    """ "Did Ann see Bo move the key?" is whether it is in her history."""
    question = lookup.question
    seer = lookup.named("person")[0]
    core = tuple(t for t in question.core if t.entity != seer and t.word not in _SEEING)
    kinds = kinds_meant([token.word for token in core if not token.entity])
    outer = Lookup(lookup.minds, lookup.mentions, replace(question, core=core))
    inner = Lookup(
        lookup.minds, lookup.mentions, Question("", (*question.chain, seer), "open", core)
    )
    people, named = outer.named("person"), outer.named("thing", "container", "surface")
    deeds = outer.deeds(kinds or HANDLING, people, named, step)
    seen = {percept.time for percept in inner.deeds(kinds or HANDLING, people, named, step)}
    answer = _verdict(deeds and deeds[-1].time in seen) if deeds or question.chain else None
    return Finding(answer, lookup.restated(), next(iter(named), None), open_ended=True)


def _honesty(lookup: Lookup, step: int) -> Finding:
    """A lie is a claim against the speaker's own belief, or against the asked mind's."""
    speaker = lookup.named("person")[0]
    claims = [p for p in lookup.mind.witnessed(step) if p.claim and p.claim.speaker == speaker]
    if not claims:
        return Finding(None, lookup.restated(), open_ended=True)
    said, chain = claims[-1], lookup.question.chain
    held = lookup.minds[chain or (speaker,)].get(said.changes[0].slot, said.step)
    lied = (said.event.lie and not chain) or (
        held is not None and held.fact != said.changes[0].fact
    )
    asks_truth = bool({"truth", "honest"} & set(lookup.question.words))
    return Finding(
        _verdict(lied != asks_truth), lookup.restated(), said.event.thing, open_ended=True
    )


def _changes(lookup: Lookup, thing: str | None, step: int) -> list[Belief]:
    """The open-ended changes that were really made to a thing."""
    facts = lookup.minds[()].about(thing, step) if thing else []
    return [belief for belief in facts if belief.fact.relation == "was"]


def _changed(lookup: Lookup, thing: str | None, content: list[str], step: int) -> Finding:
    """A state that the graph does not hold: go by the sentence that shares most words with it."""
    world = lookup.minds[()]
    wanted = set(map(stem, content))
    changes = [b for b in world.about(thing, step) if b.slot[1] != WHERE] if thing else []

    def likeness(belief: Belief) -> int:
        text = lookup.minds.sentences[belief.sentence - 1].text
        return len(wanted & set(map(stem, key(text))))

    best = max(reversed(changes), key=likeness, default=None)
    if not best or " or " in lookup.question.text:
        return Finding(None, lookup.restated(), thing, open_ended=True)
    held = lookup.mind.get(best.slot, step)
    unsure = f"The graph does not hold this state; the answer goes by sentence {best.sentence}."
    warning = "" if likeness(best) * 2 >= len(wanted) > 0 else unsure
    holds = held is not None and held.fact == best.fact
    return Finding(
        _verdict(holds), lookup.restated(), thing, (held,) if held else (), 1, True, warning
    )
