"""Looks up where things are, what holders contain and who did what, in one mind at one step."""

from dataclasses import dataclass

from symtom import words
from symtom.asking.question import Mentions, Question, UnclearQuestionError
from symtom.events import HANDLING, Event
from symtom.minds.background import UNNAMED
from symtom.minds.mind import Belief
from symtom.minds.minds import Minds
from symtom.minds.percepts import LABEL, SEEMS, WHERE, Percept
from symtom.phrasing import be, capitalised, listing, the
from symtom.words import stem, table

UNKNOWN = "unknown"

#: The kinds of event that a verb in a question may mean.
_VERBS: dict[str, frozenset[str]] = {
    stem(verb): frozenset(kinds.split())
    for verbs, kinds in {
        "put place hide hid hidden store drop keep bury": "move",
        "move transfer swap switch": "move carry take give change act",
        "leave left": "leave go move carry",
        "go went gone exit away out": "leave go",
        "return come came back enter arrive": "return enter",
        "find found discover": "find look open take",
        "take took taken pick steal stole remove": "take carry move",
        "carry bring brought": "carry move",
        "give gave given hand pass": "give",
        "open look peek inside": "open look find",
        "tell told say said call phone hear heard": "tell",
        "sleep asleep": "distract",
        "wake woke": "wake",
    }.items()
    for verb in verbs.split()
}
_FILLER = words.FUNCTION_WORDS | table("""
    really actually now currently look looks search searches searching looking find first going go
    get room container place beginning start end located truly reality fact originally initially
    story likely most check try back begin right moment kept stored hidden found actual real
""")


@dataclass(frozen=True)
class Finding:
    """An answer, the edges behind it, and the question as a factual one.

    The first `main` edges state the answer; the rest only connect it to its room. With no
    `edges` to go by, an open-ended finding is answered from all that the chain witnessed.
    """

    answer: str | None
    rewritten: str
    subject: str | None = None
    edges: tuple[Belief, ...] = ()
    main: int = 1
    open_ended: bool = False
    warning: str = ""


def kinds_meant(plain_words: list[str]) -> frozenset[str]:
    return next((_VERBS[stem(word)] for word in plain_words if stem(word) in _VERBS), frozenset())


