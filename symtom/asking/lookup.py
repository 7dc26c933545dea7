"""One question put to one mind: what it names, and what time it asks about."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from symtom import words
from symtom.asking.mentions import SEEKING, THINKING, Mentions, UnclearQuestionError
from symtom.asking.question import Question
from symtom.events import HANDLING
from symtom.minds.mind import Belief
from symtom.minds.minds import Minds
from symtom.minds.percepts import Percept
from symtom.phrasing import capitalised, the
from symtom.words import stem, table

UNKNOWN = "unknown"

#: The kinds of event that a verb in a question may mean, the likeliest first.
_VERBS = {
    stem(verb): tuple(kinds.split())
    for verbs, kinds in {
        "put putting place hide hid hidden store drop dropped keep bury": "move",
        "move transfer swap swapped handle": "move carry take give change act",
        "leave left": "leave go move carry",
        "go went gone exit away out": "leave go",
        "return back": "return enter",
        "come came enter arrive": "enter return",
        "find found discover": "find look open take",
        "take took taken pick borrow grab steal stole stolen remove": "take carry move",
        "carry bring brought": "carry move",
        "give gave given hand pass": "give",
        "open look peek check search": "open look find",
        "close shut": "close change",
        "tell told say said claim call phone hear heard": "tell",
        "sleep asleep": "distract",
        "wake woke": "wake",
        "turn switch lock unlock empty fill break broke": "change",
    }.items()
    for verb in verbs.split()
}
_ABSENCE = ("leave", "go", "distract")
_FILLER = words.FUNCTION_WORDS | table("""
    really actually now currently look looks search searches searching looking find first going go
    get room container place beginning start end located truly reality fact originally initially
    story likely most check try back begin right moment kept stored hidden found actual real label
    say says contain contains written printed see pour discover along still true full
    holds hold holding contents contained location expected retrieve fetch finally
