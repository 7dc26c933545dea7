"""A question on a conversation is about what its turns state, unless typed facts hold it all."""

import re
from collections.abc import Iterable, Sequence

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import Term
from symtom.minds.edges import Slot, edge
from symtom.reading.questions import tidying
from symtom.reading.questions.context import Context, UnclearQuestionError
from symtom.reading.questions.reader import Question, understand
from symtom.words import lemmas, table

_UNSURE = "Which turns are meant, or whether to believe them, is a guess; check “Asked as”."
_CITING = re.compile(r"(?i)\bwhat sentences? \d|\(sentences? \d")
_UNCLEAR = "It is not clear whose mind is meant. Ask “Does Bo know that ...?” of a participant."
_SEVERAL_MINDS = "The options are not beliefs of one mind. Ask after each by itself."
_UNSAID = "No turn was found that speaks of this."
#: A question with no other words than these and names is for the graph: who came, went or spoke.
_PRESENCE = table("""
    leave left exit come back return arrive enter join present absent stay room first last speak
    talk lie conversation people many still
""")


def _things(query: q.Query, context: Context) -> set[str]:
    return {name for name in query.entities() if context.cast.get(name, "person") != "person"}


def _slots(terms: Iterable[Term]) -> set[Slot]:
    facts = (part for term in terms for part in term.terms() if isinstance(part, p.Proposition))
    return {found[0] for fact in facts if (found := edge(fact))}


def _holds_it_all(typed: q.Query, heard: q.Query, context: Context) -> bool:
    """Whether narration tells of the question's things, or each turn that bears on it is read as
    just such a fact, and as nothing else."""
    sentences, things = context.mentions.sentences, _things(typed, context)
    told = (x for one in sentences for x in one.events if isinstance(x, e.Handling | e.Narrate))
    narrated = (x for x in told if not isinstance(vars(x).get("that"), p.Open))
    if any(things.intersection(event.entities()) for event in narrated):
        return True
    cited = [sentences[number - 1].events for number in q.cited(heard)]
    loose = any(isinstance(x, p.Open) for events in cited for one in events for x in one.terms())
    return not loose and all(_slots([typed]) & _slots(events) for events in cited)


def _in_full(text: str, context: Context, choices: Sequence[str] = ()) -> Question | None:
    try:
        question = understand(text, context, choices)
    except UnclearQuestionError:
        return None
    return question if question.in_full else None


def _declined(asked: str, chain: Sequence[str], options: tuple[str, ...], why: str) -> Question:
    query = q.Query(q.put_to(p.Open(asked), tuple(chain)))
    return Question(
        query, options, (why,), in_full=False, words=asked, yes_or_no=False, unsaid=True
    )


def _by_grammar(text: str, context: Context, choices: Sequence[str]) -> Question:
    """It may not match a turn by its words alone."""
    question = understand(text, context, choices)
    if question.in_full and (_CITING.search(text) or not q.cited(question.query)):
        return question
    return _declined(question.words or text, question.query.chain, question.options, _UNCLEAR)


def overheard(text: str, context: Context, choices: Sequence[str]) -> Question:
    from symtom.reading.listening import frames, questions  # Only talk loads this model.

    whole = _in_full(text, context, choices)
    framing = frames.frames(context.participants)
    if _CITING.search(text) or not (asked := framing.question(text)):
        return _by_grammar(text, context, choices)
    whole = whole if whole and not q.cited(whole.query) else None
    names = lemmas(" ".join(framing.people(asked.matter)))
    of_presence = bool(said := lemmas(asked.matter) - names) and said <= _PRESENCE
    if whole and whole.query.asks != "why" and (of_presence or not (said or choices)):
        return whole
    options = tuple(choices) or tidying.tidied(text).options
    if (saved := "\n".join((text, *options, ""))) not in context.guesses:
        if (lines := questions.lines(asked, options, framing, context.passages)) is None:
            return _declined(asked.matter, asked.chain, options, _SEVERAL_MINDS)
        context.guesses[saved] = lines
    if not (found := context.guesses[saved]):
        if whole and _things(whole.query, context):
            return whole
        return _declined(asked.matter, asked.chain, options, _UNSAID)
    (likelihood, line), *others = found
    if not (question := _in_full(line, context)) or not q.cited(question.query):
        return _by_grammar(text, context, choices)
    if whole and _holds_it_all(whole.query, question.query, context):
        return whole
    return question._replace(
        options=options,
        words=asked.matter,
        yes_or_no=asked.statement,
        warnings=(*[_UNSURE] * (likelihood < questions.SURE), *question.warnings),
        runners_up=tuple(one for _, one in others),
    )
