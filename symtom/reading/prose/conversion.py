"""Turns the marked triggers of a sentence into events."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from symtom import conditions, lexicon, values, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED, Term
from symtom.lexicon import lemma
from symtom.minds.edges import outcome
from symtom.phrasing.sentences import clause, is_complete
from symtom.reading.clauses import as_events, as_proposition
from symtom.reading.forms import BECOMES, CHANGES, TURNS
from symtom.reading.news import UNSAID
from symtom.reading.prose.encoder import Marks
from symtom.reading.prose.triggers import Marked, in_order
from symtom.reading.prose.valuing import feeling_of, is_a_display, value_of
from symtom.reading.slots import alteration, deed, label
from symtom.reading.templates import Fields, make
from symtom.words import table

_BEING = table("is are was were be been being s remains remained stays stayed")
_AWAY = _BEING | table("away absent gone abroad absence")
_MOVING = table("move transfer shift relocate swap switch")
_NEGATIONS = table("not t cannot never no nobody unable")
_HOLDING = table("contain contains contained containing holds held full filled inside")
#: For verbs that the grammar would take for something else, a deed that means the same.
_PLAINER = {"make": "create", "get": "obtain"}
_ADDING = table("with to onto into on in around along across through over")
_WRITTEN = table("written printed marked stamped stencilled says reads pasted stuck")
_MARKINGS = table("label labels picture sticker writing")
_WHOLLY = table("all everything whole any none nothing anything entire every")
#: To have heard none of it is to have missed the last thing, and not all that went before.
_NONE = table("any none nothing anything")
#: What passes between a watcher and the watched, when each knows of the other.
_SIGNALS = table("openly wave wink nod thumb thumbs-up salute tease shout greet")
_THROUGHOUT = re.compile(r"\b(?:all (?:this|that|the) (?:while|time)|the (?:whole|entire) time)\b")
_IN_VAIN = re.compile(
    r"\b(?:(?:finds?|found|finding) (?:it|the \w+(?: \w+)?)|(?:it|which) (?:is|was|'s)) "
    r"(?:\w+ly |quite )?(?:empty|bare)\b(?! (?:except|but|apart|save|of))"
)
_INTENDING = re.compile(
    r"\b(?:will|'?ll|shall|would|(?:going|about|plans?|intends?|promise[sd]) to) (?:\w+ly |just )?"
    r"(?:move|put|hide|transfer|place|shift|store)\b"
)
#: What comes between a verb of speech and what is said.
_HEARERS = table("him her them me us everyone that")
#: After a verb of speech, these open no content: "told her in the lift", "put him right".
_NO_CONTENT = (words.PREPOSITIONS - table("about of to as")) | table("""
    so it too and but right straight know everything all more later once anyway immediately
