"""Propositions as edges: the slot that each one fills, and the fact that it puts there."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.queries import is_open
from symtom.language.terms import ASKED

#: What a fact is about: (subject, aspect). A new fact replaces the one in its slot.
Slot = tuple[str, str]

WHERE = "where"
#: The aspect that holds what a container's label or packaging suggests.
SEEMS = "seems"
LABEL = "label"
TOPIC = "topic"
GUISE = "guise"
FEELING = "feeling"
SHOWN = "shown feeling"
#: The subject of an edge that has none of its own.
SOMEONE = "someone"

#: How a change takes effect. A mind holds a "firm" fact against hearsay, and not a "loose" one.
#: A "seeming" one gives way to whatever it knows. "retract" takes just that fact away, and
#: "forget" whatever is in its slot. A "default" is for a slot that has never been filled.
Force = Literal["firm", "loose", "seeming", "retract", "forget", "default"]

_DEED_LABELS: dict[type[e.Event], str] = {
    e.Move: "moved", e.Put: "moved", e.Carry: "moved", e.Swap: "swapped", e.Take: "took",
    e.Give: "gave", e.Find: "found", e.Look: "looked in", e.Unclose: "opened", e.Close: "closed",
    e.See: "looked at", e.Try: "tested", e.Label: "labelled", e.Leave: "left", e.Enter: "came in",
    e.Return: "came back", e.Go: "went", e.Tell: "spoke",
}  # fmt: skip


class Fact(NamedTuple):
    """An edge: ("key", "in", "box"), ("door", "is", "locked"), ("Ann", "broke", "vase")."""

    subject: str
    relation: str
    object: str

    @property
    def is_denial(self) -> bool:
        return self.relation.startswith(("not ", "is not"))

    @property
    def denied(self) -> "Fact":
        """Its negation, whichever way round it is."""
        old = self.relation
        if self.is_denial:
            new = old.replace("is not", "is").removeprefix("not ")
        else:
            new = old.replace("is", "is not", 1) if old in ("is", "is a") else f"not {old}"
        return Fact(self.subject, new, self.object)

    def allows(self, other: "Fact") -> bool:
        """Whether two facts of one slot can both hold."""
        if self.is_denial == other.is_denial:
            return self.is_denial or self == other
        return self.denied != other


class Change(NamedTuple):
    """Put `fact` in `slot`, or empty it. Only a `main` change is what the sentence states."""

    slot: Slot
    fact: Fact | None
    main: bool = False
    force: Force = "firm"
    #: The event that the fact says took place.
    deed: e.Event | None = None


def value_slot(thing: str, value: p.Value) -> Slot:
    return thing, f"is {value.kind or value.word.casefold()}"


def trust_slot(person: str, speaker: str) -> Slot:
    return person, f"trusts {speaker}"


def sense_slot(person: str, sense: str, thing: str = "") -> Slot:
    return person, f"can {sense} {thing}".strip()


def delivery_slot(person: str) -> Slot:
    return person, "gets message"


def mistaken(thing: str, guise: str) -> tuple[Slot, Fact]:
    """The edge of a mind that takes a thing for what it seems."""
    return value_slot(thing, p.Value(guise)), Fact(thing, "is a", guise)


def deed_edge(deed: e.Event) -> tuple[Slot, Fact]:
    """A deed has one slot whoever did it, so that a new culprit replaces the old."""
    label = aspect = _DEED_LABELS.get(type(deed), "acted")
    if isinstance(deed, e.Do):
        state = deed.value and deed.value.opposite and deed.value.word
        label, aspect = deed.past, state or deed.verb
    elif isinstance(deed, e.Gesture):
        label, aspect = deed.past, deed.verb
    doer = deed.who[0] if deed.who else SOMEONE
    if isinstance(deed, e.Action) and deed.thing:
        return (deed.thing, f"did {aspect}"), Fact(doer, label, deed.thing)
    return (doer, f"did {aspect}"), Fact(doer, "did", label)


def edge(that: p.Proposition) -> tuple[Slot, Fact] | None:
    """The one edge of a proposition about one subject, if it has one."""
    match that:
        case p.At(thing, relation, goal):
            return (thing, WHERE), Fact(thing, relation, goal)
        case p.Is(thing, value):
            return value_slot(thing, value), Fact(thing, "is a" if value.noun else "is", value.word)
        case p.Not(p.Is(thing, value)) if value.opposite:
            return value_slot(thing, value), Fact(thing, "is", value.opposite)
        case p.Not(inner) if found := edge(inner):
            return found[0], found[1].denied
        case p.Labelled(thing, text):
            return (thing, LABEL), Fact(thing, "says", text)
        case p.Disguised(thing, guise):
            return (thing, GUISE), Fact(thing, "disguised as", guise)
        case p.Seems(thing, guise):
            return (thing, GUISE), Fact(thing, "looks like", guise)
        case p.Triple(thing, relation, goal):
            return (thing, f"{relation} {goal}"), Fact(thing, relation, goal)
        case p.Wants((person,), stance, thing, _, label):
            aspect = "likes" if stance in ("likes", "dislikes") else "wants"
            return (person, f"{aspect} {thing or label}"), Fact(person, stance, thing or label)
        case p.Shows((person,), value):
            return (person, SHOWN), Fact(person, "looks", value.word)
        case p.Feels((person,), value):
            return (person, FEELING), Fact(person, "feels", value.word)
        case p.Cannot((person,), sense, thing):
            fact = (
                Fact(person, f"cannot {sense}", thing) if thing else Fact(person, "cannot", sense)
            )
            return sense_slot(person, sense, thing), fact
        case p.Trusts((person,), (speaker,)):
            return trust_slot(person, speaker), Fact(person, "trusts", speaker)
        case p.Reaches((person,)):
            return delivery_slot(person), Fact(person, "got", "the message")
        case p.Topic(thing):
            return (thing, TOPIC), Fact(thing, "about", "known")
        case p.Open(words, about) if about:
            return (about[0], f"open {words}"), Fact(about[0], "open", words)
        case e.Did(deed):
            return deed_edge(deed)
    return None


def singly(that: p.Proposition) -> list[p.Proposition]:
    """A proposition about several people, as one about each."""
    if isinstance(that, p.Not):
        return [p.Not(one) for one in singly(that.that)]
    if isinstance(that, p.Trusts):
        return [p.Trusts((one,), (other,)) for one in that.who for other in that.others]
    people: tuple[str, ...] = getattr(that, "who", ())
    return [that.but(who=(person,)) for person in people] or [that]


def outcome(deed: e.Event) -> p.Proposition | None:
    """What holds once a deed is done."""
    match deed:
        case e.Move(_, thing, relation, goal) if goal:
            return p.At(thing, relation, goal)
        case e.Find(_, thing, relation, goal) if goal:
            return p.At(thing, relation, goal)
        case e.Carry(_, thing, goal) if goal:
            return p.At(thing, "in", goal)
        case e.Take((holder, *_), thing) | e.Give(_, thing, (holder, *_)):
            return p.At(thing, "with", holder)
        case e.Arrival((person, *_), goal) if goal:
            return p.At(person, "in", goal)
        case e.Do(_, thing, _, _, p.Value() as value) if thing:
            return p.Is(thing, value)
    return None


def _passed_on(deed: e.Event) -> p.Proposition | None:
    """To think that someone was told a thing is to think that they believe it."""
    if not isinstance(deed, e.Tell) or not deed.others or not isinstance(deed.that, p.At | p.Is):
        return None
    return None if is_open(deed.that) else p.Thinks(deed.others, deed.that)


def effects(that: p.Proposition) -> Iterator[tuple[tuple[str, ...], Change]]:
    """What taking a proposition as true changes: in one's own mind, and in those inside it."""
    for one in singly(that):
        match one:
            case p.Thinks(who, inner):
                for chain, change in effects(inner):
                    yield (chain if chain[:1] == who else (*who, *chain)), change
                yield from effects(inner) if isinstance(one, p.Knows) else ()
            case p.Not(p.Thinks(who, inner)):
                for chain, change in effects(inner):
                    gap = change.fact and ASKED in change.fact
                    yield (*who, *chain), change._replace(force="forget" if gap else "retract")
            case p.Not(p.Not(inner)):
                yield from effects(inner)
            case e.Did(deed) if isinstance(deed, e.Narrate):
                yield from effects(deed.that)
            case e.Did(deed):
                yield (), Change(*deed_edge(deed), True, deed=deed)
                yield from effects(result) if (result := outcome(deed)) else ()
                yield from effects(heard) if (heard := _passed_on(deed)) else ()
            case _ if found := edge(one):
                yield (), Change(*found, True)
                if isinstance(one, p.Seems):
                    slot, fact = mistaken(one.thing, one.guise)
                    yield (), Change(slot, fact.denied)
