"""Questions on where a thing is, what a holder contains and what a label says."""

from dataclasses import replace

from symtom.asking.lookup import Finding, Lookup, kinds_meant
from symtom.asking.mentions import SEEKING
from symtom.events import HANDLING
from symtom.minds.background import UNNAMED
from symtom.minds.mind import Belief
from symtom.minds.percepts import LABEL, SEEMS, WHERE
from symtom.minds.states import USING_UP
from symtom.phrasing import be, capitalised, listing, the
from symtom.words import key

_NO_CONTAINER = ("place", "person")
LOCATABLE = ("thing", "container", "surface", "person")


def path_to(lookup: Lookup, thing: str, step: int) -> list[Belief]:
    """The edges from a thing out to its room, at the time that the question asks about."""
    question, mind = lookup.question, lookup.mind
    doers = [person for person in lookup.named("person") if person != thing]
    kinds = [k for k in kinds_meant(question.words) if k in HANDLING | {"find"}] if doers else []
    if not kinds and not question.when:
        # "Where did she expect it to be?" outlives the belief.
        ended = mind.past((thing, WHERE), step)[-1:] if "did" in question.words else []
        return mind.path(thing, step) or ended
    past = mind.past((thing, WHERE), step)
    if question.form == "container":
        past = [b for b in past if lookup.cast.get(b.fact.object) not in _NO_CONTAINER] or past
    elif question.when == "first" and question.form == "where":
        past = [b for b in past if _is_a_start(b, lookup)] or past
    recalled: list[Belief] | None
    if kinds and (deeds := lookup.deeds(kinds, doers, [thing], step)):
        deed = deeds[0 if question.when == "first" or kinds[0] == "find" else -1]
        origin = "from" in question.words or (deed.event.kind == "take" and kinds[0] == "find")
        recalled = [belief for belief in past if belief.percept.time <= deed.time - origin][-1:]
    else:
        recalled = lookup.recall(past, step)
    if recalled and question.when == "before" and question.form != "who":
        # On its way from one place to the next, a thing is in someone's hand.
        rests = [b for b in past[: past.index(recalled[0]) + 1] if b.fact.relation != "with"]
        recalled = rests[-1:] or recalled
    if recalled is None:
        return mind.path(thing, step)
    return (
        [*recalled[:1], *mind.path(recalled[0].fact.object, recalled[0].since)] if recalled else []
    )


def _is_a_start(belief: Belief, lookup: Lookup) -> bool:
    """Being picked up, or merely being about, is not where a thing was "at first"."""
    kind = lookup.cast.get(belief.fact.object)
    return kind != "person" and (
        kind != "place" or belief.stated or bool(belief.percept.event.source)
    )


def where(lookup: Lookup, step: int) -> Finding:
    question = lookup.question
    if recounted := _recounted(lookup, step):
        return recounted
    if question.form == "room" and not lookup.named(*LOCATABLE) and (room := _only_room(lookup)):
        return room
    thing = lookup.subject(*LOCATABLE)
    path = path_to(lookup, thing, step)
    offered = {
        t.entity: t.kind
        for option in question.options
        for t in lookup.mentions.find(option)
        if t.entity
    }
    if question.form == "room" or set(offered.values()) == {"place"}:
        return _room(lookup, thing, path, step)
    rewritten = f"Where {be(thing)} {the(thing)}?"
    if (
        question.form == "container"
        and path
        and lookup.cast.get(path[0].fact.object) in _NO_CONTAINER
    ):
        past = lookup.mind.past((thing, WHERE), step)
        if boxed := [b for b in past if lookup.cast.get(b.fact.object) not in _NO_CONTAINER]:
            taken = f"{capitalised(the(thing))} has since been taken out of that container."
            return Finding(boxed[-1].fact.object, rewritten, thing, boxed[-1:], warning=taken)
    path = path or [belief for belief in lookup.mind.about(thing, step) if belief.slot[1] == SEEMS]
    if not path and (found := _where_found(lookup, thing, step)):
        unsaid = f"The story does not say that {the(question.chain[0])} knows who put it there."
        return Finding(found.fact.object, rewritten, thing, open_ended=True, warning=unsaid)
    if not path and any(b.fact.object in USING_UP for b in lookup.mind.about(thing, step)):
        return lookup.open_finding("nowhere", thing)
    if not path or path[0].fact.object == UNNAMED:
        return Finding(None if path else lookup.no_belief, rewritten, thing, path)
    at = next((at for at, belief in enumerate(path) if belief.fact.object in offered), 0)
    return Finding(path[at].fact.object, rewritten, thing, path, at + 1)


def _where_found(lookup: Lookup, thing: str, step: int) -> Belief | None:
    """Whoever comes upon a thing supposes that its owner expects it there."""
    chain, slot = lookup.question.chain, (thing, WHERE)
    if len(chain) != 2 or lookup.mind.past(slot, step) or lookup.question.when:
        return None
    left = lookup.minds[chain[1:]].get(slot, step)
    if not left or chain[1] not in left.percept.event.who:
        return None
    later = [b for b in lookup.world.past(slot, step) if b.percept.time > left.percept.time]
    return left if later and chain[0] in later[0].percept.event.who else None


