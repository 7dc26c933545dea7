"""Edges in words."""

from functools import lru_cache

from symtom.language.propositions import Value
from symtom.minds.beliefs import Belief
from symtom.minds.edges import Fact
from symtom.phrasing import be, the
from symtom.values import known_value, spoken
from symtom.words import names_a_person

#: The clause for each relation. Any other is a deed, or a triple from the paper's pipeline.
_CLAUSES = {
    **{r: f"{{subject}} {{is}} {r} {{object}}" for r in ("in", "on", "under", "behind", "with")},
    "is": "{subject} {is} {value}", "is a": "{subject} {is} {noun}", "was": "{subject} was {word}",
    "says": 'the label on {subject} says "{word}"', "about": "there has been talk of {subject}",
    "open": '{subject} said "{word}"', "did": "{subject} {word}", "got": "{subject} got {word}",
    "feels": "{subject} feels {word}", "looks": "{subject} looks {word}",
    "cannot": "{subject} cannot {word}", "looks like": "{subject} looks like {noun}",
    "disguised as": "{subject} {is} disguised as {object}",
    "avoids": "{subject} wants to avoid {object}",
}  # fmt: skip
_DENIALS = {
    "not cannot": "{subject} can {word}", "not cannot see": "{subject} can see {object}",
    "not trusts": "{subject} does not believe {object}", "not got": "{subject} did not get {word}",
}  # fmt: skip


@lru_cache(maxsize=10_000)
def statement(subject: str, relation: str, value: str, aspect: str = "") -> str:
    """A fact as a clause. The `aspect` of its slot tells "at six" from "six".

    >>> statement("key", "not in", "box"), statement("meeting", "is", "Friday")
    ('the key is not in the box', 'the meeting is on Friday')
    """
    fact = Fact(subject, relation, value)
    plain = fact.denied.relation if fact.is_denial else relation
    subject = subject or "container"  # As of a label that is only spoken of.
    if relation == "with" and names_a_person(value):
        return f"{the(value)} has {the(subject)}"
    template = _DENIALS.get(relation) or _CLAUSES.get(plain, "{subject} {relation} {object}")
    if fact.is_denial and relation not in _DENIALS:
        copular = "{is}" in template
        template = (
            template.replace("{is}", "{is} not") if copular else f"it is not so that {template}"
        )
    kind = (
        Value(value, "time")
        if aspect == "is time"
        else known_value(value)
        if plain == "is"
        else None
    )
    said = {
        "subject": the(subject),
        "is": be(subject),
        "relation": plain,
        "object": value if value.startswith("that ") else the(value),
        "word": value,
        "value": spoken(kind.but(word=value)) if kind else value,
        "noun": spoken(Value(value, noun=True)),
    }
    return template.format_map(said)


def held(belief: Belief) -> str:
    return statement(*belief.fact, belief.slot[1])
