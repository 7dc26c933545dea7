"""Events and propositions as plain sentences. Each sentence parses back to its event."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from symtom import conditions, values
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED, EACH, Term
from symtom.lexicon import with_s
from symtom.phrasing import be, capitalised, listing, quoted, the
from symtom.words import is_plural, names_a_person

#: Opens the plain form of an open statement.
KEPT = "Kept as told"
_LEAD_INS = {
    "earlier": "Earlier, ",
    "had": "Earlier, ",
    "then": "Then ",
    "before leaving": "Before leaving, ",
}

Table = Mapping[type[Term], tuple[str, ...]]

#: The clause for each type of term; the first one whose slots can all be filled is used.
#: A slash gives the singular and the plural of a verb. The slots in `_MANNERS` may be empty.
CLAUSES: Table = {
    e.Be: ("{who} is/are in {goal}", "{who} is/are there"),
    e.Enter: ("{who} enters/enter {goal}", "{who} enters/enter"),
    e.Return: ("{who} returns/return to {goal}", "{who} returns/return"),
    e.Go: ("{who} goes/go to {goal}",),
    e.Leave: ("{who} {secretly}leaves/leave {source}", "{who} {secretly}leaves/leave"),
    e.Absent: ("{who} is/are away",),
    e.Alone: ("{who} is/are alone",),
    e.Move: (
        "{who} {secretly}moves/move {thing} from {source} {to} {goal}",
        "{who} {secretly}moves/move {thing} {to} {goal}",
        "{thing} is/are {secretly}moved from {source} {to} {goal}",
        "{thing} is/are {secretly}moved {to} {goal}",
    ),
    e.Put: (
        "{who} {secretly}puts/put {thing} {relation} {goal} from {source}",
        "{who} {secretly}puts/put {thing} {relation} {goal}",
        "{thing} is/are {secretly}put from {source} {relation} {goal}",
        "{thing} is/are {secretly}put {relation} {goal}",
    ),
    e.Take: (
        "{who} {secretly}takes/take {thing} from {source}",
        "{who} {secretly}takes/take {thing}",
    ),
    e.Give: ("{who} {secretly}gives/give {thing} to {others}",),
    e.Carry: (
        "{who} {secretly}carries/carry {thing} to {goal}",
        "{who} {secretly}carries/carry {thing} away",
    ),
    e.Swap: ("{who} {secretly}swaps/swap {thing} with {goal}",),
    e.Find: (
        "{who} {secretly}finds/find {thing} {relation} {goal}",
        "{who} {secretly}finds/find {thing}",
    ),
    e.Unclose: ("{who} {secretly}opens/open {thing}", "{thing} is/are opened"),
    e.Look: ("{who} {secretly}looks/look inside {thing}",),
    e.Close: ("{who} {secretly}closes/close {thing}", "someone closes {thing}"),
    e.See: ("{who} {secretly}looks/look at {thing}", "{who} reads/read the label"),
    e.Try: ("{who} {secretly}tests/test {thing}",),
    e.Seek: ("{who} heads/head for {goal} to get {thing}", "{who} heads/head for {goal}"),
    e.Label: ("{who} {secretly}labels/label {thing} {text}",),
    e.Unopened: ("{who} has/have never opened {thing}",),
    e.Disguise: (
        "{who} {secretly}dresses/dress up as {guise}",
        "{who} {secretly}takes/take off the disguise",
    ),
    e.Do: (
        "{who} {secretly}{verbs}/{verb} {thing}{result}{detail}",
        "{thing} {secretly}{undergoes}/{undergo}{result}",
        "someone {secretly}{verbs} {thing}{result}{detail}",
    ),
    e.Gesture: ("{who} {secretly}{verbs}/{verb}{detail}",),
    e.Alter: (
        "{who} {secretly}changes/change {thing} ({word})",
        "{who} {secretly}changes/change {thing}",
        "{thing} changes/change ({word})",
        "{thing} changes/change",
    ),
    e.Tell: (
        "{writer} {falsely}writes/write to {others} {content}",
        "{writer} replies/reply to {others}",
        "{who} {privately}{falsely}tells/tell {others} {content}",
        "{who} {privately}{falsely}tells/tell everyone {content}",
        "{who} {privately}talks/talk to {others}",
        "{who} talks/talk",
    ),
    e.Ask: ("{who} asks/ask {others} {question}", "{who} asks/ask {question}"),
    e.Deceive: ("{who} lies/lie to {others}", "{who} lies/lie"),
    e.Call: ("{who} phones/phone {others}",),
    e.Watch: ("{who} {secretly}watches/watch {others}", "{who} {secretly}watches/watch"),
    e.Unwatch: ("{who} stops/stop watching",),
    e.Notice: ("{who} {secretly}sees/see {this}",),
    e.Miss: (
        "{who} does/do not notice {others}",
        "{who} does/do not see {this}",
        "nobody sees this",
    ),
    e.Distract: ("{who} is/are distracted",),
    e.Wake: ("{who} pays/pay attention again",),
    e.Spot: ("{who} spots/spot {others}",),
    e.Link: ("{who} learns/learn {triple}", "nobody learns {triple}"),
    e.Unlink: ("{who} unlearns/unlearn {triple}", "nobody unlearns {triple}"),
    e.Aside: ("{who} does/do nothing", "nothing happens"),
    e.Narrate: ("{unperceived}{that}",),
    e.Did: ("{deed}",),
    p.At: ("{bearer} has {thing}", "{thing} is/are {relation} {goal}"),
    p.Contains: ("{goal} contains {contents}",),
    p.Is: ("{thing} is/are {value}",),
    p.Labelled: ("the label on {thing} says {text}", "the label says {text}"),
    p.Seems: ("{thing} looks/look like {guise}",),
    p.Disguised: ("{thing} is/are disguised as {guise}",),
    p.Triple: ("{thing} {relation} {goal}",),
    p.Thinks: ("{who} thinks/think {content}",),
    p.Knows: ("{who} knows/know {content}",),
    p.Wants: ("{who} {stances}/{stance} {thing}", "{who} {hopes}/{hope} that {that}"),
    p.Feels: ("{who} feels/feel {value}",),
    p.Shows: ("{who} looks/look {value}",),
    p.Cannot: ("{who} cannot {sense} {thing}", "{who} cannot {sense}"),
    p.Trusts: ("{who} believes/believe {others}",),
    p.Reaches: ("the message reaches {whom}", "the message arrives"),
    p.Unreliable: ("messages can go astray",),
    p.Topic: ("there has been talk of {thing}",),
    p.Open: ("{words}",),
}
#: Denials that are more than a "not" with the verb.
_DENIED: Table = {
    p.At: ("{thing} is/are not {relation} {goal}",),
    p.Cannot: ("{who} can {sense} {thing}", "{who} can {sense}"),
    p.Reaches: ("the message does not reach {whom}", "the message does not arrive"),
    p.Contains: ("{goal} does not contain {contents}",),
}
_MANNERS = ("secretly", "privately", "falsely", "result", "detail", "unperceived")
_STANCES = {"wants": "want", "avoids": "want to avoid", "likes": "like", "dislikes": "dislike"}
#: Each slot for a verb in the singular, with the one for its base form.
_SINGULAR = {"verbs": "verb", "undergoes": "undergo", "stances": "stance", "hopes": "hope"}
_ASKING = {"day": "when", "time": "what time", "amount": "how much", "colour": "what colour"}
_SLOT = re.compile(r"\{(\w+)\}")
_VERB = re.compile(r"((?:\{\w+ly\})*)([\w{}]+)/([\w]+|\{\w+\})")


@cache
def _slots_of(template: str) -> tuple[str, ...]:
    return tuple(_SLOT.findall(template))


def _people(names: tuple[str, ...], as_object: bool = False) -> str:
    if names[:1] == (EACH,):
        return f"everyone except {_people(names[1:])}" if names[1:] else "everyone"
    return (
        listing("me" if as_object and name == "I" else the(name) for name in names) if names else ""
    )


def _result(deed: e.Do) -> str:
    """The value that a deed leaves, where its verb does not say."""
    if not deed.value or deed.value == conditions.RESULTS.get(deed.verb):
        return ""
    said = values.spoken(deed.value)
    return f" to {re.sub('^(?:on|at) ', '', said)}" if deed.replaces else f" {said}"


def _question(that: p.Proposition, clause: Callable[[Term], str]) -> str:
    """ "where the key is", "who broke the vase"."""
    if isinstance(that, p.At) and that.goal == ASKED:
        return f"where {the(that.thing)} {be(that.thing)}"
    if isinstance(that, p.Is) and that.value.word == ASKED:
        return f"{_ASKING.get(that.value.kind, 'what')} {the(that.thing)} {be(that.thing)}"
    if ASKED in that.entities():
        return clause(that.renamed(lambda name: "[who]" if name == ASKED else name)).replace(
            "[who]", "who"
        )
    return ""


class Printer:
    """Puts terms into words, by a table of clauses."""

    def __init__(self, table: Table) -> None:
        self._table = table
        #: The questions about a story have their inner clauses in common.
        self._inner = lru_cache(maxsize=5_000)(self.clause)

    def clause(self, said: Term) -> str:
        """Empty if the term lacks a part that its type needs."""
        denied = isinstance(said, p.Not)
        while isinstance(said, p.Not | e.Did):
            said = said.that if isinstance(said, p.Not) else said.deed
        special = _DENIED.get(type(said)) if denied else None
        if denied and isinstance(said, p.Wants) and said.thing and said.stance == "wants":
            special = ("{who} no longer wants/want {thing}",)  # "Does not want" is to avoid.
        for template in special or self._table.get(type(said), ()):
            slots = {}
            for name in _slots_of(template):
                slots[name] = self.slot(name, said)
                if not slots[name] and name not in _MANNERS:
                    break
            else:
                return _agreeing(template, said, denied and not special).format_map(slots)
        return ""

    def slot(self, name: str, said: Term) -> str:
        given = vars(said).get
        thing, goal, that = given("thing", ""), given("goal", ""), given("that")
        match name:
            case "who" | "others":
                return _people(given(name, ()), name == "others")
            case "whom":
                return _people(given("who", ()), as_object=True)
            case "writer":
                return _people(given("who", ())) if given("message") else ""
            case "thing" | "goal" | "source" | "guise":
                return the(given(name, "")) if given(name, "").strip() else ""
            case "contents":
                return str(thing) if is_plural(thing) else the(thing)
            case "bearer":
                return the(goal) if given("relation") == "with" and names_a_person(goal) else ""
            case "to":
                return str({"in": "to", "on": "onto"}.get(given("relation", ""), given("relation")))
            case "text" | "words":
                return quoted(given(name, "")) if given(name) else ""
            case "word":
                return quoted(given("past", "")) if given("past") not in ("changed", "") else ""
            case "value":
                return values.spoken(given(name, p.Value("")))
            case "that" | "deed":
                return self._inner(inner) if (inner := given(name)) else ""
            case "content" if isinstance(that, p.Topic):
                return that.thing and f"about {the(that.thing)}"
            case "content" if given("plan") and isinstance(that, p.At):
                return f"that {the(that.thing)} will be put {that.relation} {the(that.goal)}"
            case "content" | "question" if that:
                opening = "that" if name == "content" else "whether"
                inner = self._inner(that)
                return inner and (self.question(that) or f"{opening} {inner}")
            case "triple" if that:
                subject, *rest = vars(that).values()
                parts = ("is", rest[0].word) if isinstance(that, p.Is) else rest
                return " ".join(map(quoted, (subject, *parts)))
            case "this":
                return "all of this" if given("manner") == "all" else "this"
            case "secretly":
                return {"secret": "secretly ", "open": "openly "}.get(given("manner", ""), "")
            case "privately":
                return "privately " * (given("manner") == "private")
            case "falsely":
                return "falsely " if given("lie") else ""
            case "unperceived":
                return "in fact, " * (given("manner") == "secret")
            case "detail":
                return f" {given(name)}" if given(name) else ""
            case "result" if isinstance(said, e.Do):
                return _result(said)
        return _verb_slot(name, said) or str(given(name) or "")

    def question(self, that: p.Proposition) -> str:
        return _question(that, self.clause)


def _verb(base: str, said: Term) -> str:
    if isinstance(said, e.Do | e.Gesture) and base in ("verb", "undergo"):
        by_itself = said.verb in ("become", "change") or said.verb in conditions.UNDERGONE
        return said.verb if base == "verb" or by_itself else ""
    if isinstance(said, p.Wants) and base == "stance":
        return _STANCES[said.stance]
    if isinstance(said, p.Wants) and base == "hope":
        return "fear" if said.stance == "avoids" else "hope"
    return ""


def _verb_slot(name: str, said: Term) -> str:
    if name not in _SINGULAR:
        return _verb(name, said)
    first, space, rest = _verb(_SINGULAR[name], said).partition(" ")
    return first and with_s(first) + space + rest


def _agreeing(template: str, said: Term, denied: bool) -> str:
    """The template with its verb in the right number, and with any "not"."""
    named = template.startswith(("{who}", "{writer}", "{doer}"))
    who = getattr(said, "who", ()) if named else ()
    subject = next(iter(who), getattr(said, "thing", "") or "it")
    plural = (len(who) > 1 and subject != EACH) or be(subject) == "are" or subject == "I"
    return _in_number(template, plural, subject == "I", denied)


@cache
def _in_number(template: str, plural: bool, first_person: bool, denied: bool) -> str:
    def choose(verb: re.Match[str]) -> str:
        manner, one, many = verb.groups()
        if one == "is":
            return manner + ("am" if first_person else many if plural else one) + " not" * denied
        return (
            f"{'do' if plural else 'does'} not {manner}{many}"
            if denied
            else manner + (many if plural else one)
        )

    agreed, verbs = _VERB.subn(choose, template, count=1)
    return f"it is not so that {agreed}" if denied and not verbs else agreed


_PRINTER = Printer(CLAUSES)
clause = _PRINTER.clause


def is_complete(event: e.Event) -> bool:
    """Whether an event has the parts that its kind needs, and so has a sentence."""
    return all(map(str.strip, event.entities())) and bool(plain(event))


def _turn(event: e.Tell, words: str) -> str:
    to = f" to {_people(event.others)}" if event.others else ""
    cue = ("privately" if to else "aside") * bool(event.manner) + to
    if event.message:
        relay = f", forwarded by {_people(event.relay[:1])}" if event.relay else ""
        onward = f" to {_people(event.relay[1:])}" if event.relay[1:] else ""
        cue = f"mail{to}{relay}{onward}" + f", bcc {_people(event.blind)}" * bool(event.blind)
    speaker = capitalised(_people(event.who))
    return speaker and f"{speaker}{f' ({cue.strip()})' * bool(cue)}: {words}"


@lru_cache(maxsize=10_000)
def plain(event: e.Event) -> str:
    """The plain sentence for an event.

    >>> plain(e.Move(("Bob",), "key", "in", "box"))
    'Bob moves the key to the box.'
    """
    if isinstance(event, e.Turn) and event.words:
        return _turn(event, event.words)
    if isinstance(event, e.Turn) and event.that and not (event.lie or event.plan):
        return _turn(event, capitalised(clause(event.that)) + ".")
    if isinstance(event, e.Turn):
        event = e.Tell(**{role: vars(event)[role] for role in e.Tell.roles})
    if isinstance(event, e.Tell) and event.that and (event.blind or event.relay):
        return _turn(event, capitalised(clause(event.that)) + ".")
    if isinstance(event, e.Narrate) and isinstance(event.that, p.Open):
        return f"{KEPT}: {quoted(event.that.words)}."
    said = clause(event)
    return said and capitalised(_LEAD_INS.get(event.when, "") + said + ".")
