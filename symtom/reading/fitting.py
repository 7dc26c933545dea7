"""Checks each event against the kinds of its entities, and makes of it what they allow."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from symtom import values, words
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.sentences import EntityKind, Sentence
from symtom.language.terms import ASKED, Term
from symtom.phrasing.sentences import clause, is_complete
from symtom.quantities import Quantity, quantity
from symtom.reading.news import News
from symtom.reading.rivals import rivals
from symtom.reading.slots import alteration
from symtom.words import head, key

T = TypeVar("T", bound=Term)
Cast = Mapping[str, EntityKind]

#: What else a question may be after, where a thing has no value of the kind that it names.
_NEAREST = {"amount": ("measure", "weight"), "weight": ("measure",), "age": ("number",)}
_NEAREST |= {"when": ("number",), "time": ("number",)}
#: The looks that are belied by saying what a thing is: it looks real, but is rubber.
_PRIZED = ("real", "gold", "silver")
_LIDS = words.table("lid flap flaps cap cork stopper zip zipper clasp")
_CLOCK_LIKE = re.compile(r"[012]?\d\.[0-5]\d")


class Meanings:
    """What the story as a whole makes of a value, a guise or a want. Questions go by it too."""

    def __init__(self, cast: Cast, sentences: Sequence[Sentence]) -> None:
        self.cast = cast
        self._rivals = rivals(event for sentence in sentences for event in sentence.events)
        #: By guise, the proposition that says who or what is behind it.
        self.guises: dict[str, p.Seems] = {}
        #: For each thing with a deceptive look, the kind of value that says what it really is.
        self._looks: dict[str, str] = {}
        self._kinds: dict[str, set[str]] = defaultdict(set)
        #: By thing, kind and number, each way in which the story first writes a quantity.
        self._written: dict[tuple[str, str, float], dict[Quantity, p.Value]] = defaultdict(dict)
        #: By thing, each value that it is ever given, as first spelled.
        self._given: dict[str, dict[str, p.Value]] = defaultdict(dict)
        for part in (part for s in sentences for event in s.events for part in event.terms()):
            value = part.value if isinstance(part, p.Is | e.Do) else None
            if value and value.word != ASKED:
                self._given[vars(part)["thing"]].setdefault(value.word.casefold(), value)
            if value and (size := quantity(value)):
                written = self._written[vars(part)["thing"], value.kind, size.number]
                if not any(map(size.fits, written)):
                    written[size] = value
            if isinstance(part, p.Seems):
                self.guises[part.guise] = part
                if not isinstance(part, p.Disguised):
                    self._looks[part.thing] = part.guise.casefold()
            elif isinstance(part, e.Disguise) and part.guise and part.who:
                self.guises[part.guise] = p.Disguised(part.who[0], part.guise)
            elif isinstance(part, p.Shows) and part.value.word in _PRIZED:
                self._looks |= dict.fromkeys(part.who, part.value.kind)
            elif isinstance(part, p.Is) and not self._kinds[part.thing] & {"time", "name", "age"}:
                unsure = part.value.kind == "amount" and _CLOCK_LIKE.fullmatch(part.value.word)
                self._kinds[part.thing] |= set() if unsure else {part.value.kind}
            elif isinstance(part, e.Do) and value and value.kind == "time":
                self._kinds[part.thing].add(value.kind)
            elif isinstance(part, e.Do) and value and value.opposite and not part.replaces:
                self._kinds[part.thing].add(value.kind)  # What can die or break is no password.
        for thing in (*self._looks, *(seems.thing for seems in self.guises.values())):
            self._kinds[thing].discard("name")

    def meant(self, said: T) -> T:
        """A term with those inside it, as the story means them."""
        thought = (
            said.that if isinstance(said, p.Thinks) and not isinstance(said, p.Knows) else None
        )
        if isinstance(thought, p.Is) and thought.value.word in self.guises:
            return said  # To think that Ann is the pedlar is to be taken in.
        said = said.mapped(self.proposition)
        return said.but(**settled) if (settled := self._settled(said)) else said

    def _settled(self, said: Term) -> dict[str, object]:
        match said:
            case p.Is(thing, value) if thing in self._looks and _says_what(value):
                # What looks like a shoe is cake, and so is no shoe.
                kind = self._looks[thing] if self.given(thing, value.word) else ""
                noun = value.noun or value.kind == "name"
                return {"value": value.but(kind=kind, noun=noun and value.word != ASKED)}
            case p.Is(thing, value) | e.Do(thing=thing, value=p.Value() as value) if (
                rival := self._rivals.get((thing, value.word.casefold()))
            ) and thing not in (*self._looks, *(x.thing for x in self.guises.values())):
                return {"value": rival}
            case p.Is(thing, value) if value.word == ASKED:
                asked = value.but(kind=self._kind_asked(thing, value.kind))
                return {"value": values.among(asked, self._kinds[thing])}
            case p.Is(thing, value) | e.Do(thing=thing, value=p.Value() as value, replaces=True):
                return {"value": self._as_written(thing, values.among(value, self._kinds[thing]))}
            case p.Wants(that=p.Proposition() as that):
                return {"label": f"that {clause(that)}"}
            case p.At(relation="in") | e.Move(relation="in") | e.Find(relation="in"):
                on = self.cast.get(said.goal) == "surface" and head(said.goal) in words.SURFACES
                return {"relation": "on"} if on else {}
        return {}

    def given(self, thing: str, word: str) -> p.Value | None:
        """The value that the story gives a thing in this word."""
        return self._given[thing].get(word.casefold())

    def _kind_asked(self, thing: str, kind: str) -> str:
        """ "How much" may ask for a dose, and "how old" for a bare number."""
        had = [values.among(value, self._kinds[thing]) for value in self._given[thing].values()]
        kinds = {value.kind for value in had}
        if kind in kinds or (kind == "when" and kinds & {"day", "time"}):
            return kind
        near = _NEAREST.get(kind, ())
        fitting = (v for v in had if ("number" if values.is_number(v) else v.kind) in near)
        return next((value.kind for value in fitting), kind)

    def _as_written(self, thing: str, value: p.Value) -> p.Value:
        """ "4pm" and "16:00" are the "4 pm" that the story began with."""
        if not (size := quantity(value)):
            first = self.given(thing, value.word)
            proper = value.noun and value.word[0].isupper() and value.word not in self.cast
            if proper and "name" in self._kinds[thing]:
                return p.Value(value.word, "name")
            named = first and first.kind == "name" and value.kind in ("name", "")
            return first if first and named else value
        written = self._written.get((thing, value.kind, size.number), {})
        return next((first for other, first in written.items() if size.fits(other)), value)

    def proposition(self, said: T) -> T | p.Proposition:
        if isinstance(said, p.Contains) and self.cast.get(said.goal) == "surface":
            return self.meant(p.At(said.thing, said.relation, said.goal))
        return (
            self._identity(said) if isinstance(said, p.Is) and said.value.noun else self.meant(said)
        )

    def _identity(self, said: p.Is) -> p.Proposition:
        """ "The pedlar is Ann" and "the rock is a sponge" tell of what is behind a guise."""
        one, other = key(said.thing), key(said.value.word)
        for seems in self.guises.values():
            real, guise = key(seems.thing), key(seems.guise)
            if said.value.implies == "sort" and one in (real, guise) and other == guise:
                return said.but(thing=seems.thing)  # To pass for a guard is not to be one.
            revealed = one in (real, guise) and other in (real, real[-1:])
            if isinstance(seems, p.Disguised) and (revealed or (one, other) == (real, guise)):
                return seems
            if revealed:
                return p.Not(p.Is(seems.thing, p.Value(seems.guise, noun=True)))
        return said.but(**self._settled(said))


def _says_what(value: p.Value) -> bool:
    """Whether a value is what a thing is, or is made of."""
    stuff = value.word in _PRIZED[1:] or (not value.kind and value.word in values.MATERIALS)
    return value.noun or value.kind == "name" or stuff


class Fitter(Meanings):
    """Fits a story's sentences, in order."""

    def __init__(self, cast: Cast, sentences: Sequence[Sentence]) -> None:
        super().__init__(cast, sentences)
        #: The container last spoken of, which "the label" is on.
        self._container = ""
        self._in_flashback = False
        #: Where each thing was last put, and the event before this one.
        self._placings: dict[str, tuple[str, str]] = {}
        self._last: e.Event = e.Aside()
        self._news, self._spoken = News(cast), False
        #: Whether the sentence in hand may be telling of more than where a thing is.
        self._loosely = False

    def fit(self, sentence: Sentence) -> Sentence:
        """A plain sentence that makes no sense ("Bob leaves the key") comes back unread."""
        self._loosely = sentence.reader == "prose" and "where" not in key(sentence.text)
        events = (step for event in sentence.events for step in self._steps(self._timed(event)))
        fitted = [event and self._fit(event) for event in events]
        kept = tuple(filter(None, fitted))
        if len(kept) < len(fitted) and sentence.reader in ("plain", "user"):
            note = "it does not fit the people, places and things of the story"
            return Sentence(sentence.text, (), sentence.reader, "unread", 0.0, note, id=sentence.id)
        return sentence if kept == sentence.events else replace(sentence, events=kept)

    def _timed(self, event: e.Event) -> e.Event:
        """Keep only the times that open a flashback or go on with one."""
        when = event.when
        if when == "had":
            when = (
                "earlier"
                if isinstance(event, e.Happening | e.Be | e.Watch) and not self._in_flashback
                else "then"
            )
        if when == "then" and not self._in_flashback:
            when = ""
        self._in_flashback = bool(when)
        return event if when == event.when else event.but(when=when)

    def _steps(self, event: e.Event) -> list[e.Event | None]:
        """A swap is two moves; or, with something new, a taking and a move."""
        if not isinstance(event, e.Swap):
            return [event]
        one, other = self._placings.get(event.thing), self._placings.get(event.goal)
        if not one:
            return [None]
        out = e.Move(event.who, event.thing, *other) if other else e.Take(event.who, event.thing)
        return [_in_place_of(event, step) for step in (out, e.Put(event.who, event.goal, *one))]

    def _fit(self, event: e.Event) -> e.Event | None:
        said = event.that if isinstance(event, e.Narrate) else event
        if isinstance(said, e.See | p.Labelled) and not said.thing:
            said = said.but(thing=self._container)
            event = said if isinstance(said, e.See) else event.but(that=said)
            return event if self._container else None
        lidded = isinstance(said, e.Look | e.Close) and self._container and said.thing in _LIDS
        if lidded:  # To lift the lid is to open the box.
            said = event = event.but(thing=self._container)
        if isinstance(event, e.Find) and not event.goal and isinstance(self._last, e.Look):
            said = event = event.but(goal=self._last.thing)  # They open the tin and find a nail.
        if isinstance(event, e.Find) and not event.goal and self.cast[event.thing] == "person":
            event = _in_place_of(event, e.Spot(event.who, (event.thing,)))
        if type(event) is e.Tell:
            event = event.but(that=self._news.meant(event, self._loosely))
        self._spoken |= isinstance(event, e.Address)
        if isinstance(said, p.Not) and isinstance(said.that, p.Reaches) and not self._spoken:
            event = e.Miss(said.that.who) if said.that.who else event  # There was no message.
        containers = [name for name in said.own_entities() if self.cast.get(name) == "container"]
        self._container, self._last = containers[0] if containers else self._container, event
        if isinstance(said, p.At | e.Move | e.Find) and said.goal:
            self._placings[said.thing] = said.relation, said.goal
        elif isinstance(said, e.Take):
            self._placings.pop(said.thing, None)
        travels = isinstance(event, e.Arrival | e.Departure)
        fitted = _fit_travel(event, self.cast) if travels else _fit_handling(event, self.cast)
        if not fitted or (not fitted.who and not is_complete(fitted)):
            return None
        fitted = self.meant(fitted if fitted is event else _in_place_of(event, fitted))
        self._news.note(fitted)
        return fitted


