"""A query in words: its *Asked as* line, which parses back, and a prompt's factual question."""

import re
from functools import lru_cache

from symtom.conditions import STATES
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH, Term
from symtom.phrasing import be, capitalised, listing, the
from symtom.phrasing.sentences import CLAUSES, Printer, Table

_ORDERS = {
    "first": "at first", "second": "second", "third": "third", "last": "last",
    "previous": "previously", "ever": "at some point",
}  # fmt: skip
_KINDS = {"amount": "price", "": "what"}
#: For each quantifier: its words for the whole cast, and for some people by name.
_QUANTIFIERS = {
    "all": ("everyone", "each of {}"),
    "some": ("anyone", "any of {}"),
    "none": ("nobody", "none of {}"),
    "only": ("", "only {}"),
}
_ASKING = {
    "room": "which room", "container": "which container", "price": "how much", "feeling": "how",
    "name": "what",
    **{kind: f"what {kind}" for kind in ("colour", "day", "time", "age")},
}  # fmt: skip

_CLAUSES: Table = {
    **CLAUSES,
    e.Move: (
        "{doer} {secretly}moves/move {object} from {source} {to} {goal}",
        "{doer} {secretly}moves/move {object} {to} {goal}",
        "{doer} {secretly}moves/move {object} from {source}",
        "{doer} {secretly}moves/move {object}",
    ),
    e.Put: (
        "{doer} {secretly}puts/put {object} {into} {goal} from {source}",
        "{doer} {secretly}puts/put {object} {into} {goal}",
        "{doer} {secretly}puts/put {object}",
    ),
    e.Take: (
        "{doer} {secretly}takes/take {object} from {source}",
        "{doer} {secretly}takes/take {object}",
    ),
    e.Give: (
        "{doer} {secretly}gives/give {object} to {others}",
        "{doer} {secretly}gives/give {object}",
    ),
    e.Handling: ("{doer} handles/handle {object}",),
    e.Carry: ("{doer} carries/carry {object} to {goal}", "{doer} carries/carry {object}"),
    e.Look: ("{doer} {secretly}has/have looked inside {object}",),
    e.Unclose: ("{doer} {secretly}has/have looked inside {object}",),
    e.Find: ("{who} has/have found {thing} {relation} {goal}", "{who} finds/find {thing}"),
    e.Go: ("{who} has/have gone to {goal}",),
    e.Do: (
        "{patient} {undergoes}/{undergo}",
        "{doer} {secretly}{verbs}/{verb} {object}{result}{detail}",
    ),
    e.Tell: (
        "{doer} {privately}{falsely}tells/tell {others} {content}",
        "{doer} {privately}{falsely}says/say {content}",
        "{doer} tells/tell {others}",
        "{doer} talks/talk",
    ),
    p.At: ("{bearer} has {thing}", "{thing} is/are {relation} {goal}"),
    p.Topic: ("there is talk of {thing}",),
    q.Right: ("{who} knows/know {query}",),
    q.Wrong: ("{who} is/are wrong about {query}",),
    q.Unaware: ("{who} has/have no idea {query}",),
    q.Agree: ("{who} agrees/agree about {query}", "everyone agrees about {query}"),
    q.Saw: ("{who} sees/see that {that}", "{who} sees/see {seen}"),
    q.Heard: ("{who} hears/hear that {that}",),
    q.Common: (
        "it is common knowledge among {among} that {that}",
        "it is common knowledge that {that}",
    ),
    q.Together: ("{thing} is/are beside {goal}",),
    q.Present: ("{who} is/are present",),
    q.Stayed: ("{who} stays/stay in {goal} throughout", "{who} stays/stay throughout"),
    q.Asleep: ("{who} is/are asleep",),
    q.Lied: ("{who} lies/lie to {others}", "{who} lies/lie"),
    q.Honest: ("{who} tells/tell {others} the truth", "{who} tells/tell the truth"),
    q.Misbelieves: ("{who} wrongly thinks/think {content}",),
    p.Disguised: ("{thing} is/are disguised as {guise}", "{thing} is/are disguised"),
    q.WillGo: ("{who} will go to {goal}",),
    q.WillChoose: ("{who} will choose {thing}",),
    q.Told: ("what {numbers} is so",),
}


