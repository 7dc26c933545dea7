"""Turns a marked trigger and its roles into events."""

from collections.abc import Callable

from symtom import values, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED, Term
from symtom.lexicon import lemma
from symtom.phrasing.sentences import is_complete
from symtom.reading.clauses import as_events
from symtom.reading.forms import BECOMES, TURNS
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.triggers import Marked
from symtom.reading.slots import alteration, deed, label
from symtom.reading.templates import Fields, make
from symtom.words import table

_BEING = table("is are was were be been being s remains remained stays stayed")
_SEEMING = _BEING | table("appears appeared seems seemed looks looked")
_AWAY = _BEING | table("away absent gone abroad absence")
_TRYING = table("taste sniff smell try test check touch feel sip drink bite rattle")
_MOVING = table("move transfer shift relocate swap switch")
_HOLDING = table("contain contains contained containing holds held full filled inside")
_COVERTLY = table("covertly secretly unnoticed unseen unbeknownst stealthily surreptitiously")
_WHOLLY = table("all everything whole any none nothing anything entire every")
_BEFORE_NOW = table(
    "had d earlier before ago previous previously last yesterday already beforehand"
)


class _Wording:
    """The few things that are read off the words themselves."""

    def __init__(self, marks: Marks, item: Marked) -> None:
        self.marks, self.item = marks, item
        line = marks.lines[item.trigger]
        self.trigger = marks.word(item.trigger)
        self.sentence = [marks.word(at) for at, n in enumerate(marks.lines) if n == line]
        self.after = {marks.word(item.trigger + gap) for gap in range(1, 4)}
        self.nearby = {marks.word(at) for at in range(item.trigger - 3, item.trigger + 2)}

    def relation(self) -> str:
        goal = self.item.one("goal") or ""
        kind = self.item.kind_of("goal")
        if kind == "word":
            return "is not" if {"not", "t", "longer"} & set(self.before(goal)) else "is"
        before = self.before(words.key(goal)[0]) if goal else []
        for preposition, relation in (
            ("under", "under"),
            ("beneath", "under"),
            ("behind", "behind"),
        ):
            if preposition in before and kind != "place":
                return relation
        return {"surface": "on", "person": "with"}.get(kind, "in") if goal else ""

    def before(self, word: str, count: int = 2) -> list[str]:
        at = self.sentence.index(word) if word in self.sentence else 0
        return self.sentence[max(0, at - count) : at]


Conversion = Callable[[Fields, _Wording], Term]


def _simple(kind: type[Term], **fixed: str) -> Conversion:
    return lambda roles, _: make(kind, roles | fixed)


def _leaving(roles: Fields, wording: _Wording) -> Term:
    before = wording.marks.word(wording.item.trigger - 1)
    stative = before in _BEING - {"s"} and not wording.trigger.endswith("ed")
    if wording.trigger in _AWAY or stative:
        return e.Absent(roles["who"])
    return e.Leave(roles["who"], roles["source"] * (wording.item.kind_of("source") == "place"))


def _narration(roles: Fields, wording: _Wording) -> Term:
    new = not wording.item.roles["thing"] or not wording.item.roles["thing"][0].definite
    holds = roles["relation"] == "in" and (new or wording.trigger in _HOLDING)
    news = holds and wording.item.kind_of("goal") == "container" and roles["thing"]
    return make(p.Contains if news else p.At, roles)


def _putting(roles: Fields, wording: _Wording) -> Term:
    if lemma(wording.trigger) == "leave" and {"there", "where"} & wording.after:
        return e.Aside(roles["who"])
    return make(e.Move if lemma(wording.trigger) in _MOVING else e.Put, roles)


def _valued(roles: Fields, value: p.Value) -> p.Proposition:
    said = p.Is(roles["thing"], values.of_thing(roles["thing"], value))
    return p.Not(said) if roles["relation"] == "is not" else said


def _state(roles: Fields, wording: _Wording) -> Term:
    telling = roles["who"] and values.state_word(wording.trigger)  # "charged it to full"
    word = wording.trigger if telling else roles["goal"] or wording.trigger
    copula = not _BEING.isdisjoint(wording.before(word, 3)) and "by" not in wording.sentence
    described = wording.trigger in _SEEMING or copula
    if not (value := values.state_word(word)):
        return e.Aside() if described else make(e.Alter, roles | alteration(word))
    if described or roles["relation"] == "is not" or not roles["thing"]:
        return _valued(roles, value)
    verb = deed(word) if roles["who"] and values.is_sure(word) else None
    way = verb or (TURNS if roles["who"] else BECOMES)
    return make(e.Do, roles | way | {"value": values.of_thing(roles["thing"], value)})


