"""A clause of a question, in the order of a statement, as a proposition."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from symtom import conditions, lexicon, values, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH, Term
from symtom.reading import clauses, phrases
from symtom.reading.phrases import Tokens, several
from symtom.reading.questions import gaps
from symtom.reading.questions.forms import MACROS, ROWS, Seeks
from symtom.reading.questions.masks import MASK
from symtom.reading.slots import RELATIONS, slot, slots
from symtom.reading.templates import Fields, Grammar
from symtom.words import table

GRAMMAR = Grammar(ROWS, MACROS)
#: Stands for no name in particular, as in "someone moved something".
ANYTHING = "¬"

_QUANTIFIERS: dict[str, q.Quantifier] = {
    **dict.fromkeys(["everyone", "all", "both", "each", "they", "every"], "all"),
    **dict.fromkeys(["anyone", "someone", "either", "any"], "some"),
    **dict.fromkeys(["nobody", "neither", "none"], "none"),
    **dict.fromkeys(["only", "just"], "only"),
}
_GROUP = table("""
    of them the two three four people persons person children kids characters character friends
    one students girls boys all both child
""")
_EXCEPT = re.compile(
    r"(.+?) (?:else )?(?:, )?(?:except for|except|but|other than|apart from|besides) (.+?)(?: ,)?"
)
_THINGS = re.compile(
    r"(?:(each|either|neither|any|none) (?:of )?)?(§[tcsr]\d+) (and|or|nor) (§[tcsr]\d+)"
)
_NO_THING = table("place way time same other one person people presence")
_SORTS = {"r": words.PLACES, "c": words.CONTAINERS}
#: Verbs that tell of how things are, and not of a deed.
_LASTING = table("""
    own make belong cost weigh live work wear mean
    teach study speak love choose use contain keep know remember come owe name call
    marry like prefer decide plan intend smell taste measure last serve
""")
#: Words that a clause means the same without, if it makes no sense with them.
_PARTICLES = table("back away over along down straight safely there here first own up")
_NO_SEARCH = table("""
    is are was were not put puts hide hides leave leaves move moves keep keeps store stores want
    wants buy buys bought live lives carry carries bring brings take takes place places last next
    afterwards then prefer like wish hope
