"""The stages that take each sentence on its own: its resulting state, and that state's triples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from symtom.errors import SymToMError
from symtom.minds.edges import Fact
from symtom.models.model import EMPTY, TOO_LONG, Judge, Model, Reply, Verdict, without_thought
from symtom.phrasing import be, the
from symtom.reading.paper.triples import LOCATIONS, clauses, handled, triples, with_name
from symtom.words import ARTICLES, AUXILIARIES, PREPOSITIONS, key

_STATE = (
    "{} What is the resulting state after this action? Do not assume anything else. "
    "The resulting state is that now"
)
_WHERE = "{} Where {} the {} now?"
_VERB = 'What is the verb in the sentence "{}."?'
_STATE_TOKENS, _VERB_TOKENS = 48, 32
#: An NLI label holds from this probability on.
LIKELY = 0.5


class Models:
    """The pipeline's two models, and the record of their calls. Nothing is asked twice."""

    def __init__(self, model: Model, judge: Judge) -> None:
        self._model, self._judge = model, judge
        self._lines: dict[str, str] = {}
        self._verdicts: dict[tuple[str, str], Verdict] = {}
        self.calls: list[Reply] = []

    def ask(self, prompts: Mapping[str, str], max_tokens: int) -> dict[str, str]:
        """For each key, the first line of the reply to its prompt, or "" if there is none."""
        new = [prompt for prompt in prompts.values() if prompt not in self._lines]
        replies = self._model.complete(new, max_tokens)
        self._record(replies)
        for prompt, reply in zip(new, replies, strict=True):
            self._lines[prompt] = without_thought(reply.text).partition("\n")[0]
        return {name: self._lines[prompt] for name, prompt in prompts.items()}

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        spaced = [(first.replace("_", " "), second.replace("_", " ")) for first, second in pairs]
        new = [pair for pair in dict.fromkeys(spaced) if pair not in self._verdicts]
        verdicts = self._judge.judge(new)
        self._record([verdict.call for verdict in verdicts])
        self._verdicts |= zip(new, verdicts, strict=True)
        return [self._verdicts[pair] for pair in spaced]

    def _record(self, calls: Sequence[Reply]) -> None:
        """A fault of one sentence leaves that sentence unread; any other ends the reading."""
        self.calls += calls
        for call in calls:
            if call.error and not call.error.startswith((EMPTY, TOO_LONG)):
                raise SymToMError(call.error)


@dataclass(frozen=True)
class State:
    """A sentence's resulting state. One that it does not entail is set aside for the sentence."""

    text: str
    entailment: float
    triples: tuple[Fact, ...]

    @property
    def trusted(self) -> bool:
        return self.entailment >= LIKELY

    @property
    def locates(self) -> bool:
        return self.trusted and any(fact.relation in LOCATIONS for fact in self.triples)


def resulting_states(sentences: Sequence[str], models: Models) -> list[State]:
    """A state for each sentence, in batches."""
    written = models.ask({s: _STATE.format(s) for s in sentences}, _STATE_TOKENS)
    states = _checked({s: with_name(state, s) for s, state in written.items()}, models)
    # Of "moved the key to the box" a small model often writes "the box is full".
    unlocated = (s for s, state in states.items() if not state.locates and handled(s))
    own = _triples({sentence: sentence for sentence in unlocated}, models)
    things = {s: thing for s, facts in own.items() for f in facts if (thing := handled(f.object))}
    asked = {s: _WHERE.format(s, be(thing), thing) for s, thing in things.items()}
    places = models.ask(asked, _STATE_TOKENS)
    again = _checked({s: _located(things[s], place) for s, place in places.items()}, models)
    states |= {s: state for s, state in again.items() if state.locates}
    return [states[sentence] for sentence in sentences]


def _checked(written: Mapping[str, str], models: Models) -> dict[str, State]:
    pairs = [pair for pair in written.items() if pair[1]]
    scores = dict.fromkeys(written, 0.0)
    scores |= {s: v.entailment for (s, _), v in zip(pairs, models.judge(pairs), strict=True)}
    found = _triples({s: written[s] if scores[s] >= LIKELY else s for s in written}, models)
    return {s: State(written[s], scores[s], found[s]) for s in written}


def _triples(texts: Mapping[str, str], models: Models) -> dict[str, tuple[Fact, ...]]:
    """For each sentence, the triples of a text about it."""
    parts = {sentence: clauses(text) for sentence, text in texts.items()}
    verbs = models.ask({c: _VERB.format(c) for cs in parts.values() for c in cs}, _VERB_TOKENS)
    return {s: tuple(t for c in parts[s] for t in triples(c, verbs[c], s)) for s in parts}


def _located(thing: str, reply: str) -> str:
    """A reply to "Where is it now?" as a sentence, whether it is one, or a phrase, or a name."""
    place, said = reply.strip(" ."), key(reply)
    if not any(said) or AUXILIARIES & set(said):
        return place
    if said[0] not in PREPOSITIONS:
        place = f"in {place if place.split()[0].lower() in ARTICLES else the(place)}"
    return f"The {thing} {be(thing)} {place}."
