"""Questions worth asking of a story, those about false beliefs first."""

import re
from collections.abc import Iterator
from itertools import permutations
from textwrap import shorten

from symtom.asking.statements import Statement, is_conversation, statements
from symtom.assuming.background import UNNAMED
from symtom.assuming.story import Story
from symtom.language.events import Do
from symtom.minds.beliefs import Belief
from symtom.minds.edges import FEELING, GUISE, SEEMS, TOPIC, WHERE, Slot, mistaken
from symtom.minds.percepts import Chain
from symtom.phrasing import be, capitalised, the

_MOST_PEOPLE = 4
_MOST_SLOTS = 3
_MOST_LISTENERS, _MOST_QUOTED = 20, 100
_PREAMBLE = re.compile(r"^(?:\S+(?: \S+){0,2}, )+(?=(?:\S+ ){4})")
#: By a slot's aspect: how to ask it of the world, and of a mind.
_WORDINGS = {
    SEEMS: ("What is really in {thing}?", "What {thinks}is in {thing}?"),
    WHERE: ("Where {is} {thing} really?", "Where {thinks}{thing} {is}?"),
    FEELING: ("How does {thing} feel?", "How {thinks}{thing} feels?"),
    GUISE: ("{What} {is} {guise} really?", "{What} {thinks}{guise} {is}?"),
    "is day": ("When {is} {thing}?", "When {thinks}{thing} {is}?"),
    "is time": ("What time {is} {thing}?", "What time {thinks}{thing} {is}?"),
    "is amount": ("How much {is} {thing}?", "How much {thinks}{thing} {is}?"),
    "is colour": ("What colour {is} {thing}?", "What colour {thinks}{thing} {is}?"),
    "is name": ("What {is} {thing}?", "What {thinks}{thing} {is}?"),
    "did": ("Who {relation} {thing}?", "Who {thinks}{relation} {thing}?"),
    "wants": ("What does {thing} want?", "What {thinks}{thing} wants?"),
    "is": ("{is} {thing} {value}?", "{thinks}{thing} {is} {value}?"),
}


def _thinks(chain: Chain) -> str:
    return "".join(
        f"{the(p)} thinks " if at else f"does {the(p)} think " for at, p in enumerate(chain)
    )


def _wording(story: Story, chain: Chain, belief: Belief) -> str:
    (subject, aspect), thing = belief.slot, the(belief.slot[0])
    if aspect == TOPIC:
        outer = (
            f"{_thinks(chain[:1])}{the(chain[1])} knows"
            if chain[1:]
            else f"does {the(chain[0])} know"
        )
        return capitalised(f"{outer} about {thing}?")
    if aspect == WHERE and chain and story.cast.get(subject) != "topic":
        looks = (
            f"{_thinks(chain[:1])}{the(chain[1])} will" if chain[1:] else f"will {the(chain[0])}"
        )
        return f"Where {looks} look for {thing}?"
    worn = story.cast.get(subject) == "person"
    sort = (
        GUISE
        if belief.fact.object in story.guises
        else aspect
        if aspect in _WORDINGS
        else aspect.split()[0]
    )
    said = {
        "thing": thing,
        "is": be(subject),
        "thinks": _thinks(chain),
        "relation": belief.fact.relation,
        "value": belief.fact.object,
        "What": "Who" if worn else "What",
        "guise": the(belief.fact.object) if worn else thing,
    }
    return capitalised(_WORDINGS[sort][bool(chain)].format_map(said))


def _is_askable(belief: Belief, story: Story) -> bool:
    (subject, aspect), (_, relation, value) = belief.slot, belief.fact
    if isinstance(belief.deed, Do):
        return relation != "did" and belief.slot in story.stage.foresight.talked_of
    if value in story.guises:
        return belief.slot == mistaken(subject, value)[0]
    plain = (
        aspect in (WHERE, TOPIC, FEELING)
        or relation == "is"
        or (relation == "wants" and value in story.cast)
    )
    dull = (aspect == WHERE and story.cast.get(subject) == "person") or value in (
        UNNAMED,
        "transparent",
    )
    return belief.stated and plain and not dull


def _about_turns(story: Story, by_words: bool) -> Iterator[str]:
    """The most telling statements that someone missed, those with different audiences first."""
    people = [person for person in story.people if person not in story.spoken_of][:_MOST_LISTENERS]
    told = sorted((x for x in statements(story).values() if x.tells), key=lambda x: -x.weight)
    missed = {x: tuple(p for p in people if not story.minds[p,].lived(x.time)) for x in told}
    first_missed: dict[tuple[str, ...], Statement] = {}
    for said in told:
        first_missed.setdefault(missed[said], said)
    told.sort(key=lambda said: (not missed[said], first_missed[missed[said]] != said))
    for at, said in enumerate(told[:_MOST_SLOTS]):
        words = shorten(_PREAMBLE.sub("", said.words), _MOST_QUOTED, placeholder="")
        words = re.sub(r'["“”]', "", words or said.label).rstrip(".,!")
        matter = f"what sentence {said.sentence} says is so"
        matter = f"{the(said.speaker)} said “{words}”" if by_words else matter
        hearers = [p for p in people if p != said.speaker and p not in missed[said]]
        for person in (*missed[said], *hearers)[:1]:
            yield f"Does {the(person)} know that {matter}?"
            if not at:
                thinker = the(said.speaker)
                yield f"Does {thinker} think that {the(person)} knows that {matter}?"
        if at < 2:
            yield f"Who knows that {matter}?"


def suggestions(story: Story, most: int = 8, by_words: bool = True) -> list[str]:
    """Only the embedded model can find a turn `by_words`; without it, one goes by its number."""
    facts = _about_facts(story, most)
    talk = list(_about_turns(story, by_words)) if is_conversation(story) else []
    return [*talk, *facts][:most]


def _about_facts(story: Story, most: int) -> list[str]:
    end, minds = len(story.sentences), story.minds
    world, people = minds[()], story.people[:_MOST_PEOPLE]
    guessed = [b for p in people for b in minds[p,].beliefs if b.slot[1] == SEEMS]
    changed = [b for b in reversed(world.beliefs) if _is_askable(b, story)]
    changed.sort(key=lambda b: len(world.ever(b.slot)) < 2 and not b.deed and not b.fact.is_denial)
    slots: dict[Slot, Belief] = {}
    for belief in guessed + changed:
        if len(slots) < _MOST_SLOTS:
            slots.setdefault(
                belief.slot, belief if belief.slot[1] == SEEMS else world.ever(belief.slot)[0]
            )

    def dullness(asked: tuple[Chain, Slot]) -> int:
        chain, slot = asked
        held, outer = (minds[c].get(slot, end) for c in (chain, chain[:-1]))
        if not chain:
            return 3
        if (held and held.fact) != (outer and outer.fact):
            return 0 if held else 2
        truth = world.get(slot, end)
        return 1 if held and (not truth or truth.fact != held.fact) else 4

    chains: list[Chain] = [*((p,) for p in people), *permutations(people, 2), ()]
    asked = [(c, slot) for slot in slots for c in chains if c or slot[1] != TOPIC]
    questions = [
        _wording(story, c, slots[slot]) for c, slot in sorted(asked, key=dullness)[: most - 1]
    ]
    moved = [slot[0] for slot in slots if slot[1] == WHERE and len(world.ever(slot)) > 1]
    return questions + [
        f"Where {'were' if be(t) == 'are' else 'was'} {the(t)} at first?" for t in moved[:1]
    ]
