"""The stages that take each sentence on its own: its resulting state, and that state's triples."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from symtom.errors import SymToMError
from symtom.minds.percepts import Fact
from symtom.models.model import EMPTY, TOO_LONG, Judge, Model, Reply, Verdict
from symtom.models.replies import without_thought
from symtom.reading.paper.triples import clauses, triples

_STATE = (
    "{} What is the resulting state after this action? Do not assume anything else. "
    "The resulting state is that now"
)
_VERB = 'What is the verb in the sentence "{}."?'
_STATE_TOKENS, _VERB_TOKENS = 48, 32
#: An NLI label holds from this probability on.
LIKELY = 0.5


class Models:
    """The pipeline's two models, and the record of their calls. Nothing is asked twice."""

    def __init__(self, model: Model, judge: Judge) -> None:
        self._model, self._judge = model, judge
        self._verdicts: dict[tuple[str, str], Verdict] = {}
        self.calls: list[Reply] = []

    def ask(self, template: str, texts: Iterable[str], max_tokens: int) -> dict[str, str]:
        """The first line of the model's reply about each text, or "" if it has none."""
        distinct = list(dict.fromkeys(texts))
        replies = self._model.complete([template.format(text) for text in distinct], max_tokens)
        self._record(replies)
        lines = (without_thought(reply.text).partition("\n")[0] for reply in replies)
        return dict(zip(distinct, lines, strict=True))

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


def resulting_states(sentences: Sequence[str], models: Models) -> list[State]:
    written = models.ask(_STATE, sentences, _STATE_TOKENS)
    pairs = [pair for pair in written.items() if pair[1]]
    entailed = {s: v.entailment for (s, _), v in zip(pairs, models.judge(pairs), strict=True)}
    parts = {s: clauses(written[s] if entailed.get(s, 0) >= LIKELY else s) for s in written}
    verbs = models.ask(_VERB, (part for found in parts.values() for part in found), _VERB_TOKENS)
    return [
        State(
            written[sentence],
            entailed.get(sentence, 0.0),
            tuple(t for part in parts[sentence] for t in triples(part, verbs[part], sentence)),
        )
        for sentence in sentences
    ]