""")


class _Fillers:
    """A name that is not the story's is kept as typed, for the linker to judge."""

    def _stranger(self, tokens: Tokens) -> str | None:
        if not tokens or (MASK.match(tokens[-1]) and tokens[-1][1] == "p"):
            return None
        last = tokens[-1]
        known = last in GRAMMAR.vocabulary or last in words.FUNCTION_WORDS or last in values.COLOURS
        known = known or last in values.FEELINGS or last in conditions.STATES
        if known and tokens[0] not in words.DETERMINERS:
            return None
        if "same" in tokens:
            return None
        if any(token[0] in '["' for token in tokens) or any(
            MASK.match(t) for t in tokens[:-1] if t[1:2] != "p"
        ):
            return None
        bare = tuple(token.replace("§", "m") for token in tokens if token != "'s")
        determined = tokens[0] in words.DETERMINERS or "'s" in tokens[1:2]
        if (
            len(tokens) > 4
            or last in _NO_THING
            or not (determined or len(tokens) == 1)
            or not phrases.noun_phrase(bare)
        ):
            return None
        return " ".join(tokens[tokens[0] in words.DETERMINERS :])

    def name(self, tokens: Tokens) -> str | None:
        if len(tokens) > 1:
            return None
        return (
            ASKED if tokens[0] in gaps.PEOPLE else tokens[0] if tokens[0].startswith("§p") else None
        )

    def person(self, tokens: Tokens) -> str | None:
        if len(tokens) == 1 and tokens[0].startswith("§t"):
            return tokens[0]  # A dog, or a guise.
        known = len(tokens) == 1 and tokens[0][0] in "§["
        return self.name(tokens) or (None if known else self._stranger(tokens))

    def people(self, tokens: Tokens) -> Fields | None:
        excepted = _EXCEPT.fullmatch(" ".join(tokens))
        others = several(self.person)(tuple(excepted[2].split())) if excepted else ()
        said = tuple(excepted[1].split()) if excepted else tokens
        if others is None or said[0] not in _QUANTIFIERS:
            found = None if excepted else several(self.person)(tokens)
            if found and found[1:]:
                return {"who": (EACH,), "quantified": ("all", found, ())}
            return {"who": found} if found else None
        rest = tuple(
            "and" if word in ("or", "nor") else word for word in said[1:] if word not in _GROUP
        )
        among = several(self.person)(rest) if rest else ()
        if among is None:
            return None
        if said == ("someone",) and not others:
            return {"who": (ANYTHING,)}
        return {"who": (EACH,), "quantified": (_QUANTIFIERS[said[0]], among, others)}

    def thing(self, tokens: Tokens) -> str | None:
        if len(tokens) == 1 and tokens[0][0] in "§[":
            return (
                tokens[0] if tokens[0][0] == "§" else ASKED if tokens[0] in gaps.ENTITIES else None
            )
        return ANYTHING if tokens in (("something",), ("anything",)) else self._stranger(tokens)

    noun_phrase = thing

    def is_one_of(self, name: str, nouns: Collection[str]) -> bool:
        if MASK.fullmatch(name):
            return _SORTS.get(name[1], {"-"}) <= set(nouns)
        return words.head(name) in nouns

    def value(self, tokens: Tokens, parse: Callable[[str], p.Value | None]) -> p.Value | None:
        *link, last = tokens
        if last in gaps.VALUES and link in ([], ["on"], ["at"]):
            kind, example = gaps.VALUES[last]
            fits = (parse(example) or (not kind and parse("red"))) and not (
                link and kind not in ("day", "time", "when")
            )
            return p.Value(ASKED, kind) if fits else None
        return None if len(tokens) > 5 or "§" in "".join(tokens) else parse(" ".join(tokens))

    def clause(self, tokens: Tokens) -> tuple[e.Event, ...] | None:
        return None

    def claim(self, tokens: Tokens) -> p.Proposition | None:
        return claim(tokens)


def _numbers(tokens: Tokens) -> tuple[int, ...]:
    numbers = [token for token in tokens if token not in (",", "and")]
    return tuple(map(int, numbers)) if all(map(str.isdecimal, numbers)) else ()


def _text(tokens: Tokens) -> Fields | None:
    return (
        {"text": ASKED, "goods": ""}
        if tokens in (("[]",), ("[what]",))
        else _PLAIN_SLOTS["text"](tokens)
    )


def _direction(tokens: Tokens) -> Fields | None:
    """ "To the bed" does not say whether in it, on it or under it."""
    return {"relation": ""} if tokens == ("to",) else _PLAIN_SLOTS["to"](tokens)


def _value(tokens: Tokens) -> Fields | None:
    """ "The pedlar is Ann" has an entity for its value."""
    named = len(tokens) == 1 and MASK.fullmatch(tokens[0])
    return {"value": p.Value(tokens[0], noun=True)} if named else _PLAIN_SLOTS["value"](tokens)


def _aim(tokens: Tokens) -> Fields | None:
    """Any action that could be a way of getting at a thing, and that thing if it is named."""
    named = [token for token in tokens if token[0] in "§["]
    if (
        len(named) > 1
        or _NO_SEARCH & set(tokens)
        or any(token[:2] not in ("§t", "§c") for token in named)
    ):
        return None
    return {"thing": named[0]} if named else {}


def embedded(tokens: Tokens) -> q.Query | None:
    """ "(knows) where the key is"."""
    if tokens[0] in ("whether", "if"):
        that = claim(tokens[1:]) if tokens[1:] else None
        return q.Query(that) if that and not q.is_open(that) else None
    outer = tokens[0] in ("[]", "[what]", "[who]", "[where]", "[thing]")
    return query(tokens) if gaps.opens_a_question(tokens) and not outer else None