def _cited(numbers: tuple[int, ...]) -> str:
    return f"sentence{'s' * bool(numbers[1:])} {listing(map(str, numbers))}"


def _versions(said: q.Which) -> str:
    given = ", then ".join(f"“{answer}” ({_cited(numbers)})" for answer, numbers in said.versions)
    return given + f", or else “{said.otherwise}”" * bool(said.otherwise)


class _QueryPrinter(Printer):
    def clause(self, said: Term) -> str:
        """A frame inside a proposition comes last, in brackets."""
        match said:
            case q.InTurn(that, order):
                return f"{self.clause(that)} ({_ORDERS[order]})"
            case q.Timed(that, relation, anchor):
                return f"{self.clause(that)} ({relation} {self.clause(anchor)})"
            case q.Both(that, second):
                subject = getattr(getattr(second, "deed", second), "who", ())[:1]
                rest = self.clause(second).removeprefix("".join(map(the, subject)))
                return f"{self.clause(that)} and {rest.strip()}"
            case p.Not(q.InTurn() | q.Timed() as frame):
                return self.clause(frame.but(that=p.Not(frame.that)))
            case p.Not(q.Quantified() as inner):
                return f"it is false that {self.clause(inner)}"
            case q.Quantified(quantifier, that, among, others):
                whole, some = _QUANTIFIERS[quantifier]
                phrase = some.format(listing(map(the, among))) if among else whole
                phrase += f" except {listing(map(the, others))}" if others else ""
                return self.clause(q.filled(that, EACH, "[each]")).replace("[each]", phrase, 1)
            case q.Told((), against):
                return self.clause(q.Told(against)).replace("is so", "is not so")
            case q.Told(_, against) if against:
                return f"{self.clause(said.but(against=()))}, as against {_cited(against)}"
            case q.Which():
                return f"the answer is [what]: {_versions(said)}"
            case p.Knows(who, p.Topic(thing)):
                return self.clause(p.Knows(who, p.Open("¶"))).replace(
                    'that "¶"', f"about {the(thing)}"
                )
        return super().clause(said)

    def question(self, that: p.Proposition) -> str:
        """The gap in "knows where ..." is that clause's own."""
        return super().question(that) if q.is_open(that) else ""

    def slot(self, name: str, said: Term) -> str:
        given = vars(said).get
        match name:
            case "doer":
                return super().slot("who", said) or "someone"
            case "patient":
                return super().slot("thing", said) * (given("verb") == "die")
            case "object":
                return super().slot("thing", said) or "something"
            case "to":
                return {"in": "into", "on": "onto", "": "to"}.get(
                    given("relation", ""), given("relation", "")
                )
            case "into":
                return given("relation") or "to"
            case "among":
                return listing(map(the, given("among", ()))) if given("among") else ""
            case "seen":
                return super().slot("thing", given("that", said))
            case "numbers":
                numbers = given("sentences", ())
                return f"{_cited(numbers)} {'say' if numbers[1:] else 'says'}"
            case "query":
                return _embedded(given("query", q.Query(p.Open(""))))
            case "content" if (
                isinstance(that := given("that"), p.At)
                and that.goal in ("", ASKED)
                and isinstance(said, e.Tell)
            ):
                return f"where {the(that.thing)} {be(that.thing)}"
            case "text" if given("text", "").startswith("["):
                return str(given("text"))
            case "bearer" if given("relation") == "with":
                return the(given("goal", "")) if given("thing") != "[each]" else ""
        return super().slot(name, said)


_PRINTER = _QueryPrinter(_CLAUSES)


def _gap(query: q.Query) -> str:
    if query.asks != "value":
        return f"[{query.asks}]"
    values = (getattr(part, "value", None) for part in query.that.terms())
    kind = next((value.kind for value in values if value and value.word == ASKED), "")
    return f"[{'what' if kind in STATES else _KINDS.get(kind, kind)}]"


