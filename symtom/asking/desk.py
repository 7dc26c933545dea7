"""What all the questions about one story share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from symtom.asking.cautions import Cautions
from symtom.asking.why import Reasons
from symtom.assuming.story import Story
from symtom.caching import cached_property
from symtom.evaluating.evaluator import Evaluator
from symtom.evaluating.findings import View
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.assumptions import Assumption, Home, Opening
from symtom.language.sentences import MOST_REPLAYS, EntityKind, Sentence
from symtom.reading.cast import resolve
from symtom.reading.mentions import Mentions
from symtom.reading.questions.context import Context, Guesses

_MOST_ASSUMPTIONS = 2


class Desk:
    """`as_read` is the story as its reader gave it. The embedded model is used only if there are
    `guesses`, in which its readings of questions are kept."""

    def __init__(
        self,
        story: Story,
        as_read: tuple[Sequence[Sentence], Mapping[str, EntityKind]],
        guesses: Guesses | None = None,
    ) -> None:
        self.story, self.as_read, self.has_model = story, as_read, guesses is not None
        self._guesses = {} if guesses is None else guesses
        self.mentions = Mentions(
            {n: k for n, k in story.cast.items() if n in story.script.cast}, story.sentences
        )
        self.replayed = lru_cache(MOST_REPLAYS)(self._replayed)

    def _replayed(self, number: int, events: tuple[e.Event, ...]) -> "Desk":
        """The story with one sentence read otherwise."""
        sentences, kinds = list(self.as_read[0]), self.as_read[1]
        sentences[number - 1] = replace(sentences[number - 1], events=events)
        story = Story(resolve(sentences, kinds), self.story.rules, self.story.off)
        return Desk(story, (sentences, kinds))

    @cached_property
    def otherwise_set(self) -> list[tuple[Assumption, "Desk"]]:
        """The story without each of its first guesses at where things are. Prose may set its
        scene in words that were not read, so there these are often wrong; the rest seldom are."""
        story = self.story
        if self.is_exact:
            return []
        stated = {(x.thing, x.goal) for x in self.context.parts if isinstance(x, p.At)}
        made = (x for x in story.assumptions if isinstance(x, Opening | Home))
        doubted = (
            x for x in made if x not in story.off and (vars(x).get("thing"), x.goal) not in stated
        )
        return [
            (one, Desk(Story(story.script, story.rules, (*story.off, one)), self.as_read))
            for one in islice(doubted, _MOST_ASSUMPTIONS)
        ]

    @cached_property
    def is_exact(self) -> bool:
        return all(sentence.is_exact for sentence in self.story.sentences)

    @cached_property
    def context(self) -> Context:
        return Context(self.mentions, self._holds, self._guesses)

    @cached_property
    def cautions(self) -> Cautions:
        return Cautions(self.story)

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.story)

    @cached_property
    def unplaced(self) -> set[str]:
        """Those who take part in no event."""
        events = (
            x
            for x in self.story.script.events()
            if not isinstance(getattr(x, "that", None), p.Open) or x.who
        )
        return set(self.story.people).difference(*(event.entities() for event in events))

    def _holds(self, that: p.Proposition) -> bool:
        """Whether it happened or was ever so. Someone has come back only if they are there now."""
        view, evaluate = View((), len(self.story.stage.beats)), Evaluator(self.story).evaluate
        if isinstance(that, e.Did) and isinstance(that.deed, e.Return):
            there = all(
                evaluate(q.Present((person,)), view).status == "yes" for person in that.deed.who
            )
            return there or evaluate(that, view).status == "yes"
        return (
            evaluate(
                that if isinstance(that, q.Quantified | q.Judged) else q.InTurn(that, "ever"), view
            ).status
            == "yes"
        )
