"""Yes-or-no questions: whether a mind holds what the question states."""

from dataclasses import replace

from symtom import words
from symtom.asking import conduct, likeness, places
from symtom.asking.lookup import UNKNOWN, Finding, Lookup, kinds_meant, verdict
from symtom.asking.mentions import KNOWING, THINKING, Token
from symtom.asking.question import Question
from symtom.minds.minds import collapse
from symtom.minds.percepts import WHERE, Slot
from symtom.minds.states import state_fact
from symtom.phrasing import be, capitalised, the
from symtom.words import key, stem, table

SEEING = table("see saw seen notice noticed witness witnessed watch watched hear")
_HOLDING = table("contain contains contained hold holds holding has have had carrying")
_INSIDE = _HOLDING | table("in inside on under behind at with")
_IDLE = words.FUNCTION_WORDS | table("""
    first start beginning originally initially ever find somewhere else yet already still really
    actually now currently true switched turned
""")
_ANYONE = table("anyone anybody everyone everybody")
_RIGHT, _WRONG = table("right correct correctly true"), table("wrong mistaken false")


def whether(lookup: Lookup, step: int) -> Finding:
    """Knowing is believing rightly; having no belief is "no"."""
    question = lookup.question
    said = set(question.words[1:])
    if said & (_RIGHT | _WRONG) - {"true"} or ("true" in said and "belief" in question.text):
        return _rightness(lookup, step)
    if anyone := [at for at, token in enumerate(question.core) if token.word in _ANYONE]:
        return _anyone(lookup, anyone[0], step)
    finding = _statement(lookup, step)
    if finding.answer is None:
        return finding
    answer = verdict(finding.answer not in ("no", UNKNOWN))
    if question.knows and question.chain and answer == "yes":
        truth = _statement(lookup.but(chain=question.chain[:-1], knows=False), step).answer
        answer = verdict(truth in (finding.answer, None, UNKNOWN))
    # "Not" turns a belief round, but with no belief at all the answer stays "no".
    settled = finding.edges or not question.chain or question.knows or "unaware" in said
    rhetorical = question.words[1:2] == ["not"] and not question.chain  # "Isn't it ...?"
    if {"not", "unaware"} & said and settled and not rhetorical:
        answer = verdict(answer == "no")
    return replace(finding, answer=answer)


def put_to_each(lookup: Lookup, rest: tuple[Token, ...], step: int) -> dict[str, str | None]:
    """Each person's answer to "Does ... " and the `rest`: "know where it is", "see the move"."""
    question, mental = lookup.question, KNOWING | THINKING
    said = {token.word for token in rest}
    core = tuple(token for token in rest if token.word not in mental)
    answers = {}
    for person in lookup.minds.people:
        if said & mental:
            chain, knows = collapse((*question.chain, person)), bool(said & KNOWING)
            asked = lookup.but(
                chain=chain, core=(Token("does"), *core), knows=knows, form="whether"
            )
        else:
            asked = lookup.but(core=(Token("does"), Token(person, person, "person"), *core))
        answers[person] = whether(asked, step).answer
    return answers


def _anyone(lookup: Lookup, at: int, step: int) -> Finding:
    core = lookup.question.core
    answers = set(put_to_each(lookup, core[at + 1 :], step).values())
    holds = answers == {"yes"} if core[at].word.startswith("every") else "yes" in answers
    return lookup.open_finding(None if None in answers else verdict(holds))


def _rightness(lookup: Lookup, step: int) -> Finding:
    """ "Is Ann right about where it is?", "Does Ann have a false belief?" """
    question = lookup.question
    people = lookup.named("person")[:1]
    chain = (*question.chain, *people)
    core = tuple(token for token in question.core if token.entity and token.entity not in people)
    solve = places.where if not core or core[0].kind == "thing" else places.contents
    if not chain:
        return lookup.open_finding(None)
    held, truth = (solve(lookup.but(chain=c, core=core), step) for c in (chain, chain[:-1]))
    wrong = held.answer not in (truth.answer, UNKNOWN)
    holds = wrong if _WRONG & set(question.words) else held.answer == truth.answer
    return lookup.open_finding(verdict(holds), held.subject)


def _statement(lookup: Lookup, step: int) -> Finding:
    """The answer to the question inside the question."""
    question = lookup.question
    said = set(question.words[1:])
    asks_wh = {"where", "what", "who", "which"} & said
    if question.chain and _is_about(question) and not asks_wh:
        return likeness.topic(lookup, step)
    if {"where", "location"} & said:
        return places.where(lookup, step)
    if "who" in said and _HOLDING & said:
        return places.bearer_of(lookup, step)
    if {"which", "room"} <= said:
        return places.where(lookup.but(form="room"), step)
    if ("what" in said and _INSIDE & said) or "contents" in said:
        return places.contents(lookup, step)
    if lookup.named("person"):
        if {"truth", "lie", "lying", "lied", "honest"} & said:
            return conduct.honesty(lookup, step)
        if (SEEING | {"miss", "missed"}) & said:
            return conduct.saw(lookup, SEEING, step)
        if question.chain and len(question.core) == 2:
            return conduct.trust(lookup, step)
    content = [word for word in question.words[1:] if word not in _IDLE | _INSIDE]
    if not content and len(question.entities) >= 2 and _INSIDE & set(question.words):
        return _located(lookup, step)
    thing = next(iter(lookup.named(*places.LOCATABLE)), None)
    return (thing and _about_thing(lookup, thing, content, step)) or _other(
        lookup, thing, content, step
    )