def _marked(that: Term, gap: str) -> Term:
    """A term with its gap written out."""
    if isinstance(that, q.Query):
        return that
    given = vars(that)
    new: dict[str, object] = {
        role: _marked(given[role], gap) for role in ("that", "deed") if given.get(role)
    }
    if (value := given.get("value")) and value.word == ASKED:
        new["value"] = p.Value(gap)
    for role in ("text", "guise"):
        if given.get(role) == ASKED:
            new[role] = gap
    marked = that.but(**new)
    if ASKED not in that.own_entities():
        return marked
    return marked.renamed(lambda name: gap if name == ASKED else name, deep=False)


def stated(query: q.Query) -> str:
    """A query as a statement, with any gap in brackets."""
    return (
        _PRINTER.clause(_marked(query.that, _gap(query)))
        .replace(" is in [where]", " is [where]")
        .replace(" are in [where]", " are [where]")
    )


def _embedded(query: q.Query) -> str:
    if isinstance(query.that, q.Which):
        return f"the answer: {_versions(query.that)}"
    if query.asks == "whether":
        return f"whether {stated(query)}"
    gap = _gap(query)
    word = _ASKING.get(gap.strip("[]"), gap.strip("[]"))
    return " ".join(f"{word} {stated(query).replace(gap, '')}".split())


@lru_cache(maxsize=5_000)
def asked_as(query: q.Query) -> str:
    """
    >>> asked_as(q.Query(p.Thinks(("Ann",), p.At("key", "in", ASKED)), "where"))
    'Ann thinks that the key is [where]?'
    """
    that, frames = query.that, ""
    while isinstance(that, q.Frame):
        match that:
            case q.InTurn(_, order):
                frames += f"{_ORDERS[order]}, "
            case q.Timed(_, relation, anchor):
                relation_said = (
                    "before or after" if query.asks == "when" and query.among else relation
                )
                frames += f"{relation_said} {_PRINTER.clause(anchor)}, "
            case q.Supposing(_, anchor, instead):
                frames += f"suppose {'instead ' * instead}that {_PRINTER.clause(anchor)}, "
        that = that.that
    said = stated(query.but(that=that))
    opening = "" if q.is_open(that) else "is it true that "
    if query.asks in ("why", "how many times") or (query.asks == "when" and not query.among):
        opening = f"[{query.asks}] "
    among = f" ({' / '.join(query.among)})" if query.among[1:] and query.asks != "when" else ""
    return capitalised(f"{frames}{opening}{said}?{among}")


def factual(query: q.Query) -> str:
    """What a query asks of its chain, as a plain question."""
    core, asks = query.core, query.asks
    if asks == "whether" and q.is_open(core):  # "Does Ann know where it is?"
        asks = next((t.query.asks for t in query.terms() if isinstance(t, q.Right)), "what")
    return _factual(core, asks)


@lru_cache(maxsize=5_000)
def _factual(core: p.Proposition, asks: q.Asks) -> str:
    match core, asks:
        case p.At(thing, "with", "?"), _:
            return f"Who has {the(thing)}?"
        case p.At(thing, _, "?"), "room":
            return f"Which room {be(thing)} {the(thing)} in?"
        case p.At(thing, _, "?"), _:
            return f"Where {be(thing)} {the(thing)}?"
        case p.At("?", "with", person), "what":
            return f"What does {the(person)} have?"
        case p.Labelled(thing, "?"), _:
            return f"What does the label on {the(thing)} say?"
        case p.Topic(thing), _:
            return f"Has there been talk of {the(thing)}?"
    inner = q.Query(core, asks)
    said = _embedded(inner) if q.is_open(core) else stated(inner)
    # The verb "to be" goes before its subject; any other needs "does", which is left out.
    if q.is_open(core):
        return (
            capitalised(re.sub(r"^((?:what|which|how) \w+|\w+) (.+) (is|are)$", r"\1 \3 \2", said))
            + "?"
        )
    if isinstance(core, p.At | p.Is) and (copular := re.fullmatch(r"(.+?) (is|are) (.+)", said)):
        return capitalised(f"{copular[2]} {copular[1]} {copular[3]}?")
    return f"Is it true that {said}?"
