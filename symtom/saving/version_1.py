"""Trace version 1 had one flat record for every kind of event."""

from typing import Any

from symtom import conditions
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED, Term
from symtom.reading.clauses import as_events
from symtom.reading.forms import BECOMES, TURNS
from symtom.reading.slots import alteration, deed, label, triple
from symtom.reading.templates import Fields, make
from symtom.saving.terms import dump

_SAME: dict[str, type[Term]] = {
    "at": e.Be, "enter": e.Enter, "return": e.Return, "go": e.Go, "leave": e.Leave,
    "absent": e.Absent, "alone": e.Alone, "move": e.Move, "take": e.Take, "give": e.Give,
    "carry": e.Carry, "swap": e.Swap, "find": e.Find, "open": e.Unclose, "look": e.Look,
    "close": e.Close, "see": e.See, "test": e.Try, "unopened": e.Unopened, "deceive": e.Deceive,
    "call": e.Call, "watch": e.Watch, "unwatch": e.Unwatch, "witness": e.Notice, "miss": e.Miss,
    "distract": e.Distract, "wake": e.Wake, "spot": e.Spot, "aside": e.Aside, "contain": p.Contains,
}  # fmt: skip
_STATE_VERBS = {"locked": "lock", "unlocked": "unlock", "broken": "break", "clean": "clean"}


def _value(old: Fields) -> p.Value:
    return conditions.of_thing(
        old["thing"], conditions.state_word(old["goal"]) or p.Value(old["goal"])
    )


def _content(old: Fields) -> p.Proposition:
    thing, relation = old["thing"], old["relation"]
    if relation == "about":
        return p.Topic(thing)
    said: p.Proposition = p.At(thing, relation.removeprefix("not ") or "in", old["goal"] or ASKED)
    if relation.startswith("is"):
        said = p.Is(thing, _value(old))
    return p.Not(said) if relation in ("not in", "is not") else said


def _term(old: Fields) -> Term:
    match old["kind"]:
        case "place" | "state":
            return _content(old) if old["goal"] else p.At(old["thing"], "in", "")
        case "think":
            return p.Thinks(old["who"], _content(old)) if old["thing"] else e.Aside(old["who"])
        case "tell":
            return make(e.Tell, old | {"that": _content(old) if old["thing"] else None})
        case "label":
            return make(e.Label if old["who"] else p.Labelled, old | label(old["goal"]))
        case "change":
            verb = deed(_STATE_VERBS[old["goal"]]) if old["goal"] in _STATE_VERBS else None
            way = (verb or TURNS) if old["who"] else BECOMES
            return make(e.Do, old | way | {"value": _value(old)})
        case "act":
            return make(e.Alter, old | alteration(old["goal"] or "changed"))
        case "link" | "unlink":
            that = triple(old["thing"], old["relation"], old["goal"])
            return (e.Link if old["kind"] == "link" else e.Unlink)(old["who"], that=that)
    return make(_SAME[old["kind"]], old | {"relation": old["relation"] or "in"})


def _event(record: Fields) -> dict[str, Any]:
    texts = {name: record.get(name) or "" for name in ("thing", "relation", "goal", "source")}
    people = {name: tuple(record.get(name, ())) for name in ("who", "others")}
    [event] = as_events([_term(record | texts | people)])
    return dump(event.but(when=record.get("when", "")))


def migrated(record: dict[str, Any]) -> dict[str, Any]:
    sentences = [
        sentence | {"id": number, "events": list(map(_event, sentence.get("events", ())))}
        for number, sentence in enumerate(record["sentences"], 1)
    ]
    return record | {"sentences": sentences}