""")
_SINCERELY = table("honestly sincerely truthfully")
_CHATTING = table("talk chat speak discuss greet gossip argue joke laugh ask call phone ring")
_RELATIONS = {
    "under": "under", "beneath": "under", "underneath": "under", "behind": "behind", "on": "on",
    "onto": "on", "atop": "on", "top": "on",
}  # fmt: skip
#: How many words further from a verb than its nearest mention another of its holder may be.
_SAME_CLAUSE = 4
#: What not doing each of these amounts to.
_DENIALS = {"saw": "missed", "peeked": "missed", "trust": "doubt", "reached": "lost"}
_DENIALS |= {"like": "dislike"}


class _Clause:
    """A marked trigger with one of its things, and what is read off the words around it."""

    def __init__(self, marks: Marks, item: Marked, thing: str, others: Sequence[Marked]) -> None:
        self.marks, self.item, self._others = marks, item, others
        self.trigger = marks.word(item.trigger)
        self.sentence = list(map(marks.word, marks.sentence(item.trigger)))
        self.after = {marks.word(item.trigger + gap) for gap in range(1, 4)}
        self.who, self.thing, self.goal = item.names("who"), thing, item.one("goal")
        self.roles: Fields = {
            "who": self.who,
            "thing": thing,
            "relation": self._relation(),
            "goal": self.goal,
            "source": item.one("source"),
            "others": item.names("other"),
        }

    def _relation(self) -> str:
        kind, name = self.item.kind_of("goal"), words.key(self.goal or "-")
        if kind in ("place", "person"):
            return "with" if kind == "person" else "in"
        # "There" is where the story last named it.
        pointed = "there" in self.sentence and name[-1] not in self.sentence
        own = self._between_commas if kind == "container" else self.sentence
        text = list(map(self.marks.word, range(self.item.trigger))) if pointed else own
        found = [at for at, word in enumerate(text) if word in (name[0], name[-1])]
        if not pointed:  # A long sentence may name it again, in a clause about something else.
            here = self.item.trigger - self.marks.sentence(self.item.trigger).start
            near = min((abs(at - here) for at in found), default=0) + _SAME_CLAUSE
            found = [at for at in found if abs(at - here) <= near]
        for at in found[-1:] if pointed else found:
            before = [word for word in text[max(0, at - 3) : at] if word not in name]
            if _MARKINGS & set(before) or _WRITTEN & {*before, *text[at + 1 : at + 4]}:
                continue  # "The label on the box" places nothing.
            said = [word for word in before if word in words.PREPOSITIONS - {"of"} | {*_RELATIONS}]
            if said and said[-1] in _RELATIONS:
                return _RELATIONS[said[-1]]
        return "on" if kind == "surface" else "in"

    @property
    def _between_commas(self) -> list[str]:
        """What is written on a jar in one clause is not found on it in the next."""
        at = self.item.trigger - self.marks.sentence(self.item.trigger).start
        before = takewhile(",".__ne__, reversed(self.sentence[:at]))
        return [*reversed(list(before)), *takewhile(",".__ne__, self.sentence[at:])]

    @property
    def stated(self) -> list[p.Proposition]:
        """Where its thing is, or its values."""
        both = {self.item.kind_of("thing"), self.item.kind_of("goal")}
        if both == {"person"} and self.goal and "with" not in self.sentence:
            return [p.Is(self.thing, p.Value(self.goal, noun=True))]
        if self.item.kind_of("goal") not in ("word", "thing", "topic") or self._says_where:
            return [p.At(self.thing, self.roles["relation"], self.goal or ASKED)]
        return [p.Is(self.thing, value) for value in self.values]

    @property
    def _says_where(self) -> bool:
        name = words.key(self.goal)[0]
        at = self.sentence.index(name) if name in self.sentence else 0
        placing = {"in", "inside", *_RELATIONS} & {*self.sentence[max(0, at - 2) : at]}
        return self.item.kind_of("goal") == "thing" and bool(placing)

    @property
    def reworks(self) -> bool:
        """Whether its verb adds to its thing, or has some other object: "glued a bell to it"."""
        end = self.marks.sentence(self.item.trigger).stop
        rest = list(map(self.marks.word, range(self.item.trigger + 1, end)))
        if lemma(self.trigger) in conditions.REWORKING and not _ADDING.isdisjoint(rest):
            return bool(self.thing) and self.item.kind_of("thing") != "person"
        name = words.head(self.thing or "-")
        ahead = rest[: rest.index(name)] if name in rest else []
        return bool(words.PREPOSITIONS & {*ahead[1:]} - {"of"}) and ahead[0] in words.DETERMINERS

    @property
    def values(self) -> list[p.Value]:
        return [
            conditions.of_thing(self.thing, value_of(one, self.item.kind_of("thing") == "person"))
            for one in self.item.roles["goal"]
        ]

    @cached_property
    def content(self) -> list[p.Proposition]:
        """What is said, thought or wished: its own thing and value, and the triggers under it."""
        others = [other for other in self._others if other is not self.item]
        inner = _terms(self.marks, others, self.item.trigger)
        nested = [said for _, term in inner if (said := as_proposition(term)) and clause(said)]
        if self.item.kind_of("thing") == "topic" and not self.goal:
            return [p.Topic(self.thing), *nested]
        return [*self.stated * bool(self.thing and (self.goal or not nested)), *nested]

    @property
    def words(self) -> p.Open:
        """What is said, where no kind holds it: the quotation, or else the rest of the sentence."""
        span = self.marks.sentence(self.item.trigger)
        quotes = [at for at in span if self.marks.word(at) == '"']
        opening = range(self.item.trigger, min(self.item.trigger + 6, span.stop))
        listeners = {word for name in self.roles["others"] for word in words.key(name)} | _HEARERS
        start = max(at for at in opening if at == opening[0] or self.marks.word(at) in listeners)
        start, end = (quotes[0], quotes[-1]) if quotes[1:] else (start, span.stop)
        said = self.marks.text(start + 1, end).replace('"', "'").strip(" ,.")
        first, *rest = words.key(said or "so")
        relative = first in ("who", "which") and self.marks.word(start + 1) == ","
        aside = (relative or (first in _NO_CONTENT and "that" not in rest)) and not quotes
        return UNSAID if aside and lemma(self.trigger) not in _CHATTING else p.Open(said or "it")


Conversion = Callable[[_Clause], Iterable[Term]]


def _simple(kind: type[Term], **fixed: str) -> Conversion:
    return lambda said: [make(kind, said.roles | fixed)]


def _denying(convert: Conversion) -> Conversion:
    return lambda said: [p.Not(one) for one in convert(said) if isinstance(one, p.Proposition)]


def _leaving(said: _Clause) -> Iterator[Term]:
    before = said.marks.word(said.item.trigger - 1)
    if before in ("on", "at"):  # "Is on holiday."
        before = said.marks.word(said.item.trigger - 2)
    verb = lexicon.verb(said.trigger)
    stative = before in _BEING - {"s"} and not (verb and verb.participle == said.trigger)
    if (said.trigger in _AWAY or stative) and "earlier" not in said.item.flags:
        yield e.Absent(said.who)
    else:
        yield e.Leave(said.who, said.roles["source"] * (said.item.kind_of("source") == "place"))


def _narration(said: _Clause) -> Iterator[Term]:
    new = not said.item.roles["thing"] or not said.item.roles["thing"][0].definite
    holds = said.roles["relation"] == "in" and (new or said.trigger in _HOLDING)
    news = holds and said.item.kind_of("goal") == "container" and said.item.under is None
    yield make(p.Contains if news and said.thing else p.At, said.roles)


def _putting(said: _Clause) -> Iterator[Term]:
    known = all(thing.definite for thing in said.item.roles["thing"])
    if lemma(said.trigger) in conditions.REWORKING and said.item.kind_of("goal") == "thing":
        yield from _doing(said)
    elif lemma(said.trigger) != "leave" or not known or not {"there", "where"} & said.after:
        yield make(e.Move if lemma(said.trigger) in _MOVING else e.Put, said.roles)


def _carrying(said: _Clause) -> Iterator[Term]:
    yield make(e.Carry if said.who else e.Move, said.roles)


def _looking(kind: type[e.Look]) -> Conversion:
    def convert(said: _Clause) -> Iterator[Term]:
        yield make(kind, said.roles)
        end = said.marks.sentence(said.item.trigger).stop
        rest = " ".join(map(said.marks.word, range(said.item.trigger, end)))
        if said.item.under is None and said.thing and _IN_VAIN.search(rest):
            yield p.Is(said.thing, conditions.STATES["empty"])

    return convert


def _being(said: _Clause) -> Iterable[Term]:
    return said.stated if said.goal and said.thing else ()


def _clear(said: _Clause) -> Iterator[Term]:
    before = {said.marks.word(said.item.trigger - gap) for gap in range(1, 5)}
    if _NEGATIONS.isdisjoint(before) or "denied" in said.item.flags:
        yield p.Is(said.thing, conditions.STATES["transparent"])


def _seeming(said: _Clause) -> Iterator[Term]:
    look = values.known_value(said.goal.lower())
    if look and said.thing and (look.opposite or look.kind == "colour"):
        yield p.Shows((said.thing,), look)
    else:
        yield p.Seems(said.thing, said.goal)


def _becoming(said: _Clause) -> Iterator[Term]:
    if said.item.kind_of("goal") == "place":
        yield make(e.Move, said.roles)
        return
    given = said.values or list(filter(None, [conditions.state_word(said.trigger)]))
    verb = lexicon.verb(said.trigger)
    done = said.who and verb and said.marks.word(said.item.trigger - 1) not in _BEING
    if not given or (done and said.goal == said.trigger and not given[0].opposite):
        yield from _doing(said)
        return
    for value in given:
        if said.who and value in (p.OPEN, p.CLOSED):
            yield make(e.Unclose if value == p.OPEN else e.Close, said.roles)
            continue
        sure = next(filter(conditions.is_sure, (said.trigger, said.goal.lower())), "")
        named = deed(sure) if sure else None
        own = named and (named["result"] == value or value.kind == "colour")
        if named and own and (said.who or named["verb"] in conditions.UNDERGONE):
            way = named
        elif value.opposite or not value.kind:
            way = TURNS if said.who else BECOMES
        else:
            way = CHANGES
        yield make(e.Do, said.roles | way | {"value": value})


def _doing(said: _Clause) -> Iterator[Term]:
    verb = deed(_PLAINER.get(lemma(said.trigger), said.trigger))
    subject = said.marks.word(said.item.trigger - 1)
    who = said.who or (subject,) * (subject in words.FORCES and subject != said.thing)
    if said.reworks and said.item.under is None:
        yield make(e.Alter, said.roles | alteration(said.trigger))
    elif verb and said.thing and (who or verb["result"] or said.item.under is not None):
        yield make(e.Do, said.roles | verb | {"who": who, "value": verb["result"]})
    elif verb and said.who:
        unmarked = said.marks.word(said.item.trigger + 1) in ("a", "an", "the")
        yield from [make(e.Gesture, said.roles | verb)] * (not unmarked)
    else:
        yield make(e.Alter, said.roles | alteration(said.trigger))


def _speech(**fixed: object) -> Conversion:
    def convert(said: _Clause) -> Iterator[Term]:
        who, others = said.who, said.roles["others"]
        if fixed and not others:
            who, others = who[:1], who[1:]  # They confer.
        if others and not who:  # They hear it from nobody in particular.
            told = (that for that in said.content if ASKED not in that.entities())
            kind = p.Thinks if "lie" in said.item.flags else p.Knows
            yield from (kind(others, that) for that in told if not isinstance(that, p.Topic))
            return
        lie = "lie" in said.item.flags and _SINCERELY.isdisjoint(said.sentence)
        way: Fields = dict(fixed if others else {}, lie=lie)
        ahead = _INTENDING.search(" ".join(said.sentence))
        for that in said.content or [said.words]:
            end = outcome(that.deed) if isinstance(that, e.Did) else that
            placed = isinstance(end, p.At) and end.relation != "with" and end.goal != ASKED
            plan = bool(ahead and placed and said.item.under is None)
            yield e.Tell(who, others, end if plan else that, **way, plan=plan)

    return convert


def _asking(said: _Clause) -> Iterator[Term]:
    questions = [that for that in said.content if not isinstance(that, p.Topic)]
    yield from (e.Ask(said.who, said.roles["others"], that=that) for that in questions)


def _thought(kind: type[p.Thinks]) -> Conversion:
    def convert(said: _Clause) -> Iterator[Term]:
        for that in said.content:
            unsaid = ASKED in that.entities() or isinstance(that, p.Topic)
            if not unsaid or (kind is p.Knows and "denied" in said.item.flags):
                yield kind(said.who, that)

    return convert


def _stance(stance: p.Stance) -> Conversion:
    def convert(said: _Clause) -> Iterator[Term]:
        if said.thing:
            yield p.Wants(said.who, stance, said.thing)
        elif stance in ("wants", "avoids"):
            yield from (p.Wants(said.who, stance, that=that) for that in said.content)

    return convert


def _feeling(kind: type[p.Feels]) -> Conversion:
    def convert(said: _Clause) -> Iterator[Term]:
        for one in said.item.roles["goal"][:1]:
            yield (p.Shows if is_a_display(one) else kind)(said.who, feeling_of(one))

    return convert


def _cue(kind: type[e.Cue], manner: e.Manner = "") -> Conversion:
    def convert(said: _Clause) -> Iterator[Term]:
        if said.who or kind is e.Miss:
            signs = _WHOLLY if kind is e.Notice else _WHOLLY - _NONE
            sweeping = said.after & signs and "that" not in said.after
            wholly = said.who and (sweeping or _THROUGHOUT.search(" ".join(said.sentence)))
            yield from [kind(said.who, manner="all")] * bool(wholly)
            signals = kind is e.Notice and not _SIGNALS.isdisjoint(map(lemma, said.sentence))
            how: e.Manner = manner or ("open" if signals and not wholly else "")
            yield from [kind(said.who, manner=how)] * bool(manner or not wholly)

    return convert


_CONVERSIONS: dict[str, Conversion] = {
    "at": _simple(e.Be),
    "enter": _simple(e.Enter),
    "return": _simple(e.Return),
    "go": lambda said: [make(e.Go, said.roles)] if said.goal else _leaving(said),
    "leave": _leaving,
    "alone": _simple(e.Alone),
    "in": _narration,
    "put": _putting,
    "take": _simple(e.Take),
    "give": _simple(e.Give),
    "carry": _carrying,
    "swap": _simple(e.Swap),
    "find": _simple(e.Find),
    "seek": _simple(e.Seek),
    "open": _looking(e.Unclose),
    "look": _looking(e.Look),
    "close": _simple(e.Close),
    "see": _simple(e.See),
    "try": _simple(e.Try),
    "label": lambda said: [p.Labelled(said.goal, **label(said.thing))],
    "clear": _clear,
    "unopened": _simple(e.Unopened),
    "is": _being,
    "state": _becoming,
    "act": _doing,
    "seems": _seeming,
    "disguised": lambda said: [p.Disguised(person, said.goal) for person in said.who],
    "disguise": lambda said: [e.Disguise(said.who, said.goal)] * bool(said.goal),
    "unmask": _simple(e.Disguise),
    "tell": _speech(),
    "whisper": _speech(manner="private"),
    "write": _speech(manner="private", message=True),
    "lost": _denying(_simple(p.Reaches)),
    "reached": _simple(p.Reaches),
    "ask": _asking,
    "trust": _simple(p.Trusts),
    "doubt": _denying(_simple(p.Trusts)),
    "think": _thought(p.Thinks),
    "know": _thought(p.Knows),
    "want": _stance("wants"),
    "avoid": _stance("avoids"),
    "like": _stance("likes"),
    "dislike": _stance("dislikes"),
    "feel": _feeling(p.Feels),
    "show": _feeling(p.Shows),
    "spy": _simple(e.Watch, manner="secret"),
    "peeked": _cue(e.Notice, "secret"),
    "saw": _cue(e.Notice),
    "missed": _cue(e.Miss),
    "away": _simple(e.Distract),
    "wake": _simple(e.Wake),
    "spot": _simple(e.Spot),
    "illiterate": _simple(p.Cannot, sense="read"),
    "deaf": _simple(p.Cannot, sense="hear"),
    "blind": _simple(p.Cannot, sense="see"),
}


def _denied(term: Term, told: bool) -> Term | None:
    """What the narrator says is not done is no event."""
    if isinstance(term, e.Be) and told:
        return e.Absent(term.who)
    said = term if isinstance(term, p.Proposition) else None if told else as_proposition(term)
    return said.that if isinstance(said, p.Not) else said and p.Not(said)


def _terms(
    marks: Marks, found: Sequence[Marked], under: int | None
) -> Iterator[tuple[Marked, Term]]:
    """What the triggers directly `under` another, or under none, stand for: a term a thing."""
    for item in in_order(marks, [item for item in found if item.under == under]):
        denied = "denied" in item.flags
        kind = _DENIALS.get(item.kind, item.kind) if denied else item.kind
        for thing in item.names("thing") or [""]:
            for term in _CONVERSIONS[kind](_Clause(marks, item, thing, found)):
                meant = _denied(term, under is None) if denied and kind == item.kind else term
                if meant:
                    yield item, meant


def events_of(marks: Marks, found: Sequence[Marked]) -> tuple[e.Event, ...]:
    """A sentence's events. A mark that lacks a role that it needs gives none."""
    events: dict[e.Event, None] = {}
    # A box is "labelled tea" before it is opened, wherever the sentence says so.
    told = list(_terms(marks, found, None))
    looks = [at for at, (_, term) in enumerate(told) if isinstance(term, e.Look)]
    for at, (_, term) in enumerate(told):
        if isinstance(term, p.Labelled) and looks and looks[0] == at - 1:
            told[at - 1], told[at] = told[at], told[at - 1]
    for item, term in told:
        [event] = as_events([term])
        secret = event.but(manner="secret")
        if "secret" in item.flags and not event.manner and clause(secret) != clause(event):
            event = secret
        last = next(reversed(events), None)
        if "earlier" in item.flags:
            event = event.but(when="had")
        elif last and last.when and event.who == last.who and not isinstance(event, e.Cue):
            event = event.but(when="then")  # "... had put it away and left" shares one "had".
        if is_complete(event):
            events[event] = None
    return _as_one_scene(list(events))


def _as_one_scene(events: list[e.Event]) -> tuple[e.Event, ...]:
    """Whoever is said to be there as a deed is done was there for it, and a thing that was put
    somewhere earlier was picked up earlier too."""
    for at in range(1, len(events)):
        before, event = events[at - 1 : at + 1]
        if type(event) is e.Be and not event.goal and isinstance(before, e.Handling):
            events[at] = e.Notice(event.who, when=event.when) if event.who != before.who else event
        elif isinstance(event, e.Move) and event.when and before == e.Take(event.who, event.thing):
            events[at - 1 : at + 1] = before.but(when=event.when), event.but(when="then")
    return tuple(events)