_FILLERS = _Fillers()
_PLAIN_SLOTS = slots(_FILLERS)
_SLOTS = _PLAIN_SLOTS | {
    "among": slot("among", several(_FILLERS.person)),
    "numbers": slot("sentences", _numbers),
    "query": slot("query", embedded),
    "choice": lambda tokens: (
        None
        if tokens[0][:2] in ("[c", "[w", "[r", "§c", "§r", "§s") and tokens != ("[what]",)
        else _PLAIN_SLOTS["thing"](tokens)
    ),
    "container_gap": slot(
        "goal", lambda tokens: tokens in (("[container]",), ("[room]",)) and ASKED
    ),
    "place_gap": slot(
        "goal", lambda t: t[0][:2] in ("[w", "[r", "[c", "§r", "§c") and _FILLERS.thing(t)
    ),
    "_dates": lambda tokens: None,
    "verb": lambda t: _PLAIN_SLOTS["verb"](t) or _PLAIN_SLOTS["participle"](t),
    "where_gap": slot(
        "goal", lambda t: t in (("[where]",), ("[container]",), ("[room]",)) and ASKED
    ),
    "aim": _aim,
    "thing_gap": slot("thing", lambda tokens: tokens in (("[what]",), ("[]",)) and ASKED),
    "value_gap": lambda tokens: (
        None
        if tokens[-1] in gaps.ENTITIES or tokens[-1] not in gaps.VALUES
        else _PLAIN_SLOTS["value"](tokens)
    ),
    "topic": slot("thing", _FILLERS.thing),
    "guise": slot("guise", _FILLERS.thing),
    "names": lambda tokens: None,
    "relation": slot(
        "relation", lambda t: "with" if t == ("with",) else RELATIONS.get(" ".join(t))
    ),
    "text": _text,
    "to": _direction,
    "value": _value,
    "seen": lambda tokens: None,
    "unknown": lambda tokens: None,
}


def _whole(built: list[Term], filled: Fields) -> p.Proposition | None:
    """What a form gives, with any quantifier around it."""
    said = clauses.as_proposition(built[0]) if len(built) == 1 else None
    if not said or (isinstance(said, e.Did) and getattr(said.deed, "verb", "") in _LASTING):
        return None
    if "quantified" not in filled:
        return said
    quantifier, among, others = filled["quantified"]
    return (
        said.but(who=among)
        if isinstance(said, q.Agree)
        else q.Quantified(quantifier, said, among, others)
    )


def _subjects(tokens: Tokens) -> Iterator[tuple[Fields, Tokens]]:
    """ "Everyone is in the hall": each way to take the first words for several people."""
    for end in range(1, len(tokens) - 1):
        if (end > 1 or tokens[0] in _QUANTIFIERS) and "quantified" in (
            who := _FILLERS.people(tokens[:end]) or {}
        ):
            yield who, tokens[end:]


def _active(tokens: Tokens) -> Iterator[Tokens]:
    """ "The gate was painted green by Bo" as "Bo painted the gate green"."""
    for at, token in enumerate(tokens[1:-1], 1):
        if (
            token in words.BE
            and (verb := conditions.deed_verb(tokens[at + 1]))
            and verb.participle == tokens[at + 1]
        ):
            rest, doer = tokens[at + 2 :], tuple[str, ...](["someone"])
            if "by" in rest[:-1]:
                rest, doer = rest[: rest.index("by")], rest[rest.index("by") + 1 :]
            yield (*doer, verb.past, *tokens[:at], *rest)
            return


def _denied(said: p.Proposition) -> p.Proposition:
    if isinstance(said, q.Quantified):
        return said.but(that=_denied(said.that))
    return said.that if isinstance(said, p.Not) else p.Not(said)


def _denial(tokens: Tokens) -> p.Proposition | None:
    """A "not" that comes straight after the subject, and its "is" or "will", is this clause's."""
    at = next((at for at, token in enumerate(tokens) if token in ("not", "longer")), 0)
    subject = tuple(t for t in tokens[:at] if t not in words.AUXILIARIES and t != "no")
    if subject and (_FILLERS.people(subject) or _FILLERS.thing(subject)):
        said = claim(clauses.affirmed(tokens) or ())
        return said and _denied(said)
    return None


