"""Puts a question's words in the order of a statement, with a gap where the answer goes."""

from collections.abc import Callable, Iterator
from typing import cast

from symtom import words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.lexicon import looks
from symtom.reading.phrases import Tokens
from symtom.reading.questions.rewording import CLAUSES, reworded
from symtom.reading.tokens import MASKED_TOKEN
from symtom.words import table

#: Each gap for a value, with its kind and a value that a slot must take if it is to take the gap.
VALUES = {
    "[]": ("", "tall"),
    "[what]": ("", "tall"),
    "[who]": ("", "tall"),
    "[when]": ("when", "Monday"),
    "[day]": ("day", "Monday"),
    "[date]": ("day", "Monday"),
    "[time]": ("time", "noon"),
    "[colour]": ("colour", "red"),
    "[price]": ("amount", "4 euros"),
    "[cost]": ("amount", "4 euros"),
    "[age]": ("age", "4 years old"),
    "[weight]": ("weight", "4 kg"),
    "[material]": ("material", "made of wood"),
    "[feeling]": ("feeling", "sad"),
    "[name]": ("name", "mango"),
    "[platform]": ("platform", "platform 4"),
    "[state]": ("", "tall"),
}
PEOPLE = frozenset({"[]", "[who]", "[how many people]"})
_PLACES = frozenset({"[where]", "[room]", "[container]"})
ENTITIES = PEOPLE | _PLACES | {"[what]", "[thing]", "[how many things]", "[how many places]"}

_WORDS = {
    "where": "[where]", "who": "[who]", "what": "[what]", "which": "[thing]", "when": "[when]",
    "how": "[feeling]", "why": "[why]",
}  # fmt: skip
#: What is asked of a whole statement, and has no gap in it.
_WHOLE = ("[why]", "[how many times]")
#: The auxiliaries that can open a question, and the prepositions that can lead to its gap.
INVERTING = words.BE | words.DO | words.HAVE | table("will can could cannot")
_LEADING = table("in on to into from at with under inside behind by for onto")
#: How many words may follow a gap.
_FURTHEST_BACK = 12
#: "What number is on it?" asks for no thing.
_ATTRIBUTES = table("""
    number name word words picture pattern size shape brand kind type sort flavour order way mood
    direction language manner year month week season hour minute reason speed voice tone line
    illness disease injury operation punishment job age problem excuse opinion plan idea
""")
_ANY_SORT = table("thing things object objects item items one ones")
_DANGLING = _LEADING | words.BE | table("the a an be contains holds has")


def opens_a_question(tokens: Tokens) -> bool:
    cites = tokens[1:2] in (("sentence",), ("sentences",)) and "".join(tokens[2:3]).isdecimal()
    if not tokens or cites:  # "What sentence 3 says" asks nothing.
        return False
    first = tokens[tokens[0] in _LEADING and len(tokens) > 1]
    return first in _WORDS or first[0] == "["


def _opening(tokens: Tokens) -> tuple[Tokens, str, Tokens]:
    """Any preposition before the question word, the gap that it stands for, and the rest."""
    lead = tokens[: tokens[0] in _LEADING]
    word, *rest = tokens[len(lead) :]
    gap = _WORDS.get(word, word)
    sort = rest[0] if rest and word in ("which", "what") else ""
    noun = sort.isalpha() and sort not in words.FUNCTION_WORDS and rest[1:]
    if (
        noun
        and sort not in _ATTRIBUTES
        and (
            word == "which"
            or rest[1] in INVERTING
            or (rest[1][0] == "§" and not looks(sort, "present", "past"))
        )
    ):
        return lead, "[thing]", tuple(rest[1:])
    return lead, gap, tuple(rest)


def names_a_sort(tokens: Tokens) -> bool:
    """ "What present ...?", as against "What ...?" or "Which things ...?" """
    if len(tokens) < 3 or tokens[0] not in ("what", "which") or tokens[1] in _ANY_SORT:
        return False
    return len(_opening(tokens)[2]) < len(tokens) - 1


def _uninverted(tokens: Tokens, is_subject: Callable[[Tokens], bool]) -> Iterator[Tokens]:
    """ "does Ann not know" as "Ann not know"."""
    if tokens and tokens[0] in INVERTING:
        auxiliary = () if tokens[0] in words.DO else tokens[:1]
        start = 1 + (tokens[1:2] == ("not",))
        for end in range(start + 1, min(len(tokens), start + 12) + 1):
            owns = tokens[0] in words.HAVE and end == len(tokens)
            if not owns and is_subject(tokens[start:end]):
                yield (*tokens[start:end], *auxiliary, *tokens[1:start], *tokens[end:])