def _in_place_of(old: e.Event, new: e.Event) -> e.Event:
    manner = old.manner if isinstance(new, e.Handling) else new.manner
    return new.but(when=old.when, clause=old.clause, manner=manner)


def _fit_travel(event: e.Event, cast: Cast) -> e.Event | None:
    if not event.who:
        return None
    if isinstance(event, e.Departure):
        return None if event.source and cast[event.source] != "place" else event
    goal = event.goal if isinstance(event, e.Arrival) else ""
    if isinstance(event, e.Be) and cast[event.who[0]] != "person":
        return e.Narrate(that=p.At(event.who[0], "in", goal)) if goal else None
    if goal and cast[goal] != "place":
        # Going to the basket is a walk within the room.
        return e.Seek(event.who, goal=goal) if isinstance(event, e.Go) else event.but(goal="")
    return event


def _fit_handling(event: e.Event, cast: Cast) -> e.Event:
    said = event.that if isinstance(event, e.Narrate) else event
    thing, goal = getattr(said, "thing", ""), getattr(said, "goal", "")
    part = goal if isinstance(event, e.Move) else thing if isinstance(event, e.Do) else ""
    if whole := _whole(part, cast):
        word = event.past if isinstance(event, e.Do) else "changed"
        return e.Alter(event.who, whole, **alteration(word))
    match said:
        case p.At() if cast.get(thing) == "person" and cast.get(goal) == "place":
            return e.Be((thing,), goal)
        case p.Not(p.At(person, _, place)) if (cast[person], cast[place]) == ("person", "place"):
            return e.Absent((person,))
        case e.See() if cast.get(thing) == "person":
            return e.Spot(event.who, (thing,))
        case e.Distract() if all(cast[name] != "person" for name in said.who):
            return e.Aside()
        case e.See() if thing not in cast:
            return e.Aside(event.who)
        case e.Move() if cast.get(goal) == "person" and event.who:
            return e.Give(event.who, thing, (goal,))
        case e.Carry() if goal and cast[goal] != "place":
            return _fit_handling(e.Move(event.who, thing, "in", goal), cast)
    return event


def _whole(part: str, cast: Cast) -> str | None:
    """The thing whose part this is: "the lid of the pot", "the pot's lid"."""
    if not part or head(part) in words.WHEREABOUTS:
        return None
    wholes = (part.partition(" of the ")[2], part.partition("'s ")[0])
    return next((whole for whole in wholes if whole != part and cast.get(whole) == "thing"), None)