def _is_about(question: Question) -> bool:
    """Whether it goes on "... about the merger", and not "... about the move"."""
    opens = question.clause_text.split()[:1] in (["about"], ["on"], ["of"])
    return opens and not (len(question.core) <= 3 and kinds_meant(question.words[1:]))


def _about_thing(lookup: Lookup, thing: str, content: list[str], step: int) -> Finding | None:
    said = set(lookup.question.words[1:])
    if finding := _state(lookup, thing, content or sorted(said & {"on", "off", "out"}), step):
        return finding
    if any(belief.fact.relation == "was" for belief in lookup.world.about(thing, step)):
        return None
    locating = _INSIDE if lookup.cast[thing] == "container" else _INSIDE - _HOLDING
    if locating & said and 0 < len(content) <= 2 and not kinds_meant(content):
        # One side is a word that the graph has no entity for, such as what a label promises.
        solve = places.contents if lookup.cast[thing] == "container" else places.where
        held = solve(lookup, step)
        told = any(content[-1] in key(sentence.text) for sentence in lookup.minds.sentences)
        if held.edges and told:
            holds = stem(content[-1]) in map(stem, key(held.answer or ""))
            return replace(held, answer=verdict(holds), rewritten=lookup.restated())
    return None


def _other(lookup: Lookup, thing: str | None, content: list[str], step: int) -> Finding:
    changes = (
        [b for b in lookup.world.about(thing, step) if b.fact.relation == "was"] if thing else []
    )
    kinds = kinds_meant(content)
    if kinds and len(content) <= 2 and not changes:
        return conduct.happened(lookup, kinds, [w for w in content if not kinds_meant([w])], step)
    if topics := lookup.named("topic"):
        return likeness.known(lookup, topics[0], step)
    return likeness.change(lookup, thing, step)


def _located(lookup: Lookup, step: int) -> Finding:
    """Whether a thing is in a holder, however deep."""
    thing, holder = lookup.question.entities[:2]
    cast = lookup.cast
    if _HOLDING & set(lookup.question.words[1:]) or (cast[thing] == "place" != cast[holder]):
        thing, holder = holder, thing
    path = places.path_to(lookup, thing, step)
    path = path or [belief for belief in lookup.mind.about(thing, step) if belief.how == "label"]
    depth = next((at + 1 for at, belief in enumerate(path) if belief.fact.object == holder), 0)
    relation = {"person": "with", "surface": "on"}.get(cast[holder], "in")
    rewritten = f"{capitalised(be(thing))} {the(thing)} {relation} {the(holder)}?"
    untold = not lookup.question.chain and not lookup.world.past((thing, WHERE), step)
    return Finding(None if untold else verdict(depth), rewritten, thing, path, depth or 1)


def _state_before(lookup: Lookup, slot: Slot, step: int) -> str | None:
    """Whoever was there before the lamp was turned off, and missed that, takes it to be on."""
    chain, truth = lookup.question.chain, lookup.world.past(slot, step)
    outer = lookup.minds[chain[:1]]
    first = next((belief for belief in truth if outer.lived_through(belief.percept.time)), truth[0])
    stage = lookup.minds.stage
    site, time = stage.sites[first.percept.time], first.percept.time
    been_there = all(any(start < time for start, _ in stage.world.stays(p, site)) for p in chain)
    changed = first.percept.event.kind in ("change", "open", "close")
    return words.OPPOSITE.get(first.fact.object) if changed and been_there else None


def _state(lookup: Lookup, thing: str, asked: list[str], step: int) -> Finding | None:
    if len(asked) != 1:
        return None
    slot, fact, _ = state_fact(thing, "is", asked[0])
    rewritten = f"{capitalised(be(thing))} {the(thing)} {asked[0]}?"
    past = lookup.mind.past(slot, step)
    if asked[0] == "empty" and lookup.cast[thing] == "container" and not past:
        inside = lookup.mind.contents(thing, step)
        return Finding(
            verdict(places.known_empty(lookup, thing, step)), rewritten, thing, inside, len(inside)
        )
    if not past and not lookup.world.past(slot, step):
        return None
    if not past and (undone := _state_before(lookup, slot, step)):
        warning = f"The story does not say that {the(thing)} was {undone} before it was changed."
        return Finding(
            verdict(fact and fact.object == undone),
            rewritten,
            thing,
            open_ended=True,
            warning=warning,
        )
    held = lookup.recall(past, step)
    held = [belief for belief in past[-1:] if belief.holds_at(step)] if held is None else held
    return Finding(verdict(held and held[0].fact == fact), rewritten, thing, held)