""")


@dataclass(frozen=True)
class Finding:
    """An answer, the edges behind it, and the question as a factual one.

    The first `main` edges state the answer; the rest only connect it to its room. The prompt
    for an `open_ended` finding is all that the chain witnessed.
    """

    answer: str | None
    rewritten: str
    subject: str | None = None
    edges: Sequence[Belief] = ()
    main: int = 1
    open_ended: bool = False
    warning: str = ""


def kinds_meant(plain_words: Iterable[str]) -> tuple[str, ...]:
    return next((_VERBS[stem(word)] for word in plain_words if stem(word) in _VERBS), ())


def verdict(holds: object) -> str:
    return "yes" if holds else "no"


class Lookup:
    """The context in which a question is answered, at one step after another."""

    def __init__(self, minds: Minds, mentions: Mentions, question: Question) -> None:
        self.minds, self.mentions, self.question = minds, mentions, question
        self.cast = minds.cast
        self.mind, self.world = minds[question.chain], minds[()]
        self.no_belief = UNKNOWN if question.chain else None
        #: Set if the question leaves its subject unsaid, and the story has several.
        self.assumption = ""
        self._deeds: dict[object, list[Percept]] = {}
        self._variants: dict[object, Lookup] = {}

    def but(self, **changes: Any) -> "Lookup":
        """The same question, of another chain or in another form."""
        question = replace(self.question, **changes)
        if question not in self._variants:
            self._variants[question] = Lookup(self.minds, self.mentions, question)
        return self._variants[question]

    def named(self, *kinds: str) -> list[str]:
        """The entities of the question that are of these kinds, by the order of the kinds."""
        found = self.question.entities
        return [name for kind in kinds for name in found if self.cast[name] == kind]

    def subject(self, *kinds: str) -> str:
        """What the question is about; if it does not say, what the story is most about."""
        if found := self.named(*kinds):
            return found[0]
        rest = " ".join(word for word in self.question.words if word not in _FILLER)
        if alike := self.mentions.sharing(rest.split(), kinds):
            self.assumption = f"The question is taken to be about {the(alike)}."
            return alike
        if rest:
            raise UnclearQuestionError(self.mentions.nearest(rest, kinds))
        in_clause = [t.entity for t in self.question.clause if t.entity and t.kind == kinds[0]]
        candidates = in_clause[:1] or self.mentions.prominent(*kinds[:2])
        if not candidates:
            raise UnclearQuestionError("The question does not say what it is about.")
        if len(candidates) > 1:
            self.assumption = f"The question is taken to be about {the(candidates[0])}."
        return candidates[0]

    def deeds(
        self, kinds: Iterable[str], people: Sequence[str], named: Sequence[str], step: int
    ) -> list[Percept]:
        """The events of these kinds, with these people and things, that the chain witnessed."""
        asked = (frozenset(kinds), tuple(people), tuple(named))
        if asked not in self._deeds:
            found = [
                percept
                for percept in self.mind.witnessed(len(self.minds.sentences))
                if (not asked[0] or percept.event.kind in asked[0])
                and {*people, *named} <= set(percept.event.entities())
            ]
            self._deeds[asked] = [p for p in found if set(people[:1]) <= set(p.event.who)] or found
        found = self._deeds[asked]
        return found[: bisect_right(found, step, key=attrgetter("step"))]

    def recall(self, beliefs: Sequence[Belief], step: int) -> list[Belief] | None:
        """Of all that was ever held, what was held at the time asked about; None for now."""
        if self.question.when == "first":
            return list(beliefs[:1])
        time = self.moment(step)
        if time is None:
            return None
        begun = beliefs[: bisect_right(beliefs, time, key=attrgetter("percept.time"))]
        return [b for b in begun if not b.ended_by or b.ended_by.time > time]

    def moment(self, step: int) -> int | None:
        """The story time that a clause such as "before Bob moved it" points at, if a past one."""
        question, when = self.question, self.question.when
        plain = [token.word for token in question.clause if not token.entity]
        if when in ("", "first", "if") or (when != "before" and not self._is_past()):
            return None
        people = [t.entity for t in question.clause if t.entity and t.kind == "person"]
        named = [t.entity for t in question.clause if t.entity and t.kind != "person"][:2]
        kinds = kinds_meant(plain)
        if when == "while" and people and not kinds:
            kinds = _ABSENCE
        world = self.but(chain=())
        found = world.deeds(kinds, people, named, step) or world.deeds(kinds, people, (), step)
        if found and (kinds or (named and people)):
            found = [p for p in found if kinds and p.event.kind in kinds[:2]] or found
            found = [p for p in found if p.event.goal in named[1:]] or found
            # "Before it was moved" does not mean the putting that first told where it was.
            passive = not people and len(found) > 1 and found[0].event.kind == "move"
            return found[-1 if len(named) > 1 else passive].time - (when in ("before", "until"))
        if (time := self._same_words(step)) is not None:
            return time
        changes = world.deeds(HANDLING | {"open", "look"}, (), question.entities[:1], step)
        if not changes:
            return None
        return changes[-1].time - 1 if when in ("before", "until") else None

    def _same_words(self, step: int) -> int | None:
        """The time of the sentence that has the clause's words: "before lunch", "last night"."""
        question = self.question
        wanted = {stem(t.word) for t in question.clause if not t.entity and t.word not in _FILLER}
        for number, sentence in enumerate(self.minds.sentences[:step] if wanted else (), 1):
            said = words.key(sentence.text)
            if wanted <= set(map(stem, said)):
                times = [p.time for p in self.world.witnessed(step) if p.sentence == number]
                earlier = question.when in ("before", "until") and question.when not in said
                return (min(times) - 1 if earlier else max(times)) if times else None
        return None

    def ignored(self, step: int) -> str:
        """A warning, if part of a question on where or what was left out of account."""
        question = self.question
        if question.form not in ("where", "room", "container", "contents"):
            return ""
        told = {word for name in question.entities for word in words.key(name)}
        mental = THINKING | SEEKING if question.chain else {"say", "find"}
        harmless = (_FILLER | mental | words.CONTAINERS | told) - {"not", "never"}
        rest = [w for w in question.words if w not in harmless and stem(w) not in _VERBS]
        if question.when not in ("", "first") and self._is_past() and self.moment(step) is None:
            rest += [question.when, *(token.word for token in question.clause)]
        return f"The answer takes no account of “{' '.join(rest)}” in the question." * bool(rest)

    def _is_past(self) -> bool:
        return not {"was", "were", "did", "had"}.isdisjoint(self.question.words)

    def restated(self) -> str:
        """An open-ended question without its chain."""
        text, clause = self.question.text, self.question.clause_text
        if not self.question.chain:
            return text
        if " or " in clause:
            return f"Which is true: {clause}?"
        if self.question.form == "whether":
            return f"Is it true that {clause}?"
        return f"{capitalised(text.split()[0])} {clause}?"

    def open_finding(self, answer: str | None, subject: str | None = None) -> Finding:
        """A finding that no edge states."""
        return Finding(answer, self.restated(), subject, open_ended=True)