class Lookup:
    """One question put to one story."""

    def __init__(self, minds: Minds, mentions: Mentions, question: Question) -> None:
        self.minds, self.mentions, self.question = minds, mentions, question
        self.mind = minds[question.chain]
        self.no_belief = UNKNOWN if question.chain else None

    def named(self, *kinds: str) -> list[str]:
        """The entities of the question that are of these kinds, by the order of the kinds."""
        found = self.question.entities
        return [name for kind in kinds for name in found if self.minds.cast[name] == kind]

    def subject(self, *kinds: str) -> str:
        if found := self.named(*kinds):
            return found[0]
        rest = " ".join(word for word in self.question.words if word not in _FILLER)
        candidates = [name for name, kind in self.minds.cast.items() if kind == kinds[0]]
        if not rest and len(candidates) == 1:
            return candidates[0]
        if not rest:
            raise UnclearQuestionError("The question does not say what it is about.")
        raise UnclearQuestionError(self.mentions.nearest(rest, ("thing", "container", "person")))

    def deeds(
        self, kinds: frozenset[str], people: list[str], named: list[str], step: int
    ) -> list[Percept]:
        """The events that the chain witnessed, of these kinds, by these people, with these things."""

        def fits(event: Event) -> bool:
            involved = set(event.entities())
            return (not kinds or event.kind in kinds) and {*people, *named} <= involved

        found = [percept for percept in self.mind.witnessed(step) if fits(percept.event)]
        return [p for p in found if set(people[:1]) <= set(p.event.who)] or found

    def moment(self, step: int) -> int | None:
        """The story time that a clause such as "before Bob moved it" points at, if a past one."""
        question = self.question
        plain = [token.word for token in question.clause if not token.entity]
        past = {"was", "were", "did", "had"} & {*question.words, *plain}
        if question.when in ("", "first", "if") or (question.when != "before" and not past):
            return None
        people = [
            token.entity for token in question.clause if token.kind == "person" and token.entity
        ]
        named = [t.entity for t in question.clause if t.kind != "person" and t.entity]
        if {"he", "she"} & set(plain):
            people = people or list(question.chain[-1:])
        if "leaving" in plain:
            named = named[:2]
        kinds = kinds_meant(plain)
        if question.when == "while" and not kinds - {"leave", "go", "distract"}:
            kinds = frozenset({"leave", "go", "distract"})
        elif not kinds and not named and not people:
            return self._last_change(step) if question.when == "before" else None
        world = Lookup(self.minds, self.mentions, Question("", (), "open", ()))
        found = world.deeds(kinds, people, named, step) or world.deeds(kinds, people, [], step)
        if "leave" in kinds:
            found = [percept for percept in found if percept.event.kind not in HANDLING] or found
        if not found:
            return self._last_change(step) if question.when == "before" else None
        return found[0].time - (question.when in ("before", "until"))

    def _last_change(self, step: int) -> int | None:
        named = set(self.question.entities)
        changes = [
            percept.time
            for percept in self.minds[()].witnessed(step)
            if percept.event.kind in HANDLING | {"open", "look"}
            and named & set(percept.event.entities())
        ]
        return changes[-1] - 1 if changes else None

    def recall(self, beliefs: list[Belief], step: int) -> list[Belief] | None:
        """Of all that was ever held, what was held at the time asked about; None for the present."""
        if self.question.when == "first":
            return [b for b in beliefs if b.percept.time == beliefs[0].percept.time][:1]
        time = self.moment(step)
        if time is None:
            return None
        return [
            b
            for b in beliefs
            if b.percept.time <= time and (not b.ended_by or b.ended_by.time > time)
        ]

    def where(self, step: int) -> Finding:
        question, cast = self.question, self.minds.cast
        thing = self.subject("thing", "container", "surface", "person")
        phrase = f"{be(thing)} {the(thing)}"
        rewritten = f"Which room {phrase} in?" if question.form == "room" else f"Where {phrase}?"
        path = self.path(thing, step)
        if question.form == "room" or self._options_are("place"):
            rooms = [
                at for at, belief in enumerate(path) if cast.get(belief.fact.object) == "place"
            ]
            if rooms and path[rooms[0]].fact.object != UNNAMED:
                at = rooms[0]
                return Finding(path[at].fact.object, rewritten, thing, tuple(path), at + 1)
            return Finding(
                self._usual_room(path[-1].fact.object if path else thing, step),
                rewritten,
                thing,
                tuple(path),
                len(path),
            )
        if not path or path[0].fact.object == UNNAMED:
            guesses = [b for b in self.mind.about(thing, step) if b.slot[1] == SEEMS]
            if guesses:
                return Finding(guesses[0].fact.object, rewritten, thing, (guesses[0],))
            return Finding(self.no_belief if not path else None, rewritten, thing, tuple(path))
        offered = {
            token.entity for option in question.options for token in self.mentions.find(option)
        }
        at = next((at for at, belief in enumerate(path) if belief.fact.object in offered), 0)
        return Finding(path[at].fact.object, rewritten, thing, tuple(path), at + 1)

    def _options_are(self, kind: str) -> bool:
        found = [self.mentions.find(option) for option in self.question.options]
        return bool(found) and all([token.kind for token in tokens] == [kind] for tokens in found)

    def path(self, thing: str, step: int) -> list[Belief]:
        past = self.mind.past((thing, WHERE), step)
        if self.question.form == "container" or self.question.when == "first":
            boxed = [
                b for b in past if self.minds.cast.get(b.fact.object) not in ("place", "person")
            ]
            past = boxed if boxed and self.question.form != "room" else past
        doers = [person for person in self.named("person") if person != thing]
        kinds = kinds_meant(self.question.words) & (HANDLING | {"find", "tell"})
        if doers and kinds and (deeds := self.deeds(kinds, doers, [thing], step)):
            deed = deeds[0 if self.question.when == "first" or "find" in kinds else -1]
            origin = "from" in self.question.words or (
                deed.event.kind == "take" and "find" in kinds
            )
            recalled: list[Belief] | None = [
                b for b in past if b.percept.time <= deed.time - origin
            ][-1:]
        else:
            recalled = self.recall(past, step)
        if recalled is None:
            return self.mind.path(thing, step)
        return (
            [*recalled[:1], *self.mind.path(recalled[0].fact.object, recalled[0].since)]
            if recalled
            else []
        )

    def _usual_room(self, entity: str, step: int) -> str | None:
        """Furniture that the story mentions late was there all along, for anyone who had been in."""
        placed = self.minds[()].past((entity, WHERE), step)
        if placed and self.minds.cast.get(entity) in ("container", "surface", "thing"):
            room = placed[0].fact.object
            if self.minds.cast.get(room) == "place" and room != UNNAMED:
                if any(percept.step <= step for percept in self.mind.surveys.get(room, ())):
                    return room
        return self.no_belief

    def contents(self, step: int) -> Finding:
        holder = self.subject("container", "surface", "thing", "place", "person")
        kind = self.minds.cast[holder]
        rewritten = f"What is {'on' if kind == 'surface' else 'in'} {the(holder)}?"
        if kind == "person":
            rewritten = f"What does {the(holder)} have?"
        ever = self.mind.ever_in(holder, step)
        held = self.recall(ever, step)
        held = self.mind.contents(holder, step) if held is None else held
        held = [b for b in held if self.minds.cast.get(b.fact.subject) != "person"]
        if held:
            answer = listing(dict.fromkeys(belief.fact.subject for belief in held))
            return Finding(answer, rewritten, holder, tuple(held), len(held))
        return Finding(
            "nothing" if self.known_empty(holder, step) else self.no_belief, rewritten, holder
        )

    def known_empty(self, holder: str, step: int) -> bool:
        emptied = any(b.slot[1] == WHERE for b in self.mind.ever_in(holder, step))
        looked = any(percept.step <= step for percept in self.mind.surveys.get(holder, ()))
        return (emptied or looked) and not self.mind.contents(holder, step)

    def label(self, step: int) -> Finding:
        holder = self.subject("container", "thing")
        belief = self.mind.get((holder, LABEL), step)
        rewritten = f"What does the label on {the(holder)} say?"
        if not belief:
            return Finding(self.no_belief, rewritten, holder)
        return Finding(belief.fact.object, rewritten, holder, (belief,))

    def who(self, step: int) -> Finding:
        plain, cast = self.question.words, self.minds.cast
        thing = self.subject("thing", "container", "place")
        if cast[thing] == "place":
            there = [
                b for b in self.mind.contents(thing, step) if cast.get(b.fact.subject) == "person"
            ]
            answer = listing(b.fact.subject for b in there) if there else "nobody"
            return Finding(answer, f"Who is in {the(thing)}?", thing, tuple(there), len(there))
        if (
            table("has have had holding holds carrying ask asks with got") & set(plain)
            and not (kinds_meant(plain) - {"carry", "move", "leave", "go"})
            and "moved" not in plain
        ):
            path, rewritten = self.path(thing, step), f"Who has {the(thing)}?"
            for at, belief in enumerate(path):
                if belief.fact.relation == "with":
                    return Finding(belief.fact.object, rewritten, thing, tuple(path), at + 1)
            return Finding("nobody" if path else self.no_belief, rewritten, thing, tuple(path))
        kinds = kinds_meant(plain)
        deeds = self.deeds(kinds, [], self.question.entities, step) if kinds else []
        rewritten = self.restated()
        if not kinds or {"saw", "see", "knows", "know", "thinks"} & set(plain):
            return Finding(None, rewritten, thing, open_ended=True)
        doers = [
            p.event.others if "to" in plain[-1:] else p.event.who for p in deeds if p.event.who
        ]
        answer = (
            listing(doers[0 if "first" in plain else -1])
            if doers and all(doers)
            else self.no_belief
        )
        return Finding(answer, rewritten, thing, open_ended=True)

    def restated(self) -> str:
        """An open-ended question without its chain."""
        text = self.question.text
        if not self.question.chain:
            return text
        clause = self.question.clause_text
        if self.question.form == "whether" or " or " in clause:
            return (
                f"Is it true that {clause}?"
                if " or " not in clause
                else f"Which is true: {clause}?"
            )
        return f"{capitalised(text.split()[0])} {clause}?"
