"""The turns that an answer rests on, whether its chain heard them or not."""

from symtom.asking.answer import Answer
from symtom.asking.statements import Statement, statements
from symtom.language.queries import Frame, Told, Which
from symtom.minds.edges import Fact
from symtom.trace import Trace
from symtom.view import turns


def cited(trace: Trace, answer: Answer) -> list[Statement]:
    """The turns that a question asks after, at whatever step."""
    numbers = set[int]()
    for part in answer.query.terms() if answer.query else ():
        if isinstance(part, Told):
            numbers.update(part.sentences, part.against)
        elif isinstance(part, Which):
            numbers.update(*(sentences for _, sentences in part.versions))
    said = statements(trace.story)
    return [said[number] for number in sorted(numbers) if number in said]


def fed(trace: Trace, answer: Answer, step: float) -> dict[Fact, int]:
    """The edges behind an answer as they are drawn, each with its sentence."""
    asked = {one.sentence: one for one in cited(trace, answer) if one.sentence <= step}
    edges = answer.edges
    if asked:  # Words that a speaker repeats have one edge, which may be from another turn.
        edges = tuple(x for x in edges if x.sentence in asked or not turns.is_only_words(x))
    if asked and not edges:
        heard = (one for one in asked.values() if turns.has_heard(trace, answer.chain, one))
        return {turns.fact_of(one): one.sentence for one in heard}
    return {
        turns.fact_of(asked[edge.sentence])
        if edge.sentence in asked
        else turns.drawn_as(trace, edge): edge.sentence
        for edge in edges
    }


def reason(trace: Trace, answer: Answer, said: Statement) -> str:
    """Who heard or missed a turn, and why. A supposition has other hearers, so it gets none."""
    if answer.query and any(isinstance(part, Frame) for part in answer.query.terms()):
        return ""
    return turns.hearing(trace, answer.chain, said) if answer.chain else turns.audience(trace, said)


def reasons(trace: Trace, answer: Answer, step: float) -> str:
    said = (one for one in cited(trace, answer) if one.sentence <= step)
    return " ".join(reason(trace, answer, one) for one in said).strip()