def _recounted(lookup: Lookup, step: int) -> Finding | None:
    """ "Where did Ann look?" and "Where did Ann say it was?" ask what she did, if she did."""
    question, said = lookup.question, set(key(lookup.question.text))
    people = question.chain or lookup.named("person")
    if "did" not in said or len(people) != 1 or said & {"think", "believe", "expect"}:
        return None
    world = lookup.but(chain=())
    if said & {"say", "claim", "tell"}:
        claims = world.deeds(["tell"], people, lookup.named("thing"), step)
        return world.open_finding(claims[-1].event.goal) if claims else None
    looks = world.deeds(("look", "open"), question.chain, (), step) if question.chain else []
    return world.open_finding(looks[0].event.thing) if looks else None


def _only_room(lookup: Lookup) -> Finding | None:
    """Someone who will search a room, in a story that has just one, can only search that."""
    rooms = [name for name, kind in lookup.cast.items() if kind == "place" and name != UNNAMED]
    if len(rooms) != 1 or SEEKING.isdisjoint(lookup.question.words):
        return None
    *_, sought = key(lookup.question.text)
    if not any(sought in key(sentence.text) for sentence in lookup.minds.sentences):
        return None
    caveat = f"No belief says so, but {the(rooms[0])} is the only room of the story."
    return replace(lookup.open_finding(rooms[0]), warning=caveat)


def _room(lookup: Lookup, thing: str, path: list[Belief], step: int) -> Finding:
    rewritten = f"Which room {be(thing)} {the(thing)} in?"
    for at, belief in enumerate(path):
        if lookup.cast.get(belief.fact.object) == "place" and belief.fact.object != UNNAMED:
            return Finding(belief.fact.object, rewritten, thing, path, at + 1)
    # Furniture that the story mentions late was there all along, for anyone who had been in.
    outermost = path[-1].fact.object if path else thing
    placed = lookup.world.past((outermost, WHERE), step)
    room = placed[0].fact.object if placed and lookup.cast.get(outermost) != "person" else UNNAMED
    visited = lookup.cast.get(room) == "place" and lookup.mind.has_surveyed(room, step)
    answer = room if visited and room != UNNAMED else lookup.no_belief
    if answer != room and (only := _only_room(lookup)):
        return only
    return Finding(answer, rewritten, thing, path, len(path))


def bearer_of(lookup: Lookup, step: int) -> Finding:
    """Who has a thing: in a hand or a pocket, or having just carried it in."""
    thing = lookup.subject("thing", "container")
    path, rewritten = path_to(lookup, thing, step), f"Who has {the(thing)}?"
    for at, belief in enumerate(path):
        if belief.fact.relation == "with":
            return Finding(belief.fact.object, rewritten, thing, path, at + 1)
    if path and path[0].percept.event.kind == "carry":
        bearer = path[0].percept.event.who[0]
        if [b.fact.object for b in lookup.mind.path(bearer, step)] == [path[-1].fact.object]:
            return Finding(bearer, rewritten, thing, path)
    return Finding("nobody" if path else lookup.no_belief, rewritten, thing, path)


def contents(lookup: Lookup, step: int) -> Finding:
    owns = ("person",) if {"have", "has", "holding"} & set(lookup.question.words) else ()
    holder = lookup.subject("container", "surface", "thing", "place", *owns)
    kind, mind = lookup.cast[holder], lookup.mind
    rewritten = f"What is {'on' if kind == 'surface' else 'in'} {the(holder)}?"
    if kind == "person":
        rewritten = f"What does {the(holder)} have?"
    held = lookup.recall(mind.ever_in(holder, step), step) if lookup.question.when else None
    if held == [] and lookup.question.when == "before":  # It was empty only for a moment.
        held = [belief for belief in mind.ever_in(holder, step) if belief.ended_by][-1:]
    held = mind.contents(holder, step) if held is None else held
    held = [belief for belief in held if lookup.cast.get(belief.fact.subject) != "person"]
    if held:
        answer = listing(dict.fromkeys(belief.fact.subject for belief in held))
        return Finding(answer, rewritten, holder, held, len(held))
    empty = not lookup.question.when and known_empty(lookup, holder, step)
    return Finding("nothing" if empty else lookup.no_belief, rewritten, holder)


def known_empty(lookup: Lookup, holder: str, step: int) -> bool:
    mind = lookup.mind
    if mind.contents(holder, step):
        return False
    emptied = any(belief.slot[1] == WHERE for belief in mind.ever_in(holder, step))
    return emptied or mind.has_surveyed(holder, step)


def label(lookup: Lookup, step: int) -> Finding:
    labelled = [belief.fact.subject for belief in lookup.world.beliefs if belief.slot[1] == LABEL]
    holder = (lookup.named("container", "thing") or labelled or [lookup.subject("container")])[0]
    belief = lookup.mind.get((holder, LABEL), step)
    rewritten = f"What does the label on {the(holder)} say?"
    if not belief:
        return Finding(lookup.no_belief, rewritten, holder)
    return Finding(belief.fact.object, rewritten, holder, [belief])
