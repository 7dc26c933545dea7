"""Values, identities, wants and every other proposition that is one edge."""

from symtom.assuming.story import Story
from symtom.evaluating.findings import UNSETTLED, Caveat, Finding, View, found, verdict
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED
from symtom.minds.beliefs import Belief
from symtom.minds.edges import GUISE, Slot, edge, mistaken, value_slot

#: The kinds of value that answer "when".
WHEN = ("day", "time")
#: The stances that draw someone to a thing, and those that keep them from it.
FOR, AGAINST = ("wants", "likes"), ("avoids", "dislikes")


def held(story: Story, said: p.Proposition, view: View) -> Finding:
    """Whether a mind holds a proposition's edge; or, if its object is asked for, what that is."""
    if not (asked := edge(said)):
        return UNSETTLED
    slot, fact = asked
    belief = story.minds[view.chain].then(slot, view.time)
    if not belief:
        return _blank(story, [slot], view)
    finding = Finding("blank", edges=[belief], slot=slot, chain=view.chain)
    if fact.object == ASKED:
        return (
            finding
            if belief.fact.is_denial
            else finding._replace(status="found", names=belief.fact[2:])
        )
    if belief.fact == fact or (
        belief.fact[:2] == fact[:2] and belief.fact[2].casefold() == fact[2].casefold()
    ):
        return finding.saying(True)
    return finding if belief.fact.allows(fact) else finding.saying(False)


def _blank(story: Story, slots: list[Slot], view: View) -> Finding:
    """Having no belief is an answer only on a matter that the story takes up."""
    raised = [slot for slot in slots if slot in story.stage.raised]
    return Finding("blank", slot=raised[0], chain=view.chain) if raised else UNSETTLED


def value(story: Story, said: p.Is, view: View) -> Finding:
    if said.value.word == ASKED:
        return _which_value(story, said, view)
    finding = held(story, said, view)
    if finding.status == "blank" and not finding.edges and (was := _before(story, said, view)):
        return was.saying(was.names == (said.value.word,))
    if finding.status == "blank" and story.guises.get(said.value.word) == said.thing:
        return finding.saying(False)
    return finding


def _before(story: Story, said: p.Is, view: View) -> Finding | None:
    """Whoever was there before the lamp was turned off, and missed that, takes it to be on."""
    slot, stage = value_slot(said.thing, said.value), story.stage
    first = next(iter(story.minds[()].ever(slot)), None)
    change = first.percept.event if first else None
    if not first or not said.value.opposite or not isinstance(change, e.Do | e.Unclose | e.Close):
        return None
    site, time = stage.sites[first.percept.time], first.percept.time
    if not all(any(start < time for start, _ in stage.world.stays(x, site)) for x in view.chain):
        return None
    word = said.value.opposite if first.fact.object == said.value.word else said.value.word
    caveat: Caveat = "state before" if view.chain and view.time >= time else ""
    return Finding("found", (word,), slot=slot, chain=view.chain, caveat=caveat)


def _which_value(story: Story, said: p.Is, view: View) -> Finding:
    thing, kind, mind = said.thing, said.value.kind, story.minds[view.chain]
    identity = None if kind else _identity(story, thing, view)
    sorts = (b for b in mind.about(thing, view.time) if b.fact[:2] == (thing, "is a"))
    if identity and not (identity.names == (thing,) and any(sorts)):
        return identity
    kinds = WHEN if kind == "when" else (kind,)
    slots = [value_slot(thing, p.Value("", one)) for one in kinds]
    if not kind:
        slots = [s for s in story.stage.raised if s[0] == thing and s[1].startswith("is ")]
    beliefs = [b for slot in slots if (b := mind.then(slot, view.time)) and not b.fact.is_denial]
    if kind == "when" and beliefs:
        return found((b.fact.object for b in beliefs), beliefs)._replace(
            slot=beliefs[0].slot, chain=view.chain
        )
    offered = [belief for belief in beliefs if belief.fact.object in view.among]
    nouns = [belief for belief in beliefs if belief.fact.relation == "is a"]
    if not (best := max((offered or nouns or beliefs)[::-1], key=_recency, default=None)):
        was = (
            _before(story, said.but(value=said.value.but(word=view.among[0])), view)
            if view.among
            else None
        )
        return was or as_announced(story, slots, view) or _blank(story, slots, view)
    return found([best.fact.object], [best])._replace(slot=best.slot, chain=view.chain)