def _content(roles: Fields, wording: _Wording) -> p.Proposition | None:
    """What is said or thought."""
    thing = roles["who"][0] if roles["thing"] == "I" and roles["who"] else roles["thing"]
    if wording.item.kind_of("thing") == "topic":
        return p.Topic(thing)
    if thing and roles["relation"].startswith("is"):
        value = values.state_word(roles["goal"])
        return _valued(roles | {"thing": thing}, value) if value else None
    named = {"where", "there", "here", "inside", *words.key(roles["goal"] or "-")} & {
        *wording.sentence
    }
    if wording.sentence.count('"') > 1 and not named and {"not", "t"} & {*wording.sentence}:
        return None  # The very words are given, and they only deny something.
    return p.At(thing, roles["relation"] or "in", roles["goal"] or ASKED) if thing else None


def _speech(private: bool) -> Conversion:
    def convert(roles: Fields, wording: _Wording) -> Term:
        who, others = roles["who"], roles["others"]
        if private and not others:
            who, others = who[:1], who[1:]  # They confer.
        that, lie = _content(roles, wording), wording.trigger in ("lies", "lied")
        return e.Tell(
            who, others, that, lie and bool(that), manner="private" if private and others else ""
        )

    return convert


def _thought(roles: Fields, wording: _Wording) -> Term:
    that = _content(roles, wording)
    return p.Thinks(roles["who"], that) if that and ASKED not in that.entities() else e.Aside()


def _cue(kind: type[e.Cue], manner: e.Manner = "") -> Conversion:
    def convert(roles: Fields, wording: _Wording) -> Term:
        if not roles["who"]:
            return e.Notice()
        if kind is e.Notice and not _COVERTLY.isdisjoint(wording.sentence):
            return kind(roles["who"], manner="secret")
        return kind(roles["who"], manner="all" if wording.after & _WHOLLY else manner)

    return convert


_CONVERSIONS: dict[str, Conversion] = {
    "at": _simple(e.Be),
    "enter": _simple(e.Enter),
    "return": _simple(e.Return),
    "go": lambda roles, wording: make(e.Go, roles) if roles["goal"] else _leaving(roles, wording),
    "leave": _leaving,
    "alone": _simple(e.Alone),
    "in": _narration,
    "put": _putting,
    "take": _simple(e.Take),
    "give": _simple(e.Give),
    "carry": lambda r, _: make(e.Carry, r) if r["who"] else make(e.Move, r | {"relation": "in"}),
    "find": lambda roles, _: make(e.Find, roles | {"relation": roles["relation"] or "in"}),
    "open": _simple(e.Unclose),
    "look": _simple(e.Look),
    "close": _simple(e.Close),
    "see": lambda r, wording: make(e.Try if lemma(wording.trigger) in _TRYING else e.See, r),
    "label": lambda roles, _: p.Labelled(roles["goal"], **label(roles["thing"])),
    "clear": lambda roles, _: p.Is(roles["thing"], values.STATES["transparent"]),
    "unopened": _simple(e.Unopened),
    "state": _state,
    "act": lambda roles, wording: make(e.Alter, roles | alteration(wording.trigger)),
    "tell": _speech(private=False),
    "whisper": _speech(private=True),
    "think": _thought,
    "spy": _simple(e.Watch, manner="secret"),
    "peeked": _cue(e.Notice, "secret"),
    "saw": _cue(e.Notice),
    "missed": _cue(e.Miss),
    "away": _simple(e.Distract),
    "wake": _simple(e.Wake),
    "spot": _simple(e.Spot),
}


def events_of(marks: Marks, item: Marked) -> list[e.Event]:
    """The events that a mark stands for: one a thing, or none if a needed role is empty."""
    wording = _Wording(marks, item)
    roles = {
        "who": item.names("who"),
        "relation": wording.relation(),
        "goal": item.one("goal") or "",
        "source": item.one("source") or "",
        "others": item.names("other"),
    }
    convert, events = _CONVERSIONS[item.kind], []
    for event in as_events(
        convert(roles | {"thing": t}, wording) for t in item.names("thing") or [""]
    ):
        if isinstance(event, e.Move | e.Take) and "secretly" in wording.nearby and event.who:
            event = event.but(manner="secret")
        if marks.flashbacks[item.trigger] > 0.5 and _BEFORE_NOW & set(wording.sentence):
            event = event.but(when="had")
        events.append(event)
    return [event for event in events if is_complete(event)]