def _with_gap(tokens: Tokens, lead: Tokens, gap: str) -> Iterator[Tokens]:
    """The gap is likeliest after a preposition left dangling, and then from the end backwards."""
    ends = range(len(tokens), 0, -1)
    dangling = [
        at
        for at in ends
        if tokens[at - 1] in _LEADING and (at == len(tokens) or tokens[at] in ("for", "to"))
    ]
    for at in dangling[:1]:
        yield (*tokens[:at], gap, *tokens[at:])
    before = (
        [lead] if lead else [("in",), ("to",)] if gap in (*_PLACES, "[how many places]") else []
    )
    for at in ends:
        if at < len(tokens) - _FURTHEST_BACK:
            return
        for link in (*before, ()):
            yield (*tokens[:at], *link, gap, *tokens[at:])


def _orders(tokens: Tokens, is_subject: Callable[[Tokens], bool]) -> Iterator[tuple[Tokens, str]]:
    asking = opens_a_question(tokens)
    inside = next((t for t in tokens[asking:] if t[0] == "[" or t in ("where", "who", "what")), "")
    if asking and tokens[1:]:
        lead, gap, rest = _opening(tokens)
        orders = [*_uninverted(rest, is_subject), rest]
        if gap not in _WHOLE:
            yield from ((s, gap) for order in orders[:-1] for s in _with_gap(order, lead, gap))
            verbs = ((), ("is",)) if rest and rest[0] in _LEADING else ((),)
            yield from (((gap, *verb, *rest), gap) for verb in verbs)
            yield from ((s, gap) for s in _with_gap(rest, lead, gap))
        if gap in (*_WHOLE, "[when]"):
            yield from ((order, gap) for order in orders)
        return
    # "Doesn't Bo know?" asks whether he does.
    plain = (
        (tokens[0], *tokens[2:]) if tokens[0] in INVERTING and tokens[1:2] == ("not",) else tokens
    )
    for order in (*_uninverted(plain, is_subject), tokens):
        if not inside.startswith("["):
            yield order, ""
        if inside:
            at, gap = order.index(inside), _WORDS.get(inside, inside)
            start = at - (order[at - 1] in words.ARTICLES)
            link = ("in",) * (gap in _PLACES and order[start - 1] not in _LEADING)
            rest = order[at + 1 :]
            for said in dict.fromkeys(
                [(*order[:start], *link, gap, *rest), (*order[:start], gap, *rest)]
            ):
                yield said, gap
            yield (*order[:start], "in", gap, *rest), gap  # "Ann will look ___"
            yield from [(order, "")] if inside[0] == "[" else ()
    if tokens[-1] in _DANGLING or tokens[0] not in INVERTING:
        end = len(tokens) - (tokens[-1] in words.ARTICLES)
        yield (*tokens[:end], "[]"), "[]"


def statements(
    tokens: Tokens, is_subject: Callable[[Tokens], bool]
) -> Iterator[tuple[Tokens, str]]:
    for order, gap in _orders(tokens, is_subject) if tokens else ():
        yield split(reworded(" ".join(order), CLAUSES)), gap


def split(text: str) -> Tokens:
    """Words, with a gap or a quotation as one."""
    return tuple(MASKED_TOKEN.findall(text))


def _gap_role(that: p.Proposition) -> tuple[object, str]:
    """The term that has the gap, and the field that it is in."""
    part: object = that
    while part:
        for role, given in vars(part).items():
            if given in (ASKED, (ASKED,)) or (isinstance(given, p.Value) and given.word == ASKED):
                return part, role
        topic = part.query.that if isinstance(part, q.Judged) else None
        part = (
            getattr(part, "that", None)
            or getattr(part, "deed", None)
            or (isinstance(topic, p.Topic) and topic)
        )
    return None, ""


def asks(that: p.Proposition, gap: str) -> q.Asks | None:
    """What is asked for; None if the gap stands where its question word could not."""
    part, role = _gap_role(that)
    if not role:
        whole = {
            "": "whether",
            "[why]": "why",
            "[how many times]": "how many times",
            "[when]": "when",
        }
        timeless = gap in ("[when]", "[how many times]") and not isinstance(that, e.Did)
        return None if timeless else cast(q.Asks | None, whole.get(gap))
    holder = role in ("goal", "source") or (role == "thing" and isinstance(part, e.Look))
    person = role in ("who", "others") or (holder and getattr(part, "relation", "") == "with")
    if role in ("value", "text", "guise"):
        return "value" if gap else None
    if gap in _PLACES:
        sort: q.Asks | None = "what" if gap == "[container]" and role == "thing" else None
        return cast(q.Asks, gap.strip("[]")) if holder else sort
    if gap.startswith("[how many") or gap == "[who]":
        return cast(q.Asks, gap.strip("[]"))
    if not gap or (person and gap == "[what]"):
        return None
    return "who" if person else "where" if holder else "what"