@lru_cache(maxsize=20_000)
def claim(tokens: Tokens) -> p.Proposition | None:
    if not tokens:
        return None
    if text := phrases.quotation(tokens):
        return p.Open(text)
    if said := _denial(tokens):
        return said
    passive = next(_active(tokens), None) if "by" in tokens else None
    if not passive and (said := _whole(*clauses.terms(tokens, GRAMMAR, _SLOTS))):
        participle = (
            isinstance(said, p.Is)
            and said.value.kind in ("", *values.STANDINGS)
            and not said.value.noun
        )
        if not participle or not (passive := next(_active(tokens), None)):
            return said
    if not said and (listed := _of_several_things(tokens)):
        return listed
    if (passive := passive or next(_active(tokens), None)) and (done := claim(passive)):
        return done
    for at, token in enumerate(tokens) if not said else ():
        bare = (*tokens[:at], *tokens[at + 1 :])
        if at > 1 and token in _PARTICLES and (simpler := claim(bare)):
            return simpler
    for who, rest in _subjects(tokens):
        if rest[0] in words.BE | words.HAVE and (one := claim(("§p99", *rest))):
            each = one.renamed(lambda name: EACH if name == "§p99" else name)
            return _whole([each], who)
    return said or _both(tokens)


def _both(tokens: Tokens) -> p.Proposition | None:
    """ "Ann left and came back"."""
    links = [at for at, token in enumerate(tokens[:-1]) if token in ("and", "but") and at > 1]
    if len(links) != 1 or not _FILLERS.name(tokens[:1]):
        return None
    first, second = claim(tokens[: links[0]]), claim((tokens[0], *tokens[links[0] + 1 :]))
    if not first or not second:
        return None
    return (
        q.Both(second, first)
        if q.is_open(second) and not q.is_open(first)
        else q.Both(first, second)
    )


def _of_several_things(tokens: Tokens) -> p.Proposition | None:
    """ "... both the key and the coin", "... neither the key nor the coin"."""
    listed = _THINGS.search(" ".join(tokens))
    one = listed and claim(gaps.split(listed.string.replace(listed[0], "§t99")))
    if not listed or not one or isinstance(one, q.Quantified):
        return None
    how = _QUANTIFIERS.get(listed[1] or "", "some" if listed[3] == "or" else "all")
    return q.Quantified(
        how, one.renamed(lambda n: EACH if n == "§t99" else n), (listed[2], listed[4])
    )


def _is_back_to_front(part: Term) -> bool:
    """ "Who is tall?" does not ask who someone called Tall is."""
    asked = isinstance(part, p.Is) and part.value.word == ASKED and part.thing.isalpha()
    return asked and "ADJ" in lexicon.parts(vars(part)["thing"])


def query(tokens: Tokens) -> q.Query | None:
    """The first way of putting the words in the order of a statement that makes sense."""
    vague = None
    for statement, gap in gaps.statements(tokens, _is_subject):
        if not (that := claim(statement)) or not (asks := gaps.asks(that, gap)):
            continue
        parts = list(that.terms())
        if any(
            isinstance(x, p.Is) and x.thing[:2] == "§p" and x.value.kind == "when" for x in parts
        ):
            continue  # A train leaves at a time, and a person in a sentence.
        if gap == "[who]" and any(_is_back_to_front(part) for part in parts):
            continue
        gapped = sum(token[0] == "[" for token in statement)
        if gapped > 1 + sum(isinstance(part, q.Query) for part in parts):
            continue
        if not any(isinstance(part, Seeks) and part.vague for part in parts):
            return q.Query(that, asks)
        vague = vague or q.Query(that, asks)
    return vague


def _is_subject(tokens: Tokens) -> bool:
    if tokens in (("it",), ("there",)) or tokens[1:3] == ("'s", "belief"):
        return True
    return bool(
        _FILLERS.people(tokens) or _FILLERS.thing(tokens) or _THINGS.fullmatch(" ".join(tokens))
    )
