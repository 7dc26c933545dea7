"""Facts in the few words that fit on an edge, in a node or in a list."""

from collections.abc import Mapping

from symtom.assuming.background import UNNAMED
from symtom.language.propositions import Value
from symtom.minds.edges import Fact
from symtom.saving.revisions import Revision
from symtom.values import spoken

#: What is said of the subject, where the object is a word and no entity.
_PREDICATES = {
    "is": "is {}", "is not": "is not {}", "is a": "is {noun}", "is not a": "is not {noun}",
    "was": "was {}", "did": "{}", "not did": "never {}", "about": "is heard of",
    "not about": "is not heard of", "says": "says “{}”", "not says": "does not say “{}”",
    "open": "said “{}”", "not open": "did not say “{}”", "feels": "feels {}",
    "not feels": "does not feel {}", "looks": "looks {}", "not looks": "does not look {}",
    "looks like": "looks like {noun}", "not looks like": "does not look like {noun}",
    "cannot": "cannot {}", "not cannot": "can {}", "got": "got {}", "not got": "did not get {}",
    "disguised as": "is disguised as {}", "not disguised as": "is not disguised as {}",
}  # fmt: skip
#: The relations between entities that do not read well as they are stored.
_LINKS = {
    "trusts": "believes", "not trusts": "does not believe", "avoids": "wants to avoid",
    "not avoids": "does not avoid", "not wants": "does not want", "not likes": "does not like",
    "not dislikes": "does not dislike", "not cannot see": "can see",
}  # fmt: skip
_STATIVE = ("in", "on", "under", "behind", "with")
#: With a sentence's number after it, the relation of the edge that stands for a turn of talk.
SAID = "said in #"


def turn_of(fact: Fact) -> int:
    """The number of the turn that an edge stands for, or 0."""
    return int(fact.relation.removeprefix(SAID)) if fact.relation.startswith(SAID) else 0


def link(fact: Fact) -> str:
    """The relation alone. Any that is not listed is a deed, in the past tense."""
    if fact.is_denial and fact.relation not in _LINKS and fact.denied.relation not in _STATIVE:
        return f"never {fact.denied.relation}"
    return _LINKS.get(fact.relation, fact.relation)


def predicate(fact: Fact) -> str:
    """All that a fact says of its subject."""
    if template := _PREDICATES.get("open" if turn_of(fact) else fact.relation):
        return template.format(fact.object, noun=spoken(Value(fact.object, noun=True)))
    if fact.object.startswith("that "):
        return f"{link(fact)}: {fact.object.removeprefix('that ')}"
    return f"{link(fact)} {name(fact.object)}"


def name(entity: str) -> str:
    return "the scene" if entity == UNNAMED else entity


def brief(fact: Fact) -> str:
    """
    >>> brief(Fact("key", "in", "box")), brief(Fact("Bo", "not trusts", "Ann"))
    ('key in box', 'Bo does not believe Ann')
    """
    if fact.relation == "about":
        return f"talk of {fact.subject}"
    return f"{name(fact.subject)} {predicate(fact)}"


def what_if_mark(revision: Revision | None) -> str:
    """What a file says of a story that is not as it was told. Corrections are no what-ifs."""
    lines = revision.lines if revision else ()
    order = [line.told for line in lines]
    made = {
        "sentences switched off": any(line.off for line in lines),
        "sentences moved": order != sorted(order),
        "sentences reworded": any(line.text for line in lines),
        "witnesses flipped": any(line.sees or line.misses for line in lines),
    }
    kinds = ", ".join(kind for kind, found in made.items() if found)
    return kinds and f"What if: not the story as told ({kinds})"


def leaf(fact: Fact) -> str:
    """The label of a fact that is a node beside its subject."""
    if turn_of(fact):
        return fact.object
    return predicate(fact).removeprefix("is ").removeprefix("said ")


def tag(fact: Fact, cast: Mapping[str, str]) -> str:
    """The label of a fact that is a node beside its subject; empty if it joins two entities.

    Edges have no arrows, so one between two people could not show who is the subject.
    """
    between_people = {cast.get(fact.subject), cast.get(fact.object)} <= {"person", "guise"}
    worded = fact.relation in _PREDICATES or turn_of(fact) or fact.object.startswith("that ")
    return leaf(fact) if worded or between_people else ""
