"""What a story tells the reader of its questions."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED, Term
from symtom.reading.fitting import Meanings
from symtom.reading.mentions import Mentions
from symtom.reading.questions.stamps import Stamps
from symtom.reading.questions.statements import Statements
from symtom.words import alike

if TYPE_CHECKING:
    from symtom.reading.listening.passages import Passages

#: The model's *Asked as* lines, each after its likelihood. The key is the question and its
#: options, a line each.
Guesses = dict[str, list[tuple[float, str]]]


class UnclearQuestionError(Exception):
    """The question names something that the story does not have."""


class NoSuchThingError(UnclearQuestionError):
    """It may mean, in other words, a thing that the story does have."""


class NotUnderstoodError(Exception):
    """Some of the question's words are not accounted for. It may give the reason."""


class Context:
    """`holds` says whether something happened, or was ever so."""

    def __init__(
        self, mentions: Mentions, holds: Callable[[p.Proposition], bool], guesses: Guesses
    ) -> None:
        self.mentions, self.cast, self.holds = mentions, mentions.cast, holds
        self.meanings = Meanings(mentions.cast, mentions.sentences)
        self.statements = Statements(mentions.sentences)
        self.stamps = Stamps(mentions.sentences)
        self.guesses = guesses

    @cached_property
    def parts(self) -> list[Term]:
        """Every term of the story."""
        events = (event for sentence in self.mentions.sentences for event in sentence.events)
        return [part for event in events for part in event.terms()]

    @cached_property
    def is_talk(self) -> bool:
        """Whether some turn is kept only as words, and turns are more than a line or two."""
        sentences = self.mentions.sentences
        turns = sum(any(isinstance(x, e.Turn) for x in one.events) for one in sentences)
        loose = (isinstance(x, e.Turn) and isinstance(x.that, p.Open) for x in self.parts)
        return (turns > 2 or 2 * turns >= len(sentences)) and any(loose)

    @cached_property
    def participants(self) -> tuple[str, ...]:
        """The people, less those who are only spoken of."""
        parties = e.taking_part(x for one in self.mentions.sentences for x in one.events)
        return tuple(
            name for name, kind in self.cast.items() if kind == "person" and name in parties
        )

    @cached_property
    def passages(self) -> "Passages":
        from symtom.reading.listening.passages import Passages

        return Passages([sentence.text for sentence in self.mentions.sentences])

    @cached_property
    def values(self) -> list[p.Value]:
        return list(dict.fromkeys(filter(None, (vars(part).get("value") for part in self.parts))))

    @cached_property
    def verbs(self) -> set[str]:
        return {part.verb for part in self.parts if isinstance(part, e.Do | e.Gesture)}

    def labels(self) -> list[p.Labelled | e.Label]:
        return [part for part in self.parts if isinstance(part, p.Labelled | e.Label)]

    def is_promised(self, name: str) -> bool:
        """Whether a label or a package says that it holds this."""
        packages = (word for other in self.cast for word in other.split()[:-1])
        return any(alike(name, goods) for goods in (*(x.goods for x in self.labels()), *packages))

    def stances(self, person: str, *kinds: str) -> list[p.Wants]:
        wants = (part for part in self.parts if isinstance(part, p.Wants))
        return [want for want in wants if person in want.who and want.stance in kinds]

    def _matter(self, part: Term) -> p.Proposition | None:
        match part:
            case p.Contains(goal=holder) | p.Labelled(thing=holder):
                return p.At(ASKED, "in", holder)
            case p.Is(thing, value) | e.Do(thing=thing, value=p.Value() as value) if value.kind:
                return p.Is(thing, p.Value(ASKED, value.kind))
            case p.At() | e.Move() | e.Take() | e.Give() | e.Carry():
                return (
                    None if self.cast.get(part.thing) == "person" else p.At(part.thing, "in", ASKED)
                )
            case e.Unclose(thing=thing) | e.Close(thing=thing) if self.cast.get(thing) == "thing":
                return p.Is(thing, p.Value(ASKED, p.OPEN.kind))
            case p.Seems(thing):
                return p.Is(thing, p.Value(ASKED))
        return None

    @cached_property
    def matters(self) -> list[p.Proposition]:
        """What there is to be right or wrong about, the most changed first."""
        return [
            matter
            for matter, _ in Counter(filter(None, map(self._matter, self.parts))).most_common()
        ]

    @cached_property
    def movable(self) -> list[str]:
        """What the story puts somewhere, the most moved first."""
        return [m.thing for m in self.matters if isinstance(m, p.At) and m.goal == ASKED]