def as_announced(story: Story, slots: list[Slot], view: View) -> Finding | None:
    """Until a value is changed, it is what it was honestly said to be."""
    for slot in () if view.chain else slots:
        first = next(iter(story.minds[()].ever(slot)), None)
        if (
            not first
            or not isinstance(first.percept.event, e.Do | e.Move)
            or first.start <= view.time
        ):
            continue
        for by, fact in reversed(story.stage.reports.get(slot, ())):
            honest = isinstance(by.event, e.Tell) and not by.event.lie
            if honest and fact and not fact.is_denial and by.time <= view.time:
                return Finding("found", (fact.object,), slot=slot, deeds=(by.time,))
    return None


def _recency(belief: Belief) -> int:
    return belief.percept.time


def _identity(story: Story, name: str, view: View) -> Finding | None:
    """Who or what something with a guise is taken for."""
    mind = story.minds[view.chain]
    for guise, thing in story.guises.items():
        if name in (guise, thing):
            slot = mistaken(thing, guise)[0]
            if not (belief := mind.then(slot, view.time)):
                return Finding("blank", slot=slot, chain=view.chain)
            taken = thing if belief.fact.is_denial else belief.fact.object
            return found([taken], [belief])._replace(slot=slot, chain=view.chain)
    return None


def guise(story: Story, said: p.Seems, view: View) -> Finding:
    mind = story.minds[view.chain]
    if not said.guise:
        worn = mind.then((said.thing, GUISE), view.time)
        return Finding(verdict(worn), edges=[worn] if worn else [], chain=view.chain)
    finding = held(story, said, view)
    if said.thing == ASKED:
        wearer = story.guises.get(said.guise, "")
        return found([wearer]) if mind.then((wearer, GUISE), view.time) else Finding("blank")
    if finding.status == "blank" and (
        belief := mind.then(mistaken(said.thing, said.guise)[0], view.time)
    ):
        return Finding(
            verdict(belief.fact != mistaken(said.thing, said.guise)[1]),
            edges=[belief],
            slot=belief.slot,
            chain=view.chain,
        )
    return finding


def stances(story: Story, person: str, view: View, *kinds: str) -> list[Belief]:
    """What a mind holds that someone wants or likes, the latest first. In the world, people's
    own word for it will do."""
    for chain in (view.chain, view.chain or (person,)):
        beliefs = story.minds[chain].about(person, view.time)
        if fitting := [belief for belief in beliefs if belief.fact.relation in kinds]:
            return sorted(fitting, key=_recency, reverse=True)
    return []


def _foremost(latest_first: list[Belief], view: View) -> list[Belief]:
    """Among options the latest stance decides, and a guess gives way to what is said later."""
    if offered := [belief for belief in latest_first if belief.fact.object in view.among]:
        return offered[:1]
    heard = (b.percept.time for b in latest_first if isinstance(b.percept.event, e.Tell))
    since = next(heard, -1)
    return [b for b in latest_first if b.percept.time > since or not _is_a_guess(b)]


def _is_a_guess(belief: Belief) -> bool:
    event = belief.percept.event
    return isinstance(event, e.Narrate) and type(event.that) is p.Thinks


def wants(story: Story, said: p.Wants, view: View) -> Finding:
    [person], stance = said.who, said.stance
    if said.thing == ASKED:
        if beliefs := _foremost(stances(story, person, view, stance), view)[::-1]:
            return found((b.fact.object for b in beliefs), beliefs)._replace(
                slot=beliefs[0].slot, chain=view.chain
            )
        truly = stances(story, person, view._replace(chain=()), stance)
        return Finding("blank", slot=truly[0].slot, chain=view.chain) if truly else UNSETTLED
    finding = held(story, said, view)
    if not finding.is_settled and not view.chain:
        finding = held(story, said, view._replace(chain=(person,)))
    if (
        finding.status == "unsettled"
        and view.chain
        and stances(story, person, view._replace(chain=()), stance)
    ):
        return Finding("blank")
    return finding


def topic(story: Story, said: p.Topic, view: View) -> Finding:
    """To know about something is to hold anything of it."""
    beliefs = story.minds[view.chain].about(said.thing, view.time)
    finding = held(story, said, view)
    if finding.status == "unsettled":
        return Finding(
            "yes" if beliefs else "blank", edges=beliefs, main=len(beliefs), chain=view.chain
        )
    return finding
